"""The files that respondents attach.

A file is stored as soon as it arrives, so that it outlasts a refused send, and joins a response once that is accepted.
Until then it belongs to the visit that sent it.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from itertools import chain
from typing import Any
from uuid import UUID, uuid4

from django.core.files.storage import default_storage
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import Q, QuerySet, Sum
from django.db.models.functions import Greatest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _

from forms_backend import clock
from forms_backend.definition import Definition
from forms_backend.definition.answers import read_answers
from forms_backend.definition.rows import column_of, unrolled
from forms_backend.errors import NotFound, Unavailable
from forms_backend.fields import Element, Posted, field_type
from forms_backend.fields.files import Attachment, attachments_in, fault_in, most_files
from forms_backend.limits import MAX_KEPT_UNSENT_MB, MAX_UNSENT_MB, MEGABYTE
from forms_backend.models import HeldResponse, Response, Unfinished, Upload
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.responding.visits import Visit

KEPT_UNSENT = timedelta(days=2)
SWEPT_AT_ONCE = 500
LONGEST_SEND = timedelta(minutes=10)  # A younger file may be about to join its response.
LEAST_BYTES = 64 * 1024  # What a tiny file counts as, so that their number is bounded too.

Files = MultiValueDict[str, UploadedFile]
# What a question was given. The bytes come along only with a file that is new and fit to be stored.
Offer = dict[Attachment, UploadedFile | None]


def stage(
    form_id: UUID, visit: Visit, definition: Definition, posted: Posted, files: Files, response: Response | None = None
) -> Posted:
    """Store the new files, and describe each question's files under its key. A correction names its `response`."""
    questions = _file_questions(definition, posted, files)
    if not questions:
        return posted
    of_visit = Q(file__startswith=_prefix(visit))
    own = Upload.objects.filter(of_visit | Q(response=response) if response else of_visit, form_id=form_id)
    offers = {
        element["key"]: _offer(element, _verified(element, posted, own), files, _identifier(visit, element))
        for element in questions
    }
    posted = _described(posted, offers)
    # While an answer is wrong, there is no telling which questions will end up hidden.
    outcome = read_answers(definition, posted)
    wanted = {key: offer for key, offer in offers.items() if outcome.errors or key in outcome.shown}
    new = [(key, file, data) for key, offer in wanted.items() for file, data in offer.items() if data is not None]
    if new and not _has_room(visit, [file for _key, file, _content in new], is_refused=bool(outcome.errors)):
        if not outcome.errors:
            raise Unavailable(_("Too many files are arriving for this form."), code="busy_uploads")
        # The send is refused anyway. Without an id, its files are asked for again.
        lost = {file for _key, file, _content in new}
        return _described(posted, {key: _without(offer, lost) for key, offer in offers.items()})
    for key, file, content in new:
        _store(visit, key, file, content)
    listed = (file for key in offers for file in attachments_in(posted.get(f"{key}.kept", ())))
    seen = {file.id for file in chain(listed, *offers.values())}
    _tidy(_unsent(own), seen, {file.id for file in chain(*wanted.values())})
    return posted


def pretend(definition: Definition, posted: Posted, files: Files) -> Posted:
    """Like `stage`, for answers that are only checked. Nothing is stored or looked up."""
    offers = {
        element["key"]: _offer(element, _carried(element, posted), files, lambda content: str(uuid4()))
        for element in _file_questions(definition, posted, files)
    }
    return _described(posted, offers)


def named_by(response: Response) -> dict[str, dict[str, Any]]:
    """The files in a response's answers, by id."""
    return {file["id"]: file for file in _files_in(response.version.definition["elements"], response.answers)}


def as_they_arrived(response: Response, posted: Posted) -> Posted:
    """A response's files, each under the input that sent it. The stored rows of a group have other numbers."""
    if not (files := named_by(response)):
        return {}
    inputs = {element["key"] for element in _file_questions(response.version.definition, posted)}
    sent_by = {str(pk): key for pk, key in response.uploads.values_list("pk", "key")}
    return {key: [Attachment(**f).as_text for f in files.values() if sent_by.get(f["id"]) == key] for key in inputs}


