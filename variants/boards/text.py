"""Cards and lines as people write them."""

import re
import textwrap
import unicodedata

import webencodings

from variants.boards.errors import BoardError, Fault
from variants.cards import Card

MOST_BYTES = 64 * 1024
DELIMITER, WORD = re.compile(r"[\t,;|]"), re.compile(r"[^\s,;|]+")
UNKNOWN = Card(0, "?", face_up=False)  # what "??" is read as, until the other cards are counted

_DASHES, _EMOJI_STYLES = "\u2010\u2011\u2012\u2013\u2014\u2212", "\ufe0e\ufe0f"
_QUOTES = "\"'`\u00b4\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb\u2039\u203a\u300c\u300d"
_SPELLINGS = str.maketrans(
    dict(zip("♣♧♦♢♥♡♠♤、", "CCDDHHSS,", strict=True))
    | dict.fromkeys(_DASHES, "-")
    | dict.fromkeys("¿❓❔", "?")
    | dict.fromkeys(_EMOJI_STYLES, "")
    | dict.fromkeys(_QUOTES + "\ufffd", " ")  # the last is an old code page's hard space
)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")  # as a terminal's text is saved
_RANK = "10|[A1-9TJQK]"
_CARD = re.compile(rf"({_RANK})([CDHS])|([CDHS])-?({_RANK})", re.IGNORECASE | re.ASCII)
_UNKNOWN = r"[<\[(]?(?:\?\??|xx)[>\])]?"
_TIMES = r" ?[x*\u00d7] ?"
_SEVERAL_UNKNOWN = re.compile(
    rf"(?<![^\s,;|:])(?:{_UNKNOWN}{_TIMES}([0-9]{{1,3}})|([0-9]{{1,3}}){_TIMES}{_UNKNOWN})(?![^\s,;|])",
    re.IGNORECASE,
)
_GAP = re.compile(r"[-_.*]+|\[\]|\(?(empty|none)\)?|[CDHS]-?0", re.IGNORECASE)
_OTHER_FORMATS = {
    "RTF": r"\{\\rtf",
    "JSON": r"""\s*(\{\s*["']|\[\s*["'\[{])""",
    "HTML": r"(?i)\s*<(!doctype html|html|table|div|pre|p)\b",
    "XML": r"\s*<(\?xml|[A-Za-z]{3,})",
    "PDF": r"%PDF",
    "ZIP (.xlsx, .docx)": r"PK\x03\x04",
    "PNG": r".PNG",
    "JPEG": r"(?s).{,6}(JFIF|Exif)",
    "TOML": r"""(?ms).*^\w+ *= *["\[]""",
    "YAML": r"(?ms).*^\w+:(\s*\n *- | *\[)",
}


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise BoardError(Fault.TOO_LARGE())
    return str(webencodings.decode(data, "utf-8")[0])


def other_format(text: str) -> str | None:
    """The name of the format that a text seems to be in, if that is no board's."""
    return next((name for name, start in _OTHER_FORMATS.items() if re.match(start, text)), None)


def visible_lines(text: str) -> list[str]:
    """With suits as letters, and without quote marks, invisible characters or a common margin."""
    text = unicodedata.normalize("NFKC", text.translate(_SPELLINGS)).translate(_SPELLINGS)
    text = _COLOUR.sub("", text)
    text = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf"))
    lines = (re.sub(r"^(> ?)+", "", line) + "\n" for line in _spelt_out(text).splitlines())
    return textwrap.dedent("".join(lines)).splitlines()


def _spelt_out(text: str) -> str:
    """With "??x3" as "?? ?? ??"."""
    unknown = sum(int(after or before) for after, before in _SEVERAL_UNKNOWN.findall(text))
    if unknown * len("?? ") > MOST_BYTES:
        raise BoardError(Fault.TOO_LARGE())
    return _SEVERAL_UNKNOWN.sub(lambda found: " ".join(["??"] * int(found[1] or found[2])), text)


def card_in(word: str) -> Card | None:
    """Face up, whichever way round it is written: "10D", "td", "D10" or "<TD>"."""
    if re.fullmatch(_UNKNOWN, word, re.IGNORECASE):
        return UNKNOWN
    if not (match := _CARD.fullmatch(word[1:-1] if is_bracketed(word) else word)):
        return None
    rank, suit = (match[1] or match[4]).upper(), (match[2] or match[3]).upper()
    return Card.parse({"1": "A", "10": "T"}.get(rank, rank) + suit)


def is_unknown(card: Card) -> bool:
    return card[:2] == UNKNOWN[:2]


def is_bracketed(word: str) -> bool:
    return word.startswith("<") and word.endswith(">")


def is_gap(word: str) -> bool:
    """Whether a word stands for no card, as "-" or the foundation "H-0" does."""
    return bool(_GAP.fullmatch(word))


def quoted(word: str) -> str:
    return f'"{word[:12]}{"..." * (len(word) > 12)}"'
