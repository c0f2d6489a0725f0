-- turn: fresh4----1----1 basic
WITH total AS MATERIALIZED (SELECT * FROM lc_sharefpsta WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '泸州老窖') AND EndDate < '2021-01-01' ORDER BY EndDate DESC LIMIT 1)
SELECT FPSHName AS "text", AccuFPShares AS "number" FROM total;

-- turn: fresh4----1----2 basic
WITH total AS MATERIALIZED (SELECT * FROM lc_sharefpsta WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '泸州老窖') AND EndDate < '2021-01-01' ORDER BY EndDate DESC LIMIT 1)
SELECT 100 * AccuPCTOfPled AS "number:2" FROM total;

-- turn: fresh4----1----3 statistics
SELECT count(*) AS "number" FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '泸州老窖') AND TypeSelect = 2;

-- turn: fresh4----2----1 statistics
WITH loan AS MATERIALIZED (SELECT * FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '彩虹股份') AND InfoPublDate LIKE '2020%')
SELECT count(*) AS "number", sum(LatestLoanSum > 1e8) AS "number" FROM loan;
-- or
WITH loan AS MATERIALIZED (SELECT * FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '彩虹股份') AND InitialInfoPublDate LIKE '2020%')
SELECT count(*) AS "number", sum(LatestLoanSum > 1e8) AS "number" FROM loan;

-- turn: fresh4----2----2 statistics
WITH loan AS MATERIALIZED (SELECT * FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '彩虹股份') AND InfoPublDate LIKE '2020%')
SELECT Lender AS "text", LatestLoanSum AS "number" FROM loan ORDER BY LatestLoanSum DESC LIMIT 1;
-- or
WITH loan AS MATERIALIZED (SELECT * FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '彩虹股份') AND InitialInfoPublDate LIKE '2020%')
SELECT Lender AS "text", LatestLoanSum AS "number" FROM loan ORDER BY LatestLoanSum DESC LIMIT 1;

-- turn: fresh4----2----3 basic
WITH loan AS MATERIALIZED (SELECT * FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '彩虹股份') AND InfoPublDate LIKE '2020%')
SELECT LoanTerm AS "number", round(100 * YearRate, 6) AS "number" FROM loan ORDER BY LatestLoanSum DESC LIMIT 1;
-- or
WITH loan AS MATERIALIZED (SELECT * FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '彩虹股份') AND InitialInfoPublDate LIKE '2020%')
SELECT LoanTerm AS "number", round(100 * YearRate, 6) AS "number" FROM loan ORDER BY LatestLoanSum DESC LIMIT 1;

-- turn: fresh4----3----1 basic
WITH day AS MATERIALIZED (SELECT * FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '三一重工') AND TradingDay BETWEEN '2020-08-21' AND '2020-08-21 23:59')
SELECT (ChangePCT) || '|' || abs(ChangePCT) AS "number:2", TurnoverValue / 1e4 AS "number:2"
  FROM day;

-- turn: fresh4----3----2 basic
WITH day AS MATERIALIZED (SELECT * FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '三一重工') AND TradingDay BETWEEN '2020-08-21' AND '2020-08-21 23:59')
SELECT TurnoverRateTM AS "number:2" FROM day;

-- turn: fresh4----3----3 statistics
WITH day AS MATERIALIZED (SELECT * FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '三一重工') AND TradingDay BETWEEN '2020-08-21' AND '2020-08-21 23:59')
SELECT iif(ClosePrice > AvgPriceYTD, '高|higher|above', '低|lower|below') AS "text", ClosePrice AS "number:2", AvgPriceYTD AS "number:2"
  FROM day;

-- turn: fresh4----4----1 basic
SELECT PubDate AS "date:%Y-%m-%d", CreatIndexOrgName AS "text" FROM lc_indexbasicinfo
  JOIN secumain ON InnerCode = IndexCode WHERE SecuAbbr = '沪深300';

-- turn: fresh4----4----2 statistics
WITH joined AS MATERIALIZED (SELECT SecuInnerCode AS InnerCode FROM lc_indexcomponent
  WHERE IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '沪深300') AND OutDate LIKE '2020%')
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM joined JOIN secumain s USING (InnerCode);

-- turn: fresh4----4----3 complex
WITH joined AS MATERIALIZED (SELECT SecuInnerCode AS InnerCode FROM lc_indexcomponent
  WHERE IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '沪深300') AND OutDate LIKE '2020%')
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", (ChangePCTYTD) || '|' || abs(ChangePCTYTD) AS "number:2"
  FROM joined JOIN qt_stockperformance USING (InnerCode) JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' ORDER BY ChangePCTYTD LIMIT 1;

-- turn: fresh4----5----1 basic
WITH held AS MATERIALIZED (SELECT * FROM lc_stockholdingst WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '爱尔眼科') AND InfoSource = '年度报告')
SELECT InstitutionsHoldPropA AS "number:2", FundsHoldPropA AS "number:2" FROM held WHERE EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' ORDER BY StatDate DESC LIMIT 1;

