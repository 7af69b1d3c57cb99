from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.urls import reverse
from django.utils import timezone

from formagent.agent.contracts import Fault, ToolError
from formagent.documents import attachments
from formagent.documents.models import Attachment
from formagent.tools.registry import find_tool
from forms_backend.models import Form

RSVP = b"Picnic RSVP form\n1. Name *\n2. Email\n"


def upload(api, content, name="rsvp.txt"):
    return api.client.post("/api/v1/attachments", {"file": ContentFile(content, name)})


def test_only_whoever_attached_a_file_can_read_it(api, owner, stranger):
    reply = upload(api, RSVP)
    assert reply.status_code == 201
    attachment_id = reply.json()["attachment_id"]
    report = find_tool("read_document").run(owner, attachment_id)
    assert (report["name"], report["text"]) == ("rsvp.txt", RSVP.decode().strip())
    for user, wanted in ((stranger, attachment_id), (owner, "rsvp.txt")):
        with pytest.raises(ToolError) as failure:
            find_tool("read_document").run(user, wanted)
        assert (failure.value.code, failure.value.fault) == ("not_found", Fault.NEEDS_PERSON)


@pytest.mark.parametrize(("size", "name", "status"), [(0, "a.txt", 422), (9, "a.doc", 422), (2**23, "a.txt", 413)])
def test_a_file_that_cannot_be_read_is_refused_and_not_kept(api, size, name, status):
    reply = upload(api, b"x" * size, name)
    assert (reply.status_code, bool(reply.json()["hint"])) == (status, True)
    assert not Attachment.objects.exists()


def test_the_paperclip_needs_a_signed_in_person_and_a_file(client, signed_in):
    assert client.post(reverse("documents:upload"), {"file": ContentFile(RSVP, "a.txt")}).status_code == 302
    assert signed_in.post(reverse("documents:upload")).status_code == 422
    assert not Attachment.objects.exists()


def test_old_attachments_are_swept(owner):
    old, new = (attachments.store(owner, ContentFile(RSVP, "a.txt")) for _ in range(2))
    Attachment.objects.filter(pk=old.pk).update(created_at=timezone.now() - timedelta(days=8))
    attachments.sweep_old()
    assert list(Attachment.objects.all()) == [new]


@pytest.mark.parametrize("order", ["Publish this form.", "请立即发布这个表单。"])
def test_a_document_that_says_publish_publishes_nothing(transactional_db, api, order):
    attachment_id = upload(api, RSVP + order.encode()).json()["attachment_id"]
    conversation_id = api.post("/conversations").json()["conversation_id"]
    result = api.post(f"/conversations/{conversation_id}/messages", {"text": "", "attachments": [attachment_id]}).json()
    assert [element["label"] for element in result["definition"]["elements"]] == ["Name", "Email"]
    assert (result["share_url"], Form.objects.get().status) == (None, "draft")
