-- turn: fresh11----1----1 basic
SELECT OperatingRevenue AS "number", OperatingCost AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '五粮液' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2021-09-30%';
-- or
SELECT OperatingRevenue AS "number", OperatingCost AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '五粮液' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END) AND EndDate LIKE '2021-09-30%';

-- turn: fresh11----1----2 statistics
SELECT (1 - OperatingCost / OperatingRevenue) * 100 AS "number:2" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '五粮液' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2021-09-30%';
-- or
SELECT (1 - OperatingCost / OperatingRevenue) * 100 AS "number:2" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '五粮液' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END) AND EndDate LIKE '2021-09-30%';

-- turn: fresh11----1----3 statistics
SELECT sum(iif(EndDate LIKE '2021-09-30%', 1, -1) * OperatingRevenue) AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '五粮液' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND (EndDate LIKE '2021-09-30%' OR EndDate LIKE '2021-06-30%');
-- or
SELECT sum(iif(EndDate LIKE '2021-09-30%', 1, -1) * OperatingRevenue) AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '五粮液' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END) AND (EndDate LIKE '2021-09-30%' OR EndDate LIKE '2021-06-30%');
-- or
SELECT OperatingRevenue AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '五粮液' AND SecuCategory = 1) AND EndDate LIKE '2021-09-30%' AND IfMerged = 1 AND IfAdjusted = 4;

-- turn: fresh11----2----1 basic
SELECT OpenPrice AS "number", RangePCT AS "number" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '阳光电源') AND TradingDay = '2020-09-15 12:00:00.000';

-- turn: fresh11----2----2 statistics
SELECT count(*) AS "number" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '阳光电源') AND TradingDay >= '2020-09-01' AND TradingDay < '2020-09-32' AND ChangePCT > 0;

-- turn: fresh11----2----3 complex
SELECT max(FallingDownDays) AS "number" FROM cs_stockpatterns WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '阳光电源') AND TradingDay >= '2020-01-01' AND TradingDay < '2020-12-32';

-- turn: fresh11----3----1 basic
SELECT SHList AS "text", HoldSum AS "number" FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '万华化学' AND SecuCategory = 1) AND InfoTypeCode = 1 AND EndDate LIKE '2020-12-31%' AND SHNo = 2;

-- turn: fresh11----3----2 statistics
SELECT sum(PCTOfTotalShares) AS "number" FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '万华化学' AND SecuCategory = 1) AND InfoTypeCode = 1 AND EndDate LIKE '2020-12-31%' AND SHNo <= 5;

-- turn: fresh11----3----3 statistics
SELECT sum(PCTOfTotalShares) AS "number" FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '万华化学' AND SecuCategory = 1) AND InfoTypeCode = 1 AND EndDate LIKE '2021-12-31%' AND SHNo <= 5;

-- turn: fresh11----3----4 basic
SELECT TotalShares AS "number" FROM lc_sharestru WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '万华化学' AND SecuCategory = 1) AND EndDate < '2022-01-01' ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh11----4----1 basic
SELECT TotalCashDiviComRMB AS "number", RightRegDate AS "date" FROM lc_dividend WHERE IfDividend = 1 AND EndDate LIKE '2020-12-31%' AND InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中国神华');

