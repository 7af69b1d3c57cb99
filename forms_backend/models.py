"""A form, the history of its draft, its frozen versions and its responses. Only the services write these rows."""

import uuid
from functools import cached_property, reduce
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from forms_backend.deltas import patched

# Links get read aloud and copied from paper, so look-alike characters are left out.
SLUG_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


def new_slug() -> str:
    return get_random_string(12, SLUG_ALPHABET)


def new_personal_key() -> str:
    return get_random_string(28, SLUG_ALPHABET)  # As long as what the log hides.


class Status(models.TextChoices):
    DRAFT = "draft", _("Draft")
    PUBLISHED = "published", _("Published")
    CLOSED = "closed", _("Closed")


class Form(models.Model):
    """The owner works on `definition`, the draft. Visitors see `live`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.PROTECT, related_name="forms")
    slug = models.SlugField(unique=True, default=new_slug, editable=False)
    name = models.TextField()  # The draft's name again, so that a list need not load definitions.
    definition = models.JSONField()
    revision = models.PositiveIntegerField(default=1)
    live = models.ForeignKey("Version", null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    closed_at = models.DateTimeField(null=True, blank=True)  # When the owner closed it by hand.
    # The live version's times, and how many of its limited seats are taken. Publishing keeps them in step with it.
    opens_at = models.DateTimeField(null=True, blank=True)
    closes_at = models.DateTimeField(null=True, blank=True)
    seats_taken = models.JSONField(default=dict, blank=True)
    # Whether it has e-mail or webhooks. A response to one that has none then costs no query about them.
    notifies = models.BooleanField(default=False)
    # These spare the other forms a query too. Publishing keeps the first two in step with the live version.
    has_queue = models.BooleanField(default=False, db_default=False)  # People may join a waiting list, or are on it.
    statuses = models.JSONField(default=list, blank=True)
    has_screening = models.BooleanField(default=False, db_default=False)  # Some version could screen people out.
    has_notes = models.BooleanField(default=False, db_default=False)
    has_roster = models.BooleanField(default=False, db_default=False)
    has_names = models.BooleanField(default=False, db_default=False)  # A response has had a `person_name`.
    has_anonymous = models.BooleanField(default=False, db_default=False)  # A response has been anonymous.
    retention_days = models.PositiveIntegerField(null=True, blank=True)  # How long a response is kept. None: always.
    binned_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(auto_now=True)

    # What the person who asked for this form may do with it. services/access.py fills these in.
    may_edit: bool
    may_review: bool
    is_own: bool

    def __str__(self) -> str:
        return self.name

    @property
    def status(self) -> Status:
        if self.live_id is None:
            return Status.DRAFT
        return Status.CLOSED if self.closed_at or self.is_past_deadline else Status.PUBLISHED

    @property
    def is_past_deadline(self) -> bool:
        return self.closes_at is not None and self.closes_at <= timezone.now()

    @property
    def time_zone(self) -> str:
        return self.definition["settings"].get("time_zone", "UTC")

    @property
    def current_revision(self) -> "Revision":
        return self.revisions.defer("whole").get(number=self.revision)

    @property
    def has_unpublished_changes(self) -> bool:
        """Whether visitors see something other than the draft. False until the first publish."""
        return self.live is not None and self.live.definition != self.definition


class Role(models.TextChoices):
    EDITOR = "editor", _("Editor")
    REVIEWER = "reviewer", _("Reviewer, who sets statuses")
    READER = "reader", _("Reader of responses")


class Collaborator(models.Model):
    """A colleague with whom the owner has shared a form."""

    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="collaborators")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    role = models.CharField(max_length=10, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["form", "user"], name="a_colleague_has_one_role")]

    def __str__(self) -> str:
        return f"{self.role} of {self.form_id}"


class Revision(models.Model):
    """One state that the draft has been in. It is stored whole, or as a delta from the revision before it."""

    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    whole = models.JSONField(null=True, blank=True)
    delta = models.JSONField(null=True, blank=True)
    # The revisions whose state Undo and Redo would bring back. Each of those makes a new revision too.
    undo_to = models.PositiveIntegerField(null=True, blank=True)
    redo_to = models.PositiveIntegerField(null=True, blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["form", "number"], name="revision_numbers_are_distinct")]

    def __str__(self) -> str:
        return f"Revision {self.number} of {self.form_id}"

    @cached_property
    def definition(self) -> Any:
        if self.delta is None:
            return self.whole
        so_far = Revision.objects.filter(form=self.form_id, number__lte=self.number)
        start, whole = so_far.filter(delta__isnull=True).values_list("number", "whole").latest("number")
        deltas: Any = so_far.filter(number__gt=start).order_by("number").values_list("delta", flat=True)
        return reduce(patched, deltas, whole)


class Version(models.Model):
    """A published definition. It never changes, so it may be cached for ever."""

    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    definition = models.JSONField()
    published_at = models.DateTimeField(default=timezone.now)
    # Never published: version `number` with the later options or questions that a corrected response needs.
    is_amended = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["form", "number"], condition=models.Q(is_amended=False), name="published_numbers_are_distinct"
            )
        ]

    def __str__(self) -> str:
        return f"Version {self.number} of {self.form_id}"


class Response(models.Model):
    """One person's answers, by element key, to the version that they were shown."""

    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="responses", db_index=False)
    version = models.ForeignKey(Version, on_delete=models.CASCADE, related_name="responses")
    answers = models.JSONField()
    # Apart from the answers, so that nothing which shows answers can show a hash.
    password_hashes = models.JSONField(default=dict, blank=True)
    # A digest of the page view and of what was first sent from it.
    # It is also the secret in the respondent's private addresses, so show it to nobody else.
    fingerprint = models.CharField(max_length=64, unique=True, default=uuid.uuid4)
    visit = models.CharField(max_length=32, blank=True, db_default="", db_index=True)  # The page view that sent it.
    # Until its thank-you page is seen, another send from that view replaces its answers.
    is_confirmed = models.BooleanField(default=True, db_default=True)
    resent_as = models.CharField(max_length=64, blank=True, db_default="")  # The digest of the last such send.
    corrected_in = models.CharField(max_length=32, blank=True, db_default="")  # The page view of the last change.
    submitted_at = models.DateTimeField(default=timezone.now)
    corrected_at = models.DateTimeField(null=True, blank=True)  # The last change, whoever made it.
    added_by_owner = models.BooleanField(default=False, db_default=False)
    is_imported = models.BooleanField(default=False, db_default=False)  # From a sheet of old responses.
    corrected_by_owner = models.BooleanField(default=False, db_default=False)
    hand_marks = models.JSONField(null=True, blank=True)  # By key: the points, and a digest of the answer they are for.
    waiting = models.BooleanField(default=False, db_default=False)  # It holds no seat. The queue is in order of id.
    screened_out = models.BooleanField(default=False, db_default=False)  # By an ending. It holds no seat.
    status = models.TextField(blank=True, db_default="")
    earlier_status = models.TextField(blank=True, db_default="")  # What taking back a tick at the door returns to.
    note = models.TextField(blank=True, db_default="")  # Never shown to the respondent.
    person_name = models.TextField(blank=True, db_default="")  # From the roster, which they may since have left.
    is_anonymous = models.BooleanField(default=False, db_default=False)  # Its id is random, and its times are days.
    language = models.TextField(blank=True, db_default="")  # That it was sent in, if the form had several.

    class Meta:
        indexes = [
            models.Index(fields=["form", "id"], name="responses_of_a_form"),
            models.Index(fields=["form", "submitted_at", "id"], name="responses_by_time"),
            models.Index(fields=["form", "id"], condition=models.Q(waiting=True), name="responses_that_wait"),
        ]

    def __str__(self) -> str:
        return f"Response {self.pk} to {self.form_id}"


