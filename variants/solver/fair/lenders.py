"""Whose network each game plays with, if it has none of its own.

They are written down, since a game's seeds rest on its network: a new one must not take its place.
"""

LENDERS = {
    "agnes-sorel": "easthaven",
    "bakers-game": "freecell",
    "beleaguered-castle": "bakers-dozen",
    "citadel": "beleaguered-castle-traditional",
    "diplomat": "forty-thieves",
    "forecell": "freecell",
    "good-measure": "bakers-dozen",
    "king-albert": "flower-garden",
    "mrs-mop": "spider-2-suits",
    "penguin": "eight-off",
    "simple-simon": "spiderette",
    "somerset": "fortress",
    "spanish-patience": "beleaguered-castle-traditional",
    "spider": "spider-2-suits",
    "spider-relaxed": "spider-2-suits",
    "streets-and-alleys": "beleaguered-castle-traditional",
    "trefoil": "la-belle-lucie",
    "wasp": "scorpion",
    "will-o-the-wisp": "spiderette",
}
