"""Cuts a question into the extreme, its month or quarter, the measure, the set of companies and what is wanted."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.peaks.words import gives_a_reason, is_motive, is_part, lexicon, sentences_of
from caiwen.catalog.model import Catalog
from caiwen.language.function_words import settled
from caiwen.language.periods import years_of
from caiwen.language.tags import CONTENT, Tag, first, is_flag_of_days, owner, without
from caiwen.language.time import Moment
from caiwen.language.time.moments import Fixed, Part
from caiwen.language.trouble import NotUnderstood, misplaced

Wants = Literal["share", "names", "verdict"]

_LEFT_AS = {"max": "达到最高", "min": "达到最低"}  # tags have no language
_NAMES_A_MEASURE = ("term", "noun", "verb", "part", "formula", "unknown")
_IN_A_MEASURE = (*_NAMES_A_MEASURE, "value", "count", "mean", "sum", "quarterly", "figure", "by.day")
_RANKS = ("top", "nth", "few", "when", "unit.day", "position", "single", "which.", "which.who", "latest", "earliest")
_GLUE = ("filler", "be", "whether", "all")
_SPENT = (
    "stop",
    "whether",
    "style",
    "each",
    "list",
    "ask.",
    "ask.again",
    "correction",
    "topic",
    "by.month",
    "by.quarter",
)


@dataclass
class Question:
    """Any part that is None or empty was not said."""

    extreme: Tag | None = None
    parts: list[Tag] = field(default_factory=list)  # the month or quarter, as often as it is named
    years: list[Tag] = field(default_factory=list)
    measure: list[Tag] = field(default_factory=list)
    among: list[Tag] = field(default_factory=list)  # every other word
    wants: Wants | None = None
    skipped: list[str] = field(default_factory=list)


def question_of(desk: Desk) -> Question | None:
    """None unless it compares a company's months with each other. Most such words rank companies within a month."""
    work = desk.work
    keys, _ = lexicon().lift(work.question, work.tags)
    if not first(work.tags, "max", "min") and not {"max", "min"} & set(keys):
        return None
    if not any(map(is_part, work.tags)) and not first(work.tags, "by.year"):  # 每年4月 is no time until 每年 is lifted
        return None
    tags, premises, skipped = _without_motives(desk)
    extremes = [each for each in tags if each.has("max", "min")]
    words = _with_days_counted([each for each in tags if not each.has("filler")], desk.catalog)
    supposes = "hypothesis" in keys
    asking = _asking(words)
    if not extremes or first(without(words, *asking), *_RANKS) or _picks_or_tests(words):
        return None
    if not (asking or supposes):
        return None
    extreme = next((each for each in extremes if _measure(words, each, asking, desk.catalog)), extremes[-1])
    asked = cut(words, extreme, asking, desk.catalog)
    asked.skipped = skipped
    asked.parts = asked.parts or _premised(premises)
    asked.years = asked.years or [each for each in premises if each.has("time") and _is_year(each)]
    said_so = supposes or {"within", "max", "min"} & set(keys)
    if not asked.parts or not (said_so or _is_of_months(words, asked, asking)):
        return None
    if asked.wants == "verdict" and not supposes and first(asked.among, "compare", "number", "than"):
        return None  # "did its highest price in July exceed 100?"
    if not asked.measure and not first(asked.among, "unknown"):
        counted = "".join(
            one.text for one, other in pairwise(tags) if one.has("filler.light_verbs") and other.has("count")
        )
        raise NotUnderstood(
            f"数据中没有可以计数的“{counted}”" if counted else "不知道要比较哪个指标",
            f'the data has no "{counted}" to count' if counted else "I cannot tell which measure to compare",
        )
    if not asked.years and any(isinstance(each.time, Fixed) and years_of(each.time.span) for each in asked.among):
        raise NotUnderstood(
            "一次只能比较一年的各月或各季", "I can compare the months or quarters of one year at a time"
        )
    if stray := first(asked.among, "max", "min"):
        raise misplaced(stray.text)
    return asked


