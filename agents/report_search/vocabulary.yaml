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
# Words that help to rank passages, but that a right one need not have.
weak: >-
  主要|情况|状况|数量|金额|总额|总数|合计|总计|数额|数据|数字|名称|名字|姓名|内容|水平|规模|可能|重要|重大|时间|时候|日期|类型|问题|因素|工作|表现|余额|
  本期|期末|本次|最终|整体|总体|累计|大幅|明显|人数|提出|制定|聘请|聘任|披露|负责|准备|来源|构成|
  main|major|key|principal|primary|total|amount|number|name|overall|level|figure|value|balance|significant|sharply|date|factor|hire|engage|net|gain|pay|paid|earn|generate|record|spend|spent|new|current|annual|most recent

# What kind of question it is. These are dropped too, but for `narrative` and `plan`.
reason: 为什么|为何|为啥|[主要]原因|缘由|何故|怎么回事|why|[main] reason|what (caused|drove|explains|led to)|cause|driver
says: >-
  提到|提及|谈到|写到|写了|说了|怎么说|如何(描述|评价|看待|解释)|描述|原文|哪一页|第几页|管理层讨论[与分析]|经营(情况讨论与分析|述评|评述)|
  say|said|mention|describe|discuss|state|disclose|which page|management discussion [and analysis]|management commentary|md a
document: >-
  [半]年度报告|[半]年报|中报|[一|三]季报|报告|财报|招股(说明|意向|意见)书|招股书|公告|文件|文档|
  [annual|interim|quarterly] report|prospectus|announcement|filing|document|note
figure: 多少[钱|元|人|个|家|股]|多大|多高|几(个|家|名|位|次|项|人|成)|百分之几|how (much|many|large|big|high)
forecast: >-
  预测|预计会|将会|会不会|会是|能达到|明天|明年|下周|下个月|后市|值得(买|投资)|能不能买|该不该|推荐|会涨|会跌|目标价|
  forecast|predict|prediction|tomorrow|next (year|week|month)|recommend|should i|will|going to|worth buying|target price
counting: 多少(人|名|个|家|位|户|项|次)|几(个|家|名|位|次|项|人)|how many
# Prices, which no report is the source of.
market: 股价|收盘价|开盘价|涨跌幅|成交量|成交额|换手率|涨停|跌停|(share|stock|closing|opening) price|trading volume
# A word before one of these says which is meant, so a report that lacks the word has no answer.
sorted_by: 业务|产品|行业|板块|地区|市场|项目|子公司|工厂|基地|部门|收入|营收|销量|销售|产量|毛利率|business|product|segment|division|market|revenue|sales|plant|unit
# What a report says of the future may be quoted.
plan: 计划|规划|战略|展望|打算|目标|风险|趋势|预案|分配方案|拟|安排|准备|将要|要做|重点|expect|aim|plan|strategy|outlook|goal|intend|risk|propose|proposal|trend
intent: 经营计划|经营目标|[有]什么计划|的计划|(business|operating) plan|plan for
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
  会计政策|会计估计: 政策|方法|确认|折旧|摊销|计量|准则|估计|policy|method|recognise|recognize|recognition|depreciate|depreciation
  审计应对|审计的责任|财务报表的责任: 审计|audit
  金融工具: 金融|信用|流动性|利率|汇率|外汇|financial|credit|liquidity|interest|exchange|currency
  释义: 指什么|是指|全称|简称|含义|mean|stand for
  分季度: 季度|quarter|q1|q2|q3|q4
  参股公司|主体中的权益|合并范围: 子公司|参股|联营|合营|有限公司|subsidiary|associate|joint venture

