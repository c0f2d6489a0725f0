-- turn: fresh6----1----1 basic
SELECT SecuCode AS "text", SecuAbbr AS "text" FROM secumain WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '郑煤机'
  AND SecuCategory = 1);

-- turn: fresh6----1----2 basic
SELECT SecretaryBDTel AS "text", SecretaryBDEmail AS "text" FROM lc_stockarchives WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '郑煤机' AND SecuCategory = 1);

-- turn: fresh6----1----3 statistics
SELECT count(*) - 1 AS "number" FROM lc_stockarchives WHERE AccountingFirm = (SELECT AccountingFirm FROM lc_stockarchives WHERE
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '郑煤机' AND SecuCategory = 1));

-- turn: fresh6----2----1 basic
SELECT ControllerName AS "text" FROM lc_actualcontroller WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '东方雨虹'
  AND SecuCategory = 1) ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh6----2----2 statistics
SELECT ControllerName AS "text", (SELECT max(EndDate) FROM lc_actualcontroller WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '东方雨虹' AND SecuCategory = 1)) AS "date:%Y-%m-%d" FROM lc_actualcontroller WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '东方雨虹' AND SecuCategory = 1) ORDER BY EndDate DESC LIMIT 1 OFFSET 1;

-- turn: fresh6----2----3 complex
SELECT (ChangePCTYTD) || '|' || abs(ChangePCTYTD) AS "number:2" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM
  secumain WHERE SecuAbbr = '东方雨虹' AND SecuCategory = 1) AND substr(TradingDay, 1, 4) = (SELECT substr(max(EndDate), 1, 4) FROM
  lc_actualcontroller WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '东方雨虹' AND SecuCategory = 1)) ORDER BY
  TradingDay DESC LIMIT 1;

-- turn: fresh6----3----1 statistics
SELECT count(*) AS "number", sum(PlannedSum) AS "number" FROM lc_capitalinvest WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '圆通速递' AND SecuCategory = 1) AND RaisingMethod = 3;

-- turn: fresh6----3----2 statistics
SELECT InvestProject AS "text" FROM lc_capitalinvest WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '圆通速递' AND
  SecuCategory = 1) AND RaisingMethod = 3 ORDER BY PlannedSum DESC LIMIT 1;

-- turn: fresh6----3----3 statistics
SELECT 100.0 * max(PlannedSum) / sum(PlannedSum) AS "number:2" FROM lc_capitalinvest WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '圆通速递' AND SecuCategory = 1) AND RaisingMethod = 3;

-- turn: fresh6----4----1 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", TurnoverRate AS "number" FROM
  qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-07-27 12:00:00.000' AND Ifsuspend = 0 ORDER BY
  TurnoverRate DESC LIMIT 1 OFFSET 1;

-- turn: fresh6----4----2 statistics
SELECT count(*) AS "number" FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-07-27 12:00:00.000' AND
  Ifsuspend = 0 AND OpenPrice > PrevClosePrice AND ClosePrice < OpenPrice;

-- turn: fresh6----4----3 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM qt_stockperformance JOIN secumain s
  USING (InnerCode) WHERE TradingDay = '2021-07-27 12:00:00.000' AND Ifsuspend = 0 AND OpenPrice > PrevClosePrice AND ClosePrice <
  OpenPrice ORDER BY TurnoverValue DESC LIMIT 3;

-- turn: fresh6----5----1 basic
SELECT AllTaxesPaid AS "number" FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '宝钢股份' AND SecuCategory = 1) AND IfMerged = 2 AND IfAdjusted = 2 AND EndDate = '2020-06-30 12:00:00.000';
-- or
SELECT AllTaxesPaid AS "number" FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '宝钢股份' AND SecuCategory = 1) AND IfMerged = 2 AND IfAdjusted = 1 AND EndDate = '2020-06-30 12:00:00.000';

-- turn: fresh6----5----2 basic
SELECT (NetFinanceCashFlow) || '|' || abs(NetFinanceCashFlow) AS "number" FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '宝钢股份' AND SecuCategory = 1) AND IfMerged = 2 AND IfAdjusted = 2 AND EndDate =
  '2020-06-30 12:00:00.000';
-- or
SELECT (NetFinanceCashFlow) || '|' || abs(NetFinanceCashFlow) AS "number" FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '宝钢股份' AND SecuCategory = 1) AND IfMerged = 2 AND IfAdjusted = 1 AND EndDate =
  '2020-06-30 12:00:00.000';

-- turn: fresh6----5----3 basic
SELECT (RetainedProfit) || '|' || abs(RetainedProfit) AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '宝钢股份' AND SecuCategory = 1) AND IfMerged = 2 AND IfAdjusted = 2 AND EndDate = '2020-06-30 12:00:00.000';
-- or
SELECT (RetainedProfit) || '|' || abs(RetainedProfit) AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '宝钢股份' AND SecuCategory = 1) AND IfMerged = 2 AND IfAdjusted = 1 AND EndDate = '2020-06-30 12:00:00.000';

-- turn: fresh6----6----1 statistics
SELECT count(*) AS "number", count(DISTINCT PartyName) AS "number" FROM lc_violatiparty WHERE RelataCompany = (SELECT InnerCode FROM
  secumain WHERE SecuAbbr = '中国西电');

-- turn: fresh6----6----2 statistics
SELECT PartyName AS "text", AmountInvolved AS "number" FROM lc_violatiparty WHERE RelataCompany = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '中国西电') ORDER BY AmountInvolved DESC LIMIT 1;

