"""Stores a run's notes. A prompt mostly repeats the one before it about the same form, so only its delta is kept."""

from formagent.agent.contracts import Json
from formagent.chat.models import Note, Run
from forms_backend.deltas import delta, patched

PROMPT = "model_call"
LONGEST_CHAIN = 50


def add(run: Run, kind: str, content: Json) -> None:
    is_chained = run.form_id and kind == PROMPT and _has_messages(content)
    earlier = Note.objects.filter(run__form=run.form_id, kind=kind).last() if is_chained else None
    depth = earlier.content.get("depth", 0) + 1 if earlier else 0
    if earlier and depth < LONGEST_CHAIN and (before := _in_lines(earlier)):
        content = {"like": earlier.pk, "depth": depth, "delta": delta(before, _split(content))}
    run.notes.create(kind=kind, content=content)


def of(run: Run) -> list[Json]:
    """Without a prompt that rested on the history of a form which has been deleted."""
    read = ({"kind": note.kind, "content": _content(note)} for note in run.notes.all())
    return [note for note in read if note["content"] is not None]


def detach(run: Run) -> None:
    """For a run that leaves its form, whose history may be deleted without it."""
    for note in run.notes.filter(kind=PROMPT, content__has_key="like"):
        if content := _content(note):
            Note.objects.filter(pk=note.pk).update(content=content)


def _content(note: Note) -> Json | None:
    if note.kind != PROMPT or "like" not in note.content:
        return dict(note.content)
    return _joined(parts) if (parts := _in_lines(note)) else None


def _in_lines(note: Note) -> Json | None:
    if "like" not in note.content:
        return _split(note.content) if _has_messages(note.content) else None
    earlier = Note.objects.filter(pk=note.content["like"]).first()
    before = earlier and _in_lines(earlier)
    return patched(before, note.content["delta"]) if before else None


def _has_messages(call: Json) -> bool:
    """Someone's own planner may note its calls in another shape."""
    messages = call.get("messages")
    return isinstance(messages, list) and all(
        isinstance(message, dict) and isinstance(message.get("content"), str) for message in messages
    )


def _split(call: Json) -> Json:
    """Messages are named by their place, since a delta looks inside objects and not inside the items of a list."""
    messages = (message | {"content": message["content"].split("\n")} for message in call["messages"])
    return call | {"messages": {str(place): message for place, message in enumerate(messages)}}


def _joined(call: Json) -> Json:
    messages = (call["messages"][str(place)] for place in range(len(call["messages"])))
    return call | {"messages": [message | {"content": "\n".join(message["content"])} for message in messages]}
