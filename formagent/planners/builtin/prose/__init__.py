"""Running text, read piece by piece."""
