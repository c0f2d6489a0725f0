-- turn: fresh8----1----1 basic
SELECT BasicEPS AS "number" FROM (SELECT BasicEPS FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '海信家电') AND EndDate = '2021-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh8----1----2 basic
SELECT BasicEPS AS "number" FROM (SELECT BasicEPS FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '海信家电') AND EndDate = '2020-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT BasicEPS AS "number" FROM (SELECT BasicEPS FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '海信家电') AND EndDate = '2020-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1);

-- turn: fresh8----1----3 complex
SELECT (a.NPParentCompanyOwners + b.NPParentCompanyOwners - c.NPParentCompanyOwners) / 1e8 AS "number:2" FROM (SELECT
  NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1
  AND SecuAbbr = '海信家电') AND EndDate = '2021-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT
  NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1
  AND SecuAbbr = '海信家电') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) b, (SELECT
  NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1
  AND SecuAbbr = '海信家电') AND EndDate = '2020-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) c;
-- or
SELECT (a.NPParentCompanyOwners + b.NPParentCompanyOwners - c.NPParentCompanyOwners) / 1e8 AS "number:2" FROM (SELECT
  NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1
  AND SecuAbbr = '海信家电') AND EndDate = '2021-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT
  NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1
  AND SecuAbbr = '海信家电') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) b, (SELECT
  NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1
  AND SecuAbbr = '海信家电') AND EndDate = '2020-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) c;

-- turn: fresh8----2----1 statistics
SELECT TradingDay AS "date", (ChangePCT) || '|' || abs(ChangePCT) AS "number" FROM (SELECT TradingDay, ChangePCT FROM
  qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '天齐锂业') AND
  TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01') ORDER BY ChangePCT LIMIT 1;

-- turn: fresh8----2----2 basic
SELECT TurnoverVolume AS "number" FROM (SELECT TradingDay, TurnoverVolume, ChangePCT FROM qt_stockperformance WHERE InnerCode IN
  (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '天齐锂业') AND TradingDay >= '2021-01-01' AND TradingDay <
  '2022-01-01') WHERE TradingDay = (SELECT TradingDay FROM (SELECT TradingDay, TurnoverVolume, ChangePCT FROM qt_stockperformance
  WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '天齐锂业') AND TradingDay >= '2021-01-01'
  AND TradingDay < '2022-01-01') ORDER BY ChangePCT LIMIT 1);

-- turn: fresh8----2----3 statistics
SELECT (ChangePCT) || '|' || abs(ChangePCT) AS "number" FROM (SELECT TradingDay, ChangePCT FROM qt_stockperformance WHERE InnerCode
  IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '北方稀土') AND TradingDay >= '2021-01-01' AND TradingDay <
  '2022-01-01') WHERE TradingDay = (SELECT TradingDay FROM (SELECT TradingDay, ChangePCT FROM qt_stockperformance WHERE InnerCode
  IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '天齐锂业') AND TradingDay >= '2021-01-01' AND TradingDay <
  '2022-01-01') ORDER BY ChangePCT LIMIT 1);

-- turn: fresh8----3----1 basic
SELECT TConstruInProcess AS "number" FROM (SELECT TConstruInProcess FROM lc_balancesheetall WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中联重科') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1
  AND IfAdjusted = 2);
-- or
SELECT TConstruInProcess AS "number" FROM (SELECT TConstruInProcess FROM lc_balancesheetall WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中联重科') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1
  AND IfAdjusted = 1);

-- turn: fresh8----3----2 statistics
SELECT TotalCurrentAssets / TotalCurrentLiability AS "number" FROM (SELECT TotalCurrentAssets, TotalCurrentLiability FROM
  lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中联重科') AND
  EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT TotalCurrentAssets / TotalCurrentLiability AS "number" FROM (SELECT TotalCurrentAssets, TotalCurrentLiability FROM
  lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中联重科') AND
  EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1);

-- turn: fresh8----3----3 basic
SELECT (FinancialExpense) || '|' || abs(FinancialExpense) AS "number" FROM (SELECT FinancialExpense FROM lc_incomestatementall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '大族激光') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT (FinancialExpense) || '|' || abs(FinancialExpense) AS "number" FROM (SELECT FinancialExpense FROM lc_incomestatementall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '大族激光') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1);

-- turn: fresh8----3----4 statistics
SELECT NetOperateCashFlow / i.NetProfit AS "number" FROM (SELECT NetOperateCashFlow, NetProfit FROM lc_cashflowstatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '大族激光') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2), (SELECT NetProfit FROM lc_incomestatementall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '大族激光') AND EndDate = '2020-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2) i;
-- or
SELECT NetOperateCashFlow / i.NetProfit AS "number" FROM (SELECT NetOperateCashFlow, NetProfit FROM lc_cashflowstatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '大族激光') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1), (SELECT NetProfit FROM lc_incomestatementall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '大族激光') AND EndDate = '2020-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 1) i;

-- turn: fresh8----4----1 basic
SELECT SHList AS "text", HoldSum AS "number" FROM (SELECT SHNo, SHList, HoldSum FROM lc_mainshlistnew WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '分众传媒') AND EndDate = '2021-06-30 12:00:00.000' AND InfoTypeCode
  = 1) WHERE SHNo = 2;

-- turn: fresh8----4----2 statistics
SELECT max(PCTOfTotalShares) - min(PCTOfTotalShares) AS "number" FROM (SELECT SHNo, PCTOfTotalShares FROM lc_mainshlistnew WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '分众传媒') AND EndDate =
  '2021-06-30 12:00:00.000' AND InfoTypeCode = 1) WHERE SHNo <= 2;

-- turn: fresh8----4----3 complex
SELECT count(DISTINCT CompanyCode) - 1 AS "number" FROM (SELECT CompanyCode, SHNo, SHList FROM lc_mainshlistnew WHERE EndDate =
  '2021-06-30 12:00:00.000' AND InfoTypeCode = 1) WHERE SHList = (SELECT SHList FROM (SELECT CompanyCode, SHNo, SHList FROM
  lc_mainshlistnew WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '分众传媒') AND EndDate
  = '2021-06-30 12:00:00.000' AND InfoTypeCode = 1) WHERE SHNo = 7);

