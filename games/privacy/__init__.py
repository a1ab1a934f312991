"""The page that says what the site stores."""
