"""Each variant's fitted network. `patience train` writes them."""

from pathlib import Path

import numpy as np

from variants.caching import cache_by_variant
from variants.registry import VARIANTS
from variants.rules.variant import Variant
from variants.solver.compiling import Array, Record, new
from variants.solver.fair import feature_numbers as f
from variants.solver.fair.judging import LINEAR, NETWORK, OUTPUT_SCALE, ROW_SCALE, WORTH
from variants.solver.fair.vectors import WIDTH
from variants.solver.general.weights import kind_of_variant

FOLDER = Path(__file__).with_name("fitted")
# Whose network a game uses. Its seeds rest on that, so a new one must not take its place.
LENDERS = dict(row.split("\t") for row in (FOLDER / "lenders.tsv").read_text().splitlines())
BROKEN_RUN, LONG_RUN, CARD_SHOWN = 550, 10, 350  # in ROW_SCALE; a run's is by its length squared


@cache_by_variant
def network_for(variant: Variant) -> Record:
    """A variant with none of its own and no lender borrows that of the most similar."""
    own = {path.stem: path.stem for path in FOLDER.glob("*.npz")}
    names = {slug: name for slug, name in (LENDERS | own).items() if slug in VARIANTS}
    if variant.slug in names and VARIANTS[variant.slug].rules_key == variant.rules_key:
        return load(names[variant.slug])

    def likeness(other: Variant) -> tuple[int, ...]:
        return (
            other.rules_key == variant.rules_key,
            kind_of_variant(other.description) == kind_of_variant(variant.description),
            other.pack == variant.pack,
            other.stock == variant.stock,
            len(other.description.piles.items() & variant.description.piles.items()),
            -abs(len(other.piles) - len(variant.piles)),
            len({card.suit for card in other.pack} & {card.suit for card in variant.pack}),
        )

    others = [other for slug, other in VARIANTS.items() if slug in names]
    return load(names[max(others, key=likeness).slug]) if others else untrained()


def favouring_runs(network: Record) -> Record:
    """Self-play underrates building in suit where wins are few. The sizes were found by trial."""
    favouring = network.copy()
    worth = favouring["rows"][:, WORTH]
    worth[f.RUN + 1 : f.RUN_LIES] -= BROKEN_RUN
    worth[f.RUN_LENGTH : f.BURIED] += LONG_RUN * (np.arange(f.BURIED - f.RUN_LENGTH) // 4) ** 2
    worth[f.COLUMN_BLANKS + 1 : f.COLUMN_SHAPE : 2] += CARD_SHOWN
    return favouring


def load(slug: str, folder: Path = FOLDER) -> Record:
    """Features that came after it was fitted count for nothing."""
    with np.load(folder / f"{slug}.npz") as stored:
        rows = np.pad(stored["rows"], ((0, f.FEATURES - len(stored["rows"])), (0, 0)))
        return network_of(rows / ROW_SCALE, stored["outputs"] / OUTPUT_SCALE)


def save(variant: Variant, network: Record, folder: Path = FOLDER) -> None:
    path = folder / f"{variant.slug}.npz"
    np.savez_compressed(path, rows=network["rows"], outputs=network["outputs"])


def network_of(rows: Array, outputs: Array) -> Record:
    network, most = new(NETWORK), np.iinfo("i2").max
    network["rows"] = np.clip(np.round(rows * ROW_SCALE), -most, most)
    network["outputs"] = np.round(outputs * OUTPUT_SCALE)
    network["floor"][:LINEAR] = np.iinfo("i4").min
    return network


def untrained() -> Record:
    """It likes cards home, long runs and cards turned up. Its other units cancel out in pairs."""
    rows, outputs = np.zeros((f.FEATURES, WIDTH)), np.eye(2, WIDTH)
    pairs = np.random.default_rng(0).normal(0, 0.03, (f.FEATURES, (WIDTH - LINEAR) // 2))
    rows[:, -2 * pairs.shape[1] :] = np.repeat(pairs, 2, axis=1)
    outputs[:, -2 * pairs.shape[1] :] = np.tile([0.15, -0.15], pairs.shape[1])
    guess = np.zeros(f.FEATURES)
    guess[f.CARDS_LEFT : f.STOCK_LEFT] = 4 - np.arange(f.STOCK_LEFT - f.CARDS_LEFT) / 10
    guess[f.RUN + 1 : f.RUN_LIES] = -0.12
    blanks, is_shown = np.divmod(np.arange(f.COLUMN_SHAPE - f.COLUMN_BLANKS), 2)
    guess[f.COLUMN_BLANKS : f.COLUMN_SHAPE] = 0.03 * is_shown - 0.06 * blanks
    rows[:, 0] = rows[:, 1] = guess
    return network_of(rows, outputs)
