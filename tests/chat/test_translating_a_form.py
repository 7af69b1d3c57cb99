from django.test import Client

from tests.planners.llm.test_translating import shouting


def test_a_form_is_made_translated_and_published_by_one_message(say, model):
    edits = [
        {"words": "name", "op": "add", "type": "text", "label": "Name"},
        {"words": "also in Spanish", "op": "set", "translations": ["es"]},
    ]
    publishing = [{"words": "Publish it", "tool": "publish_form"}]
    model.script({"intent": "create", "name": "Dinner", "edits": edits, "calls": publishing}, shouting)
    run = say("A dinner form with a name, also in Spanish. Publish it.")
    assert (run["planner"], run["unmet"]) == ("model", []) and "2 texts into Spanish" in run["reply"]
    page = Client(headers={"Accept-Language": "es"}).get("/f/" + run["share_url"].rpartition("/")[2]).text
    assert all(text in page for text in ("DINNER", "NAME", "Enviar"))