-- turn: fresh11----4----2 statistics
SELECT 100.0 * (SELECT TotalCashDiviComRMB FROM lc_dividend WHERE IfDividend = 1 AND EndDate LIKE '2020-12-31%' AND InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中国神华')) / NPParentCompanyOwners AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中国神华' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
SELECT 100.0 * (SELECT TotalCashDiviComRMB FROM lc_dividend WHERE IfDividend = 1 AND EndDate LIKE '2020-12-31%' AND InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中国神华')) / NPParentCompanyOwners AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中国神华' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END);

-- turn: fresh11----4----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", CashDiviRMB AS "number" FROM lc_dividend JOIN secumain s USING (InnerCode) WHERE IfDividend = 1 AND EndDate LIKE '2020-12-31%' AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '银行') ORDER BY CashDiviRMB DESC LIMIT 1;

-- turn: fresh11----5----1 basic
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", InvestAdvisorAbbrName AS "text" FROM mf_fundarchives f JOIN secumain s USING (InnerCode) JOIN mf_investadvisoroutline USING (InvestAdvisorCode) WHERE f.SecuCode = '006535';

-- turn: fresh11----5----2 basic
SELECT FoundedSize AS "number", Manager AS "text" FROM mf_fundarchives WHERE SecuCode = '006535';

-- turn: fresh11----5----3 statistics
SELECT avg(FoundedSize) AS "number" FROM mf_fundarchives WHERE FundTypeCode = 1103 AND InvestAdvisorCode = (SELECT InvestAdvisorCode FROM mf_fundarchives WHERE SecuCode = '006535');

-- turn: fresh11----6----1 basic
SELECT ClosePrice AS "number", TurnoverValue AS "number" FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay = '2021-06-30 12:00:00.000' AND s.SecuCode = '02331';

-- turn: fresh11----6----2 basic
SELECT ClosePrice AS "number", TurnoverValue AS "number" FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay = '2021-06-30 12:00:00.000' AND s.SecuCode = '02020';

-- turn: fresh11----6----3 statistics
SELECT replace(s.SecuAbbr, '体育', '') || '|' || s.ChiName AS "text", (ChangePCTYTD) || '|' || abs(ChangePCTYTD) AS "number" FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay = '2021-06-30 12:00:00.000' AND s.SecuCode IN ('02331', '02020') ORDER BY ChangePCTYTD DESC LIMIT 1;

-- turn: fresh11----6----4 basic
SELECT Chairman AS "text" FROM hk_stockarchives JOIN hk_secumain USING (CompanyCode) WHERE SecuCode = '02331';

-- turn: fresh11----7----1 statistics
SELECT count(*) AS "number" FROM secumain WHERE InnerCode IN (SELECT InnerCode FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName = '光伏概念' AND date(InDate) <= '2020-12-31' AND (OutDate IS NULL OR date(OutDate) > '2020-12-31'));

-- turn: fresh11----7----2 statistics
SELECT sum(TotalMV) / 1e8 AS "number:2" FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2020-12-31 12:00:00.000' AND InnerCode IN (SELECT InnerCode FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName = '光伏概念' AND date(InDate) <= '2020-12-31' AND (OutDate IS NULL OR date(OutDate) > '2020-12-31'));

-- turn: fresh11----7----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2020-12-31 12:00:00.000' AND InnerCode IN (SELECT InnerCode FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName = '光伏概念' AND date(InDate) <= '2020-12-31' AND (OutDate IS NULL OR date(OutDate) > '2020-12-31')) ORDER BY TotalMV LIMIT 1;

-- turn: fresh11----8----1 statistics
SELECT count(*) AS "number" FROM ps_newssecurity WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '牧原股份') AND EventDate LIKE '2021%' AND EmotionDirection = 'FCC0000002Q9';

-- turn: fresh11----8----2 statistics
SELECT 100.0 * avg(EmotionDirection = 'FCC0000002QA') AS "number" FROM ps_newssecurity WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '牧原股份') AND EventDate LIKE '2021%';

-- turn: fresh11----8----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", count(*) AS "number" FROM ps_newssecurity JOIN secumain s USING (InnerCode) WHERE EventDate LIKE '2021%' AND EmotionDirection = 'FCC0000002QA' GROUP BY InnerCode ORDER BY count(*) DESC LIMIT 1;

-- turn: fresh11----9----1 statistics
WITH top AS MATERIALIZED (SELECT InnerCode, sum(TurnoverValue) v FROM qt_dailyquote WHERE TradingDay >= '2020-01-01' AND TradingDay < '2020-12-32' GROUP BY InnerCode ORDER BY v DESC LIMIT 1) SELECT s.SecuAbbr || '|' || s.ChiName AS "text", v / 1e8 AS "number:2" FROM top JOIN secumain s USING (InnerCode);

