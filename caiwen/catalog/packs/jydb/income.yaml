# The income statement.
version: 1
tables:
  lc_incomestatementall:
    zh: 利润表|损益表|利润分配表|收益表|业绩|经营业绩|财务业绩
    en: >-
      income statement|profit and loss statement|P&L|(profit|earnings) statement|statement of (income|profit or loss|operations)|profit and loss account|
      profit distribution statement|financial (results|performance)|earnings results
    about: >-
      Year-to-date flows at EndDate, one row per version: use IfMerged = 1 (2 parent) and IfAdjusted = 2 (1 restated; 4 and 5 are
      July-September alone). NetProfit includes minorities, NPParentCompanyOwners does not. OperatingExpense is selling expense,
      RAndD research expense.
    priority: 1
    shape: period
    of: {share: CompanyCode}
    time: EndDate
    over: ytd
    defaults:
      - {sql: IfMerged = 1, say: [取合并报表, Consolidated statements]}
      - {sql: IfAdjusted = 2, say: [取调整前的数据, Figures as first reported]}
    prefer: CASE WHEN BulletinType = 20 THEN 0 ELSE 1 END, InfoPublDate DESC
    show: [OperatingRevenue, OperatingProfit, NetProfit, NPParentCompanyOwners]
    verbs:
      - 实现|录得|取得|显示|列示|提到|记录
      - post|posted|achieve|achieved|generate|generated|booked|report|reported|show|shown|showed|mentioned|recorded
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
        zh: 调整前|未[经]调整|追溯调整前|重述前|原始披露|调整之前|首次披露口径|最早披露[的][那][版|版本]|最初披露[的][那][版|版本]|原始(版本|口径)
        en: >-
          as first reported|unadjusted|unrestated|(as originally|originally) reported|before (adjustment|restatement)|pre adjustment|(non|not) adjusted|
          (before|prior to) [retrospective] (adjustment|restatement)|pre restatement|original (figure|version|report)|
          (first|originally) (published|disclosed) (version|figure)
        sql: IfAdjusted = 2
        version: true
      restated:
        zh: 调整后|追溯调整[后]|已调整|经调整|调整过|重述[后]|调整之后|追溯后|更正后
        en: >-
          restated|as restated|after (adjustment|restatement)|post adjustment|~adjusted|retrospectively (adjusted|restated)|after retrospective adjustment|
          post restatement|adjusted (figure|version)
        sql: IfAdjusted = 1
        version: true
      loss_making:
        zh: 亏损|净利[润]亏损|亏钱|出现亏损|净利[润]为负|亏本|赔钱|发生亏损
        en: >-
          loss-making|lossmaking|unprofitable|(lost|lose|losing) money|(made|make|posted|post|reported) [net] loss|in the red|
          (incur|incurred|suffer|suffered|record|recorded|ran|had) [net] loss|(operating|running) at loss|money losing
        sql: NetProfit < 0
        note: [盈亏按净利润判断, Profit or loss is judged by net profit]
      turned_profitable:
        zh: 扭亏为盈|扭亏|由亏转盈
        en: returned to profit|(turned|swung|swing|return) [from loss] to profit|turned profitable|turned losses into profits
        sql: >-
          NetProfit > 0 AND (SELECT p.NetProfit FROM lc_incomestatementall AS p WHERE p.CompanyCode = CompanyCode AND p.IfMerged = IfMerged
          AND p.IfAdjusted = 2 AND DATE(p.EndDate) = DATE(EndDate, '-1 year') LIMIT 1) < 0
        note: &year_before [按净利润与上年同期比较, Net profit is compared with the same period a year before]
      turned_to_loss:
        zh: 由盈转亏|转亏
        en: swung to a loss|(turned|swing|slipped|fell) [from profit] (to|into) loss|turned (unprofitable|loss making)
        sql: >-
          NetProfit < 0 AND (SELECT p.NetProfit FROM lc_incomestatementall AS p WHERE p.CompanyCode = CompanyCode AND p.IfMerged = IfMerged
          AND p.IfAdjusted = 2 AND DATE(p.EndDate) = DATE(EndDate, '-1 year') LIMIT 1) > 0
        note: *year_before
      profitable:
        zh: 盈利|实现盈利|赚钱
        en: profitable|in the black|(made|make|turned|turn) profit|profit making
        sql: NetProfit > 0
        note: [盈亏按净利润判断, Profit or loss is judged by net profit]
    columns:
      EndDate: {zh: ~报告期|~截止日期, en: ~report period|~reporting period|~period end date}
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露|公布)(日期|时间|日)|(财报|年报|半年报|中报|季报)(发布|披露|公告)(日期|时间|日)
        en: ~announcement date|~[information] (release|publication|disclosure|filing) date|(earnings|results) [release|announcement] date
        verbs: [~发布|~公布|~披露|~公告, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      OperatingRevenue:
        zh: 营业收入|营收|收入|营业额|销售收入|(营收|收入)规模|~销售额|营业收入(总额|金额)|营收额|经营收入|卖了多少钱|卖了
        en: revenue|(operating|sales|business) revenue|[net] sales|top line|revenue from operations|operational revenue|operation revenue|business income|rev|sales income
        unit: yuan
      TotalOperatingRevenue:
        zh: 营业总收入|总营收|总收入|总营业收入
        en: >-
          total revenue|total operating (revenue|income)|gross revenue|total (business|operational) (revenue|income)|(operating|business) total (revenue|income)|
          total income|gross operating (revenue|income)
        unit: yuan
      TotalOperatingCost:
        zh: 营业总成本|总成本|总营业成本|成本费用[总额]
        en: >-
          total operating cost|total (cost|business cost|operating expenses)|(business|operating) total cost|total costs and expenses|
          total (operational|operation) cost|total cost of (operations|business)|gross operating cost
        unit: yuan
      OperatingCost:
        zh: 营业成本|销售成本|~成本|经营成本
        en: operating cost|cost of (sales|revenue|goods sold)|COGS|~cost|(operation|operational|business) cost|cost of (operations|business)
        unit: yuan
      OperatingTaxSurcharges:
        zh: 税金及附加|营业税金及附加|税金[及]附加|税金
        en: taxes and surcharges|(business|operating) (tax|taxes) and surcharges|(tax|taxes) and (additional charges|levies|surtaxes)|sales (tax|taxes) and surcharges
        unit: yuan
      OperatingExpense:
        zh: 销售费用|营业费用|营销费用|销售(支出|开支|费)
        en: >-
          selling expenses|(sales|marketing|distribution|selling and distribution|sales and marketing) expenses|selling costs|(sales|marketing) costs|
          selling and marketing (expenses|costs)|marketing spend
        unit: yuan
      AdministrationExpense:
        zh: 管理费用|管理(支出|开支)
        en: administrative expenses|(admin|administration|management|general and administrative|G&A) expenses|G&A|(administrative|admin|management) costs|overhead [expenses]
        unit: yuan
      TotalAdminExpense: {zh: 管理费用合计, en: total administrative expenses, unit: yuan}
      RAndD: {zh: 研发费用|研发费|研究开发费用, en: R&D expenses|(research and development|research) expenses|R&D costs|research and development costs, unit: yuan}
      FinancialExpense: {zh: 财务费用|财务(支出|成本), en: financial expenses|(finance|financing) expenses|(finance|financial) costs|(finance|financial) charges, unit: yuan}
      InterestFinExp: {zh: 利息费用|利息支出, en: interest expense|interest costs|interest (expenditure|charges|paid), unit: yuan, sql: "COALESCE(InterestFinExp, InterestExpense)"}
      InterestIncomeFin: {zh: 利息收入, en: interest income, unit: yuan, sql: "COALESCE(ABS(InterestIncomeFin), InterestIncome)"}
      InterestIncome: {zh: 金融业务利息收入, en: interest income from financial business, unit: yuan}
      InterestExpense: {zh: 金融业务利息支出, en: interest expense of financial business, unit: yuan}
      OtherRevenue: {zh: 其他收益, en: other income|other gains, unit: yuan}
      InvestIncome:
        zh: 投资收益|投资净收益|投资(损益|利得)
        en: investment income|[net] investment (income|gains)|(income|gains) (from|on) investments|investment (returns|profit|earnings)
        unit: yuan
      InvestIncomeAssociates:
        zh: 对联营合营企业的投资收益|[对]联营[企业](和|及)合营企业的投资收益|联营企业投资收益
        en: income from associates and joint ventures|investment income from associates [and joint ventures]|share of profit of associates
        unit: yuan
      FairValueChangeIncome:
        zh: 公允价值变动收益|公允价值变动(净收益|损益)|公允价值变动
        en: >-
          fair value gains|(gains|income) (from|on) (fair value changes|changes in fair value)|fair value change (income|gains)|
          [net] (gain|income|gains and losses) (from|on) (fair value change|change in fair value)|fair value change|changes in fair value
        unit: yuan
      ExchangeIncome: {zh: 汇兑收益|汇兑损益, en: exchange gains|(foreign exchange|FX) gains, unit: yuan}
      AssetImpairmentLoss:
        zh: 资产减值损失|资产减值
        en: asset impairment loss|asset impairment [losses]|impairment (loss|losses)|impairment [charges|of assets]|asset (write down|writedown|devaluation loss)
        unit: yuan
        sql: COALESCE(-AssetImpairmentLossP, AssetImpairmentLoss)
        note: [减值损失以正数表示, An impairment loss is shown as a positive figure]
      CreditImpairmentL:
        zh: 信用减值损失|信用减值
        en: credit impairment loss|credit impairment [losses]|credit (loss|losses)
        unit: yuan
        sql: COALESCE(-CreditImpairmentP, CreditImpairmentL)
        note: [减值损失以正数表示, An impairment loss is shown as a positive figure]
      AssetDealIncome: {zh: 资产处置收益|资产处置损益, en: gains on asset disposals|asset disposal (gains|income)|gains on disposal of assets, unit: yuan}
      OtherNetRevenue: {zh: 非经营性净收益, en: net non-operating gains, unit: yuan}
      OperatingProfit:
        zh: 营业利润|经营利润|经营性利润|营运利润
        en: operating profit|profit from operations|operating earnings|(business|operational|operation) profit|income from operations|op profit
        unit: yuan
      operating_income:
        en: operating income
        unit: yuan
        sql: OperatingRevenue
        note: [operating income 按营业收入理解, Operating income is read as revenue (营业收入). Ask for operating profit to get the profit]
      NonoperatingIncome: {zh: 营业外收入, en: non-operating income|nonoperating income|non operating revenue|non (business|operational) (income|revenue), unit: yuan}
      NonoperatingExpense:
        zh: 营业外支出
        en: non-operating expenses|nonoperating expenses|non operating expenditure|non (business|operational) (expense|expenditure)|non operating (costs|outlay)
        unit: yuan
      TotalProfit:
        zh: 利润总额|税前利润|总利润
        en: >-
          total profit|(pre tax|pretax) (profit|income|earnings)|(profit|income|earnings) before [income] tax|gross profit before tax|total (pre tax|pretax) profit|
          PBT|EBT|profit total
        unit: yuan
      IncomeTaxCost:
        zh: 所得税费用|所得税|企业所得税|所得税(支出|额)
        en: income tax expense|income (tax|taxes)|tax expense|(corporate|enterprise) income tax [expense]|income tax (cost|charge)
        unit: yuan
      NetProfit:
        zh: 净利润|净利|税后利润|纯利[润]|净利润(总额|额|金额)|净收益|净盈利|净赚[了]
        en: net profit|how much money+(make|made|earn|earned)|net (income|earnings)|profit after tax|after tax profit|bottom line|NPAT|PAT|after tax (income|earnings)|post tax profit|(income|earnings) after tax
        unit: yuan
      profit:
        zh: ~净利润|利润|盈利(额|金额|规模)|赚了|赚[的]钱|赚|能赚|挣[了]|盈利了|获利
        en: ~net profit|profit|earnings|money (made|earned)|earner
        unit: yuan
        sql: NetProfit
        note: [利润按净利润计, Profit is read as net profit]
      loss: {zh: "亏损额|亏损金额|净亏损[额]|亏了|亏得|亏损了", en: net loss|loss amount|size of loss|~lost|~loss, unit: yuan, sql: CASE WHEN NetProfit < 0 THEN -NetProfit END, over: none}
      NPParentCompanyOwners:
        zh: 归母净利润|归母(净利|利润)|归属[于](母公司|上市公司)[所有者|股东]净利润|归属[于]股东净利润|归属净利润|母公司(所有者|股东)净利润|归属[于](母公司|上市公司|本公司)(普通股股东|股东)[的](净利|利润)|归母净利润额|股东应占(利润|溢利)|归母
        en: >-
          net profit attributable to the parent|attributable [net] (profit|income|earnings)|
          [net] (profit|income) attributable to [owners of|shareholders of] (parent|parent company)|
          [net] (profit|income) attributable to [parent|parent company] (shareholders|owners)|
          [net] (profit|income|earnings) attributable to (shareholders|owners|equity holders) of (listed company|company|parent|parent company)|
          [net] (profit|income) (belonging|attributed) to (parent|parent company) [shareholders|owners]|net (profit|income) to (parent|shareholders)|
          parent attributable [net] (profit|income)|attributable NP|attributable
        unit: yuan
      MinorityProfit:
        zh: 少数股东损益|少数股东(利润|净利润|收益)
        en: >-
          minority profit|minority interest (income|profit)|[net] profit attributable to (minority interests|minority shareholders|non controlling interests)|
          minority (shareholder|interest) (profit and loss|profit or loss|gains and losses|profit|income)|
          (profit or loss|profit and loss|income) attributable to minority (interests|shareholders)|non controlling interest (income|profit)|~minorities
        unit: yuan
      OperSustNetP: {zh: 持续经营净利润, en: profit from continuing operations|net (profit|income) from continuing operations, unit: yuan}
      DisconOperNetP: {zh: 终止经营净利润, en: profit from discontinued operations|net (profit|income) from discontinued operations, unit: yuan}
      OtherCompositeIncome: {zh: 其他综合收益|其他综合收益(税后净额|总额), en: other comprehensive income|OCI, unit: yuan}
      OCIParentCompanyOwners: {zh: "归母其他综合收益|归属[于]母公司[所有者|股东]其他综合收益[总额]", en: attributable other comprehensive income, unit: yuan}
      OCIForeignCurrencyFSA: {zh: 外币财务报表折算差额, en: foreign currency translation differences, unit: yuan}
      TotalCompositeIncome: {zh: 综合收益总额|综合收益, en: total comprehensive income|comprehensive income, unit: yuan}
      CIParentCompanyOwners:
        zh: 归母综合收益总额|归母综合收益|归属[于]母公司[所有者|股东]综合收益[总额]
        en: attributable comprehensive income|[total] comprehensive income attributable to parent [company]
        unit: yuan
      CIMinorityOwners:
        zh: 少数股东综合收益总额|归属[于]少数股东综合收益[总额]
        en: minority comprehensive income|comprehensive income attributable to minority (interests|shareholders)
        unit: yuan
      BasicEPS: {zh: 基本每股收益|每股收益|每股盈利|EPS|每股(净利润|利润|净收益)|基本EPS, en: "basic EPS|EPS|[basic] earnings per share|(profit|net profit|income) per share|per share earnings", unit: yuan}
      DilutedEPS: {zh: 稀释每股收益|稀释EPS, en: diluted EPS|diluted earnings per share, unit: yuan}
      # Banks, brokers and insurers
      NetInterestIncome: {zh: 利息净收入|净利息收入, en: net interest income|NII|interest net income, unit: yuan}
      NetCommissionIncome:
        zh: 手续费及佣金净收入|手续费净收入|中间业务收入
        en: >-
          net fee and commission income|net (fee|commission) income|net (fee and commission|commission and fee|handling fee and commission) (income|revenue)|
          net income from fees and commissions
        unit: yuan
      CommissionIncome: {zh: 手续费及佣金收入|手续费收入, en: fee and commission income, unit: yuan}
      CommissionExpense: {zh: 手续费及佣金支出|手续费支出, en: fee and commission expense, unit: yuan}
      NetProxySecuIncome: {zh: 经纪业务净收入|代理买卖证券业务净收入, en: net brokerage income, unit: yuan}
      NetSubIssueSecuIncome: {zh: 证券承销业务净收入|(承销|投行)业务净收入, en: net underwriting income, unit: yuan}
      NetTrustIncome: {zh: 资产管理业务净收入|受托客户资产管理业务净收入|资管业务净收入, en: net asset management income, unit: yuan}
      PremiumsEarned: {zh: 已赚保费, en: premiums earned|earned premiums, unit: yuan}
      PremiumsIncome: {zh: 保险业务收入|保费收入, en: "premium income|[gross] written premiums|insurance (business|premium) (income|revenue)|premium revenue", unit: yuan}
      CompensationExpense: {zh: 赔付支出, en: claims paid|claims expense, unit: yuan}
      RefundedPremiums: {zh: 退保金, en: policy surrenders, unit: yuan}
      OtherOperatingRevenue: {zh: 其他营业收入, en: other operating revenue, unit: yuan}
      OperatingPayout: {zh: 营业支出, en: operating outlay|operating expenditure, unit: yuan}
      OperatingAndAdminExpense: {zh: 业务及管理费|业务及管理费用|业管费, en: business and administrative expenses|(operating and administrative|business and management) expenses, unit: yuan}
      # Often empty here: the segment table holds these figures.
      SalesRevenue: {zh: ~利润表主营业务收入, en: ~main business revenue on the income statement, unit: yuan}
      SalesCost: {zh: ~利润表主营业务成本, en: ~main business cost on the income statement, unit: yuan}
      # For formulas
      period_days: {zh: ~报告期天数, en: ~days in the period, unit: days, sql: "30 * CAST(substr(EndDate, 6, 2) AS INTEGER)"}
      full_year_profit:
        zh: ~整年归母净利润
        en: ~whole-year attributable profit
        unit: yuan
        sql: CASE WHEN substr(EndDate, 6, 2) = '12' THEN NPParentCompanyOwners END
        over: none
      full_year_revenue: {zh: ~整年营业收入, en: ~whole-year revenue, unit: yuan, sql: "CASE WHEN substr(EndDate, 6, 2) = '12' THEN OperatingRevenue END", over: none}
