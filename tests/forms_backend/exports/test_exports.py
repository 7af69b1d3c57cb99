import csv
import io
import json
from datetime import UTC, datetime, time
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from forms_backend.exports import xlsx_file
from forms_backend.models import Form, Response
from forms_backend.services.forms import drafts, publishing
from forms_backend.services.reports import rows
from forms_backend.services.reports.filters import ResponseFilter
from tests.forms_backend.samples import NAME, PASSWORD, open_page

AWKWARD = ["990000200001011237", "00123", "=1+1", "+44 20 7946 0000", "{=1+1}", "＠SUM(1)", "<r><t>&</t></r>", "a;=b"]


@pytest.fixture
def download(api):
    def fetch(form, extension, query=""):
        reply = api.get(f"/forms/{form.pk}/export.{extension}?{query}")
        assert reply.status_code == 200
        return b"".join(reply.streaming_content)

    return fetch


@pytest.fixture
def table(download):
    return lambda form, query="": list(csv.reader(io.StringIO(download(form, "csv", query).decode("utf-8-sig"))))


@pytest.fixture
def worksheet(download):
    return lambda form: load_workbook(io.BytesIO(download(form, "xlsx"))).active


def send(client, form, **answers):
    assert open_page(client, form)(**answers).status_code == 303


def test_versions_merge_and_a_removed_question_keeps_its_column(owner, client, publish, table):
    form = publish({"key": "size", "type": "radio", "label": "Shirt size", "options": ["Smal", "Large"]})
    send(client, form, size="smal")
    send(client, form, size="large")
    cap = {"key": "cap", "type": "text", "label": "Cap colour"}
    drafts.edit_draft(owner, form.pk, [{"op": "remove", "key": "size"}, {"op": "add", "element": cap}])
    send(client, publishing.publish_form(owner, form.pk), cap="Red")
    assert [row[1:3] for row in table(form)] == [
        ["Cap colour", "Shirt size (removed)"],
        ["", "Smal"],
        ["", "Large"],
        ["Red", ""],
    ]


def test_a_csv_is_utf8_with_one_byte_order_mark(client, publish, download):
    form = publish({**NAME, "label": "学生姓名"})
    for name in ("李小雨", "Zoë"):
        send(client, form, name=name)
    text = download(form, "csv").decode()
    assert (text.count("\ufeff"), text[0]) == (1, "\ufeff")
    assert all(word in text for word in ("学生姓名", "李小雨", "Zoë"))


def test_text_stays_text_and_a_negative_number_stays_a_number(client, publish, table, worksheet):
    form = publish({**NAME, "label": "=cmd()"}, {"key": "balance", "type": "number", "label": "Balance"})
    for text in AWKWARD:
        send(client, form, name=text, balance="-2.5")
    cells = worksheet(form)
    assert [(cell.value, cell.data_type) for cell in cells["B"]] == [(text, "s") for text in ["=cmd()", *AWKWARD]]
    assert (cells["C2"].value, cells.freeze_panes) == (-2.5, "A2")
    lines = table(form)
    assert [row[1].removeprefix("'") for row in lines] == ["=cmd()", *AWKWARD]
    assert not any(row[1].startswith(tuple("=+-@＠")) for row in lines)
    assert lines[1][2] == "-2.5"


def test_a_phone_number_has_no_apostrophe_unless_it_was_free_text(client, publish, republish, table):
    form = publish({"key": "tel", "type": "text", "label": "Phone"})
    send(client, form, tel="+1+cmd()")
    send(client, republish(form, {"key": "tel", "type": "phone", "label": "Phone"}), tel="+44 7400 123456")
    assert [row[1] for row in table(form)[1:]] == ["'+1+cmd()", "+447400123456"]


def test_a_workbook_holds_any_text_and_goes_on_in_a_second_worksheet(client, publish, download, monkeypatch):
    monkeypatch.setattr(xlsx_file, "ROWS_PER_WORKSHEET", 2)
    form = publish({"key": "note", "type": "textarea", "label": "Note"}, {"key": "at", "type": "time", "label": "At"})
    assert load_workbook(io.BytesIO(download(form, "xlsx"))).active.max_row == 1
    notes = ["one\n  two", "_x0041_", "\uffff]]>", "🙂"]
    for note in notes:
        send(client, form, note=note, at="14:30")
    book = load_workbook(io.BytesIO(download(form, "xlsx")))
    assert [unescape(cell.value) for page in book for cell in page["B"][1:]] == notes
    assert (book.sheetnames, book.active["C2"].value) == (["Responses", "Responses 2"], time(14, 30))


def test_ticked_boxes_keep_the_forms_order_and_can_be_told_apart(client, publish, table):
    options = [{"value": v, "label": label} for v, label in zip("abc", ["Mon", "Wed, late", "Fri; early"], strict=True)]
    form = publish({"key": "days", "type": "checkboxes", "label": "Days", "options": options})
    send(client, form, days=["c", "a", "b"])
    assert table(form)[1][1] == "Mon; Wed, late; “Fri; early”"


