"""The server that the tour walks through, with the owner's page and a visitor's."""

import re
import sys
from collections import namedtuple
from contextlib import ExitStack, contextmanager
from functools import cached_property

from django.utils import translation

from tests.browser.test_walk import settled
from tests.browser.tour.content import every_field
from tests.catalogue import ROOT
from tests.forms_backend.samples import token_in
from tests.receivers import Inbox
from tests.servers import PASSWORD, Server, free_port

LOCALES = {"en": ("en", "en-GB"), "zh": ("zh-hans", "zh-CN")}
PROGRAM = [sys.executable, "-m", "tests.browser.tour.noting_server"]
PHONE = {"width": 375, "height": 700}

Form = namedtuple("Form", "path name link")


class Site:
    def __init__(self, server, new_page, language):
        self.server, self.language = server, language
        self.url = server.env["FORMAGENT_PUBLIC_URL"]
        self.language_code, self._locale = LOCALES[language]
        self._new_page = new_page
        self.owner, self.visitor = self.new_page(), self.new_page()
        self.username = self.words("owner", "王老师")
        self.client = server.client()

    def new_page(self, **options):
        # Without transitions, a change of colour scheme is complete at once.
        return self._new_page(locale=self._locale, reduced_motion="reduce", **options)

    def owner_on(self, **device):
        return self.new_page(storage_state=self.owner.context.storage_state(), **device)

    def words(self, english, chinese):
        """What a person types."""
        return chinese if self.language == "zh" else english

    def text(self, english):
        """What the interface says."""
        with translation.override(self.language_code):
            return translation.gettext(english)

    def press(self, english, within=None):
        (within or self.owner).get_by_role("button", name=self.text(english), exact=True).click()

    def open(self, path, page=None):
        page = page or self.owner
        page.goto(self.url + path)
        return settled(page)

    def submit(self, page, **fields):
        """Fills in the form that has these fields, and waits for the page that follows."""
        for name, value in fields.items():
            box = page.locator(f"main [name={name}]")
            box.fill(value)
        with page.expect_navigation():
            box.press("Enter")
        return page

    def sign_in(self):
        self.submit(self.open("/sign-in/"), username=self.username, password=PASSWORD)

    @cached_property
    def _token(self):
        return self.server.token(self.username)

    def api(self, method, path, body=None):
        headers = {"Authorization": f"Bearer {self._token}"}
        reply = self.client.request(method, f"/api/v1{path}", json=body, headers=headers)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def draft(self, definition):
        return Form("/forms/" + self.api("POST", "/forms", definition)["form_id"], definition["name"], None)

    def publish(self, definition):
        form = self.draft(definition)
        return form._replace(link=self.api("POST", f"{form.path}/publish")["share_url"].removeprefix(self.url))

    def edit(self, form, *operations):
        self.api("POST", f"{form.path}/edits", {"operations": operations})

    def answer(self, form, answers, files=None):
        """Returns the path that the respondent is sent to."""
        token = token_in(self.client.get(form.link).text)
        reply = self.client.post(form.link, data={"_token": token, **answers}, files=files)
        assert reply.status_code == 303, re.findall("<li data-about.*", reply.text)
        return reply.headers["Location"]

    @cached_property
    def survey(self):
        """A published form with every type of field."""
        return self.publish(every_field(self.words))

    def templates_not_rendered(self):
        folder = ROOT / "templates"
        rendered = (self.server.data_dir.parent / "rendered.txt").read_text(encoding="utf-8").split()
        return sorted({path.relative_to(folder).as_posix() for path in folder.rglob("*.html")} - set(rendered))


@contextmanager
def running_site(directory, new_page, language):
    mail_port = free_port()
    env = {
        "FORMAGENT_PUBLIC_URL": "http://forms.test:{port}",
        "FORMAGENT_WEBHOOK_NETWORKS": "127.0.0.1",
        "FORMAGENT_RATE_LIMITS": "on",  # Spam screening goes with them.
        "EMAIL_URL": f"smtp://127.0.0.1:{mail_port}",
        "PYTHONPATH": str(ROOT),
        "RENDERED_LIST": str(directory / "rendered.txt"),
    }
    with ExitStack() as running:
        running.enter_context(Inbox(mail_port))
        site = Site(running.enter_context(Server(directory, env, PROGRAM)), new_page, language)
        running.enter_context(site.client)
        yield site
