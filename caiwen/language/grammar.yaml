# The words of asking, as role: [Chinese, English], in the pack's word syntax. A role's detail follows its dot.
# Nothing here names a table or a measure: those words belong to the pack.

# Filler is dropped, so a word belongs here only if no question's answer could depend on it.
filler:
  - >-
    请|请问|帮我|帮忙|麻烦|给我|给出|告诉我|告知|提供|查询|查|查找|查看|看|看看|一下|下|我想(知道|了解|问|看)|想(知道|了解|问)|问|顺便[问]|另外|那么|那|
    了|在|于|是|为|有|所|被|把|将|给|对|对于|从|自|以|用|按|按照|根据|依据|基于|结合|针对|关于|由|向|到|至|上|内|之间|之内|期间|间|时|时候|后来|
    具体|详细|情况|数据|信息|记录|资料|相关|有关|进行|发生|出现|存在|属于|属|所属|隶属于|所在|位于|处于|叫|叫做|称为|达到|达|拥有|具有|具备|实现|取得|获得|
    都|均|也|还|又|再|就|即|则|呀|啊|吧|嘛|哈|着|来|得|个|只|家|支|条|项|名|位|笔|次|起|份|一(个|只|家|支|条|项|名|位|笔|次|起|份)|
    显示|提到|披露|公布|发布|公告|涉及|对应|包括|包含|含有|答案|回答|回复|输出|返回|计算|算|算算|统计|分析|筛选|筛|找出|找|即可|就行|只要|只看|
    钱|值|数值|元|股|户|已|已经|名下|旗下|满足|符合|条件|要求|能否|能不能|可以|需要|我|我们|你|知道|换成|换算成|口径|报告|报表|财报|
    [交易|财务|行情]数据|指标|水平|维度|方面|市场|成为|变成|变为|作为|正式|担任|事件|事项|整体|总体|本|来看|来说|而言|谢谢
  - >-
    please|kindly|can you|could you|tell me|give me|show me|i want to know|i would like to know|let me know|btw|also|just|only|so|then|
    a|in|on|at|for|to|by|as|from|into|during|within|under|about|per|based on|according to|regarding|in terms of|using|
    be|been|being|will be|get|got|occur|occurred|happen|happened|take place|took place|conduct|conducted|made|make|experience|experienced|
    belong|belonged|belonging|located|called|named|reach|reached|involve|involved|involving|include|included|including|
    disclose|disclosed|report|reported|shown|mentioned|listed in|recorded|announced|released|published|generated|received|receive|
    specific|specifically|exact|detail|data|information|info|figure|value|related|corresponding|respective|situation|
    answer|provide|give|find|check|calculate|compute|analyze|analyse|screen|look up|should|there|me|i|you|already|entire|whole|
    yuan|rmb|statement|financial statement|basis|market|event|become|became|officially|overall|meet|met|thanks|ok|itself
with: ["", with|that|whose|having|had|has|have]
be: ["", is|are|was|were|do|does|did]

