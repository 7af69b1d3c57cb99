"""Calls to the model. They import the client late: `openai` is slow and large, and may never be needed."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from formagent.agent.contracts import Json
from formagent.model_settings.config import ModelConfig
from formagent.planners.llm.causes import ModelFailure, redact

MAX_TRACED_DETAIL = 500


def models_at(config: ModelConfig) -> list[str]:
    from formagent.planners.llm.client import list_models

    try:
        return list_models(config)
    except ModelFailure as failure:
        raise failure.for_person(config) from None


@dataclass
class ModelCall:
    config: ModelConfig
    messages: list[Json]
    schema: Json
    record: Json = field(default_factory=dict)  # for the trace

    def make(self, deadline: float, watch: Callable[[str], None] = lambda text: None) -> str:
        """The reply's text, or `ModelFailure`. `watch` sees the text so far, and may raise to give up."""
        from formagent.planners.llm.client import Completion, complete

        started, completion = time.monotonic(), Completion()
        try:
            complete(self.config, self.messages, self.schema, deadline, lambda: watch(completion.text), completion)
        except ModelFailure as failure:
            self.record["failure"] = self._described(failure)
            raise
        finally:
            self.record.update(
                model=self.config.model,
                messages=self.messages,
                reply=completion.text,
                finish_reason=completion.finish_reason,
                response_format=completion.response_format,
                prompt_tokens=completion.prompt_tokens,
                completion_tokens=completion.completion_tokens,
                setbacks=[self._described(setback) for setback in completion.setbacks],
                milliseconds=round((time.monotonic() - started) * 1000),
            )
        return completion.text

    def _described(self, failure: ModelFailure) -> Json:
        return {"cause": failure.cause.value, "detail": redact(failure.detail, self.config)[:MAX_TRACED_DETAIL]}
