import json
import re

import pytest


@pytest.fixture
def document(client):
    return client.get("/api/v1/openapi.json").json()


def operations(document):
    return [(path, method, item) for path, methods in document["paths"].items() for method, item in methods.items()]


def test_every_route_is_described(document):
    names = [item["operationId"] for _path, _method, item in operations(document)]
    assert len(set(names)) == len(names)
    for path, method, item in operations(document):
        assert item.get("description") and item["tags"] and item["security"], (method, path)
        assert all(reply.get("content") or code == "204" for code, reply in item["responses"].items()), (method, path)
        in_path = {parameter["name"] for parameter in item["parameters"] if parameter["in"] == "path"}
        assert in_path == set(re.findall(r"{(\w+)}", path)), (method, path)


def test_every_reference_leads_somewhere(document):
    references = set(re.findall(r'"\$ref": "([^"]+)"', json.dumps(document)))
    assert references <= {f"#/components/schemas/{name}" for name in document["components"]["schemas"]}


def test_a_failure_has_the_documented_shape(client, document):
    assert (
        client.get("/api/v1/forms").json().keys()
        == document["components"]["schemas"]["ProblemDocument"]["properties"].keys()
    )


def test_the_reference_page_shows_every_route_and_loads_nothing_from_elsewhere(client, document):
    page = client.get("/api/v1/docs")
    assert "default-src 'self'" in page["Content-Security-Policy"]
    assert all(f'id="{item["operationId"]}"' in page.text for _path, _method, item in operations(document))
    assert all(f'id="{target}"' in page.text for target in re.findall(r'href="#(\w+)"', page.text))
    assert not re.search(r'(src|href)="(https?:)?//', page.text)
