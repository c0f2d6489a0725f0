-- turn: fresh12----1----1 basic
SELECT OfficeAddr AS "text", OfficeZipCode AS "text" FROM lc_stockarchives WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '太阳纸业' AND SecuCategory = 1);

-- turn: fresh12----1----2 basic
SELECT SecretaryBD AS "text", SecretaryBDEmail AS "text" FROM lc_stockarchives WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '太阳纸业' AND SecuCategory = 1);

-- turn: fresh12----1----3 statistics
SELECT count(*) - 1 AS "number" FROM lc_stockarchives WHERE LegalConsultant = (SELECT LegalConsultant FROM lc_stockarchives WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '太阳纸业' AND SecuCategory = 1));

-- turn: fresh12----2----1 statistics
SELECT n.ChiName AS "text" FROM lc_namechange n JOIN secumain s USING (CompanyCode) WHERE n.ChangeDate LIKE '2021%' AND n.IfPassed = 0;

-- turn: fresh12----2----2 statistics
SELECT s.SecuAbbr || '|' || n.ChiName AS "text", s.SecuCode AS "text" FROM lc_namechange n JOIN secumain s USING (CompanyCode) WHERE n.ChangeDate LIKE '2021%' AND n.IfPassed = 0 ORDER BY n.ChangeDate DESC LIMIT 1;

-- turn: fresh12----2----3 basic
SELECT ClosePrice AS "number", TotalMV AS "number" FROM qt_stockperformance WHERE (InnerCode, TradingDay) = (SELECT s.InnerCode, n.ChangeDate FROM lc_namechange n JOIN secumain s USING (CompanyCode) WHERE n.ChangeDate LIKE '2021%' AND n.IfPassed = 0 ORDER BY n.ChangeDate DESC LIMIT 1);

-- turn: fresh12----3----1 basic
SELECT (ChangePCTRMThree) || '|' || abs(ChangePCTRMThree) AS "number:2", TurnoverRateRMThree AS "number:2" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '三七互娱') AND TradingDay = '2020-08-12 12:00:00.000';

-- turn: fresh12----3----2 basic
SELECT TurnoverValuePerDayYTD / 1e4 AS "number:2" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '三七互娱') AND TradingDay = '2020-08-12 12:00:00.000';

-- turn: fresh12----3----3 basic
SELECT BetaLargeCapIndex AS "number:4" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '三七互娱') AND TradingDay = '2020-08-12 12:00:00.000';

-- turn: fresh12----4----1 statistics
SELECT count(*) AS "number" FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-02-22 12:00:00.000' AND Ifsuspend = 0 AND OpenPrice > PrevClosePrice AND ClosePrice < OpenPrice;

-- turn: fresh12----4----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", TurnoverRate AS "number" FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-02-22 12:00:00.000' AND Ifsuspend = 0 AND OpenPrice > PrevClosePrice AND ClosePrice < OpenPrice ORDER BY TurnoverRate DESC LIMIT 1;

