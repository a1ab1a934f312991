"""Sitting down to a puzzle, as a visitor would."""

import re

from games.puzzles.exercises import Shipped
from tests.positions import input_for
from variants.seeds import puzzles

PUZZLE = next(p for p in puzzles.shipped().values() if p.slug == "beleaguered-castle")


def served_where(slug, is_wanted=bool):
    rows = (row for row in puzzles.served().values() if row.slug == slug and is_wanted(row))
    return puzzles.shipped()[next(rows)[:2]]


def url_of(puzzle):
    return f"/puzzles/{puzzle.slug}/{puzzle.deal}/"


def wrong_moves(puzzle):
    exercise = Shipped(puzzle)
    moves = map(str, puzzle.variant.legal_moves(puzzle.position))
    return [move for move in moves if exercise.judge(exercise.played(move)).stage == "wrong"]


def solution(puzzle):
    """The choices that solve it, with any turns of the stock between them."""
    exercise = Shipped(puzzle)
    win = exercise.played(" ".join(puzzle.win))
    return next(win[:n] for n in range(len(win) + 1) if not exercise.is_open(win[:n]))


def inputs_to_solve(puzzle):
    return [input_for(puzzle.variant, choice.before, choice.move) for choice in solution(puzzle)]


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
