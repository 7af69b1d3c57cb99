"""What an upload takes, in any order of words: "cv: pdf only, 5MB limit". Every word must be accounted for."""

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.lifting import Wish, lift
from formagent.planners.builtin.rules.limits import limits_of
from formagent.planners.builtin.rules.properties import file_kinds_in
from formagent.planners.builtin.sketch import Field, Sketch, Traits
from formagent.planners.builtin.text import Span


def lift_uploads(text: str, sketch: Sketch) -> str:
    rest, wishes = lift("uploads", text, lambda wish: _is_meant(wish, sketch))
    for wish in wishes:
        words = Span.open(wish.words)
        (document,) = _documents_in(words)
        if not (field := _asking_for(document, sketch)):
            sketch.add(field := Field(_label(document, words), wish.words))
        field.properties |= _limits(words)
        is_required = wording.has("upload_words.demand", words) or None
        sketch.change([field], Traits(type="file", required=is_required), wish.fit.span)
    return rest


def _is_meant(wish: Wish, sketch: Sketch) -> bool:
    words = Span.open(wish.words)
    documents, limits = _documents_in(words), _limits(words)
    if len(documents) != 1 or not limits or wording.has("upload_words.condition", wish.before):
        return False
    field = _asking_for(documents[0], sketch)
    if field and "accept" in field.original and "max_size_mb" not in limits:
        return False  # One more kind, or the only one? The rules for limits can tell.
    known = [f"documents.{documents[0]}", "upload_words.size", "file_kind", "upload_words.filler"]
    for rule in known:
        for fit in wording.find_all(rule, words):
            words = words.blank(*fit.found.span(), " ")
    return not any(map(str.isalnum, words.surface))


def _documents_in(words: Span) -> list[str]:
    return [name for name in wording.names("documents") if wording.has(f"documents.{name}", words)]


def _asking_for(document: str, sketch: Sketch) -> Field | None:
    named = (f for f in sketch.questions if document in _documents_in(Span.open(f.label)))
    return next((f for f in named if wanted_type(f) == "file" or Span.of(f.label).size <= 2), None)


def _label(document: str, words: Span) -> str:
    said = wording.find_all(f"documents.{document}", words)[0].words
    label = wording.rewrite("document_labels", said)
    return label[0].upper() + label[1:]


def _limits(words: Span) -> Json:
    sizes, kinds = wording.find_all("upload_words.size", words), file_kinds_in(words)
    size = limits_of(sizes[0].words, "file", {}) if sizes else {}
    return {} if len(sizes) > 1 else size | ({"accept": kinds} if kinds else {})
