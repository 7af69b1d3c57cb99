"""What an endpoint accepts. Each starts with the best request and gives up one thing per rejection."""

from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from formagent.agent.contracts import Json

# Best first. Optional properties keep a small model's reply short; OpenAI takes only the all-required kind.
FORMATS = ("schema", "all_required_schema", "json_object", "text")
OPENAI_HOSTS = (".openai.com", ".azure.com")
MAX_REPLY_TOKENS, MAX_TOKENS_WITH_REASONING = 8_000, 32_000


@dataclass(frozen=True)
class Dialect:
    formats: tuple[str, ...] = FORMATS
    length_limits: tuple[str, ...] = ("max_tokens", "max_completion_tokens")
    reports_usage: bool = True
    greedy: bool = False

    @classmethod
    def expected_at(cls, base_url: str) -> "Dialect":
        if (urlsplit(base_url).hostname or "").endswith(OPENAI_HOSTS):
            return cls(FORMATS[1:], ("max_completion_tokens", "max_tokens"))
        return cls()

    def parameters(self, schema: Json, room: int) -> Json:
        """`room` is what the prompt leaves of the context. Some local servers refuse a limit beyond it."""
        limits = {"max_tokens": min(MAX_REPLY_TOKENS, room), "max_completion_tokens": MAX_TOKENS_WITH_REASONING}
        parameters: Json = {name: limits[name] for name in self.length_limits[:1]}
        if self.formats[0] == "json_object":
            parameters["response_format"] = {"type": "json_object"}
        elif self.formats[0] != "text":
            sent = schema if self.formats[0] == "schema" else all_required(schema)
            described = {"name": "reading", "strict": True, "schema": sent}
            parameters["response_format"] = {"type": "json_schema", "json_schema": described}
        if self.reports_usage:
            parameters["stream_options"] = {"include_usage": True}
        if self.greedy:
            parameters["temperature"] = 0
        return parameters

    def after_rejection(self, complaint: str) -> "Dialect | None":
        """The next thing to try, or None when nothing is left to give up."""
        if self.length_limits and self.length_limits[0] in complaint:
            return replace(self, length_limits=self.length_limits[1:])
        if self.reports_usage and "stream_options" in complaint:
            return replace(self, reports_usage=False)
        if len(self.formats) > 1:
            return replace(self, formats=self.formats[1:])
        return None


def all_required(schema: Json) -> Json:
    """The same schema as OpenAI's strict mode wants it: what was optional is required, and may be null."""
    if "anyOf" in schema:
        return {"anyOf": [all_required(choice) for choice in schema["anyOf"]]}
    if "items" in schema:
        return {**schema, "items": all_required(schema["items"])}
    if "properties" not in schema:
        return schema
    properties = {name: all_required(part) for name, part in schema["properties"].items()}
    for name in properties.keys() - schema["required"]:
        properties[name] = {"anyOf": [*properties[name].get("anyOf", [properties[name]]), {"type": "null"}]}
    return {**schema, "properties": properties, "required": list(properties)}
