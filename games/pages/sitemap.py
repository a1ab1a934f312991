from django.contrib.sitemaps import Sitemap
from django.urls import reverse

from variants import VARIANTS


class Pages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> list[str]:
        games = (reverse(page, args=[slug]) for slug in VARIANTS for page in ("variant", "rules"))
        return [reverse("home"), reverse("dailies"), reverse("puzzles"), *games]

    def location(self, item: str) -> str:
        return item
