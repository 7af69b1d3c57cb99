import pytest
from django.urls import reverse

from formagent.planners.llm import configured_model
from tests.model_server import ModelServer, error

PAGE, TEST = "/settings/model/", "/settings/model/test/"
ONE_QUESTION = {
    "intent": "create",
    "name": "Form",
    "edits": [{"words": "name", "op": "add", "label": "Name", "type": "text"}],
}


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
    assert [client.get(PAGE).status_code, client.post(TEST, choice()).status_code] == [404, 404]
    assert PAGE not in client.get(reverse("accounts:profile")).text


@pytest.mark.parametrize(("reply", "said"), [(ONE_QUESTION, "It works"), (error(401, "Incorrect API key"), "key")])
def test_the_connection_is_tested_before_saving(signed_in, reply, said):
    with ModelServer(reply) as model:
        assert said in signed_in.post(TEST, choice(base_url=model.url)).text
    assert (model.authorizations, configured_model()) == (["Bearer sk-secret"], None)
