"""The state of a published form, and the lock that keeps its seats and unique answers exact."""
