"""A game's description and positions in the generator's records, and its moves back again."""

from collections.abc import Iterable
from functools import cache

from variants import moves, stocks
from variants.base import Variant
from variants.cards import SUITS, Card
from variants.dealing import ONE_DECK
from variants.description import Description, Goal, Host, Lift, PileRule, Space
from variants.matching import Face, Match
from variants.position import COLUMN, STOCK, WASTE, Position, kind_of
from variants.solver.compiling import Record, new
from variants.solver.generator import records as r


def face_of(card: Card | Face) -> int:
    return 4 * (card[0] - 1) + SUITS.index(card[1])


def face_mask(faces: Iterable[Face]) -> int:
    return sum(1 << face_of(face) for face in faces)


def pile_mask(game: Description, piles: Iterable[str]) -> int:
    return sum(1 << _index(game, pile) for pile in piles)


@cache
def game_tables(rules: Variant, base: int) -> Record:
    game, tables = rules.description, new(r.GAME)
    for pile, (name, rule) in zip(tables["pile"], game.piles.items(), strict=False):
        _describe_pile(pile, game, name, rule, base)
    targets = [_index(game, pile) for piles in game.targets.values() for pile in piles]
    tables["targets"][: len(targets)], tables["target_count"] = targets, len(targets)
    tables["piles"], tables["columns"] = len(game.piles), len(rules.columns)
    tables["cells"], tables["homes"] = rules.cells, len(rules.foundations)
    tables["first_home"] = _index(game, rules.foundations[0]) if rules.foundations else 0
    tables["stock"], tables["waste"] = _index(game, STOCK), _index(game, WASTE)
    tables["size"], tables["row_length"] = game.size, game.row_length
    tables["goal"] = list(Goal).index(game.goal)
    tables["has_pairs"], tables["partners"] = bool(game.pairs), _by_host(game.pairs)
    tables["stock_kind"], tables["lot"], tables["redeals"] = _stock_facts(game.stock)
    if stock := game.stock:
        needs_empty_waste = isinstance(stock, stocks.Draw) and stock.needs_empty_waste
        tables["stock_waits"] = stock.needs_full_columns or needs_empty_waste
    return tables


def _describe_pile(pile: Record, game: Description, name: str, rule: PileRule, base: int) -> None:
    pile["guests"], pile["run"] = _by_host(rule.build), _by_host(rule.run) if rule.run else -1
    pile["fillers"] = face_mask(rule.fillers[base])
    pile["covered_by"] = pile_mask(game, rule.covered_by)
    pile["touches"] = pile_mask(game, rule.touches) if game.pairs_must_touch else -1
    kind = kind_of(name)
    pile["alike"] = pile_mask(game, game.targets.get(kind, [name]))
    pile["barred"], pile["closes_up"] = pile_mask(game, game.barred[name]), rule.closes_up
    pile["lift"], pile["host"] = list(Lift).index(rule.lift), list(Host).index(rule.host)
    pile["left_neighbour"] = _index(game, rule.left_neighbour)
    pile["refilled_from"] = _index(game, rule.refilled_from)
    pile["holds"], pile["at_once"], pile["needs_room"] = rule.holds, rule.at_once, rule.needs_room
    pile["doubles_room"] = kind == COLUMN and rule.space is Space.ANY_CARD


@cache
def _by_host(match: Match | None) -> list[int]:
    return [face_mask(match.guests[host[:2]]) if match else 0 for host in ONE_DECK]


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
    kinds = {type(None): r.NO_STOCK, stocks.DealRound: r.DEAL_ROUND, stocks.CloseUp: r.CLOSE_UP}
    return kinds[type(stock)], 0, 0


def _index(game: Description, pile: str) -> int:
    return list(game.piles).index(pile) if pile in game.piles else r.NONE


def encode(rules: Variant, position: Position) -> Record:
    """Only a card under others of its pile is flagged: elsewhere, lying face down stops nothing."""
    state = new(r.STATE)
    cards: list[int] = []
    for index, pile in enumerate(rules.piles):
        here, hides = position[pile], pile != STOCK
        cards += [face_of(c) | r.FACE_DOWN * (hides and not c.face_up) for c in here[:-1]]
        cards += map(face_of, here[-1:])
        state["start"][index + 1] = len(cards)
    state["cards"][: len(cards)] = cards
    state["redeals"], state["shuffle"] = position.redeals, position.shuffle
    return state


def decode(rules: Variant, line: Iterable[tuple[int, ...]]) -> list[moves.Move]:
    """From the fields of MOVE records."""
    decoded: list[moves.Move] = []
    for source, target, count, partner, _, turns in line:
        decoded += [*[moves.DEAL] * turns, _move(rules, source, target, count, partner)]
    return decoded


@cache
def _move(rules: Variant, source: int, target: int, count: int, partner: int) -> moves.Move:
    if source == r.DEAL:
        return moves.DEAL
    if partner != r.NONE:
        return moves.pair_of(rules.piles[source], rules.piles[partner])
    name = next(t for t, piles in rules.description.targets.items() if rules.piles[target] in piles)
    return moves.Transfer(rules.piles[source], name, count)
