"""Cards and lines as people write them."""

import re
import unicodedata

_DASHES, _EMOJI_STYLES = "\u2010\u2011\u2012\u2013\u2014\u2212", "\ufe0e\ufe0f"
_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤" + _DASHES, "CCDDHHSS" + "-" * len(_DASHES), _EMOJI_STYLES)
CARD = re.compile(r"(10|[A1-9TJQK])([CDHS])")
_SEPARATORS = re.compile(r"[\s,;|\"'\ufffd]+")  # the last is an old code page's hard space
RANK_SPELLINGS = {"1": "A", "10": "T"}


def visible(line: str) -> str:
    """With suits as letters, and without invisible characters."""
    line = unicodedata.normalize("NFKC", line).translate(_SYMBOLS)
    visible = (c for c in line if c == "\t" or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join(_SEPARATORS.split("".join(visible))).strip()


def spelled(card: str) -> str:
    """In the notation: "10D" is "TD"."""
    return RANK_SPELLINGS.get(card[:-1], card[:-1]) + card[-1]


def quoted(word: str) -> str:
    return f'"{word[:12]}{"..." * (len(word) > 12)}"'
