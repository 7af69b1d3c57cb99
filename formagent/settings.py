"""Django's settings, read from the environment. docs/hosting/settings.md lists the variables; none is required."""

import gc
from pathlib import Path
from zoneinfo import ZoneInfo

import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from formagent.config import addresses, backends, data_dir, outgoing
from formagent.model_settings.profiles import PROFILES

env = environ.Env()

# At Python's 700, a summary spends a sixth of its time looking for cycles among batches that it is about to drop.
gc.set_threshold(7000, 5, 5)


def _whole_number(name: str, meaning: str, *, default: int, most: int) -> int:
    text = env.str(name, "").strip() or str(default)
    if not (text.isdecimal() and 1 <= int(text) <= most):
        raise ImproperlyConfigured(f"{meaning} ({name}) must be a whole number from 1 to {most}, not {text!r}.")
    return int(text)


def _is_on(name: str) -> bool:
    """On unless it is plainly turned off: a blank or a slip must not take away a safeguard."""
    text = env.str(name, "").strip().lower() or "on"
    if text not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise ImproperlyConfigured(f"{name} must be on or off, not {text!r}.")
    return text in ("on", "true", "yes", "1")


def _time_zone(name: str) -> str:
    text = env.str(name, "").strip() or "UTC"
    try:
        return ZoneInfo(text).key
    except (LookupError, OSError, ValueError):
        raise ImproperlyConfigured(f"{name} must be a time zone such as Asia/Shanghai, not {text!r}.") from None


PACKAGE_DIR = Path(__file__).resolve().parent
# The wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

# Data

DATA_DIR = data_dir.open_data_dir(env.str("FORMAGENT_DATA_DIR", ""))
SECRET_KEY = backends.shared_key(env.str("FORMAGENT_SECRET_KEY", "").strip()) or data_dir.secret_key(DATA_DIR)
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "formagent.sqlite3",
        "OPTIONS": {
            # Without IMMEDIATE, a transaction that reads and then writes fails at once instead of waiting its turn.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL;PRAGMA secure_delete=ON",
        },
    }
}
if _database_url := env.str("DATABASE_URL", "").strip():
    DATABASES["default"] = backends.postgresql(_database_url)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
