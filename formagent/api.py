"""The REST API: the backend's routes and the chat's, behind one kind of token."""

from formagent.accounts.api import router as profile_router
from formagent.accounts.tokens import BearerToken
from formagent.chat.api import router as chat_router
from formagent.documents.api import router as documents_router
from formagent.imports.api import router as imports_router
from formagent.openapi import DocumentedAPI, ReferencePage
from forms_backend.api import problems
from forms_backend.api import router as forms_router
from forms_backend.delivery.api import router as delivery_router

api = DocumentedAPI(title="formagent", version="1", urls_namespace="api", auth=BearerToken(), docs=ReferencePage())
problems.install(api)
api.add_router("", imports_router)  # First, or “import” would be taken for the number of a response.
api.add_router("", forms_router)
api.add_router("", delivery_router)
api.add_router("", chat_router)
api.add_router("", documents_router)
api.add_router("", profile_router)