-- turn: fresh4----5----2 basic
WITH held AS MATERIALIZED (SELECT * FROM lc_stockholdingst WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '爱尔眼科') AND InfoSource = '年度报告')
SELECT InstiHoldTNum AS "number" FROM held WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  ORDER BY StatDate DESC LIMIT 1;

-- turn: fresh4----5----3 statistics
WITH held AS MATERIALIZED (SELECT * FROM lc_stockholdingst WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '爱尔眼科') AND InfoSource = '年度报告')
SELECT (SELECT InstitutionsHoldPropA FROM held WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  ORDER BY StatDate DESC LIMIT 1) - (SELECT InstitutionsHoldPropA FROM held WHERE EndDate BETWEEN '2019-12-31'
  AND '2019-12-31 23:59' ORDER BY StatDate DESC LIMIT 1) AS "number:2";

-- turn: fresh4----6----1 basic
WITH day AS MATERIALIZED (SELECT * FROM cs_turnovervoltecindex WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '东方财富') AND TradingDay BETWEEN '2021-02-26' AND '2021-02-26 23:59')
SELECT VMA20 AS "number:2" FROM day WHERE IndexCycle = 0;

-- turn: fresh4----6----2 basic
WITH day AS MATERIALIZED (SELECT * FROM cs_turnovervoltecindex WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '东方财富') AND TradingDay BETWEEN '2021-02-26' AND '2021-02-26 23:59')
SELECT VR AS "number:2" FROM day WHERE IndexCycle = 1;

-- turn: fresh4----6----3 statistics
SELECT count(*) AS "number" FROM cs_stockpatterns WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '东方财富') AND TradingDay LIKE '2021%' AND MAverageArrangements = 1;

-- turn: fresh4----7----1 statistics
WITH plan AS MATERIALIZED (SELECT * FROM lc_transferplan WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '科大讯飞') AND TransferPlanType IN (127, 128) AND InitialInfoPublDate LIKE '2020%')
SELECT count(*) AS "number" FROM plan;

-- turn: fresh4----7----2 statistics
WITH plan AS MATERIALIZED (SELECT * FROM lc_transferplan WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '科大讯飞') AND TransferPlanType IN (127, 128) AND InitialInfoPublDate LIKE '2020%')
SELECT SHName AS "text", ReduceShareCeiling AS "number" FROM plan ORDER BY ReduceShareCeiling DESC LIMIT 1;

-- turn: fresh4----7----3 basic
WITH plan AS MATERIALIZED (SELECT * FROM lc_transferplan WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '科大讯飞') AND TransferPlanType IN (127, 128) AND InitialInfoPublDate LIKE '2020%')
SELECT PromiseBeginDate AS "date:%Y-%m-%d", PromiseEndDate AS "date:%Y-%m-%d" FROM plan
  ORDER BY ReduceShareCeiling DESC LIMIT 1;

-- turn: fresh4----8----1 statistics
WITH block AS MATERIALIZED (SELECT * FROM lc_sharetransfer WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '紫光国微') AND TranDate LIKE '2021%' AND TranMode IN (11, 12))
SELECT count(*) AS "number", sum(DealTurnover) AS "number" FROM block;
-- or
WITH block AS MATERIALIZED (SELECT * FROM lc_sharetransfer WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '紫光国微') AND TranDate LIKE '2021%' AND TranMode = 11)
SELECT count(*) AS "number", sum(DealTurnover) AS "number" FROM block;

-- turn: fresh4----8----2 statistics
WITH block AS MATERIALIZED (SELECT * FROM lc_sharetransfer WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '紫光国微') AND TranDate LIKE '2021%' AND TranMode IN (11, 12))
SELECT TranDate AS "date:%Y-%m-%d", DealPrice AS "number" FROM block ORDER BY DealTurnover DESC LIMIT 1;
-- or
WITH block AS MATERIALIZED (SELECT * FROM lc_sharetransfer WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '紫光国微') AND TranDate LIKE '2021%' AND TranMode = 11)
SELECT TranDate AS "date:%Y-%m-%d", DealPrice AS "number" FROM block ORDER BY DealTurnover DESC LIMIT 1;

-- turn: fresh4----8----3 complex
WITH block AS MATERIALIZED (SELECT * FROM lc_sharetransfer WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '紫光国微') AND TranDate LIKE '2021%' AND TranMode IN (11, 12))
SELECT 100 * DealPrice / ClosePrice - 100 AS "number:2" FROM block JOIN qt_dailyquote USING (InnerCode)
  WHERE date(TradingDay) = date(TranDate) ORDER BY DealTurnover DESC LIMIT 1;
-- or
WITH block AS MATERIALIZED (SELECT * FROM lc_sharetransfer WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '紫光国微') AND TranDate LIKE '2021%' AND TranMode = 11)
SELECT 100 * DealPrice / ClosePrice - 100 AS "number:2" FROM block JOIN qt_dailyquote USING (InnerCode)
  WHERE date(TradingDay) = date(TranDate) ORDER BY DealTurnover DESC LIMIT 1;

