"""The ladder and every named failure, through the real openai client."""

import json
import subprocess
import sys

import pytest
from django.utils import translation

from formagent.agent.plan import PlannerError
from formagent.planners.llm import ModelConfig, config, configured_model
from formagent.planners.llm import client as client_module
from formagent.planners.llm.dialect import Dialect
from tests.model_server import Events, ModelServer, Says, Status, Trickle, error

GOOD = {"intent": "create", "edits": [{"words": "a name", "op": "add", "label": "Name", "type": "text"}]}
GEMINI_BAD_KEY = [{"error": {"code": 400, "message": "API key not valid. Please pass a valid API key."}}]


def format_of(request):
    return request.get("response_format", {}).get("type")


@pytest.mark.parametrize(
    ("reply", "named", "requests"),
    [
        (error(401, "Incorrect API key provided: sk-secret"), "did not accept the API key", 1),
        (Status(400, GEMINI_BAD_KEY), "did not accept the API key", 1),
        (error(403, "Region not supported"), "denied access", 1),
        (error(402, "Insufficient Balance"), "no credit", 1),
        (error(429, "No credit", type="insufficient_quota", code="credit_balance_exhausted"), "no credit", 1),
        (error(400, "Access denied", code="Arrearage"), "no credit", 1),
        (error(404, "The model `x` does not exist", code="model_not_found"), "no model called “gpt-6-luna”", 1),
        (error(404, "model 'x' not found, try pulling it first"), "no model called", 1),
        (error(400, "Model Not Exist"), "no model called", 1),
        (error(400, "the request exceeds the available context size"), "too long", 1),
        (error(400, "Filtered", code="content_filter"), "declined", 1),
        (error(429, "Slow down"), "busy", 3),
        (Status(429, "", {"Retry-After": "90"}), "busy", 1),
        (Status(413), "too long", 1),
        (Status(502, "<html>Bad gateway</html>"), "down", 3),
        (Status(200, {"error": {"message": "Upstream failed"}}), "down", 3),
        (Events([{"error": {"message": "Overloaded"}}]), "down", 3),
        (Status(404, "404 page not found"), "ends in /v1", 1),
        (Status(200, "<html>Welcome</html>", {"Content-Type": "text/html"}), "No chat model", 1),
        (Status(200, '{"choices": ['), "No chat model", 1),
        (Status(200, [1]), "No chat model", 1),
        (Events(["{broken"]), "No chat model", 1),
        (Events([{"choices": [{"delta": {"content": 7}}]}]), "No chat model", 1),
        (error(400, "sk-secret may not do that"), r"rejected the request.*\[key\] may not do that", 4),
        (Says(None, extra={"refusal": "No."}), "declined", 1),
        (Says(GOOD, finish_reason="content_filter"), "declined", 1),
        (Says(GOOD, finish_reason="length"), "cut off", 1),
        (Says(GOOD, finish_reason=None), "cut off", 1),
        ('{"name": "' + "ha" * 500, "repeating itself", 1),
        ('{"edits": [' + json.dumps(GOOD) * 9, "repeating itself", 1),
        (Says(None), "not a valid plan", 2),
        ("Sure! Here is your form.", "not a valid plan", 2),
    ],
)
def test_a_failure_names_its_cause_and_never_the_key(ask, model, notes, reply, named, requests):
    with pytest.raises(PlannerError, match=named) as raised:
        ask(reply)
    assert len(model.requests) == requests
    assert notes
    assert "sk-secret" not in str(raised.value) + json.dumps(notes)


def test_causes_are_translated(ask):
    with translation.override("zh-hans"), pytest.raises(PlannerError, match="密钥"):
        ask(error(401, "No"))


def test_a_model_that_is_not_running(ask):
    with ModelServer() as stopped:
        pass
    with pytest.raises(PlannerError, match="could not be reached"):
        ask(config={"base_url": stopped.url})


def test_the_deadline_ends_a_reply_that_trickles(ask):
    with pytest.raises(PlannerError, match=r"too slow.*0\.3 seconds"):
        ask(Trickle(), config={"timeout": 0.3})


@pytest.mark.parametrize(
    ("setting", "named"),
    [
        ({"api_key": "密钥"}, "API key"),
        ({"base_url": "127.0.0.1/v1"}, "OPENAI_BASE_URL"),
        ({"base_url": "http://127.0.0.1:port/v1"}, "OPENAI_BASE_URL"),
    ],
)
def test_a_mistyped_setting_is_named(ask, model, setting, named):
    with pytest.raises(PlannerError, match=named):
        ask(GOOD, config=setting)
    assert not model.requests


def test_the_default_provider_is_not_called_without_a_key(ask, model, monkeypatch):
    monkeypatch.setattr(client_module, "OPENAI_URL", model.url)
    with pytest.raises(PlannerError, match="needs a key"):
        ask(GOOD, config={"api_key": ""})
    assert not model.requests


