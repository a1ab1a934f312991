"""Every card is face up, and a few cells each hold one card out of the way."""

from variants.about import About, Family, Skill
from variants.building import Build, Builder, Lift
from variants.cards import Cards
from variants.dealing import Deal, in_rounds
from variants.position import Position


class CellBuilder(Builder):
    """A run moves as one if it could have been moved card by card through the free space."""

    lift = Lift.RUN
    cells = 4

    def column_objection(self, position: Position, cards: Cards, column: str) -> str | None:
        if reason := super().column_objection(position, cards, column):
            return reason
        if len(cards) > 1 and len(cards) > (most := self.longest_run(position, column)):
            can_move = f"{most} card{'s' * (most > 1)}"
            return f"That run has {len(cards)} cards, and there is room to move only {can_move}"
        return None

    def longest_run(self, position: Position, target: str) -> int:
        # An empty column that takes only a King is no use as a staging post.
        spaces = sum(not position[pile] for pile in self.columns if pile != target)
        return (len(self.empty_cells(position)) + 1) << (0 if self.kings_only else spaces)


class FreeCell(CellBuilder):
    slug = "freecell"
    about = About(
        "FreeCell",
        Family.CELLS,
        "Four cells, alternating colours, and the deal numbers that Windows made famous.",
        minutes=8,
        skill=Skill.ALL,
    )
    build = Build.OTHER_COLOUR

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack, columns=8))


class BakersGame(FreeCell):
    slug = "bakers-game"
    about = About(
        "Baker's Game",
        Family.CELLS,
        "FreeCell's stricter parent: a card goes only on the next of its own suit.",
        minutes=10,
        skill=Skill.ALL,
    )
    build = Build.SAME_SUIT


class EightOff(CellBuilder):
    slug = "eight-off"
    about = About(
        "Eight Off",
        Family.CELLS,
        "Build in suit, with eight cells to help. Only Kings fill a space.",
        minutes=7,
        skill=Skill.ALL,
    )
    build = Build.SAME_SUIT
    cells = 8
    kings_only = True

    def lay_out(self, pack: Cards) -> Deal:
        every_other_cell = [place for card in pack[48:] for place in (card, None)]
        return Deal(columns=in_rounds(pack[:48], columns=8), cells=every_other_cell)


class SeahavenTowers(CellBuilder):
    slug = "seahaven-towers"
    about = About(
        "Seahaven Towers",
        Family.CELLS,
        "Ten short columns built in suit, and two of your four cells already taken.",
        minutes=8,
        skill=Skill.ALL,
    )
    build = Build.SAME_SUIT
    kings_only = True

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack[:50], columns=10), cells=(None, *pack[50:]))