-- turn: fresh8----5----1 basic
SELECT ltrim(SecuCode, '0') AS "text", ListedDate AS "date" FROM hk_secumain WHERE SecuAbbr = '快手-W';

-- turn: fresh8----5----2 basic
SELECT ClosePrice AS "number" FROM (SELECT TradingDay, ClosePrice FROM cs_hkstockperformance WHERE InnerCode IN (SELECT InnerCode
  FROM hk_secumain WHERE SecuAbbr = '快手-W')) ORDER BY TradingDay LIMIT 1;

-- turn: fresh8----5----3 complex
SELECT count(*) AS "number" FROM (SELECT TradingDay, ClosePrice FROM cs_hkstockperformance WHERE InnerCode IN (SELECT InnerCode
  FROM hk_secumain WHERE SecuAbbr = '快手-W') AND TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01') WHERE ClosePrice <
  (SELECT ClosePrice FROM (SELECT TradingDay, ClosePrice FROM cs_hkstockperformance WHERE InnerCode IN (SELECT InnerCode FROM
  hk_secumain WHERE SecuAbbr = '快手-W')) ORDER BY TradingDay LIMIT 1);

-- turn: fresh8----6----1 basic
SELECT Open AS "number", (ChangePCT) || '|' || abs(ChangePCT) AS "number" FROM (SELECT Open, ChangePCT FROM us_dailyquote WHERE
  InnerCode IN (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'AAPL') AND TradingDay = '2020-03-16 12:00:00.000');

-- turn: fresh8----6----2 basic
SELECT Open AS "number", (ChangePCT) || '|' || abs(ChangePCT) AS "number" FROM (SELECT Open, ChangePCT FROM us_dailyquote WHERE
  InnerCode IN (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'MSFT') AND TradingDay = '2020-03-16 12:00:00.000');

-- turn: fresh8----6----3 complex
SELECT count(*) AS "number" FROM (SELECT TradingDay, ChangePCT FROM us_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM
  us_secumain WHERE SecuCode = 'AAPL') AND TradingDay >= '2020-01-01' AND TradingDay < '2021-01-01') a JOIN (SELECT TradingDay,
  ChangePCT FROM us_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'MSFT') AND TradingDay >=
  '2020-01-01' AND TradingDay < '2021-01-01') b USING (TradingDay) WHERE a.ChangePCT > 0 AND b.ChangePCT > 0;

-- turn: fresh8----7----1 statistics
SELECT count(*) AS "number" FROM (SELECT EventType FROM lc_regroup WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '福田汽车') AND InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01') WHERE EventType = 4;

-- turn: fresh8----7----2 statistics
SELECT SaleProceeds AS "number", ObjectName AS "text" FROM (SELECT ObjectName, EventType, SaleProceeds FROM lc_regroup WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '福田汽车') AND InfoPublDate >= '2020-01-01'
  AND InfoPublDate < '2021-01-01') WHERE EventType = 4 ORDER BY SaleProceeds DESC LIMIT 1;

-- turn: fresh8----7----3 statistics
SELECT (100 * (SaleProceeds / AssetBookValue - 1)) || '|' || abs(100 * (SaleProceeds / AssetBookValue - 1)) AS "number" FROM
  (SELECT EventType, AssetBookValue, SaleProceeds FROM lc_regroup WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '福田汽车') AND InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01') WHERE EventType = 4
  ORDER BY SaleProceeds DESC LIMIT 1;

-- turn: fresh8----8----1 basic
SELECT SecuCode AS "text", LowestSumPurLL AS "number" FROM (SELECT LowestSumPurLL, SecuCode FROM mf_fundarchives WHERE InnerCode IN
  (SELECT InnerCode FROM mf_fundarchives WHERE SecuCode = '006640'));

-- turn: fresh8----8----2 statistics
SELECT DividendRatioBeforeTax AS "number", ExRightDate AS "date" FROM (SELECT DividendRatioBeforeTax, ExRightDate FROM mf_dividend
  WHERE InnerCode IN (SELECT InnerCode FROM mf_fundarchives WHERE SecuCode = '006640') AND IfDistributed = 1) ORDER BY
  DividendRatioBeforeTax DESC LIMIT 1;

-- turn: fresh8----8----3 basic
SELECT GeneralManager AS "text", RegCapital AS "number" FROM (SELECT InvestAdvisorCode FROM mf_fundarchives WHERE InnerCode IN
  (SELECT InnerCode FROM mf_fundarchives WHERE SecuCode = '006640')) JOIN mf_investadvisoroutline USING (InvestAdvisorCode);

-- turn: fresh8----9----1 complex
SELECT (100 * (pow(a.OperatingRevenue / b.OperatingRevenue, 1.0 / 3) - 1)) || '|' || abs(100 * (pow(a.OperatingRevenue /
  b.OperatingRevenue, 1.0 / 3) - 1)) AS "number" FROM (SELECT OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '卓胜微') AND EndDate = '2021-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2) a, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '卓胜微') AND EndDate = '2018-12-31 12:00:00.000' AND IfMerged = 1 AND
  IfAdjusted = 2) b;
-- or
SELECT (100 * (pow(a.OperatingRevenue / b.OperatingRevenue, 1.0 / 3) - 1)) || '|' || abs(100 * (pow(a.OperatingRevenue /
  b.OperatingRevenue, 1.0 / 3) - 1)) AS "number" FROM (SELECT OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '卓胜微') AND EndDate = '2021-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2) a, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '卓胜微') AND EndDate = '2018-12-31 12:00:00.000' AND IfMerged = 1 AND
  IfAdjusted = 1) b;

