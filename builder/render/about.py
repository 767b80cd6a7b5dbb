"""How each game and day is named and explained, on cards and pages alike."""

from datetime import date
from typing import NamedTuple

from builder.schedule import challenge_number


class About(NamedTuple):
    title: str
    # Which of the theme's piece colours is the game's own.
    colour: int
    tagline: str
    rules: tuple[str, ...]

    @property
    def fill(self) -> str:
        return f"piece-{self.colour}"


ABOUT = {
    "trace": About(
        "Trace",
        2,
        "Join the dots. Fill the grid.",
        (
            "Join each pair of matching dots with a path that runs across and down.",
            "Paths never cross or share a cell.",
            "Together they must cover every cell.",
        ),
    ),
    "zip": About(
        "Zip",
        0,
        "One line through every cell.",
        (
            "Draw one path that starts on 1 and meets the numbers in order.",
            "It visits every cell once and ends on the last number.",
            "It never crosses a wall.",
        ),
    ),
    "patches": About(
        "Patches",
        6,
        "Cut the grid into rectangles.",
        (
            "Cover the grid with rectangles, each holding exactly one clue.",
            "A number tells how many cells its rectangle has.",
            "A square, wide or tall clue tells its shape. A round clue allows any shape.",
        ),
    ),
    "queens": About(
        "Queens",
        4,
        "Crown every region.",
        (
            "Place one queen in each row, each column and each region.",
            "No two queens may touch, even at a corner.",
        ),
    ),
    "tally": About(
        "Tally",
        7,
        "Keep the numbers that add up.",
        (
            "Keep or strike each number.",
            "The kept numbers must add up to the target at the end of every row and column.",
        ),
    ),
    "streak": About(
        "Streak",
        5,
        "Balance the suns and moons.",
        (
            "Fill each cell with a sun or a moon. Every row and column holds as many of each.",
            "Three alike never stand next to each other, across or down.",
            "Cells joined by = are the same. Cells joined by × differ.",
        ),
    ),
    "ripple": About(
        "Ripple",
        3,
        "Give every number its space.",
        (
            "Fill each room with the numbers from 1 to its size, once each.",
            "Equal numbers in a row or column keep their distance: two 3s need at least "
            "three cells between them, two 1s at least one.",
        ),
    ),
    "quarc": About(
        "QUARC",
        1,
        "Drop the arcs. Clear the rubble.",
        (
            "Drop pieces so that bulges meet scoops. Two bulges in one cell destroy the piece.",
            "A full row vanishes. Clear every row of rubble to win.",
            "A snug landing or a cleared row earns a golden piece, which fills any buried hole.",
            "Use as few pieces as you can, and stay below the top.",
        ),
    ),
}

# Spelled out because `strftime` follows the machine's locale.
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def month_title(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.year}"


def day_title(day: date) -> str:
    return f"{day.day} {month_title(day)}"


def number_title(day: date | None) -> str:
    """'No. 287', or nothing for a board without a challenge number."""
    number = day and challenge_number(day)
    return f"No. {number}" if number else ""
