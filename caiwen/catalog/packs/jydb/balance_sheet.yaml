# The balance sheet.
version: 1
tables:
  lc_balancesheetall:
    zh: 资产负债表
    en: balance sheet|statement of financial position
    about: >-
      Balances at EndDate, one row per version: use IfMerged = 1 (2 parent) and IfAdjusted = 2 (1 restated). Never add periods.
      SEWithoutMI excludes minorities. Use TotalFixedAsset, TConstruInProcess, OtherReceivableED and OtherPayableED; their older
      namesakes are mostly empty. Banks lack current items.
    shape: period
    of: {share: CompanyCode}
    time: EndDate
    over: last
    defaults:
      - {sql: IfMerged = 1, say: [取合并报表, Consolidated statements]}
      - {sql: IfAdjusted = 2, say: [取调整前的数据, Figures as first reported]}
    prefer: CASE WHEN BulletinType = 20 THEN 0 ELSE 1 END, InfoPublDate DESC
    show: [TotalAssets, TotalLiability, TotalShareholderEquity, SEWithoutMI]
    verbs:
      - 账上|账面|账面价值|余额|期末余额|科目|显示|列示|提到|记录|期末|报告期末
      - >-
        balance|on the books|carrying (value|amount)|carried|report|reported|show|shown|showed|mentioned|recorded|closing|ending|closing balance|ending balance|
        period end|at end of [reporting] period|end of period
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
      insolvent: {zh: 资不抵债, en: balance sheet insolvent|negative equity, sql: TotalShareholderEquity < 0}
    columns:
      EndDate: {zh: ~报告期|~截止日期, en: ~report period|~reporting period|~period end date}
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露|公布)(日期|时间|日)
        en: ~announcement date|~[information] (release|publication|disclosure|filing) date
        verbs: [~发布|~公布|~披露|~公告, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      TotalAssets:
        zh: 总资产|资产(总计|总额|合计|规模|总值|总规模)|总资产(规模|总额)|~资产|资产总量|总资产额|资产体量|全部资产
        en: >-
          total assets|asset (total|size|base)|total amount of assets|~assets|(gross|aggregate) assets|asset (scale|value|amount)|
          total asset (size|scale|value|amount)|balance sheet (size|total)
        unit: yuan
      TotalLiability:
        zh: 负债合计|总负债|负债[总额|总计|规模]|负债(总量|总规模|金额)|总负债(规模|额)|债务总额|总债务
        en: total liabilities|liabilities|total liability|total amount of liabilities|total debt|(liability|debt) (total|amount|size|scale)|~debt|how much debt
        unit: yuan
      TotalShareholderEquity:
        zh: 股东权益合计|净资产|(股东|所有者)权益[合计|总额|总计]|净资产(总额|规模)|权益(总额|合计|总计)|净资产额|总权益
        en: >-
          total equity|net assets|[total] (shareholders|stockholders|owners) equity|~equity|how much equity|(shareholder|owner) (interests|rights and interests)|book (equity|value)|
          net worth|net asset value|equity total
        unit: yuan
      SEWithoutMI:
        zh: 归母净资产|归母[所有者|股东]权益|归属[于](母公司|上市公司)[所有者|股东](权益|权益合计|净资产)|母公司(所有者|股东)权益合计归属
        en: >-
          equity attributable to the parent|attributable (equity|net assets)|
          (equity|net assets|shareholders equity) attributable to [owners of|shareholders of] (parent|parent company)|
          equity attributable to [parent|parent company] (shareholders|owners)|equity excluding minority interests|
          [total] (owners|shareholders) equity attributable to [owners of|shareholders of] (parent|parent company)|
          (equity|net assets) attributable to (shareholders|owners) of (listed company|company)|attributable (shareholders equity|book value)
        unit: yuan
      MinorityInterests:
        zh: 少数股东权益
        en: minority interests|(non controlling|noncontrolling) interests|minority [shareholders] equity|minority shareholder (interests|rights and interests)|NCI
        unit: yuan
      TotalLiabilityAndEquity: {zh: 负债及股东权益总计|负债(和|及|与)(所有者|股东)权益(总计|合计), en: total liabilities and equity|total liabilities and (shareholders|owners) equity, unit: yuan}
      # Assets
      CashEquivalents:
        zh: 货币资金|(账上|账面|在手|手头)现金|现金储备|~现金|货币资金(余额|总额)|现金余额
        en: >-
          cash and bank balances|monetary (funds|capital|assets)|cash (on hand|balance|holdings|reserves|position)|cash|(currency|money) funds|
          monetary (fund balance|resources)|cash (at bank|in bank|and bank|pile|funds|at bank and on hand)
        unit: yuan
      TradingAssets:
        zh: 交易性金融资产
        en: trading financial assets|trading assets|financial assets held for trading|(tradable|transactional|held for trading) financial assets
        unit: yuan
      DerivativeAssets: {zh: 衍生金融资产, en: derivative financial assets|derivative assets, unit: yuan}
      BillReceivable: {zh: 应收票据, en: notes receivable|bills receivable|receivable (notes|bills), unit: yuan}
      AccountReceivable: {zh: "应收账款|应收帐款|应收[款]|应收账款(净额|总额)", en: "accounts receivable|[trade] receivables|(trade accounts|account) receivables|AR", unit: yuan}
      BillAccReceivable: {zh: 应收票据及应收账款|应收票据及账款, en: notes and accounts receivable, unit: yuan}
      ReceivablesFin: {zh: 应收款项融资, en: receivables financing, unit: yuan}
      AdvancePayment:
        zh: 预付款项|预付[账]款|预付(费用|帐款|货款)
        en: prepayments|advance payments|advances to suppliers|prepaid (expenses|accounts)|prepaid (payments|items|amounts)|prepaids|advances paid|payments in advance
        unit: yuan
      OtherReceivableED: {zh: "其他应收款|其他应收款合计|其他应收[账款|款项]", en: other receivables|other accounts receivable, unit: yuan, sql: "COALESCE(OtherReceivableED, OtherReceivable)"}
      OtherReceivable: {zh: 不含利息和股利的其他应收款, en: other receivables excluding interest and dividends, unit: yuan}
      DividendReceivable: {zh: 应收股利, en: dividends receivable, unit: yuan}
      InterestReceivable: {zh: 应收利息, en: interest receivable, unit: yuan}
      Inventories: {zh: 存货|库存|存货(净额|金额|规模)|存货(总额|价值)|库存(金额|规模), en: inventories|inventory|inventory (value|balance|level)|stock in trade, unit: yuan}
      ContractualAssets: {zh: 合同资产, en: contract assets, unit: yuan}
      HoldAndFSAssets: {zh: 持有待售资产|划分为持有待售的资产, en: assets held for sale, unit: yuan}
      NonCurrentAssetIn1Year: {zh: 一年内到期的非流动资产, en: non-current assets due within one year, unit: yuan}
      OtherCurrentAssets: {zh: 其他流动资产, en: other current assets, unit: yuan}
      TotalCurrentAssets: {zh: 流动资产|流动资产(合计|总额|总计), en: current assets|total current assets|(liquid|circulating) assets, unit: yuan}
      DebtInvestment: {zh: 债权投资, en: debt investments, unit: yuan}
      OthDebtInvestment: {zh: 其他债权投资, en: other debt investments, unit: yuan}
      HoldForSaleAssets: {zh: 可供出售金融资产, en: available-for-sale financial assets, unit: yuan}
      HoldToMaturityInvestments: {zh: 持有至到期投资, en: held-to-maturity investments, unit: yuan}
      OthEquityInstrument: {zh: 其他权益工具投资, en: other equity instrument investments, unit: yuan}
      OthNonCurFinAssets: {zh: 其他非流动金融资产, en: other non-current financial assets, unit: yuan}
      LongtermReceivableAccount: {zh: 长期应收款, en: long-term receivables, unit: yuan}
      LongtermEquityInvest: {zh: 长期股权投资|长股投, en: long-term equity investments|long term (investments|stock investments), unit: yuan}
      InvestmentProperty: {zh: 投资性房地产, en: investment property|investment (properties|real estate), unit: yuan}
      TotalFixedAsset:
        zh: 固定资产|固定资产(合计|净额|总额|规模)|固定资产净值|固资
        en: fixed assets|net fixed assets|property plant and equipment|PP&E|PPE|fixed asset (net value|net book value)
        unit: yuan
        sql: COALESCE(TotalFixedAsset, FixedAssets)
      FixedAssets: {zh: 不含清理的固定资产, en: fixed assets excluding disposals, unit: yuan}
      TConstruInProcess:
        zh: 在建工程|在建工程合计
        en: construction in progress|construction in process|CIP|(projects|works) under construction|construction (work|projects) in progress|ongoing construction
        unit: yuan
        sql: "COALESCE(TConstruInProcess, ConstruInProcess)"
      ConstruInProcess: {zh: 不含工程物资的在建工程, en: construction excluding materials, unit: yuan}
      BiologicalAssets: {zh: 生产性生物资产, en: productive biological assets, unit: yuan}
      OilGasAssets: {zh: 油气资产, en: oil and gas assets, unit: yuan}
      UsufructAssets: {zh: 使用权资产, en: right-of-use assets, unit: yuan}
      IntangibleAssets: {zh: 无形资产, en: intangible assets|intangibles, unit: yuan}
      DevelopmentExpenditure: {zh: 开发支出, en: development expenditure|development costs, unit: yuan}
      GoodWill: {zh: 商誉|商誉(金额|规模), en: goodwill, unit: yuan}
      LongDeferredExpense: {zh: 长期待摊费用, en: long-term deferred expenses|long term prepaid expenses, unit: yuan}
      DeferredTaxAssets: {zh: 递延所得税资产, en: deferred tax assets|deferred income tax assets, unit: yuan}
      OtherNonCurrentAssets: {zh: 其他非流动资产, en: other non-current assets, unit: yuan}
      TotalNonCurrentAssets: {zh: 非流动资产|非流动资产(合计|总额|总计), en: "non-current assets|[total] (non current|noncurrent) assets", unit: yuan}
      OtherAssets: {zh: 其他资产, en: other assets, unit: yuan}
      # Liabilities
      ShortTermLoan:
        zh: 短期借款|短期贷款|短借
        en: short-term borrowings|short term loans|short term (debt|bank loans)|ST (loans|borrowings)
        unit: yuan
      TradingLiability: {zh: 交易性金融负债, en: trading financial liabilities|trading liabilities, unit: yuan}
      DerivativeLiability: {zh: 衍生金融负债, en: derivative financial liabilities|derivative liabilities, unit: yuan}
      NotesPayable: {zh: 应付票据, en: notes payable|bills payable, unit: yuan}
      AccountsPayable: {zh: "应付账款|应付帐款|应付[款]", en: "accounts payable|[trade] payables|AP", unit: yuan}
      NotAccountsPayable: {zh: 应付票据及应付账款|应付票据及账款, en: notes and accounts payable, unit: yuan}
      AdvanceReceipts:
        zh: 预收款项|预收[账]款
        en: >-
          advances from customers|advance receipts|advances received|receipts in advance|advance (collections|payments received)|
          (prepayments|payments) received [in advance]|customer advances|unearned revenue
        unit: yuan
      ContractLiability: {zh: 合同负债, en: contract liabilities|contract liability|contractual liabilities, unit: yuan}
      SalariesPayable:
        zh: 应付职工薪酬|应付(工资|薪酬)|应付(员工薪酬|职工工资)
        en: >-
          employee pay payable|(salaries|wages|payroll) payable|employee (benefits|compensation) payable|accrued payroll|
          (employee|staff) (salaries|wages|remuneration|pay) payable|payable (employee|staff) (compensation|salaries|remuneration)
        unit: yuan
      TaxsPayable: {zh: 应交税费|应交税金|应缴税费, en: taxes payable|tax payable|taxes and (fees|dues|surcharges) payable|payable taxes, unit: yuan}
      DividendPayable: {zh: 应付股利, en: dividends payable, unit: yuan}
      InterestPayable: {zh: 应付利息, en: interest payable, unit: yuan}
      OtherPayableED: {zh: "其他应付款|其他应付款合计|其他应付[账款|款项]", en: other payables|other accounts payable, unit: yuan, sql: "COALESCE(OtherPayableED, OtherPayable)"}
      OtherPayable: {zh: 不含利息和股利的其他应付款, en: other payables excluding interest and dividends, unit: yuan}
      NonCurrentLiabilityIn1Year:
        zh: 一年内到期的非流动负债|1年内到期的非流动负债
        en: >-
          non-current liabilities due within one year|current portion of (non current liabilities|long term debt)|
          non current liabilities (due|maturing) (within|in) (a|1|one) year
        unit: yuan
      OtherCurrentLiability: {zh: 其他流动负债, en: other current liabilities, unit: yuan}
      TotalCurrentLiability: {zh: 流动负债|流动负债(合计|总额|总计), en: current liabilities|total current liabilities, unit: yuan}
      LongtermLoan: {zh: 长期借款|长期贷款|长借, en: long-term borrowings|long term loans|long term (debt|bank loans)|LT (loans|borrowings), unit: yuan}
      BondsPayable: {zh: 应付债券, en: bonds payable|debentures payable|payable bonds, unit: yuan}
      LeaseLiabilities: {zh: 租赁负债, en: lease liabilities, unit: yuan}
      LTAccountPayableTotal: {zh: 长期应付款|长期应付款合计, en: long-term payables, unit: yuan, sql: "COALESCE(LTAccountPayableTotal, LongtermAccountPayable)"}
      LongtermAccountPayable: {zh: 不含专项应付款的长期应付款, en: long-term payables excluding special payables, unit: yuan}
      LongSalariesPay: {zh: 长期应付职工薪酬, en: long-term employee benefits payable, unit: yuan}
      EstimateLiability: {zh: 预计负债, en: estimated liabilities|~provisions, unit: yuan}
      LongDeferIncome: {zh: 递延收益|长期递延收益, en: deferred income|long term deferred income, unit: yuan, sql: "COALESCE(LongDeferIncome, DeferredProceeds)"}
      DeferredProceeds: {zh: 流动递延收益, en: current deferred income, unit: yuan}
      DeferredTaxLiability: {zh: 递延所得税负债, en: deferred tax liabilities|deferred income tax liabilities, unit: yuan}
      OtherNonCurrentLiability: {zh: 其他非流动负债, en: other non-current liabilities, unit: yuan}
      TotalNonCurrentLiability: {zh: 非流动负债|非流动负债(合计|总额|总计)|长期负债, en: "non-current liabilities|[total] (non current|noncurrent|long term) liabilities", unit: yuan}
      OtherLiability: {zh: 其他负债, en: other liabilities, unit: yuan}
      # Equity
      PaidInCapital: {zh: 实收资本|实收股本|~股本|实收资本或股本, en: paid-in capital|paid up capital|~share capital|contributed capital, unit: yuan}
      OtherEquityinstruments: {zh: 其他权益工具, en: other equity instruments, unit: yuan}
      EPerpetualDebt: {zh: 永续债, en: perpetual bonds, unit: yuan}
      CapitalReserveFund: {zh: 资本公积|资本公积金, en: capital reserve|capital surplus|additional paid in capital|capital (reserve|accumulation) fund, unit: yuan}
      TreasuryStock: {zh: 库存股, en: treasury stock|treasury shares, unit: yuan}
      OtherCompositeIncome: {zh: 其他综合收益余额|~其他综合收益, en: accumulated other comprehensive income|AOCI|~other comprehensive income, unit: yuan}
      SpecificReserves: {zh: 专项储备, en: special reserve, unit: yuan}
      SurplusReserveFund: {zh: 盈余公积|盈余公积金, en: surplus reserve|surplus (reserve|accumulation) fund|earned surplus|statutory reserve, unit: yuan}
      OrdinaryRiskReserveFund: {zh: 一般风险准备|一般风险准备金, en: general risk reserve, unit: yuan}
      RetainedProfit:
        zh: 未分配利润|未分配(收益|盈利)|留存利润|累计未分配利润
        en: retained earnings|(undistributed|retained|unappropriated) profit|(undistributed|unallocated) earnings|(unallocated|accumulated) profit
        unit: yuan
      # Banks, brokers and insurers
      DepositInCentralBank: {zh: 现金及存放中央银行款项|存放(央行|中央银行)款项, en: cash and central bank balances|(deposits|balances) with central bank, unit: yuan}
      DepositInInterbank: {zh: 存放同业|存放同业款项, en: deposits with other banks|due from banks, unit: yuan}
      LendCapital: {zh: 拆出资金, en: placements with banks|funds lent, unit: yuan}
      LoanAndAdvance:
        zh: 发放贷款和垫款|[发放]贷款(和|及)垫款|贷款余额|客户贷款|贷款(总额|规模)余额|~贷款
        en: >-
          loans and advances|loans and advances to customers|loan book|customer loans|loans and advances (issued|granted)|loan balance|total loans and advances|
          (total|gross) loans|~loans
        unit: yuan
      BoughtSellbackAssets: {zh: 买入返售金融资产|买入返售, en: reverse repos|financial assets (purchased|held) under resale agreements, unit: yuan}
      SettlementProvi: {zh: 结算备付金, en: settlement reserves|clearing (deposits|settlement funds), unit: yuan}
      Financing: {zh: 融出资金, en: margin loans|margin (financing|accounts) receivable, unit: yuan}
      RefundableDeposit: {zh: 存出保证金, en: refundable deposits, unit: yuan}
      InsuranceReceivables: {zh: 应收保费, en: premiums receivable, unit: yuan}
      BorrowingFromCentralBank: {zh: 向中央银行借款|向央行借款, en: borrowings from the central bank|central bank borrowings, unit: yuan}
      DepositOfInterbank: {zh: 同业存放|同业存放款项|同业及其他金融机构存放款项, en: deposits from other banks|interbank deposits|due to banks, unit: yuan}
      BorrowingCapital: {zh: 拆入资金, en: placements from banks, unit: yuan}
      Deposit:
        zh: 吸收存款|客户存款|存款(余额|总额|规模)|存款
        en: customer deposits|deposits (taken|from customers)|~deposits|(absorbed|total) deposits|deposit (balance|base|taking)|deposits (absorbed|received)|deposits
        unit: yuan
      SoldBuybackSecuProceeds: {zh: "卖出回购金融资产款|卖出回购[证券款]", en: repos|financial assets sold under repurchase agreements, unit: yuan}
      ProxySecuProceeds: {zh: 代理买卖证券款, en: brokerage client payables|payables to brokerage clients, unit: yuan}
      InsContractReserve: {zh: 保险合同准备金, en: insurance contract reserves, unit: yuan}
