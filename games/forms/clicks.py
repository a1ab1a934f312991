from datetime import timedelta

from django import forms
from django.http import QueryDict

from games.batches import Batch
from games.inputs import Input, MalformedInput, parse_input
from variants.base import Variant

MOST_INPUTS = 100  # in one batch
LONGEST_CLOCK_MS = 2**40


class BatchForm(forms.Form):
    batch = forms.RegexField(r"\A[\w-]{1,64}\Z")
    revision = forms.IntegerField(min_value=0)
    elapsed = forms.IntegerField(min_value=0, max_value=LONGEST_CLOCK_MS, required=False)
    game = forms.UUIDField()
    input = forms.Field(widget=forms.MultipleHiddenInput, required=False)

    def __init__(self, data: QueryDict, rules: Variant) -> None:
        super().__init__(data)
        self.rules = rules

    def clean_input(self) -> list[Input]:
        texts = self.cleaned_data["input"]
        if len(texts) > MOST_INPUTS:
            raise forms.ValidationError(f"A batch holds at most {MOST_INPUTS} inputs")
        try:
            return [parse_input(text, self.rules) for text in texts]
        except MalformedInput as error:
            raise forms.ValidationError(str(error)) from error

    def to_batch(self) -> Batch:
        data = self.cleaned_data
        elapsed = None if data["elapsed"] is None else timedelta(milliseconds=data["elapsed"])
        return Batch(data["batch"], data["revision"], data["input"], elapsed)
