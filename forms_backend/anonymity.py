"""What an anonymous response, and any row about it, has in place of a time and a place in the order of arrival."""

import secrets
from datetime import datetime, time
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db import connection
from django.db.models import Model
from django.utils import timezone

from forms_backend.definition import Definition
from forms_backend.definition.schedule import zone_of
from forms_backend.models import SpareIds

# The stock is filled up when half of this is left, so that every id is one of hundreds that it might have been.
RESERVED_AT_ONCE = 500


def is_promised(*definitions: Definition) -> bool:
    """By the page that was shown, or by today's."""
    return any(definition["settings"].get("anonymous") for definition in definitions)


def day_of(moment: datetime, zone: ZoneInfo) -> datetime:
    return datetime.combine(moment.astimezone(zone).date(), time.min, zone)


def today_in(definition: Definition) -> datetime:
    return day_of(timezone.now(), zone_of(definition["settings"]))


def random_id(model: type[Model], form_id: UUID) -> int:
    """An id for a new row. The next in sequence would tell its order, and its time from other forms' rows.

    Call this while the form is locked.
    """
    stock, _is_new = SpareIds.objects.get_or_create(form_id=form_id, table=model._meta.db_table)
    if len(stock.ids) <= RESERVED_AT_ONCE // 2:
        stock.ids += _reserve(stock.table)
    chosen: int = stock.ids.pop(secrets.randbelow(len(stock.ids)))
    stock.save()
    return chosen


def _reserve(table: str) -> list[int]:
    """Moves the table's sequence on, so that it gives these ids to nobody else."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            sql = "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)"
            cursor.execute(sql, [table, RESERVED_AT_ONCE])
            return [reserved for (reserved,) in cursor.fetchall()]
        cursor.execute("SELECT COALESCE(MAX(seq), 0) FROM sqlite_sequence WHERE name = %s", [table])
        (last,) = cursor.fetchone()
        cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
        cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last + RESERVED_AT_ONCE])
        return list(range(last + 1, last + RESERVED_AT_ONCE + 1))
