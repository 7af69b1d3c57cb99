"""The one loop around the model: ask, check, and while the checks fail, ask for another way."""

import time
from dataclasses import dataclass, field

from formagent.model_settings.config import ModelConfig
from formagent.planners.guards import LINK
from formagent.planners.llm.calling import ModelCall
from formagent.planners.llm.candidates import Candidate, best_of
from formagent.planners.llm.causes import Cause, ModelFailure
from formagent.planners.llm.mapping import reading_from
from formagent.planners.llm.prompt import Prompt
from formagent.planners.llm.reply import BadReply, parse, words_so_far
from formagent.planners.llm.schema import reply_schema
from formagent.planners.reading import Reading

MOST_CALLS = 3


@dataclass
class Dialogue:
    prompt: Prompt
    config: ModelConfig
    candidates: list[Candidate] = field(default_factory=list)
    tried: list[tuple[str, list[str]]] = field(default_factory=list)  # each reply that failed, with its errors
    start: int = 0  # of those, the one that repairs start from: the first that could be read
    shown: str = ""

    def read(self) -> Reading:
        """Blocks for at most `config.timeout` seconds. Raises `ModelFailure` if no reply could be used."""
        deadline = time.monotonic() + self.config.timeout
        try:
            while self._try(deadline) and self._is_worth_another_try():
                pass
        except ModelFailure as failure:
            if not self.candidates or failure.cause is Cause.HALTED:
                raise
        if not self.candidates:
            raise ModelFailure(Cause.RUBBISH)
        return best_of(self.candidates, self.prompt.situation.note).reading

    def _try(self, deadline: float) -> list[str]:
        """What is wrong with the next reply."""
        situation = self.prompt.situation
        call = ModelCall(self.config, self._messages(), self.prompt.schema, {"attempt": len(self.tried) + 1})
        try:
            text = call.make(deadline, self._watch)
            reading = reading_from(parse(text, reply_schema(situation)), situation)
            self.start = self.start if self.candidates else len(self.tried)
            self.candidates.append(Candidate("repair" if self.tried else "model", reading, situation))
            errors = [f"{problem.message} {problem.hint}" for problem in self.candidates[-1].errors]
        except BadReply as bad:
            errors = call.record["errors"] = bad.errors
        finally:
            situation.note("model_call", call.record)
        self.tried.append((text, errors))
        return errors

    def _is_worth_another_try(self) -> bool:
        """Not after the same errors twice, nor after two replies of which neither could be read."""
        if len(self.tried) == 1:
            return True
        return len(self.tried) < MOST_CALLS and bool(self.candidates) and self.tried[-1][1] != self.tried[-2][1]

    def _messages(self) -> list[dict[str, str]]:
        """A repair that failed is a dead end. The next one backs out of it, and is told of it."""
        if not self.tried:
            return self.prompt.messages
        (reply, errors), *dead_ends = self.tried[self.start :]
        return self.prompt.repair(reply, errors, [error for _reply, errors in dead_ends for error in errors])

    def _watch(self, text: str) -> None:
        if self.prompt.situation.halted():
            raise ModelFailure(Cause.HALTED)
        words = LINK.sub("…", words_so_far(text))  # No link is shown before it has been checked.
        if words and words != self.shown:
            self.shown = words
            self.prompt.situation.show(words)
