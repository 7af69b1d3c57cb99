"""Wording that was written before {{KEY}} showed an answer goes on showing its braces."""

import re
import unicodedata
from typing import Any

from django.db import migrations


def _plain(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKC", text).casefold() if char.isalnum())


def _would_change(definition: dict[str, Any]) -> bool:
    parts = [*definition["elements"], definition["settings"]]
    texts = (part.get(name, "") for part in parts for name in ("label", "help", "explanation", "thank_you_message"))
    named = {_plain(name) for text in texts for name in re.findall(r"\{\{([^{}]+)\}\}", text)}
    return any(_plain(element[name]) in named for element in definition["elements"] for name in ("key", "label"))


def keep_braces(apps: Any, _schema_editor: Any) -> None:
    for name in ("Form", "Revision", "Version"):
        rows = apps.get_model("forms_backend", name).objects
        for pk in list(rows.filter(definition__icontains="{{").values_list("pk", flat=True)):
            definition = rows.get(pk=pk).definition
            if _would_change(definition):
                definition["settings"]["plain_braces"] = True
                rows.filter(pk=pk).update(definition=definition)


class Migration(migrations.Migration):
    dependencies = [("forms_backend", "0018_screening")]

    operations = [migrations.RunPython(keep_braces, migrations.RunPython.noop)]
