"""Klondike and its kin: columns built down, with hidden cards or a stock to get through."""

from variants.about import About, Family, Sibling, Skill
from variants.building import Build, Builder, Lift
from variants.cards import ACE, Cards
from variants.dealing import Deal, face_down, in_order, in_rounds, one_each, staircase, take_out
from variants.layouts import Fan, Layouts, columns_under_piles, columns_under_reserves
from variants.scoring import Scoring, Stake, Standard
from variants.stocks import DealRound, DealToReserves, Draw, Stock


class Klondike(Builder):
    slug = "klondike"
    about = About(
        "Klondike",
        Family.CLASSIC,
        "The one that everybody calls Solitaire. Turn the stock as often as you like.",
        minutes=6,
        skill=Skill.BALANCED,
        sibling=Sibling("Klondike", "Draw 1"),
        also_called=("Solitaire",),
        best_known_as="Solitaire (Klondike)",
    )
    build = Build.OTHER_COLOUR
    lift = Lift.RUN
    kings_only = True
    takes_back = True
    stock = Draw(passes=None)
    scoring: Scoring | None = Standard(drawn=1, pass_price=100)

    def lay_out(self, pack: Cards) -> Deal:
        columns = staircase(face_down(pack[:28]), columns=7, from_right=True)
        return Deal(columns=columns, stock=pack[28:], waste=())


class KlondikeDrawThree(Klondike):
    slug = "klondike-draw-3"
    about = About(
        "Klondike, Draw 3",
        Family.CLASSIC,
        "Klondike with the stock turned in threes, so that its order becomes a puzzle.",
        minutes=8,
        skill=Skill.BALANCED,
        sibling=Sibling("Klondike", "Draw 3"),
    )
    stock = Draw(cards=3, passes=None)
    scoring: Scoring | None = Standard(drawn=3, pass_price=20, free_turnovers=2)

    def layouts(self) -> Layouts:
        return columns_under_piles(self.piles, waste=Fan.TOP_THREE)


class Vegas(Klondike):
    slug = "klondike-vegas"
    about = About(
        "Klondike, Vegas",
        Family.CLASSIC,
        "One pass through the stock, for play money: pay 52, and win 5 a card.",
        minutes=4,
        skill=Skill.BALANCED,
        sibling=Sibling("Klondike", "Vegas"),
        also_called=("Casino",),
    )
    stock = Draw()
    scoring = Stake()


class VegasDrawThree(KlondikeDrawThree):
    slug = "klondike-vegas-draw-3"
    about = About(
        "Klondike, Vegas Draw 3",
        Family.CLASSIC,
        "Three passes in threes, for play money: pay 52, and win 5 a card.",
        minutes=5,
        skill=Skill.BALANCED,
        sibling=Sibling("Klondike", "Vegas 3"),
    )
    stock = Draw(cards=3, passes=3)
    scoring = Stake()


class Yukon(Builder):
    slug = "yukon"
    about = About(
        "Yukon",
        Family.CLASSIC,
        "No stock. Any face-up card can move, with whatever lies on top of it.",
        minutes=10,
        skill=Skill.MOSTLY,
    )
    build = Build.OTHER_COLOUR
    lift = Lift.ANY_GROUP
    kings_only = True

    def lay_out(self, pack: Cards) -> Deal:
        rounds = (range(first, 8) for first in (2, 3, 4, 5, 6, 7, 2, 2, 2, 2, 1))
        return Deal(columns=in_order(face_down(pack[:21]) + pack[21:], *rounds))


class Easthaven(Builder):
    slug = "easthaven"
    about = About(
        "Easthaven",
        Family.CLASSIC,
        "Klondike's building, with a stock that deals onto the columns as in Spider.",
        minutes=7,
        skill=Skill.BALANCED,
    )
    build = Build.OTHER_COLOUR
    lift = Lift.RUN
    stock: Stock = DealRound(needs_full_columns=False)

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(face_down(pack[:21]), columns=7), stock=pack[21:])


class Westcliff(Easthaven):
    slug = "westcliff"
    about = About(
        "Westcliff",
        Family.CLASSIC,
        "Ten short columns and one pass through the stock. A gentle game.",
        minutes=5,
        skill=Skill.BALANCED,
    )
    stock = Draw()

    def lay_out(self, pack: Cards) -> Deal:
        columns = in_rounds(face_down(pack[:30]), columns=10)
        return Deal(columns=columns, stock=pack[30:], waste=())