-- turn: fresh12----4----3 basic
SELECT (MediumNetBuyVolume) || '|' || abs(MediumNetBuyVolume) AS "number" FROM cs_stockcapflowindex WHERE TradingDay = '2021-02-22 12:00:00.000' AND TimeRange = 1 AND InnerCode = (SELECT InnerCode FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-02-22 12:00:00.000' AND Ifsuspend = 0 AND OpenPrice > PrevClosePrice AND ClosePrice < OpenPrice ORDER BY TurnoverRate DESC LIMIT 1);

-- turn: fresh12----5----1 statistics
WITH d AS MATERIALIZED (SELECT TradingDay, count(*) n FROM cs_stockpatterns WHERE TradingDay >= '2020-01-01' AND TradingDay < '2020-07-01' AND IfHighestCPriceRM = 1 GROUP BY TradingDay ORDER BY n DESC LIMIT 1) SELECT TradingDay AS "date:%Y-%m-%d", n AS "number" FROM d;

-- turn: fresh12----5----2 statistics
WITH d AS MATERIALIZED (SELECT TradingDay, count(*) n FROM cs_stockpatterns WHERE TradingDay >= '2020-01-01' AND TradingDay < '2020-07-01' AND IfHighestCPriceRM = 1 GROUP BY TradingDay ORDER BY n DESC LIMIT 1) SELECT sum(MAverageArrangements = 1) AS "number", sum(MAverageArrangements = 2) AS "number" FROM d JOIN cs_stockpatterns USING (TradingDay);

-- turn: fresh12----5----3 statistics
WITH d AS MATERIALIZED (SELECT TradingDay, count(*) n FROM cs_stockpatterns WHERE TradingDay >= '2020-01-01' AND TradingDay < '2020-07-01' AND IfHighestCPriceRM = 1 GROUP BY TradingDay ORDER BY n DESC LIMIT 1) SELECT sum(TurnoverValue) / 1e8 AS "number:2" FROM d JOIN qt_dailyquote USING (TradingDay);

-- turn: fresh12----6----1 statistics
SELECT count(*) AS "number" FROM lc_regroup WHERE InfoPublDate LIKE '2021%' AND EventType = 4;

-- turn: fresh12----6----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", SaleProceeds AS "number" FROM lc_regroup JOIN secumain s USING (CompanyCode) WHERE InfoPublDate LIKE '2021%' AND EventType = 4 ORDER BY SaleProceeds DESC LIMIT 1;

-- turn: fresh12----6----3 basic
SELECT ObjectName AS "text", AssetBookValue AS "number" FROM lc_regroup WHERE InfoPublDate LIKE '2021%' AND EventType = 4 ORDER BY SaleProceeds DESC LIMIT 1;

-- turn: fresh12----7----1 statistics
SELECT count(*) AS "number", sum(LatestLoanSum) AS "number" FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '金地集团' AND SecuCategory = 1) AND InfoPublDate LIKE '2021%';
-- or
SELECT count(*) AS "number", sum(LatestLoanSum) AS "number" FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '金地集团' AND SecuCategory = 1) AND InitialInfoPublDate LIKE '2021%';

-- turn: fresh12----7----2 statistics
SELECT Lender AS "text", YearRate * 100 AS "number:2" FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '金地集团' AND SecuCategory = 1) AND InfoPublDate LIKE '2021%' ORDER BY YearRate DESC LIMIT 1;
-- or
SELECT Lender AS "text", YearRate * 100 AS "number:2" FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '金地集团' AND SecuCategory = 1) AND InitialInfoPublDate LIKE '2021%' ORDER BY YearRate DESC LIMIT 1;

-- turn: fresh12----7----3 basic
SELECT LoanBeginDate AS "date:%Y-%m-%d", LoanEndDate AS "date:%Y-%m-%d" FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '金地集团' AND SecuCategory = 1) AND InfoPublDate LIKE '2021%' ORDER BY YearRate DESC LIMIT 1;
-- or
SELECT LoanBeginDate AS "date:%Y-%m-%d", LoanEndDate AS "date:%Y-%m-%d" FROM lc_credit WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '金地集团' AND SecuCategory = 1) AND InitialInfoPublDate LIKE '2021%' ORDER BY YearRate DESC LIMIT 1;

-- turn: fresh12----8----1 statistics
SELECT count(*) AS "number", sum(SNIProceeds) AS "number" FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '天士力') AND EventProcedureCode = 30;

-- turn: fresh12----8----2 basic
SELECT IssuePrice AS "number", NewShareListDate AS "date:%Y-%m-%d" FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '天士力') AND EventProcedureCode = 30 ORDER BY NewShareListDate DESC LIMIT 1;

-- turn: fresh12----8----3 statistics
SELECT 100.0 * IssueVol / IssueVolCeiling AS "number:2" FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '天士力') AND EventProcedureCode = 30 ORDER BY NewShareListDate DESC LIMIT 1;

-- turn: fresh12----9----1 statistics
SELECT count(*) AS "number", sum(PlannedSum) AS "number" FROM lc_capitalinvest WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '福耀玻璃' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%';

-- turn: fresh12----9----2 statistics
SELECT InvestProject AS "text", PlannedSum / 1e4 AS "number:2" FROM lc_capitalinvest WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '福耀玻璃' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%' ORDER BY PlannedSum DESC LIMIT 1;

