from django.apps import AppConfig
from django.core.signals import request_started
from django.db.models.signals import post_save


class MadeConfig(AppConfig):
    name = "games.made"

    def ready(self) -> None:
        from games.lookup import forget_rows
        from games.made.dealing import choose_deal
        from games.made.making import move_into_account
        from games.made.models import MadeRules
        from games.models import signals

        request_started.connect(forget_rows)
        post_save.connect(forget_rows, MadeRules)
        signals.deal_wanted.connect(choose_deal)
        signals.guest_absorbed.connect(move_into_account)
