"""Sizes and figures for the summary's charts. A size is a share of the chart, for an SVG attribute."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from django import template

from forms_backend.fields.charts import percent
from forms_backend.services.reports.marks import marks_of
from forms_backend.services.reports.timeline import Period

register = template.Library()
register.filter(marks_of)


@register.filter
def share_of(part: int, whole: int) -> str:
    return f"{min(percent(part, whole), 100)}%"


@register.filter
def figure(number: float) -> str:
    """Grouped in thousands, without trailing zeros."""
    return f"{Decimal(str(number)).normalize():,f}"


@register.filter
def longest(bars: Iterable[dict[str, Any]]) -> int:
    return max((bar["count"] for bar in bars), default=0)


@register.filter
def busiest(periods: Iterable[Period]) -> Period:
    return max(periods, key=lambda period: period.count)
