import csv
import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook

from formagent.imports import reading
from forms_backend.definition.answers import read_answers
from forms_backend.definition.checks import validate


def workbook(**sheets):
    book, content = Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def as_csv(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def upload(api, path, name, content, **fields):
    return api.client.post(f"/api/v1{path}", {"file": SimpleUploadedFile(name, content), **fields})


class Result:
    """What an importer made of a file. It is always ready to publish."""

    def __init__(self, content, name="form"):
        imported = reading.read(name, content if isinstance(content, bytes) else json.dumps(content).encode())
        self.format, self.definition, self.notes = imported.format, imported.definition, imported.not_imported
        assert [problem for problem in validate(self.definition).problems if problem.severity == "error"] == []

    def __getitem__(self, key):
        return next(element for element in self.definition["elements"] if element["key"] == key)

    def outcome(self, **answers):
        posted = {key: answer if isinstance(answer, list) else [str(answer)] for key, answer in answers.items()}
        return read_answers(self.definition, posted)

    def shown(self, **answers):
        return set(self.outcome(**answers).shown)

    @property
    def named(self):
        return {note[1:].partition("”")[0] for note in self.notes}


@pytest.fixture
def published(api):
    def publish(*elements, **settings):
        made = api.post("/forms", {"name": "Picnic", "elements": list(elements), "settings": settings})
        path = f"/forms/{made.json()['form_id']}"
        assert api.post(f"{path}/publish").status_code == 200
        return path

    return publish