-- turn: fresh8----9----2 complex
SELECT (100 * (pow(a.NPParentCompanyOwners / b.NPParentCompanyOwners, 1.0 / 3) - 1)) || '|' || abs(100 *
  (pow(a.NPParentCompanyOwners / b.NPParentCompanyOwners, 1.0 / 3) - 1)) AS "number" FROM (SELECT NPParentCompanyOwners FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '卓胜微') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT NPParentCompanyOwners FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '卓胜微') AND
  EndDate = '2018-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) b;
-- or
SELECT (100 * (pow(a.NPParentCompanyOwners / b.NPParentCompanyOwners, 1.0 / 3) - 1)) || '|' || abs(100 *
  (pow(a.NPParentCompanyOwners / b.NPParentCompanyOwners, 1.0 / 3) - 1)) AS "number" FROM (SELECT NPParentCompanyOwners FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '卓胜微') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT NPParentCompanyOwners FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '卓胜微') AND
  EndDate = '2018-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) b;

-- turn: fresh8----9----3 basic
SELECT InfoPublDate AS "date" FROM (SELECT InfoPublDate FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '卓胜微') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted =
  2);

-- turn: fresh8----10----1 statistics
SELECT Project AS "text", MainOperIncome AS "number" FROM (SELECT Classification, Project, MainOperIncome, Level FROM
  lc_mainoperincome WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '海尔智家') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) WHERE Classification = 20 AND Level = 1 ORDER BY
  MainOperIncome DESC LIMIT 1;

-- turn: fresh8----10----2 basic
SELECT (100 * MainIncomeGrowRateYOY) || '|' || abs(100 * MainIncomeGrowRateYOY) AS "number" FROM (SELECT Classification,
  MainOperIncome, MainIncomeGrowRateYOY, Level FROM lc_mainoperincome WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '海尔智家') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) WHERE
  Classification = 20 AND Level = 1 ORDER BY MainOperIncome DESC LIMIT 1;
-- or
SELECT (100 * (a.MainOperIncome / b.MainOperIncome - 1)) || '|' || abs(100 * (a.MainOperIncome / b.MainOperIncome - 1)) AS "number"
  FROM (SELECT Project, MainOperIncome FROM (SELECT Classification, Project, MainOperIncome, Level FROM lc_mainoperincome WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '海尔智家') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) WHERE Classification = 20 AND Level = 1 ORDER BY MainOperIncome
  DESC LIMIT 1) a JOIN (SELECT Classification, Project, MainOperIncome, Level FROM lc_mainoperincome WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '海尔智家') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1
  AND IfAdjusted = 2) b USING (Project);
-- or
SELECT (100 * (a.MainOperIncome / b.MainOperIncome - 1)) || '|' || abs(100 * (a.MainOperIncome / b.MainOperIncome - 1)) AS "number"
  FROM (SELECT Project, MainOperIncome FROM (SELECT Classification, Project, MainOperIncome, Level FROM lc_mainoperincome WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '海尔智家') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) WHERE Classification = 20 AND Level = 1 ORDER BY MainOperIncome
  DESC LIMIT 1) a JOIN (SELECT Classification, Project, MainOperIncome, Level FROM lc_mainoperincome WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '海尔智家') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1
  AND IfAdjusted = 1) b USING (Project);

-- turn: fresh8----10----3 basic
SELECT MainOperIncome AS "number" FROM (SELECT Project, MainOperIncome FROM lc_mainoperincome WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '海尔智家') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1
  AND IfAdjusted = 2) WHERE Project = '华东地区';

-- turn: fresh8----11----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT InnerCode, TotalMV FROM qt_stockperformance WHERE TradingDay =
  '2021-12-31 12:00:00.000') JOIN secumain s USING (InnerCode) WHERE ListedSector = 7 ORDER BY TotalMV DESC LIMIT 3;

-- turn: fresh8----11----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT InnerCode, TotalMV FROM qt_stockperformance WHERE TradingDay =
  '2021-12-31 12:00:00.000') JOIN secumain s USING (InnerCode) WHERE ListedSector = 6 ORDER BY TotalMV DESC LIMIT 3;

-- turn: fresh8----11----3 complex
WITH w AS (SELECT InnerCode FROM (SELECT InnerCode, TotalMV FROM qt_stockperformance WHERE TradingDay = '2021-12-31 12:00:00.000')
  JOIN secumain s USING (InnerCode) WHERE ListedSector = 6 ORDER BY TotalMV DESC LIMIT 3) SELECT sum(TotalRDInput) AS "number" FROM
  (SELECT InnerCode, TotalRDInput FROM lc_intassetsdetail WHERE InnerCode IN (SELECT InnerCode FROM w) AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh8----12----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", ValueCeiling AS "number" FROM (SELECT CompanyCode, ValueCeiling FROM lc_buyback
  WHERE FirstPublDate >= '2021-01-01' AND FirstPublDate < '2022-01-01') JOIN secumain s USING (CompanyCode) ORDER BY ValueCeiling
  DESC LIMIT 1;

-- turn: fresh8----12----2 basic
SELECT BuybackMoney AS "number" FROM (SELECT BuybackMoney, ValueCeiling FROM lc_buyback WHERE FirstPublDate >= '2021-01-01' AND
  FirstPublDate < '2022-01-01') ORDER BY ValueCeiling DESC LIMIT 1;

-- turn: fresh8----12----3 statistics
SELECT 100 * BuybackMoney / ValueCeiling AS "number" FROM (SELECT BuybackMoney, ValueCeiling FROM lc_buyback WHERE FirstPublDate >=
  '2021-01-01' AND FirstPublDate < '2022-01-01') ORDER BY ValueCeiling DESC LIMIT 1;

-- turn: fresh8----13----1 statistics
SELECT PE_TTM AS "number", TradingDay AS "date" FROM (SELECT TradingDay, PE_TTM FROM lc_industryvaluation WHERE Classification = 1
  AND IndustryName = '电子' AND TradingDay >= '2020-01-01' AND TradingDay < '2021-01-01') ORDER BY PE_TTM DESC LIMIT 1;

