# Derived amounts, per-share and per-head figures, and valuation.
version: 1
formulas:
  # Amounts
  gross_profit:
    zh: 毛利|毛利润|毛利额|销售毛利
    en: gross profit|gross (income|earnings)
    unit: yuan
    over: ytd
    sql: lc_incomestatementall.OperatingRevenue - lc_incomestatementall.OperatingCost
  period_expenses:
    zh: 期间费用|四费
    en: period expenses
    unit: yuan
    over: ytd
    sql: lc_incomestatementall.OperatingExpense + lc_incomestatementall.AdministrationExpense + COALESCE(lc_incomestatementall.RAndD, 0) + lc_incomestatementall.FinancialExpense
    note: [期间费用含销售、管理、研发和财务费用, "Period expenses are selling, administrative, R&D and financial expenses"]
  three_expenses:
    zh: 三费|三项费用
    en: three expenses
    unit: yuan
    over: ytd
    sql: lc_incomestatementall.OperatingExpense + lc_incomestatementall.AdministrationExpense + lc_incomestatementall.FinancialExpense
    note: [三费指销售、管理和财务费用, "The three are selling, administrative and financial expenses"]
  ebit:
    zh: 息税前利润|EBIT
    en: EBIT|earnings before interest and (tax|taxes)
    unit: yuan
    over: ytd
    sql: lc_incomestatementall.TotalProfit + COALESCE(lc_incomestatementall.InterestFinExp, 0)
    note: [利润总额 + 利息费用, Pre-tax profit plus interest expense]
  ebitda:
    zh: 息税折旧摊销前利润|EBITDA
    en: EBITDA
    unit: yuan
    over: ytd
    sql: lc_incomestatementall.TotalProfit + COALESCE(lc_incomestatementall.InterestFinExp, 0) + lc_cashflowstatementall.FixedAssetDepreciation + COALESCE(lc_cashflowstatementall.IntangibleAssetAmortization, 0) + COALESCE(lc_cashflowstatementall.DeferredExpenseAmort, 0)
    note: [利润总额 + 利息费用 + 折旧和摊销, "Pre-tax profit plus interest expense, depreciation and amortisation"]
  free_cash_flow:
    zh: 自由现金流|自由现金流量|FCF
    en: free cash flow|FCF
    unit: yuan
    over: ytd
    sql: lc_cashflowstatementall.NetOperateCashFlow - lc_cashflowstatementall.FixIntanOtherAssetAcquiCash
    note: [自由现金流 = 经营现金流净额 − 资本开支, Free cash flow is operating cash flow less capital expenditure]
  working_capital:
    zh: 营运资金|[净]营运资本
    en: working capital|net working capital
    unit: yuan
    over: last
    sql: lc_balancesheetall.TotalCurrentAssets - lc_balancesheetall.TotalCurrentLiability
  interest_bearing_debt:
    zh: 有息负债|带息(负债|债务)|有息债务
    en: interest-bearing debt|interest bearing liabilities|interest bearing borrowings
    unit: yuan
    over: last
    sql: COALESCE(lc_balancesheetall.ShortTermLoan, 0) + COALESCE(lc_balancesheetall.LongtermLoan, 0) + COALESCE(lc_balancesheetall.BondsPayable, 0) + COALESCE(lc_balancesheetall.NonCurrentLiabilityIn1Year, 0)
    note: [有息负债含长短期借款、应付债券和一年内到期的非流动负债, "Borrowings, bonds and non-current liabilities due within a year"]
  net_debt:
    zh: 净负债|净债务|净有息负债
    en: net debt|net borrowings
    unit: yuan
    over: last
    sql: COALESCE(lc_balancesheetall.ShortTermLoan, 0) + COALESCE(lc_balancesheetall.LongtermLoan, 0) + COALESCE(lc_balancesheetall.BondsPayable, 0) + COALESCE(lc_balancesheetall.NonCurrentLiabilityIn1Year, 0) - lc_balancesheetall.CashEquivalents
    note: [长短期借款、应付债券和一年内到期的非流动负债，减货币资金, "Borrowings, bonds and non-current liabilities due within a year, less cash"]
  net_cash:
    zh: 净现金头寸|净现金储备
    en: net cash position|net cash balance
    unit: yuan
    over: last
    sql: lc_balancesheetall.CashEquivalents - COALESCE(lc_balancesheetall.ShortTermLoan, 0) - COALESCE(lc_balancesheetall.LongtermLoan, 0) - COALESCE(lc_balancesheetall.BondsPayable, 0) - COALESCE(lc_balancesheetall.NonCurrentLiabilityIn1Year, 0)
    note: [货币资金减有息负债, Cash less interest-bearing debt]
  selling_and_admin:
    zh: 销售及管理费用|销管费用
    en: SG&A|SG&A expenses|selling general and administrative expenses
    unit: yuan
    over: ytd
    sql: lc_incomestatementall.OperatingExpense + lc_incomestatementall.AdministrationExpense
  retained_reserves:
    zh: 留存收益
    en: retained earnings and surplus reserve
    unit: yuan
    over: last
    sql: lc_balancesheetall.RetainedProfit + COALESCE(lc_balancesheetall.SurplusReserveFund, 0)
  # Cash quality
  cash_to_profit:
    zh: 净现比|净利润现金含量|盈利现金比率|盈余现金保障倍数
    en: cash conversion ratio|cash to profit ratio|cash conversion
    unit: multiple
    over: none
    sql: 1.0 * lc_cashflowstatementall.NetOperateCashFlow / lc_incomestatementall.NetProfit
    note: [经营现金流净额 ÷ 净利润, Operating cash flow over net profit]
  cash_to_revenue:
    zh: 收现比|销售收现(比|率)|营业收入现金含量
    en: cash collection ratio|cash to (revenue|sales) ratio
    unit: multiple
    over: none
    sql: 1.0 * lc_cashflowstatementall.GoodsSaleServiceRenderCash / lc_incomestatementall.OperatingRevenue
    note: [销售收到的现金 ÷ 营业收入, Cash received from sales over revenue]
  cash_flow_ratio:
    zh: 现金流量比率|现金流动负债比[率]
    en: operating cash flow ratio
    unit: multiple
    over: none
    sql: 1.0 * lc_cashflowstatementall.NetOperateCashFlow / lc_balancesheetall.TotalCurrentLiability
  cash_flow_margin:
    zh: 销售现金比率|经营现金流利润率
    en: operating cash flow margin|(OCF|cash flow) margin
    unit: percent
    over: none
    sql: 100.0 * lc_cashflowstatementall.NetOperateCashFlow / lc_incomestatementall.OperatingRevenue
  # Per share and per head
  book_value_per_share:
    zh: 每股净资产|每股账面价值|BPS|BVPS
    en: book value per share|(net assets|net asset value|equity) per share|BVPS|BPS|NAV per share|per share (net assets|book value)|NAPS
    unit: yuan
    over: none
    sql: 1.0 * lc_balancesheetall.SEWithoutMI / lc_sharestru.TotalShares
    note: [归母净资产 ÷ 期末总股本, Attributable equity over closing total shares]
  cash_flow_per_share:
    zh: 每股经营现金流|每股[经营|经营性|经营活动|经营活动产生](现金流|现金流量)[净额]
    en: operating cash flow per share|(cash flow|OCF|net operating cash flow) per share|CFPS
    unit: yuan
    over: none
    sql: 1.0 * lc_cashflowstatementall.NetOperateCashFlow / lc_sharestru.TotalShares
    note: [按期末总股本计算, On closing total shares]
  free_cash_flow_per_share:
    zh: 每股自由现金流
    en: free cash flow per share|FCF per share
    unit: yuan
    over: none
    sql: 1.0 * (lc_cashflowstatementall.NetOperateCashFlow - lc_cashflowstatementall.FixIntanOtherAssetAcquiCash) / lc_sharestru.TotalShares
    note: [按期末总股本计算, On closing total shares]
  revenue_per_share:
    zh: 每股营业收入|每股(营收|收入|销售额)
    en: revenue per share|(sales|operating revenue) per share
    unit: yuan
    over: none
    sql: 1.0 * lc_incomestatementall.OperatingRevenue / lc_sharestru.TotalShares
    note: [按期末总股本计算, On closing total shares]
  retained_per_share:
    zh: 每股未分配利润
    en: retained earnings per share|undistributed profit per share
    unit: yuan
    over: none
    sql: 1.0 * lc_balancesheetall.RetainedProfit / lc_sharestru.TotalShares
    note: [按期末总股本计算, On closing total shares]
  reserve_per_share:
    zh: 每股资本公积|每股[资本]公积金
    en: capital reserve per share
    unit: yuan
    over: none
    sql: 1.0 * lc_balancesheetall.CapitalReserveFund / lc_sharestru.TotalShares
    note: [按期末总股本计算, On closing total shares]
  revenue_per_head:
    zh: 人均创收|人均(营收|营业收入|产值|销售额)|人均收入|单人创收
    en: >-
      revenue per employee|(revenue|sales|operating revenue) per (head|employee|capita|person|worker)|per capita revenue|(revenue|sales) per staff [member]|
      per (employee|head|capita) [operating] (revenue|sales)|per capita output
    unit: yuan
    over: none
    sql: 1.0 * lc_incomestatementall.OperatingRevenue / lc_staff.total
    note: [按期末员工总数计算, On closing headcount]
  profit_per_head:
    zh: 人均创利|人均(净利润|净利|利润)
    en: net profit per employee|(profit|net profit|net income) per (head|employee|capita|person|worker)|per capita [net] profit|per (employee|head) [net] profit
    unit: yuan
    over: none
    sql: 1.0 * lc_incomestatementall.NetProfit / lc_staff.total
    note: [净利润 ÷ 期末员工总数, Net profit over closing headcount]
  pay_per_head:
    zh: 员工人均薪酬|[员工|职工]人均(薪酬|工资|年薪)|(员工|职工)平均(薪酬|工资|年薪|薪资)|人均(工资|薪资)
    en: >-
      pay per employee|(pay|salary|compensation|staff cost) per (head|employee)|average (employee|staff) (pay|salary|compensation|wage)|
      per capita (wage|employee compensation)
    unit: yuan
    over: none
    sql: 1.0 * lc_cashflowstatementall.StaffBehalfPaid / lc_staff.total
    note: [支付给职工的现金 ÷ 期末员工总数, Cash paid to and for employees over closing headcount]
  newly_retired:
    zh: 新增退休人数|新增[离]退休(人员|人数|员工)|退休了
    en: new retirees|(people|employees|staff) retired|newly retired
    unit: people
    over: none
    sql: lc_staff.retirees - opening(lc_staff.retirees)
    note: [按离退休人数比上年末的增加计, Taken as the rise in retirees since the previous year-end]
  # Valuation and payout
  price_to_earnings:
    zh: 市盈率|PE|静态市盈率
    en: P/E ratio|P/E|PE [ratio]|price [to] earnings [ratio]|(PE|P/E|earnings) multiple|PER ratio
    unit: multiple
    over: none
    sql: 1.0 * qt_stockperformance.TotalMV / lc_incomestatementall.full_year_profit
    note: [总市值 ÷ 全年归母净利润, Market value over the full year's attributable profit]
  price_to_book:
    zh: 市净率|PB
    en: P/B ratio|P/B|PB [ratio]|price to book [ratio]|price book ratio|price to book value [ratio]|(PB|P/B) multiple
    unit: multiple
    over: none
    sql: 1.0 * qt_stockperformance.TotalMV / lc_balancesheetall.SEWithoutMI
    note: [总市值 ÷ 期末归母净资产, Market value over closing attributable equity]
  price_to_sales:
    zh: 市销率
    en: P/S ratio|P/S|PS ratio|price to sales [ratio]
    unit: multiple
    over: none
    sql: 1.0 * qt_stockperformance.TotalMV / lc_incomestatementall.full_year_revenue
    note: [总市值 ÷ 全年营业收入, Market value over the full year's revenue]
  payout_ratio:
    zh: 股利支付率|[现金]分红率|派息率|分红支付率|分红(比率|比例)|股息支付率|现金分红比例|派现率
    en: payout ratio|dividend payout (ratio|rate)|(cash dividend|dividend distribution) ratio|payout rate
    unit: percent
    over: none
    sql: 100.0 * yearly_dividends.Cash / lc_incomestatementall.NPParentCompanyOwners
    note: [该年度利润的现金分红 ÷ 归母净利润, Cash dividends out of the year's profit over attributable profit]
  dividend_yield:
    zh: 股息率|股息收益率|分红收益率|股利收益率|分红回报率
    en: dividend yield|div yield|yield|dividend rate|cash dividend yield
    unit: percent
    over: none
    sql: 100.0 * yearly_dividends.CashPerShare / qt_dailyquote.ClosePrice
    note: [该年度利润的每股税前分红 ÷ 期末收盘价, Pre-tax dividends per share out of the year's profit over the last close]
  vwap:
    zh: 区间成交均价|区间均价|成交量加权(均价|平均价)|VWAP
    en: VWAP|volume weighted average price
    unit: yuan
    sql: 1.0 * qt_dailyquote.TurnoverValue / qt_dailyquote.TurnoverVolume
  short_term_debt:
    zh: 短期有息负债|短期(债务|有息债务)|短债规模
    en: short-term interest-bearing debt
    unit: yuan
    over: last
    sql: COALESCE(lc_balancesheetall.ShortTermLoan, 0) + COALESCE(lc_balancesheetall.NonCurrentLiabilityIn1Year, 0)
    note: [短期借款 + 一年内到期的非流动负债, Short-term borrowings plus non-current liabilities due within a year]
  cash_to_short_debt:
    zh: 现金短债比|货币资金短债比
    en: cash to short-term debt|cash to short [term] debt [ratio]
    unit: multiple
    over: none
    sql: 1.0 * lc_balancesheetall.CashEquivalents / (COALESCE(lc_balancesheetall.ShortTermLoan, 0) + COALESCE(lc_balancesheetall.NonCurrentLiabilityIn1Year, 0))
    note: [货币资金 ÷（短期借款 + 一年内到期的非流动负债）, Cash over short-term borrowings plus non-current liabilities due within a year]
  net_gearing:
    zh: 净负债率|净负债比率
    en: net gearing|net (gearing|debt) ratio|net debt to equity [ratio]
    unit: percent
    over: none
    sql: 100.0 * (COALESCE(lc_balancesheetall.ShortTermLoan, 0) + COALESCE(lc_balancesheetall.LongtermLoan, 0) + COALESCE(lc_balancesheetall.BondsPayable, 0) + COALESCE(lc_balancesheetall.NonCurrentLiabilityIn1Year, 0) - lc_balancesheetall.CashEquivalents) / lc_balancesheetall.TotalShareholderEquity
    note: [（有息负债 − 货币资金）÷ 股东权益合计, Interest-bearing debt less cash over total equity]
  depreciation_and_amortisation:
    zh: 折旧摊销|折旧(和|与|及)摊销
    en: depreciation and amortisation|depreciation and amortization|D&A
    unit: yuan
    over: ytd
    sql: lc_cashflowstatementall.FixedAssetDepreciation + COALESCE(lc_cashflowstatementall.IntangibleAssetAmortization, 0) + COALESCE(lc_cashflowstatementall.DeferredExpenseAmort, 0)
  tangible_net_assets:
    zh: 有形净资产|有形资产净值
    en: tangible net assets|net tangible assets|tangible (book value|equity)
    unit: yuan
    over: last
    sql: lc_balancesheetall.SEWithoutMI - COALESCE(lc_balancesheetall.IntangibleAssets, 0) - COALESCE(lc_balancesheetall.GoodWill, 0)
    note: [归母净资产减无形资产和商誉, Attributable equity less intangibles and goodwill]
