"""Every reason that a hint can give is checked against the rules alone, in every game."""

from functools import cache
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

import pytest

from tests.positions import WINS
from tests.soak import rounds
from variants import VARIANTS, from_rules
from variants.assists.purposes import Aim, purpose_of
from variants.cards import Card
from variants.moves import DEAL, IllegalMove, Merci, Pair, Transfer, goes_home, parse_move
from variants.rules.description import Lift
from variants.rules.unseen import knows_stock, rearranged

MOVES_OF_EACH_GAME = rounds(16, 1000)
HOUSE_RULES = [
    'based_on = "fan"\nmerci = true',
    'based_on = "simple-simon"\nmerci = true',
    'based_on = "windmill"\ncrossing = "to-the-centre"',
    'based_on = "crescent"\ncrossing = "both-ways"',
    'based_on = "duchess"\nspaces_from = "reserves-at-once"',
    'based_on = "braid"\nrefills_from_waste = true',
]


class Case(NamedTuple):
    variant: object
    before: object
    line: list
    knows_stock: bool

    @property
    def move(self):
        return self.line[0]

    @property
    def after(self):
        return self.variant.play(self.before, self.move)

    @property
    def card(self):
        return self.before[self.move.source][-self.move.count]

    @property
    def seen(self):
        piles = self.before.items()
        return {c.id for p, cs in piles for c in cs if c.face_up or (p == "s" and self.knows_stock)}

    def later(self):
        positions = accumulate(self.line, self.variant.play, initial=self.before)
        steps = [self._replace(before=p, line=[m]) for p, m in zip(positions, self.line)]  # noqa: B905
        return steps[1:]

    def purpose(self):
        return purpose_of(self.variant, self.before, self.line, knows_stock=self.knows_stock)


@cache
def cases(slug):
    """Moves of a win, and of a game played at random, with the reasons given for them."""
    variant, chance, found = VARIANTS.get(slug) or from_rules(slug), Random(slug), []
    deal, win = WINS.get(slug, (1, []))
    start = position = variant.deal(deal)
    careless = []
    while len(careless) < MOVES_OF_EACH_GAME and (moves := variant.legal_moves(position)):
        if careless and isinstance(careless[-1], Merci):
            moves = moves_from(variant, position, careless[-1].source)
        moves = [move for move in moves if not is_idle_merci(variant, position, move)]
        if not moves:
            break
        careless.append(chance.choice(moves))
        position = variant.play(position, careless[-1])
    for line in ([*map(parse_move, win)], careless):
        positions = [*accumulate(line, variant.play, initial=start)]
        sample = chance.sample(range(len(line)), min(len(line), MOVES_OF_EACH_GAME))
        for n in {*sample, *choices_made(variant, positions, line)}:
            knows = knows_stock(variant, start, map(str, line[:n]))
            found.append(Case(variant, positions[n], line[n : n + 40], knows))
            if isinstance(line[n], Merci):  # as when its card is not played for a long time
                found.append(found[-1]._replace(line=[line[n]]))
    return [(case, case.purpose()) for case in found]


def moves_from(variant, position, pile):
    return [move for move in variant.card_moves(position) if move.source == pile]


def is_idle_merci(variant, position, move):
    """One whose card could not then be played. Nearly all are."""
    is_merci = isinstance(move, Merci)
    return is_merci and not moves_from(variant, variant.play(position, move), move.source)


def choices_made(variant, positions, line):
    """The moves that a game has only once, which a sample would miss."""
    for n, (before, after) in enumerate(pairwise(positions)):
        is_first_built = highest(before) == 1 < highest(after)
        is_chosen = is_first_built and getattr(variant, "chooses_direction", False)
        if is_chosen or before.base != after.base or isinstance(line[n], Merci):
            yield n


def highest(position):
    return max((len(cards) for pile, cards in position.items() if pile[0] == "f"), default=0)


def sources(move):
    return [move.first, move.second] if isinstance(move, Pair) else [getattr(move, "source", "")]


def plays(case, card):
    if case.move == DEAL:
        return False
    depth = getattr(case.move, "count", 1)
    return any(case.before[pile][-depth].id == card.id for pile in sources(case.move))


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


def starts_longest_chain(case, _):
    def length(position, move):
        if move == DEAL or position[move.source][-1].id not in seen:
            return 0
        after = case.variant.play(position, move)
        return 1 + max((length(after, m) for m in case.variant.legal_moves(after)), default=0)

    seen = case.seen
    lengths = {move: length(case.before, move) for move in case.variant.legal_moves(case.before)}
    return lengths[case.move] == max(lengths.values()) > 1


