"""Recognises a question about the picture itself by its content words, however the rest is phrased."""

import re

from caiwen.agents.grounding.scene import Scene
from caiwen.agents.grounding.words import FIRST_DAY, LAST_DAY, WHOLE

IDLE = re.compile(
    r"哪一?[个种项类]|[横X]轴上?|讲|是什么|叫什么|是多少|有哪些|哪[些几][个条种只家]?|几[条个种]|多少[条个种]"
    r"|什么|请问|请"
    r"|帮我|告诉我"
    r"|给出|写出|列出|说出|读出|识别|提取|一下|分别|以及|属于|对应|关于|有关|使用|包含|出现"
    r"|数据|行情|走势|K线|财务|业绩|情况|信息|内容|一共|[的是了有和及与吗呢它其这都用为叫画，,。.?!、:\s]"
    r"|\b(?:what|what's|which|is|are|was|were|does|do|did|the|this|that|its?|of|for|and|please|tell|me|give|read"
    r"|out|identify|list|state|extract|show|shows|can|could|you|about|to|belongs?|a|an|there|how|many|used?|being"
    r"|data|in|on|appears?|cover|covers|has|have|from|with|price|prices|results|figures|financials|exactly|chart"
    r"|picture|x-axis|axis|exact"
    r"|full|says?)\b",
    re.IGNORECASE,
)
# Words of seeing, showing and belonging. None of them asks for a fact that the picture's own labels do not give.
_OF_SHOWING = re.compile(
    r"认得?出来?|看得?出来?|辨认|打开|查看|浏览|正在|发布|披露|出具|编制|出自|来自|摘自|选自|反映|统计|绘制"
    r"|展示|显示|描述"
    r"|记录|跟踪|针对|涉及|采用|叠加|加载|主体|主角|对象|材料|报表|财报|数字|曲线|[六6]位数?|这[个些]|那[个些]"
    r"|窗口|窗格|面板|(?:对比|比较)的是(?:历年|各年)?"
    r"|发给?我|念|截的|拍的|盘口|画面|标题|抬头|数据点|A股|吗|[看说报还家]"
    r"|\b(?:am|i|i'm|we|have|got(?: open| up)?|pulled up|opened|look(?:ing)?|at|see(?:ing)?|view(?:ing)?|these"
    r"|those|numbers|called|named"
    r"|known|describ\w+|showing|discuss\w*|track\w*|plot\w*|chart\w+|display\w*|depict\w*|featur\w+|follow(?:s|ed)|relat\w+|refer\w*"
    r"|pertain\w*|concern\w*|publish\w+|issued|filed|report(?:s|ed|ing)?|subject|six|digit|trades?|under|listed|series"
    r"|taken|comes?|accounts|statements?|recogni[sz]e"
    r"|paste[d]?|sen[dt]|upload(?:ed)?|loaded|forg[eo]t|short|abbreviated|captured?|graphed|came"
    r"|sits?|one|dealing|working|talking|heading|header|title|top left|(?<=at the )top"
    r"|make out|exchange(?= code)|accompan\w+)\b",
    re.IGNORECASE,
)
_QUESTION = re.compile(
    r"哪|什么|谁|何|多少|几|何时|名[字称]|[代编][码号]|日期|\b(?:wh\w+|how|name|identify|code|ticker|symbol|date)\b",
    re.IGNORECASE,
)
_DATE = (
    r"几月几[日号]|几号|哪一?(?:天|日|个交易日)|什么时候|何时|日期|时间|日子|交易日|[横X]轴"
    r"|\b(?:when|date[ds]?|(?:trading )?day|session)\b"
)
_START = (
    r"开始|起[点始]|最早|开头|起(?=\W*$)"
    r"|\b(?:begin(?:s|ning)?|start(?:s|ing)?|earliest|opening(?= date)|go(?:es)? back)\b"
)
_END = (
    r"结束|截[止至]日?|最靠右|终[点止]|为止|最[后新晚近]|更新|(?<![从起])到(?=哪|几|什么|何)"
    r"|\b(?:end(?:s|ing)?|stops?|finish(?:es)?|last|latest|final|recent|up to|through|until|till|as of|cut-?off)\b"
)
_WHICH_DAY = (
    r"哪|几|时候|何时|日期|(?i:\b(?:when|date|(?:what|which)(?:'s| is| was)? +(?:the +)?\w* ?(?:day|session))\b)"
)
_RUNS = r"持续|延续|\b(?:runs?|go(?:es)?|extends?|reach(?:es)?|updated|most)\b"


def says_no_more(rest: str, scene: Scene) -> bool:
    """`rest` is what is left of the question without the words of one intent."""
    if re.search(r"(?i)\b(?:what|which) price\b|\bwhen\b.*\blist(?:ed)?\W*$", scene.asked.whole):
        return False  # "price" and "list" are idle elsewhere
    if not IDLE.sub("", rest):
        return True
    if not _QUESTION.search(scene.asked.text):
        return False
    rest = _OF_SHOWING.sub(" ", rest)
    return not IDLE.sub("", rest) or all(
        each.has("filler", "ask", "be") or not IDLE.sub("", each.text) for each in scene.tags(rest)
    )


def asks_for_an_end(scene: Scene) -> bool | None:
    """True for the first day, False for the last, and None if it asks for neither or for both."""
    text = re.sub(r"(?i)^how recent\b", "what date is latest", scene.asked.text)
    text = LAST_DAY.sub(" last day ", FIRST_DAY.sub(" earliest day ", WHOLE.sub(" ", text)))
    first, last, dated = (bool(re.search(each, text, re.IGNORECASE)) for each in (_START, _END, _DATE))
    both = re.search(r"从哪|从几|从什么|(?i:\bfrom (?:wh|the))", text) and last
    asks = re.search(
        _WHICH_DAY,
        text,
    )
    if first == last or both or not (dated and asks):
        return None
    rest = re.sub(f"{_START}|{_END}|{_DATE}|{_RUNS}|[从到至]", " ", text, flags=re.IGNORECASE)
    return first if says_no_more(rest, scene) else None
