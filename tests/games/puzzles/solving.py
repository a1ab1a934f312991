"""Sitting down to a puzzle, as a visitor would."""

import re

from tests.positions import input_for
from variants.seeds import puzzles

PUZZLE = next(p for p in puzzles.shipped().values() if p.slug == "beleaguered-castle")


def url_of(puzzle):
    return f"/puzzles/{puzzle.slug}/{puzzle.deal}/"


def wrong_moves(puzzle):
    variant, position = puzzle.variant, puzzle.position
    right = puzzles.without_pile_order(variant, variant.play(position, puzzle.answer))
    return [
        str(move)
        for move in variant.legal_moves(position)
        if puzzles.without_pile_order(variant, variant.play(position, move)) != right
    ]


def drag(puzzle, move):
    return input_for(puzzle.variant, puzzle.position, move)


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
