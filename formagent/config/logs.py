"""Keeps keys, tokens, private links and answers out of the log."""

import logging
import re
import traceback
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.db import InterfaceError, OperationalError

# Every secret of ours is a long run of these characters. A form's id is one too, but gives no access.
SECRET = re.compile(r"(?<![\w-])(?![0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(?![\w-]))[\w-]{28,}", re.ASCII)
# These speak of the machine. Any other error's text may quote the value that caused it.
ABOUT_THE_MACHINE = (ImportError, ImproperlyConfigured, InterfaceError, OperationalError)


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler may have left the whole traceback there.
        return super().format(record)

    def formatMessage(self, record: logging.LogRecord) -> str:
        record.message = SECRET.sub("[hidden]", record.message)
        return super().formatMessage(record)

    def formatException(self, exc_info: Any) -> str:
        """Where each error in the chain arose and what kind it is, starting with the first."""
        chain: list[BaseException] = []
        error = exc_info[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\n\nThat led to:\n\n".join(map(_describe, reversed(chain)))


def _describe(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}: {_safe_text(error)}"


def _safe_text(error: BaseException) -> str:
    if isinstance(error, OSError) and isinstance(error.strerror, str):
        return error.strerror
    if isinstance(error, ABOUT_THE_MACHINE):
        return SECRET.sub("[hidden]", str(error).partition("\n")[0])
    return "[hidden]"
