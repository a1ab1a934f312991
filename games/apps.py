from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.core.signals import request_finished
from django.utils.translation import get_language, npgettext, pgettext

from variants import translation


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.players.languages import forget_language, plural_form
        from games.players.owners import adopt_guest

        user_logged_in.connect(adopt_guest)
        request_finished.connect(forget_language)
        translation.install(translation.Translator(get_language, pgettext, npgettext, plural_form))
