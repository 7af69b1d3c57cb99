"""The page on which the administrator chooses a language model. The environment wins over it."""