-- turn: fresh8----13----2 statistics
SELECT avg(PE_TTM) AS "number" FROM (SELECT PE_TTM FROM lc_industryvaluation WHERE Classification = 1 AND IndustryName = '电子' AND
  TradingDay >= '2020-01-01' AND TradingDay < '2021-01-01');

-- turn: fresh8----13----3 statistics
SELECT avg(PE_TTM) AS "number" FROM (SELECT PE_TTM FROM lc_industryvaluation WHERE Classification = 1 AND IndustryName = '计算机' AND
  TradingDay >= '2020-01-01' AND TradingDay < '2021-01-01');

-- turn: fresh8----14----1 basic
SELECT NPParentCompanyOwners < 0 AS "yesno" FROM (SELECT NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国国航') AND EndDate = '2020-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT NPParentCompanyOwners < 0 AS "yesno" FROM (SELECT NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国国航') AND EndDate = '2020-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 1);

-- turn: fresh8----14----2 basic
SELECT NetOperateCashFlow > 0 AS "yesno" FROM (SELECT NetOperateCashFlow FROM lc_cashflowstatementall WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国国航') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1
  AND IfAdjusted = 2);
-- or
SELECT NetOperateCashFlow > 0 AS "yesno" FROM (SELECT NetOperateCashFlow FROM lc_cashflowstatementall WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国国航') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1
  AND IfAdjusted = 1);

-- turn: fresh8----14----3 statistics
SELECT a.OperatingRevenue > b.OperatingRevenue AS "yesno" FROM (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国国航') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国东航') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) b;
-- or
SELECT a.OperatingRevenue > b.OperatingRevenue AS "yesno" FROM (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国国航') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) a, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国东航') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) b;

-- turn: fresh8----14----4 statistics
SELECT (a.OperatingRevenue - b.OperatingRevenue) || '|' || abs(a.OperatingRevenue - b.OperatingRevenue) AS "number" FROM (SELECT
  OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '中国国航') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT OperatingRevenue FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国东航') AND
  EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) b;
-- or
SELECT (a.OperatingRevenue - b.OperatingRevenue) || '|' || abs(a.OperatingRevenue - b.OperatingRevenue) AS "number" FROM (SELECT
  OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '中国国航') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) a, (SELECT OperatingRevenue FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国东航') AND
  EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) b;

-- turn: fresh8----15----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", count(*) AS "number" FROM (SELECT InnerCode FROM lc_investorra WHERE ReceptionDate
  >= '2021-01-01' AND ReceptionDate < '2022-01-01') JOIN secumain s USING (InnerCode) GROUP BY InnerCode ORDER BY count(*) DESC
  LIMIT 1;

-- turn: fresh8----15----2 statistics
WITH w AS (SELECT InnerCode, CompanyCode FROM (SELECT InnerCode FROM lc_investorra WHERE ReceptionDate >= '2021-01-01' AND
  ReceptionDate < '2022-01-01') JOIN secumain s USING (InnerCode) GROUP BY InnerCode ORDER BY count(*) DESC LIMIT 1) SELECT
  count(*) AS "number" FROM (SELECT InnerCode FROM lc_investorra WHERE InnerCode IN (SELECT InnerCode FROM w) AND ReceptionDate >=
  '2020-01-01' AND ReceptionDate < '2021-01-01');

-- turn: fresh8----15----3 basic
WITH w AS (SELECT InnerCode, CompanyCode FROM (SELECT InnerCode FROM lc_investorra WHERE ReceptionDate >= '2021-01-01' AND
  ReceptionDate < '2022-01-01') JOIN secumain s USING (InnerCode) GROUP BY InnerCode ORDER BY count(*) DESC LIMIT 1) SELECT
  OfficeAddr AS "text" FROM (SELECT CompanyCode, OfficeAddr FROM lc_stockarchives WHERE CompanyCode IN (SELECT CompanyCode FROM w));

-- turn: fresh8----16----1 basic
SELECT InvestProject AS "text" FROM (SELECT RaisingMethod, InvestProject FROM lc_capitalinvest WHERE InnerCode IN (SELECT InnerCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '金钼股份')) WHERE RaisingMethod = 3;

-- turn: fresh8----16----2 statistics
SELECT sum(PlannedSum) AS "number" FROM (SELECT RaisingMethod, PlannedSum FROM lc_capitalinvest WHERE InnerCode IN (SELECT
  InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '金钼股份')) WHERE RaisingMethod = 3;

-- turn: fresh8----16----3 statistics
SELECT 100 * max(PlannedSum) / sum(PlannedSum) AS "number" FROM (SELECT RaisingMethod, PlannedSum FROM lc_capitalinvest WHERE
  InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '金钼股份')) WHERE RaisingMethod = 3;