-- turn: fresh11----9----2 complex
WITH top AS MATERIALIZED (SELECT InnerCode, sum(TurnoverValue) v FROM qt_dailyquote WHERE TradingDay >= '2020-01-01' AND TradingDay < '2020-12-32' GROUP BY InnerCode ORDER BY v DESC LIMIT 1) SELECT (avg(ChangePCT)) || '|' || abs(avg(ChangePCT)) AS "number" FROM (SELECT ChangePCT FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM top) AND TradingDay >= '2020-01-01' AND TradingDay < '2020-12-32' ORDER BY TurnoverValue DESC LIMIT 10);

-- turn: fresh11----9----3 basic
WITH top AS MATERIALIZED (SELECT InnerCode, sum(TurnoverValue) v FROM qt_dailyquote WHERE TradingDay >= '2020-01-01' AND TradingDay < '2020-12-32' GROUP BY InnerCode ORDER BY v DESC LIMIT 1) SELECT ListedDate AS "date", LegalRepr AS "text" FROM top JOIN secumain s USING (InnerCode) JOIN lc_stockarchives USING (CompanyCode);

-- turn: fresh11----10----1 statistics
SELECT LatestGuaranteeSum AS "number", SecuredParty AS "text" FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '天士力' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%' ORDER BY LatestGuaranteeSum DESC LIMIT 1;

-- turn: fresh11----10----2 basic
SELECT GuaranteeTerm AS "number", LendBank AS "text" FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '天士力' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%' ORDER BY LatestGuaranteeSum DESC LIMIT 1;

-- turn: fresh11----10----3 basic
SELECT CashEquivalents AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '天士力' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
SELECT CashEquivalents AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '天士力' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END);

-- turn: fresh11----11----1 basic
SELECT PB_LF AS "number", DividendRatio AS "number" FROM lc_industryvaluation WHERE Classification = 1 AND IndustryName = '医药生物' AND TradingDay = '2020-12-31 12:00:00.000';

-- turn: fresh11----11----2 statistics
SELECT IndustryName AS "text" FROM lc_industryvaluation WHERE Classification = 1 AND TradingDay = '2020-12-31 12:00:00.000' ORDER BY DividendRatio DESC LIMIT 3;

-- turn: fresh11----11----3 complex
SELECT (v) || '|' || abs(v) AS "number" FROM (SELECT (max(PB_LF) FILTER (WHERE TradingDay = '2020-12-31 12:00:00.000') / avg(PB_LF) - 1) * 100 v FROM lc_industryvaluation WHERE Classification = 1 AND IndustryName = '医药生物' AND TradingDay >= '2020-01-01' AND TradingDay < '2020-12-32');

-- turn: fresh11----12----1 basic
SELECT Close AS "number" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'PDD') AND TradingDay = '2021-03-01 12:00:00.000';

-- turn: fresh11----12----2 basic
SELECT Close AS "number" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'BABA') AND TradingDay = '2021-03-01 12:00:00.000';

-- turn: fresh11----12----3 complex
SELECT count(*) AS "number" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'PDD') AND TradingDay >= '2021-01-01' AND TradingDay < '2021-12-32' AND ChangePCT < 0 AND TradingDay IN (SELECT TradingDay FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'BABA') AND ChangePCT < 0);

-- turn: fresh11----13----1 basic
SELECT RDStaffNum AS "number", RDStaffNumRatio AS "number" FROM lc_intassetsdetail WHERE EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '科大讯飞' AND SecuCategory = 1);
-- or
SELECT RDStaffNum AS "number", RDStaffNumRatio AS "number" FROM lc_intassetsdetail WHERE EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 1 AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '科大讯飞' AND SecuCategory = 1);

-- turn: fresh11----13----2 statistics
SELECT sum(TotalRDInput) / 1e8 AS "number:2" FROM lc_intassetsdetail WHERE EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '计算机');
-- or
SELECT sum(TotalRDInput) / 1e8 AS "number:2" FROM lc_intassetsdetail WHERE EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 1 AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '计算机');

