"""Pages for owners and for respondents."""
