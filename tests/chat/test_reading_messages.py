import pytest

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_forms_messages_are_read_in_pages(api, stranger_api):
    conversation = api.post("/conversations").json()["conversation_id"]
    texts = ["Create a form with name and email", "Add a phone number"]
    results = [api.post(f"/conversations/{conversation}/messages", {"text": text}).json() for text in texts]

    joined = api.post(f"/forms/{results[0]['form_id']}/conversation").json()["conversation_id"]
    first = api.get(f"/conversations/{joined}/messages?limit=1").json()
    second = api.client.get(first["next"]).json()
    turns = first["items"] + second["items"]
    assert (first["count"], second["next"]) == (2, None)
    assert [turn["text"] for turn in turns] == texts
    assert [turn["steps"] for turn in turns] == [result["steps"] for result in results]
    assert turns[0]["reply"] and turns[0]["reply"] in results[0]["reply"]
    assert stranger_api.get(f"/conversations/{joined}/messages").status_code == 404
