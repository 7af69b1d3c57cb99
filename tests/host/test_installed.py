"""Touches every kind of file that the wheel must carry. CI runs this again with --command set to the installed one."""

import re

REQUESTS = {
    "en": "A sign-up form with name and email. Publish it.",
    "zh-hans": "做一个报名表：姓名、邮箱。直接发布。",
}


def assert_page_is_whole(client, url):
    page = client.get(url, follow_redirects=True)
    assert page.status_code == 200
    for path in re.findall(r'"(/static/[^"]+)"', page.text):
        assert client.get(path).status_code == 200, path
    return page.text


def test_the_server_has_its_pages_static_files_translations_and_planner(start_server, tmp_path):
    server = start_server(FORMAGENT_DATA_DIR=str(tmp_path / "new"))
    with server.client(headers={"Accept-Language": "zh-CN", "Authorization": f"Bearer {server.token()}"}) as client:
        welcome = assert_page_is_whole(client, "/")
        assert "创建你的账号" in welcome
        assert "/static/app/base.css" in welcome

        for language, text in REQUESTS.items():
            conversation = client.post("/api/v1/conversations").json()["conversation_id"]
            reply = client.post(f"/api/v1/conversations/{conversation}/messages", json={"text": text}).json()
            assert [element["type"] for element in reply["definition"]["elements"]] == ["text", "email"]
            assert reply["share_url"].startswith(f"{server.url}/f/")
            assert f'lang="{language}"' in assert_page_is_whole(client, reply["share_url"]).lower()
    assert "Traceback" not in server.console
