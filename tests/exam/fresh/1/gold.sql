-- turn: fresh1----1----1 basic
WITH staff AS MATERIALIZED (SELECT * FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '汇川技术') AND MergeMark = 1)
SELECT EmployeeSum AS "number" FROM staff WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND ClassfiedMethod = 9000;

-- turn: fresh1----1----2 basic
WITH staff AS MATERIALIZED (SELECT * FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '汇川技术') AND MergeMark = 1)
SELECT EmployeeSum AS "number" FROM staff WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND TypeCode IN (3050, 5020);

-- turn: fresh1----1----3 statistics
WITH staff AS MATERIALIZED (SELECT * FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '汇川技术') AND MergeMark = 1)
SELECT (b.EmployeeSum - a.EmployeeSum) || '|' || abs(b.EmployeeSum - a.EmployeeSum) AS "number", (100.0 * b.EmployeeSum / a.EmployeeSum - 100) || '|' || abs(100.0 * b.EmployeeSum / a.EmployeeSum - 100) AS "number:2"
  FROM staff a, staff b WHERE a.EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND b.EndDate BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND a.ClassfiedMethod = 9000 AND b.ClassfiedMethod = 9000;

-- turn: fresh1----2----1 basic
WITH shift AS MATERIALIZED (SELECT * FROM lc_actualcontroller WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '三安光电') ORDER BY EndDate DESC LIMIT 1)
SELECT ControllerName AS "text", EndDate AS "date:%Y-%m-%d" FROM shift;

-- turn: fresh1----2----2 basic
WITH shift AS MATERIALIZED (SELECT * FROM lc_actualcontroller WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '三安光电') ORDER BY EndDate DESC LIMIT 1)
SELECT TotalYearPay AS "number", High3Managers AS "number" FROM lc_rewardstat WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '三安光电') AND substr(EndDate, 1, 4) = (SELECT substr(EndDate, 1, 4)
  FROM shift);

-- turn: fresh1----2----3 statistics
WITH shift AS MATERIALIZED (SELECT * FROM lc_actualcontroller WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '三安光电') ORDER BY EndDate DESC LIMIT 1)
SELECT 1.0 * TotalYearPay / NumPayManagers AS "number:2" FROM lc_rewardstat WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '三安光电') AND substr(EndDate, 1, 4) = (SELECT substr(EndDate, 1, 4)
  FROM shift);

-- turn: fresh1----3----1 basic
SELECT SecuCode AS "text", PEOCity AS "text" FROM us_secumain JOIN us_companyinfo USING (CompanyCode)
  WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'BILI');

-- turn: fresh1----3----2 statistics
WITH peak AS MATERIALIZED (SELECT * FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM us_secumain WHERE SecuCode = 'BILI') AND TradingDay LIKE '2020%' ORDER BY Volume DESC LIMIT 1)
SELECT TradingDay AS "date:%Y-%m-%d" FROM peak;

-- turn: fresh1----3----3 basic
WITH peak AS MATERIALIZED (SELECT * FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM us_secumain WHERE SecuCode = 'BILI') AND TradingDay LIKE '2020%' ORDER BY Volume DESC LIMIT 1)
SELECT Open AS "number", Close AS "number" FROM peak;

-- turn: fresh1----4----1 statistics
WITH project AS MATERIALIZED (SELECT * FROM lc_capitalinvest WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '圆通速递'))
SELECT count(*) AS "number", sum(PlannedSum) AS "number" FROM project;
-- or
WITH project AS MATERIALIZED (SELECT * FROM lc_capitalinvest WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '圆通速递'))
SELECT count(DISTINCT InvestProject) AS "number", sum(PlannedSum) AS "number" FROM project;

-- turn: fresh1----4----2 statistics
WITH project AS MATERIALIZED (SELECT * FROM lc_capitalinvest WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '圆通速递'))
SELECT InvestProject AS "text", PlannedSum AS "number" FROM project ORDER BY PlannedSum DESC LIMIT 1;

-- turn: fresh1----4----3 basic
WITH project AS MATERIALIZED (SELECT * FROM lc_capitalinvest WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '圆通速递'))
SELECT InfoPublDate AS "date:%Y-%m-%d" FROM project ORDER BY PlannedSum DESC LIMIT 1;

-- turn: fresh1----5----1 basic
SELECT BaseDate AS "date:%Y-%m-%d", BasePoint AS "number" FROM lc_indexbasicinfo JOIN secumain ON InnerCode = IndexCode
  WHERE SecuAbbr = '申万计算机';

-- turn: fresh1----5----2 statistics
WITH member AS MATERIALIZED (SELECT SecuInnerCode AS InnerCode FROM lc_indexcomponent
  WHERE IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '申万计算机') AND InDate < '2022-01-01'
  AND (OutDate IS NULL OR OutDate >= '2022-01-01'))
SELECT count(*) AS "number" FROM member JOIN secumain s USING (InnerCode) WHERE ListedSector = 7;
WITH member AS MATERIALIZED (SELECT SecuInnerCode AS InnerCode FROM lc_indexcomponent
  WHERE IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '申万计算机') AND InDate < '2022-01-01'
  AND (OutDate IS NULL OR OutDate >= '2022-01-01'))
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM member JOIN secumain s USING (InnerCode) WHERE ListedSector = 7;

-- turn: fresh1----5----3 complex
WITH member AS MATERIALIZED (SELECT SecuInnerCode AS InnerCode FROM lc_indexcomponent
  WHERE IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '申万计算机') AND InDate < '2022-01-01'
  AND (OutDate IS NULL OR OutDate >= '2022-01-01'))
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", OperatingRevenue / 1e8 AS "number:2"
  FROM member JOIN secumain s USING (InnerCode) JOIN lc_incomestatementall USING (CompanyCode)
  WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 2
  ORDER BY OperatingRevenue DESC LIMIT 1;

