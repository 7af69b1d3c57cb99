"""The conversation: stored memory, the run worker, the socket, pages and REST."""