-- turn: fresh12----9----3 basic
SELECT TConstruInProcess AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '福耀玻璃' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = 2;

-- turn: fresh12----10----1 statistics
SELECT replace(s.SecuAbbr, '-W', '') AS "text" FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay = '2021-08-20 12:00:00.000' ORDER BY RangePCT DESC LIMIT 1 OFFSET 1;

-- turn: fresh12----10----2 statistics
SELECT replace(s.SecuAbbr, '-W', '') AS "text" FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay = '2021-08-20 12:00:00.000' ORDER BY TotalMV LIMIT 1;

-- turn: fresh12----10----3 statistics
SELECT replace(s.SecuAbbr, '-W', '') AS "text" FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay = '2021-08-20 12:00:00.000' ORDER BY ChangePCTRM DESC LIMIT 3;

-- turn: fresh12----11----1 basic
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", TradingUnit AS "number" FROM hk_secumain s WHERE SecuCode = '00175';

-- turn: fresh12----11----2 basic
SELECT EstablishmentDate AS "date:%Y/%m/%d" FROM hk_stockarchives JOIN hk_secumain s USING (CompanyCode) WHERE s.SecuCode = '00175';

-- turn: fresh12----11----3 statistics
SELECT b AS "number", (b - a) || '|' || abs(b - a) AS "number" FROM (SELECT max(QuaAfterChange) FILTER (WHERE EffectiveDate LIKE '2019-12-31%') a, max(QuaAfterChange) FILTER (WHERE EffectiveDate LIKE '2021-12-31%') b FROM hk_employeechange WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '吉利汽车'));

-- turn: fresh12----12----1 basic
SELECT SecuCode AS "text", ListedDate AS "date:%Y-%m-%d" FROM us_secumain WHERE SecuCode = 'NTES';

-- turn: fresh12----12----2 statistics
SELECT avg(Close) AS "number:2" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'NTES') AND TradingDay >= '2020-01-01' AND TradingDay < '2020-12-32';

-- turn: fresh12----12----3 statistics
SELECT count(*) AS "number" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'NTES') AND TradingDay >= '2020-01-01' AND TradingDay < '2020-12-32' AND ChangePCT < -3;

-- turn: fresh12----13----1 basic
SELECT MeetingDate AS "date:%Y-%m-%d", Presider AS "text", TestmonyLawOffice AS "text" FROM lc_smattendinfo WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '长安汽车' AND SecuCategory = 1) AND MeetingDate LIKE '2021%' AND MeetingType = 1 AND IfEffected = 1 AND AttendanceType = 1;

-- turn: fresh12----13----2 basic
SELECT AttendanceNumber AS "number", RatioInTotalShare AS "number" FROM lc_smattendinfo WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '长安汽车' AND SecuCategory = 1) AND MeetingDate LIKE '2021%' AND MeetingType = 1 AND IfEffected = 1 AND AttendanceType = 1;

-- turn: fresh12----13----3 statistics
SELECT 100.0 * sum(AttendanceNumber) FILTER (WHERE AttendanceType = 3) / sum(AttendanceNumber) FILTER (WHERE AttendanceType = 1) AS "number:2" FROM lc_smattendinfo WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '长安汽车' AND SecuCategory = 1) AND MeetingDate LIKE '2021%' AND MeetingType = 1 AND IfEffected = 1;

-- turn: fresh12----14----1 basic
SELECT MSHName AS "text", MSHPercentage * 100 AS "number:2" FROM lc_mshareholder WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '桐昆股份' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%';

-- turn: fresh12----14----2 basic
SELECT LegalRepr AS "text", RegCapital AS "number" FROM lc_mshareholder WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '桐昆股份' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%';

-- turn: fresh12----14----3 basic
SELECT AverageHoldSum AS "number", (AvgHoldSumGRQuarter) || '|' || abs(AvgHoldSumGRQuarter) AS "number" FROM lc_shnumber WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '桐昆股份' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%';

