"""The most that one send to a form can hold. An old tab or a private link may send any of its versions."""

import json
from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from forms_backend import limits
from forms_backend.definition.groups import flat
from forms_backend.fields import Element, field_type
from forms_backend.fields.groups import most_rows
from forms_backend.models import Version
from forms_backend.services.live.state import LiveForm


class Capacity(NamedTuple):
    characters: int
    files: bool


def of(form: LiveForm) -> Capacity:
    return _of_versions(form.id, form.live.number)


@lru_cache(maxsize=256)
def _of_versions(form_id: UUID, newest: int) -> Capacity:
    characters, files = 0, False
    versions = Version.objects.filter(form_id=form_id, number__lte=newest)
    for definition in versions.values_list("definition", flat=True).iterator(chunk_size=10):
        characters = max(characters, sum(map(_characters, definition["elements"])))
        files = files or any(field_type(element).takes_files for element in flat(definition["elements"]))
    return Capacity(characters + limits.SPARE_CHARACTERS, files)


def _characters(element: Element) -> int:
    kind = field_type(element)
    if not (kind.is_input or kind.is_automatic):
        return 0
    if kind.has_rows:
        return most_rows(element) * sum(map(_characters, element["elements"]))
    usual = limits.MAX_TEXT_LENGTH if kind.answer_kind == "compound" else limits.MAX_LINE_LENGTH
    # The values of its options are in the element itself.
    return getattr(kind, "longest", usual) + len(json.dumps(element, ensure_ascii=False))
