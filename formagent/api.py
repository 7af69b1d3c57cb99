"""The REST API: the backend's routes and the chat's, behind one kind of token."""

from ninja import NinjaAPI

from formagent.accounts.tokens import BearerToken
from formagent.chat.api import router as chat_router
from formagent.documents.api import router as documents_router
from forms_backend.api import problems
from forms_backend.api import router as forms_router

# Ninja's documentation page loads scripts from another host, so only the OpenAPI document is served.
api = NinjaAPI(title="formagent", version="1", urls_namespace="api", auth=BearerToken(), docs_url=None)
problems.install(api)
api.add_router("", forms_router)
api.add_router("", chat_router)
api.add_router("", documents_router)
