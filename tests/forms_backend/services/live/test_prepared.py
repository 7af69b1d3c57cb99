import pytest
from django.utils import timezone

from forms_backend.models import Form
from forms_backend.services.live.prepared import Prepared

ROWS = Form.objects.values_list("id", "slug", "closed_at", "opens_at", "seats_taken", "notifies", "live_id")


@pytest.mark.parametrize("field", ["id", "slug"])
def test_it_reads_what_the_orm_reads_and_remembers_no_row(published, field):
    query, value = Prepared(ROWS, field), getattr(published, field)
    assert query.first(value) == list(ROWS.get())
    Form.objects.update(closed_at=timezone.now(), seats_taken={"meal:鱼": 2}, notifies=True)
    assert query.first(value) == list(ROWS.get())


@pytest.mark.parametrize("slug", ["unknown", "%s", "o'clock"])
def test_nothing_is_found_for_another_value(published, slug):
    assert Prepared(ROWS, "slug").first(slug) is None
