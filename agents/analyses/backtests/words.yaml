# The words of a question about a backtest, in the pack's syntax. Strategies go by their names on the command line.
strategies:
  macd: MACD [12 26 9]
  ma-cross: >-
    [双|移动]均线[交叉]|移动平均[线][交叉]|(MA|SMA)[交叉]|[dual|double|simple] moving average [cross|crossover]|(MA|SMA) (cross|crossover)
  ema-cross: EMA[均线][交叉]|指数[移动]均线[交叉]|(EMA|exponential moving average) [cross|crossover]
  kdj: KDJ [9 3 3]|KD
  momentum: 动量|momentum
  obv: OBV|能量潮|on balance volume
  donchian: (唐奇安|唐安奇)[通道][突破]|Donchian [channel] [breakout]
  keltner: 肯特纳[通道][突破]|Keltner [channel] [breakout]
  cci: CCI [14]|顺势指标|commodity channel index
  rsi: RSI [14]|相对强弱[指数]|relative strength index
  stochastic: 随机指标 [14 3]|stochastic [oscillator] [14 3]
  williams-r: 威廉[指标]|WR|Williams [%R|R]
  bollinger: 布林[带|线|通道]|BOLL|Bollinger [band] [mean reversion]
  hold: >-
    买入[并|后|且][一直]持有|买入不动|(一直|长期)(持有|拿着)[不动]|(持有|拿着|死拿|躺着)不动|死拿|(buy|bought|buying) [and] (hold|held|holding)|(just|simply) holding [it]
  volatility-target: 目标波动率|波动率目标|(volatility|vol) (target|targeting)
  random: 随机(交易|买卖|策略)|random (strategy|player|trading)

