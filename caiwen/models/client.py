"""The model as the agents see it: ask for an object, and get a valid one or a clear error."""

import threading
import time
from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import Any

from loguru import logger
from pydantic import FiniteFloat, TypeAdapter, ValidationError

from caiwen import limits
from caiwen.answer import Usage
from caiwen.errors import InputError, ModelError, ModelStopped
from caiwen.models.attachments import Attachment, as_sent
from caiwen.models.cache import ResponseCache, fingerprint
from caiwen.models.endpoint import Endpoint, find_endpoint
from caiwen.models.faults import BadParameter, Transient, check_finish
from caiwen.models.profiles import options_for
from caiwen.models.replies import Malformed, Message, Reply, T, WrongShape, parse, read_completion
from caiwen.models.retries import Sender
from caiwen.settings import Agent, Settings

logger.disable("caiwen.models")  # silent unless a run, or the host program, turns it on

# Identical requests before the model is shown its mistake. Broken JSON may be the network's fault, so it gets more.
_TRIES_IF_BROKEN = 6
_TRIES_IF_WRONG_SHAPE = 2
_ECHOED_CHARACTERS = 4_000
_CORRECTION = "That reply cannot be used: {problem}. Reply again with one complete JSON object and nothing else."
_VECTORS = TypeAdapter(list[list[FiniteFloat]])
Pictures = Sequence[Attachment]


def connect(settings: Settings) -> "Model":
    """Check the address and the key. No request is made yet."""
    if not settings.has_model:
        raise InputError("No model is chosen: set ZHIPUAI_API_KEY, or pass --model and --base-url.")
    return Model(settings, find_endpoint(settings))


class Model:
    """One server, shared by every thread of a run. `usage` is what all its turns have spent."""

    def __init__(self, settings: Settings, endpoint: Endpoint) -> None:
        from caiwen.models.providers import open_provider

        self.settings = settings
        self.usage = Usage()
        self._endpoint = endpoint
        self._provider = open_provider(endpoint, settings)
        self._sender = Sender(settings.model_concurrency)
        self._cache = ResponseCache(settings.cache / "responses.sqlite" if settings.response_cache else None)
        self._accepted: dict[str, dict[str, Any]] = {}
        self._lock = threading.Lock()

    def turn(self) -> "Meter":
        return Meter(self)

    def embed(self, texts: list[str]) -> list[list[float]]:
        """A vector for each text, from settings.embedding_model."""
        name = self.settings.embedding_model
        if not name:
            raise InputError("No embedding model is chosen: set CAIWEN_EMBEDDING_MODEL.")
        keys = {text: fingerprint(self._endpoint.url, name, text) for text in texts}
        vectors = self._cache.get(list(keys.values()))
        missing = [text for text, key in keys.items() if key not in vectors]
        for start in range(0, len(missing), limits.EMBEDDING_BATCH):
            batch = missing[start : start + limits.EMBEDDING_BATCH]
            fetched = self._sender.send(partial(self._embed_once, name, batch))
            fresh = {keys[text]: vector for text, vector in zip(batch, fetched, strict=True)}
            self._cache.put(fresh)
            vectors |= fresh
        return [vectors[keys[text]] for text in texts]

    def close(self) -> None:
        self._provider.close()

    def _embed_once(self, name: str, texts: list[str]) -> list[list[float]]:
        try:
            vectors = _VECTORS.validate_python(self._provider.embed(name, texts))
        except ValidationError:
            vectors = []
        if len(vectors) != len(texts) or not all(vectors):
            raise Transient("The model's server did not send a vector for each text.")
        return vectors

    def _chat_once(self, name: str, messages: list[Message], pictures: Pictures) -> Reply:
        """One reply, from the fullest request that this server accepts."""
        budget = self.settings.run_tokens
        if budget is not None and self.usage.total_tokens >= budget:
            raise ModelStopped(f"The run has spent its budget of {budget:,} tokens (CAIWEN_RUN_TOKENS).")
        choices = options_for(name)
        for options in choices[choices.index(self._accepted.get(name, choices[0])) :]:
            try:
                body = self._provider.chat(name, as_sent(messages, pictures), options)
                reply = read_completion(body, messages, len(pictures))
                break
            except BadParameter as error:
                logger.warning("{}", error)
                if not options:
                    raise
        with self._lock:
            self._accepted[name] = options
            self.usage += reply.usage
        return reply