-- turn: fresh4----9----1 basic
WITH cap AS MATERIALIZED (SELECT * FROM lc_sharestru WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '迈瑞医疗') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59')
SELECT DISTINCT TotalShares AS "number", ManagementShares AS "number" FROM cap;

-- turn: fresh4----9----2 statistics
WITH cap AS MATERIALIZED (SELECT * FROM lc_sharestru WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '迈瑞医疗') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59')
SELECT DISTINCT 100 * NonRestrictedShares / TotalShares AS "number:2" FROM cap;

-- turn: fresh4----9----3 statistics
SELECT ConceptName AS "text" FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode)
  WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '迈瑞医疗') AND InDate < '2022-01-01'
  AND (OutDate IS NULL OR OutDate >= '2022-01-01');
-- or
SELECT ConceptName AS "text" FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode)
  WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '迈瑞医疗') AND IndiState = 1;

-- turn: fresh4----10----1 statistics
WITH fine AS MATERIALIZED (SELECT * FROM lc_violatiparty WHERE BeginDate LIKE '2020%'
  AND AmountInvolved > 0)
SELECT count(*) AS "number", sum(AmountInvolved) AS "number" FROM fine;

-- turn: fresh4----10----2 statistics
WITH fine AS MATERIALIZED (SELECT * FROM lc_violatiparty WHERE BeginDate LIKE '2020%'
  AND AmountInvolved > 0)
SELECT PartyName AS "text", AmountInvolved AS "number" FROM fine ORDER BY AmountInvolved DESC LIMIT 1;

-- turn: fresh4----10----3 basic
WITH fine AS MATERIALIZED (SELECT * FROM lc_violatiparty WHERE BeginDate LIKE '2020%'
  AND AmountInvolved > 0)
SELECT replace(replace(ViolationClause, '《', ''), '》', '') AS "text" FROM fine ORDER BY AmountInvolved DESC LIMIT 1;

-- turn: fresh4----11----1 basic
WITH day AS MATERIALIZED (SELECT * FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode
  FROM hk_secumain WHERE SecuAbbr = '小米集团-W') AND TradingDay BETWEEN '2021-04-16' AND '2021-04-16 23:59')
SELECT HighPriceRMThree AS "number:2" FROM day;

-- turn: fresh4----11----2 basic
WITH day AS MATERIALIZED (SELECT * FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode
  FROM hk_secumain WHERE SecuAbbr = '小米集团-W') AND TradingDay BETWEEN '2021-04-16' AND '2021-04-16 23:59')
SELECT TurnoverValuePerDayYTD AS "number" FROM day;

-- turn: fresh4----11----3 statistics
WITH day AS MATERIALIZED (SELECT * FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode
  FROM hk_secumain WHERE SecuAbbr = '小米集团-W') AND TradingDay BETWEEN '2021-04-16' AND '2021-04-16 23:59')
SELECT (100 * ClosePrice / HighPriceRMThree - 100) || '|' || abs(100 * ClosePrice / HighPriceRMThree - 100) AS "number:2"
  FROM day;

-- turn: fresh4----12----1 basic
WITH firm AS MATERIALIZED (SELECT * FROM lc_instiarchive WHERE ChiName = '嘉实基金管理有限公司')
SELECT CreditCode AS "text", RegOrg AS "text" FROM firm;

-- turn: fresh4----12----2 basic
SELECT ServiceLine AS "text" FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '嘉实基金';

-- turn: fresh4----12----3 statistics
SELECT count(*) AS "number" FROM mf_fundarchives JOIN mf_investadvisoroutline USING (InvestAdvisorCode)
  WHERE InvestAdvisorAbbrName = '嘉实基金' AND Type = 4;

-- turn: fresh4----13----1 basic
WITH rights AS MATERIALIZED (SELECT * FROM lc_ashareplacement WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '广联达') AND EventProcedureCode = 30)
SELECT PlaPrice AS "number", ActualPlaRatio AS "number" FROM rights;

-- turn: fresh4----13----2 statistics
WITH rights AS MATERIALIZED (SELECT * FROM lc_ashareplacement WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '广联达') AND EventProcedureCode = 30)
SELECT 100 * ActualPlaVol / PlannedPlaVol AS "number:2" FROM rights;

-- turn: fresh4----13----3 complex
WITH rights AS MATERIALIZED (SELECT * FROM lc_ashareplacement WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '广联达') AND EventProcedureCode = 30)
SELECT (100 - 100 * PlaPrice / ClosePrice) || '|' || abs(100 - 100 * PlaPrice / ClosePrice) AS "number:2"
  FROM rights JOIN qt_dailyquote USING (InnerCode) WHERE date(TradingDay) = date(RightRegDate);

