"""The games as players browse them."""

from games.catalogue.entries import NoSuchVariant, families, siblings, variant_or_404

__all__ = ["NoSuchVariant", "families", "siblings", "variant_or_404"]