def edit_of(desk: Desk) -> Question:
    """The parts that a follow-up such as "and in 2020?" gives anew."""
    words = [each for each in desk.work.tags if not each.has("filler")]
    return cut(words, first(words, "max", "min"), _asking(words), desk.catalog)


def cut(words: list[Tag], extreme: Tag | None, asking: list[Tag], catalog: Catalog) -> Question:
    measure = _measure(words, extreme, asking, catalog)
    parts = [each for each in words if is_part(each)]
    years = [each for each in words if each.has("time") and _is_year(each)]
    own = [each for each in years if _dates_the_set(each, words, measure)]
    pronouns = [
        each
        for each, after in pairwise(words)
        if each.has("refer.them", "refer.it") and (after is extreme or after in measure)
    ]
    named = first(without(words, *pronouns), "kind", "thing", "value", "refer")
    rest = without(words, extreme, *measure, *parts, *without(years, *own), *asking, *(pronouns if named else ()))
    among = [each for each in rest if not each.has(*_SPENT, "unit.month", "unit.quarter")]
    wants: Wants | None = "names" if first([*asking, *words], "which", "list") else None
    wants = wants or ("share" if first(asking, "count", "arithmetic") else "verdict" if asking else None)
    yearless = all(isinstance(each.time, Part) for each in parts)
    return Question(extreme, parts, without(years, *own) or (own if yearless else []), measure, among, wants)


def _without_motives(desk: Desk) -> tuple[list[Tag], list[Tag], list[str]]:
    """The tags of the question, and the tags and words of the clauses before it that only give a reason."""
    work = desk.work
    kept: list[Tag] = []
    premises: list[Tag] = []
    skipped = []
    in_play = [owner(meaning) for each in work.tags for meaning in each.meanings if not meaning.local]
    points_back = first(work.tags, "refer.these", "refer.any") or "其中" in work.question
    # After a time, 上市的公司 says when they were listed.
    dated = [
        noun.text for time, noun in pairwise(work.tags) if time.has("time") and noun.has("kind") and "的" in noun.text
    ]
    for sentence in sentences_of(work.question):
        motive = False
        for clause in sentence:
            tags = desk.tags(lexicon().lift(clause, work.tags, _LEFT_AS)[1], in_play, dated)
            may_skip = any(not each.has("filler", "time") for each in tags)
            may_skip = may_skip and (gives_a_reason(clause) or not first(kept, "max", "min"))
            if motive := may_skip and not points_back and is_motive(clause, tags, goes_on=motive):
                premises += tags
                skipped.append(clause)
            else:
                kept += [*tags, Tag(",", "comma")]
    if not any(each.has(*_NAMES_A_MEASURE) for each in kept):  # the measure was in what looked like a premise
        return [*premises, Tag(",", "comma"), *kept], [], []
    return kept, premises, skipped


def _with_days_counted(words: list[Tag], catalog: Catalog) -> list[Tag]:
    """ "Limit-up days" are a count, but "lowest volume days" are picked."""
    days = {unit for term, unit in pairwise(words) if unit.has("unit.day") and is_flag_of_days(term, catalog)}
    return [Tag("天数", "count", "days", key="天数") if each in days else each for each in words]


def _picks_or_tests(words: list[Tag]) -> bool:
    """ "The two highest" is a ranking, and "a highest close above 100" a threshold."""
    plain = [each for each in words if not each.has("time", "be", "whether")]
    tested = any(
        each.has("max", "min") and first(plain[at + 1 : at + 2], "term") and first(plain[at + 2 : at + 3], "compare")
        for at, each in enumerate(plain)
    )
    return tested or any(was.has("refer") and now.has("few") for was, now in zip(words, settled(words), strict=True))


def _premised(premises: list[Tag]) -> list[Tag]:
    """In "Q1 reports come out in April", the quarter only names a report."""
    parts = [each for each in premises if is_part(each)]
    return [each for each in parts if isinstance(each.time, Moment) and each.time.size() == "month"] or parts