-- turn: fresh4----14----1 basic
WITH yearly AS MATERIALIZED (SELECT * FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海天味业') AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '%-12-31%')
SELECT NPParentCompanyOwners AS "number" FROM yearly WHERE EndDate > '2019-01-01';

-- turn: fresh4----14----2 complex
WITH yearly AS MATERIALIZED (SELECT * FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海天味业') AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '%-12-31%')
SELECT (100 * (sqrt(b.NPParentCompanyOwners / a.NPParentCompanyOwners) - 1)) || '|' || abs(100 * (sqrt(b.NPParentCompanyOwners / a.NPParentCompanyOwners) - 1)) AS "number:2"
  FROM yearly a, yearly b WHERE a.EndDate LIKE '2019%' AND b.EndDate LIKE '2021%';

-- turn: fresh4----14----3 statistics
SELECT sum(iif(EndDate LIKE '2021-12%', 1, -1) * NPParentCompanyOwners) AS "number:2"
  FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海天味业')
  AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate BETWEEN '2021-09-30' AND '2021-12-31 23:59';

-- turn: fresh4----15----1 basic
WITH bank AS MATERIALIZED (SELECT * FROM lc_balancesheetall WHERE EndDate BETWEEN '2021-06-30'
  AND '2021-06-30 23:59' AND IfMerged = 1 AND IfAdjusted = 2)
SELECT Deposit AS "number", LoanAndAdvance AS "number" FROM bank WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '宁波银行');

-- turn: fresh4----15----2 statistics
WITH bank AS MATERIALIZED (SELECT * FROM lc_balancesheetall WHERE EndDate BETWEEN '2021-06-30'
  AND '2021-06-30 23:59' AND IfMerged = 1 AND IfAdjusted = 2)
SELECT 100 * LoanAndAdvance / Deposit AS "number:2" FROM bank WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '宁波银行');

-- turn: fresh4----15----3 basic
SELECT NetInterestIncome AS "number", NetCommissionIncome AS "number" FROM lc_incomestatementall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '宁波银行') AND EndDate BETWEEN '2021-06-30'
  AND '2021-06-30 23:59' AND IfMerged = 1 AND IfAdjusted = 2;

-- turn: fresh4----16----1 statistics
WITH team AS MATERIALIZED (SELECT * FROM lc_nationalstockholdst WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '长城汽车') AND EndDate BETWEEN '2020-06-30' AND '2020-06-30 23:59')
SELECT count(*) AS "number", sum(HoldAShareSum) AS "number" FROM team;

-- turn: fresh4----16----2 statistics
WITH team AS MATERIALIZED (SELECT * FROM lc_nationalstockholdst WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '长城汽车') AND EndDate BETWEEN '2020-06-30' AND '2020-06-30 23:59')
SELECT SHName AS "text", PCTOfTotalShares AS "number:2" FROM team ORDER BY HoldAShareSum LIMIT 1;

-- turn: fresh4----16----3 statistics
WITH team AS MATERIALIZED (SELECT * FROM lc_nationalstockholdst WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '长城汽车') AND EndDate BETWEEN '2020-06-30' AND '2020-06-30 23:59')
SELECT count(DISTINCT CompanyCode) AS "number" FROM lc_nationalstockholdst WHERE EndDate BETWEEN '2020-06-30'
  AND '2020-06-30 23:59' AND SHName = (SELECT SHName FROM team ORDER BY HoldAShareSum LIMIT 1);

-- turn: fresh4----17----1 basic
WITH firm AS MATERIALIZED (SELECT * FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '汇添富基金')
SELECT GeneralManager AS "text", RegCapital AS "number" FROM firm;

-- turn: fresh4----17----2 statistics
WITH firm AS MATERIALIZED (SELECT * FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '汇添富基金')
SELECT InvestAdvisorAbbrName AS "text" FROM mf_investadvisoroutline WHERE RegCapital > (SELECT RegCapital
  FROM firm);

-- turn: fresh4----17----3 statistics
WITH firm AS MATERIALIZED (SELECT * FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '汇添富基金')
SELECT FundType AS "text", count(*) AS "number" FROM mf_fundarchives JOIN firm USING (InvestAdvisorCode)
  GROUP BY FundType ORDER BY 2 DESC LIMIT 1;
-- or
WITH firm AS MATERIALIZED (SELECT * FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '汇添富基金')
SELECT FundType AS "text", count(DISTINCT MainCode) AS "number" FROM mf_fundarchives JOIN firm USING (InvestAdvisorCode)
  GROUP BY FundType ORDER BY 2 DESC LIMIT 1;

-- turn: fresh4----18----1 statistics
WITH meet AS MATERIALIZED (SELECT * FROM lc_smattendinfo WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '伊利股份') AND MeetingDate LIKE '2020%' AND IfEffected = 1)
SELECT count(*) AS "number", sum(MeetingType = 3) AS "number" FROM meet WHERE AttendanceType = 1;

-- turn: fresh4----18----2 basic
WITH meet AS MATERIALIZED (SELECT * FROM lc_smattendinfo WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '伊利股份') AND MeetingDate LIKE '2020%' AND IfEffected = 1)
SELECT Presider AS "text", AttendanceNumber AS "number" FROM meet WHERE AttendanceType = 1
  AND MeetingType = 1;

