"""Finding responses by what the table shows of them: typed answers, file names and the labels of options."""

from django.db.models import Case, Q, When

from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.fields import Element, field_type
from forms_backend.fields.address import LINES
from forms_backend.models import Form
from forms_backend.services.reports import answer_sql
from forms_backend.services.reports.responses import columns_of

MOST_WORDS = 8  # Each is a pass over the answers. Any more stay together as one phrase.


def found_by(search: str, form: Form) -> Q:
    """Every word must be somewhere in the response."""
    names, columns = _names_of_typed_text(form), columns_of(form)
    return Q(*(_has_word(word, names, columns) for word in search.split(maxsplit=MOST_WORDS - 1)))


def _has_word(word: str, names: list[str], columns: list[Element]) -> Q:
    tests, folded = [], word.casefold()
    for column in columns:
        if values := [option["value"] for option in column.get("options", ()) if folded in option["label"].casefold()]:
            tests.append(answer_sql.has_any(column["key"], values))
        if answer_kind(column) == "boolean":
            for answer in (True, False):
                if folded == field_type(column).display(column, answer).casefold():
                    tests.append(answer_sql.is_boolean(column["key"], answer))
    tests.append(answer_sql.mentions(word, names))  # The slowest test goes last.
    # Not OR, each of which SQLite counts as a level of nesting, and it allows 1,000.
    return Q(Case(*(When(test, then=True) for test in tests), default=False))


def _names_of_typed_text(form: Form) -> list[str]:
    """Not the options' values, the files' ids or the points of a signature, which nobody sees."""
    names = {"name", *LINES}  # inside a file, a signature or an address
    for version in form.versions.all():
        for element in version.definition["elements"]:
            if answer_kind(element) in ("text", "number", "moment"):
                names.add(element["key"])
            elif any(option.get("other") for option in element.get("options", ())):
                names.add(f"{element['key']}.other")
    return sorted(names)
