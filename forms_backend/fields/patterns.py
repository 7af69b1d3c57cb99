"""Owners' patterns. They run on RE2, whose time is linear in the answer, so that none can hang the server."""

import re
from functools import lru_cache
from typing import Any

import re2
from django.utils.translation import gettext as _

from forms_backend import limits

_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|.)")

_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
_OPTIONS.never_capture = True
_OPTIONS.max_mem = limits.MAX_PATTERN_MEMORY


def _for_re2(pattern: str) -> str:
    r"""Nearly every pattern for Chinese text says \u4e00, which RE2 spells \x{4e00}."""
    return _ESCAPE.sub(lambda escape: rf"\x{{{escape[1]}}}" if escape[1] else escape[0], pattern)


@lru_cache(maxsize=2 * limits.MAX_PATTERNS)
def _compile(pattern: str) -> tuple[Any, str | None]:
    try:
        return re2.compile(_for_re2(pattern), _OPTIONS), None
    except re2.error as error:
        reason = error.args[0]
        return None, reason.decode("utf-8", "replace") if isinstance(reason, bytes) else str(reason)


def fault_in(pattern: str) -> str | None:
    """Why the pattern does not compile, if it does not."""
    reason = _compile(pattern)[1]
    if reason is None:
        return None
    # RE2 speaks only English, as "what is wrong: the part in which it is".
    kind, _colon, part = reason.partition(": ")
    if kind.startswith("pattern too large"):
        return _("it is too complex.")
    if kind in ("missing )", "missing ]", "unexpected )"):
        return _("a bracket in “%(part)s” has no partner.") % {"part": part}
    return _("“%(part)s” cannot be read.") % {"part": part or pattern}


def allows(pattern: str, answer: str) -> bool:
    """A broken pattern allows everything: it blocks publishing, so only a draft's preview can meet one."""
    compiled = _compile(pattern)[0]
    return compiled is None or compiled.fullmatch(answer) is not None