def _asking(words: list[Tag]) -> list[Tag]:
    """The words that say what is wanted: how many, what share, which, or whether."""
    found = []
    for at, each in enumerate(words):
        before, after = words[max(0, at - 1) : at], words[at + 1 :]
        of_a_set = first(after[:1], "kind", "thing", "value", "refer") and not first(after[1:2], "noun")
        if (
            each.has("count.things", "arithmetic.share", "which.many", "whether", "list")
            or (each.has("count") and (of_a_set or first(before, "kind") and not first(after[:1], "max", "min")))
            or (
                each.has("count") and each.text.startswith(("多少", "几")) and not each.has("count.times", "count.days")
            )
            or (each.has("count") and first(after[:1], "with", "be"))
            or (each.has("which.") and any(one.text.lower().endswith("s") for one in after[:2]))
            or (each.has("which.who") and first(words, "each", "count"))
            or (each.has("be") and (not before or first(before, "comma")))
        ):
            found.append(each)
    return found


def _measure(words: list[Tag], extreme: Tag | None, asking: list[Tag], catalog: Catalog) -> list[Tag]:
    """The run of words nearest to the extreme that names something to count or measure."""
    runs: list[list[int]] = [[]]
    for at, each in enumerate(words):
        if each.has(*_IN_A_MEASURE) and each not in asking and not _picks_companies(each, catalog):
            runs[-1].append(at)
        elif runs[-1]:
            runs.append([])
    centre = words.index(extreme) if extreme else 0

    def between(run: list[int]) -> list[Tag]:
        return words[run[-1] + 1 : centre] if run[0] < centre else words[centre + 1 : run[0]]

    named = [run for run in runs if any(words[at].has(*_NAMES_A_MEASURE) for at in run)]
    near = [run for run in named if not first(between(run), "kind", "thing", "comma", "compare")]
    nearest = min(near, key=lambda run: (len(between(run)), -run[0]), default=[])
    return [words[at] for at in nearest]


def _picks_companies(tag: Tag, catalog: Catalog) -> bool:
    tables = [catalog.tables.get(owner(each)) for each in tag.meanings if each.type == tag.role]
    return tag.has("value", "term") and all(each and each.shape in ("profile", "spell") for each in tables)


def _is_year(tag: Tag) -> bool:
    report = isinstance(tag.time, Fixed) and tag.time.span.report or isinstance(tag.time, Part)
    return isinstance(tag.time, Moment) and tag.time.size() == "year" and not report


def _dates_the_set(year: Tag, words: list[Tag], measure: list[Tag]) -> bool:
    """As in 2019年上市的公司, or "with revenue above 1 billion in 2020"."""
    at = words.index(year)
    beside = words[max(0, at - 1) : at] if year.text.isascii() else words[at + 1 : at + 2]
    return any(each.has(*CONTENT, "number") and not each.has("value") and each not in measure for each in beside)


def _is_of_months(words: list[Tag], asked: Question, asking: list[Tag]) -> bool:
    """Whether the wording sets the month against the other months, with no word to say so outright."""
    assert asked.extreme
    extreme, plain = asked.extreme, [each for each in words if not each.has(*_GLUE)]
    at = plain.index(extreme)
    before, after = plain[max(0, at - 1) : at], plain[at + 1 :]
    if first(before, "refer.them", "refer.it") and extreme.text.isascii() or first(plain, "unit.month", "unit.quarter"):
        return True
    follows_the_measure = bool(asked.measure) and words.index(asked.measure[-1]) < words.index(extreme)
    if extreme.text.isascii():
        predicate = follows_the_measure and any(map(is_part, after[:1]))
    else:
        predicate = follows_the_measure and any(map(is_part, before))
    if any(each.text.lower() == "with" for each in before) or not extreme.text.isascii() and first(after[:1], *CONTENT):
        return False  # it picks a thing, as in "the industry with the highest return"
    last = all(each.has("time", "comma", "stop", "style") or each in asked.measure for each in after)
    counts = first(asking, "count", "arithmetic")
    if predicate:  # "which companies' volume was highest in July 2020?" may well be a ranking
        return bool(counts or asked.wants == "verdict" or asked.years or extreme.key in ("peak", "bottom"))
    # Nobody asks how many companies came first.
    return bool(counts and words.index(counts) < words.index(extreme) and (last or after[0] in asking))
