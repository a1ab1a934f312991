"""Texts as people write them, and those that are no game."""

import pickle

import pytest
from django.utils import translation

from variants import InvalidRules, from_rules

CLEAN = 'name = "Grandma\u2019s"\nbased_on = "freecell"\ncells = 3\n'
FREECELL, KLONDIKE = 'based_on = "freecell"\n', 'based_on = "klondike"\n'

REFUSED = {
    "# nothing": "There are no rules here.",
    "#" * 4001: "The rules may have at most 4,000 characters.",
    FREECELL + "\ncels = 3": 'Line 3: There is no rule called "cels". Did you mean cells?',
    "Kings-Only = true": "Did you mean kings_only?",
    '# Ours\n\n"" = 1': 'Line 3: There is no rule called "".',
    "[rules]\ncells = 3": 'Line 1: There is no rule called "rules".',
    'based_on = "Free Cell"': 'There is no game called "Free Cell". Did you mean "freecell"?',
    'based_on = "\uff47\uff4f\uff4c\uff46"': 'Did you mean "golf"?',
    "based_on = freecell": "Line 1: based_on must be text between two quotation marks.",
    'name = "open\ncells = 1': "Line 1: name must be text between two quotation marks.",
    'build = "same suit"': 'or "same-suit". Did you mean "same-suit"?',
    "lift = run": 'Did you mean "run"?',
    "wraps = True": "Line 1: wraps must be true or false. Did you mean true?",
    "wraps = 1": "wraps must be true or false.",
    "cells = true": "cells must be a whole number from 0 to 10.",
    "cells = 3.0": "cells must be a whole number from 0 to 10.",
    'cells = "3"': "Did you mean 3?",
    "cells = 0x" + "f" * 3900: "cells must be a whole number from 0 to 10.",
    "depths = " + "[" * 3000: "Line 1: depths must be a whole number from 0 to 20, a list",
    "decks = 3": "decks must be 1 or 2.",
    KLONDIKE + "passes = 0": 'from 1 to 9, or "unlimited".',
    FREECELL + "cells: 3": "Line 2: Write one rule on each line",
    "cells = 1; wraps = true": "Line 1: Write one rule on each line",
    "cells = 1\ncells = 2\nwraps = true": "Line 2: cells is given twice.",
    "c\0e\0l\0l\0s\0": "Save the file as UTF-8.",
    f'name = "{"x" * 61}"': "The name may have at most 60 characters",
    'name = "a\\nb"': "no control characters",
    'name = "a\u202eb"': "no control characters",
    'name = "\ud800"': "no control characters",
    'based_on = "golf"\ncells = 1': "Line 2: cells cannot be changed in Golf.",
    'based_on = "citadel"\ncolumns = 9': "Line 2: columns cannot be changed in Citadel.",
    'based_on = "spider"\ntakes_back = true': "takes_back cannot be changed in Spider",
    'based_on = "penguin"\nspaces_from = "waste"': '"waste" is not possible in Penguin.',
    "plays_stock = true": "plays_stock is only for a game that is based on one",
    FREECELL + "draw = 3": 'Line 2: draw = 3 needs stock = "draw".',
    KLONDIKE + "redeals = 2": 'or stock = "rotate". Did you mean passes = 3?',
    FREECELL + "redeals = 2": 'Line 2: redeals = 2 needs stock = "reshuffle"',
    KLONDIKE + "reserve_depth = 13": "Line 2: reserve_depth = 13 needs reserves \u2265 1.",
    'based_on = "pyramid"\ndraw = 3': "Line 2: draw cannot be changed in Pyramid.",
    'based_on = "bakers-dozen"\nkings_only = true': "kings_only = true needs refills = true.",
    'based_on = "canfield"\nreserves = 0': "Line 2: refills_from_reserve = true needs reserves = 1",
    'based_on = "forecell"\ncells = 3': "Line 2: cells must be at least 4",
    'foundations = "whole-suits"\nlift = "run"': 'build = "other-colour" cannot be used in a game',
    KLONDIKE + "columns = 10": "Line 2: The deal needs 55 cards, but the pack has only 52.",
    "depths = 5": "Line 1: Only 40 of the 52 cards are dealt.",
    'stock = "draw"': "Line 1: No card is left for the stock.",
    "columns = 3\ndepths = [1, 2]": "Line 2: depths needs one number for each column.",
    'stock = "deal-round"\ndepths = 0': "Line 2: The stock could never be dealt",
    'stock = "deal-round"\ndepths = [0, 9]\nrefills = false': "The stock could never be dealt",
    'stock = "deal-round"\ndepths = [0, 0, 0, 0, 0, 9]\nkings_only = true': "could never be dealt",
    KLONDIKE + "hides_stock = true": "Line 2: hides_stock = true needs face_up = true.",
    'based_on = "congress"\nrefills_by_choice = true': "needs refills_from_waste = false",
    "columns = 2": "A column may be dealt at most 20 cards.",
    'decks = 2\ncolumns = 18\nbuild = "any-suit"\nlift = "any-group"': "too many moves",
}


def test_a_refusal_names_the_line_and_the_cause():
    for text, cause in REFUSED.items():
        with pytest.raises(InvalidRules) as raised:
            from_rules(text)
        assert cause in str(raised.value), text[:80]
        with translation.override("fr"):
            assert str(raised.value.message) != str(raised.value)
        assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_a_text_as_people_save_it_is_the_same_game():
    for text in (
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r").rstrip(),
        f"```toml\n{CLEAN}```",
        CLEAN.replace('= "', "= \u201c").replace('"', "\u201d # ours"),
        CLEAN.replace('= "', "= \u2018").replace('"', "\u2019"),
        CLEAN.replace(" ", "\u00a0").replace("cells", "\t\u200bcells"),
        CLEAN.replace('"G', '"\u2067\u061cG').replace('s"', 's\u2069"'),
        "\u200e" + CLEAN.replace("Grandma", "\tGrand\u00adma\u2060").replace("3", "3\u200f"),
    ):
        assert from_rules(text).rules_text == CLEAN
