# What `caiwen import` stores beyond Gildata's own tables and columns.
version: 1
kinds:
  asset:
    zh: 品种|交易品种|标的|~资产
    en: instrument|~asset
    table: assets
    key: InnerCode
    name: SecuAbbr
    days: asset_quotes
    tickers: [assets.SecuCode, assets.ShortCode]
    names: [assets.SecuAbbr]
    former_names: [assets.OtherNames]
    aliases:
      BTC-USD: BTC|bitcoin|比特币
      ETH-USD: ETH|ether|ethereum|以太坊|以太币
tables:
  assets:
    about: A coin, an index, a fund or anything else that has prices and is not a share.
    shape: profile
    of: {asset: InnerCode}
    columns:
      SecuCode: {zh: 代码|证券代码, en: ticker|code|symbol, type: text}
      SecuAbbr: {zh: 简称|名称, en: short name}
  price_bars:
    about: >-
      Bars that are not daily. InnerCode joins secumain, hk_secumain, us_secumain or assets. Always fix Bar (5m, 1h, 1w,
      1mo). BarTime is in UTC if the file gave a zone, and otherwise as the file wrote it. Volume is in shares.
    columns:
      Bar: {zh: K线周期|分钟线|小时线|周线|月线, en: bar length|intraday|hourly|weekly bar|monthly bar}
      InnerCode: {joins: secumain.InnerCode}
