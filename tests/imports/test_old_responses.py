import json
from datetime import UTC, datetime

import pytest

from formagent.imports.responses import times
from forms_backend.delivery.models import Delivery
from forms_backend.models import Form, Response
from tests.forms_backend.samples import open_page
from tests.imports.conftest import as_csv, upload, workbook

NAME = {"key": "name", "type": "text", "label": "Name", "required": True}
EMAIL = {"key": "email", "type": "email", "label": "Your e-mail"}
MEAL = {"key": "meal", "type": "radio", "label": "Meal", "options": ["Fish", "Beans"]}
DRINKS = {"key": "drinks", "type": "checkboxes", "label": "Drinks"}
DRINKS["options"] = ["Tea, hot", "Juice", {"label": "Other", "other": True}]
GRID = {"key": "rate", "type": "matrix", "label": "Rate", "rows": ["Food", "Music"], "options": ["Good", "Bad"]}
DAY = {"key": "day", "type": "date", "label": "Day", "min": "today"}


def send(api, path, content, name="old.csv", **fields):
    return upload(api, f"{path}/responses/import", name, content, **fields).json()


def stored(api, path):
    return sorted(api.get(f"{path}/responses").json()["items"], key=lambda item: item["id"])


def test_googles_sheet_keeps_its_times_names_bad_rows_and_doubles_nothing(api, published):
    why = {
        "key": "why",
        "type": "text",
        "label": "Why fish?",
        "show_if": {"field": "meal", "op": "equals", "value": "Fish"},
    }
    lacking = {"key": "cv", "type": "file", "label": "CV", "required": True}
    lines = {
        "key": "lines",
        "type": "group",
        "label": "Lines",
        "min": 1,
        "elements": [{"type": "number", "label": "N"}],
    }
    total = {"type": "calculated", "label": "Total", "formula": {"field": "lines.n"}}
    path = published(NAME, EMAIL, MEAL | {"correct": ["Fish"]}, why, DRINKS, GRID, DAY, lacking, lines, total)
    api.post(f"{path}/webhooks", {"url": "https://example.org/hook"})
    assert Form.objects.get().notifies
    twin = ["2024/12/22 1:49:31 PM GMT+8", "", "", "Bo", "Beans", "", "", "", "", "", ""]
    rows = [
        [
            "Timestamp",
            "Username",
            "Total score",
            "name *",
            "Meal",
            "Meal [Score]",
            "Why fish?",
            "Drinks",
            "Rate [Food]",
            "Rate [Music]",
            "Day",
        ],
        [
            "2024/12/22 11:49:31 AM GMT+8",
            "a@b.org",
            "0.00 / 1",
            "Al",
            "fish",
            "0",
            "Tasty",
            "Tea, hot, Juice, milk, cold",
            "Good",
            "",
            "2020-01-31",
        ],
        twin,
        twin,
        [],
        [twin[0], "nobody", "", "", "Pork"],
        [*twin[:6], "hidden"],
        ["soon", *twin[1:]],
    ]
    assert (send(api, path, as_csv(*rows), dry_run=True)["imported"], Response.objects.count()) == (3, 0)
    outcome = send(api, path, as_csv(*rows))
    refused = {row["row"]: row["message"] for row in outcome["refused"]}
    assert (outcome["imported"], list(refused)) == (3, [6, 7, 8])
    assert all(words in refused[6] for words in ("“Name”", "nobody", "“Pork” is not one"))
    first = stored(api, path)[0]
    assert (first["submitted_at"], first["score"], first["is_imported"]) == ("2024-12-22T03:49:31Z", 1, True)
    assert first["answers"] == {
        **{"name": "Al", "email": "a@b.org", "meal": "fish", "why": "Tasty", "rate": {"food": "good"}},
        **{"drinks": ["tea_hot", "juice", "other"], "drinks.other": "milk, cold", "day": "2020-01-31"},
    }

    Response.objects.filter(pk=first["id"]).update(answers={"name": "Corrected"})
    again = send(api, path, workbook(Sheet=[["Picnic"], *rows[:4], twin]), "old.xlsx")
    assert (again["imported"], again["already_there"], Delivery.objects.count()) == (1, 3, 0)
    assert api.get(f"{path}/summary").json()["total"] == 4


