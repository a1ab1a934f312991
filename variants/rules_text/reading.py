"""From a text, as people type and save it, to values that the vocabulary allows."""

import re
import tomllib
import unicodedata
from typing import Any

from variants.language.messages import Message
from variants.registry import VARIANTS
from variants.rules_text.errors import RulesError, RulesFault, quoted, suggesting
from variants.rules_text.vocabulary import KEYS, LONGEST_NAME, Key, Kind, Value
from variants.rules_text.writing import written

MOST_CHARACTERS = 4000

_SPACES = re.compile("[\t\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]")
_FENCE = re.compile(r"^\s*```\w*\s*$")  # around code in a chat or a forum
_JOINERS = "\u200c\u200d"  # invisible, but some scripts and emoji need them
_QUOTES = "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
_IN_CURLY_QUOTES = re.compile(rf"(\s*\w+\s*=\s*)[{_QUOTES}](.*?)[{_QUOTES}\"]\s*(#.*)?")
_RULE = re.compile(r"""[\s\[]*["']?([^=.\]"'#]*)["']?\s*(?:=([^#]*))?""")


def lines_of(text: str) -> list[str]:
    """Without what a word processor or a web page adds."""
    if len(text) > MOST_CHARACTERS:
        raise RulesError(RulesFault.TOO_LONG(most=MOST_CHARACTERS))
    lines = re.split(r"\r\n?|\n", _INVISIBLE.sub("", _SPACES.sub(" ", text)))
    lines = [_FENCE.sub("", line) for line in lines]
    found = ((line, _IN_CURLY_QUOTES.fullmatch(line)) for line in lines)
    return [curly[1] + written(curly[2]) if curly else line for line, curly in found]


def line_of(lines: list[str], *names: str) -> int | None:
    """Where the first of these keys that is given stands."""
    given = [_parts(line)[0] if line.partition("#")[0].strip() else None for line in lines]
    return next((given.index(name) + 1 for name in names if name in given), None)


def read_values(lines: list[str]) -> dict[str, Value]:
    try:
        stated = tomllib.loads("\n".join(lines))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        number = int(found[1]) if found else len("\n".join(lines).rstrip().split("\n"))
        raise RulesError(_not_toml(lines[:number]), line=number) from None
    if not stated:
        raise RulesError(RulesFault.EMPTY())
    return {name: _checked(name, value) for name, value in stated.items()}


def _parts(line: str) -> tuple[str, str | None]:
    """The key and the value that a line seems to hold."""
    found = _RULE.match(line)
    assert found
    return found[1].strip(), found[2] and found[2].strip()


def _not_toml(lines: list[str]) -> Message:
    """What is wrong with the last line. The parser's own words are English, and for programmers."""
    name, typed = _parts(lines[-1])
    if re.search("[\0\ufffd]", lines[-1]):
        return RulesFault.NOT_UTF_8()
    if typed is None or not name or "=" in typed:
        return RulesFault.NOT_A_RULE()
    if name not in KEYS:
        return _no_such_key(name)
    if line_of(lines[:-1], name):
        return RulesFault.TWICE(code=name)
    return _wanted(KEYS[name], typed)


def _checked(name: str, value: Any) -> Value:
    if not (key := KEYS.get(name)):
        raise RulesError(_no_such_key(name), name)
    if key.kind is Kind.TEXT and isinstance(value, str):
        return _name(value)
    if key.kind is Kind.GAME and isinstance(value, str):
        if value in VARIANTS:
            return value
        fault = RulesFault.NO_SUCH_GAME(text=quoted(value))
        raise RulesError(suggesting(fault, value, VARIANTS, '"{}"'), name)
    if key.kind is Kind.FLAG and isinstance(value, bool):
        return value
    if type(value) in (int, str) and value in (*key.numbers, *key.words):
        return value  # type: ignore[no-any-return]
    is_list = key.kind is Kind.NUMBERS and isinstance(value, list)
    if is_list and all(type(n) is int and n in key.numbers for n in value):
        return tuple(value)
    raise RulesError(_wanted(key, value if isinstance(value, str) else ""), name)


def _name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if "\ufffd" in name:
        raise RulesError(RulesFault.NOT_UTF_8(), "name")
    categories = {unicodedata.category(c) for c in typed if c not in _JOINERS}
    if len(name) > LONGEST_NAME or categories & {"Cc", "Cf", "Cs", "Zl", "Zp"}:
        raise RulesError(RulesFault.BAD_NAME(most=LONGEST_NAME), "name")
    return name if name.strip(_JOINERS + " ") else ""


def _no_such_key(name: str) -> Message:
    return suggesting(RulesFault.NO_SUCH_KEY(text=quoted(name)), name, KEYS)


def _wanted(key: Key, typed: str) -> Message:
    """What a key takes, and which of those was probably meant."""
    if key.kind in (Kind.TEXT, Kind.GAME):
        return RulesFault.NOT_TEXT(code=key.name)
    options = tuple(map(written, (True, False) if key.kind is Kind.FLAG else key.words))
    if isinstance(key.numbers, range):
        phrase = RulesFault.NOT_A_NUMBER_OR if options else RulesFault.NOT_A_NUMBER
        phrase = RulesFault.NOT_NUMBERS if key.kind is Kind.NUMBERS else phrase
        fault = phrase(code=key.name, least=key.numbers[0], most=key.numbers[-1], text=options)
    else:
        fault = RulesFault.NOT_ONE_OF(code=key.name, text=(*map(str, key.numbers), *options))
    if typed.isdecimal() and len(typed) < 3 and int(typed) in key.numbers:
        return RulesFault.DID_YOU_MEAN(fault=fault, text=str(int(typed)))
    return suggesting(fault, typed, options)
