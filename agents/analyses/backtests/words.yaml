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
  bollinger: 布林[带|线|通道]|BOLL|Bollinger [band]
  hold: 买入[并|后|且][一直]持有|买入不动|(buy|bought|buying) [and] (hold|held|holding)
  volatility-target: 目标波动率|波动率目标|(volatility|vol) (target|targeting)
  random: 随机(交易|买卖|策略)|random (strategy|player|trading)

cues:
  backtest: "[历史]回测[曲线]|回溯测试|back (test|tested|testing)"
  strategy: "[交易|投资|择时|技术|经典]策略|战法|[trading|technical|classic] strategy"
  all: "(所有|全部|各个|各|各种|13个|13种)[交易|技术|经典]策略|(all|every|each) [13] [trading|technical|classic] strategy"
  best: 最好|更好|better|最佳|最优|最赚钱|最有效|(收益[率]|回报[率])最高|best|most profitable|highest return
  beat: 跑赢|战胜|胜过|beat|outperform|outperformed
  if: 如果|假如|假设|要是|若|if|suppose|what if
  buy: 买入|买进|买|购买|buy|bought|buying|purchased
  keep: "[一直]持有|拿着|hold|held|holding|kept"
  sell: 卖出|卖掉|sell|sold|selling
  cross: 金叉死叉|金叉|golden cross|cross|crossover
  rule: >-
    金叉[时|就|则](买入|买进|买|做多)|死叉[时|就|则](卖出|卖|平仓)|
    (buy|buying) (on|at) [each] golden cross|(sell|selling) (on|at) [each] (death|dead) cross
  figure: >-
    [总|累计]收益[率]|回报[率]|[最大]回撤|手续费|运气[上限|成分]|技巧[分|得分]|交易次数|赚|赚到|盈亏|[total] return|returned|[max|maximum] drawdown|fee|
    luck [ceiling]|skill [score]|number of trades|profit|gain|gained|make|made|earn|earned
  idle: >-
    表现|效果|指标|信号|怎么样|如何|会|跑|运行|测试|试试|交易|操作|股票|改[成|为|用]|换[成|为|用]|对比|比较|相比|分别|各自|
    perform|performed|performance|run|test|try|trade|traded|trading|signal|stock|share|instead|switch to|work|worked|do|does|did|fare|fared|
    compare|compared|versus|vs|against|follow|followed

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
