"""Themes through the REST conversation: attached images, undo, and the model planner."""

import json

import pytest
from django.core.files.base import ContentFile

from tests.forms_backend.themes.samples import picture

CONTACT = "A contact form with name and email"


@pytest.fixture
def attach(api):
    return lambda: [api.client.post("/api/v1/attachments", {"file": picture()}).json()["attachment_id"]]


@pytest.fixture
def scripted(say, request):
    """A model that takes over once the built-in planner has made a form."""
    say("A form with name and T-shirt colour (red, green)")
    return request.getfixturevalue("model")


def images(reply):
    return [place for place in ("logo", "cover") if place in reply["definition"]["settings"]]


def setting(words, **settings):
    return {"intent": "edit", "edits": [{"words": words, "op": "set", **settings}]}


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("use this as the logo", "logo"),
        ("Here's our logo", "logo"),
        ("cover", "cover"),
        ("make this photo the banner", "cover"),
        ("把这张图设为封面", "cover"),
        ("用这个做 logo", "logo"),
    ],
)
def test_an_attached_image_goes_where_the_words_say(say, attach, text, place):
    say(CONTACT)
    reply = say(text, attachments=attach())
    assert (images(reply), reply["unmet"], reply["question"]) == ([place], [], None)


@pytest.mark.parametrize("request_text", [CONTACT, "做一个报名表，包含姓名和电话"])
@pytest.mark.parametrize(("answer", "place"), [(0, "logo"), (1, "cover")])
def test_an_image_with_no_words_gets_two_answers_to_click(say, attach, request_text, answer, place):
    say(request_text)
    asked = say("", attachments=attach())
    reply = say(asked["question"]["answers"][answer])
    assert (images(asked), images(reply)) == ([], [place])
    assert reply["reply"].startswith("New" if request_text == CONTACT else "使用")


def test_an_image_waits_until_there_is_a_form(say, attach):
    assert say("", attachments=attach())["question"]
    assert say("Use it as the logo")["form_id"] is None
    assert images(say("Name, email and phone")) == ["logo"]


def test_a_new_form_can_come_with_its_logo(say, attach):
    reply = say(f"{CONTACT}. Use this as the logo.", attachments=attach())
    assert (images(reply), len(reply["definition"]["elements"])) == (["logo"], 2)


def test_a_photo_of_a_paper_form_makes_no_form(say, attach):
    reply = say("make a form from this", attachments=attach())
    assert reply["form_id"] is None
    assert "cannot read questions from a picture" in reply["reply"]


def test_an_image_that_was_used_is_not_taken_for_the_next_wish(say, attach):
    say(CONTACT)
    say("use this as the cover", attachments=attach())
    assert images(say("add a logo")) == ["cover"]


def test_an_image_that_cannot_be_used_is_refused_as_it_is_attached(api):
    reply = api.client.post("/api/v1/attachments", {"file": ContentFile(b"\0\0\0\x18ftypheic", "IMG_1.jpg")})
    assert (reply.status_code, reply.json()["detail"]) == (422, "HEIC images cannot be used.")


def test_an_undo_in_the_same_message_goes_first(say):
    say(CONTACT)
    assert "Accent colour changed" in say("make it red")["reply"]
    settings = say("undo that and switch to dark mode")["definition"]["settings"]
    assert (settings.get("accent_color"), settings.get("color_scheme")) == (None, "dark")


def test_the_model_sets_the_look(say, scripted):
    scripted.script(setting("feel like the sea", accent_color="#0A7", color_scheme="dark"))
    reply = say("I want it to feel like the sea at night")
    assert (reply["planner"], reply["definition"]["settings"]["accent_color"]) == ("model", "#00aa77")


def test_the_model_can_name_the_attached_image(say, attach, scripted, owner):
    attachments = attach()
    name = owner.attachments.get().image
    scripted.script(setting("stretch this across the top", cover=name))
    reply = say("stretch this across the top", attachments=attachments)
    assert (reply["planner"], images(reply), reply["question"]) == ("model", ["cover"], None)
    assert name in json.dumps(scripted.requests[-1]["messages"])


def test_the_model_puts_a_picture_on_an_option_by_its_files_name(say, attach, scripted, owner):
    attachments = attach()
    options = [{"label": "Red", "image": (name := owner.attachments.get().image)}, "Green"]
    edit = {"words": "this is the red shirt", "op": "update", "field": "T-shirt colour", "options": options}
    scripted.script({"intent": "edit", "edits": [edit]})
    reply = say("this is the red shirt", attachments=attachments)
    assert [option.get("image") for option in reply["definition"]["elements"][1]["options"]] == [name, None]
    assert reply["question"] is None and "logo.png" in json.dumps(scripted.requests[-1]["messages"])
