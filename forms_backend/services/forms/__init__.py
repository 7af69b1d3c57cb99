"""Changing a form: its draft, its versions, who works on it, and the bin."""
