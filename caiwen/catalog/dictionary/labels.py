"""A column's label without the layout of the report that it came from, and the unit in its brackets."""

import re

from caiwen.catalog.pack import Unit

UNITS: dict[str, Unit | None] = {
    "元": "yuan", "人民币元": "yuan", "元/股": "yuan", "元/人": "yuan", "万元": "wan_yuan", "外币元": "money",
    "股": "shares", "股/户": "shares", "股/手": "shares", "股/份": "shares", "股/份/张": "shares", "万股": "wan_shares",
    "份": "units", "份/户": "units", "%": "percent", "百分点": "percent", "点": "points", "倍": "multiple",
    "人": "people", "户": "accounts", "次": "times", "笔": "times", "天": "days", "月": "months", "年": "years",
    "票": None, "手": None, "只": None, "万": None,
}  # fmt: skip
PLACEHOLDER = "no description available"
HALF_WIDTH = str.maketrans("（）：％", "():%")
OUTLINE_MARKS = re.compile(
    r"""^(?:\s | [#*] | (?:其中|加|减): | [一二三四五六七八九十]+、 | \([一二三四五六七八九十\d]+\)
    | \d+\.\d+\)? | \d+[.)、] | [A-Za-z]\.(?![A-Za-z]\.))+""",
    re.VERBOSE,
)
BRACKET = re.compile(r"\((?P<tax>含税/|税后/)?(?P<unit>[^()]*)\)")


def clean_label(written: str, column: str) -> tuple[str, Unit | None]:
    label = " ".join(written.translate(HALF_WIDTH).split())
    if label.lower() == PLACEHOLDER:
        return "", None
    if not column[-1].isdigit():  # The 1 of Address1 is meant.
        label = re.sub(r"(?<=[\u4e00-\u9fff)])1+$", "", label)
    label = OUTLINE_MARKS.sub("", label)
    bracket = next((found for found in BRACKET.finditer(label) if found["unit"] in UNITS), None)
    if not bracket:
        return label, None
    kept = f"({bracket['tax'][:-1]})" if bracket["tax"] else ""
    return label.replace(bracket[0], kept).strip(), UNITS[bracket["unit"]]
