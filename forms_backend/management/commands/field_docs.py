"""Prints docs/fields.md."""

from collections import defaultdict
from typing import Any

from django.core.management.base import BaseCommand
from django.utils import translation

from forms_backend.definition.schema import properties_of
from forms_backend.fields import FIELD_TYPES, FieldType
from forms_backend.fields.formats import FORMATS
from forms_backend.schema import OPERATIONS, OPTION_PROPERTIES, SETTINGS, Declaration, Schema

_OPENING = """\
# Field types, settings and operations

<!-- Generated from the declarations: python manage.py field_docs > docs/fields.md -->

Every element has `key`, `type`, `label` and `required`, and may have `help` (a note under the label) and `show_if`;
see [Form definitions](definitions.md). Every question can be answered with a keyboard alone, and without JavaScript.

## What people may type

- Spaces around an answer and full-width digits are accepted.
- Numbers are read as the form's region writes them: `1.234,5` in Germany, `1,234.5` in Britain or with no region.
- A date with the year first, or with an English month's name, works everywhere. `05/10/2001` is read in the region's
  order; where there is no region, or it writes the year first, it is refused if it could be two different days.
- A phone number is checked for the region. With no region, any number of 7 to 15 digits passes.

## Options

An option may have a `price` and a `capacity`, which are shown beside it. Choosing one with `"other": true` asks for a
line of text, which is posted and stored as `KEY.other`. A list of more than 15 options can be searched.

## Answers in several parts

| Type | Posted as | Stored as |
|---|---|---|
| `matrix` | `KEY.ROW` for each row | `{ROW: OPTION}`, for the rows that were answered |
| `ranking` | `KEY` once for each place, first place first | A list of all the options' values |
| `signature` | `KEY` (a typed name), `KEY.drawing`, or both | `{"name", "drawing"}`; a drawing is an SVG path |
| `group` | `KEY.0.CHILD`, `KEY.1.CHILD` and so on | A [list of objects](definitions.md#repeating-groups) |
| `address` | `KEY.line1`, `.line2`, `.city`, `.state`, `.postcode`, `.country` | An object of the lines filled in |
"""
_COMMON = ("help", "show_if")


def field_docs() -> str:
    formats = [f"| `{name}` | {named.example} |" for name, named in FORMATS.items()]
    table = "\n".join(["## Named formats of `text`", "", "| `format` | Example |", "|---|---|", *formats, ""])
    with translation.override("en"):
        shared = _shared_notes()
        listed = "## Properties that several types share\n\n" + _list(shared)
        sections = [_section(kind, shared) for kind in FIELD_TYPES.values()]
        tables = {"Properties of an option": OPTION_PROPERTIES, "Settings": SETTINGS, "Edit operations": OPERATIONS}
        return "\n".join([_OPENING, table, listed, *sections, *map(_table, tables, tables.values())])


def _table(title: str, declarations: dict[str, Declaration]) -> str:
    rows = [f"| `{name}` | {item.label} | {_note(item.schema)} |\n" for name, item in declarations.items()]
    return f"## {title}\n\n| Name | Label | Meaning |\n|---|---|---|\n" + "".join(rows)


def _shared_notes() -> dict[str, str]:
    """The properties that mean the same on every type that has them."""
    notes = defaultdict(list)
    for kind in FIELD_TYPES.values():
        for name, note in _notes(kind).items():
            notes[name].append(note)
    return {name: found[0] for name, found in notes.items() if len(found) > 2 and len(set(found)) == 1}


def _section(kind: FieldType, shared: dict[str, str]) -> str:
    notes = _notes(kind)
    names = ", ".join(f"`{name}`" for name in notes if name in shared)
    own = _list({name: note for name, note in notes.items() if name not in shared})
    parts = [
        f"## `{kind.name}`: {kind.title}\n",
        f"{kind.description}\n",
        own,
        names and f"Shared properties: {names}.\n",
    ]
    return "\n".join(filter(None, parts))


def _notes(kind: FieldType) -> dict[str, str]:
    return {name: _note(schema) for name, schema in properties_of(kind).items() if name not in _COMMON}


def _list(notes: dict[str, str]) -> str:
    return "".join(f"- `{name}`: {note}\n" for name, note in notes.items())


def _note(schema: Schema) -> str:
    facts = [schema.get("description", "")]
    if schema.get("type") == "boolean":
        facts.append("True or false.")
    elif "enum" in schema:
        facts.append(f"One of {', '.join(f'`{value}`' for value in schema['enum'])}.")
    elif "maxItems" in schema:
        facts.append(f"At most {schema['maxItems']:,}.")
    elif "minimum" in schema and "maximum" in schema:
        facts.append(f"From {schema['minimum']:,} to {schema['maximum']:,}.")
    elif "examples" in schema:
        facts.append(f"Like `{schema['examples'][0]}`.")
    if schema.get("default"):
        facts.append(f"If left out, `{str(schema['default']).replace('True', 'true')}`.")
    return " ".join(facts)


class Command(BaseCommand):
    help = "Print the reference of field types, settings and operations, as Markdown."

    def handle(self, *args: Any, **options: Any) -> str:
        return field_docs()
