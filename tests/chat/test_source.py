"""The document beside the form, and photos of paper forms."""

import json

import pytest
from django.core.files.base import ContentFile
from django.urls import reverse

from formagent.model_settings.config import ModelConfig
from forms_backend.models import Form
from tests import document_samples as samples
from tests.forms_backend.themes.samples import picture
from tests.model_server import ModelServer, error

pytestmark = pytest.mark.django_db(transaction=True)

SURVEY = """Club <b>survey</b>
Your town
1. Do you drive? Yes / No
2. If yes, which car?
3. What would you like?
Badge number
Shoe size
4. Which days?
☐ Monday ☐ Friday
5. Sunday
Thanks for your help
"""


@pytest.fixture
def send(api):
    def send(text, file=None):
        sent = [api.client.post("/api/v1/attachments", {"file": file}).json()["attachment_id"]] if file else []
        return api.post(f"/conversations/{conversation}/messages", {"text": text, "attachments": sent}).json()

    conversation = api.post("/conversations").json()["conversation_id"]
    return send


@pytest.fixture
def model(monkeypatch):
    with ModelServer() as server:
        for module in ("planners.choice", "documents.attachments"):
            monkeypatch.setattr(f"formagent.{module}.configured_model", lambda: ModelConfig(base_url=server.url))
        yield server


def test_each_doubt_is_marked_and_mended_with_a_click(send, signed_in):
    reply = send("", ContentFile(SURVEY.encode(), "club.txt"))
    assert "“If yes, which car?” is shown only if “Do you drive?” is Yes." in reply["reply"]
    url = reverse("chat:source", args=[reply["run_id"]])
    assert url in signed_in.get(reverse("chat:build", args=[reply["form_id"]])).text
    page = signed_in.get(url)
    assert (page.context["left_out"], page.context["doubts"]) == (1, 2) and "<b>" not in page.text

    def click(mend):
        return signed_in.post(url, {"mend": mend, "revision": Form.objects.get().revision}, follow=True)

    for mend in ("1.ask", "3.everyone", "4.split", "5.several", "6.option", "7.keep"):
        page = click(mend)
        assert not list(page.context["messages"]), mend
    form = Form.objects.get().definition
    assert [(element["label"], element["type"]) for element in form["elements"]] == [
        ("Your town", "text"),
        ("Do you drive?", "yes_no"),
        ("If yes, which car?", "text"),
        ("What would you like?", "text"),
        ("Badge number", "text"),
        ("Shoe size", "text"),
        ("Which days?", "checkboxes"),
        ("Thanks for your help", "paragraph"),
    ]
    assert len(form["elements"][6]["options"]) == 3 and (page.context["left_out"], page.context["doubts"]) == (0, 0)
    for stale in ({"mend": "2.remove", "revision": 1}, {"mend": "99.remove"}):
        assert list(signed_in.post(url, stale, follow=True).context["messages"])
    assert Form.objects.get().definition == form


def test_the_page_shows_grids_groups_and_what_a_condition_is(send, signed_in):
    text = (
        "# Trip\n1. Coming? Yes / No\n2. If yes, from where?\n3. Rate these\n"
        "| | Poor | Good |\n|---|---|---|\n| Bus | ☐ | ☐ |\n| Food | ☐ | ☐ |\n\n"
        "4. Your guests\n\n| Guest | Age |\n|---|---|\n| | |\n| | |\n\n5. Bring: Hat / Coat / Boots\n"
    )
    reply = send("", ContentFile(text.encode(), "trip.md"))
    assert {"matrix", "group"} < {element["type"] for element in reply["definition"]["elements"]}
    page = signed_in.get(url := reverse("chat:source", args=[reply["run_id"]]))
    assert all(words in page.text for words in (">Food</li>", ">Guest</li>", "Shown only if “Coming?” is"))
    signed_in.post(url, {"mend": f"{len(page.context['rows']) - 1}.text", "revision": 1})
    last = Form.objects.get().definition["elements"][-1]
    assert (last["type"], last["label"]) == ("paragraph", "Bring: Hat / Coat / Boots")
    assert not signed_in.get(url).context["left_out"]


def test_an_order_that_is_carried_out_is_not_also_declined(send):
    reply = send("can you put this online for me please", ContentFile(SURVEY.encode(), "club.txt"))
    assert "is live" in reply["reply"] and "cannot do that" not in reply["reply"] and not reply["unmet"]


def test_a_photo_or_a_scan_is_written_out_by_the_model(send, model, signed_in):
    asked = send("", ContentFile(samples.pdf([]), "scan.pdf"))["question"]
    form = {"intent": "create", "edits": [{"words": "Name", "op": "add", "label": "Name", "type": "text"}]}
    model.script({"text": "# Trip\nName: ____\nClass: ____"}, form)
    reply = send(asked["answers"][0])
    assert [element["label"] for element in reply["definition"]["elements"]] == ["Name"] and not reply["question"]
    assert "data:image/jpeg;base64," in json.dumps(model.requests[0]) and "Class: ____" in json.dumps(model.requests[1])
    rows = signed_in.get(reverse("chat:source", args=[reply["run_id"]])).context["rows"]
    assert [row.item.stem for row in rows if row.is_left_out] == ["Class: ____"]


def test_the_reply_says_what_would_read_a_photo(send, request):
    said = send("make a form from this", picture())["reply"]
    assert "model that takes images" in said and "logo" not in said
    request.getfixturevalue("model").script(*[error(400, "images are not supported")] * 6)
    reply = send("make a form from this photo", picture())
    assert "model that takes images" in reply["reply"] and reply["form_id"] is None
