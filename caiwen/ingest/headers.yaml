# What files call their columns. Words are written as in a pack, and case, spacing and punctuation never matter.
# Within an entry, an earlier word wins if a file has two.

# A unit follows a header, as in 成交量(手), or stands in the title, as in 单位：万元.
units:
  volume:
    1: shares|股|份|share
    100: lots|手|lot|百股
    1000: 千股|thousand shares
    10000: 万股|万份
    1000000: 万手|百万股|million shares
    100000000: 亿股
  amount:
    1: yuan|元|人民币[元]|元/股|RMB|CNY|港元|港币|HKD|美元|USD|USDT|dollars
    1000: thousand|千元|千港元|千美元|千|thousands|[in] thousands|thousand yuan|000|000s|K
    10000: wan|万元|万港元|万美元|万|ten thousand [yuan]
    1000000: million|百万元|百万|[in] millions|million yuan|mn|M
    100000000: yi|亿元|亿港元|亿美元|亿

security:
  code: >-
    ts code|(股票|证券|交易|A股|指数|合约)代码|代码|stock code|code|ticker [symbol]|symbol|SecuCode|SECUCODE|security code|scode|stkcd|
    [S INFO] windcode|Wind代码|thscode|order book id|instrument|sec code|(股票|证券)(编码|编号)|stock id
  name: (股票|证券|A股|公司|指数)简称|(股票|证券|指数)名称|名称|简称|name|stock name|sname|code name|SecuAbbr|sec name|security name [abbr]|short name|display name

prices:
  date: >-
    trade date|交易日[期]|日期|date|trading (day|date)|trade (day|dt)|trddt|datetime|timestamp|日期时间|交易时间|day|open time|
    (gmt|local) time|candle begin time|ts|dt
  time: 时间|time|trade time
  open: open|[今]开盘[价]|今开|开|open price|opening [price]|opnprc|S DQ OPEN|px open|o
  high: high|最高[价]|高|high price|highest [price]|hiprc|S DQ HIGH|px high|h
  low: low|最低[价]|低|low price|lowest [price]|loprc|S DQ LOW|px low|l
  close: close|[今]收盘[价]|今收|收|close price|closing [price]|close last|clsprc|S DQ CLOSE|px last|c|last [price]|最新价|price
  adjusted: adj close|adjusted close|adj close price|[前|后]复权收盘[价]|S DQ ADJCLOSE
  previous: pre close [price]|(前|昨)收[盘][价]|昨日收盘[价]|(prev|previous) close [price]|S DQ PRECLOSE|lclose|last close
  move: 涨跌额|涨跌|change|price change|chg|S DQ CHANGE
  percent: pct chg|涨跌幅|涨幅|pct change|p change|change (%|pct|percent)|% (change|chg)|S DQ PCTCHANGE|change rate
  volume: 成交量|volume|vol|成交(股数|数量)|总手|交易量|(turnover|trade|traded|trading) (volume|vol)|dnshrtrd|S DQ VOLUME|px volume|shares traded|v
  amount: 成交(额|金额)|amount|金额|交易(额|金额)|money|amt|total turnover|(turnover|trade|traded|trading) (value|amount)|value traded|dnvaltrd|S DQ AMOUNT|quote [asset] volume
  turnover: turnover  # an amount to some vendors and a rate to others: its size tells which
  rate: 换手率|换手|turn|turnover (rate|ratio)
  value: 总市值|total mv|market (cap|value)|mcap
  floating: 流通市值|circ mv|NegotiableMV|float market cap
  trading: trade status|交易状态
  halted: paused|suspended|is suspended|是否停牌|停牌
  basis: adjustflag|复权(状态|类型|方式)

# What a header counts in when it does not say. An adjusted price hides the unit, so then nothing else is accepted.
usual:
  成交量: 100
  总手: 100
  vol: 100
  S DQ VOLUME: 100

# Words in a title, a file's name or a cell.
bars:
  1d: 日线|日K|daily
  1w: 周线|周K|weekly
  1mo: 月线|月K|monthly
bases:
  unadjusted: 不复权|未复权|除权|unadjusted|bfq
  adjusted: 前复权|后复权|qfq|hfq
flags: {"1": adjusted, "2": adjusted, "3": unadjusted}