-- turn: fresh1----6----1 basic
WITH fin AS MATERIALIZED (SELECT * FROM lc_indfinindicators WHERE EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND DataMark = 1 AND Classification = 1)
SELECT IndNetProfit AS "number", IndTotalAssets AS "number" FROM fin WHERE IndustryName = '医药生物';

-- turn: fresh1----6----2 basic
WITH fin AS MATERIALIZED (SELECT * FROM lc_indfinindicators WHERE EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND DataMark = 1 AND Classification = 1)
SELECT DebtAssetsRatio AS "number:2" FROM fin WHERE IndustryName = '医药生物';

-- turn: fresh1----6----3 complex
WITH fin AS MATERIALIZED (SELECT * FROM lc_indfinindicators WHERE EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND DataMark = 1 AND Classification = 1)
SELECT v AS "number:2", iif(v > DebtAssetsRatio, '高|higher|above', '低|lower|below') AS "text", (v - DebtAssetsRatio) || '|' || abs(v - DebtAssetsRatio) AS "number:2"
  FROM fin, (SELECT 100 * TotalLiability / TotalAssets v FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '恒瑞医药') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfMerged = 1 AND IfAdjusted = 2) WHERE IndustryName = '医药生物';
-- or
WITH fin AS MATERIALIZED (SELECT * FROM lc_indfinindicators WHERE EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND DataMark = 1 AND Classification = 1)
SELECT v AS "number:2", iif(v > DebtAssetsRatio, '高|higher|above', '低|lower|below') AS "text", (v - DebtAssetsRatio) || '|' || abs(v - DebtAssetsRatio) AS "number:2"
  FROM fin, (SELECT 100 * TotalLiability / TotalAssets v FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '恒瑞医药') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfMerged = 1 AND IfAdjusted = 1) WHERE IndustryName = '医药生物';

-- turn: fresh1----7----1 statistics
WITH top AS MATERIALIZED (SELECT * FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-05-18'
  AND '2021-05-18 23:59' ORDER BY TurnoverValue DESC LIMIT 1 OFFSET 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM top JOIN hk_secumain s USING (InnerCode);

-- turn: fresh1----7----2 basic
WITH top AS MATERIALIZED (SELECT * FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-05-18'
  AND '2021-05-18 23:59' ORDER BY TurnoverValue DESC LIMIT 1 OFFSET 1)
SELECT RangePCT AS "number:2", TurnoverRate AS "number:2" FROM top;

-- turn: fresh1----7----3 statistics
WITH top AS MATERIALIZED (SELECT * FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-05-18'
  AND '2021-05-18 23:59' ORDER BY TurnoverValue DESC LIMIT 1 OFFSET 1)
SELECT count(*) AS "number" FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-05-18'
  AND '2021-05-18 23:59' AND ChangePCT > (SELECT ChangePCT FROM top);

-- turn: fresh1----8----1 basic
WITH op AS MATERIALIZED (SELECT * FROM lc_auditopinion WHERE EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND AuditReportsType = 1)
SELECT AccountingFirms AS "text", iif(OpinionType = 3, '保留意见|qualified', '无保留|unqualified') AS "text"
  FROM op WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '四川长虹');

-- turn: fresh1----8----2 statistics
WITH op AS MATERIALIZED (SELECT * FROM lc_auditopinion WHERE EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND AuditReportsType = 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM op JOIN secumain s USING (CompanyCode) WHERE OpinionType = (SELECT OpinionType FROM op
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '四川长虹')) AND SecuAbbr <> '四川长虹';

-- turn: fresh1----8----3 statistics
WITH op AS MATERIALIZED (SELECT * FROM lc_auditopinion WHERE EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND AuditReportsType = 1)
SELECT count(DISTINCT CompanyCode) AS "number" FROM op WHERE AccountingFirms = (SELECT AccountingFirms
  FROM op WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '四川长虹'));

-- turn: fresh1----9----1 statistics
WITH pledge AS MATERIALIZED (SELECT * FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '歌尔股份') AND TypeSelect IN (3, 5) AND StartDate LIKE '2020%')
SELECT count(*) AS "number", sum(InvolvedSum) AS "number" FROM pledge;
-- or
WITH pledge AS MATERIALIZED (SELECT * FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '歌尔股份') AND TypeSelect IN (3, 5) AND InitialInfoPublDate LIKE '2020%')
SELECT count(*) AS "number", sum(InvolvedSum) AS "number" FROM pledge;

-- turn: fresh1----9----2 statistics
WITH pledge AS MATERIALIZED (SELECT * FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '歌尔股份') AND TypeSelect IN (3, 5) AND StartDate LIKE '2020%')
SELECT FPSHName AS "text", ReceiverName AS "text" FROM pledge ORDER BY InvolvedSum DESC LIMIT 1;
-- or
WITH pledge AS MATERIALIZED (SELECT * FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '歌尔股份') AND TypeSelect IN (3, 5) AND InitialInfoPublDate LIKE '2020%')
SELECT FPSHName AS "text", ReceiverName AS "text" FROM pledge ORDER BY InvolvedSum DESC LIMIT 1;

