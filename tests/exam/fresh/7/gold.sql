-- turn: fresh7----1----1 statistics
WITH sub AS MATERIALIZED (SELECT * FROM lc_conceptlist WHERE SubclassName = '大健康')
SELECT count(*) AS "number" FROM sub;
WITH sub AS MATERIALIZED (SELECT * FROM lc_conceptlist WHERE SubclassName = '大健康')
SELECT ConceptName AS "text" FROM sub;

-- turn: fresh7----1----2 statistics
WITH sub AS MATERIALIZED (SELECT * FROM lc_conceptlist WHERE SubclassName = '大健康')
SELECT ConceptName AS "text", ConceptEngName AS "text" FROM sub ORDER BY BeginDate DESC LIMIT 1;

-- turn: fresh7----1----3 statistics
WITH sub AS MATERIALIZED (SELECT * FROM lc_conceptlist WHERE SubclassName = '大健康')
SELECT count(DISTINCT InnerCode) AS "number" FROM lc_coconcept WHERE InDate < '2022-01-01'
  AND (OutDate IS NULL OR OutDate >= '2022-01-01') AND ConceptCode = (SELECT ConceptCode FROM sub
  ORDER BY BeginDate DESC LIMIT 1);
-- or
WITH sub AS MATERIALIZED (SELECT * FROM lc_conceptlist WHERE SubclassName = '大健康')
SELECT count(DISTINCT InnerCode) AS "number" FROM lc_coconcept WHERE IndiState = 1 AND ConceptCode = (SELECT ConceptCode
  FROM sub ORDER BY BeginDate DESC LIMIT 1);

-- turn: fresh7----2----1 basic
WITH ten AS MATERIALIZED (SELECT * FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '恒生电子') AND InfoTypeCode = 2)
SELECT SHList AS "text", HoldSum AS "number" FROM ten WHERE EndDate BETWEEN '2020-09-30'
  AND '2020-09-30 23:59' AND SHNo = 1;

-- turn: fresh7----2----2 statistics
WITH ten AS MATERIALIZED (SELECT * FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '恒生电子') AND InfoTypeCode = 2)
SELECT sum(HoldSum) AS "number" FROM ten WHERE EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59';

-- turn: fresh7----2----3 complex
WITH ten AS MATERIALIZED (SELECT * FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '恒生电子') AND InfoTypeCode = 2)
SELECT count(*) AS "number" FROM ten WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND SHList IN (SELECT SHList FROM ten WHERE EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59');

-- turn: fresh7----3----1 basic
SELECT FirstIndustryName AS "text", replace(ThirdIndustryName, 'Ⅲ', '') AS "text" FROM lc_exgindustry
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中国汽研') AND Standard = 38
  AND IfPerformed = 1;

-- turn: fresh7----3----2 statistics
WITH scope AS MATERIALIZED (SELECT * FROM lc_business WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '中国汽研'))
SELECT count(*) AS "number", max(InfoPublDate) AS "date:%Y-%m-%d" FROM scope WHERE InfoPublDate LIKE '2021%';

-- turn: fresh7----3----3 basic
SELECT ControllerName AS "text" FROM lc_actualcontroller WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '中国汽研') ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh7----4----1 statistics
WITH seen AS MATERIALIZED (SELECT * FROM lc_smattendinfo WHERE TestmonyLawOffice = '北京市君合律师事务所'
  AND MeetingDate LIKE '2021%' AND MeetingType = 3 AND IfEffected = 1)
SELECT count(DISTINCT CompanyCode) AS "number" FROM seen;

-- turn: fresh7----4----2 statistics
WITH seen AS MATERIALIZED (SELECT * FROM lc_smattendinfo WHERE TestmonyLawOffice = '北京市君合律师事务所'
  AND MeetingDate LIKE '2021%' AND MeetingType = 3 AND IfEffected = 1)
SELECT count(DISTINCT CompanyCode) AS "number" FROM seen JOIN secumain s USING (CompanyCode)
  WHERE SecuMarket = 83;

-- turn: fresh7----4----3 complex
WITH seen AS MATERIALIZED (SELECT * FROM lc_smattendinfo WHERE TestmonyLawOffice = '北京市君合律师事务所'
  AND MeetingDate LIKE '2021%' AND MeetingType = 3 AND IfEffected = 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", SHNum AS "number"
  FROM lc_shnumber JOIN secumain s USING (CompanyCode) WHERE SecuMarket = 83 AND EndDate BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND CompanyCode IN (SELECT CompanyCode FROM seen) ORDER BY SHNum DESC LIMIT 1;

-- turn: fresh7----5----1 basic
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", ListedDate AS "date:%Y-%m-%d"
  FROM hk_secumain s WHERE SecuCode = '06862';

-- turn: fresh7----5----2 basic
SELECT Chairman AS "text", substr(Tel, -8) AS "text" FROM hk_stockarchives JOIN hk_secumain USING (CompanyCode)
  WHERE SecuCode = '06862';

-- turn: fresh7----5----3 statistics
SELECT QuaAfterChange AS "number", EffectiveDate AS "date:%Y-%m-%d" FROM hk_employeechange
  WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '海底捞') ORDER BY QuaAfterChange DESC LIMIT 1;

