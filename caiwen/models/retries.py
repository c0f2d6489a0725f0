"""Sending a request until it gets through, with a cap on requests in flight."""

import random
import threading
from collections.abc import Callable
from typing import TypeVar

from loguru import logger
from tenacity import RetryCallState, Retrying, retry_if_exception_type

from caiwen import limits
from caiwen.errors import ModelError, ModelStopped
from caiwen.models.faults import Outage, Transient, Unreachable

R = TypeVar("R")

_ATTEMPTS_AT_A_SILENT_ADDRESS = 4  # a server that has never answered is most likely a mistyped URL
_LOST_IN_A_ROW = 3  # one prompt may break a server; this many mean that the server itself is broken
_LONGEST_RETRY_AFTER = 60


class Sender:
    def __init__(self, concurrency: int) -> None:
        self._slots = threading.BoundedSemaphore(concurrency)
        self._lock = threading.Lock()
        self._has_answered = False
        self._lost = 0

    def send(self, attempt: Callable[[], R]) -> R:
        retrying = Retrying(retry=retry_if_exception_type(Transient), stop=self._gives_up, wait=_pause, reraise=True)
        try:
            result: R = retrying(self._in_a_slot, attempt)
        except Transient as fault:
            with self._lock:
                self._lost += 1
                hopeless = isinstance(fault, Outage) or self._lost >= _LOST_IN_A_ROW
            reason = f"{str(fault).removesuffix('.')}, after {retrying.statistics['attempt_number']} attempts."
            raise (ModelStopped if hopeless else ModelError)(reason) from None
        with self._lock:
            self._has_answered, self._lost = True, 0
        return result

    def _in_a_slot(self, attempt: Callable[[], R]) -> R:
        with self._slots:
            try:
                return attempt()
            except Transient as fault:
                logger.warning("{}", fault)
                raise

    def _gives_up(self, state: RetryCallState) -> bool:
        silent = isinstance(_fault(state), Unreachable) and not self._has_answered
        return state.attempt_number >= (_ATTEMPTS_AT_A_SILENT_ADDRESS if silent else limits.MODEL_ATTEMPTS)


def _fault(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def _pause(state: RetryCallState) -> float:
    fault = _fault(state)
    asked = min(fault.retry_after, _LONGEST_RETRY_AFTER) if isinstance(fault, Transient) else 0
    doubling = min(2.0 ** (state.attempt_number - 1), 40)
    return max(asked, limits.MODEL_BACKOFF_SECONDS * doubling * random.uniform(0.5, 1))
