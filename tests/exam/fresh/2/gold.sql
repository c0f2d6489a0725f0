-- turn: fresh2----1----1 basic
SELECT OperatingRevenue / 1e8 AS "number:2", OperatingExpense / 1e8 AS "number:2" FROM (SELECT OperatingRevenue, OperatingExpense
  FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '伊利股份')
  AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh2----1----2 basic
SELECT OperatingRevenue / 1e8 AS "number:2", OperatingExpense / 1e8 AS "number:2" FROM (SELECT OperatingRevenue, OperatingExpense
  FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '海天味业')
  AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh2----1----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT CompanyCode, OperatingRevenue, OperatingExpense FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr IN ('伊利股份',
  '海天味业')) AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) JOIN secumain s USING (CompanyCode) ORDER
  BY OperatingExpense / OperatingRevenue DESC LIMIT 1;
SELECT 100 * (max(OperatingExpense / OperatingRevenue) - min(OperatingExpense / OperatingRevenue)) AS "number" FROM (SELECT
  OperatingRevenue, OperatingExpense FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr IN ('伊利股份', '海天味业')) AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh2----1----4 basic
SELECT Inventories / 1e8 AS "number:2" FROM (SELECT Inventories FROM lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '伊利股份') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND
  IfAdjusted = 2);

-- turn: fresh2----2----1 basic
SELECT OpenPrice AS "number", HighPrice AS "number", LowPrice AS "number", ClosePrice AS "number" FROM (SELECT OpenPrice,
  HighPrice, LowPrice, ClosePrice FROM qt_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '招商银行') AND TradingDay = '2020-07-06 12:00:00.000' AND TurnoverVolume > 0);

-- turn: fresh2----2----2 basic
SELECT OpenPrice AS "number", HighPrice AS "number", LowPrice AS "number", ClosePrice AS "number" FROM (SELECT OpenPrice,
  HighPrice, LowPrice, ClosePrice FROM qt_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '招商银行') AND TradingDay = '2020-07-07 12:00:00.000' AND TurnoverVolume > 0);

-- turn: fresh2----2----3 statistics
SELECT sum(ClosePrice > OpenPrice) AS "number" FROM (SELECT OpenPrice, ClosePrice FROM qt_dailyquote WHERE InnerCode IN (SELECT
  InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '招商银行') AND TradingDay >= '2020-07-01' AND TradingDay <
  '2020-08-01' AND TurnoverVolume > 0);

-- turn: fresh2----3----1 statistics
SELECT 100 * TotalLiability / TotalAssets AS "number" FROM (SELECT TotalAssets, TotalLiability FROM lc_balancesheetall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '万科A') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh2----3----2 statistics
SELECT 100 * TotalLiability / TotalAssets AS "number" FROM (SELECT TotalAssets, TotalLiability FROM lc_balancesheetall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr IN ('保利发展', '金地集团')) AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh2----3----3 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", CashEquivalents / (ShortTermLoan + NonCurrentLiabilityIn1Year) AS "number" FROM
  (SELECT CompanyCode, CashEquivalents, ShortTermLoan, NonCurrentLiabilityIn1Year FROM lc_balancesheetall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr IN ('万科A', '保利发展', '金地集团')) AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) JOIN secumain s USING (CompanyCode) ORDER BY 2 LIMIT 1;

-- turn: fresh2----4----1 basic
SELECT ForeignHoldProp AS "number" FROM (SELECT ForeignHoldProp FROM cs_foreignholdingst WHERE InnerCode IN (SELECT InnerCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '山西汾酒') AND TradingDay = '2021-06-30 12:00:00.000');

-- turn: fresh2----4----2 statistics
SELECT (a.ForeignHoldProp - b.ForeignHoldProp) || '|' || abs(a.ForeignHoldProp - b.ForeignHoldProp) AS "number" FROM (SELECT
  ForeignHoldProp FROM cs_foreignholdingst WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr =
  '山西汾酒') AND TradingDay = '2021-06-30 12:00:00.000') a, (SELECT ForeignHoldProp FROM cs_foreignholdingst WHERE InnerCode IN
  (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '山西汾酒') AND TradingDay = '2020-12-31 12:00:00.000') b;

-- turn: fresh2----4----3 statistics
SELECT TradingDay AS "date" FROM (SELECT TradingDay, ForeignHoldings FROM cs_foreignholdingst WHERE InnerCode IN (SELECT InnerCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '山西汾酒') AND TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01') ORDER
  BY ForeignHoldings DESC LIMIT 1;

-- turn: fresh2----5----1 statistics
SELECT count(*) AS "number" FROM (SELECT TypeSelect FROM lc_sharefp WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '歌尔股份') AND StartDate >= '2020-01-01' AND StartDate < '2021-01-01') WHERE TypeSelect IN (3, 5);

-- turn: fresh2----5----2 statistics
SELECT FPSHName AS "text", ReceiverName AS "text", InvolvedSum AS "number" FROM (SELECT TypeSelect, FPSHName, ReceiverName,
  InvolvedSum FROM lc_sharefp WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '歌尔股份')
  AND StartDate >= '2020-01-01' AND StartDate < '2021-01-01') WHERE TypeSelect IN (3, 5) ORDER BY InvolvedSum DESC LIMIT 1;

