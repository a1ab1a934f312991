from typing import Any, NamedTuple

from django import forms
from django.db.models import Model
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.moderation.models import Report

Reason = Report.Reason
REASONS = {
    Reason.NAME: _("The name is offensive"),
    Reason.RESULT: _("The result looks like cheating"),
}


class Subject(NamedTuple):
    """Something that a page shows."""

    target: Model
    label: str
    name: str = ""


class ReportForm(forms.Form):
    """It asks which, and why, only where there is a choice."""

    subject = forms.ChoiceField(label=_("Player"))
    reason = forms.ChoiceField(label=_("What is wrong?"), widget=forms.RadioSelect)
    note = forms.CharField(label=_("Anything to add? (optional)"), max_length=200, required=False)

    def __init__(
        self, data: QueryDict | None, subjects: list[Subject], only_reason: Reason | None
    ) -> None:
        super().__init__(data)
        self.subjects = {str(subject.target.pk): subject for subject in subjects}
        self.only_reason = only_reason
        if only_reason:
            del self.fields["subject"], self.fields["reason"]
        else:
            labels = [(key, subject.label) for key, subject in self.subjects.items()]
            self.fields["subject"].choices = [("", "\N{EN DASH}"), *labels]  # type: ignore[attr-defined]
            self.fields["reason"].choices = REASONS  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.only_reason:
            given |= {"subject": next(iter(self.subjects), ""), "reason": self.only_reason}
        given["subject"] = subject = self.subjects.get(given.get("subject", ""))
        if subject and given.get("reason") == Reason.NAME and not subject.name:
            self.add_error("reason", _("That player shows no name."))
        return given
