"""Passing responses on by e-mail and webhook, through an outbox."""
