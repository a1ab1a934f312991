"""The home page, the rules, the error pages and what browsers fetch for themselves."""
