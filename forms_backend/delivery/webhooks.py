"""One attempt at a webhook, to the Standard Webhooks specification."""

import json
import ssl
from functools import cache
from http import HTTPStatus
from typing import Any

import httpx2
from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone
from django.utils.translation import gettext as _
from standardwebhooks import Webhook as Signer

from forms_backend.delivery.answers import answers_in_words
from forms_backend.delivery.failures import EndpointGone, Undelivered
from forms_backend.delivery.models import Delivery, Kind, Webhook
from forms_backend.delivery.network import checked_addresses
from forms_backend.languages import for_owner_of
from forms_backend.services.reports.marks import marks_of
from forms_backend.services.reports.standing import parts_used

TIMEOUT = httpx2.Timeout(15, connect=5)
MOST_ADDRESSES = 3


def send(delivery: Delivery, webhook: Webhook) -> str:
    body = json.dumps(_payload(delivery), cls=DjangoJSONEncoder, ensure_ascii=False)
    message_id, now = f"msg_{delivery.message_id.hex}", timezone.now()
    headers = {
        "content-type": "application/json",
        "user-agent": "formagent",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(webhook.secret).sign(message_id, now, body),
    }
    try:
        status = _post(httpx2.URL(webhook.url), headers, body.encode())
    except httpx2.TimeoutException:
        raise Undelivered(_("The address did not answer in time.")) from None
    except httpx2.HTTPError as error:
        raise Undelivered(_("The connection failed: %(cause)s") % {"cause": _cause(error)}) from None
    if status == HTTPStatus.GONE:
        raise EndpointGone(_("HTTP 410. The receiver wants no more, so the webhook was switched off."))
    if 300 <= status < 400:
        raise Undelivered(_("HTTP %(status)s. Redirects are not followed.") % {"status": status})
    if not 200 <= status < 300:
        raise Undelivered(f"HTTP {status}")
    return f"HTTP {status}"


def _payload(delivery: Delivery) -> dict[str, Any]:
    data: dict[str, Any] = {"form_id": delivery.form_id, "form_name": delivery.form.name}
    if response := delivery.response:
        with for_owner_of(response.version.definition):
            fields = [answer._asdict() for answer in answers_in_words(response)]
        data |= {
            "id": response.pk,
            "submitted_at": response.submitted_at,
            "version": response.version.number,
            "answers": response.answers,
            "fields": fields,
            **{name: getattr(response, name) for name in parts_used(delivery.form)},
        }
        if marks := marks_of(response):
            data |= {"score": marks.score, "max_score": marks.max_score}
    elif delivery.kind == Kind.DELETED:
        data["id"] = delivery.response_ids[0]
    return {"type": delivery.kind, "timestamp": delivery.created_at, "data": data}


def _post(url: httpx2.URL, headers: dict[str, str], body: bytes) -> int:
    host = url.raw_host.decode()
    *others, last = checked_addresses(host, url.port or (443 if url.scheme == "https" else 80))[:MOST_ADDRESSES]
    # No proxy from the environment, which would look the name up for itself.
    with httpx2.Client(verify=_trust(), trust_env=False, follow_redirects=False, timeout=TIMEOUT) as client:

        def post_to(address: str) -> int:
            with client.stream(
                "POST",
                url.copy_with(host=address),
                headers={**headers, "host": url.netloc.decode()},
                content=body,
                extensions={"sni_hostname": host},  # The certificate is still checked against the name.
            ) as reply:
                return reply.status_code  # The body is never read.

        for address in others:
            try:
                return post_to(address)
            except (httpx2.ConnectError, httpx2.ConnectTimeout):
                continue
        return post_to(last)


def _cause(error: httpx2.HTTPError) -> str:
    """A protocol error quotes what the other side said, which is not for the log."""
    return str(error) if isinstance(error, httpx2.ConnectError) else type(error).__name__


@cache
def _trust() -> ssl.SSLContext:
    return httpx2.create_ssl_context()