-- turn: fresh8----17----1 statistics
SELECT count(*) AS "number" FROM (SELECT DistributionReason, AquirerName FROM lc_legaldistribution WHERE InnerCode IN (SELECT
  InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东鹏饮料')) WHERE DistributionReason = 2;
-- or
SELECT count(DISTINCT AquirerName) AS "number" FROM (SELECT DistributionReason, AquirerName FROM lc_legaldistribution WHERE
  InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东鹏饮料')) WHERE DistributionReason = 2;

-- turn: fresh8----17----2 statistics
SELECT AquirerName AS "text", AquiredSum AS "number" FROM (SELECT DistributionReason, AquirerName, AquiredSum FROM
  lc_legaldistribution WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东鹏饮料')) WHERE
  DistributionReason = 2 ORDER BY AquiredSum DESC LIMIT 1;

-- turn: fresh8----17----3 basic
SELECT DISTINCT IssuePrice AS "number" FROM (SELECT DistributionReason, IssuePrice FROM lc_legaldistribution WHERE InnerCode IN
  (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东鹏饮料')) WHERE DistributionReason = 2;

-- turn: fresh8----18----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT CompanyCode, TypeSelect, InvolvedSum FROM lc_sharefp WHERE StartDate
  >= '2020-01-01' AND StartDate < '2021-01-01') JOIN secumain s USING (CompanyCode) WHERE TypeSelect = 2 GROUP BY CompanyCode ORDER
  BY sum(InvolvedSum) DESC LIMIT 1;

-- turn: fresh8----18----2 statistics
WITH w AS (SELECT CompanyCode FROM (SELECT CompanyCode, TypeSelect, InvolvedSum FROM lc_sharefp WHERE StartDate >= '2020-01-01' AND
  StartDate < '2021-01-01') WHERE TypeSelect = 2 GROUP BY CompanyCode ORDER BY sum(InvolvedSum) DESC LIMIT 1) SELECT
  sum(InvolvedSum) AS "number" FROM (SELECT CompanyCode, TypeSelect, InvolvedSum FROM lc_sharefp WHERE CompanyCode IN (SELECT
  CompanyCode FROM w) AND StartDate >= '2020-01-01' AND StartDate < '2021-01-01') WHERE TypeSelect = 2;
WITH w AS (SELECT CompanyCode FROM (SELECT CompanyCode, TypeSelect, FPSHName, InvolvedSum FROM lc_sharefp WHERE StartDate >=
  '2020-01-01' AND StartDate < '2021-01-01') WHERE TypeSelect = 2 GROUP BY CompanyCode ORDER BY sum(InvolvedSum) DESC LIMIT 1)
  SELECT DISTINCT FPSHName AS "text" FROM (SELECT CompanyCode, TypeSelect, FPSHName, InvolvedSum FROM lc_sharefp WHERE CompanyCode
  IN (SELECT CompanyCode FROM w) AND StartDate >= '2020-01-01' AND StartDate < '2021-01-01') WHERE TypeSelect = 2;

-- turn: fresh8----18----3 basic
WITH w AS (SELECT CompanyCode FROM (SELECT CompanyCode, TypeSelect, InvolvedSum FROM lc_sharefp WHERE StartDate >= '2020-01-01' AND
  StartDate < '2021-01-01') WHERE TypeSelect = 2 GROUP BY CompanyCode ORDER BY sum(InvolvedSum) DESC LIMIT 1) SELECT
  FirstIndustryName AS "text" FROM (SELECT CompanyCode, FirstIndustryName FROM lc_exgindustry WHERE CompanyCode IN (SELECT
  CompanyCode FROM w) AND Standard = 38 AND IfPerformed = 1);

-- turn: fresh8----19----1 basic
SELECT AllTaxesPaid / 1e4 AS "number:0" FROM (SELECT AllTaxesPaid FROM lc_cashflowstatementall WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '涪陵榨菜') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1
  AND IfAdjusted = 2);

-- turn: fresh8----19----2 basic
SELECT AdministrationExpense / 1e4 AS "number:0" FROM (SELECT AdministrationExpense, TotalAdminExpense FROM lc_incomestatementall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '涪陵榨菜') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT TotalAdminExpense / 1e4 AS "number:0" FROM (SELECT AdministrationExpense, TotalAdminExpense FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '涪陵榨菜') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh8----19----3 basic
SELECT TradingValue / 1e4 AS "number:0" FROM (SELECT SerialNumber, TradingValue FROM lc_suppcustdetail WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '涪陵榨菜') AND EndDate = '2021-12-31 12:00:00.000' AND RelationType
  = 6) WHERE SerialNumber = 1;

-- turn: fresh8----20----1 statistics
SELECT (avg(ChangePCTYTD)) || '|' || abs(avg(ChangePCTYTD)) AS "number" FROM (SELECT ChangePCTYTD FROM qt_stockperformance WHERE
  InnerCode IN (SELECT InnerCode FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName = '白酒概念' AND
  date(InDate) <= '2021-12-31' AND (OutDate IS NULL OR date(OutDate) > '2021-12-31')) AND TradingDay = '2021-12-31 12:00:00.000');

-- turn: fresh8----20----2 statistics
SELECT sum(ChangePCTYTD > 0) AS "number" FROM (SELECT ChangePCTYTD FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode
  FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName = '白酒概念' AND date(InDate) <= '2021-12-31' AND
  (OutDate IS NULL OR date(OutDate) > '2021-12-31')) AND TradingDay = '2021-12-31 12:00:00.000');

-- turn: fresh8----20----3 complex
SELECT (sum(ChangePCTYTD * TotalMV) / sum(TotalMV)) || '|' || abs(sum(ChangePCTYTD * TotalMV) / sum(TotalMV)) AS "number" FROM
  (SELECT ChangePCTYTD, TotalMV FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM lc_coconcept JOIN lc_conceptlist
  USING (ConceptCode) WHERE ConceptName = '白酒概念' AND date(InDate) <= '2021-12-31' AND (OutDate IS NULL OR date(OutDate) >
  '2021-12-31')) AND TradingDay = '2021-12-31 12:00:00.000');

-- turn: fresh8----21----1 basic
SELECT TurnoverVolume AS "number", VMA20 AS "number" FROM (SELECT TurnoverVolume FROM qt_stockperformance WHERE InnerCode IN
  (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '同花顺') AND TradingDay = '2020-07-08 12:00:00.000'), (SELECT
  VMA20 FROM cs_turnovervoltecindex WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '同花顺')
  AND TradingDay = '2020-07-08 12:00:00.000' AND IndexCycle = 0);

-- turn: fresh8----21----2 complex
SELECT count(*) AS "number" FROM (SELECT TradingDay, TurnoverVolume FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '同花顺') AND TradingDay >= '2020-01-01' AND TradingDay < '2021-01-01') JOIN
  (SELECT TradingDay, VMA20 FROM cs_turnovervoltecindex WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1
  AND SecuAbbr = '同花顺') AND TradingDay >= '2020-01-01' AND TradingDay < '2021-01-01' AND IndexCycle = 0) USING (TradingDay) WHERE
  TurnoverVolume > 2 * VMA20;

