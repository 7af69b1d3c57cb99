import pytest
from django.forms import model_to_dict
from django.utils import timezone

from forms_backend.models import Form, Response
from forms_backend.services.live.prepared import Prepared, PreparedInsert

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


def test_an_insert_stores_what_save_stores(published):
    fields = {"form": published, "version": published.live, "answers": {"name": "李 100%s"}, "note": "o'clock"}
    saved = Response.objects.create(**fields, fingerprint="saved")
    inserted = Response(**fields, fingerprint="inserted", submitted_at=saved.submitted_at)
    PreparedInsert(Response).save(inserted)
    stored = model_to_dict(Response.objects.get(fingerprint="inserted"))
    assert model_to_dict(inserted) == stored
    assert stored == model_to_dict(saved) | {"id": inserted.pk, "fingerprint": "inserted"}