-- turn: fresh4----18----3 basic
WITH meet AS MATERIALIZED (SELECT * FROM lc_smattendinfo WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '伊利股份') AND MeetingDate LIKE '2020%' AND IfEffected = 1)
SELECT AttendanceNumber AS "number" FROM meet WHERE AttendanceType = 3 AND MeetingType = 1;

-- turn: fresh4----19----1 basic
WITH halt AS MATERIALIZED (SELECT * FROM lc_suspendresumption WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '中国中免') AND SuspendDate LIKE '2020%')
SELECT SuspendDate AS "date:%Y-%m-%d", ResumptionDate AS "date:%Y-%m-%d", SuspendReason AS "text"
  FROM halt;

-- turn: fresh4----19----2 basic
WITH halt AS MATERIALIZED (SELECT * FROM lc_suspendresumption WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '中国中免') AND SuspendDate LIKE '2020%')
SELECT ClosePrice AS "number", (ChangePCT) || '|' || abs(ChangePCT) AS "number:2" FROM halt
  JOIN qt_stockperformance USING (InnerCode) WHERE date(TradingDay) = date(ResumptionDate);

-- turn: fresh4----19----3 basic
WITH halt AS MATERIALIZED (SELECT * FROM lc_suspendresumption WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '中国中免') AND SuspendDate LIKE '2020%')
SELECT IfHighestTVolumeRM = 1 AS "yesno" FROM halt JOIN cs_stockpatterns USING (InnerCode)
  WHERE date(TradingDay) = date(ResumptionDate);

-- turn: fresh4----20----1 statistics
WITH plan AS MATERIALIZED (SELECT * FROM lc_esop WHERE InnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '滨江集团'))
SELECT count(*) AS "number" FROM plan;

-- turn: fresh4----20----2 basic
WITH plan AS MATERIALIZED (SELECT * FROM lc_esop WHERE InnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '滨江集团')),
latest AS MATERIALIZED (SELECT * FROM plan ORDER BY IniInfoPublDate DESC LIMIT 1)
SELECT LockDuration AS "number", StockPrice AS "number", ShareSource AS "text" FROM latest;

-- turn: fresh4----20----3 basic
WITH plan AS MATERIALIZED (SELECT * FROM lc_esop WHERE InnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '滨江集团')),
latest AS MATERIALIZED (SELECT * FROM plan ORDER BY IniInfoPublDate DESC LIMIT 1)
SELECT 100 * ManagementRatio AS "number:2" FROM latest;

-- turn: fresh4----21----1 statistics
WITH renamed AS MATERIALIZED (SELECT * FROM lc_namechange WHERE ChangeDate LIKE '2021%'
  AND IfPassed = 0)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM renamed JOIN secumain s USING (CompanyCode);

-- turn: fresh4----21----2 statistics
WITH renamed AS MATERIALIZED (SELECT * FROM lc_namechange WHERE ChangeDate LIKE '2021%'
  AND IfPassed = 0)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", SecuCode AS "text", ChangeDate AS "date:%Y-%m-%d"
  FROM renamed JOIN secumain s USING (CompanyCode) ORDER BY ChangeDate DESC LIMIT 1;

-- turn: fresh4----21----3 basic
WITH renamed AS MATERIALIZED (SELECT * FROM lc_namechange WHERE ChangeDate LIKE '2021%'
  AND IfPassed = 0)
SELECT LegalConsultant AS "text" FROM renamed JOIN lc_stockarchives USING (CompanyCode)
  ORDER BY ChangeDate DESC LIMIT 1;

-- turn: fresh4----22----1 statistics
WITH busy AS MATERIALIZED (SELECT TradingDay, count(*) n FROM cs_stockpatterns WHERE TradingDay BETWEEN '2020-01-01'
  AND '2020-06-30 23:59' AND IfHighestCPriceRMSix = 1 GROUP BY TradingDay ORDER BY n DESC LIMIT 1)
SELECT TradingDay AS "date:%Y-%m-%d", n AS "number" FROM busy;

-- turn: fresh4----22----2 statistics
WITH busy AS MATERIALIZED (SELECT TradingDay, count(*) n FROM cs_stockpatterns WHERE TradingDay BETWEEN '2020-01-01'
  AND '2020-06-30 23:59' AND IfHighestCPriceRMSix = 1 GROUP BY TradingDay ORDER BY n DESC LIMIT 1)
SELECT count(*) AS "number" FROM cs_stockpatterns JOIN busy USING (TradingDay) WHERE RisingUpDays >= 5;