class Person(models.Model):
    """Someone on a form's roster. It holds no time, and for an anonymous response only the fact that there is one."""

    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="people")
    position = models.PositiveIntegerField()
    name = models.TextField()
    email = models.TextField(blank=True)
    key = models.CharField(max_length=32, unique=True, default=new_personal_key)  # The secret in their link.
    response = models.OneToOneField(Response, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    responded_anonymously = models.BooleanField(default=False)
    is_invited = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Person {self.pk} of {self.form_id}"

    @property
    def responded(self) -> bool:
        return self.responded_anonymously or self.response_id is not None


class SpareIds(models.Model):
    """Ids that a table's sequence has given to an anonymous form, whose rows take them in a random order."""

    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="+")
    table = models.CharField(max_length=64)
    ids = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["form", "table"], name="one_stock_of_ids_for_a_table")]

    def __str__(self) -> str:
        return f"Spare ids of {self.form_id}"


class Tally(models.Model):
    """The counts behind a form's summary. They can always be made again from its responses."""

    form = models.OneToOneField(Form, primary_key=True, on_delete=models.CASCADE, related_name="tally")
    counts = models.JSONField(default=dict)
    counted_to = models.BigIntegerField(default=0)  # The id of the last response that is counted.
    time_zone = models.TextField()  # In which the days were counted.
    revision = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"Tally of {self.form_id}"


