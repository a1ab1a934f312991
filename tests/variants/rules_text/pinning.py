"""Pins a game for each new key or word: python -m tests.variants.rules_text.pinning

Rows are only ever added. One that no longer holds means that a stored game has changed.
"""

import hashlib
import random
from pathlib import Path

from tests.variants.rules_text.random_texts import random_made_game, things_to_say
from variants import from_rules

FILE = Path(__file__).parents[2] / "data" / "made_games.tsv"


def pinned():
    """Rows of what each is there for, its slug, its fingerprint and its text."""
    rows = (line.split("\t") for line in FILE.read_text("utf-8").splitlines())
    return [(said, slug, mark, text.replace("; ", "\n")) for said, slug, mark, text in rows]


def unpinned():
    done = {row[0] for row in pinned()}
    return [(name, value) for name, value in things_to_say() if f"{name} {value}" not in done]


def fingerprint(game):
    """Of the cards, the legal moves and the score along one line of play."""
    position = start = game.deal(617)
    seen, line = [start.describe()], []
    while len(line) < 25 and (moves := sorted(game.legal_moves(position), key=str)):
        seen.append([*map(str, moves)])
        line.append(moves[len(line) * 7 % len(moves)])
        position = game.play(position, line[-1])
    seen += [position.describe(), game.scoring and game.scoring.score(start, line)]
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:12]


if __name__ == "__main__":
    for name, value in unpinned():
        text = random_made_game(random.Random(f"pin {name} {value}"), name, value).rules_text
        game, written = from_rules(text), "; ".join(text.splitlines())
        with FILE.open("a", encoding="utf-8", newline="\n") as file:
            file.write(f"{name} {value}\t{game.slug}\t{fingerprint(game)}\t{written}\n")
