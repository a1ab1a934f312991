"""Nothing is built on the table: a few places each keep one card of the waste until its turn."""

from dataclasses import replace

from variants.about import About, Family, Skill
from variants.building import Build, Lift
from variants.cards import ACE, KING, QUEEN, Cards
from variants.dealing import TWO_DECKS, Deal, named, one_each, pick_out, take_out
from variants.foundations import TWO_OF_EACH_SUIT, FoundationGame, Ranks
from variants.layouts import Layouts, figures
from variants.position import COLUMN, STOCK, WASTE
from variants.rules.description import PileRule, Space
from variants.stocks import Draw


class PlaceGame(FoundationGame):
    place_for_rank = 0  # one more place, which starts empty and takes only this rank
    reserve_refills_first = 0  # so many places, if `refills_from_reserve` is not for them all

    column_word = "place"
    one_card_places = True
    stock = Draw()

    def as_dealt(self, deal: Deal) -> Deal:
        extra = [()] * bool(self.place_for_rank)
        return super().as_dealt(replace(deal, columns=[*deal.columns, *extra]))

    def pile_rules(self) -> dict[str, PileRule]:
        place = PileRule(
            Lift.ONE_CARD,
            space=Space.ANY_CARD,
            holds=1,
            takes_from=(WASTE,),
            refilled_from=self.refill_sources,
        )
        return super().pile_rules() | {COLUMN: place}

    def pile_rule(self, rule: PileRule, pile: str, places: list[str]) -> PileRule:
        rule = super().pile_rule(rule, pile, places)
        if self.place_for_rank and pile == places[-1]:
            return replace(
                rule, space=Space.OWN_RANK, first_rank=self.place_for_rank, refilled_from=()
            )
        if self.reserve_refills_first and pile in places[self.reserve_refills_first :]:
            return replace(rule, refilled_from=(WASTE, STOCK) * self.refills_from_waste)
        return rule

    def layouts(self) -> Layouts:
        return figures.carpet(self.slots)


class Carpet(PlaceGame):
    slug = "carpet"
    about = About(
        "Carpet",
        Family.PICTURES,
        "Pick cards from a carpet of twenty, and mend its holes from the waste.",
        minutes=4,
        skill=Skill.LITTLE,
    )

    def lay_out(self, pack: Cards) -> Deal:
        aces, rest = take_out(pack, ACE)
        return Deal(foundations=aces, columns=one_each(rest[:20]), stock=rest[20:], waste=())


class Sultan(PlaceGame):
    slug = "sultan"
    about = About(
        "Sultan",
        Family.PICTURES,
        "Surround the King of hearts with eight Queens, in three passes.",
        minutes=14,
        skill=Skill.BALANCED,
        also_called=("Sultan of Turkey", "Emperor of Germany"),
    )
    pack = TWO_DECKS
    set_aside = named("KC KC KD KD KH KH AH KS KS")
    foundation_suits = tuple(card.suit for card in set_aside)
    foundation_ranks = tuple(
        Ranks(card.rank, KING if n == 5 else QUEEN) for n, card in enumerate(set_aside, 1)
    )
    stock = Draw(passes=3)

    def lay_out(self, pack: Cards) -> Deal:
        court, rest = pick_out(pack, self.set_aside)
        return Deal(one_each(rest[:8]), foundation_piles=one_each(court), stock=rest[8:], waste=())

    def layouts(self) -> Layouts:
        return figures.court(self.slots)


class Braid(PlaceGame):
    slug = "braid"
    about = About(
        "Braid",
        Family.PICTURES,
        "Undo a braid of twenty cards. You choose whether to build up or down.",
        minutes=16,
        skill=Skill.BALANCED,
        also_called=("Plait", "Der Zopf"),
    )
    reserve_word = "braid"
    pack = TWO_DECKS
    foundation_suits = TWO_OF_EACH_SUIT
    chooses_direction = True
    refills_from_reserve = True
    reserve_refills_first = 4
    stock = Draw(passes=3)

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(
            reserves=[pack[:20]],
            columns=one_each(pack[20:32]),
            foundations=pack[32:33],
            base=pack[32].rank,
            stock=pack[33:],
            waste=(),
        )

    def layouts(self) -> Layouts:
        return figures.braid(self.slots)


class Windmill(PlaceGame):
    slug = "windmill"
    about = About(
        "Windmill",
        Family.PICTURES,
        "Eight sails feed a centre that climbs four times, and four corners that go down.",
        minutes=14,
        skill=Skill.BALANCED,
        also_called=("Propeller",),
    )
    column_word = "sail"
    pack = TWO_DECKS
    set_aside = named("AC")
    foundation_suits = (None,) * 5
    foundation_build = Build.ANY_SUIT
    foundation_ranks = (Ranks(times=4), *[Ranks(KING, ACE, down=True)] * 4)
    refills_from_waste = True

    def lay_out(self, pack: Cards) -> Deal:
        ace, rest = pick_out(pack, self.set_aside)
        return Deal(foundations=ace, columns=one_each(rest[:8]), stock=rest[8:], waste=())

    def layouts(self) -> Layouts:
        return figures.windmill(self.slots)


class NapoleonsTomb(PlaceGame):
    slug = "napoleons-tomb"
    about = About(
        "Napoleon's Tomb",
        Family.PICTURES,
        "Sixes go down in the centre and Sevens up in the corners, with four places to wait.",
        minutes=4,
        skill=Skill.LITTLE,
    )
    foundation_suits = (None,) * 5
    foundation_build = Build.ANY_SUIT
    foundation_ranks = (Ranks(6, ACE, down=True, times=4), *[Ranks(7, KING)] * 4)

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=[()] * 4, stock=pack, waste=())

    def layouts(self) -> Layouts:
        return figures.tomb(self.slots)
