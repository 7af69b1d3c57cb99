"""What each e-mail says. They are plain text, so nothing that a user typed can become markup."""

from textwrap import indent
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from forms_backend.definition.wording import moment_in_words
from forms_backend.delivery.answers import Answer, answers_in_words
from forms_backend.delivery.failures import Refused
from forms_backend.delivery.models import TO_RESPONDENTS, Delivery, Kind
from forms_backend.fields import FIELD_TYPES
from forms_backend.languages import in_language_of, reading_in, worded
from forms_backend.links import absolute, personal_url, private_path, thanks_path
from forms_backend.models import Form, Person, Response, Status

MOST_IN_A_DIGEST = 50
LONGEST_DIGEST_LINE = 100


class Letter(NamedTuple):
    subject: str
    paragraphs: list[str]
    reply_to: str = ""


def letter_for(delivery: Delivery) -> Letter:
    form, response = delivery.form, delivery.response
    if delivery.person:
        return _invitation(form, delivery.person, is_reminder=delivery.kind == Kind.REMINDER)
    if response and delivery.kind in TO_RESPONDENTS:
        today = (form.live or response.version).definition
        with reading_in(response.language, today), in_language_of(response.version.definition):
            return _receipt(form, response) if delivery.kind == Kind.RECEIPT else _news(delivery, response)
    if response:
        subject = _("New response to “%(name)s”") % {"name": form.name}
        waits = [_("It is on the waiting list.")] if response.waiting else []
        waits += [_("Its sender was screened out.")] if response.screened_out else []
        sender = [_("From %(name)s, on the roster.") % {"name": response.person_name}] if response.person_name else []
        return Letter(subject, [*sender, *waits, *map(_paragraph, answers_in_words(response)), *_footer(form)])
    if delivery.kind == Kind.DIGEST:
        return _digest(form, *delivery.response_ids) if delivery.response_ids else _anonymous_digest(form)
    return Letter(_("Test for “%(name)s”") % {"name": form.name}, [_("E-mail is working."), *_footer(form)])


def _receipt(form: Form, response: Response) -> Letter:
    live = (form.live or response.version).definition
    paragraphs = [_("Thank you. This is what you sent.")]
    if response.waiting:
        paragraphs.append(
            _("You are on the waiting list, and have no seat yet. You will get an e-mail if that changes.")
        )
    paragraphs += [
        _paragraph(answer) for answer in answers_in_words(response) if not FIELD_TYPES[answer.type].is_hidden
    ]
    return Letter(
        _("Your response to “%(name)s”") % {"name": worded(live["name"])}, paragraphs + _own_link(form, response)
    )


def _news(delivery: Delivery, response: Response) -> Letter:
    form = delivery.form
    about = {"name": worded((form.live or response.version).definition["name"]), "status": worded(response.status)}
    link = _own_link(form, response)
    if written := delivery.written:
        why = _("You get this because your address was given in “%(name)s”.") % about
        return Letter(written.subject, [written.body, f"-- \n{why}", *link], written.reply_to)
    if delivery.kind == Kind.MOVED_UP:
        news = _("A seat has come free, and it is yours. You are no longer on the waiting list.")
        return Letter(_("You have a seat: “%(name)s”") % about, [news, *link])
    news = _("The status of your response to “%(name)s” is now: %(status)s") % about
    return Letter(_("Your response to “%(name)s”") % about + f": {about['status']}", [news, *link])


def _own_link(form: Form, response: Response) -> list[str]:
    if (form.live or response.version).definition["settings"].get("allow_corrections"):
        words, path = _("To correct or withdraw it, use this link. Keep it to yourself."), private_path
    elif response.waiting or form.statuses:
        words, path = _("To see where you stand, use this link. Keep it to yourself."), thanks_path
    else:
        return []
    return [f"{words}\n{absolute(path(form.slug, response.fingerprint))}"]


def _invitation(form: Form, person: Person, *, is_reminder: bool) -> Letter:
    if person.responded or form.live is None or form.status != Status.PUBLISHED:
        raise Refused(_("They have answered meanwhile, or the form has closed."))
    live = form.live.definition
    with in_language_of(live):
        about = {"name": live["name"], "person": person.name}
        subject = _("Reminder: please answer “%(name)s”") if is_reminder else _("Please answer “%(name)s”")
        paragraphs = [
            _("Hello %(person)s,") % about,
            _("This is your own link to “%(name)s”. It takes one response, so please do not pass it on.") % about,
            personal_url(form.slug, person.key),
        ]
        if form.closes_at:
            when = moment_in_words(form.closes_at.astimezone(ZoneInfo(form.time_zone)), live["settings"])
            paragraphs.append(_("Please answer by %(when)s.") % {"when": when})
        return Letter(subject % about, paragraphs, form.owner.email)


def _anonymous_digest(form: Form) -> Letter:
    subject = _("New anonymous responses to “%(name)s”") % {"name": form.name}
    return Letter(subject, [subject, *_footer(form)])


def _digest(form: Form, first: int, last: int) -> Letter:
    responses = form.responses.filter(pk__range=(first, last), is_anonymous=False, is_imported=False).order_by("pk")
    count = responses.count()
    if not count:
        raise Refused(_("Its responses have all been deleted."))
    subject = ngettext("%(count)s new response to “%(name)s”", "%(count)s new responses to “%(name)s”", count)
    subject %= {"count": count, "name": form.name}
    lines = [_line(response) for response in responses.prefetch_related("version")[:MOST_IN_A_DIGEST]]
    more = ["…"] if count > len(lines) else []
    return Letter(subject, [subject, "\n".join(lines + more), *_footer(form)])


def _paragraph(answer: Answer) -> str:
    """Indented, so that an answer cannot pass for a question or for our own words."""
    return f"{answer.label}\n{indent(answer.text or '–', '    ')}"


def _line(response: Response) -> str:
    texts = [response.person_name, *(answer.text for answer in answers_in_words(response))]
    words = " · ".join(filter(None, texts)).split()
    mark = "[" + _("Waiting list") + "] " if response.waiting else ""
    mark += "[" + _("Screened out") + "] " if response.screened_out else ""
    return f"- {mark}{Truncator(' '.join(words)).chars(LONGEST_DIGEST_LINE)}"


def _footer(form: Form) -> list[str]:
    pages = {"forms:responses": _("See all responses:"), "delivery:page": _("Change or stop these e-mails:")}
    return [f"{words}\n{absolute(reverse(page, args=[form.pk]))}" for page, words in pages.items()]
