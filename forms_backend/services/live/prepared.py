"""A query that the ORM writes once. Building one costs several times as much as running it."""

from functools import cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet


class Prepared:
    """Looks up one of `rows` by a unique field. `rows` is a `values_list` query with no parameters of its own."""

    def __init__(self, rows: QuerySet[Any, Any], field: str) -> None:
        self._field = rows.model._meta.get_field(field)
        self._query = rows.filter(**{field: self._field.get_default()}).query

    def first(self, value: Any) -> list[Any] | None:
        connection = connections[DEFAULT_DB_ALIAS]
        sql, converters = self._compiled
        with connection.cursor() as cursor:
            cursor.execute(sql, [self._field.get_db_prep_value(value, connection)])
            found = cursor.fetchone()
        if found is None:
            return None
        row = list(found)
        for place, (steps, column) in converters.items():
            for convert in steps:
                row[place] = convert(row[place], column, connection)
        return row

    @cached_property
    def _compiled(self) -> tuple[str, dict[int, Any]]:
        compiler = self._query.clone().get_compiler(DEFAULT_DB_ALIAS)
        sql, _parameters = compiler.as_sql()
        return sql, compiler.get_converters([column for column, _sql, _alias in compiler.select])
