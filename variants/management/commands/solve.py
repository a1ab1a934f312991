import sys
import textwrap
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from variants import boards, seeds
from variants.boards.text import MOST_BYTES
from variants.management import arguments
from variants.position import Position
from variants.rules.variant import Variant
from variants.solver import Answer, Verdict, forecasting, solve
from variants.solver.fair import player
from variants.solver.fair.player import Line
from variants.solver.solving import warm_up
from variants.words.forecasts import Odds, chance_in_words

WON, LOST = "won", "lost"
HEADER = "deal\tverdict\tcpu_ms\tline"

Remark = Callable[[str], object]


class Command(BaseCommand):
    help = "Say whether deals, or a position from a file, can be won, and how."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "variant", type=arguments.variant_or_rules, metavar="SLUG", help="or a .toml file"
        )
        what = parser.add_mutually_exclusive_group(required=True)
        what.add_argument("--deals", type=arguments.deal_ranges, help="617, 1-1000 or 1,5,10-20")
        what.add_argument(
            "--board",
            metavar="FILE",
            help="a position, with ?? for an unknown card; - reads standard input",
        )
        parser.add_argument(
            "--seconds",
            type=arguments.seconds,
            help="CPU time for each deal, when all cards are seen",
        )
        parser.add_argument("--no-peeking", action="store_true", help="play once, as a person does")
        parser.add_argument("--tsv", action="store_true", help="print a table for programs")

    def handle(self, *args: Any, variant: Variant, tsv: bool, **options: Any) -> None:
        if options["board"]:
            remark = partial(self.stderr.write, style_func=str) if tsv else self.stdout.write
            position, unknown = read_position(variant, options["board"], remark)
            if unknown:
                self.advise(variant, position, unknown, remark, tsv=tsv)
                return
            jobs = iter([("-", position)])
        else:
            jobs = with_progress(variant, options["deals"])
        if options["no_peeking"]:
            player.warm_up(variant)  # so that no deal is charged for loading the search
            judge, verdicts = partial(play, variant), [WON, LOST]
        else:
            warm_up(variant)
            judge, verdicts = partial(decide, variant, options["seconds"]), [*Verdict]
        if tsv:
            self.stdout.write(HEADER)
        tally: Counter[str] = Counter()
        for name, position in jobs:
            began = time.thread_time()
            verdict, line = judge(name, position)
            milliseconds = 1000 * (time.thread_time() - began)
            self.stdout.write((as_row if tsv else as_prose)(name, verdict, line, milliseconds))
            tally[verdict] += 1
        if tally.total() > 1 and not tsv:
            self.stdout.write(", ".join(f"{tally[verdict]} {verdict}" for verdict in verdicts))

    def advise(
        self,
        variant: Variant,
        position: Position,
        unknown: tuple[int, ...],
        remark: Remark,
        *,
        tsv: bool,
    ) -> None:
        forecasting.warm_up(variant)
        began = time.thread_time()
        found = forecasting.forecast(variant, position, unknown)
        milliseconds = 1000 * (time.thread_time() - began)
        if tsv:
            self.stdout.write(f"{HEADER}\n{as_row('-', Verdict.UNKNOWN, found.line, milliseconds)}")
        elif found.line:
            self.stdout.write(f"Best move: {found.line[0]} ({milliseconds:.0f} ms)")
            if rest := wrapped(found.line[1:]):
                self.stdout.write("\n".join(["Then:", *rest]))
        if not found.line:
            remark(str(Odds.NO_MOVE()))
        remark("\n".join(map(str, chance_in_words(found))))


def decide(
    variant: Variant, seconds: float | None, name: str, position: Position
) -> tuple[str, Line]:
    answer = solve(variant, position, seconds=seconds)
    if answer.verdict is Verdict.UNKNOWN and name.isdecimal():
        answer = stored_answer(variant, int(name)) or answer
    return answer.verdict, answer.line


def play(variant: Variant, name: str, position: Position) -> tuple[str, Line]:
    is_won, line = player.play(variant, position)
    return WON if is_won else LOST, line


def with_progress(variant: Variant, deals: list[range]) -> Iterator[tuple[str, Position]]:
    total = sum(map(len, deals))
    # Results that scroll past on a terminal are their own progress.
    quiet = total == 1 or sys.stdout.isatty()
    for number in tqdm(chain(*deals), total=total, unit=" deals", delay=1, disable=quiet):
        yield str(number), variant.deal(number)


def stored_answer(variant: Variant, number: int) -> Answer | None:
    seed = seeds.winnable_deals(variant.slug).get(number)
    return Answer.won(variant, variant.deal(number), seed.line) if seed and seed.line else None


def read_position(variant: Variant, name: str, remark: Remark) -> boards.Reading:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            text = boards.decode(file.read(MOST_BYTES + 1))
        return boards.read_with_unknowns(variant, text, remark)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}") from error
    except boards.BoardError as error:
        raise CommandError(error) from error


def as_row(name: str, verdict: str, line: Line, milliseconds: float) -> str:
    return f"{name}\t{verdict}\t{milliseconds:.2f}\t{' '.join(map(str, line))}"


def as_prose(name: str, verdict: str, line: Line, milliseconds: float) -> str:
    finding = {
        Verdict.WINNABLE: f"is winnable in {len(line)} moves",
        Verdict.UNWINNABLE: "is unwinnable",
        Verdict.UNKNOWN: "is unknown: no win was found, and none was ruled out",
        WON: f"was won without peeking, in {len(line)} moves",
        LOST: f"was lost without peeking, after {len(line)} moves",
    }[verdict]
    subject = "This position" if name == "-" else f"Deal {name}"
    return "\n".join([f"{subject} {finding} ({milliseconds:.0f} ms)", *wrapped(line)])


def wrapped(line: Line) -> list[str]:
    return textwrap.wrap(
        " ".join(map(str, line)),
        78,
        initial_indent="  ",
        subsequent_indent="  ",
        break_on_hyphens=False,
    )
