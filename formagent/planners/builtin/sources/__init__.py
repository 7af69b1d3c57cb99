"""What a form may start from besides the message: a document, an earlier form, or the draft after an undo."""

from formagent.planners.builtin.sources.dispatch import read_from_source

__all__ = ["read_from_source"]
