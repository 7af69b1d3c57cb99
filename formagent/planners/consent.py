"""Some tools run only if code finds the request in the person's own message. A model's say-so is not enough."""

from formagent.planners import builtin


def consented_tools(text: str) -> set[str]:
    return {"publish_form"} if builtin.asks_to_publish(text) else set()
