"""Finds the people in a pasted list or in a sheet's rows, as people really keep them."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from forms_backend import limits
from forms_backend.definition.hints import shorten
from forms_backend.errors import BackendError, TooLarge
from forms_backend.fields.characters import folded, storable

Rows = list[list[str]]

HEADING_ROWS = 20
_WHO = "student|pupil|participant|attendee|employee|staff|member|child|guest|person"
_ZH_WHO = "学生|學生|学员|员工|員工|职工|教师|成员|人员|幼儿|考生"
# Headings are compared without capitals, spaces, punctuation or a remark in brackets.
_FULL_NAME = re.compile(rf"(({_WHO})s?)?(full|display)?names?|({_ZH_WHO}|中文)?(姓名|名字)")
_ANYONE = re.compile(rf"({_WHO})s?|people|{_ZH_WHO}|名单")
_FIRST_NAME = re.compile(rf"(({_WHO})s?)?(first(name)?|givenname|forename)s?|名")
_LAST_NAME = re.compile(rf"(({_WHO})s?)?(last(name)?|familyname|surname)s?|姓|姓氏")
_EMAIL_HEADING = re.compile(r".{0,12}(e?mail(address)?(es|s)?|邮箱|郵箱|邮件|电邮)(地址)?")
_NOT_A_NAME = re.compile(r"(grand)?(total|sum|count)\d*|(合计|总计|小计|总人数|备注|注\b|共\d).*")
_IN_ADDRESS = r'[^\s<>()（）\[\],;:，；：、"“”@＠\u3400-\u9fff]'
_EMAIL = re.compile(rf"(?:mailto:)?(?<!{_IN_ADDRESS})({_IN_ADDRESS}++[@＠]{_IN_ADDRESS}*)")
_NUMBERING = re.compile(r"^\s*(?:[-*•·]\s*|[(（]?\d+(?:\s*[.)）．、:：,，]\s*|\s+|(?=[\u3400-\u9fff])))")
_CHINESE = re.compile(r"[\u3400-\u9fff·]+")
_PADDING = ' \t,;:，；：、<>[]"“”'


class Listed(NamedTuple):
    name: str
    email: str = ""


class InvalidRoster(BackendError):
    status = 422
    code = "invalid_roster"


def checked(people: Iterable[Listed]) -> list[Listed]:
    """Tidied, and without a name that is repeated with the same address. Namesakes without one are two people."""
    found: dict[object, Listed] = {}
    for place, person in enumerate(people, 1):
        if place > limits.MAX_ROSTER:
            raise too_many()
        name, email = _tidy(person.name), person.email.replace("＠", "@").strip()
        if not name or len(name) > limits.MAX_NAME_LENGTH:
            message = _("Person %(place)s needs a name of at most %(most)s characters.")
            raise InvalidRoster(message % {"place": place, "most": limits.MAX_NAME_LENGTH}, hint=_nothing_saved())
        if email and not _is_address(email):
            message = _("“%(email)s”, beside %(name)s, is not an e-mail address.")
            raise InvalidRoster(message % {"email": shorten(storable(email)), "name": name}, hint=_nothing_saved())
        found.setdefault((folded(name), email.lower()) if email else place, Listed(name, email))
    return list(found.values())


def too_many() -> TooLarge:
    message = _("A roster has at most %(most)s people.") % {"most": limits.MAX_ROSTER}
    return TooLarge(message, hint=_("Split them between copies of the form."))


def people_in_text(text: str) -> list[Listed]:
    """A person on each line, several on a line, or cells copied from a sheet."""
    lines = [line for line in storable(text).splitlines() if line.strip()]
    if len(text) > limits.MAX_ROSTER * limits.MAX_NAME_LENGTH or any(
        len(line) > csv.field_size_limit() for line in lines
    ):
        raise too_many()
    if any("\t" in line.strip() for line in lines):
        return people_in_rows(list(csv.reader(lines, delimiter="\t")))
    for divider in ",;，":
        rows = list(csv.reader(lines, delimiter=divider, skipinitialspace=True))
        if (heading := _heading_of(rows)) and len(rows[heading.row]) > 1:
            return people_in_rows(rows)
    if heading := _heading_of([[re.split(r"\s{2,}", line.strip())[0]] for line in lines]):
        lines = lines[heading.row + 1 :]
    return _some(person for line in lines for person in _people_on(line, is_alone=len(lines) == 1))


def people_in_rows(rows: Rows) -> list[Listed]:
    rows = [cells for row in rows if any(cells := [_tidy(cell) for cell in row])]
    heading = _heading_of(rows)
    if heading is None and all(sum(map(bool, row)) == 1 for row in rows):
        return people_in_text("\n".join("".join(row) for row in rows))
    body = rows[heading.row + 1 :] if heading else _below_titles(rows)
    blocks = heading.names if heading else [[_only_column_of_names(body)]]
    # A list that is printed in two halves has its headings twice, side by side.
    starts = [0, *(min(block) for block in blocks[1:])]
    people = []
    for block, start, end in zip(blocks, starts, [*starts[1:], None], strict=True):
        for row in body:
            parts = [row[column] for column in block if column < len(row) and row[column]]
            name = ("" if all(map(_CHINESE.fullmatch, parts)) else " ").join(_in_spoken_order(parts))
            email = next((found[1] for cell in row[start:end] if (found := _EMAIL.search(cell))), "")
            if (_is_name(name) and not _heading_of([row])) or (email and not name):
                people.append(Listed(name or email, email))
    return _some(people)


def people_in_sheets(sheets: Iterable[Rows]) -> list[Listed]:
    """A sheet for each class is one roster. Beside those that have a column of names, the others are notes."""
    filled = [rows for rows in sheets if rows]
    lists = [rows for rows in filled if _heading_of(rows[:-1])] or filled[:1] or [[]]
    return checked(person for rows in lists for person in people_in_rows(rows))


class _Heading(NamedTuple):
    row: int
    names: list[list[int]]  # for each list on the sheet: the column of names, or those of first and last names


def _heading_of(rows: Rows) -> _Heading | None:
    """A title may be "Students" too, so such a heading counts only where there is no plainer one."""
    found = []
    for place, row in enumerate(rows[:HEADING_ROWS]):
        full, first, last, anyone = (
            [column for column, cell in enumerate(row) if pattern.fullmatch(_bare(cell))]
            for pattern in (_FULL_NAME, _FIRST_NAME, _LAST_NAME, _ANYONE)
        )
        if last and len(first or full) == len(last) and not (first and full):
            return _Heading(place, [list(pair) for pair in zip(first or full, last, strict=True)])
        if full or first:
            alike = [column for column in full or first if _bare(row[column]) == _bare(row[(full or first)[0]])]
            return _Heading(place, [[column] for column in alike])
        emails = [
            column for column, cell in enumerate(row) if "@" not in cell and _EMAIL_HEADING.fullmatch(_bare(cell))
        ]
        if anyone or (emails and sum(map(bool, row)) == 1):
            found.append(_Heading(place, [[(anyone or emails)[0]]]))
    return found[-1] if found else None


def _bare(cell: str) -> str:
    return re.sub(r"\(.*?\)|[\W_]", "", folded(cell[: limits.MAX_NAME_LENGTH]))


def _below_titles(rows: Rows) -> Rows:
    """Without the lone cells above a table."""
    is_wide = [sum(map(bool, row)) > 1 for row in rows]
    has_addresses = any("@" in cell for row in rows for cell in row)
    # Beside a name, an address may simply be missing.
    return rows if has_addresses and max(map(len, rows)) == 2 else rows[is_wide.index(True) :]


def _only_column_of_names(rows: Rows) -> int:
    fitting = []
    for column in range(max(map(len, rows))):
        cells = [row[column] for row in rows if column < len(row)]
        names = {cell for cell in cells if _is_name(cell) and len(cell) > 1 and not re.search(r"[\d@]", cell)}
        if len(names) * 3 > len(rows) * 2:
            fitting.append(column)
    if len(fitting) != 1:
        hint = _("Put the heading “Name” above them, or “First name” and “Last name”.")
        raise InvalidRoster(_("I cannot tell which column has the names."), hint=hint)
    return fitting[0]


def _in_spoken_order(first_and_last: list[str]) -> list[str]:
    return first_and_last[::-1] if all(map(_CHINESE.fullmatch, first_and_last)) else first_and_last


def _people_on(line: str, *, is_alone: bool) -> Iterator[Listed]:
    """An address belongs to the name before it, or on a line that starts with it, to the name after it."""
    *pairs, rest = _EMAIL.split(line) if "@" in line or "＠" in line else [line]
    if len(pairs) == 2 and not _is_name(pairs[0]):
        pairs[0] = rest
    for words, email in zip(pairs[::2], pairs[1::2], strict=True):
        *others, name = _names_in(words.lstrip(")）").rstrip("(（ -–—"), splits_at_commas=False) or [email]
        yield from map(Listed, others)
        yield Listed(name, email.rstrip("."))
    if len(pairs) != 2:
        yield from map(Listed, _names_in(rest, splits_at_commas=is_alone or rest.strip(_PADDING).count(",") > 1))


def _names_in(words: str, *, splits_at_commas: bool) -> list[str]:
    """One comma on a line of its own is that of "Lovelace, Ada"."""
    words = _NUMBERING.sub("", words.strip(_PADDING))
    dividers = "[;；、，,]" if splits_at_commas or _CHINESE.match(words) else "[;；、，]"
    names = []
    for part in re.split(dividers, words):
        part = _NUMBERING.sub("", part).strip(_PADDING + "。")
        pieces = part.split()
        is_row_of_names = all(len(piece) > 1 and _CHINESE.fullmatch(piece) for piece in pieces)
        names += pieces if is_row_of_names else [part]
    return [name for name in names if _is_name(name)]


def _is_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not _NOT_A_NAME.fullmatch(re.sub(r"\W", "", folded(text)))


def _tidy(text: str) -> str:
    """A name of two characters is often spaced out, to line up with those of three."""
    words = storable(text).replace("\u200b", "").replace("\ufeff", "").split()
    return ("" if all(len(word) == 1 and _CHINESE.match(word) for word in words) else " ").join(words)


def _some(people: Iterable[Listed]) -> list[Listed]:
    if found := checked(people):
        return found
    raise InvalidRoster(
        _("I found no names."), hint=_("Put one person on each line, with an e-mail address if you like.")
    )


def _is_address(email: str) -> bool:
    try:
        validate_email(email)
    except ValidationError:
        return False
    return len(email) <= limits.MAX_EMAIL_LENGTH


def _nothing_saved() -> str:
    return _("Nothing was saved.")
