# Daily prices. A day without trades stores zeros, which NULLIF keeps out of lows and averages.
version: 1
tables:
  qt_stockperformance:
    zh: 股票行情表现|行情|行情数据|交易数据|股价(数据|行情)|市场行情
    en: stock performance data|quote|trading data|market data|(price|quote|quotation) data|market (quote|quotation)|quotation
    about: >-
      An A-share's day, suspended days included (Ifsuspend = 1, zero volume). Percent columns are percent. Suffixes RW,
      RM, RMThree, RMSix, RY are trailing windows and TW, TM, YTD to date: read one day's row, never sum them.
    shape: daily
    of: {share: InnerCode}
    time: TradingDay
    priority: 2
    show: [ClosePrice, ChangePCT, TurnoverVolume, TurnoverValue]
    verbs: &trading [交易|成交|报收|报|买卖, trade|traded|trading|quoted|priced|changed hands|change hands]
    windows: &windows {1w: RW, 1m: RM, 3m: RMThree, 6m: RMSix, 1y: RY, wtd: TW, mtd: TM, ytd: YTD}
    slots: &spans
      span: {RW: [周, weekly], RM: [月, monthly]}
    columns:
      TradingDay: &day {zh: ~交易日期|~日期, en: ~trading date|~date}
      ClosePrice: &close
        zh: 收盘价|收盘[价格]|股价|股票价格|收市价|收于|收在|收报|~价格|~收|收盘(股价|价位)|股票收盘价|收市|每股价格|~价位
        en: >-
          closing price|close|(close|closing|stock|share) price|closed at|price|closing (stock|share) price|close at|closed|(finished|settled|ended) at|
          price per share|market price|closing (quote|level|value)|EOD price
        unit: money
        over: last
      OpenPrice: &open
        zh: 开盘价|开盘[价格]|今开[盘]|开市价|开于|开盘(股价|价位)|今日开盘价|~开在
        en: opening price|open price|opened at|open|opening (stock|share) price|open at|opening (quote|level)|~opening
        sql: NULLIF(OpenPrice, 0)
        unit: money
        over: first
      HighPrice: &high
        zh: 最高价|最高(价格|股价|成交价)|盘中最高[价]|~[最]高点|最高(交易价|价位|成交价格)|日内最高[价]|股价最高点
        en: >-
          high|(high|highest) [stock|share] price|(intraday|day|daily|session) high|(maximum|peak) [stock|share] price|price (high|peak)|
          intraday (peak|highest price)|high point|(highest|maximum|peak|max) (trading|traded|intraday) price
        sql: NULLIF(HighPrice, 0)
        unit: money
        over: max
      LowPrice: &low
        zh: 最低价|最低(价格|股价|成交价)|盘中最低[价]|~[最]低点|最低(交易价|价位|成交价格)|日内最低[价]|股价最低点
        en: >-
          low|(low|lowest) [stock|share] price|(intraday|day|daily|session) low|minimum [stock|share] price|price (low|trough)|intraday lowest price|low point|
          (lowest|minimum|min) (trading|traded|intraday) price
        sql: NULLIF(LowPrice, 0)
        unit: money
        over: min
      PrevClosePrice: &previous
        zh: 昨收盘|昨收[盘价|价]|前收[盘|盘价|价]|昨日收盘[价]|昨收盘价格|前收盘价格
        en: previous close|(previous|prior|prev) (close|closing price)|(previous|prior|prev) close price|pre close [price]|yesterday (close|closing price)
        unit: money
        over: first
      TurnoverVolume: &volume
        zh: 成交量|成交(股数|数量)|交易量|成交+股数|成交总量|交易(股数|数量)|总成交量|量能
        en: >-
          volume|(trading|trade|traded|transaction|share|turnover) volume|shares traded|volume traded|(stock|deal) volume|
          volume of (trade|trading|transactions|shares traded)|number of shares traded|traded shares|(trading|transaction) quantity|~vol|~volume
        sql: NULLIF(TurnoverVolume, 0)
        unit: shares
        over: sum
      TurnoverValue: &value
        zh: 成交金额|成交额|交易额|成交总额|~交易金额|成交总金额|交易总额|总成交(额|金额)|成交+(金额|多少钱)
        en: >-
          value traded|(trading|traded|turnover) (value|amount)|transaction (amount|value)|amount traded|dollar volume|~turnover|trade (value|amount)|
          (value|amount) of (trading|transactions|trades|shares traded)|(trading|transaction) turnover|turnover in (yuan|value|RMB)|turnover|
          (actively|heavily) traded
        sql: NULLIF(TurnoverValue, 0)
        unit: money
        over: sum
      ChangePCT: &change
        zh: >-
          涨跌幅|[股价|区间|累计]涨跌幅[度]|[股价|区间|累计]涨幅|上涨幅度|[股票|区间|累计]收益率|涨了|涨得|股价表现|~回报率|~表现|涨跌(比例|比率|百分比|率)|股价(变动|变化)(幅度|率)|升幅|上涨(比例|百分比)|股价(收益率|回报|回报率)|
          (区间|累计|持有期)(回报|回报率|收益)|~收益|~能赚|股价反应|涨幅榜
        en: >-
          return|[stock|share] price (change|return|gain|increase|move|performance)|price change (percentage|percent|rate)|
          (stock|cumulative|percentage) (return|gain|move)|stock performance|gain|gained|gainer|~performance|~performer|~performed|
          (rise and fall|rise or fall|increase or decrease|increase and decrease|gain or loss|up and down) (rate|range|percentage|ratio)|
          price (fluctuation|rise|appreciation|growth)|(stock|share) price (fluctuation|rise|appreciation|growth)|
          price (change|increase|fluctuation) (ratio|range|magnitude)|price increase (rate|percentage)|(percentage|percent|%|pct) price (change|increase|gain|move)|
          (%|percent|pct) (move|gain|return)|(rate|percentage) of (return|price change|price increase)|return rate|(period|interval|holding period) return|rally|
          rallied|~move|~moved|(shares|stock|stock price|share price) (go|went|gone) up|(shares|stock) (gain|gained|rise|move|moved)|performing|
          (price|stock) reaction|(stock|shares|stock price|share price) perform
        unit: percent
        over: return
      fall: &fall
        zh: 跌幅|[股价|区间|累计]跌幅|下跌幅度|跌了|跌得|下跌(比例|百分比)|股价下跌幅度|跌幅榜
        en: >-
          price decline|[stock|share] price (decline|drop|fall|decrease|loss)|loser|decliner|(percentage|percent|%) price (decline|drop|fall|decrease)|
          price (decline|drop|decrease) (rate|percentage)|~loss|~slump|~plunge
        sql: "-{window}"
        windows: {1d: ChangePCT, 1w: ChangePCTRW, 1m: ChangePCTRM, 3m: ChangePCTRMThree, 6m: ChangePCTRMSix, 1y: ChangePCTRY,
                  wtd: ChangePCTTW, mtd: ChangePCTTM, ytd: ChangePCTYTD}
        window: 1d
        unit: percent
        over: return
      day_change: &day_change
        zh: 单日涨跌幅|单日+(涨跌幅|涨幅)|单日涨幅|日收益率|每日涨跌幅|日涨(跌幅|幅)|一天+涨幅|日回报[率]
        en: >-
          daily return|(daily|single day|one day) [price] (return|change|gain|increase|move)|single day+(gain|increase)|
          (daily|single day|one day) (rise|price rise|price fluctuation|percentage change|percentage gain|jump|rate of return)|
          single day+(rise|return|price increase|price change)
        sql: ChangePCT
        unit: percent
        over: none
      day_fall: &day_fall
        zh: 单日跌幅|单日+跌幅|日跌幅
        en: >-
          daily decline|(daily|single day|one day) [price] (decline|drop|fall|loss)|single day+(decline|drop)|
          (daily|single day|one day) (decrease|price decrease|plunge)|single day+(fall|loss|decrease|price drop)
        sql: -ChangePCT
        unit: percent
        over: none
      price_move: &move
        zh: 涨跌额|涨跌金额|涨跌值|股价涨跌额|价格涨跌
        en: change in price|price change amount|(absolute|yuan) price change|price change in (yuan|value)|amount of price change
        sql: ClosePrice - PrevClosePrice
        unit: money
        over: sum
      RangePCT: &range
        zh: 振幅|股价振幅|日振幅|价格振幅|震幅|波幅|波动幅度
        en: >-
          amplitude|price amplitude|(intraday|price|trading) (range|swing)|(stock|stock price|share price|daily|intraday) amplitude|
          (fluctuation|oscillation) (range|amplitude)|amplitude (rate|percentage)|swing
        unit: percent
        over: none
      TurnoverRate: &rate
        zh: 换手率|换手|换手比率|股票换手率|日换手率
        en: turnover rate|[share] turnover (rate|ratio)|(stock|daily|trading) turnover (rate|ratio)|turnover (percentage|velocity)|hand change rate
        sql: "NULLIF(TurnoverRate, 0)"
        unit: percent
        over: sum
      AvgPrice: &average
        zh: 成交均价|均价|平均成交价[格]|交易均价|平均交易价[格]|成交平均价
        en: >-
          average traded price|average (transaction|trading|trade) price|average (deal|dealing|execution) price|(transaction|trading) average price|
          mean (transaction|trading) price
        sql: NULLIF(AvgPrice, 0)
        unit: money
        over: none
      TotalMV: &cap
        zh: 总市值|市值|股票市值|市场(价值|总值)|市价总值|市值规模|A股[总]市值|股票总市值
        en: >-
          market cap|[total] market (cap|capitalisation|capitalization|value)|mcap|[total] (stock|equity|A share) market (capitalisation|capitalization|value|cap)|
          market (worth|valuation)|mkt cap|(capitalisation|capitalization)|cap
        unit: money
        over: last
      NegotiableMV: &float_cap
        zh: "[A股]流通市值|流通[A]股市值|流通总市值|流通盘市值|流通市值不含限售股"
        en: >-
          float market cap|[A share] (float|floating|circulating|tradable|negotiable) market (cap|capitalisation|capitalization|value)|float cap|
          (circulation|tradeable|outstanding|circulated) market (cap|capitalisation|capitalization|value)|
          market (cap|capitalisation|capitalization|value) of (circulating|tradable|floating) [A] shares|
          (circulating|tradable) (value|capitalization|share market value)
        unit: money
        over: last
      TurnoverRateFreeFloat:
        zh: 自由流通换手率|自由流通股[本]换手率|换手率+自由流通[股本]|实际换手率
        en: free-float turnover rate|free float turnover [ratio]|turnover rate+free float
        windows: {1w: TurnoverRateFFTRW, 1m: TurnoverRateFFTRM, 3m: TurnoverRateFFTRMThree, 6m: TurnoverRateFFTRMSix,
                  1y: TurnoverRateFFTRY, wtd: TurnoverRateFFTTW, mtd: TurnoverRateFFTTM, ytd: TurnoverRateFFTYTD}
        unit: percent
        over: sum
      highest_close: &highest_close
        zh: 收盘最高价
        en: closing high
        sql: "{window}"
        windows: {1d: ClosePrice, 1w: HighestClosePriceRW, 1m: HighestClosePriceRM, wtd: HighestClosePriceTW, mtd: HighestClosePriceTM,
                  ytd: HighestClosePriceYTD}
        window: 1d
        unit: money
        over: max
      lowest_close: &lowest_close
        zh: 收盘最低价
        en: closing low
        sql: "{window}"
        windows: {1d: ClosePrice, 1w: LowestClosePriceRW, 1m: LowestClosePriceRM, wtd: LowestClosePriceTW, mtd: LowestClosePriceTM,
                  ytd: LowestClosePriceYTD}
        window: 1d
        unit: money
        over: min
      daily_value: &daily_value
        zh: 日均成交金额|日均(成交额|交易额)|日均成交|日平均成交(额|金额)
        en: >-
          average daily value traded|(average daily|daily average) (turnover|trading value|trading amount|transaction amount)|ADTV|
          (average daily|daily average) (transaction value|traded value|turnover value|turnover amount)
        sql: NULLIF({window}, 0)
        windows: {1d: TurnoverValue, 1w: TurnoverValuePerDayRW, 1m: TurnoverValuePerDayRM, 1y: TurnoverValuePDayRY,
                  wtd: TurnoverValuePerDayTW, mtd: TurnoverValuePerDayTM, ytd: TurnoverValuePerDayYTD}
        window: 1d
        unit: money
        over: mean
      daily_rate: &daily_rate
        zh: 日均换手率|日均换手
        en: (average daily|daily average) turnover (rate|ratio)
        sql: NULLIF({window}, 0)
        windows: {1d: TurnoverRate, 1w: TurnoverRatePerDayRW, 1m: TurnoverRatePerDayRM, 1y: TurnoverRatePDayRY,
                  wtd: TurnoverRatePerDayTW, mtd: TurnoverRatePerDayTM, ytd: TurnoverRatePerDayYTD}
        window: 1d
        unit: percent
        over: mean
      "ChangePCT{span}": &span_change
        zh: "{span}涨跌幅|{span}涨幅"
        en: "{span} (return|price change|gain)"
        unit: percent
        over: none
        note: &trailing [周、月指截至当日的近一周、近一月, Weekly and monthly figures cover the week or month up to that day]
      "TurnoverValue{span}": &span_value
        {zh: "{span}成交(金额|额)", en: "{span} (value traded|trading value|transaction amount)", unit: money, over: none, note: *trailing}
      "TurnoverVolume{span}": &span_volume {zh: "{span}成交量", en: "{span} [trading] volume", unit: shares, over: none, note: *trailing}
      "TurnoverRate{span}": &span_rate {zh: "{span}换手率", en: "{span} turnover rate", unit: percent, over: none, note: *trailing}
      "RangePCT{span}": &span_range {zh: "{span}振幅", en: "{span} amplitude", unit: percent, over: none, note: *trailing}
      "AvgPrice{span}": &span_average
        zh: "{span}成交均价|{span}均价"
        en: "{span} average [traded|transaction|trading] price|average {span} (traded|transaction|trading) price"
        unit: money
        over: none
        note: *trailing
      "HighPrice{span}": &span_high {zh: "{span}最高价", en: "{span} (high|highest) price", unit: money, over: none, note: *trailing}
      "LowPrice{span}": &span_low {zh: "{span}最低价", en: "{span} (low|lowest) price", unit: money, over: none, note: *trailing}
      HighAdjustedPrice: &adjusted_high
        {zh: "上市以来复权最高价|[上市以来|历史][后]复权最高价", en: "adjusted all-time high|highest adjusted price [since listing]|(highest|maximum) [backward|post] adjusted [stock] price [since listing]", unit: money, over: last}
      LowAdjustedPrice: &adjusted_low
        {zh: "上市以来复权最低价|[上市以来|历史][后]复权最低价", en: "adjusted all-time low|lowest adjusted price [since listing]", unit: money, over: last}
      HighAdjustedPriceDate: &adjusted_high_day {zh: "[上市以来][后]复权最高价(日期|时间)", en: date of the adjusted all-time high}
      LowAdjustedPriceDate: &adjusted_low_day {zh: "[上市以来][后]复权最低价(日期|时间)", en: date of the adjusted all-time low}
      up_price: &up_price
        zh: 涨停价|涨停[板]价[格|位]
        en: limit-up price|upper limit price
        sql: CASE WHEN NOT {adjusted} AND {newly_listed} = 0 THEN {ceiling} / 100 END
        unit: money
        over: none
      down_price: &down_price
        zh: 跌停价|跌停[板]价[格|位]
        en: limit-down price|lower limit price
        sql: CASE WHEN NOT {adjusted} AND {newly_listed} = 0 THEN {floor} / 100 END
        unit: money
        over: none
      band: &band {zh: 涨跌幅限制|涨跌停(幅度|限制), en: price limit band|price band, sql: "CASE WHEN {newly_listed} = 0 THEN {days_band} END", unit: percent, over: none}
      limit_streak: &limit_streak
        zh: 连板数|~连板[股]|连板(天数|高度)|几连板|连续涨停(天数|板数)
        en: limit-up streak|limit up streak length|consecutive limit up days
        sql: CASE WHEN {closed_up} THEN {up_streak} ELSE 0 END
        unit: days
        over: max
      limit_remark: &limit_remark {zh: 记录的原因, en: recorded reason, sql: "{limit_remark}", type: text}
      news_items: &news_items {zh: 同日新闻, en: same-day news, sql: "{days_news}", type: text}
      why: {zh: ~原因|~为什么, en: ~reason|~why, means: [limit_remark, news_items]}
      suspended_days:
        {zh: "停牌天数|停牌交易日[数]|停牌+(几天|多少天)|停牌[了]+(多少个交易日|几个交易日)", en: days suspended|suspended days|suspension days|(trading days|sessions) (suspended|halted)|days (halted|of suspension)|suspended trading days|(suspended|halted)+how many trading days, sql: Ifsuspend, unit: days, over: sum}
    conditions:
      up: &up
        zh: 上涨|收涨|收红|飘红|股价上涨|收高|走高|红盘|上扬|是涨的
        en: >-
          rose|rise|risen|rising|went up|closed (up|higher)|advanced|advancer|~up|(close|closing|end|ended|finish|finished) (up|higher)|(go|gone|going) up|climbed|
          (closed|close) in the green|(rose|rise|increased|gained) in price|price (rose|went up)
        sql: ChangePCT > 0
      down: &down
        zh: 下跌|收跌|收绿|股价下跌|收低|走低|绿盘|下挫|是跌的
        en: >-
          fell|fall|fallen|falling|went down|closed (down|lower)|~declined|~dropped|~down|(close|closing|end|ended|finish|finished) (down|lower)|(go|gone|going) down|
          slid|(fell|fall|decreased|declined|dropped) in price|price (fell|went down)
        sql: ChangePCT < 0
      flat: &flat
        zh: 平盘|收平|不涨不跌|持平|平收
        en: closed flat|closed unchanged|~flat|~unchanged|(close|end|ended|finish|finished) (flat|unchanged)|remained (flat|unchanged)
        sql: ChangePCT = 0 AND TurnoverVolume > 0
      suspended: {zh: "停牌|处于停牌[状态]|停牌中|全天停牌", en: suspended|halted|under suspension|suspended from trading|(in|on) suspension, sql: Ifsuspend = 1}
      trading: {zh: 正常交易|未停牌|非停牌, en: traded normally|trading normally|trade normally|normal trading|normally (traded|trading)|normal trading status, sql: Ifsuspend = 0}
      no_trades: &no_trades {zh: 零成交|无成交|成交量为(0|零), en: zero volume|no trades, sql: TurnoverVolume = 0}
      opened_up: &opened_up
        zh: 高开|跳空高开|开盘(上涨|高于昨收)
        en: >-
          opened higher|(open|opened) (higher|up)|(gap|gapped) up|(open|opened) with a gap up|opening (higher|up)|(open|opened) high|
          (high|higher|gap up) (open|opening)|gap higher|gapped higher|gap ups
        sql: OpenPrice > PrevClosePrice
        note: [高开指开盘价高于昨收盘, Opening higher means above the previous close]
      opened_down: &opened_down
        zh: 低开|跳空低开|开盘(下跌|低于昨收)
        en: >-
          opened lower|(open|opened) (lower|down)|(gap|gapped) down|(open|opened) with a gap down|opening (lower|down)|(open|opened) low|
          (low|lower|gap down) (open|opening)|gap lower|gapped lower
        sql: OpenPrice > 0 AND OpenPrice < PrevClosePrice
        note: [低开指开盘价低于昨收盘, Opening lower means below the previous close]
      faded: {zh: 高开低走, en: opened higher and closed lower|gapped up and faded, sql: OpenPrice > PrevClosePrice AND ClosePrice < OpenPrice}
      recovered: {zh: 低开高走, en: opened lower and closed higher, sql: OpenPrice > 0 AND OpenPrice < PrevClosePrice AND ClosePrice > OpenPrice}
      white_candle: &white
        zh: 阳线|收阳|收阳线|红K[线]|阳K[线]
        en: bullish candle|closed above the open|(up|white) (candle|candlestick|bar)|bullish (candlestick|bar|line)|positive (candle|line)
        sql: OpenPrice > 0 AND ClosePrice > OpenPrice
      black_candle: &black
        zh: 阴线|收阴|收阴线|绿K[线]|阴K[线]
        en: bearish candle|closed below the open|(down|black) (candle|candlestick|bar)|bearish (candlestick|bar|line)|negative (candle|line)
        sql: ClosePrice < OpenPrice
      limit_up: &limit_up
        zh: 涨停|涨停板|封涨停|收盘涨停|收盘封板|封板|涨停收盘|封住涨停|封死涨停|封上涨停|涨停封板|封+涨停[板]
        en: >-
          limit-up|(hit|reach|reached|closed|close) [at] limit up|closed at the upper limit|up limit|limit ups|[daily] (upper|upward) [price] limit|
          daily [price] limit up|(hit|hitting|reach|reached|reaching) daily [price] limit|(close|closed|closing) at [daily] limit|(rose|rise|surged) by daily limit|
          limit up (board|close)
        sql: "{closed_up}"
      limit_down: &limit_down
        zh: 跌停|跌停板|封跌停|收盘跌停|跌停收盘|封住跌停|封死跌停|封+跌停[板]
        en: >-
          limit-down|(hit|reach|reached|closed|close) [at] limit down|closed at the lower limit|down limit|[daily] (lower|downward) price limit|
          daily [price] limit down|(fell|fall|dropped) by daily limit|limit down (board|close)|(hit|reach|reached) lower limit
        sql: "{closed_down}"
      touched_up: &touched_up
        zh: 触及涨停|[盘中](触及|摸到|碰到|触碰)[过]涨停[板|价]|盘中涨停|摸板|触板
        en: touched limit-up|(touch|touched|touching) [the] (limit up|upper limit) [intraday]|intraday limit up
        sql: "{touched_up}"
        note: [触及涨停指最高价达到涨停价，不论是否封住, "Touching means that the high reached the limit, whatever the close"]
      touched_down: &touched_down
        zh: 触及跌停|[盘中](触及|摸到|碰到|触碰)[过]跌停[板|价]|盘中跌停
        en: touched limit-down|(touch|touched|touching) [the] (limit down|lower limit) [intraday]|intraday limit down
        sql: "{touched_down}"
        note: [触及跌停指最低价达到跌停价，不论是否封住, "Touching means that the low reached the limit, whatever the close"]
      broken_up: &broken_up
        zh: 炸板|涨停(炸板|打开|被打开|未封住)|曾涨停未封|[盘中]触及涨停[但|却][收盘](未|没|没有|未能)(封住|封板|涨停)
        en: >-
          failed limit-up|broken limit up|(touch|touched) [the] (limit up|upper limit) but (did not|didn't|failed to|not) (close there|hold|hold it|close at it)|
          (touch|touched) [the] (limit up|upper limit) without closing there
        sql: ClosePrice < HighPrice AND {touched_up}
        note: [炸板指盘中触及涨停而收盘未封住, A failed limit-up touched the limit and closed below it]
      locked_up: &locked_up
        zh: 一字板|一字涨停[板]|一字板涨停
        en: one-price limit-up|(locked|one word|one line) limit up|locked [at] limit up all day|limit up all day|one word board
        sql: LowPrice = HighPrice AND {closed_up}
        note: [一字板指全天只在涨停价成交, A one-price limit-up traded at the limit all day]
      locked_down: &locked_down
        zh: 一字跌停|一字跌停板|一字板跌停
        en: one-price limit-down|(locked|one word|one line) limit down|locked [at] limit down all day|limit down all day
        sql: LowPrice = HighPrice AND {closed_down}
      limit_run: &limit_run
        zh: 连板|连板股
        en: consecutive limit-up|back to back limit up
        sql: "{closed_up} AND {up_streak} > 1"
        note: [连板指当日和前一交易日都涨停, That day and the trading day before both closed limit-up]
      surged: &surged
        zh: 大涨|暴涨|大幅上涨
        en: surged|surge|soar|soared|(rose|rise) sharply|big (rise|gain)
        sql: ClosePrice >= 1.05 * PrevClosePrice - 0.000001
        note: [大涨指单日上涨5%或以上, A surge is a day's rise of 5% or more]
      plunged: &plunged
        zh: 大跌|暴跌|大幅下跌
        en: plunged|plummet|plummeted|(fell|fall) sharply|big (fall|drop)
        sql: ClosePrice <= 0.95 * PrevClosePrice + 0.000001
        note: [大跌指单日下跌5%或以上, A plunge is a day's fall of 5% or more]
      why_limit_up: &why_limit_up
        zh: 涨停原因|涨停[板]+(原因|理由|为什么|为何|为啥|因为啥|因为什么)
        en: limit-up reason|[hit] limit up+(reason|why|cause)
        means: [limit_up, limit_remark, news_items]
      why_limit_down: &why_limit_down
        zh: 跌停原因|跌停[板]+(原因|理由|为什么|为何|为啥|因为啥|因为什么)
        en: limit-down reason|[hit] limit down+(reason|why|cause)
        means: [limit_down, news_items]
      why_surged: &why_surged
        zh: 大涨原因|(大涨|暴涨)+(原因|理由|为什么|为何|为啥|因为啥|因为什么)
        en: surge reason|(stock|share|price) (surge|soar)+(reason|why)
        means: [surged, news_items]
      why_plunged: &why_plunged
        zh: 大跌原因|(大跌|暴跌)+(原因|理由|为什么|为何|为啥|因为啥|因为什么)
        en: plunge reason|(stock|share|price) (plunge|plummet)+(reason|why)
        means: [plunged, news_items]

  qt_dailyquote:
    zh: 日行情|日线|日K线|行情|交易数据|开高低收|开盘最高最低收盘|OHLC|四价
    en: daily quote|daily bar|OHLC|quote|trading data|open high low close
    about: >-
      A security's day: unadjusted prices, volume in shares, value in yuan, and no change percentage. It may also hold funds
      and indexes. Keep days without trades (TurnoverVolume = 0) out of lows and averages.
    shape: daily
    of: {share: InnerCode}
    time: TradingDay
    priority: 1
    show: [OpenPrice, HighPrice, LowPrice, ClosePrice]
    verbs: *trading
    columns:
      TradingDay: *day
      ClosePrice: *close
      OpenPrice: *open
      HighPrice: *high
      LowPrice: *low
      PrevClosePrice: *previous
      TurnoverVolume: *volume
      TurnoverValue: *value
      TurnoverDeals:
        zh: 成交笔数|交易笔数|成交(次数|单数)|交易次数
        en: number of trades|how many trades|trade count|number of deals|number of transactions|(transaction|deal) count|(trading|transaction) deals|~transactions|~trades
        sql: "NULLIF(TurnoverDeals, 0)"
        over: sum
      change: {<<: *change, sql: "100.0 * (ClosePrice - PrevClosePrice) / NULLIF(PrevClosePrice, 0)"}
      fall:
        <<: *fall
        sql: "-(100.0 * ({window} - PrevClosePrice) / NULLIF(PrevClosePrice, 0))"
        windows: {1d: ClosePrice}
      day_change: {<<: *day_change, sql: "100.0 * (ClosePrice - PrevClosePrice) / NULLIF(PrevClosePrice, 0)"}
      day_fall: {<<: *day_fall, sql: "100.0 * (PrevClosePrice - ClosePrice) / NULLIF(PrevClosePrice, 0)"}
      AdjClosePrice: &adjusted {zh: "复权收盘价|[前]复权(收盘价|价|股价)", en: "adjusted (close|closing price)|adj close", unit: money, over: last}
      price_move: *move
      amplitude: {<<: *range, sql: "100.0 * (HighPrice - LowPrice) / NULLIF(PrevClosePrice, 0)"}
      average_price: {<<: *average, sql: "1.0 * TurnoverValue / NULLIF(TurnoverVolume, 0)"}
      up_price: *up_price
      down_price: *down_price
      band: *band
      limit_streak: *limit_streak
      limit_remark: *limit_remark
      news_items: *news_items
    conditions:
      up: {<<: *up, sql: ClosePrice > PrevClosePrice}
      down: {<<: *down, sql: ClosePrice < PrevClosePrice}
      flat: {<<: *flat, sql: ClosePrice = PrevClosePrice AND TurnoverVolume > 0}
      no_trades: *no_trades
      opened_up: *opened_up
      opened_down: *opened_down
      white_candle: *white
      black_candle: *black
      limit_up: *limit_up
      limit_down: *limit_down
      touched_up: *touched_up
      touched_down: *touched_down
      broken_up: *broken_up
      locked_up: *locked_up
      locked_down: *locked_down
      limit_run: *limit_run
      surged: *surged
      plunged: *plunged
      why_limit_up: *why_limit_up
      why_limit_down: *why_limit_down
      why_surged: *why_surged
      why_plunged: *why_plunged

  cs_hkstockperformance:
    zh: 港股行情表现|行情|交易数据
    en: Hong Kong stock performance data|quote|trading data
    about: >-
      A Hong Kong share's day; InnerCode joins hk_secumain. Money is in CurrencyUnitCode (1100 HKD) whatever the labels say.
      Suffixes RW, RM, RMThree, RMSix, RY are trailing windows and TW, TM, YTD to date: never sum them.
    shape: daily
    of: {hk: InnerCode}
    time: TradingDay
    show: [ClosePrice, ChangePCT, TurnoverVolume, TurnoverValue]
    verbs: *trading
    windows: *windows
    slots: *spans
    columns:
      TradingDay: *day
      ClosePrice: *close
      OpenPrice: *open
      HighPrice: *high
      LowPrice: *low
      PrevClosePrice: *previous
      TurnoverVolume: *volume
      TurnoverValue: *value
      ChangePCT: *change
      fall: *fall
      day_change: *day_change
      day_fall: *day_fall
      # Computed, because the stored ChangeOFTW can repeat the volume.
      price_move: *move
      RangePCT: *range
      TurnoverRate: *rate
      AvgPrice: *average
      TotalMV: *cap
      NegotiableMV: *float_cap
      highest_close: *highest_close
      lowest_close: *lowest_close
      daily_value: *daily_value
      daily_rate: *daily_rate
      "ChangePCT{span}": *span_change
      "TurnoverValue{span}": *span_value
      "TurnoverVolume{span}": *span_volume
      "TurnoverRate{span}": *span_rate
      "RangePCT{span}": *span_range
      "AvgPrice{span}": *span_average
      "HighPrice{span}": *span_high
      "LowPrice{span}": *span_low
      HighAdjustedPrice: *adjusted_high
      LowAdjustedPrice: *adjusted_low
      HighAdjustedPriceDate: *adjusted_high_day
      LowAdjustedPriceDate: *adjusted_low_day
      CurrencyUnitCode: {zh: ~币种|~货币, en: ~currency, codes: {1000: [~美元计价, ~USD-quoted], 1100: [~港元计价, ~HKD-quoted], 1420: [~人民币计价, ~CNY-quoted]}}
    conditions: {up: *up, down: *down, flat: *flat, no_trades: *no_trades, opened_up: *opened_up, opened_down: *opened_down,
                 white_candle: *white, black_candle: *black}

  us_dailyquote:
    zh: 美股日行情|行情|交易数据
    en: US daily quote|quote|trading data
    about: >-
      A US security's day, in dollars; InnerCode joins us_secumain, and few securities have rows. Volume is in shares and
      ChangePCT in percent. AvgPrice and TurnoverValue are almost always NULL.
    shape: daily
    of: {us: InnerCode}
    time: TradingDay
    show: [Close, ChangePCT, Volume]
    verbs: *trading
    columns:
      TradingDay: *day
      Close: *close
      AdjClosePrice: *adjusted
      Open: {<<: *open, sql: 'NULLIF("Open", 0)'}
      High: {<<: *high, sql: "NULLIF(High, 0)"}
      Low: {<<: *low, sql: "NULLIF(Low, 0)"}
      PrevClosePrice: *previous
      Volume: {<<: *volume, sql: "NULLIF(Volume, 0)"}
      TurnoverValue: {<<: *value, unit: wan_money}
      AvgPrice: *average
      ChangePCT: {<<: *change, unrounded: &us_rise 'COALESCE(100.0 * "Close" / NULLIF(PrevClosePrice, 0) - 100, ChangePCT)'}
      fall: {<<: *fall, windows: {1d: ChangePCT}, unrounded: *us_rise}
      day_change: *day_change
      day_fall: *day_fall
      ChangeOF: {<<: *move, sql: null}
      amplitude: {<<: *range, sql: "100.0 * (High - Low) / NULLIF(PrevClosePrice, 0)"}
      MarketCap: *cap
      ShareOST:
        zh: 总股本|[证券]总股(本|数)|股本|发行在外股[数|份]
        en: shares outstanding|outstanding shares|total shares|share count|total share capital|total number of shares
        unit: shares
        over: last
      EPSTTM: {zh: "每股收益TTM|[滚动]每股收益|EPS", en: "trailing EPS|[trailing] (EPS|earnings per share) [TTM]", unit: money, over: last}
      pe:
        zh: 市盈率TTM|[滚动]市盈率|PE
        en: trailing P/E|[trailing] (PE|P/E) [ratio] [TTM]|price to earnings [ratio]
        sql: '"Close" / NULLIF(EPSTTM, 0)'
        unit: multiple
        over: last
    conditions:
      up: *up
      down: *down
      flat: {<<: *flat, sql: ChangePCT = 0 AND Volume > 0}
      no_trades: {<<: *no_trades, sql: Volume = 0}
      opened_up: {<<: *opened_up, sql: '"Open" > PrevClosePrice'}
      opened_down: {<<: *opened_down, sql: '"Open" > 0 AND "Open" < PrevClosePrice'}

  asset_quotes:
    zh: 行情|交易数据
    en: quote|trading data
    about: The day of a row of assets. Prices, volume and value are in whatever units the imported file used.
    shape: daily
    of: {asset: InnerCode}
    time: TradingDay
    show: [OpenPrice, HighPrice, LowPrice, ClosePrice]
    verbs: *trading
    columns:
      TradingDay: *day
      ClosePrice: {<<: *close, unit: null}
      OpenPrice: {<<: *open, unit: null}
      HighPrice: {<<: *high, unit: null}
      LowPrice: {<<: *low, unit: null}
      PrevClosePrice: {<<: *previous, unit: null}
      AdjClosePrice: {<<: *adjusted, unit: null}
      TurnoverVolume: {<<: *volume, unit: null}
      TurnoverValue: {<<: *value, unit: null}
      ChangePCT: *change
      fall: {<<: *fall, windows: {1d: ChangePCT}}
      day_change: *day_change
      day_fall: *day_fall
      RangePCT: *range
    conditions: {up: *up, down: *down, white_candle: *white, black_candle: *black}
