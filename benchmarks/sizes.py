"""The pages of an owner of 500 forms, and what 300 edits add to the database: python -m benchmarks.sizes [PART ...]"""

import os
import random
import sys
import tempfile
from collections import Counter
from typing import Any

from django.db import connection
from django.test import Client, override_settings

from benchmarks.seed import ELEMENTS, WORDS, seed, start_django
from tests.model_server import ModelServer

FORMS, QUESTIONS = 500, 300
EDITS = int(os.environ.get("EDITS", "300"))


def pages() -> None:
    from forms_backend.services.forms import bin, drafts

    form = seed(50)
    for number in range(1, FORMS):
        drafts.create_form(form.owner, {"name": f"Autumn trip to the coast, class {number}", "elements": ELEMENTS[:2]})
    client = Client(headers={"host": "localhost"})
    client.force_login(form.owner)
    tabs = [f"/forms/{form.pk}/{tab}" for tab in ("", "share/", "summary/", "responses/")]
    for path in ("/", "/forms/", "/forms/?find=class+4", "/starters/", "/settings/", *tabs):
        _weigh(client, path, path.replace(str(form.pk), "ID"))
    for each in form.owner.forms.all():
        bin.move_to_bin(form.owner, each.pk)
    _weigh(client, "/bin/", "/bin/, with all of them in it")


def _weigh(client: Client, path: str, name: str) -> None:
    reply = client.get(path, follow=True)
    if reply.status_code != 200:
        raise SystemExit(f"{path} answered {reply.status_code}")
    print(f"{name:<34}{len(reply.content) / 1000:6.0f} kB")


def hand() -> None:
    """Relabels, moves, adds and removes, then undoes it all."""
    from forms_backend.services.forms import drafts

    form, chance = _long_form(), random.Random(1)
    first, before = form.definition, _bytes_by_table()
    for number in range(EDITS):
        key, other = (element["key"] for element in chance.sample(form.definition["elements"], 2))
        operations: list[dict[str, Any]] = [
            {"op": "update", "key": key, "changes": {"label": f"Reworded {number}"}},
            {"op": "move", "key": key, "after": other},
            {"op": "add", "element": {"type": "text", "label": f"Added {number}"}, "after": other},
            {"op": "remove", "key": key},
        ]
        form = drafts.edit_draft(form.owner, form.pk, [operations[number % 4]])
    _report("by hand", before, form.revision - 1)
    for _revision in range(form.revision - 1):
        form = drafts.undo(form.owner, form.pk)
    if form.definition != first:
        raise SystemExit("Undo did not bring the first draft back")


def chat(planner: str = "builtin") -> None:
    from formagent.chat import conversations, worker

    form = _long_form()
    conversation, before = conversations.about(form.owner, form.pk), _bytes_by_table()
    for number in range(1, EDITS + 1):
        worker.finish(conversations.add_message(conversation, f"Make question {number} required", planner=planner))
    form.refresh_from_db()
    _report(f"in the chat ({planner})", before, form.revision - 1)


def model() -> None:
    """A scripted model makes the same edits, so the prompts are stored too."""
    edits = ({"words": "required", "op": "update", "field": f"q{n}", "required": True} for n in range(EDITS))
    replies = [{"intent": "edit", "edits": [edit]} for edit in edits]
    with ModelServer(*replies) as server, override_settings(**server.env):
        chat("model")


def _long_form() -> Any:
    from forms_backend.services.forms import drafts

    kinds = [element for element in ELEMENTS if not element.keys() & {"show_if", "required"}]
    chance = random.Random(0)
    elements = [
        {**chance.choice(kinds), "key": f"q{number}", "label": f"{number}: {', '.join(chance.sample(WORDS, 4))}"}
        for number in range(QUESTIONS)
    ]
    return drafts.create_form(seed(0).owner, {"name": "Long survey", "elements": elements})


def _bytes_by_table() -> Counter[str]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT tbl_name, SUM(pgsize) FROM dbstat JOIN sqlite_master USING (name) GROUP BY tbl_name")
        return Counter(dict(cursor.fetchall()))


def _report(how: str, before: Counter[str], edits: int) -> None:
    growth = _bytes_by_table() - before
    print(f"{edits} edits {how}: {growth.total() / 1e6:.2f} MB")
    for table, size in growth.most_common(6):
        print(f"  {table:<32}{size / 1e6:6.2f} MB")


def main() -> None:
    parts = {"pages": pages, "hand": hand, "chat": chat, "model": model}
    os.environ["FORMAGENT_RATE_LIMITS"] = "off"
    with tempfile.TemporaryDirectory() as data_dir:
        start_django(data_dir)
        for name in sys.argv[1:] or parts:
            parts[name]()
        connection.close()


if __name__ == "__main__":
    main()
