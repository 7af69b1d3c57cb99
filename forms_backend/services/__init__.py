"""The only writers. Each service takes the acting user and asks `access` first."""
