"""Importing over REST."""

import json
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from ninja import Field, File, Form, Router, Schema, Status, UploadedFile

from formagent.imports import uploads
from formagent.imports.responses import times
from formagent.imports.responses.importing import BadColumns, Reading, bring_in
from forms_backend.api.requests import ApiRequest
from forms_backend.definition.hints import shorten, suggest

router = Router(tags=["imports"])


class ImportedForm(Schema):
    form_id: UUID
    format: str = Field(
        description="xlsform, surveyjs, typeform, google_forms, wenjuanxing, formagent, responses or document."
    )
    not_imported: list[str] = Field(description="What did not come along, or for a document what to check.")


class RefusedRow(Schema):
    row: int = Field(description="As a spreadsheet numbers it: the headings are usually row 1.")
    message: str


class MatchedColumn(Schema):
    heading: str
    key: str | None = Field(description="A question's key, KEY.ROW of a grid, :time, :status or :note.")


class ImportedResponses(Schema):
    imported: int
    refused: list[RefusedRow]
    already_there: int = Field(description="Rows that the form has already.")
    waiting: int = Field(description="Of those imported, how many joined the waiting list.")
    columns: list[MatchedColumn]


class Choices(Schema):
    columns: str = Field("", description="JSON: {HEADING: KEY or null}, for columns to be matched otherwise.")
    date_order: times.Order | None = Field(None, description="For dates such as 3/4/2024, if no other tells.")
    dry_run: bool = Field(False, description="Store nothing, and say what would happen.")


@router.post("/imports", response={201: ImportedForm})
def import_form(request: ApiRequest, file: File[UploadedFile]) -> Status[dict[str, Any]]:
    """Makes a draft from another tool's file, a sheet of responses or a document. The format is recognised."""
    form, imported = uploads.import_form(request.auth, file)
    return Status(201, {"form_id": form.pk, "format": imported.format, "not_imported": imported.not_imported})


@router.post("/forms/{form_id}/responses/import", response=ImportedResponses)
def import_responses(
    request: ApiRequest,
    form_id: str,
    choices: Form[Choices],
    file: File[UploadedFile] = None,  # type: ignore[assignment]
) -> dict[str, Any]:
    """Adds the rows of an XLSX or CSV to a published form. Nobody is notified, and no row is added twice."""
    reading = uploads.reading_of(request.auth, form_id, file, choices.date_order)
    _match_otherwise(reading, choices.columns or "{}")
    outcome = bring_in(request.auth, reading, is_trial=choices.dry_run)
    columns = zip(reading.sheet.headings, reading.columns, strict=True)
    return vars(outcome) | {
        "refused": [{"row": row, "message": message} for row, message in outcome.refused.items()],
        "columns": [{"heading": heading, "key": key or None} for heading, key in columns],
    }


def _match_otherwise(reading: Reading, text: str) -> None:
    try:
        wanted = {heading: str(key or "") for heading, key in json.loads(text).items()}
    except (ValueError, AttributeError, RecursionError):
        raise BadColumns(_("“columns” must be a JSON object of headings and keys.")) from None
    headings = reading.sheet.headings
    reading.columns = ["" if key in wanted.values() else key for key in reading.columns]
    for heading, key in wanted.items():
        if heading not in headings:
            message = _("The sheet has no column “%(name)s”.") % {"name": shorten(heading)}
            raise BadColumns(message, hint=suggest(heading, headings))
        reading.columns[headings.index(heading)] = key
