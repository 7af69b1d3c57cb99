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
    old: Definition, new: Definition, responses: Iterable[Answers], party_size: Callable[[Answers], int]
) -> list[str]:
    """Sentences in the active language. `responses` are read once; `party_size` is the seats that one will take."""
    before, after = ({e["key"]: e for e in flat(form["elements"]) if field_type(e).is_input} for form in (old, new))
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    same_count = old["settings"].get("seats_field") == new["settings"].get("seats_field")
    limit = new["settings"].get("max_responses")
    same_limit = same_count and limit == old["settings"].get("max_responses")
    revealed = _newly_charted(old, new)
    if not (changed or revealed) and same_limit:
        return []
    keys = changed if same_count else list(before | after)
    groups = {element["group"] for element in before.values() if "group" in element}
    counts = _Counts((_with_columns(answers, groups) for answers in responses), keys, party_size)
    sentences = [sentence for key in changed for sentence in _of_question(before.get(key), after.get(key), counts)]
    for key in keys:
        if key in after:
            sentences += _of_capacities(before.get(key) if same_count else None, after[key], counts)
    if not same_limit and limit is not None and limit <= counts.seats:
        sentences.append(_form_is_full(counts))
    if revealed and counts.total:
        sentence = ngettext(
            "%(count)d earlier response will count in the public charts, though its sender was not told so.",
            "%(count)d earlier responses will count in the public charts, though their senders were not told so.",
            counts.total,
        )
        sentences.append(sentence % {"count": counts.total})
    return sentences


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
