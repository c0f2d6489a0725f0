"""Finds the formulas that a question spells out: "cash ratio = cash ÷ revenue", or "ROE (net profit / equity)"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import sqlglot

_LEAD = (
    r"(?:(?:计算)?(?:方式|方法|公式|口径)[为是]?|其中|注|定义|"
    r"(?:calculation )?(?:method|formula)|where|calculated as|defined as)\s*[:,]?\s*"
)
_NAMED = re.compile(rf"(?:(?<=[(,:;。?])|^)\s*(?:{_LEAD})?([^(),:;。?=<>]{{2,50}}?)\s*=(?!=)", re.IGNORECASE)
_BRACKETED = re.compile(r"(?<=[(,?]) ?(?:即|按照?|用|=|i\.e\.,? ?|as |using )?")
_OPERATOR = re.compile(r"([÷/×*+()−]|除以|乘以|(?<![A-Za-z])-|-(?![A-Za-z])| (?:divided by|over|times|minus|plus|x) )")
_SPELLINGS = {
    "÷": "/",
    "除以": "/",
    "divided by": "/",
    "over": "/",
    "×": "*",
    "乘以": "*",
    "times": "*",
    "x": "*",
    "−": "-",
    "minus": "-",
    "plus": "+",
}
_CLOSING = re.compile(
    r"^(?:期末|年末|本期|当期|当年|本年|当日|"
    r"(?:year|period)[- ]end |closing (?!price)|ending |current[- ](?:year|period) )的?",
    re.IGNORECASE,
)
_OPENING = re.compile(
    r"^(?:期初|年初|上期|[上去]年度?末?|"
    r"opening (?!price)|beginning |(?:previous|prior|last)[- ](?:year|period)(?:'s)? )的?",
    re.IGNORECASE,
)
_AVERAGED = re.compile(
    r"^(?:(?:[期年]初[与和、]?[期年]末的?)?平均|(?:the )?(?:average|avg) (?:of )?(?:opening and closing )?)",
    re.IGNORECASE,
)
_MOST_OPERANDS = 8


@dataclass(frozen=True)
class Written:
    """In `template`, :v0 is the first operand, and :o0 its value a year's end earlier."""

    start: int
    end: int
    name: str  # empty if it is the word before the bracket
    template: str
    operands: tuple[str, ...]


def find_formulas(text: str) -> Iterator[Written]:
    reached = 0
    for match in sorted(
        [*_NAMED.finditer(text), *_BRACKETED.finditer(text)], key=lambda each: (each.start(), -each.end())
    ):
        end = _end(text, match.end())
        if match.start() >= reached and (parsed := _parsed(text[match.end() : end])):
            reached = end
            yield Written(match.start(), end, match[1] if match.re is _NAMED else "", *parsed)


def _end(text: str, start: int) -> int:
    depth = 0
    for at in range(start, len(text)):
        depth += (text[at] == "(") - (text[at] == ")")
        if depth < 0 or text[at] in ",;。?=\n" or re.match(r"\.(?!\d)", text[at : at + 2]):
            return at
    return len(text)


def _parsed(expression: str) -> tuple[str, tuple[str, ...]] | None:
    parts, operands = [], list[str]()
    for at, piece in enumerate(each.strip() for each in _OPERATOR.split(re.sub(r"来?计?算$", "", expression.strip()))):
        if at % 2 or not piece:
            parts.append(_SPELLINGS.get(piece, piece))
        elif re.fullmatch(r"\d+(\.\d+)?%?", piece):
            parts.append(piece.removesuffix("%"))
        elif _AVERAGED.match(piece):
            parts.append(f"( ( :v{len(operands)} + :o{len(operands) + 1} ) / 2 )")
            operands += [_AVERAGED.sub("", piece)] * 2
        else:
            parts.append(f":{'o' if _OPENING.match(piece) else 'v'}{len(operands)}")
            operands.append(_OPENING.sub("", _CLOSING.sub("", piece)))
    template = " ".join(filter(None, parts))
    if (
        not 2 <= len(operands) <= _MOST_OPERANDS
        or template.count("(") > _MOST_OPERANDS
        or re.search(r"[\d)] [(:\d]", template)
    ):
        return None
    try:
        sqlglot.parse_one(template, dialect="sqlite")
    except sqlglot.ParseError:
        return None
    return template, tuple(operands)
