"""Talks to any OpenAI-compatible endpoint, within a deadline. The only importer of `openai`."""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import urlsplit

import httpx2
import openai

from formagent.agent.contracts import Json
from formagent.model_settings.config import ModelConfig
from formagent.model_settings.profiles import PROFILES
from formagent.planners.llm.causes import Cause, ModelFailure, cause_of
from formagent.planners.llm.dialect import Dialect
from formagent.planners.llm.loops import is_looping
from formagent.planners.llm.window import SHORTEST_REPLY, size_of

PAUSES = (0.5, 1.5)  # seconds before each retry of a passing fault
LONGEST_PAUSE = 10
WATCH_EVERY = 0.25  # seconds
LISTING_SECONDS = 15
PASSING = {Cause.UNREACHABLE, Cause.DOWN, Cause.BUSY}
MAX_REPLY_CHARACTERS = 500_000
THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")

Result = TypeVar("Result")

_dialects: dict[tuple[str, str, str], Dialect] = {}  # what last worked, by provider, address and model


@dataclass
class Completion:
    """Filled in as the reply arrives, so that the page and the trace have whatever has come so far."""

    text: str = ""
    refusal: str = ""
    finish_reason: str = ""
    response_format: str = ""
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    setbacks: list[ModelFailure] = field(default_factory=list)


def complete(
    config: ModelConfig,
    messages: list[Json],
    schema: Json,
    deadline: float,
    watch: Callable[[], None],
    into: Completion,
) -> None:
    """Ask the model, or raise `ModelFailure`. `watch` is called while waiting, and may raise to give up."""
    _run(_negotiate(config, messages, schema, into), deadline, watch)
    if into.refusal or into.finish_reason == "content_filter":
        raise ModelFailure(Cause.DECLINED, into.refusal)
    if into.finish_reason in ("", "length"):
        raise ModelFailure(Cause.CUT_OFF)


def list_models(config: ModelConfig) -> list[str]:
    async def ask() -> list[str]:
        headers = {name: value.format(key=config.api_key) for name, value in config.profile.listing_headers.items()}
        async with _connect(config) as client:
            with _named_failures(Completion()):
                page = await client.models.list(extra_headers=headers)
                return sorted(model.id.removeprefix("models/") for model in page.data)

    return _run(ask(), time.monotonic() + LISTING_SECONDS, watch=lambda: None)


def _run(work: Coroutine[Any, Any, Result], deadline: float, watch: Callable[[], None]) -> Result:
    """The package's own timeout is per read, so a trickled reply would outlast it. Cancelling a task does not.

    The event loop pauses for each call of `watch`, which may use the database and so cannot run inside it.
    """
    with asyncio.Runner() as runner:
        task = runner.get_loop().create_task(work)
        while not task.done():
            watch()
            if time.monotonic() >= deadline:
                raise ModelFailure(Cause.TOO_SLOW)
            runner.run(asyncio.wait([task], timeout=WATCH_EVERY))
        return task.result()


def _connect(config: ModelConfig) -> openai.AsyncOpenAI:
    if config.base_url == PROFILES["openai"].base_url and not config.api_key:
        raise ModelFailure(Cause.NO_KEY)
    if not (config.api_key.isascii() and config.api_key.isprintable()):
        raise ModelFailure(Cause.WRONG_KEY)
    try:
        address = urlsplit(config.base_url)
        if address.scheme not in ("http", "https") or address.port == 0 or not httpx2.URL(config.base_url).host:
            raise ModelFailure(Cause.WRONG_ADDRESS)
    except (httpx2.InvalidURL, ValueError):
        raise ModelFailure(Cause.WRONG_ADDRESS) from None
    try:
        http = openai.DefaultAsyncHttpxClient(trust_env=address.hostname not in THIS_COMPUTER)
    except (httpx2.InvalidURL, ValueError):
        raise ModelFailure(Cause.BAD_PROXY) from None
    return openai.AsyncOpenAI(
        base_url=config.base_url, api_key=config.api_key or "none", max_retries=0, http_client=http
    )


