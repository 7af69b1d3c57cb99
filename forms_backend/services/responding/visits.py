"""A visit is one view of a share page. Its signed token travels in the page, in place of a cookie or a row."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from uuid import UUID

from django.core import signing
from django.utils.crypto import salted_hmac

from forms_backend.services.live.state import LiveForm


@dataclass(frozen=True)
class Visit:
    form_id: UUID
    version: int
    nonce: str  # It ends in "~" and an id for someone on the roster. Only its digest is ever stored.
    browser_has_answered: bool = False  # By this request's cookie. It is not in the token.

    @classmethod
    def start(cls, form_id: UUID, version: int, person_id: int | None = None) -> "Visit":
        return cls(form_id, version, secrets.token_urlsafe(12) + (f"~{person_id}" if person_id else ""))

    @classmethod
    def resume(cls, form: LiveForm, token: str) -> "Visit | None":
        """None unless this server made the token for this form. Tokens do not expire: tabs stay open for days."""
        try:
            version, nonce = _signer(form.id).unsign(token).split(".")
        except signing.BadSignature:
            return None
        # A restored backup lacks the versions that were published after it.
        return cls(form.id, int(version), nonce) if int(version) <= form.live.number else None

    @classmethod
    def of_post(cls, form: LiveForm, posted: Mapping[str, Any]) -> "Visit | None":
        """A page that was reloaded after an unconfirmed send carries on as the visit that made the send."""
        visit = cls.resume(form, posted.get("_token", ""))
        earlier = cls.resume(form, posted["_earlier"]) if posted.get("_earlier") else None
        if visit and earlier and visit.person_id == earlier.person_id:
            return replace(visit, nonce=earlier.nonce)
        return visit

    @property
    def person_id(self) -> int | None:
        return int(self.nonce.partition("~")[2] or 0) or None

    @cached_property
    def digest(self) -> str:
        """What a response keeps of it. The nonce itself would open the response, and salts its passwords."""
        return salted_hmac("visit", f"{self.form_id}/{self.nonce}", algorithm="sha256").hexdigest()[:32]

    @property
    def token(self) -> str:
        return _signer(self.form_id).sign(f"{self.version}.{self.nonce}")


def _signer(form_id: UUID) -> signing.Signer:
    return signing.Signer(salt=f"visit:{form_id}")
