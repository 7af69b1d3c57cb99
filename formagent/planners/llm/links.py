"""A model may repeat a link, and never make one up."""

import json
import re

from formagent.agent.situation import Situation
from formagent.planners.llm.grounding import written_by_person
from formagent.planners.llm.reply import BadReply
from formagent.planners.reading import Reading

LINK = re.compile(r"(?:https?://|www\.)[!-~]*[\w/]", re.IGNORECASE | re.ASCII)


def refuse_invented_links(reading: Reading, situation: Situation) -> None:
    """Links come from tools. The model may only repeat one that the person has just typed."""
    asked = [reading.question.text, *reading.question.answers] if reading.question else []
    said = " ".join([reading.reply, *asked, *reading.assumptions, *reading.leftovers])
    if invented := [link for link in LINK.findall(said) if link not in situation.text]:
        raise BadReply(f"Do not write links, such as {invented[0]}. Only tools give them.")
    _refuse_invented_targets(reading, situation)


def _refuse_invented_targets(reading: Reading, situation: Situation) -> None:
    """Respondents follow the form's links. A redirect must be the person's own: a document's say-so is not enough."""
    typed = " ".join([situation.text, *(turn.text for turn in situation.history)])
    forms = [reading.base, situation.draft and situation.draft.definition]
    typed += json.dumps(forms, ensure_ascii=False)
    shown = f"{typed} {written_by_person(situation)}"
    for edit in reading.edits:
        target = edit.operation.get("changes", {}).get("settings", {}).get("redirect_url")
        links = [(link, shown) for text in _texts(edit.operation) for link in LINK.findall(text)]
        for link, source in [*links, *([(target, typed)] if target else [])]:
            if not re.search(rf"(?<![a-z0-9.-])(www\.)?{re.escape(_bare(link))}(?!\.?[a-z0-9-])", source.lower()):
                raise BadReply(f"Do not write links that the person did not give, such as {link}.")


def _texts(value: object) -> list[str]:
    """Those that may be shown as links. An example or a pattern is not."""
    if isinstance(value, dict):
        value = [part for name, part in value.items() if name not in ("placeholder", "validation_regex")]
    if isinstance(value, list):
        return [text for part in value for text in _texts(part)]
    return [value] if isinstance(value, str) else []


def _bare(link: str) -> str:
    return re.sub(r"^(https?://)?(www\.)?", "", link.lower()).rstrip("/")
