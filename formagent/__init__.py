"""Describe a form in chat, review it, publish it and share the link."""
