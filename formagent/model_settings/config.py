"""Which language model answers, and where it is."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from django.conf import settings

from formagent.model_settings.models import ModelChoice
from formagent.model_settings.profiles import PROFILES, Profile, provider_at


@dataclass(frozen=True)
class ModelConfig:
    base_url: str
    api_key: str = field(default="", repr=False)
    model: str = PROFILES["openai"].model
    timeout: float = 120  # seconds for one whole reading, retries and repairs included
    context_tokens: int = PROFILES["other"].context_tokens  # a prompt and its reply together
    provider: str = "other"
    is_from_page: bool = False

    @property
    def profile(self) -> Profile:
        return PROFILES[self.provider]

    @property
    def host(self) -> str:
        """Where text is sent, without any password that the address holds."""
        return urlsplit(self.base_url).netloc.rpartition("@")[2]


def configured_model() -> ModelConfig | None:
    """The environment's model, or else the one chosen on the settings page."""
    if chosen := from_environment():
        return chosen
    choice = ModelChoice.objects.first()
    return from_choice(choice) if choice else None


def from_choice(choice: ModelChoice) -> ModelConfig:
    # The page starts on OpenAI, and people type another address without changing that.
    provider = provider_at(choice.base_url) if choice.provider in ("other", "openai") else choice.provider
    limits = settings.FORMAGENT_MODEL_TIMEOUT, choice.context_tokens
    return ModelConfig(choice.base_url, choice.api_key, choice.model, *limits, provider, is_from_page=True)


def from_environment() -> ModelConfig | None:
    base_url, api_key, model = settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY, settings.FORMAGENT_MODEL
    if not (base_url or api_key or model or settings.FORMAGENT_MODEL_PROVIDER):
        return None
    provider = settings.FORMAGENT_MODEL_PROVIDER or (provider_at(base_url) if base_url else "openai")
    profile = PROFILES[provider]
    limits = settings.FORMAGENT_MODEL_TIMEOUT, settings.FORMAGENT_MODEL_CONTEXT or profile.context_tokens
    return ModelConfig(
        base_url or profile.base_url, api_key, model or profile.model or ModelConfig.model, *limits, provider
    )
