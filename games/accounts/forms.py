from contextlib import suppress
from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.core.exceptions import ValidationError
from django.http import HttpRequest, QueryDict
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from games.accounts.guesses import password_guess
from games.accounts.models import User, username_key
from games.players.owners import GUEST_COOKIE

NAME_TAKEN = _("That username is taken.")


def _check_password(request: HttpRequest, user: User, password: str) -> None:
    with password_guess(request, user.username):
        if not user.check_password(password):
            raise ValidationError(_("That is not your password."))


class SignUpForm(auth.BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ("username", "email")
        field_classes = {"username": auth.UsernameField}
        labels = {"email": _("Email (optional)")}
        error_messages = {
            "username": {"invalid": _("Use only letters, digits and @ . + - _, with no spaces.")}
        }
        help_texts = {
            "username": _("Letters, digits and @ . + - _"),
            "email": _("Only for resetting a forgotten password."),
        }

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request, cookie = request, request.COOKIES[GUEST_COOKIE]
        self.instance.signed_up_from = salted_hmac(
            "sign-up", cookie, algorithm="sha256"
        ).hexdigest()
        self.fields["email"].widget.attrs["autocomplete"] = "email"
        self.fields["password1"].help_text = _("At least 8 characters, and not a common password.")
        self.fields["password2"].label = _("Password again")
        self.fields["password2"].help_text = ""

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.named(username).exists():
            raise ValidationError(NAME_TAKEN, code="unique")
        return username

    def account_already_made(self) -> User | None:
        """By this form, sent before from this browser. The password is tried as at a login."""
        if list(self.errors) != ["username"] or not self.has_error("username", "unique"):
            return None
        user = User.objects.filter(
            username_key=username_key(self.data["username"].strip()),
            signed_up_from=self.instance.signed_up_from,
            is_active=True,
        ).first()
        if user:
            with suppress(ValidationError):
                _check_password(self.request, user, self.data["password1"])
                return user
        return None


class LoginForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": _("That username and password do not match."),
    }

    def clean(self) -> dict[str, Any]:
        assert self.request
        with password_guess(self.request, self.cleaned_data.get("username", "")):
            return super().clean()


class PasswordChangeForm(auth.PasswordChangeForm):
    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_old_password(self) -> str:
        with password_guess(self.request, self.user.username):
            return super().clean_old_password()


class ConfirmedForm(forms.Form):
    """For what a borrowed login must not do: the member gives their password."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(
        self, data: QueryDict | None = None, *, request: HttpRequest, **kwargs: Any
    ) -> None:
        super().__init__(data, **kwargs)
        self.request = request

    def clean_password(self) -> None:
        assert self.request.user.is_authenticated
        _check_password(self.request, self.request.user, self.cleaned_data["password"])


class EmailForm(ConfirmedForm):
    email = forms.EmailField(
        label=_("Email"),
        required=False,
        max_length=254,
        help_text=_("Leave it empty to remove your address."),
        widget=forms.EmailInput({"autocomplete": "email"}),
    )

    field_order = ["email", "password"]


class DeletionForm(ConfirmedForm):
    """A guest has no password to give."""

    def __init__(self, data: QueryDict | None, request: HttpRequest) -> None:
        super().__init__(data, request=request)
        if not request.user.is_authenticated:
            del self.fields["password"]