stock_lists:
  ChiName: (公司|股票|中文|证券)全称|公司名称|fullname|company name
  EngName: 英文(名称|全称|名)|enname|english name
  ChiSpelling: 拼音[缩写|简称]|cnspell
  ListedDate: "[A股]上市(日期|时间)|(list|listing|listed|ipo|start) date"
  DelistingDate: (退市|终止上市)(日期|时间)|(delist|delisting|out) date
  ListedState: "[list|listing] status|上市状态"
  Industry: "[所属|细分]行业|industry|sector"
  Area: "[所在|所属](地区|地域|省份)|area|province|region"
  exchange: 交易所[代码]|exchange|市场[类型]|market|[上市]板块|board|type|is hs|curr type  # the code tells these
listed_states:
  1: L|1|上市|正常[上市]|listed|active
  3: P|暂停[上市]
  5: D|0|退市|已退市|终止上市|delisted

statements:
  period: >-
    end date|报告期[末]|报告日[期]|截止日[期]|报表日期|会计(期间|年度)|report (date|period)|period [end|ending]|rdate|accper|stat date|
    报告(年份|年度)|年份|年度|[fiscal] year|日期|date
  published: ann date|公告日[期]|最新公告日期|(披露|发布)日期|ldate|notice date|pub date|InfoPublDate
  scope: report type|报表类型|typrep|合并类型|类型|IfMerged
  part: 信息来源|报告类型|季度|quarter  # which report of the year
scopes:  # 0 is a kind that is not stored: a single quarter, or a restatement
  0: 2|3|4|5|7|8|9|10|11|12|(合并|母公司)单季[度]|单季[度][合并]|调整单季合并[表]|调整合并[报表]
  1: 1|A|合并[报表|期末]|consolidated
  2: 6|B|母公司[报表]|parent

# Statement items are known by the pack's own words and column names. These are the other names that files use.
items:
  lc_incomestatementall:
    OperatingRevenue: revenue|yysr|operate income|oper rev
    TotalOperatingRevenue: total revenue|total operate income|tot oper rev
    TotalOperatingCost: total cogs|total operate cost
    OperatingCost: oper cost|operate cost
    OperatingTaxSurcharges: biz tax surchg|operate tax add
    OperatingExpense: sell exp|sale expense
    AdministrationExpense: admin exp|manage expense
    FinancialExpense: fin exp|finance expense
    RAndD: rd exp|research expense
    InvestIncomeAssociates: 对联营企业和合营企业的投资收益|ass invest income
    FairValueChangeIncome: fv value chg gain
    OperatingProfit: operate profit
    NonoperatingIncome: non oper income
    NonoperatingExpense: non oper exp
    IncomeTaxCost: income tax
    NetProfit: n income|jlr
    NPParentCompanyOwners: n income attr p|parent netprofit|归属于母公司(所有者|股东)的净利润
    MinorityProfit: minority gain
    CompensationExpense: 赔付支出净额
  lc_balancesheetall:
    CashEquivalents: money cap|monetaryfunds
    TradingAssets: trad asset
    BillReceivable: notes receiv
    AccountReceivable: accounts receiv|accounts rece
    TotalCurrentAssets: total cur assets
    TotalNonCurrentAssets: total nca
    TotalFixedAsset: fix assets
    TConstruInProcess: cip
    IntangibleAssets: intan assets
    ShortTermLoan: st borr
    LongtermLoan: lt borr
    AccountsPayable: acct payable
    TotalCurrentLiability: total cur liab
    TotalNonCurrentLiability: total ncl
    TotalLiability: total liab
    CapitalReserveFund: cap rese
    SurplusReserveFund: surplus rese
    RetainedProfit: undistr porfit
    MinorityInterests: minority int
    SEWithoutMI: total hldr eqy exc min int|total parent equity
    TotalShareholderEquity: total hldr eqy inc min int
    TotalLiabilityAndEquity: total liab hldr eqy
  lc_cashflowstatementall:
    NetOperateCashFlow: n cashflow act|netcash operate
    NetInvestCashFlow: n cashflow inv act|netcash invest
    NetFinanceCashFlow: n cash flows fnc act|netcash finance
    GoodsSaleServiceRenderCash: c fr sale sg
    FixIntanOtherAssetAcquiCash: c pay acq const fiolta
    CashEquivalentIncrease: n incr cash cash equ
    EndPeriodCashEquivalent: c cash equ end period
    BeginPeriodCash: c cash equ beg period
    FixedAssetDepreciation: 固定资产折旧、油气资产折耗、生产性(生物资产|物资)折旧