-- turn: fresh7----6----1 statistics
WITH op AS MATERIALIZED (SELECT * FROM lc_auditopinion WHERE EndDate BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND AuditReportsType = 1)
SELECT count(*) AS "number" FROM op WHERE OpinionType = 3;
WITH op AS MATERIALIZED (SELECT * FROM lc_auditopinion WHERE EndDate BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND AuditReportsType = 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM op JOIN secumain s USING (CompanyCode) WHERE OpinionType = 3;

-- turn: fresh7----6----2 statistics
WITH op AS MATERIALIZED (SELECT * FROM lc_auditopinion WHERE EndDate BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND AuditReportsType = 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM op JOIN lc_balancesheetall b USING (CompanyCode, EndDate) JOIN secumain s USING (CompanyCode)
  WHERE OpinionType = 3 AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY TotalAssets DESC LIMIT 1;

-- turn: fresh7----6----3 basic
WITH op AS MATERIALIZED (SELECT * FROM lc_auditopinion WHERE EndDate BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND AuditReportsType = 1)
SELECT AccountingFirms AS "text" FROM op JOIN lc_balancesheetall b USING (CompanyCode, EndDate)
  WHERE OpinionType = 3 AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY TotalAssets DESC LIMIT 1;

-- turn: fresh7----7----1 statistics
WITH out AS MATERIALIZED (SELECT * FROM cs_stockcapflowindex WHERE TradingDay BETWEEN '2020-11-12'
  AND '2020-11-12 23:59' AND TimeRange = 1 ORDER BY MainNetBuyValue LIMIT 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", (MainNetBuyValue) || '|' || abs(MainNetBuyValue) AS "number"
  FROM out JOIN secumain s USING (InnerCode);

-- turn: fresh7----7----2 basic
WITH out AS MATERIALIZED (SELECT * FROM cs_stockcapflowindex WHERE TradingDay BETWEEN '2020-11-12'
  AND '2020-11-12 23:59' AND TimeRange = 1 ORDER BY MainNetBuyValue LIMIT 1)
SELECT VMA10 AS "number:2" FROM out JOIN cs_turnovervoltecindex USING (InnerCode, TradingDay)
  WHERE IndexCycle = 0;

-- turn: fresh7----7----3 statistics
WITH out AS MATERIALIZED (SELECT * FROM cs_stockcapflowindex WHERE TradingDay BETWEEN '2020-11-12'
  AND '2020-11-12 23:59' AND TimeRange = 1 ORDER BY MainNetBuyValue LIMIT 1)
SELECT count(*) AS "number" FROM cs_turnovervoltecindex WHERE TradingDay BETWEEN '2020-11-12'
  AND '2020-11-12 23:59' AND IndexCycle = 0 AND VMA10 < (SELECT VMA10 FROM out JOIN cs_turnovervoltecindex USING (InnerCode, TradingDay)
  WHERE IndexCycle = 0);

-- turn: fresh7----8----1 statistics
WITH paid AS MATERIALIZED (SELECT * FROM lc_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '陕西煤业') AND IfDividend = 1 AND DividendImplementDate BETWEEN '2019-01-01'
  AND '2021-12-31 23:59')
SELECT count(*) AS "number", sum(TotalCashDiviComRMB) AS "number:2" FROM paid;

-- turn: fresh7----8----2 statistics
WITH paid AS MATERIALIZED (SELECT * FROM lc_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '陕西煤业') AND IfDividend = 1 AND DividendImplementDate BETWEEN '2019-01-01'
  AND '2021-12-31 23:59')
SELECT RightRegDate AS "date:%Y-%m-%d" FROM paid ORDER BY TotalCashDiviComRMB DESC LIMIT 1;

-- turn: fresh7----8----3 statistics
SELECT b.SHNum > a.SHNum AS "yesno", a.SHNum AS "number", b.SHNum AS "number" FROM lc_shnumber a
  JOIN lc_shnumber b USING (CompanyCode) WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '陕西煤业') AND a.EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND b.EndDate BETWEEN '2021-12-31'
  AND '2021-12-31 23:59';

-- turn: fresh7----9----1 statistics
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE InfoPublDate LIKE '2021%')
SELECT count(DISTINCT CompanyCode) AS "number" FROM deal;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE InitialInfoPublDate LIKE '2021%')
SELECT count(DISTINCT CompanyCode) AS "number" FROM deal;

