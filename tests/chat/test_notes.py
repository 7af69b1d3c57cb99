from formagent.chat import notes
from formagent.chat.models import Note, Run
from formagent.chat.trace import trace_of
from forms_backend.services.forms import bin


def adding(label, intent="edit"):
    return {"intent": intent, "edits": [{"words": label, "op": "add", "label": label, "type": "text"}]}


def prompts(runs):
    traced = (note for run in runs for note in trace_of(run)["notes"])
    return [note["content"]["messages"] for note in traced if note["kind"] == "model_call"]


def test_prompts_are_stored_as_deltas_and_traced_whole(say, model, owner, monkeypatch):
    monkeypatch.setattr(notes, "LONGEST_CHAIN", 3)
    labels = ["Town", "Street", "Floor", "Door", "Bell"]
    model.script(adding("Town", "create"), *map(adding, labels[1:]), adding("Colour", "create"))
    for label in labels:
        first = say(f"Ask for the {label}")["form_id"]
    say("Now a new form with Colour")
    sent = [request["messages"] for request in model.requests]
    assert prompts(Run.objects.all()) == sent
    stored = [note.content for note in Note.objects.filter(kind="model_call")]
    assert ["delta" in content for content in stored] == [False, True, True, False, True, False]
    assert len(str(stored[2])) * 5 < len(str(stored[3]))

    bin.delete_for_good(owner, first)
    assert prompts(Run.objects.all()) == sent[-1:]
