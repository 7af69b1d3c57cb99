"""TEST_DATABASE_URL runs the tests on PostgreSQL: those that use a database, and those marked `postgres`."""

import os
from contextlib import contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

URL = os.environ.get("TEST_DATABASE_URL", "")
DATABASE_FIXTURES = {"db", "transactional_db", "server", "start_server", "shared_server"}


def belongs_in_this_run(test):
    if not URL:
        return not test.get_closest_marker("postgres")
    is_marked = test.get_closest_marker("postgres") or test.get_closest_marker("django_db")
    return (is_marked or DATABASE_FIXTURES & set(test.fixturenames)) and not test.get_closest_marker("sqlite")


@contextmanager
def new_database(copy_of=None):
    """The URL of an empty database, or of a copy of the one at that URL. It is dropped afterwards."""
    name = f"server_{uuid4().hex}"
    template = urlsplit(copy_of).path[1:] if copy_of else "DEFAULT"
    _execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield urlsplit(URL)._replace(path=f"/{name}").geturl()
    finally:
        _execute(f"DROP DATABASE {name} WITH (FORCE)")


def _execute(statement):
    with psycopg.connect(URL, autocommit=True) as connection:
        connection.execute(statement)
