# The words of questions about reports, spelt as a pack's are: a|b, (a|b) and [optional].

# Dropped from a question.
filler: >-
  请问|请|帮我|告诉我|给出|列出|列举|说说|说一下|介绍|简述|简要|简单|概述|概括|分析|一下|查询|查一下|看看|我想(知道|了解)|能否|可以|麻烦|谢谢|根据|依据|按照|
  [该|这家|这个|本|贵|上市]公司|发行人|[该|这家]企业|它们|他们|它|什么样|什么|啥|哪些|哪个|哪一(个|家|项|年|种|天|位)|哪(家|位|种|类|项|年|天|里|儿)|哪几(个|家|项|种|类|位|大)|哪|谁|
  怎么样|怎样|怎么|如何|是否|是不是|有没有|有无|有何|分别|各自|一共|总共|共有|共计|大概|大约|具体|到底|究竟|目前|现在|当时|当年|这一年|那一年|全年|截至|截止|报告期[内|末]|年度|年(末|底)|年内|
  方面|相关|有关|关于|对于|以及|还是|或者|包括|包含|属于|进行|作出|做出|做了|发生|存在|实现|达到|取得|获得|拥有|担任|出现|这些|那些|这个|那个|这么|那么|其中|来自|叫做|叫|位于|给了|用于|用来|认为|表示|采取|导致|造成|显示|
  因为|账上|账面上|手上|手里|东西|事情|剩下|剩余|拿去|拿到|拿来|用在|花在|花了|投了|对方|那边|这边|已经|还有|没有|曾经|后来|最后|一般|通常|总的来说|涉及|经历|开展|提示|列示|打算|准备怎么|哪处|单季[度]|当季|本身|自己|itself|themselves|him|her|his|he|she|not|no|still|already|yet|all|both|other|such|more|most|very|just|only|being|after|before|because|given|put|plan to|intend to|
  的|了|吗|呢|吧|啊|呀|
  a|an|the|of|in|on|at|to|for|from|by|with|as|and|or|is|are|was|were|be|been|do|does|did|has|have|had|it|its|their|they|this|that|these|those|there|s|
  what|which|who|whom|whose|when|where|how|please|tell|me|us|i|you|can|could|would|will|give|list|show|about|according|company|firm|issuer|during|year|fiscal|fy|
  any|some|each|get|got|make|made|take|took|taken|use|used|into|over|under|out|up|than|so|also|end|period|reporting|kind|type|sort|include|including|located|
  summarize|summarise|explain|identify|serve|served|act|acted|call|called|achieve|much|many|s|co|ltd|inc|come|came|go|went|receive|happen|per|if|whether|between|against|within
# Single characters that are dropped unless the report has them in the same word, as it has 在 in 在职.
soft: 是有在和与及或为对中里内上下被把从向给由于以其各都也还又就并而所这那该个家位项名次些几多少做说来去过着得地会能要年共占比较等时后前花用拿钱剩打干搞弄算看到好很太最真出起让叫们掉完不没回处
# Verbs and particles of speech, which are weak in a word that the report does not have.
spoken: 更往向先越像当真挺最较快慢早晚常总只仅光全另某此何么啊呀吧了的吗呢转变搭弄抓盯忙省亏划撑扛拉提升降涨跌增减补换改设办建造拿带送接排招留养雇派让使令叫称属算数号样般边面方类级批趟遍回场起届轮新老大小高低好坏强弱长短怕靠欠交缴买卖压放管借收付发找请替帮跟挺蛮啦嘛呗咋啥每户笔块份条种件批些点儿子头之再才已曾想问讲给投赚挣攒存分定开走拖押动
# Words that help to rank passages, but that a right one need not have.
weak: >-
  主要|情况|状况|数量|金额|总额|总数|合计|总计|数额|数据|数字|名称|名字|姓名|内容|水平|规模|可能|重要|重大|时间|时候|日期|类型|问题|因素|工作|表现|余额|
  本期|期末|本次|最终|整体|总体|累计|大幅|明显|人数|提出|制定|聘请|聘任|披露|负责|准备|来源|构成|
  main|major|key|principal|primary|total|amount|number|name|overall|level|figure|value|balance|significant|sharply|date|factor|hire|engage|net|gain|pay|paid|earn|generate|record|spend|spent|new|current|annual|most recent
