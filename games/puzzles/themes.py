"""What players call the themes."""

from django.utils.translation import pgettext_lazy

from variants.seeds.puzzles import Theme

THEME_NAMES = {
    Theme.SPACE: pgettext_lazy("puzzle theme", "Make a space"),
    Theme.HOLD: pgettext_lazy("puzzle theme", "Hold a card back"),
    Theme.ORDER: pgettext_lazy("puzzle theme", "The order of two moves"),
    Theme.CHOICE: pgettext_lazy("puzzle theme", "Which of two cards"),
    Theme.DIG: pgettext_lazy("puzzle theme", "Dig out a card"),
    Theme.CELL: pgettext_lazy("puzzle theme", "The last free cell"),
    Theme.SUIT: pgettext_lazy("puzzle theme", "Finish a suit"),
    Theme.STOCK: pgettext_lazy("puzzle theme", "Use the stock"),
    Theme.SEQUENCE: pgettext_lazy("puzzle theme", "Three moves or more"),
    Theme.ENDGAME: pgettext_lazy("puzzle theme", "The endgame"),
}
