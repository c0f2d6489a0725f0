"""What measures and conditions are called in an answer, so that the reader sees what was understood."""

from dataclasses import replace

from caiwen.catalog.pack import Unit
from caiwen.catalog.words import Label, Language
from caiwen.language import phrases
from caiwen.language.context import Things
from caiwen.language.numbers import Number
from caiwen.language.phrases import Arithmetic, Benchmark, Condition, Folded, Growth, Measure, Plain, Streak, Tally

_FOLDS = {
    "sum": Label("{}合计", "total {}"),
    "mean": Label("平均{}", "average {}"),
    "median": Label("{}中位数", "median {}"),
    "max": Label("{}的最大值", "maximum {}"),
    "min": Label("{}的最小值", "minimum {}"),
    "spread": Label("{}的极差", "range of {}"),
    "deviation": Label("{}的样本标准差", "sample standard deviation of {}"),
    "drawdown": Label("{}的最大回撤", "maximum drawdown of the {}"),
    "volatility": Label("年化波动率", "annualised volatility"),
    "sharpe": Label("夏普比率", "Sharpe ratio"),
    "annual": Label("年化收益率", "annualised return"),
}
_OPERATIONS = {
    "difference": Label("{}减{}", "{} minus {}"),
    "total": Label("{}加{}", "{} plus {}"),
    "product": Label("{}乘{}", "{} times {}"),
    "per": Label("{}除以{}", "{} divided by {}"),
    "higher": Label("{}减{}", "{} minus {}"),
    "ratio": Label("{}与{}之比", "ratio of {} to {}"),
    "share": Label("{}占{}的比例", "{} as a share of {}"),
    "gap": Label("{}相对{}的差异率", "gap of {} from {}"),
    "days": Label("{}与{}的间隔", "time between the {} and the {}"),
    "negative": Label("{}的降幅", "fall in {}"),
}
_BASES = {
    "quarterly": Label("单季度{}", "single-quarter {}"),
    "trailing": Label("{}（TTM）", "{} (TTM)"),
    "previous": Label("前一交易日的{}", "previous day's {}"),
    "years": Label("{}至今", "time since the {}"),
    "days": Label("{}至今", "time since the {}"),
}
_SCALES = {"wan_yuan": 1e4, "wan_money": 1e4, "wan_shares": 1e4, "fraction": 100.0}
_GROWTH = {"year": Label("{}同比", "{} year on year"), "period": Label("{}环比", "{} on the period before")}


def say(language: Language, chinese: str, english: str) -> str:
    return chinese if language == "zh" else english


def spaced(language: Language, *words: str) -> str:
    return " ".join(filter(None, words)) if language == "en" else "".join(words)


def operation_label(operation: str, left: str, right: str, language: Language) -> str:
    return _OPERATIONS[operation](language).format(left, right)


def operation_unit(operation: str, unit: str | None) -> str | None:
    if operation in ("share", "gap"):
        return "percent"
    if operation == "days":
        return "days"
    if operation in ("ratio", "product"):
        return None
    return "points" if unit == "percent" and operation not in ("negative", "total", "per") else unit


def unit_scale(unit: str | None) -> float:
    """How many of its family's plain unit it is."""
    return _SCALES.get(unit or "", 1.0)


def unit_family(unit: str | None) -> str:
    """Figures of one family can be added and compared."""
    family = (unit or "").removeprefix("wan_")
    return {
        "fraction": "percent",
        "points": "percent",
        "money": "yuan",
        "people": "",
        "count": "",
        "times": "",
        "accounts": "",
    }.get(family, family)


def things_label(things: Things, language: Language) -> str:
    if things.names and len(things.names) <= 4:
        return say(language, "、", ", ").join(things.names)
    return say(language, "上述范围", "the set above")