-- turn: fresh6----6----3 basic
SELECT BeginDate AS "date:%Y-%m-%d", ViolationClause || '|' || replace(replace(ViolationClause, '《', ''), '》', '') AS "text" FROM
  lc_violatiparty WHERE RelataCompany = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中国西电') ORDER BY AmountInvolved DESC LIMIT 1;

-- turn: fresh6----7----1 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM cs_hkstockperformance JOIN
  hk_secumain s USING (InnerCode) WHERE TradingDay = '2021-03-18 12:00:00.000' ORDER BY RangePCT DESC LIMIT 1;

-- turn: fresh6----7----2 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM cs_hkstockperformance JOIN
  hk_secumain s USING (InnerCode) WHERE TradingDay = '2021-03-18 12:00:00.000' ORDER BY TurnoverValue DESC LIMIT 1 OFFSET 3;

-- turn: fresh6----7----3 complex
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT (SELECT ChangePCTYTD FROM cs_hkstockperformance JOIN hk_secumain s USING
  (InnerCode) WHERE TradingDay = '2021-03-18 12:00:00.000' ORDER BY RangePCT DESC LIMIT 1) - (SELECT ChangePCTYTD FROM
  cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay = '2021-03-18 12:00:00.000' ORDER BY TurnoverValue DESC
  LIMIT 1 OFFSET 3) v);

-- turn: fresh6----8----1 statistics
SELECT count(*) AS "number" FROM lc_suspendresumption WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '盛新锂能' AND
  SecuCategory = 1) AND (SuspendDate >= '2019-01-01' AND SuspendDate < '2022-01-01');

-- turn: fresh6----8----2 statistics
SELECT SuspendDate AS "date:%Y-%m-%d", ResumptionDate AS "date:%Y-%m-%d", SuspendReason AS "text" FROM lc_suspendresumption WHERE
  InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '盛新锂能' AND SecuCategory = 1) AND (SuspendDate >= '2019-01-01' AND
  SuspendDate < '2022-01-01') ORDER BY julianday(ResumptionDate) - julianday(SuspendDate) DESC LIMIT 1;

-- turn: fresh6----8----3 complex
SELECT (ChangePCT) || '|' || abs(ChangePCT) AS "number:2", TurnoverRate AS "number:2" FROM qt_stockperformance WHERE InnerCode = (SELECT
  InnerCode FROM secumain WHERE SecuAbbr = '盛新锂能' AND SecuCategory = 1) AND TradingDay = (SELECT ResumptionDate FROM
  lc_suspendresumption WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '盛新锂能' AND SecuCategory = 1) AND (SuspendDate
  >= '2019-01-01' AND SuspendDate < '2022-01-01') ORDER BY julianday(ResumptionDate) - julianday(SuspendDate) DESC LIMIT 1);

-- turn: fresh6----9----1 statistics
SELECT count(*) AS "number" FROM lc_regroup WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '福田汽车' AND
  SecuCategory = 1) AND EventType = 4 AND (InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01');
-- or
SELECT count(*) AS "number" FROM lc_regroup WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '福田汽车' AND
  SecuCategory = 1) AND EventType = 4 AND (InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate < '2021-01-01');

-- turn: fresh6----9----2 statistics
SELECT ObjectName AS "text", SaleProceeds AS "number" FROM lc_regroup WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '福田汽车' AND SecuCategory = 1) AND EventType = 4 AND (InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01') ORDER BY
  SaleProceeds DESC LIMIT 1;
-- or
SELECT ObjectName AS "text", SaleProceeds AS "number" FROM lc_regroup WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '福田汽车' AND SecuCategory = 1) AND EventType = 4 AND (InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate <
  '2021-01-01') ORDER BY SaleProceeds DESC LIMIT 1;

-- turn: fresh6----9----3 complex
SELECT (100.0 * AppraisalValue / AssetBookValue - 100) || '|' || abs(100.0 * AppraisalValue / AssetBookValue - 100) AS "number:2" FROM
  lc_regroup WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '福田汽车' AND SecuCategory = 1) AND EventType = 4 AND
  (InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01') ORDER BY SaleProceeds DESC LIMIT 1;
-- or
SELECT (100.0 * AppraisalValue / AssetBookValue - 100) || '|' || abs(100.0 * AppraisalValue / AssetBookValue - 100) AS "number:2" FROM
  lc_regroup WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '福田汽车' AND SecuCategory = 1) AND EventType = 4 AND
  (InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate < '2021-01-01') ORDER BY SaleProceeds DESC LIMIT 1;

-- turn: fresh6----10----1 statistics
SELECT count(*) AS "number" FROM mf_fundarchives JOIN secumain s USING (InnerCode) WHERE Manager LIKE '%汪志远%';
-- or
SELECT count(DISTINCT MainCode) AS "number" FROM mf_fundarchives JOIN secumain s USING (InnerCode) WHERE Manager LIKE '%汪志远%';

-- turn: fresh6----10----2 statistics
SELECT max(EstablishmentDate) AS "date" FROM mf_fundarchives JOIN secumain s USING (InnerCode) WHERE Manager LIKE '%汪志远%';