-- turn: fresh12----15----1 statistics
SELECT count(*) AS "number", sum(InvolvedSum) AS "number" FROM lc_sharetransfer WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '广电运通' AND SecuCategory = 1) AND TranDate LIKE '2020%';

-- turn: fresh12----15----2 statistics
SELECT TranDate AS "date:%Y-%m-%d", TransfererName AS "text", DealPrice AS "number" FROM lc_sharetransfer WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '广电运通' AND SecuCategory = 1) AND TranDate LIKE '2020%' ORDER BY DealTurnover DESC LIMIT 1;

-- turn: fresh12----15----3 complex
WITH t AS (SELECT TranDate, DealPrice FROM lc_sharetransfer WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '广电运通' AND SecuCategory = 1) AND TranDate LIKE '2020%' ORDER BY DealTurnover DESC LIMIT 1) SELECT (DealPrice / ClosePrice - 1) * 100 AS "number:2" FROM t JOIN qt_dailyquote ON TradingDay = TranDate WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '广电运通');

-- turn: fresh12----16----1 statistics
SELECT count(DISTINCT CompanyCode) AS "number" FROM lc_transferplan JOIN secumain s USING (CompanyCode) WHERE TransferPlanType = 201 AND InitialInfoPublDate LIKE '2020%';

-- turn: fresh12----16----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", SHName AS "text", IncreaseShareCeiling AS "number" FROM lc_transferplan JOIN secumain s USING (CompanyCode) WHERE TransferPlanType = 201 AND InitialInfoPublDate LIKE '2020%' ORDER BY IncreaseShareCeiling DESC LIMIT 1;

-- turn: fresh12----16----3 basic
SELECT IncreaseTerm AS "number", IncreaseRatioCeiling AS "number" FROM lc_transferplan JOIN secumain s USING (CompanyCode) WHERE TransferPlanType = 201 AND InitialInfoPublDate LIKE '2020%' ORDER BY IncreaseShareCeiling DESC LIMIT 1;

-- turn: fresh12----17----1 statistics
SELECT count(*) AS "number", sum(Process = 1022) AS "number" FROM lc_esop WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '恒逸石化');

-- turn: fresh12----17----2 basic
SELECT LockDuration AS "number", StockPrice AS "number" FROM lc_esop WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '恒逸石化') ORDER BY IniInfoPublDate LIMIT 1;

-- turn: fresh12----17----3 basic
SELECT ManagementPartiAmount AS "number", ManagementRatio * 100 AS "number:2" FROM lc_esop WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '恒逸石化') ORDER BY IniInfoPublDate LIMIT 1;

-- turn: fresh12----18----1 basic
SELECT TotalCurrentAssets AS "number", TotalCurrentLiability AS "number" FROM lc_balancesheetall WHERE EndDate LIKE '2021-06-30%' AND IfMerged = 1 AND IfAdjusted = 2 AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中联重科' AND SecuCategory = 1);

-- turn: fresh12----18----2 statistics
SELECT TotalCurrentAssets / TotalCurrentLiability AS "number:2", (TotalCurrentAssets - Inventories) / TotalCurrentLiability AS "number:2" FROM lc_balancesheetall WHERE EndDate LIKE '2021-06-30%' AND IfMerged = 1 AND IfAdjusted = 2 AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中联重科' AND SecuCategory = 1);