-- turn: fresh11----13----3 complex
SELECT 100.0 * sum(TotalRDInput) FILTER (WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '科大讯飞' AND SecuCategory = 1)) / sum(TotalRDInput) AS "number" FROM lc_intassetsdetail WHERE EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '计算机');
-- or
SELECT 100.0 * sum(TotalRDInput) FILTER (WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '科大讯飞' AND SecuCategory = 1)) / sum(TotalRDInput) AS "number" FROM lc_intassetsdetail WHERE EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 1 AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '计算机');

-- turn: fresh11----14----1 statistics
SELECT count(*) AS "number" FROM secumain WHERE SecuMarket = 90 AND InnerCode IN (SELECT SecuInnerCode FROM lc_indexcomponent WHERE Flag = 1 AND IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '沪深300'));

-- turn: fresh11----14----2 complex
WITH r AS (SELECT ChangePCTYTD v, row_number() OVER (ORDER BY ChangePCTYTD) i, count(*) OVER () n FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-12-31 12:00:00.000' AND SecuMarket = 90 AND InnerCode IN (SELECT SecuInnerCode FROM lc_indexcomponent WHERE Flag = 1 AND IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '沪深300'))) SELECT (avg(v)) || '|' || abs(avg(v)) AS "number" FROM r WHERE i IN ((n + 1) / 2, (n + 2) / 2);

-- turn: fresh11----14----3 basic
SELECT PubDate AS "date" FROM lc_indexbasicinfo WHERE IndexCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '沪深300');

-- turn: fresh11----15----1 basic
SELECT ShortTermLoan AS "number", LongtermLoan AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '保利发展' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2021-03-31%';
-- or
SELECT ShortTermLoan AS "number", LongtermLoan AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '保利发展' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END) AND EndDate LIKE '2021-03-31%';

-- turn: fresh11----15----2 statistics
SELECT (ShortTermLoan + LongtermLoan + coalesce(BondsPayable, 0) - CashEquivalents) || '|' || abs(ShortTermLoan + LongtermLoan + coalesce(BondsPayable, 0) - CashEquivalents) AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '保利发展' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2021-03-31%';
-- or
SELECT (ShortTermLoan + LongtermLoan + coalesce(BondsPayable, 0) - CashEquivalents) || '|' || abs(ShortTermLoan + LongtermLoan + coalesce(BondsPayable, 0) - CashEquivalents) AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '保利发展' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END) AND EndDate LIKE '2021-03-31%';

-- turn: fresh11----15----3 statistics
SELECT (ShortTermLoan + LongtermLoan + coalesce(BondsPayable, 0) - CashEquivalents) || '|' || abs(ShortTermLoan + LongtermLoan + coalesce(BondsPayable, 0) - CashEquivalents) AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '保利发展' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2021-12-31%';
-- or
SELECT (ShortTermLoan + LongtermLoan + coalesce(BondsPayable, 0) - CashEquivalents) || '|' || abs(ShortTermLoan + LongtermLoan + coalesce(BondsPayable, 0) - CashEquivalents) AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '保利发展' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END) AND EndDate LIKE '2021-12-31%';

-- turn: fresh11----16----1 basic
SELECT (LargeNetBuyValue) || '|' || abs(LargeNetBuyValue) AS "number" FROM cs_stockcapflowindex WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中国中免') AND TimeRange = 1 AND TradingDay = '2021-07-28 12:00:00.000';

-- turn: fresh11----16----2 basic
SELECT (SmallNetBuyValue) || '|' || abs(SmallNetBuyValue) AS "number" FROM cs_stockcapflowindex WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中国中免') AND TimeRange = 1 AND TradingDay = '2021-07-28 12:00:00.000';

-- turn: fresh11----16----3 complex
SELECT count(*) AS "number" FROM cs_stockcapflowindex JOIN qt_stockperformance USING (InnerCode, TradingDay) WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中国中免') AND TimeRange = 1 AND TradingDay >= '2021-01-01' AND TradingDay < '2021-12-32' AND MainNetBuyValue > 0 AND ChangePCT < 0;

-- turn: fresh11----17----1 complex
WITH x AS (SELECT CompanyCode FROM lc_balancesheetall b JOIN lc_incomestatementall i USING (CompanyCode, EndDate, IfMerged, IfAdjusted) WHERE EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 AND b.TotalLiability < 0.3 * b.TotalAssets AND i.NPParentCompanyOwners > 2e9) SELECT count(*) AS "number" FROM x;

