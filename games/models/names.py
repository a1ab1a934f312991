"""What pages call a saved game, and its deal."""

from django.utils.translation import gettext as _

from games.lookup import find_variant
from games.models.secrecy import Secrecy
from games.models.steps import OWN_POSITION


def of_game(game: Secrecy) -> str:
    variant = find_variant(game.slug)
    name = variant.about.translated.name if variant else _("Unknown game")
    if game.is_secret:
        return _("%(game)s, tournament deal") % {"game": name}
    if game.deal == OWN_POSITION:
        return _("%(game)s, own position") % {"game": name}
    return _("%(game)s, deal %(number)s") % {"game": name, "number": game.deal}


def of_deal(game: Secrecy) -> str:
    if game.is_secret:
        return _("Tournament deal")
    if game.deal == OWN_POSITION:
        return _("Own position")
    return _("Deal %(number)s") % {"number": game.deal}
