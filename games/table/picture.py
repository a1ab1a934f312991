"""A position as a small, still picture: an SVG image that needs no other file."""

import hashlib
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import mark_safe

from games.table.placeholders import fixed_placeholders, placeholder_for
from variants.caching import cache_by_variant
from variants.cards import SUIT_NAMES, Card, Cards, rank_name
from variants.layouts import Fan, Layout, Spot
from variants.position import Position
from variants.rules.variant import Variant

CARD_WIDTH, CARD_HEIGHT = 100, 140  # as drawn in templates/table/card.svg
CELL_WIDTH, CELL_HEIGHT = 112, 152
MARGIN = 36
FACE_UP_STEP, FACE_DOWN_STEP = 44, 16
SHAPE = 16 / 9
EXAMPLE_DEAL = 617


class Placed(NamedTuple):
    x: float
    y: float
    card: Card | None  # None is an empty pile
    edge: str = "top"  # the one that stays visible
    lean: int = 0  # 1 in the left strand of a plait, and -1 in the right
    index_text: str = ""  # the rank that an empty pile starts with

    @property
    def transform(self) -> str:
        turn = f"rotate({-13 * self.lean} 50 70)" * abs(self.lean)
        return f"translate({self.x - 36 * self.lean:.0f} {self.y:.0f}){turn}"


def example_deal(variant: Variant) -> Position:
    return variant.deal(EXAMPLE_DEAL)


@cache_by_variant
def example(variant: Variant) -> str:
    return draw(variant, example_deal(variant))


@cache_by_variant
def example_url(variant: Variant) -> str:
    version = hashlib.sha256(example(variant).encode()).hexdigest()[:10]
    return reverse("picture", args=[variant.slug], query={"v": version})


def draw(variant: Variant, position: Position) -> str:
    layout = variant.layouts().wide
    placed = [
        shape._replace(
            index_text="" if shape.card else placeholder_for(variant, position, pile).index_text
        )
        for pile, spot in sorted(layout.spots.items(), key=lambda item: item[1].layer)
        if pile in position and (position[pile] or fixed_placeholders(variant)[pile].mark != "gone")
        for shape in _place(position[pile], spot, layout)
    ]
    table_left = min(shape.x for shape in placed)
    table_width = max(shape.x for shape in placed) + CARD_WIDTH - table_left
    table_height = max(shape.y for shape in placed) + CARD_HEIGHT
    width = max(table_width + 2 * MARGIN, (table_height + 2 * MARGIN) * SHAPE)
    height = width / SHAPE
    left, top = table_left + (table_width - width) / 2, (table_height - height) / 2
    shapes = "".join(
        f'<g transform="{s.transform}">{_face(s.card, s.edge, s.index_text)}</g>' for s in placed
    )
    view_box = f"{left:.0f} {top:.0f} {width:.0f} {height:.0f}"
    context = {"view_box": view_box, "suits": _suit_outlines(), "shapes": mark_safe(shapes)}
    return render_to_string("table/picture.svg", context)


@cache
def _suit_outlines() -> list[tuple[str, str]]:
    folder = settings.BASE_DIR / "static/cards/suits"
    drawings = {suit: ElementTree.parse(folder / f"{suit}.svg") for suit in SUIT_NAMES.values()}
    return [(suit, drawing.getroot()[0].attrib["d"]) for suit, drawing in drawings.items()]


def _place(cards: Cards, spot: Spot, layout: Layout) -> Iterator[Placed]:
    x, y = spot.x * CELL_WIDTH, spot.y * CELL_HEIGHT
    shared = (layout.height - 2) * CELL_HEIGHT / 2  # what each of two rows may spread over
    y += shared * (spot.fan is Fan.LOWER)
    y = (layout.height - 1) * CELL_HEIGHT if spot.at_foot else y
    if not cards or not spot.fan.grows:
        yield Placed(x, y, _as_seen(cards[-1]) if cards else None)
        return
    steps = [FACE_UP_STEP if card.face_up else FACE_DOWN_STEP for card in cards]
    dx, dy, room, edge = {
        Fan.UPPER: (0, 1, shared, "top"),
        Fan.LEFT: (-1, 0, x, "right"),
        Fan.RIGHT: (1, 0, (layout.width - 1) * CELL_WIDTH - x, "left"),
    }.get(spot.fan, (0, 1, (layout.height - 1) * CELL_HEIGHT - y, "top"))
    if spot.room:
        room = spot.room * (CELL_WIDTH if dx else CELL_HEIGHT)
    squeeze = min(1, room / max(sum(steps[:-1]), 1))
    for depth, (card, step) in enumerate(zip(cards, steps, strict=True)):
        lean = (1 - depth % 2 * 2) * (spot.fan is Fan.PLAITED)
        yield Placed(x, y, _as_seen(card), "top" if card is cards[-1] else edge, lean)
        x, y = x + dx * step * squeeze, y + dy * step * squeeze


def _as_seen(card: Card) -> Card:
    return Card(card.rank, card.suit) if card.face_up else Card(0, "", face_up=False)


@lru_cache(maxsize=200)
def _face(card: Card | None, edge: str, index: str) -> str:
    context: dict[str, object] = {"card": card, "edge": edge, "index": index}
    if card and card.face_up:
        rank = rank_name(card.rank)
        context |= {
            "rank": rank if rank.isdigit() else rank[0],
            "suit": SUIT_NAMES[card.suit],
            "ink": "#b8122b" if card.suit in "DH" else "#181b20",
        }
    return " ".join(render_to_string("table/card.svg", context).split())
