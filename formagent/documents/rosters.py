"""From a sheet's bytes to the people on it."""

from formagent.documents import refusals
from formagent.documents.decoding import decode
from formagent.documents.readers import delimited, excel
from formagent.documents.reading import reader_for
from forms_backend import name_lists
from forms_backend.errors import BackendError
from forms_backend.name_lists import Listed


def read(name: str, content: bytes) -> list[Listed]:
    try:
        reader = reader_for(name, content)
        if reader == "excel":
            return name_lists.people_in_sheets(excel.sheets_of(content, None).values())
        if reader == "delimited":
            return name_lists.people_in_rows(delimited.rows_of(content, None))
        if reader == "plain":
            return name_lists.people_in_text(decode(content))
    except refusals.Unreadable as refusal:
        raise refusals.no_sheet() if refusal.code == "unsupported" else refusal from None
    except (BackendError, MemoryError):
        raise
    except Exception as error:  # The libraries raise errors of every kind on a damaged file.
        raise refusals.broken() from error
    raise refusals.no_sheet()