MEDIA_ROOT = DATA_DIR  # No address serves it: an upload is fetched through a view that checks who asks.
STORAGES = {
    "default": backends.storage(env.str("FORMAGENT_S3_URL", "").strip()),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
FILE_UPLOAD_HANDLERS = ["forms_backend.file_transfer.AnyNameUploadHandler"]
REDIS_URL = env.str("REDIS_URL", "").strip()
CHANNEL_LAYERS = {"default": backends.channel_layer(REDIS_URL)}

# Addresses

HOST = env.str("FORMAGENT_HOST", "") or "127.0.0.1"
PORT = _whole_number("FORMAGENT_PORT", "The port", default=8000, most=65535)
PUBLIC_URL = addresses.clean_public_url(env.str("FORMAGENT_PUBLIC_URL", ""))
_site = addresses.locate(HOST, PORT, PUBLIC_URL)
BASE_URL = _site.base_url
ALLOWED_HOSTS = _site.allowed_hosts
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
SECURE_HSTS_SECONDS = 30 * 24 * 3600 if SESSION_COOKIE_SECURE else 0
# The proxy redirects to https (W008); here it would lock the host out of http://127.0.0.1. Binding subdomains
# (W005) and browsers' preload lists (W021) to https is for the domain's owner to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W008", "security.W021"] if SESSION_COOKIE_SECURE else []
TRUSTED_PROXIES = addresses.trusted_proxies(env.str("FORMAGENT_TRUSTED_PROXIES", "").strip() or "127.0.0.1,::1")

# E-mail and webhooks. If EMAIL_HOST is empty, the mail server is the one set on the page.

_mail = outgoing.mail_server(env.str("EMAIL_URL", "").strip())
EMAIL_HOST, EMAIL_PORT, EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.host, _mail.port, _mail.user, _mail.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.scheme == "smtp+tls", _mail.scheme == "smtp+ssl"
EMAIL_FROM = outgoing.sender(env.str("EMAIL_FROM", "").strip())
FORMAGENT_WEBHOOK_NETWORKS = outgoing.networks(env.list("FORMAGENT_WEBHOOK_NETWORKS", default=[]))

# The agent. With no model set, the built-in planner answers. A dotted path replaces one of its four parts.

OPENAI_API_KEY = env.str("OPENAI_API_KEY", "").strip()
OPENAI_BASE_URL = env.str("OPENAI_BASE_URL", "").strip()
FORMAGENT_MODEL = env.str("FORMAGENT_MODEL", "").strip()
FORMAGENT_MODEL_TIMEOUT = _whole_number("FORMAGENT_MODEL_TIMEOUT", "Seconds to wait", default=120, most=3600)
FORMAGENT_MODEL_PROVIDER = env.str("FORMAGENT_MODEL_PROVIDER", "").strip().lower()
if FORMAGENT_MODEL_PROVIDER not in ("", *PROFILES):
    raise ImproperlyConfigured(f"FORMAGENT_MODEL_PROVIDER must be one of {', '.join(PROFILES)}.")
FORMAGENT_MODEL_CONTEXT = 0  # that of the provider's profile
if env.str("FORMAGENT_MODEL_CONTEXT", "").strip():
    FORMAGENT_MODEL_CONTEXT = _whole_number("FORMAGENT_MODEL_CONTEXT", "Tokens", default=0, most=10_000_000)
FORMAGENT_BUILTIN_HELP = _is_on("FORMAGENT_BUILTIN_HELP")
FORMAGENT_RUN_SECONDS = _whole_number(
    "FORMAGENT_RUN_SECONDS", "Seconds", default=FORMAGENT_MODEL_TIMEOUT * 5 // 2, most=86_400
)
FORMAGENT_RUN_TOKENS = _whole_number("FORMAGENT_RUN_TOKENS", "Tokens", default=200_000, most=10**12)
FORMAGENT_DAILY_TOKENS = _whole_number("FORMAGENT_DAILY_TOKENS", "Tokens", default=2_000_000, most=10**12)
FORMAGENT_TOOLS = env.list("FORMAGENT_TOOLS", default=[])
FORMAGENT_PLANNER = env.str("FORMAGENT_PLANNER", "")
FORMAGENT_EXECUTOR = env.str("FORMAGENT_EXECUTOR", "")
FORMAGENT_TOOL_HANDLER = env.str("FORMAGENT_TOOL_HANDLER", "")
FORMAGENT_MEMORY = env.str("FORMAGENT_MEMORY", "")

# The application

DEBUG = False
ROOT_URLCONF = "formagent.urls"
INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "forms_backend",
    "forms_backend.delivery",
    "formagent",
    "formagent.accounts",
    "formagent.chat",
    "formagent.model_settings",
    "formagent.documents",
    "formagent.hosting",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "formagent.web.middleware.CookiesFitTheConnection",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "forms_backend.api.problems.ProblemMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "formagent.web.middleware.WholePageSignIn",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "forms_backend.context.side_list",
                "formagent.web.context.filing",
                "formagent.web.context.disk_space",
            ]
        },
    }
]

# Static files are served from where they lie, so there is no collectstatic step.
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
SERVESTATIC_USE_FINDERS = True

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"
# For the forms of someone whose profile no browser has filled in.
FORMAGENT_TIME_ZONE = _time_zone("FORMAGENT_TIME_ZONE")
FORMAGENT_REGION = env.str("FORMAGENT_REGION", "")
FORMAGENT_ICP_NUMBER = env.str("FORMAGENT_ICP_NUMBER", "")

# Accounts and safety

AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["formagent.config.hashers.QueuedHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = "/"
PASSWORD_RESET_TIMEOUT = 60 * 60
# Browsers share cookies between ports, so Django's usual names would clash with another project on this computer.
SESSION_COOKIE_NAME = "formagent_session"
CSRF_COOKIE_NAME = "formagent_csrf"
LANGUAGE_COOKIE_NAME = "formagent_language"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
CSRF_FAILURE_VIEW = "formagent.web.error_pages.csrf_failure"
RATE_LIMITS = _is_on("FORMAGENT_RATE_LIMITS")  # and spam screening
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # A form can have 1,000 questions, and each ticked box counts.
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# With DEBUG off, Django would only e-mail its errors. They belong on the console.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "formagent.config.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "ERROR"},
        # The visitor gets a page that explains it; a traceback for each stray request would bury real errors.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
