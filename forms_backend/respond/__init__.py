"""The respondents' pages under /f/. They run on a handler of their own (lane.py), with no session and no cookie."""
