import unicodedata
from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.db import models


def username_key(username: str) -> str:
    """Equal for names that differ only in letter case. SQLite's own matching knows only ASCII."""
    return unicodedata.normalize("NFKC", username).casefold()


class UserManager(auth.UserManager["User"]):
    def named(self, username: str) -> "models.QuerySet[User]":
        key = username_key(username)
        return self.filter(models.Q(username_key=key) | models.Q(former_key=key))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class User(auth.AbstractUser):
    username_key = models.TextField(unique=True, editable=False)
    # Of a name that a moderator has reset. Its owner still logs in by it, and nobody can take it.
    former_key = models.TextField(unique=True, null=True, blank=True, editable=False)
    # A hash of the browser's cookie, by which a second tap on Sign up is known.
    signed_up_from = models.CharField(max_length=64, editable=False, default="", db_default="")

    objects: ClassVar[UserManager] = UserManager()

    class Meta(auth.AbstractUser.Meta):  # type: ignore[name-defined,misc]
        indexes = [
            models.Index(fields=["id"], condition=models.Q(is_active=False), name="suspended")
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username_key = username_key(self.username)
        if "username" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*kwargs["update_fields"], "username_key"}
        super().save(*args, **kwargs)