class Clock(models.Model):
    """The one row in which clock.py notes what the server's clock said last, and a jump that has yet to last."""

    seen_at = models.DateTimeField()
    jumped_from = models.DateTimeField(null=True, blank=True)
    jumped_to = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Clock at {self.seen_at}"


class Claim(models.Model):
    """A response holds an answer that may be given only once.

    No constraint forbids equal digests: responses from before the rule was switched on may share one.
    """

    response = models.ForeignKey(Response, on_delete=models.CASCADE, related_name="claims")
    digest = models.CharField(max_length=64, db_index=True)  # Of the form, the questions and their answers.

    def __str__(self) -> str:
        return f"Claim of response {self.response_id}"


class Upload(models.Model):
    """A file sent for the question `key`. It has no response until one is accepted."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="uploads")
    response = models.ForeignKey(Response, null=True, blank=True, on_delete=models.CASCADE, related_name="uploads")
    key = models.TextField()
    name = models.TextField()
    size = models.PositiveBigIntegerField()
    file = models.FileField(max_length=255)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class Unfinished(models.Model):
    """Answers that someone saved to finish later. Only their own link finds them."""

    digest = models.CharField(max_length=32, primary_key=True)  # Of the secret in that link.
    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="+")
    version_number = models.PositiveIntegerField()
    typed = models.JSONField()  # As it was posted, and not yet checked.
    uploads = models.ManyToManyField(Upload, related_name="unfinished")
    file_ids = models.JSONField(default=list)  # Those that it had, to tell when one has had to make way.
    sitting = models.JSONField(default=list)  # When the clock started, and the seed of the order.
    page = models.PositiveIntegerField(default=0)
    size = models.PositiveIntegerField()
    saved_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Unfinished answers to {self.form_id}"


class Image(models.Model):
    """A logo or cover image is held by a form that has named it, or until then by its uploader."""

    name = models.CharField(max_length=64, db_index=True)
    form = models.ForeignKey(Form, null=True, blank=True, on_delete=models.CASCADE, related_name="images")
    uploader = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.CASCADE, related_name="+"
    )
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class HeldResponse(models.Model):
    """Answers that may be spam. They are no `Response` until the owner accepts them, so nothing counts them."""

    class Sign(models.TextChoices):
        TRAP = "trap", _("A box that people cannot see was filled in.")
        REUSE = "reuse", _("The same page was sent many times without being opened again.")
        FLOOD = "flood", _("Thousands of responses came from one address within minutes.")
        LATE = "late", _("It arrived after its time limit had run out.")

    form = models.ForeignKey(Form, on_delete=models.CASCADE, related_name="held_responses")
    version = models.ForeignKey(Version, on_delete=models.CASCADE, related_name="+")
    answers = models.JSONField()
    password_hashes = models.JSONField(default=dict, blank=True)
    fingerprint = models.CharField(max_length=64, unique=True)
    submitted_at = models.DateTimeField(default=timezone.now)
    sign = models.CharField(max_length=10, choices=Sign)
    # Until its sender has seen that it arrived. Meanwhile, another held send from that visit replaces it.
    visit = models.CharField(max_length=32, blank=True, db_default="", db_index=True)
    person = models.ForeignKey(Person, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    uploads = models.ManyToManyField(Upload, related_name="held_responses")
    language = models.TextField(blank=True, db_default="")

    def __str__(self) -> str:
        return f"Held response {self.pk} to {self.form_id}"
