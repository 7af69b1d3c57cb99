from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """A person who makes forms. Users made from the command line have no password and cannot sign in."""

    is_owner = models.BooleanField(default=False, help_text="Whether this is the account made at the first visit.")
    time_zone = models.CharField(max_length=64, blank=True)
    region = models.CharField(max_length=2, blank=True)
    # `email` as last saved on a page. A token can change `email`, and one that leaks must not lead to the password.
    recovery_email = models.EmailField(blank=True)

    disabled_at = models.DateTimeField(null=True, blank=True)  # the last time, even if they were enabled again

    EMAIL_FIELD = "recovery_email"

    class Meta:
        constraints = [
            # The database decides between two first visitors who arrive together.
            models.UniqueConstraint(fields=["is_owner"], condition=models.Q(is_owner=True), name="one_owner"),
        ]

    @property
    def form_defaults(self) -> dict[str, str]:
        """The settings that this person's new forms start with."""
        if self.time_zone:
            return {"time_zone": self.time_zone, "region": self.region}
        return {"time_zone": settings.FORMAGENT_TIME_ZONE, "region": settings.FORMAGENT_REGION}


class ApiToken(models.Model):
    """Only a token's digest is kept, so a copy of the database lets nobody in."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=100, blank=True)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_on = models.DateField(null=True)

    def __str__(self) -> str:
        return f"API token of {self.user}"


class Invitation(models.Model):
    """A link that makes one account, and is then deleted. As with tokens, only a digest is kept."""

    name = models.CharField(max_length=100)  # of the person it is meant for
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Invitation for {self.name}"
