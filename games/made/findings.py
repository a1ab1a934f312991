"""What is known of a made game's deals."""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum

from variants.seeds.odds import Odds

SAMPLE = 100  # deals, from which the odds are given
MOST_DEALS = 2000  # that are ever checked
FAIR_TRIES = 20  # without a win, after which the player who does not peek tries no more
FEWEST_LOSSES = 30  # before a game is said to seem never winnable


class Finding(StrEnum):
    """The values are stored."""

    FAIR = "f"  # won without peeking
    WINNABLE = "w"
    LOST = "l"
    UNDECIDED = "?"
    MISDEAL = "-"


@dataclass(frozen=True)
class Findings:
    text: str = ""  # a Finding for each deal, from deal 1

    @property
    def checked(self) -> int:
        return len(self.text)

    def of(self, deal: int) -> Finding | None:
        return Finding(self.text[deal - 1]) if 0 < deal <= self.checked else None

    def deals(self, finding: Finding, other_than: Container[int] = ()) -> list[int]:
        return [n for n, it in enumerate(self.text, 1) if it == finding and n not in other_than]

    @property
    def odds(self) -> Odds:
        count = self.text.count
        won = count(Finding.FAIR) + count(Finding.WINNABLE)
        return Odds(self.checked - count(Finding.MISDEAL), won, count(Finding.LOST))

    @property
    def is_measured(self) -> bool:
        return self.checked >= SAMPLE

    @property
    def seems_never_winnable(self) -> bool:
        odds = self.odds
        return not odds.won and odds.lost >= max(FEWEST_LOSSES, odds.undecided)

    @property
    def has_fair_hopes(self) -> bool:
        return Finding.FAIR in self.text or self.odds.tried - self.odds.lost < FAIR_TRIES

    @property
    def is_exhausted(self) -> bool:
        """Whether to stop looking for winnable deals."""
        return self.checked >= MOST_DEALS or (self.is_measured and not self.odds.won)

    def best_deals(self, seen: Container[int]) -> list[int]:
        """The unseen ones of the best kind that can be hoped for."""
        return self.deals(Finding.FAIR if self.has_fair_hopes else Finding.WINNABLE, seen)
