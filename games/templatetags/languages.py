from django import template
from django.template.base import NodeList, Parser, Token
from django.utils.translation import get_language

register = template.Library()


class _PerLanguage(template.Node):
    def __init__(self, nodelist: NodeList) -> None:
        self.nodelist = nodelist
        self.drawn: dict[str | None, str] = {}

    def render(self, context: template.Context) -> str:
        if (language := get_language()) not in self.drawn:
            self.drawn[language] = self.nodelist.render(context.new())
        return self.drawn[language]


@register.tag
def per_language(parser: Parser, token: Token) -> template.Node:
    """For fixed words in a click's reply, where translating them each time would show.

    Its content is drawn once in each language, and sees no variables.
    """
    nodelist = parser.parse(("endper_language",))
    parser.delete_first_token()
    return _PerLanguage(nodelist)
