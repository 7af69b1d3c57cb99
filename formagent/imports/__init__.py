"""Brings in what was made elsewhere: other tools' forms, and sheets of old responses."""