async def _negotiate(config: ModelConfig, messages: list[Json], schema: Json, into: Completion) -> None:
    """Repeat the request while the endpoint rejects its form or has a passing fault."""
    endpoint = (config.provider, config.base_url, config.model)
    dialect = _dialects.get(endpoint) or Dialect.of(config.profile)
    pauses = list(PAUSES)
    # Some local servers refuse a limit beyond what the prompt leaves of the context.
    limit = min(config.profile.reply_tokens, max(config.context_tokens - size_of(messages), SHORTEST_REPLY))
    async with _connect(config) as client:
        while True:
            into.text, into.finish_reason, into.response_format = "", "", dialect.formats[0]
            try:
                await _request(client, config.model, messages, dialect.parameters(schema, limit), into)
            except ModelFailure as failure:
                if humbler := _humbler(dialect, failure):
                    dialect = humbler
                elif failure.cause in PASSING and pauses and failure.retry_after <= LONGEST_PAUSE:
                    await asyncio.sleep(max(pauses.pop(0), failure.retry_after))
                else:
                    raise
                into.setbacks.append(failure)
            else:
                _dialects[endpoint] = dialect
                return


def _humbler(dialect: Dialect, failure: ModelFailure) -> Dialect | None:
    if failure.cause not in (Cause.REJECTED, Cause.TOO_LONG):
        return None
    return dialect.without_what_is_named(failure.detail) or (
        dialect.plainer() if failure.cause is Cause.REJECTED else None
    )


async def _request(client: openai.AsyncOpenAI, model: str, messages: Any, more: Json, into: Completion) -> None:
    with _named_failures(into):
        async with await client.chat.completions.create(
            model=model, messages=messages, stream=True, extra_body=more
        ) as stream:
            if "event-stream" in stream.response.headers.get("content-type", ""):
                async for chunk in stream:
                    _absorb(chunk.to_dict(warnings=False), into)
            else:
                _absorb_whole(await stream.response.aread(), into)


@contextmanager
def _named_failures(so_far: Completion) -> Iterator[None]:
    try:
        yield
    except openai.APIStatusError as error:
        body, wait = error.response.text, error.response.headers.get("retry-after", "")
        raise ModelFailure(cause_of(error.status_code, body), body, int(wait) if wait.isdecimal() else 0) from None
    except (openai.APIConnectionError, httpx2.HTTPError) as error:
        raise ModelFailure(Cause.CUT_OFF if so_far.text else Cause.UNREACHABLE, str(error)) from None
    except openai.APIError as error:  # an error event in the middle of a stream
        raise ModelFailure(cause_of(500, f"{error.message} {error.body}"), error.message) from None
    except (ValueError, TypeError, AttributeError, LookupError) as error:  # the package does not check a 200's shape
        raise ModelFailure(Cause.WRONG_ADDRESS, repr(error)) from None


def _absorb_whole(body: bytes, into: Completion) -> None:
    """Some endpoints answer a request for a stream in one piece."""
    reply = json.loads(body)
    if reply.get("error"):
        raise ModelFailure(cause_of(500, str(reply["error"])), str(reply["error"]))
    if not reply.get("choices"):
        raise ModelFailure(Cause.WRONG_ADDRESS, str(reply))
    _absorb(reply, into)


def _absorb(piece: dict[str, Any], into: Completion) -> None:
    if usage := piece.get("usage"):
        into.prompt_tokens, into.completion_tokens = usage.get("prompt_tokens"), usage.get("completion_tokens")
    for choice in (piece.get("choices") or [])[:1]:
        said = choice.get("delta") or choice.get("message") or {}
        into.text += said.get("content") or ""
        into.refusal += said.get("refusal") or ""
        into.finish_reason = choice.get("finish_reason") or into.finish_reason
    if len(into.text) > MAX_REPLY_CHARACTERS:
        raise ModelFailure(Cause.CUT_OFF)
    if is_looping(into.text):
        raise ModelFailure(Cause.LOOPING)
