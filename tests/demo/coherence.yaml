# Each statement selects the rows that break a rule, so it must find nothing.
never:
  a price outside its day's range: >-
    SELECT * FROM qt_dailyquote WHERE TurnoverVolume > 0 AND (LowPrice > min(OpenPrice, ClosePrice)
    OR HighPrice < max(OpenPrice, ClosePrice) OR TurnoverValue / TurnoverVolume NOT BETWEEN LowPrice - 1e-6 AND HighPrice + 1e-6)
  a previous close that is not the previous close: >-
    SELECT * FROM (SELECT PrevClosePrice, lag(ClosePrice) OVER (PARTITION BY InnerCode ORDER BY TradingDay) AS Earlier
    FROM qt_dailyquote) WHERE PrevClosePrice <> Earlier
  a quote on a closed day or before the listing: >-
    SELECT * FROM qt_dailyquote q JOIN secumain s USING (InnerCode)
    JOIN qt_tradingdaynew c ON c.TradingDate = q.TradingDay AND c.SecuMarket = s.SecuMarket
    WHERE IfTradingDay = 2 OR TradingDay < ListedDate
  the two quote tables disagree: >-
    SELECT * FROM qt_dailyquote q LEFT JOIN qt_stockperformance p USING (InnerCode, TradingDay)
    WHERE q.ClosePrice IS NOT p.ClosePrice OR abs(ChangePCT - 100 * (q.ClosePrice / q.PrevClosePrice - 1)) > 1e-4
  a year-to-date window that its days do not give: >-
    SELECT * FROM (SELECT *, max(HighPrice) OVER year AS High, min(nullif(LowPrice, 0)) OVER year AS Low,
    sum(TurnoverValue) OVER year AS Value, first_value(PrevClosePrice) OVER year AS Base FROM qt_stockperformance
    WINDOW year AS (PARTITION BY InnerCode, substr(TradingDay, 1, 4) ORDER BY TradingDay))
    WHERE High <> HighPriceYTD OR Low <> LowPriceYTD OR abs(Value - TurnoverValueYTD) > 1
    OR abs(ChangePCTYTD - 100 * (ClosePrice / Base - 1)) > 1e-4
  a new-high flag that the prices do not give: >-
    SELECT * FROM cs_stockpatterns f JOIN qt_dailyquote q USING (InnerCode, TradingDay)
    WHERE TradingDay > '2019-02' AND (IfHighestHPriceRW = 1) <> NOT EXISTS (SELECT 1 FROM qt_dailyquote e
    WHERE e.InnerCode = q.InnerCode AND e.TradingDay >= date(q.TradingDay, '-6 days') AND e.TradingDay < q.TradingDay
    AND e.HighPrice >= q.HighPrice)
  a limit-up that is not marked, or a mark without one: >-
    SELECT * FROM cs_stockpatterns JOIN qt_stockperformance USING (InnerCode, TradingDay)
    WHERE (ChangePCT > 9.8) <> (RaisingLimitInNDays IS NOT NULL)
  a balance sheet that does not balance: >-
    SELECT * FROM lc_balancesheetall WHERE TotalAssets <> TotalLiability + SEWithoutMI + MinorityInterests
    OR TotalNonCurrentAssets < TotalFixedAsset OR PaidInCapital > SEWithoutMI
  an income statement that does not add up: >-
    SELECT * FROM lc_incomestatementall WHERE NetProfit <> TotalProfit - IncomeTaxCost OR OperatingCost <= 0
    OR NetProfit <> NPParentCompanyOwners + MinorityProfit OR OperatingProfit <> TotalOperatingRevenue - TotalOperatingCost
  cash flows that do not reach the balance sheet's cash: >-
    SELECT * FROM lc_cashflowstatementall JOIN lc_balancesheetall USING (CompanyCode, EndDate, IfMerged, IfAdjusted)
    WHERE CashEquivalents <> BeginPeriodCash + NetOperateCashFlow + NetInvestCashFlow + NetFinanceCashFlow
  a third quarter that is not nine months less six: >-
    SELECT * FROM lc_incomestatementall q JOIN lc_incomestatementall nine USING (CompanyCode, EndDate, IfMerged)
    JOIN lc_incomestatementall six USING (CompanyCode, IfMerged)
    WHERE q.IfAdjusted = 4 AND nine.IfAdjusted = 2 AND six.IfAdjusted = 2
    AND six.EndDate LIKE substr(q.EndDate, 1, 4) || '-06%' AND q.NetProfit <> nine.NetProfit - six.NetProfit
  revenue lines that do not sum to revenue: >-
    SELECT 1 FROM lc_mainoperincome JOIN lc_incomestatementall USING (CompanyCode, EndDate, IfMerged, IfAdjusted)
    GROUP BY CompanyCode, EndDate, IfAdjusted, Classification, Level HAVING sum(MainOperIncome) <> max(OperatingRevenue)
  staff categories that do not sum to the total: >-
    SELECT 1 FROM (SELECT *, sum(EmployeeSum) AS Total FROM lc_staff GROUP BY CompanyCode, EndDate, MergeMark, ClassfiedMethod)
    GROUP BY CompanyCode, EndDate, MergeMark HAVING min(Total) <> max(Total)
  a list of holders that is not ten long, or owns too much: >-
    SELECT 1 FROM lc_mainshlistnew GROUP BY CompanyCode, EndDate, InfoTypeCode
    HAVING count(DISTINCT SHList) <> 10 OR sum(PCTOfTotalShares) > 100 OR min(HoldSum) <= 0
  an index whose size is not its count of members: >-
    SELECT 1 FROM lc_indexbasicinfo JOIN lc_indexcomponent ON IndexInnerCode = IndexCode AND Flag = 1
    GROUP BY IndexCode HAVING count(*) <> ComponentSum
  an ex-dividend date on a closed day: >-
    SELECT * FROM lc_dividend JOIN qt_tradingdaynew ON TradingDate = ExDiviDate WHERE SecuMarket = 83 AND IfTradingDay = 2
  a key that means two things: SELECT * FROM secumain a JOIN secumain b ON a.InnerCode = b.CompanyCode

