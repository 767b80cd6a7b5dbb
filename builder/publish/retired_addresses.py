"""What goes at the addresses of a language, slug, game or page that the site no longer has.

`publish` deletes nothing, so each is overwritten: it forwards, or becomes the not-found page.
"""

from collections.abc import Iterator, Mapping

from builder.catalogue.days import BuiltDay
from builder.catalogue.site import Site
from builder.publish.store import Upload
from builder.publish.upload_order import DayUploads, StagedFile
from builder.site.files import Stage, site_files
from builder.site.outputs import OWN, is_reserved, switched_off_outputs

_FORWARDER = b"""// This language's folder is no longer in use, so its pages lead to the root's.
const home = new URL("./", import.meta.url);
const rest = location.pathname.slice(home.pathname.length) + location.search + location.hash;
location.replace(new URL(`../${rest}`, home));
"""


def forward_dropped_languages(before: Site | None, after: Site) -> Iterator[StagedFile]:
    """Every page in a language's folder loads its `app.js`, so one file forwards them all."""
    for home in before.settings.homes if before else ():
        if home not in after.settings.homes:
            yield StagedFile(Stage.DAY_PAGES, Upload.of(f"{home}app.js", _FORWARDER))


def copy_to_former_slugs(site: Site, day: DayUploads) -> Iterator[StagedFile]:
    layout = day.built.layout
    for slug, game in site.former_slugs.items():
        for home in layout.homes if game in layout.slugs else ():
            path = f"{home}{layout.day}/{slug}/index.html"
            page = day.read(f"{layout.folder(game, home)}index.html")
            if page and not day.read(path):
                yield StagedFile(Stage.BOARD_PAGES, Upload.of(path, page))


def not_found_pages(site: Site, indexes: list[StagedFile]) -> dict[str, bytes]:
    """Each language's `404.html`, by its folder."""
    files = {file.path: file for _, file in indexes}
    paths = {home: f"{home}404.html" for home in site.settings.homes}
    return {home: files[path].read(path) for home, path in paths.items()}


def withdraw_switched_off_pages(site: Site, not_found: Mapping[str, bytes]) -> Iterator[StagedFile]:
    for file in site_files(switched_off_outputs(site), site):
        yield StagedFile(file.output.stage, Upload.of(file.path, not_found[file.place.home]))


def withdraw_own_files(
    before: Site | None, after: Site, not_found: Mapping[str, bytes]
) -> Iterator[StagedFile]:
    """A page that the owner has removed becomes the page for "not found", and a file empty.

    They go before the catalogue, which is all that remembers them if a publish is cut off.
    """
    kept = {file.path for file in site_files(OWN, after)}
    for file in site_files(OWN, before) if before else ():
        # In a language that was dropped, a page that remains leads to the root's by its script.
        is_forwarded = file.place.page in after.own.pages
        is_taken = file.path in kept or is_reserved(file.path.partition("/")[0])
        if not (is_taken or is_forwarded or file.output.is_card):
            page = not_found.get(file.place.home, not_found[""])
            data = page if file.path.endswith((".html", ".htm")) else b""
            yield StagedFile(Stage.CALENDARS, Upload.of(file.path, data))


def withdraw_dropped_games(
    site: Site, live: BuiltDay, not_found: Mapping[str, bytes]
) -> Iterator[StagedFile]:
    """Replaces the pages of the games that no longer run on a day that is uploaded again.

    They go up after the day's own page, which linked to them. Every game of the site is tried,
    since the catalogue does not list what a dropped language still holds.
    """
    games = site.days[live.day].boards
    in_use = {alias for game in games for alias in site.slugs.aliases(game)}
    for game in sorted({*live.boards, *site.games} - games.keys()):
        for slug in sorted({live.layout.slugs.get(game, game), *site.slugs.aliases(game)} - in_use):
            for home, page in not_found.items():
                path = f"{home}{live.day}/{slug}/index.html"
                yield StagedFile(Stage.CALENDARS, Upload.of(path, page))
