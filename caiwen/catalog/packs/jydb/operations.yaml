# What periodic reports say beside the statements: segments, research, commentary, audits, customers and suppliers.
version: 1
tables:
  lc_mainoperincome:
    zh: 主营业务构成|(主营|收入|营收|营业收入|主营收入|主营业务收入)(构成|结构|拆分)|业务(构成|板块|分部)|~业务|~主营业务|~经营项目|主营(项目|业务项目)|业务(线|条线|类型)
    en: >-
      business segment|(revenue|sales|business|main business) (breakdown|mix|composition|split|structure)|business line|line of business|~segment|
      (main|core|principal|primary) business (segment|line|item|project|composition|structure)|(operating|revenue|reporting) segment|(revenue|income) (source|stream)|
      source of revenue|~business|segment (mix|breakdown|split)
    about: >-
      A year-to-date revenue line (Project). Fix IfMerged = 1, IfAdjusted = 2, Level = 1 (0 is the total) and one Classification
      (10 industry, 20 product, 30 region), since each covers the same revenue. GrossProfit is the margin; it and growth rates are fractions.
    shape: list
    of: {share: CompanyCode}
    time: EndDate
    over: ytd
    defaults:
      - {sql: IfMerged = 1, say: [取合并报表, Consolidated statements]}
      - {sql: IfAdjusted = 2, say: [取调整前的数据, Figures as first reported]}
      - {sql: Classification = 20, say: [主营业务按产品划分, Segments are by product], unless: [Project]}
      # A product often shares its name with an industry line, which would count its revenue twice.
      - {sql: Classification <> 10}
      - {sql: Level = 1, unless: [Project]}
    name: Project
    amount: MainOperIncome
    show: [Project, MainOperIncome, GrossProfit]
    verbs: [贡献|来自|实现|卖|销售, contribute|contributed|generate|generated|brought in|line|derived from|come from|came from|sell|sold|account]
    conditions:
      consolidated:
        zh: 合并报表|合并|合并(口径|财务报表|财报|报表口径)
        en: consolidated|consolidated [financial] (statement|report|account|basis)|group (basis|level)
        sql: IfMerged = 1
        version: true
      parent:
        zh: 母公司报表|母公司|母公司(口径|单体|本部|财务报表|报表口径)|单体(报表|口径)|非合并[报表]
        en: >-
          parent company|parent (company|only|company only) [statement|financial statement|basis|level]|
          (standalone|stand alone|unconsolidated) [statement|basis]|~parent
        sql: IfMerged = 2
        version: true
      original:
        zh: 调整前|未[经]调整|追溯调整前|重述前|原始披露
        en: as first reported|unadjusted|unrestated|(as originally|originally) reported|before (adjustment|restatement)|pre adjustment
        sql: IfAdjusted = 2
        version: true
      restated:
        zh: 调整后|追溯调整[后]|已调整|经调整|调整过|重述[后]
        en: restated|as restated|after (adjustment|restatement)|post adjustment|~adjusted
        sql: IfAdjusted = 1
        version: true
      by_product:
        zh: 按产品|产品|分产品|按产品(分|划分|分类)|主营[业务]产品|产品(线|类别|构成|结构)
        en: by product|product|product (line|segment|category|mix)|main business product|(main|major|core|primary) product|product (type|breakdown)
        sql: Classification = 20
      by_industry: {zh: "分行业|~按行业[分|划分|分类]|~行业", en: ~by industry|industry segment|~industry, sql: Classification = 10}
      by_region:
        zh: 分地区|分区域|~按(地区|区域)[分|划分|分类]|~地区|~区域|销售(地区|区域)|地区(构成|分布)|区域(构成|分布)
        en: >-
          ~by region|(geographic|geographical|regional) (segment|breakdown)|~by geography|~region|
          (regional|geographic|geographical) (distribution|split|mix|composition)|sales region|~geography|~area
        sql: Classification = 30
    columns:
      Project: {zh: ~项目名称|~(经营项目|产品|业务)名称, en: ~segment name|~(product|item) name, values: local}
      EndDate: {zh: ~报告期|~截止日期, en: ~report period|~reporting period}
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露)(日期|时间)
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~发布|~公布|~披露|~公告, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      MainOperIncome:
        zh: 主营业务收入|主营[业]收入|主业收入|~收入|~营收|~营业收入|~销售额|~销售收入|主营业务(营收|销售收入|总收入)
        en: >-
          main business revenue|(main|core|principal) (business|operating) (revenue|income)|segment revenue|~revenue|~sales|~income|
          (primary|major) business (revenue|income)|(revenue|income) from (main|core|principal|primary) (business|operations)|main revenue|
          ~operating (revenue|income)
        unit: yuan
      MainOperCost:
        zh: 主营业务成本|主营[业]成本|~成本|~营业成本
        en: >-
          main business cost|(main|core|principal) (business|operating) cost|segment cost|~cost|(primary|major) business cost|
          cost of (main|core|principal) (business|operations)|~operating cost
        unit: yuan
      MainOperProfit:
        zh: 主营业务利润|主营[业]利润|主营业务毛利|~毛利[润]|~利润
        en: >-
          main business profit|(main|core|principal) (business|operating) profit|segment profit|~gross profit|~profit|(primary|major) business profit|
          profit from (main|core|principal) (business|operations)
        unit: yuan
      GrossProfit: {zh: ~毛利率, en: ~gross margin|~gross profit margin|~margin|~gross profit (rate|ratio), unit: fraction, over: none}
      MainOperIncomeFormerYear: {zh: 上年同期主营业务收入, en: prior-year main business revenue, unit: yuan}
      MainOperCostFormerYear: {zh: 上年同期主营业务成本, en: prior-year main business cost, unit: yuan}
      MainOperProfitFormerYear: {zh: 上年同期主营业务利润, en: prior-year main business profit, unit: yuan}
      overseas_revenue:
        zh: 境外收入|(境外|海外|国外|外销|出口)[业务|地区|市场](收入|营收|营业收入|销售额)
        en: >-
          overseas revenue|(overseas|foreign|international|export) (revenue|sales)|(revenue|sales) (from abroad|from overseas|outside China|abroad)|
          (overseas|foreign) (income|business revenue)|~overseas|~abroad
        unit: yuan
        sql: MainOperIncome
        where: Classification = 30 AND Level = 1 AND (Project LIKE '%境外%' OR Project LIKE '%国外%' OR Project LIKE '%海外%' OR Project IN ('外销', '出口'))
      domestic_revenue:
        zh: 境内收入|(境内|国内|内销)[业务|地区|市场](收入|营收|营业收入|销售额)
        en: domestic revenue|domestic sales|domestic (income|business revenue)|(revenue|sales) (in|from) (China|mainland China)|~domestic
        unit: yuan
        sql: MainOperIncome
        where: Classification = 30 AND Level = 1 AND (Project LIKE '%境内%' OR Project LIKE '%国内%' OR Project IN ('内销', '中国大陆'))
      main_margin:
        zh: 主营业务毛利率|主营[业务销售]毛利率
        en: main business gross margin|main business gross profit margin
        unit: fraction
        over: none
        sql: GrossProfit
        where: Classification = 20 AND Level = 0
      MainIncomeGrowRateYOY: {zh: ~披露的收入增速, en: ~disclosed revenue growth, unit: fraction, over: none}
      MainICostGrowRateYOY: {zh: ~披露的成本增速, en: ~disclosed cost growth, unit: fraction, over: none}
      MainProfitGrowRateYOY: {zh: ~披露的利润增速, en: ~disclosed profit growth, unit: fraction, over: none}
      GrossProfitYOY: {zh: ~披露的毛利率增速, en: ~disclosed margin growth, unit: fraction, over: none}
      GrossProfitFormerYear: {zh: ~上年同期毛利率, en: ~prior-year gross margin, unit: fraction, over: none}
      GrossProfitIncrease: {zh: ~毛利率比上年同期增减, en: ~disclosed margin change, unit: fraction, over: none}

  lc_intassetsdetail:
    zh: 研发情况|研发投入(情况|明细)
    en: R&D disclosure|R&D details
    about: >-
      R&D spending (year to date) and R&D staff, despite the name. One row per EndDate and version: use IfMerged = 1 and IfAdjusted = 2
      (1 restated); a version may be missing. Ratios are percent. Staff figures are mostly on year-end rows.
    shape: period
    of: {share: CompanyCode}
    time: EndDate
    defaults:
      - {sql: IfMerged = 1, say: [取合并报表, Consolidated statements]}
      - {sql: IfAdjusted = 2, say: [取调整前的数据, Figures as first reported]}
    prefer: InfoPublDate DESC
    show: [TotalRDInput, RDInputRatio, RDStaffNum, RDStaffNumRatio]
    verbs: [投入|花|花费, spend|spent|invest|invested]
    conditions:
      consolidated:
        zh: 合并报表|合并|合并(口径|财务报表|财报|报表口径)
        en: consolidated|consolidated [financial] (statement|report|account|basis)|group (basis|level)
        unit: fraction
        over: none
        sql: IfMerged = 1
        version: true
      parent:
        zh: 母公司报表|母公司|母公司(口径|单体|本部|财务报表|报表口径)|单体(报表|口径)|非合并[报表]
        en: >-
          parent company|parent (company|only|company only) [statement|financial statement|basis|level]|
          (standalone|stand alone|unconsolidated) [statement|basis]|~parent
        unit: fraction
        over: none
        sql: IfMerged = 2
        version: true
      original:
        zh: 调整前|未[经]调整|追溯调整前|重述前|原始披露
        en: as first reported|unadjusted|unrestated|(as originally|originally) reported|before (adjustment|restatement)|pre adjustment
        unit: fraction
        over: none
        sql: IfAdjusted = 2
        version: true
      restated:
        zh: 调整后|追溯调整[后]|已调整|经调整|调整过|重述[后]
        en: restated|as restated|after (adjustment|restatement)|post adjustment|~adjusted
        unit: fraction
        over: none
        sql: IfAdjusted = 1
        version: true
    columns:
      EndDate: {zh: ~报告期|~截止日期, en: ~report period|~reporting period}
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露)(日期|时间)
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~发布|~公布|~披露|~公告, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      TotalRDInput:
        zh: 研发投入|研发投入(合计|总额|金额)|研发(总投入|支出|开支|经费)|研发+(投入|花了)|研发(资金|总支出|投资|花费|费用投入)|研究开发(投入|支出)|科研(投入|经费)|研发
        en: >-
          R&D spending|(R&D|research and development) (spend|spending|investment|expenditure|input|outlay)|
          (spend|spent|spending|investment|invest|invested) (on|in) (R&D|research and development)|
          (R&D|research and development) (investment amount|funding|budget|outlays|expenditure amount)|research (spending|investment|expenditure)|R&D|
          research and development
        unit: yuan
        over: ytd
      ExpensedRDInput:
        zh: 费用化研发投入|费用化研发[支出]|研发(投入|支出)费用化[金额]|~费用化[金额|部分]
        en: >-
          expensed R&D|expensed (R&D|research and development) (spend|spending|investment|expenditure)|~expensed|
          (R&D|research and development) [spend|spending|investment|expenditure] expensed|expense based R&D [investment]|expensed R&D input
        unit: yuan
        over: ytd
      CapitalizedRDInput:
        zh: 资本化研发投入|资本化研发[支出]|研发[投入|支出]资本化[金额]|~资本化[金额|部分]
        en: >-
          capitalised R&D|(capitalised|capitalized) (R&D|research and development) [spend|spending|investment|expenditure]|~capitalised|~capitalized|
          (R&D|research and development) [spend|spending|investment|expenditure] (capitalised|capitalized)|(capitalised|capitalized) R&D input
        unit: yuan
        over: ytd
      CoreTechnologyOutput: {zh: "核心技术营业收入|核心技术[产品]收入", en: core technology revenue, unit: yuan, over: ytd}
      RDInputRatio:
        zh: 研发投入占营业收入比例|研发投入占(营业收入|营收|收入)(比例|比重|比)|研发[投入](强度|占比)|研发投入(比例|比率|率)|研发(占营收比|营收比|收入比)[例|重]
        en: >-
          R&D intensity|R&D (spend|spending|investment) (ratio|intensity)|R&D to (revenue|sales) [ratio]|
          (R&D|research and development) (investment|expenditure|input) (ratio|rate|intensity|proportion)|(R&D|research and development) (ratio|intensity)|
          R&D (investment|spending) to [operating] revenue ratio
        unit: percent
        over: none
      CapitalizedRDInputR:
        zh: 资本化研发投入占比|资本化研发[投入](占比|比例|比重)|研发[投入|支出]资本化(率|比例|占比)|~资本化(率|比例|占比)
        en: >-
          R&D capitalisation rate|R&D (capitalisation|capitalization) (rate|ratio)|(capitalised|capitalized) R&D (ratio|share)|
          (ratio|share|proportion) of (capitalised|capitalized) R&D|~(capitalisation|capitalization) (rate|ratio)
        unit: percent
        over: none
      expensed_share:
        zh: 费用化研发投入占比|费用化研发[投入](占比|比例|比重)|研发[投入|支出]费用化(率|比例|占比)|~费用化(率|比例|占比)
        en: expensed R&D ratio|expensed R&D share|(ratio|share|proportion) of expensed R&D
        unit: percent
        over: none
        sql: 100.0 * ExpensedRDInput / TotalRDInput
      RDStaffNumRatio:
        zh: 研发人员占比|研发人员[数量|人数](占比|比例|比重)
        en: >-
          R&D staff ratio|R&D (staff|personnel|headcount) (ratio|share|proportion)|
          (proportion|share|percentage) of (R&D|research and development) (staff|personnel|employees)|
          (R&D|research and development) (staff|personnel|employee) (ratio|share|proportion|percentage)|
          ratio of (R&D|research and development) (staff|personnel|employees)|~(share|proportion|percentage) of [total] (workforce|staff|employees)
        unit: percent
        over: none
      CoreTechnicalStaffR: {zh: 核心技术人员占比|核心技术人员数量占比, en: core technical staff ratio, unit: percent, over: none}
      CoreTechnologyOutputR: {zh: 核心技术营业收入占比|核心技术收入占比, en: core technology revenue share, unit: percent, over: none}
      RDStaffNum:
        zh: 研发人员数量|研发(人员|员工)[人数|数|总数]|研发人数|研发团队[规模|人数]|研发人员总(数|量)|科研人员[人数|数量]|研究人员[人数|数量]|研发+(多少人|几个人|人数)|搞研发的[人]
        en: >-
          R&D staff|(R&D|research and development|research) (staff|personnel|employees|headcount|people|team size)|researchers|
          (R&D|research and development) (workers|staff members|team|workforce|engineers|staff count|employee count)|
          (R&D|research and development)+(people|headcount)
        unit: people
        over: last
      CoreTechnicalStaffNum: {zh: "核心技术人员数量|核心技术人员[人数]", en: core technical staff|core technical personnel, unit: people, over: last}

  lc_operatingstatus:
    zh: 经营情况|经营状况
    en: operating review|(business|operating) (performance|status|situation|conditions)
    about: Management's commentary on a report period, as free text. Select by EndDate, since InfoPublDate is mostly NULL.
    shape: period
    of: {share: CompanyCode}
    time: EndDate
    show: [OperatingStatement]
    columns:
      OperatingStatement:
        zh: 经营述评|经营情况(述评|讨论与分析|说明)|经营(评述|回顾)|管理层讨论[与分析]|经营(情况概述|总结|分析|概述|讨论与分析)|业务回顾
        en: >-
          management commentary|management discussion [and analysis]|MD&A|(operating|business) commentary|
          (operating|business|operational) (review|overview|summary|discussion|statement)|review of operations|
          operating (status|situation|performance) (review|commentary|description)
        searchable: true
      EndDate: {zh: ~报告期|~截止日期, en: ~report period|~reporting period}
      InfoPublDate:
        zh: ~信息发布日期|~[信息](发布|披露|公告)(日期|时间)
        en: ~release date|~[information] (release|publication|disclosure|announcement) date
        verbs: [~发布|~公布|~披露|~公告, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]

  lc_auditopinion:
    zh: 审计报告|审计情况
    en: audit report|audit
    about: >-
      An audit opinion for a period (EndDate). Use AuditReportsType = 1 (2 is internal control). Interim periods have rows too, mostly
      unaudited and with no firm. OpinionType 1 is clean.
    shape: period
    of: {share: CompanyCode}
    time: EndDate
    priority: -1
    defaults:
      - {sql: AuditReportsType = 1, say: [取财务报表的审计报告, The audit of the financial statements]}
    prefer: InfoPublDate DESC
    show: [AccountingFirms, OpinionType, CPA]
    verbs:
      - 审计|出具|被出具|签字|签署|聘请|审|审核|给出|发表|负责|财务报表|报表
      - audited|issue|issued|receive|received|sign|signed|auditing|give|gave|given|express|expressed|hire|hired|signing|accounts|financial statements
    conditions:
      new_auditor:
        zh: 更换会计师事务所|(更换|变更|改聘|换)[了|过](会计师事务所|审计机构|事务所|审计师)|换所
        en: changed auditor|(change|changed|switch|switched|replace|replaced) [its|their] (auditor|audit firm|accounting firm)
        sql: >-
          AccountingFirms <> (SELECT p.AccountingFirms FROM lc_auditopinion AS p WHERE p.CompanyCode = CompanyCode
          AND p.AuditReportsType = AuditReportsType AND DATE(p.EndDate) = DATE(EndDate, '-1 year') LIMIT 1)
        note: [与上年同期的审计机构比较, The auditor is compared with that of a year before]
      modified:
        zh: 非标意见|非标[准][审计意见|意见]
        en: modified opinion|(modified|non standard) [audit] opinion|(non clean|nonstandard) [audit] opinion
        sql: "OpinionType IN (2, 3, 4, 5, 7, 11)"
    columns:
      AccountingFirms:
        zh: 审计机构|年审(机构|会计师事务所)|审计(事务所|单位|会计师事务所)|会计师事务所|~事务所|(哪家所|事务所|会计师事务所|谁)+(审|审计)|审计(师|公司|方|所)|年审(会计师|事务所)|出具+事务所
        en: auditor|(audit|auditing|accounting) firm|(firm|who)+(audited|audit)|(audit|auditing) (institution|agency|company)|external auditor|CPA firm|opinion+firm
        values: local
      CPA:
        zh: 签字会计师|[签字]注册会计师|签字审计师|签字(人|注会)|~会计师|~谁签字|~签字[的]是谁
        en: >-
          signing accountants|signing (auditors|CPA|partners)|certified public accountants|CPA|(signing|signatory) (certified public accountants|accountant)|
          signatories|~who signed|~accountants|(accountants|auditors|partners)+signed
      OpinionType:
        zh: 审计意见|审计意见类型|审计(结论|结果)|~意见[类型]|审计意见(类别|种类)|出具+意见
        en: >-
          audit opinion|audit opinion type|type of audit opinion|auditor opinion|~opinion [type]|audit (conclusion|result|opinion category)|(type|kind) of opinion|
          (gave|give|issued|issue|expressed)+opinion
        codes:
          1:
            - 标准无保留意见|[标准]无保留[审计]意见|标准无保留|标准[审计]意见
            - unqualified opinion|(clean|unqualified|standard unqualified|unmodified) [audit] opinion|standard [audit] opinion|standard unqualified|~unqualified|~clean
          2: [无保留带解释性说明|带(强调事项段|解释性说明)的无保留意见, unqualified with an explanatory paragraph|emphasis of matter]
          3: [保留意见, qualified opinion|qualified audit opinion|~qualified|reserved opinion]
          4: [无法表示意见|拒绝表示意见, disclaimer of opinion]
          5: [否定意见, adverse opinion]
          6: [~未经审计, ~unaudited]
          7: [保留带解释性说明, qualified with an explanatory paragraph]
          10: [~经审计但意见类型不明, ~audited with opinion unknown]
          11: [无保留带持续经营重大不确定性|持续经营重大不确定性, unqualified with a going concern doubt|going concern (doubt|uncertainty)]
      AuditReportsType:
        zh: 审计报告类型
        en: audit report type
        codes:
          1: [财务报表审计|财务报表审计报告|财报审计, financial statement audit]
          2: [内部控制审计|(内部控制|内控)审计报告|内控审计|~内部控制|~内控, internal control audit|internal control audit report|~internal control]
      OpinionFullText: {zh: 审计意见全文, en: full text of the audit opinion}
      EndDate: {zh: ~报告期|~截止日期, en: ~report period|~reporting period}
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露)(日期|时间)
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~发布|~公布|~披露|~公告, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]

  lc_suppcustdetail:
    zh: 主要客户与供应商|供应商(与|及)客户
    en: major customers and suppliers|trading partner
    about: >-
      A top customer (RelationType 4) or supplier (6) in a period, ranked by SerialNumber. 999 is the top-five total and 990 its
      related-party part: exclude both from lists. Annual rows have InfoSourceCode = 110101. Ratio is percent; names may be placeholders.
    shape: list
    of: {share: CompanyCode}
    time: EndDate
    defaults:
      - {sql: SerialNumber < 990}
      - {sql: "InfoSourceCode IN (110101, 110102)", say: [客户和供应商取自定期报告, Customers and suppliers are from periodic reports]}
    choose: [RelationType]
    name: RelatedPartyName
    amount: TradingValue
    show: [RelatedPartyName, TradingValue, Ratio]
    verbs: [贡献, contribute|contributed]
    columns:
      RelationType:
        zh: ~关系类型
        en: ~relation type
        codes:
          4: [客户|(主要|大)客户|销售客户|下游客户|买家|客户(端|侧), customer|client|(major|main|key) (customer|client)|(big|principal|primary) (customer|client)|(customer|client) side]
          6:
            - 供应商|(主要|大)供应商|供货商|上游供应商|供应方|供货方|供应商(端|侧)|采购端
            - supplier|vendor|(major|main|key) supplier|(big|principal|primary) (supplier|vendor)|(major|main|key) vendor|(supplier|supply|vendor) side
      RelatedPartyName: {zh: ~名称|~名字|~关联企业名称, en: ~name, values: local}
      SerialNumber: {zh: ~序号|~名次, en: ~serial number, unit: id}
      RelatedPartyAttribute:
        zh: ~客户或供应商属性|~属性
        en: ~party type
        codes:
          1: [~自然人|~个人, ~individual|~natural person]
          2: [~企业类|~法人单位, ~corporate]
          3: [~证券品种, ~securities product]
          99: [~其他属性, ~other party type]
      TargetName: {zh: ~交易标的|~交易标的名称, en: ~goods traded}
      EndDate: {zh: ~报告期|~截止日期, en: ~report period|~reporting period}
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露)(日期|时间)
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~发布|~公布|~披露|~公告, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      TradingValue:
        zh: ~交易金额|~(交易|销售|采购)(金额|额)|~金额|~[销售]收入|~(销售|采购|交易)总额|~(采购|销售)了
        en: >-
          ~transaction amount|~(sales|purchase|procurement|trading) (amount|value)|~sales|~purchases|~amount|~revenue|~(purchasing|trade) amount|
          ~(procurement|purchased|bought|sold)|~transaction value|~(buy|purchase) from|~(sell|sold) to
        unit: yuan
        over: ytd
      Ratio:
        zh: ~占比|~(销售|采购|收入|交易)[额|金额](占比|比例)|~比例|~占(年度|全年)(销售|采购)总额比例|~比重
        en: >-
          ~share of total|~share of (sales|revenue|purchases)|~proportion|~percentage|~ratio|
          ~(percentage|proportion|share) of [total|annual] (sales|purchases|procurement)|~(sales|purchase|procurement) (ratio|proportion|share)
        unit: percent
        over: sum
      top_customers_value:
        zh: 前五大客户销售额合计|前(五|5)(大|名)客户[合计]销售(额|金额|总额|额合计)
        en: sales to the top five customers|(combined|total) sales to top (five|5) customers
        unit: yuan
        over: ytd
        sql: TradingValue
        where: RelationType = 4 AND SerialNumber = 999
      top_suppliers_value:
        zh: 前五大供应商采购额合计|前(五|5)(大|名)供应商[合计]采购(额|金额|总额|额合计)
        en: purchases from the top five suppliers|(combined|total) purchases from top (five|5) suppliers
        unit: yuan
        over: ytd
        sql: TradingValue
        where: RelationType = 6 AND SerialNumber = 999
      customer_concentration:
        zh: 客户集中度|前(五|5)(大|名)客户[合计][销售|销售额|收入|营收](集中度|占比|合计占比)|前(五|5)(大|名)客户[合计]占(收入|营收|销售额)[比例|比重]
        en: >-
          customer concentration|top (five|5) customer (concentration|share)|concentration of customers|client concentration|
          top (five|5) customers (combined|total) (share|proportion|percentage)|(combined|total) [sales] share [from] [its|company] top (five|5) customers
        unit: percent
        over: none
        sql: Ratio
        where: RelationType = 4 AND SerialNumber = 999
        note: [客户集中度为前五名客户占销售总额的比例, The top five customers' share of sales]
      supplier_concentration:
        zh: 供应商集中度|前(五|5)(大|名)供应商[合计][采购|采购额](集中度|占比|合计占比)
        en: >-
          supplier concentration|top (five|5) supplier (concentration|share)|concentration of suppliers|vendor concentration|
          top (five|5) suppliers (combined|total) (share|proportion|percentage)|(combined|total) [purchase] share [from] [its|company] top (five|5) suppliers
        unit: percent
        over: none
        sql: Ratio
        where: RelationType = 6 AND SerialNumber = 999
        note: [供应商集中度为前五名供应商占采购总额的比例, The top five suppliers' share of purchases]
      related_sales_share:
        zh: ~关联方销售占比|~关联方销售额占比
        en: ~related-party share of sales
        unit: percent
        over: none
        sql: Ratio
        where: RelationType = 4 AND SerialNumber = 990
      related_purchases_share:
        zh: ~关联方采购占比|~关联方采购额占比
        en: ~related-party share of purchases
        unit: percent
        over: none
        sql: Ratio
        where: RelationType = 6 AND SerialNumber = 990
      related_sales: {zh: ~关联方销售额, en: ~related-party sales, unit: yuan, over: ytd, sql: TradingValue, where: RelationType = 4 AND SerialNumber = 990}
      related_purchases: {zh: ~关联方采购额, en: ~related-party purchases, unit: yuan, over: ytd, sql: TradingValue, where: RelationType = 6 AND SerialNumber = 990}