class Meter:
    """One turn's use of the model: its budget, its `usage`, and its `calls` for the trace."""

    def __init__(self, model: Model) -> None:
        self.usage = Usage()
        self.calls: list[dict[str, Any]] = []
        self._model = model
        self._lock = threading.Lock()

    def ask(self, agent: Agent, messages: list[Message], shape: type[T], pictures: Pictures = ()) -> T:
        """The reply as a `shape`. The messages must ask for JSON and describe it. Pictures need the agent "vision"."""
        model = self._model
        name = model.settings.model_for(agent)
        key = fingerprint(
            model._endpoint.url, name, messages, options_for(name)[0], *(each.described for each in pictures)
        )
        if isinstance(text := model._cache.get([key]).get(key), str):
            try:
                value = parse(text, shape)
            except Malformed:
                logger.info("A cached reply does not fit {}; asking again.", shape.__name__)
            else:
                self._record(agent, messages, pictures, Reply(text, "stop", Usage()), seconds=0, cached=True)
                return value
        value, text = self._until_valid(agent, messages, pictures, shape)
        model._cache.put({key: text})
        return value

    def _until_valid(self, agent: Agent, messages: list[Message], pictures: Pictures, shape: type[T]) -> tuple[T, str]:
        for tries in count(1):
            reply = self._reply(agent, messages, pictures)
            try:
                return _value(reply, shape), reply.text
            except Malformed as problem:
                logger.warning("The {}'s reply cannot be used: {}", agent, problem)
                if tries >= (_TRIES_IF_WRONG_SHAPE if isinstance(problem, WrongShape) else _TRIES_IF_BROKEN):
                    correction = _CORRECTION.format(problem=problem)
                    break
        mistake = Message(role="assistant", content=reply.text[:_ECHOED_CHARACTERS].strip() or "(nothing)")
        reply = self._reply(agent, [*messages, mistake, Message(role="user", content=correction)], pictures)
        try:
            return _value(reply, shape), reply.text
        except Malformed as problem:
            # The problem can quote the model, and this sentence may become an answer, so it goes to the log only.
            logger.warning("The {}'s corrected reply cannot be used: {}", agent, problem)
            raise ModelError(f"The model gave the {agent} no reply in the form that was asked for.") from None

    def _reply(self, agent: Agent, messages: list[Message], pictures: Pictures) -> Reply:
        return self._model._sender.send(partial(self._attempt, agent, messages, pictures))

    def _attempt(self, agent: Agent, messages: list[Message], pictures: Pictures) -> Reply:
        settings = self._model.settings
        if self.usage.total_tokens >= settings.turn_tokens:
            raise ModelError(f"This turn has spent its budget of {settings.turn_tokens:,} tokens (CAIWEN_TURN_TOKENS).")
        started = time.monotonic()
        reply = self._model._chat_once(settings.model_for(agent), messages, pictures)
        self._record(agent, messages, pictures, reply, seconds=time.monotonic() - started, cached=False)
        check_finish(reply.finish_reason)
        return reply

    def _record(
        self, agent: Agent, messages: list[Message], pictures: Pictures, reply: Reply, *, seconds: float, cached: bool
    ) -> None:
        call: dict[str, Any] = {
            "agent": agent,
            "model": self._model.settings.model_for(agent),
            "tokens": reply.usage.total_tokens,
            "seconds": round(seconds, 3),
            "cached": cached,
            "messages": self._model._endpoint.hide_key(messages),
            "reply": reply.text,
            "finish_reason": reply.finish_reason,
        }
        if pictures:
            call["pictures"] = [each.described for each in pictures]
        with self._lock:
            self.usage += reply.usage
            self.calls.append(call)


def _value(reply: Reply, shape: type[T]) -> T:
    if reply.finish_reason == "length":
        raise Malformed("it was cut off at the length limit, so make it shorter")
    return parse(reply.text, shape)
