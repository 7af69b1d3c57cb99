"""The ladder and every named failure, through the real openai client."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from functools import partial

import pytest
from django.utils import translation

from formagent.agent.plan import PlannerError
from formagent.model_settings.config import configured_model
from formagent.model_settings.profiles import PROFILES
from tests.model_server import Events, Handler, ModelServer, Says, Status, Trickle, error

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
        (error(400, "sk-secret may not do that"), r"rejected the request.*\[key\] may not do that", 5),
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
    monkeypatch.setitem(PROFILES, "openai", replace(PROFILES["openai"], base_url=model.url))
    with pytest.raises(PlannerError, match="needs a key"):
        ask(GOOD, config={"api_key": ""})
    assert not model.requests


def test_a_local_model_needs_no_key(ask):
    assert ask(GOOD, config={"api_key": ""}).intent == "create"


def test_the_first_request_is_the_portable_one(ask, model):
    ask(GOOD)
    sent = {"model", "messages", "stream", "stream_options", "max_tokens", "response_format", "temperature"}
    assert set(model.requests[0]) == sent
    assert model.authorizations == ["Bearer sk-secret"]


def test_the_ladder_descends_and_is_remembered(ask, model):
    def plain_text_only(request):
        return error(400, "response_format is unavailable") if format_of(request) else GOOD

    ask(plain_text_only)
    ask(plain_text_only)
    assert list(map(format_of, model.requests)) == ["json_schema", "json_schema", "json_object", None, None]


@pytest.mark.parametrize(
    ("rejected", "then_sent"),
    [("max_tokens", "max_completion_tokens"), ("stream_options", "temperature"), ("temperature", "max_tokens")],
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


@pytest.mark.parametrize(
    "complaint",
    [
        "max_tokens is too large: 16000. This model supports at most 4096 completion tokens.",
        "'max_tokens' or 'max_completion_tokens' is too large. This model's maximum context length is 8192.",
    ],
)
def test_a_limit_that_is_too_large_goes_and_the_schema_stays(ask, model, complaint):
    limits = {"max_tokens", "max_completion_tokens"}
    ask(lambda request: error(400, complaint) if limits & set(request) else GOOD, config={"provider": "openai"})
    assert {format_of(request) for request in model.requests} == {"json_schema"}


@pytest.mark.parametrize(
    ("provider", "reply_format", "sent"),
    [
        ("openai", "json_schema", {"max_completion_tokens": 16_000}),
        ("azure", "json_schema", {"max_completion_tokens": 8_000}),
        ("anthropic", None, {"max_tokens": 16_000}),
        ("deepseek", "json_object", {"thinking": {"type": "disabled"}}),
        ("qwen", "json_object", {"enable_thinking": False}),
        ("ollama", "json_schema", {"temperature": 0, "reasoning_effort": "none"}),
    ],
)
def test_the_first_request_follows_the_providers_profile(ask, model, provider, reply_format, sent):
    ask(GOOD, config={"provider": provider, "context_tokens": 64_000})
    [request] = model.requests
    assert (format_of(request), {name: request.get(name) for name in sent}) == (reply_format, sent)
    assert ("temperature" in request) == ("temperature" in sent)


@pytest.mark.parametrize(("name", "scheme"), [("HTTP_PROXY", "http"), ("ALL_PROXY", "socks5")])
def test_a_model_on_this_computer_is_reached_without_the_proxy(ask, monkeypatch, name, scheme):
    monkeypatch.delenv("NO_PROXY", raising=False)
    monkeypatch.delenv("no_proxy", raising=False)
    with ModelServer() as proxy:
        monkeypatch.setenv(name, f"{scheme}://127.0.0.1:{proxy.server_port}")
        assert ask(GOOD).edits


@pytest.fixture
def only_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    return partial(monkeypatch.setenv, "ALL_PROXY")


def test_a_model_elsewhere_is_reached_through_a_socks_proxy(ask, model, only_proxy):
    """The scripted server plays the proxy too, so the name is never looked up."""

    class ThroughSocks(Handler):
        def handle(self):
            self.rfile.read(self.rfile.read(2)[1])
            self.wfile.write(b"\x05\x00")
            asked_for.append(self.rfile.read(self.rfile.read(5)[4] + 2)[:-2])
            self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
            super().handle()

    asked_for, model.RequestHandlerClass = [], ThroughSocks
    only_proxy(f"socks5://127.0.0.1:{model.server_port}")
    assert ask(GOOD, config={"base_url": "http://model.invalid/v1"}).edits
    assert asked_for == [b"model.invalid"]


def test_a_proxy_that_cannot_be_used_is_named(ask, model, only_proxy):
    only_proxy(f"gopher://127.0.0.1:{model.server_port}")
    with pytest.raises(PlannerError, match="ALL_PROXY"):
        ask(GOOD, config={"base_url": "http://model.invalid/v1"})


def test_a_model_that_was_set_on_the_page_sends_the_person_there(ask):
    with pytest.raises(PlannerError, match="the key under Settings"):
        ask(error(401, "No"), config={"is_from_page": True})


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
    ("given", "expected"),
    [
        ({"OPENAI_API_KEY": "sk-1"}, ("openai", "api.openai.com", 64_000)),
        ({"OPENAI_BASE_URL": "https://x.openai.azure.com/openai/v1/"}, ("azure", "x.openai.azure.com", 64_000)),
        ({"OPENAI_BASE_URL": "http://localhost:11434/v1"}, ("ollama", "localhost:11434", 4_096)),
        ({"OPENAI_BASE_URL": "http://me:pw@127.0.0.1:1/v1"}, ("other", "127.0.0.1:1", 16_000)),
        ({"FORMAGENT_MODEL_PROVIDER": "deepseek"}, ("deepseek", "api.deepseek.com", 64_000)),
        (
            {"FORMAGENT_MODEL_PROVIDER": "ollama", "FORMAGENT_MODEL_CONTEXT": 9_000},
            ("ollama", "127.0.0.1:11434", 9_000),
        ),
    ],
)
def test_the_settings_choose_the_model(db, settings, given, expected):
    assert configured_model() is None
    for name, value in given.items():
        setattr(settings, name, value)
    chosen = configured_model()
    assert (chosen.provider, chosen.host, chosen.context_tokens) == expected
    assert "sk-1" not in repr(chosen)


def test_openai_is_loaded_only_when_a_model_is_asked():
    script = "import sys, django; django.setup(); import formagent.urls; sys.exit('openai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
