"""Daily totals for the whole site, for its host. They name no player."""
