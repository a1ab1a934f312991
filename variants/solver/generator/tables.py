"""A game's description and positions in the generator's records, and its moves back again."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from variants import moves, stocks
from variants.caching import cache_by_variant
from variants.cards import SUITS, Card
from variants.dealing import ONE_DECK
from variants.matching import Face, Match
from variants.position import COLUMN, FOUNDATION, RESERVE, STOCK, UNCHOSEN, WASTE, Position, kind_of
from variants.rules.description import BuildsOn, Description, Goal, Lift, PileRule, SpacesFrom
from variants.rules.variant import Variant
from variants.solver.compiling import Record, new
from variants.solver.generator import records as r


def face_of(card: Card | Face) -> int:
    return 4 * (card[0] - 1) + SUITS.index(card[1])


def face_mask(faces: Iterable[Face]) -> int:
    return sum(1 << face_of(face) for face in faces)


def pile_mask(description: Description, piles: Iterable[str]) -> int:
    return sum(1 << _index(description, pile) for pile in piles)


@cache_by_variant
def rulebook_for(variant: Variant, base: int) -> Record:
    description, tables = variant.description, new(r.RULEBOOK)
    for pile, (name, rule) in zip(tables["pile"], description.piles.items(), strict=False):
        _describe_pile(pile, description, name, rule, base)
    targets = [_index(description, pile) for pile in chain(*description.targets.values())]
    tables["targets"][: len(targets)], tables["target_count"] = targets, len(targets)
    tables["piles"], tables["columns"] = len(description.piles), len(variant.columns)
    tables["cells"], tables["homes"] = variant.cells, len(variant.foundations)
    tables["first_reserve"] = len(variant.columns) + variant.cells
    tables["reserves"] = len(description.by_kind.get(RESERVE, ()))
    tables["first_home"] = _index(description, variant.foundations[0]) if variant.foundations else 0
    tables["stock"], tables["waste"] = _index(description, STOCK), _index(description, WASTE)
    tables["size"], tables["row_length"] = description.size, description.row_length
    tables["goal"] = list(Goal).index(description.goal)
    tables["has_pairs"] = bool(description.pairs)
    tables["partners"] = _follower_masks(description.pairs)
    tables["stock_kind"], tables["lot"], tables["redeals"] = _stock_facts(description.stock)
    if stock := description.stock:
        needs_empty_waste = isinstance(stock, stocks.Draw) and stock.needs_empty_waste
        tables["stock_waits"] = stock.needs_full_columns or needs_empty_waste
    for flag in ("fills_spaces_first", "refills_by_choice", "rest_to_reserves", "gaps_at_random"):
        tables[flag] = getattr(stock, flag, False)
    waits_for_last = description.rule_of(RESERVE).lift is Lift.LAST_CARD
    tables["has_conditions"] = description.has_conditions or waits_for_last
    tables["base_is_open"], tables["has_merci"] = base == UNCHOSEN, description.merci
    tables["opens_from_reserve"] = description.opens_from_reserve and base == UNCHOSEN
    return tables


def _describe_pile(
    pile: Record, description: Description, name: str, rule: PileRule, base: int
) -> None:
    pile["followers"] = _follower_masks(rule.build)
    pile["run"] = _follower_masks(rule.run) if rule.run else -1
    pile["starters"] = face_mask(rule.starters[base])
    pile["covered_by"] = pile_mask(description, rule.covered_by)
    pile["touches"] = pile_mask(description, rule.touches) if description.pairs_must_touch else -1
    kind = kind_of(name)
    pile["alike"] = pile_mask(description, description.targets.get(kind, [name]))
    barred = (description.targets.get(target, [target]) for target in description.barred[name])
    pile["barred"] = pile_mask(description, chain(*barred))
    pile["lift"], pile["closes_up"] = list(Lift).index(rule.lift), rule.closes_up
    pile["builds_on"] = list(BuildsOn).index(rule.builds_on)
    pile["left_neighbour"] = _index(description, rule.left_neighbour)
    refills = [_index(description, source) for source in (*rule.refilled_from, "", "", "")]
    pile["refilled_from"], pile["refilled_next"] = refills[0], refills[1:3]
    pile["takes_waste"] = WASTE in rule.refilled_from
    pile["holds"], pile["at_once"], pile["needs_room"] = rule.holds, rule.at_once, rule.needs_room
    pile["doubles_room"] = kind == COLUMN and rule.makes_room
    pile["above"], pile["first_rank"] = _index(description, rule.above), max(rule.first_rank - 1, 0)
    awaits_base = kind == FOUNDATION and base == UNCHOSEN
    pile["is_narrowed"] = awaits_base or pile["builds_on"] >= r.ON_RIGHT_START
    pile["spaces_from"] = list(SpacesFrom).index(rule.spaces_from)
    for flag in ("space_takes_one", "needs_empty_stock", "rests_after_crossing"):
        pile[flag] = getattr(rule, flag)


@lru_cache(maxsize=1024)
def _follower_masks(match: Match | None) -> list[int]:
    masks = [face_mask(match.followers[onto[:2]]) if match else 0 for onto in ONE_DECK]
    return [*masks, 0]  # for a blank


def _stock_facts(stock: stocks.Stock | None) -> tuple[int, int, int]:
    match stock:
        case stocks.Draw(cards, passes):
            return r.DRAW, cards, (passes or 0) - 1
        case stocks.RedealFans(times, fan):
            return r.REDEAL_FANS, fan, times
        case stocks.RedealRows(times):
            return r.REDEAL_ROWS, 0, times
        case stocks.Regather(lot):
            return r.REGATHER, lot, -1
        case stocks.Rotate(times):
            return r.ROTATE, 0, times
        case stocks.DealToReserves():
            return r.DEAL_TO_RESERVES, 0, 0
    kinds = {type(None): r.NO_STOCK, stocks.DealRound: r.DEAL_ROUND, stocks.CloseUp: r.CLOSE_UP}
    return kinds[type(stock)], 0, 0


def _index(description: Description, pile: str) -> int:
    return list(description.piles).index(pile) if pile in description.piles else r.NONE


def encode(variant: Variant, position: Position) -> Record:
    """Only a card under others of its pile is flagged: elsewhere, lying face down stops nothing."""
    state = new(r.STATE)
    cards: list[int] = []
    for index, pile in enumerate(variant.piles):
        here, hides = position[pile], pile != STOCK
        cards += [face_of(c) | r.FACE_DOWN * (hides and not c.face_up) for c in here[:-1]]
        cards += map(face_of, here[-1:])
        state["start"][index + 1] = len(cards)
    state["cards"][: len(cards)] = cards
    state["redeals"], state["shuffle"] = position.redeals, position.shuffle
    state["used"] = position.used
    return state


def decode(variant: Variant, line: Iterable[tuple[int, ...]]) -> list[moves.Move]:
    """From the fields of MOVE records."""
    decoded: list[moves.Move] = []
    for source, target, count, partner, _, turns in line:
        decoded += [*[moves.DEAL] * turns, _move(variant, source, target, count, partner)]
    return decoded


@cache_by_variant
def _move(variant: Variant, source: int, target: int, count: int, partner: int) -> moves.Move:
    if source == r.DEAL:
        return moves.DEAL
    if source == target:
        return moves.merci_of(variant.piles[source], count)
    if partner != r.NONE:
        return moves.pair_of(variant.piles[source], variant.piles[partner])
    targets, landing = variant.description.targets, variant.piles[target]
    name = next(name for name, piles in targets.items() if landing in piles)
    return moves.Transfer(variant.piles[source], name, count)
