# The tables that indicators are computed from.
version: 1
tables:
  qt_dailyquote:
    prices: &prices {close: ClosePrice, open: OpenPrice, high: HighPrice, low: LowPrice, volume: TurnoverVolume, previous: PrevClosePrice}
  qt_stockperformance: {prices: *prices}
  cs_hkstockperformance: {prices: *prices}
  asset_quotes: {prices: *prices}
  us_dailyquote:
    prices: {close: Close, open: Open, high: High, low: Low, volume: Volume, previous: PrevClosePrice}
