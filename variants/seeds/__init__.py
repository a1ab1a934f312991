"""What is worked out in advance and kept in `seeds/`: reading it, and making it."""

from variants.seeds.deals import (
    FOLDER,
    Grade,
    Seed,
    any_deal,
    grades_offered,
    nearest_grade,
    pick_deal,
    winnable_deals,
)

__all__ = [
    "FOLDER",
    "Grade",
    "Seed",
    "any_deal",
    "grades_offered",
    "nearest_grade",
    "pick_deal",
    "winnable_deals",
]
