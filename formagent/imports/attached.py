"""A file attached in the chat: another tool's form, or else a document. This runs in a child process."""

from contextlib import suppress
from typing import Any

from formagent.documents import list_sheets
from formagent.imports.draft import Imported
from formagent.imports.files import Source, refusing_damage
from formagent.imports.reading import IMPORTERS, form_answered_in, form_in
from forms_backend.definition.normal_form import normalise
from forms_backend.errors import BackendError


def read(name: str, content: bytes) -> dict[str, Any]:
    """The fields of its `Attachment`."""
    source = Source(name, content)
    with refusing_damage():
        imported = form_in(source) if _is_a_form(source) else None
    if imported is None:
        return list_sheets.read(name, content) | _as_responses(source)
    form = _described(imported)
    return {"text": form["text"], "imported": form}


def _as_responses(source: Source) -> dict[str, Any]:
    """Kept beside the other readings, since the message may want the sheet for a roster."""
    with suppress(BackendError), refusing_damage():
        if imported := form_answered_in(source):
            return {"imported": _described(imported) | {"responses": imported.counts["responses"]}}
    return {}


def _described(imported: Imported) -> dict[str, Any]:
    """The chat keeps this for good, so the text has only the questions, and none of a sheet's answers."""
    definition = normalise(imported.definition)
    text = "\n".join([f"# {definition['name']}", *(f"- {element['label']}" for element in definition["elements"])])
    return {"text": text, "definition": definition, "not_imported": imported.not_imported}


def _is_a_form(source: Source) -> bool:
    if source.name.lower().endswith(".json"):
        return True
    try:
        with refusing_damage():
            return any(importer.recognises(source) for importer in IMPORTERS.values())
    except BackendError:  # The reader of documents has its own words for what is wrong.
        return False