-- turn: fresh2----5----3 basic
SELECT 100 * PCTOfTotalShares AS "number" FROM (SELECT TypeSelect, InvolvedSum, PCTOfTotalShares FROM lc_sharefp WHERE CompanyCode
  IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '歌尔股份') AND StartDate >= '2020-01-01' AND StartDate <
  '2021-01-01') WHERE TypeSelect IN (3, 5) ORDER BY InvolvedSum DESC LIMIT 1;

-- turn: fresh2----6----1 basic
SELECT MainOperIncome AS "number" FROM (SELECT Project, MainOperIncome FROM lc_mainoperincome WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '阳光电源') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1
  AND IfAdjusted = 2) WHERE Project = '储能系统';

-- turn: fresh2----6----2 basic
SELECT 100 * GrossProfit AS "number" FROM (SELECT Project, GrossProfit FROM lc_mainoperincome WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '阳光电源') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1
  AND IfAdjusted = 2) WHERE Project = '储能系统';

-- turn: fresh2----6----3 statistics
SELECT Project AS "text" FROM (SELECT Classification, Project, GrossProfit, Level FROM lc_mainoperincome WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '阳光电源') AND EndDate = '2021-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2) WHERE Classification = 20 AND Level = 1 ORDER BY GrossProfit DESC LIMIT 1;

-- turn: fresh2----6----4 statistics
SELECT 100 * sum(MainOperIncome * (Project = '境外')) / sum(MainOperIncome * (Level = 0)) AS "number" FROM (SELECT Classification,
  Project, MainOperIncome, Level FROM lc_mainoperincome WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory =
  1 AND SecuAbbr = '阳光电源') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) WHERE Classification = 30;

-- turn: fresh2----7----1 basic
SELECT ClosePrice AS "number", TurnoverValue AS "number" FROM (SELECT ClosePrice, TurnoverValue FROM cs_hkstockperformance WHERE
  InnerCode IN (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '李宁') AND TradingDay = '2021-09-30 12:00:00.000');

-- turn: fresh2----7----2 basic
SELECT ClosePrice AS "number", TurnoverValue AS "number" FROM (SELECT ClosePrice, TurnoverValue FROM cs_hkstockperformance WHERE
  InnerCode IN (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '安踏体育') AND TradingDay = '2021-09-30 12:00:00.000');

-- turn: fresh2----7----3 statistics
SELECT a.TotalMV / b.TotalMV AS "number" FROM (SELECT TotalMV FROM cs_hkstockperformance WHERE InnerCode IN (SELECT InnerCode FROM
  hk_secumain WHERE SecuAbbr = '安踏体育') AND TradingDay = '2021-09-30 12:00:00.000') a, (SELECT TotalMV FROM cs_hkstockperformance
  WHERE InnerCode IN (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '李宁') AND TradingDay = '2021-09-30 12:00:00.000') b;

-- turn: fresh2----8----1 statistics
SELECT Close AS "number", TradingDay AS "date" FROM (SELECT TradingDay, Close FROM us_dailyquote WHERE InnerCode IN (SELECT
  InnerCode FROM us_secumain WHERE SecuCode = 'PDD') AND TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01') ORDER BY Close
  DESC LIMIT 1;

-- turn: fresh2----8----2 complex
SELECT (100 * (b.Close / a.peak - 1)) || '|' || abs(100 * (b.Close / a.peak - 1)) AS "number" FROM (SELECT max(Close) AS peak FROM
  (SELECT Close FROM us_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'PDD') AND TradingDay >=
  '2021-01-01' AND TradingDay < '2022-01-01')) a, (SELECT Close FROM us_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM
  us_secumain WHERE SecuCode = 'PDD') AND TradingDay = '2021-12-31 12:00:00.000') b;

-- turn: fresh2----8----3 statistics
SELECT sum(ChangePCT < -5) AS "number" FROM (SELECT ChangePCT FROM us_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM
  us_secumain WHERE SecuCode = 'PDD') AND TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01');

-- turn: fresh2----9----1 statistics
SELECT count(*) AS "number" FROM (SELECT ID FROM lc_investorra WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '北方华创') AND ReceptionDate >= '2021-01-01' AND ReceptionDate < '2022-01-01');

-- turn: fresh2----9----2 statistics
SELECT ReceptionDate AS "date", substr(ListingCreper, instr(ListingCreper, '：') + 1) AS "text" FROM (SELECT ReceptionDate,
  ListingCreper FROM lc_investorra WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '北方华创')
  AND ReceptionDate >= '2021-01-01' AND ReceptionDate < '2022-01-01') ORDER BY ReceptionDate DESC LIMIT 1;

-- turn: fresh2----9----3 complex
SELECT count(DISTINCT Participant) AS "number" FROM lc_investordetail WHERE RID IN (SELECT ID FROM (SELECT ID, Participant FROM
  lc_investorra WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '北方华创') AND ReceptionDate
  >= '2021-01-01' AND ReceptionDate < '2022-01-01'));