def test_microsofts_own_columns_and_wenjuanxings_marks(api, published):
    path = published(NAME, EMAIL | {"label": "Email"}, DRINKS, GRID, time_zone="Asia/Shanghai")
    headings = ["ID", "Start time", "Completion time", "Email", "Name", "Name2", "Drinks", "Food"]
    row = [
        1,
        datetime(2024, 3, 4, 9),
        datetime(2024, 3, 4, 9, 5),
        "anonymous",
        "Account",
        "Al",
        "Juice;Tea, hot;",
        "Bad",
    ]
    assert send(api, path, workbook(Sheet1=[headings, row]), "a.xlsx")["refused"] == []
    headings = ["序号", "提交答卷时间", "所用时间", "来自IP", "1、Name：", "2、Email", "3、Drinks", "4、Rate—Music"]
    row = ["1", "2024/3/5 9:05:00", "31秒", "192.0.2.1", "李", "(空)", "B.Juice┋Other〖水〗", "(跳过)"]
    assert send(api, path, as_csv(headings, row).decode().encode("gbk"))["refused"] == []
    assert [(item["submitted_at"], item["answers"]) for item in stored(api, path)] == [
        (
            "2024-03-04T01:05:00Z",
            {"name": "Al", "drinks": ["tea_hot", "juice"], "rate": {"food": "bad"}},
        ),
        (
            "2024-03-05T01:05:00Z",
            {"name": "李", "email": None, "drinks": ["juice", "other"], "drinks.other": "水", "rate": None},
        ),
    ]


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_our_own_export_goes_into_a_copy_and_adds_nothing_to_its_own_form(api, published, format):
    ranking = {"key": "order", "type": "ranking", "label": "Order", "options": ["1. A", "B"]}
    weight, late = (
        {"key": "kg", "type": "number", "label": "Status"},
        {"key": "late", "type": "yes_no", "label": "Late"},
    )
    settings = {"region": "DE", "statuses": ["New", "Paid"]}
    path = published(NAME, DRINKS, GRID, ranking, weight, late, time_zone="Europe/Berlin", **settings)
    answers = {"name": "=1+1", "drinks": ["juice", "other"], "drinks.other": "a; b", "rate": {"music": "bad"}}
    added = api.post(f"{path}/responses", {"answers": answers | {"order": ["b", "1_a"], "kg": 1.234, "late": False}})
    api.patch(f"{path}/responses/{added.json()['id']}", {"status": "Paid", "note": "cash"})
    exported = api.get(f"{path}/export.{format}").getvalue()
    assert send(api, path, exported)["already_there"] == 1
    copy = published(NAME, DRINKS, GRID, ranking, weight, late, **settings)
    assert send(api, copy, exported)["refused"] == []
    facts = [
        (one["submitted_at"][:19], one["answers"], one["status"], one["note"])
        for each in (path, copy)
        for one in stored(api, each)
    ]
    assert facts[0] == facts[1]


def test_seats_go_to_the_earliest_and_unique_answers_stay_unique(api, published):
    meal = MEAL | {"options": [{"label": "Fish", "capacity": 1}, "Beans"]}
    rows = [
        ["Timestamp", "Name", "Meal"],
        ["2024-01-03", "Al", "Fish"],
        ["2024-01-01", "Bo", "Fish"],
        ["2024-01-02", "BO", "Beans"],
    ]
    path = published(NAME | {"unique": True}, meal)
    assert [(row["row"], "seats" in row["message"]) for row in send(api, path, as_csv(*rows))["refused"]] == [
        (2, True),
        (4, False),
    ]
    assert api.post(f"{path}/responses", {"answers": {"name": "Cy", "meal": "fish"}}).status_code >= 400
    assert api.post(f"{path}/responses", {"answers": {"name": "bo", "meal": "beans"}}).status_code >= 400

    queue = published(NAME, meal, waiting_list=True)
    assert send(api, queue, as_csv(*rows))["waiting"] == 1
    api.delete(f"{queue}/responses/{stored(api, queue)[0]['id']}")
    assert [(item["answers"]["name"], item["waiting"]) for item in stored(api, queue)] == [("BO", False), ("Al", False)]


def test_an_anonymous_form_keeps_neither_times_nor_order(api, published):
    path, names = published(NAME, anonymous=True), [f"P{number}" for number in range(30)]
    sheet = as_csv(["Timestamp", "Name"], *([f"2024-01-01 10:{minute:02}", name] for minute, name in enumerate(names)))
    assert [send(api, path, sheet)["imported"] for _time in range(2)] == [30, 0]
    assert set(Response.objects.values_list("submitted_at", "is_anonymous")) == {
        (datetime(2024, 1, 1, tzinfo=UTC), True)
    }
    order = [item["answers"]["name"] for item in stored(api, path)]
    assert order != names
    assert sorted(order) == sorted(names)


def test_what_is_unclear_is_asked_and_never_guessed(api, published):
    path, sheet = published(NAME), as_csv(["Timestamp", "Who"], ["3/4/2024 10:00:00", "Al"])
    assert send(api, path, sheet)["code"] == "bad_columns"
    columns = json.dumps({"Who": "name"})
    assert "“3/4/2024 10:00:00” in row 2" in send(api, path, sheet, columns=columns)["detail"]
    send(api, path, sheet, columns=columns, date_order="MDY")
    assert stored(api, path)[0]["submitted_at"] == "2024-03-04T10:00:00Z"


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        ("2024/12/22 下午1:49:31 GMT+8", "2024-12-22T05:49:31"),
        ("2024/12/22 1:49:31 下午 GMT+5:30", "2024-12-22T08:19:31"),
        ("2024/07/01 12:05:00 a.m. EDT", "2024-07-01T04:05:00"),
        ("2024-07-01T10:00:00.123Z", "2024-07-01T10:00:00"),
        ("2024-07-01 10:00:00-02:00", "2024-07-01T12:00:00"),
        ("12/31/23 9:03:11", "2023-12-31T09:03:11"),
        ("31.12.2023 09:03", "2023-12-31T09:03:00"),
        (45292.5, "2024-01-01T12:00:00"),
    ],
)
def test_times_as_exports_write_them(cell, moment):
    assert times.sent_at(cell, None, UTC).isoformat() == f"{moment}+00:00"