-- turn: fresh11----17----2 complex
WITH x AS (SELECT CompanyCode FROM lc_balancesheetall b JOIN lc_incomestatementall i USING (CompanyCode, EndDate, IfMerged, IfAdjusted) WHERE EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 AND b.TotalLiability < 0.3 * b.TotalAssets AND i.NPParentCompanyOwners > 2e9) SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM x JOIN secumain s USING (CompanyCode) JOIN lc_cashflowstatementall c USING (CompanyCode) JOIN lc_incomestatementall i USING (CompanyCode, EndDate, IfMerged, IfAdjusted) WHERE EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 AND c.NetOperateCashFlow > i.NPParentCompanyOwners;

-- turn: fresh11----18----1 basic
SELECT IssuePrice AS "number", SNIProceeds AS "number" FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '韵达股份') AND InitialInfoPublDate LIKE '2019%';
-- or
SELECT IssuePrice AS "number", SNINetProceeds AS "number" FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '韵达股份') AND InitialInfoPublDate LIKE '2019%';

-- turn: fresh11----18----2 basic
SELECT NewShareListDate AS "date" FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '韵达股份') AND InitialInfoPublDate LIKE '2019%';

-- turn: fresh11----18----3 complex
SELECT (v) || '|' || abs(v) AS "number" FROM (SELECT (ClosePrice / (SELECT IssuePrice FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '韵达股份') AND InitialInfoPublDate LIKE '2019%') - 1) * 100 v FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '韵达股份') AND TradingDay = '2020-12-31 12:00:00.000');

-- turn: fresh11----19----1 basic
SELECT TotalYearPay AS "number", NumPayManagers AS "number" FROM lc_rewardstat WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '迈瑞医疗' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%';

-- turn: fresh11----19----2 statistics
SELECT TotalYearPay / 1e4 / NumPayManagers AS "number:2" FROM lc_rewardstat WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '迈瑞医疗' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%';

-- turn: fresh11----19----3 basic
SELECT EmployeeSum AS "number" FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '迈瑞医疗' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' AND MergeMark = 1 AND (ClassfiedMethod = 9000 OR TypeCode = 3034);

-- turn: fresh11----20----1 basic
SELECT SHNum AS "number" FROM lc_shnumber WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '赣锋锂业' AND SecuCategory = 1) AND EndDate LIKE '2021-06-30%';

-- turn: fresh11----20----2 statistics
SELECT (v) || '|' || abs(v) AS "number" FROM (SELECT (1.0 * SHNum / (SELECT SHNum FROM lc_shnumber WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '赣锋锂业' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%') - 1) * 100 v FROM lc_shnumber WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '赣锋锂业' AND SecuCategory = 1) AND EndDate LIKE '2021-06-30%');

-- turn: fresh11----20----3 complex
SELECT count(*) AS "number" FROM (SELECT TradingDay, ClosePrice, avg(ClosePrice) OVER (ORDER BY TradingDay ROWS 59 PRECEDING) ma FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '赣锋锂业')) WHERE TradingDay >= '2021-01-01' AND TradingDay < '2021-12-32' AND ClosePrice > ma;
-- or
SELECT count(*) AS "number" FROM (SELECT TradingDay, ClosePrice, avg(ClosePrice) OVER (ORDER BY TradingDay ROWS 59 PRECEDING) ma FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '赣锋锂业') AND TurnoverVolume > 0) WHERE TradingDay >= '2021-01-01' AND TradingDay < '2021-12-32' AND ClosePrice > ma;

-- turn: fresh11----20----4 basic
SELECT NegotiableMV AS "number" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '赣锋锂业') AND TradingDay = '2021-06-30 12:00:00.000';

-- turn: fresh11----21----1 basic
SELECT MainOperIncome AS "number" FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1 AND EndDate LIKE '2021-12-31%' AND Classification = 30 AND Project = '境外';

