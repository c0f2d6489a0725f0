# Risk figures and moving averages of price. The tables themselves are described in quotes.yaml.
version: 1
tables:
  qt_stockperformance:
    columns:
      BetaLargeCapIndex:
        zh: Beta值|beta[系数]|贝塔[值|系数]|相对沪深300+(beta|beta值|贝塔)
        en: beta|beta (value|coefficient)|beta (against|to|versus|vs) CSI 300|beta relative to CSI 300 [index]|beta [value|coefficient]+(relative to|against) CSI 300 [index]
        over: last
        note: [Beta相对沪深300，取近一年, Beta is against the CSI 300 over one year]
      BetaCompositeIndex:
        zh: 相对综合指数Beta|相对综合指数+(beta|beta值|贝塔)
        en: beta (against|to|versus|vs) composite index|beta relative to composite index|beta [value|coefficient]+(relative to|against) composite index
        over: last
      BetaSYWGIndustryIndex:
        zh: 行业Beta|相对[申万]行业+(beta|beta值|贝塔)
        en: >-
          industry beta|beta (against|to|versus|vs) industry|beta relative to [Shenwan] industry [index]|
          beta [value|coefficient]+(relative to|against) [Shenwan] industry [index]
        over: last
      BetaMidCapIndex:
        zh: 相对中证500Beta|相对中证500+(beta|beta值|贝塔)
        en: beta (against|to|versus|vs) CSI 500|beta relative to CSI 500 [index]|beta [value|coefficient]+(relative to|against) CSI 500 [index]
        over: last
      BetaWeekly: {zh: 周步长Beta|(beta|beta值|贝塔)+周步长, en: weekly beta, over: last}
      AdjustBetaWeekly: {zh: "调整Beta[值]|调整后beta|调整贝塔", en: adjusted beta, over: last}
      AlphaLargeCapIndex:
        zh: 阿尔法|阿尔法(值|系数)|alpha[值]|相对沪深300+(alpha|阿尔法)
        en: alpha|alpha (against|to|versus|vs) CSI 300|alpha (value|coefficient)|alpha relative to CSI 300 [index]|alpha [value]+(relative to|against) CSI 300 [index]
        over: last
        note: [阿尔法相对沪深300，取近一年, Alpha is against the CSI 300 over one year]
      AlphaCompositeIndex: {zh: 相对综合指数阿尔法|相对综合指数+(alpha|阿尔法), en: alpha (against|to|versus|vs) composite index|alpha relative to composite index, over: last}
      AlphaSYWGIndustryIndex:
        zh: 行业阿尔法|相对[申万]行业+(alpha|阿尔法)
        en: industry alpha|alpha (against|to|versus|vs) industry|alpha relative to [Shenwan] industry [index]
        over: last
      AlphMidCapIndex: {zh: 相对中证500阿尔法|相对中证500+(alpha|阿尔法), en: alpha (against|to|versus|vs) CSI 500, over: last}
      YearVolatilityByDay:
        {zh: 波动率|波动率日步长|日步长波动率|日波动率|年化波动率|股价波动率|历史波动率, en: "volatility|volatility daily step|daily [step] volatility|(annualised|annualized|price|stock|historical) volatility", unit: fraction, over: none}
      YearVolatilityByWeek: {zh: 周步长波动率|波动率周步长|周波动率, en: "weekly [step] volatility|volatility weekly step", unit: fraction, over: none}
      YearSharpeRatio: {zh: "[年化]夏普比率|夏普比率年化|夏普[比|值]|夏普(指数|率|系数)", en: "Sharpe ratio|[annualised|annualized] Sharpe [ratio]|Sharpe (index|value)", over: none}

  qt_dailyquote:
    slots:
      days: {"5": [5日|五日, 5-day], "10": [10日|十日, 10-day], "20": [20日|二十日, 20-day], "30": [30日, 30-day], "60": [60日, 60-day],
             "120": [120日, 120-day], "250": [250日, 250-day]}
    columns:
      "average_close_{days}":
        zh: "{days}均线|{days}(线|移动平均线|股价均线|收盘均价)|{days}均线(价格|价|值)"
        en: "{days} moving average price|{days} [price] (moving average|MA|SMA)|{days} moving average of [closing|stock|share] price"
        sql: >-
          (SELECT CASE WHEN COUNT(*) = {days} THEN AVG(w.Price) END FROM (SELECT d.ClosePrice AS Price FROM qt_dailyquote AS d
          WHERE d.InnerCode = InnerCode AND d.TradingDay <= TradingDay AND d.TurnoverVolume > 0 ORDER BY d.TradingDay DESC LIMIT {days}) AS w)
        unit: money
        over: last
        note: [均线按未复权收盘价计算, Moving averages are of unadjusted closes]
