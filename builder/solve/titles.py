"""Tells words about a board, such as its title or its setter, from a row whose labels are words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from itertools import chain, groupby, islice

from builder.notation import table
from builder.solve.game_detection import notations_by_game
from builder.solve.text_lines import TextLine

# Enough lines for a grid's rows to outnumber its headers.
_NEIGHBOURS = 8

_DELIMITER = re.compile("[,;\t]")
_DIGIT = re.compile(r"\d")
_WORD = re.compile(r"[^\W\d_]{3,}")
# A board that was cut short must be refused, whatever words stand beside it.
_CLUES = re.compile(r"\d[\d.]{24}")


def names_a_game(line: TextLine) -> bool:
    return line.alone.lower() in notations_by_game(None)


def without_header(lines: list[TextLine], listed: TextLine) -> list[TextLine]:
    """The lines above `listed`, a board's row in a list, less the list's header and its units."""
    above, beneath = list(lines), []
    if above and _is_as_wide(above[-1], listed) and not _labels_columns(above[-1], listed):
        beneath = [above.pop()]
    if not (above and _labels_columns(above[-1], listed)):
        return lines
    while above and _labels_columns(above[-1], listed):
        above.pop()
    # A row with a digit is not units but a damaged board, and is kept so that it is refused.
    return above + [line for line in beneath if _DIGIT.search(line.text)]


def is_totals(line: TextLine, listed: TextLine) -> bool:
    """Whether a line under a list's row has a word, some numbers, and no board."""
    return _labels_columns(line, listed) and bool(_DIGIT.search(line.text)) and "" in _cells(line)


def _labels_columns(line: TextLine, listed: TextLine) -> bool:
    return _is_as_wide(line, listed) and bool(_words(line)) and not _CLUES.search(line.text)


def _is_as_wide(line: TextLine, other: TextLine) -> bool:
    return len(_DELIMITER.findall(line.text)) == len(_DELIMITER.findall(other.text)) > 0


def find_gaps(runs: Sequence[list[TextLine]], titles: Set[TextLine]) -> Iterator[TextLine]:
    """A sheet's empty rows that are next to its words, and so may be no part of any board."""
    for run in runs:
        for _, group in groupby(run, lambda line: line in titles or line.has_no_symbols):
            if not titles.isdisjoint(lines := list(group)):
                yield from (line for line in lines if line not in titles)


def find_titles(runs: Sequence[list[TextLine]]) -> Iterator[TextLine]:
    """The titles, headers and footnotes in these runs of lines, which blank lines part."""
    for number, run in enumerate(runs):
        if not (words := [word for line in run for word in _words(line)]):
            continue
        # Labels recur within a grid. Other words are judged beside the runs that are next to them.
        is_grid = run[1:] and len(set(words)) < len(words)
        beside = runs[number + 1 : number + 1 + _NEIGHBOURS] or runs[max(number - 1, 0) : number]
        lines = run if is_grid else [*run, *islice(chain(*beside), _NEIGHBOURS)]
        cells = (cell for line in lines for cell in _DELIMITER.split(line.text))
        uses = Counter(cell.strip(' "').lower() for cell in cells)
        for place, line in enumerate(run):
            start = max(min(place, len(lines) - _NEIGHBOURS - 1), 0)
            others = [each for each in lines[start : start + _NEIGHBOURS + 1] if each != line]
            if names_a_game(line) or _is_title(line, others, uses):
                yield line


def _is_title(line: TextLine, others: list[TextLine], uses: Counter[str]) -> bool:
    """`others` are the lines near it, and `uses` counts the cells near it, in lower case."""
    own = _words(line)
    if not own or _CLUES.search(line.text):
        return False
    if not others:
        return True
    cells = _cells(line)
    if "" in cells and any(_DELIMITER.search(other.alone) for other in others):
        return _is_title_row(cells, uses)
    widths = {other: len(_cells(other)) for other in others}
    # A tie goes to the later lines, since a grid's headers come before it.
    row_width = Counter(reversed(widths.values())).most_common(1)[0][0]
    labels = {word for other in others if widths[other] == row_width for word in _words(other)}
    is_phrase = " " in line.alone or own[0].istitle()
    could_be_row = len(cells) == row_width and (labels or _DELIMITER.search(line.alone))
    is_label = line.alone != line.text.strip(" ") and uses[line.alone.lower()] > 1
    return is_phrase and labels.isdisjoint(own) and not (could_be_row or is_label)


def _is_title_row(cells: list[str], uses: Counter[str]) -> bool:
    """For a sheet's row with empty cells. One stray word among clues must not cost their row."""
    filled = [cell for cell in map(str.lower, cells) if cell not in table.BLANKS]
    worded = [cell for cell in filled if _WORD.search(cell)]
    # A label that shares its row with an empty cell also stands somewhere else.
    return 2 * len(worded) >= len(filled) > 0 and all(uses[cell] < 2 for cell in worded)


# Each line is looked at again for each of its neighbours.
@lru_cache(maxsize=4 * _NEIGHBOURS)
def _cells(line: TextLine) -> list[str]:
    return table.split([line.text])[0]


@lru_cache(maxsize=4 * _NEIGHBOURS)
def _words(line: TextLine) -> list[str]:
    """One run of capitals is more likely a row than a word."""
    found = _WORD.findall(line.alone)
    return [word for word in found if not word.isupper() or found[1:]]
