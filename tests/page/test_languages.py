"""The page in Japanese, and in a made-up language that is 40% longer than English."""

import json
import re

import pytest
from playwright.sync_api import expect

from hitblow.problems import Why
from hitblow.protocol import Error
from hitblow_server.rooms.refusal import Refusal, bad_protocol
from scripts.build import catalogues
from tests.page.browsing import LAPTOP, PHONE
from tests.page.test_mock_server import ROW, STATE, Mock, state

SMALL = PHONE | {"viewport": {"width": 360, "height": 640}}
JAPANESE = {"locale": "ja-JP"}
SOLVED = {"code": "0582", "hits": 4, "blows": 0}
ACCENTED = str.maketrans("aceinosuyAEIOU", "àçéïñõšüÿÀÉÏÕÜ")

# Words in plain English letters, and text that sticks out of its box or off the screen.
FLAWS = r"""() => {
  const flaws = [];
  const stays = /Hit and Blow|Enter|Backspace|English|http\S+|\b[0-9A-Z]+\b/g;
  const check = (text) => {
    const words = (text ?? "").replace(stays, "").match(/\p{L}+/gu) ?? [];
    if (words.some((word) => /^[a-z]+$/i.test(word) && /[aceinosuy]/.test(word)))
      flaws.push(`English: ${text}`);
  };
  check(document.title);
  for (const element of document.body.querySelectorAll("*")) {
    if (!element.checkVisibility()) continue;
    for (const name of ["aria-label", "alt", "placeholder"]) check(element.getAttribute(name));
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      check(node.data);
      if (element.closest(".spoken, #rows, .secret")) continue;
      const range = new Range();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      let holder = element;
      while (getComputedStyle(holder).display === "inline") holder = holder.parentElement;
      const box = holder.getBoundingClientRect();
      if (text.left < Math.max(box.left, 0) - 1 || text.right > Math.min(box.right, 360) + 1 ||
          text.bottom > box.bottom + 4) flaws.push(`Clipped: ${node.data}`);
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  const inGame = !document.getElementById("game").hidden;
  if (scrollWidth > 360 || (inGame && scrollHeight > innerHeight)) flaws.push("It scrolls");
  return flaws;
}"""


def longer(message):
    def stretched(found):
        word = found[0]
        more = "é" * round(0.4 * len(word))
        return word if word.startswith("{") else word.translate(ACCENTED) + more

    return re.sub(r"\{\w+\}|[A-Za-z]+", stretched, message)


def teach_a_longer_language(page):
    catalogue = catalogues.read("ja")
    catalogue.locale = "fr"
    for message in catalogue:
        if message.id:
            message.string = longer(message.id[1] if message.pluralizable else message.id)
            message.string = (message.string,) * 2 if message.pluralizable else message.string
    words, names = catalogues.page_words(catalogue), catalogues.page_languages({"fr": catalogue})
    # The bundle has its list of languages built in, so run the sources.
    sources = {"body": 'import("/static/main.js")', "content_type": "text/javascript"}
    page.route("**/built/*/main.js", lambda route: route.fulfill(**sources))
    page.route("**/words/fr.json", lambda route: route.fulfill(body=words))
    page.route(
        "**/words/languages.js",
        lambda route: route.fulfill(body=names, content_type="text/javascript"),
    )


def over(winner, reason, **changes):
    outcome = {"winner": winner, "reason": reason}
    return {"phase": "over", "turn": None, "outcome": outcome, **changes}


