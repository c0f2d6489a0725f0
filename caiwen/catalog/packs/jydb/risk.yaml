# Stored risk figures. The table itself is described in quotes.yaml.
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
