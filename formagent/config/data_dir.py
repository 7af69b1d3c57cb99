"""The directory that holds everything the server keeps: the database, the secret key and uploads."""

import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def open_data_dir(setting: str) -> Path:
    """The directory that `setting` names, or the system's usual place for data. A new one is private to its user."""
    path = Path(setting).expanduser().resolve() if setting else user_data_path("formagent", appauthor=False)
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(path, error) from error
    return path


def secret_key(data_dir: Path) -> str:
    """The key that signs sessions and tokens, made on first use."""
    path = data_dir / "secret_key"
    try:
        # Two commands that start together must end up with the same key.
        with FileLock(data_dir / "secret_key.lock"):
            path.touch(mode=0o600)
            key = path.read_text(encoding="utf-8").strip()
            if not key:
                key = secrets.token_urlsafe(50)
                path.write_text(key, encoding="utf-8")
    except OSError as error:
        raise _unusable(data_dir, error) from error
    return key


def _unusable(path: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot keep data in {path}: {error.strerror}. Set FORMAGENT_DATA_DIR to a directory that you can write to."
    )
