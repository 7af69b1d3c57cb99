"""How publishing a changed definition touches the responses that are already in."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any

from django.utils.translation import ngettext

from forms_backend.definition import Definition
from forms_backend.definition.groups import flat
from forms_backend.definition.marking import points_of
from forms_backend.definition.publicity import publicity_of
from forms_backend.fields import Element, field_type
from forms_backend.fields.charts import values_in

Answers = Mapping[str, Any]


class _Counts:
    def __init__(
        self, responses: Iterable[Answers], keys: Collection[str], party_size: Callable[[Answers], int]
    ) -> None:
        self.total = self.seats = 0
        self.answered: Counter[str] = Counter()
        self.chosen: Counter[tuple[str, str]] = Counter()
        self.seats_chosen: Counter[tuple[str, str]] = Counter()
        for answers in responses:
            size = party_size(answers)
            self.total += 1
            self.seats += size
            for key in keys:
                answer = answers.get(key)
                self.answered[key] += answer is not None
                for value in {part for part in values_in(answer) if isinstance(part, str)}:
                    self.chosen[key, value] += 1
                    self.seats_chosen[key, value] += size


def impact(
    old: Definition,
    new: Definition,
    responses: Iterable[Answers],
    party_size: Callable[[Answers], int],
    since: Definition | None = None,
) -> list[str]:
    """Sentences in the active language, without those that already held for the earlier draft `since`.

    `responses` are read once; `party_size` is the seats that one will take.
    """
    keys = _keys_to_count(old, new)
    if not (keys or _has_new_limit(old, new) or _newly_charted(old, new)):
        return []
    groups = {element["key"] for element in old["elements"] if field_type(element).has_rows}
    counts = _Counts((_with_columns(answers, groups) for answers in responses), keys, party_size)
    known = set(_sentences(old, since, counts)) if since and _counts_alike(since, new) else set()
    return [sentence for sentence in _sentences(old, new, counts) if sentence not in known]


def _sentences(old: Definition, new: Definition, counts: _Counts) -> Iterator[str]:
    before, after, keys = _questions(old), _questions(new), _keys_to_count(old, new)
    for key in keys:
        yield from _of_question(before.get(key), after.get(key), counts)
    for key in (key for key in keys if key in after):
        yield from _of_capacities(before.get(key) if _counts_alike(old, new) else None, after[key], counts)
    limit = new["settings"].get("max_responses")
    if _has_new_limit(old, new) and limit is not None and limit <= counts.seats:
        yield _form_is_full(counts)
    if _newly_charted(old, new) and counts.total:
        sentence = ngettext(
            "%(count)d earlier response will count in the public charts, though its sender was not told so.",
            "%(count)d earlier responses will count in the public charts, though their senders were not told so.",
            counts.total,
        )
        yield sentence % {"count": counts.total}


def _questions(definition: Definition) -> dict[str, Element]:
    return {element["key"]: element for element in flat(definition["elements"]) if field_type(element).is_input}


def _keys_to_count(old: Definition, new: Definition) -> list[str]:
    before, after = _questions(old), _questions(new)
    return [key for key in before | after if before.get(key) != after.get(key) or not _counts_alike(old, new)]


def _counts_alike(old: Definition, new: Definition) -> bool:
    """Whether a response takes as many seats in both."""
    return old["settings"].get("seats_field") == new["settings"].get("seats_field")


def _has_new_limit(old: Definition, new: Definition) -> bool:
    return not _counts_alike(old, new) or old["settings"].get("max_responses") != new["settings"].get("max_responses")


def _with_columns(answers: Answers, groups: set[str]) -> Answers:
    """With all that the rows of a repeating group hold for one question, as its one answer."""
    columns = defaultdict[str, list[Any]](list)
    for key in groups:
        rows = answers.get(key)
        for row in filter(lambda row: isinstance(row, dict), rows if isinstance(rows, list) else ()):
            for name, answer in row.items():
                if answer is not None:
                    columns[f"{key}.{name}"] += values_in(answer)
    return {**answers, **columns} if columns else answers


def _newly_charted(old: Definition, new: Definition) -> bool:
    public, told = publicity_of(new), old["settings"].get("public_results", ())
    return bool(public and any(element["key"] not in told for element in public.charted))


def _form_is_full(counts: _Counts) -> str:
    if counts.seats == counts.total:
        sentence = ngettext(
            "With %(count)d response already in, the form will be full. It is kept.",
            "With %(count)d responses already in, the form will be full. All are kept.",
            counts.seats,
        )
    else:
        sentence = ngettext(
            "With %(count)d seat already taken, the form will be full. Nobody loses a seat.",
            "With %(count)d seats already taken, the form will be full. Nobody loses a seat.",
            counts.seats,
        )
    return sentence % {"count": counts.seats}


def _of_question(old: Element | None, new: Element | None, counts: _Counts) -> Iterator[str]:
    element = new or old
    assert element is not None
    count = counts.answered[element["key"]] if old else counts.total
    if not count:
        return
    if old is None:
        sentence = ngettext(
            "%(count)d earlier response has no answer to “%(label)s”.",
            "%(count)d earlier responses have no answer to “%(label)s”.",
            count,
        )
    elif new is None:
        sentence = ngettext(
            "%(count)d answer to “%(label)s” stays in the responses, although the question goes.",
            "%(count)d answers to “%(label)s” stay in the responses, although the question goes.",
            count,
        )
    elif old["type"] != new["type"]:
        sentence = ngettext(
            "%(count)d answer to “%(label)s” stays as it was given, under the old type.",
            "%(count)d answers to “%(label)s” stay as they were given, under the old type.",
            count,
        )
    elif old["label"] != new["label"]:
        sentence = ngettext(
            "%(count)d earlier answer will appear under “%(label)s”.",
            "%(count)d earlier answers will appear under “%(label)s”.",
            count,
        )
    else:
        sentence = ""
    if sentence:
        yield sentence % {"count": count, "label": element["label"]}
    if old and new:
        yield from _of_options(old, new, counts)
        if (old.get("correct"), points_of(old)) != (new.get("correct"), points_of(new)):
            sentence = ngettext(
                "%(count)d answer to “%(label)s” will be marked again.",
                "%(count)d answers to “%(label)s” will be marked again.",
                count,
            )
            yield sentence % {"count": count, "label": element["label"]}


def _of_options(old: Element, new: Element, counts: _Counts) -> Iterator[str]:
    remaining = {option["value"]: option for option in new.get("options", [])}
    for option in old.get("options", []):
        count, now = counts.chosen[old["key"], option["value"]], remaining.get(option["value"])
        if not count or now == option:
            continue
        values = {"count": count, "old": option["label"], "new": (now or option)["label"]}
        if now is None:
            yield (
                ngettext(
                    "%(count)d response chose “%(old)s” and keeps that answer, although the option goes.",
                    "%(count)d responses chose “%(old)s” and keep that answer, although the option goes.",
                    count,
                )
                % values
            )
        elif now["label"] != option["label"]:
            yield (
                ngettext(
                    "%(count)d response that chose “%(old)s” will count as “%(new)s”.",
                    "%(count)d responses that chose “%(old)s” will count as “%(new)s”.",
                    count,
                )
                % values
            )


def _of_capacities(old: Element | None, new: Element, counts: _Counts) -> Iterator[str]:
    """The options that a limit fills, unless `old` had that limit already."""
    earlier = {option["value"]: option.get("capacity") for option in (old or {}).get("options", [])}
    for option in new.get("options", []):
        capacity, taken = option.get("capacity"), counts.seats_chosen[new["key"], option["value"]]
        if taken and capacity not in (None, earlier.get(option["value"])) and capacity <= taken:
            sentence = ngettext(
                "“%(option)s” has %(count)d seat taken, so it will be full. Nobody loses a seat.",
                "“%(option)s” has %(count)d seats taken, so it will be full. Nobody loses a seat.",
                taken,
            )
            yield sentence % {"count": taken, "option": option["label"]}