-- turn: fresh12----18----3 complex
SELECT avg(r) AS "number:2", max(r) FILTER (WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中联重科' AND SecuCategory = 1)) > avg(r) AS "yesno" FROM (SELECT CompanyCode, TotalCurrentAssets / TotalCurrentLiability r FROM lc_balancesheetall WHERE EndDate LIKE '2021-06-30%' AND IfMerged = 1 AND IfAdjusted = 2 AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '机械设备'));

-- turn: fresh12----19----1 basic
SELECT OperatingProfit AS "number", IncomeTaxCost AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '通化东宝' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2020%' AND EndDate LIKE '2020-12-31%';

-- turn: fresh12----19----2 statistics
SELECT 100 * IncomeTaxCost / TotalProfit AS "number:2" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '通化东宝' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2020%' AND EndDate LIKE '2020-12-31%';

-- turn: fresh12----19----3 complex
SELECT y - q AS "number:2", 100 * (y - q) / y AS "number:2" FROM (SELECT sum(OperatingRevenue) FILTER (WHERE EndDate LIKE '2020-12-31%') y, sum(OperatingRevenue) FILTER (WHERE EndDate LIKE '2020-09-30%') q FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '通化东宝' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2020%');

-- turn: fresh12----20----1 basic
SELECT RegCapital AS "number", RegAddr AS "text" FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '嘉实基金';

-- turn: fresh12----20----2 statistics
SELECT InvestAdvisorAbbrName AS "text" FROM mf_investadvisoroutline WHERE RegCapital > (SELECT RegCapital FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '嘉实基金');

-- turn: fresh12----20----3 statistics
SELECT count(*) AS "number", sum(FoundedSize) AS "number" FROM mf_fundarchives WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '嘉实基金') AND Type = 4;

-- turn: fresh12----21----1 basic
SELECT SecuCode AS "text", EstablishmentDate AS "date:%Y年%m月%d日" FROM mf_fundarchives WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '广发品质生活混合');

-- turn: fresh12----21----2 basic
SELECT LowestSumPurLL AS "number", DeliveryDays AS "number" FROM mf_fundarchives WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '广发品质生活混合');

-- turn: fresh12----21----3 statistics
SELECT count(*) AS "number" FROM mf_fundarchives WHERE instr('、' || Manager || '、', '、' || (SELECT Manager FROM mf_fundarchives WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '广发品质生活混合')) || '、');
-- or
SELECT count(DISTINCT MainCode) AS "number" FROM mf_fundarchives WHERE instr('、' || Manager || '、', '、' || (SELECT Manager FROM mf_fundarchives WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '广发品质生活混合')) || '、');

-- turn: fresh12----22----1 statistics
WITH t AS (SELECT InnerCode, sum(Dividendsum) v, count(*) n FROM mf_dividend WHERE EndDate LIKE '2021%' GROUP BY InnerCode ORDER BY v DESC LIMIT 1) SELECT s.SecuAbbr || '|' || s.ChiName AS "text", v AS "number" FROM t JOIN secumain s USING (InnerCode);
-- or
WITH t AS (SELECT InnerCode, sum(Dividendsum) v, count(*) n FROM mf_dividend WHERE ExRightDate LIKE '2021%' GROUP BY InnerCode ORDER BY v DESC LIMIT 1) SELECT s.SecuAbbr || '|' || s.ChiName AS "text", v AS "number" FROM t JOIN secumain s USING (InnerCode);

-- turn: fresh12----22----2 statistics
WITH t AS (SELECT InnerCode, sum(Dividendsum) v, count(*) n FROM mf_dividend WHERE EndDate LIKE '2021%' GROUP BY InnerCode ORDER BY v DESC LIMIT 1) SELECT n AS "number" FROM t;
-- or
WITH t AS (SELECT InnerCode, sum(Dividendsum) v, count(*) n FROM mf_dividend WHERE ExRightDate LIKE '2021%' GROUP BY InnerCode ORDER BY v DESC LIMIT 1) SELECT n AS "number" FROM t;

-- turn: fresh12----22----3 basic
WITH t AS (SELECT InnerCode, sum(Dividendsum) v, count(*) n FROM mf_dividend WHERE EndDate LIKE '2021%' GROUP BY InnerCode ORDER BY v DESC LIMIT 1) SELECT FundType AS "text", InvestAdvisorAbbrName || '|' || InvestAdvisorName AS "text" FROM t JOIN mf_fundarchives USING (InnerCode) JOIN mf_investadvisoroutline USING (InvestAdvisorCode);
-- or
WITH t AS (SELECT InnerCode, sum(Dividendsum) v, count(*) n FROM mf_dividend WHERE ExRightDate LIKE '2021%' GROUP BY InnerCode ORDER BY v DESC LIMIT 1) SELECT FundType AS "text", InvestAdvisorAbbrName || '|' || InvestAdvisorName AS "text" FROM t JOIN mf_fundarchives USING (InnerCode) JOIN mf_investadvisoroutline USING (InvestAdvisorCode);

