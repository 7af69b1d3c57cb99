"""Questions about responses, and requests to export them. The words are in `asking.yaml`."""

from formagent.planners.builtin.asking.sentences import read_about_responses

__all__ = ["read_about_responses"]
