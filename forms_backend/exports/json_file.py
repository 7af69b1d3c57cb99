import json
from collections.abc import Iterator
from typing import Any

from forms_backend.exports.sheet import Sheet
from forms_backend.models import Response


def write_json(sheet: Sheet) -> Iterator[bytes]:
    """Answers stay as they are stored, by key and option value. `questions` gives those their labels."""
    heading = {"name": sheet.form.name, "time_zone": sheet.zone.key, "questions": sheet.questions}
    yield _encoded(heading).removesuffix(b"}") + b', "responses": ['
    for number, batch in enumerate(sheet.batches()):
        yield (b",\n" if number else b"\n") + b",\n".join(_encoded(_item(sheet, response)) for response in batch)
    yield b"\n]}\n"


def _item(sheet: Sheet, response: Response) -> dict[str, Any]:
    return {
        "id": response.pk,
        "submitted_at": response.submitted_at.astimezone(sheet.zone).isoformat(),
        "version": sheet.versions[response.version_id].number,
        "answers": response.answers,
    }


def _encoded(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()
