# Industries and concepts, and the companies in them.
version: 1
tables:
  industries:
    about: A Shenwan 2021 industry and its level.
    shape: profile
    view: >-
      SELECT Name, MIN(Level) AS Level, MIN(Code) AS Code, MAX(Parent) AS Parent FROM (
      SELECT FirstIndustryName AS Name, 1 AS Level, FirstIndustryCode AS Code, NULL AS Parent FROM lc_exgindustry WHERE Standard = 38
      UNION SELECT SecondIndustryName, 2, SecondIndustryCode, FirstIndustryName FROM lc_exgindustry WHERE Standard = 38
      UNION SELECT ThirdIndustryName, 3, ThirdIndustryCode, SecondIndustryName FROM lc_exgindustry WHERE Standard = 38) AS levels
      WHERE Name IS NOT NULL GROUP BY Name
    of: {industry: Name}
    columns:
      Level: {zh: 行业级别|行业层级|几级行业, en: industry level, unit: id}
      Code: {zh: "[申万]行业代码|代码", en: "[Shenwan] industry code|code|industry (number|classification code)", type: text}
      Parent: {zh: 上级行业|上一级行业|父行业, en: parent industry, refers: industry}
    conditions:
      first:
        zh: "[申万]一级行业|一级(板块|子行业|行业分类)"
        en: >-
          [Shenwan] (level 1|first level|level one|primary) industry|
          [Shenwan|SW] (first tier|tier 1|tier one|top level|first class|first grade|L1|level I) (industry|sector)|
          [Shenwan|SW] (level 1|first level|level one|primary) sector|SW (level 1|first level|primary) industry
        sql: Level = 1
      second:
        zh: "[申万]二级行业|二级(板块|子行业|行业分类)"
        en: >-
          [Shenwan] (level 2|second level|level two|secondary) industry|
          [Shenwan|SW] (second tier|tier 2|tier two|second class|second grade|L2|level II|two level) (industry|sector|sub industry)|
          [Shenwan|SW] (level 2|second level|level two|secondary) (sector|sub industry)|SW (level 2|second level|secondary) industry
        sql: Level = 2
      third:
        zh: "[申万]三级行业|三级(板块|子行业|行业分类)"
        en: >-
          [Shenwan] (level 3|third level|level three|tertiary) industry|
          [Shenwan|SW] (third tier|tier 3|tier three|third class|third grade|L3|level III|three level) (industry|sector|sub industry)|
          [Shenwan|SW] (level 3|third level|level three|tertiary) (sector|sub industry)|SW (level 3|third level|tertiary) industry
        sql: Level = 3

  csrc_industries:
    about: A CSRC 2012 industry; Level 1 is a section and 2 a division.
    shape: profile
    view: >-
      SELECT Name, MIN(Level) AS Level, MIN(Code) AS Code FROM (
      SELECT FirstIndustryName AS Name, 1 AS Level, FirstIndustryCode AS Code FROM lc_exgindustry WHERE Standard = 22
      UNION SELECT SecondIndustryName, 2, SecondIndustryCode FROM lc_exgindustry WHERE Standard = 22) AS levels
      WHERE Name IS NOT NULL GROUP BY Name
    of: {csrc_industry: Name}
    columns:
      Code: {zh: "[证监会]行业代码|代码", en: "[CSRC] industry code|code", type: text}
    conditions:
      section: {zh: "证监会(一级行业|行业门类|门类)", en: CSRC section|CSRC (level 1|first level) industry, sql: Level = 1}
      division: {zh: "证监会(二级行业|行业大类|大类)", en: CSRC division|CSRC (level 2|second level) industry, sql: Level = 2}

  lc_exgindustry:
    zh: 行业划分
    en: industry classification
    about: >-
      A company's stay in an industry under one Standard (38 Shenwan 2021, 24 Shenwan 2014, 22 CSRC, 37 CITIC), from
      InfoPublDate to CancelDate. Current: IfPerformed = 1. Use the name columns; count distinct companies.
    shape: spell
    of:
      share: CompanyCode
      industry: FirstIndustryName|SecondIndustryName|ThirdIndustryName=Name
      csrc_industry: {key: FirstIndustryName|SecondIndustryName=Name, where: Standard = 22}
    time: InfoPublDate
    until: CancelDate
    distinct: CompanyCode
    show: [FirstIndustryName, SecondIndustryName, ThirdIndustryName]
    verbs:
      - 属于|归属|归属于|隶属|划分|划为|归入|分类|包含|包括|划入|分在|归为|归类|从属|处于
      - belong|belong to|classified|fall under|contain|classify|categorized|categorised|fall into|falls in|operate in|assigned|part of
    defaults:
      - {sql: Standard = 38, say: [行业按申万2021版分类, Industries follow Shenwan 2021]}
    columns:
      FirstIndustryName:
        zh: 一级行业|[所属][申万]一级行业[名称]|[所属|所在|所处][申万]行业|[申万]一级(板块|行业分类)|行业(类别|大类|归属)|申万+一级|~一级
        en: >-
          level-1 industry|[Shenwan|SW] (level 1|first level|level one|primary|tier 1|L1) (industry|sector)|[Shenwan] industry|sector|
          [Shenwan|SW] (first tier|tier one|top level|first class|first grade|level I) (industry|sector)|
          (level 1|first level|primary) industry (name|classification|category)|industry (name|category)|(Shenwan|SW)+(level 1|L1)|~level 1|~L1
        refers: industry
      SecondIndustryName:
        zh: 二级行业|[所属][申万]二级(行业|子行业)[名称]|[申万]二级(板块|行业分类)|申万+二级|~二级
        en: >-
          level-2 industry|[Shenwan|SW] (level 2|second level|level two|secondary|tier 2|L2) (industry|sector|sub industry)|
          [Shenwan|SW] (second tier|tier two|second class|second grade|level II|two level) (industry|sector|sub industry)|
          (level 2|second level|secondary) industry (name|classification|category)|(Shenwan|SW)+(level 2|L2)|~level 2|~L2
        refers: industry
      ThirdIndustryName:
        zh: 三级行业|[所属][申万]三级(行业|子行业)[名称]|细分行业|[申万]三级(板块|行业分类)|申万+三级|~三级
        en: >-
          level-3 industry|[Shenwan|SW] (level 3|third level|level three|tertiary|tier 3|L3) (industry|sector|sub industry)|
          [Shenwan|SW] (third tier|tier three|third class|third grade|level III|three level) (industry|sector|sub industry)|
          (level 3|third level|tertiary) industry (name|classification|category)|(Shenwan|SW)+(level 3|L3)|~level 3|~L3
        refers: industry
      FirstIndustryCode: {zh: "一级行业代码|[申万][一级]行业代码", en: "level-1 industry code|[Shenwan] [level 1|first level] industry code", type: text}
      SecondIndustryCode: {zh: "二级行业代码|申万二级行业代码", en: "level-2 industry code|[Shenwan] (level 2|second level|secondary) industry code", type: text}
      ThirdIndustryCode: {zh: "三级行业代码|申万三级行业代码", en: "level-3 industry code|[Shenwan] (level 3|third level|tertiary) industry code", type: text}
      InfoPublDate:
        zh: ~发布日期|~(纳入|划入)(日期|时间)
        en: ~publication date|~inclusion date
        verbs: ["~发布|~公布|~[新]纳入|~划入", "~published|~[newly] included"]
      CancelDate: {zh: ~取消日期, en: ~cancellation date, verbs: [~取消|~调出|~划出, ~cancelled|~canceled|~removed]}
    conditions:
      shenwan: &shenwan
        zh: 申万2021版|[新版]申万[行业分类|分类|标准|口径]|申万(新版|2021版)[行业分类|分类]|申银万国|申万[行业]分类(标准|新版|2021版)|申万行业(标准|划分)|申万宏源[行业]分类|~新版[行业]分类
        en: >-
          Shenwan 2021|[new|new version of] (Shenwan|申万) [industry classification|classification|standard]|SW classification|
          [new] (Shenwan|SW|SWS|Shenyin Wanguo|Shenwan Hongyuan) [2021] [industry] classification [standard|system]|SW|SWS|Shenyin Wanguo|
          2021 (version|edition) of Shenwan [industry classification]|~new (classification|version)
        sql: Standard = 38
        version: true
      shenwan_2014: &shenwan_2014
        zh: 申万2014版|申万(2014版|旧版)[行业分类|分类]|旧版申万[行业分类|分类]
        en: Shenwan 2014|(Shenwan 2014|old Shenwan) [industry] classification|old Shenwan
        sql: Standard = 24
        version: true
      csrc:
        zh: 证监会[行业分类|分类|标准]|证监会行业(分类标准|标准|划分)
        en: CSRC [classification|standard]|CSRC industry classification [standard]|China Securities Regulatory Commission [industry] [classification|standard]
        sql: Standard = 22
        version: true
      citic: {zh: 中信行业分类|中信(分类|标准), en: "CITIC [industry] classification", sql: Standard = 37, version: true}

  csrc_classes:
    about: A company's CSRC industry, from InfoPublDate to CancelDate.
    shape: spell
    view: >-
      SELECT CompanyCode, InfoPublDate, CancelDate, FirstIndustryName, FirstIndustryCode, SecondIndustryName, SecondIndustryCode
      FROM lc_exgindustry WHERE Standard = 22
    of: {share: CompanyCode}
    time: InfoPublDate
    until: CancelDate
    show: [FirstIndustryName, SecondIndustryName]
    verbs: [属于|归属, belong|belong to]
    columns:
      SecondIndustryName:
        zh: 证监会行业|[所属]证监会(行业|二级行业|行业大类)[名称]
        en: CSRC industry|CSRC (division|sector)|CSRC (level 2|second level) industry|China Securities Regulatory Commission industry|CSRC industry (name|category)
        refers: csrc_industry
      FirstIndustryName:
        {zh: 证监会行业门类|证监会(一级行业|门类), en: CSRC section|CSRC (level 1|first level) industry, refers: csrc_industry}
      SecondIndustryCode: {zh: "证监会[二级]行业代码", en: CSRC industry code, type: text}
      FirstIndustryCode: {zh: 证监会门类代码|证监会一级行业代码, en: CSRC section code, type: text}

  lc_exgindchange:
    zh: 行业变更|行业+(变更|调整|变动)|变更行业|换行业|行业(调整|变动)|行业+(变化|改变|变过|换过|更改)|行业分类(变更|调整)
    en: >-
      industry change|(change|changed|switch|switched)+(industry|industries)|reclassification|reclassified|
      industry (reclassification|adjustment|switch|classification change)|(change|changed|switch|switched|changing)+(sector|industry classification)|
      change (of|in) industry
    about: >-
      A company's stay in an industry, restated backwards under the newest Standard (41, Shenwan 2021), from InfoPublDate to CancelDate.
      The names are those after the change. A company's first row is its classification, not a change.
    shape: event
    of: {share: CompanyCode}
    time: InfoPublDate
    show: [InfoPublDate, FirstIndustryName, SecondIndustryName, ThirdIndustryName]
    defaults:
      - {sql: Standard = 41}
      - sql: >-
          EXISTS (SELECT 1 FROM lc_exgindchange AS e WHERE e.CompanyCode = CompanyCode AND e.Standard = 41 AND e.ID <> ID
          AND e.CancelDate IS NOT NULL AND e.InfoPublDate < InfoPublDate)
        say: [首次划分行业不计为变更, A company's first classification is not a change]
    columns:
      InfoPublDate: {zh: "行业变更日期|~(变更|调整|发布)(日期|时间)", en: ~change date|~date of change}
      CancelDate: {zh: ~取消日期, en: ~cancellation date, verbs: [~取消, ~cancelled|~canceled]}
      FirstIndustryName: {zh: "变更后一级行业|变更后[的]行业|~新行业", en: new level-1 industry|~new industry|industry after change, refers: industry}
      SecondIndustryName: {zh: 变更后二级行业, en: new level-2 industry, refers: industry}
      ThirdIndustryName: {zh: 变更后三级行业, en: new level-3 industry, refers: industry}
      former_industry:
        zh: 变更前一级行业|变更前[的]行业|~原行业|(原来|之前|原先|以前)[的][一级]行业
        en: former level-1 industry|(former|previous) industry|(original|prior|old) industry|industry before change
        sql: >-
          (SELECT e.FirstIndustryName FROM lc_exgindchange AS e WHERE e.CompanyCode = CompanyCode AND e.Standard = 41
          AND e.InfoPublDate < InfoPublDate ORDER BY e.InfoPublDate DESC LIMIT 1)
        type: text

  lc_industryvaluation:
    zh: 行业估值|估值|估值(水平|指标)
    en: industry valuation|valuation|valuation (level|metric|multiple|indicator)
    about: >-
      An industry's valuation on a TradingDay, over the whole market. Fix Standard: 41 is Shenwan 2021 (38 in lc_exgindustry), 24 is 2014.
      Classification is the level. Match IndustryName or IndustryCode. Market values are yuan; DividendRatio is percent.
    shape: daily
    of: {industry: IndustryName=Name}
    time: TradingDay
    over: last
    prefer: Classification
    show: [PE_TTM, PB_LF, DividendRatio, TotalMV]
    defaults:
      - {sql: Standard = 41, say: [行业按申万2021版分类, Industries follow Shenwan 2021]}
    columns:
      TradingDay: {zh: ~交易日期|~日期, en: ~trading date|~date}
      TotalMV: {zh: "[行业]总市值|[行业]市值", en: "market cap|[industry|sector] [total] market (cap|capitalisation|capitalization|value)", unit: yuan}
      NegotiableMV:
        zh: A股流通市值|[行业][A股]流通市值
        en: >-
          float market cap|[A share] (float|floating|circulating|tradable|negotiable) market (cap|capitalisation|capitalization|value)|
          (circulation|tradeable) market (cap|capitalization|value)
        unit: yuan
      FreeFloatMV:
        zh: 自由流通市值|[行业][A股]自由流通市值
        en: >-
          free-float market cap|[A share] free float market (cap|capitalisation|capitalization|value)|
          [A share] (free|freely) (floating|circulating|tradable|circulation) market (cap|capitalisation|capitalization|value)
        unit: yuan
      PE_TTM:
        zh: 市盈率TTM|[行业][滚动]市盈率[TTM]|[滚动]PE[TTM]|TTM市盈率|动态市盈率TTM
        en: >-
          trailing P/E|[trailing|rolling|TTM] (PE|P/E) [ratio|multiple] [TTM]|[trailing] price (to earnings|earnings) [ratio]|
          (rolling|TTM) price (to earnings|earnings) [ratio]|price (to earnings|earnings) [ratio] TTM|earnings multiple
        unit: multiple
      PE_LYR:
        zh: 静态市盈率|[静态]市盈率LYR|静态PE|PE LYR
        en: static P/E|static (PE|P/E) [ratio]|(PE|P/E) LYR|static price (to earnings|earnings) [ratio]|(last year|LYR) (PE|P/E) [ratio]
        unit: multiple
      PB_LF:
        zh: 市净率|[行业]市净率[LF]|PB[LF]
        en: P/B|(PB|P/B) [ratio|multiple|LF]|price to book [ratio]|price book [ratio]|price to book value [ratio]|price to book [ratio] LF
        unit: multiple
      DividendRatio:
        zh: 股息率|[行业][滚动]股息率[TTM]
        en: dividend yield|trailing dividend yield|(rolling|TTM) dividend (yield|rate|ratio)|dividend (rate|ratio)|dividend yield TTM|div yield|~yield
        unit: percent
      PS_TTM:
        zh: 市销率TTM|[行业][滚动]市销率|PS[TTM]
        en: trailing P/S|[trailing] (PS|P/S) [ratio] [TTM]|price to sales [ratio]|(rolling|trailing) price to sales [ratio]|rolling (PS|P/S) [ratio]|price sales ratio
        unit: multiple
      PS_LYR: {zh: "静态市销率|[静态]市销率LYR|静态PS", en: "static P/S|static (PS|P/S) [ratio]|(PS|P/S) LYR|static price to sales [ratio]", unit: multiple}
      PCF_TTM:
        zh: 市现率TTM|[行业][滚动]市现率|PCF[TTM]
        en: >-
          trailing P/CF|[trailing] (PCF|P/CF) [ratio] [TTM]|price to cash flow [ratio]|(rolling|trailing) price to cash [flow] [ratio]|rolling (PCF|P/CF) [ratio]|
          price to cash ratio
        unit: multiple
      PCF_LYR: {zh: "静态市现率|[静态]市现率LYR|静态PCF", en: "static P/CF|static (PCF|P/CF) [ratio]|(PCF|P/CF) LYR|static price to cash [flow] [ratio]", unit: multiple}
      ListedSecuNum: {zh: "[行业]上市证券数量|上市证券(数|只数)", en: listed securities count|number of listed securities}
    conditions:
      shenwan: {<<: *shenwan, sql: Standard = 41}
      shenwan_2014: *shenwan_2014

  lc_indfinindicators:
    zh: 行业财务指标|行业财务数据
    en: industry financials|industry financial indicator
    about: >-
      An industry's totals and ratios for a report period (EndDate), year to date. Fix DataMark = 1 and Standard = 41. Amounts are 万元,
      shares 万股, ratios mostly percent, computed from totals rather than averaged.
    shape: period
    of: {industry: IndustryName=Name}
    time: EndDate
    over: last
    prefer: Classification, InfoPublDate DESC
    show: [IndOperatingRevenue, IndNetProfit, ROE, DebtAssetsRatio]
    verbs: [本期, for the period]
    defaults:
      - {sql: Standard = 41, say: [行业按申万2021版分类, Industries follow Shenwan 2021]}
      - {sql: DataMark = 1}
    columns:
      EndDate: {zh: ~报告期|~截止日期, en: ~report period|~period end}
      InfoPublDate:
        zh: ~发布日期|~[信息](发布|披露|公告)(日期|时间)
        en: ~publication date|~(release|announcement|disclosure) date
        verbs: [~公布|~发布|~披露|~公告, ~announce|~announced|~publish|~published|~released|~disclosed]
      IndOperatingRevenue:
        {zh: "行业营业收入|[行业](营业收入|营收|收入)", en: "industry revenue|[industry|sector] [operating] revenue|industry operating income|sales", unit: wan_yuan, over: ytd}
      IndOperatingCost: {zh: "[行业]营业成本", en: "[industry] operating cost|cost of sales", unit: wan_yuan, over: ytd}
      IndOperatingProfit: {zh: "[行业]营业利润", en: "[industry] operating profit", unit: wan_yuan, over: ytd}
      IndNetProfit: {zh: "[行业]净利润|[行业]净利", en: "[industry] net (profit|income)", unit: wan_yuan, over: ytd}
      IndNPParentComOwners:
        zh: "[行业]归母净利润|归母净利|[行业]归属[于]母公司[股东|所有者]净利润"
        en: >-
          [industry] attributable [net] profit|net profit attributable to [the] (parent|parent company|shareholders)|
          net (profit|income) attributable to [parent company] (owners|shareholders)|attributable net income
        unit: wan_yuan
        over: ytd
      IndOperatingRevenueTTM: {zh: "[行业](营业收入|营收)TTM|滚动(营业收入|营收)", en: "[industry] revenue TTM|(trailing|TTM) revenue", unit: wan_yuan}
      IndOperatingProfitTTM: {zh: "[行业]营业利润TTM", en: "[industry] operating profit TTM|(trailing|TTM) operating profit", unit: wan_yuan}
      IndNetProfitTTM: {zh: "[行业]净利润TTM|滚动净利润", en: "[industry] net profit TTM|(trailing|TTM) net profit", unit: wan_yuan}
      IndNPCOwnersTTM: {zh: "[行业]归母净利润TTM", en: "[industry] attributable profit TTM", unit: wan_yuan}
      IndNetAssets: {zh: "[行业]净资产", en: "[industry] net assets", unit: wan_yuan}
      IndTotalAssets: {zh: "[行业]总资产|资产总额|资产总计", en: "[industry] total assets", unit: wan_yuan}
      IndTotalShares: {zh: "[行业]总股本", en: "[industry] total (shares|share capital)", unit: wan_shares}
      EPSAvg: {zh: "[行业]每股收益[均值]|EPS", en: "[industry] (EPS|earnings per share)", unit: yuan, over: none}
      ROE:
        zh: 摊薄净资产收益率|[行业](净资产收益率|ROE)[摊薄]|摊薄ROE
        en: ROE|[industry|diluted] (ROE|return on equity)|return on net assets
        unit: percent
        note: [行业ROE按期末净资产计算, Industry ROE is on closing equity]
      ROEAvg: {zh: 净资产收益率平均|ROE平均, en: return on average equity, unit: percent}
      ROETTM: {zh: (净资产收益率|ROE)TTM, en: ROE TTM|(trailing|TTM) ROE, unit: percent}
      ROECut: {zh: 扣非净资产收益率|扣非ROE|净资产收益率扣除摊薄, en: ROE excluding non-recurring items|recurring ROE, unit: percent}
      ROAAvg: {zh: "[行业]总资产净利率[平均]|总资产收益率|ROA", en: "ROA|[industry] (ROA|return on assets)|return on total assets|net (profit margin|return) on total assets", unit: percent}
      DilutedROA: {zh: 摊薄总资产净利率|总资产净利率摊薄|摊薄ROA, en: diluted ROA, unit: percent}
      ROATTM: {zh: (总资产净利率|ROA)TTM, en: ROA TTM|(trailing|TTM) ROA, unit: percent}
      ROIC: {zh: 投入资本回报率|ROIC, en: ROIC|return on invested capital, unit: percent}
      GrossIncomeRatio:
        zh: 销售毛利率|[行业][销售]毛利率
        en: gross margin|[industry] gross [profit] margin|(sales|selling) gross [profit] margin|gross profit (rate|ratio)|gross [profit] margin on sales
        unit: percent
      GrossIncomeRatioTTM: {zh: "[销售]毛利率TTM", en: gross margin TTM|(trailing|TTM) gross margin, unit: percent}
      NetProfitRatio:
        zh: 销售净利率|[行业][销售]净利率|净利润率
        en: net margin|[industry] net [profit] margin|(sales|selling) net [profit] margin|net profit (rate|ratio)|net [profit] margin on sales|profit margin
        unit: percent
      NetProfitRatioTTM: {zh: "[销售]净利率TTM", en: net margin TTM|(trailing|TTM) net margin, unit: percent}
      NetProfitRatioCut: {zh: "扣非[销售]净利率|销售净利率扣除", en: recurring net margin, unit: percent}
      OperatingExpenseRate: {zh: "[行业]销售费用率", en: selling expense ratio|(sales|selling) expense (ratio|rate), unit: percent}
      FinExpenseRateTTM: {zh: "财务费用率TTM|[行业]财务费用率", en: trailing financial expense ratio|(financial|finance) expense ratio, unit: percent}
      PeriodCostsRate: {zh: "[销售]期间费用率", en: period expense ratio, unit: percent}
      TOperatingCostToTOR: {zh: 营业总成本率, en: total operating cost ratio, unit: percent}
      DebtAssetsRatio:
        zh: 资产负债率|[行业][资产]负债率
        en: debt ratio|(debt to asset|asset liability|liability to asset) ratio|(debt asset|asset to liability|liability|leverage) ratio|debt to assets|leverage
        unit: percent
      CurrentRatio: {zh: "流动比率|行业流动比率", en: current ratio, unit: percent}
      QuickRatio: {zh: "速动比率|行业速动比率", en: quick ratio, unit: percent}
      InterestCover: {zh: 利息保障倍数, en: "interest cover|interest coverage [ratio]", unit: multiple}
      NOCFInterestCover: {zh: "[经营]现金流利息保障倍数", en: cash flow interest (cover|coverage), unit: multiple}
      NPParentCompanyYOY: {zh: 行业归母净利润增速|归母净利润同比增长率, en: industry attributable profit growth, unit: percent}
      GrossProfitYOY: {zh: "毛利润同比增长率|毛利[润]增速", en: gross profit growth, unit: percent}
      InventoryTRate: {zh: 存货周转率, en: "inventory turnover [ratio|rate]", unit: times}
      InventoryTDays: {zh: 存货周转天数, en: "inventory [turnover] days|days of inventory", unit: days}
      ARTRate: {zh: 应收账款周转率, en: "[accounts] receivable turnover [ratio|rate]", unit: times}
      ARTDays: {zh: 应收账款周转天数, en: "receivable [turnover] days|days sales outstanding|DSO", unit: days}
      ReceivableTRate: {zh: 应收款项周转率, en: total receivables turnover, unit: times}
      TotalAssetTRate: {zh: "[总]资产周转率", en: "[total] asset turnover [ratio|rate]", unit: times}
      NetOperCFToToOperReve: {zh: 经营现金流收入比|销售现金比率, en: operating cash flow to revenue, unit: percent}
    conditions:
      shenwan: {<<: *shenwan, sql: Standard = 41}

  lc_conceptlist:
    zh: 概念板块列表
    en: concept list
    about: >-
      A concept, under ClassName (level 1) and SubclassName (level 2): look for a name in all three. It lives from BeginDate to EndDate;
      ConceptState 1 is active and 0 ended. Its shares are in lc_coconcept.
    shape: profile
    of: {concept: ConceptCode}
    show: [ClassName, SubclassName, BeginDate]
    verbs: [属于|归属|包含|包括|下属|下设, belong|belong to|contain|fall under]
    columns:
      ClassName:
        zh: 一级概念|[所属](一级|1级)概念[名称|板块]|概念大类|一级概念(分类|类别)
        en: >-
          level-1 concept|(level 1|first level|level one|primary|top level) concept [class|category]|concept class|~level 1 category|
          (first tier|tier 1|first class|L1|major|parent) concept [class|category|sector]|(level 1|first level|primary) concept (sector|name|board)
        values: global
      SubclassName:
        zh: 二级概念|[所属](二级|2级)概念[名称|板块]|概念子类|~分支|~子类|二级概念(分类|类别)
        en: >-
          level-2 concept|(level 2|second level|level two|secondary) concept [class|category]|concept subclass|~level 2 category|~branch|~subclass|
          (second tier|tier 2|second class|L2) concept [class|category|sector]|(level 2|second level|secondary) concept (sector|name|board)|~subcategory|
          ~(second level|secondary) category
        values: global
      ConceptName: {zh: "概念[板块]名称", en: concept name}
      ConceptEngName: {zh: "[概念]英文名称|英文(名|名字|全称)", en: English name|name in English|concept English name|English (translation|term)}
      ConceptCode: {zh: "概念代码|概念[板块](编码|代码)|板块代码|代码", en: concept code|code, unit: id}
      ClassCode: {zh: (一级|1级)概念代码, en: level-1 concept code, unit: id}
      SubclassCode: {zh: (二级|2级)概念代码, en: level-2 concept code, unit: id}
      BeginDate:
        zh: ~起始日期|~(生成|设立|创建|开始)(日期|时间)
        en: ~start date|~(creation|launch) date
        verbs: ["~设立|~创建|~生成|~推出|~成立|~新设|~[新]纳入|~新增|~诞生|~建立|~上线", ~created|~launched|~introduced|~set up|~established|~generated|~added|~newly (created|added)]
      EndDate: {zh: ~终止日期|~(结束|截止)日期, en: ~end date|~termination date, verbs: [~终止|~结束|~下线, ~ended|~terminated|~discontinued]}
      InfoPublDate: {zh: "~[信息]发布日期", en: ~publication date, verbs: [~发布|~公布, ~published|~announced]}
      Remark: {zh: 概念说明|概念(简介|介绍|解释|定义)|~备注|~简介|概念(描述|含义), en: concept description|~description|~definition|concept (explanation|definition|introduction)|~remark|~meaning}
      ConceptState:
        zh: 概念状态|~所属状态|~状态
        en: concept status|~status
        codes:
          1: [~正常|~未终止|~存续|~有效|~仍在(使用|存续)|~生效中|~未结束, ~active|~ongoing|~live|~valid|~in effect|~still (active|running)]
          0: [~已终止|~已失效, ~inactive|~no longer active]
    conditions:
      consumer: {zh: 消费类概念, en: (consumer|consumption) (concept|category), sql: ClassName = '消费'}
      cyclical: {zh: 周期类概念, en: (cyclical|cycle) (concept|category), sql: ClassName = '周期'}
      policy: {zh: 政策类概念, en: policy (concept|category), sql: ClassName = '政策'}
      technology: {zh: 科技类概念, en: (technology|tech) concept, sql: ClassName = '科技'}

  lc_coconcept:
    zh: 概念股|概念成分股|概念成份股|~成分股|~成份股|概念(个股|股票|公司|成员)|题材股|~成员
    en: concept stock|concept (member|constituent)|~constituent|(concept|theme) (share|company|component)|~(component|constituent|member) stock|~member
    about: >-
      A share's stay in a concept, from InDate to OutDate (NULL while in). IndiState = 1 is current; for a past date test the dates.
      Some concepts are one-day market tags, so a share can recur: count distinct shares.
    shape: spell
    of: {share: InnerCode, concept: ConceptCode}
    time: InDate
    until: OutDate
    distinct: InnerCode
    name: InnerCode
    show: [InnerCode, ConceptCode, InDate]
    verbs: [属于|包含|包括|涉及|归属|涵盖, belong|belong to|include|contain|involved in]
    columns:
      InnerCode: {zh: ~概念股名称, en: ~member name, refers: share}
      ConceptCode: {zh: "所属概念[板块]|(所在|涉及)概念[板块]|所属题材", en: concept membership, refers: concept, joins: lc_conceptlist.ConceptCode}
      InDate:
        zh: ~纳入日期|~(调入|纳入|入选)(日期|时间|日)
        en: ~date added|~(inclusion|entry) date
        verbs:
          - ~[被|新](纳入|调入|纳进|调进)|~入选|~加入|~进入|~新增|~[被|新](列入|选入|收录|添加)
          - ~added|~add|~[newly] included|~join|~joined|~enter|~entered|~(newly|been) added|~selected|~admitted|~inclusion
      OutDate:
        zh: ~调出日期|~(调出|剔除|移出)(日期|时间|日)
        en: ~date removed|~(removal|exit) date
        verbs: ["~[被](调出|移出|踢出)|~被剔除|~退出|~[被](移除|删除|除名|剔出)|~剔除", ~removed|~remove|~dropped|~deleted|~left|~leave|~exited|~kicked out|~taken out|~excluded|~removal]
      Remark: {zh: (纳入|入选|调入)(原因|理由)|~备注, en: reason for inclusion|inclusion reason}
