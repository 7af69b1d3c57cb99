"""The respondents' pages under /f/. They run on a handler of their own (wsgi_app.py), with no session and no cookie."""
