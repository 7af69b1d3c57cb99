"""Times importing a sheet of old responses: python -m benchmarks.imports.responses"""

import csv
import io
import os
import resource
import tempfile
import time
from datetime import datetime, timedelta
from random import Random

import django
from xlsxwriter import Workbook

ROWS = 10_000
COLOURS = ["Red", "Green", "Blue", "Black"]
QUESTIONS = [
    ({"type": "text"}, lambda chance, row: f"Guest {row}"),
    ({"type": "email", "unique": True}, lambda chance, row: f"guest{row}@example.org"),
    ({"type": "phone"}, lambda chance, row: f"+86138{row:08}"),
    ({"type": "date"}, lambda chance, row: f"{chance.randint(1950, 2010)}-03-{chance.randint(10, 28)}"),
    ({"type": "textarea"}, lambda chance, row: f"Remark {row}. " * 8),
    *[({"type": "radio", "options": COLOURS}, lambda chance, row: chance.choice(COLOURS))] * 6,
    *[({"type": "checkboxes", "options": COLOURS}, lambda chance, row: ";".join(chance.sample(COLOURS, 2)))] * 3,
    *[({"type": "scale"}, lambda chance, row: chance.randint(1, 10))] * 6,
]


def sheets():
    chance, start = Random(1), datetime(2024, 1, 1)
    rows = [["Timestamp", *(f"Question {number}" for number in range(len(QUESTIONS)))]]
    for row in range(ROWS):
        sent = f"{start + timedelta(minutes=row):%Y/%m/%d %I:%M:%S %p} GMT+8"
        rows.append([sent, *(answer(chance, row) for _element, answer in QUESTIONS)])
    text, book = io.StringIO(), io.BytesIO()
    csv.writer(text).writerows(rows)
    with Workbook(book) as workbook:
        sheet = workbook.add_worksheet()
        for number, cells in enumerate(rows):
            sheet.write_row(number, 0, cells)
    return {"old.csv": text.getvalue().encode(), "old.xlsx": book.getvalue()}


def processor_seconds():
    return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main():
    from django.core.files.base import ContentFile
    from django.core.management import call_command

    from formagent.accounts.models import User
    from formagent.imports import uploads
    from formagent.imports.responses.importing import bring_in
    from forms_backend.services.forms import drafts, publishing

    call_command("migrate", verbosity=0)
    owner = User.objects.create_user("owner")
    elements = [element | {"label": f"Question {number}"} for number, (element, _answer) in enumerate(QUESTIONS)]
    for name, content in sheets().items():
        form = drafts.create_form(owner, {"name": name, "elements": elements})
        publishing.publish_form(owner, form.pk)
        for turn in ("first", "again"):
            start = processor_seconds()
            outcome = bring_in(
                owner, uploads.reading_of(owner, form.pk, ContentFile(content, name), None), is_trial=False
            )
            print(
                f"{name}, {turn}: {outcome.imported} imported in {processor_seconds() - start:.1f} s of processor time"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(FORMAGENT_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="formagent.settings")
        django.setup()
        main()
