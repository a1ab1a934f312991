"""Two decks, a few short columns, and a long stock that is turned card by card."""

from dataclasses import replace

from variants.about import About, Family, Skill
from variants.building import Build, Lift
from variants.cards import Cards
from variants.dealing import Deal, face_down, in_rounds, take_out
from variants.families.two_decks import TwoDeckBuilder
from variants.layouts import Layouts, figures
from variants.stocks import Draw


class OnePassBuilder(TwoDeckBuilder):
    column_count: int = 10
    cards_per_column: int = 4
    face_down_rounds: int = 0
    stock = Draw()

    def lay_out(self, pack: Cards) -> Deal:
        dealt = self.column_count * self.cards_per_column
        hidden = min(self.column_count * self.face_down_rounds, dealt)
        cards = face_down(pack[:hidden]) + pack[hidden:dealt]
        return Deal(in_rounds(cards, columns=self.column_count), stock=pack[dealt:], waste=())


class FortyThieves(OnePassBuilder):
    slug = "forty-thieves"
    about = About(
        "Forty Thieves",
        Family.TWO_DECKS,
        "One card at a time, in suit, with a single pass through the stock. Hard.",
        minutes=20,
        skill=Skill.BALANCED,
        also_called=("Napoleon at St Helena", "Big Forty"),
    )
    build = Build.SAME_SUIT


class Josephine(FortyThieves):
    slug = "josephine"
    about = About(
        "Josephine",
        Family.TWO_DECKS,
        "Forty Thieves with one mercy: runs in suit move as one.",
        minutes=20,
        skill=Skill.BALANCED,
    )
    lift = Lift.RUN


class Diplomat(OnePassBuilder):
    slug = "diplomat"
    about = About(
        "Diplomat",
        Family.TWO_DECKS,
        "Eight columns built down in any suit, one card at a time. Often won.",
        minutes=18,
        skill=Skill.MOSTLY,
    )
    build = Build.ANY_SUIT
    column_count = 8


class FortyAndEight(FortyThieves):
    slug = "forty-and-eight"
    about = About(
        "Forty and Eight",
        Family.TWO_DECKS,
        "Forty Thieves on eight columns, with a second pass through the stock.",
        minutes=22,
        skill=Skill.MOSTLY,
    )
    column_count = 8
    stock = Draw(passes=2)


class Limited(FortyThieves):
    slug = "limited"
    about = About(
        "Limited",
        Family.TWO_DECKS,
        "Forty Thieves on twelve columns of three, so that spaces come sooner.",
        minutes=18,
        skill=Skill.MOSTLY,
    )
    column_count = 12
    cards_per_column = 3


class Streets(FortyThieves):
    slug = "streets"
    about = About(
        "Streets",
        Family.TWO_DECKS,
        "Forty Thieves in alternating colours, which gives each card twice the places.",
        minutes=20,
        skill=Skill.MOSTLY,
    )
    build = Build.OTHER_COLOUR


class NumberTen(Streets):
    slug = "number-ten"
    about = About(
        "Number Ten",
        Family.TWO_DECKS,
        "Runs in alternating colours move as one, but half of each column is hidden.",
        minutes=18,
        skill=Skill.BALANCED,
    )
    lift = Lift.RUN
    face_down_rounds = 2


class RankAndFile(NumberTen):
    slug = "rank-and-file"
    about = About(
        "Rank and File",
        Family.TWO_DECKS,
        "Ten columns in alternating colours, with only their top cards on show.",
        minutes=18,
        skill=Skill.BALANCED,
        also_called=("Dress Parade",),
    )
    face_down_rounds = 3


class Indian(FortyThieves):
    slug = "indian"
    about = About(
        "Indian",
        Family.TWO_DECKS,
        "A gentle Forty Thieves, in which a card goes on any suit but its own.",
        minutes=16,
        skill=Skill.MOSTLY,
    )
    build = Build.OTHER_SUIT
    cards_per_column = 3
    face_down_rounds = 1


class Deuces(FortyThieves):
    slug = "deuces"
    about = About(
        "Deuces",
        Family.TWO_DECKS,
        "The Twos start at home and the Aces go last. Two passes through the stock.",
        minutes=18,
        skill=Skill.BALANCED,
    )
    wraps = True
    cards_per_column = 1
    stock = Draw(passes=2)

    def lay_out(self, pack: Cards) -> Deal:
        twos, rest = take_out(pack, 2)
        return replace(super().lay_out(rest), foundations=twos, base=2)


class Congress(Diplomat):
    slug = "congress"
    about = About(
        "Congress",
        Family.TWO_DECKS,
        "Eight piles built down in any suit. The waste fills each space at once.",
        minutes=16,
        skill=Skill.BALANCED,
        also_called=("President's Cabinet",),
    )
    column_word = "pile"
    cards_per_column = 1
    refills_from_waste = True

    def layouts(self) -> Layouts:
        return figures.two_sides(self.slots)
