"""A repeating group, from the share page to the exports."""

import csv
import io
import json
import re
from datetime import timedelta
from html import unescape
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from openpyxl import load_workbook

from formagent.tools.query_responses import query_responses
from forms_backend.delivery.answers import answers_in_words
from forms_backend.links import private_path
from forms_backend.models import Upload
from forms_backend.services.reports.summary import summarise
from forms_backend.services.responding.retention import delete_expired, set_retention
from forms_backend.services.responding.screening import TRAP_FIELD
from tests.forms_backend.logic_cases import ask, when
from tests.forms_backend.samples import NAME, hidden_inputs, open_page

KINDS = ["Taxi", "Meal"]
LINE = [
    ask("kind", "select", options=KINDS, required=True),
    ask("route", required=True, show_if=when("kind", "equals", "taxi")),
    ask("cost", "number", min=0),
    ask("receipt", "file"),
]
LINES = ask("lines", "group", elements=LINE, min=1, max=3)
TOTAL = ask("total", "calculated", formula={"field": "lines.cost"})


def rows(**by_number):
    return {f"lines.{name[1:]}.{key}": value for name, row in by_number.items() for key, value in row.items()}


def scan(name):
    return SimpleUploadedFile(f"{name}.pdf", f"%PDF {name}".encode())


def inputs(page):
    """What a browser would post of the page's text and hidden inputs and its lists."""
    html, posted = re.sub("<template.*?</template>", "", page.text, flags=re.S), {}
    for tag in re.findall(r'<input(?![^>]*type="(?:file|checkbox)")[^>]*>|<select.*?</select>', html, flags=re.S):
        value = re.search(r'value="([^"]*)"[^<>]* selected' if "<select" in tag else r' value="([^"]*)"', tag)
        posted.setdefault(re.search(r'name="(.*?)"', tag)[1], []).append(unescape(value[1]) if value else "")
    return posted


@pytest.fixture
def claim(publish):
    return publish(NAME, LINES, TOTAL, allow_corrections=True)


@pytest.fixture
def claimed(client, claim):
    taxi, meal = {"kind": "taxi", "route": "=Leeds", "cost": "12.10"}, {"kind": "meal", "cost": "8.20"}
    open_page(client, claim)(name="Ada", **rows(r0=taxi | {"receipt": scan("taxi")}, r1=meal))
    open_page(client, claim)(name="Ben", **rows(r0=meal | {"cost": "30"}))
    return claim


def test_rows_are_stored_in_order_without_blank_ones_or_hidden_answers(client, claim):
    taxi, meal = {"kind": "taxi", "route": "York", "cost": "0.1"}, {"kind": "meal", "route": "secret", "cost": "0.2"}
    assert open_page(client, claim)(name="Ada", **rows(r10=meal, r0={"cost": " "}, r2=taxi)).status_code == 303
    response = claim.responses.get()
    lines = [taxi | {"cost": 0.1, "receipt": None}, {"kind": "meal", "cost": 0.2, "receipt": None}]
    assert response.answers == {"name": "Ada", "lines": lines, "total": 0.3}
    assert answers_in_words(response)[1].text == "1. Kind: Taxi; Route: York; Cost: 0.1\n2. Kind: Meal; Cost: 0.2"


@pytest.mark.parametrize(
    ("typed", "key", "said"),
    [
        ({}, "lines", "Please give at least 1 entry."),
        (rows(**{f"r{n}": {"kind": "meal"} for n in range(4)}), "lines", "Please give no more than 3 entries."),
        (rows(**{f"r{n}": {"kind": "meal"} for n in range(900)}), "lines", "Please give no more than 3 entries."),
        (rows(r0={"kind": "meal"}, r5={"kind": "taxi"}), "lines.5.route", "Lines 2 · Route"),
    ],
)
def test_a_refusal_names_its_row_and_hands_everything_back(client, claim, typed, key, said):
    page = open_page(client, claim)(name="Ada", **typed)
    assert page.status_code == 422 and said in page.text and f'id="error-{key}"' in page.text
    assert {name: inputs(page)[name] for name in list(typed)[:4]} == {name: [typed[name]] for name in list(typed)[:4]}
    assert len(inputs(page)["lines"]) < 30


