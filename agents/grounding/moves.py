"""How far a price moved over a chart, and which of several moved most."""

import re
from datetime import date
from itertools import product

from caiwen.agents.grounding.comparing import values_of
from caiwen.agents.grounding.querying import uncertain
from caiwen.agents.grounding.scene import Scene
from caiwen.agents.grounding.sources import from_data
from caiwen.agents.grounding.words import CUMULATIVE, FIRST_DAY, LAST_DAY, WHOLE
from caiwen.agents.look import Inquiry
from caiwen.agents.work import Finding
from caiwen.catalog.model import Meaning
from caiwen.language.tags import Tag, first

_IDLE = ("filler", "comma", "stop", "be", "with", "ask", "and", "among", "refer", "between", "thing", "kind", "all")
_HIGH = r"(?:盘中)?最高[价点]?|高点|\b(?:highest|high|peak|max(?:imum)?|top)(?: (?:price|point))?s?\b"
_LOW = r"(?:盘中)?最低[价点]?|低点|\b(?:lowest|low|trough|min(?:imum)?|bottom)(?: (?:price|point))?s?\b"
_APART = (
    r"相差|差[额值距价]?|价差|之差|之间|减去?|比|高出?|[多差]了?(?![少大宽])|相?隔了?|拉开了?|间距|距离|落差"
    r"|\b(?:difference|gap|spread|range|minus|above|far|higher|than|apart|exceeds?|distance|separates?|less|wide|width)\b"
)
_WIDTH = (
    r"有?多[大宽]|(?:上下)?振幅(?=.*减)|即|波动(?:区间|范围)?|\b(?:trading|how|much|many|whole|full|(?:in )?yuan)\b"
)
_HOLDING = (
    r"[作为]+(?:基准|基数|起点|基期)|基准|起算|相[对较比]于?|[较比]|买[入进]|持有|[拿持]到|卖出|如果|假如|的话|(?:几|多少)个点|表现(?:如何|怎么?样)"
    r"|\b(?:measured|measuring|starting|base(?:line)?|if|bought|buy(?:ing)?|held|hold(?:ing)?|sold|net|terms|far|how"
    r"|perform(?:ed|ance)?|above or below|higher or lower|relative|versus|against|compared|comparing|much"
    r"|on a clos(?:e|ing)(?: price)? basis)\b"
)
_MOVE = (
    r"(?:区间|累[计积]|整体|总体|总共|一共|总)?(?:涨跌[幅了]?度?|[涨跌]幅|收益率?|回报率?|上?涨了?(?:还是|或者?)下?跌了?"
    r"|[上下]?[涨跌]了?|变[化动]了?(?:幅度)?|[赚亏]了?)|百分之(?:几|多少)|百分比"
    r"|\b(?:overall|total|cumulative|percent(?:age)?|change[ds]?|return(?:s|ed)?|gain(?:ed)?|r[io]se|f[ae]ll|drop(?:ped)?"
    r"|move[d]?|up|down|or|go|lose|lost|loss|loser|gainer|declined?)\b|%"
)
_ONE_DAY = r"(?<![到至]最后一)[天日]|\b(?:day|daily|session|today|latest)\b"
_PRICE = r"收盘价?|股价|价格|[从到至]|\b(?:(?:share |stock |closing )?prices?|close|from|to)\b"
_STANDING = (
    r"同期|比[下起]来|标的|\b(?:this|the) (?:group|bunch)\b|"
    r"最[后终]|表现|[走涨]势|[曲折]?线|条|位置|[涨跌跑走赚亏]得|相?[对比][比较]的?|[这那]?几[只支家个]|当中|其中|相对|排名?"
    r"|-?\b(?:perform(?:ed|er|ance|ing|s)?|lines?|curves?|ends?(?: up)?|ended|finish(?:ed|es)?|one|do|done|fared?"
    r"|compared|comparison|being|names|c[ao]mes? out|ranks?|delivered|posted)\b"
)
_BEST = (
    r"最(?:好|佳|优|牛|强[势劲]?|高|大|多|猛|厉害|上[面方]?)|领[涨跑先]|\b(?:best|strongest|highest|most"
    r"|largest|biggest|greatest|(?:on |at the )?top|ahead|leads|led|leader|winner|won"
    r"|outperform(?:ed|s)?(?: the (?:others|rest))?)\b"
)
_WORST = (
    r"最(?:差劲?|糟糕?|惨|弱势?|低|小|少|下[面方]?)|领跌|最?落后|\b(?:worst|weakest|poorest|lowest|least"
    r"|smallest|laggard|(?:at the )?bottom"
    r"|(?:lag(?:ged|s)?|trail(?:ed|s)?|underperform(?:ed|s)?)(?: behind)?(?: the (?:most|others|rest))?)\b"
)
_FALL = r"(?<!涨)跌|亏|\b(?:f[ae]ll|drop|los[est]|declin)"
_OF_SIZE = r"最(?:[大多小少猛]|厉害)|跌幅最|\b(?:most|largest|biggest|greatest|highest|least|smallest|top)\b"


