"""The pages on which the administrator lets the network in, and sets the public address and the mail server."""