-- turn: fresh2----10----1 statistics
SELECT CashDiviRMB AS "number" FROM (SELECT EndDate, CashDiviRMB FROM lc_dividend WHERE InnerCode IN (SELECT InnerCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国神华') AND EndDate >= '2019-01-01' AND EndDate < '2022-01-01' AND IfDividend = 1)
  WHERE EndDate LIKE '%-12-31%';

-- turn: fresh2----10----2 statistics
SELECT 100 * TotalCashDiviComRMB / NPParentCompanyOwners AS "number" FROM (SELECT TotalCashDiviComRMB FROM lc_dividend WHERE
  InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国神华') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfDividend = 1), (SELECT NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国神华') AND EndDate = '2020-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT 100 * TotalCashDiviComRMB / NPParentCompanyOwners AS "number" FROM (SELECT TotalCashDiviComRMB FROM lc_dividend WHERE
  InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国神华') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfDividend = 1), (SELECT NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国神华') AND EndDate = '2020-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 1);

-- turn: fresh2----10----3 basic
SELECT RightRegDate AS "date" FROM (SELECT RightRegDate FROM lc_dividend WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '中国神华') AND EndDate = '2020-12-31 12:00:00.000' AND IfDividend = 1);

-- turn: fresh2----11----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT CompanyCode, OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '电子') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) JOIN secumain s USING (CompanyCode) ORDER BY
  OperatingRevenue DESC LIMIT 3;

-- turn: fresh2----11----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT CompanyCode, OperatingRevenue, NetProfit FROM lc_incomestatementall
  WHERE CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName =
  '电子') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) JOIN secumain s USING (CompanyCode) ORDER BY
  NetProfit / OperatingRevenue DESC LIMIT 3;

-- turn: fresh2----11----3 complex
WITH w AS (SELECT InnerCode FROM (SELECT CompanyCode, OperatingRevenue, NetProfit FROM lc_incomestatementall WHERE CompanyCode IN
  (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '电子') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) JOIN secumain s USING (CompanyCode) ORDER BY NetProfit /
  OperatingRevenue DESC LIMIT 1) SELECT (ChangePCTYTD) || '|' || abs(ChangePCTYTD) AS "number" FROM (SELECT InnerCode, ChangePCTYTD
  FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM w) AND TradingDay = '2021-12-31 12:00:00.000');

-- turn: fresh2----12----1 basic
SELECT Ratio AS "number" FROM (SELECT SerialNumber, Ratio FROM lc_suppcustdetail WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '立讯精密') AND EndDate = '2020-12-31 12:00:00.000' AND RelationType = 4) WHERE
  SerialNumber = 999;

-- turn: fresh2----12----2 basic
SELECT Ratio AS "number" FROM (SELECT SerialNumber, Ratio FROM lc_suppcustdetail WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '立讯精密') AND EndDate = '2020-12-31 12:00:00.000' AND RelationType = 4) WHERE
  SerialNumber = 1;

-- turn: fresh2----12----3 basic
SELECT Ratio AS "number" FROM (SELECT SerialNumber, Ratio FROM lc_suppcustdetail WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '立讯精密') AND EndDate = '2020-12-31 12:00:00.000' AND RelationType = 6) WHERE
  SerialNumber = 999;

-- turn: fresh2----13----1 statistics
SELECT count(*) AS "number" FROM (SELECT ActionWays FROM lc_warrant WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '大北农') AND InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01');
-- or
SELECT count(*) AS "number" FROM (SELECT ActionWays FROM lc_warrant WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '大北农') AND InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01') WHERE ActionWays IN
  (1201, 1205);

-- turn: fresh2----13----2 statistics
SELECT sum(LatestGuaranteeSum) / 1e8 AS "number:2" FROM (SELECT ActionWays, LatestGuaranteeSum FROM lc_warrant WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '大北农') AND InfoPublDate >= '2021-01-01' AND InfoPublDate
  < '2022-01-01');
-- or
SELECT sum(LatestGuaranteeSum) / 1e8 AS "number:2" FROM (SELECT ActionWays, LatestGuaranteeSum FROM lc_warrant WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '大北农') AND InfoPublDate >= '2021-01-01' AND InfoPublDate
  < '2022-01-01') WHERE ActionWays IN (1201, 1205);

-- turn: fresh2----13----3 complex
SELECT 100 * (SELECT sum(LatestGuaranteeSum) FROM (SELECT ActionWays, LatestGuaranteeSum FROM lc_warrant WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '大北农') AND InfoPublDate >= '2021-01-01' AND InfoPublDate
  < '2022-01-01')) / SEWithoutMI AS "number" FROM (SELECT SEWithoutMI FROM lc_balancesheetall WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '大北农') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1
  AND IfAdjusted = 2);
-- or
SELECT 100 * (SELECT sum(LatestGuaranteeSum) FROM (SELECT ActionWays, LatestGuaranteeSum FROM lc_warrant WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '大北农') AND InfoPublDate >= '2021-01-01' AND InfoPublDate
  < '2022-01-01') WHERE ActionWays IN (1201, 1205)) / SEWithoutMI AS "number" FROM (SELECT SEWithoutMI FROM lc_balancesheetall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '大北农') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh2----14----1 basic
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", PerformanceBenchMark AS "text" FROM (SELECT InnerCode, PerformanceBenchMark FROM
  mf_fundarchives WHERE InnerCode IN (SELECT InnerCode FROM mf_fundarchives WHERE SecuCode = '006754')) JOIN secumain s USING
  (InnerCode) WHERE 1;

-- turn: fresh2----14----2 statistics
SELECT count(*) AS "number" FROM (SELECT ID FROM mf_dividend WHERE InnerCode IN (SELECT InnerCode FROM mf_fundarchives WHERE
  SecuCode = '006754') AND ExRightDate >= '2021-01-01' AND ExRightDate < '2022-01-01' AND IfDistributed = 1);
