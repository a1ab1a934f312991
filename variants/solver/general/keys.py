"""A set of keys, in an array whose length is a power of two."""

import numpy as np

from variants.solver.compiling import Array, compiled, inlined


def larger(seen: Array) -> Array:
    move_keys(seen, roomier := np.zeros(4 * len(seen), "i8"))
    return roomier


@inlined
def first_slot(seen: Array, key: int) -> int:
    return key >> 8 & len(seen) - 1


@inlined
def slot_for(seen: Array, key: int) -> int:
    slot = first_slot(seen, key)
    while seen[slot] and seen[slot] != key | 1:
        slot = (slot + 1) & len(seen) - 1
    return slot


@inlined
def has_key(seen: Array, key: int) -> bool:
    return bool(seen[slot_for(seen, key)])


@inlined
def is_new(seen: Array, key: int) -> bool:
    """And if it is, remembers it."""
    slot = slot_for(seen, key)
    was_new, seen[slot] = not seen[slot], key | 1
    return was_new


@compiled
def move_keys(smaller: Array, seen: Array) -> None:
    for key in smaller:
        if key:
            is_new(seen, key)
