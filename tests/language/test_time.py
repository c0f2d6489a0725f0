import re
from contextlib import suppress
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from caiwen.errors import InputError
from caiwen.language.time import Anchor, Around, Moment, Span, Today, Unanchored, Window, find_times
from tests.support.fuzzing import EXTREMES, Faults, examples, rounds
from tests.support.marked_text import assert_disjoint, load_cases, marked, unmarked

CASES = load_cases("times.yaml")
TODAY = date(2021, 12, 24)
CALENDAR = (date(2018, 1, 1) + timedelta(offset) for offset in range(4 * 365 + 1))
TRADING_DAYS = [day for day in CALENDAR if day.weekday() < 5 and (day.month, day.day) != (1, 1)]
SILENT = Anchor(TODAY, None, None, TRADING_DAYS)
READINGS = [
    (section, text, str(meaning))
    for section, cases in CASES.items()
    if section.startswith(("alone", "after"))
    for text, meaning in cases.items()
]


def span_of(text):
    [(_, _, moment)] = find_times(text)
    return moment.resolve(SILENT)


def anchor_for(section):
    if section == "alone":
        return SILENT
    span = span_of(section.removeprefix("after "))
    return Anchor(TODAY, span, span.end if span.grain == "day" else None, TRADING_DAYS)


def describe(time, anchor):
    match time:
        case Window(key):
            return key
        case Today(day):
            return f"today {day}"
        case Around(before, after, trading):
            return f"around {before} {after} {'trading' if trading else 'calendar'}"
    try:
        span = time.resolve(anchor)
    except Unanchored:
        return "unanchored"
    except InputError:
        return "refused"
    start, end = ("" if day in (date.min, date.max) else day for day in (span.start, span.end))
    dates = f"{end}" if span.grain == "day" and start == end else f"{start}..{end} {span.grain}"
    return dates + " point" * span.point + " report" * span.report


@pytest.mark.parametrize(("section", "text", "meaning"), READINGS)
def test_reads(section, text, meaning):
    finds = find_times(unmarked(text))
    assert marked(unmarked(text), finds) == text
    assert " | ".join(describe(time, anchor_for(section)) for _, _, time in finds) == meaning


@pytest.mark.parametrize("text", CASES["no time"])
def test_leaves_lookalikes(text):
    assert marked(text, find_times(text)) == text


@pytest.mark.parametrize(("text", "named"), CASES["impossible"].items())
def test_refuses_an_impossible_date(text, named):
    with pytest.raises(InputError, match=named):
        find_times(text)


@pytest.mark.parametrize(
    ("text", "relative", "needs_year"),
    [("2020年报", False, False), ("去年8月", False, False), ("那年8月", True, False), ("1月到3月", True, True)],
)
def test_says_what_it_depends_on(text, relative, needs_year):
    [(_, _, moment)] = find_times(text)
    assert (moment.relative, moment.needs_year) == (relative, needs_year)


@pytest.mark.parametrize(
    ("chinese", "english"),
    [
        ("2020年", "2020"),
        ("2020年末", "the end of 2020"),
        ("2021年第三季度", "Q3 2021"),
        ("2021年前三季度", "Q1-Q3 2021"),
        ("2021年下半年", "H2 2021"),
        ("2021年6月", "June 2021"),
        ("2021年半年报", "the 2021 semi-annual report"),
        ("2020-01-02", "2020-01-02"),
        ("2020-01-01至2020-03-05", "2020-01-01 to 2020-03-05"),
        ("2021年以前", "before 2021"),
        ("2019年以来", "since 2019"),
    ],
)
def test_labels(chinese, english):
    span = span_of(chinese)
    assert (span.label("zh"), span.label("en")) == (chinese, english)
    assert TypeAdapter(Span).validate_json(TypeAdapter(Span).dump_json(span)) == span