class Whitehead(Builder):
    slug = "whitehead"
    about = About(
        "Whitehead",
        Family.CLASSIC,
        "Klondike dealt face up, and built red on red and black on black.",
        minutes=8,
        skill=Skill.MOSTLY,
    )
    build = Build.SAME_COLOUR
    lift = Lift.RUN
    run_build = Build.SAME_SUIT
    stock = Draw()

    def lay_out(self, pack: Cards) -> Deal:
        columns = staircase(pack[:28], columns=7, from_right=True)
        return Deal(columns=columns, stock=pack[28:], waste=())


class AgnesSorel(Builder):
    slug = "agnes-sorel"
    about = About(
        "Agnes Sorel",
        Family.CLASSIC,
        "Build in colour from a dealt base rank. Only the stock fills a space. Very hard.",
        minutes=7,
        skill=Skill.BALANCED,
        also_called=("Agnes",),
    )
    build = Build.SAME_COLOUR
    lift = Lift.RUN
    wraps = True
    refills = False
    stock = DealRound(needs_full_columns=False)

    def lay_out(self, pack: Cards) -> Deal:
        columns = staircase(pack[:28], columns=7, from_right=True)
        return Deal(columns=columns, foundations=pack[28:29], base=pack[28].rank, stock=pack[29:])


class RussianSolitaire(Yukon):
    slug = "russian-solitaire"
    about = About(
        "Russian Solitaire",
        Family.CLASSIC,
        "Yukon built in suit, so that each card has just one place to go. Very hard.",
        minutes=10,
        skill=Skill.MOSTLY,
    )
    build = Build.SAME_SUIT


class Alaska(RussianSolitaire):
    slug = "alaska"
    about = About(
        "Alaska",
        Family.CLASSIC,
        "Yukon built in suit, up as well as down.",
        minutes=12,
        skill=Skill.MOSTLY,
    )
    either_way = True


class AustralianPatience(RussianSolitaire):
    slug = "australian-patience"
    about = About(
        "Australian Patience",
        Family.CLASSIC,
        "Move any card with all that lies on it, in suit, with one pass through the stock.",
        minutes=8,
        skill=Skill.BALANCED,
    )
    stock = Draw()

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack[:28], columns=7), stock=pack[28:], waste=())


class ThumbAndPouch(Klondike):
    slug = "thumb-and-pouch"
    about = About(
        "Thumb and Pouch",
        Family.CLASSIC,
        "An easier Klondike with one pass: a card goes on any suit but its own.",
        minutes=5,
        skill=Skill.BALANCED,
    )
    build = Build.OTHER_SUIT
    kings_only = False
    stock = Draw()
    scoring = None


class AgnesBernauer(Builder):
    slug = "agnes-bernauer"
    about = About(
        "Agnes Bernauer",
        Family.CLASSIC,
        "Klondike face up, from a dealt base rank, with a stock that deals to seven reserves.",
        minutes=8,
        skill=Skill.MOSTLY,
    )
    build = Build.OTHER_COLOUR
    lift = Lift.RUN
    wraps = True
    last_rank_only = True
    stock = DealToReserves()

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(
            columns=staircase(pack[:28], columns=7, from_right=True),
            reserves=one_each(pack[28:35]),
            foundations=pack[35:36],
            base=pack[35].rank,
            stock=pack[36:],
        )

    def layouts(self) -> Layouts:
        return columns_under_reserves(self.slots)


class Martha(Builder):
    slug = "martha"
    about = About(
        "Martha",
        Family.CLASSIC,
        "Twelve columns with every other card hidden. A space takes only one card.",
        minutes=6,
        skill=Skill.MOSTLY,
    )
    build = Build.OTHER_COLOUR
    lift = Lift.RUN
    spaces_take_one = True

    def lay_out(self, pack: Cards) -> Deal:
        aces, rest = take_out(pack, ACE)
        cards = face_down(rest[:12]) + rest[12:24] + face_down(rest[24:36]) + rest[36:]
        return Deal(foundations=aces, columns=in_rounds(cards, columns=12))
