import json
from collections.abc import Iterator
from typing import Any

from forms_backend.exports.sheet import Sheet
from forms_backend.services.reports.rows import Row


def write_json(sheet: Sheet) -> Iterator[bytes]:
    """Answers stay as they are stored, by key and option value. `questions` gives those their labels."""
    questions = [series.element for series in sheet.questions.columns.values()]
    heading = {"name": sheet.form.name, "time_zone": sheet.zone.key, "questions": questions}
    yield _encoded(heading).removesuffix(b"}") + b', "responses": ['
    for number, batch in enumerate(sheet.batches()):
        yield (b",\n" if number else b"\n") + b",\n".join(_encoded(_item(sheet, row)) for row in batch)
    yield b"\n]}\n"


def _item(sheet: Sheet, row: Row) -> dict[str, Any]:
    marks = sheet.marks.get(row.id)
    return {
        "id": row.id,
        "submitted_at": row.submitted_at.astimezone(sheet.zone).isoformat(),
        "version": sheet.questions.version_numbers[row.version_id],
        "answers": row.stored,
        **sheet.standing_of(row),
        **({"score": marks.score, "max_score": marks.max_score} if marks else {}),
    }


def _encoded(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()
