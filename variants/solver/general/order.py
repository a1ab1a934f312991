"""How soon each card is wanted, whichever way the foundations are built."""

from statistics import mean

from variants.cards import KING, RANKS, SUITS
from variants.dealing import ONE_DECK
from variants.matching import Face
from variants.position import COLUMN, FOUNDATION, UNCHOSEN
from variants.rules.description import BuildsOn, Description, Goal, PileRule, Space
from variants.rules.safe_cards import cards_beneath
from variants.solver.generator.tables import face_mask

FACES = [card[:2] for card in ONE_DECK]


def order_home(description: Description, base: int) -> tuple[list[float], list[int]]:
    """For each face, its lateness from 0 to 12, and the faces of its suit that must wait for it."""
    kind = COLUMN if description.goal is Goal.PILES_IN_ORDER else FOUNDATION
    rules = [description.piles[pile] for pile in description.by_kind[kind]]
    if chains := [c for rule in rules if rule.space is Space.OWN_RANK for c in _chains(rule)]:
        return _along(chains)
    by_rank = _by_rank(description, base)
    later = [[(r, suit) for r in RANKS if by_rank[r] > by_rank[rank]] for rank, suit in FACES]
    return [by_rank[rank] for rank, _ in FACES], [*map(face_mask, later)]


def _by_rank(description: Description, base: int) -> dict[int, float]:
    builds_on = description.rule_of(FOUNDATION).builds_on
    if base == UNCHOSEN or builds_on in (BuildsOn.ONE_DIRECTION, BuildsOn.RANK_ABOVE):
        return dict.fromkeys(RANKS, KING // 2)  # it is for the player to say
    if not description.names_foundations:
        return {rank: cards_beneath(rank, base) for rank in RANKS}
    builds = (description.piles[home].build for home in description.by_kind[FOUNDATION])
    steps = [build.steps[0] for build in builds if build]
    return {r: mean((r * pow(step, -1, KING) - 1) % KING for step in steps) for r in RANKS}


def _chains(rule: PileRule) -> list[list[Face]]:
    """For each suit that a pile may take, its faces in the order that they first come."""
    ranks = [rule.first_rank]
    while rule.build and len(ranks) < (rule.holds or KING):
        if not (following := [r for r in rule.build.ranks_on(ranks[-1]) if r not in ranks]):
            break
        ranks.append(following[0])
    return [[(rank, suit) for rank in ranks] for suit in rule.suit or SUITS]


def _along(chains: list[list[Face]]) -> tuple[list[float], list[int]]:
    """A card is as early as any pile makes it, and holds up only what it does in all of them."""
    places, later = [], []
    for face in FACES:
        through = [(chain.index(face), chain) for chain in chains if face in chain] or [(0, [])]
        places.append(min(at for at, _ in through))
        later.append(face_mask(set(FACES).intersection(*(c[at + 1 :] for at, c in through))))
    return [place * (KING - 1) / max(1, *places) for place in places], later
