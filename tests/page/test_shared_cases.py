"""What is written in both Python and JavaScript must agree with shared_cases.json."""

import json
from pathlib import Path

import msgspec
import pytest

from hitblow.play.notes import Notes
from hitblow.play.online.links import BadLink, read_invite
from hitblow.play.online.reach import Reach, reach_of
from hitblow.play.online.seat import Seat
from hitblow.profile.saved import Delivery
from hitblow.protocol import ABANDON_SECONDS, State, rules_from_wire
from hitblow.rules import STANDARD, BadNumber, Game
from hitblow.solver import candidates
from tests.page.test_mock_server import STATE
from tests.serving import Server

CASES = json.loads(Path(__file__).with_name("shared_cases.json").read_text("utf-8"))

each_entry = pytest.mark.parametrize("case", CASES["entries"], ids=str)
each_reach = pytest.mark.parametrize(("reach", "hosts"), CASES["reach"].items())

TYPE_AND_SUBMIT = """async ({ rules, typed }) => {
  const { NumberEntry } = await import("/static/board/number-entry.js");
  const { readRules } = await import("/static/board/rules.js");
  let played;
  const game = { rules: readRules(rules), ownRows: [], shake() {}, draw() {} };
  const entry = new NumberEntry(game, { submit: (code) => { played = code; } });
  for (const digit of typed) {
    entry.press(digit);
    if (entry.refused) return "refused";
  }
  entry.press("submit");
  return played === typed ? "number" : "unfinished";
}"""

ACCEPTS_ROWS = """async (count) => {
  const { readState } = await import("/static/duel/state.js");
  const rows = Array(count).fill({ code: "0123", hits: 0, blows: 0 });
  return null !== readState({
    version: 1, game: 1, phase: "playing", you: 0, turn: 0, rules: {},
    ready: [true, true], rematch: [false, false], guesses: [rows, rows], secrets: [null, null],
    opponent: { connected: true, away_seconds: 0 }, series: { you: 0, opponent: 0, draws: 0 },
  });
}"""

OFFERS_TO_END = """async (seconds) => {
  const { drawBanner } = await import("/static/duel/banner.js");
  const friend = { awaySince: Date.now() - seconds * 1000 };
  drawBanner({ phase: "playing", friend }, null);
  return !document.getElementById("end-game").hidden;
}"""


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "rooms.db") as server:
        page = browser.new_page()
        page.clock.set_fixed_time(1_000_000)
        page.goto(server.url)
        yield page
        page.close()


def verdict(rules, typed):
    for check, failure in [(rules.check_start, "refused"), (rules.check, "unfinished")]:
        try:
            check(typed)
        except BadNumber:
            return failure
    return "number"


@each_entry
def test_python_judges_an_entry(case):
    assert verdict(rules_from_wire(case["rules"]), case["typed"]) == case["verdict"]


@each_entry
def test_the_page_judges_an_entry(page, case):
    assert page.evaluate(TYPE_AND_SUBMIT, case) == case["verdict"]


def test_python_ends_a_game_at_the_guess_limit():
    game = Game(STANDARD).set_secret(0, "0123").set_secret(1, "0123")
    while not game.outcome:
        game = game.guess(0, "4567").guess(1, "4567")
    assert len(game.guesses[1]) == CASES["guesses_each"]


def test_the_page_accepts_guesses_up_to_the_limit(page):
    assert page.evaluate(ACCEPTS_ROWS, CASES["guesses_each"])
    assert not page.evaluate(ACCEPTS_ROWS, CASES["guesses_each"] + 1)


def test_python_waits_this_long_for_an_absent_opponent():
    assert CASES["abandon_seconds"] == ABANDON_SECONDS


def test_the_page_waits_this_long_for_an_absent_opponent(page):
    assert not page.evaluate(OFFERS_TO_END, CASES["abandon_seconds"] - 1)
    assert page.evaluate(OFFERS_TO_END, CASES["abandon_seconds"])


@each_reach
def test_python_tells_who_can_open_a_link(reach, hosts):
    assert {reach_of(f"http://{host}") for host in hosts} == {
        Reach[reach.upper().replace(" ", "_")]
    }


@each_reach
def test_the_page_tells_who_can_open_a_link(page, reach, hosts):
    who_can_open = 'async (link) => (await import("/static/net/links.js")).whoCanOpen(link)'
    for host in hosts:
        assert reach in page.evaluate(who_can_open, f"http://{host}").lower(), host


