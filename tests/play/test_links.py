import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitblow.play.online.links import BadLink, Invite, read_invite, read_server

LINK = "http://192.168.1.5:8426/r/7KQ2M9XD"


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f"  {LINK}\r\n",
        f"Play me! {LINK}, quick",
        f"Here ({LINK}).",
        f"<{LINK}/>",
        f"{LINK}.",
        LINK.removeprefix("http://"),
        f"see:{LINK.removeprefix('http://')}",
        LINK.lower(),
        LINK.upper(),
        f"{LINK}?utm_source=chat&fbclid=a/r/b#top",
        f"\u200b{LINK}\u200e",
        f"遊ぼう{LINK}です",
        "１９２．１６８．１．５：８４２６／ｒ／７ＫＱ２Ｍ９ＸＤ",
        "https://filter.example/?url=http%3A%2F%2F192.168.1.5%3A8426%2Fr%2F7KQ2M9XD&x=1",
    ],
)
def test_a_link_is_found_however_it_was_sent(text):
    assert read_invite(text, server="https://other.example").link == LINK


@pytest.mark.parametrize("text", ["7KQ2M9XD", " 7kq2 m9xd\n", "7KQ2-M9XD."])
def test_a_bare_code_needs_a_server(text):
    assert read_invite(text, "https://example.com") == Invite("https://example.com", "7KQ2M9XD")
    with pytest.raises(BadLink, match="needs a server"):
        read_invite(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a link"),
        (LINK[:-1], "this one has 7"),
        (LINK[:-1] + "O", "no code has O"),
        ("http://host:99999/r/7KQ2M9XD", "port"),
    ],
)
def test_a_bad_link_names_its_fault(text, reason):
    with pytest.raises(BadLink, match=reason):
        read_invite(text)


@pytest.mark.parametrize(
    ("text", "server"),
    [
        ("Example.com/", "https://example.com"),
        ("example.com:8426", "http://example.com:8426"),
        ("10.0.0.2", "http://10.0.0.2"),
        ("http://[::1]:80", "http://[::1]:80"),
    ],
)
def test_a_server_without_a_scheme_gets_the_likely_one(text, server):
    assert read_server(text) == server


@given(st.text(), st.text())
def test_any_text_is_an_invite_or_a_bad_link(before, after):
    try:
        assert len(read_invite(f"{before}/r/{after}", "http://host").room) == 8
    except BadLink:
        return
