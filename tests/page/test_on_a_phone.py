"""The game screen under a thumb: small screens, stray taps, notes and a poor connection."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.page.browsing import PHONE
from tests.page.test_mock_server import ROW, Mock, state

SOLVED = {"code": "0582", "hits": 4, "blows": 0}
AWAY = {"connected": False, "away_seconds": 500}
RESIGNED = {"phase": "over", "turn": None, "outcome": {"winner": 0, "reason": "resigned"}}
REMATCH = "Rematch (swap sides)"

# Time stands still for the page's guard, but for `looks`, so a busy machine cannot part two taps.
STOPPED_WATCH = "performance.now = () => 0"
# True if the middle and both ends of each element are in view, with nothing over them.
UNCOVERED = """(elements) => elements.length > 0 && elements.every((element) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [0.15, 0.5, 0.85].every((part) =>
    element.contains(document.elementFromPoint(left + width * part, top + height * part)));
})"""
COUNT_NOTES = """
window.pitches = [];
window.OscillatorNode = class extends OscillatorNode {
  constructor(context, options) { super(context, options); pitches.push(options.frequency); }
};
"""


@pytest.fixture
def me(visitor):
    phone = visitor(PHONE)
    phone.page.add_init_script(STOPPED_WATCH)
    return phone


@pytest.fixture
def mock(me, server):
    return Mock(me, server)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(me, name, between=lambda: None):
    spot = middle(me.button(name))
    me.looks()
    me.page.touchscreen.tap(*spot)
    between()
    me.page.touchscreen.tap(*spot)


def uncovered(me, selector):
    return me.page.locator(selector).evaluate_all(UNCOVERED)


def test_a_whole_turn_is_in_view_at_every_size(me, mock):
    mock.send(state(version=10, guesses=[[ROW] * 12] * 2, opponent=AWAY))
    me.reads("Your friend is away")
    newest = "#rows tr:nth-child(12) .flat"
    for width, height, text, least_tile in [
        (375, 553, "100%", 30),
        (360, 640, "100%", 30),
        (360, 740, "150%", 30),
        (568, 320, "100%", 22),
        (640, 280, "100%", 22),
        (667, 331, "100%", 22),
    ]:
        me.page.set_viewport_size({"width": width, "height": height})
        me.page.evaluate("(size) => { document.documentElement.style.fontSize = size }", text)
        for pad, keys, leave_by in [
            (".key", ".key, #submit", "Notes"),
            (".note", "#notes", "Done"),
        ]:
            expect(me.page.locator(newest).first).to_be_in_viewport(ratio=0.9)
            assert uncovered(me, f"#headline, #open-menu, #end-game, #field, {keys}, {newest}")
            key = me.page.locator(f"{pad}:visible").first.bounding_box()
            assert key["height"] >= (42 if height > width else 34)
            assert key["width"] >= (44 if height > width else 36)
            me.press(leave_by)
        me.press("Menu")
        assert text != "100%" or uncovered(me, "#menu button:visible")
        me.press("Done")
        assert me.page.locator(newest).first.bounding_box()["width"] >= least_tile
        assert me.page.evaluate("document.documentElement.scrollHeight") <= height
        assert not me.scrolls_sideways()
    me.page.locator(newest).first.dblclick()
    assert me.page.evaluate("getSelection().toString()") == ""


def test_the_second_half_of_a_double_tap_does_nothing(me, mock):
    me.press(*"4567")
    double_tap(me, "Delete")
    me.has_typed("45")
    double_tap(me, "6")
    expect(me.page.locator("#message")).to_be_empty()
    me.press("7")
    double_tap(me, "Submit")
    expect(me.page.locator("#message")).to_be_empty()

    mock.send(state(version=10, guesses=[[ROW, ROW | {"code": "4567"}]] * 2))
    me.has_rows("You", ["0 1 2 3: 0 hits, 2 blows", "4 5 6 7: 0 hits, 2 blows"])
    me.press(*"0123")
    double_tap(me, "Submit")
    me.reads("You have tried 0123 already.")
    for opener, opened in [("Notes", "#notes"), ("Menu", "#menu"), ("Resign", "#confirm")]:
        double_tap(me, opener)
        expect(me.page.locator(opened)).to_be_visible()
    me.press("Cancel")

    def friend_is_told():
        mock.send(state(version=12, **RESIGNED))
        expect(me.button("Decline")).to_be_hidden()

    mock.send(state(version=11, rematch=[False, True], **RESIGNED))
    me.reads("wants a rematch")
    double_tap(me, "Decline", friend_is_told)
    expect(me.page.locator("#confirm")).to_be_hidden()
    double_tap(me, REMATCH)
    me.sees("Your friend resigned")
    assert mock.commands == [
        ("guess", {"game": 1, "n": 2, "code": "4567"}),
        ("rematch", {"game": 1, "accept": False, "version": 11}),
        ("rematch", {"game": 1, "accept": True, "version": 12}),
    ]


@pytest.mark.parametrize(("width", "height"), [(320, 553), (390, 750), (667, 331)])
def test_nothing_final_stands_where_keys_were_and_a_meant_press_works(me, mock, width, height):
    me.page.set_viewport_size({"width": width, "height": height})
    me.press("4", "5", "Notes")
    keys_top = me.page.locator(".note-tab").first.bounding_box()["y"]
    mock.send(state(version=11, **RESIGNED))
    me.sees("Your friend resigned")
    for name in REMATCH, "Leave":
        box = me.button(name).bounding_box()
        assert box["y"] + box["height"] <= keys_top
    me.page.touchscreen.tap(*middle(me.button(REMATCH)))
    me.looks()
    assert [name for name, _ in mock.commands] == ["rematch"]


def test_a_pen_types_and_a_swipe_from_submit_plays_nothing(me, mock):
    screen = me.page.context.new_cdp_session(me.page)
    for digit in "4567":
        x, y = middle(me.button(digit))
        pen = {"x": x, "y": y, "pointerType": "pen", "button": "left", "clickCount": 1}
        for kind in "mousePressed", "mouseReleased":
            screen.send("Input.dispatchMouseEvent", pen | {"type": kind})
    me.has_typed("4567")
    x, y = middle(me.button("Submit"))
    for kind, points in [
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": x, "y": y - 90}]),
        ("touchEnd", []),
    ]:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    me.has_typed("4567")
    assert mock.commands == []


def test_each_refusal_has_its_own_reason_and_goes_when_it_is_past(me, mock):
    rules = {"leading_zero": False}
    mock.send(state(version=10, turn=1, rules=rules))
    me.sees("Your friend is thinking…")
    me.press(*"0122")
    me.reads("2 is already there.")
    mock.send(state(version=11, rules=rules))
    me.sees("Your turn")
    expect(me.page.locator("#message")).to_be_empty()


def test_the_eye_hides_a_number_as_it_is_typed_and_afterwards(me, mock):
    me.press("Hide my number")
    expect(me.page.locator("#my-secret")).to_have_text("????")
    unset = {"ready": [False, False], "secrets": [None, None], "guesses": [[], []]}
    mock.send(state(version=10, game=2, phase="setup", **unset))
    me.sees("Set your number")
    me.press(*"788")
    me.has_typed("●●")
    me.reads("● is already there.")
    expect(me.page.locator(".key.used")).to_have_count(0)
    me.press("Hide my number")
    me.has_typed("78")


def test_a_double_tap_on_join_types_nothing_and_fast_taps_all_count(me, visitor, server):
    me.open(visitor().open(server.url).make_room()).sees("You’re invited to play")
    double_tap(me, "Join", me.button("Submit").wait_for)
    me.has_typed("")
    me.looks()
    one, two = me.button("1").bounding_box(), me.button("2").bounding_box()
    for x in one["x"] + one["width"] - 8, two["x"] + 8:
        me.page.touchscreen.tap(x, one["y"] + 20)
    me.has_typed("12")


def test_presses_meant_for_the_game_do_not_land_on_its_ending(me, mock):
    keyboard = me.page.keyboard
    keyboard.type("45")
    mock.send(state(version=10, rematch=[False, True], **RESIGNED))
    me.button(REMATCH).wait_for()
    expect(me.page.locator("#verdict")).to_be_focused()
    keyboard.press("Space")
    me.page.touchscreen.tap(*middle(me.button(REMATCH)))
    keyboard.type("67")
    me.looks()
    keyboard.press("Enter")
    keyboard.press("Enter")
    me.looks()
    assert mock.commands == []
    keyboard.press("Enter")
    me.looks()
    assert [name for name, _ in mock.commands] == ["rematch"]


def test_marks_by_long_press_and_right_click_and_back_closes_what_is_open(me, mock):
    tile = me.page.locator("#rows .me .flat", has_text="3").first
    x, y = middle(tile)
    finger = me.page.context.new_cdp_session(me.page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(tile).to_have_attribute("data-anywhere", "out")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(me.button("3")).to_have_accessible_name("3, ruled out")
    me.page.locator("#rows .me .flat", has_text="1").first.click(button="right")
    me.press("Notes", "2nd")
    expect(me.button("3")).to_have_accessible_name("3, 2nd place: ruled out")
    me.press("Clear", "Undo", "9", "9", "How to play")
    for sheet in "#help", "#notes":
        expect(me.page.locator(sheet)).to_be_visible()
        me.page.evaluate("history.back()")
        expect(me.page.locator(sheet)).to_be_hidden()
    me.page.reload()
    for name in "1, ruled out", "3, ruled out", "9, ruled in":
        expect(me.button(name)).to_be_visible()
    me.press("Menu", "Done")
    me.page.evaluate("history.back()")
    expect(me.page).to_have_url("about:blank")


def test_what_the_server_has_not_confirmed_survives_a_reload(me, mock):
    guess = ("guess", {"game": 1, "n": 2, "code": "4567"})
    mock.send(state(version=10, turn=1))
    me.sees("Your friend is thinking…")
    me.enter("4567")
    me.reads("as soon as it is your turn")
    assert mock.commands == []
    for times in 1, 2:  # first it is waiting for the turn, and then for the server
        me.page.reload()
        expect(me.page.locator("#rows .due")).to_have_text("4567")
        me.looks()
        assert mock.commands == [guess] * times
    me.press("8", "9")
    me.page.reload()
    me.has_typed("89")
    me.press("Resign", "Resign")
    me.sees("Resigning…")
    mock.commands.clear()
    me.page.reload()
    me.sees("Resigning…")
    me.looks()
    assert mock.commands == [guess, ("resign", {"game": 1})]


def test_entry_closes_when_there_is_no_move_to_come(me, mock):
    for game, (reason, changes) in enumerate(
        [
            ("You have solved it", {"guesses": [[SOLVED], []]}),
            ("No guesses left", {"guesses": [[ROW] * 20, [ROW] * 19]}),
        ],
        start=2,
    ):
        mock.send(state(version=10 + game, game=game, turn=1, **changes))
        me.reads(reason)
        me.page.touchscreen.tap(*middle(me.button("4")))
        me.page.keyboard.type("567\n")
        me.has_typed("")


def test_an_absent_friend_is_one_story_and_their_return_closes_the_question(me, mock):
    mock.send(state(version=10, turn=1, opponent=AWAY))
    me.sees("Waiting for them…")
    me.press("End this game")
    me.sees("End this game?")
    mock.send(state(version=11, turn=1))
    expect(me.page.locator("#confirm")).to_be_hidden()
    me.sees("Your friend is thinking…")


def test_a_result_is_counted_out_in_rising_notes_unless_sound_is_off(visitor, server):
    me = visitor(PHONE, motion=True, painted=True)
    me.page.add_init_script(COUNT_NOTES)
    mock = Mock(me, server)
    me.page.evaluate("""() => {
      window.counts = [];
      new MutationObserver(() => counts.push(document.querySelector(".new .score")?.textContent))
        .observe(document.getElementById("rows"), { subtree: true, childList: true });
    }""")
    scored = {"code": "4567", "hits": 1, "blows": 2}
    mock.send(state(version=10, turn=1, guesses=[[ROW, scored], [ROW]]))
    expect(me.page.locator(".new .score")).to_have_text("1H2B")
    assert me.page.evaluate("counts") == ["00", "1H0", "1H1B", "1H2B"]
    _hit, first_blow, second_blow = me.page.evaluate("pitches.splice(0)")
    assert second_blow > first_blow

    me.press("Menu")
    me.looks()
    me.page.get_by_label("Sound off").tap()
    mock.send(state(version=11, guesses=[[ROW, scored], [ROW, ROW]]))
    me.press("Done", "1")
    me.has_typed("1")
    assert me.page.evaluate("pitches") == []


def test_two_thumbs_that_overlap_type_both_digits_in_order(me, mock):
    hands = me.page.context.new_cdp_session(me.page)
    thumbs = [
        dict(zip("xy", middle(me.button(key)), strict=True), id=index)
        for index, key in enumerate(["4", "9", "7", "5", "Submit"])
    ]
    hands.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": thumbs[:1]})
    for earlier, later in pairwise(thumbs):
        for kind, points in ("touchStart", [earlier, later]), ("touchEnd", [earlier]):
            hands.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    hands.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(me.page.locator("#rows .me.due")).to_have_text("4975")
    me.has_typed("")


def test_enter_straight_after_a_refused_digit_plays_nothing(me, mock):
    for typed, reason in ("90345", "That is all 4 digits."), ("11204", "1 is already there."):
        me.page.keyboard.type(f"{typed}\n")
        me.reads(reason)
        assert mock.commands == []
    me.page.keyboard.press("Enter")
    expect(me.page.locator("#rows .me.due")).to_have_text("1204")


def test_the_rows_end_at_the_newest_and_a_reader_is_shown_what_is_new(me, mock):
    rows, pointer = me.page.locator("#rows"), me.button("Your friend has guessed ↓")
    newest = me.page.locator("#rows tr:nth-child(13)")
    series = {"you": 0, "opponent": 0, "draws": 1}
    mock.send(state(version=10, guesses=[[ROW] * 12] * 2, game=2, series=series))
    me.reads("You 0, friend 0, drawn 1")
    expect(me.page.locator("#rows tr:visible")).to_have_count(13)
    rows.evaluate("(rows) => { rows.scrollTop = 0 }")
    mock.send(state(version=11, game=2, turn=1, guesses=[[ROW] * 13, [ROW] * 12]))
    expect(newest).to_be_in_viewport(ratio=0.9)
    rows.evaluate("(rows) => { rows.scrollTop = 0 }")
    mock.send(state(version=12, game=2, guesses=[[ROW] * 13] * 2))
    expect(pointer).to_be_visible()
    expect(newest).not_to_be_in_viewport()
    me.press("Your friend has guessed ↓")
    expect(newest).to_be_in_viewport(ratio=0.9)
    expect(pointer).to_be_hidden()