def test_a_local_model_needs_no_key(ask):
    assert ask(GOOD, config={"api_key": ""}).intent == "create"


def test_the_first_request_is_the_portable_one(ask, model):
    ask(GOOD)
    assert set(model.requests[0]) == {"model", "messages", "stream", "stream_options", "max_tokens", "response_format"}
    assert model.authorizations == ["Bearer sk-secret"]


def test_the_ladder_descends_and_is_remembered(ask, model):
    def plain_text_only(request):
        return error(400, "response_format is unavailable") if format_of(request) else GOOD

    ask(plain_text_only)
    ask(plain_text_only)
    assert list(map(format_of, model.requests)) == ["json_schema", "json_schema", "json_object", None, None]


@pytest.mark.parametrize(
    ("rejected", "then_sent"), [("max_tokens", "max_completion_tokens"), ("stream_options", "max_tokens")]
)
def test_a_rejected_parameter_goes_and_the_schema_stays(ask, model, rejected, then_sent):
    ask(lambda request: error(400, f"Unsupported parameter: '{rejected}'") if rejected in request else GOOD)
    _, second = model.requests
    assert then_sent in second
    assert format_of(second) == "json_schema"


@pytest.mark.parametrize("context", [4_096, 16_000])
def test_json_mode_finds_the_word_json_in_one_leading_system_message(ask, model, context):
    ask(
        lambda request: GOOD if format_of(request) == "json_object" else error(400, "json_schema is unavailable"),
        config={"context_tokens": context},
    )
    system, *others = model.requests[-1]["messages"]
    assert (system["role"], "JSON" in system["content"]) == ("system", True)
    assert all(message["role"] != "system" for message in others)


def test_an_endpoint_that_refuses_json_object_or_ignores_the_format_still_works(ask, model):
    fenced = f"```json\n{json.dumps(GOOD)}\n```"
    assert ask(lambda request: error(400, "Use json_schema") if format_of(request) == "json_object" else fenced).edits
    assert len(model.requests) == 1


@pytest.mark.parametrize("url", [config.OPENAI_URL, "https://example.openai.azure.com/openai/v1/"])
def test_openai_and_azure_get_their_own_dialect_at_once(url):
    dialect = Dialect.expected_at(url)
    assert (dialect.formats[0], dialect.length_limits[0]) == ("all_required_schema", "max_completion_tokens")


def test_llama_cpp_is_asked_not_to_sample(ask, model):
    for _ in range(2):
        ask(Says(GOOD, headers={"Server": "llama.cpp"}))
    assert [request.get("temperature") for request in model.requests] == [None, 0, 0]


@pytest.mark.parametrize(
    "replies",
    [
        [Status(503), error(429, "Slow down"), GOOD],
        [Says(GOOD, streams=False)],
        [Says(GOOD, extra={"reasoning_content": "{not this}"})],
        [Says(GOOD, extra={"reasoning": "{nor this}"})],
        [Status(408), Status(409), GOOD],
        [Status(429, "", {"Retry-After": "0"}), GOOD],
        [error(422, "Input should be 'text' or 'json_object'"), GOOD],
        [Says(f"Thinking {{aloud}}.</think>{json.dumps(GOOD)}")],
        [Says(GOOD, finish_reason="eos")],
        [Says(""), GOOD],
    ],
)
def test_quirks_that_still_give_a_reading(ask, replies):
    assert ask(*replies).edits[0].operation["element"]["label"] == "Name"


def test_the_trace_has_the_prompt_the_reply_and_the_tokens(ask, model, notes):
    ask(Status(503, "Loading"), GOOD)
    [(kind, call)] = notes
    assert kind == "model_call"
    assert call["messages"] == model.requests[-1]["messages"]
    assert json.loads(call["reply"]) == GOOD
    assert (call["prompt_tokens"], call["completion_tokens"]) == (120, 30)
    assert call["setbacks"] == [{"cause": "down", "detail": "Loading"}]


@pytest.mark.parametrize(
    ("url", "key", "name", "expected"),
    [
        ("", "", "", None),
        ("", "sk-1", "", ModelConfig(config.OPENAI_URL, "sk-1", config.DEFAULT_MODEL)),
        ("http://127.0.0.1:1/v1", "", "local", ModelConfig("http://127.0.0.1:1/v1", "", "local")),
    ],
)
def test_the_settings_choose_the_model(db, settings, url, key, name, expected):
    settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY, settings.FORMAGENT_MODEL = url, key, name
    assert configured_model() == expected
    assert "sk-1" not in repr(configured_model())


def test_openai_is_loaded_only_when_a_model_is_asked():
    script = "import sys, django; django.setup(); import formagent.planners.llm; sys.exit('openai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
