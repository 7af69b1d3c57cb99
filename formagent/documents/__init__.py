"""Attached questionnaires: a reader for each format, and the text that they give."""