-- turn: fresh6----10----3 basic
SELECT InvestAdvisorAbbrName AS "text", ServiceLine AS "text" FROM mf_investadvisoroutline WHERE InvestAdvisorCode = (SELECT
  InvestAdvisorCode FROM mf_fundarchives JOIN secumain s USING (InnerCode) WHERE Manager LIKE '%汪志远%' AND EstablishmentDate = (SELECT
  max(EstablishmentDate) FROM mf_fundarchives JOIN secumain s USING (InnerCode) WHERE Manager LIKE '%汪志远%'));

-- turn: fresh6----11----1 statistics
SELECT sum(LatestLoanSum) AS "number", count(*) AS "number" FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '彩虹股份' AND SecuCategory = 1) AND (InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01');
-- or
SELECT sum(LatestLoanSum) AS "number", count(*) AS "number" FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '彩虹股份' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2021-01-01' AND InitialInfoPublDate < '2022-01-01');

-- turn: fresh6----11----2 statistics
SELECT Lender AS "text", YearRate * 100 AS "number:2" FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '彩虹股份' AND SecuCategory = 1) AND (InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01') ORDER BY YearRate DESC
  LIMIT 1;
-- or
SELECT Lender AS "text", YearRate * 100 AS "number:2" FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '彩虹股份' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2021-01-01' AND InitialInfoPublDate < '2022-01-01') ORDER BY
  YearRate DESC LIMIT 1;

-- turn: fresh6----11----3 complex
SELECT 100 * sum(YearRate * LatestLoanSum) / sum(LatestLoanSum) AS "number:2" FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '彩虹股份' AND SecuCategory = 1) AND (InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01') AND
  YearRate IS NOT NULL;
-- or
SELECT 100 * sum(YearRate * LatestLoanSum) / sum(LatestLoanSum) AS "number:2" FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '彩虹股份' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2021-01-01' AND InitialInfoPublDate <
  '2022-01-01') AND YearRate IS NOT NULL;

-- turn: fresh6----12----1 statistics
SELECT count(*) AS "number" FROM qt_tradingdaynew WHERE IfTradingDay = 1 AND SecuMarket = 83 AND (TradingDate >= '2021-01-01' AND
  TradingDate < '2022-01-01');

-- turn: fresh6----12----2 statistics
SELECT count(*) AS "number" FROM qt_tradingdaynew WHERE IfTradingDay = 1 AND SecuMarket = 72 AND (TradingDate >= '2021-01-01' AND
  TradingDate < '2022-01-01');

-- turn: fresh6----12----3 complex
SELECT TradingDate AS "date:%Y-%m-%d" FROM qt_tradingdaynew WHERE IfTradingDay = 1 AND SecuMarket = 72 AND (TradingDate >= '2021-10-01'
  AND TradingDate < '2021-11-01') AND TradingDate NOT IN (SELECT TradingDate FROM qt_tradingdaynew WHERE IfTradingDay = 1 AND SecuMarket
  = 83);

-- turn: fresh6----13----1 statistics
SELECT count(*) AS "number" FROM lc_transferplan WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '科大讯飞' AND
  SecuCategory = 1) AND TransferPlanType IN (127, 128) AND IfEffected = 1 AND (InitialInfoPublDate >= '2019-01-01' AND
  InitialInfoPublDate < '2022-01-01');

-- turn: fresh6----13----2 statistics
SELECT SHName AS "text", ReduceShareCeiling AS "number" FROM lc_transferplan WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '科大讯飞' AND SecuCategory = 1) AND TransferPlanType IN (127, 128) AND IfEffected = 1 AND (InitialInfoPublDate >= '2019-01-01'
  AND InitialInfoPublDate < '2022-01-01') ORDER BY ReduceShareCeiling DESC LIMIT 1;

-- turn: fresh6----13----3 basic
SELECT PromiseBeginDate AS "date:%Y-%m-%d", PromiseEndDate AS "date:%Y-%m-%d", TradeTypeStatment AS "text" FROM lc_transferplan WHERE
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '科大讯飞' AND SecuCategory = 1) AND TransferPlanType IN (127, 128) AND
  IfEffected = 1 AND (InitialInfoPublDate >= '2019-01-01' AND InitialInfoPublDate < '2022-01-01') ORDER BY ReduceShareCeiling DESC LIMIT
  1;

-- turn: fresh6----14----1 basic
SELECT High3Managers AS "number" FROM lc_rewardstat WHERE EndDate = '2021-12-31 12:00:00.000' AND CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '迈瑞医疗' AND SecuCategory = 1);

-- turn: fresh6----14----2 statistics
SELECT 1.0 * TotalYearPay / NumPayManagers AS "number:2" FROM lc_rewardstat WHERE EndDate = '2021-12-31 12:00:00.000' AND CompanyCode =
  (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '迈瑞医疗' AND SecuCategory = 1);

-- turn: fresh6----14----3 complex
SELECT count(*) + 1 AS "number" FROM lc_rewardstat WHERE EndDate = '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT CompanyCode FROM
  lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '医药生物' AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR
  CancelDate >= '2022-01-01')) AND TotalYearPay > (SELECT TotalYearPay FROM lc_rewardstat WHERE EndDate = '2021-12-31 12:00:00.000' AND
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '迈瑞医疗' AND SecuCategory = 1));
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM lc_rewardstat JOIN secumain s USING
  (CompanyCode) WHERE EndDate = '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38
  AND FirstIndustryName = '医药生物' AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01')) ORDER BY
  TotalYearPay DESC LIMIT 1;

