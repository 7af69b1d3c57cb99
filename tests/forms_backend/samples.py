"""Definitions that several tests share, and a way to fill one in as a browser would."""

import re

NAME = {"key": "name", "type": "text", "label": "Name", "required": True}
EMAIL = {"key": "email", "type": "email", "label": "Email"}
PASSWORD = {"key": "password", "type": "password", "label": "Password"}
CONFIRM = {"key": "again", "type": "password_confirm", "label": "Password again", "match_field": "password"}
BROKEN = {"key": "code", "type": "text", "label": "Code", "validation_regex": "(unclosed"}


def definition(*elements, name="Pottery day", **settings):
    return {"name": name, "elements": list(elements), **({"settings": settings} if settings else {})}


def token_in(page):
    return re.search(r'name="_token" value="([^"]+)"', page)[1]


def open_page(client, form, sees_thanks=True):
    """Views the share page, and returns a function that sends answers from that view."""
    path = f"/f/{form.slug}"
    token = token_in(client.get(path).text)

    def send(**answers):
        reply = client.post(path, {"_token": token, **answers})
        if reply.status_code == 303 and sees_thanks:
            client.get(reply.url)
        return reply

    return send


def hidden_inputs(page):
    return dict(re.findall(r'type="hidden" name="(_\w+)" value="(.*?)"', page.text))
