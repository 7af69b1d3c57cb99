"""Clauses that change what is already there."""
