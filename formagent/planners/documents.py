"""How the built-in planner uses `formagent.documents.layout`, for an attached file and a pasted one alike."""

from dataclasses import replace

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from formagent import help
from formagent.agent.contracts import Json
from formagent.agent.situation import Finding, Situation
from formagent.documents import pastes
from formagent.documents.layout import Document, read_form
from formagent.documents.wording import pattern
from formagent.planners.builtin.lexicon import implied_type
from formagent.planners.reading import Edit, Reading
from forms_backend.errors import InvalidEdit

_ADDING = pattern(
    r"\b(?:add|append) (?:these|this|them|the(?:se)? \w*\s?questions?|the following|\w+ more|another)\b",
    "加[到进入]|追加|再加|添加",
)
_ANEW = pattern(r"\b(?:make|create|turn|build|convert|new|another)\b|做|生成|创建|转[成换]|新")
# With a form open, a sheet of responses is taken to be that form's, unless these words ask for its questions.
_OF_QUESTIONS = pattern(
    r"\b(?:make|create|turn|build|convert|new|another)\b.*\b(?:form|survey|quiz)\b|\b(?:add|append)\b.*\bquestions?\b",
    "(?:做|建|生成).*(?:表|问卷)|加.*题|题.*加",
)


def form_in(text: str, taken_keys: frozenset[str] = frozenset(), said: str = "") -> Document:
    return read_form(text, implied_type, taken_keys, said)


def with_paste_attached(situation: Situation) -> Situation:
    """A pasted questionnaire goes the way of a file, and only the words around it are read as a message."""
    if situation.found("read_document") or not (parts := pastes.split(situation.text)):
        return situation
    pasted = Finding("read_document", {}, {"name": "", "text": parts[1], "is_pasted": True})
    return replace(situation, text=parts[0], findings=[*situation.findings, pasted])


def from_documents(situation: Situation) -> Reading:
    """A document only ever makes questions: no call or setting is read from it."""
    found, draft = situation.found("read_document"), situation.draft
    if imported := next((document for document in found if "definition" in document), None):
        return _from_another_tool(imported, situation)
    text = "\n".join(document["text"] for document in found)
    document = form_in(text, said=situation.text)
    if not document.questions:
        reply = _("I found no questions in that file. Paste them here, and I will build the form.")
        return Reading("talk", reply=reply)
    is_pasted = found[0].get("is_pasted") and not _ANEW.search(situation.text)
    goes_on = document.questions[0].number > 1 or not document.name
    if draft and (_ADDING.search(situation.text[:300]) or (is_pasted and goes_on)):
        document = form_in(text, frozenset(element["key"] for element in draft.definition["elements"]), situation.text)
        edits = [Edit({"op": "add", "element": element}, element["label"]) for element in document.elements]
        return Reading("edit", edits, assumptions=document.remarks, has_document=True)
    document.name = document.name or (_("Quiz") if document.is_quiz else "")
    try:
        base = document.definition()
    except InvalidEdit as error:
        return Reading("talk", reply=f"{error.message} {error.hint}")
    base["settings"] = situation.defaults | base["settings"]  # type: ignore[typeddict-item]
    return Reading("create", base=base, assumptions=document.remarks, has_document=True)


def _from_another_tool(imported: Json, situation: Situation) -> Reading:
    """Its rules name its keys, so it can join a draft only if none of them is taken."""
    definition = imported["definition"]
    others = [each["name"] for each in situation.found("read_document") if each is not imported]
    said, count = situation.text[:300], imported.get("responses")
    if count and situation.draft and not _OF_QUESTIONS.search(said):
        entry = help.entries()["import_responses"]
        return Reading("talk", reply=entry.answer(get_language() or "en"), help=entry.id)
    reading = Reading("create", base=definition | {"settings": situation.defaults | definition["settings"]})
    if situation.draft and _ADDING.search(said):
        taken = {element["key"] for element in situation.draft.definition["elements"]}
        if taken.isdisjoint(element["key"] for element in definition["elements"]):
            edits = [Edit({"op": "add", "element": element}, element["label"]) for element in definition["elements"]]
            reading = Reading("edit", edits)
    if not count:
        return replace(reading, leftovers=[*imported["not_imported"], *others])
    waiting = _("The sheet’s responses are not in it yet. Publish it, and choose the sheet under Responses → Import.")
    return replace(reading, assumptions=[*imported["not_imported"], waiting], leftovers=others)
