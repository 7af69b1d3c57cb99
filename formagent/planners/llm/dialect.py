"""The form of a request. It starts as the provider's profile declares, and gives up one thing per rejection."""

import re
from dataclasses import dataclass, replace

from formagent.agent.contracts import Json
from formagent.model_settings.profiles import Format, Profile

ABOUT_THE_LIMIT = re.compile("max_(completion_)?tokens")


@dataclass(frozen=True)
class Dialect:
    formats: tuple[Format, ...]
    limit_names: tuple[str, ...]
    extras: Json

    @classmethod
    def of(cls, profile: Profile) -> "Dialect":
        extras = {"stream_options": {"include_usage": True}, **profile.parameters}
        return cls(profile.formats, profile.limit_names, extras)

    def parameters(self, schema: Json, limit: int) -> Json:
        parameters = self.extras | dict.fromkeys(self.limit_names[:1], limit)
        if self.formats[0] == "json_object":
            parameters["response_format"] = {"type": "json_object"}
        elif self.formats[0] != "text":
            described = {
                "name": "reply",
                "strict": True,
                "schema": schema if self.formats[0] == "schema" else strict(schema),
            }
            parameters["response_format"] = {"type": "json_schema", "json_schema": described}
        return parameters

    def without_what_is_named(self, complaint: str) -> "Dialect | None":
        if self.limit_names and ABOUT_THE_LIMIT.search(complaint):
            return replace(self, limit_names=self.limit_names[1:])
        kept = {name: value for name, value in self.extras.items() if name not in complaint}
        return replace(self, extras=kept) if kept != self.extras else None

    def plainer(self) -> "Dialect | None":
        """For a complaint that names nothing. None when nothing is left to give up."""
        if len(self.formats) > 1:
            return replace(self, formats=self.formats[1:])
        return replace(self, extras={}) if self.extras else None


def strict(schema: Json) -> Json:
    """The same schema as OpenAI's strict mode wants it: what was optional is required, and may be null."""
    if "anyOf" in schema:
        return {"anyOf": _with_distinct_first_keys([strict(choice) for choice in schema["anyOf"]])}
    if "items" in schema:
        return {**schema, "items": strict(schema["items"])}
    if "properties" not in schema:
        return schema
    properties = {name: strict(part) for name, part in schema["properties"].items()}
    for name in properties.keys() - schema["required"]:
        properties[name] = {"anyOf": [*properties[name].get("anyOf", [properties[name]]), {"type": "null"}]}
    return {**schema, "properties": properties, "required": list(properties)}


def _with_distinct_first_keys(choices: list[Json]) -> list[Json]:
    """OpenAI refuses objects in one `anyOf` that begin with the same key. Those with the fewest keys pick first."""
    taken: set[str] = set()
    for choice in sorted((choice for choice in choices if "properties" in choice), key=lambda c: len(c["properties"])):
        first = next(name for name in choice["properties"] if name not in taken)
        taken.add(first)
        choice["properties"] = {first: choice["properties"][first], **choice["properties"]}
        choice["required"] = list(choice["properties"])
    return choices
