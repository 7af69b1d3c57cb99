"""One chat completion from any OpenAI-compatible endpoint, within a deadline. The only importer of `openai`."""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field, replace
from typing import Any

import httpx2
import openai

from formagent.agent.contracts import Json
from formagent.planners.llm.causes import Cause, ModelFailure, cause_of
from formagent.planners.llm.config import OPENAI_URL, ModelConfig
from formagent.planners.llm.dialect import Dialect
from formagent.planners.llm.prompt import size_of
from formagent.planners.llm.window import SHORTEST_REPLY
from formagent.planners.loops import is_looping

PAUSES = (0.5, 1.5)  # seconds before each retry of a passing fault
LONGEST_PAUSE = 10
WATCH_EVERY = 0.25  # seconds
PASSING = {Cause.UNREACHABLE, Cause.DOWN, Cause.BUSY}
MAX_REPLY_CHARACTERS = 500_000

_dialects: dict[tuple[str, str], Dialect] = {}  # what last worked, by address and model


@dataclass
class Completion:
    """Filled in as the reply arrives, so that the trace has whatever came before a failure."""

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
    halted: Callable[[], bool],
    into: Completion,
) -> None:
    """Ask the model, or raise `ModelFailure`. The deadline is on the `time.monotonic` clock."""
    if config.base_url == OPENAI_URL and not config.api_key:
        raise ModelFailure(Cause.NO_KEY)
    if not (config.api_key.isascii() and config.api_key.isprintable()):
        raise ModelFailure(Cause.WRONG_KEY)
    if not config.base_url.lower().startswith(("http://", "https://")):
        raise ModelFailure(Cause.WRONG_ADDRESS)
    try:
        _watch(_negotiate(config, messages, schema, into), deadline, halted)
    except (httpx2.InvalidURL, ValueError, OverflowError):
        raise ModelFailure(Cause.WRONG_ADDRESS) from None
    if into.refusal or into.finish_reason == "content_filter":
        raise ModelFailure(Cause.DECLINED, into.refusal)
    if into.finish_reason in ("", "length"):
        raise ModelFailure(Cause.CUT_OFF)


def _watch(work: Coroutine[Any, Any, None], deadline: float, halted: Callable[[], bool]) -> None:
    """The package's own timeout is per read, so a trickled reply would outlast it. Cancelling a task does not.

    The event loop pauses for each look at `halted`, which may use the database and so cannot run inside it.
    """
    with asyncio.Runner() as runner:
        task = runner.get_loop().create_task(work)
        while not task.done():
            if halted():
                raise ModelFailure(Cause.HALTED)
            if time.monotonic() >= deadline:
                raise ModelFailure(Cause.TOO_SLOW)
            runner.run(asyncio.wait([task], timeout=WATCH_EVERY))
        task.result()


async def _negotiate(config: ModelConfig, messages: list[Json], schema: Json, into: Completion) -> None:
    """Repeat the request while the endpoint rejects its form or has a passing fault."""
    endpoint = (config.base_url, config.model)
    dialect = _dialects.get(endpoint) or Dialect.expected_at(config.base_url)
    pauses = list(PAUSES)
    room = max(config.context_tokens - size_of(messages), SHORTEST_REPLY)
    async with openai.AsyncOpenAI(base_url=config.base_url, api_key=config.api_key or "none", max_retries=0) as client:
        while True:
            into.text, into.finish_reason, into.response_format = "", "", dialect.formats[0]
            try:
                await _request(
                    client, {"model": config.model, "messages": messages, **dialect.parameters(schema, room)}, into
                )
            except ModelFailure as failure:
                if failure.cause is Cause.REJECTED and (humbler := dialect.after_rejection(failure.detail)):
                    dialect = humbler
                elif failure.cause in PASSING and pauses and failure.retry_after <= LONGEST_PAUSE:
                    await asyncio.sleep(max(pauses.pop(0), failure.retry_after))
                else:
                    raise
                into.setbacks.append(failure)
            except _SamplesAtRandom:
                dialect = replace(dialect, greedy=True)
            else:
                _dialects[endpoint] = dialect
                return


class _SamplesAtRandom(Exception):
    """Hosted models may reject a temperature, so none is sent. llama.cpp then uses 0.8, too much for small models."""


async def _request(client: openai.AsyncOpenAI, parameters: Json, into: Completion) -> None:
    try:
        async with await client.chat.completions.create(stream=True, **parameters) as stream:
            headers = stream.response.headers
            if headers.get("server") == "llama.cpp" and "temperature" not in parameters:
                raise _SamplesAtRandom
            if "event-stream" in headers.get("content-type", ""):
                async for chunk in stream:
                    _absorb(chunk.to_dict(warnings=False), into)
            else:
                _absorb_whole(await stream.response.aread(), into)
    except openai.APIStatusError as error:
        body, wait = error.response.text, error.response.headers.get("retry-after", "")
        raise ModelFailure(cause_of(error.status_code, body), body, int(wait) if wait.isdecimal() else 0) from None
    except (openai.APIConnectionError, httpx2.HTTPError) as error:
        raise ModelFailure(Cause.CUT_OFF if into.text else Cause.UNREACHABLE, str(error)) from None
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