-- turn: fresh7----9----2 statistics
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE InfoPublDate LIKE '2021%'),
most AS MATERIALIZED (SELECT CompanyCode, sum(EntrustFinanceSum) v, count(*) n, max(EntrustFinanceTerm) term
  FROM deal GROUP BY CompanyCode ORDER BY v DESC LIMIT 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", v AS "number"
  FROM most JOIN secumain s USING (CompanyCode);
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE InitialInfoPublDate LIKE '2021%'),
most AS MATERIALIZED (SELECT CompanyCode, sum(EntrustFinanceSum) v, count(*) n, max(EntrustFinanceTerm) term
  FROM deal GROUP BY CompanyCode ORDER BY v DESC LIMIT 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", v AS "number"
  FROM most JOIN secumain s USING (CompanyCode);

-- turn: fresh7----9----3 statistics
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE InfoPublDate LIKE '2021%'),
most AS MATERIALIZED (SELECT CompanyCode, sum(EntrustFinanceSum) v, count(*) n, max(EntrustFinanceTerm) term
  FROM deal GROUP BY CompanyCode ORDER BY v DESC LIMIT 1)
SELECT n AS "number", term AS "number" FROM most;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE InitialInfoPublDate LIKE '2021%'),
most AS MATERIALIZED (SELECT CompanyCode, sum(EntrustFinanceSum) v, count(*) n, max(EntrustFinanceTerm) term
  FROM deal GROUP BY CompanyCode ORDER BY v DESC LIMIT 1)
SELECT n AS "number", term AS "number" FROM most;

-- turn: fresh7----10----1 basic
WITH line AS MATERIALIZED (SELECT * FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '美的集团') AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59'
  AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1)
SELECT MainOperIncome AS "number", MainOperCost AS "number" FROM line WHERE Classification = 30
  AND Project = '境外';

-- turn: fresh7----10----2 basic
WITH line AS MATERIALIZED (SELECT * FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '美的集团') AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59'
  AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1)
SELECT (100 * MainIncomeGrowRateYOY) || '|' || abs(100 * MainIncomeGrowRateYOY) AS "number:2"
  FROM line WHERE Classification = 30 AND Project = '境外';

-- turn: fresh7----10----3 statistics
WITH line AS MATERIALIZED (SELECT * FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '美的集团') AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59'
  AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1)
SELECT Project AS "text" FROM line WHERE Classification = 20 ORDER BY GrossProfit LIMIT 1;

-- turn: fresh7----11----1 basic
SELECT ChiName AS "text" FROM secumain WHERE ChiSpelling = 'ZJKY' AND SecuCategory = 1;

-- turn: fresh7----11----2 basic
SELECT Website AS "text", RegZipCode AS "text", AccountingFirm AS "text" FROM lc_stockarchives
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '紫金矿业');

-- turn: fresh7----11----3 basic
SELECT High3Directors AS "number" FROM lc_rewardstat WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '紫金矿业') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59';

-- turn: fresh7----12----1 basic
WITH kind AS MATERIALIZED (SELECT * FROM ps_eventstru WHERE FEventCode = (SELECT EventCode
  FROM ps_eventstru WHERE EventName = '监管司法'))
SELECT EventName AS "text" FROM kind;

-- turn: fresh7----12----2 statistics
WITH kind AS MATERIALIZED (SELECT * FROM ps_eventstru WHERE FEventCode = (SELECT EventCode
  FROM ps_eventstru WHERE EventName = '监管司法')),
news AS MATERIALIZED (SELECT * FROM ps_newssecurity WHERE EventDate LIKE '2021%' AND EventType IN (SELECT EventCode
  FROM kind))
SELECT count(*) AS "number" FROM news;

-- turn: fresh7----12----3 statistics
WITH kind AS MATERIALIZED (SELECT * FROM ps_eventstru WHERE FEventCode = (SELECT EventCode
  FROM ps_eventstru WHERE EventName = '监管司法')),
news AS MATERIALIZED (SELECT * FROM ps_newssecurity WHERE EventDate LIKE '2021%' AND EventType IN (SELECT EventCode
  FROM kind))
SELECT EventName AS "text", count(*) AS "number" FROM news GROUP BY EventName ORDER BY 2 DESC LIMIT 1;

-- turn: fresh7----13----1 statistics
WITH quarter AS MATERIALIZED (SELECT * FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '赣锋锂业') AND TradingDay BETWEEN '2021-07-01' AND '2021-09-30 23:59'
  AND TurnoverVolume > 0)
SELECT max(HighPrice) AS "number" FROM quarter;
WITH quarter AS MATERIALIZED (SELECT * FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '赣锋锂业') AND TradingDay BETWEEN '2021-07-01' AND '2021-09-30 23:59'
  AND TurnoverVolume > 0)
SELECT TradingDay AS "date:%Y-%m-%d" FROM quarter ORDER BY TurnoverValue DESC LIMIT 1;

-- turn: fresh7----13----2 basic
WITH quarter AS MATERIALIZED (SELECT * FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '赣锋锂业') AND TradingDay BETWEEN '2021-07-01' AND '2021-09-30 23:59'
  AND TurnoverVolume > 0)
SELECT RangePCT AS "number:2", TurnoverRate AS "number:2" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '赣锋锂业') AND TradingDay = (SELECT TradingDay FROM quarter ORDER BY TurnoverValue DESC LIMIT 1);

