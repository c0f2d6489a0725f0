"""The furniture of an app's window: its menu, its watchlist and its grid of quotes."""

import re

from caiwen.pictures.ocr.boxes import Box

TICKER = re.compile(r"(?<![\d.,])(?:S[HZ])?[\d?]{6}(?:\.[A-Z]{2})?(?![\d,]|\.\d)")
_MENU = re.compile(
    "文件|编辑|查看|系统|功能|首页|行情|报价|分析|资讯|自选|选股|交易|工具|帮助|登录|设置|发现|我的"
    r"|\b(?:File|Edit|View|Home|Markets|Quotes|News|Watchlist|Screeners?|Trade|Tools|Window|Help|Community|Sign in"
    r"|Log in)\b"
)


def is_menu(line: list[Box]) -> bool:
    return len(set(_MENU.findall(" ".join(each.text for each in line)))) > 2


def watchlist(boxes: list[Box]) -> set[Box]:
    """A column of names, each over its ticker, beside something that has a ticker of its own."""
    tickers = sorted((each for each in boxes if TICKER.fullmatch(each.text)), key=lambda each: each.y)
    for head in tickers:
        stack = [head]
        for each in tickers:
            if 0 < each.y - stack[-1].y < 9 * head.height and abs(each.left - stack[-1].left) < 1.5 * head.height:
                stack.append(each)
        reach = 5 * head.height
        column = {
            box
            for box in boxes
            if head.y - reach < box.y < stack[-1].y + reach
            and abs(box.left - min(stack, key=lambda each: abs(each.y - box.y)).left) < 1.2 * head.height
        }
        named = sum(not each.is_amount for each in column) >= len(stack)
        if len(stack) > 1 and named and any(TICKER.search(each.text) for each in boxes if each not in column):
            return column
    return set()


def quote_grid(boxes: list[Box]) -> list[tuple[Box, Box]]:
    """Short labels that each stand right over a figure."""
    pairs = []
    for label in (each for each in boxes if len(each.text.encode()) < 16 and not re.search(r"[\d?]", each.text)):
        size = label.height
        under = [
            each
            for each in boxes
            if each.is_amount
            and 0.5 * size < each.y - label.y < 1.7 * size
            and min(abs(each.left - label.left), abs(each.x - label.x), abs(each.right - label.right)) < 0.6 * size
        ]
        beside = any(
            each.is_amount and abs(each.y - label.y) < 0.4 * size and 0 < each.left - label.right < 1.5 * size
            for each in boxes
        )
        if len(under) == 1 and not beside:
            pairs.append((label, under[0]))
    return [
        each for each in pairs if any(one is not each[0] and abs(one.y - each[0].y) < one.height for one, _ in pairs)
    ]