-- turn: fresh4----22----3 statistics
WITH busy AS MATERIALIZED (SELECT TradingDay, count(*) n FROM cs_stockpatterns WHERE TradingDay BETWEEN '2020-01-01'
  AND '2020-06-30 23:59' AND IfHighestCPriceRMSix = 1 GROUP BY TradingDay ORDER BY n DESC LIMIT 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM qt_stockperformance JOIN busy USING (TradingDay) JOIN secumain s USING (InnerCode) ORDER BY TurnoverRate DESC LIMIT 1;

-- turn: fresh4----23----1 statistics
WITH peer AS MATERIALIZED (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38
  AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01') AND FirstIndustryName = '家用电器')
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM peer JOIN secumain s USING (CompanyCode);

-- turn: fresh4----23----2 statistics
WITH peer AS MATERIALIZED (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38
  AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01') AND FirstIndustryName = '家用电器')
SELECT count(*) AS "number" FROM peer JOIN lc_stockarchives USING (CompanyCode) WHERE RegAddr LIKE '广东%';

-- turn: fresh4----23----3 complex
WITH peer AS MATERIALIZED (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38
  AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01') AND FirstIndustryName = '家用电器')
SELECT avg(TotalYearPay) AS "number:2" FROM peer JOIN lc_rewardstat USING (CompanyCode)
  WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59';
WITH peer AS MATERIALIZED (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38
  AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01') AND FirstIndustryName = '家用电器')
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM peer JOIN lc_rewardstat USING (CompanyCode) JOIN secumain s USING (CompanyCode) WHERE EndDate BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND TotalYearPay > (SELECT avg(TotalYearPay) FROM peer JOIN lc_rewardstat USING (CompanyCode)
  WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59');

-- turn: fresh4----24----1 basic
SELECT AreaCode AS "text", ParentName || '|Zhejiang' AS "text" FROM lc_areacode WHERE AreaChiName = '杭州市';

-- turn: fresh4----24----2 statistics
WITH city AS MATERIALIZED (SELECT a.CompanyCode FROM lc_stockarchives a JOIN lc_areacode r ON r.AreaInnerCode = a.CityCode
  WHERE r.AreaChiName = '杭州市')
SELECT count(*) AS "number" FROM city;

-- turn: fresh4----24----3 statistics
WITH city AS MATERIALIZED (SELECT a.CompanyCode FROM lc_stockarchives a JOIN lc_areacode r ON r.AreaInnerCode = a.CityCode
  WHERE r.AreaChiName = '杭州市')
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", EmployeeSum AS "number"
  FROM city JOIN lc_staff USING (CompanyCode) JOIN secumain s USING (CompanyCode) WHERE EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND MergeMark = 1 AND ClassfiedMethod = 9000 ORDER BY EmployeeSum DESC LIMIT 1;

-- turn: fresh4----25----1 basic
SELECT SecretaryBD AS "text", SecretaryBDTel AS "text", SecretaryBDEmail AS "text" FROM lc_stockarchives
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海康威视');

-- turn: fresh4----25----2 basic
SELECT EstablishmentDate AS "date:%Y年%m月%d日" FROM lc_stockarchives WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海康威视');

-- turn: fresh4----25----3 statistics
SELECT count(*) AS "number", sum(SecuMarket = 90) AS "number" FROM secumain WHERE SecuCategory = 1
  AND substr(ListedDate, 1, 4) = (SELECT substr(ListedDate, 1, 4) FROM secumain WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '海康威视'));

-- turn: fresh4----26----1 statistics
WITH buyer AS MATERIALIZED (SELECT * FROM lc_suppcustdetail WHERE EndDate BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND SerialNumber = 999)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", Ratio AS "number"
  FROM buyer JOIN secumain s USING (CompanyCode) WHERE RelationType = 6 ORDER BY Ratio DESC LIMIT 1;

-- turn: fresh4----26----2 basic
WITH buyer AS MATERIALIZED (SELECT * FROM lc_suppcustdetail WHERE EndDate BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND SerialNumber = 999)
SELECT TradingValue AS "number" FROM lc_suppcustdetail WHERE EndDate BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND RelationType = 6 AND SerialNumber = 1 AND CompanyCode = (SELECT CompanyCode
  FROM buyer WHERE RelationType = 6 ORDER BY Ratio DESC LIMIT 1);

-- turn: fresh4----26----3 statistics
WITH buyer AS MATERIALIZED (SELECT * FROM lc_suppcustdetail WHERE EndDate BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND SerialNumber = 999)
SELECT count(*) AS "number" FROM buyer WHERE RelationType = 4 AND Ratio > 50;

-- turn: fresh4----27----1 statistics
WITH rich AS MATERIALIZED (SELECT * FROM lc_balancesheetall WHERE EndDate BETWEEN '2020-06-30'
  AND '2020-06-30 23:59' AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY GoodWill DESC LIMIT 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM rich JOIN secumain s USING (CompanyCode);

-- turn: fresh4----27----2 statistics
WITH seller AS MATERIALIZED (SELECT * FROM lc_incomestatementall WHERE EndDate BETWEEN '2020-06-30'
  AND '2020-06-30 23:59' AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY RAndD DESC LIMIT 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM seller JOIN secumain s USING (CompanyCode);

-- turn: fresh4----27----3 complex
WITH rich AS MATERIALIZED (SELECT * FROM lc_balancesheetall WHERE EndDate BETWEEN '2020-06-30'
  AND '2020-06-30 23:59' AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY GoodWill DESC LIMIT 1),
seller AS MATERIALIZED (SELECT * FROM lc_incomestatementall WHERE EndDate BETWEEN '2020-06-30'
  AND '2020-06-30 23:59' AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY RAndD DESC LIMIT 1)
SELECT (sum(iif(CompanyCode = (SELECT CompanyCode FROM rich), OperatingRevenue, -OperatingRevenue))) || '|' || abs(sum(iif(CompanyCode = (SELECT CompanyCode
  FROM rich), OperatingRevenue, -OperatingRevenue))) AS "number:2" FROM lc_incomestatementall
  WHERE EndDate BETWEEN '2020-06-30' AND '2020-06-30 23:59' AND IfMerged = 1 AND IfAdjusted = 2
  AND CompanyCode IN (SELECT CompanyCode FROM rich UNION SELECT CompanyCode FROM seller);

-- turn: fresh4----28----1 statistics
WITH issue AS MATERIALIZED (SELECT * FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '湘电股份') AND EventProcedureCode = 30)
SELECT count(*) AS "number", sum(IssueType = 22) AS "number" FROM issue;

-- turn: fresh4----28----2 basic
WITH issue AS MATERIALIZED (SELECT * FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '湘电股份') AND EventProcedureCode = 30)
SELECT IssuePrice AS "number", SNINetProceeds AS "number" FROM issue ORDER BY NewShareListDate DESC LIMIT 1;
-- or
WITH issue AS MATERIALIZED (SELECT * FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '湘电股份') AND EventProcedureCode = 30)
SELECT IssuePrice AS "number", SNINetProceeds AS "number" FROM issue ORDER BY InitialInfoPublDate DESC LIMIT 1;

-- turn: fresh4----28----3 statistics
WITH issue AS MATERIALIZED (SELECT * FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '湘电股份') AND EventProcedureCode = 30)
SELECT sum(IssueCost) AS "number" FROM issue;

-- turn: fresh4----29----1 basic
WITH op AS MATERIALIZED (SELECT * FROM lc_auditopinion WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '格力电器') AND EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59'
  AND AuditReportsType = 1)
SELECT substr(CPA, 1, instr(CPA, '、') - 1) AS "text", substr(CPA, instr(CPA, '、') + 1) AS "text"
  FROM op;

-- turn: fresh4----29----2 basic
WITH op AS MATERIALIZED (SELECT * FROM lc_auditopinion WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '格力电器') AND EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59'
  AND AuditReportsType = 1)
SELECT InfoPublDate AS "date:%Y-%m-%d", OpinionType = 1 AS "yesno" FROM op;

-- turn: fresh4----29----3 statistics
SELECT NetOperateCashFlow - FixIntanOtherAssetAcquiCash AS "number:2" FROM lc_cashflowstatementall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '格力电器') AND EndDate BETWEEN '2019-12-31'
  AND '2019-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