-- turn: fresh12----23----1 statistics
SELECT sum(SecuMarket = 83) AS "number", sum(SecuMarket = 72) AS "number" FROM qt_tradingdaynew WHERE IfTradingDay = 1 AND TradingDate LIKE '2021%';

-- turn: fresh12----23----2 basic
SELECT min(TradingDate) AS "date:%Y年%m月%d日" FROM qt_tradingdaynew WHERE IfTradingDay = 1 AND TradingDate LIKE '2021%' AND SecuMarket = 83 AND TradingDate > '2021-10-01';

-- turn: fresh12----23----3 basic
SELECT TurnoverDeals AS "number", TurnoverVolume AS "number" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '片仔癀') AND TradingDay = (SELECT min(TradingDate) FROM qt_tradingdaynew WHERE IfTradingDay = 1 AND TradingDate LIKE '2021%' AND SecuMarket = 83 AND TradingDate > '2021-10-01');

-- turn: fresh12----24----1 statistics
SELECT count(*) AS "number" FROM lc_stockarchives a JOIN secumain s USING (CompanyCode) JOIN lc_areacode r ON r.AreaInnerCode = a.State WHERE r.AreaChiName = '江苏省';

-- turn: fresh12----24----2 statistics
SELECT count(*) AS "number" FROM lc_stockarchives a JOIN secumain s USING (CompanyCode) JOIN lc_areacode r ON r.AreaInnerCode = a.State WHERE r.AreaChiName = '江苏省' AND s.SecuMarket = 83;

-- turn: fresh12----24----3 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", TotalYearPay AS "number" FROM lc_rewardstat JOIN secumain s USING (CompanyCode) WHERE EndDate LIKE '2021-12-31%' AND CompanyCode IN (SELECT CompanyCode FROM lc_stockarchives a JOIN secumain s USING (CompanyCode) JOIN lc_areacode r ON r.AreaInnerCode = a.State WHERE r.AreaChiName = '江苏省' AND s.SecuMarket = 83) ORDER BY TotalYearPay DESC LIMIT 1;

-- turn: fresh12----25----1 statistics
SELECT DISTINCT ConceptName AS "text" FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '卧龙电驱') AND date(InDate) <= '2021-12-31' AND (OutDate IS NULL OR date(OutDate) > '2021-12-31');

-- turn: fresh12----25----2 statistics
SELECT ConceptName AS "text", InDate AS "date:%Y-%m-%d" FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '卧龙电驱') AND date(InDate) <= '2021-12-31' AND (OutDate IS NULL OR date(OutDate) > '2021-12-31') ORDER BY InDate DESC LIMIT 1;

-- turn: fresh12----25----3 complex
SELECT (avg(ChangePCT)) || '|' || abs(avg(ChangePCT)) AS "number:2" FROM qt_stockperformance WHERE TradingDay = '2021-12-31 12:00:00.000' AND InnerCode IN (SELECT InnerCode FROM lc_coconcept WHERE date(InDate) <= '2021-12-31' AND (OutDate IS NULL OR date(OutDate) > '2021-12-31') AND ConceptCode = (SELECT ConceptCode FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '卧龙电驱') AND date(InDate) <= '2021-12-31' AND (OutDate IS NULL OR date(OutDate) > '2021-12-31') ORDER BY InDate DESC LIMIT 1));

-- turn: fresh12----26----1 basic
SELECT PE_LYR AS "number", FreeFloatMV AS "number" FROM lc_industryvaluation WHERE IndustryName = '电力设备' AND Classification = 1 AND TradingDay = '2021-09-15 12:00:00.000';

-- turn: fresh12----26----2 statistics
SELECT TradingDay AS "date:%Y-%m-%d", TotalMV / 1e8 AS "number:2" FROM lc_industryvaluation WHERE IndustryName = '电力设备' AND Classification = 1 AND TradingDay >= '2021-01-01' AND TradingDay < '2021-12-32' ORDER BY TotalMV DESC LIMIT 1;

