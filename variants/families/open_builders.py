"""Every card is face up, and one card moves at a time."""

from variants.about import About, Family, Sibling, SiblingNote, Skill
from variants.building import Build, Builder
from variants.cards import ACE, KING, Cards
from variants.dealing import (
    Deal,
    in_order,
    in_rounds,
    one_each,
    sink_kings,
    staircase,
    take_out,
    without,
)
from variants.foundations import TWO_OF_EACH_SUIT, Ranks
from variants.layouts import Layouts, columns_and_spread, fans, two_rows, wings
from variants.position import Position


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
        sibling=Sibling("Beleaguered Castle", "No refills", SiblingNote.NEVER_REFILLED),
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
        sibling=Sibling("Beleaguered Castle", "Traditional", SiblingNote.REFILLED),
    )
    refills = True


class SpanishPatience(BakersDozen):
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


class StreetsAndAlleys(TraditionalCastle):
    """The traditional castle with its Aces dealt into the rows."""

    slug = "streets-and-alleys"
    about = About(
        "Streets and Alleys",
        Family.OPEN,
        "The castle with no head start: the Aces are somewhere in the rows.",
        minutes=12,
        skill=Skill.ALL,
    )

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack, columns=8))


class Fortress(TraditionalCastle):
    """Ten open rows, built up or down in suit."""

    slug = "fortress"
    about = About(
        "Fortress",
        Family.OPEN,
        "The castle's older cousin: ten rows, built up or down in suit. Rarely won by luck.",
        minutes=12,
        skill=Skill.ALL,
    )
    build = Build.SAME_SUIT
    either_way = True

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack, columns=10))


class GoodMeasure(RankOnlyBuilder):
    slug = "good-measure"
    about = About(
        "Good Measure",
        Family.OPEN,
        "Baker's Dozen in ten deeper columns, with two Aces home to start.",
        minutes=8,
        skill=Skill.ALL,
    )

    def lay_out(self, pack: Cards) -> Deal:
        columns = [*map(sink_kings, in_rounds(pack[::-1], columns=10))]
        cards = tuple(columns[n % 10][n // 10] for n in range(len(pack)))
        aces = take_out(cards, ACE)[0][-2:]
        return Deal(foundations=aces, columns=in_rounds(without(cards, aces), columns=10))

    def is_misdeal(self, dealt: Position) -> bool:
        """Taking the Aces out can shift a King above another card."""
        return any(dealt[column] != sink_kings(dealt[column]) for column in self.columns)


class Citadel(TraditionalCastle):
    slug = "citadel"
    about = About(
        "Citadel",
        Family.OPEN,
        "A kinder castle: cards that can go home do so while they are being dealt.",
        minutes=8,
        skill=Skill.ALL,
    )

    def lay_out(self, pack: Cards) -> Deal:
        home, rest = take_out(pack, ACE)
        rows: list[Cards] = [()] * 8
        for turn, card in enumerate(rest):
            if any(other[:2] == (card.rank - 1, card.suit) for other in home):
                home += (card,)
            else:
                rows[turn % 8] += (card,)
        return Deal(foundations=home, columns=rows)


class Somerset(Builder):
    slug = "somerset"
    about = About(
        "Somerset",
        Family.OPEN,
        "Ten open columns in alternating colours: FreeCell with no cells.",
        minutes=10,
        skill=Skill.ALL,
    )
    build = Build.OTHER_COLOUR

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_order(pack, *(range(first, 11) for first in range(1, 9))))


class FlowerGarden(RankOnlyBuilder):
    slug = "flower-garden"
    about = About(
        "Flower Garden",
        Family.OPEN,
        "Six beds of six, and a bouquet of sixteen cards to pick from at any time.",
        minutes=12,
        skill=Skill.ALL,
        also_called=("Bouquet", "Parterre"),
    )
    refills = True

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack[:36], columns=6), reserves=one_each(pack[36:]))

    def layouts(self) -> Layouts:
        return columns_and_spread(self.piles)


class KingAlbert(Builder):
    slug = "king-albert"
    about = About(
        "King Albert",
        Family.OPEN,
        "A staircase of nine open columns, with seven cards held in reserve.",
        minutes=12,
        skill=Skill.ALL,
        also_called=("Idiot's Delight",),
    )
    build = Build.OTHER_COLOUR

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=staircase(pack[:45], columns=9), reserves=one_each(pack[45:]))


class Shamrocks(RankOnlyBuilder):
    slug = "shamrocks"
    about = About(
        "Shamrocks",
        Family.OPEN,
        "Fans built up or down in any suit, and never more than three to a fan.",
        minutes=8,
        skill=Skill.ALL,
    )
    column_word = "fan"
    either_way = True
    most_in_a_column = 3

    def lay_out(self, pack: Cards) -> Deal:
        rounds = range(1, 18), range(1, 18), range(1, 19)
        return Deal(columns=in_order(pack[::-1], *rounds), kings_sink=True)

    def layouts(self) -> Layouts:
        return fans(self.piles)


class Chessboard(Fortress):
    slug = "chessboard"
    about = About(
        "Chessboard",
        Family.OPEN,
        "Fortress in which you choose the rank that the foundations start with.",
        minutes=12,
        skill=Skill.ALL,
    )
    wraps = True
    chooses_base = True


class Bisley(Builder):
    slug = "bisley"
    about = About(
        "Bisley",
        Family.OPEN,
        "Build each suit up from its Ace and down from its King, until the two meet.",
        minutes=7,
        skill=Skill.ALL,
    )
    build = Build.SAME_SUIT
    either_way = True
    refills = False
    foundation_suits = TWO_OF_EACH_SUIT
    foundation_ranks = (Ranks(ACE, KING), Ranks(KING, ACE, down=True))

    def lay_out(self, pack: Cards) -> Deal:
        aces, rest = take_out(pack, ACE)
        homes = [pile for ace in sorted(aces) for pile in ((ace,), ())]
        columns = in_order(rest, *[range(1, 14)] * 3, range(5, 14))
        return Deal(foundation_piles=homes, columns=columns)

    def layouts(self) -> Layouts:
        return two_rows(self.piles)
