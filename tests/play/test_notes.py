from hitblow.play.notes import Notes
from hitblow.rules.marks import Mark


def test_a_count_allows_for_the_digits_that_have_been_marked_since():
    notes = Notes().with_count("01234", 2)
    assert notes.open_counts() == [("01234", 2)]
    notes = notes.with_marks([Mark("0", None, True)])
    assert notes.open_counts() == [("1234", 1)]
    notes = notes.with_marks([Mark("1", None, False)])
    assert notes.open_counts() == [("234", 1)]
    notes = notes.with_marks([Mark("2", 3, True)])
    assert notes.open_counts() == []


def test_a_digit_marked_into_a_place_leaves_its_old_place():
    notes = Notes().cycled(1, "8").cycled(1, "8").cycled(2, "8")
    assert notes.as_marks() == [Mark("8", 2, True)]
