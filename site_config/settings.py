"""Everything that differs between installations comes from the environment."""

import os
from importlib.metadata import version
from pathlib import Path

import environ
from csp.constants import NONE, SELF

from site_config import database, environment

env = environ.Env()

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside this package.
BASE_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
DATA_DIR = environment.data_folder()

os.environ["NUMBA_CACHE_DIR"] = os.environ.get("NUMBA_CACHE_DIR") or str(DATA_DIR / "numba")

DEBUG = env.bool("DEBUG", False)
# Not through `env`, which takes a leading "$" for the name of another variable.
SECRET_KEY = os.environ.get("SECRET_KEY") or environment.stored_secret_key(DATA_DIR)

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
_address = environment.read("PATIENCE_URL", environment.public_address, "https://cards.example.org")
PUBLIC_URL = _address.geturl() if _address else ""
if _address:
    ALLOWED_HOSTS.append(_address.netloc.removesuffix(f":{_address.port}"))
    CSRF_TRUSTED_ORIGINS = [f"{_address.scheme}://{_address.netloc}"]

_IS_HTTPS = PUBLIC_URL.startswith("https:")
_proxies = environment.read("PATIENCE_PROXIES", int, "0 or 1")
TRUSTED_PROXIES = max(_proxies or 0, 0)
TRUSTS_LOCAL_PROXY = _IS_HTTPS and _proxies is None
if _IS_HTTPS:
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # HSTS preload takes months to undo, so it is for the host to add at the proxy.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]
if _IS_HTTPS or TRUSTED_PROXIES:  # the server itself speaks no TLS, so HTTPS means a proxy
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

# For /privacy/. Not through `env`, for the same reason as the key.
HOST_CONTACT = os.environ.get("PATIENCE_CONTACT", "").strip()
HOST_IMPRINT = os.environ.get("PATIENCE_IMPRINT", "").strip()
# Longer than a guest's cookie, by default.
GUEST_DAYS = environment.read("PATIENCE_GUEST_DAYS", environment.days, "400") or 400

INSTALLED_APPS = [
    "site_config",
    "games",
    "games.accounts",
    "games.challenges",
    "games.made",
    "games.puzzles",
    "games.moderation",  # after the apps whose results it flags
    "games.usage",
    "variants",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "site_config.compression.GZipMiddleware",
    "site_config.static_files.StaticFilesMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "site_config.durability.flushing_middleware",
    "games.refusals.RefusalMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.players.owners.guest_cookie_middleware",
    "games.players.logins.late_guest_middleware",
    "games.pages.sentence_gaps.sentence_gaps_middleware",
    "games.players.languages.chosen_language_middleware",
    "games.accounts.ended_logins.ended_login_middleware",
]

DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024  # room for a board of 64 KB, percent-encoded

ROOT_URLCONF = "site_config.urls"
WSGI_APPLICATION = "site_config.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.players.owners.preferences_context",
            ],
        },
    },
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

_ACCOUNT = "user:password@host"
_ENCODED = "with any symbols in the password percent-encoded"
_database = environment.read(
    "DATABASE_URL", environment.database_address, f"postgres://{_ACCOUNT}/patience, {_ENCODED}"
)
DATABASES = {
    "default": database.tuned(
        _database or {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "patience.sqlite3"}
    )
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["games.accounts.backends.Backend"]
SESSION_ENGINE = "games.accounts.sessions"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60  # guests' cookies last as long
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

_mail = environment.read(
    "EMAIL_URL", environment.mail_server, f"smtp+tls://{_ACCOUNT}:587, {_ENCODED}"
)
SENDS_EMAIL = bool(_mail)
if _mail:
    vars().update(_mail)
    _domain = ALLOWED_HOSTS[-1] if PUBLIC_URL else "localhost"
    DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", "") or f"Patience <patience@{_domain}>"
    EMAIL_TIMEOUT = 10

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# Static files are served from where they lie, with no collecting step. Their addresses change
# whenever any of them does, so browsers may keep them for ever.
STATICFILES_DIRS = [BASE_DIR / "static"]
_PACKAGED = version("django-htmx") + version("django")  # which bring static files of their own
STATIC_VERSION = environment.fingerprint(STATICFILES_DIRS[0].rglob("*.*"), _PACKAGED)
STATIC_URL = "/static/" if DEBUG else f"/static/{STATIC_VERSION}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 365 * 24 * 60 * 60

LANGUAGE_CODE = "en"
LANGUAGES = [  # each under its own name for itself
    ("en", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("ja", "日本語"),
]
LOCALE_PATHS = [_PACKAGE.parent / "games" / "locale"]
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    # With DEBUG off, Django would report errors only by email.
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}},
}
