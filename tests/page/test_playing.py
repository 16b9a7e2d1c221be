"""Two browsers and a real server."""

from playwright.sync_api import expect

from tests.page.browsing import PHONE, start_game


def test_a_game_and_a_rematch_by_taps_and_by_keys(visitor, server):
    phone = visitor(PHONE).open(server.url)
    link = phone.make_room()
    assert not phone.scrolls_sideways()
    laptop = visitor(motion=True, painted=True).open(link.lower() + "/")
    laptop.sees("You’re invited to play")
    phone.sees("Waiting for your friend")
    laptop.page.keyboard.press("Enter")
    start_game(phone, laptop)
    for part in "#headline", "#field", "#digit-keys", "#submit":
        expect(phone.page.locator(part)).to_be_in_viewport(ratio=1)

    phone.press(*"0123", "Submit")
    laptop.guess("4217")
    phone.has_rows("You", ["0 1 2 3: 1 hit, 1 blow"])
    phone.has_rows("Friend", ["4 2 1 7: 2 hits, 2 blows"])
    expect(phone.page).to_have_title("Your turn · 0123 1H 1B · Hit and Blow")
    expect(phone.page.locator("[aria-live] p").last).to_have_text(
        "Your friend guessed 4 2 1 7: 2 hits, 2 blows. Your turn"
    )
    expect(phone.page.locator(".hidden-digit:visible")).to_have_count(4)
    phone.sees("Your turn")
    phone.press(*"0582", "Submit")
    phone.sees("Solved!")
    laptop.sees("Your turn: last chance")
    expect(laptop.page).to_have_title("Your turn, last chance · 4217 2H 2B · Hit and Blow")
    laptop.guess("4273")
    phone.sees("You win!")
    phone.reads("Brilliant! Solved in 2")
    laptop.sees("Your friend wins")
    expect(laptop.page.locator("#their-secret")).to_have_text("4271")
    expect(phone.page.locator(".hidden-digit:visible")).to_have_count(0)
    assert not phone.scrolls_sideways()

    expect(laptop.page.locator("#verdict")).to_be_focused()
    for _ in range(2):
        laptop.looks()
        laptop.page.keyboard.press("Enter")
    phone.reads("Your friend wants a rematch!")
    phone.press("Decline")
    laptop.reads("Your friend declined the rematch.")
    laptop.page.reload()
    laptop.reads("Your friend declined the rematch.")
    laptop.press("Rematch (swap sides)")
    phone.reads("Your friend wants a rematch!")
    laptop.press("Withdraw offer")
    phone.reads("Your friend withdrew the offer.")
    expect(laptop.page.locator("#rematch-news")).to_be_empty()
    laptop.looks()
    laptop.page.keyboard.press("Enter")
    phone.press("Rematch (swap sides)")
    start_game(laptop, phone)
    phone.has_rows("You", [])

    phone.press("Resign", "Cancel", "Resign", "Resign")
    phone.sees("You resigned")
    laptop.sees("Your friend resigned")
    laptop.reads("Series: you 1, your friend 1")
    phone.press("Leave", "Leave the room")
    phone.sees("Play a friend")
    laptop.reads("Your friend has left the room.")
    expect(laptop.button("Rematch (swap sides)")).to_be_hidden()


def test_shortcuts_work_on_a_russian_layout(visitor, server):
    me = visitor().open(server.url)
    start_game(me, visitor().join(me.make_room()))
    for notes_are in "to_be_visible", "to_be_hidden":
        me.page.locator(":focus").dispatch_event("keydown", {"key": "т", "code": "KeyN"})
        getattr(expect(me.page.locator("#notes")), notes_are)()


def test_entering_numbers_and_keeping_notes(visitor, server):
    me = visitor().open(server.url)
    friend = visitor().join(me.make_room())
    keyboard = me.page.keyboard
    me.sees("Set your number")
    keyboard.type("r")
    assert len(set(me.page.locator("#field").text_content())) == 4
    me.press(*["Delete"] * 4)
    start_game(me, friend)

    keyboard.type("00")
    me.reads("0 is already there.")
    keyboard.type("\n")
    me.reads("A number needs 4 digits.")
    for code, key in ("Backquote", "²"), ("Digit1", "&"), ("Numpad2", "ArrowDown"), ("", "３"):
        me.page.dispatch_event("#field", "keydown", {"code": code, "key": key})
    me.has_typed("0123")
    me.press("Submit")
    me.sees("Your friend is thinking…")
    me.enter("0123")
    me.reads("You have tried 0123 already.")
    keyboard.type("45")
    me.has_typed("45")
    me.press("Delete", "Delete")
    me.enter("0123")
    me.reads("You have tried 0123 already.")
    keyboard.type("\n")
    keyboard.type("8")
    me.reads("as soon as it is your turn")
    friend.sees("Your turn")
    friend.enter("0123")
    me.has_rows("You", ["0 1 2 3: 1 hit, 1 blow"] * 2)

    keyboard.type("n344")
    keyboard.press("ArrowDown")
    keyboard.type("5n")
    me.page.reload()
    for name in "3, ruled out", "4, ruled in", "5, ruled out for this place":
        expect(me.button(name)).to_be_visible()
    keyboard.type("9")
    expect(me.button("5")).to_have_accessible_name("5")
    me.press("Notes", "Clear", "Undo", "Clear", "Any", "7, Any place: unknown", "Done")
    expect(me.button("3")).to_have_accessible_name("3")
    expect(me.button("7")).to_have_accessible_name("7, ruled out")

    me.press("Resign", "Resign", "Rematch (swap sides)")
    friend.press("Rematch (swap sides)")
    start_game(friend, me)
    expect(me.button("7")).to_have_accessible_name("7")


def test_house_rules_and_display_settings(visitor, server):
    maker = visitor().open(server.url)
    maker.sees("Play a friend")
    maker.page.locator("summary").click()
    maker.page.get_by_label("5 digits").check()
    maker.page.get_by_label("may begin with 0").uncheck()
    maker.page.get_by_label("Equal turns").uncheck()
    phone = visitor(PHONE).open(maker.make_room())
    rules = "House rules: 5 digits, no leading 0, first to solve wins"
    phone.reads(rules)
    phone.press("Join", "0")
    phone.reads("cannot begin with 0")
    phone.reads(rules)
    expect(phone.button("Submit")).to_be_in_viewport(ratio=1)
    phone.set_secret("12345")
    maker.set_secret("67890")

    phone.press("How to play")
    phone.reads("secret number of 5 different digits")
    phone.press("Done", "Menu")
    phone.looks()
    phone.page.get_by_label("Bulls and cows").check()
    phone.page.reload()
    maker.guess("12345")
    maker.sees("You win!")
    phone.has_rows("Friend", ["1 2 3 4 5: 5 bulls, 0 cows"])
    expect(phone.page.locator("#rows .played .score")).to_have_text("5B0")
    assert not phone.scrolls_sideways()
