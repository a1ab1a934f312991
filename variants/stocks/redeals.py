"""Stocks that have no pile: they gather the cards on the table and lay them out again."""

from abc import abstractmethod
from dataclasses import dataclass

from variants.cards import Cards
from variants.dealing import Shuffler, face_up, in_order
from variants.language.messages import Message
from variants.position import Position, rows_of, settled_in
from variants.stocks.base import Stock, StockWords, piles_of


@dataclass(frozen=True)
class Regather(Stock):
    """Picks the columns up in order and cuts them into equal lots, with no shuffle and no limit."""

    lot: int = 4

    @property
    def is_endless(self) -> bool:
        return True

    def objection(self, position: Position) -> Message | str | None:
        return None

    def use(self, position: Position) -> Position:
        columns = piles_of(position)
        cards = face_up(sum((column[::-1] for column in columns.values()), ()))
        lot = lot_for(len(cards), len(columns), self.lot)
        lots = {pile: cards[n * lot : (n + 1) * lot][::-1] for n, pile in enumerate(columns)}
        return position.with_piles(lots)

    def action(self, position: Position) -> Message:
        return StockWords.REGATHER()

    def allowance(self, position: Position) -> Message | None:
        return StockWords.NO_LIMIT()


@dataclass(frozen=True)
class Redeal(Stock):
    """Lays the cards out again a few times in a game, as a rule after a shuffle."""

    times: int
    shuffles = True

    @abstractmethod
    def redealt(self, position: Position, shuffler: Shuffler) -> dict[str, Cards]: ...

    def objection(self, position: Position) -> Message | str | None:
        return StockWords.REDEALS_USED() if position.redeals == self.times else None

    def use(self, position: Position) -> Position:
        shuffler = Shuffler(position.shuffle)
        piles = self.redealt(position, shuffler)
        return position.with_piles(piles, redeal=True, shuffle=shuffler.state)

    def action(self, position: Position) -> Message:
        return StockWords.REDEAL()

    def allowance(self, position: Position) -> Message | None:
        return StockWords.REDEALS(count=self.times - position.redeals)


@dataclass(frozen=True)
class RedealFans(Redeal):
    """All the columns, into as many full fans as they will make."""

    fan: int = 3

    def redealt(self, position: Position, shuffler: Shuffler) -> dict[str, Cards]:
        columns = piles_of(position)
        cards = shuffler.dealing_order(face_up(sum(columns.values(), ())))
        fan = lot_for(len(cards), len(columns), self.fan)
        rounds = (range(1, (len(cards) + n) // fan + 1) for n in range(fan))
        fans = in_order(cards, *rounds)
        return dict.fromkeys(columns, ()) | dict(zip(columns, fans, strict=False))


@dataclass(frozen=True)
class RedealRows(Redeal):
    """The cards that are not settled, leaving a gap after each row's settled ones."""

    row_length: int = 13
    gaps_at_random: bool = False  # or anywhere among the places that are not settled

    def redealt(self, position: Position, shuffler: Shuffler) -> dict[str, Cards]:
        rows = rows_of(position, self.row_length)
        unsettled = [row[len(settled_in(position, row)) :] for row in rows]
        loose = tuple(card for row in unsettled for place in row for card in position[place])
        cards = shuffler.dealing_order(loose)
        places = [place for row in unsettled for place in row]
        gaps = set() if self.gaps_at_random else {row[0] for row in unsettled}
        while len(gaps) < len(rows):
            gaps.add(places[shuffler.below(len(places))])
        filled = zip((place for place in places if place not in gaps), cards, strict=True)
        return dict.fromkeys(gaps, ()) | {place: (card,) for place, card in filled}


@dataclass(frozen=True)
class Rotate(Redeal):
    """In every column the bottom card moves to the top."""

    shuffles = False

    @property
    def fills_spaces(self) -> bool:
        return False

    def redealt(self, position: Position, shuffler: Shuffler) -> dict[str, Cards]:
        return {pile: cards[1:] + cards[:1] for pile, cards in piles_of(position).items()}

    def action(self, position: Position) -> Message:
        return StockWords.ROTATE()


def lot_for(cards: int, columns: int, usual: int) -> int:
    """How many cards a redeal gives each column: more than usual, if some would be left over."""
    return max(usual, -(-cards // columns))
