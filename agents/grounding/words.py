"""The words with which a question points at a picture, and what is left of it without them."""

import re
from dataclasses import dataclass

from caiwen.agents.grounding.rewording import reworded
from caiwen.catalog.words import normalise

_PICTURE = (
    r"(?:截图|图片|图表|图像|照片|屏幕|画面|页面|(?:日?K线|蜡烛|走势|行情|柱状|柱形|条形|折线|统计|指标|饼"
    r"|[上主副附]|(?<![一算问查])下)?图(?!例)|表格|文档|文件|段落|公告|(?<=份)(?:报告|年报)|文(?=[中里])"
    r"|截屏|界面|盘面"
    r"|(?<=[这那]段)(?:话|文字|文本|内容)|(?<=[份页])(?:材料|资料|财报|报表|研报)"
    r"|节选|摘录|上文|原文|正文)"
)
_THIS = r"(?:[这那该此本整全]一?[张幅个份页段组]?|上面的?)"
_IN = r"(?:[中里上内][面边]?)"
_SHOWN = (
    r"(?:所?(?:显示|展示|给出|列出|画出|绘制|呈现|覆盖|涵盖|提到|对应|示|画|列|标注|标出|写"
    r"|说|披露|记载|提及|可见)(?:出来|[了着有])?的?)"
)
_NOUN = (
    r"(?:(?:candlestick|candle|k-?line|price|stock|bar|line|daily|indicator|pie) )*"
    r"(?:chart|picture|image|screenshot|screen|photo(?:graph)?|graph|plot|table|document|page|passage|excerpt"
    r"|snapshot|snippet|extract|text|paragraph|view|display|screen ?grab|capture|statement|filing)"
)
_VERB = (
    r"(?:shown|displayed|pictured|plotted|drawn|charted|depicted|listed|covered|visible|given|stated|mentioned"
    r"|presented|reported|printed|marked|labell?ed|written|visible)"
)
_WHERE = (
    rf"(?:(?:{_VERB} )?(?:in|on|from|of|by|within|across|according to|based on|using|looking at|per) (?:the|this"
    rf"|that|my) {_NOUN}|(?:that |which )?(?:does )?(?:the|this) {_NOUN} (?:show|cover|display|give|list|report"
    rf"|state|mention|cite|quote|disclose)s?|{_VERB}(?: here| above)?)"
)
_POINTER = re.compile(
    rf"(?:请?(?:根据|依据|按照|按(?=.{{1,4}}(?:走势|曲线|数据))|结合|参考|从|在|看看?|如|据))?"
    rf"(?:{_THIS}?{_PICTURE}|{_THIS}[表页]"
    rf"|(?<![报列代])表(?=[中里上]|所示)){_IN}?(?:的?(?:走势|曲线|数据|信息)(?=(?:来?看)?,))?(?:来?看|可知)?{_SHOWN}?的?"
    rf"|(?:显示|展示|所示|标注|标出|(?<![个只指])标)的|所示|\b{_WHERE}\b|\b(?:the|this) {_NOUN}(?:'s)?\b|\bhere\b"
    r"|\b(?:on[ -]screen|in view|in front of me|(?:that )?(?:I'm|I am|we're|we are) (?:looking at|seeing|viewing)"
    r"|(?:that )?(?:I|you) (?:can see|sent|pasted|uploaded))\b|我(?:发|贴|上传|截)的",
    re.IGNORECASE,
)
_COMPANY = r"(?:公司|股票|个股|企业|证券|标的|票)"
_ITS = re.compile(
    rf"(?:[这那]一?[只支家个]|该|此){_COMPANY}的?|该股的?|(?<=\x00){_COMPANY}(?=的|在|\d|最)的?|^它的?"
    r"|\b(?:(?:of|for) )?(?:this|the|that) (?:stock|share|company|security"
    r"|firm)(?:'s)?(?!'s| (?:price|code|name|ticker|symbol|ID))\b",
    re.IGNORECASE,
)
_PRINTED = re.compile(
    r"图例[中里上]?的?|标题[中里]的|标注|标出|(?<![个只指么])标的|印的|写的|写着|[左右][上下]角的?|顶部的?|上方的?(?=显示|标)"
    r"|(?:报价|信息)栏[中里上]?的?"
    r"|\b(?:(?:in|on|at) the (?:legend|top(?: left| right)?|header|quote bar)|printed|labell?ed|marked|written)\b",
    re.IGNORECASE,
)
WHOLE = re.compile(
    r"在?(?:(?:[这那该此]一?[段个]|整[个段]|全部|该|此)(?:时间段|时间范围|时间|时期|期间|区间|时段|周期|行情)"
    r"|这期间|这几[年天]|[这那]些年份?|各年份?|时间段|时间范围|期间|区间(?!涨|跌|振)|时段)[内里中]?的?"
    r"|从(?:第一天|头|首日)到(?:最后一天|尾|末日)"
    r"|报告期[内末]?的?|本期|\b(?:(?:over|during|in|for|across|within|throughout|of|among) )?(?:(?:the|this"
    r"|that) (?:whole |entire |full |reporting )?(?:time |date )?(?:period|range|window|span|interval|time ?frame"
    r"|stretch)|(?:these|those|the) (?:years|dates|days)|this time)\b(?! end)(?:'s)?",
    re.IGNORECASE,
)
_BAR = r"(?:个?交易日|天|日|根(?:K线|蜡烛|柱子)?)"
_DAY = r"(?:trading )?(?:day|date|session|candle(?:stick)?|bar)"
LAST_DAY = re.compile(
    rf"(?:最后|最近|最新|最右[边侧]?)的?那?一?{_BAR}|期末|末[日尾端]|结尾|现在|目前|当前|今[天日]|最右[边侧端]"
    r"|最新(?:的?数?值|(?=的?[^年季]))"
    rf"|\b(?:(?:on|at|for|of|as of) )?(?:the )?(?:(?:last|final|latest|most recent|right-?most) {_DAY}(?:'s)?"
    r"|right edge|far right|right-hand (?:edge|end|side)|now|currently|today|end(?! of \d)(?: of(?= *[?.]?$))?)\b"
    r"|\b(?:latest|last|final|most recent|current)(?= (?:clos|open|price|volume|value|reading|[A-Z]{2}|[KDJ]\b))",
    re.IGNORECASE,
)
FIRST_DAY = re.compile(
    rf"(?:第一|最早的?一?|最左[边侧]?的?那?一?|首){_BAR}|期初"
    rf"|\b(?:(?:on|at|for|of) )?(?:the )?(?:first|earliest|left-?most) {_DAY}(?:'s)?\b|\bfirst(?= (?:clos|open))",
    re.IGNORECASE,
)
LAST_YEAR = re.compile(
    r"(?:最后|最近|最新)的?一[年期]|\b(?:in |for )?the (?:last|latest|final|most recent) (?:year|quarter)\b",
    re.IGNORECASE,
)
FIRST_YEAR = re.compile(r"(?:第一|最早的?一)[年期]|\b(?:in |for )?the (?:first|earliest) year\b", re.IGNORECASE)
CUMULATIVE = re.compile(r"累[计积]|\b(?:cumulative|accumulated|total return|by the end)\b", re.IGNORECASE)
NEEDS_EYES = re.compile(
    r"颜色|什么色|[红绿蓝黄紫橙白黑]色|形态|形状|箭头|圈出|画圈|趋势线|支撑|压力位|阻力"
    r"|\b(?:colou?r\w*|red|green|blue|yellow|purple|orange|pattern|shape|arrow|circled|trend ?line|support"
    r"|resistance)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Asked:
    whole: str
    text: str  # without the words that point at the picture or at its security
    points: bool  # it asks for something in the picture, rather than about the company in it
    as_printed: bool  # it asks for a label's own figure


def asked_of(question: str) -> Asked:
    whole = normalise(question).strip().replace("’", "'")
    spanned = re.sub(rf"(?i)\b(?:over|across|for) the (?:whole|entire|full) {_NOUN}\b", "over the period here", whole)
    marked = _POINTER.sub("\x00", _PRINTED.sub("\x00", spanned))
    about_company = re.search(rf"\x00{_THIS}?[只支家]?{_COMPANY}|(?:company|stock|firm) \x00", marked)
    text = _ITS.sub(" ", marked).replace("\x00", " ")
    if "\x00" in marked:  # a record "in the chart" is the chart's own
        text = re.sub(r"(?i)\b(?:all[ -]time|record) (high|low)\b", r"\1est price", text)
    return Asked(whole, tidy(reworded(text)), "\x00" in marked and not about_company, bool(_PRINTED.search(whole)))


def tidy(text: str) -> str:
    return re.sub(r" +(?=[?,.](?!\d))|^[ ,:的]+", "", " ".join(text.split()))
