"""Responses as files."""

from django.http import StreamingHttpResponse
from ninja import Router

from forms_backend.api import replies
from forms_backend.api.requests import ApiRequest
from forms_backend.exports.download import export_response

router = Router(tags=["exports"])


@router.get("/forms/{form_id}/export.{extension}", openapi_extra=replies.a_file("application/octet-stream"))
def export_responses(request: ApiRequest, form_id: str, extension: str) -> StreamingHttpResponse:
    """`extension` is csv, xlsx, json, zip for the uploads, analysis for a ZIP of coded data and its codebook, or sav.

    Takes the same filters as the list of responses. With `entries=KEY`, a CSV has a row for each entry of that
    repeating group.
    """
    return export_response(request, request.auth, form_id, extension)
