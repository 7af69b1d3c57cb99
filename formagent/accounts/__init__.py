"""Who is acting: the first visit, invitations, signing in, passwords and API tokens."""
