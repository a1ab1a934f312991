"""What a guest has goes into the account at login, even if it is stored a moment too late."""

from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.models import RecentLogin
from games.players.owners import View, adopt_guest, guest_token, has_stored_as_guest


def take_over_guest(request: HttpRequest, user: AbstractBaseUser, **kwargs: Any) -> None:
    """The login is noted first, so that whatever comes too late for this finds the note."""
    RecentLogin.objects.filter(at__lt=timezone.now() - RecentLogin.LASTS).delete()
    RecentLogin.objects.update_or_create(
        guest_token=guest_token(request), defaults={"user_id": user.pk, "at": timezone.now()}
    )
    adopt_guest(request, user.pk)


def release_guest(request: HttpRequest, **kwargs: Any) -> None:
    """Once a login has ended the browser is a guest again, perhaps someone else."""
    RecentLogin.objects.filter(guest_token=guest_token(request)).delete()


def late_guest_middleware(get_response: View) -> View:
    """The old cookie can add to the account in this way, but never reads from it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if has_stored_as_guest(request):
            recent = RecentLogin.objects.filter(at__gte=timezone.now() - RecentLogin.LASTS)
            if login := recent.filter(
                guest_token=guest_token(request), user__is_active=True
            ).first():
                adopt_guest(request, login.user_id)
        return response

    return middleware
