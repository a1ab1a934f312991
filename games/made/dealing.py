"""A made game's next deal, and what its table says of the present one."""

import random
import threading
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from games.lookup import is_made
from games.made import surveys
from games.made.findings import Finding, Findings
from games.players.owners import own_games
from games.refusals import Refusal
from variants.rules.variant import Variant
from variants.seeds import any_deal

IN_HAND = 3  # unseen winnable deals, found while the player plays
WITHIN_REACH = 20  # deals beyond the last checked, which a table waits to hear about
LONGEST_WAIT = 1.0  # seconds, for a game's first winnable deal

_WAITING = threading.Lock()  # so that at most one of a worker's threads waits


def choose_deal(
    request: HttpRequest, variant: Variant, seen: Collection[int], **kwargs: Any
) -> int | None:
    """Won without peeking, or else winnable, or else the next to be checked."""
    if not is_made(variant):
        return None
    found = surveys.findings_of(variant)
    if not (found.best_deals(seen) or found.is_exhausted):
        with suppress(Refusal):
            news = surveys.find_deals(request, variant, lambda found: _has_enough(found, seen))
            if news and _WAITING.acquire(blocking=False):
                news.wait(LONGEST_WAIT)
                _WAITING.release()
        found = surveys.findings_of(variant)
    if deals := found.deals(Finding.FAIR, seen) or found.deals(Finding.WINNABLE, seen):
        return random.choice(deals)
    coming = () if found.is_exhausted else range(found.checked + 1, found.checked + WITHIN_REACH)
    usable = (n for n in coming if n not in seen and not variant.is_misdeal(variant.deal(n)))
    return next(usable, None) or any_deal(variant)


def _has_enough(found: Findings, seen: Collection[int]) -> bool:
    return found.is_exhausted or len(found.best_deals(seen)) >= IN_HAND


@dataclass
class DealNews:
    """Of the deal on a table."""

    variant: Variant
    deal: int
    findings: Findings
    seen: set[int]
    is_refused: bool = False  # any more of the solver's time

    @classmethod
    def of(cls, request: HttpRequest, variant: Variant, deal: int) -> "DealNews":
        played = own_games(request).filter(slug=variant.slug).values_list("deal", flat=True)
        return cls(variant, deal, surveys.findings_of(variant), {deal, *played})

    def is_enough(self, found: Findings) -> bool:
        return _has_enough(found, self.seen) and not self._is_next(found)

    def _is_next(self, found: Findings) -> bool:
        return not found.is_exhausted and 0 < self.deal - found.checked <= WITHIN_REACH

    @property
    def wants_more(self) -> bool:
        return not (self.is_refused or self.is_enough(self.findings))

    @property
    def state(self) -> str:
        """For the templates: the name of a Finding in lower case, "coming" or "unchecked"."""
        if finding := self.findings.of(self.deal):
            return finding.name.lower()
        return "coming" if self.wants_more and self._is_next(self.findings) else "unchecked"
