"""What each provider's chat-completions endpoint accepts, as its own documentation states it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal
from urllib.parse import urlsplit

from django.utils.translation import gettext_lazy as _

# `schema` has optional properties, which keeps replies short. `strict_schema` requires them all, as OpenAI does.
Format = Literal["schema", "strict_schema", "json_object", "text"]


@dataclass(frozen=True)
class Profile:
    name: Any
    base_url: str = ""
    model: str = ""
    context_tokens: int = 64_000  # how much of the context to use, which bounds the cost of a call too
    reply_tokens: int = 8_000  # thinking counts against this
    formats: tuple[Format, ...] = ("schema", "strict_schema", "json_object", "text")  # best first
    limit_names: tuple[str, ...] = ("max_tokens", "max_completion_tokens")  # what the limit is called, likeliest first
    parameters: Mapping[str, Any] = field(default_factory=dict)  # sent with every request
    listing_headers: Mapping[str, str] = field(default_factory=dict)  # to list the models; {key} is the API key
    domain: str = ""  # of its other addresses
    note: Any = ""  # for whoever sets it up

    def serves(self, url: str) -> bool:
        place = urlsplit(url).netloc.replace("localhost", "127.0.0.1")
        return place == urlsplit(self.base_url).netloc or bool(self.domain and place.endswith(self.domain))


_OPENAI = Profile(
    "OpenAI",
    "https://api.openai.com/v1",
    "gpt-6-luna",
    reply_tokens=16_000,
    formats=("strict_schema", "json_object", "text"),
    limit_names=("max_completion_tokens", "max_tokens"),
    domain=".openai.com",
)
_QWEN = Profile(
    _("Qwen (Beijing)"),
    "https://dashscope.aliyuncs.com/compatible-mode/v1",
    "qwen-plus",
    formats=("json_object", "text"),
    parameters={"enable_thinking": False},
    note=_("A key works only in the region in which it was made. Choose that region, or type its address."),
)
_LOCAL = Profile(
    "",
    context_tokens=4_096,
    parameters={"temperature": 0},
    note=_("It needs no key. If you have given the model a larger context, raise the size here too."),
)

PROFILES = {
    "openai": _OPENAI,
    "anthropic": Profile(
        "Anthropic",
        "https://api.anthropic.com/v1",
        "claude-opus-5-5",
        reply_tokens=16_000,
        formats=("text",),  # It ignores `response_format`.
        listing_headers={"x-api-key": "{key}", "anthropic-version": "2023-06-01"},
    ),
    "gemini": Profile(
        "Gemini",
        "https://generativelanguage.googleapis.com/v1beta/openai",
        "gemini-3.8-flash",
        reply_tokens=16_000,
        formats=("json_object", "text"),
        parameters={"reasoning_effort": "low"},
    ),
    "deepseek": Profile(
        "DeepSeek",
        "https://api.deepseek.com/v1",
        "deepseek-flash",
        formats=("json_object", "text"),
        parameters={"thinking": {"type": "disabled"}},
    ),
    "qwen": _QWEN,
    "qwen_singapore": replace(
        _QWEN,
        name=_("Qwen (Singapore)"),
        base_url="https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
        domain=".aliyuncs.com",
    ),
    "openrouter": Profile(
        "OpenRouter", "https://openrouter.ai/api/v1", reply_tokens=16_000, formats=("json_object", "text")
    ),
    "azure": replace(
        _OPENAI,
        name="Azure OpenAI",
        base_url="",
        model="",
        reply_tokens=8_000,  # The limit counts against the quota, whether it is used or not.
        domain=".azure.com",
        note=_("The address ends in /openai/v1, and the model is the name of your deployment."),
    ),
    "ollama": replace(
        _LOCAL,
        name="Ollama",
        base_url="http://127.0.0.1:11434/v1",
        parameters={"temperature": 0, "reasoning_effort": "none"},
    ),
    "lm_studio": replace(_LOCAL, name="LM Studio", base_url="http://127.0.0.1:1234/v1", formats=("schema", "text")),
    "llama_cpp": Profile("llama.cpp", "http://127.0.0.1:8080/v1", context_tokens=16_000, parameters={"temperature": 0}),
    "other": Profile(_("Other"), context_tokens=16_000, parameters={"temperature": 0}),
}


def provider_at(url: str) -> str:
    """For an address that came without the name of its provider."""
    try:
        return next((key for key, profile in PROFILES.items() if profile.serves(url)), "other")
    except ValueError:
        return "other"