-- turn: fresh11----21----2 basic
SELECT (GrossProfit * 100) || '|' || GrossProfit AS "number" FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1 AND EndDate LIKE '2021-12-31%' AND Classification = 30 AND Project = '境外';

-- turn: fresh11----21----3 statistics
SELECT Project AS "text", 100.0 * MainOperIncome / sum(MainOperIncome) OVER () AS "number" FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1 AND EndDate LIKE '2021-12-31%' AND Classification = 20 ORDER BY MainOperIncome DESC LIMIT 1;

-- turn: fresh11----22----1 basic
SELECT Ratio AS "number" FROM lc_suppcustdetail WHERE RelationType = 4 AND EndDate LIKE '2021-12-31%' AND SerialNumber = 999 AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '立讯精密' AND SecuCategory = 1);

-- turn: fresh11----22----2 basic
SELECT Ratio AS "number" FROM lc_suppcustdetail WHERE RelationType = 4 AND EndDate LIKE '2021-12-31%' AND SerialNumber = 999 AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '歌尔股份' AND SecuCategory = 1);

-- turn: fresh11----22----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", Ratio AS "number" FROM lc_suppcustdetail JOIN secumain s USING (CompanyCode) WHERE RelationType = 4 AND EndDate LIKE '2021-12-31%' AND SerialNumber = 999 AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '电子') ORDER BY Ratio DESC LIMIT 1;

-- turn: fresh11----23----1 statistics
SELECT sum(HoldAShareSum) AS "number" FROM lc_nationalstockholdst WHERE EndDate LIKE '2021-06-30%' AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '招商银行' AND SecuCategory = 1);

-- turn: fresh11----23----2 complex
SELECT (SELECT sum(HoldAShareSum) FROM lc_nationalstockholdst WHERE EndDate LIKE '2021-06-30%' AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '招商银行' AND SecuCategory = 1)) * ClosePrice / 1e8 AS "number:2" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商银行') AND TradingDay = '2021-06-30 12:00:00.000';

-- turn: fresh11----23----3 statistics
SELECT count(DISTINCT InnerCode) AS "number" FROM lc_nationalstockholdst WHERE EndDate LIKE '2021-06-30%' AND SHName = '中国证券金融股份有限公司';

-- turn: fresh11----24----1 statistics
SELECT count(*) AS "number" FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '歌尔股份' AND SecuCategory = 1) AND TypeSelect IN (3, 5) AND StartDate LIKE '2021%';

-- turn: fresh11----24----2 statistics
SELECT InvolvedSum AS "number", ReceiverName AS "text" FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '歌尔股份' AND SecuCategory = 1) AND TypeSelect IN (3, 5) AND StartDate LIKE '2021%' ORDER BY InvolvedSum DESC LIMIT 1;

-- turn: fresh11----24----3 basic
SELECT ControllerName AS "text" FROM lc_actualcontroller WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '歌尔股份' AND SecuCategory = 1) ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh11----25----1 basic
SELECT ForeignHoldProp AS "number" FROM cs_foreignholdingst WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '山西汾酒') AND TradingDay = '2020-12-31 12:00:00.000';

-- turn: fresh11----25----2 statistics
SELECT (v) || '|' || abs(v) AS "number" FROM (SELECT ForeignHoldProp - (SELECT ForeignHoldProp FROM cs_foreignholdingst WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '山西汾酒') AND TradingDay = '2020-12-31 12:00:00.000') v FROM cs_foreignholdingst WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '山西汾酒') AND TradingDay = '2021-12-31 12:00:00.000');

-- turn: fresh11----25----3 complex
SELECT TradingDay AS "date" FROM (SELECT TradingDay, ForeignHoldings - lag(ForeignHoldings) OVER (ORDER BY TradingDay) d FROM cs_foreignholdingst WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '山西汾酒')) WHERE TradingDay >= '2021-01-01' AND TradingDay < '2021-12-32' ORDER BY d DESC LIMIT 1;

-- turn: fresh11----26----1 statistics
SELECT count(*) AS "number" FROM lc_investorra WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '北方华创') AND ReceptionDate LIKE '2020%';

