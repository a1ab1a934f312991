"""Columns with hidden cards, built down in alternating colours."""

from variants.about import About, Family, Sibling, Skill
from variants.building import Build, Builder, Lift
from variants.cards import Cards
from variants.dealing import Deal, face_down, in_order, one_each
from variants.layouts import Fan, Layouts, columns_beside_reserve, columns_under_piles
from variants.stocks import Draw


class Klondike(Builder):
    slug = "klondike"
    about = About(
        "Klondike",
        Family.CLASSIC,
        "The one that everybody calls Solitaire. Turn the stock as often as you like.",
        minutes=6,
        skill=Skill.BALANCED,
        sibling=Sibling("Klondike", "Draw 1"),
    )
    build = Build.OTHER_COLOUR
    lift = Lift.RUN
    kings_only = True
    takes_back = True
    stock = Draw(passes=None)

    def lay_out(self, pack: Cards) -> Deal:
        rounds = (range(7, last, -1) for last in (1, 2, 3, 4, 5, 6, 0))
        return Deal(columns=in_order(face_down(pack[:28]), *rounds), stock=pack[28:], waste=())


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

    def layouts(self) -> Layouts:
        return columns_under_piles(self.piles, waste=Fan.TOP_THREE)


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


class Canfield(Builder):
    """Four columns fed by a reserve. The first card dealt sets the base rank."""

    slug = "canfield"
    about = About(
        "Canfield",
        Family.CLASSIC,
        "Also called Demon. Dig out a reserve of thirteen, with only four columns to work on.",
        minutes=7,
        skill=Skill.BALANCED,
    )
    build = Build.OTHER_COLOUR
    wraps = True
    lift = Lift.ONE_CARD_OR_ALL
    refills_from_reserve = True
    stock = Draw(cards=3, passes=None)

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(
            foundations=pack[:1],
            base=pack[0].rank,
            reserves=[face_down(pack[1:14])],
            columns=one_each(pack[17:13:-1]),
            stock=pack[18:],
            waste=(),
        )

    def layouts(self) -> Layouts:
        return columns_beside_reserve(self.piles, waste=Fan.TOP_THREE)
