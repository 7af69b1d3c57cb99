from tests.imports.conftest import Result, upload
from tests.imports.test_formats import line, xlsform


def test_another_tools_form_is_taken_as_it_is_and_no_model_is_asked(api, say, model):
    content = xlsform(
        line("select_multiple pets", "pets"),
        line("text", "dog", relevant="selected(${pets}, 'dog')"),
        line("osm", "map"),
    )
    attached = upload(api, "/attachments", "survey.xlsx", content).json()["attachment_id"]
    result = say("Make this a form, and publish it", attachments=[attached])
    assert result["definition"]["elements"] == Result(content).definition["elements"]
    assert ([note[:5] for note in result["unmet"]], bool(result["share_url"]), model.requests) == (["“Map”"], True, [])