def _without(text: str, *patterns: str) -> str:
    for pattern in patterns:
        text = re.sub(pattern, " ", text, flags=re.IGNORECASE)
    return text


def _idle(tags: list[Tag], *roles: str) -> bool:
    return all(each.has(*_IDLE, *roles) or each.text in ("元", "yuan") for each in tags)


def _ranges(scene: Scene) -> list[tuple[date, date]]:
    days = scene.days
    return list(dict.fromkeys(product([days.first, days.earliest], [days.last, days.latest]))) if days else []


def price_range(scene: Scene) -> Finding | None:
    """The period's high less its low."""
    text = re.sub("高低(?:点|价(?!差))?", "最高价和最低价", WHOLE.sub(" ", scene.asked.text))
    text = re.sub(r"(?i)\b(high|peak)[ -](?:to[ -])?(low|trough)\b(?= (?:range|spread|gap))", r"\1 and \2", text)
    if not (
        scene.security and scene.days and all(re.search(each, text, re.IGNORECASE) for each in (_HIGH, _LOW, _APART))
    ):
        return None
    if not _idle(scene.tags(_without(text, _HIGH, _LOW, _WIDTH, _APART, r"股价|\bprices?\b|'s"))):
        return None
    asked = [
        scene.look.ask(f"{scene.security.name} {start}至{end} 最高价和最低价", scene.context())
        for start, end in _ranges(scene)
    ]
    found = [[value for _, value in values_of(each)] for each in asked]
    if len(found[0]) != 2:
        return None
    if any(each != found[0] for each in found):
        return uncertain(scene)
    scene.look.use(asked[0])
    gap = f"{found[0][0] - found[0][1]:.2f}"
    return from_data(scene, scene.say(f"相差{gap}。{asked[0].text}", f"{gap} apart. {asked[0].text}"), daily=True)


def _move(thing: Meaning, start: date, end: date, scene: Scene) -> tuple[float, list[Inquiry]] | None:
    """In percent, from the first close to the last, as a chart shows it."""
    asked = [scene.look.ask(f"{thing.name} {day} 收盘价", scene.context(thing)) for day in (start, end)]
    closes = [value for each in asked for _, value in values_of(each)]
    return (100 * (closes[1] / closes[0] - 1), asked) if len(closes) == 2 and closes[0] else None