-- turn: fresh7----13----3 complex
WITH quarter AS MATERIALIZED (SELECT * FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '赣锋锂业') AND TradingDay BETWEEN '2021-07-01' AND '2021-09-30 23:59'
  AND TurnoverVolume > 0)
SELECT avg(TurnoverValue) AS "number:2", sum(TurnoverValue > 1.5 * (SELECT avg(TurnoverValue)
  FROM quarter)) AS "number" FROM quarter;

-- turn: fresh7----14----1 statistics
WITH gap AS MATERIALIZED (SELECT * FROM qt_stockperformance WHERE TradingDay BETWEEN '2020-09-08'
  AND '2020-09-08 23:59' AND Ifsuspend = 0 AND OpenPrice > PrevClosePrice AND ClosePrice < OpenPrice)
SELECT count(*) AS "number" FROM gap;

-- turn: fresh7----14----2 statistics
WITH gap AS MATERIALIZED (SELECT * FROM qt_stockperformance WHERE TradingDay BETWEEN '2020-09-08'
  AND '2020-09-08 23:59' AND Ifsuspend = 0 AND OpenPrice > PrevClosePrice AND ClosePrice < OpenPrice)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM gap JOIN secumain s USING (InnerCode) ORDER BY TurnoverVolume DESC LIMIT 1;

-- turn: fresh7----14----3 basic
WITH gap AS MATERIALIZED (SELECT * FROM qt_stockperformance WHERE TradingDay BETWEEN '2020-09-08'
  AND '2020-09-08 23:59' AND Ifsuspend = 0 AND OpenPrice > PrevClosePrice AND ClosePrice < OpenPrice)
SELECT SmallNetBuyValue AS "number" FROM cs_stockcapflowindex JOIN (SELECT InnerCode, TradingDay
  FROM gap ORDER BY TurnoverVolume DESC LIMIT 1) USING (InnerCode, TradingDay) WHERE TimeRange = 1;

-- turn: fresh7----15----1 statistics
WITH buy AS MATERIALIZED (SELECT * FROM lc_transferplan WHERE TransferPlanType = 201 AND InitialInfoPublDate BETWEEN '2021-01-01'
  AND '2021-06-30 23:59')
SELECT count(DISTINCT CompanyCode) AS "number" FROM buy;

-- turn: fresh7----15----2 statistics
WITH buy AS MATERIALIZED (SELECT * FROM lc_transferplan WHERE TransferPlanType = 201 AND InitialInfoPublDate BETWEEN '2021-01-01'
  AND '2021-06-30 23:59'),
big AS MATERIALIZED (SELECT * FROM buy ORDER BY IncreaseShareCeiling DESC LIMIT 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", SHName AS "text"
  FROM big JOIN secumain s USING (CompanyCode);

-- turn: fresh7----15----3 basic
WITH buy AS MATERIALIZED (SELECT * FROM lc_transferplan WHERE TransferPlanType = 201 AND InitialInfoPublDate BETWEEN '2021-01-01'
  AND '2021-06-30 23:59'),
big AS MATERIALIZED (SELECT * FROM buy ORDER BY IncreaseShareCeiling DESC LIMIT 1)
SELECT IncreaseShareFloor AS "number", IncreaseTerm AS "number" FROM big;

-- turn: fresh7----16----1 basic
WITH client AS MATERIALIZED (SELECT * FROM lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '欣旺达') AND EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59')
SELECT TradingValue AS "number", Ratio AS "number" FROM client WHERE RelationType = 6
  AND SerialNumber = 2;

-- turn: fresh7----16----2 statistics
WITH client AS MATERIALIZED (SELECT * FROM lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '欣旺达') AND EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59')
SELECT sum(TradingValue) AS "number" FROM client WHERE RelationType = 4 AND SerialNumber <= 3;

-- turn: fresh7----16----3 statistics
WITH client AS MATERIALIZED (SELECT * FROM lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '欣旺达') AND EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59')
SELECT a.TradingValue / b.TradingValue AS "number:2" FROM client a JOIN client b USING (RelationType)
  WHERE RelationType = 4 AND a.SerialNumber = 1 AND b.SerialNumber = 5;

-- turn: fresh7----17----1 basic
WITH bond AS MATERIALIZED (SELECT * FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '比亚迪') AND DistributionReason = 4)
SELECT DISTINCT InfoPublDate AS "date:%Y-%m-%d", DistributionSum AS "number" FROM bond;

-- turn: fresh7----17----2 statistics
WITH bond AS MATERIALIZED (SELECT * FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '比亚迪') AND DistributionReason = 4)
SELECT AquirerName AS "text" FROM bond ORDER BY AquiredSum DESC LIMIT 3;

-- turn: fresh7----17----3 statistics
WITH bond AS MATERIALIZED (SELECT * FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '比亚迪') AND DistributionReason = 4)
SELECT 100.0 * sum(AquiredSum) / max(DistributionSum) AS "number:2" FROM (SELECT * FROM bond
  ORDER BY AquiredSum DESC LIMIT 3);

