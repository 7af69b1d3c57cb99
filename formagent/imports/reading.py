"""Tells which tool made a file, and has its importer read it. This runs in a child process."""

from collections import Counter

from django.utils.translation import gettext as _

from formagent.documents import reading as documents
from formagent.documents import refusals
from formagent.documents.limits import MAX_FILE_MB
from formagent.imports.draft import Draft, Imported
from formagent.imports.files import Source, refusing_damage
from formagent.imports.formats import google_forms, surveyjs, typeform, wenjuanxing, xlsform
from formagent.imports.responses import implied_form
from formagent.imports.responses.sheet import sheet_in
from forms_backend.errors import InvalidDefinition
from forms_backend.limits import MEGABYTE
from forms_backend.themes.formats import TELLING_BYTES, format_of

IMPORTERS = {
    "xlsform": xlsform,
    "google_forms": google_forms,
    "typeform": typeform,
    "surveyjs": surveyjs,
    "wenjuanxing": wenjuanxing,
}
OURS, RESPONSES = "formagent", "responses"


def read(name: str, content: bytes) -> Imported | str:
    """For the Import button: another tool's form, a sheet of responses, or else a document's text."""
    if format_of(content[:TELLING_BYTES]):
        raise refusals.scan()
    source = Source(name, content)
    with refusing_damage():
        if imported := form_in(source) or form_answered_in(source):
            return imported
    if len(content) > MAX_FILE_MB * MEGABYTE:
        raise refusals.too_large()
    return documents.read(name, content)


def form_answered_in(source: Source) -> Imported | None:
    """The form that a sheet of responses implies."""
    if not (sheet := sheet_in(source)) or not sheet.has_responses:
        return None
    implied_form.read(sheet, draft := Draft(source.title))
    return draft.finish(RESPONSES)


def form_in(source: Source) -> Imported | None:
    for format, importer in IMPORTERS.items():
        if importer.recognises(source):
            importer.read(source, draft := Draft(source.title))
            return draft.finish(format)
    if source.json is None:
        return None
    definition = source.json.get("definition", source.json) if isinstance(source.json, dict) else None
    if not isinstance(definition, dict) or not definition.keys() & {"name", "elements"}:
        hint = _("JSON can come from formagent, SurveyJS, Typeform or the Google Forms API.")
        raise InvalidDefinition(_("That JSON is not a form of any tool that I know."), code="unsupported", hint=hint)
    return Imported(OURS, definition, [], Counter())