-- turn: fresh11----26----2 basic
SELECT ReceptionDate AS "date", Place AS "text" FROM lc_investorra WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '北方华创') AND ReceptionDate LIKE '2020%' ORDER BY ReceptionDate DESC LIMIT 1;

-- turn: fresh11----26----3 statistics
SELECT count(DISTINCT Participant) AS "number" FROM lc_investordetail WHERE RID = (SELECT ID FROM lc_investorra WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '北方华创') AND ReceptionDate LIKE '2020%' ORDER BY ReceptionDate DESC LIMIT 1);

-- turn: fresh11----27----1 basic
SELECT ListedDate AS "date", replace(replace(AreaChiName, '省', ''), '市', '') AS "text" FROM secumain JOIN lc_stockarchives a USING (CompanyCode) JOIN lc_areacode ON AreaInnerCode = a.State WHERE SecuAbbr = '爱美客';

-- turn: fresh11----27----2 basic
SELECT ClosePrice AS "number", TurnoverRate AS "number" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '爱美客') ORDER BY TradingDay LIMIT 1;

-- turn: fresh11----27----3 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM secumain s JOIN qt_dailyquote q USING (InnerCode) WHERE SecuCategory = 1 AND ListedDate LIKE '2020%' AND TradingDay = '2021-12-31 12:00:00.000' AND q.ClosePrice < (SELECT ClosePrice FROM qt_dailyquote f WHERE f.InnerCode = s.InnerCode ORDER BY f.TradingDay LIMIT 1);

-- turn: fresh11----28----1 basic
SELECT NetInterestIncome AS "number", NetCommissionIncome AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '宁波银行' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2021-12-31%';
-- or
SELECT NetInterestIncome AS "number", NetCommissionIncome AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '宁波银行' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END) AND EndDate LIKE '2021-12-31%';

-- turn: fresh11----28----2 statistics
SELECT 100.0 * LoanAndAdvance / Deposit AS "number" FROM lc_balancesheetall WHERE EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '宁波银行' AND SecuCategory = 1);

-- turn: fresh11----28----3 complex
SELECT r AS "number" FROM (SELECT CompanyCode, rank() OVER (ORDER BY 1.0 * LoanAndAdvance / Deposit DESC) r FROM lc_balancesheetall WHERE EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '银行')) WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '宁波银行' AND SecuCategory = 1);

-- turn: fresh11----29----1 statistics
SELECT count(*) AS "number" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商裕民债券') AND EndDate LIKE '2021%';
-- or
SELECT count(*) AS "number" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商裕民债券') AND ExRightDate LIKE '2021%';

-- turn: fresh11----29----2 basic
SELECT DividendRatioBeforeTax AS "number" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商裕民债券') AND EndDate LIKE '2021%' ORDER BY EndDate DESC LIMIT 1;
-- or
SELECT DividendRatioBeforeTax AS "number" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商裕民债券') AND ExRightDate LIKE '2021%' ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh11----29----3 basic
SELECT value AS "text" FROM mf_fundarchives, json_each('["' || replace(Manager, '、', '","') || '"]') WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商裕民债券');
SELECT EstablishmentDate AS "date" FROM mf_fundarchives WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商裕民债券');

-- turn: fresh11----30----1 basic
SELECT StaffBehalfPaid AS "number" FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '顺丰控股' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2020-12-31%';
-- or
SELECT StaffBehalfPaid AS "number" FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '顺丰控股' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END) AND EndDate LIKE '2020-12-31%';

-- turn: fresh11----30----2 basic
SELECT AllTaxesPaid AS "number" FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '顺丰控股' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2020-12-31%';
-- or
SELECT AllTaxesPaid AS "number" FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '顺丰控股' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END) AND EndDate LIKE '2020-12-31%';

