from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "games.moderation"

    def ready(self) -> None:
        from games.models import signals
        from games.moderation.owners import forget_player, move_into_account
        from games.moderation.too_fast import flag_if_too_fast

        signals.erasure_begun.connect(forget_player)
        signals.guest_absorbed.connect(move_into_account)
        signals.game_won.connect(flag_if_too_fast)  # after the apps that copy the result
