"""The chat and the panels share one draft, one history and one undo."""

import json
from dataclasses import replace

import pytest

from formagent.agent.contracts import ToolError
from formagent.chat import conversations, hand_edits
from formagent.chat.memory import StoredMemory
from formagent.chat.models import Conversation, Run
from formagent.planners.choice import ButtonPlanner
from formagent.tools import undo_edit
from formagent.tools.registry import find_tool
from forms_backend.services.forms import drafts


@pytest.fixture
def by_hand(say, owner):
    form_id = say("A form with name, email and phone")["form_id"]
    return lambda key, **changes: drafts.edit_draft(owner, form_id, [{"op": "update", "key": key, "changes": changes}])


def test_it_means_the_question_last_edited_whether_by_hand_or_by_chat(say, by_hand):
    by_hand("Email", label="Work email")
    say("how many responses are there?")
    say("rename it to Office email")
    say("add a date of birth")
    labels = [element["label"] for element in say("rename it to Birthday")["definition"]["elements"]]
    assert (labels[1], labels[3]) == ("Office email", "Birthday")


def test_a_model_is_told_of_a_hand_edit(say, by_hand, request):
    by_hand("Email", label="Work email")
    model = request.getfixturevalue("model")
    say("is anything missing?")
    assert "Renamed “Email” to “Work email”" in json.dumps(model.requests, ensure_ascii=False, default=str)


def test_undo_from_a_stale_tab_is_refused_with_what_it_has_not_seen(owner, by_hand, conversation_id):
    form = by_hand("Email", label="Work email")
    run = conversations.add_message(Conversation.objects.get(pk=conversation_id), "Undo", seen_revision=1)
    (step,) = ButtonPlanner("undo_edit", {}).plan(replace(StoredMemory(run).recall(), tools=[undo_edit.tool])).steps
    with pytest.raises(ToolError, match="Renamed “Email” to “Work email”"):
        find_tool("undo_edit").run(owner, **step.arguments)
    assert drafts.undo(owner, form.pk, 2).definition["elements"][1]["label"] == "Email"


def test_an_undo_queued_behind_ones_own_message_expects_its_edit(say, by_hand, conversation_id):
    queued = Run(conversation_id=conversation_id, form=Run.objects.get().form, seen_revision=1)
    say("add a date of birth")
    by_hand("Email", label="Work email")
    assert hand_edits.expected_revision(queued) == 2
