import sys

import pytest
from django.core.exceptions import ImproperlyConfigured

from formagent.config import backends
from tests.servers import free_port, run_command


def test_a_database_url_keeps_its_password_and_options():
    database = backends.postgresql("postgres://ada:a%2Fb@127.0.0.1:6543/forms?sslmode=require")
    assert [database[key] for key in ("USER", "PASSWORD", "PORT", "NAME")] == ["ada", "a/b", 6543, "forms"]
    assert database["OPTIONS"]["sslmode"] == "require"


def test_one_url_describes_the_storage():
    options = backends.storage("http://key:a%2Fb@127.0.0.1:8333/school/forms?region=west")["OPTIONS"]
    names = ["endpoint_url", "access_key", "secret_key", "bucket_name", "location", "region_name"]
    assert [options[name] for name in names] == ["http://127.0.0.1:8333", "key", "a/b", "school", "forms", "west"]


@pytest.mark.parametrize(
    ("read", "value", "words"),
    [
        (backends.postgresql, "mysql://ada:hush@127.0.0.1/forms", "DATABASE_URL must look like"),
        (backends.postgresql, "postgres://ada:hush/more@127.0.0.1/forms", "%2F"),
        (backends.postgresql, "postgres://ada:hush@127.0.0.1", "name of a database"),
        (backends.channel_layer, "hush@127.0.0.1:6379", "REDIS_URL must look like"),
        (backends.storage, "s3://key:hush@bucket", "FORMAGENT_S3_URL must look like"),
        (backends.storage, "https://key:hush@127.0.0.1", "a bucket"),
        (backends.shared_key, "hush", "at least 50"),
    ],
)
def test_a_bad_setting_is_explained_without_its_secret(read, value, words):
    with pytest.raises(ImproperlyConfigured, match=words) as refusal:
        read(value)
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("read", "url", "module", "extra"),
    [
        (backends.postgresql, "postgres://127.0.0.1/forms", "psycopg", "postgres"),
        (backends.channel_layer, "redis://127.0.0.1", "redis", "redis"),
        (backends.storage, "http://127.0.0.1/bucket", "storages", "s3"),
    ],
)
def test_a_missing_library_names_its_extra(monkeypatch, read, url, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ImproperlyConfigured, match=rf'pip install -e "\.\[{extra}\]"'):
        read(url)


def test_a_database_that_does_not_answer_is_named(tmp_path):
    result = run_command(tmp_path, "token", "ada", DATABASE_URL=f"postgres://ada:hush@127.0.0.1:{free_port()}/forms")
    assert result.returncode == 1
    assert "DATABASE_URL" in result.stderr
    assert "hush" not in result.stderr and "Traceback" not in result.stderr