-- turn: fresh1----9----3 complex
WITH pledge AS MATERIALIZED (SELECT * FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '歌尔股份') AND TypeSelect IN (3, 5) AND StartDate LIKE '2020%')
SELECT InvolvedSum * (SELECT ClosePrice FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '歌尔股份') AND TradingDay <= StartDate ORDER BY TradingDay DESC LIMIT 1) / 1e4 AS "number:2"
  FROM pledge ORDER BY InvolvedSum DESC LIMIT 1;
-- or
WITH pledge AS MATERIALIZED (SELECT * FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '歌尔股份') AND TypeSelect IN (3, 5) AND InitialInfoPublDate LIKE '2020%')
SELECT InvolvedSum * (SELECT ClosePrice FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '歌尔股份') AND TradingDay <= StartDate ORDER BY TradingDay DESC LIMIT 1) / 1e4 AS "number:2"
  FROM pledge ORDER BY InvolvedSum DESC LIMIT 1;

-- turn: fresh1----10----1 basic
WITH rnd AS MATERIALIZED (SELECT * FROM lc_intassetsdetail WHERE IfMerged = 1 AND IfAdjusted = 1
  AND EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59')
SELECT ExpensedRDInput AS "number:2", CapitalizedRDInput AS "number:2" FROM rnd WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '广联达');

-- turn: fresh1----10----2 basic
SELECT RDStaffNumRatio AS "number" FROM lc_intassetsdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '广联达') AND IfMerged = 1 AND IfAdjusted = 1 AND EndDate BETWEEN '2019-12-31'
  AND '2019-12-31 23:59';
-- or
SELECT RDStaffNumRatio AS "number" FROM lc_intassetsdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '广联达') AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate BETWEEN '2019-12-31'
  AND '2019-12-31 23:59';

-- turn: fresh1----10----3 statistics
WITH rnd AS MATERIALIZED (SELECT * FROM lc_intassetsdetail WHERE IfMerged = 1 AND IfAdjusted = 1
  AND EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59')
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM rnd JOIN secumain s USING (CompanyCode) ORDER BY RDStaffNum DESC LIMIT 3;

-- turn: fresh1----11----1 statistics
WITH hit AS MATERIALIZED (SELECT InnerCode, ClosePrice, ChangePCT FROM cs_stockpatterns
  JOIN qt_stockperformance USING (InnerCode, TradingDay) WHERE TradingDay BETWEEN '2021-03-02'
  AND '2021-03-02 23:59' AND IfLowestLPRMThree = 1)
SELECT count(*) AS "number" FROM hit;
-- or
WITH hit AS MATERIALIZED (SELECT InnerCode, ClosePrice, ChangePCT FROM cs_stockpatterns
  JOIN qt_stockperformance USING (InnerCode, TradingDay) WHERE TradingDay BETWEEN '2021-03-02'
  AND '2021-03-02 23:59' AND IfLowestCPriceRMThree = 1)
SELECT count(*) AS "number" FROM hit;

-- turn: fresh1----11----2 statistics
WITH hit AS MATERIALIZED (SELECT InnerCode, ClosePrice, ChangePCT FROM cs_stockpatterns
  JOIN qt_stockperformance USING (InnerCode, TradingDay) WHERE TradingDay BETWEEN '2021-03-02'
  AND '2021-03-02 23:59' AND IfLowestLPRMThree = 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM hit JOIN secumain s USING (InnerCode) WHERE ClosePrice < 5;
-- or
WITH hit AS MATERIALIZED (SELECT InnerCode, ClosePrice, ChangePCT FROM cs_stockpatterns
  JOIN qt_stockperformance USING (InnerCode, TradingDay) WHERE TradingDay BETWEEN '2021-03-02'
  AND '2021-03-02 23:59' AND IfLowestCPriceRMThree = 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM hit JOIN secumain s USING (InnerCode) WHERE ClosePrice < 5;

-- turn: fresh1----11----3 statistics
WITH hit AS MATERIALIZED (SELECT InnerCode, ClosePrice, ChangePCT FROM cs_stockpatterns
  JOIN qt_stockperformance USING (InnerCode, TradingDay) WHERE TradingDay BETWEEN '2021-03-02'
  AND '2021-03-02 23:59' AND IfLowestLPRMThree = 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", (ChangePCT) || '|' || abs(ChangePCT) AS "number:2"
  FROM hit JOIN secumain s USING (InnerCode) WHERE ClosePrice < 5 ORDER BY ChangePCT LIMIT 1;
-- or
WITH hit AS MATERIALIZED (SELECT InnerCode, ClosePrice, ChangePCT FROM cs_stockpatterns
  JOIN qt_stockperformance USING (InnerCode, TradingDay) WHERE TradingDay BETWEEN '2021-03-02'
  AND '2021-03-02 23:59' AND IfLowestCPriceRMThree = 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", (ChangePCT) || '|' || abs(ChangePCT) AS "number:2"
  FROM hit JOIN secumain s USING (InnerCode) WHERE ClosePrice < 5 ORDER BY ChangePCT LIMIT 1;

-- turn: fresh1----12----1 statistics
WITH own AS MATERIALIZED (SELECT f.* FROM mf_fundarchives f JOIN mf_investadvisoroutline USING (InvestAdvisorCode)
  WHERE InvestAdvisorAbbrName = '富国基金' AND f.EstablishmentDate LIKE '2020%')
SELECT count(*) AS "number" FROM own;
-- or
WITH own AS MATERIALIZED (SELECT f.* FROM mf_fundarchives f JOIN mf_investadvisoroutline USING (InvestAdvisorCode)
  WHERE InvestAdvisorAbbrName = '富国基金' AND f.EstablishmentDate LIKE '2020%')
SELECT count(DISTINCT MainCode) AS "number" FROM own;

-- turn: fresh1----12----2 statistics
WITH own AS MATERIALIZED (SELECT f.* FROM mf_fundarchives f JOIN mf_investadvisoroutline USING (InvestAdvisorCode)
  WHERE InvestAdvisorAbbrName = '富国基金' AND f.EstablishmentDate LIKE '2020%'),
big AS MATERIALIZED (SELECT * FROM own ORDER BY FoundedSize DESC LIMIT 1)
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", FoundedSize AS "number"
  FROM big JOIN secumain s USING (InnerCode);

-- turn: fresh1----12----3 basic
WITH own AS MATERIALIZED (SELECT f.* FROM mf_fundarchives f JOIN mf_investadvisoroutline USING (InvestAdvisorCode)
  WHERE InvestAdvisorAbbrName = '富国基金' AND f.EstablishmentDate LIKE '2020%'),
big AS MATERIALIZED (SELECT * FROM own ORDER BY FoundedSize DESC LIMIT 1)
SELECT Manager AS "text", PerformanceBenchMark AS "text" FROM big;

-- turn: fresh1----13----1 statistics
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '国药股份') AND InfoPublDate LIKE '2020%')
SELECT count(*) AS "number", sum(EntrustFinanceSum) AS "number" FROM deal;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '国药股份') AND InitialInfoPublDate LIKE '2020%')
SELECT count(*) AS "number", sum(EntrustFinanceSum) AS "number" FROM deal;

-- turn: fresh1----13----2 statistics
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '国药股份') AND InfoPublDate LIKE '2020%')
SELECT ObjectName AS "text", EntrustFinanceTerm AS "number" FROM deal ORDER BY EntrustFinanceSum DESC LIMIT 1;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '国药股份') AND InitialInfoPublDate LIKE '2020%')
SELECT ObjectName AS "text", EntrustFinanceTerm AS "number" FROM deal ORDER BY EntrustFinanceSum DESC LIMIT 1;

