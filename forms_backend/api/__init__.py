"""The REST door onto the services. The project mounts `router`, and sets `request.auth` to the acting user."""

from ninja import Router

from forms_backend.api import files, routes, versions

router = Router()
for part in (routes, versions, files):
    router.add_router("", part.router)