def price_move(scene: Scene) -> Finding | None:
    text = re.sub(r"(?i)\b((?:to|with|and|against) the (?:last|first))(?=\W*(?:,|$))", r"\1 day", scene.asked.text)
    ends = [pattern.search(text) for pattern in (FIRST_DAY, LAST_DAY)]
    based = ends[0] and re.search(r"(?i)基准|起算|以来|\b(?:from|since) the first", text)
    # Where a line ends, on a chart that compares returns, is its return over the whole chart.
    compared = ends[1] and len(scene.securities.found) > 1 and not re.search(_ONE_DAY, text, re.IGNORECASE)
    built_up = compared or (ends[1] and CUMULATIVE.search(text))
    text = LAST_DAY.sub(" ", FIRST_DAY.sub(" ", WHOLE.sub(" ", text)))
    if not (scene.security and scene.days) or (any(ends) != all(ends) and not (based or built_up)):
        return None
    if not re.search(f"{_MOVE}|perform", text, re.IGNORECASE):
        return None
    rest = scene.tags(
        _without(text, _MOVE, _HOLDING, "截[至止]|为止", _PRICE, r"'s|以来|\b(?:since|ends?|it|in|by what)\b")
    )
    if not _idle(rest) or sum(each.has("thing") for each in rest) > 1:
        return None
    if not scene.days.exact:
        return uncertain(scene)
    start, end = scene.days.first, scene.days.last
    if not (move := _move(scene.security, start, end, scene)):
        return None
    percent, asked = move
    old, new = (values_of(each)[0][1] for each in asked)
    word = scene.say("上涨", "up") if percent >= 0 else scene.say("下跌", "down")
    said = scene.say(
        f"{percent:.2f}%，收盘价从{old:.2f}（{start}）到{new:.2f}（{end}），{word}{abs(new - old):.2f}。",
        f"{percent:.2f}%: the close went from {old:.2f} ({start}) to {new:.2f} ({end}), {word} {abs(new - old):.2f}.",
    )
    whole = scene.look.ask(f"{scene.security.name} {start}至{end} 涨跌幅", scene.context())
    for each in [*asked, *([whole] if whole.answered else [])]:
        scene.look.use(each)
    found = from_data(scene, said, daily=True)
    for _, other in values_of(whole) if whole.answered else []:
        found.assumptions.append(
            scene.say(
                f"从首日收盘算起；若从前一日收盘算起并计入除权除息，为{other:.2f}%",
                "From the first day's close; from the close before it, allowing for dividends and splits, it is "
                f"{other:.2f}%",
            )
        )
    return found


def best_of_several(scene: Scene) -> Finding | None:
    """On a chart that sets several securities' returns side by side, the highest line is the best return."""
    things, text = scene.securities.found, LAST_DAY.sub(" ", WHOLE.sub(" ", scene.asked.text))
    best, worst = (
        bool(re.search(each, said, re.IGNORECASE)) for each, said in ((_BEST, _without(text, _WORST)), (_WORST, text))
    )
    if len(things) < 2 or scene.security or not scene.days or best == worst:
        return None
    rest = scene.tags(
        _without(text, _WORST, _BEST, _STANDING, _MOVE, r"股价|'s|\b(?:shares|(?:share |stock )?price)\b")
    )
    by_return = re.search(rf"{_MOVE}|表现|perform|best|worst", text, re.IGNORECASE) or re.search(
        "%|涨跌|收益|return", scene.text
    )
    which = first(rest, "which") or (first(rest, "kind") and re.match(r"(?i)what|name|identify", text))
    if not by_return or not which or not _idle(rest, "which", "few"):
        return None
    lowest = worst != all(re.search(each, text) for each in (_FALL, _OF_SIZE))  # the largest fall is the lowest return
    rankings = []
    for start, end in _ranges(scene):
        moves = [(thing, move) for thing in things if (move := _move(thing, start, end, scene))]
        if len(moves) < max(len(things), scene.securities.tickers):
            return None
        rankings.append(sorted(moves, key=lambda each: each[1][0], reverse=not lowest))
    if len({each[0][0] for each in rankings}) > 1:
        return uncertain(scene)
    for _, (_, asked) in reversed(rankings[0]):
        for each in asked:
            scene.look.use(each)
    (winner, (percent, _)), *others = rankings[0]
    word = scene.say("最低", "lowest") if lowest else scene.say("最高", "highest")
    scene.security = winner
    name = scene.securities.spelt(winner)
    said = scene.say(f"{name}的涨跌幅{word}，为{percent:.2f}%。", f"{name} has the {word} return, {percent:.2f}%.")
    found = from_data(scene, said, daily=True)
    beside = scene.listed([f"{thing.name} {move:.2f}%" for thing, (move, _) in others])
    found.assumptions.append(
        scene.say(
            f"从首日收盘算到末日收盘；其余为{beside}", f"From the first close to the last; the others are {beside}"
        )
    )
    return found
