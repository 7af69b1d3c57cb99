from io import StringIO
from pathlib import Path

from django.core.management import call_command


def test_the_reference_is_not_stale():
    printed = StringIO()
    call_command("field_docs", stdout=printed)
    written = (Path(__file__).parents[3] / "docs" / "fields.md").read_text(encoding="utf-8")
    assert written == printed.getvalue(), "Run: python manage.py field_docs > docs/fields.md"