def tour(me, friend, server):
    """Yields at each screen. It finds things by their ids, so it runs in any language."""
    page = me.page

    def press(*selectors):
        for selector in selectors:
            shows(selector)
            me.looks()
            page.locator(selector).filter(visible=True).first.click(force=True)

    def shows(selector):
        page.locator(selector).filter(visible=True).first.wait_for()
        return selector

    me.open(server.url)
    press("summary", "[name=coin_toss]", "[value='5']", "#finder button")
    yield "front"
    press("[data-help]")
    yield "help"
    press("#help [data-close]", "#make-room")
    yield shows("#invitation")
    press("#move-room")
    yield "seat link"
    me.open(server.url)
    yield shows("#under-way")
    for address in "/r/ABC", "/r/ABCD234O", "/r/ABCD2345", friend.open(server.url).make_room():
        me.open(address if "://" in address else server.url + address)
        yield shows("#notice-choices button")

    mock = Mock(me, server, joins=False)
    me.open(f"{server.url}/r/{STATE['room']}")
    press("#notice-choices button")
    yield shows("#game")
    mock.answer = {"ok": False} | Refusal(Error.BAD_NUMBER, Why.TOO_SHORT.value, length=4).to_wire()
    for typed in "\n", "0123\n", "4567\n", "11":
        me.looks()
        page.keyboard.type(typed)
        yield shows("#message:not(:empty)")
    press("#open-notes", ".note", ".note-tab >> nth=1", ".note >> nth=11", ".note >> nth=11")
    yield "notes"
    press("#close-notes", "#open-menu")
    yield "menu"
    for question in "#resign", "#leave-room":
        press(question)
        yield question
        press("#confirm [data-close]", "#open-menu")
    press("#menu .primary")

    setup = {"phase": "setup", "guesses": [[], []], "turn": None}
    house = {"digits": 5, "leading_zero": False, "equal_turns": False, "coin_toss": True}
    away = {"connected": False, "away_seconds": 500}
    series = {"you": 2, "opponent": 1, "draws": 1}
    for game, changes in enumerate(
        [
            setup | {"ready": [False, True], "secrets": [None, None], "rules": house},
            setup | {"ready": [True, False]},
            {"guesses": [[], []], "series": series},
            {"guesses": [[], []], "you": 1},
            {"turn": 1, "opponent": away},
            {"turn": 1, "guesses": [[SOLVED], []]},
            {"turn": 1, "you": 1, "guesses": [[SOLVED], []]},
            over(0, "solved", guesses=[[ROW, SOLVED], [ROW, ROW]], series=series),
            over(1, "solved", guesses=[[ROW], [SOLVED]], rematch=[False, True]),
            over(None, "both_solved", rematch=[True, False]),
            over(None, "out_of_guesses", no_rematch={"by": 1, "withdrawn": False}),
            over(0, "resigned", opponent=away | {"left": True}),
            over(1, "abandoned", left=True),
        ],
        start=10,
    ):
        mock.send(state(version=game, game=game, **changes))
        page.wait_for_function("(game) => history.state.kept.hand.game === game", arg=game)
        yield f"game {game}"
    press("#look-back")
    yield "look back"
    mock.send(state(version=30, game=30, opponent=away, knock={"id": "7KQ2"}))
    yield shows("#see-knock")
    press("#see-knock")
    yield "knock"
    for error in "replaced", "bad_protocol", "server_full", "room_expired":
        refusal = bad_protocol() if error == "bad_protocol" else Refusal(Error(error))
        mock.send("42" + json.dumps(["closed", refusal.to_wire()]))
        yield shows("#notice-choices button")
        if error != "room_expired":
            page.reload()
            shows("#game")


@pytest.mark.slow
def test_a_longer_language_leaves_no_english_and_clips_nothing(visitor, server):
    me = visitor(SMALL | {"locale": "fr-CA"})
    teach_a_longer_language(me.page)
    flaws = {flaw: stop for stop in tour(me, visitor(), server) for flaw in me.page.evaluate(FLAWS)}
    assert flaws == {}


def test_each_player_reads_their_own_language_and_can_change_it_in_mid_game(visitor, server):
    host, guest = visitor(LAPTOP), visitor(SMALL | JAPANESE)
    fetched = []
    host.page.on("request", lambda request: fetched.append(request.url))
    code = host.open(server.url).make_room()[-8:]

    guest.open(server.url)
    expect(guest.page.locator("html")).to_have_attribute("lang", "ja")
    full_width = "".join(chr(ord(sign) + 0xFEE0) for sign in code.lower())
    guest.page.fill("#wanted-room", f"ルームコード：{full_width[:4]}ー{full_width[4:]}")
    guest.page.keyboard.press("Enter")
    guest.sees("対戦に招待されました")
    guest.page.get_by_role("combobox", name="言語").select_option("English")
    guest.sees("You’re invited to play")
    expect(guest.button("Join")).to_be_visible()
    guest.page.get_by_role("combobox", name="Language").select_option("日本語")
    guest.page.locator("#notice-choices button").tap()
    guest.sees("番号を決めましょう")
    for digit in "0582":  # as an input method sends them
        guest.page.dispatch_event("#field", "keydown", {"key": "Process", "code": f"Digit{digit}"})
    guest.page.keyboard.press("Enter")
    host.set_secret("4271")
    host.guess("0123")
    guest.sees("あなたの番")
    assert [url for url in fetched if re.search(r"\.json|Mplus", url)] == []

    host.page.keyboard.type("45")
    host.press("Menu")
    host.page.get_by_role("combobox", name="Language").select_option("日本語")
    host.sees("メニュー")
    host.page.keyboard.press("Escape")
    for _ in "at once", "after a reload":
        host.sees("友だちが考え中…")
        host.has_rows("You", ["0 1 2 3：1ヒット、1ブロー"])
        host.has_typed("45")
        expect(host.page).to_have_title("友だちが考え中… · 0123 1H 1B · Hit and Blow")
        host.page.reload()


def test_the_page_stays_in_english_if_its_words_do_not_arrive(visitor, server):
    me = visitor(SMALL | JAPANESE)
    me.page.route("**/ja.json", lambda route: route.abort())
    me.open(server.url).sees("Play a friend")
    me.page.get_by_role("combobox").select_option("日本語")
    expect(me.page.get_by_role("combobox")).to_have_value("en")
    me.reads("That language could not be loaded.")
