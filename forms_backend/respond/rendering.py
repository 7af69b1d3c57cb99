"""The pages that respondents see. They stand alone: no request, no cookie, and always the form's own language."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone

from forms_backend.definition import Definition
from forms_backend.definition.endings import without_thanks
from forms_backend.definition.groups import flat
from forms_backend.definition.page_rules import rules_of
from forms_backend.definition.pages import pages_of
from forms_backend.definition.piping import filled, readable
from forms_backend.definition.publicity import publicity_of
from forms_backend.definition.rows import column_of, labelled
from forms_backend.definition.schedule import zone_of
from forms_backend.definition.screens import screens_of
from forms_backend.definition.shuffling import shuffled
from forms_backend.definition.ties import TIES
from forms_backend.definition.translations import translated
from forms_backend.definition.wording import condition_in_words, moment_in_words
from forms_backend.fields import Element, Posted, field_type
from forms_backend.languages import in_language_of, reader
from forms_backend.respond.flow import Flow
from forms_backend.respond.rows import Rows
from forms_backend.services.responding.sittings import Sitting

TOKEN_FIELD = "_token"
REVISION_FIELD = "_revision"
OWN_STYLES = {"correct": ["notices.css"], "preview": ["preview.css"]}  # by template
POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'"
)


@dataclass(frozen=True)
class Submission:
    """What was sent and what was wrong with it, by element key."""

    posted: Posted
    errors: Mapping[str, str] = field(default_factory=dict)


def render_form(
    template: str,
    definition: Definition,
    submission: Submission | None = None,
    changed: Collection[str] = (),
    prefilled: Posted | None = None,
    closes_at: datetime | None = None,
    restores: bool = False,
    sitting: Sitting | None = None,
    **context: Any,
) -> str:
    """`prefilled` comes from the link. Unlike a submission, it leaves the other questions at their defaults."""
    posted, errors = (submission.posted, submission.errors) if submission else ({}, {})
    definition = translated(definition)
    settings = definition["settings"]
    if sitting:
        definition = shuffled(definition, sitting.seed)
        context |= {"sitting": sitting, **_clock(sitting, definition)}
    plain = readable(definition)
    rows = Rows(definition, posted, context.get("form_url", ""))
    elements = {element["key"]: element for element in readable(rows.definition)["elements"]}

    def block(element: Element) -> dict[str, Any]:
        key, entries = element["key"], rows.posted or _entries_for(element, prefilled or {})
        kind = field_type(element)
        has_condition = "show_if" in element and not kind.is_hidden
        return {
            "element": element,
            "html": kind.render(element, posted=entries, error=errors.get(key), settings=settings),
            "error": errors.get(key),
            "condition": condition_in_words(element["show_if"], elements) if has_condition else "",
            "is_changed": key in changed or column_of(key) in changed,
            "needs_update": key in flow.updates,
        }

    with in_language_of(definition):
        flow = Flow(rows.definition, rows.posted or prefilled or {}, shows_endings=template == "preview")
        divided = screens_of if _is_stepped(definition, template) else pages_of
        pages = [_page(rows.gathered(list(map(block, page)))) for page in divided(flow.definition)]
        refused = labelled(filled(definition, flow.answers)["elements"], errors, posted)
        deadline = closes_at and moment_in_words(closes_at.astimezone(zone_of(settings)), settings)
    saves_answers = template == "form"
    html = render_page(
        template,
        definition,
        pages=pages,
        deadline=deadline,
        publicity=publicity_of(plain),
        refused=refused,
        dropped_password=any(field_type(item).is_secret and any(posted.get(key, ())) for key, item in elements.items()),
        # What the server sends back is newer than anything that the browser saved.
        restores=saves_answers and (restores or submission is None),
        **_needs(definition, flow, template, saves_answers, has_pages=len(pages) > 1, has_sitting=bool(sitting)),
        **context,
    )
    return flow.finish(html)


def render_summary(definition: Definition, submission: Submission) -> str:
    refused = labelled(translated(definition)["elements"], submission.errors, submission.posted)
    return render_page("_summary", definition, refused=refused)


def render_page(template: str, definition: Definition, **context: Any) -> str:
    definition = translated(definition)
    language = definition["settings"]["language"]
    if who := reader.get():
        styles = context.get("styles") or ["respond.css", "notices.css"]
        context |= {"languages": who.offered, "styles": [*styles, "languages.css"]}
    with in_language_of(definition):
        return render_to_string(f"respond/{template}.html", {"form": definition, "language": language, **context})


def page_response(html: str, status: int = 200, policy: str = POLICY) -> HttpResponse:
    headers = {
        "Content-Security-Policy": policy,
        # Every visit needs its own token. Not no-store, under which Back would forget what was typed.
        "Cache-Control": "private, no-cache",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    response = HttpResponse(html, status=status, headers=headers)
    response["Content-Length"] = len(response.content)
    return response


def _clock(sitting: Sitting, definition: Definition) -> dict[str, Any]:
    """Without scripts there is no countdown, so the page also says when time is up."""
    if (left := sitting.seconds_left(definition)) is None:
        return {}
    ends_at = (timezone.now() + timedelta(seconds=left)).astimezone(zone_of(definition["settings"]))
    return {"seconds_left": left, "ends_at": f"{ends_at:%H:%M:%S %Z}"}


def _entries_for(element: Element, posted: Posted) -> Posted:
    return {name: posted[name] for name in field_type(element).input_names(element) if name in posted}


def _page(blocks: list[dict[str, Any]]) -> dict[str, Any]:
    asks = next((block["element"]["key"] for block in blocks if field_type(block["element"]).is_input), "")
    if blocks and field_type(blocks[0]["element"]).starts_page:
        return {"start": blocks[0], "blocks": blocks[1:], "asks": asks}
    return {"start": None, "blocks": blocks, "asks": asks}


def _is_stepped(definition: Definition, template: str) -> bool:
    """Whoever corrects a response or copies one from paper wants to see all of it."""
    return template in ("form", "preview") and definition["settings"].get("one_at_a_time", False)


def _needs(
    definition: Definition, flow: Flow, template: str, saves_answers: bool, has_pages: bool, has_sitting: bool
) -> dict[str, Any]:
    """A page loads only the scripts and styles that its questions use."""
    elements = flow.definition["elements"]
    assets = dict.fromkeys(name for element in elements for name in field_type(element).assets(element))
    has_logic = any(element.keys() & {"show_if", "formula", *TIES} for element in elements)
    has_logic = has_logic or any(field_type(element).ends_form for element in elements)
    has_rows = any(field_type(element).has_rows for element in elements)
    offers_later = template in ("form", "preview") and definition["settings"].get("continue_later", False)
    is_stepped = has_pages and _is_stepped(definition, template)
    # In this order: each script starts from what the ones before it left.
    scripts = {
        "rows.js": has_rows,
        "later.js": offers_later and saves_answers,
        "saving.js": saves_answers,
        **{name: name.endswith(".js") for name in assets},
        "languages.js": reader.get() is not None,
        "row-logic.js": has_rows and (has_logic or bool(flow.quoted)),
        "ties.js": any(element.keys() & TIES for element in flat(definition["elements"])),
        "lists.js": flow.has_lists,
        "reacting.js": has_logic,
        "piping.js": bool(flow.quoted),
        "pages.js": has_pages,
        "steps.js": is_stepped,
        "respond.js": True,
        "sitting.js": has_sitting,
    }
    styles = {
        "sitting.css": has_sitting,
        "lists.css": flow.has_lists or flow.updates,
        "later.css": offers_later,
        "steps.css": is_stepped,
    }
    assets |= dict.fromkeys(name for name, is_needed in styles.items() if is_needed)
    return {
        "scripts": [name for name, is_needed in scripts.items() if is_needed],
        "styles": ["respond.css", *OWN_STYLES.get(template, ()), *(name for name in assets if name.endswith(".css"))],
        "rules": rules_of(definition if template == "preview" else without_thanks(definition))
        if has_logic or flow.quoted
        else None,
        "is_stepped": is_stepped,
        "offers_later": offers_later,
        "saves_answers": saves_answers,
        "has_files": any(field_type(element).takes_files for element in elements),
    }
