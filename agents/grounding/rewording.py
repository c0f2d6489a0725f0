"""The many ways of talking about a chart, brought down to the few that the other modules read."""

import re

_PERCENT = (
    r",? *(?:是|为|等于)?(?:[用以按]?百分(?:之(?:几|多少)|[比数率])(?:来?(?:表示|计算?|给出|算))?(?:是多少)?)"
    r"|,? *\b(?:and give (?:it as )?a|(?:expressed )?(?:in|as a)) (?:percent(?:age)?\b|%)(?: terms)?,?"
)
_SESSIONS = r"(?:trading )?(?:sessions|days|candles|candlesticks|bars)"
_PRICE = r"(?:the )?(?:it|stock|shares?|(?:share |stock )?price)"
_OTHERS = r"(?:all )?(?:of )?(?:the )?(?:others?|rest)(?: (?:two|three|lines|averages))?"
_LAST, _END = "(?:last|final|end|finish)", "(?: days?| sessions?| candles?| one)?(?:'s)?(?: closes?)?"
_YEAR_BEFORE = r"(?:the |a )?(?:year (?:before|earlier)|(?:prior|previous|preceding) year)"
_EITHER_WAY = r"(?:上?涨|增[长加]?|上?升)了?(?:还是|是|或者?)(?:下?跌|减少?|下[降滑]|降)了?"
_HOW_FAR = r"(?:(?:涨跌|变[动化]|增减)?幅度?|百分比)(?:是|为|有)?(?:多少|多大|如何)?"
_UP_OR_DOWN = (
    r"(?:grow|rise|increase|climb|expand|improve|go up|move up) or (?:shrink|fall|decrease|decline|drop|contract|down)"
)
_ON_LAST_YEAR = (
    r"(?:[和与跟同](?:上一?|前一|去)年度?(?:同期)?(?:相比较?|比较?|对比)"
    r"|(?:相[比较对]于?|对比)(?:上一?|前一|去)年度?(?:同期)?)"
)
_MOVED = r"的?(?:变[化动]|增[长加减幅速]|减少|下[降滑])"
_AGAINST = r"(?:compared (?:with|to)|versus|vs\.?|against|relative to)"