-- turn: fresh7----18----1 basic
SELECT TotalMV AS "number" FROM lc_industryvaluation WHERE TradingDay BETWEEN '2021-03-19'
  AND '2021-03-19 23:59' AND IndustryName = '半导体';

-- turn: fresh7----18----2 basic
SELECT PE_LYR AS "number" FROM lc_industryvaluation WHERE TradingDay BETWEEN '2021-03-19'
  AND '2021-03-19 23:59' AND IndustryName = '半导体';

-- turn: fresh7----18----3 statistics
SELECT (b.TotalMV - a.TotalMV) || '|' || abs(b.TotalMV - a.TotalMV) AS "number:2" FROM lc_industryvaluation a, lc_industryvaluation b
  WHERE a.TradingDay BETWEEN '2021-03-19' AND '2021-03-19 23:59' AND b.TradingDay BETWEEN '2021-03-22'
  AND '2021-03-22 23:59' AND a.IndustryName = '半导体' AND b.IndustryName = '半导体';

-- turn: fresh7----19----1 statistics
WITH fin AS MATERIALIZED (SELECT * FROM lc_indfinindicators WHERE DataMark = 1 AND Classification = 1
  AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59')
SELECT IndustryName AS "text", IndNPParentComOwners AS "number" FROM fin ORDER BY IndNPParentComOwners DESC LIMIT 1;

-- turn: fresh7----19----2 basic
WITH fin AS MATERIALIZED (SELECT * FROM lc_indfinindicators WHERE DataMark = 1 AND Classification = 1
  AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59')
SELECT ListedSecuNum AS "number", NetProfitRatio AS "number:2" FROM fin ORDER BY IndNPParentComOwners DESC LIMIT 1;

-- turn: fresh7----19----3 statistics
WITH fin AS MATERIALIZED (SELECT * FROM lc_indfinindicators WHERE DataMark = 1 AND Classification = 1
  AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59')
SELECT count(*) AS "number" FROM fin WHERE ROE > 5;

-- turn: fresh7----20----1 statistics
WITH project AS MATERIALIZED (SELECT * FROM lc_capitalinvest WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '索菲亚'))
SELECT count(*) AS "number", sum(PlannedSum) / 1e4 AS "number:2" FROM project WHERE RaisingMethod = 3;

-- turn: fresh7----20----2 statistics
WITH project AS MATERIALIZED (SELECT * FROM lc_capitalinvest WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '索菲亚'))
SELECT InvestProject AS "text" FROM project WHERE RaisingMethod = 3 ORDER BY PlannedSum LIMIT 1;

-- turn: fresh7----20----3 basic
SELECT IssueVol AS "number", NewShareListDate AS "date:%Y-%m-%d" FROM lc_ashareseasonednewissue
  WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '索菲亚') AND NewShareListDate LIKE '2021%';

-- turn: fresh7----21----1 statistics
WITH run AS MATERIALIZED (SELECT * FROM mf_fundarchives WHERE Manager LIKE '%宋秋轩%')
SELECT count(*) AS "number" FROM run;
-- or
WITH run AS MATERIALIZED (SELECT * FROM mf_fundarchives WHERE Manager LIKE '%宋秋轩%')
SELECT count(DISTINCT MainCode) AS "number" FROM run;

-- turn: fresh7----21----2 statistics
WITH run AS MATERIALIZED (SELECT * FROM mf_fundarchives WHERE Manager LIKE '%宋秋轩%'),
oldest AS MATERIALIZED (SELECT * FROM run ORDER BY FoundedSize DESC LIMIT 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", EstablishmentDate AS "date:%Y-%m-%d"
  FROM oldest JOIN secumain s USING (InnerCode);

-- turn: fresh7----21----3 basic
WITH run AS MATERIALIZED (SELECT * FROM mf_fundarchives WHERE Manager LIKE '%宋秋轩%'),
oldest AS MATERIALIZED (SELECT * FROM run ORDER BY FoundedSize DESC LIMIT 1)
SELECT OfficeAddr AS "text" FROM oldest JOIN mf_investadvisoroutline USING (InvestAdvisorCode);

-- turn: fresh7----22----1 statistics
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '碧水源') AND InfoPublDate LIKE '2019%')
SELECT sum(LatestGuaranteeSum) AS "number:2" FROM deal;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '碧水源') AND InitialInfoPublDate LIKE '2019%')
SELECT sum(LatestGuaranteeSum) AS "number:2" FROM deal;

-- turn: fresh7----22----2 statistics
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '碧水源') AND InfoPublDate LIKE '2019%')
SELECT min(GuaranteeTerm) AS "number", sum(GuaranteeTerm > 24) AS "number" FROM deal;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '碧水源') AND InitialInfoPublDate LIKE '2019%')
SELECT min(GuaranteeTerm) AS "number", sum(GuaranteeTerm > 24) AS "number" FROM deal;

