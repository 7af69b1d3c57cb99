"""The connection to the mail server."""

import smtplib
from base64 import b64encode
from typing import Any

from django.core.mail.backends.smtp import EmailBackend

from forms_backend.hosting import MailServer

TIMEOUT = 15
SIGNED_IN, GO_ON = 235, 334


class _Smtp(smtplib.SMTP):
    def login(self, user: str, password: str, **options: Any) -> tuple[int, bytes]:
        """smtplib sends only ASCII, where RFC 4616 asks for UTF-8."""
        if (user + password).isascii():
            return super().login(user, password, **options)
        self.ehlo_or_helo_if_needed()
        is_plain = "PLAIN" in self.esmtp_features.get("auth", "").upper().split()
        code, words = self.docmd("AUTH", "PLAIN" if is_plain else "LOGIN")
        for answer in [f"\0{user}\0{password}"] if is_plain else [user, password]:
            if code == GO_ON:
                code, words = self.docmd(b64encode(answer.encode()).decode())
        if code != SIGNED_IN:
            raise smtplib.SMTPAuthenticationError(code, words)
        return code, words


class _SmtpOverSsl(_Smtp, smtplib.SMTP_SSL):
    pass


class MailConnection(EmailBackend):
    def __init__(self, server: MailServer) -> None:
        tls, ssl = server.scheme == "smtp+tls", server.scheme == "smtp+ssl"
        super().__init__(server.host, server.port, server.user, server.password, tls, use_ssl=ssl, timeout=TIMEOUT)

    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _SmtpOverSsl if self.use_ssl else _Smtp
