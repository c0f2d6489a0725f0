"""One attempt at one request, through Zhipu's SDK or plain HTTP. Both fail with the same errors."""

import warnings
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx

from caiwen.errors import CaiwenError
from caiwen.models.endpoint import Endpoint
from caiwen.models.faults import Transient, Unreachable, refusal
from caiwen.settings import Settings

_CONNECT_SECONDS = 8
_UNREADABLE = "The model's server sent a response that cannot be read."


class Provider(ABC):
    def __init__(self, endpoint: Endpoint, settings: Settings) -> None:
        self._endpoint = endpoint
        self._http = httpx.Client(
            timeout=httpx.Timeout(settings.model_timeout, connect=_CONNECT_SECONDS),
            limits=httpx.Limits(max_connections=None),  # the caller holds requests to model_concurrency
            trust_env=not endpoint.is_loopback,  # a proxy cannot reach this machine's own server
        )

    @abstractmethod
    def chat(self, model: str, messages: list[dict[str, Any]], options: dict[str, Any]) -> Any:
        """The response's body, with the key taken out. Decoding is greedy."""

    @abstractmethod
    def embed(self, model: str, texts: list[str]) -> Any:
        """The vectors as the server sent them, in the order of the texts."""

    def close(self) -> None:
        self._http.close()

    def _checked(self, body: Any) -> Any:
        body = self._endpoint.hide_key(body)
        if isinstance(body, dict) and body.get("error"):  # gateways send errors with HTTP 200
            raise refusal(200, body)
        return body

    def _refusal(self, response: httpx.Response) -> CaiwenError:
        try:
            body = response.json()
        except ValueError:
            body = response.text
        return refusal(response.status_code, self._endpoint.hide_key(body), response.headers.get("retry-after", ""))

    def _no_response(self, cause: BaseException | None) -> Transient:
        server = f"The model's server at {self._endpoint.address}"
        if isinstance(cause, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
            return Unreachable(f"{server} cannot be reached ({self._endpoint.hide_key(str(cause))}).")
        if isinstance(cause, httpx.TimeoutException):
            return Transient(f"{server} did not reply within {self._http.timeout.read:g} seconds.")
        return Transient(f"{server} broke off the connection.")


class OpenAICompatible(Provider):
    def chat(self, model: str, messages: list[dict[str, Any]], options: dict[str, Any]) -> Any:
        return self._post("chat/completions", {"model": model, "messages": messages, "temperature": 0, **options})

    def embed(self, model: str, texts: list[str]) -> Any:
        body = self._post("embeddings", {"model": model, "input": texts})
        try:
            return [each["embedding"] for each in sorted(body["data"], key=lambda each: each.get("index", 0))]
        except (AttributeError, KeyError, TypeError):
            raise Transient(_UNREADABLE) from None

    def _post(self, path: str, request: dict[str, Any]) -> Any:
        headers = {"Authorization": f"Bearer {self._endpoint.key}"} if self._endpoint.key else {}
        try:
            response = self._http.post(f"{self._endpoint.url}/{path}", json=request, headers=headers)
        except httpx.RequestError as error:
            raise self._no_response(error) from None
        if not response.is_success:
            raise self._refusal(response)
        try:
            return self._checked(response.json())
        except ValueError:
            raise Transient(_UNREADABLE) from None


class Zhipu(Provider):
    def __init__(self, endpoint: Endpoint, settings: Settings) -> None:
        from zhipuai import ZhipuAI

        super().__init__(endpoint, settings)
        self._sdk = ZhipuAI(
            api_key=endpoint.key or "none",  # the SDK insists on one
            base_url=endpoint.url,
            http_client=self._http,
            timeout=self._http.timeout,
            max_retries=0,  # its own retries would hammer an unpaid account
        )

    def chat(self, model: str, messages: list[dict[str, Any]], options: dict[str, Any]) -> Any:
        with self._translating_errors():
            completion = self._sdk.chat.completions.create(
                model=model, messages=messages, temperature=0, extra_body=options
            )
            return self._checked(completion.model_dump(warnings=False))

    def embed(self, model: str, texts: list[str]) -> Any:
        warnings.filterwarnings("ignore", message="`langchain-community` is being sunset")
        from langchain_community.embeddings.zhipuai import ZhipuAIEmbeddings

        # Its constructor would build a client of its own, for the default address and with retries on.
        embeddings = ZhipuAIEmbeddings.model_construct(client=self._sdk, model=model, api_key="")
        with self._translating_errors():
            return embeddings.embed_documents(texts)

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        """The SDK's errors quote the response, which may quote the key, so none is kept as a cause."""
        from zhipuai import APIConnectionError, APIStatusError, ZhipuAIError

        try:
            yield
        except APIStatusError as error:
            raise self._refusal(error.response) from None
        except APIConnectionError as error:
            raise self._no_response(error.__cause__) from None
        except (ZhipuAIError, AttributeError, TypeError, ValueError):  # it does not check what it is sent
            raise Transient(_UNREADABLE) from None


def open_provider(endpoint: Endpoint, settings: Settings) -> Provider:
    return Zhipu(endpoint, settings) if settings.provider == "zhipu" else OpenAICompatible(endpoint, settings)
