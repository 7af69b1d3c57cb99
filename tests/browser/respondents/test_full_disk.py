from playwright.sync_api import expect

from tests.forms_backend.samples import NAME, definition

CV = {"key": "cv", "type": "file", "label": "CV"}


def test_answers_and_files_wait_on_the_page_until_the_server_can_store_them(page, server):
    with server.client(headers={"Authorization": f"Bearer {server.token()}"}) as rest:
        form = "/api/v1/forms/" + rest.post("/api/v1/forms", json=definition(NAME, CV)).json()["form_id"]
        page.goto(rest.post(f"{form}/publish").json()["share_url"])
        page.get_by_label("Name").fill("Ada")
        page.locator("[type=file]").set_input_files({"name": "cv.pdf", "mimeType": "", "buffer": b"%PDF-1.4\n"})
        obstacle = server.data_dir / "uploads"
        obstacle.touch()
        with page.expect_response("**/*?send") as sent:
            page.get_by_role("button", name="Submit").click()
        assert sent.value.status == 503
        expect(page.get_by_text("Not confirmed yet")).to_be_visible()
        expect(page.get_by_label("Name")).to_have_value("Ada")

        obstacle.unlink()
        page.wait_for_url("**/thanks")
        (response,) = rest.get(f"{form}/responses").json()["items"]
        assert (response["answers"]["name"], response["answers"]["cv"][0]["name"]) == ("Ada", "cv.pdf")
