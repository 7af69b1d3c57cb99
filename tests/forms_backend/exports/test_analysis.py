"""The export for analysis, read as a researcher would read it."""

import io
import sys
from datetime import date, datetime, time
from zipfile import ZipFile

import pandas
import pyreadstat
import pytest

from formagent.agent.contracts import ToolError
from formagent.tools.registry import find_tool
from tests.forms_backend.samples import NAME, PASSWORD, open_page

FRUIT = {"key": "fruit", "type": "checkboxes", "label": "Fruit", "options": ["apple", "pear"]}
OTHER = {"value": "other", "label": "Other", "other": True}
STUDY = [
    NAME,
    PASSWORD,
    {"key": "年龄", "type": "number", "label": "年龄" * 100},
    {"key": "with", "type": "yes_no", "label": "With children?"},
    {"key": "Q3", "type": "radio", "label": "Job", "options": ["cook", OTHER]},
    {"key": "trust", "type": "select", "label": "Trust", "options": [{"value": v, "label": f"<{v}>"} for v in "519"]},
    FRUIT | {"show_if": {"field": "with", "op": "equals", "value": True}},
    {"key": "fruit_1", "type": "scale", "label": "Liking", "min": 1, "max": 7, "max_label": "A lot"},
    {"key": "grid", "type": "matrix", "label": "Rate", "rows": ["food", "venue"], "options": ["bad", "good"]},
    {"key": "order", "type": "ranking", "label": "Rank", "options": ["tea", "milk"]},
    {"key": "born", "type": "date", "label": "Born"},
    {"key": "wakes", "type": "time", "label": "Wakes"},
    {"key": "phone", "type": "phone", "label": "Phone"},
]
FULL = {
    "name": "=小明",
    "password": "plum-kettle",
    "年龄": "41.5",
    "with": "yes",
    "Q3": "other",
    "Q3.other": "Poet",
    "trust": "9",
    "fruit": ["pear"],
    "fruit_1": "7",
    "grid.venue": "good",
    "order": ["milk", "tea"],
    "born": "1990-05-10",
    "wakes": "06:30",
    "phone": "+442079460000",
}


@pytest.fixture
def study(client, publish):
    form = publish(*STUDY, translations={"es": {}}, statuses=["New"])
    for answers in (FULL | {"_language": "es"}, {"name": "Bo", "with": "yes"}, {"name": "Cy", "with": "no"}):
        assert open_page(client, form)(**answers).status_code == 303
    return form


def tables_of(api, form, query=""):
    archive = ZipFile(io.BytesIO(b"".join(api.get(f"/forms/{form.pk}/export.analysis?{query}"))))
    return {name.removesuffix(".csv"): pandas.read_csv(archive.open(name)) for name in archive.namelist()}


def columns_of(table):
    return {name: [None if pandas.isna(cell) else cell for cell in table[name]] for name in table}


def test_pandas_reads_codes_that_the_codebook_explains(api, study):
    tables = tables_of(api, study)
    data, codebook = columns_of(tables["data"]), tables["codebook"]
    assert list(data) == list(dict.fromkeys(codebook.variable))
    assert data.pop("response_id") == sorted(study.responses.values_list("id", flat=True))
    assert all(map(datetime.fromisoformat, data.pop("submitted")))
    assert data == {
        "name": ["'=小明", "Bo", "Cy"],
        "q2": [41.5, None, None],
        "with_v2": [1, 1, 0],
        "Q3": [2, None, None],
        "Q3_other": ["Poet", None, None],
        "trust": [9, None, None],
        "fruit_1_v2": [0, 0, None],  # Cy was not asked.
        "fruit_2": [1, 0, None],
        "fruit_1": [7, None, None],
        "grid_1": [None, None, None],
        "grid_2": [2, None, None],
        "order_1": [2, None, None],
        "order_2": [1, None, None],
        "born": ["1990-05-10", None, None],
        "wakes": ["06:30:00", None, None],
        "phone": [442079460000, None, None],
        "version": [1, 1, 1],
        "language": ["es", "en", "en"],
        "status": ["New"] * 3,
    }
    meanings = codebook.set_index(["variable", "code"])
    assert list(meanings.loc["grid_2", 2][["label", "meaning", "key"]]) == ["Rate: venue", "good", "grid"]
    assert [meanings.meaning[at] for at in (("trust", 9), ("fruit_1", 7), ("with_v2", 0))] == ["<9>", "A lot", "No"]
    assert list(tables_of(api, study, "q=Bo")["data"].name) == ["Bo"]


