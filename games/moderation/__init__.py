"""Players' reports, what moderators do about them, and the admin in which they do it."""
