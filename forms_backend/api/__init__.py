"""The REST door onto the services. The project mounts `router`, and sets `request.auth` to the acting user."""

from ninja import Router

from forms_backend.api import (
    collaborators,
    editing,
    exports,
    files,
    held,
    images,
    keeping,
    responses,
    routes,
    sharing,
    summary,
    versions,
)

router = Router()
for part in (
    routes,
    responses,
    held,
    editing,
    sharing,
    collaborators,
    keeping,
    versions,
    summary,
    files,
    images,
    exports,
):
    router.add_router("", part.router)
