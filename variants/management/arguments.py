"""Argument types that the commands share."""

import re
from argparse import ArgumentTypeError
from difflib import get_close_matches
from pathlib import Path

import webencodings

from variants import VARIANTS, InvalidRules, from_rules
from variants.dealing import LAST_DEAL
from variants.rules.variant import Variant
from variants.rules_text import MOST_CHARACTERS


def variant(slug: str) -> Variant:
    if slug not in VARIANTS:
        near = get_close_matches(slug.lower(), VARIANTS, n=1)
        advice = f"Did you mean {near[0]}?" if near else f"Choose from {', '.join(VARIANTS)}."
        raise ArgumentTypeError(f"there is no game called {slug!r}. {advice}")
    return VARIANTS[slug]


def variant_or_rules(text: str) -> Variant:
    """A slug, or the path of a game's rules. Windows may have added .txt to its name."""
    if not re.search(r"\.toml(\.txt)?$", text, re.IGNORECASE):
        return variant(text)
    try:
        with Path(text).open("rb") as file:
            data = file.read(4 * (MOST_CHARACTERS + 2))  # enough to be too long, in any encoding
        return from_rules(webencodings.decode(data, "utf-8")[0])
    except OSError as error:
        raise ArgumentTypeError(f"cannot read {text}: {error.strerror}") from error
    except InvalidRules as error:
        raise ArgumentTypeError(f"{text}: {error}") from error


def positive(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,9}", text):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def deal_number(text: str) -> int:
    digits = re.sub(r"^#|,(?=\d{3}\b)", "", text.strip())
    if not re.fullmatch(r"[0-9]{1,10}", digits) or not 1 <= int(digits) <= LAST_DEAL:
        raise ArgumentTypeError(f"{text!r} is not a deal number from 1 to {LAST_DEAL}")
    return int(digits)


def deal_ranges(text: str) -> list[range]:
    """Such as 617, 1-1000 or 1,5,10-20."""
    ranges = []
    for part in text.split(","):
        first, dash, last = part.partition("-")
        ranges.append(range(deal_number(first), deal_number(last if dash else first) + 1))
        if not ranges[-1]:
            raise ArgumentTypeError(f"{part!r} runs backwards")
    return ranges


def seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+(e-?[0-9])?", text) or not float(text):
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0, such as 2 or 0.1")
    return float(text)