-- turn: fresh6----15----1 statistics
SELECT count(*) AS "number", sum(DealTurnover) AS "number" FROM lc_sharetransfer WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '歌尔股份' AND SecuCategory = 1) AND TranMode IN (11, 12) AND (TranDate >= '2019-01-01' AND TranDate < '2022-01-01');

-- turn: fresh6----15----2 statistics
SELECT TranDate AS "date:%Y-%m-%d", DealPrice AS "number", ReceiverName AS "text" FROM lc_sharetransfer WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '歌尔股份' AND SecuCategory = 1) AND TranMode IN (11, 12) AND (TranDate >= '2019-01-01' AND
  TranDate < '2022-01-01') ORDER BY DealTurnover DESC LIMIT 1;

-- turn: fresh6----15----3 complex
SELECT (100 * DealPrice / ClosePrice - 100) || '|' || abs(100 * DealPrice / ClosePrice - 100) AS "number:2" FROM (SELECT InnerCode,
  TranDate AS TradingDay, DealPrice FROM lc_sharetransfer WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '歌尔股份'
  AND SecuCategory = 1) AND TranMode IN (11, 12) AND (TranDate >= '2019-01-01' AND TranDate < '2022-01-01') ORDER BY DealTurnover DESC
  LIMIT 1) JOIN qt_dailyquote USING (InnerCode, TradingDay);

-- turn: fresh6----16----1 basic
SELECT PEOCity || replace(replace('|' || PEOCity, 'Shanghai', '上海'), 'Beijing', '北京') AS "text", PEOZip AS "text" FROM us_companyinfo
  WHERE CompanyCode = (SELECT CompanyCode FROM us_secumain WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode =
  'BILI'));

-- turn: fresh6----16----2 statistics
SELECT avg(Close) AS "number:2" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'BILI') AND
  (TradingDay >= '2020-07-01' AND TradingDay < '2021-01-01');

-- turn: fresh6----16----3 statistics
SELECT count(*) AS "number" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'BILI') AND
  (TradingDay >= '2020-07-01' AND TradingDay < '2021-01-01') AND ChangePCT > 3;

-- turn: fresh6----17----1 basic
SELECT MSHName AS "text", MSHPercentage * 100 AS "number:2" FROM lc_mshareholder WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '太阳纸业' AND SecuCategory = 1) ORDER BY InfoPublDate DESC LIMIT 1;

-- turn: fresh6----17----2 basic
SELECT LegalRepr AS "text", RegCapital AS "number" FROM lc_mshareholder WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '太阳纸业' AND SecuCategory = 1) ORDER BY InfoPublDate DESC LIMIT 1;

-- turn: fresh6----17----3 complex
SELECT max(PCTOfTotalShares) - min(PCTOfTotalShares) AS "number:2" FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '太阳纸业' AND SecuCategory = 1) AND InfoTypeCode = 1 AND EndDate = '2021-12-31 12:00:00.000' AND SHNo <= 2;

-- turn: fresh6----18----1 statistics
SELECT max(RisingUpDays) AS "number" FROM cs_stockpatterns WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '北方华创' AND
  SecuCategory = 1) AND (TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01');

-- turn: fresh6----18----2 statistics
SELECT count(*) AS "number" FROM cs_stockpatterns WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '北方华创' AND
  SecuCategory = 1) AND (TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01') AND MAverageArrangements = 1;

-- turn: fresh6----18----3 statistics
SELECT TradingDay AS "date:%Y-%m-%d", ClosePrice AS "number" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '北方华创' AND SecuCategory = 1) AND TradingDay = (SELECT min(TradingDay) FROM cs_stockpatterns WHERE InnerCode = (SELECT
  InnerCode FROM secumain WHERE SecuAbbr = '北方华创' AND SecuCategory = 1) AND (TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01')
  AND BreakingMAverageSixty = 1);

-- turn: fresh6----19----1 statistics
SELECT count(*) AS "number" FROM lc_esop WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '恒逸石化' AND SecuCategory =
  1);

-- turn: fresh6----19----2 basic
SELECT LockDuration AS "number", StockPrice AS "number" FROM lc_esop WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr =
  '恒逸石化' AND SecuCategory = 1) ORDER BY IniInfoPublDate LIMIT 1;

-- turn: fresh6----19----3 statistics
SELECT ManagementPartiAmount AS "number", ManagementRatio * 100 AS "number:2" FROM lc_esop WHERE InnerCode = (SELECT InnerCode FROM
  secumain WHERE SecuAbbr = '恒逸石化' AND SecuCategory = 1) ORDER BY IniInfoPublDate LIMIT 1;

-- turn: fresh6----20----1 statistics
SELECT InvestAdvisorAbbrName AS "text", RegCapital AS "number" FROM mf_investadvisoroutline ORDER BY RegCapital DESC LIMIT 1;

-- turn: fresh6----20----2 basic
SELECT GeneralManager AS "text", CreditCode AS "text" FROM lc_instiarchive WHERE CompanyCode = (SELECT InvestAdvisorCode FROM
  mf_investadvisoroutline ORDER BY RegCapital DESC LIMIT 1);

-- turn: fresh6----20----3 statistics
SELECT count(*) AS "number", avg(FoundedSize) AS "number:2" FROM mf_fundarchives WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode
  FROM mf_investadvisoroutline ORDER BY RegCapital DESC LIMIT 1) AND FundType = '混合型';

-- turn: fresh6----21----1 basic
SELECT InstiHoldTNum AS "number", InstitutionsHoldingsA AS "number" FROM lc_stockholdingst WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '大族激光' AND SecuCategory = 1) AND InfoSource <> '基金定报' AND EndDate = '2020-06-30 12:00:00.000' ORDER BY
  StatDate DESC LIMIT 1;

