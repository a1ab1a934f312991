from django.template import Context, Template
from django.utils.translation import override

FRAGMENT = (
    "{% load languages %}{% per_language shown=value %}"
    "{% translate 'Hint' %} {{ shown }}{{ other }}{% endper_language %}"
)


def test_a_fragment_follows_the_language_and_its_values_and_sees_nothing_else():
    fragment, drawn = Template(FRAGMENT), []
    for language, value in [("en", 1), ("en", "<b>"), ("de", 1), ("en", 1)]:
        with override(language):
            drawn.append(fragment.render(Context({"value": value, "other": "private"})))
    assert drawn == ["Hint 1", "Hint &lt;b&gt;", "Tipp 1", "Hint 1"]
