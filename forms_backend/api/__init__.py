"""The REST door onto the services. The project mounts `router`, and sets `request.auth` to the acting user."""

from ninja import Router

from forms_backend.api import (
    bin_and_retention,
    collaborators,
    editing,
    exports,
    files,
    forms,
    held,
    images,
    marks,
    messages,
    responses,
    roster,
    sharing,
    summary,
    versions,
)

router = Router()
for part in (
    forms,
    responses,
    marks,
    messages,
    held,
    editing,
    sharing,
    collaborators,
    roster,
    bin_and_retention,
    versions,
    summary,
    files,
    images,
    exports,
):
    router.add_router("", part.router)
