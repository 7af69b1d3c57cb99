"""Wishes about the whole form: settings, dates and seats."""
