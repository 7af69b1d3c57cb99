"""Form definitions, as plain dicts. Everything in this package is pure: no database, no request."""

from typing import Any

Definition = dict[str, Any]