-- or
SELECT count(*) AS "number" FROM (SELECT ID FROM mf_dividend WHERE InnerCode IN (SELECT InnerCode FROM mf_fundarchives WHERE
  SecuCode = '006754') AND EndDate >= '2021-01-01' AND EndDate < '2022-01-01' AND IfDistributed = 1);

-- turn: fresh2----14----3 statistics
SELECT sum(DividendRatioBeforeTax) AS "number" FROM (SELECT DividendRatioBeforeTax FROM mf_dividend WHERE InnerCode IN (SELECT
  InnerCode FROM mf_fundarchives WHERE SecuCode = '006754') AND ExRightDate >= '2021-01-01' AND ExRightDate < '2022-01-01' AND
  IfDistributed = 1);
-- or
SELECT sum(DividendRatioBeforeTax) AS "number" FROM (SELECT DividendRatioBeforeTax FROM mf_dividend WHERE InnerCode IN (SELECT
  InnerCode FROM mf_fundarchives WHERE SecuCode = '006754') AND EndDate >= '2021-01-01' AND EndDate < '2022-01-01' AND
  IfDistributed = 1);

-- turn: fresh2----15----1 basic
SELECT DividendRatio AS "number", PS_TTM AS "number" FROM (SELECT DividendRatio, PS_TTM FROM lc_industryvaluation WHERE
  Classification = 1 AND IndustryName = '食品饮料' AND TradingDay = '2020-12-31 12:00:00.000');

-- turn: fresh2----15----2 basic
SELECT DividendRatio AS "number", PS_TTM AS "number" FROM (SELECT DividendRatio, PS_TTM FROM lc_industryvaluation WHERE
  Classification = 1 AND IndustryName = '食品饮料' AND TradingDay = '2021-12-31 12:00:00.000');

-- turn: fresh2----15----3 statistics
SELECT IndustryName AS "text", DividendRatio AS "number" FROM (SELECT DividendRatio, IndustryName FROM lc_industryvaluation WHERE
  Classification = 1 AND TradingDay = '2021-12-31 12:00:00.000') ORDER BY DividendRatio DESC LIMIT 1;

-- turn: fresh2----16----1 statistics
SELECT count(*) AS "number" FROM (SELECT TranMode FROM lc_sharetransfer WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '亿纬锂能') AND TranDate >= '2021-01-01' AND TranDate < '2022-01-01') WHERE TranMode IN (11, 12);
-- or
SELECT count(*) AS "number" FROM (SELECT TranMode FROM lc_sharetransfer WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '亿纬锂能') AND TranDate >= '2021-01-01' AND TranDate < '2022-01-01') WHERE TranMode = 11;

-- turn: fresh2----16----2 statistics
SELECT TranDate AS "date", DealPrice AS "number" FROM (SELECT TranDate, TranMode, DealPrice, DealTurnover FROM lc_sharetransfer
  WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '亿纬锂能') AND TranDate >= '2021-01-01' AND
  TranDate < '2022-01-01') WHERE TranMode IN (11, 12) ORDER BY DealTurnover DESC LIMIT 1;
-- or
SELECT TranDate AS "date", DealPrice AS "number" FROM (SELECT TranDate, TranMode, DealPrice, DealTurnover FROM lc_sharetransfer
  WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '亿纬锂能') AND TranDate >= '2021-01-01' AND
  TranDate < '2022-01-01') WHERE TranMode = 11 ORDER BY DealTurnover DESC LIMIT 1;

-- turn: fresh2----16----3 complex
SELECT (100 * (DealPrice / ClosePrice - 1)) || '|' || abs(100 * (DealPrice / ClosePrice - 1)) AS "number" FROM (SELECT TranDate,
  DealPrice FROM (SELECT TranDate, TranMode, DealPrice, DealTurnover FROM lc_sharetransfer WHERE InnerCode IN (SELECT InnerCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '亿纬锂能') AND TranDate >= '2021-01-01' AND TranDate < '2022-01-01') WHERE
  TranMode IN (11, 12) ORDER BY DealTurnover DESC LIMIT 1) JOIN (SELECT TradingDay, ClosePrice FROM qt_dailyquote WHERE InnerCode
  IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '亿纬锂能') AND TradingDay >= '2021-01-01' AND TradingDay <
  '2022-01-01' AND TurnoverVolume > 0) ON TradingDay = TranDate;
-- or
SELECT (100 * (DealPrice / ClosePrice - 1)) || '|' || abs(100 * (DealPrice / ClosePrice - 1)) AS "number" FROM (SELECT TranDate,
  DealPrice FROM (SELECT TranDate, TranMode, DealPrice, DealTurnover FROM lc_sharetransfer WHERE InnerCode IN (SELECT InnerCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '亿纬锂能') AND TranDate >= '2021-01-01' AND TranDate < '2022-01-01') WHERE
  TranMode = 11 ORDER BY DealTurnover DESC LIMIT 1) JOIN (SELECT TradingDay, ClosePrice FROM qt_dailyquote WHERE InnerCode IN
  (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '亿纬锂能') AND TradingDay >= '2021-01-01' AND TradingDay <
  '2022-01-01' AND TurnoverVolume > 0) ON TradingDay = TranDate;

