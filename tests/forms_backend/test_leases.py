import pytest
from django.db import connection, models
from django.test.utils import isolate_apps

from forms_backend import leases


@pytest.fixture
def job(transactional_db):
    with isolate_apps("forms_backend"):

        class Job(leases.Leased):
            is_done = models.BooleanField(default=False)

            class Meta:
                app_label = "forms_backend"

    with connection.schema_editor() as editor:
        editor.create_model(Job)
    yield Job.objects.create()
    with connection.schema_editor() as editor:
        editor.delete_model(Job)


def test_one_holder_at_a_time(job):
    jobs = type(job).objects.all()
    assert leases.claim(jobs.filter(is_done=True), job.pk, 60) is None
    token = leases.claim(jobs, job.pk, 60)
    assert leases.renew(type(job), job.pk, token, 60)
    assert leases.claim(jobs, job.pk, 60) is None
    leases.release(type(job), job.pk, token)
    assert jobs.filter(leases.unleased()).exists()


def test_a_lapsed_lease_is_taken_over_and_its_old_holder_is_shut_out(job):
    jobs = type(job).objects.all()
    lapsed = leases.claim(jobs, job.pk, -1)
    assert leases.claim(jobs, job.pk, 60)
    assert not leases.renew(type(job), job.pk, lapsed, 60)
    leases.release(type(job), job.pk, lapsed)
    assert not jobs.filter(leases.unleased()).exists()
