# The cash flow statement.
version: 1
tables:
  lc_cashflowstatementall:
    zh: 现金流量表|现金流表
    en: cash flow statement|statement of cash flows
    about: >-
      Year-to-date cash flows at EndDate, one row per version: use IfMerged = 1 (2 parent) and IfAdjusted = 2 (1 restated).
      Subtotal* columns are gross and Net* net; FixIntanOtherAssetAcquiCash is capex. The supplement is mostly NULL: take NetProfit
      from the income statement.
    shape: period
    of: {share: CompanyCode}
    time: EndDate
    over: ytd
    defaults:
      - {sql: IfMerged = 1, say: [取合并报表, Consolidated statements]}
      - {sql: IfAdjusted = 2, say: [取调整前的数据, Figures as first reported]}
    prefer: CASE WHEN BulletinType = 20 THEN 0 ELSE 1 END, InfoPublDate DESC
    show: [NetOperateCashFlow, NetInvestCashFlow, NetFinanceCashFlow, EndPeriodCashEquivalent]
    verbs:
      - 产生|实现|显示|列示|提到|记录
      - generate|generated|report|reported|show|shown|showed|mentioned|recorded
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
    columns:
      EndDate: {zh: ~报告期|~截止日期, en: ~report period|~reporting period|~period end date}
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露|公布)(日期|时间|日)
        en: ~announcement date|~[information] (release|publication|disclosure|filing) date
        verbs: [~发布|~公布|~披露|~公告, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      NetOperateCashFlow:
        zh: >-
          经营活动现金流量净额|(经营|经营性|经营活动|经营活动产生)(现金流|现金流量)[净额]|
          (经营|经营性|经营活动)(净现金流|净现金流量|现金净流量|现金净流入|现金净额)|经营+(现金流|现金流净额|现金流量净额)
        en: >-
          net operating cash flow|operating [net] (cash flow|cashflow)|[net] (cash|cash flow) [generated] from (operations|operating activities)|
          net cash provided by operating activities|OCF|operating+cash flow
        unit: yuan
      NetInvestCashFlow:
        zh: >-
          投资活动现金流量净额|(投资|投资性|投资活动|投资活动产生)(现金流|现金流量)[净额]|
          (投资|投资性|投资活动)(净现金流|净现金流量|现金净流量|现金净流入|现金净额)|投资+(现金流|现金流净额|现金流量净额)
        en: >-
          net investing cash flow|[net] (investing|investment) (cash flow|cashflow)|
          [net] (cash|cash flow) [generated] from (investing|investing activities|investment activities)|investing+cash flow
        unit: yuan
      NetFinanceCashFlow:
        zh: >-
          筹资活动现金流量净额|(筹资|筹资性|筹资活动|筹资活动产生|融资|融资性|融资活动)(现金流|现金流量)[净额]|
          (筹资|筹资性|筹资活动)(净现金流|净现金流量|现金净流量|现金净流入|现金净额)|筹资+(现金流|现金流净额|现金流量净额)
        en: net financing cash flow|financing (cash flow|cashflow)|[net] (cash|cash flow) [generated] from (financing|financing activities)|financing+cash flow
        unit: yuan
      CashEquivalentIncrease:
        zh: 现金及现金等价物净增加额|现金[及等价物]净增加[额]|净现金流|现金净流量
        en: net increase in cash|net (increase|change) in cash [and cash equivalents|and equivalents]|net cash flow
        unit: yuan
      BeginPeriodCash:
        zh: 期初现金及现金等价物余额|期初现金[及现金等价物|余额]|现金及现金等价物期初余额
        en: opening cash and cash equivalents|(opening|beginning) cash [balance]
        unit: yuan
        over: none
      EndPeriodCashEquivalent:
        zh: 期末现金及现金等价物余额|[期末]现金(及|和)[现金]等价物[余额]|现金及现金等价物期末余额|期末现金[余额]
        en: cash and cash equivalents|cash and equivalents|(closing|ending) cash [balance|and cash equivalents]
        unit: yuan
        over: last
      ExchanRateChangeEffect: {zh: "汇率变动对现金的影响|汇率变动对现金[及现金等价物]影响[额]", en: "effect of exchange rates on cash|effect of exchange rate changes [on cash]", unit: yuan}
      # Operating
      GoodsSaleServiceRenderCash:
        zh: 销售商品提供劳务收到的现金|销售商品(、|和|及)提供劳务收到的现金|销售商品收到的现金|销售(收现|回款)
        en: >-
          cash received from sales|cash [received] from (customers|selling goods|sales of goods|sales of goods and services)|
          cash receipts from (sales|customers)
        unit: yuan
      TaxLevyRefund: {zh: 收到的税费返还|税费返还, en: tax refunds received|tax (refunds|rebates), unit: yuan}
      InterestAndCommissionCashIn: {zh: 收取利息手续费及佣金的现金|收取利息、手续费及佣金的现金, en: interest and fees received, unit: yuan}
      NetDepositIncrease: {zh: 存款净增加额|存款增加净额|客户存款和同业存放款项净增加额, en: net increase in deposits, unit: yuan}
      OtherCashInRelatedOperate: {zh: 收到的其他与经营活动有关的现金, en: other operating cash received|other operating cash (receipts|inflows), unit: yuan}
      SubtotalOperateCashInflow:
        zh: 经营活动现金流入|(经营|经营性|经营活动|经营活动产生)现金流入[小计|量|额]
        en: operating cash inflow|cash inflow [generated] from (operations|operating activities)|cash inflow+operating activities
        unit: yuan
      GoodsServicesCashPaid:
        zh: 购买商品接受劳务支付的现金|购买商品(、接受|和接受|和)劳务[所]支付的现金|购买商品支付的现金|采购付现
        en: cash paid for goods and services|cash paid (to suppliers|for goods)
        unit: yuan
      StaffBehalfPaid:
        zh: 支付给职工的现金|支付给职工(以及|及)为职工支付的现金|为职工支付的现金|支付[给](员工|职工)(现金|薪酬)
        en: cash paid to employees|cash paid to (staff|and for employees|and on behalf of employees)
        unit: yuan
      AllTaxesPaid: {zh: "支付的各项税费|(支付|缴纳)[各项]税费|纳税[总]额", en: taxes paid|tax (paid|payments)|cash paid for taxes, unit: yuan}
      NetLoanAndAdvanceIncrease: {zh: 客户贷款及垫款净增加额, en: net increase in loans and advances, unit: yuan}
      CommissionCashPaid: {zh: "支付手续费及佣金的现金|支付利息[、]手续费及佣金的现金", en: fees and commissions paid, unit: yuan}
      OtherOperateCashPaid: {zh: 支付的其他与经营活动有关的现金, en: other operating cash paid|other operating cash (payments|outflows), unit: yuan}
      SubtotalOperateCashOutflow:
        zh: 经营活动现金流出|(经营|经营性|经营活动|经营活动产生)现金流出[小计|量|额]
        en: operating cash outflow|cash outflow (from|for) (operations|operating activities)|cash outflow+operating activities
        unit: yuan
      # Investing
      InvestWithdrawalCash: {zh: 收回投资收到的现金|收回投资所收到的现金, en: cash from investments recovered|cash received from (disposal|sale|recovery) of investments, unit: yuan}
      Investproceeds: {zh: 取得投资收益收到的现金, en: investment income received|cash received from investment (income|returns), unit: yuan}
      FixIntanOtherAssetDispoCash:
        zh: 处置长期资产收回的现金|处置(固定资产|长期资产)收回的现金[净额]|处置固定资产[、]无形资产和其他长期资产[而]收回的现金净额
        en: cash from disposal of long-term assets|(proceeds|cash received) from (disposal|sale) of (fixed|long term) assets
        unit: yuan
      NetCashDealSubCompany: {zh: 处置子公司收到的现金净额|处置子公司及其他营业单位收到的现金净额, en: cash from disposal of subsidiaries, unit: yuan}
      OtherCashFromInvestAct: {zh: 收到的其他与投资活动有关的现金, en: other investing cash received, unit: yuan}
      SubtotalInvestCashInflow: {zh: "投资活动现金流入|(投资|投资性|投资活动|投资活动产生)现金流入[小计|量|额]", en: investing cash inflow|cash inflow+(investing|investment) activities, unit: yuan}
      FixIntanOtherAssetAcquiCash:
        zh: 资本开支|资本[性]支出|capex|购建(固定资产|长期资产)[支付|付]的现金|购建固定资产[、]无形资产和其他长期资产[所]支付的现金
        en: capital expenditure|capex|capital spending|cash paid (for|to acquire) (fixed|long term) assets
        unit: yuan
      InvestCashPaid: {zh: 投资支付的现金|投资所支付的现金, en: cash paid for investments, unit: yuan}
      NetCashFromSubCompany: {zh: 取得子公司支付的现金净额|取得子公司及其他营业单位支付的现金净额, en: cash paid to acquire subsidiaries|cash paid for acquisitions, unit: yuan}
      OtherCashToInvestAct: {zh: 支付的其他与投资活动有关的现金, en: other investing cash paid, unit: yuan}
      SubtotalInvestCashOutflow: {zh: "投资活动现金流出|(投资|投资性|投资活动|投资活动产生)现金流出[小计|量|额]", en: investing cash outflow|cash outflow+(investing|investment) activities, unit: yuan}
      # Financing
      CashFromInvest: {zh: 吸收投资收到的现金, en: cash from capital contributions|cash received from investors, unit: yuan}
      CashFromBondsIssue: {zh: 发行债券收到的现金, en: cash from bond issues|proceeds from (bond issues|issuing bonds), unit: yuan}
      CashFromBorrowing: {zh: "取得借款收到的现金|借款[所]收到的现金", en: cash from borrowings|(proceeds|cash received) from (borrowings|loans), unit: yuan}
      OtherFinanceActCash: {zh: 收到其他与筹资活动有关的现金, en: other financing cash received, unit: yuan}
      SubtotalFinanceCashInflow: {zh: "筹资活动现金流入|(筹资|筹资性|筹资活动|筹资活动产生|融资活动)现金流入[小计|量|额]", en: financing cash inflow|cash inflow+financing activities, unit: yuan}
      BorrowingRepayment:
        zh: 偿还债务支付的现金|偿还(债务|借款)[所]支付的现金
        en: cash paid to repay debt|debt repayments|repayment of (debt|borrowings)|cash paid for debt repayment
        unit: yuan
      DividendInterestPayment: {zh: "分配股利或偿付利息支付的现金|分配股利[、]利润或偿付利息[所]支付的现金", en: dividends and interest paid|cash paid for dividends and interest, unit: yuan}
      OtherFinanceActPayment: {zh: 支付的其他与筹资活动有关的现金, en: other financing cash paid, unit: yuan}
      SubtotalFinanceCashOutflow: {zh: "筹资活动现金流出|(筹资|筹资性|筹资活动|筹资活动产生|融资活动)现金流出[小计|量|额]", en: financing cash outflow|cash outflow+financing activities, unit: yuan}
      # The supplement. Lines that repeat the income statement are named apart, so that the plain word finds the filled column.
      FixedAssetDepreciation: {zh: "固定资产折旧|折旧[费用|额]", en: depreciation|fixed asset depreciation|depreciation (expense|of fixed assets), unit: yuan}
      IntangibleAssetAmortization:
        zh: 无形资产摊销
        en: amortisation of intangibles|(amortization|amortisation) of (intangibles|intangible assets)|intangible asset (amortization|amortisation)
        unit: yuan
      DeferredExpenseAmort: {zh: 长期待摊费用摊销, en: amortisation of long-term deferred expenses|amortization of long term deferred expenses, unit: yuan}
      AssetsDepreciationReserves: {zh: 资产减值准备, en: asset impairment provisions, unit: yuan}
      OperateReceivableDecrease: {zh: 经营性应收项目的减少, en: decrease in operating receivables, unit: yuan}
      OperatePayableIncrease: {zh: 经营性应付项目的增加, en: increase in operating payables, unit: yuan}
      SharePayment: {zh: 股份支付费用, en: share-based payment expense|(share|stock) based compensation, unit: yuan}
      InventoryDecrease: {zh: ~补充资料存货的减少, en: ~supplement inventory decrease, unit: yuan}
      NetProfit: {zh: ~补充资料净利润, en: ~supplement net profit, unit: yuan}
      NPParentCompanyOwners: {zh: ~补充资料归母净利润, en: ~supplement attributable profit, unit: yuan}
      MinorityProfit: {zh: ~补充资料少数股东损益, en: ~supplement minority profit, unit: yuan}
      FinancialExpense: {zh: ~补充资料财务费用, en: ~supplement financial expenses, unit: yuan}
      InterestIncome: {zh: ~补充资料利息收入, en: ~supplement interest income, unit: yuan}
      InterestExpense: {zh: ~补充资料利息支出, en: ~supplement interest expense, unit: yuan}
      CreditImpairmentL: {zh: ~补充资料信用减值损失, en: ~supplement credit impairment, unit: yuan}
      NetOperateCashFlowNotes: {zh: ~补充资料经营现金流量净额, en: ~supplement operating cash flow, unit: yuan}
      NetIncrInCashAndEquivalents: {zh: ~补充资料现金净增加额, en: ~supplement net increase in cash, unit: yuan}
      CashAtEndOfYear: {zh: ~现金的期末余额, en: ~closing cash excluding equivalents, unit: yuan, over: last}
      CashAtBeginningOfYear: {zh: ~现金的期初余额, en: ~opening cash excluding equivalents, unit: yuan, over: none}
