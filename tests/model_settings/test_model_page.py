import pytest
from django.core.management import call_command
from django.urls import reverse

from formagent.model_settings.config import configured_model
from tests.model_server import ModelServer, error

PAGE, TEST, LIST = "/settings/model/", "/settings/model/test/", "/settings/model/list/"


def add(label, kind, **more):
    return {"op": "add", "label": label, "type": kind, **more}


GUIDED = {"field": "guide", "op": "equals", "value": True}
RIGHT = [
    {
        "intent": "create",
        "edits": [add("Owner", "text"), add("Email", "email"), add("Size", "radio", options=["Small", "Large"])],
    },
    {"intent": "create", "edits": [add("书名", "text", required=True), add("归还日期", "date")]},
    {"intent": "edit", "edits": [{"op": "remove", "field": "town"}]},
    {"intent": "edit", "edits": [add("Phone", "phone", show_if=GUIDED)]},
    {"intent": "talk", "reply": "Only Visitor."},
]


def choice(**changes):
    typed = {"provider": "other", "base_url": "http://127.0.0.1:9/v1", "model": "m", "api_key": "sk-secret"}
    return {**typed, "context_tokens": 8000, **changes}


def test_a_saved_model_is_used_and_its_key_is_never_shown(signed_in):
    signed_in.post(PAGE, choice())
    assert (configured_model().api_key, configured_model().context_tokens) == ("sk-secret", 8000)
    assert "sk-secret" not in signed_in.get(PAGE).text + signed_in.post(PAGE, choice(model="")).text
    assert "Planner: m" in signed_in.get(reverse("chat:home")).text
    signed_in.post(PAGE, {"forget": ""})
    assert configured_model() is None


@pytest.mark.parametrize(("address", "key"), [("http://127.0.0.1:9/v1/", "sk-secret"), ("http://127.0.0.1:7/v1", "")])
def test_a_saved_key_stays_with_its_address(signed_in, address, key):
    signed_in.post(PAGE, choice())
    signed_in.post(PAGE, choice(base_url=address, api_key=""))
    assert configured_model().api_key == key


def test_the_environment_wins(signed_in, settings):
    signed_in.post(PAGE, choice())
    settings.OPENAI_BASE_URL, settings.FORMAGENT_MODEL = "http://127.0.0.1:7/v1", "other"
    assert (configured_model().model, configured_model().api_key) == ("other", "")
    assert "wins over this page" in signed_in.get(PAGE).text


def test_only_the_administrator_sees_it(client, stranger):
    client.force_login(stranger)
    assert {client.get(PAGE).status_code, *(client.post(path, choice()).status_code for path in (TEST, LIST))} == {404}
    assert PAGE not in client.get(reverse("accounts:profile")).text


@pytest.mark.parametrize(
    ("replies", "said"),
    [
        (RIGHT, "It works. It got 5 of 5"),
        ([*RIGHT[:2], {"intent": "edit", "edits": [{"op": "remove", "field": "guide"}]}, *RIGHT[3:]], "4 of 5"),
        ([RIGHT[0]], "the model is weak. It got 1 of 5"),
        (["No JSON here"], "the model is weak. It got 0 of 5"),
        ([error(401, "Incorrect API key")], "the key under Settings"),
    ],
)
def test_the_model_is_tried_before_saving(signed_in, replies, said):
    with ModelServer(*replies) as model:
        assert said in signed_in.post(TEST, choice(base_url=model.url)).text
    assert (set(model.authorizations), configured_model()) == ({"Bearer sk-secret"}, None)


def test_the_command_runs_the_same_samples(transactional_db, settings, capsys):
    with ModelServer(*RIGHT, *RIGHT[:4], {"intent": "talk", "reply": "None."}) as model:
        settings.OPENAI_BASE_URL = model.url
        call_command("checkmodel")
        assert "5 of 5" in capsys.readouterr().out
        with pytest.raises(SystemExit):
            call_command("checkmodel")
    assert "WRONG" in capsys.readouterr().out


@pytest.mark.parametrize(("provider", "key"), [("other", "Bearer sk-secret"), ("anthropic", "sk-secret")])
def test_the_endpoints_models_are_listed(signed_in, provider, key):
    with ModelServer() as model:
        typed = choice(provider=provider, base_url=model.url, model="")
        assert "lists no models" in signed_in.post(LIST, typed).text
        model.model_names = ["models/small", "<b>large"]
        assert "<option>&lt;b&gt;large</option><option>small</option>" in signed_in.post(LIST, typed).text
        assert "ends in /v1" in signed_in.post(LIST, typed | {"base_url": f"{model.url}/wrong"}).text
    assert set(model.authorizations) == {key}
