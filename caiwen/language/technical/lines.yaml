# Families of indicators. Words are regular expressions over lower-case text; caiwen/formula.py lists the lines.
#   line     what the family's name means where one figure is needed
#   parts    its other lines, and their words
#   bare     false if the name means nothing without a period
#   shown    what is given when the family is simply asked for; {} stands for the periods that were named
#   pair     the quick and the slow line of its golden cross
#   signals  what the grammar's zone words mean for it
#   before   words that may lead up to it
#   named    words that carry a period
MA:
  words: (?:简单|股价)?(?:移动)?(?:平均线|均线(?:价格?)?|均价线)|移动平均价?|(?<=[日天])(?:线|收盘均价)|(?:price )?s?ma|(?<=\sday\s|-day\s)average(?=\s?(?:[?.,]|$)|\s(?:on|in|and|at|was|is|cross(?:e[sd])?|break|broke)\s)|(?:simple |price )?moving[ -]averages?(?:\sprice|\sof (?:the )?(?:closing |stock |share )?price)?
  line: MA
  bare: false
  shown: [MA(5), MA(10), MA(20), MA(60)]
  pair: [MA(5), MA(10)]
  named: {半年线: 120, 年线: 250}
EMA:
  words: 指数(?:平滑)?(?:移动)?(?:平均线|均线|平均数?)|exponential moving[ -]averages?|ema|expma
  line: EMA
  shown: [EMA(12), EMA(26)]
  pair: [EMA(12), EMA(26)]
MACD:
  words: macd|(?:指数)?平滑异同(?:移动)?平均线?
  line: MACD
  parts:
    DIF: diff?|快线|(?<=macd )line
    DEA: dea|慢线|signal line
    MACD: (?<=macd)柱|柱状[图线]|柱[线子]|histogram
  shown: ["DIF{}", "DEA{}", "MACD{}"]
  pair: ["DIF{}", "DEA{}"]
  signals: {red: "MACD{} > 0", green: "MACD{} < 0", above: "DIF{} > 0 AND DEA{} > 0", below: "DIF{} < 0 AND DEA{} < 0"}
KDJ:
  words: kdj?|随机指标
  line: K
  parts:
    K: k值|k value|(?<=kdj)k|(?<=kdj[的 ])k
    D: d值|d value|(?<=kdj)d|(?<=kdj[的 ])d
    J: j值|j线|j value|j line|(?<=kdj)j|(?<=kdj[的 ])j
  shown: ["K{}", "D{}", "J{}"]
  pair: ["K{}", "D{}"]
  signals: {overbought: "K{} > 80", oversold: "K{} < 20"}
RSI:
  words: rsi|(?<!量)相对强弱指[标数]|relative strength index
  line: RSI
  shown: [RSI(6), RSI(12), RSI(24)]
  pair: [RSI(6), RSI(12)]
  signals: {overbought: "RSI{} > 80", oversold: "RSI{} < 20"}
BOLL:
  words: (?:布林[线带]?的?)?(?:上、?中、?下轨|上下轨|三条?轨)|boll|布林(?:线|带|通道)?|保力加通道|bollinger(?:\sbands?)?
  line: BOLL
  parts:
    BOLL_UPPER: 上轨|upper (?:bollinger |boll )?band
    BOLL: 中轨|middle (?:bollinger |boll )?band
    BOLL_LOWER: 下轨|lower (?:bollinger |boll )?band
  shown: ["BOLL_UPPER{}", "BOLL{}", "BOLL_LOWER{}"]
ATR:
  words: atr|(?:平均)真实波(?:幅|动幅度)|真实波幅均值|average true range
  line: ATR
CCI:
  words: cci|顺势指标|商品通道指[标数]|commodity channel index
  line: CCI
  signals: {overbought: "CCI{} > 100", oversold: "CCI{} < -100"}
WR:
  words: wr|w%r|威廉指[标数]|williams ?%? ?r
  line: WR
  signals: {overbought: "WR{} < 20", oversold: "WR{} > 80"}
OBV:
  words: obv|能量潮|on[ -]balance volume
  line: OBV
BIAS:
  words: bias|乖离率
  line: BIAS
  shown: [BIAS(6), BIAS(12), BIAS(24)]
PBX:
  words: (?:pbx|瀑布线)(?:的?[六6]条线)?|waterfall lines?
  line: PBX
  shown: [PBX(4), PBX(6), PBX(9), PBX(13), PBX(18), PBX(24)]
  pair: [PBX(4), PBX(6)]
  signals:
    rising: PBX(4) > PBX(6) AND PBX(6) > PBX(9) AND PBX(9) > PBX(13) AND PBX(13) > PBX(18) AND PBX(18) > PBX(24)
    falling: PBX(4) < PBX(6) AND PBX(6) < PBX(9) AND PBX(9) < PBX(13) AND PBX(13) < PBX(18) AND PBX(18) < PBX(24)
NEW_HIGH:
  before: &making (?<!最[高低]价)(?:创[下出了]?|(?:(?:hit|made|set|reached|at)\s)?(?:a\s)?new\s)
  words: (?<=[日天])新高|(?<=day\s)(?:closing\s)?high
  line: NEW_HIGH
  bare: false
NEW_LOW:
  before: *making
  words: (?<=[日天])新低|(?<=day\s)(?:closing\s)?low
  line: NEW_LOW
  bare: false
