import pytest

from forms_backend.services.forms.drafts import replace_draft
from forms_backend.services.forms.publishing import publish_form
from forms_backend.services.reports.responses import columns_of, merged_cells, responses_to
from tests.forms_backend.samples import CONFIRM, EMAIL, NAME, PASSWORD, definition, open_page


def meal(**labels):
    options = [{"value": value, "label": label} for value, label in labels.items()]
    return {"key": "meal", "type": "radio", "label": "Meal", "options": options}


@pytest.fixture
def republish(owner):
    return lambda form, *elements: publish_form(owner, replace_draft(owner, form.pk, definition(*elements)).pk)


def table(form):
    columns = columns_of(form)
    rows = [merged_cells(response, columns) for response in responses_to(form)]
    return [[column["label"] for column in columns], *rows]


def test_columns_of_all_versions_are_merged_by_key(client, publish, republish):
    form = publish(EMAIL, NAME, PASSWORD, CONFIRM)
    open_page(client, form)(name="Ada", email="ada@example.org")
    republish(form, {**NAME, "label": "Full name"})
    open_page(client, form)(name="Bo")
    assert table(form) == [["Full name", "Email"], ["Bo", ""], ["Ada", "ada@example.org"]]


def test_options_show_their_latest_label_even_after_removal(client, publish, republish):
    form = publish(meal(veg="Vegitarian", fish="Fish"))
    open_page(client, form)(meal="veg")
    open_page(client, form)(meal="fish")
    republish(form, meal(veg="Vegetarian", beef="Beef"))
    assert table(form) == [["Meal"], ["Fish"], ["Vegetarian"]]


def test_answers_outlive_a_change_of_type(client, publish, republish):
    form = publish(meal(veg="Vegetarian", fish="Fish"))
    open_page(client, form)(meal="fish")
    republish(form, {"key": "meal", "type": "number", "label": "Meals"})
    open_page(client, form)(meal="2")
    assert table(form) == [["Meals"], ["2"], ["Fish"]]
