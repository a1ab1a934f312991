"""What makes a reason true that speaks only of the move itself."""

from itertools import pairwise

from tests.variants.reasons.cases import highest, sources
from variants.assists.purposes import Aim
from variants.cards import Card
from variants.moves import DEAL, Transfer, goes_home
from variants.rules.description import Lift


def hidden(cards):
    return sum(not card.face_up for card in cards)


def turns_up(case, _=None):
    was_down = {c.id for p, cs in case.before.items() for c in cs if not c.face_up and p != "s"}
    return any(c.face_up and c.id in was_down for cards in case.after.values() for c in cards)


def digs_deepest(case, _):
    source = sources(case.move)[0]
    others = [hidden(cards) for pile, cards in case.before.items() if pile not in (source, "s")]
    return hidden(case.after[source]) + 1 == hidden(case.before[source]) > max(others)


def empties(case, _=None):
    def spaces(position):
        return sum(not position[column] for column in case.variant.columns)

    return spaces(case.after) > spaces(case.before)


def finishes_a_suit(case, _=None):
    moves = [case.move, *case.variant.legal_moves(case.after)]
    return any(goes_home(move) and move.count == 13 for move in moves)


def builds_in_suit(case, _=None):
    if not isinstance(case.move, Transfer) or not case.before.get(case.move.target):
        return False
    onto = case.before[case.move.target][-1]
    return onto[:2] == (case.card.rank + 1, case.card.suit)


def is_safe(case, _):
    """Each card that could be built on it is home, or could be as soon as it comes free."""
    homes = {pile: cards for pile, cards in case.after.items() if pile[0] == "f"}
    description = case.variant.description
    build = description.rule_of("t").build
    if case.variant.goal.name == "PILES_IN_ORDER":  # where nothing is built on what starts no pile
        starts = {description.piles[pile].first_rank for pile in case.variant.columns}
        return goes_home(case.move) and case.card.rank < min(starts)

    def is_catered_for(card):
        if not description.builds_up_in_suit:
            return card[:2] in description.wanted_at_home(case.after)
        beneath = (card.rank - case.before.base) % 13
        rules = case.variant.description.piles
        heights = [len(cards) for pile, cards in homes.items() if rules[pile].suit == card.suit]
        follows_it_home = card.suit == case.card.suit and len(heights) == 1
        return follows_it_home or min(heights) >= beneath

    out = (c for pile, cards in case.after.items() if pile not in homes for c in cards)
    needy = (card for card in out if build and build.allows(card, case.card))
    return goes_home(case.move) and all(map(is_catered_for, needy))


def lengthens_a_run(case, _):
    def run(cards):
        rule = case.variant.description.rule_of("t")
        match = rule.run if rule.lift is Lift.RUN else rule.build
        joins = [a.face_up and match.allows(b, a) for a, b in pairwise(cards)]
        return next((n for n, joined in enumerate(joins[::-1], 1) if not joined), len(cards))

    was = run(case.before[case.move.source]) if case.move.source[0] == "t" else 1
    return run(case.after[case.move.target]) > was


def settles(case, _):
    if not case.variant.row_length:
        return lies_in_the_gallery(case.after, case.card) > lies_in_the_gallery(
            case.before, case.card
        )
    number, card = int(case.move.target[1:]), case.card
    row = [case.after.top(f"t{n}") for n in range(number - card.rank + 2, number + 1)]
    in_order = [(rank, card.suit) for rank in range(2, card.rank + 1)]
    return (number - 1) % 13 == card.rank - 2 and [c and c[:2] for c in row] == in_order


def lies_in_the_gallery(position, card):
    """On its own row's ranks, or home."""
    pile, _ = position.locate(card.id)
    return pile == "f1" or (
        pile[0] == "t" and position[pile][0].rank == 4 - (int(pile[1:]) - 1) // 8
    )


def frees_a_place(case, _):
    """Any card could go there from the waste, and there are cards to come."""
    source = case.move.source
    waiting = case.after.with_piles({"w": (case.card,)})
    fits = not case.variant.objection(waiting, Transfer("w", source))
    return fits and not case.after[source] and (case.after["w"] or case.after["s"])


