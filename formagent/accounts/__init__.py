"""Who is acting: the first visit, signing in and API tokens."""