-- turn: fresh11----30----3 complex
SELECT (v) || '|' || abs(v) AS "number" FROM (SELECT (pow(sum(OperatingRevenue) FILTER (WHERE EndDate LIKE '2021-12-31%') / sum(OperatingRevenue) FILTER (WHERE EndDate LIKE '2018-12-31%'), 1.0 / 3) - 1) * 100 v FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '顺丰控股' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT (v) || '|' || abs(v) AS "number" FROM (SELECT (pow(sum(OperatingRevenue) FILTER (WHERE EndDate LIKE '2021-12-31%') / sum(OperatingRevenue) FILTER (WHERE EndDate LIKE '2018-12-31%'), 1.0 / 3) - 1) * 100 v FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '顺丰控股' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END));

-- turn: fresh11----31----1 statistics
SELECT sum(AmountInvolved) AS "number" FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND InfoPublDate LIKE '2021%';

-- turn: fresh11----31----2 statistics
SELECT ObjectName AS "text", ContractObject AS "text" FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND InfoPublDate LIKE '2021%' ORDER BY AmountInvolved DESC LIMIT 1;

-- turn: fresh11----31----3 basic
SELECT ContractPeriod AS "number" FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND InfoPublDate LIKE '2021%' ORDER BY AmountInvolved DESC LIMIT 1;

-- turn: fresh11----32----1 basic
SELECT FundsHoldingsA AS "number" FROM lc_stockholdingst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德' AND SecuCategory = 1) AND InfoSource <> '基金定报' AND EndDate LIKE '2021-12-31%' ORDER BY StatDate DESC LIMIT 1;

-- turn: fresh11----32----2 basic
SELECT InstitutionsHoldPropA AS "number" FROM lc_stockholdingst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德' AND SecuCategory = 1) AND InfoSource <> '基金定报' AND EndDate LIKE '2021-12-31%' ORDER BY StatDate DESC LIMIT 1;

-- turn: fresh11----32----3 basic
SELECT replace(ThirdIndustryName, 'Ⅲ', '') AS "text" FROM lc_exgindustry WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德' AND SecuCategory = 1) AND Standard = 38 AND IfPerformed = 1;

-- turn: fresh11----33----1 basic
SELECT ClosePrice AS "number" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中国平安') AND TradingDay = '2021-09-30 12:00:00.000';

-- turn: fresh11----33----2 basic
SELECT ClosePrice AS "number" FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '中国平安') AND TradingDay = '2021-09-30 12:00:00.000';

-- turn: fresh11----33----3 complex
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT (ClosePrice / 0.83 / (SELECT ClosePrice FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '中国平安') AND TradingDay = '2021-09-30 12:00:00.000') - 1) * 100 v FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中国平安') AND TradingDay = '2021-09-30 12:00:00.000');

-- turn: fresh11----34----1 basic
SELECT BasicEPS AS "number", OperatingExpense AS "number" FROM lc_incomestatementall WHERE IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2021-06-30%' AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1);
-- or
SELECT BasicEPS AS "number", OperatingExpense AS "number" FROM lc_incomestatementall WHERE IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END) AND EndDate LIKE '2021-06-30%' AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1);

-- turn: fresh11----34----2 basic
SELECT BasicEPS AS "number", OperatingExpense AS "number" FROM lc_incomestatementall WHERE IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2021-06-30%' AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '美的集团' AND SecuCategory = 1);
-- or
SELECT BasicEPS AS "number", OperatingExpense AS "number" FROM lc_incomestatementall WHERE IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END) AND EndDate LIKE '2021-06-30%' AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '美的集团' AND SecuCategory = 1);

-- turn: fresh11----34----3 statistics
SELECT substr(s.SecuAbbr, 1, 2) || '|' || s.SecuCode AS "text", 100.0 * OperatingExpense / OperatingRevenue AS "number" FROM lc_incomestatementall JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 2 AND EndDate LIKE '2021-06-30%' AND s.SecuAbbr IN ('海尔智家', '美的集团') ORDER BY 2 DESC LIMIT 1;
-- or
SELECT substr(s.SecuAbbr, 1, 2) || '|' || s.SecuCode AS "text", 100.0 * OperatingExpense / OperatingRevenue AS "number" FROM lc_incomestatementall JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END) AND EndDate LIKE '2021-06-30%' AND s.SecuAbbr IN ('海尔智家', '美的集团') ORDER BY 2 DESC LIMIT 1;