-- turn: fresh2----17----1 statistics
SELECT a.OperatingRevenue - b.OperatingRevenue AS "number" FROM (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '万华化学') AND EndDate =
  '2021-06-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '万华化学') AND EndDate =
  '2021-03-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) b;

-- turn: fresh2----17----2 statistics
SELECT a.OperatingRevenue - b.OperatingRevenue AS "number" FROM (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '万华化学') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '万华化学') AND EndDate =
  '2021-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) b;

-- turn: fresh2----17----3 complex
SELECT (100 * ((a.OperatingRevenue - b.OperatingRevenue) / (c.OperatingRevenue - d.OperatingRevenue) - 1)) || '|' || abs(100 *
  ((a.OperatingRevenue - b.OperatingRevenue) / (c.OperatingRevenue - d.OperatingRevenue) - 1)) AS "number" FROM (SELECT
  OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '万华化学') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT OperatingRevenue FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '万华化学') AND
  EndDate = '2021-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) b, (SELECT OperatingRevenue FROM lc_incomestatementall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '万华化学') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) c, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '万华化学') AND EndDate =
  '2020-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) d;
-- or
SELECT (100 * ((a.OperatingRevenue - b.OperatingRevenue) / (c.OperatingRevenue - d.OperatingRevenue) - 1)) || '|' || abs(100 *
  ((a.OperatingRevenue - b.OperatingRevenue) / (c.OperatingRevenue - d.OperatingRevenue) - 1)) AS "number" FROM (SELECT
  OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '万华化学') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT OperatingRevenue FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '万华化学') AND
  EndDate = '2021-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) b, (SELECT OperatingRevenue FROM lc_incomestatementall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '万华化学') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) c, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '万华化学') AND EndDate =
  '2020-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) d;

-- turn: fresh2----18----1 basic
SELECT ListedDate AS "date:%Y%m%d" FROM (SELECT ListedDate FROM secumain WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '金山办公') AND SecuCategory = 1);

-- turn: fresh2----18----2 basic
SELECT EstablishmentDate AS "date:%Y%m%d" FROM (SELECT EstablishmentDate FROM lc_stockarchives WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '金山办公'));

-- turn: fresh2----18----3 statistics
SELECT TradingDay AS "date:%Y%m%d", HighPrice AS "number" FROM (SELECT TradingDay, HighPrice FROM qt_dailyquote WHERE InnerCode IN
  (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '金山办公') AND TradingDay >= '2020-01-01' AND TradingDay <
  '2021-01-01' AND TurnoverVolume > 0) ORDER BY HighPrice DESC LIMIT 1;

-- turn: fresh2----19----1 statistics
SELECT sum(HoldAShareSum) AS "number" FROM (SELECT HoldAShareSum FROM lc_nationalstockholdst WHERE InnerCode IN (SELECT InnerCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国建筑') AND EndDate = '2020-12-31 12:00:00.000');

-- turn: fresh2----19----2 complex
SELECT (SELECT sum(HoldAShareSum) FROM (SELECT HoldAShareSum FROM lc_nationalstockholdst WHERE InnerCode IN (SELECT InnerCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国建筑') AND EndDate = '2020-12-31 12:00:00.000')) * ClosePrice / 1e8 AS "number:2"
  FROM (SELECT ClosePrice FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '中国建筑') AND TradingDay = '2020-12-31 12:00:00.000');

-- turn: fresh2----19----3 statistics
SELECT count(DISTINCT InnerCode) AS "number" FROM (SELECT InnerCode, SHName FROM lc_nationalstockholdst WHERE EndDate =
  '2020-12-31 12:00:00.000') WHERE SHName = '中国证券金融股份有限公司';

-- turn: fresh2----20----1 statistics
SELECT sum(ChangePCT < 0) AS "number" FROM (SELECT ChangePCT FROM qt_stockperformance WHERE TradingDay = '2020-02-03 12:00:00.000');

-- turn: fresh2----20----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT InnerCode, TurnoverValue FROM qt_stockperformance WHERE TradingDay =
  '2020-02-03 12:00:00.000') JOIN secumain s USING (InnerCode) ORDER BY TurnoverValue DESC LIMIT 3;

-- turn: fresh2----20----3 complex
SELECT 100 * (SELECT sum(TurnoverValue) FROM (SELECT TurnoverValue FROM (SELECT TurnoverValue FROM qt_stockperformance WHERE
  TradingDay = '2020-02-03 12:00:00.000') ORDER BY TurnoverValue DESC LIMIT 3)) / sum(TurnoverValue) AS "number" FROM (SELECT
  TurnoverValue FROM qt_stockperformance WHERE TradingDay = '2020-02-03 12:00:00.000');

-- turn: fresh2----21----1 basic
SELECT RDStaffNum AS "number", RDStaffNumRatio AS "number" FROM (SELECT RDStaffNum, RDStaffNumRatio FROM lc_intassetsdetail WHERE
  InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '科大讯飞') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh2----21----2 statistics
SELECT (a.RDStaffNum - b.RDStaffNum) || '|' || abs(a.RDStaffNum - b.RDStaffNum) AS "number" FROM (SELECT RDStaffNum FROM
  lc_intassetsdetail WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '科大讯飞') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT RDStaffNum FROM lc_intassetsdetail WHERE InnerCode IN
  (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '科大讯飞') AND EndDate = '2020-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2) b;
-- or
SELECT (a.RDStaffNum - b.RDStaffNum) || '|' || abs(a.RDStaffNum - b.RDStaffNum) AS "number" FROM (SELECT RDStaffNum FROM
  lc_intassetsdetail WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '科大讯飞') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT RDStaffNum FROM lc_intassetsdetail WHERE InnerCode IN
  (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '科大讯飞') AND EndDate = '2020-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 1) b;

-- turn: fresh2----21----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", CapitalizedRDInputR AS "number" FROM (SELECT CompanyCode, CapitalizedRDInputR FROM
  lc_intassetsdetail WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND CompanyCode IN (SELECT
  CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '计算机')) AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) JOIN secumain s USING (CompanyCode) ORDER BY CapitalizedRDInputR
  DESC LIMIT 1;

-- turn: fresh2----22----1 basic
SELECT IssuePrice AS "number", SNIProceeds AS "number" FROM (SELECT IssuePrice, SNIProceeds FROM lc_ashareseasonednewissue WHERE
  InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '圆通速递') AND InitialInfoPublDate >=
  '2021-01-01' AND InitialInfoPublDate < '2022-01-01');

