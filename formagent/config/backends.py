"""Reads the settings that take the server beyond one machine. Errors never repeat a URL: it may hold a password."""

import sys
from importlib.util import find_spec
from typing import Any
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

SHORTEST_KEY = 50
SECONDS_TO_CONNECT = 5


def postgresql(url: str) -> dict[str, Any]:
    """There is no pool: a run that held a pooled connection while its tools waited for another could starve them."""
    _split("DATABASE_URL", url, ("postgres", "postgresql"), "postgres://USER:PASSWORD@HOST:PORT/NAME")
    database = environ.Env.db_url_config(url)
    if not database.get("NAME"):
        raise ImproperlyConfigured("DATABASE_URL must end with the name of a database, such as /formagent.")
    _require("DATABASE_URL", module="psycopg", extra="postgres")
    return {
        **database,
        "OPTIONS": {"connect_timeout": SECONDS_TO_CONNECT, **database.get("OPTIONS", {})},
        # A lasting connection that PostgreSQL has dropped is replaced before it can fail a respondent.
        "CONN_HEALTH_CHECKS": True,
        # A pooler such as PgBouncer may give the next statement another connection, which lacks the cursor.
        "DISABLE_SERVER_SIDE_CURSORS": True,
    }


def channel_layer(redis_url: str) -> dict[str, Any]:
    if not redis_url:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer"}
    _split("REDIS_URL", redis_url, ("redis", "rediss"), "redis://:PASSWORD@HOST:PORT/0")
    _require("REDIS_URL", module="redis", extra="redis")
    return {"BACKEND": "formagent.gateway.relay.RedisRelay", "CONFIG": {"url": redis_url}}


def storage(url: str) -> dict[str, Any]:
    if not url:
        return {"BACKEND": "forms_backend.disk.LocalStorage"}
    shape = "https://KEY:SECRET@HOST/BUCKET"
    parts = _split("FORMAGENT_S3_URL", url, ("https", "http"), shape)
    bucket, _slash, folder = parts.path.strip("/").partition("/")
    if not (parts.hostname and bucket):
        raise ImproperlyConfigured(f"FORMAGENT_S3_URL must name a host and a bucket: {shape}.")
    _require("FORMAGENT_S3_URL", module="storages", extra="s3")
    query = {name: values[0] for name, values in parse_qs(parts.query).items()}
    options = {
        "endpoint_url": f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}",
        "access_key": unquote(parts.username or "") or None,
        "secret_key": unquote(parts.password or "") or None,
        "bucket_name": bucket,
        "location": folder,
        "region_name": query.get("region"),
        "addressing_style": query.get("addressing_style"),
        "max_memory_size": 1024 * 1024,  # A larger download passes through a temporary file.
    }
    return {"BACKEND": "formagent.config.s3.Bucket", "OPTIONS": options}


def shared_key(key: str) -> str:
    if key and len(key) < SHORTEST_KEY:
        raise ImproperlyConfigured(f"FORMAGENT_SECRET_KEY must be at least {SHORTEST_KEY} random characters.")
    return key


def _split(name: str, url: str, schemes: tuple[str, ...], shape: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        if parts.scheme in schemes and parts.port != 0:
            return parts
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must look like {shape}. Write / # ? in a password as %2F %23 %3F.")


def _require(name: str, *, module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(
            f"{name} needs a library that is not installed. "
            f'In formagent\'s folder, run: {sys.executable} -m pip install -e ".[{extra}]"'
        )
