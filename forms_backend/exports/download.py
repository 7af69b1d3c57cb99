"""An export as an HTTP response, for the pages and for REST."""

from collections.abc import AsyncIterator, Iterator

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from forms_backend.errors import NotFound
from forms_backend.exports import FORMATS
from forms_backend.exports.csv_file import write_entries_csv
from forms_backend.exports.entry_sheet import EntrySheet
from forms_backend.exports.sheet import Sheet
from forms_backend.languages import for_owner_of
from forms_backend.models import Form
from forms_backend.schema import Definition
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.reports.filters import ResponseFilter, Selection


def export_response(request: HttpRequest, user: User, form_id: FormId, extension: str) -> StreamingHttpResponse:
    form = get_form(user, form_id, Need.READ_RESPONSES)
    if extension not in FORMATS:
        raise NotFound(_("There is no such kind of export."), hint=", ".join(FORMATS))
    if obstacle := FORMATS[extension].obstacle():
        raise NotFound(obstacle, hint=", ".join(name for name, other in FORMATS.items() if not other.obstacle()))
    chosen = ResponseFilter.from_query(request.GET)
    chosen.check(form)  # A refusal is in the reader's language, and the file in the form's.
    with for_owner_of(form.definition):
        sheet = Sheet(Selection(form, chosen, with_waiting=True))
    group = request.GET.get("entries") if extension == "csv" else None
    written = write_entries_csv(_entries(sheet, group)) if group else FORMATS[extension].write(sheet)
    pieces = _in_language(written, form.definition)
    return StreamingHttpResponse(
        # Under ASGI, Django would collect all of an ordinary iterator before sending any of it.
        _one_by_one(pieces) if isinstance(request, ASGIRequest) else pieces,
        content_type=FORMATS[extension].content_type,
        headers=download_headers(form, FORMATS[extension].file_extension or extension),
    )


def download_headers(form: Form, extension: str) -> dict[str, str]:
    name = f"{slugify(form.name[:60], allow_unicode=True) or 'form'}.{extension}"
    disposition = content_disposition_header(as_attachment=True, filename=name) or ""
    return {"Content-Disposition": disposition, "Cache-Control": "private, no-store"}


def _entries(sheet: Sheet, key: str) -> EntrySheet:
    groups = {group.key: group for group in EntrySheet.all_of(sheet)}
    if key not in groups:
        raise NotFound(_("The form has no such repeating group."), hint=", ".join(groups))
    return groups[key]


def _in_language(pieces: Iterator[bytes], definition: Definition) -> Iterator[bytes]:
    while True:
        with for_owner_of(definition):
            piece = next(pieces, None)
        if piece is None:
            return
        yield piece


async def _one_by_one(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    """Runs on the request's own thread, whose database connection is closed when the request ends."""
    while (piece := await sync_to_async(lambda: next(pieces, None))()) is not None:
        yield piece
