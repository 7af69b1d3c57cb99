"""Writes the files beside it, by using the released formagent through its pages and its API. Do not run it again
to make a test pass: the files stand for what people have on their disks.

    mkdir release && git archive 1a9bdf6 | tar -x -C release
    python -m tests.host.released.make release
"""

import json
import shutil
import sys
import time
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.forms_backend.samples import CONFIRM, EMAIL, NAME, definition, token_in
from tests.forms_backend.samples import PASSWORD as PASSWORD_QUESTION
from tests.receivers import Receiver
from tests.servers import OWNER, PASSWORD, Server

HERE = Path(__file__).parent
ENV = {"FORMAGENT_PUBLIC_URL": "http://forms.test", "FORMAGENT_WEBHOOK_NETWORKS": "127.0.0.1"}
MODEL = {"provider": "other", "model": "pottery-7b", "api_key": "sk-made-up", "context_tokens": 32000}
CV = b"%PDF-1.4\nAda's CV"
LATE = {"field": "slot", "op": "equals", "value": "evening"}
SLOTS = [{"value": "morning", "label": "Morning", "capacity": 2}, {"value": "evening", "label": "Evening"}]
QUESTIONS = [
    NAME,
    {**EMAIL, "unique": True},
    {"key": "slot", "type": "radio", "label": "Slot", "options": SLOTS},
    {"key": "why", "type": "textarea", "label": "Why so late?", "show_if": LATE},
    {"key": "break", "type": "page_break", "label": "About you"},
    {"key": "clay", "type": "checkboxes", "label": "Clay", "options": ["red", "white"]},
    {"key": "guests", "type": "number", "label": "Guests", "min": 0},
    {"key": "born", "type": "date", "label": "Born"},
    {"key": "first", "type": "yes_no", "label": "First time?"},
    {"key": "skill", "type": "rating", "label": "Skill"},
    {"key": "cv", "type": "file", "label": "CV"},
]


def sign_in(client, path="/sign-in/", **extra):
    submit(client, path, username=OWNER, password=PASSWORD, **extra)


def submit(client, path, **values):
    client.get(path)
    reply = client.post(path, data={**values, "csrfmiddlewaretoken": client.cookies["formagent_csrf"]})
    assert reply.status_code == 302, reply.text


def send(client, link, files=None, **answers):
    """Where the respondent is taken."""
    reply = client.post(link, data={"_token": token_in(client.get(link).text), **answers}, files=files)
    assert reply.status_code == 303, reply.text
    return reply.headers["Location"]


def use(server, receiver):
    facts = {"token": server.token(), "colleague_token": server.token("ann")}
    with server.client(headers={"Authorization": f"Bearer {facts['token']}"}) as client:

        def api(method, path, json=None, **options):
            return client.request(method, f"/api/v1{path}", json=json, **options).raise_for_status().json()

        def publish(form):
            return api("POST", f"{form}/publish")["share_url"].removeprefix(ENV["FORMAGENT_PUBLIC_URL"])

        sign_in(client, "/welcome/", code=server.one_time_code)
        form = "/forms/" + api("POST", "/forms", definition(*QUESTIONS, allow_corrections=True))["form_id"]
        logo = BytesIO()
        Image.new("RGB", (40, 20), "teal").save(logo, "PNG")
        api("POST", f"{form}/images/logo", files={"file": ("logo.png", logo.getvalue())})
        api("POST", f"{form}/webhooks", {"url": receiver.url})
        api("PUT", f"{form}/collaborators/ann", {"role": "reader"})
        link = publish(form)
        facts |= {"form": form, "link": link, "open_tab": token_in(client.get(link).text)}
        ada = {"name": "Ada", "email": "ada@example.org", "slot": "morning", "clay": ["red", "white"], "guests": "2"}
        ada |= {"born": "1990-12-10", "first": "yes", "skill": "4"}
        facts["thanks"] = send(client, link, {"cv": ("简历.pdf", CV)}, **ada)
        for label in ("Diet", "Taken back"):
            element = {"key": label.split()[0].lower(), "type": "text", "label": label}
            api("POST", f"{form}/edits", {"operations": [{"op": "add", "element": element}]})
        api("POST", f"{form}/undo")
        publish(form)
        private_link = send(client, link, name="张卫", slot="evening", why="上班", diet="素食").removesuffix("/thanks")
        send(client, private_link, name="张伟", slot="evening", why="上班", diet="素食")
        send(client, link, {"cv": ("held.pdf", b"%PDF-1.4\nHeld")}, name="Held", _leave_empty="x")

        closed = "/forms/" + api("POST", "/forms", definition(NAME, PASSWORD_QUESTION, CONFIRM, name="Club"))["form_id"]
        facts["closed_link"] = publish(closed)
        send(client, facts["closed_link"], name="Bo", password=PASSWORD, again=PASSWORD)
        api("POST", f"{closed}/close")

        chat = facts["chat"] = f"/conversations/{api('POST', '/conversations')['conversation_id']}/messages"
        for text in ("做一个报名表：姓名、邮箱", "加一个电话", "发布"):
            facts["chat_form"] = "/forms/" + api("POST", chat, {"text": text})["form_id"]
        api("PUT", f"{facts['chat_form']}/retention", {"days": 90})
        submit(client, "/settings/model/", base_url=receiver.url, **MODEL)

        while any(delivery["state"] == "waiting" for delivery in api("GET", f"{form}/deliveries")["items"]):
            time.sleep(0.2)
        parts = ["", "/responses", "/held", "/versions", "/collaborators"]
        paths = [form + part for part in parts] + [closed, f"{closed}/responses", chat, facts["chat_form"]]
        facts["replies"] = {path: api("GET", path) for path in [*paths, f"{facts['chat_form']}/retention"]}
        facts["webhook_secret"] = api("GET", f"{form}/webhooks")[0]["secret"]
    return facts


def main(release):
    program = [sys.executable, str(release.resolve() / "manage.py")]
    with TemporaryDirectory() as scratch, Receiver() as receiver, Server(Path(scratch), ENV, program) as server:
        facts = use(server, receiver)
        (HERE / "backup.zip").unlink(missing_ok=True)
        server.run("backup", str(HERE.resolve() / "backup.zip")).check_returncode()
        server.stop()  # Killed, so that part of the database is still in its write-ahead log.
        shutil.make_archive(str(HERE / "data"), "xztar", server.data_dir, owner="root", group="root")
    (HERE / "facts.json").write_text(json.dumps(facts, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