_IDLE = (
    (r"等于(?=多少|几)|大概|大约|究竟|到底|具体(?=是)|一眼", ""),
    (r"啥", "什么"),
    (
        r"^(?:请你?|麻烦你?|能不能|能否|可以|帮我|帮忙|给我|你)*(?:计?算|测算|求|查|看|问|找|统计)(?:一?下|一?算|出),?",
        "",
    ),
    (r"^(?:any idea|do you know|i wonder|i'm curious|quick question|just curious)\b[,:]?|来着", ""),
    (r"\b(?:right now|at the moment|at present)\b", "now"),
    (r"\bpercent(?:age)?[ -]wise\b", "in percent"),
    (r"(?<=多少)钱?[一每]股|(?<=多少钱)[一每]股", ""),
    (r"成交了多少[股手]", "成交量是多少"),
    (r"\bhow much (?:was|is) (?:a|one|each) share worth\b", "what was the closing price"),
    (r"交易代码", "股票代码"),
    (r"\b(?:sum|total|tot|tally) up\b", "add up"),
    (r"\b(?:end(?:ed|s)?|wound) up as\b", "was"),
    (r"\bsub-(?=chart|pane|plot)", "sub"),
    (r"^[念读报](?:一?下|出)|算术(?=平均)|\b(?:simple|arithmetic) (?=mean|average(?! \d))", ""),
    (r"几月几[日号]|于?何日", "哪天"),
    (r"\b(which|what) (?:fiscal|financial|reporting) year", r"\1 year"),
    (r"\b(?<=close )column\b|(?<=收盘)价?这一列", ""),
    (r"(?<=年)(.+)的?年(增[幅速]|增长率)", r"\1同比增长率"),
    (r"\b(?:expand(?:ed)?)\b", "grow"),
    (r"^(?=.*\b(?:average|mean)\b)(?!.*\b(?:close|price|volume))(.*) (?:per|a) year\b", r"\1"),
    (r"\b(\d+)[ -]day average\b(?! (?:vol|clos|price|of))", r"MA\1"),
    (r"^(?:find|give me|name|identify) the (day|date|session|year) (?:with|of|that had)\b", r"which \1 had"),
    (r"\b((?:which|what) (?:day|date|session|year)) (?:holds|marks|carries|records|recorded|posted)\b", r"\1 had"),
    (r"(?<=最[高低]价)(?:对应|所在)?的(?:日期|交易日)(?:是(?:哪一?天|什么|多少))?", "是哪天"),
    (r"^(?:what(?:'s| is| was) )?(?:the )?(?:date|day) of the (?=.*(?:high|low|peak))", "on which day was the "),
    (r"收盘均价", "平均收盘价"),
    (r"(?:各|每个?)(?:交易日|日|天)的?(?=收盘价的?(?:算术)?[平均])", "这段时间"),
    (r"(?:报收于?|收了|收报)(?=多少)", "收在"),
    (r"(?:一共|总共)?([涨跌])了(?:多少|几)(?:天|个交易日)", r"有多少天\1"),
    (r"\b(closed? (?:higher|lower|up|down)) than the (?:day before|(?:previous|prior) (?:day|session|close))", r"\1"),
    (r"\bhow (?:much|far) is (?:it )?(?:up|down)(?: over)?(?=\W*$)", "what is the change over the period"),
    (r",? ?\bin (?:money|absolute|cash|currency|yuan|RMB) terms\b,?|绝对(?=变|增|差)", ""),
    (r"数一?[下数]|数出", ""),
    (r"(?:多少|几)(?:元|块钱?|钱)", "多少"),
    (r"[这那]一?[格项]|(?<=[润入产债本])的?(?:金额|数额)(?=\W*$|是|为|有)", ""),
    (r"\b(?:is|was|are|were) (?:disclosed|quoted|cited|recorded)\b", "is"),
    (r",? ?\bin (?:money|yuan|RMB),? (?:rather than|instead of|not)(?: in)? percent(?:age)?(?: terms)?\b,?", ""),
    (r"(?<=[润入产债本额])规模(?=最)", ""),
    # Who gave a figure is beside the point, but what else the management said is not.
    (r"管理层(?:讨论(?:与分析)?[中里]?)?所?(?:给出|提到|披露|列出)的(?=.{1,10}[润入产债本额](?:[是为有]|\W*$))", ""),
    (r"^(what (?:figure|amount|number|value) does) (?:the )?management\b", r"\1"),
    (r"^what (?:figure|amount|number|value) +(?:does +)?(?:is|quote|cite|disclose|record|give)? ?for\b", "what is"),
    (r"^what does +put (.+) at\b", r"what is \1"),
    (r"(?<=year)'s(?= annual report)", ""),
)
_TIMES = (
    (r"[这那]一?段(?=[的里内中])", "这段时间"),
    (r"^[ ,]*(?:历|各)年(?:对比|比较|相比)(?=,.*最)", "这段时间"),
    (r"\b(the|these|those) (?:fiscal|financial) years\b", r"\1 years"),
    (r"^comparing (?:the|these) years *,(?=.*(?:est|most|least)\b)", "over these years,"),
    (r"^(?:of|among) (?:the|these) years *,? which(?: one)?(?! year)", "over these years, which year"),
    (rf"\b(?:across|over) the {_SESSIONS}(?=\W*$)", "over the period"),
    (r"盘中(?=[高低]点)", "盘中最"),
    (r"[这那]些(?:个?交易日|日子|天|K线)|(?:所有|全部)的?(?:K线|交易日)|[这那]几个交易日|这几根K线", "这段时间"),
    (r"[这那该本]一?[波轮段](?:行情|走势)|(?:整个|当前|这个|该)?(?:可见|可视|显示)(?:范围|区间)", "这段时间"),
    (r"(?:整个|当前|这个|该)?(?:时间)?窗口期?(?=[内里中])|^ *范围[内里]|全程|全区间|这[两三四五]年", "这段时间"),
    (r"^[ ,]*(?:几|各|历)个?年[份度]?(?:[当之]?中|里面?)|(?:所有|全部)的?年[份度](?:[当之]?中|里面?)?", "这段时间"),
    (r"\b(?:across|over) (?:every|each|all) years?\b", "over these years"),
    (r"收盘价?最[后终](?:停|落|定格|报)在?", "最后一天收盘价是"),
    (r"(?<=行情)下来|(?<=时间)下来", " "),
    (r"(?:区间|期间|阶段|这段时间)[内里]?的?([高低])点", r"这段时间最\1点"),
    (r"区间(?=振)", "这段时间"),
    (rf"\b(?:all )?(?:of )?(?:these|those|all the) {_SESSIONS}\b", "the period"),
    (r"\bhow many of the period\b", "how many days"),
    (r"\b(?:all )?(?:the|these) (?:two|three|four|five) years\b", "these years"),
    (
        r"\b(?:the )?(?:period|window|range|chart)(?:'s)? (high|low)\b(?!.*\b(?:high|low))",
        r"the \1est price over the period",
    ),
    (r"\bnewest\b", "latest"),
    (r"\bopening (session|day|candle)\b", r"first \1"),
    (r"\b(?:the )?ending (?=clos|price|value)", "the last "),
    (r"眼下|此刻|时下", "目前"),
    (
        r"收官(?:那一?天|日)?|最末一?[天日]|末根(?:K线|蜡烛)?|最右[边侧端]的?(?:那一?根)?(?:K线|蜡烛)",
        "最后一天",
    ),
    (r"现价|最新(?:股价|价格?)|(?:现在|当前|目前)的?(?:股价|价格|报价)", "最后一天的收盘价"),
    (r"\b(?:the )?(?:current|latest|last) (?:share |stock )?price\b", "the closing price on the last day"),
    (r"\bat the (?:last|latest|final) close\b(?!.*\bfirst)(?=\W*$)", "on the last day"),
    (r"最后(?=收[在于报盘])", "最后一天"),
    (r"^where did +(?:it +)?(?:finish|end(?: up)?|settle)(?=\W*$)", "what was the close on the last day"),
    (r"^(?:at )?what price (?:does|did) +(?:it +)?(?:end|finish)(?: at| on)?(?=\W*$)", "what is the last close"),
    (r"^(?:where|at what price) did +(?:it +)?(?:finish|settle)\b", "what was the close"),
    (r"最后的?(?=[\d两三五十]+)([\d两三五十]+)个?(?:交易日|天|日)", r"最近\1个交易日"),
)
_END_TO_END = (
    (
        rf"\b(?:from|between) (?:the )?(?:first|start|beginning){_END} (?:to|and) (?:the )?{_LAST}{_END}\b",
        "over the period",
    ),
    (r"[按以用]?照?(?:首尾|头尾|首末|起止)两?[天日端]?的?(?:收盘价?)?(?:来?计?算)?", "这段时间"),
    (r"从(?:最?左[边侧端]?|起点|开始|开头)到(?:最?右[边侧端]?|终点|结束|结尾)", "这段时间"),
    (r"\bis the (?:last|final) close (?:above or below|higher or lower than) the first(?: close)?", "did it change"),
    (
        r"\b(?:end to end|start to finish|from left to right|since the (?:start|beginning)(?= *[?.]?$))\b",
        "over the period",
    ),
)
_CHANGES = (
    (r"(?<=[润入产债本])([^价股]{0,10}?)上?涨(?=了|幅|百分|多少)(?!了?还是)", r"\1增长"),
    (rf"(?<=[润入产债本比])[是有]?{_EITHER_WAY},?{_HOW_FAR}", "变化了百分之多少"),
    (rf"(?<=\d年)(.*[润入产债本].*?)[是有]?{_EITHER_WAY},?{_HOW_FAR}", r"\1变化了百分之多少"),
    (rf"是?{_EITHER_WAY},?{_HOW_FAR}|涨跌了?(?:多少|几)个百分点", "涨跌幅是多少"),
    (r"(?:相?[比较]|相[对比较]于)(?:前|上)一?(?:天|日|个?交易日)(?:收盘价?)?(?=的?涨跌幅)", ""),
    (rf"(\b(?:how much|how far|what percent|what amount).*?)\b{_UP_OR_DOWN}\b", r"\1change"),
    (
        r"^how d(?:id|oes) the (?:last|latest|final) close compare (?:with|to) the pr(?:evious|ior) (?:close|day)\S*",
        "what is the percentage change on the last day",
    ),
    (r"\bmove (?:between|from) (\d{4}) (?:and|to) (\d{4})(?![-/])", r"change from \1 to \2"),
    (r"\b(?:difference|gap) in (.+?) between (\d{4}) and (\d{4})", r"change in \1 from \2 to \3"),
    # Beside a year that is named, "last year" is the one before it.
    (rf"^{_ON_LAST_YEAR},?(.*\d{{4}}年.*?)(?={_MOVED})", r"\1同比"),
    (rf"(\d{{4}}年.*?){_ON_LAST_YEAR},?(?={_MOVED})", r"\1同比"),
    (rf"^{_AGAINST} (?:{_YEAR_BEFORE}|last year),? (.*\b\d{{4}}\b.*?)(?=\W*$)", r"\1 year on year"),
)
_LINES = (
    (r"(?<![A-Za-z/])(?-i:([DJ]))线", r"\1值"),
    (r"\b(?-i:([KDJ]))'s\b", r"\1 value's"),
    (
        r"^where d(?:oes|id) (?!.*\d)(.+?)'s line (?:end|finish)(?: up)?(?=,? in percent)",
        r"what is \1's cumulative return",
    ),
    (r"\b(?-i:K,? D,? or J)\b", "the lines of KDJ"),
    (r"\b(?-i:([KDJ]) and ([KDJ])) (?:values|lines|readings)\b", r"\1 value and \2 value"),
    (r"\bhow far apart (?:are|were)\b(?!.*\b(?:high|low))", "what is the difference between"),
    (r"^(?:is|was) ((?-i:[A-Z]\w*) or (?-i:[A-Z]\w*)) (higher|lower)\b(?! than)", r"which of \1 is \2"),
    (r"\b(?:finish(?:e[sd])?|c[ao]mes?(?: in)?|rank(?:s|ed)?) last(?=\W*$)", "is lowest"),
    (r"\b(?:finish(?:e[sd])?|c[ao]mes?(?: in)?|rank(?:s|ed)?) first(?=\W*$)", "is highest"),
    (r"\b(?:c[ao]mes?|rank(?:s|ed)?) first (?:for|by)\b", "had the highest"),
    (r"\b(?:c[ao]mes?|rank(?:s|ed)?) last (?:for|by)\b", "had the lowest"),
    (r"^(?:ranked|sorted|ordered) by (?:the(?:ir)? )?(?:latest|last|current) (?:value|reading)s?,", "on the last day,"),
    (r"^按照?最新的?数?值来?排[序名列]?,(?=.*哪)", "最后一天,"),
    (r"最([上下])头", r"最\1面"),
    (r"(?<![A-Za-z/])(?-i:([KDJ]))(?:线(?=[比与和减])|(?=[的是为减比最在与和跟高低相大小差]))(?<!K线)", r"\1值"),
    (
        r"(?<![\w/'(&.-])(?-i:([KDJ]))(?![\w/'&(.-]|,? (?:value|line|chart|and J\b|D\b|J\b)|线|、)(?<!and J)",
        r"\1 value",
    ),
    (r"\b(?:is|sits?|lies|stands?|ends?(?: up)?|finish(?:es)?) (?:above|over|higher than) " + _OTHERS, "is highest"),
    (r"\b(?:is|sits?|lies|stands?|ends?(?: up)?|finish(?:es)?) (?:below|under|beneath) " + _OTHERS, "is lowest"),
    (r"[压排处位]?[在于]其[他余它]\w{0,4}?(?:之上|上[方面])|[压排]在最上[面方]?|最靠上|排(?:名|在)?第一|居首", "最高"),
    (r"[压排处位]?[在于]其[他余它]\w{0,4}?(?:之下|下[方面])|[压排]在最下[面方]?|最靠下|垫底|排(?:名|在)?最后", "最低"),
    (r"\bwhich average\b(?! (?:price|clos))", "which moving average"),
    (r"\bwhose (?=line|curve)", "which "),
)
_EXTREMES = (
    (
        r"^at its (highest|lowest)\b([^,]*), what price did +(?:it +)?(?:touch|reach|hit)(?=\W*$)",
        r"what was the \1 price\2",
    ),
    (r"(?<=最[高低])(?:触及|摸到|去到|达?到)[过了]?(?:什么|哪个)价位", "价是多少"),
    (r"(?<=最[高低])(?:触及|摸到|去到)[过了]?(?=多少)", "是"),
    (r"(最[高低].*哪一?天)[打砸创探]出来?的", r"\1"),
    (r"((?-i:[KDJ]值|[A-Z]{2}\d*))的([高低])点", r"\1的最\2点"),
    (r"\b(?:trading|activity|it) (?:at its |the )?(?:busiest|heaviest|most active)\b(?! by)", "volume highest"),
    (r"\bbusiest (?:trading )?(day|session)\b(?!.*volume)", r"highest volume \1"),
    (r"\b(?<=did )the (?:share |stock )?price (?=peak|bottom|top out)", "it "),
    (r"(这段时间的?|期间的?|区间的?|阶段)新([高低])", r"这段时间最\2价"),
    (r"放出?了?最大的?量", "成交量最大"),
    (r"到顶", "见顶"),
    (r"(?<=最[高低大小多少好差])的那一?个?年[份度]?是", "的是"),
    (r"(?<=\d[日号])(?:那天|当天)?的?最([高低])(?=[到是为]|多少)(?:到[过了]?)?", r"最\1价"),
    (r"\b(?:tallest|busiest(?: by)?)\b", "highest"),
    (r"\b(?:shortest|weakest|quietest(?: by)?)\b", "lowest"),
    (r"\bat (?:its|their) (?:least|minimum|low point|trough)\b", "lowest"),
    (
        r"\b(?:low(?:est)? point|trough|nadir|low-water mark)(?= (?:for|of|in) (?!the (?:period|range|window)))",
        "lowest",
    ),
    (r"\b(?:high(?:est)? point|high-water mark)(?= (?:for|of|in) (?!the (?:period|range|window)))", "highest"),
    (
        rf"\bhow (high|low) did +(?:{_PRICE} +)?(?:go|get|fall|drop|rise|climb|reach|sink|dip|trade)\b",
        r"the \1est price",
    ),
    (
        r"\bhow (high|low) (?:did|has|does) (.+?) (?:go(?:ne)?|g[eo]t|fall|drop|rise|climb|reach|sink|dip)\b",
        r"the \1est \2",
    ),
    (r"\bhow (?:big|large|heavy) did (.+?) (?:get|grow|become)\b", r"the highest \1"),
    (rf"^(?:at )?what (?:price|level) did +(?:{_PRICE} +)?(?:top out|peak)(?: at)?", "the highest price"),
    (rf"^(?:at )?what (?:price|level) did +(?:{_PRICE} +)?bottom(?: out)?(?: at)?", "the lowest price"),
    (r"^(?:what|where) did (.+?) (?:top out|peak)(?: at)?\b", r"the highest \1"),
    (r"^(?:what|where) did (.+?) bottom(?: out)?(?: at)?\b", r"the lowest \1"),
    (r"\b(?:the (?:share |stock )?price )?(?:sink|fall|drop|dip) to its low(?:est)?(?: point| level)?", "hit its low"),
    (r"\b(?:the (?:share |stock )?price )?(?:rise|climb|rally) to its high(?:est)?(?: point| level)?", "hit its high"),
    (r"\b(?:hit|reach|touch|make|set|mark) (?:its|the|a) (high|low)\b(?! of)", r"\1est"),
    (r"\b(?:hit|reach|touch) (?:its|the|a) (?:max(?:imum)?|peak|top)\b(?! (?:of|price))", "peak"),
    (r"\b(?:hit|reach|touch) (?:its|the|a) (?:min(?:imum)?|trough)\b(?! (?:of|price))", "bottom out"),
    (r"\btraded? at its (highest|lowest)\b", r"have the \1 price"),
    (r"\b(?:spike|surge)d?(?: the)? highest\b", "peak"),
    (r"最贵的?(?:时候|时)?(?=是?多少)", "最高价"),
    (r"最便宜的?(?:时候|时)?(?=是?多少)", "最低价"),
    (r"(?<=股价)[涨跌]得最([高低])", r"最\1点"),
    (r"(?<=[值\dA-Z润入产债本])(\D{0,6}?)[涨冲升跌探降]到了?最([高低])点?(?!价)", r"\1最\2"),
    (r"\bthe (high|low) (?:set|made|hit|reached|printed)\b", r"the \1est price"),
    (r"\b(?:hit|reach|touch) (?:rock )?bottom\b", "bottom out"),
    (r"\bwas the trough(?=\W*$)", "was the lowest price"),
    (r"\bthe (highest|lowest) +(?:it +)?(?:traded at|traded|got|went)\b", r"the \1 price"),
    (r"\b(?:top|maximum|max) (?:share |stock )?price\b", "highest price"),
    (r"\b(?:bottom|minimum|min) (?:share |stock )?price\b", "lowest price"),
    (
        r"(?:the )?(?:share |stock )?price (?:hit|reach|touch|at) (?:its|the|a) (highest|lowest)(?: point| level)?",
        r"was the \1 price",
    ),
    (
        r"(?:见到?|触及|创下|创出|摸到|录得|探出|探到|砸出|打出)[了的]?(?=.*最[高低])|(?:创下|创出|触及|见到|录得)的?(?=\W*$)",
        "",
    ),
    (r"见顶|登顶|的?(?:顶点|顶峰|巅峰|高峰)", "最高"),
    (r"见底|触底|的?(?:低谷|谷底|谷值)", "最低"),
    (r"[涨冲升]到了?最高(?!点|价)", "最高点"),
    (r"[跌探降]到了?最低(?!点|价)", "最低点"),
    (r"(?<=[润入产债本量值A-Z\d])(的?最[高低])点", r"\1"),
    (r"((?-i:[A-Z]{2}|[KDJ]值)(?:(?!股价|价格).)*?最[高低])点", r"\1"),
    (r"(?:股价|价格)(.{0,12})最([高低])(?:点|价位?)", r"\1最\2价"),
    (r"(?:股价|价格)(?=[^收开]{0,5}最[高低](?:的?\W*$|[到是上下]|的那?一?[天日]))", ""),
    (r"最[高低]的那一?根(?:K线|蜡烛)的?(?=最[高低]价)", ""),
    (r"最([高低])(?:点|价位|股价)", r"最\1价"),
    (r"(?<=最[高低])(?:到[过了]?|[涨跌冲摸探升降上下][到至][过了]?|达到过?)(?=多少)", "是"),
    (r"(?:股价|价格)的?最([高低])(?=是?多少|为)", r"最\1价"),
    (r"(?:放量|(?<=[天日的])量|成交)最(?:[大多]|活跃|火爆?|旺盛?)|天量", "成交量最大"),
    (r"(?:(?<=[天日的])量|成交)最(?:[小少]|清淡)|地量", "成交量最小"),
    (r"(?<!成交)量柱", "成交量"),
    (r"(?<=成交量最[高低大小])的那?一?根(?:柱子?|K线)?", "的"),
    (r"\bthe (most|fewest) shares (?:changed?|changing) hands\b", r"the \1 shares traded"),
    (r"(?<=volume) bars?\b|(?<=成交量)柱子?", ""),
    (r"(?<=最[高低大小])的那一?[天日]是(?:几号|哪一?天)", "的是哪天"),
    (r"哪一?根(?:K线|蜡烛)|哪一?根(?=成交量)", "哪天"),
    (r"\bwhich (?:candle(?:stick)?)(?: marks| shows)?\b", "which day"),
    (r"\bwhich (?:one )?of (?:the|these) (year|day|quarter)s\b", r"which \1"),
    (r"\bwhich bar\b|哪一?[根个]柱子?", "which year"),
)
_FUNDED = (
    r"\bwhat (?:percent(?:age)?|share|proportion) of +(?:its |the )?(?:total )?assets (?:is|was|are|were)"
    r" (?:funded|financed) by (?:total )?liabilities\b"
)
_SUMS = (
    (r"\bsubtract (.+?) from (.+?)(?=[?.]?$| (?:on|at) the )", r"what is \2 minus \1"),
    (r"^take (.+?) away from (.+?)(?:[:,.] (?:and )?what(?:'s| is) left)?(?=[?.]?$)", r"what is \2 minus \1"),
    (_FUNDED, "what is total liabilities as a percentage of total assets"),
    (r"^take (?=.+ minus )", "what is "),
    (r"\b(?:by )?how (?:much|far) (?:does|did) (.+?) (?:exceed|top|lead)\b", r"what is \1 minus"),
    (r"\b(?:by )?how (?:much|far) (?:is|was) (.+?) (?:above|over(?= (?-i:[A-Z])))\b", r"what is \1 minus"),
    (r"\btotal of (?=(?:the )?(?:operating |net )?(?:revenue|profit|cost|income))", "sum of "),
    (r"^(what(?:'s| is| was) the) total (?=(?:operating )?revenue (?:over|across|for) .*\byears\b)", r"\1 sum of "),
    (r"\bdivide (.+?) by\b", r"what is \1 divided by"),
    (r"\b(?:how fast|how quickly|(?:by|at) what rate) did\b", "by what percentage did"),
    (r"\b(?<!total )(?<!current )liabilities (to|over|divided by) assets\b", r"total liabilities \1 total assets"),
    (r"\bhow much (?:did it|was) traded?\b", "what was the volume"),
    (r"出现[了过]?|发生[了过]?|形成[了过]?|达到[了过]?", ""),
    (r"(?:多少|几)根(?:K线|蜡烛)?(?=\W*$)", "多少个交易日"),
    (r"\bhow many (?:candles|candlesticks|bars)(?: are there| are)?(?=\W*$)", "how many trading days"),
    (r"\b(?:occur(?:red|s)?|happen(?:ed|s)?|appear(?:ed|s)?|reached|are there|were there|overall)\b", ""),
)
# Where a percentage is asked for, a bare ratio or difference would not answer.
_IN_PERCENT = (
    (
        r"^ *how did +(?:it +)?(?:do|fare) (?:in|on) the (?:last|latest|final) (?:session|(?:trading )?day)\b",
        "what is the percentage change on the last day",
    ),
    (r"(?<=.)(?:除以|比上(?!一?[年期]))(.+?)(?:的?(?:比值|比率|比例|结果))?[是为]?(?:多少)?\W*$", r"占\1的比例是多少?"),
    (r"[与和对](.+?)的?(?:之比|比值|比率)[是为]?(?:多少)?\W*$", r"占\1的比例是多少?"),
    (r"\bratio (?:of|between) (.+?) (?:to|and|over)\b", r"\1 as a percentage of"),
    (r"^how (?:large|big) (?:was|were|is|are) (.+?) (?:relative|compared) to\b", r"\1 as a percentage of"),
    (
        r"(\d{4}年.*?)(?:相比|比|较|相对)(?:去年|上一?年|前一年)(?:同期)?(?:增长|增加|上涨|涨|变动|变化)了?.*",
        r"\1同比增长率",
    ),
    (r"\bdivided by\b|(?:(?<=liabilities )|(?<=profit ))over(?= total| operating| revenue)", "as a percentage of"),
    (
        rf"^ *how (?:did|does) (.+?) (?:compare|change|differ) (?:with|to|from|against) {_YEAR_BEFORE}",
        r"\1 YoY growth rate",
    ),
)


def reworded(text: str) -> str:
    for pattern, plain in (*_IDLE, *_TIMES, *_END_TO_END, *_CHANGES, *_LINES, *_EXTREMES, *_SUMS):
        text = re.sub(pattern, plain, text.strip(), flags=re.IGNORECASE)
    rest, in_percent = re.subn(_PERCENT, "", text, flags=re.IGNORECASE)
    for pattern, plain in _IN_PERCENT if in_percent else ():
        if (share := re.sub(pattern, plain, rest, flags=re.IGNORECASE)) != rest:
            return share
    return text