# One meaning on each line: how questions and reports say it in Chinese, then in English.
glossary:
  # The company
  - [中文名称|(公司|企业)(名称|全称)|全称, (full|legal|chinese|company) name]
  - [外文名称|英文(名称|名|全称), (english|foreign) name]
  - [股票简称|证券简称|简称, (short|stock) name|abbreviation]
  - [变更前|曾用名|原名|以前叫|更名|改名, former name|formerly|renamed]
  - [股票代码|证券代码|公司代码, (stock|share) code|ticker]
  - [法定代表人|法人代表, legal representative]
  - [注册地址|注册地|住所, registered (address|office)]
  - [办公地址|办公地点|总部, office address|headquarters|head office|headquartered]
  - [地址, address]
  - [邮政编码|邮编, (postal|zip|post) code|postcode]
  - [电子信箱|电子邮箱|电子邮件|邮箱, "email [address]|e mail [address]"]
  - [网址|网站|官网|官方网站, website|web site|url]
  - [电话|联系电话|电话号码, "(phone|telephone) [number]"]
  - ["传真[号码]", "fax [number]"]
  - [董事会秘书|董秘, board secretary|secretary (of|to) the board|company secretary]
  - [证券事务代表|证代, "securities [affairs] representative"]
  - [证券交易所|交易所, "[stock] exchange"]
  - [上市, listed|listing|ipo]
  - [成立|设立|创立|创办, founded|established|incorporated|set up]
  - [注册资本, registered capital]
  - [会计师事务所|审计机构|审计师|审计单位, auditor|(audit|accounting|auditing) firm]
  - [签字会计师|签字注册会计师|注册会计师|签字的会计师, signing (accountant|auditor|cpa)|accountant|cpa]
  - [审计意见|保留意见, audit opinion|auditor s opinion|opinion]
  - [关键审计事项, key audit matter]
  - [审计费用|审计费|会计师事务所报酬|审计报酬, audit fee|auditor s (fee|pay|remuneration)]
  - [保荐机构|保荐人|保荐券商, sponsor]
  - [主承销商|承销商, underwriter]
  - [律师事务所, law firm]
  - [发起人, promoter|founder]
  # Business
  - [主要业务|主营业务|主业|是(做|干)什么的|从事, (main|principal|core|primary) (business|activity)|line of business]
  - [业务, business|operation]
  - [经营范围, business scope|scope of business]
  - [产品, product]
  - [行业|产业, industry|sector]
  - [分部|板块|分行业, segment|division]
  - [地区|区域, region|geography]
  - [国外|境外|海外|外销|出口, outside (china|the country|the mainland)|overseas|abroad|foreign|export|international]
  - [国内|境内|内销, domestic|(in|inside|within) china|at home]
  - [经营模式|商业模式|业务模式|盈利模式, (business|operating) model]
  - [模式, model]
  - [核心竞争力|竞争优势|竞争力|优势, "[core] competitiveness|[competitive] (advantage|strength|edge)|core competency"]
  - [竞争对手|竞争者|同行, competitor|rival]
  - [竞争, competition|competitive]
  - [市场占有率|市场份额|市占率, market share]
  - [市场, market]
  - [发展战略|战略|发展规划, "[development] strategy|strategic"]
  - [经营计划|计划|规划|经营目标|安排, "[business|operating] plan|goal"]
  - [展望|前景|未来, outlook|prospect|future]
  - [趋势, trend]
  - [风险|经营风险, "[business|operating] risk"]
  - [应对|措施|对策, measure|respond|response|mitigate|deal with|cope]
  - [影响, impact|effect|affect]
  - [客户|欠款方, customer|client]
  - [供应商|供货商, supplier|vendor]
  - [前五名|前五大|前5名|前5大|前五|五大, (top|largest|biggest) (five|5)|(five|5) (largest|biggest)]
  - [前十名|前10名|前十大|前10大|前十|十大, (top|largest|biggest) (ten|10)|(ten|10) (largest|biggest)]
  - [采购, purchase|procurement|buy]
  - [销售, sell|sold|selling]
  - [销售量|销量|卖了, sales volume|units sold|volume sold]
  - [生产量|产量, "production [volume]|output|produce"]
  - [库存量, (inventory|stock) volume]
  - [产能, "[production] capacity"]
  - [原材料|原料, raw material|material]
  - [价格, price]
  - [汇率|汇兑|外汇, exchange rate|foreign exchange|currency|fx]
  - [贸易摩擦|贸易战|关税, trade (war|friction|tension)|tariff]
  - [疫情|新冠|肺炎, covid|pandemic|epidemic|coronavirus]
  - [研发投入|研发支出|研发经费|研究开发投入, (r d|research and development|research) (spending|investment|expenditure|spend)|(spend|spent|invest) on (r d|research and development|research)]
  - [研发费用, (r d|research and development) (expense|cost)]
  - [研发人员, (r d|research and development|research) (staff|personnel|employee|people|headcount)|researcher]
  - [研发|研究开发, r d|research and development|research]
  - [专利, patent]
  - [发明, invention]
  - [商标, trademark]
  - [技术, technology|technical]
  - [项目, project]
  - [工厂|厂区|厂房|车间|生产基地|生产企业, factory|plant|workshop|facility]
  - [设备|装备, equipment|machinery]
  - [生产线|产线, production line]
  - [合作|合作伙伴|联手, partner|partnership|cooperate|collaborate]
  - [新产品|新品, new product]
  - [推出|推广|发布|开发, launch|release|develop]
  - [建设|建造|修建, build|built|construct|construction]
  - [质量, quality]
  - [品牌, brand]
  - [需求, demand]
  - [政策|法规, policy|regulation]
  - [事故|火灾|爆炸, accident|fire|explosion]
  - [产权证书|房产证|产权证|权属证书|土地证, (title|ownership|property) (certificate|deed)]
  - [土地, land]
  - [核销|注销, write off|written off|wrote off]
  - [账面价值, (book|carrying) (value|amount)]
  - [汇兑损益|汇兑(收益|损失)|汇兑净(收益|损失|损益), "[foreign] exchange (gain|loss|gain or loss|gains and losses)"]
  - [合同, contract]
  - [订单, order]
  - [在手订单, "[order] backlog|orders (in|on) hand"]
  - [终止|停止|取消|叫停|中止, terminate|cancel|abandon|discontinue]
  - [停产|停工, shutdown|suspend production]
  - [进度|进展, progress]
  - [审计, audit]
  - [认证|资质|许可证, certification|licence|license]
  - [子公司|下属公司, subsidiary]
  - [收购|并购|购买, acquisition|acquire|merger]
  - [新设|新成立|新设立|设立, "newly (established|founded|formed)"]
  - [出售|处置|转让, disposal|dispose|divest]
  - [投资, investment|invest]
  - [募集资金|募资|募投, proceeds|raised fund|fund raised]
  - [环保|环境保护, "environmental [protection]|environment"]
  - [排污|污染物|排放, pollutant|emission|discharge|pollution]
  - [废水|污水, wastewater|waste water]
  - [安全生产|安全, safety]
  - [扶贫, poverty alleviation|poverty relief|poverty]
  - [捐赠|捐款, donation|donate]
  - [社会责任, social responsibility|csr]
  # People and holders
  - [在职员工|员工|职工|雇员|人员, employee|staff|workforce|headcount|personnel|people|worker|employ]
  - [学历|教育程度, education|degree]
  - [硕士|研究生, master|postgraduate]
  - [博士, phd|doctorate|doctoral]
  - [本科, bachelor|undergraduate]
  - [培训, training]
  - [生产人员|工人, production (staff|worker|personnel)]
  - [销售人员, sales (staff|people|personnel)]
  - [年龄|岁, age|old]
  - [任期, "term [of office]|tenure"]
  - [出席|参加, attend]
  - [董事长, chairman|chair|chairwoman|chairperson]
  - [总经理|总裁, general manager|ceo|president|chief executive]
  - [财务总监|财务负责人|主管会计工作负责人, cfo|chief financial officer|finance director]
  - [独立董事|独董, independent director]
  - [董事会, "board [of directors]"]
  - [董事, director]
  - [监事, supervisor]
  - [高级管理人员|高管, senior (management|manager|executive)|executive|officer]
  - [报酬|薪酬|年薪|工资|薪水, executive pay|salary|remuneration|compensation]
  - [离任|辞职|离职|辞任, resign|resignation|step down|left]
  - [控股股东, controlling shareholder]
  - [实际控制人|实控人|老板, (actual|ultimate|de facto) controller|ultimate owner|control]
  - [第一大股东|最大股东|最大的股东|大股东|前十名股东|前10名股东|股东名称|控股股东, (largest|biggest|top) shareholder]
  - [股东总数|股东(户数|人数|数量), "number of [ordinary|common] shareholders|many [ordinary|common] shareholders"]
  - [股东大会, (general|shareholder) meeting|agm]
  - [股东, shareholder|stockholder]
  - [持股|持有, hold|held|holding|stake|own|shareholding]
  - [股份总数|总股本|股本, share capital|total shares|shares outstanding]
  - [股份|股票, share|stock]
  - [会议|召开|开会, meeting|meet|met]
  - [质押|押出|押了|押给, pledge]
  - [抵押, mortgage|collateral]
  - [冻结, frozen]
  - [增持, increase (its|his|her|their) (stake|holding)]
  - [减持, reduce (its|his|her|their) (stake|holding)]
  - [回购, buyback|buy back|bought back|repurchase]
  - [限售, lock up|restricted share]
  - [股权激励|限制性股票|股票期权, (equity|share|stock) incentive|stock option|restricted stock]
  - [员工持股计划, employee (stock|share) (ownership|holding) plan|esop]
  - [利润分配|分红|现金红利|现金股利|派息|股利|派发, "[cash] dividend|profit distribution|payout"]
  - [预案|方案, proposal|propose]
  - [每10股|每十股, (per|every) (10|ten) shares]
  - [转增, bonus share|capitalisation issue]
  - [诉讼|仲裁|官司, lawsuit|litigation|arbitration|sued]
  - [处罚|罚款|被罚, penalty|fined|punishment|sanction]
  - [担保, guarantee]
  - [关联交易, related party transaction|connected transaction]
  - [关联方, related party]
  - [承诺, commitment|undertaking]
  - [委托理财|理财, "wealth management|entrusted [wealth|financial] management"]
  - [内部控制|内控, internal control]
  - [资产负债表日后|期后事项, subsequent event|after the balance sheet date]
  # Figures
  - [营业收入|营收|销售收入|营业额|收入, "[operating] revenue|sales|turnover"]
  - [营业成本, (operating cost|cost of sales|cost of goods sold|cost of revenue)]
  - [成本, cost]
  - [归属于上市公司股东的净利润|归属于母公司(所有者|股东)的净利润|归母净利润|归母净利, "net (profit|income) attributable [to] [the] [listed|parent] [company] [shareholders|owners]"]
  - [扣除非经常性损益|扣非, "(excluding|deducting|after|before) non recurring [items|gains and losses]"]
  - [非经常性损益, "non recurring [item|gains and losses|gains or losses|profit]"]
  - [净利润|净利|赚了, net (profit|income|earnings)]
  - [利润|业绩|盈利, profit|performance|result]
  - [毛利率, "gross [profit] margin|margin"]
  - [每股收益, earnings per share|eps]
  - [基本, basic]
  - [稀释, diluted]
  - [净资产收益率, return on (equity|net assets)|roe]
  - [加权平均, weighted average]
  - [总资产|资产总计|资产总额, total assets]
  - [净资产|所有者权益|股东权益, net assets|equity]
  - [负债合计|总负债|负债总额, total liabilities]
  - ["经营活动产生的现金流量净额|经营[性|活动]现金流[量][净额]|经营活动[产生]的现金流[量]", "[net] operating cash flow|[net] cash [flow] from (operating activities|operations)"]
  - [投资活动, "investing [activities]"]
  - [筹资活动|融资活动, "financing [activities]"]
  - [现金流量|现金流, cash flow]
  - [货币资金, cash|monetary fund]
  - [销售费用, (selling|sales|marketing) (expense|cost)]
  - [管理费用, (administrative|management|admin) (expense|cost)]
  - [财务费用, (finance|financial) (expense|cost)]
  - [费用, expense|fee]
  - [政府补助|政府补贴|补贴|补助, "[government] (grant|subsidy)"]
  - [应收账款, "[accounts|trade] receivable"]
  - [应收票据, (note|bill) receivable]
  - [应付账款|欠供应商, "[accounts|trade] payable"]
  - ["预收款项|预收账款|合同负债|预收[货]款|[客户](提前|预先)(支付|付|打来|打)的(货款|款|钱)", advance (from customers|receipt)|contract liability|customer (advance|prepayment)]
  - [预付款项|预付账款|预付款, prepayment]
  - [投资收益, investment (income|gain)]
  - [公允价值, fair value]
  - [利息, interest]
  - [折现率, discount rate]
  - [减值测试, impairment test]
  - [计提|减值准备|坏账准备|跌价准备, provision|allowance]
  - [摊销, amortisation|amortization]
  - [折旧年限|使用寿命|使用年限, useful life|useful lives|depreciation period]
  - [残值率, (residual|salvage) value]
  - [资本化, capitalise|capitalize]
  - [亏损|损失|亏了, loss|lose|lost]
  - [远期|套期保值|衍生, hedge|hedging|derivative|forward]
  - [租赁|租金, lease|rent]
  - [债券|可转债, bond]
  - [存货|库存, inventory]
  - [商誉, goodwill]
  - [减值|跌价, impairment|write down|impaired]
  - [坏账, bad debt]
  - [固定资产, fixed asset]
  - [在建工程, construction in progress]
  - [无形资产, intangible asset]
  - [借款|贷款, borrowing|loan]
  - [短期, short term]
  - [长期, long term]
  - [受限|受到限制, restricted]
  - [资产, asset]
  - [折旧, depreciation|depreciate]
  - [所得税, "[corporate|enterprise] income tax"]
  - [增值税, vat|value added tax]
  - [税率, tax rate|rate]
  - [税收优惠, tax (incentive|break|preference|benefit)|preferential tax]
  - [高新技术企业, "high tech [enterprise]"]
  - [会计政策, accounting policy]
  - [确认, recognise|recognize|recognition]
  - [母公司, "parent [company]"]
  - [合并, consolidated]

# The same, for meanings that a right passage may show by its figures alone.
implied:
  - [增长|增加|上升|提高|提升|上涨|增幅|增速|增长率|涨|好转|改善|变多|大增|暴增|激增|猛增, grow|grew|growth|increase|rise|rose|jump|higher|improve]
  - [下降|减少|下滑|降低|下跌|降幅|跌|恶化|变少|缩水|大减|少了|变差, fall|fell|decrease|decline|drop|lower|down|shrink]
  - [国家|外国, country]
  - [面对|面临, face|facing]
  - [变动|变化|增减|变更, change]
  - [数量|人数|总数|个数|次数, number|count]
  - [同比|比上年|较上年|上年同期|比去年|较去年|相比|上一年|上年, year on year|yoy|(previous|prior) year|compared]
  - [比例|占比|比重|百分比, proportion|percentage|percent|ratio|share of|account for]
  - [最大|最高|最多|第一|前五名, largest|biggest|highest|most|top]
