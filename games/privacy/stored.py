"""Every table, cookie and key in the browser's storage. A test fails for one that is not here."""

from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.made.models import UNUSED_LASTS
from games.privacy.retention import ANALYSES_LAST, CLOSED_REPORTS_LAST

# Django's own. The first two describe the program, and nothing writes to the others.
HOLD_NOTHING = "contenttypes.ContentType auth.Permission auth.Group admin.LogEntry"


class Stored(NamedTuple):
    models: str
    what: str
    how_long: str


def on_the_server() -> list[Stored]:
    login_days = settings.SESSION_COOKIE_AGE // (24 * 60 * 60)
    return [
        Stored(
            "games.Player games.Game games.Win games.Checkpoint games.CoachLines games.Help"
            " games.ReviewResult games.ReplayLink games.TournamentDeal puzzles.Attempt",
            _(
                "Your games and puzzles, with their moves, times and reviews, the help that you"
                " had, the daily goals that you met, your settings, and when you first and last"
                " came."
            ),
            ngettext(
                "Until you delete them. A guest's go after %(days)s day without a visit.",
                "Until you delete them. A guest's go after %(days)s days without a visit.",
                settings.GUEST_DAYS,
            )
            % {"days": settings.GUEST_DAYS},
        ),
        Stored(
            "accounts.User",
            _(
                "If you sign up: your username, hashes of your password and of your cookie, when"
                " you joined and last logged in, and your email address if you give one. That is"
                " used only to reset your password, through the host's mail server."
            ),
            _("Until you delete your account."),
        ),
        Stored(
            "sessions.Session games.RecentLogin",
            _("Your logins, and which guest's cookie a recent one was made with."),
            ngettext(
                "Until you log out, or for %(days)s day.",
                "Until you log out, or for %(days)s days.",
                login_days,
            )
            % {"days": login_days},
        ),
        Stored(
            "games.DailyWin challenges.Challenge challenges.Round challenges.Entry"
            " challenges.Attempt",
            _(
                "Your daily wins, the challenges that you make or enter,"
                " and any name that you type."
            ),
            _(
                "Until all your data is deleted. The results then stay, with no name and nothing"
                " that leads to you. A challenge goes with the last of its players."
            ),
        ),
        Stored(
            "made.MadeRules made.Making",
            _("The name and rules of each game that you make. Anyone with its link can play it."),
            ngettext(
                "Until all your data is deleted, unless someone else has made or played it too."
                " One that nobody has played goes %(days)s day after it was last opened.",
                "Until all your data is deleted, unless someone else has made or played it too."
                " One that nobody has played goes %(days)s days after it was last opened.",
                UNUSED_LASTS.days,
            )
            % {"days": UNUSED_LASTS.days},
        ),
        Stored(
            "moderation.Report",
            _("Reports from you or about you, and a note on any win that seems too fast."),
            ngettext(
                "Until %(days)s day after a moderator has closed them.",
                "Until %(days)s days after a moderator has closed them.",
                CLOSED_REPORTS_LAST.days,
            )
            % {"days": CLOSED_REPORTS_LAST.days},
        ),
        Stored(
            "moderation.Action",
            _(
                "What moderators have done about you, with any name that they reset,"
                " and what you have done if you are one."
            ),
            _(
                "Until all your data is deleted. That something was struck out or taken down"
                " stays on record, with nothing that leads to you."
            ),
        ),
        Stored(
            "games.RateCount",
            _(
                "How often a browser or an IP address has lately done things that are limited,"
                " such as trying a password. The counts are kept under a hash, not the address."
            ),
            _("For an hour at most."),
        ),
        Stored(
            "games.Analysis made.Survey",
            _("The solver's answers, by position. They name no player."),
            ngettext(
                "For %(days)s day, or as long as a saved game starts from that position.",
                "For %(days)s days, or as long as a saved game starts from that position.",
                ANALYSES_LAST.days,
            )
            % {"days": ANALYSES_LAST.days},
        ),
        Stored(
            "usage.Total puzzles.PuzzleRating",
            _("Daily totals for the whole site, and the puzzles' ratings. They name no player."),
            _("For good."),
        ),
    ]


def cookies() -> dict[str, str]:
    return {
        "guest": _("A random number by which the site knows your games."),
        settings.SESSION_COOKIE_NAME: _("Keeps you logged in."),
        settings.CSRF_COOKIE_NAME: _("Stops other sites from sending forms in your name."),
        settings.LANGUAGE_COOKIE_NAME: _("The language that you chose."),
        "zone": _("Your time zone, so that the daily deal changes at your midnight."),
        "deal-*": _("The deal that you were last shown in each game."),
        "puzzles": _("The puzzles that you were last shown."),
        "messages": _("A notice for the next page, until it is shown."),
    }


def in_the_browser() -> dict[str, str]:
    return {
        "unsent:*, setting:*": _("Clicks and settings, until they have reached the server."),
        "htmx-current-path-for-history": _("The page that is open, until you close its tab."),
        "/static/*": _("The page that is shown when you are offline."),
        "theme, django.admin.*": _("How the moderators' pages are laid out, if you open them."),
    }
