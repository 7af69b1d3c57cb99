"""Queries that are written once. Building one costs several times as much as running it."""

from functools import cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.expressions import DatabaseDefault
from django.db.models.signals import pre_save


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


class PreparedInsert:
    """Stands for `save` on a new row that has no id yet. Of the signals, it sends only `pre_save`."""

    def __init__(self, model: type[Model]) -> None:
        self._model = model
        self._fields = [field for field in model._meta.fields if not field.primary_key]

    def save(self, row: Model) -> None:
        connection = connections[DEFAULT_DB_ALIAS]
        pre_save.send(self._model, instance=row, raw=False, using=DEFAULT_DB_ALIAS, update_fields=None)
        values = []
        for field in self._fields:
            if isinstance(value := getattr(row, field.attname), DatabaseDefault):
                setattr(row, field.attname, value := field.db_default)
            values.append(field.get_db_prep_save(value, connection))
        with connection.cursor() as cursor:
            cursor.execute(self._sql, values)
            row.pk = cursor.fetchone()[0] if cursor.description else cursor.lastrowid
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS

    @cached_property
    def _sql(self) -> str:
        columns, places = (
            ", ".join(f'"{field.column}"' for field in self._fields),
            ", ".join(["%s"] * len(self._fields)),
        )
        sql = f'INSERT INTO "{self._model._meta.db_table}" ({columns}) VALUES ({places})'
        return sql if connections[DEFAULT_DB_ALIAS].vendor == "sqlite" else f"{sql} RETURNING id"
