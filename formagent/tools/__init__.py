"""One file per tool, contract beside code. Each file names its `Tool` as `tool`."""

from formagent.agent.contracts import Tool
from formagent.tools import create_form, edit_form, get_form, publish_form, validate_form_structure


def all_tools() -> list[Tool]:
    return [module.tool for module in (create_form, get_form, edit_form, validate_form_structure, publish_form)]
