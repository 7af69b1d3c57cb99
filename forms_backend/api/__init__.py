"""The REST door onto the services. The project mounts `router`, and sets `request.auth` to the acting user."""

from forms_backend.api.routes import router

__all__ = ["router"]
