import re
from gettext import NullTranslations

import pytest
from django.utils.translation import trans_real

PSEUDO = "ast"  # Django knows of it, and has no date formats for it
_KEPT = re.compile(r"(^.*\x04|<[^>]*>|%\(\w+\)\w|%\w|\{[^}]*\}|\|\w+=|&\w+;)")


class Pseudo(NullTranslations):
    """Whatever goes through gettext comes out with each letter as a ж."""

    def to_language(self):
        return PSEUDO

    def gettext(self, message):
        parts = _KEPT.split(message.rpartition("\x04")[2])
        parts[::2] = [re.sub("[A-Za-z]", "ж", text) for text in parts[::2]]
        return "".join(parts)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@pytest.fixture
def foreigner(guest, settings, monkeypatch):
    """A guest whose browser asks for the pseudo-translation."""
    settings.LANGUAGES = [*settings.LANGUAGES, (PSEUDO, "жж")]
    monkeypatch.setitem(trans_real._translations, PSEUDO, Pseudo())
    guest.client.defaults["HTTP_ACCEPT_LANGUAGE"] = PSEUDO
    return guest
