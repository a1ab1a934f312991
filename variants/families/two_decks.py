"""Long games with 104 cards and ten columns."""

from variants.about import About, Family, Sibling, Skill
from variants.building import Build, Builder, Lift
from variants.cards import KING, Cards
from variants.dealing import Deal, face_down, in_order, in_rounds, suit_by_suit
from variants.description import PileRule, Space
from variants.matching import DOWN, Match
from variants.position import FOUNDATION
from variants.stocks import DealRound, Draw

TWO_DECKS = suit_by_suit("CSHD" * 2)


class SuitAssembler(Builder):
    """Nothing goes up card by card: a suit leaves when it lies in order from King to Ace."""

    build = Build.ANY_SUIT
    lift = Lift.RUN
    run_build = Build.SAME_SUIT
    foundation_suits = (None,) * 8
    stock = DealRound()

    def pile_rules(self) -> dict[str, PileRule]:
        suit = PileRule(
            run=Match(DOWN, Build.SAME_SUIT), space=Space.KING, at_once=KING, holds=KING
        )
        return super().pile_rules() | {FOUNDATION: suit}

    def lay_out(self, pack: Cards) -> Deal:
        rounds = [range(1, 11)] * 4 + [range(1, 11, 3), range(1, 11)]
        return Deal(columns=in_order(face_down(pack[:54]), *rounds), stock=pack[54:])


class OneSuitSpider(SuitAssembler):
    slug = "spider-1-suit"
    about = About(
        "Spider, 1 Suit",
        Family.TWO_DECKS,
        "Sort ten columns into eight runs from King to Ace. More suits make it harder.",
        minutes=10,
        skill=Skill.MOSTLY,
        sibling=Sibling("Spider", "1 suit"),
    )
    pack = suit_by_suit("S" * 8)


class TwoSuitSpider(SuitAssembler):
    slug = "spider-2-suits"
    about = About(
        "Spider, 2 Suits",
        Family.TWO_DECKS,
        "Spades and hearts stack on each other, but only runs of one suit move.",
        minutes=20,
        skill=Skill.MOSTLY,
        sibling=Sibling("Spider", "2 suits"),
    )
    pack = suit_by_suit("SSHH" * 2)


class Spider(SuitAssembler):
    slug = "spider"
    about = About(
        "Spider, 4 Suits",
        Family.TWO_DECKS,
        "The full game: eight runs to untangle from two whole decks.",
        minutes=35,
        skill=Skill.MOSTLY,
        sibling=Sibling("Spider", "4 suits"),
    )
    pack = TWO_DECKS


class FortyThieves(Builder):
    slug = "forty-thieves"
    about = About(
        "Forty Thieves",
        Family.TWO_DECKS,
        "One card at a time, in suit, with a single pass through the stock. Hard.",
        minutes=20,
        skill=Skill.BALANCED,
    )
    pack = TWO_DECKS
    build = Build.SAME_SUIT
    foundation_suits = tuple("CCDDHHSS")
    stock = Draw()

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack[:40], columns=10), stock=pack[40:], waste=())
