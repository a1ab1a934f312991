from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.messages.views import SuccessMessageMixin
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from games.accounts.forms import NAME_TAKEN, PasswordChangeForm, SignUpForm
from games.allowances import RESETS, RESETS_TO_ONE_MAILBOX, SIGN_UPS, charge


@method_decorator([sensitive_post_parameters(), never_cache], name="dispatch")
class SignUpView(auth.RedirectURLMixin, FormView):  # type: ignore[type-arg]
    form_class = SignUpForm
    template_name = "registration/signup.html"
    next_page = "home"

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        SIGN_UPS.spend(self.request)
        try:
            with transaction.atomic():
                user = form.save()
        except IntegrityError:  # the form was sent twice at once
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)
        login(self.request, user)
        messages.success(self.request, f"Welcome, {user}. Your games now follow you to any device.")
        return super().form_valid(form)


class PasswordChangeView(SuccessMessageMixin, auth.PasswordChangeView):  # type: ignore[type-arg]
    form_class = PasswordChangeForm
    success_url = reverse_lazy("home")
    success_message = "Your password has been changed."

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}


class PasswordResetView(SuccessMessageMixin, auth.PasswordResetView):  # type: ignore[type-arg]
    success_url = reverse_lazy("login")
    success_message = "If an account has that address, a link is on its way to it."

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SENDS_EMAIL:
            return render(request, "registration/password_reset_unavailable.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        mailbox = form.cleaned_data["email"].casefold()
        charge([*RESETS.charges(self.request), (RESETS_TO_ONE_MAILBOX, mailbox)])
        return super().form_valid(form)


class NewPasswordView(SuccessMessageMixin, auth.PasswordResetConfirmView):  # type: ignore[type-arg]
    success_url = reverse_lazy("login")
    success_message = "Your password has been changed. Log in with the new one."