SELECT NetOperateCashFlow - FixIntanOtherAssetAcquiCash AS "number:2" FROM lc_cashflowstatementall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '格力电器') AND EndDate BETWEEN '2019-12-31'
  AND '2019-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 1;

-- turn: fresh4----30----1 basic
SELECT c.EngName || '|' || s.EngName AS "text" FROM us_secumain s JOIN us_companyinfo c USING (CompanyCode)
  WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'NTES');

-- turn: fresh4----30----2 statistics
SELECT (ChangePCT) || '|' || abs(ChangePCT) AS "number", TradingDay AS "date:%Y-%m-%d"
  FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'NTES')
  AND TradingDay LIKE '2021%' ORDER BY ChangePCT LIMIT 1;

-- turn: fresh4----30----3 statistics
SELECT count(*) AS "number" FROM us_dailyquote WHERE ChangePCT < 0 AND TradingDay = (SELECT TradingDay
  FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'NTES')
  AND TradingDay LIKE '2021%' ORDER BY ChangePCT LIMIT 1);

-- turn: fresh4----31----1 statistics
WITH sale AS MATERIALIZED (SELECT * FROM lc_regroup WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '隆平高科') AND EventType = 4)
SELECT count(*) AS "number" FROM sale;

-- turn: fresh4----31----2 statistics
WITH sale AS MATERIALIZED (SELECT * FROM lc_regroup WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '隆平高科') AND EventType = 4)
SELECT SaleProceeds AS "number", ObjectName AS "text" FROM sale ORDER BY SaleProceeds DESC LIMIT 1;

-- turn: fresh4----31----3 statistics
WITH sale AS MATERIALIZED (SELECT * FROM lc_regroup WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '隆平高科') AND EventType = 4)
SELECT 100 * SaleProceeds / AssetBookValue - 100 AS "number:2" FROM sale ORDER BY SaleProceeds DESC LIMIT 1;

