"""What the model is offered and told about a form's look, and the check that it left a colour question alone."""

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.planners.images import images_in_reach
from formagent.planners.llm.cues import says
from formagent.planners.llm.grounding import stems, written_by_person
from forms_backend.themes.names import PLACES

COLOURS = ("accent_color", "color_scheme")


def image_settings(situation: Situation) -> Json:
    """The model can name only an image that the person attached."""
    images = images_in_reach(situation)
    return {place: {"type": "string", "enum": images} for place in PLACES} if images else {}


def speaks_of_look(situation: Situation) -> bool:
    return says("look", situation.text) is not None


def without_stray_colours(edits: list[Json], situation: Situation) -> list[Json]:
    """Words that name one of a question's options ask for no theme, unless the message speaks of the look too."""
    if says("look", written_by_person(situation)):
        return edits
    questions = [*edits, *(situation.draft.definition["elements"] if situation.draft else [])]
    options = [option for question in questions for option in question.get("options", [])]
    labels = [stems(option if isinstance(option, str) else option["label"]) for option in options]
    kept = []
    for edit in edits:
        if edit.keys() & set(COLOURS) and any(label and label <= stems(edit["words"]) for label in labels):
            for name in COLOURS:
                edit.pop(name, None)
            if edit.keys() == {"words", "op"}:
                continue
        kept.append(edit)
    return kept
