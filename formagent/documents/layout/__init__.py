"""Reads a questionnaire by its layout, with no model. `questionnaire.tidy` has put one thing on each line."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from formagent.documents import wording
from formagent.documents.layout import conditions, keys
from formagent.documents.layout.elements import Json, TypeOf, elements_of
from formagent.documents.layout.labelling import items_in
from formagent.documents.layout.lines import Item, Line, lines_in
from formagent.documents.layout.marks import is_identity, marked_element
from formagent.documents.questionnaire import width
from forms_backend import limits
from forms_backend.definition import Definition
from forms_backend.definition.edits import build
from forms_backend.definition.keys import Names
from forms_backend.fields import FIELD_TYPES

LONGEST_SIGN_OFF = 120
MOST_REMARKS = 6  # of one kind
QUOTED = 80  # characters


@dataclass
class Document:
    lines: list[Line]
    items: list[Item]
    is_quiz: bool = False
    name: str = ""
    description: str = ""
    made: dict[Item, list[Json]] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)

    @property
    def elements(self) -> list[Json]:
        return [element for elements in self.made.values() for element in elements]

    @property
    def questions(self) -> list[Item]:
        return [item for item in self.items if item.kind in ("question", "group")]

    def definition(self) -> Definition:
        """Raises `InvalidEdit` if the document is more than a form can hold."""
        heading = {name: words for name, words in (("name", self.name), ("description", self.description)) if words}
        added = ({"op": "add", "element": element} for element in self.elements)
        return build([*([{"op": "set", "changes": heading}] if heading else []), *added])


def read_form(text: str, type_of: TypeOf, taken_keys: frozenset[str] = frozenset(), said: str = "") -> Document:
    """`said` is the message that came with it, which may say what a question is worth."""
    lines = lines_in(text)
    document = paper_in(text) or Document(lines, items_in(lines))
    _leave_out_copies(document)
    _take_opening_and_close(document)
    has_round_boxes = any(item.boxes == "round" for item in document.items)
    questions = document.questions
    each = keys.points_each(said) or keys.points_each(" ".join(_outside_sections(document)))
    for item in _with_passages_joined(document.items):
        if document.is_quiz and item.kind == "question" and not item.rows and not item.steps:
            made = [marked_element(item, questions, each)]
        else:
            made = elements_of(item, type_of, has_round_boxes)
        document.made[item] = [element for element in made if element["label"]]
    names = Names(taken_keys)
    for element in document.elements:
        element["key"] = names.claim(element["label"], element["type"])
    is_all_required = any(wording.ALL_REQUIRED.search(line.words) for line in document.lines if line.role != "question")
    for item in questions:
        for element in document.made[item][-1:]:
            element |= {"required": element.get("required", True)} if is_all_required else {}
            item.options = item.options or (["Yes", "No"] if _is_yes_or_no(element) else [])
    _add_conditions(document)
    _remark_on_omissions(document)
    if document.is_quiz:
        _remark_on_marks(document)
    return document


def paper_in(text: str) -> Document | None:
    """None unless the text is an exam paper."""
    if not keys.may_be_a_paper(text):
        return None
    questions, listed = keys.keys_apart(text)
    lines = lines_in(questions)
    document = Document(lines, items_in(lines, is_exam=True), is_quiz=True)
    rest = keys.take_keys(document.questions, listed)
    document.lines += [Line(words, words, role="left_out" if words in rest else "key") for words in listed]
    document.remarks += [_("I left out “%s”.") % _quoted(words) for words in rest[:MOST_REMARKS]]
    return document if keys.is_a_paper(document.questions, text, " ".join(_outside_sections(document))) else None


def _outside_sections(document: Document) -> list[str]:
    return [item.stem for item in document.items if item.kind in ("title", "prose", "left_out") and not item.section]


def _leave_out(items: list[Item]) -> None:
    for item in items:
        item.kind = "left_out"
        item.take(item.lines, "left_out")


def _leave_out_copies(document: Document) -> None:
    """A short form is often printed twice on one sheet."""
    questions = document.questions
    asked = [(item.stem, item.options, item.rows) for item in questions]
    for length in range(2, len(asked) // 2 + 1):
        if len(asked) % length == 0 and asked == asked[:length] * (len(asked) // length):
            _leave_out(document.items[document.items.index(questions[length - 1]) + 1 :])
            document.remarks.append(_("The form is there more than once, and I took one copy."))
            return


def _take_opening_and_close(document: Document) -> None:
    """What comes before the questions is the title and the description. A sign-off after them is dropped."""
    items, questions = document.items, document.questions
    if not questions:
        return
    opening = [item for item in items[: items.index(questions[0])] if item.kind != "left_out"]
    if opening and opening[0].kind == "title":
        document.name = " ".join(opening.pop(0).stem.split()).rstrip(":：")[: limits.MAX_NAME_LENGTH]
    headings = [place for place, item in enumerate(opening) if item.kind == "heading"]
    # The last heading opens the first section, unless it only stands over the introduction.
    is_section = headings and (headings[-1] == len(opening) - 1 or wording.SECTION.match(opening[headings[-1]].stem))
    opening = opening[: headings[-1]] if is_section else opening
    document.description = "\n".join(item.stem for item in opening)[: limits.MAX_PROSE_LENGTH]
    for item in opening:
        item.kind = "title"
        item.take(item.lines, "prose")
    _leave_out([item for item in items[items.index(questions[-1]) + 1 :] if width(item.stem) <= LONGEST_SIGN_OFF])


def _with_passages_joined(items: list[Item]) -> list[Item]:
    kept: list[Item] = []
    for item in items:
        if kept and item.kind == kept[-1].kind == "prose":
            kept[-1].stem += f"\n{item.stem}"
            kept[-1].take(item.lines, "prose")
            item.lines = []
        elif item.kind not in ("title", "left_out"):
            kept.append(item)
    items[:] = [item for item in items if item.lines]
    return kept


def _add_conditions(document: Document) -> None:
    tests: dict[Item, list[Json]] = defaultdict(list)
    said = []
    for rule in conditions.rules_in(document.items):
        if not (document.made[rule.on] and document.made[rule.item]):
            continue
        on, element = document.made[rule.on][-1], document.made[rule.item][-1]
        if not (answers := _answers(on, rule)):
            continue
        op = "includes" if FIELD_TYPES[on["type"]].answer_kind == "choices" else "equals"
        parts = [{"field": on["key"], "op": op, "value": value} for value in answers.values()]
        test = parts[0] if len(parts) == 1 else {"any": parts}
        tests[rule.item].append({"not": test} if rule.unless else test)
        element["show_if"] = tests[rule.item][0] if len(tests[rule.item]) == 1 else {"all": tests[rule.item]}
        words = {"question": _quoted(element["label"]), "on": _quoted(on["label"]), "answer": " / ".join(answers)}
        if rule.unless:
            said.append(_("“%(question)s” is skipped if “%(on)s” is %(answer)s.") % words)
        else:
            said.append(_("“%(question)s” is shown only if “%(on)s” is %(answer)s.") % words)
    document.remarks += said


def _is_yes_or_no(element: Json) -> bool:
    kind = FIELD_TYPES[element["type"]]
    return kind.answer_kind == "boolean" and not kind.is_never_blank


def _answers(on: Json, rule: conditions.Rule) -> dict[str, str | bool]:
    """Each answer that the rule names, in words and as a condition takes it."""
    if _is_yes_or_no(on):
        labels = [conditions.without_jump(rule.on.options[place]).strip() for place in rule.options]
        return {label: label[0] in "Yy是" for label in labels}
    labels = [option["label"] if isinstance(option, dict) else option for option in on.get("options", [])]
    kind = FIELD_TYPES[on["type"]]
    is_chosen = kind.answer_kind in ("choice", "choices") and not kind.is_ordered
    is_intact = is_chosen and len(labels) == len(rule.on.options)
    return {labels[place]: labels[place] for place in rule.options} if is_intact else {}


def _remark_on_marks(document: Document) -> None:
    elements, remarks = document.elements, document.remarks
    if any(element.get("correct") or element.get("explanation") for element in elements):
        remarks.append(_("I took the key out of the questions, so nobody sees it while answering."))
    for element in elements:
        if "points" in element and not element.get("correct"):
            remarks.append(_("“%s” has no right answer, so you mark it by hand.") % element["label"][:60])
    if not any(is_identity(element["label"]) for element in elements):
        remarks.append(_("It does not ask for names. Add a question for that, or a roster."))


def _remark_on_omissions(document: Document) -> None:
    guesses = [made[-1]["label"] for item in document.questions if item.is_guess and (made := document.made[item])]
    if len(guesses) <= min(MOST_REMARKS, len(document.questions) / 3):  # In a bare list, each line is a guess.
        doubt = _("I am not sure that I read “%s” right, so please check it in the preview.")
        document.remarks += [doubt % _quoted(label) for label in guesses]
    for line in document.lines:
        if wording.OTHER_LOGIC.fullmatch(line.words) and not line.style and not line.has_colon:
            document.remarks.append(_("I did not follow the rule “%s”.") % _quoted(line.words))
        elif wording.FOR_PAPER.fullmatch(line.words) or wording.OFFICE_PART.fullmatch(line.words.strip("-:：()（） ")):
            document.remarks.append(_("I left out “%s”, which is for the paper form.") % line.words.rstrip(".。"))


def _quoted(label: str) -> str:
    return label if len(label) <= QUOTED else f"{label[: QUOTED - 1]}…"
