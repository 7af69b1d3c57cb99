"""What an answer may be: bounds, kinds and sizes of files, formats and defaults."""

import re

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.folding import fold
from formagent.planners.builtin import options, references, wording
from formagent.planners.builtin.marks import Act, Mark
from formagent.planners.builtin.references import subjects
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values import dates
from formagent.planners.builtin.values.numbers import count_of, number_in
from formagent.planners.builtin.workspace import Declined, Target, Workspace, kind_of, shifted, takes
from forms_backend.fields.moments import TODAY

CHARACTERS_PER_WORD = 6
_FILE_LIMITS = {"accept": "accept", "file_size": "max_size_mb", "file_count": "max_files"}
_SIDES = {"exact": ("min", "max"), "above": ("min",), "below": ("max",)}


def _unit(mark: Mark) -> str | None:
    after = re.sub(r"^[\d.\s]*((-|–|to|and|到)\s*[\d.]+)?\s*", "", mark.tail)
    return wording.classify("units", Span.open(after), "start") or wording.classify(
        "units", Span.open(mark.text), "end"
    )


def _property(element: Json, mark: Mark, side: str) -> str:
    if kind_of(element).takes_files:
        return "max_size_mb" if _unit(mark) in ("mb", "kb") else "max_files"
    return f"{side}_length" if takes(element, "max_length") else side


def _without_the_old(marks: list[Mark], element: Json) -> list[Mark]:
    """In "out of 10 rather than 5", one figure is the bound as it stands."""
    old = [m for m in marks if number_in(m.text) == element.get(_property(element, m, m.kind or "max"), "")]
    return [m for m in marks if m not in old or all(other in old or other.kind != m.kind for other in marks)]


def bounds_of(work: Workspace, marks: list[Mark], element: Json, mode: str = "set") -> Json:
    changes: Json = {}
    for mark in _without_the_old(marks, element):
        for side in _SIDES.get(mark.kind, (mark.kind or "max",)):
            name, value = _property(element, mark, side), number_in(mark.text)
            if kind_of(element).answer_kind == "moment" and wording.cue("today", mark.text):
                changes[name] = TODAY
            elif kind_of(element).answer_kind == "moment":
                words, region = Span.open(mark.text), work.settings.get("region")
                changes[name] = dates.answer_of(words, element["type"], work.situation.now, region)
            elif value is not None:
                unit = _unit(mark)
                value *= CHARACTERS_PER_WORD if unit == "words" and "length" in name else 0.001 if unit == "kb" else 1
                changes[name] = 1 if (mark.kind, value) == ("above", 0) else shifted(element.get(name), value, mode)
            if changes.get(name) is None or not takes(element, name):
                raise Declined(_("I could not set that limit on “%s”.") % element["label"])
    return changes


def _can_be_bounded(element: Json) -> bool:
    return takes(element, "max") or takes(element, "max_length") or kind_of(element).takes_files


def _has_no_length(element: Json) -> bool:
    return _can_be_bounded(element) and not takes(element, "max_length")


def limit(work: Workspace, act: Act) -> None:
    marks = act.all("bound") or act.all("value", "seats")
    if not marks and act.mode != "off":
        raise Declined
    is_length = wording.cue("length", act.text)  # a bare number is seldom the length of a text
    fits = _can_be_bounded if is_length or act.mode != "set" else _has_no_length
    for target in subjects(work, act, fits, entries=bool(act.all("it"))):
        element = work.element(target)
        if target.part and not takes(element, "max"):
            seats = None if act.mode == "off" else number_in(marks[0].text)
            work.update(act, target, capacity=seats and shifted(work.entry(target).get("capacity"), seats, act.mode))
        elif act.mode == "off":
            sides = [side for side, cue in (("min", "lowest"), ("max", "highest")) if wording.cue(cue, act.text)]
            names = [name for name in element if name[:3] in (sides or ("min", "max")) and "label" not in name]
            work.update(act, Target(target.key), **dict.fromkeys(names))
        elif kind_of(element).answer_kind == "choice" and (count_of(marks[-1].text) or 0) > 1:
            work.update(act, Target(target.key), type="checkboxes")
            work.update(act, Target(target.key), **bounds_of(work, marks, work.element(target)))
        else:
            if takes(element, "max_length") and not (is_length or {"min_length", "max_length"} & element.keys()):
                act.confidence = 0  # "21 or older" is no length
            work.update(act, Target(target.key), **bounds_of(work, marks, element, act.mode))


