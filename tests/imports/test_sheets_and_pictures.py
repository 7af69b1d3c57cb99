"""A file is taken for the same thing by the Import button and in the chat."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from formagent.imports import reading
from tests.forms_backend.themes.samples import picture
from tests.imports.conftest import Result, as_csv, upload, workbook

pytestmark = pytest.mark.django_db(transaction=True)


def test_in_the_chat_a_sheet_of_responses_makes_a_form_and_never_doubles_its_questions(api, signed_in):
    rows = ([f"2024-03-14 10:0{n}", f"Person {n}", ("Fish", "Beans")[n % 2]] for n in range(6))
    sheet = as_csv(["Timestamp", "Name", "Meal"], *rows)
    conversation = api.post("/conversations").json()["conversation_id"]

    def send(text):
        sent = upload(api, "/attachments", "Picnic (Responses).csv", sheet).json()["attachment_id"]
        return api.post(f"/conversations/{conversation}/messages", {"text": text, "attachments": [sent]}).json()

    made = send("make a form from this")
    assert made["definition"]["name"] == "Picnic" and "not in it yet" in made["reply"]
    assert [element["type"] for element in made["definition"]["elements"]] == ["text", "radio"]
    for text in ("here are the old answers, add them", "", "把以前的回复加进来"):
        reply = send(text)
        assert reply["form_id"] == made["form_id"]
        assert api.get(f"/forms/{made['form_id']}").json()["definition"] == made["definition"]
    page = signed_in.get(reverse("chat:build", args=[made["form_id"]])).text
    assert reverse("imports:responses", args=[made["form_id"]]) in page and "/source/" not in page
    assert send("make another form from this")["form_id"] != made["form_id"]


def test_a_loss_is_quoted_once_in_the_chat(api, signed_in):
    content = workbook(survey=[["type", "name", "label"], ["text", "a", "Name"], ["geopoint", "b", "Place"]])
    sent = upload(api, "/attachments", "a.xlsx", content).json()["attachment_id"]
    conversation = api.post("/conversations").json()["conversation_id"]
    made = api.post(f"/conversations/{conversation}/messages", {"text": "", "attachments": [sent]}).json()
    assert "<li>“Place”: It was left out." in signed_in.get(reverse("chat:build", args=[made["form_id"]])).text


def test_a_sheet_of_any_tool_is_known_by_its_times():
    rows = [[n, f"2024-12-0{n} 09:30", f"员工{n}", "市场部" if n % 2 else "技术部"] for n in range(1, 7)]
    made = Result(workbook(汇总=[["报名汇总"], ["序号", "提交时间", "姓名", "部门"], *rows]), "报名.xlsx")
    assert [(each["label"], each["type"]) for each in made.definition["elements"]] == [
        ("姓名", "text"),
        ("部门", "radio"),
    ]
    paper = workbook(表=[["姓名", None, "填写时间", None], ["部门", None, "电话", None]])
    assert isinstance(reading.read("登记.xlsx", paper), str)


def test_the_dialog_says_what_reads_a_photo_and_calls_no_condition_lost(signed_in):
    url = reverse("imports:form")
    assert "attach this in the chat" in signed_in.post(url, {"file": picture()}).text
    survey = SimpleUploadedFile("a.txt", b"Club\n1. Do you drive? Yes / No\n2. If yes, which car?\n")
    page = signed_in.post(url, {"file": survey}).text
    assert "is shown only if" in page and "did not come along" not in page