-- turn: fresh1----13----3 complex
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '国药股份') AND InfoPublDate LIKE '2020%')
SELECT 100 * (SELECT sum(EntrustFinanceSum) FROM deal) / TotalAssets AS "number:2" FROM lc_balancesheetall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '国药股份') AND EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '国药股份') AND InfoPublDate LIKE '2020%')
SELECT 100 * (SELECT sum(EntrustFinanceSum) FROM deal) / TotalAssets AS "number:2" FROM lc_balancesheetall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '国药股份') AND EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 1;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '国药股份') AND InitialInfoPublDate LIKE '2020%')
SELECT 100 * (SELECT sum(EntrustFinanceSum) FROM deal) / TotalAssets AS "number:2" FROM lc_balancesheetall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '国药股份') AND EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '国药股份') AND InitialInfoPublDate LIKE '2020%')
SELECT 100 * (SELECT sum(EntrustFinanceSum) FROM deal) / TotalAssets AS "number:2" FROM lc_balancesheetall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '国药股份') AND EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 1;

-- turn: fresh1----14----1 statistics
WITH paid AS MATERIALIZED (SELECT * FROM mf_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '招商裕民债券') AND EndDate LIKE '2020%')
SELECT count(*) AS "number", sum(DividendRatioBeforeTax) AS "number" FROM paid;
-- or
WITH paid AS MATERIALIZED (SELECT * FROM mf_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '招商裕民债券') AND ExRightDate LIKE '2020%')
SELECT count(*) AS "number", sum(DividendRatioBeforeTax) AS "number" FROM paid;
-- or
WITH paid AS MATERIALIZED (SELECT * FROM mf_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '招商裕民债券') AND InfoPublDate LIKE '2020%')
SELECT count(*) AS "number", sum(DividendRatioBeforeTax) AS "number" FROM paid;

-- turn: fresh1----14----2 basic
WITH paid AS MATERIALIZED (SELECT * FROM mf_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '招商裕民债券') AND EndDate LIKE '2020%')
SELECT ReDate AS "date:%Y-%m-%d" FROM paid ORDER BY ReDate LIMIT 1;
-- or
WITH paid AS MATERIALIZED (SELECT * FROM mf_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '招商裕民债券') AND ExRightDate LIKE '2020%')
SELECT ReDate AS "date:%Y-%m-%d" FROM paid ORDER BY ReDate LIMIT 1;
-- or
WITH paid AS MATERIALIZED (SELECT * FROM mf_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '招商裕民债券') AND InfoPublDate LIKE '2020%')
SELECT ReDate AS "date:%Y-%m-%d" FROM paid ORDER BY ReDate LIMIT 1;

-- turn: fresh1----14----3 statistics
WITH paid AS MATERIALIZED (SELECT * FROM mf_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '招商裕民债券') AND EndDate LIKE '2020%')
SELECT 5000 * sum(ActualRatioAfterTax) AS "number:2" FROM paid;
-- or
WITH paid AS MATERIALIZED (SELECT * FROM mf_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '招商裕民债券') AND ExRightDate LIKE '2020%')
SELECT 5000 * sum(ActualRatioAfterTax) AS "number:2" FROM paid;
-- or
WITH paid AS MATERIALIZED (SELECT * FROM mf_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '招商裕民债券') AND InfoPublDate LIKE '2020%')
SELECT 5000 * sum(ActualRatioAfterTax) AS "number:2" FROM paid;

-- turn: fresh1----15----1 statistics
WITH low AS MATERIALIZED (SELECT * FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '片仔癀') AND TradingDay BETWEEN '2020-07-01' AND '2020-12-31 23:59'
  AND TurnoverVolume > 0 ORDER BY ClosePrice LIMIT 1)