-- turn: fresh6----21----2 basic
SELECT FundsHoldingsA AS "number" FROM lc_stockholdingst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '大族激光'
  AND SecuCategory = 1) AND InfoSource <> '基金定报' AND EndDate = '2020-06-30 12:00:00.000' ORDER BY StatDate DESC LIMIT 1;

-- turn: fresh6----21----3 complex
SELECT (SELECT InstitutionsHoldPropA FROM lc_stockholdingst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '大族激光' AND SecuCategory = 1) AND InfoSource <> '基金定报' AND EndDate = '2021-06-30 12:00:00.000' ORDER BY StatDate DESC LIMIT 1) -
  (SELECT InstitutionsHoldPropA FROM lc_stockholdingst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '大族激光' AND
  SecuCategory = 1) AND InfoSource <> '基金定报' AND EndDate = '2020-06-30 12:00:00.000' ORDER BY StatDate DESC LIMIT 1) AS "number:2";

-- turn: fresh6----22----1 statistics
SELECT count(DISTINCT CompanyCode) AS "number" FROM lc_mainshlistnew JOIN secumain s USING (CompanyCode) WHERE SHList = '香港中央结算有限公司' AND
  InfoTypeCode = 1 AND EndDate = '2020-12-31 12:00:00.000';

-- turn: fresh6----22----2 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", PCTOfTotalShares AS "number" FROM
  lc_mainshlistnew JOIN secumain s USING (CompanyCode) WHERE SHList = '香港中央结算有限公司' AND InfoTypeCode = 1 AND EndDate =
  '2020-12-31 12:00:00.000' ORDER BY PCTOfTotalShares DESC LIMIT 1;

-- turn: fresh6----22----3 complex
SELECT count(*) AS "number" FROM (SELECT CompanyCode, HoldSum a FROM lc_mainshlistnew JOIN secumain s USING (CompanyCode) WHERE SHList =
  '香港中央结算有限公司' AND InfoTypeCode = 1 AND EndDate = '2020-12-31 12:00:00.000') JOIN (SELECT CompanyCode, HoldSum b FROM lc_mainshlistnew
  JOIN secumain s USING (CompanyCode) WHERE SHList = '香港中央结算有限公司' AND InfoTypeCode = 1 AND EndDate = '2021-12-31 12:00:00.000') USING
  (CompanyCode) WHERE b > a;

-- turn: fresh6----23----1 statistics
SELECT count(*) AS "number", sum(EmotionDirection = 'FCC0000002Q9') AS "number" FROM ps_newssecurity WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '长安汽车' AND SecuCategory = 1) AND (EventDate >= '2021-01-01' AND EventDate < '2022-01-01');

-- turn: fresh6----23----2 statistics
SELECT EventDate AS "date:%Y-%m-%d", EventName AS "text" FROM ps_newssecurity WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '长安汽车' AND SecuCategory = 1) AND (EventDate >= '2021-01-01' AND EventDate < '2022-01-01') AND EmotionDirection =
  'FCC0000002QA' ORDER BY EventDate DESC LIMIT 1;

-- turn: fresh6----23----3 complex
SELECT (ChangePCT) || '|' || abs(ChangePCT) AS "number:2" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '长安汽车' AND SecuCategory = 1) AND TradingDay > (SELECT max(EventDate) FROM ps_newssecurity WHERE InnerCode = (SELECT
  InnerCode FROM secumain WHERE SecuAbbr = '长安汽车' AND SecuCategory = 1) AND (EventDate >= '2021-01-01' AND EventDate < '2022-01-01') AND
  EmotionDirection = 'FCC0000002QA') ORDER BY TradingDay LIMIT 1;

-- turn: fresh6----24----1 statistics
SELECT FirstPublDate AS "date:%Y-%m-%d", BuybackMoney AS "number" FROM lc_buyback WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '兆易创新' AND SecuCategory = 1) AND EventProcedure = 1022 AND BuybackModeDesc = '集中竞价' ORDER BY BuybackMoney DESC LIMIT
  1;

-- turn: fresh6----24----2 statistics
SELECT count(*) AS "number", max(HighPrice) AS "number", min(LowPrice) AS "number" FROM lc_buybackattach WHERE BuybackID = (SELECT ID
  FROM lc_buyback WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '兆易创新' AND SecuCategory = 1) AND EventProcedure
  = 1022 AND BuybackModeDesc = '集中竞价' ORDER BY BuybackMoney DESC LIMIT 1);

-- turn: fresh6----24----3 statistics
SELECT 100.0 * BuybackMoney / ValueCeiling AS "number:2" FROM lc_buyback WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '兆易创新' AND SecuCategory = 1) AND EventProcedure = 1022 AND BuybackModeDesc = '集中竞价' ORDER BY BuybackMoney DESC LIMIT 1;

-- turn: fresh6----25----1 statistics
SELECT ChangeDate AS "date:%Y-%m-%d", ChiName || coalesce('|' || EngName, '') AS "text" FROM lc_namechange WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '中国中免' AND SecuCategory = 1) AND IfPassed = 0 ORDER BY ChangeDate DESC LIMIT 1;

