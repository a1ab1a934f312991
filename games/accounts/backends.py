from django.contrib.auth.backends import ModelBackend

from games.accounts.models import User
from games.queries import Select

_BY_ID = Select(User, "WHERE id = %s")


# Every session stores this class's dotted name: to move it would log everyone out.
class Backend(ModelBackend):
    """Django's own, reading the user without the ORM, which saves 10% of a member's click."""

    def get_user(self, user_id: int) -> User | None:
        user = _BY_ID.first(user_id)
        return user if self.user_can_authenticate(user) else None
