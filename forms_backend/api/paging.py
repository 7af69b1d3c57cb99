"""Pages that follow a cursor, so that rows which arrive meanwhile are neither skipped nor repeated."""

from typing import Annotated, Any

from django.db.models import QuerySet
from django.http import HttpRequest
from ninja import Field

DEFAULT_PAGE_SIZE = 100
MAX_PAGE_SIZE = 1000

PageSize = Annotated[int, Field(ge=1, le=MAX_PAGE_SIZE)]


def page_of(
    request: HttpRequest, rows: QuerySet[Any], after: object, limit: int, name: str = "after"
) -> dict[str, Any]:
    """The first `limit` rows whose ID follows `after`, with the total and the address of the next page."""
    remaining = rows if after is None else rows.filter(pk__gt=after)
    items = list(remaining.order_by("pk")[: limit + 1])
    following = None
    if len(items) > limit:
        query = request.GET.copy()  # Any filter holds for the next page too.
        query[name], query["limit"] = str(items[limit - 1].pk), str(limit)
        following = request.build_absolute_uri(f"{request.path}?{query.urlencode()}")
    return {"count": rows.count(), "next": following, "items": items[:limit]}