# The traps of the real schema, each with the rows that show it.
traps:
  one company on two markets:
    - SELECT a.SecuCode, h.SecuCode FROM secumain a JOIN hk_secumain h USING (CompanyCode)
    - [["609003", "09901"]]
  a former name and a rejected one:
    - SELECT ChiNameAbbr, IfPassed FROM lc_namechange
    - [[云帆电子, 0], [云帆科技, 0], [稻香生态, 1]]
  a late listing:
    - SELECT min(TradingDay) FROM qt_dailyquote JOIN secumain USING (InnerCode) WHERE SecuAbbr = '微澜芯片'
    - [["2020-07-22 12:00:00.000"]]
  suspended days with a low of zero:
    - SELECT count(*), max(LowPrice) FROM qt_stockperformance JOIN lc_suspendresumption USING (InnerCode) WHERE Ifsuspend = 1
    - [[5, 0]]
  a broken run of limit-ups:
    - SELECT RaisingLimitInNDays FROM cs_stockpatterns WHERE TradingDay LIKE '2020-07%' AND RaisingLimitInNDays NOT NULL ORDER BY TradingDay
    - [[1天1板], [2天2板], [4天3板]]
  four versions of a year, with different margins:
    - >-
      SELECT count(DISTINCT round(NetProfit / OperatingRevenue, 4)) FROM lc_incomestatementall
      JOIN secumain USING (CompanyCode) WHERE SecuCode = '609001' AND EndDate LIKE '2020-12%'
    - [[4]]
  a loss, and no dividend for it:
    - >-
      SELECT SecuAbbr, IfDividend FROM lc_incomestatementall JOIN secumain USING (CompanyCode)
      JOIN lc_dividend USING (InnerCode, EndDate) WHERE NetProfit < 0 AND IfMerged = 1 AND IfAdjusted = 2
    - [[北辰重工, 0]]
  one change of controller:
    - SELECT SecuAbbr FROM lc_actualcontroller JOIN secumain USING (CompanyCode) GROUP BY 1 HAVING count(*) > 1
    - [[松涛制药]]
  industries with several members:
    - SELECT FirstIndustryName FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 GROUP BY 1 HAVING count(*) > 1 ORDER BY 1
    - [[医药生物], [计算机], [食品饮料]]
