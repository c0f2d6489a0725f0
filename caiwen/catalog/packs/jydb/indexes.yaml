# Indexes and their constituents.
version: 1
tables:
  lc_indexbasicinfo:
    zh: 指数基本情况|指数概况
    en: index profile
    about: >-
      An index. IndexCode is its secumain.InnerCode, not a ticker, and its name is there. PubOrgName can list several publishers, so
      match it with LIKE. ComponentSum is often NULL: count lc_indexcomponent instead.
    shape: profile
    of: {index: IndexCode=InnerCode}
    show: [PubOrgName, PubDate, BaseDate, BasePoint]
    verbs: [编制|采用, compile|compiled|use]
    columns:
      PubOrgName:
        zh: "[指数]发布机构[名称]|发布(方|单位)|~谁发布|发布(者|人|公司)|指数(提供商|公司)"
        en: >-
          publisher|index (publisher|provider)|publishing (institution|agency)|
          (publishing|issuing|releasing|release) (organization|organisation|body|company|institution|agency)|~provider|~who (published|publishes|released|releases)
        values: global
        listed: true
      CreatIndexOrgName:
        zh: "[指数]编制机构[名称]|编制(方|单位)|~谁编制|编制(者|人|公司)"
        en: >-
          compiler|index compiler|compiling (institution|agency)|(compiling|compilation) (organization|organisation|body|company|institution|agency)|
          ~who (compiled|compiles)
      PubDate:
        zh: 指数发布日期|~发布(日期|时间|日)
        en: index launch date|~(launch|release|publication) date
        verbs: [~发布|~推出|~公布|~问世|~上线|~成立, ~launch|~launched|~publish|~published|~release|~released|~issue|~issued|~introduced|~created|~established]
      BaseDate: {zh: "[指数]基日|基期|~基准日[期]|基准日期|基期日[期]", en: base date|base day|base period|~(benchmark|reference) date}
      BasePoint:
        zh: "[指数]基点|基点点位|基期点位|基准点[位]|基值|基准值|基期指数|起始点位"
        en: base level|base (point|value)|base (index|index level|index value|number)|~(benchmark|starting) (point|level|value)
        over: none
      EndDate: {zh: ~停用日期|~终止日期, en: ~end date, verbs: [~停用|~终止|~停止发布, ~discontinued|~retired]}
      IndexType:
        zh: 指数类别|指数(类型|种类|分类)|~类别|~类型|~种类
        en: >-
          index type|index (category|categories)|type of index|~type|~category|index (class|classification|kind)|(category|kind) of (index|indices|indexes)|
          types of (indices|indexes)
        codes:
          10: [综合类指数|综合指数, composite index]
          30: [行业类指数|行业指数, (industry|sector) (index|indices|indexes)]
          42: [策略类指数|策略指数, strategy (index|indices|indexes)]
          43: [风格类指数|风格指数, style (index|indices|indexes)]
          44: [主题类指数|主题指数, (thematic|theme) (index|indices|indexes)]
          45: [基金类指数, fund index]
          46: [债券类指数|债券指数, bond (index|indices|indexes)]
          47: [规模类指数|规模指数, size (index|indices|indexes)]
          50: [期货类指数, futures index]
          57: [其他类指数, ~other index type]
      WAMethod:
        zh: 加权方式|加权方法|权重(计算)(方式|方法)|(怎么|如何)加权
        en: weighting method|weighting [scheme]|how+weighted|weighting (approach|methodology|mode|type)|(weighted|weight calculation) method
        codes:
          3: [自由流通市值加权, free-float cap weighted]
          6: [分档自由流通市值加权, banded free-float cap weighted]
          7: [调整自由流通市值加权, adjusted free-float cap weighted]
          41: [调整流通市值加权, adjusted float cap weighted]
          42: [流通市值加权, float cap weighted]
          43: [总市值加权, total market cap weighted]
          45: [基本面加权, fundamentally weighted]
          46: [~等权加权, ~equally weighted]
          47: [股息加权, dividend weighted]
      ComponentAdPeriod:
        zh: "[成份证券|成分股|成份股|样本]调整周期|调样(周期|频率)|调整频率|调仓(周期|频率)|多久调整一次"
        en: >-
          rebalancing frequency|(rebalance|rebalancing|review|adjustment) (frequency|period|cycle)|
          (constituent|component|sample) [stock] adjustment (cycle|period|frequency)|how often+(rebalanced|reviewed|adjusted)|
          how often+(constituents|components) (adjusted|rebalanced|reviewed)
        codes:
          1: [~每日调整, ~rebalanced daily]
          7: [~每周调整, ~rebalanced weekly]
          30: [~每月调整, ~rebalanced monthly]
          90: [~每三个月调整|~每季度调整, ~rebalanced quarterly]
          183: [~每半年调整, ~rebalanced half-yearly]
          365: [~每年调整, ~rebalanced yearly]
          997: [~自动调整, ~adjusted automatically]
          998: [~不定期调整, ~adjusted irregularly]
      ComponentSum: {zh: 成份证券数量|样本容量, en: stated constituent count, over: none}
      ComponentType: {zh: (成份|成分)证券类别, en: constituent (type|category)}
      SecuMarket: {zh: (成份|成分)证券市场, en: constituent market}
      IndustryStandard: {zh: "~行业[分类]标准", en: "~industry [classification] standard"}
      IndexSeries: {zh: 指数系列, en: index series|index family}
      CurrencyCode: {zh: ~币种|~计价货币, en: ~currency, codes: {1000: [~美元, ~USD], 1100: [~港元, ~HKD], 1420: [~人民币, ~CNY]}}
      IndexAbstract: {zh: 指数摘要|指数(简介|介绍)|简介, en: index description|index (summary|abstract|introduction)}
      RelaMainCode: {joins: secumain.InnerCode}

  lc_indexcomponent:
    zh: 成分股|成份股|样本股|(成分|成份)(证券|股票)|指数成分|成分|成份|指数(成员|样本|成份)|权重股
    en: >-
      constituent|(constituent|component|member) (stock|company|security)|index (member|constituent|component)|~component|constituent (share|member|name|firm)|
      (sample|index) stock|component share|~member
    about: >-
      A security's stay in an index, from InDate to OutDate; both codes are InnerCodes. Flag = 1 is current; for a past date, or for
      entries and exits, test the dates instead. Count distinct securities.
    shape: spell
    of: {share: SecuInnerCode=InnerCode, index: IndexInnerCode=InnerCode}
    time: InDate
    until: OutDate
    distinct: SecuInnerCode
    name: SecuInnerCode
    show: [SecuInnerCode, InDate, OutDate]
    verbs: [包含|包括|属于|涵盖, include|contain|comprise|belong|belong to|make up]
    columns:
      SecuInnerCode: {zh: ~成分股名称, en: ~constituent name, refers: share, joins: secumain.InnerCode}
      IndexInnerCode: {zh: 所属指数|所在指数, en: index membership, refers: index, joins: lc_indexbasicinfo.IndexCode}
      InDate:
        zh: ~调入日期|~(调入|纳入|入选)(日期|时间|日)
        en: ~date added|~(inclusion|entry) date
        verbs:
          - ~[被|新](调入|纳入|纳进|调进)|~入选|~加入|~进入|~新增|~[被|新](列入|选入|收录|添加)|~进|~[被]调进来
          - ~added|~add|~included|~join|~joined|~enter|~entered|~(newly|been) (added|included)|~selected|~admitted|~joining|~inclusion|~addition
      stay:
        zh: ~在指数内天数|~(待|呆)得|~停留(时间|天数)|~在指数里(待|呆)得
        en: ~days in the index|~stayed [in index]|~length of stay|~calendar days
        sql: ROUND(JULIANDAY(OutDate) - JULIANDAY(InDate))
        unit: days
        over: none
        note: [从调入到调出的自然日数, Calendar days from inclusion to removal]
      OutDate:
        zh: ~调出日期|~(调出|剔除|移出)(日期|时间|日)
        en: ~date removed|~(removal|exit|deletion) date
        verbs:
          - ~[被](调出|移出|踢出)|~被剔除|~退出|~[被](移除|删除|除名|剔出)|~剔除|~离开|~[被]踢出去|~[被]调出去
          - ~removed|~remove|~dropped|~deleted|~left|~leave|~exited|~kicked out|~taken out|~excluded|~delete|~removal|~deletion
