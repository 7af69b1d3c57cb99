"""Answers that may be given only once. Each response claims its own, so finding a clash is one indexed look-up."""

import hashlib
import json
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any
from uuid import UUID

from forms_backend.definition import Definition
from forms_backend.models import Claim, Form

# The keys of one unique question, or of several that are unique together.
Group = tuple[str, ...]

BATCH = 1000


def groups_of(definition: Definition) -> frozenset[Group]:
    groups: set[Group] = {(element["key"],) for element in definition["elements"] if element.get("unique")}
    if together := definition["settings"].get("unique_together"):
        groups.add(tuple(sorted(together)))
    return frozenset(groups)


def claims_of(form_id: UUID, groups: Iterable[Group], answers: Mapping[str, Any]) -> dict[str, Group]:
    """By digest. A group that was left wholly blank claims nothing."""
    claims = {}
    for group in groups:
        values = [_comparable([answers.get(key), answers.get(f"{key}.other")]) for key in group]
        if any(answers.get(key) is not None for key in group):
            text = json.dumps([str(form_id), group, values], sort_keys=True)
            claims[hashlib.sha256(text.encode()).hexdigest()] = group
    return claims


def clashes(claims: Mapping[str, Group]) -> list[Group]:
    if not claims:
        return []
    return [claims[digest] for digest in Claim.objects.filter(digest__in=claims).values_list("digest", flat=True)]


def reclaim(form: Form, groups: frozenset[Group]) -> None:
    """Reads every response, so it is done only when publishing changes what must be unique."""
    Claim.objects.filter(response__form=form).delete()
    if not groups:
        return
    claims = (
        Claim(response_id=response_id, digest=digest)
        for response_id, answers in form.responses.values_list("id", "answers").iterator()
        for digest in claims_of(form.pk, groups, answers)
    )
    while batch := list(islice(claims, BATCH)):
        Claim.objects.bulk_create(batch)


def _comparable(answer: Any) -> Any:
    """Capitals, full-width letters and extra spaces do not make an answer different."""
    if isinstance(answer, str):
        return " ".join(unicodedata.normalize("NFKC", answer).casefold().split())
    if isinstance(answer, list):
        return [_comparable(part) for part in answer]
    if isinstance(answer, dict):
        return {name: _comparable(part) for name, part in answer.items()}
    return answer
