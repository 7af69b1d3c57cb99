"""Sentences, clauses and phrases, and the fields that they name. The other stages are built on these."""
