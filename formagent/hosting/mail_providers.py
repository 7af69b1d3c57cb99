"""What is known of common mail providers."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from formagent.config.outgoing import PORTS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Provider:
    name: "StrOrPromise"
    host: str
    scheme: str
    note: "StrOrPromise"

    @property
    def port(self) -> int:
        return PORTS[self.scheme]


_APP_PASSWORD = _(
    "Your usual password will not work. Turn on two-step verification in that account, then make an app password there."
)
_AUTHORISATION_CODE = _(
    "Your usual password will not work. Turn on SMTP in that mailbox’s settings, and use the authorisation code "
    "that it gives you."
)
_IF_ALLOWED = _("Whoever manages your organisation’s mail may have to allow SMTP for this mailbox.")
_OUTLOOK = _("Microsoft refuses passwords over SMTP for most personal accounts. If the test fails, use another.")

PROVIDERS = {
    "gmail": Provider("Gmail", "smtp.gmail.com", "smtp+tls", _APP_PASSWORD),
    "outlook": Provider("Outlook.com", "smtp-mail.outlook.com", "smtp+tls", _OUTLOOK),
    "microsoft365": Provider("Microsoft 365", "smtp.office365.com", "smtp+tls", _IF_ALLOWED),
    "icloud": Provider("iCloud", "smtp.mail.me.com", "smtp+tls", _APP_PASSWORD),
    "yahoo": Provider("Yahoo", "smtp.mail.yahoo.com", "smtp+ssl", _APP_PASSWORD),
    "qq": Provider(_("QQ Mail"), "smtp.qq.com", "smtp+ssl", _AUTHORISATION_CODE),
    "163": Provider(_("163 Mail"), "smtp.163.com", "smtp+ssl", _AUTHORISATION_CODE),
    "126": Provider(_("126 Mail"), "smtp.126.com", "smtp+ssl", _AUTHORISATION_CODE),
    "exmail": Provider(_("Tencent Exmail"), "smtp.exmail.qq.com", "smtp+ssl", _IF_ALLOWED),
    "alibaba": Provider(_("Alibaba Mail"), "smtp.qiye.aliyun.com", "smtp+ssl", _IF_ALLOWED),
    "other": Provider(_("Another server"), "", "smtp+tls", _("Your provider’s help lists these details under SMTP.")),
}
