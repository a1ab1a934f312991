"""Every card is face up, and a few cells each hold one card out of the way."""

from variants.about import About, Family, Skill
from variants.building import Build, Builder, Lift
from variants.cards import Cards
from variants.dealing import Deal, in_rounds, take_out


class CellBuilder(Builder):
    """A run moves as one if it could have been moved card by card through the free space."""

    lift = Lift.RUN
    cells = 4
    runs_need_room = True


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


class Penguin(CellBuilder):
    slug = "penguin"
    about = About(
        "Penguin",
        Family.CELLS,
        "Seven cells, and runs in suit. Dig out the beak to open the last foundation.",
        minutes=8,
        skill=Skill.ALL,
    )
    build = Build.SAME_SUIT
    cells = 7
    wraps = True
    last_rank_only = True
    runs_need_room = False

    def lay_out(self, pack: Cards) -> Deal:
        (*home, beak), rest = take_out(pack, pack[0].rank)
        columns = in_rounds((beak, *rest), columns=7)
        return Deal(foundations=tuple(home), base=beak.rank, columns=columns)


class ForeCell(FreeCell):
    slug = "forecell"
    about = About(
        "ForeCell",
        Family.CELLS,
        "FreeCell's ancestor: the cells start full, and only Kings fill a space.",
        minutes=10,
        skill=Skill.ALL,
    )
    kings_only = True

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack[:48], columns=8), cells=pack[48:])
