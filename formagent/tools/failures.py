"""The backend's errors, as failures that a Planner or a person can act on."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import OperationalError
from django.utils.translation import gettext as _

from formagent.agent.contracts import Fault, ToolError
from forms_backend.errors import BackendError, Forbidden, NotFound, TooLarge


@contextmanager
def backend_failures() -> Iterator[None]:
    try:
        yield
    except BackendError as error:
        fault = Fault.NEEDS_PERSON if isinstance(error, NotFound | Forbidden | TooLarge) else Fault.CORRECTABLE
        problems = [problem.as_dict() for problem in error.problems]
        hint = error.hint or next((problem.hint for problem in error.problems), _("Try putting it another way."))
        raise ToolError(error.code, str(error.message), str(hint), fault, problems=problems) from error
    except OperationalError as error:
        message, hint = _("The database did not answer."), _("Try again in a moment.")
        raise ToolError("database_unavailable", message, hint, Fault.TRANSIENT) from error
