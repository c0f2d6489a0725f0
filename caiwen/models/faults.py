"""What each error code and finish reason means: try again, fail the turn, or stop the run."""

from typing import Any

from caiwen.errors import CaiwenError, ModelError, ModelStopped
from caiwen.models.attachments import without_pictures


class PromptTooLong(ModelError):
    """The prompt does not fit the model's context. A shorter one may work."""


class BadParameter(ModelError):
    """The server rejected a part of the request. A plainer one may work."""


class Transient(ModelError):
    """The same request may work in a moment."""

    def __init__(self, reason: str, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Outage(Transient):
    """A passing fault that has nothing to do with the prompt, so every other request meets it too."""


class Unreachable(Outage):
    """No connection could be made."""


_Meaning = tuple[type[CaiwenError], str]
_BAD_KEY = ModelStopped, "The model's server refused the key"
_UNPAID = ModelStopped, "The model's account is out of credit"
_NO_QUOTA = ModelStopped, "The model's account has used up its quota"
_NO_MODEL = ModelStopped, "The server does not know this model"
_NO_PATH = ModelStopped, "The server does not know this model or address; check --model and --base-url"
_FILTERED = ModelError, "The model's content filter refused this turn"
_TOO_LONG = PromptTooLong, "The prompt is too long for the model"
_REJECTED = BadParameter, "The model's server rejected the request"
_LIMITED = Outage, "The model's server is limiting requests"
_OVERLOADED = Outage, "The model's server is overloaded"
_FAILED = Transient, "The model's server failed"

# Numbers are Zhipu's business codes, words are OpenAI's. A code outranks the status: an unpaid account is HTTP 429.
_CODES: dict[str, _Meaning] = {
    **dict.fromkeys(["1000", "1001", "1002", "1003", "1004", "invalid_api_key"], _BAD_KEY),
    "1113": _UNPAID,
    **dict.fromkeys(["1304", "1308", "1310", "insufficient_quota"], _NO_QUOTA),
    **dict.fromkeys(["1211", "model_not_found"], _NO_MODEL),
    **dict.fromkeys(["1301", "content_filter"], _FILTERED),
    **dict.fromkeys(["1261", "context_length_exceeded"], _TOO_LONG),
    **dict.fromkeys(["1210", "1214"], _REJECTED),
    **dict.fromkeys(["1302", "1303"], _LIMITED),
    **dict.fromkeys(["1305", "1312"], _OVERLOADED),
    "1234": _FAILED,
}
_STATUSES: dict[int, _Meaning] = {
    **dict.fromkeys([301, 302, 307, 308, 404, 405], _NO_PATH),
    **dict.fromkeys([400, 422], _REJECTED),
    **dict.fromkeys([401, 403], _BAD_KEY),
    402: _UNPAID,
    413: _TOO_LONG,
    429: _LIMITED,
    **dict.fromkeys([502, 503], _OVERLOADED),
}
_FINISHES: dict[str, _Meaning] = {
    "sensitive": _FILTERED,
    "content_filter": _FILTERED,
    "model_context_window_exceeded": _TOO_LONG,
    "network_error": _FAILED,
}


def refusal(status: int, body: Any, retry_after: str = "") -> CaiwenError:
    """The error for a response that holds no reply. `body` must have had the key taken out."""
    error = body.get("error", body) if isinstance(body, dict) else body
    fields = error if isinstance(error, dict) else {}
    code = str(fields.get("code") or "")
    said = " ".join(without_pictures(str(fields.get("message") or error or "")).split())
    # Some local servers answer 500 to a JSON mode that they lack.
    by_status = _REJECTED if status >= 500 and "response_format" in said else _STATUSES.get(status, _FAILED)
    kind, meaning = _CODES.get(code, by_status)
    source = f"HTTP {status}, code {code[:40]}" if code else f"HTTP {status}"
    reason = f"{meaning} ({source}: {said[:200]})." if said else f"{meaning} ({source})."
    if issubclass(kind, Transient) and retry_after.isdecimal():
        return kind(reason, float(retry_after))
    return kind(reason)


def check_finish(reason: str | None) -> None:
    """Raise if a reply that came with HTTP 200 is a failure all the same."""
    if reason in _FINISHES:
        kind, meaning = _FINISHES[reason]
        raise kind(f"{meaning} (finish reason {reason}).")
