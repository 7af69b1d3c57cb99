"""Which language model answers, and where it is."""

from dataclasses import dataclass, field

from django.conf import settings

from formagent.model_settings.models import ModelChoice

OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_MODEL = "gpt-6-luna"
DEFAULT_TIMEOUT = 120.0
DEFAULT_CONTEXT = 16_000


@dataclass(frozen=True)
class ModelConfig:
    base_url: str
    api_key: str = field(default="", repr=False)
    model: str = DEFAULT_MODEL
    timeout: float = DEFAULT_TIMEOUT  # seconds for one whole reading, retries and the repair included
    context_tokens: int = DEFAULT_CONTEXT  # a prompt and its reply together


def configured_model() -> ModelConfig | None:
    """The environment's model, or else the one chosen on the settings page."""
    if chosen := from_environment():
        return chosen
    choice = ModelChoice.objects.first()
    return from_choice(choice) if choice else None


def from_choice(choice: ModelChoice) -> ModelConfig:
    return ModelConfig(
        choice.base_url, choice.api_key, choice.model, settings.FORMAGENT_MODEL_TIMEOUT, choice.context_tokens
    )


def from_environment() -> ModelConfig | None:
    base_url, api_key, model = settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY, settings.FORMAGENT_MODEL
    if not (base_url or api_key or model):
        return None

    limits = settings.FORMAGENT_MODEL_TIMEOUT, settings.FORMAGENT_MODEL_CONTEXT
    return ModelConfig(base_url or OPENAI_URL, api_key, model or DEFAULT_MODEL, *limits)
