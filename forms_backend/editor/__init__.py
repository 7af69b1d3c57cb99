"""Editing a draft by hand, in the panels beside its preview."""