-- turn: fresh7----22----3 complex
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '碧水源') AND InfoPublDate LIKE '2019%')
SELECT 100 * (SELECT sum(LatestGuaranteeSum) FROM deal) / SEWithoutMI AS "number:2" FROM lc_balancesheetall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '碧水源') AND EndDate BETWEEN '2019-12-31'
  AND '2019-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '碧水源') AND InfoPublDate LIKE '2019%')
SELECT 100 * (SELECT sum(LatestGuaranteeSum) FROM deal) / SEWithoutMI AS "number:2" FROM lc_balancesheetall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '碧水源') AND EndDate BETWEEN '2019-12-31'
  AND '2019-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 1;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '碧水源') AND InitialInfoPublDate LIKE '2019%')
SELECT 100 * (SELECT sum(LatestGuaranteeSum) FROM deal) / SEWithoutMI AS "number:2" FROM lc_balancesheetall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '碧水源') AND EndDate BETWEEN '2019-12-31'
  AND '2019-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '碧水源') AND InitialInfoPublDate LIKE '2019%')
SELECT 100 * (SELECT sum(LatestGuaranteeSum) FROM deal) / SEWithoutMI AS "number:2" FROM lc_balancesheetall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '碧水源') AND EndDate BETWEEN '2019-12-31'
  AND '2019-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 1;

-- turn: fresh7----23----1 statistics
WITH abroad AS MATERIALIZED (SELECT * FROM cs_foreignholdingst WHERE TradingDay BETWEEN '2021-11-30'
  AND '2021-11-30 23:59'),
top AS MATERIALIZED (SELECT * FROM abroad ORDER BY ForeignHoldProp DESC LIMIT 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", ForeignHoldProp AS "number"
  FROM top JOIN secumain s USING (InnerCode);

-- turn: fresh7----23----2 statistics
WITH abroad AS MATERIALIZED (SELECT * FROM cs_foreignholdingst WHERE TradingDay BETWEEN '2021-11-30'
  AND '2021-11-30 23:59'),
top AS MATERIALIZED (SELECT * FROM abroad ORDER BY ForeignHoldProp DESC LIMIT 1)
SELECT (t.ForeignHoldings - f.ForeignHoldings) || '|' || abs(t.ForeignHoldings - f.ForeignHoldings) AS "number:2"
  FROM top t JOIN cs_foreignholdingst f USING (InnerCode) WHERE f.TradingDay BETWEEN '2020-12-31'
  AND '2020-12-31 23:59';

-- turn: fresh7----23----3 complex
WITH abroad AS MATERIALIZED (SELECT * FROM cs_foreignholdingst WHERE TradingDay BETWEEN '2021-11-30'
  AND '2021-11-30 23:59'),
top AS MATERIALIZED (SELECT * FROM abroad ORDER BY ForeignHoldProp DESC LIMIT 1)
SELECT ForeignHoldings * ClosePrice / 1e4 AS "number:2" FROM top JOIN qt_dailyquote USING (InnerCode, TradingDay);

-- turn: fresh7----24----1 basic
SELECT SecuCode AS "text", FundType AS "text" FROM mf_fundarchives WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '嘉实超短债债券C');

-- turn: fresh7----24----2 basic
SELECT LowestSumRedemption AS "number", DeliveryDays AS "number" FROM mf_fundarchives
  WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '嘉实超短债债券C');

-- turn: fresh7----24----3 statistics
SELECT DividendRatioBeforeTax AS "number", ExecuteDate AS "date:%Y-%m-%d" FROM mf_dividend
  WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '嘉实超短债债券C') AND EndDate LIKE '2021%'
  ORDER BY DividendRatioBeforeTax DESC LIMIT 1;
-- or
SELECT DividendRatioBeforeTax AS "number", ExecuteDate AS "date:%Y-%m-%d" FROM mf_dividend
  WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '嘉实超短债债券C') AND ExecuteDate LIKE '2021%'
  ORDER BY DividendRatioBeforeTax DESC LIMIT 1;

-- turn: fresh7----25----1 basic
SELECT SecuCode AS "text", ListedDate AS "date:%Y-%m-%d" FROM us_secumain WHERE InnerCode = (SELECT InnerCode
  FROM us_secumain WHERE SecuCode = 'NIO');

-- turn: fresh7----25----2 basic
SELECT High AS "number", Low AS "number" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM us_secumain WHERE SecuCode = 'NIO') AND TradingDay BETWEEN '2021-03-15' AND '2021-03-15 23:59';

-- turn: fresh7----25----3 statistics
SELECT count(*) AS "number" FROM us_secumain WHERE substr(ListedDate, 1, 4) = (SELECT substr(ListedDate, 1, 4)
  FROM us_secumain WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'NIO'));

-- turn: fresh7----26----1 statistics
WITH best AS MATERIALIZED (SELECT * FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-06-30'
  AND '2021-06-30 23:59' ORDER BY ChangePCTTM DESC LIMIT 5)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM best JOIN hk_secumain s USING (InnerCode);
