"""Why a model gave no usable answer: told apart from what providers really send, and put into words."""

import re
from enum import StrEnum

from django.utils.translation import gettext_lazy as _

from formagent.agent.plan import PlannerError
from formagent.model_settings.config import ModelConfig

MAX_DETAIL = 200


class Cause(StrEnum):
    NO_KEY = "no_key"
    WRONG_KEY = "wrong_key"
    FORBIDDEN = "forbidden"
    NO_CREDIT = "no_credit"
    UNKNOWN_MODEL = "unknown_model"
    WRONG_ADDRESS = "wrong_address"
    UNREACHABLE = "unreachable"
    BAD_PROXY = "bad_proxy"
    DOWN = "down"
    BUSY = "busy"
    TOO_SLOW = "too_slow"
    TOO_LONG = "too_long"
    DECLINED = "declined"
    REJECTED = "rejected"
    CUT_OFF = "cut_off"
    LOOPING = "looping"
    RUBBISH = "rubbish"
    HALTED = "halted"


MESSAGES = {
    Cause.NO_KEY: _("The model needs a key. Check %(api_key)s."),
    Cause.WRONG_KEY: _("The model's provider did not accept the API key. Check %(api_key)s."),
    Cause.FORBIDDEN: _("The model's provider denied access to “%(model)s”. Check what the API key may use."),
    Cause.NO_CREDIT: _("The account with the model's provider has no credit or quota left."),
    Cause.UNKNOWN_MODEL: _("The provider has no model called “%(model)s”. Check %(model_name)s."),
    Cause.WRONG_ADDRESS: _("No chat model answers at that address. Check %(base_url)s; it usually ends in /v1."),
    Cause.UNREACHABLE: _("The model could not be reached. Check that it is running, and check %(base_url)s."),
    Cause.BAD_PROXY: _("The proxy cannot be used. Check ALL_PROXY, HTTPS_PROXY and HTTP_PROXY on the server."),
    Cause.DOWN: _("The model's server is down or reported an error. Try again in a moment."),
    Cause.BUSY: _("The model is busy: its rate limit was reached. Try again in a moment."),
    Cause.TOO_SLOW: _("The model was too slow: it had not finished after %(seconds)s seconds."),
    Cause.TOO_LONG: _("The message and the form are too long for this model. Try it in smaller parts."),
    Cause.DECLINED: _("The model or its content filter declined this request."),
    Cause.REJECTED: _("The model's provider rejected the request."),
    Cause.CUT_OFF: _("The model's answer was cut off before its end, so none of it was used."),
    Cause.LOOPING: _("The model kept repeating itself, so its answer was not used."),
    Cause.RUBBISH: _("The model's answer was not a valid plan, even on a second try."),
    Cause.HALTED: _("The run was stopped before the model had answered."),
}

IN_ENVIRONMENT = {"api_key": "OPENAI_API_KEY", "model_name": "FORMAGENT_MODEL", "base_url": "OPENAI_BASE_URL"}
ON_PAGE = {
    "api_key": _("the key under Settings › Model"),
    "model_name": _("the model’s name under Settings › Model"),
    "base_url": _("the address under Settings › Model"),
}

# Providers disagree on statuses (a bad key or an unpaid bill can be a 400), so their words come first.
TELLING_WORDS = {
    Cause.NO_CREDIT: r"insufficient.(quota|balance)|credit.balance|arrearage",
    Cause.WRONG_KEY: r"(invalid|incorrect|valid).{0,3}api.?key|api.?key.{0,12}(invalid|not valid|expired)",
    Cause.TOO_LONG: r"context.(length|size|window)|prompt is too long|range of input length",
    Cause.DECLINED: r"content.(filter|policy|management)|data.?inspection",
    Cause.UNKNOWN_MODEL: r"model.not.(found|exist)|deploymentnotfound|(unknown|invalid) model"
    r"|\bmodels?[ /]\S+ (is |was )?(not found|does not exist)",
}
STATUSES = {
    401: Cause.WRONG_KEY,
    402: Cause.NO_CREDIT,
    403: Cause.FORBIDDEN,
    404: Cause.WRONG_ADDRESS,
    405: Cause.WRONG_ADDRESS,
    408: Cause.DOWN,
    409: Cause.BUSY,
    413: Cause.TOO_LONG,
    429: Cause.BUSY,
}


class NoReading(PlannerError):
    def __init__(self, message: str, cause: Cause) -> None:
        super().__init__(message)
        self.is_the_models_fault = cause in (Cause.CUT_OFF, Cause.LOOPING, Cause.RUBBISH, Cause.DECLINED)


class ModelFailure(Exception):
    """`detail` is the provider's own text, which may echo the key: show it only through `redact`."""

    def __init__(self, cause: Cause, detail: str = "", retry_after: float = 0) -> None:
        super().__init__(cause)
        self.cause, self.detail, self.retry_after = cause, detail, retry_after

    def for_person(self, config: ModelConfig) -> NoReading:
        places = ON_PAGE if config.is_from_page else IN_ENVIRONMENT
        message = MESSAGES[self.cause] % {"model": config.model, "seconds": f"{config.timeout:g}", **places}
        if self.cause is Cause.REJECTED and self.detail:
            message += f" ({redact(self.detail, config)[:MAX_DETAIL]})"
        return NoReading(message, self.cause)


def cause_of(status: int, body: str) -> Cause:
    for cause, words in TELLING_WORDS.items():
        if re.search(words, body, re.IGNORECASE):
            return cause
    if status == 404 and re.search(r"\bmodel\b", body, re.IGNORECASE):
        return Cause.UNKNOWN_MODEL
    return STATUSES.get(status, Cause.REJECTED if 400 <= status < 500 else Cause.DOWN)


def redact(text: str, config: ModelConfig) -> str:
    return text.replace(config.api_key, "[key]") if config.api_key else text
