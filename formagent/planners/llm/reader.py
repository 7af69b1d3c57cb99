"""Ask the model, check its reply, and ask once more if the check fails."""

import time

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.planners.llm.causes import Cause, ModelFailure, redact
from formagent.planners.llm.config import ModelConfig
from formagent.planners.llm.mapping import reading_from
from formagent.planners.llm.prompt import opening_messages, repair_messages
from formagent.planners.llm.reply import BadReply, parse
from formagent.planners.llm.schema import reply_schema
from formagent.planners.reading import Reading

ATTEMPTS = 2
MAX_TRACED_DETAIL = 500


def read(situation: Situation, config: ModelConfig) -> Reading:
    """Blocks for at most `config.timeout` seconds. Raises `PlannerError` with the cause when there is no reading."""
    deadline = time.monotonic() + config.timeout
    schema = reply_schema(situation)
    messages = opening_messages(situation)
    for attempt in range(1, ATTEMPTS + 1):
        record: Json = {"attempt": attempt, "model": config.model, "messages": messages}
        try:
            text = _ask(config, messages, schema, deadline, record)
            return reading_from(parse(text, schema), situation)
        except BadReply as bad:
            record["errors"] = bad.errors
            messages = [*messages, *repair_messages(text, bad.errors)]
        except ModelFailure as failure:
            record["failure"] = _described(failure, config)
            raise failure.for_person(config) from None
        finally:
            situation.note("model_call", record)
    raise ModelFailure(Cause.RUBBISH).for_person(config)


def _ask(config: ModelConfig, messages: list[Json], schema: Json, deadline: float, record: Json) -> str:
    # Importing openai is slow and large, and a server without a model never needs it.
    from formagent.planners.llm.client import Completion, complete

    started, completion = time.monotonic(), Completion()
    try:
        complete(config, messages, schema, deadline, completion)
    finally:
        record.update(
            reply=completion.text,
            finish_reason=completion.finish_reason,
            response_format=completion.response_format,
            prompt_tokens=completion.prompt_tokens,
            completion_tokens=completion.completion_tokens,
            setbacks=[_described(setback, config) for setback in completion.setbacks],
            milliseconds=round((time.monotonic() - started) * 1000),
        )
    return completion.text


def _described(failure: ModelFailure, config: ModelConfig) -> Json:
    return {"cause": failure.cause.value, "detail": redact(failure.detail, config)[:MAX_TRACED_DETAIL]}
