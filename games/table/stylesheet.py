"""A game's layouts as CSS variables. The geometry that uses them is in static/css/geometry.css.

A stylesheet, because the Content Security Policy allows no style attributes.
"""

import hashlib
from collections.abc import Iterator

from django.urls import reverse

from variants.caching import cache_by_variant
from variants.layouts import Fan, Layout, Spot, unfolded
from variants.rules.variant import Variant

SCREENS = {
    "tall": "(max-aspect-ratio: 1/1)",
    "wide": "(aspect-ratio > 1/1) and (height > 500px)",
    "low": "(aspect-ratio > 1/1) and (height <= 500px)",
}
LEFT_HANDED = "[data-on~=left_handed]"
UNFOLDED = "[data-unfolded]"  # set by static/js/table/unfolding.js
_ODD_DEPTHS = ",".join(f'[data-depth$="{digit}"]' for digit in "13579")

_FAN_VARIABLES = {
    Fan.SQUARED: "",
    Fan.DOWN: "--dy:1;",
    Fan.UPPER: "--dy:1;--is-upper:1;",
    Fan.LOWER: "--dy:1;--is-lower:1;",
    Fan.LEFT: "--dx:-1;--sideways:1;--mirrored:1;",
    Fan.RIGHT: "--dx:1;--sideways:1;",
    Fan.PLAITED: "--dy:1;--strands:2;--lean:1;",
    Fan.TOP_THREE: "--dx:1;--sideways:1;--shown:3;--most-room:var(--pitch-x);",
    Fan.TOP_ASIDE: "--aside:1;",
}


@cache_by_variant
def stylesheet(variant: Variant) -> str:
    layouts = variant.layouts()
    lines = list(_counters(variant))
    for screen, layout in layouts._asdict().items():
        lines += [f"@media {SCREENS[screen]}{{", *_layout(layout), "}"]
    if one_row := unfolded(layouts.tall):
        lines += [f"@media {SCREENS['tall']}{{", *_unfolded(one_row), "}"]
    return "\n".join(lines)


@cache_by_variant  # saves 14% of a click
def spreads(variant: Variant) -> dict[str, str]:
    """The piles that show every card: "upper" or "lower" if in two rows, otherwise "whole"."""
    names = {Fan.UPPER: "upper", Fan.LOWER: "lower"}
    spots = variant.layouts().tall.spots
    return {pile: names.get(spot.fan, "whole") for pile, spot in spots.items() if spot.fan.grows}


@cache_by_variant
def stylesheet_url(variant: Variant) -> str:
    version = hashlib.sha256(stylesheet(variant).encode()).hexdigest()[:10]
    return f"{reverse('layout', args=[variant.slug])}?v={version}"


def _counters(variant: Variant) -> Iterator[str]:
    """Numbers in attributes, as variables: not every browser's attr() can read them."""
    variables = {"last": "depth"} | {n: n for n in ("depth", "above", "down", "upper", "lower")}
    for attribute, variable in variables.items():
        counts = range(len(variant.pack))
        yield "".join(f'[data-{attribute}="{n}"]{{--{variable}:{n}}}' for n in counts)


def _unfolded(layout: Layout) -> Iterator[str]:
    """It overrides the folded layout, but not in the picture of the rules."""
    yield "#board{--can-unfold:1}"
    yield f"{UNFOLDED} #board{{{_size(layout)}}}"
    yield f"{UNFOLDED} #board>*{{--is-upper:0;--is-lower:0;--layer:0}}"
    yield from _spots(layout, within=f"{UNFOLDED} #board ")


def _layout(layout: Layout) -> Iterator[str]:
    yield f"#board,.diagram{{{_size(layout)}}}"
    yield from _spots(layout)


def _size(layout: Layout) -> str:
    size = f"--across:{layout.width:g};--rows:{layout.height:g};--centred:{layout.centred:d};"
    spots = layout.spots.values()
    lower_y = max(spot.y * (spot.fan is Fan.LOWER or spot.at_foot) for spot in spots)
    two_rows = any(spot.fan is Fan.LOWER for spot in spots)
    return f"{size}--two-rows:{two_rows:d};--lower-y:{lower_y:g}"


def _spots(layout: Layout, within: str = "") -> Iterator[str]:
    mirrored = layout.mirrored().spots
    for pile, spot in layout.spots.items():
        selector = within + _pile(pile)
        yield f"{selector}{{{_spot(spot)}}}"
        if spot.fan is Fan.PLAITED:
            yield f"{selector}:is({_ODD_DEPTHS}){{--lean:-1}}"
        if abs(mirrored[pile].x - spot.x) > 0.001:
            yield f"{LEFT_HANDED} {selector}{{--x:{mirrored[pile].x:g}}}"


def _pile(pile: str) -> str:
    return f":is([data-pile={pile}],[data-slot={pile}],[data-beside={pile}])"


def _spot(spot: Spot) -> str:
    layer = f"--layer:{spot.layer};" if spot.layer else ""
    foot = "--is-lower:1;--two-rows:0;" * spot.at_foot
    line = "" if spot.line is None else f"--row-y:{spot.line:g};"
    place = f"--x:{spot.x:g};--y:{spot.y:g};{line}{layer}{foot}"
    return place + _FAN_VARIABLES[spot.fan] + _limits(spot)


def _limits(spot: Spot) -> str:
    """A pile with neighbours beyond it closes up as far as it must to keep off them."""
    shown = f"--shown:{spot.shown};" if spot.shown else ""
    if spot.fan is Fan.RIGHT and spot.room:
        return f"{shown}--most-room:calc({spot.room:g}*var(--pitch-x));"
    return f"{shown}--most-room:calc({spot.room:g}*var(--pitch-y));--tight:0px;" * bool(spot.room)
