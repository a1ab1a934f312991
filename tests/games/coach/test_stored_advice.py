"""Advice is stored as codes."""


def test_a_hint_is_stored_without_its_words(guest):
    assert " to " in guest.start("yukon").send("hint").notice
    stored = guest.game.advice
    assert (stored["code"], stored["move"]) == ("HINT", guest.hint)
    assert [value for value in stored.values() if " " in str(value)] == []
