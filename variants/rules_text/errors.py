"""Why a text is not a game."""

from collections.abc import Iterable
from difflib import get_close_matches
from unicodedata import normalize

from variants.language.messages import Message, Phrase
from variants.rules.validation import InvalidRules


class RulesFault(Phrase):
    """What is wrong with the text of a game's rules. Its keys and values stay in English."""

    ON_LINE = "Line {line}: {fault}"
    DID_YOU_MEAN = "{fault} Did you mean {text}?"

    EMPTY = 'There are no rules here. Start with a line such as based_on = "freecell".'
    TOO_LONG = "The rules may have at most {most:,} characters."
    NOT_UTF_8 = "Some characters could not be read. Save the file as UTF-8."
    NOT_A_RULE = "Write one rule on each line, as in cells = 3."
    TWICE = "{code} is given twice."
    NO_SUCH_KEY = "There is no rule called {text}."
    NO_SUCH_GAME = "There is no game called {text}."
    NOT_TEXT = "{code} must be text between two quotation marks."
    BAD_NAME = "The name may have at most {most} characters, and no control characters."
    NOT_ONE_OF = "{code} must be {text:or}."
    NOT_A_NUMBER = "{code} must be a whole number from {least} to {most}."
    NOT_A_NUMBER_OR = "{code} must be a whole number from {least} to {most}, or {text:or}."
    NOT_NUMBERS = (
        "{code} must be a whole number from {least} to {most}, "
        "a list of them such as [1, 2, 3], or {text:or}."
    )

    NOT_IN_THIS_GAME = "{code} cannot be changed in {game}."
    NOT_POSSIBLE = "{code} is not possible in {game}."
    OWN_RULES = "No game can be based on {game}, as it has a rule that the text cannot state."
    NEEDS_A_PARENT = "{code} is only for a game that is based on one with this rule."
    NEEDS = "{code} needs {text:or}."
    ONE_FOR_EACH = "{code} needs one number for each column. Columns: {piles}. Numbers: {size}."
    TOO_FEW_CARDS = "The deal needs {cards} cards, but the pack has only {size}."
    LEFT_OVER = 'Only {cards} of the {size} cards are dealt. Deal more, or add stock = "draw".'
    NO_STOCK_LEFT = "No card is left for the stock. Deal fewer to the columns, with depths."
    CANNOT_DEAL = (
        "The stock could never be dealt, as it waits for empty columns that cannot all be filled. "
        "Deal a card to each column, or add needs_full_columns = false."
    )
    TOO_DEEP = "A column may be dealt at most {most} cards."
    TOO_FEW_CELLS = "cells must be at least {least}, to hold the cards that are dealt there."
    NO_WHOLE_SUITS = "{code} cannot be used in a game that removes whole suits."
    TOO_MANY_PILES = "The game has {piles} piles, and may have at most {most}."
    TOO_MANY_MOVES = (
        "A position could have too many moves for the solver. "
        "Use fewer columns, or let fewer cards move together."
    )
    CANNOT_WORK = "These rules cannot work together: {text}"


class RulesError(InvalidRules):
    """`message` is for a player, in any language. As a string it is English."""

    def __init__(self, fault: Message, *keys: str, line: int | None = None) -> None:
        super().__init__(fault, *keys)
        self.fault, self.line = fault, line
        self.keys = keys  # those that could be changed to mend it, the likeliest first

    @property
    def message(self) -> Message:
        return RulesFault.ON_LINE(line=self.line, fault=self.fault) if self.line else self.fault

    def __str__(self) -> str:
        return self.message.english


def suggesting(fault: Message, typed: str, known: Iterable[str], form: str = "{}") -> Message:
    near = get_close_matches(normalize("NFKC", typed[:60]).lower(), [*known], n=1)
    return RulesFault.DID_YOU_MEAN(fault=fault, text=form.format(near[0])) if near else fault


def quoted(typed: str) -> str:
    """Short, and safe to print."""
    shown = "".join(c if c.isprintable() else "?" for c in typed[:30])
    return f'"{shown}{"..." * (len(typed) > 30)}"'
