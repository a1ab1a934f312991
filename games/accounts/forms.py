from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.core.exceptions import ValidationError
from django.http import HttpRequest, QueryDict

from games.accounts.models import User, username_key
from games.allowances import password_guess

NAME_TAKEN = "That username is taken."


class SignUpForm(auth.BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ("username", "email")
        field_classes = {"username": auth.UsernameField}
        labels = {"email": "Email (optional)"}
        error_messages = {
            "username": {"invalid": "Use only letters, digits and @ . + - _, with no spaces."}
        }
        help_texts = {
            "username": "Letters, digits and @ . + - _",
            "email": "Only for resetting a forgotten password.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].widget.attrs["autocomplete"] = "email"
        self.fields["password1"].help_text = "At least 8 characters, and not a common password."
        self.fields["password2"].label = "Password again"
        self.fields["password2"].help_text = ""

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username_key=username_key(username)).exists():
            raise ValidationError(NAME_TAKEN, code="unique")
        return username


class LoginForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": "That username and password do not match.",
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


class DeletionForm(forms.Form):
    """A member confirms with their password. A guest has none to give."""

    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, data: QueryDict | None, request: HttpRequest) -> None:
        super().__init__(data)
        self.request = request
        if not request.user.is_authenticated:
            del self.fields["password"]

    def clean_password(self) -> None:
        user = self.request.user
        with password_guess(self.request, user.get_username()):
            if not user.check_password(self.cleaned_data["password"]):
                raise ValidationError("That is not your password.")
