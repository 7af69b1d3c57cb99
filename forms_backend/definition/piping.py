"""Earlier answers in wording. `{{KEY}}` counts only where it names an earlier question; other braces are just text."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, cast

from forms_backend.definition import Definition
from forms_backend.definition.hints import shorten
from forms_backend.fields import Element, Settings, field_type
from forms_backend.fields.characters import folded
from forms_backend.fields.prose import as_text
from forms_backend.fields.regional import in_money
from forms_backend.schema import Json, as_json

MENTION = re.compile(r"\{\{([^{}]+)\}\}")
WORDING = ("label", "help", "explanation", "thank_you_message")  # of an element, or of the settings

Say = Callable[[Element], str]


def can_be_quoted(element: Element) -> bool:
    kind = field_type(element)
    return kind.is_stored and kind.answer_kind not in (None, "compound")


def mention(name: str) -> str:
    return "{{" + name + "}}"


def names_in(part: Mapping[str, Any]) -> list[str]:
    """What stands between braces in the wording of an element or of the settings."""
    return [name.strip() for where in WORDING if where in part for name in MENTION.findall(part[where])]


def has_mentions(definition: Definition) -> bool:
    return not definition["settings"].get("plain_braces") and any(map(names_in, _parts(definition)))


def reworded(definition: Definition, say: Say) -> Definition:
    """With what `say` gives for each question that is mentioned. What it gives is not looked at again."""
    if not has_mentions(definition):
        return definition
    earlier: dict[str, Element] = {}

    def reword(part: Mapping[str, Any], in_row: Sequence[Element] = ()) -> Any:
        beside = {sibling["key"]: sibling for sibling in in_row if can_be_quoted(sibling)}

        def replacement(found: re.Match[str]) -> str:
            if (key := found[1].strip()) in beside:  # It has no one answer to say.
                return in_brackets(beside[key])
            return say(earlier[key]) if key in earlier else found[0]

        new = {**part, **{where: MENTION.sub(replacement, part[where]) for where in WORDING if where in part}}
        if "elements" in part:
            new["elements"] = [reword(child, part["elements"][:place]) for place, child in enumerate(part["elements"])]
        return new

    elements = []
    for element in definition["elements"]:
        elements.append(reword(element))
        if can_be_quoted(element):
            earlier[element["key"]] = element
    return definition | {"elements": elements, "settings": reword(definition["settings"])}


def in_brackets(question: Element) -> str:
    return f"[{shorten(MENTION.sub('…', question['label']))}]"


def readable(definition: Definition) -> Definition:
    """For wording that stands over many responses: “How was [Course]?”"""
    return reworded(_unmarked(definition), in_brackets)


def filled(definition: Definition, answers: Mapping[str, Any]) -> Definition:
    """As one respondent read it."""
    plain = _unmarked(definition)
    worded = reworded(plain, lambda question: quoted(question, answers, definition["settings"]))
    for place, group in enumerate(plain["elements"] if has_mentions(plain) else ()):
        if any(map(names_in, group.get("elements", ()))):
            rows = answers.get(group["key"]) or ()
            worded["elements"][place]["labels_by_row"] = [_labels_in(row, plain, place, answers) for row in rows]
    return worded


def _labels_in(row: Mapping[str, Any], definition: Definition, place: int, answers: Mapping[str, Any]) -> list[str]:
    """Those of the group at `place`, as they read in one of its rows."""
    above, children = definition["elements"][:place], definition["elements"][place]["elements"]

    def say(question: Element) -> str:
        return quoted(question, row if any(question is own for own in children) else answers, definition["settings"])

    return [child["label"] for child in reworded(definition | {"elements": above + children}, say)["elements"][place:]]


def quoted(question: Element, answers: Mapping[str, Any], settings: Settings) -> str:
    """An answer as it stands within a sentence. static/respond/piping.js mirrors this."""
    answer, kind = answers.get(question["key"]), field_type(question)
    if answer is None:
        return ""
    if question.get("money"):
        return in_money(answer, settings)
    other = answers.get(f"{question['key']}.other")
    typed = {option["value"]: other for option in question.get("options", ()) if option.get("other")}
    parts = answer if isinstance(answer, list) else [answer]
    return joint_of(settings).join(
        " ".join((typed.get(part) or kind.display(question, part)).split()) for part in parts
    )


def joint_of(settings: Settings) -> str:
    return "、" if settings.get("language", "").startswith(("zh", "ja")) else ", "


def link_mentions(definition: Definition) -> None:
    """Keys take the place of labels. Of several questions with one label, the nearest is meant."""
    if has_mentions(definition):
        settings = as_json(definition["settings"])
        _link([*map(as_json, definition["elements"]), settings], set(), {}, settings.get("translations", {}).values())


def _link(parts: Iterable[Json], keys: set[str], by_label: dict[str, str], translations: Collection[Json]) -> None:
    def replacement(found: re.Match[str]) -> str:
        name = found[1].strip()
        return found[0] if name in keys or folded(name) not in by_label else mention(by_label[folded(name)])

    for part in parts:
        for where in part.keys() & WORDING:
            written, part[where] = part[where], MENTION.sub(replacement, part[where])
            for texts in translations:
                if written in texts:
                    texts[part[where]] = MENTION.sub(replacement, texts.pop(written))
        if "elements" in part:  # Only its own row can quote a question in a group.
            _link(part["elements"], set(keys), dict(by_label), translations)
        if "type" in part and can_be_quoted(cast(Element, part)):
            keys.add(part["key"])
            by_label[folded(part["label"])] = part["key"]


def with_labels(text: str, earlier: list[Element]) -> str:
    """For the editor, where a label says more than a key. `link_mentions` reads it back."""
    questions = list(filter(can_be_quoted, earlier))
    keys = {question["key"] for question in questions}
    nearest = {folded(question["label"]): question for question in questions}.values()
    labels = {
        question["key"]: label
        for question in nearest
        if (label := question["label"]) not in keys and MENTION.fullmatch(mention(label))
    }
    return MENTION.sub(lambda found: mention(labels.get(found[1], found[1])), text)


def forget_mentions(definition: Definition, key: str) -> None:
    for part in _parts(definition) if has_mentions(definition) else ():
        for where in part.keys() & WORDING:
            part[where] = MENTION.sub(lambda found: "…" if found[1].strip() == key else found[0], part[where])


def _unmarked(definition: Definition) -> Definition:
    """Away from its box, a consent's wording has no links or bold."""

    def plain(element: Element) -> Element:
        if "elements" in element:
            return element | {"elements": list(map(plain, element["elements"]))}
        return element | {"label": as_text(element["label"])} if field_type(element).label_has_marks else element

    return definition | {"elements": list(map(plain, definition["elements"]))}


def _parts(definition: Definition) -> Iterator[Json]:
    for element in definition["elements"]:
        yield from map(as_json, (element, *element.get("elements", ())))
    yield as_json(definition["settings"])
