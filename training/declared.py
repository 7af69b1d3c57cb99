"""The example requests that come with declarations, as marked-up messages."""

from formagent.planners.builtin.tool_requests import PLAIN
from formagent.tools.registry import all_tools
from forms_backend.schema import SETTINGS
from training.data import Line

DECLARED_REPEATS = 10  # a declaration has few examples


def declared(known: list[str]) -> list[Line]:
    """The examples that come with switches and with tools that take only a form, if no file teaches these."""
    marked = [
        f"[[{name}{'' if value else ':off'} {text}]]"
        for name, setting in SETTINGS.items()
        if setting.schema["type"] == "boolean" and name not in known
        for text, value in setting.requests.items()
    ]
    acts = {tool: act for act, tool in PLAIN.items()} | {"undo_edit": "undo", "redo_edit": "redo"}
    acts |= {"get_form": "form:ask", "get_embed_code": "link", "remove_webhook": "webhook:off"}
    acts |= {"delete_form_for_good": "delete_form", "query_responses": "responses", "export_responses": "export"}
    acts |= {"unshare_form": "", "delete_response": ""}  # their examples name a person, who is not marked
    for tool in all_tools():
        if tool.arguments.get("required") == ["form_id"] and (act := acts.get(tool.name, tool.name)):
            examples = [f"[[{act} {text}]]" for texts in tool.examples.values() for text in texts]
            marked += examples * (act.partition(":")[0] not in known)
    return [Line(markup, "follow_ups") for markup in marked] * DECLARED_REPEATS
