from django.db import models


class ModelChoice(models.Model):
    """There is at most one row. Without one, the built-in planner answers."""

    provider = models.CharField(max_length=20)
    base_url = models.CharField(max_length=500)
    model = models.CharField(max_length=200)
    api_key = models.CharField(max_length=1000, blank=True)
    context_tokens = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.model
