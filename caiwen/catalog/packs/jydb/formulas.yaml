# Margins, returns, leverage and turnover, worked out from the statements.
version: 1
formulas:
  # Margins and expenses
  gross_margin:
    zh: 毛利率|(销售|综合|整体)毛利率|毛利润率|毛利水平
    en: gross margin|gross profit (margin|rate|ratio)|(sales|selling) gross [profit] margin|gross margin (ratio|rate|percentage)|GPM|gross [profit] margin on sales
    unit: percent
    over: none
    sql: 100.0 * (lc_incomestatementall.OperatingRevenue - lc_incomestatementall.OperatingCost) / lc_incomestatementall.OperatingRevenue
  net_margin:
    zh: 净利率|净利润率|销售净利[润]率|纯利率|利润率
    en: >-
      net margin|[net] profit margin|net (income margin|profit rate)|net (profit|income) ratio|(sales|selling) net [profit] margin|net [profit] margin on sales|
      return on sales|NPM
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.NetProfit / lc_incomestatementall.OperatingRevenue
  attributable_margin:
    zh: 归母净利率|归母净利润率
    en: attributable net margin|attributable [net] profit margin
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.NPParentCompanyOwners / lc_incomestatementall.OperatingRevenue
  operating_margin:
    zh: 营业利润率|经营利润率
    en: operating margin|operating profit (margin|rate)|operating (profit ratio|income margin)|op margin|OPM
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.OperatingProfit / lc_incomestatementall.OperatingRevenue
  pretax_margin:
    zh: 税前利润率
    en: pre-tax margin|(pretax|pre tax) [profit] margin
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.TotalProfit / lc_incomestatementall.OperatingRevenue
  cost_ratio:
    zh: 营业成本率|销售成本率
    en: cost of sales ratio|operating cost (ratio|rate)
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.OperatingCost / lc_incomestatementall.OperatingRevenue
  selling_expense_ratio:
    zh: 销售费用率|销售费率|营业费用率
    en: selling expense ratio|(selling|sales|marketing) expense (ratio|rate)|(selling|sales) (cost|expense) to (revenue|sales) ratio
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.OperatingExpense / lc_incomestatementall.OperatingRevenue
  admin_expense_ratio:
    zh: 管理费用率
    en: administrative expense ratio|(administrative|admin|management|G&A) expense (ratio|rate)
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.AdministrationExpense / lc_incomestatementall.OperatingRevenue
  finance_expense_ratio:
    zh: 财务费用率
    en: financial expense ratio|(financial|finance) (expense|cost) (ratio|rate)
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.FinancialExpense / lc_incomestatementall.OperatingRevenue
  research_expense_ratio:
    zh: 研发费用率|研发费率
    en: R&D expense ratio|(R&D|research and development) expense (ratio|rate)
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.RAndD / lc_incomestatementall.OperatingRevenue
  period_expense_ratio:
    zh: 期间费用率|四费(率|占比)
    en: period expense ratio
    unit: percent
    over: none
    sql: 100.0 * (lc_incomestatementall.OperatingExpense + lc_incomestatementall.AdministrationExpense + COALESCE(lc_incomestatementall.RAndD, 0) + lc_incomestatementall.FinancialExpense) / lc_incomestatementall.OperatingRevenue
    note: [期间费用含销售、管理、研发和财务费用, "Period expenses are selling, administrative, R&D and financial expenses"]
  three_expense_ratio:
    zh: 三费比重|三费(占比|率|费率)|三项费用率
    en: three-expense ratio
    unit: percent
    over: none
    sql: 100.0 * (lc_incomestatementall.OperatingExpense + lc_incomestatementall.AdministrationExpense + lc_incomestatementall.FinancialExpense) / lc_incomestatementall.OperatingRevenue
    note: [三费指销售、管理和财务费用, "The three are selling, administrative and financial expenses"]
  cost_to_income:
    zh: 成本收入比
    en: cost-to-income ratio|cost income ratio
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.OperatingAndAdminExpense / lc_incomestatementall.OperatingRevenue
  tax_rate:
    zh: 实际所得税率|(实际|有效)税率|所得税[税]率|税负率|实际税负
    en: effective tax rate|[effective] income tax rate|actual [income] tax rate|tax rate|ETR
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.IncomeTaxCost / lc_incomestatementall.TotalProfit
  # Returns
  roe:
    zh: 净资产收益率|ROE|(摊薄|全面摊薄|期末)(净资产收益率|ROE)|净资产回报率|股东权益(回报率|报酬率|收益率)|权益净利率|股本回报率|权益(回报率|收益率)
    en: ROE|return on [closing|ending|shareholders] equity|return on net assets|diluted ROE|net asset (return|yield) [rate]|rate of return on (equity|net assets)
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.NPParentCompanyOwners / lc_balancesheetall.SEWithoutMI
    note: [ROE = 归母净利润 ÷ 期末归母净资产，未年化, "ROE is attributable profit over closing attributable equity, not annualised"]
  roe_on_average_equity:
    zh: 按平均净资产计算的ROE|平均净资产(计算|口径)[的](ROE|净资产收益率)|ROAE
    en: return on average equity|ROAE|ROE (on|using|based on) average equity
    unit: percent
    over: none
    sql: 200.0 * lc_incomestatementall.NPParentCompanyOwners / (lc_balancesheetall.SEWithoutMI + opening(lc_balancesheetall.SEWithoutMI))
    note: [归母净利润 ÷ 期初期末归母净资产的均值，未年化, "Attributable profit over the mean of opening and closing attributable equity, not annualised"]
  roa:
    zh: 总资产收益率|ROA|[总]资产(收益率|回报率|净利率)|总资产(报酬率|利润率)
    en: ROA|return on [total] assets|rate of return on [total] assets|total asset return [rate]
    unit: percent
    over: none
    sql: 100.0 * lc_incomestatementall.NetProfit / lc_balancesheetall.TotalAssets
    note: [ROA = 净利润 ÷ 期末总资产，未年化, "ROA is net profit over closing total assets, not annualised"]
  roa_on_average_assets:
    zh: 按平均总资产计算的ROA|ROAA
    en: return on average assets|ROAA|ROA (on|using|based on) average assets
    unit: percent
    over: none
    sql: 200.0 * lc_incomestatementall.NetProfit / (lc_balancesheetall.TotalAssets + opening(lc_balancesheetall.TotalAssets))
    note: [净利润 ÷ 期初期末总资产的均值，未年化, "Net profit over the mean of opening and closing total assets, not annualised"]
  # Leverage and liquidity
  debt_ratio:
    zh: 资产负债率|负债率|资产负债比[率]|负债比率|杠杆率|负债水平|负债占总资产比例
    en: >-
      debt-to-asset ratio|debt ratio|(debt|liability|liabilities) to assets [ratio]|(asset liability|asset to liability|debt asset|liability) ratio|leverage [ratio]|
      gearing [ratio]|(asset liability|debt to asset|asset debt|debt) (rate|ratio)|total debt ratio
    unit: percent
    over: none
    sql: 100.0 * lc_balancesheetall.TotalLiability / lc_balancesheetall.TotalAssets
  equity_ratio:
    zh: 股东权益比率|所有者权益比率
    en: equity-to-asset ratio|equity to assets
    unit: percent
    over: none
    sql: 100.0 * lc_balancesheetall.TotalShareholderEquity / lc_balancesheetall.TotalAssets
  interest_bearing_debt_ratio:
    zh: 有息负债率|带息负债率
    en: interest-bearing debt ratio
    unit: percent
    over: none
    sql: 100.0 * (COALESCE(lc_balancesheetall.ShortTermLoan, 0) + COALESCE(lc_balancesheetall.LongtermLoan, 0) + COALESCE(lc_balancesheetall.BondsPayable, 0) + COALESCE(lc_balancesheetall.NonCurrentLiabilityIn1Year, 0)) / lc_balancesheetall.TotalAssets
    note: [有息负债（长短期借款、应付债券、一年内到期的非流动负债）÷ 总资产, "Borrowings, bonds and non-current liabilities due within a year, over total assets"]
  loan_to_deposit:
    zh: 存贷比|贷存比
    en: loan-to-deposit ratio|LDR|loan deposit ratio|loans to deposits
    unit: percent
    over: none
    sql: 100.0 * lc_balancesheetall.LoanAndAdvance / lc_balancesheetall.Deposit
  debt_to_equity:
    zh: 产权比率|负债权益比[率]|债务权益比[率]
    en: debt-to-equity ratio|(debt|liabilities) to equity [ratio]|debt equity ratio|D/E [ratio]|(equity debt|property rights) ratio
    unit: multiple
    over: none
    sql: 1.0 * lc_balancesheetall.TotalLiability / lc_balancesheetall.TotalShareholderEquity
    note: [负债合计 ÷ 股东权益合计, Total liabilities over total equity]
  equity_multiplier:
    zh: 权益乘数|杠杆倍数
    en: equity multiplier|assets to equity [ratio]
    unit: multiple
    over: none
    sql: 1.0 * lc_balancesheetall.TotalAssets / lc_balancesheetall.TotalShareholderEquity
  attributable_equity_multiplier:
    zh: 归母权益乘数
    en: attributable equity multiplier
    unit: multiple
    over: none
    sql: 1.0 * lc_balancesheetall.TotalAssets / lc_balancesheetall.SEWithoutMI
    note: [归母权益乘数 = 期末总资产 ÷ 期末归母净资产, The attributable equity multiplier is closing assets over closing attributable equity]
  current_ratio:
    zh: 流动比率|流动比
    en: current ratio|(liquidity|working capital) ratio
    unit: multiple
    over: none
    sql: 1.0 * lc_balancesheetall.TotalCurrentAssets / lc_balancesheetall.TotalCurrentLiability
  quick_ratio:
    zh: 速动比率|速动比
    en: quick ratio|acid test [ratio]
    unit: multiple
    over: none
    sql: 1.0 * (lc_balancesheetall.TotalCurrentAssets - COALESCE(lc_balancesheetall.Inventories, 0)) / lc_balancesheetall.TotalCurrentLiability
    note: [速动资产 = 流动资产 − 存货, Quick assets are current assets less inventories]
  cash_ratio:
    zh: 现金比率
    en: cash ratio
    unit: multiple
    over: none
    sql: 1.0 * lc_balancesheetall.CashEquivalents / lc_balancesheetall.TotalCurrentLiability
    note: [货币资金 ÷ 流动负债, Cash and bank balances over current liabilities]
  interest_cover:
    zh: 利息保障倍数|已获利息倍数|利息覆盖倍数
    en: interest cover|interest coverage [ratio]|times interest earned
    unit: multiple
    over: none
    sql: 1.0 * (lc_incomestatementall.TotalProfit + lc_incomestatementall.InterestFinExp) / lc_incomestatementall.InterestFinExp
    note: [（利润总额 + 利息费用）÷ 利息费用, "Pre-tax profit plus interest expense, over interest expense"]
  # Turnover
  asset_turnover:
    zh: 总资产周转率|资产周转率|[总]资产周转次数
    en: asset turnover|[total] asset turnover [ratio|rate]
    unit: multiple
    over: none
    sql: 2.0 * lc_incomestatementall.OperatingRevenue / (lc_balancesheetall.TotalAssets + opening(lc_balancesheetall.TotalAssets))
    note: [按期初期末余额的均值计算，未年化, "On the mean of opening and closing balances, not annualised"]
  closing_asset_turnover:
    zh: 按期末资产计的周转率|期末[总]资产周转率
    en: closing asset turnover|asset turnover on closing assets
    unit: multiple
    over: none
    sql: 1.0 * lc_incomestatementall.OperatingRevenue / lc_balancesheetall.TotalAssets
    note: [按期末资产计的周转率 = 营业收入 ÷ 期末总资产，未年化, "Closing asset turnover is revenue over closing total assets, not annualised"]
  current_asset_turnover:
    zh: 流动资产周转率
    en: current asset turnover|current asset turnover (ratio|rate)
    unit: multiple
    over: none
    sql: 2.0 * lc_incomestatementall.OperatingRevenue / (lc_balancesheetall.TotalCurrentAssets + opening(lc_balancesheetall.TotalCurrentAssets))
    note: [按期初期末余额的均值计算，未年化, "On the mean of opening and closing balances, not annualised"]
  fixed_asset_turnover:
    zh: 固定资产周转率
    en: fixed asset turnover|fixed asset turnover (ratio|rate)
    unit: multiple
    over: none
    sql: 2.0 * lc_incomestatementall.OperatingRevenue / (lc_balancesheetall.TotalFixedAsset + opening(lc_balancesheetall.TotalFixedAsset))
    note: [按期初期末余额的均值计算，未年化, "On the mean of opening and closing balances, not annualised"]
  inventory_turnover:
    zh: 存货周转率|库存周转率|存货周转次数
    en: inventory turnover|inventory turnover (ratio|rate)|inventory turns
    unit: multiple
    over: none
    sql: 2.0 * lc_incomestatementall.OperatingCost / (lc_balancesheetall.Inventories + opening(lc_balancesheetall.Inventories))
    note: [按期初期末余额的均值计算，未年化, "On the mean of opening and closing balances, not annualised"]
  receivables_turnover:
    zh: 应收账款周转率|应收周转率|应收账款周转次数
    en: receivables turnover|[accounts] receivable turnover [ratio|rate]
    unit: multiple
    over: none
    sql: 2.0 * lc_incomestatementall.OperatingRevenue / (lc_balancesheetall.AccountReceivable + opening(lc_balancesheetall.AccountReceivable))
    note: [按期初期末余额的均值计算，未年化, "On the mean of opening and closing balances, not annualised"]
  payables_turnover:
    zh: 应付账款周转率|应付周转率
    en: payables turnover|[accounts] payable turnover [ratio|rate]
    unit: multiple
    over: none
    sql: 2.0 * lc_incomestatementall.OperatingCost / (lc_balancesheetall.AccountsPayable + opening(lc_balancesheetall.AccountsPayable))
    note: [按期初期末余额的均值计算，未年化, "On the mean of opening and closing balances, not annualised"]
  asset_days:
    zh: 总资产周转天数|资产周转天数
    en: asset turnover days|total asset turnover days
    unit: days
    over: none
    sql: 0.5 * lc_incomestatementall.period_days * (lc_balancesheetall.TotalAssets + opening(lc_balancesheetall.TotalAssets)) / lc_incomestatementall.OperatingRevenue
    note: [按期初期末余额的均值、一年360天计算, On the mean of opening and closing balances and a 360-day year]
  inventory_days:
    zh: 存货周转天数|库存周转天数|存货周转期
    en: inventory days|inventory turnover days|days inventory outstanding|days of inventory|DIO
    unit: days
    over: none
    sql: 0.5 * lc_incomestatementall.period_days * (lc_balancesheetall.Inventories + opening(lc_balancesheetall.Inventories)) / lc_incomestatementall.OperatingCost
    note: [按期初期末余额的均值、一年360天计算, On the mean of opening and closing balances and a 360-day year]
  receivables_days:
    zh: 应收账款周转天数|应收周转天数|应收账款(周转期|回收期)
    en: receivable days|[accounts] receivable [turnover] days|days sales outstanding|DSO
    unit: days
    over: none
    sql: 0.5 * lc_incomestatementall.period_days * (lc_balancesheetall.AccountReceivable + opening(lc_balancesheetall.AccountReceivable)) / lc_incomestatementall.OperatingRevenue
    note: [按期初期末余额的均值、一年360天计算, On the mean of opening and closing balances and a 360-day year]
  payables_days:
    zh: 应付账款周转天数|应付周转天数
    en: payable days|[accounts] payable [turnover] days|days payable outstanding|DPO
    unit: days
    over: none
    sql: 0.5 * lc_incomestatementall.period_days * (lc_balancesheetall.AccountsPayable + opening(lc_balancesheetall.AccountsPayable)) / lc_incomestatementall.OperatingCost
    note: [按期初期末余额的均值、一年360天计算, On the mean of opening and closing balances and a 360-day year]
