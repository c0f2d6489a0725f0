# The tables that indicators are computed from, and the patterns that are computed where none are stored.
version: 1
tables:
  qt_dailyquote:
    prices: &prices {close: ClosePrice, open: OpenPrice, high: HighPrice, low: LowPrice, volume: TurnoverVolume, previous: PrevClosePrice}
    columns:
      up_streak: {<<: &up {like: cs_stockpatterns.RisingUpDays, indicator: "STREAK(RETURN(-1, 0) > 0)", unit: days, over: last}, failing: cs_stockpatterns}
      down_streak: {<<: &down {like: cs_stockpatterns.FallingDownDays, indicator: "STREAK(RETURN(-1, 0) < 0)", unit: days, over: last}, failing: cs_stockpatterns}
    conditions:
      averages_rising:
        <<: &rising
          zh: 均线多头排列|多头排列|均线多头|均线(呈|呈现|为|是|处于)多头排列
          en: bullish alignment|bullish (moving average|MA) (alignment|arrangement)|bullishly aligned
          indicator: MA(5) > MA(10) AND MA(10) > MA(20) AND MA(20) > MA(60)
          note: [多头排列指MA5、MA10、MA20、MA60依次由高到低, Bullish alignment is MA5 above MA10 above MA20 above MA60]
        failing: cs_stockpatterns
      averages_falling:
        <<: &falling
          zh: 均线空头排列|空头排列|均线空头|均线(呈|呈现|为|是|处于)空头排列
          en: bearish alignment|bearish (moving average|MA) (alignment|arrangement)|bearishly aligned
          indicator: MA(5) < MA(10) AND MA(10) < MA(20) AND MA(20) < MA(60)
          note: [空头排列指MA5、MA10、MA20、MA60依次由低到高, Bearish alignment is MA5 below MA10 below MA20 below MA60]
        failing: cs_stockpatterns
  qt_stockperformance: {prices: *prices}
  cs_hkstockperformance: &unpatterned
    prices: *prices
    columns: {up_streak: *up, down_streak: *down}
    conditions: {averages_rising: *rising, averages_falling: *falling}
  asset_quotes: *unpatterned
  us_dailyquote:
    <<: *unpatterned
    prices: {close: Close, open: Open, high: High, low: Low, volume: Volume, previous: PrevClosePrice}