def test_without_scripts_rows_are_added_and_removed_and_nothing_is_lost(client, claim):
    path = f"/f/{claim.slug}"

    def press(page, button, **typed):
        return client.post(f"{path}?update", inputs(page) | typed | {"_row": button})

    page = press(client.get(path), "lines", name="Ada", **rows(r0={"kind": "taxi", "receipt": scan("wrong")}))
    page = press(page, "lines", **rows(r1={"kind": "meal", "cost": "5", "receipt": scan("lunch")}))
    assert inputs(page)["lines"] == ["", "0", "1", "2"] == inputs(press(page, "lines"))["lines"]
    page = press(page, "lines.0")
    assert page.status_code == 200 and "wrong.pdf" not in page.text and not claim.responses.exists()
    assert client.post(path, inputs(page)).status_code == 303
    [line] = claim.responses.get().answers["lines"]
    assert (line["cost"], [file["name"] for file in line["receipt"]]) == (5, ["lunch.pdf"])
    assert [upload.name for upload in Upload.objects.exclude(response=None)] == ["lunch.pdf"]


def test_a_repeated_send_keeps_each_file_with_its_own_row(client, claim):
    send = open_page(client, claim, sees_thanks=False)
    send(name="Ada", **rows(r1={"kind": "meal", "receipt": scan("a")}, r3={"kind": "meal", "receipt": scan("b")}))
    send(name="Ada", **rows(r0={"kind": "meal"}, r3={"kind": "meal"}))
    assert [line["receipt"] and line["receipt"][0]["name"] for line in claim.responses.get().answers["lines"]] == [
        None,
        "b.pdf",
    ]


def test_a_correction_keeps_the_files_of_the_rows_that_stay(
    client, api, claim, republish, django_capture_on_commit_callbacks
):
    typed = rows(r2={"kind": "meal", "receipt": scan("a")}, r5={"kind": "meal", "cost": "4", "receipt": scan("b")})
    open_page(client, claim)(name="Ada", **typed)
    republish(
        claim,
        NAME,
        LINES | {"elements": [LINE[0] | {"options": [*KINDS, "Hotel"]}, *LINE[1:]]},
        TOTAL,
        allow_corrections=True,
    )
    response = claim.responses.get()
    first, second = (Upload.objects.get(name=name).file.name for name in ("a.pdf", "b.pdf"))
    path = private_path(claim.slug, response.fingerprint)
    page = client.post(f"{path}?update", inputs(client.get(path)) | {"_row": "lines.0"})
    with django_capture_on_commit_callbacks(execute=True):
        assert client.post(path, inputs(page) | rows(r1={"kind": "hotel"})).status_code == 303
    response.refresh_from_db()
    assert answers_in_words(response)[1].text == "1. Kind: Hotel; Cost: 4; Receipt: b.pdf"
    assert (default_storage.exists(first), default_storage.exists(second)) == (False, True)

    address = f"/forms/{claim.pk}/responses/{response.pk}"
    lines = [{"kind": "meal", "cost": 1}, *response.answers["lines"]]
    assert api.patch(address, {"answers": {"lines": lines}}).json()["answers"]["total"] == 5
    for wrong, key in [("a", "lines"), ([{"cost": "1"}], "lines.0.cost"), ([{"cost": 1}], "lines.0.kind")]:
        assert [
            problem["element"] for problem in api.patch(address, {"answers": {"lines": wrong}}).json()["problems"]
        ] == [key]
    with django_capture_on_commit_callbacks(execute=True):
        assert api.delete(address).status_code == 204
    assert not default_storage.exists(second)


def test_an_old_tab_cannot_choose_an_option_that_has_gone(client, claim, republish):
    send = open_page(client, claim)
    republish(claim, NAME, LINES | {"elements": [LINE[0] | {"options": ["Taxi"]}, *LINE[1:]]}, TOTAL)
    page = send(name="Ada", **rows(r0={"kind": "meal", "cost": "7"}))
    assert page.status_code == 409 and "“Meal” is no longer offered." in page.text and hidden_inputs(page)
    assert inputs(page)["lines.0.cost"] == ["7"]


