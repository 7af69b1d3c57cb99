from formagent.settings import *  # noqa: F403
