"""Structure: what can be seen to be wrong without trying any answer."""

from collections.abc import Iterator

from django.utils import timezone
from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.groups import flattened
from forms_backend.definition.proof.anonymity import anonymity_problems
from forms_backend.definition.proof.groups import group_problems
from forms_backend.definition.proof.quiz import quiz_problems
from forms_backend.definition.proof.references import reference_problems
from forms_backend.definition.schedule import closing, opening
from forms_backend.errors import Problem
from forms_backend.fields import Element, Refusal, field_type
from forms_backend.fields.base import error_in
from forms_backend.fields.characters import folded


def structure_problems(definition: Definition) -> list[Problem]:
    checks = (
        _has_questions,
        _distinct_keys,
        _distinct_inputs,
        _sound_elements,
        reference_problems,
        group_problems,
        quiz_problems,
        _sound_dates,
        _something_to_wait_for,
        _distinct_labels,
        anonymity_problems,
    )
    form = flattened(definition)
    return list(dict.fromkeys(problem for check in checks for problem in check(form)))


def questions_of(definition: Definition) -> list[Element]:
    return [element for element in definition["elements"] if field_type(element).is_input]


def _has_questions(definition: Definition) -> Iterator[Problem]:
    if not questions_of(definition):
        yield Problem("error", "no_input", None, _("The form has no questions."), _("Add at least one question."))


def _distinct_keys(definition: Definition) -> Iterator[Problem]:
    seen = set()
    for element in definition["elements"]:
        if element["key"] in seen:
            message = _("“%(label)s” has the key “%(key)s”, which an earlier element has too.")
            hint = _("Give it another key, or leave the key out.")
            yield error_in(element, "duplicate_key", message, hint, key=element["key"])
        seen.add(element["key"])


def _distinct_inputs(definition: Definition) -> Iterator[Problem]:
    """With an address "home", a question "home.city" would be posted under the same name as the address's town."""
    questions = questions_of(definition)
    wholes = {name: whole for whole in questions for name in field_type(whole).input_names(whole)[1:]}
    for element in definition["elements"]:
        if whole := wholes.get(element["key"]):
            message = _("“%(label)s” has the key “%(key)s”, which is also the name of a part of “%(whole)s”.")
            hint = _("Give it another key, or leave the key out.")
            yield error_in(element, "duplicate_key", message, hint, key=element["key"], whole=whole["label"])


def _distinct_labels(definition: Definition) -> Iterator[Problem]:
    seen = set()
    for question in questions_of(definition):
        if (label := (question.get("group"), folded(question["label"]))) in seen:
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


def _something_to_wait_for(definition: Definition) -> Iterator[Problem]:
    settings = definition["settings"]
    options = (option for element in definition["elements"] for option in element.get("options", ()))
    if settings.get("waiting_list") and "max_responses" not in settings and all("capacity" not in o for o in options):
        message = _("The form has a waiting list but no limit on seats, so nobody will wait.")
        yield Problem("warning", "no_seats", None, message, _("Set the number of seats, for the form or an option."))


def _sound_dates(definition: Definition) -> Iterator[Problem]:
    opens, closes = opening(definition["settings"]), closing(definition["settings"])
    hint = _("Choose a later deadline, or remove it.")
    if opens and closes and closes <= opens:
        yield Problem("error", "crossed_dates", None, _("The form would close before it opens."), hint)
    elif closes and closes < timezone.now():
        yield Problem("warning", "past_deadline", None, _("The deadline has passed, so nobody can respond."), hint)