def attach(response: Response) -> None:
    """Give a saved response exactly the files that its answers name. Call it inside the response's transaction."""
    named = named_by(response)
    discard(Upload.objects.filter(response=response).exclude(pk__in=named))
    for upload in Upload.objects.select_for_update().filter(form_id=response.form_id, pk__in=named):
        if upload.response_id not in (None, response.pk):
            # Back, then the second child with the same photo. Each response has its own row for the one stored file.
            file, upload.pk = named[str(upload.pk)], uuid4()
            file["id"] = str(upload.pk)
            response.save(update_fields=["answers"])
        upload.response = response
        if response.is_anonymous:
            upload.created_at = response.submitted_at
        upload.save()


def discard(uploads: QuerySet[Upload]) -> None:
    """Take files from their response. One that a held response from the same visit has too is left to that."""
    uploads.filter(held_responses=None).delete()
    uploads.update(response=None)


def of_visit(visit: Visit) -> QuerySet[Upload]:
    """The files that it has stored and not yet sent."""
    return _unsent(Upload.objects.filter(form_id=visit.form_id, file__startswith=_prefix(visit)))


def delete_unsent(ids: QuerySet[Any, Any]) -> None:
    _unsent(Upload.objects.filter(pk__in=ids)).delete()


def get_upload(user: User, form_id: FormId, upload_id: UUID | str) -> Upload:
    """A file that was never sent with a response is nobody's to read."""
    form = get_form(user, form_id, Need.READ_RESPONSES)
    try:
        sent = Upload.objects.exclude(response=None, held_responses=None)
        upload = sent.distinct().get(form=form, pk=UUID(str(upload_id)))
    except (ValueError, Upload.DoesNotExist):
        raise NotFound(_("There is no such file."), hint=_("Its response may have been changed or deleted.")) from None
    if not default_storage.exists(upload.file.name):
        raise NotFound(_("This file is missing from the server's storage."), hint=_("Restore it from a backup."))
    return upload


@transaction.atomic
def sweep_abandoned() -> None:
    abandoned = _unsent(Upload.objects.select_for_update()).filter(created_at__lt=clock.trusted_now() - KEPT_UNSENT)
    abandoned = abandoned.exclude(pk__in=Unfinished.uploads.through.objects.values("upload_id"))
    Upload.objects.filter(pk__in=list(abandoned.values_list("pk", flat=True)[:SWEPT_AT_ONCE])).delete()


def delete_stored_file(instance: Upload, **signal: Any) -> None:
    """Runs whenever an upload is deleted, also along with its response or its form."""
    form_id, name = instance.form_id, instance.file.name

    def delete_if_unused() -> None:
        if not Upload.objects.filter(form_id=form_id, file=name).exists():
            default_storage.delete(name)

    transaction.on_commit(delete_if_unused, robust=True)


def _unsent(uploads: QuerySet[Upload]) -> QuerySet[Upload]:
    """Those that belong to no response, held or accepted."""
    return uploads.filter(response=None).exclude(pk__in=HeldResponse.uploads.through.objects.values("upload_id"))


def _file_questions(definition: Definition, posted: Posted, files: Iterable[str] = ()) -> list[Element]:
    """With those in each row of a repeating group. A row may hold nothing but a file."""
    asked = unrolled(definition["elements"], {**posted, **{name: [name] for name in files}})
    return [element for element in asked if field_type(element).takes_files]


