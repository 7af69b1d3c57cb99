"""Conditions, limits and whatever else a question can hold beyond its label, type and options.

While a message is read, these are only noted, as a `Rule` on a field or on the sketch. `settle` works out what each
means once every field is known, and reports those that fit nothing.
"""
