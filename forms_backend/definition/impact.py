"""How publishing a changed definition touches the responses that are already in."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.utils.translation import ngettext

from forms_backend.definition import Definition
from forms_backend.fields import Element, field_type


class _Counts:
    def __init__(self, responses: Iterable[Mapping[str, Any]]) -> None:
        self.total = 0
        self.answered: Counter[str] = Counter()
        self.chosen: Counter[tuple[str, str]] = Counter()
        for answers in responses:
            self.total += 1
            for key, answer in answers.items():
                self.answered[key] += answer is not None
                parts = answer if isinstance(answer, list) else [answer]
                self.chosen.update((key, part) for part in parts if isinstance(part, str))


def impact(old: Definition, new: Definition, responses: Iterable[Mapping[str, Any]]) -> list[str]:
    """Sentences in the active language. `responses` are their answers, and are read once."""
    before, after = ({e["key"]: e for e in form["elements"] if field_type(e).is_input} for form in (old, new))
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    limit = new["settings"].get("max_responses")
    if not changed and limit == old["settings"].get("max_responses"):
        return []
    counts = _Counts({key: answers[key] for key in changed if key in answers} for answers in responses)
    sentences = [sentence for key in changed for sentence in _of_question(before.get(key), after.get(key), counts)]
    if limit is not None and 0 < limit <= counts.total and limit != old["settings"].get("max_responses"):
        sentence = ngettext(
            "With %(count)d response already in, the form will be full. It is kept.",
            "With %(count)d responses already in, the form will be full. All are kept.",
            counts.total,
        )
        sentences.append(sentence % {"count": counts.total})
    return sentences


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
        elif now.get("capacity", count + 1) <= count:
            yield (
                ngettext(
                    "%(count)d response chose “%(old)s”, so it will be full. Nobody loses a seat.",
                    "%(count)d responses chose “%(old)s”, so it will be full. Nobody loses a seat.",
                    count,
                )
                % values
            )