SELECT ClosePrice AS "number", TradingDay AS "date:%Y年%m月%d日" FROM low;

-- turn: fresh1----15----2 basic
WITH low AS MATERIALIZED (SELECT * FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '片仔癀') AND TradingDay BETWEEN '2020-07-01' AND '2020-12-31 23:59'
  AND TurnoverVolume > 0 ORDER BY ClosePrice LIMIT 1)
SELECT IfLowestTValueRW = 1 AS "yesno" FROM cs_stockpatterns JOIN low USING (InnerCode, TradingDay);

-- turn: fresh1----15----3 basic
WITH low AS MATERIALIZED (SELECT * FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '片仔癀') AND TradingDay BETWEEN '2020-07-01' AND '2020-12-31 23:59'
  AND TurnoverVolume > 0 ORDER BY ClosePrice LIMIT 1)
SELECT VolumeRatio AS "number:4" FROM cs_turnovervoltecindex JOIN low USING (InnerCode, TradingDay)
  WHERE IndexCycle = 0;

-- turn: fresh1----16----1 basic
WITH holder AS MATERIALIZED (SELECT * FROM lc_mshareholder WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '万华化学') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59')
SELECT MSHName AS "text", LegalRepr AS "text", RegCapital AS "number" FROM holder;

-- turn: fresh1----16----2 basic
WITH holder AS MATERIALIZED (SELECT * FROM lc_mshareholder WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '万华化学') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59')
SELECT MainBusiness AS "text" FROM holder;

-- turn: fresh1----16----3 basic
WITH holder AS MATERIALIZED (SELECT * FROM lc_mshareholder WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '万华化学') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59')
SELECT 100 * MSHPercentage AS "number:2" FROM holder;

-- turn: fresh1----17----1 statistics
WITH suit AS MATERIALIZED (SELECT * FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '协鑫集成') AND InfoPublDate LIKE '2020%')
SELECT count(*) AS "number", sum(EventSubjectRole = 20) AS "number" FROM suit;

-- turn: fresh1----17----2 statistics
WITH suit AS MATERIALIZED (SELECT * FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '协鑫集成') AND InfoPublDate LIKE '2020%')
SELECT LatestSuitSum AS "number", SubjectMatterStat AS "text" FROM suit ORDER BY LatestSuitSum DESC LIMIT 1;

-- turn: fresh1----17----3 basic
WITH suit AS MATERIALIZED (SELECT * FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '协鑫集成') AND InfoPublDate LIKE '2020%')
SELECT InquisitionInstitute AS "text" FROM suit ORDER BY LatestSuitSum DESC LIMIT 1;

-- turn: fresh1----18----1 statistics
WITH line AS MATERIALIZED (SELECT * FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海尔智家') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1)
SELECT Project AS "text", MainOperIncome AS "number" FROM line WHERE Classification = 20
  ORDER BY MainOperIncome DESC LIMIT 1;
-- or
WITH line AS MATERIALIZED (SELECT * FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海尔智家') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfMerged = 1 AND IfAdjusted = 1 AND Level = 1)
SELECT Project AS "text", MainOperIncome AS "number" FROM line WHERE Classification = 20
  ORDER BY MainOperIncome DESC LIMIT 1;

-- turn: fresh1----18----2 basic
WITH line AS MATERIALIZED (SELECT * FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海尔智家') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1)
SELECT 100 * GrossProfit AS "number:2" FROM line WHERE Classification = 20 ORDER BY MainOperIncome DESC LIMIT 1;
-- or
WITH line AS MATERIALIZED (SELECT * FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海尔智家') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfMerged = 1 AND IfAdjusted = 1 AND Level = 1)
SELECT 100 * GrossProfit AS "number:2" FROM line WHERE Classification = 20 ORDER BY MainOperIncome DESC LIMIT 1;

-- turn: fresh1----18----3 statistics
WITH line AS MATERIALIZED (SELECT * FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海尔智家') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1)
SELECT 100 * sum(iif(Project = '境内', MainOperIncome, NULL)) / sum(MainOperIncome) AS "number:2"
  FROM line WHERE Classification = 30;
-- or
WITH line AS MATERIALIZED (SELECT * FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '海尔智家') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfMerged = 1 AND IfAdjusted = 1 AND Level = 1)
SELECT 100 * sum(iif(Project = '境内', MainOperIncome, NULL)) / sum(MainOperIncome) AS "number:2"
  FROM line WHERE Classification = 30;

-- turn: fresh1----19----1 statistics
WITH plan AS MATERIALIZED (SELECT * FROM lc_buyback WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '大族激光') AND FirstPublDate LIKE '2020%' AND EventProcedure = 1022)
SELECT count(*) AS "number", sum(BuybackSum) AS "number" FROM plan;

-- turn: fresh1----19----2 statistics
WITH plan AS MATERIALIZED (SELECT * FROM lc_buyback WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '大族激光') AND FirstPublDate LIKE '2020%' AND EventProcedure = 1022)
SELECT FirstPublDate AS "date:%Y-%m-%d", BuybackMoney / 1e4 AS "number:2" FROM plan ORDER BY BuybackMoney DESC LIMIT 1;

-- turn: fresh1----19----3 complex
WITH plan AS MATERIALIZED (SELECT * FROM lc_buyback WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '大族激光') AND FirstPublDate LIKE '2020%' AND EventProcedure = 1022)
SELECT count(*) + 1 AS "number" FROM (SELECT sum(BuybackMoney) v FROM lc_buyback WHERE FirstPublDate LIKE '2020%'
  AND EventProcedure = 1022 GROUP BY CompanyCode) WHERE v > (SELECT sum(BuybackMoney) + 0.01
  FROM plan);
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM lc_buyback JOIN secumain s USING (CompanyCode) WHERE FirstPublDate LIKE '2020%' AND EventProcedure = 1022
  GROUP BY CompanyCode ORDER BY sum(BuybackMoney) DESC LIMIT 1;

-- turn: fresh1----20----1 statistics
WITH allot AS MATERIALIZED (SELECT * FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '东鹏饮料') AND DistributionReason = 2)
SELECT count(*) AS "number" FROM allot;
-- or
WITH allot AS MATERIALIZED (SELECT * FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '东鹏饮料') AND DistributionReason = 2)
SELECT count(DISTINCT AquirerName) AS "number" FROM allot;

