"""What a trade costs when the user does not say, as a fraction of the amount bought or sold."""

import re
from typing import Literal

Market = Literal["cn", "hk", "us", "crypto", "other"]

DEFAULT_FEES: dict[Market, float] = {
    "us": 0.0002,
    "crypto": 0.0006,
    "cn": 0.0008,  # 0.03% commission, and half of the 0.1% stamp duty that only sales paid until 2023-08-28
    "hk": 0.0013,  # 0.03% commission, and 0.1% stamp duty both ways
    "other": 0.001,
}
_CODES: dict[Market, str] = {
    "crypto": r"(BTC|XBT|ETH)([-/_]?(USD[TC]?|EUR))?|BITCOIN|比特币|[A-Z0-9]{2,10}([-/_]USD[TC]?|USD[TC])",
    "cn": r"((SH|SZ|BJ)[.#]?)?\d{6}(\.(SH|SS|SZ|BJ|XSHG|XSHE))?",
    "hk": r"\d{5}|\d{1,5}\.HK|HK\.?\d{4,5}",
    "us": r"[A-Z]{1,5}([.-][ABC])?(\.(US|O|N))?",
}


def market_of(code: str) -> Market:
    """By the look of a code: 600519, 00700, NVDA, BTC-USD."""
    return next((market for market, form in _CODES.items() if re.fullmatch(form, code.strip().upper())), "other")
