"""Ask the model, check its reply, and ask once more if the check fails."""

import json
import time
from copy import deepcopy
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.plan import PlannerError
from formagent.agent.situation import Situation
from formagent.planners.llm import parts
from formagent.planners.llm.causes import Cause, ModelFailure, redact
from formagent.planners.llm.config import ModelConfig
from formagent.planners.llm.mapping import reading_from
from formagent.planners.llm.mending import mend
from formagent.planners.llm.prompt import Prompt
from formagent.planners.llm.record import record_of
from formagent.planners.llm.reply import BadReply, parse
from formagent.planners.loops import before_the_loop
from formagent.planners.reading import Reading

MOST_PARTS = 20
LOOP_SLIPS = 3  # enough to lose any dispute
MAX_TRACED_DETAIL = 500


def read(situation: Situation, config: ModelConfig) -> Reading:
    return Dialogue(situation, config).read()


@dataclass
class Dialogue:
    """The calls made for one message. Its methods raise `PlannerError` with the cause when there is no reading."""

    situation: Situation
    config: ModelConfig
    slips: int = 0  # replies that were refused, and mistakes that code mended
    _calls: int = 0
    _deadline: float = 0
    _last: tuple[Prompt, str] | None = field(default=None, repr=False)

    def read(self) -> Reading:
        """Blocks for at most `config.timeout` seconds for each part of the message."""
        try:
            first, *rest = parts.split(self.situation, self.config.context_tokens)
            reading = self._read_part(Prompt(first, self.config.context_tokens, parts.FIRST if rest else ""))
        except ModelFailure as failure:
            raise failure.for_person(self.config) from None
        return self._read_on(reading, rest) if rest else reading

    def revise(self, faults: list[str]) -> Reading | None:
        """One more reading, in the time that is left. None if the message was too long to be read at once."""
        if self._last is None:
            return None
        prompt, reply = self._last
        try:
            return self._attempt(prompt, prompt.repair(reply, faults))
        except ModelFailure as failure:
            raise failure.for_person(self.config) from None
        except BadReply as bad:
            raise PlannerError(" ".join(bad.errors)) from None

    def _read_on(self, reading: Reading, rest: list[Situation]) -> Reading:
        done, why = 0, ""
        try:
            for part in rest[: MOST_PARTS - 1]:
                prompt = Prompt(parts.after(reading, part), self.config.context_tokens, parts.LATER)
                reading = parts.joined(reading, self._read_part(prompt))
                done += 1
        except ModelFailure as failure:
            why = str(failure.for_person(self.config))
        self._last = None
        if unread := rest[done:]:
            reading.leftovers.append(parts.extent(unread))
            advice = _("The end was not read. Send it as another message.")
            reading.assumptions.append(f"{advice} {why}".strip())
        return reading

    def _read_part(self, prompt: Prompt) -> Reading:
        self._deadline = time.monotonic() + self.config.timeout
        try:
            return self._attempt(prompt, prompt.messages)
        except BadReply as bad:
            errors = bad.errors
        assert self._last is not None
        try:
            return self._attempt(prompt, prompt.repair(self._last[1], errors))
        except BadReply:
            raise ModelFailure(Cause.RUBBISH) from None

    def _attempt(self, prompt: Prompt, messages: list[Json]) -> Reading:
        self._calls += 1
        record: Json = {"attempt": self._calls, "model": self.config.model, "messages": messages}
        try:
            self._last = prompt, self._ask_past_loops(messages, prompt.schema_to_send, record)
            reply = parse(self._last[1], prompt.schema)
            self._mend(reply, prompt.situation, record)
            reading = reading_from(reply, prompt.situation)
            if "failure" in record:
                reading.assumptions.append(_("The model began to repeat itself. Check that no question is missing."))
            return reading
        except BadReply as bad:
            record["errors"] = bad.errors
            self.slips += 1
            raise
        except ModelFailure as failure:
            record["failure"] = self._described(failure)
            self.slips += failure.cause is Cause.LOOPING
            raise
        finally:
            self.situation.note("model_call", record)

    def _mend(self, reply: Json, situation: Situation, record: Json) -> None:
        """A model in good standing may depart from the letter of the message, but not often."""
        wary = not record_of(self.config).is_good
        departs = not wary and bool(mend(deepcopy(reply), situation, wary=True))
        if mended := mend(reply, situation, wary):
            record["mended"] = mended
        self.slips += len(mended) or departs

    def _ask_past_loops(self, messages: list[Json], schema: Json, record: Json) -> str:
        try:
            return self._ask(messages, schema, record)
        except ModelFailure as failure:
            if failure.cause is not Cause.LOOPING or not (sound := before_the_loop(record["reply"])):
                raise
            record["failure"] = self._described(failure)
            self.slips += LOOP_SLIPS
            return json.dumps(sound, ensure_ascii=False)

    def _ask(self, messages: list[Json], schema: Json, record: Json) -> str:
        # Importing openai is slow and large, and a server without a model never needs it.
        from formagent.planners.llm.client import Completion, complete

        started, completion = time.monotonic(), Completion()
        try:
            complete(self.config, messages, schema, self._deadline, self.situation.halted, completion)
        finally:
            record.update(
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
