"""Where this server is reached, and how it sends e-mail: the environment's word, or else the administrator's."""

from dataclasses import dataclass, field, replace

from django.conf import settings


@dataclass(frozen=True)
class MailServer:
    scheme: str = "smtp"
    host: str = ""
    port: int = 25
    user: str = ""
    password: str = field(default="", repr=False)
    sender: str = ""

    @property
    def from_address(self) -> str:
        """Most mail servers accept only the account's own address as the sender."""
        return self.sender or (self.user if "@" in self.user else "formagent@localhost")


@dataclass(frozen=True)
class Choices:
    public_url: str = ""
    network_urls: tuple[str, ...] = ()  # Only the respondents' pages answer at these.
    mail: MailServer = MailServer()


# Kept in memory, so that a response costs no query for it. The host project replaces it whole.
chosen = Choices()


def base_url() -> str:
    """Where people sign in."""
    is_whole_site = chosen.public_url and chosen.public_url not in chosen.network_urls
    return chosen.public_url if is_whole_site else settings.BASE_URL


def share_base_url() -> str:
    return chosen.public_url or next(iter(chosen.network_urls), settings.BASE_URL)


def mail_server() -> MailServer:
    """Its host is empty if there is none."""
    server = chosen.mail
    if settings.EMAIL_HOST:
        scheme = "smtp+ssl" if settings.EMAIL_USE_SSL else "smtp+tls" if settings.EMAIL_USE_TLS else "smtp"
        account = settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD
        server = MailServer(scheme, settings.EMAIL_HOST, settings.EMAIL_PORT, *account)
    return with_fixed_sender(server)


def with_fixed_sender(server: MailServer) -> MailServer:
    return replace(server, sender=settings.EMAIL_FROM) if settings.EMAIL_FROM else server
