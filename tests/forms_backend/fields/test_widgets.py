from html.parser import HTMLParser

import pytest

from forms_backend.definition.normal_form import normalise
from forms_backend.fields import FIELD_TYPES

MARKUP = '"><b>bold</b>'


class Widget(HTMLParser):
    """A rendered question, as its tags with their attributes."""

    def __init__(self, type_name, posted=None, error=None, **properties):
        super().__init__()
        kind = FIELD_TYPES[type_name]
        options = {name: ["S", "M"] for name in ("options", "rows") if name in kind.properties}
        raw = {"type": type_name, "label": "Q", "key": "q", **options, **properties}
        element = normalise({"name": "Form", "elements": [raw]})["elements"][0]
        self.html = kind.render(element, posted=posted or {}, error=error, settings={})
        self.tags = []
        self.feed(self.html)
        self.controls = [
            attributes
            for tag, attributes in self.tags
            if tag in ("input", "select", "textarea") and attributes.get("type") != "hidden"
        ]
        self.chosen = [found["value"] for _, found in self.tags if "checked" in found or "selected" in found]

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))


@pytest.mark.parametrize(
    "type_name", [name for name, kind in FIELD_TYPES.items() if kind.is_input and not kind.has_rows]
)
def test_every_control_is_tied_to_its_help_and_error(type_name):
    widget = Widget(type_name, error="Wrong", help="Some help")
    ids = [attributes["id"] for _, attributes in widget.tags if "id" in attributes]
    assert len(ids) == len(set(ids))
    assert {"error-q", "f-q", "help-q", "q-q"} <= set(ids)
    assert widget.controls[0]["id"] == "f-q"
    for control in widget.controls:
        assert (control["name"].partition(".")[0], control["aria-invalid"]) == ("q", "true")
        assert {"help-q", "error-q"} <= set(control["aria-describedby"].split()) <= set(ids)
    assert not any(word in Widget(type_name).html for word in ("aria-invalid", "help-q", "error-q"))


@pytest.mark.parametrize("type_name", FIELD_TYPES)
def test_text_stays_text(type_name):
    texts = {"help": MARKUP, "placeholder": MARKUP, "options": [{"value": MARKUP, "label": MARKUP}]}
    properties = {name: text for name, text in texts.items() if name in FIELD_TYPES[type_name].properties}
    widget = Widget(type_name, {"q": [MARKUP]}, MARKUP, label=MARKUP, **properties)
    assert "&lt;b&gt;bold" in widget.html
    assert "<b>" not in widget.html


@pytest.mark.parametrize("type_name", ["text", "textarea", "email", "phone", "url", "number", "date"])
def test_what_was_typed_comes_back(type_name):
    assert " not\ufffd valid " in Widget(type_name, {"q": [" not\ud800 valid "]}).html


@pytest.mark.parametrize("type_name", ["password", "password_confirm"])
def test_a_password_never_comes_back(type_name):
    assert "hunter2" not in Widget(type_name, {"q": ["hunter2"]}).html


@pytest.mark.parametrize(
    ("type_name", "values"),
    [("select", ["m"]), ("radio", ["m"]), ("checkboxes", ["s", "m"]), ("yes_no", ["no"]), ("consent", ["yes"])],
)
def test_choices_come_back(type_name, values):
    assert Widget(type_name, {"q": values}).chosen == values
    assert Widget(type_name).chosen == []


def test_a_default_shows_until_something_is_posted():
    assert Widget("checkboxes", default=["M"]).chosen == ["m"]
    assert Widget("checkboxes", {"other": ["x"]}, default=["M"]).chosen == []
    assert Widget("yes_no", default=False).chosen == ["no"]
    assert Widget("number", default=0).controls[0]["value"] == "0"


@pytest.mark.parametrize(
    ("type_name", "properties", "attribute", "value"),
    [
        ("number", {}, "inputmode", "decimal"),
        ("number", {"integer": True}, "inputmode", "numeric"),
        ("number", {"min": -5}, "inputmode", None),
        ("phone", {}, "type", "tel"),
        ("url", {}, "type", "text"),
        ("text", {"label": "Full Name"}, "autocomplete", "name"),
        ("text", {"label": "Child's name"}, "autocomplete", None),
        ("password", {}, "autocomplete", "new-password"),
    ],
)
def test_keyboards_and_autofill(type_name, properties, attribute, value):
    assert Widget(type_name, **properties).controls[0].get(attribute) == value


def test_a_required_group_of_boxes_does_not_demand_every_box():
    assert all("required" not in box for box in Widget("checkboxes", required=True).controls)
    assert "required" in Widget("consent", required=True).controls[0]


def test_options_show_their_price_and_a_place_for_seats():
    html = Widget("radio", options=[{"label": "S", "price": 0, "capacity": 0}]).html
    assert '<span class="price">0.00</span> <span data-seats="q:s"></span>' in html


@pytest.mark.parametrize(("typed", "shown"), [("10 May 2001", ("date", "2001-05-10")), ("soon", ("text", "soon"))])
def test_a_date_picker_never_drops_what_was_given(typed, shown):
    control = Widget("date", {"q": [typed]}).controls[0]
    assert (control["type"], control["value"]) == shown