@pytest.mark.parametrize("case", CASES["links"], ids=lambda case: case["text"])
def test_both_read_a_link_alike(page, case):
    read = 'async (text) => (await import("/static/net/links.js")).readLink(text)'
    fault = 'async (link) => (await import("/static/lobby/refusals.js")).linkFault(link)'
    found = page.evaluate(read, case["text"])
    if "fault" in case:
        assert case["fault"] in page.evaluate(fault, found)
        with pytest.raises(BadLink, match=case["fault"]):
            read_invite(case["text"], "http://here")
    else:
        assert f"{found['origin'] or 'http://here'}/r/{found['room']}" == case["link"]
        assert read_invite(case["text"], "http://here").link == case["link"]


@pytest.mark.parametrize("case", CASES["notes"], ids=lambda case: case["presses"])
def test_both_mark_notes_alike(page, case):
    mark = """async (presses) => {
      const holder = { notes: "" };
      const marks = new (await import("/static/board/marks.js")).Marks(holder, () => {});
      for (const [line, digit] of presses.split(" ")) marks.cycle(Number(line), digit);
      return holder.notes;
    }"""
    notes = Notes()
    for line, digit in case["presses"].split():
        notes = notes.cycled(int(line), digit)
    assert notes.stored == page.evaluate(mark, case["presses"]) == case["notes"]


each_look_back = pytest.mark.parametrize("case", CASES["look_back"], ids=lambda case: case["rows"])


def rows_of(case):
    """A row is written as its guess, its hits and its blows: 0123:1:2."""
    rows = [row.split(":") for row in case["rows"].split()]
    return [{"code": code, "hits": int(hits), "blows": int(blows)} for code, hits, blows in rows]


@each_look_back
def test_the_solver_counts_what_still_fits(case):
    rules = rules_from_wire(case["rules"])
    rows = [(row["code"], (row["hits"], row["blows"])) for row in rows_of(case)]
    fitting = [candidates([row], rules=rules) for row in rows]
    counts = [len(candidates(rows[:n], rules=rules)) for n in range(len(rows) + 1)]
    broke = [
        [at + 1 for at in range(index) if code not in fitting[at]]
        for index, (code, _) in enumerate(rows)
    ]
    assert (counts, broke) == (case["counts"], case["broke"])


@each_look_back
def test_the_page_counts_what_still_fits(page, case):
    look_back = """async ([rows, rules]) => {
      const { readRules } = await import("/static/board/rules.js");
      return (await import("/static/board/look-back.js")).lookBack(rows, readRules(rules));
    }"""
    steps = page.evaluate(look_back, [rows_of(case), case["rules"]])
    assert [steps[0]["before"], *(step["after"] for step in steps)] == case["counts"]
    assert [step["broke"] for step in steps] == case["broke"]


FOLLOW_A_SEAT = """async (events) => {
  const rules = await import("/static/duel/seat.js");
  const { readState } = await import("/static/duel/state.js");
  let [seat, state] = [rules.EMPTY_SEAT, null];
  for (const event of events) {
    if (event.room) seat = rules.toldState(seat, (state = readState(event)));
    else if (event === "resign") seat = { ...seat, resigning: true };
    else if (event === "new address") seat = rules.heldBack(seat);
    else if (event === "take back") seat = rules.takenBack(seat);
    else seat = rules.withSubmitted(seat, state, event);
  }
  const due = Object.entries(rules.dueCommands(seat, state));
  const sent = due.map(([name, { code }]) => code ?? name);
  return { sent, held: rules.codesAt(seat, "held"), notes: seat.notes };
}"""


def state_with(rows, **changes):
    first, second = (
        [{"code": code, "hits": 4 * (code == "4271"), "blows": 0} for code in side.split()]
        for side in rows.split("/")
    )
    own = {"you": 1, "secrets": [None, "4271"], "turn": len(first) - len(second)}
    return STATE | own | {"guesses": [first, second]} | changes


each_seat = pytest.mark.parametrize("case", CASES["seats"], ids=lambda case: case["name"])


def events_of(case):
    return [state_with(**e) if isinstance(e, dict) else e for e in case["events"]]


def expected_seat(case):
    return {"sent": [], "held": [], "notes": ""} | case["then"]


@each_seat
def test_python_keeps_a_seat(case):
    moves = {"resign": Seat.resign, "new address": Seat.readdressed, "take back": Seat.taken_back}
    seat = Seat()
    for event in events_of(case):
        if isinstance(event, dict):
            seat = seat.told(msgspec.convert(event, State))
        else:
            seat = moves[event](seat) if event in moves else seat.submit(event)
    found = {
        "sent": [getattr(command, "code", command.name) for command in seat.commands],
        "held": [number.code for number in seat.unsent.numbers if number.stage is Delivery.HELD],
        "notes": seat.notes,
    }
    assert found == expected_seat(case)


@each_seat
def test_the_page_keeps_a_seat(page, case):
    assert page.evaluate(FOLLOW_A_SEAT, events_of(case)) == expected_seat(case)
