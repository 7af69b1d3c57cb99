from uuid import uuid4

from django.conf import settings
from django.db import models

LONGEST_NAME = 200


class Attachment(models.Model):
    """A questionnaire or an image that someone attached. It is read as it arrives, and the file itself is not kept."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="attachments")
    name = models.CharField(max_length=LONGEST_NAME)
    text = models.TextField()
    table = models.JSONField(null=True, blank=True)  # The rows of a sheet that could hold dependent lists.
    imported = models.JSONField(null=True, blank=True)  # A form: `definition`, `not_imported`, a sheet's `responses`.
    roster = models.JSONField(null=True, blank=True)  # Of a sheet: its `people`, or why it is no roster.
    image = models.CharField(max_length=64, blank=True, default="")  # Its name in the forms backend.
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.name

    @property
    def summary(self) -> dict[str, str]:
        """What a message keeps of it."""
        return {"id": str(self.pk), "name": self.name} | ({"image": self.image} if self.image else {})