-- or
WITH best AS MATERIALIZED (SELECT * FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-06-30'
  AND '2021-06-30 23:59' ORDER BY ChangePCTRM DESC LIMIT 5)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM best JOIN hk_secumain s USING (InnerCode);

-- turn: fresh7----26----2 statistics
WITH best AS MATERIALIZED (SELECT * FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-06-30'
  AND '2021-06-30 23:59' ORDER BY ChangePCTTM DESC LIMIT 5)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM best JOIN hk_secumain s USING (InnerCode) ORDER BY TotalMV DESC LIMIT 1;
-- or
WITH best AS MATERIALIZED (SELECT * FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-06-30'
  AND '2021-06-30 23:59' ORDER BY ChangePCTRM DESC LIMIT 5)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM best JOIN hk_secumain s USING (InnerCode) ORDER BY TotalMV DESC LIMIT 1;

-- turn: fresh7----26----3 complex
WITH best AS MATERIALIZED (SELECT * FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-06-30'
  AND '2021-06-30 23:59' ORDER BY ChangePCTTM DESC LIMIT 5)
SELECT sum(ChangePCTTM > 0) AS "number" FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-07-30'
  AND '2021-07-30 23:59' AND InnerCode IN (SELECT InnerCode FROM best);
-- or
WITH best AS MATERIALIZED (SELECT * FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-06-30'
  AND '2021-06-30 23:59' ORDER BY ChangePCTRM DESC LIMIT 5)
SELECT sum(ChangePCTTM > 0) AS "number" FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-07-30'
  AND '2021-07-30 23:59' AND InnerCode IN (SELECT InnerCode FROM best);

-- turn: fresh7----27----1 basic
WITH rnd AS MATERIALIZED (SELECT * FROM lc_intassetsdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '用友网络') AND IfMerged = 1 AND IfAdjusted = 2)
SELECT TotalRDInput AS "number" FROM rnd WHERE EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59';

-- turn: fresh7----27----2 basic
WITH rnd AS MATERIALIZED (SELECT * FROM lc_intassetsdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '用友网络') AND IfMerged = 1 AND IfAdjusted = 2)
SELECT CapitalizedRDInputR AS "number" FROM rnd WHERE EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59';

-- turn: fresh7----27----3 statistics
WITH rnd AS MATERIALIZED (SELECT * FROM lc_intassetsdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '用友网络') AND IfMerged = 1 AND IfAdjusted = 2)
SELECT 100 * b.TotalRDInput / a.TotalRDInput - 100 AS "number:2" FROM rnd a, rnd b WHERE a.EndDate BETWEEN '2020-06-30'
  AND '2020-06-30 23:59' AND b.EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59';

-- turn: fresh7----28----1 basic
WITH flows AS MATERIALIZED (SELECT * FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '顺丰控股') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfMerged = 1)
SELECT StaffBehalfPaid AS "number" FROM flows WHERE IfAdjusted = 2;

-- turn: fresh7----28----2 statistics
WITH flows AS MATERIALIZED (SELECT * FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '顺丰控股') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfMerged = 1)
SELECT b.StaffBehalfPaid AS "number", (b.StaffBehalfPaid - a.StaffBehalfPaid) || '|' || abs(b.StaffBehalfPaid - a.StaffBehalfPaid) AS "number:2"
  FROM flows a, flows b WHERE a.IfAdjusted = 2 AND b.IfAdjusted = 1;

-- turn: fresh7----28----3 basic
SELECT OperatingRevenue AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '顺丰控股') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59'
  AND IfMerged = 1 AND IfAdjusted = 4;

-- turn: fresh7----29----1 basic
SELECT LegalRepr AS "text" FROM lc_stockarchives WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海螺水泥');

-- turn: fresh7----29----2 basic
SELECT AdministrationExpense || '|' || TotalAdminExpense AS "number", FinancialExpense AS "number"
  FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海螺水泥')
  AND EndDate BETWEEN '2021-03-31' AND '2021-03-31 23:59' AND IfMerged = 1 AND IfAdjusted = 2;

-- turn: fresh7----29----3 basic
SELECT RetainedProfit AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海螺水泥') AND EndDate BETWEEN '2021-03-31' AND '2021-03-31 23:59'
  AND IfMerged = 2 AND IfAdjusted = 2;

-- turn: fresh7----30----1 statistics
WITH ipo AS MATERIALIZED (SELECT * FROM secumain WHERE SecuCategory = 1 AND ListedDate LIKE '2020%')
SELECT count(*) AS "number" FROM ipo;

-- turn: fresh7----30----2 statistics
WITH ipo AS MATERIALIZED (SELECT * FROM secumain WHERE SecuCategory = 1 AND ListedDate LIKE '2020%')
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM ipo s WHERE ListedSector = 6;