-- turn: fresh1----20----2 statistics
WITH allot AS MATERIALIZED (SELECT * FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '东鹏饮料') AND DistributionReason = 2)
SELECT AquirerName AS "text", AquiredSum AS "number" FROM allot ORDER BY AquiredSum DESC LIMIT 1;

-- turn: fresh1----20----3 basic
WITH allot AS MATERIALIZED (SELECT * FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '东鹏饮料') AND DistributionReason = 2)
SELECT DISTINCT IssuePrice AS "number" FROM allot;

-- turn: fresh1----21----1 basic
SELECT ChiName AS "text", GeneralManager AS "text", SecuAffairsRepr AS "text", OfficeAddr AS "text"
  FROM lc_stockarchives WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海大集团');

-- turn: fresh1----21----2 basic
SELECT ListedDate AS "date:%Y-%m-%d" FROM secumain WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '海大集团');

-- turn: fresh1----21----3 statistics
SELECT count(*) - 1 AS "number" FROM lc_stockarchives WHERE State = (SELECT State FROM lc_stockarchives
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海大集团'));

-- turn: fresh1----22----1 basic
WITH pay AS MATERIALIZED (SELECT * FROM lc_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '长江电力') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfDividend = 1)
SELECT CashDiviRMB AS "number", ExDiviDate AS "date:%Y-%m-%d" FROM pay;

-- turn: fresh1----22----2 complex
WITH pay AS MATERIALIZED (SELECT * FROM lc_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '长江电力') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfDividend = 1)
SELECT 10 * CashDiviRMB / ClosePrice AS "number:2" FROM pay JOIN qt_dailyquote USING (InnerCode)
  WHERE date(TradingDay) = date(RightRegDate);

-- turn: fresh1----22----3 complex
WITH pay AS MATERIALIZED (SELECT * FROM lc_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '长江电力') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfDividend = 1)
SELECT 100 * TotalCashDiviComRMB / NPParentCompanyOwners AS "number:2" FROM pay, lc_incomestatementall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '长江电力') AND lc_incomestatementall.EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
WITH pay AS MATERIALIZED (SELECT * FROM lc_dividend WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '长江电力') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND IfDividend = 1)
SELECT 100 * TotalCashDiviComRMB / NPParentCompanyOwners AS "number:2" FROM pay, lc_incomestatementall
  WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '长江电力') AND lc_incomestatementall.EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND IfMerged = 1 AND IfAdjusted = 1;

-- turn: fresh1----23----1 statistics
WITH open AS MATERIALIZED (SELECT * FROM qt_tradingdaynew WHERE IfTradingDay = 1)
SELECT count(*) AS "number" FROM open WHERE TradingDate LIKE '2021%' AND SecuMarket IN (83, 72)
  GROUP BY SecuMarket;

-- turn: fresh1----23----2 basic
WITH open AS MATERIALIZED (SELECT * FROM qt_tradingdaynew WHERE IfTradingDay = 1)
SELECT min(TradingDate) AS "date:%Y-%m-%d" FROM open WHERE TradingDate LIKE '2021-10%'
  AND SecuMarket = 83;

-- turn: fresh1----23----3 basic
WITH open AS MATERIALIZED (SELECT * FROM qt_tradingdaynew WHERE IfTradingDay = 1)
SELECT OpenPrice AS "number", PrevClosePrice AS "number" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '招商银行') AND TradingDay = (SELECT min(TradingDate) FROM open
  WHERE TradingDate LIKE '2021-10%' AND SecuMarket = 83);

-- turn: fresh1----24----1 basic
SELECT SecuCode AS "text", EngName AS "text" FROM hk_secumain WHERE InnerCode = (SELECT InnerCode
  FROM hk_secumain WHERE SecuAbbr = '安踏体育');

-- turn: fresh1----24----2 basic
SELECT CompanySecretary AS "text", AuditInstitution AS "text" FROM hk_stockarchives JOIN hk_secumain USING (CompanyCode)
  WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '安踏体育');

-- turn: fresh1----24----3 basic
SELECT QuaBeforeChange AS "number", QuaAfterChange AS "number" FROM hk_employeechange
  WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '安踏体育') AND EffectiveDate LIKE '2021-06%';

-- turn: fresh1----25----1 basic
WITH own AS MATERIALIZED (SELECT * FROM lc_exgindustry WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '北方华创') AND Standard = 38 AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01'))
SELECT SecondIndustryName AS "text" FROM own;

-- turn: fresh1----25----2 basic
WITH own AS MATERIALIZED (SELECT * FROM lc_exgindustry WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '北方华创') AND Standard = 38 AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01')),
sector AS MATERIALIZED (SELECT * FROM lc_industryvaluation WHERE TradingDay BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND IndustryCode = (SELECT SecondIndustryCode FROM own))
SELECT FreeFloatMV AS "number" FROM sector;