-- turn: fresh4----32----1 statistics
WITH deal AS MATERIALIZED (SELECT * FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海格通信') AND InfoPublDate LIKE '2020%')
SELECT count(*) AS "number", sum(AmountInvolved) AS "number:2" FROM deal;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海格通信') AND AgreementDate LIKE '2020%')
SELECT count(*) AS "number", sum(AmountInvolved) AS "number:2" FROM deal;

-- turn: fresh4----32----2 statistics
WITH deal AS MATERIALIZED (SELECT * FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海格通信') AND InfoPublDate LIKE '2020%')
SELECT sum(ContractWay = 1) AS "number" FROM deal;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海格通信') AND AgreementDate LIKE '2020%')
SELECT sum(ContractWay = 1) AS "number" FROM deal;

-- turn: fresh4----32----3 complex
WITH deal AS MATERIALIZED (SELECT * FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海格通信') AND InfoPublDate LIKE '2020%')
SELECT ObjectName AS "text", 100 * sum(AmountInvolved) / (SELECT sum(AmountInvolved) FROM deal) AS "number:2"
  FROM deal GROUP BY ObjectName ORDER BY sum(AmountInvolved) DESC LIMIT 1;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海格通信') AND AgreementDate LIKE '2020%')
SELECT ObjectName AS "text", 100 * sum(AmountInvolved) / (SELECT sum(AmountInvolved) FROM deal) AS "number:2"
  FROM deal GROUP BY ObjectName ORDER BY sum(AmountInvolved) DESC LIMIT 1;

-- turn: fresh4----33----1 statistics
WITH news AS MATERIALIZED (SELECT * FROM ps_newssecurity WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '天齐锂业') AND EventDate LIKE '2020%')
SELECT count(*) AS "number", sum(EmotionDirection = 'FCC0000002QA') AS "number" FROM news;

-- turn: fresh4----33----2 basic
WITH news AS MATERIALIZED (SELECT * FROM ps_newssecurity WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '天齐锂业') AND EventDate LIKE '2020%')
SELECT EventName AS "text", EventDate AS "date:%Y-%m-%d" FROM news WHERE EmotionDirection = 'FCC0000002QA'
  ORDER BY EventDate DESC LIMIT 1;

-- turn: fresh4----33----3 complex
WITH news AS MATERIALIZED (SELECT * FROM ps_newssecurity WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '天齐锂业') AND EventDate LIKE '2020%')
SELECT (ChangePCT) || '|' || abs(ChangePCT) AS "number:2" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '天齐锂业') AND date(TradingDay) > (SELECT date(max(EventDate))
  FROM news WHERE EmotionDirection = 'FCC0000002QA') ORDER BY TradingDay LIMIT 1;

-- turn: fresh4----34----1 basic
WITH bal AS MATERIALIZED (SELECT * FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '牧原股份') AND IfMerged = 1 AND IfAdjusted = 2)
SELECT ShortTermLoan AS "number", LongtermLoan AS "number" FROM bal WHERE EndDate BETWEEN '2020-06-30'
  AND '2020-06-30 23:59';
-- or
WITH bal AS MATERIALIZED (SELECT * FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '牧原股份') AND IfMerged = 1 AND IfAdjusted = 1)
SELECT ShortTermLoan AS "number", LongtermLoan AS "number" FROM bal WHERE EndDate BETWEEN '2020-06-30'
  AND '2020-06-30 23:59';

-- turn: fresh4----34----2 statistics
WITH bal AS MATERIALIZED (SELECT * FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '牧原股份') AND IfMerged = 1 AND IfAdjusted = 2)
SELECT 100 * TotalCurrentLiability / TotalLiability AS "number:2" FROM bal WHERE EndDate BETWEEN '2020-06-30'
  AND '2020-06-30 23:59';
-- or
WITH bal AS MATERIALIZED (SELECT * FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '牧原股份') AND IfMerged = 1 AND IfAdjusted = 1)
SELECT 100 * TotalCurrentLiability / TotalLiability AS "number:2" FROM bal WHERE EndDate BETWEEN '2020-06-30'
  AND '2020-06-30 23:59';

-- turn: fresh4----34----3 complex
WITH bal AS MATERIALIZED (SELECT * FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '牧原股份') AND IfMerged = 1 AND IfAdjusted = 2)
SELECT a AS "number:2", b AS "number:2", iif(b > a, '增|上升|涨|increase|rose|higher', '减|降|跌|decrease|fell|lower') AS "text"
  FROM (SELECT TotalCurrentAssets / TotalCurrentLiability a FROM bal WHERE EndDate BETWEEN '2020-06-30'
  AND '2020-06-30 23:59'), (SELECT TotalCurrentAssets / TotalCurrentLiability b FROM bal WHERE EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59');
-- or
WITH bal AS MATERIALIZED (SELECT * FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '牧原股份') AND IfMerged = 1 AND IfAdjusted = 1)
SELECT a AS "number:2", b AS "number:2", iif(b > a, '增|上升|涨|increase|rose|higher', '减|降|跌|decrease|fell|lower') AS "text"
  FROM (SELECT TotalCurrentAssets / TotalCurrentLiability a FROM bal WHERE EndDate BETWEEN '2020-06-30'
  AND '2020-06-30 23:59'), (SELECT TotalCurrentAssets / TotalCurrentLiability b FROM bal WHERE EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59');
