# A financial review: its sections, and the words that ask for them, in the pack's word syntax.
#
# A line names a term or a formula of the pack. With `growth` it is that term's change on a year earlier, which needs a
# positive base. A line is withheld for a company unless each term in `positive` is above zero.
# A section's `words` ask for it; its `beside` words do so only next to other words of a review, being terms as well.
version: 1
fewest_peers: 3  # companies with the figure, the reviewed one among them, that a median and a rank need

words:
  - >-
    财务(状况|情况|分析|表现|概况|体检|质量|健康[状况|程度|度]|面|综述|画像|诊断|报表分析|指标分析)|基本面[分析]|财报(分析|解读|表现)|(分析|解读)[一下]财报|
    财务(怎么样|如何|咋样)
  - >-
    financial (review|analysis|health|condition|position|situation|performance|overview|profile|checkup|statement analysis)|
    fundamentals|fundamental analysis|finances|financially
beside: [财报|财务, financials]
verbs: [分析|解读, analyze|analyse|analysis|review]  # with one of these, a `beside` word asks too

splits: ["拆[一下|开|解|分]|分解|变化[主要]来自(哪里|哪儿|哪)", break down|breakdown|decompose|decomposition]  # beside a product, these ask for its section
# These and the idle words change nothing, as every line is set beside last year's and its industry's.
peers:
  - "[与|和|跟|比|较|对比|相比](同行|同业|同行业|行业|行业中位数|行业水平)[公司][相比|对比|比较|比]|在(同行|同业|行业)(中|里|内)[处于什么水平]"
  - (against|versus|vs|compared (to|with)|relative to|compare (to|with)|(stack|measure) up (against|to)) [its|their] (industry|peers|industry peers|sector)
idle:
  - >-
    (好|强)不(好|强)|(好|强)吗|表现|做(个|一个|一份|一下)|全面|综合|简要|[从](两|三|四|五|几)个(方面|维度|角度)|并排|放在一起|[经营]业绩|
    (与|和|跟|比|较)(上年|去年|上一年)[同期][相比|对比|比较|比]
  - >-
    side by side|like|doing|good|strong|full|complete|brief|run|
    (against|versus|vs|compared (to|with)|relative to|compare (to|with)) [its|their] (last year|year before|previous year)

sections:
  growth:
    title: [成长性, Growth]
    words: [成长性|(成长|发展|增长)能力|成长情况, growth (profile|record|performance|ability|capability|analysis)]
    beside: [成长|增长, growth]
    lines:
      - {term: lc_incomestatementall.OperatingRevenue}
      - {term: lc_incomestatementall.OperatingRevenue, growth: true}
      - {term: lc_incomestatementall.NPParentCompanyOwners}
      - {term: lc_incomestatementall.NPParentCompanyOwners, growth: true}
      - {term: lc_balancesheetall.TotalAssets, growth: true}

  profitability:
    title: [盈利能力, Profitability]
    words: [(盈利|获利|赚钱)能力|盈利(水平|状况), profitability|earning power|how profitable|margin analysis]
    beside: [盈利, margins]
    lines:
      - {term: gross_margin, positive: [lc_incomestatementall.OperatingRevenue, lc_incomestatementall.OperatingCost]}
      - {term: operating_margin, positive: [lc_incomestatementall.OperatingRevenue]}
      - {term: net_margin, positive: [lc_incomestatementall.OperatingRevenue]}
      - {term: roa, positive: [lc_balancesheetall.TotalAssets]}
      - &roe {term: roe, positive: [lc_balancesheetall.SEWithoutMI]}

  dupont:
    title: [杜邦分析, DuPont breakdown]
    words: ["杜邦[分析|分解|拆解|拆分][法|体系]|ROE(拆解|分解|拆分)", "(DuPont|Du Pont) [analysis|breakdown|decomposition|identity|model]|ROE (breakdown|decomposition)"]
    beside: [三因素, three factors]
    product: true  # the first line is the product of the others
    lines:
      - *roe
      - {term: attributable_margin, positive: [lc_incomestatementall.OperatingRevenue]}
      - {term: closing_asset_turnover, positive: [lc_balancesheetall.TotalAssets]}
      - {term: attributable_equity_multiplier, positive: [lc_balancesheetall.SEWithoutMI]}

  solvency:
    title: [偿债能力, Leverage and liquidity]
    words: ["[短期|长期](偿债|偿付|还债)能力|杠杆(水平|情况)|(债务|负债)状况|资本结构", "solvency|debt (paying|servicing|repayment) (ability|capacity)|balance sheet strength|capital structure|leverage analysis"]
    beside: [偿债|杠杆|流动性, leverage|liquidity]
    lines:
      - {term: debt_ratio, positive: [lc_balancesheetall.TotalAssets]}
      - {term: debt_to_equity, positive: [lc_balancesheetall.TotalShareholderEquity]}
      - {term: current_ratio, positive: [lc_balancesheetall.TotalCurrentLiability]}
      - {term: quick_ratio, positive: [lc_balancesheetall.TotalCurrentLiability]}
      - {term: interest_cover, positive: [lc_incomestatementall.InterestFinExp]}

  efficiency:
    title: [营运能力, Efficiency]
    words: [(营运|运营|周转)(能力|效率), (operating|operational|asset) efficiency]
    beside: [营运, efficiency]
    lines:
      - {term: inventory_days, positive: [lc_incomestatementall.OperatingCost]}
      - {term: receivables_days, positive: [lc_incomestatementall.OperatingRevenue]}

  cash:
    title: [现金流质量, Cash quality]
    words: ["(现金流[量]|现金|盈利|利润|收益|盈余)质量|现金流[量](状况|分析)", "(cash [flow]|earnings|profit) quality|quality of (earnings|cash flow)|cash flow analysis"]
    beside: [现金流, cash flow]
    lines:
      - {term: lc_cashflowstatementall.NetOperateCashFlow}
      - {term: cash_to_profit, positive: [lc_incomestatementall.NetProfit]}
      - {term: cash_to_revenue, positive: [lc_incomestatementall.OperatingRevenue]}
      - {term: free_cash_flow}
    caveat:  # said of a company that lacks this item
      lacking: lc_incomestatementall.OperatingCost
      say:
        - "{}没有营业成本，金融企业通常如此；它们的经营现金流含存贷款和客户资金的变动，不宜直接与利润相比"
        - "{} has no cost of sales, as is usual for a financial firm. Such a firm's operating cash flow moves with loans and customers' money, and says little about profit"
