"""Writes today's seats into a page that may have been rendered long ago.

The page marks each place with data-seats. Quotes and angle brackets in people's text are escaped, so these patterns
can match only our own markup.
"""

import re
from functools import partial
from html import escape, unescape

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from forms_backend.definition import Definition
from forms_backend.languages import in_language_of
from forms_backend.services.live.seats import WHOLE_FORM, Seats

_WHOLE_FORM = '<span data-seats="">'
_PLACES = {
    # A radio button or checkbox, and the span in its label.
    r'(?P<tag><input\b[^>]*)(?P<text>>(?:[^<]|<(?!input\b|/label>))*?data-seats="(?P<name>[^"]+)"[^>]*>)': "{}",
    r'(?P<tag><option\b[^>]* data-seats="(?P<name>[^"]+)"[^>]*)(?P<text>>[^<]*)': " ({})",
}
_CHOSEN = re.compile(r'("[^"]*")| (?:checked|selected)\b')


def show_seats(
    html: str, left: Seats, definition: Definition, keep_chosen: bool = False, may_wait: bool = False
) -> str:
    """Full options are disabled, unless the respondent may wait for them.

    With `keep_chosen`, one that the respondent chose stays for them to see and undo.
    """
    if not left:
        return html
    with in_language_of(definition):
        if WHOLE_FORM in left:
            count = left[WHOLE_FORM]
            words = ngettext("%(count)s seat left", "%(count)s seats left", count) % {"count": count}
            if may_wait and count:
                words = _("%(seats)s, then a waiting list") % {"seats": words}
            elif may_wait:
                words = _("Full. Send the form to join the waiting list.")
            html = html.replace(_WHOLE_FORM, _WHOLE_FORM + escape(words), 1)
        for pattern, layout in _PLACES.items():
            html = re.sub(pattern, partial(_label, left, layout, keep_chosen, may_wait), html)
    return html


def _label(left: Seats, layout: str, keep_chosen: bool, may_wait: bool, place: re.Match[str]) -> str:
    tag, count = place["tag"], left.get(unescape(place["name"]))
    if count is None:  # An old tab's option, which has no limit today.
        return place[0]
    if count:
        words = ngettext("%(count)s left", "%(count)s left", count) % {"count": count}
    elif may_wait:
        words = _("Full, join the waiting list")
    else:
        words, unchosen = _("Full"), _CHOSEN.sub(r"\1", tag)
        if not keep_chosen or unchosen == tag:
            tag = f"{unchosen} disabled"
    return tag + place["text"] + layout.format(escape(words))
