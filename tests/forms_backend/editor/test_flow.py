"""Endings, quoted answers, tied dates and dependent lists, by hand."""

from forms_backend.definition.endings import screening_keys
from tests.forms_backend.editor.test_questions import Builder
from tests.forms_backend.logic_cases import ask, when
from tests.forms_backend.respond.test_tied_answers import places


def test_rules_and_wording_survive_the_editor(signed_in, owner):
    builder = Builder(
        signed_in,
        owner,
        ask("who", label="First name"),
        ask("start", "date", label="When, {{who}}?", min="today"),
        ask("end", "date"),
        ask("nights", "calculated", formula=1),
        ask("bye", "ending", show_if=when("who", "answered")),
    )
    before = builder.elements
    assert "When, {{First name}}?" in builder.open("edit/?key=start").text
    assert builder.edit("start").status_code == 200 and builder.elements == before
    builder.edit("end", {"label": "Until, {{first name}}?", "max.today": "on", "not_before": "start"})
    assert (
        builder.elements["end"].items() >= {"label": "Until, {{who}}?", "max": "today", "not_before": "start"}.items()
    )
    builder.edit("nights", {"formula.0.first": "start end", "formula.0.number": "80"})
    days = {"difference": [{"field": "end"}, {"field": "start"}]}
    assert builder.elements["nights"]["formula"] == {"product": [days, 80]}
    assert 'value="start end" selected' in builder.open("edit/?key=nights").text
    builder.send(builder.open("new/?type=text"), {"label": "More"})
    assert not screening_keys(list(builder.elements.values())) and "When, [First name]?" in builder.open("").text


def test_lists_are_made_and_changed_as_a_table(signed_in, owner):
    builder = Builder(signed_in, owner, *places(300)["elements"])
    before = builder.elements
    assert builder.edit("town").status_code == 200
    assert builder.send(builder.open("edit/?key=county&table=1")).status_code == 200
    for key, element in builder.elements.items():
        assert sorted(map(str, element["options"])) == sorted(map(str, before[key]["options"]))
    refused = builder.send(builder.open("new/?table=1"), {"table": "Only one column\nMusic"})
    assert refused.status_code == 422 and "Only one column" in refused.text
    builder.send(
        builder.open("new/?table=1"), {"table": "| Faculty | Course |\n|--|--|\n| Arts | Music |\n| Law | Tort |"}
    )
    builder.edit("course", {"options.1.parent": "arts"})
    assert [option["parent"] for option in builder.elements["course"]["options"]] == ["arts", "arts"]


def test_the_editor_offers_what_suits_the_question(signed_in, owner):
    sizes = {"options": ["Small", "Large"]}
    builder = Builder(
        signed_in,
        owner,
        ask("one", "radio", **sizes),
        ask("kept", "radio", options=["Small", {"label": "None", "exclusive": True}]),
        ask("children", "group", elements=[ask("some", "checkboxes", **sizes)]),
        ask("bye", "ending", label="See you **soon**"),
    )
    offered = {key: builder.open(f"edit/?key={key}").text for key in ("one", "kept", "children.some", "bye")}
    assert [key for key, page in offered.items() if "options.0.exclusive" in page] == ["kept", "children.some"]
    assert [key for key, page in offered.items() if "options.0.capacity" in page] == ["one", "kept"]
    assert [key for key, page in offered.items() if 'id="edit-show_if" class="panel-section" open' in page] == ["bye"]
    builder.edit("kept", {"options.1.exclusive": []})
    assert not builder.elements["kept"]["options"][1].get("exclusive")
    assert "See you soon" in builder.open("").text


def test_the_first_publishing_warns_of_what_people_will_misread(signed_in, owner):
    builder = Builder(
        signed_in,
        owner,
        ask("children", "group", elements=[ask("who", label="Child"), ask("age", label="Age of {{Child}}")]),
        ask("more", label="More about {{child}} or {{Your town}}, {{nobody}}?"),
        ask("town", label="Your town"),
    )
    published = signed_in.post(f"/forms/{builder.form.pk}/publish/", {"revision": builder.form.revision})
    page = signed_in.get(published["HX-Redirect"]).text
    assert page.count("toast warning") == 2 and "the answer to “Your town”" in page and "only in that group" in page


def test_rules_outside_a_group_are_not_offered_its_dates_and_lists(signed_in, owner):
    inner = [ask("room", "select", options=["A", "B"]), ask("start", "date"), ask("end", "date")]
    builder = Builder(signed_in, owner, ask("stays", "group", elements=inner))
    for kind in ("calculated", "date", "select"):
        assert 'value="stays.' not in builder.open(f"new/?type={kind}").text
        assert 'value="stays.' in builder.open(f"new/?type={kind}&into=stays").text
