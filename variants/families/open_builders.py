"""Every card is face up, and one card moves at a time."""

from variants.about import About, Family, Kinship, Sibling, Skill
from variants.building import Build, Builder
from variants.cards import ACE, Cards
from variants.dealing import Deal, in_rounds, take_out
from variants.layouts import Layouts, two_rows, wings


class RankOnlyBuilder(Builder):
    """A top card goes on a card one rank higher of any suit, or to its foundation."""

    build = Build.ANY_SUIT
    refills = False


class BakersDozen(RankOnlyBuilder):
    """Thirteen open columns. Kings start at the bottom; an empty column stays empty."""

    slug = "bakers-dozen"
    about = About(
        "Baker's Dozen",
        Family.OPEN,
        "Dig the Aces out of thirteen columns. An emptied column is gone for good.",
        minutes=8,
        skill=Skill.ALL,
    )

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack[::-1], columns=13), kings_sink=True)

    def layouts(self) -> Layouts:
        return two_rows(self.piles)


class BeleagueredCastle(RankOnlyBuilder):
    """The Aces start on the foundations, between two wings of four rows."""

    slug = "beleaguered-castle"
    about = About(
        "Beleaguered Castle",
        Family.OPEN,
        "The Aces are home and the Twos are buried in two wings of four rows.",
        minutes=10,
        skill=Skill.ALL,
        sibling=Sibling("Beleaguered Castle", "No refills", Kinship.NEVER_REFILLED),
    )
    column_word = "row"

    def lay_out(self, pack: Cards) -> Deal:
        aces, rest = take_out(pack, ACE)
        return Deal(foundations=aces, columns=in_rounds(rest, columns=8))

    def layouts(self) -> Layouts:
        return wings(self.piles)


class TraditionalCastle(BeleagueredCastle):
    """The same deals, and any card may fill an empty row."""

    slug = "beleaguered-castle-traditional"
    about = About(
        "Traditional Castle",
        Family.OPEN,
        "Beleaguered Castle by the book: empty a row, and any card may move into it.",
        minutes=10,
        skill=Skill.ALL,
        sibling=Sibling("Beleaguered Castle", "Traditional", Kinship.REFILLED),
    )
    refills = True


class SpanishPatience(RankOnlyBuilder):
    """Thirteen columns with the Kings where they fall; any card may fill an empty one."""

    slug = "spanish-patience"
    about = About(
        "Spanish Patience",
        Family.OPEN,
        "Thirteen open columns that can be refilled. Nearly every deal comes out.",
        minutes=7,
        skill=Skill.ALL,
    )
    refills = True

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack, columns=13))

    def layouts(self) -> Layouts:
        return two_rows(self.piles)


class StreetsAndAlleys(RankOnlyBuilder):
    """The traditional castle with its Aces dealt into the rows."""

    slug = "streets-and-alleys"
    about = About(
        "Streets and Alleys",
        Family.OPEN,
        "The castle with no head start: the Aces are somewhere in the rows.",
        minutes=12,
        skill=Skill.ALL,
    )
    column_word = "row"
    refills = True

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack, columns=8))

    def layouts(self) -> Layouts:
        return wings(self.piles)


class Fortress(Builder):
    """Ten open rows, built up or down in suit."""

    slug = "fortress"
    about = About(
        "Fortress",
        Family.OPEN,
        "The castle's older cousin: ten rows, built up or down in suit. Rarely won by luck.",
        minutes=12,
        skill=Skill.ALL,
    )
    column_word = "row"
    build = Build.SAME_SUIT
    either_way = True

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack, columns=10))

    def layouts(self) -> Layouts:
        return wings(self.piles)
