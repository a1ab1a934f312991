"""Turns a variant and a position into the compiled search's records, and its moves back."""

from collections import defaultdict
from functools import cache
from hashlib import blake2b
from math import sqrt

import numpy as np

from variants import position as piles
from variants.autoplay import forced_move
from variants.building import Builder, Lift
from variants.cards import KING, SUITS, Card
from variants.families.two_decks import SuitAssembler
from variants.moves import DEAL, Move, Transfer
from variants.position import Position
from variants.solver.wins import records, scoring
from variants.solver.wins.records import Records
from variants.solver.wins.tactics import Tactics, Weights
from variants.stocks import Draw


def can_encode(rules: Builder) -> bool:
    """Whether the records can hold the game: they have no cells and no count of redeals."""
    counts_passes = isinstance(rules.stock, Draw) and rules.stock.passes not in (1, None)
    fits = len(rules.columns) <= records.MAX_COLUMNS and len(rules.pack) <= records.MAX_CARDS
    return fits and not rules.cells and not counts_passes


@cache
def encode_game(rules: Builder, tactics: Tactics) -> Records:
    """An array of one game record."""
    games = np.zeros(1, records.GAME)
    game = games[0]
    game["columns"] = len(rules.columns)
    game["draw"] = rules.stock.cards if isinstance(rules.stock, Draw) else 0
    game["endless"] = bool(rules.stock and rules.stock.is_endless)
    game["lifts_runs"] = rules.lift is Lift.RUN
    game["lifts_groups"] = rules.lift is Lift.ANY_GROUP
    game["assembles"] = isinstance(rules, SuitAssembler)
    game["waste_credit"] = tactics.waste_credit
    for pile in range(records.STOCK):
        # A round from the stock tells the columns apart.
        distinct = pile == records.WASTE or (rules.stock and not game["draw"])
        game["pile_salt"][pile] = _salt(f"pile {pile}" if distinct else "column")
    for index, card in enumerate(rules.pack):
        _describe_card(game, rules, index, card)
    for costs, weights in zip(game["costs"], (tactics.column, tactics.waste), strict=True):
        _set_costs(costs, rules, weights)
    return games


def _describe_card(game: np.void, rules: Builder, index: int, card: Card) -> None:
    first_of_suit = 1 << (SUITS.index(card.suit) * KING)
    game["rank"][index] = card.rank
    game["face_bit"][index] = first_of_suit << (card.rank - 1)
    game["higher_bits"][index] = (first_of_suit << KING) - (first_of_suit << card.rank)
    game["face_salt"][index] = _salt(str(card))
    game["fills_space"][index] = rules.refills and (card.rank == KING or not rules.kings_only)
    game["link"][index, : len(rules.pack)] = [_link(rules, card, host) for host in rules.pack]
    for home, suit in enumerate(rules.foundation_suits):
        hosts = suit and rules.build.allows(Card(card.rank - 1, suit), card)
        game["belongs"][index, home] = suit == card.suit
        game["waits_for"][index, home] = suit == card.suit or bool(hosts)


def _link(rules: Builder, card: Card, host: Card) -> int:
    if rules.build.allows(card, host):
        return (
            records.IN_RUN if (rules.run_build or rules.build).allows(card, host) else records.FITS
        )
    return records.ON_HIGHER if host.rank > card.rank else records.ON_LOWER


def _set_costs(costs: np.void, rules: Builder, weights: Weights) -> None:
    costs["card"], costs["face_down"] = weights.card, weights.face_down
    costs["blocked"] = weights.blocked
    costs["link"][records.FITS :] = weights.fits, weights.on_higher, weights.on_lower
    costs["breaks"] = [weights.mess * sqrt(breaks) for breaks in range(records.MAX_CARDS)]
    for index, card in enumerate(rules.pack):
        lowness = (KING - card.rank) / (KING - 1)
        costs["base"][index] = weights.base + weights.low_base * lowness
        costs["burial"][index] = weights.burial * lowness


def _salt(name: str) -> int:
    """Random bits that are the same in every run."""
    return int.from_bytes(blake2b(name.encode(), digest_size=8).digest())


def card_ids(rules: Builder, position: Position) -> list[int]:
    """For each card of the unshuffled pack, the id of a card like it in the position."""
    twins = defaultdict(list)
    for cards in position.values():
        for card in cards:
            twins[card.rank, card.suit].append(card.id)
    return [twins[card.rank, card.suit].pop() for card in rules.pack]


def encode_position(rules: Builder, games: Records, position: Position) -> Records:
    """An array of one node."""
    index_of = {card_id: index for index, card_id in enumerate(card_ids(rules, position))}
    nodes = np.zeros(1, records.NODE)
    node = nodes[0]
    node["top"] = records.NO_CARD
    node["cards_left"] = rules.cards_left(position)
    node["height"][: len(rules.foundations)] = [len(position[pile]) for pile in rules.foundations]
    names = {records.WASTE: piles.WASTE, records.STOCK: piles.STOCK}
    for pile, name in {**dict(enumerate(rules.columns)), **names}.items():
        below = records.NO_CARD
        for card in position.get(name, ()):
            index = node["top"][pile] = index_of[card.id]
            node["below"][index] = below
            below = index if card.face_up else index | records.FACE_DOWN
    scoring.score(games, nodes)
    return nodes


def decode_line(rules: Builder, position: Position, moves: Records) -> list[Move]:
    """The moves in the rules' terms, with the forced moves that the search makes unasked."""
    ids = card_ids(rules, position)
    line = []
    for card, target in moves[["card", "target"]].tolist():
        move: Move | None = DEAL
        if target != records.DEALT:
            source, count = position.locate(ids[card])
            name = piles.FOUNDATION if target == records.HOME else rules.columns[target]
            move = Transfer(source, name, count)
        while move:
            line.append(move)
            position = rules.play(position, move)
            move = forced_move(rules, position)
    return line
