"""The OpenAPI document, and the reference page that is rendered from it."""

from collections import defaultdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from ninja import NinjaAPI
from ninja.openapi.docs import DocsBase
from ninja.openapi.schema import OpenAPISchema

from formagent.agent.contracts import Json
from forms_backend import hosting
from forms_backend.api import problems, replies
from forms_backend.definition.schema import definition_schema

SCHEMAS = "#/components/schemas/"
FAILURE = {
    "description": "A failure",
    "content": {problems.CONTENT_TYPE: {"schema": {"$ref": f"{SCHEMAS}ProblemDocument"}}},
}


class DocumentedAPI(NinjaAPI):
    """Adds what ninja cannot see in the routes: the shapes of a failure and of a definition."""

    def get_openapi_operation_id(self, operation: Any) -> str:
        return str(operation.view_func.__name__)

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        document = super().get_openapi_schema(**options)
        problem = replies.ProblemDocument.model_json_schema(ref_template=SCHEMAS + "{model}")
        shapes = problem.pop("$defs") | {"ProblemDocument": problem, "Definition": definition_schema()}
        document["components"]["schemas"].update(shapes)
        document["servers"] = [{"url": hosting.base_url()}]
        for methods in document["paths"].values():
            for operation in methods.values():
                operation["responses"]["default"] = FAILURE
        return document


class ReferencePage(DocsBase):
    """In place of Swagger UI, which the content policy would not let run."""

    def render_page(self, request: HttpRequest, api: NinjaAPI, **parts: Any) -> HttpResponse:
        document = api.get_openapi_schema(path_params=parts)
        groups = defaultdict(list)
        for path, methods in document["paths"].items():
            for method, operation in methods.items():
                groups[operation.get("tags", ["other"])[0]].append(_route(method, path, operation))
        shapes = {name: _fields(schema) for name, schema in sorted(document["components"]["schemas"].items())}
        context = {"groups": list(groups.items()), "shapes": list(shapes.items()), "server": document["servers"][0]}
        return render(request, "api/reference.html", context)


def _route(method: str, path: str, operation: Json) -> Json:
    parameters = [
        _field(item["name"], item["schema"] | item, item.get("required", False)) for item in operation["parameters"]
    ]
    answers = [
        {"status": status, "description": reply["description"], "bodies": _bodies(reply)}
        for status, reply in operation["responses"].items()
        if status != "default"
    ]
    bodies = _bodies(operation.get("requestBody", {}))
    return operation | {"method": method, "path": path, "parameters": parameters, "bodies": bodies, "replies": answers}


def _bodies(message: Json) -> list[Json]:
    schemas = {media_type: content.get("schema", {}) for media_type, content in message.get("content", {}).items()}
    return [{"media_type": name, "type": _type(schema), "fields": _fields(schema)} for name, schema in schemas.items()]


def _fields(schema: Json) -> list[Json]:
    if "enum" in schema:
        return [{"name": value} for value in schema["enum"]]
    required = schema.get("required", [])
    return [_field(name, part, name in required) for name, part in schema.get("properties", {}).items()]


def _field(name: str, schema: Json, required: bool) -> Json:
    return {"name": name, "type": _type(schema), "required": required, "description": schema.get("description", "")}


def _type(schema: Json) -> Json:
    """The type in `words`, and the `shape` that they link to, if any."""
    if "$ref" in schema:
        name = schema["$ref"].removeprefix(SCHEMAS)
        return {"words": name, "shape": name}
    if "items" in schema:
        item = _type(schema["items"])
        return item | {"words": f"[{item['words']}]"}
    if choices := [_type(choice) for choice in schema.get("anyOf", [])]:
        return choices[0] | {"words": " | ".join(choice["words"] for choice in choices)}
    names = schema.get("enum") or schema.get("format") or schema.get("type", "any")
    return {"words": names if isinstance(names, str) else " | ".join(map(str, names))}
