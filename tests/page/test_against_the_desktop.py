from tests.games import shows
from tests.page.browsing import PHONE


def test_a_phone_plays_the_desktop_and_then_a_rematch(launch, visitor):
    desktop = launch("friend")
    shows(desktop, "Waiting for your friend")
    phone = visitor(PHONE).join(desktop.widget("link").text)
    shows(desktop, "Set your number")
    desktop.enter("0271")
    phone.set_secret("0582")
    shows(desktop, "Your turn")
    desktop.enter("0528")
    phone.sees("Your turn")
    phone.enter("0271")
    phone.sees("You win!")
    shows(desktop, "Your friend wins")
    assert "0528 2H 2B" in desktop.title
    assert desktop.match.view.secrets == ("0271", "0582")

    phone.press("Rematch (swap sides)")
    shows(desktop, "offers a rematch")
    desktop.choose("Rematch (swap sides)")
    shows(desktop, "Set your number")
    desktop.enter("1234")
    phone.set_secret("5678")
    phone.guess("1234")
    shows(desktop, "last chance")
    desktop.enter("5678")
    shows(desktop, "A draw")
    phone.sees("A draw")


def test_a_host_who_opens_their_own_link_is_told_so_and_enter_takes_no_seat(launch, visitor):
    desktop = launch("friend")
    shows(desktop, "Waiting for your friend")
    own_browser = visitor().open(desktop.widget("link").text)
    own_browser.sees("This is your room")
    own_browser.page.keyboard.press("Enter")
    own_browser.reads("Link copied")
    own_browser.press("Join")
    shows(desktop, "Set your number")