def upload(work: Workspace, act: Act) -> None:
    """Kinds, size and count. One stretch often gives two of them, as in "a PDF of at most 5 MB"."""
    said = " , ".join(mark.text for mark in act.all("value", "option")) if act.name == "accept" else ""
    kinds = list(dict.fromkeys(wording.look_up("file_kinds", Span.open(said or act.text))))
    kinds = kinds if act.name == "accept" else [kind for kind in kinds if kind in ("pdf", "word", "jpg", "png")]
    size = re.search(r"(\d+(?:\.\d+)?) ?(kb?|mb?|meg\w*|兆)(?![a-z])", fold(act.text))
    amounts = {"max_size_mb": float(size[1]) / (1000 if size[2][0] == "k" else 1)} if size else {}
    if act.name != "accept" and (amount := number_in(act.words("value", "bound"))) and not size:
        amounts[_FILE_LIMITS[act.name]] = amount
    if not (kinds or amounts or act.mode == "off"):
        raise Declined
    for target in _uploads(work, act):
        element = work.element(target)
        changes: Json = {name: shifted(element.get(name), amount, act.mode) for name, amount in amounts.items()}
        if act.mode == "off":
            kept = [kind for kind in element.get("accept", []) if kinds and kind not in kinds]
            changes = {_FILE_LIMITS[act.name]: (act.name == "accept" and kept) or None}
        elif kinds:
            is_added = act.mode == "up" or (wording.cue("also", act.text) and not wording.cue("only", act.text))
            changes["accept"] = list(dict.fromkeys([*element.get("accept", []) * is_added, *kinds]))
        work.update(act, target, **changes)


def _uploads(work: Workspace, act: Act) -> list[Target]:
    """A limit on an upload that the form lacks, as in "CV: PDF only", asks for that upload."""
    name = act.words("it")
    is_an_upload = act.mode == "set" and wording.match("implies.file", Span.open(name), "anywhere")
    if is_an_upload and not references.find(work, name, lambda e: kind_of(e).takes_files, several=True, or_none=True):
        label = name.upper() if len(name) < 3 else options.capitalised(name)
        work.do(act, "add", element={"type": "file", "label": label})
    targets = subjects(work, act, lambda element: kind_of(element).takes_files)
    for target in targets:
        if wording.match("implies.file", Span.open(work.element(target)["label"]), "anywhere"):
            work.update(act, target, type="file")
    return targets


def format_of(words: str, element: Json) -> Json:
    said = Span.open(words)
    if domain := re.search(r"@?((?:[a-z0-9-]+\.)+[a-z]{2,})", said.surface):
        return {"validation_regex": f"(?i).+@{re.escape(domain[1])}"} if kind_of(element).receives_mail else {}
    counts = [count_of(part) for part in re.split(r"-|\bto\b|到|至", fold(words))]
    characters = wording.classify("characters", said, "anywhere")
    named = wording.classify("formats", said, "anywhere")
    if characters and not named and len(counts) <= 2 and not wording.cue("prefix", words):
        size = "{" + ",".join(map(str, counts)) + "}" if all(counts) else "+"
        return {"validation_regex": characters + size}
    named = named or wording.classify("formats", Span.open(element["label"]), "anywhere")
    return {"format": named} if named and takes(element, "format") else {}


def format_(work: Workspace, act: Act) -> None:
    for target in subjects(work, act, lambda element: takes(element, "validation_regex")):
        element = work.element(target)
        if act.mode == "off":
            work.update(act, target, **{name: None for name in ("format", "validation_regex") if name in element})
        elif changes := format_of(act.words("value") or act.text, element):
            work.update(act, target, **changes, **({} if takes(element, "validation_regex") else {"type": "text"}))
        elif kind_of(element).is_contact and not any(map(str.isdigit, act.text)):
            work.answer(_("The format of “%s” is checked already.") % element["label"])
        else:
            raise Declined(
                _("I do not know that format. You can give “%s” a pattern in the editor.") % element["label"]
            )


def default(work: Workspace, act: Act) -> None:
    words = act.words("value", "new", "option")
    if words and not act.all("it") and (found := references.find(work, words, options.has_options, True, or_none=True)):
        targets = [Target(found[0].key)]
    else:
        targets = subjects(work, act, lambda element: takes(element, "default"), entries=not words)
    for target in targets:
        element = work.element(target)
        value: object = None
        kind = kind_of(element).answer_kind
        if act.mode != "off":
            if "options" in element:
                value = target.value or references.find(work, words, owner=target)[0].value
            elif kind == "moment":
                value = dates.answer_of(Span.open(words), element["type"], work.situation.now, None)
            else:
                value = {"number": number_in(words), "boolean": not wording.cue("negative", words)}.get(
                    kind or "", words
                )
            if value in (None, ""):
                raise Declined
        work.update(act, Target(target.key), default=[value] if value and kind == "choices" else value)
