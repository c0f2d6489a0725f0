# What headers tend to mean. A pattern is searched for in a header's words: lower case, spaced, and without its unit.

patterns:
  key: (代码|编码|编号|代号|工号|学号|单号|账号|卡号|序号|流水号|(^|\b|[一-鿿])id|\b(code|no|num|key|ticker|symbol|sku|isin|uuid))$
  name: (名称|简称|全称|姓名|名字|\b(name|title|abbr))$
  full_name: 全称|\b(full|legal)\b
  digits: 电话|手机|邮编|邮政|年度$|年份|月份|季度$|排名|名次|第n|状态|类型|类别|等级|是否|\b(phone|zip|postal|year|month|quarter|rank|status|type|level|flag|is)\b
  year: (年度|年份|^年|\b(year|fy))$
  dated: 日期|时间|日$|期$|\b(date|day|time|dt|at|on|period)$|date$
  # Which of several dates is the row's own.
  main_date: 截止|报告期|交易|持仓|统计|^日期$|\b(trade|trading|as of|period|report)\b|^(r?date|end date)$
  side_date: 公告|发布|披露|更新|修改|录入|到期|出生|\b(ann|announce\w*|publ\w*|update\w*|modified|due|expir\w*|birth|ship\w*)\b
  starts: 开始|起始|生效|任职|入职|纳入|\b(start|begin|from|effective)\b
  ends: 结束|终止|失效|离任|离职|剔除|\b(end|until|to|thru)\b
  # Rows that differ only here are versions of one fact, and must not be added up.
  version: 报告类型|报表类型|口径|版本|标准|复权|情景|\b(version|scenario|standard|basis|adjust\w*|(report|statement) type)\b
  currency: 币种|货币$|^单位$|计量单位|\b(currency|ccy|uom)\b|^unit$
  flow: 金额|数量|销量|销售额|收入|支出|费用|成本|利润|成交[量额]|产量|次数|笔数|件数|运费|\b(amount|quantity|qty|sales|revenue|cost|profit|spend|sold|volume|hours|visits|clicks|total|fee)\b
  holding: 市值|数量|余额|份额|股数|\b(value|quantity|shares|balance)\b
  level: 余额|库存|结存|存量|持[有仓股债]|在[职册库]|期[初末]|累计|净值|市值|总?资产|负债|员工|\b(balance|stock|inventory|on hand|cumulative|ytd|outstanding|assets|held|holdings?|positions?|employees)\b
  rate: 率|比|均|每|单[价位]|价格?$|幅|\b(rate|ratio|pct|percent\w*|avg|average|mean|per|unit|price|margin)\b
  percent: 比例|占比|百分比|\b(pct|percent\w*)\b
  # Words that the grammar has its own use for, or that say too little, unless their table is in play.
  vague: ^(.|数量|个数|次数|天数|总数|合计|总计|总额|平均|比例|占比|排名|日期|时间|年度|年份|月份|季度|名称|类型|类别|最高|最低|count|number|total|sum|average|mean|rank|date|time|day|month|quarter|year|name|type|value|max|min|top|first|last|list|change|share|id|from|to|in|by)$

# Unit as written -> the pack's unit. A scale may stand before or after it.
units:
  元: yuan
  人民币: yuan
  人民币元: yuan
  元/股: yuan
  yuan: yuan
  cny: yuan
  rmb: yuan
  万元: wan_yuan
  股: shares
  shares: shares
  万股: wan_shares
  份: units
  "%": percent
  倍: multiple
  人: people
  户: accounts
  次: times
  笔: times
  天: days
  days: days
scales: {千: 1000, 万: 10000, 百万: 1000000, 千万: 10000000, 亿: 100000000, thousand: 1000, thousands: 1000, "000s": 1000,
         k: 1000, million: 1000000, millions: 1000000, mn: 1000000, billion: 1000000000, billions: 1000000000, bn: 1000000000}
# Units that a pack has no word for. They are stated beside the answer.
other_units: ^(手|张|吨|件|台|个|箱|米|克|千克|公斤|公里|千米|千瓦时?|平方米|小时|分钟|岁|[美港欧日]元|港币|usd|hkd|eur|gbp|jpy|[$€£]|kg|km|g|m|cm|t|kwh|tons?|hours?|lots?)$

# The built-in kinds, by the words of a key's header and of its table's name. The first that fits is taken.
kinds:
  hk: {key: &security 股票|证券|\b(stock|ticker|symbol|secu\w*|ts)\b, table: 港股|\bhk\b}
  us: {key: *security, table: 美股|\bus\b}
  fund: {key: '基金(?!经理|公司|管理)|\bfund\b(?! manager)'}
  index: {key: 指数|\bindex\b}
  share: {key: *security}

# The built-in tables whose words a security's columns may borrow, by shape.
lenders:
  fund:
    daily: &quotes [qt_dailyquote, qt_stockperformance]
    profile: [mf_fundarchives]
    else: []
  other:
    daily: *quotes
    period: [lc_incomestatementall, lc_balancesheetall, lc_cashflowstatementall]
    profile: [secumain, lc_stockarchives, lc_exgindustry]
    else: [lc_exgindustry]
# What follows from a day's prices, where the columns that it needs are there.
derived:
  qt_dailyquote: [change, fall, day_change, day_fall, amplitude, up, down, opened_up, opened_down]

# Words that say no more than a table does, by what its name or a header says.
verbs:
  持[仓有股]|\b(holding|position): [持有|持仓|投资, hold|held|own|owned]
  管理人|经理|\bmanager: [管理, manage|managed]
  托管人|\bcustodian: [托管, in custody]
  订单|\borders?\b: [下单|订购|购买, place|placed|ordered|buy|bought]
  销[售量]|\b(sales|sold): [卖|卖出|售出, sell|sold]

# Everyday headers in both languages. A header that is one of a line's words, and not a ~ one, gets them all.
glossary:
  - [客户|顾客, customer|client]
  - [产品|商品, product|item]
  - [订单, order]
  - [员工|职员, employee]
  - [部门, department|dept]
  - [门店|店铺, store|shop]
  - [供应商, supplier|vendor]
  - [仓库, warehouse]
  - [账户, account]
  - [用户, user]
  - [学生, student]
  - [项目, project]
  - [合同, contract]
  - [公司|企业, company|firm]
  - [债券, bond]
  - [城市, city]
  - [省份, province]
  - [国家, country]
  - [地区|区域, region]
  - [行业, industry]
  - [类别|品类, category]
  - [品牌, brand]
  - [渠道, channel]
  - [状态, status]
  - [性别, gender]
  - [年龄, age]
  - [金额, amount]
  - [数量, quantity|qty]
  - [价格, price]
  - [单价, unit price]
  - [销售额|销售金额, sales|sales amount]
  - [销量|销售量, units sold|sales volume]
  - [收入|营收, revenue]
  - [成本, cost]
  - [利润, profit]
  - [折扣, discount]
  - [余额, balance]
  - [库存, inventory]
  - [工资|薪资, salary]
  - [预算, budget]
  - [评分|得分, score]
  - [评级, rating]
  - [目标价, target price]
  - [市值, market value]
  - [基金代码|~代码, fund code|~code|~ticker]
  - [基金简称|~简称, fund name|~short name]
  - [基金全称|~全称, full fund name|~full name]
  - [单位净值, NAV|unit NAV|net asset value per unit]
  - [累计单位净值|累计净值, cumulative NAV|accumulated NAV]
  - [资产净值, net asset value]
  - [管理费率, management fee rate|management fee]
  - [托管费率, custody fee rate|custody fee]