def test_an_spss_file_has_the_same_data_with_labels_and_real_dates(api, study, publish, tmp_path):
    def read(form):
        reply = api.get(f"/forms/{form.pk}/export.sav")
        (tmp_path / "study.sav").write_bytes(b"".join(reply))
        return pyreadstat.read_sav(tmp_path / "study.sav")

    table, about = read(study)
    data, coded = columns_of(table), columns_of(tables_of(api, study)["data"])
    assert list(data) == list(coded)
    assert all(data[name] == coded[name] for name in ("q2", "Q3", "fruit_2", "grid_1", "order_1", "language"))
    first = [data[name][0] for name in ("name", "born", "wakes", "phone")]
    assert first == ["=小明", date(1990, 5, 10), time(6, 30), "+442079460000"]
    assert about.variable_value_labels["Q3"] == {1: "cook", 2: "Other"}
    assert about.column_names_to_labels["q2"].startswith("年龄年龄")
    assert read(publish(NAME))[0].empty


def test_versions_share_their_codes_and_what_does_not_fit_is_kept_apart(api, client, publish, republish):
    stars = {"key": "stars", "type": "rating", "label": "Stars", "max": 5}
    form = publish(FRUIT, stars)
    open_page(client, form)(fruit=["apple"], stars="4")
    republish(form, FRUIT | {"options": ["plum", "pear"]}, stars | {"max": 10})
    open_page(client, form)(fruit=["plum"], stars="4")
    data = columns_of(tables_of(api, form)["data"])
    assert [data[f"fruit_{code}"] for code in (1, 2, 3)] == [[None, 1], [0, 0], [1, None]]
    assert (data["stars"], data["stars_old"]) == ([None, 4], ["4 out of 5", None])


def test_the_menu_and_the_tool_offer_spss_only_if_it_is_installed(api, signed_in, owner, study, monkeypatch):
    export, table = find_tool("export_responses").run, f"/forms/{study.pk}/responses/"
    reply = signed_in.get(export(owner, str(study.pk), format="analysis")["download_url"])
    assert 'filename="pottery-day.analysis.zip"' in reply["Content-Disposition"]
    assert "export.sav" in signed_in.get(table).text
    monkeypatch.setitem(sys.modules, "pyreadstat", None)
    assert "export.sav" not in signed_in.get(table).text and "export.analysis" in signed_in.get(table).text
    assert "formagent[spss]" in api.get(f"/forms/{study.pk}/export.sav").json()["detail"]
    with pytest.raises(ToolError, match="spss"):
        export(owner, str(study.pk), format="sav")


def test_a_repeating_group_has_a_file_of_its_own_or_in_spss_columns_for_each_entry(api, client, publish, tmp_path):
    form = publish(NAME, {"key": "kids", "type": "group", "label": "Children", "elements": [NAME, FRUIT]})
    open_page(client, form)(name="Ana", **{"kids.0.name": "Bo", "kids.1.name": "Cy", "kids.1.fruit": ["pear"]})
    open_page(client, form)(name="Di")
    tables = tables_of(api, form)
    ana = tables["data"].response_id[0]
    assert list(tables["data"].kids) == [2, 0]
    assert tables["data_kids"].to_dict("split", index=False) == {
        "columns": ["response_id", "entry", "name", "fruit_1", "fruit_2"],
        "data": [[ana, 1, "Bo", 0, 0], [ana, 2, "Cy", 0, 1]],
    }
    assert set(tables["codebook"].query("file == 'data_kids.csv'").variable) == set(tables["data_kids"])
    (tmp_path / "kids.sav").write_bytes(b"".join(api.get(f"/forms/{form.pk}/export.sav")))
    wide = columns_of(pyreadstat.read_sav(tmp_path / "kids.sav")[0])
    assert (wide["kids_1_name"], wide["kids_2_fruit_2"]) == (["Bo", ""], [1, None])