-- turn: fresh6----25----2 statistics
SELECT SecuCode AS "text" FROM lc_namechange JOIN secumain s USING (CompanyCode) WHERE IfPassed = 0 AND s.SecuAbbr <> '中国中免' AND
  substr(ChangeDate, 1, 4) = (SELECT substr(max(ChangeDate), 1, 4) FROM lc_namechange WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '中国中免' AND SecuCategory = 1) AND IfPassed = 0);

-- turn: fresh6----25----3 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM lc_namechange JOIN secumain s USING
  (CompanyCode) WHERE IfPassed = 0 AND s.SecuAbbr <> '中国中免' AND substr(ChangeDate, 1, 4) = (SELECT substr(max(ChangeDate), 1, 4) FROM
  lc_namechange WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中国中免' AND SecuCategory = 1) AND IfPassed = 0)
  ORDER BY ListedDate LIMIT 1;

-- turn: fresh6----26----1 statistics
SELECT count(*) AS "number" FROM secumain s WHERE SecuCategory = 1 AND ListedSector = 7;

-- turn: fresh6----26----2 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM secumain s WHERE SecuCategory = 1
  AND ListedSector = 7 AND CompanyCode IN (SELECT CompanyCode FROM lc_stockarchives JOIN lc_areacode ON State = AreaInnerCode WHERE
  AreaChiName = '上海市');

-- turn: fresh6----26----3 complex
SELECT sum(OperatingRevenue) / 1e8 AS "number:2" FROM lc_incomestatementall WHERE IfMerged = 1 AND IfAdjusted = 2 AND EndDate =
  '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT CompanyCode FROM secumain s WHERE SecuCategory = 1 AND ListedSector = 7 AND
  CompanyCode IN (SELECT CompanyCode FROM lc_stockarchives JOIN lc_areacode ON State = AreaInnerCode WHERE AreaChiName = '上海市'));
-- or
SELECT sum(OperatingRevenue) / 1e8 AS "number:2" FROM lc_incomestatementall WHERE IfMerged = 1 AND IfAdjusted = 1 AND EndDate =
  '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT CompanyCode FROM secumain s WHERE SecuCategory = 1 AND ListedSector = 7 AND
  CompanyCode IN (SELECT CompanyCode FROM lc_stockarchives JOIN lc_areacode ON State = AreaInnerCode WHERE AreaChiName = '上海市'));

-- turn: fresh6----27----1 basic
SELECT TotalShares AS "number", NonRestrictedShares AS "number" FROM lc_sharestru WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '卓胜微' AND SecuCategory = 1) AND EndDate < '2021-07-01' ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh6----27----2 statistics
SELECT 100.0 * NonRestrictedShares / TotalShares AS "number:2" FROM lc_sharestru WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '卓胜微' AND SecuCategory = 1) AND EndDate < '2021-07-01' ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh6----27----3 complex
SELECT (SELECT TotalMV FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '卓胜微' AND
  SecuCategory = 1) AND TradingDay = '2021-06-30 12:00:00.000') / NPParentCompanyOwners AS "number:2" FROM lc_incomestatementall WHERE
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '卓胜微' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND
  EndDate = '2020-12-31 12:00:00.000';

-- turn: fresh6----28----1 basic
SELECT VR AS "number:2" FROM cs_turnovervoltecindex WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中信证券' AND
  SecuCategory = 1) AND IndexCycle = 1 AND TradingDay = '2020-07-31 12:00:00.000';

-- turn: fresh6----28----2 basic
SELECT (VOSC) || '|' || abs(VOSC) AS "number:2" FROM cs_turnovervoltecindex WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '中信证券' AND SecuCategory = 1) AND IndexCycle = 0 AND TradingDay = '2020-07-31 12:00:00.000';

-- turn: fresh6----28----3 complex
SELECT count(*) AS "number" FROM cs_turnovervoltecindex WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中信证券' AND
  SecuCategory = 1) AND IndexCycle = 0 AND (TradingDay >= '2020-07-01' AND TradingDay < '2020-10-01') AND VMA5 > VMA20;

-- turn: fresh6----29----1 statistics
SELECT 100.0 * TotalLiability / TotalAssets AS "number" FROM lc_balancesheetall WHERE IfMerged = 1 AND IfAdjusted = 2 AND CompanyCode =
  (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '万科A' AND SecuCategory = 1) AND EndDate = '2020-12-31 12:00:00.000';
-- or
SELECT 100.0 * TotalLiability / TotalAssets AS "number" FROM lc_balancesheetall WHERE IfMerged = 1 AND IfAdjusted = 1 AND CompanyCode =
  (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '万科A' AND SecuCategory = 1) AND EndDate = '2020-12-31 12:00:00.000';

-- turn: fresh6----29----2 statistics
SELECT 100.0 * TotalLiability / TotalAssets AS "number" FROM lc_balancesheetall WHERE IfMerged = 1 AND IfAdjusted = 2 AND (CompanyCode =
  (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '保利发展' AND SecuCategory = 1) OR CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '金地集团' AND SecuCategory = 1)) AND EndDate = '2020-12-31 12:00:00.000';
-- or
SELECT 100.0 * TotalLiability / TotalAssets AS "number" FROM lc_balancesheetall WHERE IfMerged = 1 AND IfAdjusted = 1 AND (CompanyCode =
  (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '保利发展' AND SecuCategory = 1) OR CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '金地集团' AND SecuCategory = 1)) AND EndDate = '2020-12-31 12:00:00.000';

