"""Form definitions, as plain dicts.

Everything in this package is pure: no database, no request.
"""

from forms_backend.schema import Definition

__all__ = ["Definition"]