-- turn: fresh2----22----2 basic
SELECT NewShareListDate AS "date" FROM (SELECT NewShareListDate FROM lc_ashareseasonednewissue WHERE InnerCode IN (SELECT InnerCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '圆通速递') AND InitialInfoPublDate >= '2021-01-01' AND InitialInfoPublDate <
  '2022-01-01');

-- turn: fresh2----22----3 complex
SELECT (100 * (ClosePrice / IssuePrice - 1)) || '|' || abs(100 * (ClosePrice / IssuePrice - 1)) AS "number" FROM (SELECT IssuePrice
  FROM lc_ashareseasonednewissue WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '圆通速递')
  AND InitialInfoPublDate >= '2021-01-01' AND InitialInfoPublDate < '2022-01-01'), (SELECT ClosePrice FROM qt_stockperformance
  WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '圆通速递') AND TradingDay =
  '2021-12-31 12:00:00.000');

-- turn: fresh2----23----1 statistics
SELECT count(*) AS "number" FROM (SELECT ID FROM lc_suitarbitration WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '协鑫集成') AND InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01');

-- turn: fresh2----23----2 statistics
SELECT count(*) AS "number" FROM (SELECT EventSubjectRole FROM lc_suitarbitration WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '协鑫集成') AND InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01') WHERE
  EventSubjectRole = 20;

-- turn: fresh2----23----3 statistics
SELECT LatestSuitSum AS "number", SubjectMatterStat AS "text" FROM (SELECT LatestSuitSum, SubjectMatterStat FROM lc_suitarbitration
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '协鑫集成') AND InfoPublDate >=
  '2020-01-01' AND InfoPublDate < '2021-01-01') ORDER BY LatestSuitSum DESC LIMIT 1;

-- turn: fresh2----24----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT ChiName, SecuAbbr FROM secumain WHERE InnerCode IN (SELECT InnerCode
  FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName = '光伏概念' AND date(InDate) <= '2021-06-30' AND
  (OutDate IS NULL OR date(OutDate) > '2021-06-30')) AND SecuCategory = 1) s;

-- turn: fresh2----24----2 complex
SELECT (avg(ChangePCTTM)) || '|' || abs(avg(ChangePCTTM)) AS "number" FROM (SELECT ChangePCTTM FROM qt_stockperformance WHERE
  InnerCode IN (SELECT InnerCode FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName = '光伏概念' AND
  date(InDate) <= '2021-06-30' AND (OutDate IS NULL OR date(OutDate) > '2021-06-30')) AND TradingDay = '2021-07-30 12:00:00.000');

-- turn: fresh2----24----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT InnerCode, ChangePCTTM FROM qt_stockperformance WHERE InnerCode IN
  (SELECT InnerCode FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName = '光伏概念' AND date(InDate) <=
  '2021-06-30' AND (OutDate IS NULL OR date(OutDate) > '2021-06-30')) AND TradingDay = '2021-07-30 12:00:00.000') JOIN secumain s
  USING (InnerCode) ORDER BY ChangePCTTM LIMIT 1;

-- turn: fresh2----25----1 basic
SELECT Deposit AS "number", LoanAndAdvance AS "number" FROM (SELECT LoanAndAdvance, Deposit FROM lc_balancesheetall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '宁波银行') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh2----25----2 statistics
SELECT 100 * LoanAndAdvance / Deposit AS "number" FROM (SELECT LoanAndAdvance, Deposit FROM lc_balancesheetall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '宁波银行') AND EndDate = '2021-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh2----25----3 complex
SELECT count(*) AS "number" FROM (SELECT LoanAndAdvance, Deposit FROM lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode
  FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '银行') AND EndDate = '2021-12-31 12:00:00.000'
  AND IfMerged = 1 AND IfAdjusted = 2) WHERE LoanAndAdvance / Deposit > (SELECT LoanAndAdvance / Deposit FROM (SELECT
  LoanAndAdvance, Deposit FROM lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '宁波银行') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2));

-- turn: fresh2----26----1 basic
SELECT (SmallNetBuyValue) || '|' || abs(SmallNetBuyValue) AS "number" FROM (SELECT SmallNetBuyValue FROM cs_stockcapflowindex WHERE
  InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '赣锋锂业') AND TradingDay =
  '2021-08-18 12:00:00.000' AND TimeRange = 1);

