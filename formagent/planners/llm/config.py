"""Which language model answers, and where it is."""

from dataclasses import dataclass, field

from django.conf import settings

OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_MODEL = "gpt-6-luna"
DEFAULT_TIMEOUT = 120.0


@dataclass(frozen=True)
class ModelConfig:
    base_url: str
    api_key: str = field(default="", repr=False)
    model: str = DEFAULT_MODEL
    timeout: float = DEFAULT_TIMEOUT  # seconds for one whole reading, retries and the repair included


def configured_model() -> ModelConfig | None:
    """The model that the settings name, or None when they name none."""
    base_url, api_key, model = settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY, settings.FORMAGENT_MODEL
    if not (base_url or api_key or model):
        return None

    return ModelConfig(base_url or OPENAI_URL, api_key, model or DEFAULT_MODEL, settings.FORMAGENT_MODEL_TIMEOUT)
