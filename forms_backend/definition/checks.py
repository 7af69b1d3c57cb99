"""Answers "can people fill this in as meant?" for a definition in normal form."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from forms_backend.definition import Definition
from forms_backend.definition.references import repeated_type
from forms_backend.errors import Problem
from forms_backend.fields import Element, Refusal, field_type
from forms_backend.fields.base import error_in
from forms_backend.fields.characters import folded


@dataclass(frozen=True)
class Verdict:
    problems: list[Problem]  # errors first
    summary: str

    @property
    def valid(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


def validate(definition: Definition) -> Verdict:
    """Errors block publishing and warnings do not. Both are worded in the form's language."""
    with translation.override(definition["settings"]["language"]):
        problems = [problem for check in _CHECKS for problem in check(definition)]
        problems.sort(key=lambda problem: problem.severity != "error")
        return Verdict(problems, _summary(definition, problems))


def _questions(definition: Definition) -> list[Element]:
    return [element for element in definition["elements"] if field_type(element).is_input]


def _summary(definition: Definition, problems: list[Problem]) -> str:
    if count := sum(problem.severity == "error" for problem in problems):
        line = ngettext(
            "%(count)s problem to fix before publishing.", "%(count)s problems to fix before publishing.", count
        )
    else:
        count = len(_questions(definition))
        line = ngettext(
            "Checked %(count)s question; ready to publish.", "Checked %(count)s questions; ready to publish.", count
        )
    return line % {"count": count}


def _has_questions(definition: Definition) -> Iterator[Problem]:
    if not _questions(definition):
        yield Problem("error", "no_input", None, _("The form has no questions."), _("Add at least one question."))


def _distinct_keys(definition: Definition) -> Iterator[Problem]:
    seen = set()
    for element in definition["elements"]:
        if element["key"] in seen:
            message = _("“%(label)s” has the key “%(key)s”, which an earlier element has too.")
            hint = _("Give it another key, or leave the key out.")
            yield error_in(element, "duplicate_key", message, hint, key=element["key"])
        seen.add(element["key"])


def _distinct_labels(definition: Definition) -> Iterator[Problem]:
    seen = set()
    for question in _questions(definition):
        if (label := folded(question["label"])) in seen:
            message = _("More than one question is called “%(name)s”.") % {"name": question["label"]}
            yield Problem("warning", "duplicate_label", question["key"], message, _("Remove or rename one of them."))
        seen.add(label)


def _sound_elements(definition: Definition) -> Iterator[Problem]:
    for element in definition["elements"]:
        kind = field_type(element)
        problems = list(kind.problems(element))
        yield from problems
        if "default" in element and not problems:
            try:
                kind.read(
                    element | {"required": False}, kind.as_posted(element, element["default"]), definition["settings"]
                )
            except Refusal as refusal:
                message = _("The default answer of “%(label)s” would be refused: %(reason)s")
                yield error_in(element, "invalid_default", message, _("Change or remove the default."), reason=refusal)


def _sound_repetitions(definition: Definition) -> Iterator[Problem]:
    by_key = {element["key"]: element for element in reversed(definition["elements"])}
    earlier: set[str] = set()
    for element in definition["elements"]:
        if "match_field" in element or field_type(element).repeats:
            yield from _repetition_problems(element, by_key.get(element.get("match_field")), earlier)
        earlier.add(element["key"])


def _repetition_problems(element: Element, target: Element | None, earlier: set[str]) -> Iterator[Problem]:
    if "match_field" not in element:
        code, message = "missing_reference", _("“%(label)s” has no password before it to repeat.")
    elif target is None:
        code, message = "unknown_reference", _("“%(label)s” must match “%(target)s”, which is not in the form.")
    elif target is element:
        code, message = "self_reference", _("“%(label)s” is set to match itself.")
    elif target["type"] != repeated_type(element):
        code, message = "wrong_reference", _("“%(label)s” must match “%(target)s”, which is another kind of question.")
    elif target["key"] not in earlier:
        code, message = "forward_reference", _("“%(label)s” must match “%(target)s”, which comes after it.")
    else:
        return
    hint = _("Make it match an earlier question of the same kind, or remove it.")
    yield error_in(element, code, message, hint, target=target["label"] if target else element.get("match_field"))


_CHECKS = (_has_questions, _distinct_keys, _sound_elements, _sound_repetitions, _distinct_labels)