-- turn: fresh6----29----3 complex
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", 100.0 * TotalLiability / TotalAssets AS
  "number" FROM lc_balancesheetall JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 2 AND s.SecuAbbr IN ('万科A',
  '保利发展', '金地集团') AND EndDate = '2021-12-31 12:00:00.000' ORDER BY 2 DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", 100.0 * TotalLiability / TotalAssets AS
  "number" FROM lc_balancesheetall JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 1 AND s.SecuAbbr IN ('万科A',
  '保利发展', '金地集团') AND EndDate = '2021-12-31 12:00:00.000' ORDER BY 2 DESC LIMIT 1;

-- turn: fresh6----30----1 basic
SELECT OperatingRevenue AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '海尔智家' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2021-09-30 12:00:00.000';
-- or
SELECT OperatingRevenue AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '海尔智家' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2021-09-30 12:00:00.000';

-- turn: fresh6----30----2 complex
SELECT sum(iif(EndDate = '2021-12-31 12:00:00.000', 1, -1) * OperatingRevenue) AS "number" FROM lc_incomestatementall WHERE CompanyCode
  = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND (EndDate >=
  '2021-09-01' AND EndDate < '2022-01-01');
-- or
SELECT sum(iif(EndDate = '2021-12-31 12:00:00.000', 1, -1) * OperatingRevenue) AS "number" FROM lc_incomestatementall WHERE CompanyCode
  = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND (EndDate >=
  '2021-09-01' AND EndDate < '2022-01-01');

-- turn: fresh6----30----3 complex
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100.0 * (SELECT sum(iif(EndDate = '2021-12-31 12:00:00.000', 1, -1) *
  OperatingRevenue) FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND
  SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND (EndDate >= '2021-09-01' AND EndDate < '2022-01-01')) / (SELECT
  sum(iif(EndDate = '2020-12-31 12:00:00.000', 1, -1) * OperatingRevenue) FROM lc_incomestatementall WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted IN ((2)) AND (EndDate >=
  '2020-09-01' AND EndDate < '2021-01-01')) - 100 v);
-- or
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100.0 * (SELECT sum(iif(EndDate = '2021-12-31 12:00:00.000', 1, -1) *
  OperatingRevenue) FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND
  SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND (EndDate >= '2021-09-01' AND EndDate < '2022-01-01')) / (SELECT
  sum(iif(EndDate = '2020-12-31 12:00:00.000', 1, -1) * OperatingRevenue) FROM lc_incomestatementall WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted IN ((1)) AND (EndDate >=
  '2020-09-01' AND EndDate < '2021-01-01')) - 100 v);
-- or
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100.0 * (SELECT sum(iif(EndDate = '2021-12-31 12:00:00.000', 1, -1) *
  OperatingRevenue) FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND
  SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND (EndDate >= '2021-09-01' AND EndDate < '2022-01-01')) / (SELECT
  sum(iif(EndDate = '2020-12-31 12:00:00.000', 1, -1) * OperatingRevenue) FROM lc_incomestatementall WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted IN ((2)) AND (EndDate >=
  '2020-09-01' AND EndDate < '2021-01-01')) - 100 v);
-- or
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100.0 * (SELECT sum(iif(EndDate = '2021-12-31 12:00:00.000', 1, -1) *
  OperatingRevenue) FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND
  SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND (EndDate >= '2021-09-01' AND EndDate < '2022-01-01')) / (SELECT
  sum(iif(EndDate = '2020-12-31 12:00:00.000', 1, -1) * OperatingRevenue) FROM lc_incomestatementall WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted IN ((1)) AND (EndDate >=
  '2020-09-01' AND EndDate < '2021-01-01')) - 100 v);

-- turn: fresh6----31----1 statistics
SELECT count(*) AS "number" FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-12-31 12:00:00.000' AND
  InnerCode IN (SELECT InnerCode FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName = '光伏概念' AND date(InDate)
  <= '2021-12-31' AND (OutDate IS NULL OR date(OutDate) > '2021-12-31')) AND ChangePCTYTD > 0;

-- turn: fresh6----31----2 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", ChangePCTYTD AS "number" FROM
  qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-12-31 12:00:00.000' AND InnerCode IN (SELECT InnerCode
  FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName = '光伏概念' AND date(InDate) <= '2021-12-31' AND (OutDate IS
  NULL OR date(OutDate) > '2021-12-31')) ORDER BY ChangePCTYTD DESC LIMIT 1;

-- turn: fresh6----31----3 basic
SELECT LegalRepr AS "text", ListedDate AS "date" FROM lc_stockarchives JOIN secumain s USING (CompanyCode) WHERE s.InnerCode = (SELECT
  InnerCode FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-12-31 12:00:00.000' AND InnerCode IN
  (SELECT InnerCode FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName = '光伏概念' AND date(InDate) <=
  '2021-12-31' AND (OutDate IS NULL OR date(OutDate) > '2021-12-31')) ORDER BY ChangePCTYTD DESC LIMIT 1);

-- turn: fresh6----32----1 basic
SELECT Close AS "number" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'AAPL') AND
  (TradingDay >= '2021-06-01' AND TradingDay < '2021-07-01') ORDER BY TradingDay DESC LIMIT 1;

-- turn: fresh6----32----2 basic
SELECT Close AS "number" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'MSFT') AND
  (TradingDay >= '2021-06-01' AND TradingDay < '2021-07-01') ORDER BY TradingDay DESC LIMIT 1;

