"""Which of a form's responses are meant. The table, the summary, the exports and the chat all ask here."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from itertools import chain
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _

from forms_backend import limits
from forms_backend.definition.conditions import Condition, comparisons, rewritten
from forms_backend.definition.hints import shorten, suggest
from forms_backend.definition.rule_shapes import Misshapen, check_rules
from forms_backend.definition.wording import Elements, condition_in_words
from forms_backend.errors import InvalidFilter
from forms_backend.fields.characters import storable
from forms_backend.models import Form, Response
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.reports.collation import fold
from forms_backend.services.reports.comparisons import as_query, as_test, needles_of
from forms_backend.services.reports.questions import questions_of
from forms_backend.services.reports.responses import filterable, responses_to
from forms_backend.services.reports.rows import Row, holding, read_rows
from forms_backend.services.reports.search import Search


@dataclass(frozen=True)
class ResponseFilter:
    """Every part must hold. Both days count, in the form's zone.

    A condition is written like a `show_if`. It may also use the op `unanswered`: shown, and left blank.
    """

    search: str = ""
    since: date | None = None
    until: date | None = None
    where: tuple[Condition, ...] = ()
    status: str = ""
    waiting: bool | None = None  # only those on the waiting list, or only the others
    screened_out: bool | None = None  # likewise

    def __post_init__(self) -> None:
        if len(self.search) > limits.MAX_SEARCH_LENGTH:
            raise InvalidFilter(_("Search for at most %(most)s characters.") % {"most": limits.MAX_SEARCH_LENGTH})
        if sum(map(_checked_size, self.where)) > limits.MAX_FILTER_PARTS:
            raise InvalidFilter(_("A filter can have at most %(most)s conditions.") % {"most": limits.MAX_FILTER_PARTS})

    def __bool__(self) -> bool:
        return bool(self.as_pairs())

    @classmethod
    def from_query(cls, query: "MultiValueDict[str, str]") -> "ResponseFilter":
        """Reads `q`, `since`, `until`, `status`, `waiting`, `screened_out` and each `where`. Raises `InvalidFilter`."""
        return cls(
            search=" ".join(storable(query.get("q", "")).split()),
            since=parse_day(query.get("since")),
            until=parse_day(query.get("until")),
            where=tuple(_parsed(text) for text in query.getlist("where") if text),
            status=storable(query.get("status", ""))[: limits.MAX_SEARCH_LENGTH],
            waiting=_yes_or_no(query, "waiting"),
            screened_out=_yes_or_no(query, "screened_out"),
        )

    def as_pairs(self) -> list[tuple[str, str]]:
        named = {"q": self.search, "since": self.since, "until": self.until, "status": self.status}
        flags = {"waiting": self.waiting, "screened_out": self.screened_out}
        named |= {name: json.dumps(flag) for name, flag in flags.items() if flag is not None}
        conditions = (json.dumps(part, ensure_ascii=False, separators=(",", ":")) for part in self.where)
        return [(name, str(value)) for name, value in named.items() if value] + [("where", c) for c in conditions]

    def of_those_admitted(self, form: Form) -> "ResponseFilter":
        """For a list of people: without those who were screened out, unless the filter asks for them."""
        return replace(self, screened_out=bool(self.screened_out)) if form.has_screening else self

    def as_query(self) -> str:
        return urlencode(self.as_pairs())

    def in_words(self, form: Form) -> str:
        """Such as: “Meal” is “Fish” and sent on or after 2030-05-01. Empty if nothing is filtered."""
        return _(" and ").join(self.phrases(form))

    def phrases(self, form: Form) -> Iterator[str]:
        """One for each of `as_pairs`, in the same order."""
        if self.search:
            yield _("mentions “%(words)s”") % {"words": self.search}
        if self.since:
            yield _("sent on or after %(day)s") % {"day": self.since}
        if self.until:
            yield _("sent on or before %(day)s") % {"day": self.until}
        if self.status:
            yield _("the status is “%(status)s”") % {"status": self.status}
        if self.waiting is not None:
            yield _("on the waiting list") if self.waiting else _("not on the waiting list")
        if self.screened_out is not None:
            yield _("screened out") if self.screened_out else _("not screened out")
        columns = _by_key(form) if self.where else {}
        for condition in self.where:
            words = condition_in_words(rewritten(condition, _as_show_if) or condition, columns)
            yield f"({words})" if "any" in condition and len(self.as_pairs()) > 1 else words

    def check(self, form: Form) -> None:
        """Raises `InvalidFilter` if a condition names a question that the form never had."""
        columns = _by_key(form) if self.where else {}
        for key in (part["field"] for condition in self.where for part in comparisons(condition)):
            if key not in columns:
                message = _("The filter names “%(key)s”, which is not a question of this form.")
                raise InvalidFilter(message % {"key": shorten(key)}, hint=suggest(key, list(columns)))


class Selection:
    """The responses of a form that a filter keeps. For a service that has already asked who may read them.

    Those on the waiting list are left out, unless the filter asks for them or a list wants them `with_waiting`.
    """

    def __init__(self, form: Form, chosen: ResponseFilter, *, with_waiting: bool = False) -> None:
        chosen.check(form)
        self.form, self.chosen, self.questions = form, chosen, questions_of(form)
        self.in_period, zone = responses_to(form), ZoneInfo(form.time_zone)
        if chosen.waiting is not None or (form.has_queue and not with_waiting):
            self.in_period = self.in_period.filter(waiting=bool(chosen.waiting))
        if chosen.screened_out is not None:
            self.in_period = self.in_period.filter(screened_out=chosen.screened_out)
        if chosen.status:
            self.in_period = self.in_period.filter(status=chosen.status)
        if chosen.since:
            self.in_period = self.in_period.filter(submitted_at__gte=datetime.combine(chosen.since, time.min, zone))
        if chosen.until:
            self.in_period = self.in_period.filter(submitted_at__lte=datetime.combine(chosen.until, time.max, zone))
        # Whether anonymous responses are left out. It is the same for none as for four, so it tells nothing.
        self.is_withheld = bool(chosen) and form.has_anonymous and self._keeps_few_anonymous()
        if self.is_withheld:
            self.in_period = self.in_period.filter(is_anonymous=False)

    def _keeps_few_anonymous(self) -> bool:
        if not self.form.responses.filter(is_anonymous=True).exists():
            return False
        return self.responses().filter(is_anonymous=True).count() < limits.FEWEST_ANONYMOUS

    def without_reading(self) -> QuerySet[Response] | None:
        """The responses, if the database can find them alone."""
        queries = [as_query(condition, self.questions) for condition in self.chosen.where]
        return None if self.chosen.search or None in queries else self.in_period.filter(*queries)

    def batches(self, up_to: int | None = None) -> Iterator[list[Row]]:
        """Oldest first, and no further than the id `up_to`."""
        responses = self.in_period if up_to is None else self.in_period.filter(id__lte=up_to)
        tests = [as_test(condition, self.questions) for condition in self.chosen.where]
        for condition in self.chosen.where[:1]:  # Each is a pass over the text, and one rules out most.
            responses = holding(responses, needles_of(condition, self.questions), self.questions)
        if not self.chosen.search:
            return read_rows(responses, self.questions, tests)
        search = Search(self.chosen.search, self.questions)
        if self.form.has_names and (named := self._ids_named()):
            kept = (
                [row for row in rows if row.id in named or search.finds(row.answers)]
                for rows in read_rows(responses, self.questions, tests)
            )
            return filter(None, kept)
        return read_rows(responses, self.questions, [*tests, search.finds], search.sieve)

    def _ids_named(self) -> set[int]:
        """Those whose name on the roster has every word of the search."""
        words, names = fold(self.chosen.search).split(), self.form.responses.exclude(person_name="")
        return {pk for pk, name in names.values_list("pk", "person_name") if all(word in fold(name) for word in words)}

    def rows(self) -> Iterator[Row]:
        return chain.from_iterable(self.batches())

    def count(self) -> int:
        found = self.without_reading()
        return sum(map(len, self.batches())) if found is None else found.count()

    def count_screened_out(self) -> int:
        """Among these, where the filter lets in both kinds."""
        is_mixed = self.form.has_screening and self.chosen.screened_out is None
        return self.responses().filter(screened_out=True).count() if is_mixed else 0

    def responses(self) -> QuerySet[Response]:
        """Newest first."""
        if (found := self.without_reading()) is not None:
            return found
        # Written out, since there may be more of them than a query can have parameters.
        ids = ",".join(f"{row.id:d}" for row in self.rows())
        return self.in_period.filter(pk__in=RawSQL(ids, ()) if ids else [])


def select(user: User, form_id: FormId, chosen: ResponseFilter) -> Selection:
    return Selection(get_form(user, form_id, Need.READ_RESPONSES), chosen)


def matching(user: User, form_id: FormId, chosen: ResponseFilter) -> QuerySet[Response]:
    """Newest first, with those on the waiting list."""
    return Selection(get_form(user, form_id, Need.READ_RESPONSES), chosen, with_waiting=True).responses()


def parse_day(text: str | None) -> date | None:
    """Raises `InvalidFilter`."""
    if not text:
        return None
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or not date(1900, 1, 1) <= day < date(3000, 1, 1):
        hint = _("Enter it like %(example)s.") % {"example": "2030-05-10"}
        raise InvalidFilter(_("“%(text)s” is not a date to filter by.") % {"text": shorten(text)}, hint=hint)
    return day


def _by_key(form: Form) -> Elements:
    return {column["key"]: column for column in filterable(form)}


def _as_show_if(comparison: Condition) -> Condition:
    is_blank = comparison["op"] == ("answered" if comparison.get("value") is False else "unanswered")
    if is_blank or comparison["op"] == "unanswered":
        answered: Condition = {"field": comparison["field"], "op": "answered"}
        return {"not": answered} if is_blank else answered
    return comparison


def _checked_size(condition: Condition) -> int:
    """How many comparisons a well-formed condition has."""
    try:
        text = json.dumps(condition, ensure_ascii=False, allow_nan=False)
        check_rules({"show_if": json.loads(text.replace('"op": "unanswered"', '"op": "answered"'))})
    except (ValueError, RecursionError):
        raise _unreadable() from None
    except Misshapen as fault:
        _code, cause, hint = fault.args
        raise InvalidFilter(cause.replace("show_if", "where"), hint=hint) from None
    parts = list(comparisons(condition))
    if not all(_is_comparable(part.get("value")) and _is_comparable(part["field"]) for part in parts):
        raise _unreadable()
    return len(parts)


def _is_comparable(value: object) -> bool:
    if isinstance(value, str):
        return storable(value) == value
    return not isinstance(value, int) or abs(value) < 10**limits.MAX_DIGITS


def _parsed(text: str) -> Condition:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise _unreadable() from None


def _unreadable() -> InvalidFilter:
    example = '{"field": "age", "op": "gte", "value": 18}'
    return InvalidFilter(
        _("A condition of the filter cannot be read."), hint=_("Enter it like %(example)s.") % {"example": example}
    )


def _yes_or_no(query: "MultiValueDict[str, str]", name: str) -> bool | None:
    text = query.get(name)
    if text and text.lower() not in ("true", "false"):
        raise InvalidFilter(_("The filter’s “%s” is true or false.") % name)
    return text.lower() == "true" if text else None
