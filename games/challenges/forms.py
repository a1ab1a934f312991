from django import forms
from django.utils.translation import gettext_lazy as _

from games.challenges.models import LONGEST_NAME


class NameForm(forms.Form):
    name = forms.CharField(
        label=_("Your name, if you like"),
        max_length=LONGEST_NAME,
        required=False,
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())