-- turn: fresh1----25----3 complex
WITH own AS MATERIALIZED (SELECT * FROM lc_exgindustry WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '北方华创') AND Standard = 38 AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01')),
sector AS MATERIALIZED (SELECT * FROM lc_industryvaluation WHERE TradingDay BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND IndustryCode = (SELECT SecondIndustryCode FROM own))
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text", 100 * TotalMV / (SELECT TotalMV
  FROM sector) AS "number:2" FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38
  AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01') AND SecondIndustryCode = (SELECT SecondIndustryCode
  FROM own)) ORDER BY TotalMV DESC LIMIT 1;

-- turn: fresh1----26----1 basic
WITH party AS MATERIALIZED (SELECT * FROM lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '立讯精密'))
SELECT TradingValue AS "number", Ratio AS "number" FROM party WHERE EndDate BETWEEN '2020-12-31'
  AND '2020-12-31 23:59' AND RelationType = 4 AND SerialNumber = 1;

-- turn: fresh1----26----2 basic
WITH party AS MATERIALIZED (SELECT * FROM lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '立讯精密'))
SELECT TradingValue AS "number" FROM party WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59'
  AND RelationType = 6 AND SerialNumber = 999;

-- turn: fresh1----26----3 statistics
WITH party AS MATERIALIZED (SELECT * FROM lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '立讯精密'))
SELECT iif(v > 0, '增|上升|涨|increase|rose|higher', '减|降|跌|decrease|fell|lower') AS "text", (v) || '|' || abs(v) AS "number:2"
  FROM (SELECT sum(iif(EndDate LIKE '2021%', Ratio, -Ratio)) v FROM party WHERE EndDate BETWEEN '2020-12-31'
  AND '2021-12-31 23:59' AND RelationType = 4 AND SerialNumber = 999);
-- or
WITH party AS MATERIALIZED (SELECT * FROM lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '立讯精密'))
SELECT iif(v > 0, '增|上升|涨|increase|rose|higher', '减|降|跌|decrease|fell|lower') AS "text", (v) || '|' || abs(v) AS "number:2"
  FROM (SELECT sum(iif(EndDate LIKE '2021%', Ratio, -Ratio)) v FROM party WHERE EndDate BETWEEN '2020-12-31'
  AND '2021-12-31 23:59' AND RelationType = 4 AND SerialNumber <= 5);

-- turn: fresh1----27----1 basic
WITH abroad AS MATERIALIZED (SELECT * FROM cs_foreignholdingst WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '美的集团'))
SELECT ForeignHoldings AS "number", ForeignHoldProp AS "number" FROM abroad WHERE TradingDay BETWEEN '2020-06-30'
  AND '2020-06-30 23:59';

-- turn: fresh1----27----2 statistics
WITH abroad AS MATERIALIZED (SELECT * FROM cs_foreignholdingst WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '美的集团'))
SELECT TradingDay AS "date:%Y-%m-%d" FROM abroad WHERE TradingDay LIKE '2020%' ORDER BY ForeignHoldings DESC LIMIT 1;

-- turn: fresh1----27----3 basic
WITH abroad AS MATERIALIZED (SELECT * FROM cs_foreignholdingst WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '美的集团'))
SELECT ClosePrice AS "number", TurnoverDeals AS "number" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '美的集团') AND TradingDay = (SELECT TradingDay FROM abroad WHERE TradingDay LIKE '2020%'
  ORDER BY ForeignHoldings DESC LIMIT 1);

-- turn: fresh1----28----1 basic
WITH ten AS MATERIALIZED (SELECT * FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '东方雨虹') AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59'
  AND InfoTypeCode = 1)
SELECT SHList AS "text", HoldSum AS "number" FROM ten WHERE SHNo = 2;

-- turn: fresh1----28----2 statistics
WITH ten AS MATERIALIZED (SELECT * FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '东方雨虹') AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59'
  AND InfoTypeCode = 1)
SELECT sum(SHKind = '自然人') AS "number" FROM ten;

-- turn: fresh1----28----3 basic
SELECT SHNum AS "number", AverageHoldSum AS "number" FROM lc_shnumber WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '东方雨虹') AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59';

-- turn: fresh1----29----1 basic
WITH sector AS MATERIALIZED (SELECT * FROM lc_industryvaluation WHERE TradingDay BETWEEN '2021-09-30'
  AND '2021-09-30 23:59' AND Classification = 1)
SELECT PE_TTM AS "number:2", PB_LF AS "number:2" FROM sector WHERE IndustryName = '食品饮料';

-- turn: fresh1----29----2 statistics
WITH sector AS MATERIALIZED (SELECT * FROM lc_industryvaluation WHERE TradingDay BETWEEN '2021-09-30'
  AND '2021-09-30 23:59' AND Classification = 1)
SELECT IndustryName AS "text" FROM sector ORDER BY DividendRatio DESC LIMIT 3;

-- turn: fresh1----29----3 statistics
WITH sector AS MATERIALIZED (SELECT * FROM lc_industryvaluation WHERE TradingDay BETWEEN '2021-09-30'
  AND '2021-09-30 23:59' AND Classification = 1)
SELECT count(*) AS "number" FROM sector WHERE PB_LF < (SELECT PB_LF FROM sector WHERE IndustryName = '食品饮料');

-- turn: fresh1----30----1 statistics
WITH visit AS MATERIALIZED (SELECT * FROM lc_investorra WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '坚朗五金') AND ReceptionDate LIKE '2021%')
SELECT count(*) AS "number" FROM visit;