@pytest.mark.parametrize(
    ("text", "year_before", "period_before"),
    [
        ("2021年", "2020年", "2020年"),
        ("2021年2月", "2020年2月", "2021年1月"),
        ("2021年上半年", "2020年上半年", "2020年下半年"),
        ("2021年一季报", "2020年一季报", "2020年年报"),
        ("2021年年报", "2020年年报", "2021年三季报"),
        ("2021年末", "2020年末", "2021年第三季度末"),
        ("2020-02-29", "2019-02-28", "2020-02-28"),
        ("2020-03-01", "2019-03-01", "2020-02-29"),
        ("2020-2021年", "2019-2020年", "2018-2019年"),
    ],
)
def test_steps_back(text, year_before, period_before):
    assert span_of(text).year_before() == span_of(year_before)
    assert span_of(text).period_before() == span_of(period_before)


@pytest.mark.parametrize(
    ("key", "start", "label"),
    [
        ("1w", "2021-06-24", "近一周"),
        ("1m", "2021-06-01", "近一个月"),
        ("1y", "2020-07-01", "近一年"),
        ("5d", "2021-06-24", "近5个交易日"),
        ("10c", "2021-06-21", "近10天"),
        ("wtd", "2021-06-28", "本周以来"),
        ("ytd", "2021-01-01", "今年以来"),
        ("all", "0001-01-01", "上市以来"),
    ],
)
def test_window_ends_on_its_day(key, start, label):
    end = date(2021, 6, 30)
    assert Window(key).span(end, TRADING_DAYS) == Span(date.fromisoformat(start), end, "range")
    assert Window(key).label("zh") == label


def test_days_around_an_event():
    friday = date(2021, 3, 5)
    assert Around(2, 2, True).span(friday, TRADING_DAYS).label("en") == "2021-03-03 to 2021-03-09"
    assert Around(0, 2, True).span(friday, TRADING_DAYS).label("en") == "2021-03-08 to 2021-03-09"
    assert Around(3, 0, False).span(friday, []).label("en") == "2021-03-02 to 2021-03-04"


def test_does_not_guess_trading_days_beyond_the_calendar():
    [(_, _, last_day)] = find_times("2021年最后一个交易日")
    with pytest.raises(Unanchored):
        last_day.resolve(Anchor(TODAY, None, None, TRADING_DAYS[:-5]))
    with pytest.raises(Unanchored):
        Window("5d").span(TODAY, [])


PIECES = sorted(
    {piece for _, text, _ in READINGS for piece in (unmarked(text), unmarked(text)[:3], unmarked(text)[-2:])}
)


@examples(400)
@given(st.lists(st.sampled_from([*PIECES, "至", "的", " ", " of ", "以前"]), max_size=6).map("".join))
def test_any_text_gives_ordered_spans_or_a_clear_error(text):
    with suppress(InputError, Unanchored):
        finds = find_times(text)
        assert_disjoint(text, finds)
        for _, _, time in finds:
            if isinstance(time, Moment):
                span = time.resolve(anchor_for("after 2019-05-10"))
                assert span.start <= span.end


def test_any_number_in_a_time_gives_a_span_or_a_clear_error():
    faults, spans = Faults(), 0
    for dice in rounds("time", 400):
        text = unmarked(dice.choice(READINGS)[1])
        found = dice.choice([*re.finditer(r"\d+|[一二两三四五六七八九十]+|one|two|three|$", text)])
        text = text[: found.start()] + dice.choice([*EXTREMES, "零", "九千", "三万"]) + text[found.end() :]
        with faults.trying(text, InputError, Unanchored):
            for _, _, time in find_times(text):
                span = None
                if isinstance(time, Moment):
                    span = time.resolve(anchor_for("after 2019-05-10"))
                elif isinstance(time, Window | Around):
                    span = time.span(TODAY, TRADING_DAYS)
                spans += bool(span and span.label("zh") and span.label("en"))
    assert not faults
    assert spans
