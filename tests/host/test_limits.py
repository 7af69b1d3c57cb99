"""Rates, sizes and the model's daily budget, through the API."""

import asyncio
import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import httpx2
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F
from limits import parse

from formagent.chat.models import DailySpend
from formagent.gateway import body_sizes
from formagent.gateway.body_limit import BodyLimit
from forms_backend import rate_limits
from tests.model_server import ModelServer
from tests.servers import free_port

FIELDS = [("Name", "text"), ("Email", "email")]


@pytest.fixture(autouse=True)
def _limited(settings):
    settings.RATE_LIMITS, settings.REDIS_URL = True, ""
    rate_limits._limiter.cache_clear()


def list_forms(api):
    return api.get("/forms")


def say(api):
    conversation = api.post("/conversations").json()["conversation_id"]
    return api.post(f"/conversations/{conversation}/messages", {"text": "A contact form with name and email"})


def attach(api):
    return api.client.post("/api/v1/attachments", {"file": SimpleUploadedFile("form.txt", b"1. Your name?")})


@pytest.mark.parametrize(("kind", "use"), [("api", list_forms), ("message", say), ("attachment", attach)])
def test_each_user_has_a_rate_of_their_own(transactional_db, api, stranger_api, settings, monkeypatch, kind, use):
    monkeypatch.setitem(rate_limits.RATES, kind, parse("1 per hour"))
    assert use(api).status_code < 300
    refused = use(api)
    assert (refused.status_code, refused.json()["code"]) == (429, "too_often")
    assert 0 < int(refused["Retry-After"]) <= 3600
    assert use(stranger_api).status_code < 300
    settings.RATE_LIMITS = False
    assert use(api).status_code < 300


def test_losing_redis_turns_nobody_away(settings):
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}"
    assert rate_limits.allow("api", "ann")


def test_the_builtin_planner_stands_in_until_the_next_day(transactional_db, api, stranger_api, settings):
    settings.FORMAGENT_DAILY_TOKENS = 1
    edits = [{"words": kind, "op": "add", "label": label, "type": kind} for label, kind in FIELDS]
    with ModelServer(*[{"intent": "create", "name": "Contact", "edits": edits}] * 9) as model:
        settings.OPENAI_BASE_URL = model.url
        assert say(api).json()["tokens"]
        over = say(api).json()
        assert (over["planner"], over["tokens"], len(over["definition"]["elements"])) == ("builtin", 0, 2)
        assert over["reply"].count("today's budget") == 1
        assert say(stranger_api).json()["tokens"]
        DailySpend.objects.update(day=F("day") - timedelta(days=1))
        assert say(api).json()["tokens"]


def questions(count):
    return json.dumps([{"type": "text", "label": f"Question {number}"} for number in range(count)])


def condition(opening, closing, depth):
    rule = opening * depth + '{"field": "a", "op": "answered"}' + closing * depth
    return f'[{{"key": "a", "type": "text", "label": "A"}}, {{"type": "text", "label": "B", "show_if": {rule}}}]'


@pytest.mark.parametrize(
    "elements",
    [questions(5000), condition('{"not": ', "}", 500), condition('{"all": [', "]}", 500)],
    ids=["5,000 questions", "not, 500 deep", "all, 500 deep"],
)
def test_size_limits_stay_when_rate_limits_are_off(api, settings, elements):
    settings.RATE_LIMITS = False
    assert api.post("/forms", f'{{"name": "Big", "elements": {elements}}}').status_code in (413, 422)


def test_a_body_that_the_disk_cannot_take_gets_an_honest_page(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    client = httpx2.AsyncClient(transport=httpx2.ASGITransport(BodyLimit(None, body_sizes.for_anyone)))
    with ThreadPoolExecutor() as pool:  # Browser tests leave an event loop running on this thread.
        reply = pool.submit(asyncio.run, client.post("http://127.0.0.1/f/any", content=bytes(2_000_000))).result()
    assert (reply.status_code, reply.headers["Retry-After"]) == (503, "30")