-- turn: fresh1----30----2 basic
WITH visit AS MATERIALIZED (SELECT * FROM lc_investorra WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '坚朗五金') AND ReceptionDate LIKE '2021%'),
latest AS MATERIALIZED (SELECT * FROM visit ORDER BY ReceptionDate DESC LIMIT 1)
SELECT ReceptionDate AS "date:%Y-%m-%d", Place AS "text" FROM latest;

-- turn: fresh1----30----3 statistics
WITH visit AS MATERIALIZED (SELECT * FROM lc_investorra WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '坚朗五金') AND ReceptionDate LIKE '2021%'),
latest AS MATERIALIZED (SELECT * FROM visit ORDER BY ReceptionDate DESC LIMIT 1)
SELECT count(DISTINCT Participant) AS "number" FROM lc_investordetail WHERE RID = (SELECT ID
  FROM latest);

-- turn: fresh1----31----1 basic
SELECT ClassName AS "text", SubclassName AS "text" FROM lc_conceptlist WHERE ConceptName = '氢能源';

-- turn: fresh1----31----2 statistics
WITH stay AS MATERIALIZED (SELECT c.* FROM lc_coconcept c JOIN lc_conceptlist USING (ConceptCode)
  WHERE ConceptName = '氢能源')
SELECT count(DISTINCT InnerCode) AS "number" FROM stay WHERE InDate LIKE '2021%';
WITH stay AS MATERIALIZED (SELECT c.* FROM lc_coconcept c JOIN lc_conceptlist USING (ConceptCode)
  WHERE ConceptName = '氢能源')
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM stay JOIN secumain s USING (InnerCode) WHERE InDate LIKE '2021%';

-- turn: fresh1----31----3 statistics
WITH stay AS MATERIALIZED (SELECT c.* FROM lc_coconcept c JOIN lc_conceptlist USING (ConceptCode)
  WHERE ConceptName = '氢能源')
SELECT s.SecuAbbr || '|' || coalesce(s.ChiName, s.SecuAbbr) || coalesce('|' || s.EngName, '') AS "text"
  FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2021-12-31'
  AND '2021-12-31 23:59' AND InnerCode IN (SELECT InnerCode FROM stay WHERE InDate LIKE '2021%')
  ORDER BY TotalMV DESC LIMIT 1;

-- turn: fresh1----32----1 basic
WITH fl AS MATERIALIZED (SELECT * FROM cs_stockcapflowindex WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '阳光电源') AND TradingDay LIKE '2021-07%' AND TimeRange = 1)
SELECT HugeBuyValue AS "number", HugeSellValue AS "number" FROM fl WHERE TradingDay BETWEEN '2021-07-15'
  AND '2021-07-15 23:59';

-- turn: fresh1----32----2 statistics
WITH fl AS MATERIALIZED (SELECT * FROM cs_stockcapflowindex WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '阳光电源') AND TradingDay LIKE '2021-07%' AND TimeRange = 1)
SELECT sum(MainNetBuyValue > 0) AS "number", (sum(MainNetBuyValue)) || '|' || abs(sum(MainNetBuyValue)) AS "number:2"
  FROM fl;

-- turn: fresh1----32----3 complex
WITH fl AS MATERIALIZED (SELECT * FROM cs_stockcapflowindex WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '阳光电源') AND TradingDay LIKE '2021-07%' AND TimeRange = 1)
SELECT sum(ChangePCT > 0) AS "number", avg(ChangePCT) AS "number:2" FROM fl JOIN qt_stockperformance USING (InnerCode, TradingDay)
  WHERE MainNetBuyValue > 0;

-- turn: fresh1----33----1 statistics
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '三棵树') AND InfoPublDate LIKE '2021%')
SELECT count(*) AS "number" FROM deal;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '三棵树') AND InitialInfoPublDate LIKE '2021%')
SELECT count(*) AS "number" FROM deal;

-- turn: fresh1----33----2 statistics
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '三棵树') AND InfoPublDate LIKE '2021%')
SELECT LatestGuaranteeSum AS "number", SecuredParty AS "text" FROM deal ORDER BY LatestGuaranteeSum DESC LIMIT 1;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '三棵树') AND InitialInfoPublDate LIKE '2021%')
SELECT LatestGuaranteeSum AS "number", SecuredParty AS "text" FROM deal ORDER BY LatestGuaranteeSum DESC LIMIT 1;

-- turn: fresh1----33----3 basic
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '三棵树') AND InfoPublDate LIKE '2021%')
SELECT GuaranteeTerm AS "number", LendBank AS "text" FROM deal ORDER BY LatestGuaranteeSum DESC LIMIT 1;
-- or
WITH deal AS MATERIALIZED (SELECT * FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '三棵树') AND InitialInfoPublDate LIKE '2021%')
SELECT GuaranteeTerm AS "number", LendBank AS "text" FROM deal ORDER BY LatestGuaranteeSum DESC LIMIT 1;

-- turn: fresh1----34----1 basic
SELECT SecuCode AS "text" FROM secumain WHERE InnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '福耀玻璃');

-- turn: fresh1----34----2 basic
SELECT Inventories AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '福耀玻璃') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59'
  AND IfMerged = 2 AND IfAdjusted = 2;

-- turn: fresh1----34----3 basic
SELECT TotalProfit AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '福耀玻璃') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59'
  AND IfMerged = 2 AND IfAdjusted = 2;

-- turn: fresh1----34----4 basic
SELECT SubtotalFinanceCashOutflow AS "number" FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '福耀玻璃') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59'
  AND IfMerged = 2 AND IfAdjusted = 2;