-- turn: fresh2----26----2 statistics
SELECT (sum(SmallNetBuyValue)) || '|' || abs(sum(SmallNetBuyValue)) AS "number" FROM (SELECT SmallNetBuyValue FROM
  cs_stockcapflowindex WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '赣锋锂业') AND
  TradingDay >= '2021-08-01' AND TradingDay < '2021-09-01' AND TimeRange = 1);

-- turn: fresh2----26----3 complex
SELECT count(*) AS "number" FROM (SELECT TradingDay, MainNetBuyValue FROM cs_stockcapflowindex WHERE InnerCode IN (SELECT InnerCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '赣锋锂业') AND TradingDay >= '2021-08-01' AND TradingDay < '2021-09-01' AND
  TimeRange = 1) JOIN (SELECT TradingDay, ChangePCT FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '赣锋锂业') AND TradingDay >= '2021-08-01' AND TradingDay < '2021-09-01') USING (TradingDay)
  WHERE ChangePCT > 0 AND MainNetBuyValue < 0;

-- turn: fresh2----27----1 statistics
SELECT ControllerName AS "text", EndDate AS "date" FROM (SELECT InfoPublDate, EndDate, ControllerName FROM lc_actualcontroller
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '顺丰控股')) ORDER BY EndDate DESC LIMIT
  1;
-- or
SELECT ControllerName AS "text", InfoPublDate AS "date" FROM (SELECT InfoPublDate, EndDate, ControllerName FROM lc_actualcontroller
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '顺丰控股')) ORDER BY EndDate DESC LIMIT
  1;

-- turn: fresh2----27----2 basic
SELECT ControllerName AS "text" FROM (SELECT EndDate, ControllerName FROM lc_actualcontroller WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '顺丰控股')) ORDER BY EndDate DESC LIMIT 1 OFFSET 1;

-- turn: fresh2----27----3 basic
SELECT LegalRepr AS "text", GeneralManager AS "text" FROM (SELECT LegalRepr, GeneralManager FROM lc_stockarchives WHERE CompanyCode
  IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '顺丰控股'));

-- turn: fresh2----28----1 statistics
SELECT count(*) AS "number" FROM (SELECT AttendanceType FROM lc_smattendinfo WHERE CompanyCode IN (SELECT CompanyCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '中国中免') AND MeetingDate >= '2021-01-01' AND MeetingDate < '2022-01-01' AND IfEffected = 1)
  WHERE AttendanceType = 1;

-- turn: fresh2----28----2 basic
SELECT MeetingDate AS "date", RatioInTotalShare AS "number" FROM (SELECT MeetingDate, MeetingType, AttendanceType,
  RatioInTotalShare FROM lc_smattendinfo WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr
  = '中国中免') AND MeetingDate >= '2021-01-01' AND MeetingDate < '2022-01-01' AND IfEffected = 1) WHERE AttendanceType = 1 AND
  MeetingType = 1;

-- turn: fresh2----28----3 basic
SELECT TestmonyLawOffice AS "text" FROM (SELECT MeetingType, TestmonyLawOffice, AttendanceType FROM lc_smattendinfo WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中国中免') AND MeetingDate >= '2021-01-01'
  AND MeetingDate < '2022-01-01' AND IfEffected = 1) WHERE AttendanceType = 1 AND MeetingType = 1;

-- turn: fresh2----29----1 statistics
SELECT (a.NPParentCompanyOwners - b.NPParentCompanyOwners) || '|' || abs(a.NPParentCompanyOwners - b.NPParentCompanyOwners) AS
  "number" FROM (SELECT NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '牧原股份') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a,
  (SELECT NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '牧原股份') AND EndDate = '2019-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) b;
-- or
SELECT (a.NPParentCompanyOwners - b.NPParentCompanyOwners) || '|' || abs(a.NPParentCompanyOwners - b.NPParentCompanyOwners) AS
  "number" FROM (SELECT NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '牧原股份') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) a,
  (SELECT NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '牧原股份') AND EndDate = '2019-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) b;
-- or
SELECT (a.NPParentCompanyOwners - b.NPParentCompanyOwners) || '|' || abs(a.NPParentCompanyOwners - b.NPParentCompanyOwners) AS
  "number" FROM (SELECT NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '牧原股份') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a,
  (SELECT NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '牧原股份') AND EndDate = '2019-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) b;

-- turn: fresh2----29----2 basic
SELECT (NPParentCompanyOwners) || '|' || abs(NPParentCompanyOwners) AS "number" FROM (SELECT NPParentCompanyOwners FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '温氏股份') AND
  EndDate = '2021-06-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh2----29----3 statistics
SELECT (sum(NPParentCompanyOwners)) || '|' || abs(sum(NPParentCompanyOwners)) AS "number" FROM (SELECT NPParentCompanyOwners FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND
  FirstIndustryName = '农林牧渔') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh2----30----1 statistics
SELECT count(*) AS "number" FROM (SELECT ID FROM lc_suspendresumption WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '盛新锂能') AND SuspendDate >= '2019-01-01' AND SuspendDate < '2022-01-01');

-- turn: fresh2----30----2 statistics
SELECT SuspendReason AS "text", ResumptionDate AS "date" FROM (SELECT SuspendDate, SuspendReason, ResumptionDate FROM
  lc_suspendresumption WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '盛新锂能') AND
  SuspendDate >= '2019-01-01' AND SuspendDate < '2022-01-01') ORDER BY SuspendDate DESC LIMIT 1;

