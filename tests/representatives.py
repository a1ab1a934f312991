"""A few games that stand for the rest, in tests that are too slow to repeat for each.

They are worked out from the games' descriptions and layouts, so a game that brings something new
is among them at once, and one that only recombines what is there adds no test.
"""

import re
from dataclasses import fields, is_dataclass
from enum import Enum

from tests.positions import WINS
from tests.soak import rounds
from variants import VARIANTS
from variants.cards import ACE
from variants.position import kind_of

# The site passes these on without acting on them. tests/variants checks them in every game.
REFEREES_BUSINESS = {"suits", "suit", "space", "run", "exceptions", "word"}


def traits(value, *path):
    """A declaration's parts. Of a size or a list of piles, it only matters that there is one."""
    if is_dataclass(value):
        yield (*path, type(value).__name__)
        for field in fields(value):
            if field.name not in REFEREES_BUSINESS:
                yield from traits(getattr(value, field.name), *path, field.name)
    elif isinstance(value, dict):
        for pile, rule in value.items():
            yield from traits(rule, kind_of(pile))
    elif isinstance(value, Enum) or path[-1] == "steps":
        yield (*path, value)
    elif value:
        yield path


def mechanics(variant):
    dealt = variant.deal(1)
    hidden = {kind_of(pile) for pile, cards in dealt.items() if not all(c.face_up for c in cards)}
    return {
        *traits(variant.description),
        *(("face down", kind) for kind in hidden),
        ("decks", variant.decks),
        ("base rank", dealt.base != ACE),
    }


def covering(features_of):
    """Few keys that have every feature between them. Of equals, the first is taken."""
    missing, chosen = set().union(*features_of.values()), set()
    while missing:
        best = max(features_of, key=lambda key: len(features_of[key] & missing))
        chosen.add(best)
        missing -= features_of[best]
    return [key for key in features_of if key in chosen]


def kinds_of_spot(variant):
    """What the stylesheet has to do for it, on each shape of screen."""
    return {
        (screen, layout.centred, spot.fan, bool(spot.layer), spot.at_foot, bool(spot.room))
        for screen, layout in enumerate(variant.layouts())
        for spot in layout.spots.values()
    }


def crowding(variant):
    return sum(
        layout.width * layout.height for layout in variant.layouts()
    ), variant.description.size


def _most_crowded_of_each_layout():
    crowded_first = sorted(VARIANTS.values(), key=crowding, reverse=True)
    return covering({variant.slug: kinds_of_spot(variant) for variant in crowded_first})


def for_each_mechanic(slugs=VARIANTS):
    """A full soak takes every game."""
    return rounds(covering({slug: mechanics(VARIANTS[slug]) for slug in slugs}), list(slugs))


def for_each_layout():
    return rounds(_most_crowded_of_each_layout(), list(VARIANTS))


def kinds_of_pile(variant):
    """A pile is labelled by its kind, by whether it is there at all, and by the side of its top."""
    dealt = variant.deal(1)
    return {
        (kind_of(slot), slot in dealt, *(card.face_up for card in dealt.get(slot, ())[-1:]))
        for slot in variant.slots
    } | {("decks", variant.decks)}


def for_each_kind_of_pile():
    return rounds(covering({s: kinds_of_pile(r) for s, r in VARIANTS.items()}), list(VARIANTS))


def kinds_of_move(slug):
    """Of its recorded win: which kind of pile is left or reached, and how the move is written."""
    shapes = {re.sub(r"\d+", "", move) for move in WINS[slug].line}
    return {part for shape in shapes for part in re.findall(r"^[a-z]+|[-+][a-z]+", shape)}


def for_each_kind_of_move():
    """For a browser. Every game's win is also clicked through without one."""
    shortest_first = sorted(VARIANTS, key=lambda slug: len(WINS[slug].line))
    return rounds(covering({slug: kinds_of_move(slug) for slug in shortest_first}), list(VARIANTS))
