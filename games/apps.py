from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.core.signals import request_finished
from django.utils.translation import get_language, npgettext, pgettext

from variants.language import translation


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.models.signals import game_won, guest_absorbed
        from games.players import logins
        from games.players.languages import forget_language, plural_form
        from games.stats import boards

        user_logged_in.connect(logins.take_over_guest)
        user_logged_out.connect(logins.release_guest)
        game_won.connect(boards.record_win)
        guest_absorbed.connect(boards.move_into_account)
        request_finished.connect(forget_language)
        translation.install(translation.Translator(get_language, pgettext, npgettext, plural_form))