def test_times_are_in_the_forms_zone_and_dates_are_dates(client, publish, table, worksheet):
    form = publish({"key": "born", "type": "date", "label": "Born"}, time_zone="Asia/Shanghai")
    send(client, form, born="2001-05-10")
    Response.objects.update(submitted_at=datetime(2026, 3, 1, 17, 30, tzinfo=UTC))
    assert [row[:2] for row in table(form)] == [
        ["Submitted (Asia/Shanghai)", "Born"],
        ["2026-03-02 01:30:00", "2001-05-10"],
    ]
    assert [cell.value for cell in worksheet(form)[2][:2]] == [datetime(2026, 3, 2, 1, 30), datetime(2001, 5, 10)]


def test_headings_are_distinct_and_a_matrix_has_a_column_per_row(client, publish, table):
    grid = {"key": "grid", "type": "matrix", "label": "Rate", "rows": ["Food", "Talks"], "options": ["Poor", "Good"]}
    form = publish(NAME, {**NAME, "key": "again"}, grid)
    send(client, form, name="A", again="B", **{"grid.talks": "good"})
    assert [row[1:5] for row in table(form)] == [
        ["Name", "Name (2)", "Rate: Food", "Rate: Talks"],
        ["A", "B", "", "Good"],
    ]


@pytest.mark.parametrize("extension", ["csv", "json"])
def test_no_export_holds_a_password_or_a_hidden_answer(client, publish, download, extension):
    driving = {"key": "car", "type": "yes_no", "label": "Driving?"}
    plate = {
        "key": "plate",
        "type": "text",
        "label": "Plate",
        "show_if": {"field": "car", "op": "equals", "value": True},
    }
    form = publish(NAME, PASSWORD, driving, plate)
    send(client, form, name="Zed", password="heron-in-a-hat", car="no", plate="AB12CDE")
    text = download(form, extension).decode()
    assert ("Zed" in text, "heron" in text, "Password" in text, "AB12CDE" in text) == (True, False, False, False)


def test_filters_carry_over_and_batches_join_up(client, published, download, monkeypatch):
    monkeypatch.setattr(rows, "BATCH", 2)
    for name in ("Ann", "Bob", "Anna", "Anne"):
        send(client, published, name=name)
    exported = json.loads(download(published, "json", ResponseFilter(search="ann").as_query()))
    assert [item["answers"]["name"] for item in exported["responses"]] == ["Ann", "Anna", "Anne"]


def test_the_zip_has_a_folder_per_response_with_safe_distinct_names(client, publish, download):
    form = publish(NAME, {"key": "cv", "type": "file", "label": "CV", "max_files": 2})
    send(client, form, name="../李", cv=[SimpleUploadedFile("简历.pdf", body) for body in (b"one", b"two")])
    archive, folder = ZipFile(io.BytesIO(download(form, "zip"))), f"{Response.objects.get().pk} .._李"
    assert archive.namelist() == [f"{folder}/简历.pdf", f"{folder}/简历 (2).pdf"]
    assert {archive.read(name) for name in archive.namelist()} == {b"one", b"two"}


@pytest.mark.parametrize(
    ("name", "parts", "query"), [("export", ["xlsx"], "q=Ada"), ("definition", [], ""), ("qr", [], "save=1")]
)
def test_inside_wechat_a_download_goes_by_way_of_another_browser(signed_in, published, name, parts, query):
    url = f"{reverse(f'forms:{name}', args=[published.pk, *parts])}?{query}"
    notice = signed_in.get(url, headers={"User-Agent": "Mozilla/5.0 MicroMessenger/8.0"}, follow=True)
    assert "in a browser" in notice.text
    assert signed_in.get(notice.redirect_chain[-1][0]).context["download_url"] == url
    assert signed_in.get(url)["Content-Disposition"].startswith('attachment; filename="pottery-day')


def test_a_stranger_gets_no_export(stranger_api, published):
    assert stranger_api.get(f"/forms/{published.pk}/export.csv").status_code == 404


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_definition_is_exported_and_imported(signed_in, publish, encoding):
    original = publish({**NAME, "label": "姓名"}, max_responses=3)
    saved = signed_in.get(reverse("forms:definition", args=[original.pk])).text.replace("\n", "\r\n").encode(encoding)
    signed_in.post(reverse("imports:form"), {"file": SimpleUploadedFile("form.json", saved)})
    assert Form.objects.exclude(pk=original.pk).get().definition == original.definition


@pytest.mark.parametrize(("content", "cause"), [(b"1. Name", "not a form definition"), (b'{"name": "A"}', "elements")])
def test_a_file_that_is_no_definition_is_refused_by_cause(signed_in, content, cause):
    refused = signed_in.post(reverse("imports:form"), {"file": SimpleUploadedFile("form.json", content)})
    assert (refused.status_code, cause in refused.text) == (422, True)