cues:
  backtest: "[历史]回测[曲线]|回溯测试|模拟交易|back (test|tested|testing)"
  strategy: >-
    [交易|投资|择时|技术|经典][指标]策略|战法|交易(系统|规则)|[trading|technical|classic] [indicator] strategy|trading (rule|system)
  all: >-
    (所有|全部|各个|各|各种|13个|13种)[交易|技术|经典|常见][指标]策略|(经典|常见|常用)[技术][指标]策略|
    (all|every|each) [13] [trading|technical|classic] [indicator] strategy|[13] (classic|standard|common) [technical|trading] [indicator] strategy
  best: >-
    最好[用]|更好|better|最佳|最优|最强|(最|更)赚钱|赚得(最|更)多|最有效|(收益[率]|回报[率])(最|更)高|best|哪个好|top performing|win|won|most profitable|highest return|
    (made|make|earned) (most|more) [money]
  compare: 对比|比较|相比|比一比|比比|比|compare|compared [with|to]|versus|vs|against
  if: 如果|假如|假设|要是|若|if|if (i'd|we'd|you'd)|suppose|assuming|assume|what if|had (i|you|we)|would (i|you|we) have|(i|you|we) would have
  buy: 买入|买进|买|购买|buy|bought|buying|purchased
  stake: 投入|投资|投|拿出|invest|invested|investing|put
  keep: "持有|[一直]拿|拿着|捂着|hold|held|holding|kept"
  sell: 卖出|卖掉|卖|sell|sold|selling
  trade: >-
    交易|操作|炒[股]|买卖|择时|做波段|来做|做交易|evaluate|assess|跑|运行|测试|测|模拟|run|test|simulate|trade|traded|trading|follow|followed|following|have (done|fared|performed|worked|returned)
  by: 用|使用|采用|按[照]|照[着]|根据|依据|use|used|using|apply
  indicators: 技术指标|technical indicator
  cross: 金叉死叉|金叉|golden cross|cross|crossover
  rule: >-
    金叉[时|就|则](买入|买进|买|做多)|死叉[时|就|则](卖出|卖|平仓)|
    (buy|buying) (on|at) [each] golden cross|(sell|selling) (on|at) [each] (death|dead) cross
  figure: >-
    [总|累计]收益[率]|回报[率]|[最大]回撤[几成]|最(惨|差|深|糟)时[候][回撤][几成]|手续费|运气(上限|成分)|技巧(分|得分)|交易次数|交易[了](多少|几)次|[total] return|returned|
    [max|maximum|worst|biggest|largest|deepest] drawdown|fee|luck ceiling|skill score|how profitable|(number|how many) trades
  earn: >-
    (赚|挣|亏)[到|了]|(赚|挣|亏)[到|了]多少钱|盈亏|是赚[还]是亏|赚[了]还是亏[了]|盈利|(变成|剩[下]|值|有)多少钱|变成|剩[下]|profit|gain|gained|make|made|earn|earned|lose|lost|
    how much money|[be] worth|(end|ended) [up] with|(grow|grown|grew) to|become
  # Questions that are answered with a word.
  beat: >-
    跑赢|跑得赢|跑得过|战胜|胜过|强于|好于|优于|beat|beaten|outperform|outperformed|better than
  trail: 跑输|不如|underperform|underperformed|worse than
  luck: >-
    [会不会|是不是][只|纯|全|仅仅][是|靠|凭|属](运气[好]|碰巧|巧合|侥幸|蒙的)|[just|only|pure|simply|merely] [down to|due to] (luck|lucky|chance|fluke)
  skill: "[真]本事|[真]实力|技巧|[统计]显著|[real|genuine] skill|[statistically] significant"
  either: >-
    [靠]运气还是[靠][真](实力|本事|技巧|有效)|[靠][真](实力|本事|技巧)还是[靠]运气|luck or skill|skill or [just] luck
  ceiling: (超过|高于|跑赢|胜过)[了]运气上限|比(瞎|乱|随便|随机)(买|炒|买卖|交易)(强|好)|(above|beat|exceed|clear|pass) luck ceiling|(beat|[any] better than) (luck|chance|random)
  profit: (赚钱|挣钱|盈利|赚)[了]吗|能不能赚钱|有没有赚钱|赚不赚钱|(make|made) money|profitable
  idle: >-
    表现|效果|结果|成绩|指标|信号|怎么样|如何|会|能|可以|能不能|能否|试试|试|做|股票|改[成|为|用]|换[成|为|用]|分别|各自|再|重新|重跑|[一]遍|一次|
    一直|一共|总共|花[了]|第一名|时间[段]|同一[段|个](时间|时期|区间)|同样(时间|时期|区间)[段]|中间|中途|途中|区间|期间|最后|最终|扣[除|掉|完](手续费|费用|成本|费)[后|之后|以后]|(算上|考虑|计入)(手续费|费用|成本)[后]|这个(结果|收益|成绩)|
    perform|performed|performing|performance|result|rerun|re run|again|try|signal|stock|share|instead|switch [to]|change|swap|set|
    work|worked|do|does|did|done|fare|fared|how|how much|well|same [thing|test]|period|winner|would|could|just|simply|simple|actually|really|into|along the way|
    (after|net|including) [trading] (fee|cost|commission)|that result|this result|now (try|use|with|do|run|add|allow)|for comparison

# setting=value
settings:
  fee=0: (不计|不算|不收|不考虑|没有|无|免|零)(手续费|佣金|交易成本|费用)|(no|without|zero|ignoring) [any] (fee|commission|cost)
  short=yes: "[允许|可以|可]做空|多空[双向]|long short|(allow|allowing|with) (shorting|short selling)|shorting allowed"
  short=no: 只做多|(不|不能|不允许)做空|long only|(no|without) (shorting|short selling)
  adjust=no: (不|未)复权[价|价格]|unadjusted [price]
  adjust=yes: "[前|后]复权[价|价格]|adjusted price"
  bar=1h: 小时(线|K线)|hourly [bar|price]
  bar=1d: 日(线|K线|K)|daily (bar|price)
  bar=1w: 周(线|K线|K)|weekly (bar|price)
  bar=1mo: 月(线|K线|K)|monthly (bar|price)
