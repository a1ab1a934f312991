from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs
from django.utils.translation import get_language

register = template.Library()

MOST_KEPT = 2048  # drawings of one fragment


class _PerLanguage(template.Node):
    def __init__(self, nodelist: NodeList, given: dict[str, FilterExpression]) -> None:
        self.nodelist, self.given = nodelist, given
        self.drawn: dict[tuple[object, ...], str] = {}

    def render(self, context: template.Context) -> str:
        values = {name: value.resolve(context) for name, value in self.given.items()}
        key = (get_language(), *values.values())
        if (html := self.drawn.get(key)) is None:
            if len(self.drawn) >= MOST_KEPT:
                self.drawn.clear()
            html = self.drawn[key] = self.nodelist.render(context.new(values))
        return html


@register.tag
def per_language(parser: Parser, token: Token) -> template.Node:
    """For the parts of a click's reply that recur, where drawing them each time would show.

    The content of {% per_language name=value ... %} sees only those variables, and is drawn once
    for each language and set of values. Django's {% cache %} takes longer than the drawing.
    """
    given = token_kwargs(token.split_contents()[1:], parser)
    nodelist = parser.parse(("endper_language",))
    parser.delete_first_token()
    return _PerLanguage(nodelist, given)
