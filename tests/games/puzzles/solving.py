"""Sitting down to a puzzle, as a visitor would."""

import re

from tests.positions import input_for
from variants import puzzles

PUZZLE = next(p for p in puzzles.shipped().values() if p.game == "beleaguered-castle")


def url_of(puzzle):
    return f"/puzzles/{puzzle.game}/{puzzle.deal}/"


def wrong_moves(puzzle):
    rules, position = puzzle.rules, puzzle.position
    right = puzzles.likeness(rules, rules.play(position, puzzle.answer))
    return [
        str(move)
        for move in rules.legal_moves(position)
        if puzzles.likeness(rules, rules.play(position, move)) != right
    ]


def drag(puzzle, move):
    return input_for(puzzle.rules, puzzle.position, move)


def stage(visitor):
    return re.search(r'data-stage="(\w+)"', visitor.text)[1]


def rating(visitor):
    return visitor.response.context["rating"].points


def watch(visitor):
    """Asks for frames for as long as the table's script would, and counts them."""
    frames = 0
    while coming := re.search(r'data-thinking="(.*?)"', visitor.text):
        assert visitor.post({}, coming[1]).status_code == 200
        frames += 1
    return frames
