"""A teacher pastes a paper with its key. Of a class of 35, 28 sit it; she mends one key and downloads the marks."""

from io import BytesIO

import httpx2
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.jobs.steps import ask, download, fill, publish, send
from tests.browser.jobs.test_class_roster import CLASS, PHONE
from tests.forms_backend.samples import hidden_inputs

TABLES = range(2, 12)
# The key to question 3 is wrong: 4 x 7 is 28, which is B.
PAPER = "Times tables (2 points each, pass mark 50%)\n" + "\n".join(
    f"{n}. What is {table} x 7?\nA. {table * 7 - 1}\nB. {table * 7}\nC. {table * 7 + 1}\n"
    f"Answer: {'C' if n == 3 else 'B'}"
    for n, table in enumerate(TABLES, 1)
)


def test_a_paper_is_sat_and_marked_again(owner_page, owner_api, new_page):
    page, pupil = owner_page, new_page(**PHONE)
    ask(page, PAPER)
    publish(page)
    path = "/api/v1/forms/" + owner_api.get("/api/v1/forms").json()["items"][0]["form_id"]
    questions = owner_api.get(path).json()["definition"]["elements"]
    roster = owner_api.put(f"{path}/roster", json={"people": [{"name": name} for name in CLASS]}).json()["items"]

    pupil.goto(roster[0]["link"])
    assert "Answer:" not in pupil.content()
    for table in TABLES:
        fill(pupil.get_by_role("group", name=f"What is {table} x 7?"), {str(table * 7): True})
    send(pupil)
    expect(pupil.locator(".score")).to_contain_text("18 / 20")
    with httpx2.Client(trust_env=False, timeout=90) as others:
        for place, person in enumerate(roster[1:28]):  # Each gets the first few right, and leaves the rest.
            answers = {question["key"]: question["options"][1]["value"] for question in questions[: place % 9]}
            assert others.post(person["link"], data=hidden_inputs(others.get(person["link"])) | answers).is_redirect

    expect(ask(page, "Who has not answered?")).to_contain_text(", ".join(CLASS[28:]))
    expect(ask(page, "Which question was hardest?")).to_contain_text("“What is 4 x 7?” 0%")
    ask(page, "The answer to question 3 should be B", "Publish")
    pupil.reload()
    expect(pupil.locator(".score")).to_contain_text("20 / 20")

    sheet = download(page, ask(page, "Download the marks").get_by_role("link", name="Download")).read_bytes()
    headings, *rows = load_workbook(BytesIO(sheet)).active.values
    marks = [dict(zip(headings, row, strict=True)) for row in rows]
    assert [row["Name on the roster"] for row in marks] == CLASS[:28]
    assert [row["Score"] for row in marks] == [20, *(place % 9 * 2 for place in range(27))]
    assert sum(row["Passed"] == "Yes" for row in marks) == 13
