"""Dependent lists, exclusive options and tied dates, without scripts."""

from datetime import UTC, datetime

from django.utils import timezone

from forms_backend.definition import list_tables
from forms_backend.definition.checks import validate
from forms_backend.definition.edits import apply_edits, build
from forms_backend.definition.normal_form import normalise
from forms_backend.definition.shuffling import shuffled
from tests.forms_backend.logic_cases import ask, when
from tests.forms_backend.samples import definition, hidden_inputs, open_page


def places(towns):
    paths = [(f"R{town % 10}", f"C{town % 100}", f"T{town}") for town in range(towns)] + [("Island",)]
    lists = [{"label": label, "required": True} for label in ("Region", "County", "Town")]
    return build(list_tables.operations_for([], paths, lists))


def test_a_long_list_comes_a_branch_at_a_time(client, publish):
    form = publish(*places(3_000)["elements"])
    path, blank = f"/f/{form.slug}", client.get(f"/f/{form.slug}")
    assert ">C7<" in blank.text and ">T7<" not in blank.text and len(blank.content) < 20_000
    chosen = hidden_inputs(blank) | {"region": "r7", "county": "c7"}
    for query in ("?update", "?check&options=town"):
        page = client.post(path + query, chosen).text
        assert ">T107<" in page and ">T8<" not in page
    send = open_page(client, form)
    assert "goes with your answer to “County”" in send(region="r7", county="c7", town="t8").text
    assert send(region="r7", county="c7").status_code == 422
    assert (send(region="r7", county="c7", town="t107").status_code, send(region="island").status_code) == (303, 303)


def test_the_check_and_edits_follow_the_lists():
    form = places(3_000)
    possible = ask("possible", show_if={"all": [when("region", "equals", "R9"), when("town", "equals", "T2999")]})
    never = ask("never", show_if={"all": [when("region", "equals", "R8"), when("town", "equals", "T2999")]})
    problems = validate(normalise(definition(*form["elements"], possible, never))).problems
    assert [(problem.code, problem.element) for problem in problems] == [("unreachable", "never")]
    fewer = apply_edits(form, [{"op": "update", "key": "region", "changes": {"options": ["R0"]}}])
    assert [len(element["options"]) for element in fewer["elements"]] == [1, 10, 300]


def test_today_is_the_day_of_answering_in_the_forms_zone(client, publish, monkeypatch):
    dates = ask("start", "date", min="today"), ask("end", "date", not_before="Start")
    form = publish(*dates, time_zone="Asia/Shanghai", allow_corrections=True)
    monkeypatch.setattr(timezone, "now", lambda: datetime(2040, 5, 9, 17, tzinfo=UTC))
    assert 'min="2040-05-10"' in client.get(f"/f/{form.slug}").text
    send = open_page(client, form)
    assert "Choose 2040-05-10 or later" in send(start="2040-05-09").text
    assert "cannot be before your answer to “Start”" in send(start="2040-05-11", end="2040-05-10").text
    private = send(start="2040-05-10", end="2040-05-10").url.removesuffix("/thanks")
    monkeypatch.setattr(timezone, "now", lambda: datetime(2040, 6, 1, tzinfo=UTC))
    assert 'min="2040-06-01"' in client.get(f"/f/{form.slug}").text
    assert client.post(private, hidden_inputs(client.get(private)) | {"start": "2040-05-10"}).status_code == 303


def test_an_exclusive_option_stays_last_when_shuffled():
    options = [{"label": "None", "exclusive": True}, *"abcdef"]
    form = normalise(definition(ask("ticks", "checkboxes", options=options, shuffle=True)))
    assert {shuffled(form, str(seed))["elements"][0]["options"][-1]["value"] for seed in range(9)} == {"none"}
