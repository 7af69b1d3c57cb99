from django.db import models

from forms_backend.models import Form


class ModelChoice(models.Model):
    """There is at most one row. Without one, the built-in planner answers."""

    provider = models.CharField(max_length=20)
    base_url = models.CharField(max_length=500)
    model = models.CharField(max_length=200)
    api_key = models.CharField(max_length=1000, blank=True)
    context_tokens = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.model


class AnswerAccess(models.Model):
    """The owner lets a form's written answers go to the model at this host. Another host needs asking again."""

    form = models.OneToOneField(Form, primary_key=True, on_delete=models.CASCADE, related_name="+")
    host = models.CharField(max_length=500)

    def __str__(self) -> str:
        return self.host