-- turn: fresh7----30----3 complex
WITH ipo AS MATERIALIZED (SELECT * FROM secumain WHERE SecuCategory = 1 AND ListedDate LIKE '2020%')
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", TurnoverValue AS "number"
  FROM ipo s JOIN qt_dailyquote USING (InnerCode) WHERE ListedSector = 6 AND date(TradingDay) = date(ListedDate)
  ORDER BY TurnoverValue DESC LIMIT 1;

-- turn: fresh7----31----1 basic
SELECT SecuCode AS "text" FROM secumain WHERE InnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '中兴通讯');
SELECT SecuCode AS "text" FROM hk_secumain WHERE InnerCode = (SELECT InnerCode FROM hk_secumain
  WHERE SecuAbbr = '中兴通讯');

-- turn: fresh7----31----2 basic
SELECT ClosePrice AS "number" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '中兴通讯') AND TradingDay BETWEEN '2020-08-12' AND '2020-08-12 23:59';
SELECT ClosePrice AS "number" FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode
  FROM hk_secumain WHERE SecuAbbr = '中兴通讯') AND TradingDay BETWEEN '2020-08-12' AND '2020-08-12 23:59';

-- turn: fresh7----31----3 complex
SELECT count(*) AS "number" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '中兴通讯') AND TradingDay LIKE '2020-08%' AND ChangePCT > 0 AND date(TradingDay) IN (SELECT date(TradingDay)
  FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '中兴通讯')
  AND TradingDay LIKE '2020-08%' AND ChangePCT > 0);

-- turn: fresh7----32----1 statistics
WITH call AS MATERIALIZED (SELECT r.ID, r.InnerCode, r.ReceptionDate FROM lc_investorra r
  WHERE r.ReceptionDate LIKE '2020%' AND r.ID IN (SELECT RID FROM lc_investordetail WHERE Participant = '东兴证券'))
SELECT count(*) AS "number" FROM call;

-- turn: fresh7----32----2 statistics
WITH call AS MATERIALIZED (SELECT r.ID, r.InnerCode, r.ReceptionDate FROM lc_investorra r
  WHERE r.ReceptionDate LIKE '2020%' AND r.ID IN (SELECT RID FROM lc_investordetail WHERE Participant = '东兴证券'))
SELECT count(DISTINCT InnerCode) AS "number" FROM call;

-- turn: fresh7----32----3 statistics
WITH call AS MATERIALIZED (SELECT r.ID, r.InnerCode, r.ReceptionDate FROM lc_investorra r
  WHERE r.ReceptionDate LIKE '2020%' AND r.ID IN (SELECT RID FROM lc_investordetail WHERE Participant = '东兴证券'))
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", ReceptionDate AS "date:%Y-%m-%d"
  FROM call JOIN secumain s USING (InnerCode) WHERE ReceptionDate = (SELECT min(ReceptionDate)
  FROM call);

-- turn: fresh7----33----1 basic
WITH staff AS MATERIALIZED (SELECT * FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '中联重科') AND MergeMark = 1 AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59')
SELECT EmployeeSum AS "number" FROM staff WHERE TypeCode IN (3031, 3034);

-- turn: fresh7----33----2 statistics
WITH staff AS MATERIALIZED (SELECT * FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '中联重科') AND MergeMark = 1 AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59')
SELECT 100.0 * sum(iif(TypeCode IN (5010, 5015, 5020), EmployeeSum, 0)) / sum(iif(ClassfiedMethod = 9000, EmployeeSum, 0)) AS "number:2"
  FROM staff;

-- turn: fresh7----33----3 complex
WITH staff AS MATERIALIZED (SELECT * FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '中联重科') AND MergeMark = 1 AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59')
SELECT OperatingRevenue / 1e4 / (SELECT EmployeeSum FROM staff WHERE ClassfiedMethod = 9000) AS "number:2"
  FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中联重科')
  AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 2;

-- turn: fresh7----34----1 statistics
WITH plan AS MATERIALIZED (SELECT * FROM lc_buyback WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '天齐锂业') ORDER BY BuybackMoney DESC LIMIT 1)
SELECT FirstPublDate AS "date:%Y-%m-%d", PriceCeiling AS "number" FROM plan;

-- turn: fresh7----34----2 statistics
WITH plan AS MATERIALIZED (SELECT * FROM lc_buyback WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '天齐锂业') ORDER BY BuybackMoney DESC LIMIT 1),
step AS MATERIALIZED (SELECT * FROM lc_buybackattach WHERE BuybackID = (SELECT ID FROM plan))
SELECT count(*) AS "number" FROM step;

-- turn: fresh7----34----3 statistics
WITH plan AS MATERIALIZED (SELECT * FROM lc_buyback WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '天齐锂业') ORDER BY BuybackMoney DESC LIMIT 1),
step AS MATERIALIZED (SELECT * FROM lc_buybackattach WHERE BuybackID = (SELECT ID FROM plan))
SELECT BuybackSum AS "number", BuybackFunds AS "number" FROM step ORDER BY BuybackSum DESC LIMIT 1;