# Words of everyday speech that name no subject. They are weak too: a report need not use them, as it must an unknown noun.
everyday: >-
  贡献|带来|产生|形成|面向|提供|享受|承担|使用|采用|利用|运用|依靠|凭借|参与|卷入|牵涉|遇到|碰到|遭遇|受到|收到|得到|赚到|拿了|支付|付给|付了|交了|缴纳|缴了|
  投入|消耗|用掉|花掉|欠了|攒下来|积累|留下|保持|维持|继续|开始|结束|完成|推进|推动|实施|执行|落实|处理|解决|保证|确保|避免|防止|考虑|觉得|看待|看法|判断|评价|
  希望|想要|需要|应该|必须|能够|知道|了解|清楚|听说|据说|好像|似乎|感觉|想问|问一下|看一下|讲讲|聊聊|谈谈|总结|梳理|盘点|解释|说明|
  激烈|严重|严峻|顺利|正常|稳定|健康|靠谱|安心|厉不厉害|多不多|大不大|高不高|好不好|怕不怕|够不够|强不强|算不算|行不行|值多少|多久|多长时间|
  程度|位置|样子|状态|结果|效果|成果|成绩|成效|动作|举措|做法|方式|方法|手段|规矩|规定|要求|条件|标准|特点|特色|亮点|大事|细节|详情|地方|部分|环节|领域|名单|清单|
  上门|外面|里面|内部|外部|旗下|名下|手头|身上|头上|平时|日常|每年|历年|一年|今年|去年|最近|近期|以前|之前|以后|之后|接下来|下一步|将来|眼下|如今|至今|过去|
  实际|真正|真的|确实|其实|基本上|大致|总计|加起来|合起来|算下来|下来|起来|出来|出去|进来|回来|过来|一些|一点|一直|比较|特别|非常|尤其|专门|直接|随便|全部|所有|整个|各种|各个|每个|
  别人|人家|大家|有人|自家|咱们|我们|你们|所在|所处|处于|处在|针对|通过|经过|按照|为了|为此|除了|另外|此外|同时|然后|但是|不过|如果|科目|事项|条目|指标|超过|超出|不到|高于|低于|当地|本地|一线|对外|对内|公开|正式|首次|第一次|最新|现有|原有|额外|合计数|留意|关注|注意|在意|重视|看重|挑出|指出|查出|发现|点名|扣掉|扣除|(快|近|约|超|过)(一|两|二|三|四|五|六|七|八|九)成|[一|两|三|几]倍|一半|最差|最好|最少|最低|最快|更高|更多|更低|更好|用完|帮助|帮忙|支持|发展|改进|加强|提到过|做得|干得|搞得|卖得|变得|显得|属不属于|会不会有|哪块|哪边|哪部分|那块|这块|一块|为主|为准|左右|以上|以下|之间|之中|之一|当中|上面|下面|背后|
  carry|carried|book|booked|incur|owe|involve|involvement|underway|ongoing|contribute|contribution|bring|brought|provide|offer|enjoy|bear|suffer|experience|encounter|
  see|saw|seen|view|think|thought|believe|consider|regard|feel|know|known|want|need|try|look|find|keep|kept|maintain|remain|stay|continue|start|begin|began|finish|complete|
  run|ran|operate|work|conduct|perform|apply|adopt|follow|implement|pursue|undertake|publish|issue|announce|declare|reveal|cite|point|highlight|flag|expect|hope|seek|
  help|allow|let|ensure|avoid|prevent|set|sit|stand|stood|turn|move|add|gave|done|doing|having|become|became|raise|collect|obtain|win|won|sign|enter|decide|determine|choose|chose|
  rely|depend|belong|relate|cover|represent|reflect|mean|amounted|totalled|worth|allocate|devote|aside|back|off|away|around|across|through|throughout|among|towards|toward|behind|ahead|via|
  often|ever|never|always|currently|now|today|recent|latest|last|past|next|then|once|again|ago|far|long|soon|early|late|since|until|while|but|even|else|either|here|them|our|we|my|your|
  big|large|small|high|low|good|bad|well|better|best|worse|worst|strong|weak|heavy|great|important|material|notable|serious|fierce|intense|tough|real|actual|exact|specific|particular|
  certain|various|several|few|little|less|least|lot|enough|whole|entire|full|combined|altogether|aggregate|general|typical|usual|different|same|similar|own|outstanding|existing|potential|possible|likely|
  thing|anything|something|anyone|someone|way|approach|method|step|effort|action|matter|item|detail|information|overview|summary|picture|situation|status|condition|state of|outcome|
  part|portion|piece|size|scale|extent|degree of|sum|money|rate|time|place|source|basis|aspect|feature|example|instance|case|event|problem|trouble|term|one|ones|like|might|may|must|should|
  day|daily|day to day|release|direct|right|wrong|true|able|available|responsible|charge of|relevant|related|respect|regarding|relative to|compare|comparison|versus|vs|differ|difference|
  first|second|third|two|three|four|five|ten|half|single|every|another|without|despite|beyond|above|below|near|inside|outside|along|together|apart|rather|really|too|
  support|lead|led|drive|drove|driven|deliver|reach|attain|accomplish|create|form|arise|arose|occur|appear|exist|contain|comprise|possess|require|ask|answer|talk|speak|write|wrote|read|present|
  send|sent|hand|pass|play|open|close|join|grant of|accept|agree|arrange|prepare|review|check|confirm|calculate|measure up|define|classify|treat|fare|succeed|fail|manage to|tend|seem|
  focus|emphasis|attention|progress on|achievement|success|initiative|program|programme|scheme|practice|procedure|arrangement|development|direction of|role in|group|side|type of|category|range|
  date of|history of|track record|point of|idea|opinion on|stance|attitude|expectation|question|fact|story|news|update|element|content|line|list of|subject|local|for investors|public|official|formal|internal|external|additional|extra|further|original|initial|final|regular|ordinary|common|broad|wide|based|shell|fork|splash|rack|pour|chalk|boast|limit|lowest|smallest|fastest|strongest|weakest|cny|million|billion

