"""Providers whose address and usual model the page fills in."""

from typing import NamedTuple


class Provider(NamedTuple):
    name: str
    base_url: str
    model: str
    context_tokens: int


PROVIDERS = {
    "openai": Provider("OpenAI", "https://api.openai.com/v1", "gpt-6-luna", 64_000),
    "deepseek": Provider("DeepSeek", "https://api.deepseek.com/v1", "deepseek-flash", 64_000),
    "qwen": Provider("Qwen", "https://dashscope.aliyuncs.com/compatible-mode/v1", "qwen-plus", 32_000),
    "ollama": Provider("Ollama", "http://127.0.0.1:11434/v1", "", 4_096),
}
