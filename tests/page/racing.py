"""A racer at their phone. It goes by ids where words would tie it to one language."""

from itertools import permutations

from playwright.sync_api import expect

from tests.page.browsing import Visitor

# What each row on the board shows: its digits, its hits and its blows.
_READ_ROWS = """(rows) => rows.map((row) => [
  [...row.querySelectorAll("[data-digit]")].map((tile) => tile.textContent).join(""),
  ...[...row.querySelectorAll(".score b")].map((half) => Number.parseInt(half.textContent)),
])"""


def ask_to_join(racer: Visitor, name: str | None = None) -> None:
    """At the race's door. With no name, the suggested one is kept."""
    field = racer.page.locator("#racer-name")
    expect(field).to_be_visible()
    if name is not None:
        field.fill(name)
    racer.looks()
    racer.page.locator("#race-form .primary").click()


def join_race(racer: Visitor, link: str, name: str | None = None) -> Visitor:
    ask_to_join(racer.open(link), name)
    expect(racer.page.locator("#race-bar")).to_be_visible()
    return racer


def name_of(racer: Visitor) -> str:
    return racer.page.locator("#my-name").inner_text()


def ask_for_seat(racer: Visitor, name: str) -> str:
    """At the door, picks the name of a racer who is away. Returns the request's code."""
    choice = racer.page.locator("#away-racers").get_by_role("button", name=name, exact=True)
    choice.wait_for()
    racer.looks()
    choice.click()
    expect(racer.page.locator("#notice-code")).not_to_be_empty()
    return racer.page.locator("#notice-code").inner_text()


def waits_in(racer: Visitor, phase: str) -> None:
    """Until the phone shows this phase with no keypad: "playing" is watching, or paused."""
    expect(racer.page.locator(f"#sidelines[data-phase={phase}]")).to_be_visible()


def read_rows(racer: Visitor) -> list[tuple[str, int, int]]:
    """Waits for the board. The given rows come first."""
    expect(racer.page.locator("#game")).to_be_visible()
    return [tuple(row) for row in racer.page.locator("#rows .played").evaluate_all(_READ_ROWS)]


def fitting_numbers(rows: list[tuple[str, int, int]]) -> list[str]:
    numbers = map("".join, permutations("0123456789", len(rows[0][0])))
    return [number for number in numbers if all(_fits(number, *row) for row in rows)]


def _fits(number: str, code: str, hits: int, blows: int) -> bool:
    in_place = sum(ours == theirs for ours, theirs in zip(number, code, strict=True))
    return in_place == hits and len(set(number) & set(code)) == hits + blows


def guess(racer: Visitor, code: str) -> None:
    """By the keyboard. Waits for its result, or for the board to go."""
    next_row = racer.page.locator("#rows .played").nth(len(read_rows(racer)))
    racer.looks()
    racer.page.keyboard.type(code + "\n")
    answered = next_row.or_(racer.page.locator("#sidelines")).filter(visible=True)
    expect(answered).to_be_visible()


def solve_round(racer: Visitor) -> str:
    """Waits for the board, and guesses what fits until it goes. Returns the last guess."""
    while True:
        code = fitting_numbers(read_rows(racer))[0]
        guess(racer, code)
        if racer.page.locator("#sidelines").is_visible():
            return code