-- turn: fresh12----26----3 statistics
SELECT SecondIndustryName AS "text", count(*) AS "number" FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '电力设备' GROUP BY SecondIndustryName ORDER BY count(*) DESC LIMIT 1;

-- turn: fresh12----27----1 basic
SELECT TotalShares AS "number", RestrictedShares AS "number" FROM lc_sharestru WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中微公司' AND SecuCategory = 1) AND EndDate < '2021-01-01' ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh12----27----2 statistics
SELECT (v) || '|' || abs(v) AS "number" FROM (SELECT RestrictedShares - (SELECT RestrictedShares FROM lc_sharestru WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中微公司' AND SecuCategory = 1) AND EndDate < '2021-01-01' ORDER BY EndDate DESC LIMIT 1) v FROM lc_sharestru WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中微公司' AND SecuCategory = 1) AND EndDate < '2022-01-01' ORDER BY EndDate DESC LIMIT 1);

-- turn: fresh12----27----3 statistics
SELECT count(*) AS "number" FROM secumain WHERE SecuCategory = 1 AND ListedSector = 7;
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE ListedSector = 7 AND TradingDay = '2021-12-31 12:00:00.000' ORDER BY TotalMV DESC LIMIT 1;

-- turn: fresh12----28----1 basic
SELECT InstitutionsHoldingsA AS "number" FROM lc_stockholdingst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '洋河股份' AND SecuCategory = 1) AND InfoSource <> '基金定报' AND EndDate LIKE '2020-12-31%' ORDER BY StatDate DESC LIMIT 1;

-- turn: fresh12----28----2 basic
SELECT Top10StockholdersAmount AS "number" FROM lc_stockholdingst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '洋河股份' AND SecuCategory = 1) AND InfoSource <> '基金定报' AND EndDate LIKE '2020-12-31%' ORDER BY StatDate DESC LIMIT 1;

-- turn: fresh12----28----3 complex
SELECT a AS "number:2", b AS "number:2", (b - a) || '|' || abs(b - a) AS "number:2" FROM (SELECT FundsHoldPropA a FROM lc_stockholdingst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '洋河股份' AND SecuCategory = 1) AND InfoSource <> '基金定报' AND EndDate LIKE '2020-12-31%' ORDER BY StatDate DESC LIMIT 1), (SELECT FundsHoldPropA b FROM lc_stockholdingst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '洋河股份' AND SecuCategory = 1) AND InfoSource <> '基金定报' AND EndDate LIKE '2021-12-31%' ORDER BY StatDate DESC LIMIT 1);

-- turn: fresh12----29----1 statistics
SELECT count(*) AS "number", sum(EmotionDirection = 'FCC0000002QF') AS "number" FROM ps_newssecurity WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '长城汽车') AND EventDate LIKE '2020%';

-- turn: fresh12----29----2 statistics
SELECT EventDate AS "date:%Y-%m-%d", EventName AS "text" FROM ps_newssecurity WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '长城汽车') AND EventDate LIKE '2020%' AND EmotionDirection = 'FCC0000002QA' ORDER BY EventDate DESC LIMIT 1;

-- turn: fresh12----29----3 complex
SELECT avg(TurnoverRate) AS "number:2" FROM (SELECT TurnoverRate FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '长城汽车') AND date(TradingDay) > (SELECT date(max(EventDate)) FROM ps_newssecurity WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '长城汽车') AND EventDate LIKE '2020%' AND EmotionDirection = 'FCC0000002QA') ORDER BY TradingDay LIMIT 3);

-- turn: fresh12----30----1 statistics
SELECT count(*) AS "number", sum(AmountInvolved) AS "number" FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中南传媒' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%' AND ContractWay = 1;

-- turn: fresh12----30----2 statistics
SELECT ObjectName AS "text", ContractObject AS "text" FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中南传媒' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%' ORDER BY AmountInvolved LIMIT 1;

-- turn: fresh12----30----3 complex
SELECT 100.0 * (SELECT sum(AmountInvolved) FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中南传媒' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%') / OperatingRevenue AS "number:2" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中南传媒' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
SELECT 100.0 * (SELECT sum(AmountInvolved) FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中南传媒' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%') / OperatingRevenue AS "number:2" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中南传媒' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END);

