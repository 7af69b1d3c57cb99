"""What stands between the ASGI server and Django: limits, socket checks and the server's lifetime."""