-- turn: fresh6----32----3 complex
SELECT (v) || '|' || abs(v) AS "number" FROM (SELECT 100 * b.Close / a.Close - 100 v FROM us_dailyquote a JOIN us_dailyquote b USING
  (InnerCode) WHERE (InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'AAPL') OR InnerCode = (SELECT InnerCode FROM
  us_secumain WHERE SecuCode = 'MSFT')) AND a.TradingDay = '2021-06-30 12:00:00.000' AND b.TradingDay = '2021-12-31 12:00:00.000');

-- turn: fresh6----33----1 statistics
SELECT (sum(MainNetBuyValue)) || '|' || abs(sum(MainNetBuyValue)) AS "number" FROM cs_stockcapflowindex WHERE InnerCode = (SELECT
  InnerCode FROM secumain WHERE SecuAbbr = '招商银行' AND SecuCategory = 1) AND TimeRange = 1 AND (TradingDay >= '2021-09-01' AND TradingDay
  < '2021-10-01');

-- turn: fresh6----33----2 statistics
SELECT TradingDay AS "date" FROM cs_stockcapflowindex WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商银行' AND
  SecuCategory = 1) AND TimeRange = 1 AND (TradingDay >= '2021-09-01' AND TradingDay < '2021-10-01') ORDER BY MainNetBuyValue LIMIT 1;

-- turn: fresh6----33----3 statistics
SELECT (ChangePCT) || '|' || abs(ChangePCT) AS "number", TurnoverValue AS "number" FROM qt_stockperformance WHERE InnerCode = (SELECT
  InnerCode FROM secumain WHERE SecuAbbr = '招商银行' AND SecuCategory = 1) AND TradingDay = (SELECT TradingDay FROM cs_stockcapflowindex
  WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商银行' AND SecuCategory = 1) AND TimeRange = 1 AND (TradingDay >=
  '2021-09-01' AND TradingDay < '2021-10-01') ORDER BY MainNetBuyValue LIMIT 1);

-- turn: fresh6----33----4 basic
SELECT SHNum AS "number" FROM lc_shnumber WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '招商银行' AND SecuCategory
  = 1) AND EndDate = '2020-12-31 12:00:00.000';

-- turn: fresh6----34----1 complex
SELECT count(*) AS "number" FROM lc_incomestatementall i JOIN lc_cashflowstatementall c USING (CompanyCode, EndDate, IfMerged,
  IfAdjusted) JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2020-12-31 12:00:00.000' AND
  i.NPParentCompanyOwners > 5e9 AND NetOperateCashFlow > i.NPParentCompanyOwners;
-- or
SELECT count(*) AS "number" FROM lc_incomestatementall i JOIN lc_cashflowstatementall c USING (CompanyCode, EndDate, IfMerged,
  IfAdjusted) JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2020-12-31 12:00:00.000' AND
  i.NPParentCompanyOwners > 5e9 AND NetOperateCashFlow > i.NPParentCompanyOwners;

-- turn: fresh6----34----2 complex
SELECT count(*) AS "number" FROM lc_incomestatementall i JOIN lc_cashflowstatementall c USING (CompanyCode, EndDate, IfMerged,
  IfAdjusted) JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2020-12-31 12:00:00.000' AND
  i.NPParentCompanyOwners > 5e9 AND NetOperateCashFlow > i.NPParentCompanyOwners AND NOT CompanyCode IN (SELECT CompanyCode FROM
  lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '电子' AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate
  >= '2022-01-01')) AND NOT CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '医药生物'
  AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01'));
-- or
SELECT count(*) AS "number" FROM lc_incomestatementall i JOIN lc_cashflowstatementall c USING (CompanyCode, EndDate, IfMerged,
  IfAdjusted) JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2020-12-31 12:00:00.000' AND
  i.NPParentCompanyOwners > 5e9 AND NetOperateCashFlow > i.NPParentCompanyOwners AND NOT CompanyCode IN (SELECT CompanyCode FROM
  lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '电子' AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate
  >= '2022-01-01')) AND NOT CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '医药生物'
  AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01'));

-- turn: fresh6----34----3 complex
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM lc_incomestatementall i JOIN
  lc_cashflowstatementall c USING (CompanyCode, EndDate, IfMerged, IfAdjusted) JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1
  AND IfAdjusted = 2 AND EndDate = '2020-12-31 12:00:00.000' AND i.NPParentCompanyOwners > 5e9 AND NetOperateCashFlow >
  i.NPParentCompanyOwners AND NOT CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND FirstIndustryName =
  '电子' AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01')) AND NOT CompanyCode IN (SELECT
  CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '医药生物' AND InfoPublDate < '2022-01-01' AND (CancelDate IS
  NULL OR CancelDate >= '2022-01-01')) ORDER BY OperatingRevenue DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM lc_incomestatementall i JOIN
  lc_cashflowstatementall c USING (CompanyCode, EndDate, IfMerged, IfAdjusted) JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1
  AND IfAdjusted = 1 AND EndDate = '2020-12-31 12:00:00.000' AND i.NPParentCompanyOwners > 5e9 AND NetOperateCashFlow >
  i.NPParentCompanyOwners AND NOT CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND FirstIndustryName =
  '电子' AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01')) AND NOT CompanyCode IN (SELECT
  CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '医药生物' AND InfoPublDate < '2022-01-01' AND (CancelDate IS
  NULL OR CancelDate >= '2022-01-01')) ORDER BY OperatingRevenue DESC LIMIT 1;