-- turn: fresh8----21----3 complex
SELECT count(*) AS "number" FROM (SELECT TradingDay, OpenPrice > lag(HighPrice) OVER (ORDER BY TradingDay) AS gap FROM (SELECT
  TradingDay, OpenPrice, HighPrice FROM qt_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '同花顺') AND TurnoverVolume > 0)) WHERE gap AND TradingDay LIKE '2020%';

-- turn: fresh8----22----1 complex
WITH w AS (SELECT CompanyCode FROM (SELECT CompanyCode, OperatingRevenue, NPParentCompanyOwners FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '电力设备')
  AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a JOIN (SELECT CompanyCode, OperatingRevenue,
  NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38
  AND IfPerformed = 1 AND FirstIndustryName = '电力设备') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2)
  b USING (CompanyCode) WHERE a.OperatingRevenue > b.OperatingRevenue AND a.NPParentCompanyOwners < b.NPParentCompanyOwners) SELECT
  s.SecuAbbr || '|' || s.ChiName AS "text" FROM w JOIN secumain s USING (CompanyCode) WHERE 1;
-- or
WITH w AS (SELECT CompanyCode FROM (SELECT CompanyCode, OperatingRevenue, NPParentCompanyOwners FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '电力设备')
  AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a JOIN (SELECT CompanyCode, OperatingRevenue,
  NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38
  AND IfPerformed = 1 AND FirstIndustryName = '电力设备') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1)
  b USING (CompanyCode) WHERE a.OperatingRevenue > b.OperatingRevenue AND a.NPParentCompanyOwners < b.NPParentCompanyOwners) SELECT
  s.SecuAbbr || '|' || s.ChiName AS "text" FROM w JOIN secumain s USING (CompanyCode) WHERE 1;

-- turn: fresh8----22----2 complex
WITH w AS (SELECT CompanyCode FROM (SELECT CompanyCode, OperatingRevenue, NPParentCompanyOwners FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '医药生物')
  AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a JOIN (SELECT CompanyCode, OperatingRevenue,
  NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38
  AND IfPerformed = 1 AND FirstIndustryName = '医药生物') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2)
  b USING (CompanyCode) WHERE a.OperatingRevenue > b.OperatingRevenue AND a.NPParentCompanyOwners < b.NPParentCompanyOwners) SELECT
  count(*) AS "number" FROM w;
-- or
WITH w AS (SELECT CompanyCode FROM (SELECT CompanyCode, OperatingRevenue, NPParentCompanyOwners FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '医药生物')
  AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a JOIN (SELECT CompanyCode, OperatingRevenue,
  NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38
  AND IfPerformed = 1 AND FirstIndustryName = '医药生物') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1)
  b USING (CompanyCode) WHERE a.OperatingRevenue > b.OperatingRevenue AND a.NPParentCompanyOwners < b.NPParentCompanyOwners) SELECT
  count(*) AS "number" FROM w;

-- turn: fresh8----23----1 basic
SELECT NetInterestIncome AS "number", NetCommissionIncome AS "number" FROM (SELECT NetInterestIncome, NetCommissionIncome FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '邮储银行') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh8----23----2 statistics
SELECT 100 * OperatingAndAdminExpense / OperatingRevenue AS "number" FROM (SELECT OperatingRevenue, OperatingAndAdminExpense FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '邮储银行') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh8----23----3 statistics
SELECT (100 * (a.OperatingAndAdminExpense / a.OperatingRevenue - b.OperatingAndAdminExpense / b.OperatingRevenue)) || '|' ||
  abs(100 * (a.OperatingAndAdminExpense / a.OperatingRevenue - b.OperatingAndAdminExpense / b.OperatingRevenue)) AS "number" FROM
  (SELECT OperatingRevenue, OperatingAndAdminExpense FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '农业银行') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted =
  2) a, (SELECT OperatingRevenue, OperatingAndAdminExpense FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '邮储银行') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted =
  2) b;

-- turn: fresh8----24----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", PCTOfTotalShares AS "number" FROM (SELECT InnerCode, SHName, PCTOfTotalShares FROM
  lc_nationalstockholdst WHERE EndDate = '2021-09-30 12:00:00.000') JOIN secumain s USING (InnerCode) WHERE SHName =
  '中央汇金资产管理有限责任公司' ORDER BY PCTOfTotalShares DESC LIMIT 1;

-- turn: fresh8----24----2 statistics
SELECT count(*) AS "number" FROM (SELECT InnerCode, SHName, HoldASumChange FROM lc_nationalstockholdst WHERE EndDate =
  '2021-09-30 12:00:00.000') JOIN secumain s USING (InnerCode) WHERE SHName = '中央汇金资产管理有限责任公司' AND HoldASumChange > 0;

-- turn: fresh8----24----3 statistics
SELECT count(*) AS "number" FROM (SELECT InnerCode, SHName, HoldASumChange FROM lc_nationalstockholdst WHERE EndDate =
  '2021-09-30 12:00:00.000') JOIN secumain s USING (InnerCode) WHERE SHName = '中央汇金资产管理有限责任公司' AND HoldASumChange < 0;

-- turn: fresh8----25----1 basic
SELECT CashDiviRMB AS "number", TotalCashDiviComRMB AS "number" FROM (SELECT CashDiviRMB, TotalCashDiviComRMB FROM lc_dividend
  WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '索菲亚') AND EndDate =
  '2019-12-31 12:00:00.000' AND IfDividend = 1);

-- turn: fresh8----25----2 statistics
SELECT CashDiviRMB * 350 AS "number" FROM (SELECT CashDiviRMB FROM lc_dividend WHERE InnerCode IN (SELECT InnerCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '索菲亚') AND EndDate = '2019-12-31 12:00:00.000' AND IfDividend = 1);

-- turn: fresh8----25----3 complex
SELECT ForeignHoldProp AS "number" FROM (SELECT TradingDay, ForeignHoldProp FROM cs_foreignholdingst WHERE InnerCode IN (SELECT
  InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '索菲亚')) WHERE TradingDay = (SELECT RightRegDate FROM (SELECT
  RightRegDate FROM lc_dividend WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '索菲亚') AND
  EndDate = '2019-12-31 12:00:00.000' AND IfDividend = 1));

