"""Why a file cannot be read, and what to do instead."""

from django.utils.translation import gettext as _

from formagent.documents import limits
from forms_backend.errors import BackendError, TooLarge


class Unreadable(BackendError):
    status = 422


def too_large() -> TooLarge:
    message = _("That file is too large: the limit is %(size)s MB.") % {"size": limits.MAX_FILE_MB}
    return TooLarge(message, hint=_("Take out its pictures, or paste the questions."))


def too_large_unpacked() -> TooLarge:
    return _too_much(_("That file unpacks to more than %(size)s MB.") % {"size": limits.MAX_UNPACKED_MB})


def too_many_pages() -> TooLarge:
    return _too_much(_("That file has more than %(pages)s pages.") % {"pages": limits.MAX_PAGES})


def too_intricate() -> TooLarge:
    return _too_much(_("A page of that file has too much drawn on it."))


def too_many_columns() -> TooLarge:
    return _too_much(_("That sheet has more than %(columns)s columns.") % {"columns": limits.MAX_COLUMNS})


def too_long() -> TooLarge:
    return _too_much(_("That file has more than %(limit)s characters.") % {"limit": limits.MAX_CHARACTERS})


def _too_much(message: str) -> TooLarge:
    return TooLarge(message, hint=_("Attach only the part with the questions."))


def scan() -> Unreadable:
    hint = _("Attach the original, or type the questions. A model that takes images can read a photo or a short scan.")
    return Unreadable(_("That is a scan or a picture, with no text that I can read."), code="scan", hint=hint)


def long_scan() -> Unreadable:
    message = _("That is a scan, of which I can read at most %(pages)s pages.") % {"pages": limits.MAX_SCANNED_PAGES}
    return Unreadable(message, code="scan", hint=_("Attach the original, or a photo of each page in turn."))


def encrypted() -> Unreadable:
    hint = _("Save a copy without the password, and attach that.")
    return Unreadable(_("That file is locked with a password."), code="encrypted", hint=hint)


def old_format() -> Unreadable:
    hint = _("Open it, save it as .docx or .xlsx, and attach that.")
    return Unreadable(_("I cannot read older Office formats such as .doc and .xls."), code="old_format", hint=hint)


def unsupported() -> Unreadable:
    hint = _("Attach a DOCX, PDF, XLSX, CSV, Markdown or text file.")
    return Unreadable(_("I cannot read that kind of file."), code="unsupported", hint=hint)


def no_sheet() -> Unreadable:
    hint = _("Choose an XLSX, CSV or text file, or paste the names.")
    return Unreadable(_("I cannot read a roster from that kind of file."), code="unsupported", hint=hint)


def broken() -> Unreadable:
    hint = _("Open it and save it again, or paste the questions.")
    return Unreadable(_("That file seems to be damaged."), code="broken", hint=hint)


def no_questions() -> Unreadable:
    hint = _("Write a question in each row, and attach it again.")
    return Unreadable(_("That sheet has headings for questions, but no questions."), code="empty", hint=hint)


def empty() -> Unreadable:
    return Unreadable(_("That file has no text in it."), code="empty", hint=_("Check that it is the right file."))
