"""A 20-question form with any number of made-up responses, in a database of its own, for other benchmarks."""

import argparse
import os
import random
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

import django
from django.core.management import call_command
from django.utils import timezone

if TYPE_CHECKING:
    from forms_backend.models import Form

WORDS = ["clear", "useful", "too long", "friendly", "well run", "noisy", "good food", "很有收获", "时间太短", "Zoë"]
DAYS_OPEN = 30
BATCH = 2000


def _question(key: str, kind: str, label: str, *options: str, **more: Any) -> dict[str, Any]:
    listed = {"options": [{"value": option.lower(), "label": option} for option in options]} if options else {}
    return {"key": key, "type": kind, "label": label, **listed, **more}


_WITH_GUEST = {"field": "guest", "op": "equals", "value": True}
_PARTS = [{"value": part.lower(), "label": part} for part in ("Venue", "Talks", "Food")]
ELEMENTS = [
    _question("name", "text", "Name", required=True),
    _question("email", "email", "Email", required=True),
    _question("department", "select", "Department", "Sales", "Design", "Finance", "Support", "Research"),
    _question("meal", "radio", "Meal", "Vegetarian", "Fish", "Chicken"),
    _question("days", "checkboxes", "Days", "Friday", "Saturday", "Sunday"),
    _question("guest", "yes_no", "Bringing a guest?"),
    _question("guest_name", "text", "Guest name", show_if=_WITH_GUEST),
    _question("age", "number", "Age", min=18, max=80, integer=True),
    _question("balance", "number", "Balance", min=-500, max=2000),
    _question("rating", "rating", "How was last year?", min=1, max=5),
    _question("recommend", "scale", "Would you recommend it?", min=0, max=10),
    _question("parts", "matrix", "Rate each part", "Poor", "Fair", "Good", "Great", rows=_PARTS),
    _question("topics", "ranking", "Rank the topics", "Safety", "Tools", "Careers", "Wellbeing"),
    _question("arrival", "date", "Arrival"),
    _question("shirt", "radio", "Shirt size", "S", "M", "L", "XL"),
    _question("travel", "select", "Travel", "Train", "Car", "Bus", "Bicycle"),
    _question("first_time", "yes_no", "First time?"),
    _question("town", "text", "Town"),
    _question("comments", "textarea", "Comments"),
    _question("photos", "consent", "Photos of me may be shared"),
]


def start_django(data_dir: Path | str) -> None:
    """Call this before importing any model."""
    os.environ["FORMAGENT_DATA_DIR"] = str(data_dir)
    os.environ["DJANGO_SETTINGS_MODULE"] = "formagent.settings"
    django.setup()
    call_command("migrate", verbosity=0)


def options(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("responses", type=int, nargs="*", default=[10_000, 100_000])
    parser.add_argument("--data", type=Path, help="a directory of its own, which keeps the responses for the next run")
    return parser.parse_args()


def seeded(count: int) -> "Form":
    """The form that an earlier run left with `count` responses, or else a new one."""
    from forms_backend.models import Form

    earlier = Form.objects.filter(owner__username="benchmark")
    return next((form for form in earlier if form.responses.count() == count), None) or seed(count)


def seed(count: int) -> "Form":
    """A new published form with `count` responses. Every such form has the same `owner`."""
    from formagent.accounts.models import User
    from forms_backend.models import Response
    from forms_backend.services.forms.drafts import create_form
    from forms_backend.services.forms.publishing import publish_form

    owner, _created = User.objects.get_or_create(username="benchmark", defaults={"is_owner": True})
    form = publish_form(owner, create_form(owner, {"name": "Staff conference", "elements": ELEMENTS}).pk)
    chance, opened = random.Random(count), timezone.now() - timedelta(days=DAYS_OPEN)
    for first in range(0, count, BATCH):
        Response.objects.bulk_create(
            Response(
                form=form,
                version=form.live,
                answers=_answers(chance, number),
                submitted_at=opened + timedelta(days=DAYS_OPEN * (number / count) ** 2),
            )
            for number in range(first, min(first + BATCH, count))
        )
    return form


def _answers(chance: random.Random, number: int) -> dict[str, Any]:
    answers = {element["key"]: _answer(chance, element, number) for element in ELEMENTS}
    if not answers["guest"]:
        del answers["guest_name"]
    return answers


def _answer(chance: random.Random, element: dict[str, Any], number: int) -> Any:
    if element["type"] == "consent":
        return chance.random() < 0.8
    if not element.get("required") and chance.random() < 0.1:
        return None
    values = [option["value"] for option in element.get("options", ())]
    match element["type"]:
        case "select" | "radio":
            return chance.choices(values, range(len(values), 0, -1))[0]
        case "checkboxes":
            return [value for value in values if chance.random() < 0.6] or None
        case "ranking":
            return chance.sample(values, len(values))
        case "matrix":
            return {row["value"]: chance.choices(values, range(1, len(values) + 1))[0] for row in element["rows"]}
        case "yes_no":
            return chance.random() < 0.3
        case "number" | "rating" | "scale":
            figure = chance.triangular(element["min"], element["max"], element["max"] * 0.9)
            return round(figure, 2) if element["key"] == "balance" else round(figure)
        case "date":
            return f"2030-05-{chance.randint(1, 12):02}"
        case "email":
            return f"person{number}@example.org"
        case "textarea":
            return ", ".join(chance.choices(WORDS, k=8))
    return f"{element['label']} {number}"
