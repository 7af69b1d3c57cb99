"""How the backend says no. Each error names its cause and hints at what to try."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Problem:
    """Something wrong with a definition. `element` is a key, or None for the form as a whole."""

    severity: Literal["error", "warning"]
    code: str
    element: str | None
    message: str
    hint: str

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)


class BackendError(Exception):
    status = 400
    code = "bad_request"

    def __init__(self, message: str, *, code: str = "", hint: str = "", problems: Iterable[Problem] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.code = code or self.code
        self.hint = hint
        self.problems = tuple(problems)


class Forbidden(BackendError):
    status = 403
    code = "forbidden"


class NotFound(BackendError):
    status = 404
    code = "not_found"


class NotPublished(BackendError):
    status = 409
    code = "not_published"


class StaleRevision(BackendError):
    status = 412
    code = "stale_revision"


class TooLarge(BackendError):
    status = 413
    code = "too_large"


class InvalidDefinition(BackendError):
    status = 422
    code = "invalid_definition"


class InvalidEdit(BackendError):
    status = 422
    code = "invalid_edit"


class InvalidFilter(BackendError):
    status = 422
    code = "invalid_filter"


class InvalidAnswers(BackendError):
    status = 422
    code = "invalid_answers"


class InvalidSetting(BackendError):
    status = 422
    code = "invalid_setting"


class InvalidImage(BackendError):
    status = 422
    code = "invalid_image"


class NotPublishable(BackendError):
    status = 422
    code = "not_publishable"


class TooOften(BackendError):
    status = 429
    code = "too_often"

    def __init__(self, message: str, *, hint: str, retry_after: int) -> None:
        super().__init__(message, hint=hint)
        self.retry_after = retry_after


class Unavailable(BackendError, OSError):
    """The machine cannot do it just now. As an `OSError`, it gets a respondent the same page as a broken disk."""

    status = 503
    code = "unavailable"
    retry_after = 30

    def __str__(self) -> str:
        return f"{self.message} ({self.code})"
