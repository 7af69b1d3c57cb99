"""Problems that do not block publishing."""

from dataclasses import replace
from typing import Any

from forms_backend.errors import Problem
from forms_backend.fields import Element
from forms_backend.fields.base import error_in


def warning_in(element: Element, code: str, message: str, hint: str, **values: Any) -> Problem:
    return replace(error_in(element, code, message, hint, **values), severity="warning")