-- turn: fresh12----31----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", BuybackMoney AS "number" FROM lc_buyback b JOIN secumain s USING (CompanyCode) WHERE b.ID = (SELECT ID FROM lc_buyback WHERE FirstPublDate LIKE '2021%' ORDER BY BuybackMoney DESC LIMIT 1);

-- turn: fresh12----31----2 statistics
SELECT count(*) AS "number", max(HighPrice) AS "number" FROM lc_buybackattach WHERE BuybackID = (SELECT ID FROM lc_buyback WHERE FirstPublDate LIKE '2021%' ORDER BY BuybackMoney DESC LIMIT 1);

-- turn: fresh12----31----3 statistics
SELECT 100.0 * BuybackMoney / ValueCeiling AS "number:2" FROM lc_buyback WHERE ID = (SELECT ID FROM lc_buyback WHERE FirstPublDate LIKE '2021%' ORDER BY BuybackMoney DESC LIMIT 1);

-- turn: fresh12----32----1 basic
SELECT VMA20 AS "number:2" FROM cs_turnovervoltecindex WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '东方雨虹') AND IndexCycle = 0 AND TradingDay = '2021-06-08 12:00:00.000';

-- turn: fresh12----32----2 basic
SELECT TurnoverVolume AS "number", TurnoverVolume > (SELECT VMA20 FROM cs_turnovervoltecindex WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '东方雨虹') AND IndexCycle = 0 AND TradingDay = '2021-06-08 12:00:00.000') AS "yesno" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '东方雨虹') AND TradingDay = '2021-06-08 12:00:00.000';

-- turn: fresh12----32----3 complex
SELECT TradingDay AS "date:%Y-%m-%d" FROM cs_turnovervoltecindex JOIN qt_dailyquote USING (InnerCode, TradingDay) WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '东方雨虹') AND IndexCycle = 0 AND TradingDay >= '2021-06-01' AND TradingDay < '2021-06-32' AND TurnoverVolume > 1.3 * VMA20;

-- turn: fresh12----33----1 statistics
SELECT count(DISTINCT CompanyCode) AS "number" FROM lc_mainshlistnew JOIN secumain s USING (CompanyCode) WHERE SHList = '中央汇金资产管理有限责任公司' AND InfoTypeCode = 1 AND EndDate LIKE '2020-12-31%';

-- turn: fresh12----33----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", PCTOfTotalShares AS "number:2" FROM lc_mainshlistnew JOIN secumain s USING (CompanyCode) WHERE SHList = '中央汇金资产管理有限责任公司' AND InfoTypeCode = 1 AND EndDate LIKE '2020-12-31%' ORDER BY PCTOfTotalShares DESC LIMIT 1;

-- turn: fresh12----33----3 basic
SELECT High3Directors AS "number", High3Managers AS "number" FROM lc_rewardstat WHERE EndDate LIKE '2020-12-31%' AND CompanyCode = (SELECT CompanyCode FROM lc_mainshlistnew JOIN secumain s USING (CompanyCode) WHERE SHList = '中央汇金资产管理有限责任公司' AND InfoTypeCode = 1 AND EndDate LIKE '2020-12-31%' ORDER BY PCTOfTotalShares DESC LIMIT 1);

-- turn: fresh12----34----1 basic
SELECT EndDate AS "date:%Y-%m-%d", FPSHName AS "text" FROM lc_sharefpsta WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '郑煤机' AND SecuCategory = 1) AND EndDate < '2022-01-01' ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh12----34----2 basic
SELECT AccuFPShares AS "number", AccuProportion * 100 AS "number:2" FROM lc_sharefpsta WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '郑煤机' AND SecuCategory = 1) AND EndDate < '2022-01-01' ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh12----34----3 basic
SELECT (NetFinanceCashFlow) || '|' || abs(NetFinanceCashFlow) AS "number:2" FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '郑煤机' AND SecuCategory = 1) AND EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
SELECT (NetFinanceCashFlow) || '|' || abs(NetFinanceCashFlow) AS "number:2" FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '郑煤机' AND SecuCategory = 1) AND EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END);
