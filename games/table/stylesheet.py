"""A game's layouts as CSS variables. The geometry that uses them is in static/css/geometry.css.

A stylesheet, because the Content Security Policy allows no style attributes.
"""

import hashlib
from collections.abc import Iterator
from functools import cache

from django.urls import reverse

from variants.base import Variant
from variants.layouts import Fan, Layout, Spot

SCREENS = {
    "tall": "(max-aspect-ratio: 1/1)",
    "wide": "(aspect-ratio > 1/1) and (height > 500px)",
    "low": "(aspect-ratio > 1/1) and (height <= 500px)",
}
LEFT_HANDED = "[data-on~=left_handed]"

_FAN_VARIABLES = {
    Fan.SQUARED: "",
    Fan.DOWN: "--dy:1;",
    Fan.UPPER: "--dy:1;--is-upper:1;",
    Fan.LOWER: "--dy:1;--is-lower:1;",
    Fan.LEFT: "--dx:-1;--sideways:1;--mirrored:1;",
    Fan.RIGHT: "--dx:1;--sideways:1;",
    Fan.TOP_THREE: "--dx:1;--sideways:1;--shown:3;",
    Fan.TOP_ASIDE: "--aside:1;",
}


@cache
def stylesheet(rules: Variant) -> str:
    layouts = rules.layouts()
    lines = list(_counters(rules))
    for screen, layout in layouts._asdict().items():
        lines += [f"@media {SCREENS[screen]}{{", *_layout(layout), "}"]
    return "\n".join(lines)


@cache
def stylesheet_url(rules: Variant) -> str:
    version = hashlib.sha256(stylesheet(rules).encode()).hexdigest()[:10]
    return f"{reverse('layout', args=[rules.slug])}?v={version}"


def _counters(rules: Variant) -> Iterator[str]:
    """Numbers in attributes, as variables: not every browser's attr() can read them."""
    counts = range(len(rules.pack) + 1)
    yield from (f'[data-depth="{n}"]{{--depth:{n}}}' for n in counts)
    dealt = rules.deal(1)
    fans = [(pile, spot.fan) for layout in rules.layouts() for pile, spot in layout.spots.items()]
    for pile in dict.fromkeys(pile for pile, fan in fans if fan is not Fan.SQUARED):
        grows = any(fan.grows for name, fan in fans if name == pile)
        hidden = sum(not card.face_up for card in dealt[pile]) if grows else 0
        yield f"{_pile(pile)}{{--size:var(--{pile},0);--down:var(--{pile}-down,0)}}"
        for name, values in ((pile, counts), (f"{pile}-down", range(1, hidden + 1))):
            yield "".join(f'[data-sizes~="{name}:{n}"]{{--{name}:{n}}}' for n in values)


def _layout(layout: Layout) -> Iterator[str]:
    size = f"--across:{layout.width:g};--rows:{layout.height:g};--centred:{layout.centred:d};"
    yield f"#board{{{size}{_two_rows(layout)}}}"
    mirrored = layout.mirrored().spots
    for pile, spot in layout.spots.items():
        yield f"{_pile(pile)}{{{_spot(spot)}}}"
        if mirrored[pile].x != spot.x:
            yield f"{LEFT_HANDED} {_pile(pile)}{{--x:{mirrored[pile].x:g}}}"


def _two_rows(layout: Layout) -> str:
    variables = ""
    for fan in (Fan.UPPER, Fan.LOWER):
        if row := {pile: spot for pile, spot in layout.spots.items() if spot.fan is fan}:
            sizes = ",".join(f"var(--{pile},0)" for pile in row)
            y = max(spot.y for spot in row.values())
            variables += f"--longest-{fan.value}:max({sizes});--{fan.value}-y:{y:g};"
    return variables


def _pile(pile: str) -> str:
    return f":is([data-pile={pile}],[data-slot={pile}],[data-beside={pile}])"


def _spot(spot: Spot) -> str:
    layer = f"--layer:{spot.layer};" if spot.layer else ""
    return f"--x:{spot.x:g};--y:{spot.y:g};{layer}{_FAN_VARIABLES[spot.fan]}"