-- turn: fresh2----30----3 complex
SELECT (ChangePCT) || '|' || abs(ChangePCT) AS "number" FROM (SELECT TradingDay, ChangePCT FROM qt_stockperformance WHERE InnerCode
  IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '盛新锂能')) WHERE TradingDay = (SELECT max(ResumptionDate)
  FROM (SELECT ResumptionDate FROM lc_suspendresumption WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1
  AND SecuAbbr = '盛新锂能') AND SuspendDate >= '2019-01-01' AND SuspendDate < '2022-01-01'));

-- turn: fresh2----31----1 complex
WITH w AS (SELECT InnerCode, CompanyCode FROM (SELECT InnerCode, TotalMV FROM qt_stockperformance WHERE TradingDay =
  '2021-12-31 12:00:00.000') JOIN secumain s USING (InnerCode) JOIN (SELECT CompanyCode, NPParentCompanyOwners FROM
  lc_incomestatementall WHERE EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) USING (CompanyCode) WHERE
  TotalMV > 500e8 AND NPParentCompanyOwners > 0 AND TotalMV / NPParentCompanyOwners < 20) SELECT count(*) AS "number" FROM w;

-- turn: fresh2----31----2 complex
WITH w AS (SELECT InnerCode, CompanyCode FROM (SELECT InnerCode, TotalMV FROM qt_stockperformance WHERE TradingDay =
  '2021-12-31 12:00:00.000') JOIN secumain s USING (InnerCode) JOIN (SELECT CompanyCode, NPParentCompanyOwners FROM
  lc_incomestatementall WHERE EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) USING (CompanyCode) WHERE
  TotalMV > 500e8 AND NPParentCompanyOwners > 0 AND TotalMV / NPParentCompanyOwners < 20) SELECT count(*) AS "number" FROM w WHERE
  CompanyCode NOT IN (SELECT CompanyCode FROM (SELECT CompanyCode FROM lc_exgindustry WHERE CompanyCode IN (SELECT CompanyCode FROM
  lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName IN ('银行', '房地产')) AND Standard = 38 AND IfPerformed
  = 1));

-- turn: fresh2----31----3 complex
WITH w AS (SELECT InnerCode, CompanyCode FROM (SELECT InnerCode, TotalMV FROM qt_stockperformance WHERE TradingDay =
  '2021-12-31 12:00:00.000') JOIN secumain s USING (InnerCode) JOIN (SELECT CompanyCode, NPParentCompanyOwners FROM
  lc_incomestatementall WHERE EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) USING (CompanyCode) WHERE
  TotalMV > 500e8 AND NPParentCompanyOwners > 0 AND TotalMV / NPParentCompanyOwners < 20) SELECT s.SecuAbbr || '|' || s.ChiName AS
  "text" FROM (SELECT InnerCode, TotalMV FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM w) AND TradingDay =
  '2021-12-31 12:00:00.000') JOIN secumain s USING (InnerCode) WHERE CompanyCode NOT IN (SELECT CompanyCode FROM (SELECT
  CompanyCode FROM lc_exgindustry WHERE CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed
  = 1 AND FirstIndustryName IN ('银行', '房地产')) AND Standard = 38 AND IfPerformed = 1)) ORDER BY TotalMV DESC LIMIT 1;

-- turn: fresh2----32----1 basic
SELECT StockPrice AS "number", LockDuration AS "number" FROM (SELECT LockDuration, StockPrice FROM lc_esop WHERE InnerCode IN
  (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '海大集团') AND IniInfoPublDate >= '2020-01-01' AND
  IniInfoPublDate < '2021-01-01');

-- turn: fresh2----32----2 basic
SELECT PartiAmount AS "number", ManagementPartiAmount AS "number" FROM (SELECT PartiAmount, ManagementPartiAmount FROM lc_esop
  WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '海大集团') AND IniInfoPublDate >=
  '2020-01-01' AND IniInfoPublDate < '2021-01-01');

-- turn: fresh2----33----1 statistics
SELECT count(DISTINCT SecuInnerCode) AS "number" FROM lc_indexcomponent WHERE IndexInnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '沪深300') AND InDate LIKE '2021%';

-- turn: fresh2----33----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM lc_indexcomponent c JOIN secumain s ON s.InnerCode = c.SecuInnerCode WHERE
  IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '沪深300') AND OutDate LIKE '2021%';

-- turn: fresh2----34----1 basic
SELECT VolumeRatio AS "number" FROM (SELECT VolumeRatio FROM cs_turnovervoltecindex WHERE InnerCode IN (SELECT InnerCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '片仔癀') AND TradingDay = '2021-07-21 12:00:00.000' AND IndexCycle = 0);

-- turn: fresh2----34----2 basic
SELECT IfHighestCPriceRY = 1 AS "yesno" FROM (SELECT IfHighestCPriceRY FROM cs_stockpatterns WHERE InnerCode IN (SELECT InnerCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '片仔癀') AND TradingDay = '2021-07-21 12:00:00.000');

-- turn: fresh2----34----3 statistics
SELECT max(RisingUpDays) AS "number" FROM (SELECT RisingUpDays FROM cs_stockpatterns WHERE InnerCode IN (SELECT InnerCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '片仔癀') AND TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01');