def _files_in(elements: list[Element], answers: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for element in elements:
        kind, answer = field_type(element), answers.get(element["key"]) or ()
        if kind.takes_files:
            yield from answer
        elif kind.has_rows:
            yield from (file for row in answer for file in _files_in(element["elements"], row))


def _carried(element: Element, posted: Posted) -> list[Attachment]:
    """The files that the page listed, less those ticked for removal."""
    removed = posted.get(f"{element['key']}.remove", ())
    return [file for file in attachments_in(posted.get(f"{element['key']}.kept", ())) if file.id not in removed]


def _verified(element: Element, posted: Posted, own: QuerySet[Upload]) -> list[Attachment]:
    """The carried files as the server knows them. One that is gone, or is someone else's, loses its id."""
    carried = _carried(element, posted)
    # A row has another number once it is stored, so a file belongs to its column.
    uploads = [each for each in own.all() if column_of(each.key) == column_of(element["key"])] if carried else ()
    known = {str(upload.pk): Attachment(str(upload.pk), upload.name, upload.size) for upload in uploads}
    return [known.get(file.id, file._replace(id="")) for file in carried]


def _offer(element: Element, kept: list[Attachment], files: Files, identify: Callable[[UploadedFile], str]) -> Offer:
    """A file that cannot be taken stays in the offer without an id, for the question to refuse by name."""
    most = most_files(element)
    new = [
        (Attachment(identify(content), _name_of(content), content.size or 0), content)
        for content in files.getlist(element["key"])
    ]
    is_replaced = most == 1 and any(not fault_in(element, file) for file, _content in new)
    offer: Offer = {} if is_replaced else dict.fromkeys(kept)
    for file, content in new:
        if file in offer:
            continue
        if fault_in(element, file) or sum(bool(other.id) for other in offer) >= most:
            offer[file._replace(id="")] = None
        else:
            offer[file] = content
    return offer


def _described(posted: Posted, offers: dict[str, Offer]) -> Posted:
    return {**posted, **{key: [file.as_text for file in offer] for key, offer in offers.items()}}


def _name_of(content: UploadedFile) -> str:
    # Django has removed any path and cut the name to 255 characters. Browsers escape a quotation mark, and only that.
    return (content.name or "").replace("%22", '"')


def _identifier(visit: Visit, element: Element) -> Callable[[UploadedFile], str]:
    """The same file from the same visit gets the same id, so that a repeated send has the same answers."""

    def identify(content: UploadedFile) -> str:
        digest = hashlib.sha256()
        for chunk in content.chunks():
            digest.update(chunk)
        return str(UUID(_secret_name(visit, element["key"], digest.hexdigest(), _name_of(content))))

    return identify


def _prefix(visit: Visit) -> str:
    """How the stored names of a visit's files start. It is the proof of whose they are."""
    return f"uploads/{_secret_name(visit)}-"


def _secret_name(visit: Visit, *parts: str) -> str:
    subject = "/".join([str(visit.form_id), visit.nonce, *parts])
    return salted_hmac("upload", subject, algorithm="sha256").hexdigest()[:32]


def _without(offer: Offer, lost: set[Attachment]) -> Offer:
    return {file._replace(id="") if file in lost else file: None for file in offer}


def _has_room(visit: Visit, files: list[Attachment], *, is_refused: bool) -> bool:
    """Whether the form's budget for unsent files holds these too. The oldest make way, unless they may be in use."""
    unsent = _unsent(Upload.objects.filter(form_id=visit.form_id)).exclude(pk__in=[file.id for file in files])
    unsent = unsent.annotate(cost=Greatest("size", LEAST_BYTES, output_field=Upload._meta.get_field("size")))
    needed = sum(max(file.size, LEAST_BYTES) for file in files) + (unsent.aggregate(all=Sum("cost"))["all"] or 0)
    if needed > MAX_KEPT_UNSENT_MB * MEGABYTE:
        old = unsent.filter(created_at__lt=timezone.now() - LONGEST_SEND).exclude(file__startswith=_prefix(visit))
        evicted = []
        for upload_id, cost in old.order_by("created_at").values_list("pk", "cost")[:SWEPT_AT_ONCE]:
            if needed > MAX_KEPT_UNSENT_MB * MEGABYTE:
                evicted.append(upload_id)
                needed -= cost
        old.filter(pk__in=evicted).delete()
    return needed <= (MAX_KEPT_UNSENT_MB if is_refused else MAX_UNSENT_MB) * MEGABYTE


def _store(visit: Visit, key: str, file: Attachment, content: UploadedFile) -> None:
    if Upload.objects.filter(pk=file.id).exists():
        return
    stored = default_storage.save(_prefix(visit) + uuid4().hex, content)
    row = {"form_id": visit.form_id, "key": key, "name": file.name, "size": file.size, "file": stored}
    is_new = False
    try:
        _upload, is_new = Upload.objects.get_or_create(pk=file.id, defaults=row)
    finally:
        if not is_new:  # A repeat of this send got there first, or the database failed.
            default_storage.delete(stored)


def _tidy(unsent: QuerySet[Upload], seen: set[str], wanted: set[str]) -> None:
    """Files still in use start their time anew. One that this send knows nothing of may be another send's."""
    for upload_id in list(unsent.values_list("pk", flat=True)):
        if str(upload_id) in wanted:
            unsent.filter(pk=upload_id).update(created_at=timezone.now())
        elif str(upload_id) in seen:
            unsent.filter(pk=upload_id).delete()