def test_a_sheet_alone_makes_a_form_that_takes_every_row(api):
    headings = [
        "Timestamp",
        "Name",
        "Mail",
        "Coming?",
        "Meal",
        "Drinks",
        "Mood",
        "How many?",
        "Born",
        "Rate [A]",
        "Rate [B]",
        "Room",
    ]
    rows = [
        [
            f"2024/01/0{n + 1} 9:00:00 AM GMT+1",
            "Al",
            f"a{n}@b.org",
            ["Yes", "No"][n % 2],
            ["Fish, grilled", "Beans"][n % 2],
            ["Tea;Juice", "Juice"][n % 2],
            n % 5 + 1,
            n,
            f"2001-02-0{n + 1}",
            "Good",
            "Bad",
            f"0{n}",
        ]
        for n in range(6)
    ]
    made = upload(api, "/imports", "Picnic (Responses).csv", as_csv(headings, *rows)).json()
    path = f"/forms/{made['form_id']}"
    form = api.get(path).json()["definition"]
    kinds = " ".join(element["type"] for element in form["elements"])
    assert (made["format"], form["name"]) == ("responses", "Picnic")
    assert kinds == "text email yes_no radio checkboxes scale number date matrix text"
    assert send(api, path, as_csv(headings, *rows))["code"] == "not_published"
    api.post(f"{path}/publish")
    assert send(api, path, as_csv(headings, *rows))["imported"] == 6


def test_a_label_that_several_parents_share_is_read_under_the_rows_own(api, published):
    towns = [{"label": "North", "parent": city, "value": f"{city}-n"} for city in ("Leeds", "York")]
    city = {"key": "city", "type": "select", "label": "City", "options": ["Leeds", "York"]}
    path = published(city, {"key": "ward", "type": "select", "label": "Ward", "depends_on": "city", "options": towns})
    sheet = as_csv(["Ward", "City"], ["North", "York"], ["north", "Leeds"], ["North", ""])
    assert [refusal["row"] for refusal in send(api, path, sheet)["refused"]] == [4]
    assert [item["answers"]["ward"] for item in stored(api, path)] == ["York-n", "Leeds-n"]


def test_nobody_is_screened_out_by_a_question_that_the_sheet_lacks(api, published):
    agreed = {"key": "agreed", "type": "consent", "label": "I agree"}
    stop = {"type": "ending", "label": "Bye", "show_if": {"not": {"field": "agreed", "op": "equals", "value": True}}}
    path = published(NAME, agreed, stop, MEAL, max_responses=5)
    send(api, path, as_csv(["Name", "Meal"], ["Al", "Fish"]))
    send(api, path, as_csv(["Name", "I agree"], ["Bo", "No"]))
    assert [item["screened_out"] for item in stored(api, path)] == [False, True]
    assert Form.objects.get().seats_taken == {"": 1}


def test_its_own_export_doubles_nothing_though_a_sheet_cannot_hold_all_of_an_answer(api, client, published):
    lines = {"key": "lines", "type": "group", "label": "Lines", "elements": [{"type": "number", "label": "N"}]}
    path = published(NAME, {"key": "home", "type": "address", "label": "Home"}, lines)
    open_page(client, Form.objects.get())(name="Al", **{"home.line1": "1 Way", "home.city": "York", "lines.0.n": "2"})
    export = api.get(f"{path}/export.csv").getvalue()
    assert (send(api, path, export)["imported"], Response.objects.count()) == (0, 1)
    assert send(api, path, export.replace(b"York", b"Hull"))["imported"] == 1


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_no_column_of_our_own_becomes_a_question(api, published, language):
    ending = {"type": "ending", "label": "Sorry", "show_if": {"field": "meal", "op": "equals", "value": "Fish"}}
    settings = {"statuses": ["New", "Paid"], "max_responses": 9, "waiting_list": True, "pass_mark": 50}
    path = published(MEAL | {"correct": "Beans"}, ending, NAME, language=language, **settings)
    api.post(f"{path}/responses", {"answers": {"meal": "beans", "name": "Al"}})
    Form.objects.update(has_names=True, has_notes=True)
    made = upload(api, "/imports", "old.csv", api.get(f"{path}/export.csv").getvalue()).json()
    assert [item["label"] for item in Form.objects.get(pk=made["form_id"]).definition["elements"]] == ["Meal", "Name"]
