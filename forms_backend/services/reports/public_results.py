"""What everyone may see of a form's responses. There is no acting user here: the published setting is the permission.

Charts count every response. The list holds only what a respondent was told would be listed.
"""

from dataclasses import dataclass, replace
from decimal import Decimal

from django.core.paginator import Page, Paginator

from forms_backend.definition.publicity import Publicity, publicity_of
from forms_backend.models import Form, Response
from forms_backend.services.live.state import version_by_id
from forms_backend.services.reports import tallies
from forms_backend.services.reports.marks import plain
from forms_backend.services.reports.questions import Questions, Series
from forms_backend.services.reports.responses import counted
from forms_backend.services.reports.summary import QuestionSummary, sum_up

PAGE_SIZE = 300


@dataclass(frozen=True)
class PublicResults:
    total: int
    screened_out: int  # of the total
    charts: list[QuestionSummary]
    headings: list[str]
    page: Page[Response]
    entries: list[list[str]]
    sums: list[tuple[str, str]]  # of each listed number, while the list has one page


def public_results(form: Form, chosen: Publicity, page_number: str | None = None) -> PublicResults:
    """`chosen` gives the labels, which may be translations."""
    counts, labels = tallies.caught_up(form), {item["key"]: item["label"] for item in (*chosen.charted, *chosen.listed)}
    questions = counts.questions
    charted, listed = ([questions.columns[e["key"]] for e in part if e["key"] in questions.columns] for part in chosen)
    told = _keys_told(form, questions, listed)
    # An imported response has a version, but its sender never saw that page.
    responses = counted(form).filter(version__in=told, screened_out=False, is_imported=False)
    page = Paginator(responses.only("form", "version", "answers").order_by("id"), PAGE_SIZE).get_page(page_number)
    rows = [
        [answers.get(series.key) if series.key in told[response.version_id] else None for series in listed]
        for response in page
        for answers in [questions.merged(response.version_id, response.answers)]
    ]
    sums = [
        (labels[series.key], series.words(_sum([row[place] for row in rows])))
        for place, series in enumerate(listed)
        if series.is_numeric and not series.kind.is_stepped and rows and not page.has_other_pages()
    ]
    return PublicResults(
        counts.total,
        counted(form).filter(screened_out=True).count() if form.has_screening else 0,
        [replace(sum_up(one, counts, {}), label=labels[one.key]) for one in charted if one.kind.chart.counts_options],
        [element["label"] for element in chosen.listed],
        page,
        [[series.words(one) for series, one in zip(listed, row, strict=True) if one is not None] for row in rows],
        sums,
    )


def _keys_told(form: Form, questions: Questions, listed: list[Series]) -> dict[int, set[str]]:
    """By the version's id, if it told of any of these."""
    told = {}
    for pk in questions.asked if listed else ():
        notice = publicity_of(version_by_id(form.pk, pk).definition)
        if notice and (keys := {element["key"] for element in notice.listed} & {series.key for series in listed}):
            told[pk] = keys
    return told


def _sum(answers: list[object]) -> float:
    return plain(sum((Decimal(str(one)) for one in answers if isinstance(one, int | float)), Decimal()))