-- turn: fresh8----26----1 statistics
SELECT replace(s.SecuAbbr, '-W', '') || '|' || s.ChiName AS "text" FROM (SELECT InnerCode, TurnoverValueYTD FROM
  cs_hkstockperformance WHERE TradingDay = '2021-12-31 12:00:00.000') JOIN hk_secumain s USING (InnerCode) ORDER BY
  TurnoverValueYTD DESC LIMIT 1;

-- turn: fresh8----26----2 basic
SELECT (ChangePCTYTD) || '|' || abs(ChangePCTYTD) AS "number" FROM (SELECT ChangePCTYTD FROM cs_hkstockperformance WHERE InnerCode
  IN (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '吉利汽车') AND TradingDay = '2021-12-31 12:00:00.000');

-- turn: fresh8----26----3 statistics
SELECT LowPrice AS "number", TradingDay AS "date" FROM (SELECT TradingDay, LowPrice FROM cs_hkstockperformance WHERE InnerCode IN
  (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '吉利汽车') AND TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01') ORDER
  BY LowPrice LIMIT 1;

-- turn: fresh8----27----1 statistics
SELECT count(*) AS "number" FROM (SELECT InfoPublDate, ActionWays FROM lc_warrant WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '碧水源') AND InfoPublDate >= '2019-01-01' AND InfoPublDate < '2022-01-01') GROUP BY
  substr(InfoPublDate, 1, 4);
-- or
SELECT count(*) AS "number" FROM (SELECT InfoPublDate, ActionWays FROM lc_warrant WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '碧水源') AND InfoPublDate >= '2019-01-01' AND InfoPublDate < '2022-01-01') WHERE
  ActionWays IN (1201, 1205) GROUP BY substr(InfoPublDate, 1, 4);

-- turn: fresh8----27----2 statistics
SELECT SecuredParty AS "text", LatestGuaranteeSum AS "number" FROM (SELECT ActionWays, LatestGuaranteeSum, SecuredParty FROM
  lc_warrant WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '碧水源') AND InfoPublDate
  >= '2019-01-01' AND InfoPublDate < '2022-01-01') ORDER BY LatestGuaranteeSum DESC LIMIT 1;
-- or
SELECT SecuredParty AS "text", LatestGuaranteeSum AS "number" FROM (SELECT ActionWays, LatestGuaranteeSum, SecuredParty FROM
  lc_warrant WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '碧水源') AND InfoPublDate
  >= '2019-01-01' AND InfoPublDate < '2022-01-01') WHERE ActionWays IN (1201, 1205) ORDER BY LatestGuaranteeSum DESC LIMIT 1;

-- turn: fresh8----27----3 basic
SELECT GuaranteeTerm AS "number" FROM (SELECT ActionWays, LatestGuaranteeSum, GuaranteeTerm FROM lc_warrant WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '碧水源') AND InfoPublDate >= '2019-01-01' AND InfoPublDate
  < '2022-01-01') ORDER BY LatestGuaranteeSum DESC LIMIT 1;
-- or
SELECT GuaranteeTerm AS "number" FROM (SELECT ActionWays, LatestGuaranteeSum, GuaranteeTerm FROM lc_warrant WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '碧水源') AND InfoPublDate >= '2019-01-01' AND InfoPublDate
  < '2022-01-01') WHERE ActionWays IN (1201, 1205) ORDER BY LatestGuaranteeSum DESC LIMIT 1;

-- turn: fresh8----28----1 statistics
SELECT (a.EmployeeSum - b.EmployeeSum) || '|' || abs(a.EmployeeSum - b.EmployeeSum) AS "number" FROM (SELECT ClassfiedMethod,
  EmployeeSum FROM lc_staff WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中兴通讯')
  AND EndDate = '2021-12-31 12:00:00.000' AND MergeMark = 1) a, (SELECT ClassfiedMethod, EmployeeSum FROM lc_staff WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中兴通讯') AND EndDate =
  '2019-12-31 12:00:00.000' AND MergeMark = 1) b WHERE a.ClassfiedMethod = 9000 AND b.ClassfiedMethod = 9000;

-- turn: fresh8----28----2 statistics
SELECT 100.0 * sum(EmployeeSum * (TypeName = '本科')) / sum(EmployeeSum * (ClassfiedMethod = 9000)) AS "number" FROM (SELECT
  ClassfiedMethod, TypeName, EmployeeSum FROM lc_staff WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory =
  1 AND SecuAbbr = '中兴通讯') AND EndDate = '2021-12-31 12:00:00.000' AND MergeMark = 1);

-- turn: fresh8----28----3 statistics
SELECT TypeName AS "text" FROM (SELECT ClassfiedMethod, TypeName, EmployeeSum FROM lc_staff WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中兴通讯') AND EndDate = '2021-12-31 12:00:00.000' AND MergeMark =
  1) WHERE ClassfiedMethod = 3000 ORDER BY EmployeeSum DESC LIMIT 1;

