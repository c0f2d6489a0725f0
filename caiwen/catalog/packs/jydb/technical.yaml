# Chart patterns, volume indicators, money flow and suspensions of A-shares.
version: 1
tables:
  cs_stockpatterns:
    zh: 技术形态
    en: chart pattern|technical pattern
    about: >-
      An A-share's day of flags, 1 yes and 2 no: new highs and lows of intraday price (HPrice, LPrice), close, volume and
      value, by window. RisingUpDays and the like are streak lengths. RaisingLimitInNDays is the vendor's text for a run of limit-ups.
    shape: daily
    of: {share: InnerCode}
    time: TradingDay
    priority: 3
    verbs:
      - 创|创下|创出|创了|刷新|达到|出现|呈现|呈|创造|触及|突破|再创|刷出|走出
      - >-
        hit|hitting|reach|reached|reaching|set|setting|make|made|post|posted|touch|touched|record|recorded|achieve|achieved|notch|notched|mark|marked|create|created|
        break|broke|register|registered
    slots:
      average: {Five: [5日|五日, 5-day], Ten: [10日|十日, 10-day], Twenty: [20日|二十日, 20-day], Sixty: [60日|六十日, 60-day]}
    columns:
      TradingDay: &day {zh: ~交易日期|~日期, en: ~trading date|~date}
      RisingUpDays:
        zh: 连涨天数|连续上涨天数|连涨|连续(涨|收涨)[了]+(几天|多少天)|连续涨天数|连涨日数|持续上涨天数
        en: >-
          consecutive up days|run of consecutive up days|(winning|rising) streak|consecutive (rising days|days of gains|days of rises)|days+(rising|risen) consecutively|how many consecutive days+(risen|rise|rising)|
          consecutive days of (increase|rise|rising|price increase|price rise|growth)|consecutive (gaining|winning|increase|rise) days|
          days of (consecutive|continuous) (gain|rise|increase|price increase)|continuous (rising|up) days|up streak|
          (rising|risen|rose|increasing) (consecutively|continuously)|(continuous|consecutive) price (increase|rise)
        unit: days
        over: last
      FallingDownDays:
        zh: 连跌天数|连续下跌天数|连跌|连续(跌|收跌)[了]+(几天|多少天)|连续跌天数|连跌日数|持续下跌天数
        en: >-
          consecutive down days|run of consecutive down days|(losing|falling) streak|consecutive (falling days|declining days|days of decline|days of losses)|
          days+(falling|declining|fallen) consecutively|how many consecutive days+(fallen|fall|falling)|consecutive days of (decrease|fall|falling|drop|price decline|price drop)|consecutive (losing|decline) days|
          days of (consecutive|continuous) (decline|fall|drop|loss|price decline)|continuous (falling|down|declining) days|down streak|
          (falling|declining|fallen|fell|declined|dropping) (consecutively|continuously)|(continuous|consecutive) price (decline|drop|decrease)
        unit: days
        over: last
      VolumeRisingUpDays:
        zh: 连续放量天数|连续放量|持续放量[天数]|成交量连续(放大|增加)[天数]
        en: >-
          consecutive days of rising volume|consecutive days of (increased|increasing|higher) volume|rising volume streak|
          consecutive days (of|with) (rising|increased|increasing|higher|expanding|growing) trading volume|consecutive days of volume (increase|expansion|growth)|
          days of (consecutive|continuous) volume (increase|expansion|growth)|(consecutive|continuous) volume (increase|expansion) [days]
        unit: days
        over: last
      VolumeFallingDownDays:
        zh: 连续缩量天数|连续缩量|持续缩量[天数]|成交量连续(萎缩|减少)[天数]
        en: >-
          consecutive days of falling volume|consecutive days of (decreased|decreasing|lower|shrinking) volume|falling volume streak|
          consecutive days (of|with) (falling|decreased|decreasing|lower|shrinking|reduced|declining) trading volume|consecutive days of (reduced|declining) volume|
          consecutive days of volume (decrease|contraction|decline|shrinkage|reduction)|
          days of (consecutive|continuous) volume (decrease|contraction|decline|shrinkage|reduction)|
          (consecutive|continuous) volume (decrease|contraction|shrinkage) [days]
        unit: days
        over: last
      record_highs:
        zh: 创历史新高次数
        en: count of all-time highs
        sql: "{window}"
        windows: {1d: HighestHPTimesSL, 1w: HighestHPTimesRW, 1m: HighestHPTimesRM, 3m: HighestHPTimesRMThree, 6m: HighestHPTimesRMSix,
                  1y: HighestHPTimesRY}
        window: 1d
        unit: times
        over: sum
      record_lows:
        zh: 创历史新低次数
        en: count of all-time lows
        sql: "{window}"
        windows: {1d: LowestLowPriceTimesSL, 1w: LowestLowPriceTimesRW, 1m: LowestLowPriceTimesRM, 3m: LowestLPTimesRMThree,
                  6m: LowestLPTimesRMSix, 1y: LowestLPTimesRY}
        window: 1d
        unit: times
        over: sum
      RaisingLimitInNDays: {zh: N天M板|几天几板, en: limit-ups in recent days, type: text}
      MAverageArrangements:
        zh: 均线排列|均线[多空头|多空]排列[情况|形态]|均线(形态|状态)
        en: >-
          moving-average alignment|(moving average|MA) (alignment|arrangement)|arrangement of moving averages|(moving average|MA) (pattern|formation|order)|
          alignment of moving averages
        codes:
          1:
            - 多头排列|均线多头[排列]|均线(呈|呈现|为|是|处于)多头排列
            - >-
              bullish alignment|bullish (moving average|MA) (alignment|arrangement)|bullish arrangement|(long|bull) (arrangement|alignment)|
              bullish (moving averages|MA|formation)|bullishly aligned
          2:
            - 空头排列|均线空头[排列]|均线(呈|呈现|为|是|处于)空头排列
            - >-
              bearish alignment|bearish (moving average|MA) (alignment|arrangement)|bearish arrangement|(short|bear) (arrangement|alignment)|
              bearish (moving averages|MA|formation)|bearishly aligned
          0: [~无明显排列, ~no alignment]
    conditions:
      new_high: &high
        zh: 新高|股价+新高|最高价+新高|盘中新高
        en: >-
          new high|fresh high|(price|stock price|share price)+new high|new intraday high|~high|new (peak|price high)|(highest price|high price)+new high|
          (hit|hitting|set|setting|made)+high
        sql: "{window} = 1"
        windows: {1w: IfHighestHPriceRW, 1m: IfHighestHPriceRM, 3m: IfHighestHPriceRMThree, 6m: IfHighestHPriceRMSix,
                  1y: IfHighestHPriceRY, all: IfHighestHPriceSL}
      new_low: &low
        zh: 新低|股价+新低|最低价+新低|盘中新低
        en: >-
          new low|fresh low|(price|stock price|share price)+new low|new intraday low|~low|new (trough|price low)|(lowest price|low price)+new low|
          (hit|hitting|set|setting|made)+low
        sql: "{window} = 1"
        windows: {1w: IfLowestLPriceRW, 1m: IfLowestLPriceRM, 3m: IfLowestLPRMThree, 6m: IfLowestLPriceRMSix,
                  1y: IfLowestLPriceRY, all: IfLowestLPriceSL}
      close_high: &close_high
        zh: 收盘价新高|(收盘价|收盘)+新高|新高收盘价
        en: new closing high|(close|closing price|close at|closed at)+new high|new high in closing price|closing price high|new high close
        sql: "{window} = 1"
        windows: {1w: IfHighestCPriceRW, 1m: IfHighestCPriceRM, 3m: IfHighestCPriceRMThree, 6m: IfHighestCPriceRMSix,
                  1y: IfHighestCPriceRY, all: IfHighestCPriceSL}
      close_low: &close_low
        zh: 收盘价新低|(收盘价|收盘)+新低|新低收盘价
        en: new closing low|(close|closing price|close at|closed at)+new low|new low in closing price|closing price low|new low close
        sql: "{window} = 1"
        windows: {1w: IfLowestClosePriceRW, 1m: IfLowestClosePriceRM, 3m: IfLowestCPriceRMThree, 6m: IfLowestCPriceRMSix,
                  1y: IfLowestClosePriceRY, all: IfLowestClosePriceSL}
      volume_high: &volume_high
        zh: 成交量新高|成交量+新高|新高成交量
        en: >-
          new volume high|[trading] volume+new high|volume high|new high in [trading] volume|(transaction|trade) volume+new high|new trading volume high|
          new high in transaction volume
        sql: "{window} = 1"
        windows: {1w: IfHighestTVolumeRW, 1m: IfHighestTVolumeRM, 3m: IfHighestTVRMThree, 6m: IfHighestTVolumeRMSix,
                  1y: IfHighestTVolumeRY, all: IfHighestTVolumeSL}
      volume_low: &volume_low
        zh: 成交量新低|成交量+新低|新低成交量
        en: >-
          new volume low|[trading] volume+new low|volume low|new low in [trading] volume|(transaction|trade) volume+new low|new trading volume low|
          new low in transaction volume
        sql: "{window} = 1"
        windows: {1w: IfLowestTVolumeRW, 1m: IfLowestTVolumeRM, 3m: IfLowestTVolumeRMThree, 6m: IfLowestVolumeRMSix,
                  1y: IfLowestTVolumeRY, all: IfLowestTVolumeSL}
      value_high: &value_high
        zh: 成交金额新高|成交(金额|额)+新高|新高成交(金额|额)
        en: >-
          new high in value traded|(value traded|traded value|trading value|trading amount|transaction amount|turnover)+new high|
          new high in (trading value|trading amount|transaction amount|transaction value|turnover)|transaction value+new high
        sql: "{window} = 1"
        windows: {1w: IfHighestTValueRW, 1m: IfHighestTValueRM, 3m: IfHighestTValueRMThree, 6m: IfHighestTValueRMSix,
                  1y: IfHighestTValueRY, all: IfHighestTValueSL}
      value_low: &value_low
        zh: 成交金额新低|成交(金额|额)+新低|新低成交(金额|额)
        en: >-
          new low in value traded|(value traded|traded value|trading value|trading amount|transaction amount|turnover)+new low|
          new low in (trading value|trading amount|transaction amount|transaction value|turnover)|transaction value+new low
        sql: "{window} = 1"
        windows: {1w: IfLowestTValueRW, 1m: IfLowestTValueRM, 3m: IfLowestTValueRMThree, 6m: IfLowestTValueRMSix,
                  1y: IfLowestTValueRY, all: IfLowestTValueSL}
      record_high: {<<: *high, window: all, zh: 历史新高|股价+历史新高|历史最高纪录|上市以来新高, en: "all-time high|[new] (all time|record|historical) high|[new] (historic|lifetime) high|ATH"}
      record_low: {<<: *low, window: all, zh: 历史新低|股价+历史新低|上市以来新低, en: "all-time low|[new] (all time|record|historical) low|[new] (historic|lifetime) low"}
      record_close:
        {<<: *close_high, window: all, zh: 收盘价历史新高|(收盘价|收盘)+历史新高, en: "record close|(all time|record) closing high|(close|closing price)+(all time|record) high"}
      record_low_close:
        {<<: *close_low, window: all, zh: 收盘价历史新低|(收盘价|收盘)+历史新低, en: "record low close|(all time|record) closing low|(close|closing price)+(all time|record) low"}
      record_volume: {<<: *volume_high, window: all, zh: 成交量历史新高|成交量+历史新高|历史天量, en: "record volume|[trading] volume+(all time|record) high"}
      record_low_volume: {<<: *volume_low, window: all, zh: 成交量历史新低|成交量+历史新低|历史地量, en: "record low volume|[trading] volume+(all time|record) low"}
      record_value: {<<: *value_high, window: all, zh: 成交金额历史新高|成交(金额|额)+历史新高, en: record value traded|(value traded|trading value)+(all time|record) high}
      record_low_value:
        {<<: *value_low, window: all, zh: 成交金额历史新低|成交(金额|额)+历史新低, en: record low value traded|(value traded|trading value)+(all time|record) low}
      weekly_high: {zh: 周度新高, en: "new weekly high|weekly [new] high", sql: IfHighestHPriceRW = 1}
      weekly_low: {zh: 周度新低, en: "new weekly low|weekly [new] low", sql: IfLowestLPriceRW = 1}
      monthly_high: {zh: 月度新高, en: "new monthly high|monthly [new] high", sql: IfHighestHPriceRM = 1}
      monthly_low: {zh: 月度新低, en: "new monthly low|monthly [new] low", sql: IfLowestLPriceRM = 1}
      quarterly_high: {zh: 季度新高, en: "new quarterly high|quarterly [new] high", sql: IfHighestHPriceRMThree = 1}
      quarterly_low: {zh: 季度新低, en: "new quarterly low|quarterly [new] low", sql: IfLowestLPRMThree = 1}
      yearly_high: {zh: 52周新高|年度新高, en: "52-week high|[new] (52 week|yearly) high", sql: IfHighestHPriceRY = 1}
      yearly_low: {zh: 52周新低|年度新低, en: "52-week low|[new] (52 week|yearly) low", sql: IfLowestLPriceRY = 1}
      volume_up:
        zh: 放量|成交放量|量能放大
        en: rising volume|(increased|heavier|expanding) volume|(increased|rising|higher|expanding) trading volume|volume (expansion|expanded|surge)
        sql: VolumeRisingUpDays > 0
        note: [放量指成交量高于前一交易日, Rising volume means above the previous trading day's]
      volume_down:
        zh: 缩量|成交缩量|量能萎缩
        en: shrinking volume|(decreased|lighter|falling) volume|(decreased|shrinking|reduced) trading volume|reduced volume|volume (contraction|shrank|shrinkage)
        sql: VolumeFallingDownDays > 0
        note: [缩量指成交量低于前一交易日, Shrinking volume means below the previous trading day's]
      "above_{average}":
        zh: 向上有效突破{average}均线|[向上][有效]突破{average}(均线|线)|站上{average}(均线|线)|[向上][有效]突破{average}移动平均线
        en: >-
          broke above the {average} moving average|(break|broke|breakout) above {average} (moving average|MA|average)|
          [effectively] (break|broke|broken|breaking) (through|above|up through) {average} (moving average|MA) [line]|
          upward (breakthrough|breakout) of {average} moving average|
          [valid|effective] upward (break|breakout|breakthrough) (of|through|above) {average} (moving average|MA)
        sql: BreakingMAverage{average} = 1
        note: &breakout [有效突破指连续第三天收在均线的另一侧, A break counts on the third close past the average]
      "below_{average}":
        zh: 向下有效突破{average}均线|向下突破{average}(均线|线)|[有效]跌破{average}(均线|线)|失守{average}(均线|线)|[有效]跌破{average}移动平均线
        en: >-
          broke below the {average} moving average|(break|broke) below {average} (moving average|MA|average)|
          [effectively] (break|broke|broken|breaking|fell|fall|fallen|dropped) below {average} (moving average|MA) [line]|
          downward (breakthrough|breakout) of {average} moving average|
          [valid|effective] downward (break|breakout|breakthrough) (of|through|below) {average} (moving average|MA)
        sql: BreakingMAverage{average} = 2
        note: *breakout

  cs_turnovervoltecindex:
    zh: 成交量技术指标|量能指标
    en: volume indicator
    about: >-
      An A-share's indicators per day and IndexCycle: fix it (0 daily; 1 to 5 weekly to yearly, on the same dates). All are of
      volume (VMA, VMACD) or value traded (AMA), never of price.
    shape: daily
    of: {share: InnerCode}
    time: TradingDay
    over: last
    defaults:
      - {sql: IndexCycle = 0}
    slots:
      days: {"5": [5日, 5-day], "10": [10日, 10-day], "20": [20日, 20-day], "30": [30日, 30-day], "60": [60日, 60-day],
             "120": [120日, 120-day], "250": [250日, 250-day]}
    conditions:
      daily_cycle: {zh: "~日线|~日线(周期|级别)|~日周期|~日度", en: ~daily cycle|~daily|~daily (period|chart), sql: IndexCycle = 0, version: true}
      weekly_cycle: {zh: "~周线|~周线(周期|级别)|~周周期|~周度", en: ~weekly cycle|~weekly|~weekly (period|chart), sql: IndexCycle = 1, version: true}
      monthly_cycle: {zh: "~月线|~月线(周期|级别)|~月周期", en: ~monthly cycle|~monthly (period|chart), sql: IndexCycle = 2, version: true}
      quarterly_cycle: {zh: "~季线|~季线(周期|级别)|~季周期", en: ~quarterly (cycle|chart), sql: IndexCycle = 3, version: true}
      half_yearly_cycle: {zh: ~半年周期|~半年线周期, en: ~half-yearly (cycle|chart), sql: IndexCycle = 4, version: true}
      yearly_cycle: {zh: ~年周期|~年线周期, en: ~yearly (cycle|chart), sql: IndexCycle = 5, version: true}
    columns:
      TradingDay: *day
      IndexCycle: {zh: 指标周期, en: indicator (cycle|period)}
      "AMA{days}":
        zh: "{days}成交额均线|{days}均额|{days}[内]平均成交(额|金额)|{days}成交(额|金额)[简单]移动平均[值|线]|成交(额|金额)[简单]移动平均{days}|AMA{days}|{days}成交金额均线|成交(额|金额)+{days}(均线|移动平均线|移动平均|简单移动平均)"
        en: >-
          {days} moving average of value traded|{days} average (value traded|trading value|turnover|transaction amount)|{days} AMA|
          {days} [simple] moving average [of] (transaction amount|trading value|trading amount|turnover)|{days} average trading amount|
          {days} (turnover|transaction amount|trading value) (moving average|MA)|
          (value traded|trading value|transaction amount|trading amount|turnover)+{days} [simple] (moving average|MA)
        unit: yuan
      "VMA{days}":
        zh: "{days}均量|{days}均量线|{days}[内]平均成交量|{days}成交量(均线|移动平均|简单移动平均)|成交量[简单]移动平均{days}|VMA{days}|{days}成交均量|{days}成交量[简单]移动平均(值|线)|成交量+{days}(均线|移动平均线|移动平均|简单移动平均)"
        en: >-
          {days} average volume|{days} average trading volume|{days} volume (moving average|MA)|{days} moving average of volume|{days} VMA|
          {days} [simple] moving average [of] [trading] volume|{days} trading volume (moving average|MA)|{days} average transaction volume|
          average [trading] volume (within|over) {days}|[trading] volume+{days} [simple] (moving average|MA)
        unit: shares
      VMACD_MACD: {zh: "成交量MACD|VMACD|量MACD|MACD[指标]+成交量|成交量指数平滑异同平均[MACD]", en: "volume MACD|VMACD|MACD [indicator]+[trading] volume"}
      VMACD_DIFF: {zh: 成交量DIFF|(VMACD|成交量MACD|成交量指数平滑异同平均)(DIFF|DIF)|~DIFF|~DIF, en: volume DIFF|(VMACD|volume MACD) (DIFF|DIF)|~DIFF}
      VMACD_DEA: {zh: 成交量DEA|(VMACD|成交量MACD|成交量指数平滑异同平均)DEA|~DEA, en: volume DEA|(VMACD|volume MACD) (DEA|signal line)|~DEA}
      VMACD_EMA12: {zh: 成交量EMA12|成交量12日EMA|成交量指数平滑异同平均12日, en: volume EMA12|12 day volume EMA, unit: shares}
      VMACD_EMA26: {zh: 成交量EMA26|成交量26日EMA|成交量指数平滑异同平均26日, en: volume EMA26|26 day volume EMA, unit: shares}
      VolumeRatio: {zh: 量比|量比(指标|值), en: volume ratio|relative volume|(trading volume|quantity) ratio|volume ratio indicator}
      VOSC: {zh: "VOSC成交量震荡指标|VOSC[指标]|成交量(震荡|振荡)[指标]", en: "volume oscillator|VOSC [volume oscillator]|VOSC indicator|trading volume oscillator|volume oscillation [indicator]"}
      TAPI_TAPI: {zh: "TAPI|TAPI指标|[TAPI]加权指数成交量", en: TAPI|TAPI indicator}
      TAPI_TAPIMA: {zh: TAPIMA|TAPI均线, en: TAPIMA|TAPI moving average}
      VSTD: {zh: "VSTD成交量标准差|VSTD[指标]|成交量标准差", en: "VSTD|VSTD volume standard deviation|[trading] volume standard deviation|standard deviation of [trading] volume", unit: shares}
      VROC:
        zh: "[VROC]量变动速率|VROC[指标]|成交量变动速率"
        en: volume rate of change|VROC [volume rate of change]|trading volume rate of change|VROC (indicator|volume change rate)
        unit: percent
      VR: {zh: "[VR]成交量比率|VR指标|VR值|~VR", en: VR indicator|VR volume ratio|~VR|VR volume ratio indicator, unit: percent}
      VRSI:
        zh: "[VRSI]量相对强弱[指标]|VRSI[指标]|成交量(RSI|相对强弱)"
        en: >-
          VRSI|VRSI [volume] relative strength|volume (RSI|relative strength)|VRSI (indicator|index)|[VRSI] volume relative strength (index|indicator)|
          VRSI relative strength (index|indicator)

  cs_stockcapflowindex:
    zh: 资金流向|资金流|资金流向数据|资金(流动|进出|动向)
    en: money flow|capital flow|fund flow|(money|capital|fund) flow (data|direction)|flow of (funds|capital|money)
    about: >-
      An A-share's money flow per day and TimeRange (use 1, the whole day), by order size. Main is Large plus Huge; Total nets to
      zero. Ratios are percent. Active-order (Act) columns hold 0 before late 2022.
    shape: daily
    of: {share: InnerCode}
    time: TradingDay
    show: [MainNetBuyValue, LargeNetBuyValue, MediumNetBuyValue, SmallNetBuyValue]
    defaults:
      - {sql: TimeRange = 1}
    slots:
      size:
        Small: [小单|散户|小单资金|散户资金|小额单|小户, small order|retail|small|retail (investor|order|money)|small (sized|size) order|small (trade|ticket)]
        Medium: [中单|中单资金|中户, medium order|mid size order|medium|(medium|mid) (sized|size) order|medium (trade|ticket)]
        Large: [大单|大单资金|大额单|大户, large order|big order|large|large (sized|size) order|large (trade|ticket)]
        Huge:
          - 超大单|特大单|超大单资金|特大单资金|巨单
          - extra-large order|super large order|huge order|extra large|(ultra large|very large|oversized|super|mega|jumbo|extra big) order|super large|ultra large
        Main:
          - 主力|主力资金|主力单|大资金
          - main force|main capital|main fund|main money|smart money|main force (fund|capital|money)|(major|main) (player|investor)|major (fund|capital)|big money|~main
    columns:
      TradingDay: *day
      TimeRange:
        zh: ~成交时间区间|~时段
        en: ~session part
        codes: {1: [~全盘|~全天, ~whole day], 2: [~开盘时段, ~opening session], 3: [~尾盘, ~closing session]}
      "{size}NetBuyValue":
        zh: "{size}净流入额|{size}+净(流入|买入)[额|金额|资金]|{size}+净买|{size}+(抢筹|买得)"
        en: >-
          {size} net inflow|{size}+net (inflow|buying|purchase) [amount|value]|{size}+net (buy|capital inflow|fund inflow|money inflow|flow|bought) [amount|value]|
          {size}+net buyer
        unit: yuan
        over: sum
      "{size}_net_outflow":
        zh: "{size}净流出额|{size}+净(流出|卖出)[额|金额|资金]|{size}+净卖|{size}+(砸得|出逃|撤离)|{size}+跑得"
        en: >-
          {size} net outflow|{size}+net (outflow|selling) [amount|value]|{size}+net (sell|capital outflow|fund outflow|money outflow|sold|sale) [amount|value]|
          {size}+net seller
        sql: -{size}NetBuyValue
        unit: yuan
        over: sum
      "{size}NetBuyVolume":
        {zh: "{size}净流入量|{size}+净(流入|买入)(量|股数)", en: "{size} net inflow volume|{size}+net (inflow|buying) (volume|shares)|{size}+net (buy|purchase) volume", unit: shares, over: sum}
      "{size}BuyValue":
        zh: "{size}流入额|{size}+(流入|买入)[额|金额]"
        en: "{size} inflow|{size}+(inflow|buying) [amount|value]|{size}+(buy|purchase|capital inflow|fund inflow) (amount|value)|{size}+(capital|fund) inflow"
        unit: yuan
        over: sum
      "{size}SellValue":
        zh: "{size}流出额|{size}+(流出|卖出)[额|金额]"
        en: "{size} outflow|{size}+(outflow|selling) [amount|value]|{size}+(sell|sale|capital outflow|fund outflow) (amount|value)|{size}+(capital|fund) outflow"
        unit: yuan
        over: sum
      "{size}BuyVolume": {zh: "{size}流入量|{size}+(流入|买入)(量|股数)", en: "{size} inflow volume|{size}+(inflow|buy|buying) volume", unit: shares, over: sum}
      "{size}SellVolume": {zh: "{size}流出量|{size}+(流出|卖出)(量|股数)", en: "{size} outflow volume|{size}+(outflow|sell|selling) volume", unit: shares, over: sum}
      "{size}BuyNum": {zh: "{size}流入笔数|{size}+(流入|买入)笔数", en: "{size} buy trades|{size}+(buy|inflow) (trade|count)", over: sum}
      "{size}SellNum": {zh: "{size}流出笔数|{size}+(流出|卖出)笔数", en: "{size} sell trades|{size}+(sell|outflow) (trade|count)", over: sum}
      "{size}BValueRatio": {zh: "{size}买入率|{size}+买入率[额]", en: "{size} buy ratio|{size}+(buy|buying) (ratio|rate)", unit: percent, over: none}
      "{size}SValueRatio": {zh: "{size}卖出率|{size}+卖出率[额]", en: "{size} sell ratio|{size}+(sell|selling) (ratio|rate)", unit: percent, over: none}
      "{size}BVolumeRatio": {zh: "{size}按量买入率|{size}+买入率量", en: "{size} buy ratio by volume", unit: percent, over: none}
      "{size}SVolumeRatio": {zh: "{size}按量卖出率|{size}+卖出率量", en: "{size} sell ratio by volume", unit: percent, over: none}
      "{size}NBValueRatio":
        zh: "{size}净买入率|{size}+净(买入|流入)率[额]|{size}+净占比"
        en: "{size} net buy ratio|{size}+net (buy|buying|inflow) (ratio|rate) [amount|by value]|{size}+net purchase (ratio|rate) [amount|by value]"
        unit: percent
        over: none
      "{size}NBVolumeRatio":
        {zh: "{size}按量净买入率|{size}+净(买入|流入)率量", en: "{size} net buy ratio by volume|{size}+net (buy|buying) (ratio|rate) volume", unit: percent, over: none}
      "{size}NBVFloatMVRatio": {zh: "{size}净买入额流通市值比", en: "{size} net buying to float market cap", unit: percent, over: none}
      "{size}NBVFloatSRatio": {zh: "{size}净买入量流通股本比", en: "{size} net buying to float shares", unit: percent, over: none}
      net_inflow:
        zh: 主力资金净流入|[资金]净流入[额|金额]|资金净买入[额]|净买[入]
        en: main-force net capital inflow|net [capital|money] inflow [amount]|net fund inflow [amount]|net inflow of (funds|capital|money)|net (buying|buy|purchases)
        sql: MainNetBuyValue
        unit: yuan
        over: sum
        note: &main [未指明单型的资金流向按主力（大单加超大单）, "Flows with no order size are the main force's (large and extra-large orders)"]
      net_outflow:
        zh: 主力资金净流出|[资金]净流出[额|金额]|资金净卖出[额]|净卖[出]
        en: main-force net capital outflow|net [capital|money] outflow [amount]|net fund outflow [amount]|net outflow of (funds|capital|money)|net (selling|sell)
        sql: -MainNetBuyValue
        unit: yuan
        over: sum
        note: *main

  lc_suspendresumption:
    zh: 停牌|停复牌|停牌(记录|事件)|停过牌|暂停交易|停止交易|临时停牌|临停
    en: >-
      suspension|trading (suspension|halt)|halt|suspended|halted|suspend trading|suspend|(stock|share) (suspension|halt)|suspension (of trading|record|event)|
      suspended (from trading|trading)|(halt|halted|stopped|stop) trading
    about: >-
      A suspension of an A-share from SuspendDate to ResumptionDate, intraday halts included (SuspendType). SuspendReason is text and
      SuspendStatement its code. A date difference gives calendar days; for trading days count qt_stockperformance.Ifsuspend.
    shape: event
    of: {share: InnerCode}
    time: SuspendDate
    priority: 3
    amount: length
    show: [SuspendDate, ResumptionDate, SuspendReason]
    columns:
      SuspendDate:
        zh: 停牌日期|停牌(日|时间|起始日|起始日期|开始日期)|~(开始|起始)日期
        en: suspension date|(suspension|halt) start date|~start date|(date|day|time) of suspension|suspension (time|day)|halt date|start date of suspension
        verbs: [~开始, ~start|~started|~begin|~began]
      ResumptionDate:
        zh: 复牌日期|复牌(日|时间)|~(结束|截止)日期|恢复交易(日期|时间)
        en: resumption date|date of resumption|~end date|(resumption|resume|reopening) (date|time|day)|trading resumption date|resumption|end date of suspension
        verbs: [复牌|恢复交易|复盘|重新交易|~复, resume|resumed|resume trading|resumed trading|reopen|reopened|resuming]
      SuspendTime: {zh: 停牌时刻|停牌时点, en: suspension time of day, type: text}
      ResumptionTime: {zh: 复牌时刻|复牌时点, en: resumption time of day, type: text}
      SuspendReason:
        zh: 停牌原因|停牌(理由|事由)|~[具体]原因|~理由|~为什么|~为啥|~缘由|~事由|~因为什么|~因何
        en: suspension reason|reason for suspension|~reason|~why|(halt|suspension) cause|(reason|cause) (for|of|behind) (halt|suspension|trading suspension)|~cause
        values: local
      SuspendStatement: {zh: 停牌事项说明|停牌事项, en: suspension category}
      SuspendTerm: {zh: 停牌期限, en: suspension term}
      SuspendType:
        zh: 停牌期限类型|停牌类型
        en: suspension type|type of suspension
        codes:
          10: [上午停牌, morning halt]
          20: [下午停牌, afternoon halt]
          30: [今起连续停牌|连续停牌, continuous suspension]
          40: [盘中停牌|盘中临停, intraday halt]
          50: [停牌1天|停牌一天, one-day suspension]
          60: [停牌1小时|停牌一小时, one-hour halt]
      length:
        zh: 停牌时长|~时长|~持续(时间|天数)|~停了|停牌(持续时间|多久|多长时间)|~持续[了]|~历时
        en: suspension length|(suspension|halt) duration|~duration|~length|~how long|(length|duration) of (suspension|halt)|~lasted|~last for
        sql: ROUND(JULIANDAY(ResumptionDate) - JULIANDAY(SuspendDate))
        unit: days
        over: sum
        note: [停牌时长按自然日计, The length is in calendar days]
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露)(日期|时间)
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~公告|~发布|~披露|~公布, ~announce|~announced|~disclose|~disclosed|~published]
    conditions:
      restructuring:
        zh: ~因重大资产重组|~(因|因为|由于)[筹划][重大][资产]重组|重组停牌
        en: ~for restructuring|~(for|due to|because of) [major] [asset] restructuring
        sql: SuspendStatement = 604
