"""The maker's controls, and a table's house rules."""

from itertools import groupby
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from games import catalogue
from games.made.drafts import Draft
from variants.language.messages import Message
from variants.rules.variant import Variant
from variants.rules_text import KEYS, Key, Kind, Switch, Value, switches_for
from variants.rules_text.switches import OFF, ON
from variants.rules_text.vocabulary import LONGEST_NAME


class ControlsForm(forms.Form):
    """A field for each key that the draft's game has."""

    def __init__(self, draft: Draft, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id="rule-%s", label_suffix="")
        for name in draft.keys_in_effect:
            value = draft.values[name]
            field = self.fields[name] = _field(KEYS[name], value)
            field.label, field.required = str(KEYS[name].label), False
            field.initial = value if isinstance(value, bool) else str(value)
        if draft.error and (blamed := [key for key in draft.error.keys if key in self.fields]):
            self.fields[blamed[0]].widget.attrs |= {
                "aria-invalid": "true",
                "aria-describedby": "fault",
            }

    @property
    def groups(self) -> list[tuple[Message, list[forms.BoundField]]]:
        """Within each, the tick boxes come last."""
        return [
            (group(), sorted(fields, key=lambda field: field.widget_type == "checkbox"))
            for group, fields in groupby(self, lambda field: KEYS[field.name].group)
        ]

    def changes(self) -> dict[str, Value]:
        self.is_valid()
        return {n: self.cleaned_data[n] for n in self.changed_data if n in self.cleaned_data}


def posted_draft(data: QueryDict) -> tuple[Draft, Draft]:
    """What the player means, and the last text that the controls can show.

    `shown` is the text for which the controls were drawn. If the text differs, it was typed in.
    """
    draft, shown = Draft(data.get("rules", "")), data.get("shown", "").replace("\r\n", "\n")
    if draft.text == shown and "controls" in data:
        changes = ControlsForm(draft, data).changes()
        draft = draft.changed(changes) if changes else draft
    if draft.values:
        return draft, draft
    earlier = Draft(shown)
    return draft, earlier if earlier.values else Draft.of(None)


def _field(key: Key, value: Value) -> forms.Field:
    if key.kind is Kind.FLAG:
        return forms.BooleanField()
    if key.kind is Kind.TEXT:
        attributes = {"maxlength": LONGEST_NAME, "autocomplete": "off"}
        return forms.CharField(widget=forms.TextInput(attributes))
    if key.kind is Kind.GAME:
        return forms.ChoiceField(choices=[("", _("Nothing: start from scratch")), *_games()])
    labels: dict[Any, Any] = key.choices
    labels.setdefault(value, ", ".join(map(str, value)) if isinstance(value, tuple) else value)
    by_code = {str(choice): choice for choice in labels}
    choices = [(str(choice), str(label)) for choice, label in labels.items()]
    return forms.TypedChoiceField(choices=choices, coerce=by_code.get)


def _games() -> list[tuple[str, list[tuple[str, str]]]]:
    return [
        (
            str(family()),
            [(v.slug, v.about.translated.name) for entry in entries for v in entry.choices],
        )
        for family, entries in catalogue.families()
    ]


class HouseRulesForm(forms.Form):
    def __init__(self, variant: Variant, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id="house-%s", label_suffix="")
        for switch in switches_for(variant):
            self.fields[switch.name] = _switch_field(switch)

    def changes(self) -> dict[str, str]:
        """Each changed switch's option."""
        self.is_valid()
        chosen = {n: self.cleaned_data[n] for n in self.changed_data if n in self.cleaned_data}
        return {n: {True: ON, False: OFF}.get(code, code) for n, code in chosen.items()}


def _switch_field(switch: Switch) -> forms.Field:
    label = str(switch.label)
    if switch.is_flag:
        return forms.BooleanField(label=label, initial=switch.chosen == ON, required=False)
    choices = [(option.code, str(option.label)) for option in switch.options]
    return forms.ChoiceField(
        label=label, initial=switch.chosen, choices=choices, widget=forms.RadioSelect
    )