-- turn: fresh8----29----1 statistics
SELECT FirstIndustryName AS "text", count(*) AS "number" FROM (SELECT FirstIndustryName FROM lc_exgindustry WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND InnerCode IN (SELECT SecuInnerCode FROM lc_indexcomponent WHERE Flag
  = 1 AND IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中证500'))) AND Standard = 38 AND IfPerformed = 1) GROUP
  BY 1 ORDER BY 2 DESC LIMIT 1;

-- turn: fresh8----29----2 statistics
SELECT sum(TotalMV) / 1e8 AS "number:2" FROM (SELECT TotalMV FROM qt_stockperformance WHERE InnerCode IN (SELECT SecuInnerCode FROM
  lc_indexcomponent WHERE Flag = 1 AND IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中证500')) AND TradingDay =
  '2021-12-31 12:00:00.000');

-- turn: fresh8----29----3 basic
SELECT PubOrgName AS "text", PubDate AS "date" FROM lc_indexbasicinfo WHERE IndexCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '中证500');

-- turn: fresh8----30----1 statistics
SELECT count(DISTINCT CompanyCode) AS "number" FROM (SELECT CompanyCode, TransferPlanType FROM lc_transferplan WHERE
  InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate < '2021-01-01') JOIN secumain s USING (CompanyCode) WHERE
  TransferPlanType = 201;

-- turn: fresh8----30----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", SHName AS "text" FROM (SELECT CompanyCode, SHName, TransferPlanType,
  IncreaseShareCeiling FROM lc_transferplan WHERE InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate < '2021-01-01') JOIN
  secumain s USING (CompanyCode) WHERE TransferPlanType = 201 ORDER BY IncreaseShareCeiling DESC LIMIT 1;

-- turn: fresh8----30----3 basic
SELECT IncreaseShareFloor AS "number" FROM (SELECT CompanyCode, TransferPlanType, IncreaseShareCeiling, IncreaseShareFloor FROM
  lc_transferplan WHERE InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate < '2021-01-01') JOIN secumain s USING
  (CompanyCode) WHERE TransferPlanType = 201 ORDER BY IncreaseShareCeiling DESC LIMIT 1;

-- turn: fresh8----31----1 statistics
SELECT (100 * NetProfit / OperatingRevenue) || '|' || (NetProfit / OperatingRevenue) AS "number", OperatingRevenue / TotalAssets AS
  "number", TotalAssets / TotalShareholderEquity AS "number" FROM (SELECT OperatingRevenue, NetProfit FROM lc_incomestatementall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '陕西煤业') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2), (SELECT TotalAssets, TotalShareholderEquity FROM
  lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '陕西煤业') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh8----31----2 complex
SELECT 2 * OperatingRevenue / (a.TotalAssets + b.TotalAssets) AS "number" FROM (SELECT OperatingRevenue FROM lc_incomestatementall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '陕西煤业') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2), (SELECT TotalAssets FROM lc_balancesheetall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '陕西煤业') AND EndDate = '2021-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2) a, (SELECT TotalAssets FROM lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '陕西煤业') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted =
  2) b;
-- or
SELECT 2 * OperatingRevenue / (a.TotalAssets + b.TotalAssets) AS "number" FROM (SELECT OperatingRevenue FROM lc_incomestatementall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '陕西煤业') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2), (SELECT TotalAssets FROM lc_balancesheetall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '陕西煤业') AND EndDate = '2021-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2) a, (SELECT TotalAssets FROM lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '陕西煤业') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted =
  1) b;

-- turn: fresh8----31----3 basic
SELECT MinorityProfit AS "number" FROM (SELECT MinorityProfit FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '陕西煤业') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND
  IfAdjusted = 2);

-- turn: fresh8----32----1 basic
SELECT (ChangePCTRM) || '|' || abs(ChangePCTRM) AS "number" FROM (SELECT ChangePCTRM FROM qt_stockperformance WHERE InnerCode IN
  (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '芒果超媒') AND TradingDay = '2021-04-30 12:00:00.000');

-- turn: fresh8----32----2 basic
SELECT (ChangePCTRMSix) || '|' || abs(ChangePCTRMSix) AS "number" FROM (SELECT ChangePCTRMSix FROM qt_stockperformance WHERE
  InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '芒果超媒') AND TradingDay =
  '2021-04-30 12:00:00.000');

-- turn: fresh8----32----3 statistics
SELECT (100 * (ClosePrice / HighPriceRY - 1)) || '|' || abs(100 * (ClosePrice / HighPriceRY - 1)) AS "number" FROM (SELECT
  ClosePrice, HighPriceRY FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '芒果超媒') AND TradingDay = '2021-04-30 12:00:00.000');

-- turn: fresh8----33----1 statistics
SELECT count(DISTINCT InnerCode) AS "number" FROM (SELECT InnerCode, EventName FROM ps_newssecurity WHERE EventDate >= '2021-01-01'
  AND EventDate < '2022-01-01') WHERE EventName = '监管问询';

-- turn: fresh8----33----2 complex
SELECT count(DISTINCT InnerCode) AS "number" FROM (SELECT InnerCode, EventName FROM ps_newssecurity WHERE EventDate >= '2021-01-01'
  AND EventDate < '2022-01-01') WHERE EventName = '监管问询' AND InnerCode IN (SELECT InnerCode FROM (SELECT InnerCode, EventName FROM
  ps_newssecurity WHERE EventDate >= '2021-01-01' AND EventDate < '2022-01-01') WHERE EventName = '行政处罚');

-- turn: fresh8----34----1 statistics
SELECT (sum(LargeNetBuyValue)) || '|' || abs(sum(LargeNetBuyValue)) AS "number" FROM (SELECT LargeNetBuyValue FROM
  cs_stockcapflowindex WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '长安汽车') AND
  TradingDay >= '2021-12-01' AND TradingDay < '2022-01-01' AND TimeRange = 1);

-- turn: fresh8----34----2 statistics
SELECT TradingDay AS "date" FROM (SELECT TradingDay, LargeNetBuyValue FROM cs_stockcapflowindex WHERE InnerCode IN (SELECT
  InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '长安汽车') AND TradingDay >= '2021-12-01' AND TradingDay <
  '2022-01-01' AND TimeRange = 1) ORDER BY LargeNetBuyValue DESC LIMIT 1;

-- turn: fresh8----34----3 basic
SELECT AvgPrice AS "number" FROM (SELECT TradingDay, AvgPrice FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '长安汽车') AND TradingDay >= '2021-12-01' AND TradingDay < '2022-01-01') WHERE
  TradingDay = (SELECT TradingDay FROM (SELECT TradingDay, LargeNetBuyValue FROM cs_stockcapflowindex WHERE InnerCode IN (SELECT
  InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '长安汽车') AND TradingDay >= '2021-12-01' AND TradingDay <
  '2022-01-01' AND TimeRange = 1) ORDER BY LargeNetBuyValue DESC LIMIT 1);
