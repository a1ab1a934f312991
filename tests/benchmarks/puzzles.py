"""Counts the puzzles that are served, and tries each blind rule on their first moves.

python -m tests.benchmarks.puzzles [SLUG ...]
"""

import argparse
from collections import Counter

from variants.seeds.puzzles import SMALL, Theme, served, shipped
from variants.seeds.puzzles.blind_rules import ALL, JUDGED, LEGAL, RULES, Balance, tries_at

SIZES = (10, SMALL, 35, 52, 104)


def balance_of(rows):
    balance = Balance()
    for row in rows:
        balance.add(row, list(tries_at(shipped()[row[:2]], row)))
    return balance


def lead(tally):
    """Over chance, in points."""
    return 100 * (tally.found - tally.by_chance) / tally.puzzles


def print_counts(title, names, total):
    print(f"\n{title}")
    for name, count in Counter(names).most_common():
        print(f"  {name:32}{count:6}{count / total:7.1%}")


def size_of(row):
    most = next(size for size in SIZES if row.cards <= size)
    return f"{max([0, *(size for size in SIZES if size < most)]) + 1} to {most} cards"


def print_rules(balance, among):
    print(f"\nShare of first moves that each blind rule finds, in %, among {among}")
    print(
        f"  {'':32}{'chance':>7}" + "".join(f"{n:>5}" for n in range(1, len(RULES) + 1)), "  lead"
    )
    groups = {group for group, _, _ in balance.tallies} - {ALL}
    for group in [ALL, *sorted(groups, key=lambda group: (group not in set(Theme), group))]:
        name = f"theme: {group}" if group in set(Theme) else group
        tallies = [balance.tallies[group, among, rule] for rule in RULES]
        shares = "".join(f"{100 * tally.found / tally.puzzles:5.0f}" for tally in tallies)
        chance = 100 * tallies[0].by_chance / tallies[0].puzzles
        print(f"  {name:32}{chance:7.0f}{shares} {max(map(lead, tallies)):+6.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", metavar="SLUG")
    slugs = parser.parse_args().slugs
    if not (rows := [row for row in served().values() if not slugs or row.slug in slugs]):
        parser.error("those games have no puzzles")
    total, small = len(rows), sum(row.cards <= SMALL for row in rows)
    print(f"{total} puzzles are served, in {len({row.slug for row in rows})} games.")
    print(f"{small} have {SMALL} cards or fewer ({small / total:.1%}).")
    print(f"{len(shipped()) - len(served())} more open only by their links.")
    print_counts("By game", (row.slug for row in rows), total)
    print_counts("By theme", (theme for row in rows for theme in row.themes.split()), total)
    print_counts("By size", map(size_of, rows), total)
    print_counts("By task", (row.tactic or "keep the win" for row in rows), total)
    print_counts("By moves to find", (str(len(row.accepted)) for row in rows), total)
    print("\nRules:", ", ".join(f"{n} {rule}" for n, rule in enumerate(RULES, 1)))
    balance = balance_of(rows)
    for among in (JUDGED, LEGAL):
        print_rules(balance, among)


if __name__ == "__main__":
    main()
