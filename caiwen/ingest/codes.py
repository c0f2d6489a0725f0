"""Security codes, however a vendor or a spreadsheet spells them."""

import re
from typing import Literal, NamedTuple

from caiwen.catalog.words import normalise
from caiwen.errors import InputError
from caiwen.ingest.options import Market

Kind = Literal["share", "hk", "us", "asset"]

_EXCHANGES = {"SH": "SH", "SS": "SH", "XSHG": "SH", "SHSE": "SH", "SSE": "SH"}
_EXCHANGES |= {"SZ": "SZ", "XSHE": "SZ", "SZSE": "SZ", "BJ": "BJ", "BSE": "BJ", "BJSE": "BJ"}
_EXCHANGE = "|".join(sorted(_EXCHANGES, key=len, reverse=True))
_MAINLAND = re.compile(rf"(?:({_EXCHANGE})[.#:_ -]?)?(?<!\d)(\d{{6}})(?!\d)(?:[._ -]?({_EXCHANGE})(?![A-Z]))?")
_HONG_KONG = re.compile(r"(?<![A-Z])HK[.#:_ -]?(\d{1,5})(?!\d)|(?<!\d)(\d{1,5})[._ -]?HK(?![A-Z])")
_AMERICAN = re.compile(r"(?:US\.|10[567]\.)?([A-Z]{1,5}(?:[.-][ABC])?)(?:[. ](?:US|O|N|OQ))?")
_ANY_TICKER = re.compile(r"[A-Z0-9^][A-Z0-9.=/!^_-]{0,19}( [A-Z][A-Z0-9])?")  # a terminal adds two for the exchange
_TICKER_IN_NAME = re.compile(r"(?:^|_)(\^?[A-Z]{1,5}(?:[.-][ABC]|-USDT?|USDT|=[XF])?|[A-Z]{6}=X)(?=$|[_ (.-])")
_NO_TICKERS = {"DATA", "PRICE", "OHLC", "OHLCV", "DAILY", "STOCK", "QUOTE", "BARS", "KLINE", "TEST", "CSV", "HIST"}
_NO_TICKERS |= {"US", "USD", "CNY", "UTC", "ADJ", "QFQ", "HFQ", "EOD", "ALL", "NEW", "OLD", "COPY", "FINAL", "TRD"}
_COINS = {"BTC", "ETH", "USDT", "BNB", "XRP", "DOGE", "SOL", "ADA"}
_INDEX_NAME = re.compile(r"指数|[综成]指|板指|(上证|沪深|中证|科创)\d+|(?i:\bindex\b)")
_SHARES = {"SH": ("60", "68"), "SZ": ("00", "30"), "BJ": ("43", "82", "83", "87", "92")}
_FUNDS_AND_B_SHARES = {"SH": ("50", "51", "52", "56", "58", "900"), "SZ": ("15", "16", "18", "200", "201")}


class Code(NamedTuple):
    """An asset is whatever is not an A-share, a Hong Kong share or a US security: a coin, an index, a fund."""

    kind: Kind
    text: str
    exchange: str = ""  # on the mainland
    is_index: bool = False

    @property
    def in_lots(self) -> bool:
        """Whether vendors may count its volume in lots of 100."""
        return bool(self.exchange) and not self.is_index


def parse_code(written: str, market: Market | None = None) -> Code:
    text = bare(written)
    if market == "other" and _ANY_TICKER.fullmatch(text):
        return Code("asset", text)
    if market == "cn" and text.isdecimal():
        text = text.zfill(6)
    if found := _MAINLAND.fullmatch(text):
        return _mainland(found)
    if found := _HONG_KONG.fullmatch(text):
        return Code("hk", (found[1] or found[2]).zfill(5))
    if text.isdecimal() and len(text) < 6:
        if market == "hk" or (len(text) == 5 and text.startswith("0")):
            return Code("hk", text.zfill(5))
        raise InputError(
            f"the code {text} may be a Hong Kong code, or a mainland one that lost its leading zeros; "
            "say which with --market hk or --market cn"
        )
    if text in _COINS and market != "us":
        return Code("asset", text)
    if found := _AMERICAN.fullmatch(text):
        return Code("us", found[1])
    if _ANY_TICKER.fullmatch(text):
        return Code("us" if market == "us" else "asset", text)
    raise InputError(f"{written[:40]!r} is not a security's code")


def bare(written: str) -> str:
    """Without what keeps a spreadsheet from taking it for a number, or what it adds on doing so."""
    return re.sub(r"^(\d+)\.0$", r"\1", normalise(written).strip().lstrip("='`").strip('".').upper())


def market_of(written: list[str], label: str) -> Market | None:
    """The market that a column's full codes, or the file's name, show its shortened codes to be from."""
    texts = [bare(each) for each in written]
    if "港股" in label or _HONG_KONG.search(label.upper()) or any(_HONG_KONG.fullmatch(each) for each in texts):
        return None if any(_MAINLAND.fullmatch(each) for each in texts) else "hk"
    named = code_in(label)
    return "cn" if "A股" in label or (named and named.exchange) or any(map(_MAINLAND.fullmatch, texts)) else None


def code_in(label: str) -> Code | None:
    """The one code in a title or in a file's name."""
    text = normalise(label)
    mainland = {code for found in _MAINLAND.finditer(text.upper()) if (code := _mainland(found)).exchange}
    if mainland:
        return mainland.pop() if len(mainland) == 1 else None
    if found := _HONG_KONG.search(text.upper()):
        return Code("hk", (found[1] or found[2]).zfill(5))
    tickers = [each for each in _TICKER_IN_NAME.findall(text) if each not in _NO_TICKERS]
    return (
        parse_code(tickers[0])
        if tickers and (text.startswith(tickers[0]) or len(tickers) == 1 < len(tickers[0]))
        else None
    )


def as_named(code: Code, name: str) -> Code:
    """000001 is both a Shenzhen share and a Shanghai index, and many files leave the exchange out."""
    if code.kind == "share" and code.text.startswith("000") and _INDEX_NAME.search(name):
        return Code("asset", f"{code.text}.SH", "SH", is_index=True)
    return code


def _mainland(found: re.Match[str]) -> Code:
    digits, said = found[2], _EXCHANGES.get(found[1] or found[3] or "")
    if digits.startswith(("399", "899")) or (said == "SH" and digits.startswith("000")):
        exchange = said or ("SZ" if digits.startswith("3") else "BJ")
        return Code("asset", f"{digits}.{exchange}", exchange, is_index=True)
    for exchange, starts in _SHARES.items():
        if digits.startswith(starts) and said in (None, exchange):
            return Code("share", digits, exchange)
    for exchange, starts in _FUNDS_AND_B_SHARES.items():
        if digits.startswith(starts) and said in (None, exchange):
            return Code("asset", f"{digits}.{exchange}", exchange)
    return Code("asset", f"{digits}.{said}" if said else digits)
