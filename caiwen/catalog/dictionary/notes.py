"""Taking a column's note apart: the name that opens it, its code lists, its joins and the prose that is left."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

CODE = r"(?:\d{1,18}|[A-Z]{2,8}\d[A-Z\d]{0,18})"
LINKS = (r"->", r"[-—–－](?!>)", r"[:：](?!\d)", r"表示")
ITEM = rf"({CODE}) ?({'|'.join(LINKS)})"
NAME = r"[A-Za-z][A-Za-z0-9_]{0,63}"

OPENING = re.compile(rf"(?P<name>[^，,。；;“”=\n]{{1,60}}?) ?[(（](?P<column>{NAME})[)）]")
SENTENCE_END = re.compile(rf"((?:。|[；;\n](?!\s*{CODE} ?(?:{'|'.join(LINKS)})))\s*)")
LIST_OPENER = re.compile(r"(?:具体描述|常量)[：:]\s*|DM (?i:in) ?[(（](?=\d+-)")
# One note can hold a list for each value of another column, whose own codes head the lists.
LIST_HEADING = re.compile(rf"当[^。；;]{{1,60}}?时[，,：:]|(?<!\d)\d+-[^，,。；;：:\n]{{1,20}}[：:]\s*(?={CODE}-)")
FIRST_ITEM = re.compile(rf"(?:^|(?<=[，,；;：:\s])){ITEM}")
RETURNED = re.compile(r"(?:^|(?<=[，,：:\s]))([^，,：:\s]{1,8}?)则?返回(\d{1,9})[，,；;\s]*")
LONGEST_UNANNOUNCED_MEANING = 30

JOIN_VERB = re.compile(r"关联(?!关系|方|交易|企业|人)")
JOIN = re.compile(rf"(?P<table>{NAME})[)）】“”\"表 ]{{1,4}}[中的][^A-Za-z，,]{{0,24}}(?P<key>{NAME})")
FILTER_VALUES = re.compile(r"[(（][\d,， ]+[)）]")
BOILERPLATE = re.compile(rf"{JOIN_VERB.pattern}|\bLB|令.?LB|\bDM\b|^得到|^当.*时$|具体描述|固定.{{0,2}}常量")
# A join to the table of constants means nothing without its category; the note's list stands for it.
CONSTANTS = "ct_systemconst"

Codes = dict[int | str, str]


@dataclass
class Note:
    name: str = ""
    codes: Codes = field(default_factory=dict)
    joins: list[str] = field(default_factory=list)
    prose: str = ""


def read_note(text: str, column: str, tables_by_label: Mapping[str, str]) -> Note:
    note = Note()
    text = re.sub(r"(?<=具体描述)。", "：", text.removesuffix("收起"))
    if (opening := OPENING.match(text)) and opening["column"].lower() == column:
        note.name = opening["name"]
        text = text[opening.end() :].lstrip("：:，, \n")
    pieces = SENTENCE_END.split(text)
    # "是返回1；否返回2" is one list although the semicolon would end a sentence.
    returned = len(RETURNED.findall(re.sub("[。；;]", "，", text))) > 1
    for sentence, end in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        rest, codes = _take_returned(sentence) if returned else _take_list(sentence, alone=sentence + end == text)
        note.codes = note.codes | {code: meaning for code, meaning in codes.items() if code not in note.codes}
        joins = _joins(rest, tables_by_label)
        note.joins += [join for join in joins if join not in note.joins and not join.startswith(CONSTANTS)]
        if codes or joins or re.search("LB ?=|具体描述", rest):
            clauses = (clause.strip(" ：:；;\n") for clause in re.split("[，,]", FILTER_VALUES.sub("", rest)))
            rest = "，".join(clause for clause in clauses if clause and not BOILERPLATE.search(clause))
        if rest.strip(".… "):
            note.prose += rest + end
    note.prose = note.prose.strip("；; \n")
    return note


def _take_returned(sentence: str) -> tuple[str, Codes]:
    return RETURNED.sub("", sentence), {int(code): meaning for meaning, code in RETURNED.findall(sentence)}


def _take_list(sentence: str, alone: bool) -> tuple[str, Codes]:
    """The sentence without its list, and the list. `alone` says that the note has no other sentence."""
    text = LIST_HEADING.sub("，", sentence)
    opener = LIST_OPENER.search(text)
    before, text = (text[: opener.end()], text[opener.end() :]) if opener else ("", text)
    if before.endswith(("(", "（")):
        text = re.sub(r"[)）](?=[^)）]*$)", "，", text)
    first = FIRST_ITEM.search(text)
    if not first:
        return sentence, {}
    link = next(link for link in LINKS if re.fullmatch(link, first[2]))
    items = _items(text[first.start() :], link)
    # Prose may follow the last meaning; a comma inside brackets belongs to the meaning.
    items[-1], *after = re.split(r"[，,](?![^(（]*[)）])", items[-1], maxsplit=1)
    codes: Codes = {}
    for item in items:
        code, meaning = re.split(link, item, maxsplit=1)
        if meaning := meaning.strip("，,；;、.… \n"):
            codes[int(code) if code.strip().isdecimal() else code.strip()] = meaning
    if not opener and not _plausible(codes, whole_note=alone and first.start() == 0 and not after):
        return sentence, {}
    return "，".join([before + text[: first.start()], *after]), codes


def _items(text: str, link: str) -> list[str]:
    """Meanings hold digits, hyphens and spaces too, so a list splits only where a separator precedes a code."""
    ahead = rf"(?={CODE} ?{link})"
    pieces = re.split(rf"[，,；;、\n]\s*{ahead}", text)
    if len(pieces) == 1:
        pieces = re.split(rf"(?<=[^\dA-Z]){ahead}" if link == "->" else rf" {ahead}", text)
    items = pieces[:1]
    for piece in pieces[1:]:
        if _open_brackets(items[-1]) > 0 > _open_brackets(piece):
            items[-1] += f"，{piece}"
        else:
            items.append(piece)
    return items


def _open_brackets(text: str) -> int:
    return sum(map(text.count, "(（")) - sum(map(text.count, ")）"))


def _plausible(codes: Codes, whole_note: bool) -> bool:
    """Whether a list that nothing announces is one, rather than a formula, a range of years or numbered prose."""
    return (len(codes) > 1 or whole_note) and not any(
        len(meaning) > LONGEST_UNANNOUNCED_MEANING or re.search(r"^\d|[=*/×÷]", meaning) for meaning in codes.values()
    )


def _joins(sentence: str, tables_by_label: Mapping[str, str]) -> list[str]:
    if not JOIN_VERB.search(sentence):
        return []
    named = re.sub(
        r"(?<=[与和])[“”\"]?([\u4e00-\u9fff]{2,20}?)[“”\"]?(?=中的|的)",
        lambda found: f"({tables_by_label.get(found[1]) or tables_by_label.get(found[1].removesuffix('表'), '')})",
        sentence,
    )
    return [f"{join['table']}.{join['key']}".lower() for join in JOIN.finditer(named)]
