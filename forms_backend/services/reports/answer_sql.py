"""Tests on a response's answers that the database runs, each written for SQLite and for PostgreSQL.

Django's JSON lookups would take a key of digits for a place in a list, and cannot look inside a list on SQLite.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

from django.db.models import BooleanField, Expression, F, Field, FloatField, Func, TextField

Sql = tuple[str, Sequence[Any]]  # with its parameters; {answers} stands for the column

_SIGNS = {"equals": "=", "gt": ">", "gte": ">=", "lt": "<", "lte": "<="}


class _Twin(Func):
    def __init__(self, sqlite: Sql, postgresql: Sql, output_field: "Field[Any, Any]") -> None:
        super().__init__(F("answers"), output_field=output_field)
        self.by_vendor = {"sqlite": sqlite, "postgresql": postgresql}

    def as_sql(self, compiler: Any, connection: Any, *args: Any, **options: Any) -> Any:
        column, _none = compiler.compile(self.source_expressions[0])
        sql, parameters = self.by_vendor[connection.vendor]
        return f"({sql.format(answers=column)})", list(parameters)


def is_blank(key: str) -> Expression:
    """Shown, and left blank."""
    return _test(
        ("json_type({answers}, %s) = 'null'", [_path(key)]), ("jsonb_typeof({answers} -> %s::text) = 'null'", [key])
    )


def is_answered(key: str) -> Expression:
    """An unticked consent box holds false, like a "No", so tell those apart with `is_boolean`."""
    return _test(
        ("json_type({answers}, %s) != 'null'", [_path(key)]), ("jsonb_typeof({answers} -> %s::text) != 'null'", [key])
    )


def is_boolean(key: str, value: bool) -> Expression:
    word = json.dumps(value)
    return _test(
        ("json_type({answers}, %s) = %s", [_path(key), word]), ("{answers} -> %s::text = %s::jsonb", [key, word])
    )


def has_any(key: str, texts: Sequence[str]) -> Expression:
    """The answer is one of the texts, or is a list or a grid that holds one."""
    path, among = _path(key), f"IN ({_marks(texts)})"
    return _test(
        (
            f"CASE json_type({{answers}}, %s) WHEN 'text' THEN json_extract({{answers}}, %s) {among} "
            f"ELSE EXISTS (SELECT 1 FROM json_each(NULLIF(json_quote(json_extract({{answers}}, %s)), 'null')) "
            f"WHERE atom {among}) END",
            [path, path, *texts, path, *texts],
        ),
        (
            "EXISTS (SELECT 1 FROM jsonb_path_query({answers} -> %s::text, 'strict $.**') AS part "
            "WHERE part = ANY(%s::jsonb[]))",
            [key, [json.dumps(text) for text in texts]],
        ),
    )


def has_text(key: str, text: str) -> Expression:
    """The answer is a text that contains this one, capitals and all."""
    sqlite, postgresql = _text(key)
    return _test(
        (f"instr({sqlite[0]}, %s) > 0", [*sqlite[1], text]),
        (f"strpos({postgresql[0]}, %s) > 0", [*postgresql[1], text]),
    )


def compares(key: str, op: str, value: str | float) -> Expression:
    """A number is compared only with numbers, and a text only with texts."""
    sqlite, postgresql = _text(key) if isinstance(value, str) else _number(key)
    collation = ' COLLATE "C"' if isinstance(value, str) else ""
    return _test(
        (f"{sqlite[0]} {_SIGNS[op]} %s", [*sqlite[1], value]),
        (f"({postgresql[0]}){collation} {_SIGNS[op]} %s", [*postgresql[1], value]),
    )


def mentions(word: str, names: Sequence[str]) -> Expression:
    """Something stored under one of the names, at any depth, contains the word. Capitals make no difference."""
    # SQLite's LIKE knows only ASCII capitals. It still rules out most rows before any JSON is parsed.
    plain = max("".join(c if c.isascii() or c.lower() == c.upper() else " " for c in word).split(" "), key=len)
    pattern = "".join(map(_either_case, word))
    return _test(
        (
            "CASE WHEN {answers} LIKE %s ESCAPE '!' THEN "
            f"EXISTS (SELECT 1 FROM json_tree({{answers}}) WHERE atom GLOB %s AND key IN ({_marks(names)})) END",
            [_containing(json.dumps(plain)[1:-1]), f"*{pattern}*", *names],
        ),
        (
            """EXISTS (SELECT 1 FROM jsonb_path_query({answers}, 'strict $.** ? (@.type() == "object")') AS part, """
            "jsonb_each_text(part) AS entry WHERE entry.key = ANY(%s) AND entry.value ILIKE %s ESCAPE '!')",
            [list(names), _containing(word)],
        ),
    )


def number_of(key: str) -> Expression:
    """NULL unless the answer is a number."""
    return _Twin(*_number(key), FloatField())


def text_of(key: str) -> Expression:
    """Any answer as text, and NULL for none. A list is its JSON."""
    sqlite = "CAST(json_extract({answers}, %s) AS TEXT)", [_path(key)]
    return _Twin(sqlite, ("{answers} ->> %s::text", [key]), TextField())


def place_of(key: str, values: Sequence[str]) -> Expression:
    """Where the answer, or the first of a list, stands among the values. NULL if it is none of them."""
    places = " ".join(f"WHEN %s THEN {place}" for place in range(len(values)))
    path = _path(key)
    return _Twin(
        (
            f"CASE COALESCE(json_extract({{answers}}, %s), json_extract({{answers}}, %s)) {places} END",
            [f"{path}[0]", path, *values],
        ),
        (f"CASE COALESCE({{answers}} -> %s::text ->> 0, {{answers}} ->> %s::text) {places} END", [key, key, *values]),
        FloatField(),
    )


def _test(sqlite: Sql, postgresql: Sql) -> Expression:
    """Never NULL, so that its opposite takes in the responses that have no such answer."""
    return _Twin((f"({sqlite[0]}) IS 1", sqlite[1]), (f"({postgresql[0]}) IS TRUE", postgresql[1]), BooleanField())


def _number(key: str) -> tuple[Sql, Sql]:
    return (
        (
            "CASE WHEN json_type({answers}, %s) IN ('integer', 'real') THEN json_extract({answers}, %s) END",
            [_path(key)] * 2,
        ),
        ("CASE jsonb_typeof({answers} -> %s::text) WHEN 'number' THEN ({answers} ->> %s::text)::float8 END", [key] * 2),
    )


def _text(key: str) -> tuple[Sql, Sql]:
    return (
        ("CASE json_type({answers}, %s) WHEN 'text' THEN json_extract({answers}, %s) END", [_path(key)] * 2),
        ("CASE jsonb_typeof({answers} -> %s::text) WHEN 'string' THEN {answers} ->> %s::text END", [key] * 2),
    )


def _path(key: str) -> str:
    return f"$.{json.dumps(key)}"


def _marks(values: Sequence[str]) -> str:
    return ", ".join(["%s"] * len(values))


def _containing(text: str) -> str:
    return "%" + re.sub("[%_!]", r"!\g<0>", text) + "%"


def _either_case(character: str) -> str:
    cases = {case for case in (character, character.lower(), character.upper()) if len(case) == 1}
    return f"[{''.join(sorted(cases))}]" if len(cases) > 1 or character in "*?[" else character
