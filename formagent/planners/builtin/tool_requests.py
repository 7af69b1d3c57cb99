"""Acts that are calls to tools. Whether a call may run without a click is for `consent` to say."""

import re

from django.utils.translation import gettext as _

from formagent.planners.builtin import wording
from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.numbers import count_of
from formagent.planners.builtin.workspace import Declined, Workspace
from formagent.planners.reading import Call

MOST_REPEATS = 10
ADDRESS = re.compile(r"[\w.+'-]{1,64}@[\w.-]{1,200}\w", re.ASCII)
# Acts that take no arguments, with their tools. A tool's own name is such an act too.
PLAIN = {
    "publish": "publish_form",
    "close": "close_form",
    "reopen": "reopen_form",
    "check": "validate_form_structure",
    "duplicate_form": "duplicate_form",
    "find_forms": "find_forms",
}


def plain(work: Workspace, act: Act) -> None:
    is_withdrawn = act.name == "publish" and act.mode == "off"
    work.call(act, "close_form" if is_withdrawn else PLAIN.get(act.name, act.name))


def rewind(work: Workspace, act: Act) -> None:
    if act.name == "restore_version":
        if not (number := count_of(act.words("value")) or count_of(act.text)):
            raise Declined(_("Tell me the version's number. The History tab lists them."))
        work.call(act, "restore_version", number=number)
    elif all(call.tool != f"{act.name}_edit" for call in work.reading.calls):  # "undo that, put it back" is one wish
        count = min(count_of(act.words("value")) or 1, MOST_REPEATS)
        work.reading.calls += [Call(f"{act.name}_edit", {}, act.text) for _step in range(count)]


def delete_form(work: Workspace, act: Act) -> None:
    work.call(act, "delete_form_for_good" if wording.has("for_good", Span.open(act.text)) else "delete_form")


def link(work: Workspace, act: Act) -> None:
    draft = work.situation.draft
    if wording.cue("embed", act.text):
        work.call(act, "get_embed_code")
    elif draft and draft.share_url:
        work.answer(_("The link is %s") % draft.share_url)
        work.reading.help = "sharing"
    else:
        work.call(act, "publish_form")


def notify(work: Workspace, act: Act) -> None:
    when = "never" if act.mode == "off" else "daily" if wording.cue("daily", act.text) else "each"
    address = ADDRESS.search(act.text)
    work.call(act, "notify_by_email", when=when, **({"address": address[0]} if address else {}))


def receipts(work: Workspace, act: Act) -> None:
    work.call(act, "send_receipts", state="off" if act.mode == "off" else "on")


def webhook(work: Workspace, act: Act) -> None:
    address = re.search(r"https?://[!-~]*[\w/]", work.message.text, re.ASCII)
    if act.mode != "off" and not address:
        raise Declined(_("Tell me the webhook's address."))
    work.call(act, "remove_webhook" if act.mode == "off" else "add_webhook", **({"url": address[0]} if address else {}))


def _person(work: Workspace, act: Act) -> str:
    """Names are words that the network has never seen, so their place in the sentence counts too."""
    fit = wording.match("person", Span.open(work.message.text[:300]), "anywhere")
    named = [mark.text for mark in act.all("value") or work.message.all("value") if mark.confidence > 0.8]
    return re.sub(r"['’]s$", "", next(iter(named), fit["who"].raw if fit else "").strip())


def share_form(work: Workspace, act: Act) -> None:
    who = {"colleague": person} if (person := _person(work, act)) else {}
    if act.mode == "off":
        work.reading.calls = [call for call in work.reading.calls if call.arguments.get("colleague") != person]
        work.call(act, "unshare_form", **who)
    elif all(call.tool != "share_form" for call in work.reading.calls):
        said = work.message.text[act.start :]
        may_edit = wording.cue("editing", said) and not wording.cue("negative", said)
        other = "reviewer" if wording.cue("reviewing", said) else "reader"
        work.call(act, "share_form", role="editor" if may_edit else other, **who)


def delete_response(work: Workspace, act: Act) -> None:
    work.call(act, "delete_response", **({"who": person} if (person := _person(work, act)) else {}))