def test_the_owner_reads_searches_and_adds_up_the_entries(signed_in, api, owner, claimed, republish):
    renamed = LINE[0] | {"label": "Sort", "options": [{"value": "taxi", "label": "Cab"}, "Meal"]}
    republish(claimed, NAME, LINES | {"elements": [renamed, *LINE[2:]]}, TOTAL)
    base, ada, upload = f"/forms/{claimed.pk}", claimed.responses.earliest("id"), Upload.objects.get()
    page = signed_in.get(f"/forms/{claimed.pk}/responses/{ada.pk}/").text
    link = re.search(rf'href="([^"]*{upload.pk}[^"]*)">taxi.pdf', page)[1]
    assert b"".join(signed_in.get(link).streaming_content) == b"%PDF taxi"
    assert re.findall(r'data-label="(Sort|Route)">(.*?)<', page) == [
        *[("Sort", "Cab"), ("Route", "=Leeds")],
        *[("Sort", "Meal"), ("Route", "")],
    ]

    def names(**query):
        return [item["answers"]["name"] for item in api.get(f"{base}/responses", data=query).json()["items"]]

    assert names(q="leeds") == names(q="cab") == names(q="taxi.pdf") == ["Ada"] and names(q="cost") == []
    assert names(where=json.dumps(when("lines.cost", "gt", 20))) == ["Ben"]
    summary = {each["key"]: each for each in api.get(f"{base}/summary").json()["questions"]}
    assert (summary["lines"]["figures"], summary["lines.cost"]["figures"]["sum"]) == ({"entries": 3}, 50.3)
    assert [(bar["label"], bar["count"]) for bar in summary["lines.kind"]["figures"]["bars"]] == [
        ("Cab", 1),
        ("Meal", 2),
    ]
    assert (summary["lines.route"]["removed"], summary["lines.route"]["figures"]["recent"]) == (True, ["=Leeds"])

    by_sort = query_responses(owner, str(claimed.pk), "sum", of="Cost", group_by="Sort")
    assert (by_sort["count"], by_sort["value"], [each["value"] for each in by_sort["groups"]]) == (
        2,
        50.3,
        [12.1, 38.2],
    )
    meals = [{"question": "Sort", "op": "equals", "value": "Meal"}]
    assert query_responses(owner, str(claimed.pk), "average", of="Lines: Cost", where=meals)["value"] == 19.1
    api.delete(f"{base}/responses/{ada.pk}")
    assert api.get(f"{base}/summary").json()["questions"][1]["figures"] == {"entries": 1}


def test_exports_have_a_row_for_each_response_and_a_sheet_for_the_entries(api, claimed):
    def export(name):
        return b"".join(api.get(f"/forms/{claimed.pk}/export.{name}").streaming_content)

    book, (ada, ben) = load_workbook(io.BytesIO(export("xlsx"))), claimed.responses.order_by("id")
    assert book.sheetnames == ["Responses", "Lines"] and book["Responses"].max_row == 3
    assert [(row[0], *row[2:]) for row in book["Lines"].values] == [
        ("Response number", "Name", "Entry", "Kind", "Route", "Cost", "Receipt"),
        (ada.pk, "Ada", 1, "Taxi", "=Leeds", 12.1, "taxi.pdf"),
        (ada.pk, "Ada", 2, "Meal", None, 8.2, None),
        (ben.pk, "Ben", 1, "Meal", None, 30, None),
    ]
    assert book["Lines"]["F2"].data_type == "s"
    main, entries = (list(csv.reader(io.StringIO(export(name).decode()))) for name in ("csv", "csv?entries=lines"))
    assert [row[2] for row in main[2:]] == ["1. Kind: Meal; Cost: 30"]
    assert [row[5] for row in entries] == ["Route", "'=Leeds", "", ""]
    assert api.get(f"/forms/{claimed.pk}/export.csv?entries=name").status_code == 404
    assert json.loads(export("json"))["responses"][0]["answers"] == ada.answers
    assert ZipFile(io.BytesIO(export("zip"))).namelist() == [f"{ada.pk} Ada/taxi.pdf"]


def test_held_rows_keep_their_files_when_accepted_and_lose_them_when_their_time_is_up(
    client, api, owner, claim, settings, django_capture_on_commit_callbacks
):
    settings.RATE_LIMITS = True
    for name in ("Ada", "Ben"):
        meal = {"kind": "meal", "cost": "8", "receipt": scan(name)}
        open_page(client, claim)(name=name, **rows(r3=meal), **{TRAP_FIELD: "x"})
    client.force_login(owner)
    assert "Ben.pdf" in client.get(f"/forms/{claim.pk}/held/").text
    ada = api.post(f"/forms/{claim.pk}/held/{claim.held_responses.earliest('pk').pk}/accept").json()
    [receipt] = ada["answers"]["lines"][0]["receipt"]
    assert b"".join(api.get(f"/forms/{claim.pk}/files/{receipt['id']}").streaming_content) == b"%PDF Ada"

    stored = [upload.file.name for upload in Upload.objects.all()]
    set_retention(owner, claim.pk, 1)
    for sent in (claim.responses, claim.held_responses):
        sent.update(submitted_at=timezone.now() - timedelta(days=2))
    assert summarise(owner, claim.pk).questions[1].figures == {"entries": 1}
    with django_capture_on_commit_callbacks(execute=True):
        delete_expired()
    assert [default_storage.exists(name) for name in stored] == [False, False]
    assert summarise(owner, claim.pk).questions[1].figures == {"entries": 0}
