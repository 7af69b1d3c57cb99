class Undelivered(Exception):
    """An attempt failed. The message is for the log."""


class Refused(Undelivered):
    """Trying again would not help."""


class EndpointGone(Refused):
    """The receiver has asked to be sent nothing more."""