def measure_label(measure: Measure, language: Language) -> str:
    match measure:
        case Plain(term, window, span, basis):
            name = _BASES[basis](language).format(term.label(language)) if basis else term.label(language)
            return spaced(
                language, span.label(language) if span else "", window.label(language) if window else "", name
            )
        case Tally(table, distinct, of, word):
            if table.shape == "daily" and not distinct:
                return say(language, "次数" if word == "times" else "天数", "number of days")
            counted = (of or distinct or table).label(language)
            return say(language, counted + ("次数" if word == "times" else "数量"), f"{counted} count")
        case Streak(condition):
            label = condition_label(condition, language)
            return say(language, f"{label}的最长连续交易日数", f"longest run of trading days with {label}")
        case Folded(inner=Plain(window=window) as inner) if window:
            return spaced(
                language,
                window.label(language),
                measure_label(replace(measure, inner=replace(inner, window=None)), language),
            )
        case Folded("correlation", inner, _, partner) if partner:
            own = measure_label(inner, language)
            if isinstance(partner, Plain):
                other = measure_label(partner, language)
                return say(language, f"{own}与{other}的相关系数", f"correlation of {own} and {other}")
            other = things_label(partner, language)
            return say(language, f"与{other}的{own}相关系数", f"correlation of {own} with {other}")
        case Folded(function, inner, over_time):
            name = measure_label(inner, language)
            daily = function == "mean" and over_time
            return (
                say(language, f"日均{name}", f"daily average {name}")
                if daily
                else _FOLDS[function](language).format(name).replace("total total ", "total ")
            )
        case Growth(inner, compound=True):
            name = measure_label(inner, language)
            return say(language, f"{name}的年复合增长率", f"compound annual growth of {name}")
        case Growth(inner, base, rate):
            name = measure_label(inner, language)
            if isinstance(base, str):
                name = _GROWTH[base or "year"](language).format(name)
            else:
                name = say(language, f"{name}较{base.label('zh')}", f"{name} against {base.label('en')}")
            return name if rate else name + say(language, "的变动", ", change")
        case Arithmetic(operation, left, right):
            return operation_label(operation, measure_label(left, language), measure_label(right, language), language)


def unit_of(measure: Measure) -> Unit | str | None:
    match measure:
        case Plain(term, basis=basis):
            return basis if basis in ("years", "days") else term.unit
        case Streak():
            return "days"
        case Tally():
            return "count"
        case Folded("sharpe" | "correlation"):
            return None
        case Folded("drawdown") | Growth(rate=True):
            return "percent"
        case Folded(function, inner):
            unit = unit_of(inner)
            return None if unit == "count" and function in ("mean", "median") else unit
        case Growth(inner):
            return operation_unit("difference", unit_of(inner))
        case Arithmetic("product", _, price):
            return unit_of(price)
        case Arithmetic(operation, left):
            return operation_unit(operation, unit_of(left))


def benchmark_label(benchmark: Benchmark, language: Language) -> str:
    group = benchmark.group
    if isinstance(group, Things):
        whose = things_label(group, language)
    else:
        whose = (
            say(language, f"同{group.label.zh}", f"same {group.label('en')}")
            if group
            else say(language, "全体", "overall")
        )
    mean = benchmark.function == "mean"
    return spaced(language, whose, say(language, "平均值", "average") if mean else say(language, "中位数", "median"))


def condition_label(condition: Condition, language: Language) -> str:
    match condition:
        case phrases.Test(Streak(held, days), ">=") if days:
            label = condition_label(held, language)
            return say(language, f"连续{days}个交易日{label}", f"{label} for {days} trading days in a row")
        case phrases.Test(Plain(term), "=", Things() as pivot) if term.type == "text" and not term.timeless:
            name, shared = things_label(pivot, language), term.label(language)
            return say(language, f"{shared}与{name}相同", f"same {shared} as {name}")
        case phrases.Test(measure, operator, against):
            if isinstance(against, Number):
                other = f"{against.value:.15g}{'%' * against.percent}"
            elif isinstance(against, Things):
                other = things_label(against, language)
            elif isinstance(against, Benchmark):
                other = benchmark_label(against, language)
            else:
                other = measure_label(against, language)
            return f"{measure_label(measure, language)} {operator} {other}"
        case phrases.Flag(term, window):
            return spaced(language, window.label(language) if window else "", term.label(language))
        case phrases.Equals(term, values, within):
            words = "/".join(term.codes[each](language) if each in term.codes else str(each) for each in values)
            return spaced(
                language, term.label(language), say(language, "含" if within else "为", "has" if within else "="), words
            )
        case phrases.Dated(term, span):
            if span is None:
                return say(language, f"有{term.label.zh}", f"with a {term.label('en')}")
            return say(language, f"{term.label.zh}在{span.label('zh')}", f"{term.label('en')} in {span.label('en')}")
        case phrases.Has(table):
            return say(language, f"有{table.label.zh}", f"any {table.label.en}")
        case phrases.Unlisted(_, span):
            return say(language, f"{span.label('zh')}没有的", f"absent in {span.label('en')}")
        case phrases.Member(things):
            return things_label(things, language)
        case phrases.Not(inner):
            label = condition_label(inner, language)
            return say(language, f"排除{label}", f"excluding {label}")
        case phrases.Either(options):
            return say(language, "或", " or ").join(condition_label(each, language) for each in options)