ask: [多少|是多少|有多少|为多少|什么|啥|如何|怎么样|怎样|几|多大|多高|多长|多久|哪里|哪儿|在哪, what|what's|how much|how large|how big|how high|how long|how|where]
ask.again: [呢, what about|how about]
list: [列出|列举|列一下|罗列|名单|明细|清单, list]
which: ["哪|哪(个|家|只|支|位|项|条|笔|次|种)|哪一(个|家|只|支|位|项|条|笔|次|种)", which|which one]
which.many: ["哪些|哪几(个|家|只|支|位|项|条|笔|次|种)", which ones]
which.who: [谁|何人, who|whom|to whom]
when: ["什么(时候|时间|日期)|啥时候|何时|哪[一|几|些]天|哪[一]日|几号|日期|时间|具体(日期|时间)", when|date|(which|what) (day|date)|time]
unit.day: [交易日|天|日, day|trading day|session]
unit.month: [月|月份, month]
unit.quarter: [季度|季, quarter]
unit.year: [年|年份|年度, year]
by.day: [每天|每日|逐日|每个交易日, each day|every day|day by day]
by.month: ["每[个]月|各[个]月[份]|按月[份]|逐月|分月", (each|every|by|per) month|monthly]
by.quarter: ["每[个]季度|各[个]季度|按季[度]|逐季|分季度|季度(分布|数量)", (each|every|by|per) quarter|quarterly distribution|quarterly]
by.year: ["每[一]年|各年[度]|按年[度|份]|逐年|历年", (each|every|by|per) year|yearly]
each: ["分别|各|各自|各个|每|每(次|笔|个|家|只|支|条|位|期)|每一(次|笔|个|家|只)|依次|分布", each|every|respectively|breakdown|distribution]
whether: [是否|有没有|有无|是不是|是否有|可曾, whether|if any]
whether.end: [吗|么|没, ""]
if: ["如果|若|假如|如有|如是", if]

count.things: ["(多少|几)(家|只|支)|家数|只数", ""]
count.times: ["(多少|几)(次|笔|起|宗|回)|次数|笔数|频次|频率", how many times|number of times|how often|frequency]
count.days: ["(多少|几)(天|日|个交易日)|天数|交易日(数|数量|天数)", "(how many|number of) [trading] days"]
count.kinds: ["(多少|几)(种|类)", how many (types|kinds)]
count.people: ["(多少|几)(人|名|位)|人数", how many people|number of people]
count: ["(多少|几)(个|条|项|份|期|户)|数量|个数|条数|总数|数目|总数量", how many|number of|count|total number of|quantity]

max: ["最(高|大|多|长|贵|强|好|活跃)|最(高|大)值|峰值|居首", highest|largest|biggest|greatest|maximum|max|most|longest|top|best|peak]
min: ["最(低|小|少|短|便宜|弱|差)|最(低|小)值|垫底", lowest|smallest|minimum|min|least|fewest|shortest|bottom|worst|cheapest]
latest: ["最(近|新|后|晚)|最(近|新|后)一(次|期|笔|条|个|份)|上一次|最新更新|最年轻", latest|most recent|most recently|last|newest|latest updated|recent]
earliest: ["最早|最早一(次|笔|个)|第一次|首次|最老", earliest|first time|oldest]
now: [现在|目前|当前|如今|至今|现任|现有, now|currently|current|at present]
ever: ["历史上|历史|曾经|曾|过去|以往|历次|过", ever|in the past|historically|all time|so far]
single: ["单(笔|次|日|天|个|项)", single|single day|one day|in a single day]
position: ["排[名|在]第几[名|位]|排名|名次|排位|位列第几|第几(名|位)", rank|ranked|ranking]
descending: [从高到低|由高到低|从大到小|降序, highest first|descending]

sum: ["合计|总计|共计|累计|总和|之和|加起来|加总|总共|一共|共|共有|总|总额", total|in total|combined|sum|altogether|cumulative|aggregate|accumulate]
mean: ["平均|均值|平均(值|数|水平)", average|mean|on average|avg]
mean.daily: [日均|平均每(天|日)|每日平均, daily average|average daily|per day]
median: [中位数|中值, median]
spread: [极差, spread between the highest and lowest]

compare.>: ["大于|高于|超过|超|多于|超出|高过|突破|晚于|>", above|over|exceed|exceeded|exceeding|(greater|more|higher|larger|bigger|later) than]
compare.<: ["小于|低于|少于|不足|不到|跌破|早于|<", below|(less|lower|smaller|fewer|earlier) than]
compare.>=: ["大于等于|大于或等于|不(低|小|少)于|至少|达到或超过|≥|>=", at least|no less than|not less than]
compare.<=: ["小于等于|小于或等于|不(超过|高于|大于|多于)|至多|≤|<=", at most|no more than|not more than|not exceeding]
compare.=: [等于|=, equal to|equals|exactly]
bound.>=: ["以上|及以上|或以上", or more|or above|and above|or higher]
bound.<=: ["以下|及以下|或以下|以内", or less|or below|and below|or lower]
between: [介于, between]
sign.>: ["为正[数|值]|是正[数|的]|正数", positive]
sign.<: ["为负[数|值]|是负[数|的]|负数|负的", negative]
more.>: ["更(高|大|多|晚|长)|高|大|多|晚", higher|larger|bigger|greater|more]
more.<: ["更(低|小|少|早|短)|低|小|少|早", lower|smaller|less|fewer|earlier]
than: ["比|较|相比|相较[于]|相对[于]|对比|比较|比起|相比于", than|compared (to|with)|versus|vs|relative to|against|compare|comparison]

not: [不|未|没有|无|非|不是|尚未|从未|不属于|不在, not|no|never|without|didn't|non]
not.except: ["不(含|包含|包括)|去掉|剔除|排除|除去|除了|扣除|除", excluding|exclude|except|ex|leaving out|other than|apart from|skip]
not.end: [不算|不要|除外|以外|之外|也不要, ""]
and: [和|与|及|以及|跟|同时|并|并且|且|而且|还有|而, and|both|as well as|along with|plus|while|but]
or: [或|或者|或是, or]
among: [中|里|里面|当中|之中|里边, ""]
among.next: ["", among|across|out of|within the]
all: ["所有|全部|全体|全市场|整个市场", all|all the|market wide]
other: [其他|其它|其余|剩下|别的, other|remaining|rest]
same: ["同|同一[个]|相同|一样|同属|同样", same]
peers: [同行|同业|同行业|可比公司, peer|industry peer]

refer.this: ["该|此|这|(这|那)[一](个|家|只|支|位|项|条|笔|次|期)|该(只|支|家|次|笔|期|项)|本(次|期)", this|said]
refer.it: [其|它|他|她, it|its|he|his|she|her]
refer.these: ["这些|那些|这(几|两|俩|仨|三)[个|家|只|支|位|笔|次]", these|those]
refer.them: ["其中|它们|他们|两者|二者|三者|这两者", they|their|them|of which|both of them]
refer.any: ["上述|上面|前述|前面|刚才|以上这些|前面提到", aforementioned|mentioned above|aforesaid]
refer.measure: ["(该|此|这个|这一|这项)(指标|数|数值|数字|比例|值)", (this|that) (indicator|figure|number|metric|measure)]
refer.first: ["[回到](最开始|一开始|最初|第一个问题)[那家|那只|那个]", "[back to] [the] first (one|company)"]
correction: ["不对|错了|不是这个|我(说|要|问|指)的是|应该是|改成", no wait|i meant|i mean|sorry|actually]
topic: [换个(话题|问题)|另一个问题, (different|new|change of) topic]

growth.year: ["同比|同比(增长|增速|增幅|变化|变动|增加)[率]|(较|比)(上|去)年[同期]", yoy|year on year|year over year|y o y]
growth.period: ["环比|环比(增长|增速|增幅|变化|变动|增加)[率]|(较|比)上期", qoq|quarter on quarter|quarter over quarter|mom|month on month|sequential]
change: ["变化|变动|变|增减|(变化|变动|增长|增加|增减)(量|额|值)", change|changed]
change.rate: ["(变化|变动|增长|增减)(率|比例|幅度|比率)|增速|增幅", growth|(growth|change) (rate|ratio)|rate of (change|growth)|percentage change|percent change]
change.up: [增长|增加|上升|提高|提升|正增长, increase|increased|grow|grew|grown|rise|rose|go up|went up]
change.down: [减少|下降|降低|下滑|负增长, decrease|decreased|decline|declined|fall|fell|drop|dropped|go down|went down]
change.either: ["(增加|增长|上升|提高|涨)[了]还是(减少|下降|降低|跌)[了]|(增加|增长|上升)或(减少|下降)", increase or decrease|rise or fall|up or down]
quarterly: ["单季[度]|当季", single quarter|standalone quarter|quarter alone]
trailing: ["TTM|滚动[十二个月|12个月]", ttm|ltm]

arithmetic.difference: ["差|差(额|值|距|异|价)|相差|之差|减去|减|扣掉|(高|多|低|少)出|偏离", difference|differ|gap|minus]
arithmetic.gap: ["(差异|偏离)(率|度|幅度)", difference rate|deviation rate]
arithmetic.ratio: ["比值|之比|除以|÷|(多少|几)倍|倍数", ratio|divided by|multiple]
arithmetic.share: ["占|占比|比例|比重|比率|所占(比例|比重)|百分之(几|多少)|百分比|几个点|几成", proportion|percentage|percent|%|fraction|share of]
arithmetic.part: ["", account for|accounted for|represent|represented|make up]
arithmetic.higher: ["(高|大|多)[于]还是(低|小|少)[于]|(谁|哪个)更(高|大|多)", higher or lower|above or below|more or less]
points: ["[个]百分点", percentage point]

forecast: ["预测|预计会|将会|会不会|未来|明天|明年|下周|下个月|后市|值得(买|投资)|能不能买|推荐|建议", forecast|predict|prediction|tomorrow|next (year|week|month)|future|recommend|should i (buy|sell)]
