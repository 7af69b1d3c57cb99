"""The model planner: a language model reads the message, and code checks what it read."""