def sets_direction(step):
    def is_true(case, _):
        cards = case.after[case.variant.landing(case.before, case.move)]
        is_first = highest(case.before) == 1 and case.variant.chooses_direction
        return is_first and (cards[0].rank + step - cards[1].rank) % 13 == 0

    return is_true


def starts_a_foundation(case, _):
    def started(position):
        return sum(bool(position[home]) for home in case.variant.foundations)

    return started(case.after) > started(case.before)


def opens_a_rank(case, _):
    """Osmosis's next foundation, were it started in another suit, would now take the rank."""
    below = f"f{int(case.variant.landing(case.before, case.move)[1:]) + 1}"
    start = Card(case.before.base, "S" if case.card.suit == "H" else "H")
    wanted = (
        case.variant.description.wanted(position.with_piles({below: (start,)}), below)
        for position in (case.before, case.after)
    )
    return [(case.card.rank, start.suit) in faces for faces in wanted] == [False, True]


def would_be_covered(case, _):
    dealt_on = case.variant.play(case.before, DEAL)
    return dealt_on.locate(case.card.id)[1] > 1 and case.after.locate(case.card.id)[0][0] != "r"


def fills_to_deal(case, _):
    refusal = case.variant.objection(case.before, DEAL)
    return "Fill every" in refusal.english and not case.before[case.move.target]


def can_deal(case, position):
    return DEAL in case.variant.legal_moves(position)


def keeps_from_being_buried(case, _):
    return "w" in sources(case.move) and case.before["s"] and can_deal(case, case.before)


def saves_the_stock(case, _):
    left = case.variant.cards_left
    return left(case.after) < left(case.before) and case.after["s"] == case.before["s"] != ()


def makes_gaps(case, _):
    return empties(case) and len(case.variant.play(case.after, DEAL)["s"]) < len(case.before["s"])


def shows_new_cards(case, _):
    shown = {card.id for cards in case.after.values() for card in cards if card.face_up}
    return bool(shown - case.seen) or case.variant.will_shuffle(case.before)


IS_TRUE = {
    Aim.WIN: lambda case, _: case.variant.is_won(case.after),
    Aim.FINISH_SUIT: finishes_a_suit,
    Aim.LONGEST_PILE: digs_deepest,
    Aim.TURN_UP: turns_up,
    Aim.SAFE_HOME: is_safe,
    Aim.EMPTY: empties,
    Aim.FREE_CELL: lambda case, _: case.move.source[0] == "c" != case.move.target[0],
    Aim.IN_SUIT: builds_in_suit,
    Aim.SETTLE: settles,
    Aim.FREE_PLACE: frees_a_place,
    Aim.EMPTY_POCKET: lambda case, _: (
        case.variant.pocket and case.before["r1"] > case.after["r1"] == ()
    ),
    Aim.SET_BASE: lambda case, _: case.before.base != case.after.base == case.card.rank,
    Aim.SET_UP: sets_direction(1),
    Aim.SET_DOWN: sets_direction(-1),
    Aim.BRING_IN: lambda case, card: [c.id for c in case.after[case.move.source]] == [card.id],
    Aim.START_HOME: starts_a_foundation,
    Aim.OPEN_RANK: opens_a_rank,
    Aim.BEAT_DEAL: would_be_covered,
    Aim.FILL_TO_DEAL: fills_to_deal,
    Aim.USE_RESERVE: lambda case, _: any(pile[0] == "r" for pile in sources(case.move)),
    Aim.LONGER_RUN: lengthens_a_run,
    Aim.CLEAR_WASTE: lambda case, _: can_deal(case, case.after) > can_deal(case, case.before),
    Aim.USE_WASTE: keeps_from_being_buried,
    Aim.SAVE_STOCK: saves_the_stock,
    Aim.MAKE_GAPS: makes_gaps,
    Aim.ONLY_MOVE: lambda case, _: case.variant.legal_moves(case.before) == [case.move],
    Aim.NEW_CARDS: shows_new_cards,
}
