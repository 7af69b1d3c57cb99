from django.db import models

from forms_backend.hosting import MailServer


class Reach(models.Model):
    """Who can open this server's links. There is at most one row."""

    lets_network_in = models.BooleanField(default=False)
    public_url = models.CharField(max_length=300, blank=True)

    def __str__(self) -> str:
        return self.public_url

    @classmethod
    def saved(cls) -> "Reach":
        return cls.objects.first() or cls()

    @classmethod
    def change(cls, **values: object) -> None:
        cls.objects.update_or_create(pk=1, defaults=values)


class MailAccount(models.Model):
    """There is at most one row. Without one, and without EMAIL_URL, no e-mail is sent."""

    provider = models.CharField(max_length=20)
    scheme = models.CharField(max_length=10)
    host = models.CharField(max_length=253)
    port = models.PositiveIntegerField()
    user = models.CharField(max_length=254, blank=True)
    password = models.CharField(max_length=1000, blank=True)
    sender = models.CharField(max_length=300, blank=True)

    def __str__(self) -> str:
        return self.host

    @property
    def server(self) -> MailServer:
        return MailServer(self.scheme, self.host, self.port, self.user, self.password, self.sender)
