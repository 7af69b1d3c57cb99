from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest
from django.db import connection
from django.test import RequestFactory

from forms_backend.models import Response
from forms_backend.respond.wsgi_app import application
from tests.forms_backend.samples import token_in

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def pool():
    with ThreadPoolExecutor(1) as pool:
        yield pool
        pool.submit(lambda: connection.close()).result()


@pytest.fixture
def call(pool):
    """One request on the pool's thread, ended as a WSGI server would end it."""

    def serve(request):
        reply = application(request.environ, lambda status, headers: None)
        reply.close()
        return reply

    def call(method, path, data=(), **options):
        request = RequestFactory().generic(
            method, path, urlencode(data), "application/x-www-form-urlencoded", **options
        )
        return pool.submit(serve, request).result()

    return call


def test_a_respondent_is_served_over_one_lasting_connection(call, pool, published):
    path = f"/f/{published.slug}"
    page = call("GET", path)
    first_connection = pool.submit(lambda: connection.connection).result()
    sent = call("POST", path, {"_token": token_in(page.text), "name": "Ada"})
    assert "Thank you" in call("GET", sent["Location"]).text
    assert Response.objects.get().answers["name"] == "Ada"
    assert first_connection is not None
    assert pool.submit(lambda: connection.connection).result() is first_connection
    assert connection.settings_dict["CONN_MAX_AGE"] == 0


@pytest.mark.postgres
def test_a_connection_that_the_database_dropped_is_replaced_unnoticed(call, pool, published):
    path = f"/f/{published.slug}"
    call("GET", path)
    process = pool.submit(lambda: connection.connection.info.backend_pid).result()
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_terminate_backend(%s, 60000)", [process])
    assert call("GET", path).status_code == 200


def test_refusals(call, published):
    assert call("GET", "/f/unknown").status_code == 404
    assert call("DELETE", f"/f/{published.slug}").status_code == 405
    refused = call("GET", f"/f/{published.slug}", headers={"Host": "elsewhere.example"})
    assert refused.status_code == 400 and "This address is not set up yet" in refused.text
