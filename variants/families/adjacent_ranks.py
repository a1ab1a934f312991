"""One click plays a card onto one pile, if it is one rank above or below."""

from dataclasses import replace

from variants.about import About, Family, Sibling, Skill
from variants.cards import ACE, KING, RANKS, Cards
from variants.dealing import Deal, face_down, in_rounds, one_each, without
from variants.families.pairing import Pyramid
from variants.layouts import Fan, Layouts, beside_stock, fans, heaps, over_stock, row, two_rows
from variants.matching import EITHER_WAY, Match
from variants.position import FOUNDATION, WASTE
from variants.rules.description import Description, Goal, PileRule, Space
from variants.rules.variant import Variant
from variants.scoring import Runs, Scoring
from variants.stocks import Draw


class WasteBuilder(Variant):
    stock = Draw()
    wraps = False  # whether King and Ace are neighbours

    def followers(self, rank: int) -> list[int]:
        """The ranks that may be played on a rank."""
        return list(Match(EITHER_WAY, wraps=self.wraps).ranks_on(rank))

    def pile_rules(self) -> dict[str, PileRule]:
        exceptions = tuple(
            (rank, tuple(self.followers(rank)))
            for rank in RANKS
            if self.followers(rank) != WasteBuilder.followers(self, rank)
        )
        build = Match(EITHER_WAY, wraps=self.wraps, exceptions=exceptions)
        return super().pile_rules() | {WASTE: PileRule(build=build, at_once=1)}


class Golf(WasteBuilder):
    slug = "golf"
    about = About(
        "Golf",
        Family.QUICK,
        "Run up and down the ranks to clear seven columns. A King stops you dead.",
        minutes=3,
        skill=Skill.BALANCED,
        sibling=Sibling("Golf", "Strict"),
    )
    scoring = Runs()

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack[:35], columns=7), waste=pack[35:36], stock=pack[36:])

    def followers(self, rank: int) -> list[int]:
        return [] if rank == KING and not self.wraps else super().followers(rank)

    def layouts(self) -> Layouts:
        columns = row(self.columns, 0, 0, Fan.DOWN)
        return Layouts(
            tall=over_stock(columns, self.piles, spread=2.2),
            wide=over_stock(columns, self.piles, spread=1.1),
            low=beside_stock(columns, self.piles, spread=1.3),
        )


class RelaxedGolf(Golf):
    slug = "golf-relaxed"
    about = About(
        "Relaxed Golf",
        Family.QUICK,
        "Golf in which a run goes round the corner, from King to Ace and back.",
        minutes=3,
        skill=Skill.BALANCED,
        sibling=Sibling("Golf", "Relaxed"),
        also_called=("Putt Putt",),
    )
    wraps = True


class TriPeaks(WasteBuilder):
    slug = "tripeaks"
    about = About(
        "TriPeaks",
        Family.QUICK,
        "Clear three peaks in long runs up and down, round the corner from King to Ace.",
        minutes=3,
        skill=Skill.LITTLE,
        also_called=("Three Peaks", "Tri Towers"),
    )
    scoring: Scoring | None = Runs()
    wraps = True
    column_word = "place"
    one_card_places = True
    covered_by = {
        f"t{place}": (f"t{left}", f"t{left + 1}")
        for place, left in enumerate([4, 6, 8, 10, 11, 13, 14, 16, 17, *range(19, 28)], 1)
    }

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=one_each(face_down(pack[:28])), waste=pack[28:29], stock=pack[29:])

    def layouts(self) -> Layouts:
        base = self.columns[-10:]
        wide = over_stock(heaps(self.covered_by, base, rise=0.5), self.piles)
        return Layouts(over_stock(heaps(self.covered_by, base, rise=0.8), self.piles), wide, wide)


class BlackHole(Variant):
    slug = "black-hole"
    about = About(
        "Black Hole",
        Family.QUICK,
        "Seventeen open fans, and one pile that swallows cards a rank up or down.",
        minutes=5,
        skill=Skill.ALL,
    )
    column_word = "fan"
    foundation_suits = (None,)
    wraps = True

    def pile_rules(self) -> dict[str, PileRule]:
        hole = PileRule(build=Match(EITHER_WAY, wraps=self.wraps), at_once=1)
        return super().pile_rules() | {FOUNDATION: hole}

    def amended(self, description: Description) -> Description:
        """A card in a cell has left the columns, but must still be played."""
        return replace(description, goal=Goal.ALL_HOME) if self.cells else description

    def lay_out(self, pack: Cards) -> Deal:
        ace = tuple(card for card in pack if card[:2] == (ACE, "S"))
        return Deal(foundations=ace, columns=in_rounds(without(pack, ace), columns=17))

    def layouts(self) -> Layouts:
        return fans(self.piles)


class AllInARow(BlackHole):
    slug = "all-in-a-row"
    about = About(
        "All in a Row",
        Family.QUICK,
        "Start with any card, and play all 52 in one run up and down the ranks.",
        minutes=6,
        skill=Skill.ALL,
    )
    column_word = "column"

    def pile_rules(self) -> dict[str, PileRule]:
        rules = super().pile_rules()
        return rules | {FOUNDATION: replace(rules[FOUNDATION], space=Space.ANY_CARD)}

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack, columns=13))

    def layouts(self) -> Layouts:
        usual = two_rows(self.piles)
        return usual._replace(low=usual.wide)  # as its columns never grow


class Elevator(TriPeaks):
    slug = "elevator"
    about = About(
        "Elevator",
        Family.QUICK,
        "TriPeaks on one tall pyramid: ride up and down the ranks to reach the top.",
        minutes=3,
        skill=Skill.LITTLE,
    )
    scoring = None
    covered_by = Pyramid.covered_by

    def layouts(self) -> Layouts:
        base = self.columns[-7:]
        wide = beside_stock(heaps(self.covered_by, base, rise=0.45), self.piles)
        return Layouts(over_stock(heaps(self.covered_by, base, rise=0.7), self.piles), wide, wide)
