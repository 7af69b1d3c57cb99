"""Which answers a form shows to everyone, and how."""

from typing import NamedTuple

from forms_backend.definition import Definition
from forms_backend.fields import Element, field_type


class Publicity(NamedTuple):
    charted: list[Element]
    listed: list[Element]  # shown response by response; with one typed answer, the choices stand beside it


def publicity_of(definition: Definition) -> Publicity | None:
    keys = definition["settings"].get("public_results", ())
    chosen = [item for item in definition["elements"] if item["key"] in keys and field_type(item).can_be_public]
    charted = [element for element in chosen if field_type(element).chart.counts_options]
    return Publicity(charted, chosen if chosen != charted else []) if chosen else None
