from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordResetForm, SetPasswordForm
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from games.accounts.ended_logins import ask_to_log_in
from games.accounts.forms import NAME_TAKEN, EmailForm, LoginForm, PasswordChangeForm, SignUpForm
from games.accounts.guesses import forgive_wrong_passwords
from games.accounts.mail import MailUnavailable, mail_accepted_for
from games.accounts.models import User, username_key
from games.players.rate_limits import (
    RESETS,
    RESETS_TO_ONE_MAILBOX,
    SIGN_UPS,
    charge,
)


class SecondTapMixin(auth.RedirectURLMixin):
    """The first tap may have logged in and so changed the CSRF token, with the form still shown."""

    @method_decorator(csrf_exempt)  # only from the middleware: the same check is made here
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response: HttpResponse = csrf_protect(super().dispatch)(request, *args, **kwargs)  # type: ignore[misc]
        if response.status_code == HTTPStatus.FORBIDDEN and request.user.is_authenticated:
            typed = username_key(request.POST.get("username", "").strip())
            if typed == request.user.username_key:
                return redirect(self.get_success_url())
        return response


class LoginView(SecondTapMixin, auth.LoginView):
    form_class = LoginForm


@method_decorator([sensitive_post_parameters(), never_cache], name="dispatch")
class SignUpView(SecondTapMixin, FormView):  # type: ignore[type-arg]
    form_class = SignUpForm
    template_name = "registration/signup.html"
    next_page = "home"

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        SIGN_UPS.spend(self.request)
        user = form.save(commit=False)  # the slow hash, before SQLite's one write lock is taken
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:  # the form was sent twice at once
            form.add_error("username", ValidationError(NAME_TAKEN, code="unique"))
            return self.form_invalid(form)
        return self._welcome(user)

    def form_invalid(self, form: SignUpForm) -> HttpResponse:
        user = form.account_already_made()
        return self._welcome(user) if user else super().form_invalid(form)

    def _welcome(self, user: User) -> HttpResponse:
        login(self.request, user)
        welcome = _("Welcome, %(user)s. Your games now follow you to any device.")
        messages.success(self.request, welcome % {"user": user})
        return redirect(self.get_success_url())


@method_decorator([sensitive_post_parameters(), never_cache, login_required], name="dispatch")
class EmailView(FormView):  # type: ignore[type-arg]
    form_class = EmailForm
    template_name = "registration/email_form.html"

    def get_form_kwargs(self) -> dict[str, Any]:
        assert self.request.user.is_authenticated
        initial = {"email": self.request.user.email}
        return super().get_form_kwargs() | {"request": self.request, "initial": initial}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(sends_email=settings.SENDS_EMAIL, **kwargs)

    def form_valid(self, form: EmailForm) -> HttpResponse:
        assert self.request.user.is_authenticated
        email = User.objects.normalize_email(form.cleaned_data["email"])
        if not User.objects.filter(pk=self.request.user.pk).update(email=email):
            return ask_to_log_in(self.request)  # erased in another tab
        if email:
            messages.success(self.request, _("Your email address has been saved."))
        else:
            messages.success(self.request, _("Your account now has no email address."))
        return redirect("account")


class PasswordChangeView(SuccessMessageMixin, auth.PasswordChangeView):  # type: ignore[type-arg]
    form_class = PasswordChangeForm
    success_url = reverse_lazy("home")
    success_message = _("Your password has been changed.")

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}


class PasswordResetView(SuccessMessageMixin, auth.PasswordResetView):  # type: ignore[type-arg]
    success_url = reverse_lazy("login")
    success_message = _(
        "If an account has that address, a link should be on its way to it. "
        "If none arrives, ask whoever runs this site."
    )

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SENDS_EMAIL:
            return render(request, "registration/password_reset_unavailable.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        mailbox = form.cleaned_data["email"].casefold()
        charge([*RESETS.charges(self.request), (RESETS_TO_ONE_MAILBOX, mailbox)])
        try:
            with mail_accepted_for(form.cleaned_data["email"]):
                return super().form_valid(form)
        except MailUnavailable:
            RESETS_TO_ONE_MAILBOX.refund(mailbox)
        form.add_error(
            None,
            _(
                "The site cannot send email to that address just now, so no link was sent. "
                "Try again later, or ask whoever runs this site."
            ),
        )
        context = self.get_context_data(form=form)
        return self.render_to_response(context, status=HTTPStatus.SERVICE_UNAVAILABLE)


class NewPasswordView(SuccessMessageMixin, auth.PasswordResetConfirmView):  # type: ignore[type-arg]
    success_url = reverse_lazy("login")
    success_message = _("Your password has been changed. Log in with the new one.")

    def form_valid(self, form: "SetPasswordForm[User]") -> HttpResponse:
        forgive_wrong_passwords(self.request)
        return super().form_valid(form)
