from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """A person who makes forms. Users made from the command line have no password and cannot sign in."""

    is_owner = models.BooleanField(default=False, help_text="Whether this is the account made at the first visit.")

    class Meta:
        constraints = [
            # The database decides between two first visitors who arrive together.
            models.UniqueConstraint(fields=["is_owner"], condition=models.Q(is_owner=True), name="one_owner"),
        ]


class ApiToken(models.Model):
    """Only a token's digest is kept, so a copy of the database lets nobody in."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="api_tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"API token of {self.user}"