# What kind of question it is. These are dropped too, but for `narrative` and `plan`.
reason: 为什么|为何|为啥|[主要]原因|缘由|何故|怎么回事|why|[main] reason|what (caused|drove|explains|led to)|cause|driver
says: >-
  提到|提及|谈到|写到|写了|说了|怎么说|如何(描述|评价|看待|解释)|描述|原文|哪一页|第几页|管理层讨论[与分析]|经营(情况讨论与分析|述评|评述)|
  say|said|mention|describe|discuss|state|disclose|which page|management discussion [and analysis]|management commentary|md a
document: >-
  [半]年度报告|[半]年报|中报|[一|三]季报|报告|财报|招股(说明|意向|意见)书|招股书|公告|文件|文档|
  [annual|interim|quarterly] report|prospectus|announcement|filing|document|note
figure: 多少[钱|元|人|个|家|股]|多大|多高|几(个|家|名|位|次|项|人|成)|百分之(几|多少)|how (much|many|large|big|high)
forecast: >-
  预测|预计会|将会|会不会|会是|能达到|明天|明年|下周|下个月|后市|值得(买|投资)|能不能买|该不该|推荐|会涨|会跌|目标价|
  forecast|predict|prediction|tomorrow|next (year|week|month)|recommend|should i|will|going to|worth buying|target price
counting: 多少(人|名|个|家|位|户|项|次)|几(个|家|名|位|次|项|人)|how many
# Prices, which no report is the source of.
market: 股价|收盘价|开盘价|涨跌幅|成交量|成交额|换手率|涨停|跌停|(share|stock|closing|opening) price|trading volume
# A word before one of these says which is meant, so a report that lacks the word has no answer.
sorted_by: 业务|产品|行业|板块|地区|市场|项目|子公司|工厂|基地|部门|收入|营收|销量|销售|产量|毛利率|business|product|segment|division|market|revenue|sales|plant|unit
# What a report says of the future may be quoted.
plan: 计划|规划|战略|展望|打算|目标|风险|趋势|预案|分配方案|拟|安排|准备|将要|要做|重点|expect|aim|priority|priorities|plan|strategy|outlook|goal|intend|risk|propose|proposal|trend
intent: priorities|工作重点|重点工作|经营计划|经营目标|[有]什么计划|的计划|(business|operating) plan|plan for
# Matters of prose, for which reports are tried before tables.
narrative: >-
  风险|战略|经营计划|计划|展望|竞争(力|优势|格局)|(经营|业务|商业|销售|采购|生产|盈利)模式|审计事项|会计政策|社会责任|
  risk|strategy|plan|outlook|competitive|competitiveness|business model|audit matter|accounting policy

# How a passage gives a reason, and how it does so before saying what for.
since: 由于|因|受|得益于|受益于|随着|because|due to|owing to|thanks to|as a result of
because: 主要系|主要是|主要为|主要因|原因|由于|所致|因为|导致|得益于|受益于|受.{1,30}影响|(变动|增加|减少|增长|下降|上升)系|because|due to|driven by|result of|owing to|attributable|reflecting|thanks to
# Sections that answer only a question that asks for them: the heading's words, then the question's.
asides:
  母公司(资产负债表|利润表|现金流量表|所有者权益|财务报表): 母公司|parent
  会计政策|会计估计: 政策|方法|会计处理|本位币|会计期间|营业周期|确认|折旧|摊销|计量|准则|估计|policy|method|recognise|recognize|recognition|depreciate|depreciation
  审计应对|审计的责任|财务报表的责任: 审计|audit
  金融工具: 金融|信用|流动性|利率|汇率|外汇|financial|credit|liquidity|interest|exchange|currency
  释义: 指什么|是指|全称|简称|含义|mean|stand for
  分季度: 季度|quarter|q1|q2|q3|q4
  参股公司|主体中的权益|合并范围: 子公司|参股|联营|合营|有限公司|subsidiary|associate|joint venture
