"""The editor's panels, posted as a browser would post them."""

from html.parser import HTMLParser

import pytest

from forms_backend.definition.groups import flat
from forms_backend.fields import FIELD_TYPES
from forms_backend.fields.text import Text
from forms_backend.services.forms import drafts
from forms_backend.services.forms.images import add_image
from tests.forms_backend.samples import EMAIL, NAME, PASSWORD, definition
from tests.forms_backend.themes.samples import picture

SEATS = [
    {"label": "Tea", "capacity": 3, "price": 2.5},
    {"label": "Juice", "price": 4},
    {"label": "Other", "other": True},
]
DRINK = {"key": "drink", "type": "radio", "label": "Drink", "options": SEATS, "default": "Tea"}
CUPS = {"key": "cups", "type": "number", "label": "Cups", "min": 0.5}
IF_TEA = {"field": "drink", "op": "equals", "value": "tea"}
IF_JUICE = IF_TEA | {"value": "juice"}
ICE = {"key": "ice", "type": "yes_no", "label": "Ice", "show_if": IF_JUICE, "default": False}


class Inputs(HTMLParser):
    """What a browser would post of a panel that nobody has touched."""

    def __init__(self, response):
        super().__init__()
        self.values, self.open, self.in_template = {}, None, False
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.in_template |= tag == "template"
        if self.in_template:
            return
        if tag == "form":
            self.address = found["hx-post"]
        elif tag in ("select", "textarea"):
            self.open = (tag, found["name"])
        elif tag == "option" and ("selected" in found or self.open[1] not in self.values):
            self.values[self.open[1]] = [found["value"]]
        elif tag == "input" and "name" in found and (found.get("type") != "checkbox" or "checked" in found):
            self.values.setdefault(found["name"], []).append(found.get("value", "on"))

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.values[self.open[1]] = [data.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        self.in_template &= tag != "template"
        if tag in ("select", "textarea"):
            self.open = None


class Builder:
    def __init__(self, client, owner, *elements):
        self.client, self.owner = client, owner
        self.form = drafts.create_form(owner, definition(*elements))
        self.address = f"/forms/{self.form.pk}/questions/"

    def open(self, path):
        return self.client.get(self.address + path)

    def send(self, shown, typed=None, **more):
        inputs = Inputs(shown)
        return self.client.post(inputs.address, inputs.values | (typed or {}) | more)

    def edit(self, key, typed=None, **more):
        return self.send(self.open(f"edit/?key={key}"), typed, **more)

    def act(self, action, key, **more):
        return self.client.post(self.address, {"revision": self.revision, "action": action, "key": key, **more})

    def elsewhere(self, operation):
        drafts.edit_draft(self.owner, self.form.pk, [operation])

    @property
    def revision(self):
        self.form.refresh_from_db()
        return self.form.revision

    @property
    def elements(self):
        self.form.refresh_from_db()
        return {element["key"]: element for element in self.form.definition["elements"]}


@pytest.fixture
def building(signed_in, owner):
    return lambda *elements: Builder(signed_in, owner, *elements)


@pytest.fixture
def builder(building):
    return building(NAME, DRINK, CUPS, ICE)


@pytest.mark.parametrize("name", FIELD_TYPES)
def test_every_type_can_be_added_and_reached_by_a_change_of_type(owner, building, name):
    builder = building(PASSWORD, DRINK, EMAIL)
    typed = {"label": "New", "options.0.label": "A", "options.1.label": "B", "rows.0.label": "R", "formula.0.number": 2}
    typed |= {"image": add_image(owner, picture())} if name == "picture" else {}
    assert f'id="type-{name}"' in builder.open("new/").text
    assert builder.send(builder.open(f"new/?type={name}&after=password"), typed).status_code == 200
    assert [element["type"] for element in builder.elements.values()] == ["password", name, "radio", "email"]

    redrawn = builder.edit("email", type=name, redraw="")
    assert builder.elements["email"]["type"] == "email"
    assert builder.send(redrawn, typed).status_code == 200
    assert builder.elements["email"]["type"] == name


@pytest.mark.parametrize(
    "element",
    [
        {"type": "text", "help": "Two\nlines", "placeholder": "a\nb", "format": "iban", "unique": False},
        {"type": "checkboxes", "options": SEATS, "default": ["Juice", "Tea"], "max": 2},
        {"type": "ranking", "options": ["A", "B"], "default": ["B", "A"]},
        {"type": "matrix", "options": ["A", "B"], "rows": ["R"]},
        {"type": "file", "accept": ["pdf", "image"], "max_size_mb": 0.5},
        {"type": "address", "default": {"city": "Leeds"}},
        {"type": "date", "min": "2030-05-10", "show_if": {"not": {"field": "cups", "op": "answered"}}},
        {
            "type": "consent",
            "show_if": {"any": [IF_TEA, {"all": [IF_JUICE, {"field": "cups", "op": "gt", "value": 1}]}]},
        },
        {"type": "calculated", "formula": {"sum": [{"product": [2, {"field": "cups"}]}, {"field": "drink"}]}},
        {"type": "calculated", "formula": {"quotient": [{"field": "cups"}, 3]}},
    ],
)
def test_a_save_changes_only_what_was_changed(building, element):
    builder = building(DRINK, CUPS, {"key": "it", "label": "It", **element})
    before = builder.elements["it"]
    builder.edit("it")
    assert builder.revision == 1
    builder.edit("it", label="Renamed")
    assert builder.elements["it"] == before | {"label": "Renamed"}


def test_a_new_field_type_needs_no_editor_code(building, monkeypatch):
    class Plate(Text):
        name = "plate"
        properties = {"digits": {"type": "integer", "title": "How many digits"}, "side": {"enum": ["front", "rear"]}}

    monkeypatch.setitem(FIELD_TYPES, "plate", Plate())
    shown = building(NAME).open("new/?type=plate")
    assert "How many digits" in shown.text
    assert {"label", "digits", "side"} <= Inputs(shown).values.keys()


def test_options_keep_their_values_when_renamed_and_reordered(builder):
    typed = {
        "options": ["1", "new", "0"],
        "options.1.label": "Lemonade",
        "options.0.capacity": "",
        "options.new.label": "Milk",
    }
    builder.edit("drink", typed | {"options.new.price": "１.５", "options.new.other": "on"})
    assert builder.elements["drink"]["options"] == [
        {"value": "juice", "label": "Lemonade", "price": 4},
        {"value": "milk", "label": "Milk", "price": 1.5, "other": True},
        {"value": "tea", "label": "Tea", "price": 2.5},
    ]


def test_typing_and_seats_survive_changes_of_type(builder):
    as_ranking = builder.edit("drink", {"options.0.label": "Green tea"}, type="ranking", redraw="")
    builder.send(builder.send(as_ranking, type="select", redraw=""))
    assert builder.elements["drink"]["options"][0] == {
        "value": "tea",
        "label": "Green tea",
        "capacity": 3,
        "price": 2.5,
    }


def test_what_a_type_has_no_control_for_comes_back_with_a_change_of_mind(builder):
    typed = {"label": "Size", "options.0.label": "Small", "options.0.price": "3", "options.1.label": "Large"}
    page = builder.send(builder.open("new/?type=radio"), typed, type="text", redraw="on")
    for name in ("number", "select"):
        page = builder.send(page, type=name, redraw="on")
    builder.send(page)
    small, large = builder.elements["size"]["options"]
    assert (small["label"], small["price"], large["label"]) == ("Small", 3, "Large")


def test_conditions_are_rows(builder):
    row = {"show_if": ["0", "x"], "show_if.x.field": "cups", "show_if.x.op": "gte", "show_if.x.value": "2"}
    builder.edit("ice", row | {"show_if.joint": "any"})
    assert builder.elements["ice"]["show_if"] == {"any": [IF_JUICE, {"field": "cups", "op": "gte", "value": 2}]}
    builder.edit("ice", show_if=[])
    assert "show_if" not in builder.elements["ice"]


def test_a_deep_condition_is_shown_in_words_and_can_be_replaced(building):
    builder = building(DRINK, ICE | {"show_if": {"not": {"any": [IF_TEA, IF_JUICE]}}})
    assert "it is not true that (“Drink” is “Tea” or “Drink” is “Juice”)" in builder.open("edit/?key=ice").text
    builder.edit("ice", {"show_if.keep": [], "show_if": "x", "show_if.x.field": "drink", "show_if.x.op": "answered"})
    assert builder.elements["ice"]["show_if"] == {"field": "drink", "op": "answered"}


def test_a_formula_is_a_sum_of_products(builder):
    rows = {"formula": ["0", "x"], "formula.0.first": "drink", "formula.0.second": "cups", "formula.x.number": "-1"}
    builder.send(builder.open("new/?type=calculated"), rows, label="Total")
    assert builder.elements["total"]["formula"] == {"sum": [{"product": [{"field": "drink"}, {"field": "cups"}]}, -1]}


@pytest.mark.parametrize(
    ("key", "typed", "reason"),
    [
        ("name", {"label": " "}, "“Wording” cannot be empty."),
        ("name", {"label": "x" * 1001}, "at most 1000 characters"),
        ("name", {"max_length": "ten"}, "“Most characters” needs a number, not “ten”."),
        ("name", {"max_length": "1.5"}, "needs a whole number"),
        ("name", {"max_length": "0"}, "must be between 1 and 2000"),
        ("name", {"validation_regex": "(unclosed"}, "After this change"),
        ("cups", {"max": "0"}, "above its maximum"),
        ("cups", {"max": "1e99"}, "cannot be stored"),
        ("drink", {"options.0.label": ""}, "has no wording"),
        ("drink", {"options": ["0", "2"]}, "Change the rule of “Ice” first."),
        ("ice", {"show_if.0.value": ""}, "needs an answer to compare with"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_what_was_typed(builder, key, typed, reason):
    refused = builder.edit(key, typed, help="<b>Typed</b>")
    assert (refused.status_code, builder.revision) == (422, 1)
    assert reason in refused.text
    assert Inputs(refused).values["help"] == ["<b>Typed</b>"]
    assert "<b>" not in refused.text


def test_the_title_and_description(builder):
    builder.send(builder.open("title/"), name="Tea party", description="Bring a cup.")
    assert (builder.revision, builder.form.name, builder.form.definition["description"]) == (
        2,
        "Tea party",
        "Bring a cup.",
    )


def test_duplicating_deleting_and_undoing(builder):
    builder.act("duplicate", "drink")
    builder.act("duplicate", "drink")
    assert [element["label"] for element in builder.elements.values()][1:4] == ["Drink", "Drink (3)", "Drink (2)"]
    assert "“Ice” is always shown" in builder.act("delete", "drink").text
    drafts.undo(builder.owner, builder.form.pk)
    assert builder.elements["ice"]["show_if"] == IF_JUICE


def test_a_question_that_a_total_cannot_do_without_is_not_deleted(building):
    builder = building(NAME, CUPS, {"type": "calculated", "label": "Total", "formula": {"field": "cups"}})
    assert "Change the rule of “Total” first." in builder.act("delete", "cups").text
    assert builder.revision == 1


def test_a_question_moves_with_its_follow_up_and_never_below_it(building):
    builder = building(DRINK, ICE, NAME)
    builder.act("move", "drink", by=1)
    assert list(builder.elements) == ["name", "drink", "ice"]
    assert "“Ice” depends on “Drink”, which comes after it." in builder.act("move", "ice", by=-1).text
    for key, by in (("name", -1), ("drink", 5), ("ice", "far")):
        builder.act("move", key, by=by)
    assert builder.revision == 2


def test_a_stale_edit_is_merged_with_changes_that_it_does_not_touch(builder):
    shown = builder.open("edit/?key=name")
    builder.elsewhere({"op": "update", "key": "name", "changes": {"help": "Theirs"}})
    builder.elsewhere({"op": "remove", "key": "cups"})
    builder.send(shown, label="Mine")
    assert builder.elements["name"] == NAME | {"label": "Mine", "help": "Theirs"}
    assert "cups" not in builder.elements


def test_a_clash_is_refused_until_it_is_overruled_knowingly(builder):
    shown = builder.open("edit/?key=name")
    builder.elsewhere({"op": "update", "key": "name", "changes": {"label": "Theirs"}})
    refused = builder.send(shown, label="Mine")
    assert "Renamed “Name” to “Theirs”" in refused.text
    assert 'name="despite" value="2"' in refused.text
    builder.elsewhere({"op": "update", "key": "name", "changes": {"label": "Newer"}})
    assert builder.send(refused, despite=2).status_code == 422
    builder.send(refused, despite=3)
    assert builder.elements["name"]["label"] == "Mine"


def test_an_edit_of_a_question_deleted_elsewhere_can_bring_it_back(builder):
    shown = builder.open("edit/?key=cups")
    builder.elsewhere({"op": "remove", "key": "cups"})
    assert "no longer in the form" in builder.open("edit/?key=cups").text
    refused = builder.send(shown, label="Mugs")
    assert "Removed “Cups”" in refused.text
    builder.send(refused, despite=2)
    assert list(builder.elements.values())[2] == CUPS | {"label": "Mugs", "required": False}


def test_a_stale_delete_does_not_take_unseen_work_with_it(builder):
    builder.elsewhere({"op": "update", "key": "cups", "changes": {"help": "Theirs"}})
    refused = builder.act("delete", "cups", revision=1)
    assert "cups" in builder.elements
    builder.send(refused, despite=2)
    assert "cups" not in builder.elements


def test_a_repeating_group_is_made_filled_and_undone_by_hand(building):
    builder = building(NAME, DRINK | {"options": ["Tea", "Juice"]}, CUPS, EMAIL)

    def keys():
        return " ".join(element["key"] for element in flat(builder.elements.values()))

    builder.send(builder.open("new/?type=group"), label="Round", max=4, members=["drink", "cups"])
    assert keys() == "name round round.drink round.cups email" and builder.elements["round"]["max"] == 4
    assert 'id="type-password"' not in builder.open("new/?into=round").text
    builder.send(builder.open("new/?into=round&type=number"), label="Tip")
    builder.send(builder.open("new/?after=round&type=calculated"), {"label": "Tips", "formula.0.first": "round.tip"})
    assert builder.elements["tips"]["formula"] == {"field": "round.tip"}
    assert 'name="unique"' not in builder.open("edit/?key=round.0.tip").text
    assert builder.send(builder.edit("round.tip", type="rating", redraw="")).status_code == 200
    for key, by in [("round.tip", -9), ("email", -2), ("round.tip", -1)]:
        builder.act("move", key, by=by)
    assert keys() == "name email round round.tip round.drink round.cups tips"
    builder.edit("round", members=["name", "round.drink", "round.cups"])
    assert keys() == "email round round.name round.drink round.cups tip tips"
    builder.act("unwrap", "round")
    assert keys() == "email name drink cups tip tips" and builder.elements["tip"]["type"] == "rating"