def makes_room(case, king):
    pile, count = case.after.locate(king.id)
    fill = Transfer(pile, case.move.source, count)
    return empties(case) and king.rank == 13 and not case.variant.objection(case.after, fill)


def helps_to_uncover(case, card):
    pile, _ = case.before.locate(card.id)
    above = [p for p in sources(case.move) if pile in case.variant.description.piles_beneath(p)]
    is_beneath = pile in sources(case.move) or bool(above)
    return is_beneath and pile[0] != "f" and not plays(case, card)


def reaches(case, card):
    if case.move == DEAL:
        first = next(step for step in case.later() if step.move != DEAL)
        pile, depth = case.before.locate(card.id)
        return plays(first, card) and (pile in "sw" or depth > 1)
    return helps_to_uncover(case, card) and any(plays(step, card) for step in case.later())


def uncovers(case, card):
    pile, depth = case.after.locate(card.id)
    is_free = depth == 1 and not case.variant.pick_up_objection(case.after, pile)
    return helps_to_uncover(case, card) and is_free


def makes_a_place(case, card):
    def fits(position, step):
        pile = case.variant.landing(step.before, step.move)
        return card[:2] in case.variant.description.wanted(position, pile)

    steps = (s for s in case.later() if isinstance(s.move, Transfer) and plays(s, card))
    return any(fits(case.after, step) and not fits(case.before, step) for step in steps)


def unburies(case, card):
    def lies_on_it(position):
        pile, depth = position.locate(card.id)
        return pile == case.move.source and depth < position.locate(case.card.id)[1]

    return lies_on_it(case.before) and not lies_on_it(case.after)


def towards(does):
    """A later move does it, and the line as far as that would not be the same without the first."""

    def is_true(case, _):
        position, is_needed = case.before, False
        for step in case.later():
            try:
                instead = step._replace(before=position)
                position = instead.after
                is_needed |= isinstance(step.move, Transfer) and instead.card != step.card
                is_needed |= isinstance(step.move, Pair) and any(
                    instead.before.top(p) != step.before.top(p) for p in sources(step.move)
                )
            except IllegalMove:
                is_needed = True
            if is_needed and does(step):
                return True
        return False

    return is_true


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
    Aim.LONGEST_CHAIN: starts_longest_chain,
    Aim.LONGEST_PILE: digs_deepest,
    Aim.TURN_UP: turns_up,
    Aim.SAFE_HOME: is_safe,
    Aim.ROOM_FOR_KING: makes_room,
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
    Aim.PLAY_IT: lambda case, _: any(plays(step, case.card) for step in case.later()),
    Aim.UNBURY: unburies,
    Aim.BRING_IN: lambda case, card: [c.id for c in case.after[case.move.source]] == [card.id],
    Aim.START_HOME: starts_a_foundation,
    Aim.OPEN_RANK: opens_a_rank,
    Aim.BEAT_DEAL: would_be_covered,
    Aim.REACH: reaches,
    Aim.TOWARDS_SUIT: towards(finishes_a_suit),
    Aim.TOWARDS_TURN_UP: towards(turns_up),
    Aim.TOWARDS_EMPTY: towards(empties),
    Aim.TOWARDS_IN_SUIT: towards(builds_in_suit),
    Aim.MAKE_PLACE: makes_a_place,
    Aim.UNCOVER: uncovers,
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


@pytest.mark.parametrize("slug", [*WINS, *HOUSE_RULES])
def test_a_reason_is_true_and_owes_nothing_to_unseen_cards(slug):
    for case, purpose in cases(slug):
        where = purpose, case.before, " ".join(map(str, case.line[:10]))
        assert purpose or not isinstance(case.move, Merci), where
        if purpose:
            assert IS_TRUE[purpose.aim](case, purpose.card), where
            assert not purpose.card or purpose.card.id in case.seen, where
        alike = rearranged(case.before, Random(1), knows_stock=case.knows_stock)
        assert case._replace(before=alike).purpose() == purpose, where


def test_every_reason_has_been_put_to_the_test():
    given = {purpose.aim for slug in (*WINS, *HOUSE_RULES) for _, purpose in cases(slug) if purpose}
    assert given == set(Aim) - {Aim.HIDDEN_CARDS}
