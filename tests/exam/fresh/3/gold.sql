-- turn: fresh3----1----1 basic
SELECT ChiName || '|Zhangzhou Pientzehuang' AS "text", GeneralManager AS "text", SecuAffairsRepr AS "text" FROM lc_stockarchives WHERE
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '片仔癀' AND SecuCategory = 1);
SELECT j.value AS "text" FROM lc_stockarchives, json_each('["' || replace(trim(DisclosurePapers, '《》'), '》《', '","') || '"]') j WHERE
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '片仔癀' AND SecuCategory = 1);

-- turn: fresh3----1----2 basic
SELECT ListedDate AS "date:%Y-%m-%d" FROM secumain WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '片仔癀' AND
  SecuCategory = 1);

-- turn: fresh3----1----3 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM lc_stockarchives JOIN secumain s
  USING (CompanyCode) WHERE State = (SELECT State FROM lc_stockarchives WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '片仔癀' AND SecuCategory = 1)) AND s.SecuAbbr <> '片仔癀';

-- turn: fresh3----2----1 basic
SELECT RelatedPartyName || '|' || replace(RelatedPartyName, '客户', 'Customer ') AS "text", TradingValue AS "number" FROM
  lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '立讯精密' AND SecuCategory = 1) AND
  InfoSourceCode = 110101 AND EndDate = '2020-12-31 12:00:00.000' AND RelationType = 4 AND SerialNumber = 1;

-- turn: fresh3----2----2 statistics
SELECT sum(Ratio) AS "number:2" FROM lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '立讯精密' AND
  SecuCategory = 1) AND InfoSourceCode = 110101 AND EndDate = '2020-12-31 12:00:00.000' AND RelationType = 6 AND SerialNumber = 999;
-- or
SELECT sum(Ratio) AS "number:2" FROM lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '立讯精密' AND
  SecuCategory = 1) AND InfoSourceCode = 110101 AND EndDate = '2020-12-31 12:00:00.000' AND RelationType = 6 AND SerialNumber <= 5;

-- turn: fresh3----2----3 complex
SELECT b AS "number:2", (b - a) || '|' || abs(b - a) AS "number:2" FROM (SELECT sum(Ratio) FILTER (WHERE EndDate =
  '2020-12-31 12:00:00.000') a, sum(Ratio) FILTER (WHERE EndDate = '2021-12-31 12:00:00.000') b FROM lc_suppcustdetail WHERE CompanyCode
  = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '立讯精密' AND SecuCategory = 1) AND InfoSourceCode = 110101 AND RelationType = 6 AND
  SerialNumber = 999);
-- or
SELECT b AS "number:2", (b - a) || '|' || abs(b - a) AS "number:2" FROM (SELECT sum(Ratio) FILTER (WHERE EndDate =
  '2020-12-31 12:00:00.000') a, sum(Ratio) FILTER (WHERE EndDate = '2021-12-31 12:00:00.000') b FROM lc_suppcustdetail WHERE CompanyCode
  = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '立讯精密' AND SecuCategory = 1) AND InfoSourceCode = 110101 AND RelationType = 6 AND
  SerialNumber <= 5);

-- turn: fresh3----3----1 statistics
SELECT TradingDay AS "date", TurnoverValue AS "number" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '汇川技术' AND SecuCategory = 1) AND TradingDay = (SELECT TradingDay FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '汇川技术' AND SecuCategory = 1) AND (TradingDay >= '2020-01-01' AND TradingDay < '2021-01-01') ORDER BY
  TurnoverValue DESC LIMIT 1);

-- turn: fresh3----3----2 basic
SELECT VolumeRatio AS "number:3", VROC AS "number:3" FROM cs_turnovervoltecindex WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '汇川技术' AND SecuCategory = 1) AND IndexCycle = 0 AND TradingDay = (SELECT TradingDay FROM qt_dailyquote WHERE InnerCode =
  (SELECT InnerCode FROM secumain WHERE SecuAbbr = '汇川技术' AND SecuCategory = 1) AND (TradingDay >= '2020-01-01' AND TradingDay <
  '2021-01-01') ORDER BY TurnoverValue DESC LIMIT 1);

-- turn: fresh3----3----3 basic
SELECT IfHighestCPriceRMSix = 1 AS "yesno" FROM cs_stockpatterns WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr =
  '汇川技术' AND SecuCategory = 1) AND TradingDay = (SELECT TradingDay FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '汇川技术' AND SecuCategory = 1) AND (TradingDay >= '2020-01-01' AND TradingDay < '2021-01-01') ORDER BY TurnoverValue
  DESC LIMIT 1);

-- turn: fresh3----4----1 statistics
SELECT count(*) AS "number" FROM cs_stockpatterns p JOIN secumain s USING (InnerCode) JOIN qt_stockperformance q USING (InnerCode,
  TradingDay) WHERE p.TradingDay = '2020-02-03 12:00:00.000' AND IfLowestLPriceRY = 1;
-- or
SELECT count(*) AS "number" FROM cs_stockpatterns p JOIN secumain s USING (InnerCode) JOIN qt_stockperformance q USING (InnerCode,
  TradingDay) WHERE p.TradingDay = '2020-02-03 12:00:00.000' AND IfLowestClosePriceRY = 1;

-- turn: fresh3----4----2 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", (ChangePCT) || '|' || abs(ChangePCT) AS
  "number:2" FROM cs_stockpatterns p JOIN secumain s USING (InnerCode) JOIN qt_stockperformance q USING (InnerCode, TradingDay) WHERE
  p.TradingDay = '2020-02-03 12:00:00.000' AND IfLowestLPriceRY = 1 ORDER BY ChangePCT LIMIT 1;
-- or
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", (ChangePCT) || '|' || abs(ChangePCT) AS
  "number:2" FROM cs_stockpatterns p JOIN secumain s USING (InnerCode) JOIN qt_stockperformance q USING (InnerCode, TradingDay) WHERE
  p.TradingDay = '2020-02-03 12:00:00.000' AND IfLowestClosePriceRY = 1 ORDER BY ChangePCT LIMIT 1;

-- turn: fresh3----4----3 complex
SELECT count(*) AS "number" FROM qt_stockperformance WHERE TradingDay = '2020-02-04 12:00:00.000' AND ChangePCT > 0 AND InnerCode IN
  (SELECT p.InnerCode FROM cs_stockpatterns p JOIN secumain s USING (InnerCode) JOIN qt_stockperformance q USING (InnerCode, TradingDay)
  WHERE p.TradingDay = '2020-02-03 12:00:00.000' AND IfLowestLPriceRY = 1);
-- or
SELECT count(*) AS "number" FROM qt_stockperformance WHERE TradingDay = '2020-02-04 12:00:00.000' AND ChangePCT > 0 AND InnerCode IN
  (SELECT p.InnerCode FROM cs_stockpatterns p JOIN secumain s USING (InnerCode) JOIN qt_stockperformance q USING (InnerCode, TradingDay)
  WHERE p.TradingDay = '2020-02-03 12:00:00.000' AND IfLowestClosePriceRY = 1);

-- turn: fresh3----5----1 statistics
SELECT count(*) AS "number", sum(EntrustFinanceSum) AS "number" FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '国药股份' AND SecuCategory = 1) AND (InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01');
-- or
SELECT count(*) AS "number", sum(EntrustFinanceSum) AS "number" FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '国药股份' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate < '2021-01-01');

-- turn: fresh3----5----2 statistics
SELECT ObjectName AS "text", EntrustFinanceTerm AS "number" FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '国药股份' AND SecuCategory = 1) AND (InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01') ORDER BY
  EntrustFinanceSum DESC LIMIT 1;
-- or
SELECT ObjectName AS "text", EntrustFinanceTerm AS "number" FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '国药股份' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate < '2021-01-01') ORDER
  BY EntrustFinanceSum DESC LIMIT 1;

-- turn: fresh3----5----3 complex
SELECT 100.0 * (SELECT sum(EntrustFinanceSum) FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '国药股份' AND SecuCategory = 1) AND (InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01')) / CashEquivalents AS "number:2" FROM
  lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '国药股份' AND SecuCategory = 1) AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
SELECT 100.0 * (SELECT sum(EntrustFinanceSum) FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '国药股份' AND SecuCategory = 1) AND (InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01')) / CashEquivalents AS "number:2" FROM
  lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '国药股份' AND SecuCategory = 1) AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1;
-- or
SELECT 100.0 * (SELECT sum(EntrustFinanceSum) FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '国药股份' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate < '2021-01-01')) / CashEquivalents AS
  "number:2" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '国药股份' AND SecuCategory = 1)
  AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
SELECT 100.0 * (SELECT sum(EntrustFinanceSum) FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '国药股份' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate < '2021-01-01')) / CashEquivalents AS
  "number:2" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '国药股份' AND SecuCategory = 1)
  AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1;

-- turn: fresh3----6----1 basic
SELECT Inventories AS "number", AccountReceivable AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '福耀玻璃' AND SecuCategory = 1) AND EndDate = '2020-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2;

-- turn: fresh3----6----2 basic
SELECT FinancialExpense AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '福耀玻璃' AND SecuCategory = 1) AND EndDate = '2020-09-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2;

-- turn: fresh3----6----3 statistics
SELECT 1.0 * (TotalCurrentAssets - Inventories) / TotalCurrentLiability AS "number:4" FROM lc_balancesheetall WHERE CompanyCode =
  (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '福耀玻璃' AND SecuCategory = 1) AND EndDate = '2020-09-30 12:00:00.000' AND IfMerged =
  1 AND IfAdjusted = 2;

-- turn: fresh3----7----1 basic
SELECT SecuCode AS "text", CompanySecretary AS "text", AuditInstitution AS "text" FROM hk_secumain JOIN hk_stockarchives USING
  (CompanyCode) WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '安踏体育');

-- turn: fresh3----7----2 basic
SELECT (ChangePCTRMThree) || '|' || abs(ChangePCTRMThree) AS "number:2", RangePCTRMThree AS "number:2" FROM cs_hkstockperformance WHERE
  InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '安踏体育') AND TradingDay = '2021-05-14 12:00:00.000';

-- turn: fresh3----7----3 statistics
SELECT count(*) AS "number" FROM cs_hkstockperformance WHERE TradingDay = '2021-05-14 12:00:00.000' AND TotalMV > (SELECT TotalMV FROM
  cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '安踏体育') AND TradingDay =
  '2021-05-14 12:00:00.000');

-- turn: fresh3----8----1 statistics
SELECT count(*) AS "number" FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '协鑫集成' AND
  SecuCategory = 1) AND (InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01');

-- turn: fresh3----8----2 statistics
SELECT replace(Plaintiff, '本公司', '本公司|协鑫集成|GCL') AS "text", replace(Defendant, '本公司', '本公司|协鑫集成|GCL') AS "text", InquisitionInstitute AS
  "text" FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '协鑫集成' AND SecuCategory = 1) AND
  (InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01') ORDER BY LatestSuitSum DESC LIMIT 1;

-- turn: fresh3----8----3 statistics
SELECT count(*) AS "number", sum(LatestSuitSum) / 1e4 AS "number:2" FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '协鑫集成' AND SecuCategory = 1) AND (InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01') AND
  EventSubjectRole = 20;
-- or
SELECT count(*) AS "number", sum(LatestSuitSum) / 1e4 AS "number:2" FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '协鑫集成' AND SecuCategory = 1) AND (InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01') AND
  EventSubjectRole = 20 AND EventSubject IN (1, 2);

-- turn: fresh3----9----1 statistics
SELECT count(*) AS "number" FROM mf_fundarchives a JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode
  FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '富国基金') AND (EstablishmentDate >= '2020-01-01' AND EstablishmentDate <
  '2021-01-01');
-- or
SELECT count(DISTINCT MainCode) AS "number" FROM mf_fundarchives a JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT
  InvestAdvisorCode FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '富国基金') AND (EstablishmentDate >= '2020-01-01' AND
  EstablishmentDate < '2021-01-01');

-- turn: fresh3----9----2 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", FoundedSize AS "number" FROM
  mf_fundarchives a JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode FROM mf_investadvisoroutline
  WHERE InvestAdvisorAbbrName = '富国基金') AND (EstablishmentDate >= '2020-01-01' AND EstablishmentDate < '2021-01-01') ORDER BY
  FoundedSize LIMIT 1;

-- turn: fresh3----9----3 basic
SELECT Manager AS "text", PerformanceBenchMark AS "text" FROM mf_fundarchives a JOIN secumain s USING (InnerCode) WHERE
  InvestAdvisorCode = (SELECT InvestAdvisorCode FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '富国基金') AND
  (EstablishmentDate >= '2020-01-01' AND EstablishmentDate < '2021-01-01') ORDER BY FoundedSize LIMIT 1;

-- turn: fresh3----10----1 basic
SELECT ClassName AS "text", SubclassName AS "text", BeginDate AS "date:%Y-%m-%d" FROM lc_conceptlist WHERE ConceptName = '数字货币';

-- turn: fresh3----10----2 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM lc_coconcept c JOIN lc_conceptlist
  l USING (ConceptCode) JOIN secumain s USING (InnerCode) WHERE ConceptName = '数字货币' AND (InDate >= '2021-01-01' AND InDate <
  '2022-01-01');

-- turn: fresh3----10----3 complex
SELECT sum(TotalMV) / 1e8 AS "number:2" FROM qt_stockperformance WHERE TradingDay = '2021-12-31 12:00:00.000' AND InnerCode IN (SELECT
  InnerCode FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName = '数字货币' AND date(InDate) <= '2021-12-31' AND
  (OutDate IS NULL OR date(OutDate) > '2021-12-31'));

-- turn: fresh3----11----1 statistics
SELECT Project AS "text", MainOperIncome AS "number" FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '海天味业' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1 AND EndDate = '2020-12-31 12:00:00.000' AND
  Classification = 20 ORDER BY MainOperIncome DESC LIMIT 1;
-- or
SELECT Project AS "text", MainOperIncome AS "number" FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '海天味业' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND Level = 1 AND EndDate = '2020-12-31 12:00:00.000' AND
  Classification = 20 ORDER BY MainOperIncome DESC LIMIT 1;

-- turn: fresh3----11----2 basic
SELECT GrossProfit * 100 AS "number:2" FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '海天味业' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1 AND EndDate = '2020-12-31 12:00:00.000' AND
  Classification = 20 ORDER BY MainOperIncome DESC LIMIT 1;
-- or
SELECT GrossProfit * 100 AS "number:2" FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '海天味业' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND Level = 1 AND EndDate = '2020-12-31 12:00:00.000' AND
  Classification = 20 ORDER BY MainOperIncome DESC LIMIT 1;

-- turn: fresh3----11----3 complex
SELECT 100.0 * sum(MainOperIncome) FILTER (WHERE Project = (SELECT Project FROM lc_mainoperincome WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '海天味业' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1 AND EndDate
  = '2020-12-31 12:00:00.000' AND Classification = 20 ORDER BY MainOperIncome DESC LIMIT 1)) / sum(MainOperIncome) AS "number:2" FROM
  lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海天味业' AND SecuCategory = 1) AND IfMerged = 1
  AND IfAdjusted = 2 AND Level = 1 AND (EndDate = '2020-12-31 12:00:00.000' OR EndDate = '2021-12-31 12:00:00.000') AND Classification =
  20 GROUP BY EndDate;
-- or
SELECT 100.0 * sum(MainOperIncome) FILTER (WHERE Project = (SELECT Project FROM lc_mainoperincome WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '海天味业' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND Level = 1 AND EndDate
  = '2020-12-31 12:00:00.000' AND Classification = 20 ORDER BY MainOperIncome DESC LIMIT 1)) / sum(MainOperIncome) AS "number:2" FROM
  lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海天味业' AND SecuCategory = 1) AND IfMerged = 1
  AND IfAdjusted = 1 AND Level = 1 AND (EndDate = '2020-12-31 12:00:00.000' OR EndDate = '2021-12-31 12:00:00.000') AND Classification =
  20 GROUP BY EndDate;

-- turn: fresh3----12----1 statistics
SELECT count(*) AS "number" FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '三棵树' AND
  SecuCategory = 1) AND (InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01');
-- or
SELECT count(*) AS "number" FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '三棵树' AND
  SecuCategory = 1) AND (InitialInfoPublDate >= '2021-01-01' AND InitialInfoPublDate < '2022-01-01');

-- turn: fresh3----12----2 statistics
SELECT LatestGuaranteeSum AS "number", replace(SecuredParty, '本公司', '本公司|三棵树|SKSHU') AS "text", LendBank AS "text" FROM lc_warrant WHERE
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '三棵树' AND SecuCategory = 1) AND (InfoPublDate >= '2021-01-01' AND
  InfoPublDate < '2022-01-01') ORDER BY LatestGuaranteeSum LIMIT 1;
-- or
SELECT LatestGuaranteeSum AS "number", replace(SecuredParty, '本公司', '本公司|三棵树|SKSHU') AS "text", LendBank AS "text" FROM lc_warrant WHERE
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '三棵树' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2021-01-01'
  AND InitialInfoPublDate < '2022-01-01') ORDER BY LatestGuaranteeSum LIMIT 1;

-- turn: fresh3----12----3 complex
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100.0 * (SELECT sum(LatestGuaranteeSum) FROM lc_warrant WHERE CompanyCode =
  (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '三棵树' AND SecuCategory = 1) AND (InfoPublDate >= '2021-01-01' AND InfoPublDate <
  '2022-01-01')) / (SELECT sum(LatestGuaranteeSum) FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr
  = '三棵树' AND SecuCategory = 1) AND (InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01')) - 100 v);
-- or
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100.0 * (SELECT sum(LatestGuaranteeSum) FROM lc_warrant WHERE CompanyCode =
  (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '三棵树' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2021-01-01' AND
  InitialInfoPublDate < '2022-01-01')) / (SELECT sum(LatestGuaranteeSum) FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '三棵树' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate <
  '2021-01-01')) - 100 v);

-- turn: fresh3----13----1 basic
SELECT rtrim(EngName, '.') AS "text", ListedDate AS "date:%Y-%m-%d" FROM us_secumain WHERE InnerCode = (SELECT InnerCode FROM
  us_secumain WHERE SecuCode = 'PDD');

-- turn: fresh3----13----2 statistics
SELECT TradingDay AS "date", (ChangePCT) || '|' || abs(ChangePCT) AS "number" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode
  FROM us_secumain WHERE SecuCode = 'PDD') AND (TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01') ORDER BY ChangePCT LIMIT 1;

-- turn: fresh3----13----3 basic
SELECT Close AS "number" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'BIDU') AND TradingDay
  = (SELECT TradingDay FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'PDD') AND (TradingDay
  >= '2021-01-01' AND TradingDay < '2022-01-01') ORDER BY ChangePCT LIMIT 1);

-- turn: fresh3----14----1 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM lc_auditopinion JOIN secumain s
  USING (CompanyCode) WHERE EndDate = '2020-12-31 12:00:00.000' AND AuditReportsType = 1 AND OpinionType = 3;

-- turn: fresh3----14----2 complex
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM secumain s WHERE CompanyCode =
  (SELECT CompanyCode FROM lc_balancesheetall WHERE EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2 AND
  CompanyCode IN (SELECT CompanyCode FROM lc_auditopinion JOIN secumain s USING (CompanyCode) WHERE EndDate = '2020-12-31 12:00:00.000'
  AND AuditReportsType = 1 AND OpinionType = 3) ORDER BY TotalAssets DESC LIMIT 1);
-- or
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM secumain s WHERE CompanyCode =
  (SELECT CompanyCode FROM lc_balancesheetall WHERE EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1 AND
  CompanyCode IN (SELECT CompanyCode FROM lc_auditopinion JOIN secumain s USING (CompanyCode) WHERE EndDate = '2020-12-31 12:00:00.000'
  AND AuditReportsType = 1 AND OpinionType = 3) ORDER BY TotalAssets DESC LIMIT 1);

-- turn: fresh3----14----3 basic
SELECT AccountingFirms || '|' || replace(AccountingFirms, '（特殊普通合伙）', '') AS "text", substr(CPA, 1, instr(CPA, '、') - 1) AS "text",
  substr(CPA, instr(CPA, '、') + 1) AS "text" FROM lc_auditopinion JOIN secumain s USING (CompanyCode) WHERE EndDate =
  '2020-12-31 12:00:00.000' AND AuditReportsType = 1 AND OpinionType = 3 AND CompanyCode = (SELECT CompanyCode FROM lc_balancesheetall
  WHERE EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2 AND CompanyCode IN (SELECT CompanyCode FROM
  lc_auditopinion JOIN secumain s USING (CompanyCode) WHERE EndDate = '2020-12-31 12:00:00.000' AND AuditReportsType = 1 AND OpinionType
  = 3) ORDER BY TotalAssets DESC LIMIT 1);
-- or
SELECT AccountingFirms || '|' || replace(AccountingFirms, '（特殊普通合伙）', '') AS "text", substr(CPA, 1, instr(CPA, '、') - 1) AS "text",
  substr(CPA, instr(CPA, '、') + 1) AS "text" FROM lc_auditopinion JOIN secumain s USING (CompanyCode) WHERE EndDate =
  '2020-12-31 12:00:00.000' AND AuditReportsType = 1 AND OpinionType = 3 AND CompanyCode = (SELECT CompanyCode FROM lc_balancesheetall
  WHERE EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1 AND CompanyCode IN (SELECT CompanyCode FROM
  lc_auditopinion JOIN secumain s USING (CompanyCode) WHERE EndDate = '2020-12-31 12:00:00.000' AND AuditReportsType = 1 AND OpinionType
  = 3) ORDER BY TotalAssets DESC LIMIT 1);

-- turn: fresh3----15----1 basic
SELECT EmployeeSum AS "number" FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '用友网络' AND
  SecuCategory = 1) AND MergeMark = 1 AND EndDate = '2020-12-31 12:00:00.000' AND TypeName = '销售人员';

-- turn: fresh3----15----2 statistics
SELECT 100.0 * sum(EmployeeSum) FILTER (WHERE TypeCode = 5020) / sum(EmployeeSum) FILTER (WHERE ClassfiedMethod = 9000) AS "number:2"
  FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '用友网络' AND SecuCategory = 1) AND MergeMark = 1
  AND EndDate = '2020-12-31 12:00:00.000';

-- turn: fresh3----15----3 statistics
SELECT b AS "number", (b - a) || '|' || abs(b - a) AS "number" FROM (SELECT sum(EmployeeSum) FILTER (WHERE EndDate =
  '2020-12-31 12:00:00.000') a, sum(EmployeeSum) FILTER (WHERE EndDate = '2021-12-31 12:00:00.000') b FROM lc_staff WHERE CompanyCode =
  (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '用友网络' AND SecuCategory = 1) AND MergeMark = 1 AND ClassfiedMethod = 9000);

-- turn: fresh3----16----1 basic
SELECT (SELECT FirstIndustryName FROM lc_exgindustry WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '阳光电源' AND
  SecuCategory = 1) AND Standard = 38 AND IfPerformed = 1) AS "text";

-- turn: fresh3----16----2 basic
SELECT PS_TTM AS "number:2", DividendRatio AS "number:2" FROM lc_industryvaluation WHERE IndustryName = (SELECT FirstIndustryName FROM
  lc_exgindustry WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '阳光电源' AND SecuCategory = 1) AND Standard = 38
  AND IfPerformed = 1) AND Standard = 41 AND Classification = 1 AND TradingDay = '2021-11-15 12:00:00.000';

-- turn: fresh3----16----3 statistics
SELECT TradingDay AS "date:%Y-%m-%d" FROM lc_industryvaluation WHERE IndustryName = (SELECT FirstIndustryName FROM lc_exgindustry WHERE
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '阳光电源' AND SecuCategory = 1) AND Standard = 38 AND IfPerformed = 1)
  AND Standard = 41 AND Classification = 1 AND (TradingDay >= '2021-10-01' AND TradingDay < '2022-01-01') ORDER BY TotalMV DESC LIMIT 1;

-- turn: fresh3----17----1 statistics
SELECT count(*) AS "number" FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '寒武纪' AND
  SecuCategory = 1) AND DistributionReason = 2;
-- or
SELECT count(DISTINCT AquirerName) AS "number" FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '寒武纪' AND SecuCategory = 1) AND DistributionReason = 2;

-- turn: fresh3----17----2 statistics
SELECT AquirerName AS "text", AquiredSum AS "number", AquirerAmount AS "number" FROM lc_legaldistribution WHERE InnerCode = (SELECT
  InnerCode FROM secumain WHERE SecuAbbr = '寒武纪' AND SecuCategory = 1) AND DistributionReason = 2 ORDER BY AquiredSum DESC LIMIT 1;

-- turn: fresh3----17----3 complex
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100 * ClosePrice / (SELECT max(IssuePrice) FROM lc_legaldistribution WHERE
  InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '寒武纪' AND SecuCategory = 1) AND DistributionReason = 2) - 100 v FROM
  qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '寒武纪' AND SecuCategory = 1) ORDER BY TradingDay LIMIT
  1);

-- turn: fresh3----18----1 statistics
SELECT count(*) AS "number", sum(InvolvedSum) AS "number" FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '泸州老窖' AND SecuCategory = 1) AND TypeSelect IN (3, 5) AND (StartDate >= '2020-01-01' AND StartDate < '2021-01-01');

-- turn: fresh3----18----2 statistics
SELECT FPSHName AS "text", ReceiverName AS "text" FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '泸州老窖' AND SecuCategory = 1) AND TypeSelect IN (3, 5) AND (StartDate >= '2020-01-01' AND StartDate < '2021-01-01') ORDER BY StartDate
  LIMIT 1;

-- turn: fresh3----18----3 complex
WITH f AS (SELECT InvolvedSum, StartDate FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '泸州老窖'
  AND SecuCategory = 1) AND TypeSelect IN (3, 5) AND (StartDate >= '2020-01-01' AND StartDate < '2021-01-01') ORDER BY StartDate LIMIT
  1) SELECT InvolvedSum * ClosePrice / 1e4 AS "number:2" FROM f, qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '泸州老窖' AND SecuCategory = 1) AND TradingDay <= StartDate ORDER BY TradingDay DESC LIMIT 1;

-- turn: fresh3----19----1 statistics
SELECT count(*) AS "number" FROM lc_investorra WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '坚朗五金' AND
  SecuCategory = 1) AND (ReceptionDate >= '2021-01-01' AND ReceptionDate < '2022-01-01');

-- turn: fresh3----19----2 basic
SELECT ReceptionDate AS "date:%Y-%m-%d", Place AS "text" FROM lc_investorra WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '坚朗五金' AND SecuCategory = 1) AND (ReceptionDate >= '2021-01-01' AND ReceptionDate < '2022-01-01') ORDER BY ReceptionDate
  LIMIT 1;

-- turn: fresh3----19----3 complex
SELECT count(DISTINCT Participant) AS "number" FROM lc_investordetail WHERE RID IN (SELECT ID FROM lc_investorra WHERE InnerCode =
  (SELECT InnerCode FROM secumain WHERE SecuAbbr = '坚朗五金' AND SecuCategory = 1) AND (ReceptionDate >= '2021-01-01' AND ReceptionDate <
  '2022-01-01'));

-- turn: fresh3----20----1 basic
SELECT BaseDate AS "date:%Y-%m-%d", BasePoint AS "number", PubDate AS "date:%Y-%m-%d" FROM lc_indexbasicinfo WHERE IndexCode = (SELECT
  InnerCode FROM secumain WHERE SecuAbbr = '中证500');

-- turn: fresh3----20----2 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM lc_indexcomponent c JOIN secumain s
  ON s.InnerCode = c.SecuInnerCode WHERE IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中证500') AND (OutDate >=
  '2021-01-01' AND OutDate < '2022-01-01');

-- turn: fresh3----20----3 complex
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", julianday(OutDate) - julianday(InDate)
  AS "number" FROM lc_indexcomponent c JOIN secumain s ON s.InnerCode = c.SecuInnerCode WHERE IndexInnerCode = (SELECT InnerCode FROM
  secumain WHERE SecuAbbr = '中证500') AND (OutDate >= '2021-01-01' AND OutDate < '2022-01-01') ORDER BY 2 DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", julianday(OutDate) - julianday(InDate)
  + 1 AS "number" FROM lc_indexcomponent c JOIN secumain s ON s.InnerCode = c.SecuInnerCode WHERE IndexInnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '中证500') AND (OutDate >= '2021-01-01' AND OutDate < '2022-01-01') ORDER BY 2 DESC LIMIT 1;

-- turn: fresh3----21----1 basic
SELECT SHNum AS "number", AverageHoldSum AS "number" FROM lc_shnumber WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '赣锋锂业' AND SecuCategory = 1) AND EndDate = '2020-06-30 12:00:00.000';

-- turn: fresh3----21----2 statistics
SELECT EndDate AS "date:%Y-%m-%d", SHNum AS "number" FROM lc_shnumber WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '赣锋锂业' AND SecuCategory = 1) AND date(EndDate) IN ('2020-03-31', '2020-06-30', '2020-09-30', '2020-12-31') ORDER BY SHNum
  DESC LIMIT 1;

-- turn: fresh3----21----3 statistics
SELECT SHList AS "text", HoldSum AS "number" FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr
  = '赣锋锂业' AND SecuCategory = 1) AND InfoTypeCode = 1 AND SHNo = 3 AND EndDate = (SELECT EndDate FROM lc_shnumber WHERE CompanyCode =
  (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '赣锋锂业' AND SecuCategory = 1) AND date(EndDate) IN ('2020-03-31', '2020-06-30',
  '2020-09-30', '2020-12-31') ORDER BY SHNum DESC LIMIT 1);

-- turn: fresh3----22----1 basic
SELECT ForeignHoldings AS "number", ForeignHoldProp AS "number" FROM cs_foreignholdingst WHERE InnerCode = (SELECT InnerCode FROM
  secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1) AND TradingDay = '2021-03-31 12:00:00.000';

-- turn: fresh3----22----2 statistics
SELECT TradingDay AS "date:%Y-%m-%d" FROM cs_foreignholdingst WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '海尔智家'
  AND SecuCategory = 1) AND (TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01') ORDER BY ForeignHoldings DESC LIMIT 1;

-- turn: fresh3----22----3 complex
SELECT ForeignHoldings * ClosePrice / 1e4 AS "number:2" FROM cs_foreignholdingst JOIN qt_dailyquote USING (InnerCode, TradingDay) WHERE
  InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '海尔智家' AND SecuCategory = 1) AND (TradingDay >= '2021-01-01' AND
  TradingDay < '2022-01-01') ORDER BY ForeignHoldings DESC LIMIT 1;

-- turn: fresh3----23----1 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", (HugeNetBuyValue) || '|' ||
  abs(HugeNetBuyValue) AS "number" FROM cs_stockcapflowindex JOIN secumain s USING (InnerCode) WHERE TradingDay =
  '2020-08-18 12:00:00.000' AND TimeRange = 1 ORDER BY HugeNetBuyValue LIMIT 1;

-- turn: fresh3----23----2 basic
SELECT VMA20 AS "number:2" FROM cs_turnovervoltecindex WHERE InnerCode = (SELECT InnerCode FROM cs_stockcapflowindex JOIN secumain s
  USING (InnerCode) WHERE TradingDay = '2020-08-18 12:00:00.000' AND TimeRange = 1 ORDER BY HugeNetBuyValue LIMIT 1) AND TradingDay =
  '2020-08-18 12:00:00.000' AND IndexCycle = 0;

-- turn: fresh3----23----3 statistics
SELECT count(*) AS "number" FROM cs_stockcapflowindex WHERE InnerCode = (SELECT InnerCode FROM cs_stockcapflowindex JOIN secumain s
  USING (InnerCode) WHERE TradingDay = '2020-08-18 12:00:00.000' AND TimeRange = 1 ORDER BY HugeNetBuyValue LIMIT 1) AND (TradingDay >=
  '2020-08-01' AND TradingDay < '2020-09-01') AND TimeRange = 1 AND MainNetBuyValue > 0;

-- turn: fresh3----24----1 basic
SELECT IndNetProfit AS "number", GrossIncomeRatio AS "number" FROM lc_indfinindicators WHERE Standard = 41 AND Classification = 1 AND
  DataMark = 1 AND EndDate = '2020-12-31 12:00:00.000' AND IndustryName = '食品饮料';
-- or
SELECT IndNetProfit AS "number", GrossIncomeRatio AS "number" FROM lc_indfinindicators WHERE Standard = 41 AND Classification = 1 AND
  DataMark = 2 AND EndDate = '2020-12-31 12:00:00.000' AND IndustryName = '食品饮料';

-- turn: fresh3----24----2 statistics
SELECT IndustryName AS "text" FROM lc_indfinindicators WHERE Standard = 41 AND Classification = 1 AND DataMark = 1 AND EndDate =
  '2020-12-31 12:00:00.000' ORDER BY IndTotalAssets DESC LIMIT 3;
-- or
SELECT IndustryName AS "text" FROM lc_indfinindicators WHERE Standard = 41 AND Classification = 1 AND DataMark = 2 AND EndDate =
  '2020-12-31 12:00:00.000' ORDER BY IndTotalAssets DESC LIMIT 3;

-- turn: fresh3----24----3 complex
SELECT NetProfit / 100.0 / (SELECT IndNetProfit FROM lc_indfinindicators WHERE Standard = 41 AND Classification = 1 AND DataMark = 1 AND
  EndDate = '2020-12-31 12:00:00.000' AND IndustryName = '食品饮料') AS "number:2" FROM lc_incomestatementall WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '五粮液' AND SecuCategory = 1) AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND
  IfAdjusted IN ((2));
-- or
SELECT NetProfit / 100.0 / (SELECT IndNetProfit FROM lc_indfinindicators WHERE Standard = 41 AND Classification = 1 AND DataMark = 1 AND
  EndDate = '2020-12-31 12:00:00.000' AND IndustryName = '食品饮料') AS "number:2" FROM lc_incomestatementall WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '五粮液' AND SecuCategory = 1) AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND
  IfAdjusted IN ((1));
-- or
SELECT NetProfit / 100.0 / (SELECT IndNetProfit FROM lc_indfinindicators WHERE Standard = 41 AND Classification = 1 AND DataMark = 2 AND
  EndDate = '2020-12-31 12:00:00.000' AND IndustryName = '食品饮料') AS "number:2" FROM lc_incomestatementall WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '五粮液' AND SecuCategory = 1) AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND
  IfAdjusted IN ((2));
-- or
SELECT NetProfit / 100.0 / (SELECT IndNetProfit FROM lc_indfinindicators WHERE Standard = 41 AND Classification = 1 AND DataMark = 2 AND
  EndDate = '2020-12-31 12:00:00.000' AND IndustryName = '食品饮料') AS "number:2" FROM lc_incomestatementall WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '五粮液' AND SecuCategory = 1) AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND
  IfAdjusted IN ((1));

-- turn: fresh3----25----1 statistics
SELECT count(*) AS "number" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商裕民债券') AND
  IfDistributed = 1 AND (ExRightDate >= '2020-01-01' AND ExRightDate < '2021-01-01');
-- or
SELECT count(*) AS "number" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商裕民债券') AND
  IfDistributed = 1 AND (EndDate >= '2020-01-01' AND EndDate < '2021-01-01');

-- turn: fresh3----25----2 statistics
SELECT ReDate AS "date:%Y-%m-%d", DividendRatioBeforeTax AS "number" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '招商裕民债券') AND IfDistributed = 1 AND (ExRightDate >= '2020-01-01' AND ExRightDate < '2021-01-01') ORDER BY ReDate
  LIMIT 1;
-- or
SELECT ReDate AS "date:%Y-%m-%d", DividendRatioBeforeTax AS "number" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '招商裕民债券') AND IfDistributed = 1 AND (EndDate >= '2020-01-01' AND EndDate < '2021-01-01') ORDER BY ReDate LIMIT 1;

-- turn: fresh3----25----3 complex
SELECT sum(DividendRatioBeforeTax) * 5000 AS "number:2" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '招商裕民债券') AND IfDistributed = 1 AND (ExRightDate >= '2020-01-01' AND ExRightDate < '2021-01-01');
-- or
SELECT sum(DividendRatioBeforeTax) * 5000 AS "number:2" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '招商裕民债券') AND IfDistributed = 1 AND (EndDate >= '2020-01-01' AND EndDate < '2021-01-01');

-- turn: fresh3----26----1 basic
SELECT PlaPrice AS "number", ActualPlaRatio AS "number" FROM lc_ashareplacement WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '牧原股份' AND SecuCategory = 1) AND EventProcedureCode = 30;

-- turn: fresh3----26----2 statistics
SELECT 100.0 * ActualPlaVol / PlannedPlaVol AS "number:2" FROM lc_ashareplacement WHERE InnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '牧原股份' AND SecuCategory = 1) AND EventProcedureCode = 30;

-- turn: fresh3----26----3 complex
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100 - 100 * PlaPrice / ClosePrice v FROM (SELECT InnerCode, PlaPrice,
  RightRegDate FROM lc_ashareplacement WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '牧原股份' AND SecuCategory = 1)
  AND EventProcedureCode = 30) JOIN qt_dailyquote USING (InnerCode) WHERE TradingDay <= RightRegDate ORDER BY TradingDay DESC LIMIT 1);

-- turn: fresh3----27----1 basic
SELECT ExpensedRDInput AS "number:2", CapitalizedRDInput AS "number:2" FROM lc_intassetsdetail WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '科大讯飞' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND EndDate =
  '2019-12-31 12:00:00.000';

-- turn: fresh3----27----2 statistics
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100.0 * sum(TotalRDInput) FILTER (WHERE EndDate = '2020-12-31 12:00:00.000') /
  sum(TotalRDInput) FILTER (WHERE EndDate = '2019-12-31 12:00:00.000') - 100 v FROM lc_intassetsdetail WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '科大讯飞' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1);

-- turn: fresh3----27----3 statistics
SELECT count(*) AS "number" FROM lc_intassetsdetail WHERE IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2020-12-31 12:00:00.000' AND
  RDStaffNum > (SELECT RDStaffNum FROM lc_intassetsdetail WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '科大讯飞'
  AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2020-12-31 12:00:00.000');
-- or
SELECT count(*) AS "number" FROM lc_intassetsdetail WHERE IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2020-12-31 12:00:00.000' AND
  RDStaffNum > (SELECT RDStaffNum FROM lc_intassetsdetail WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '科大讯飞'
  AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2020-12-31 12:00:00.000');

-- turn: fresh3----28----1 statistics
SELECT count(*) AS "number", sum(MeetingType = 3) AS "number" FROM lc_smattendinfo WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '中联重科' AND SecuCategory = 1) AND IfEffected = 1 AND (MeetingDate >= '2021-01-01' AND MeetingDate < '2022-01-01') AND
  AttendanceType = 1;

-- turn: fresh3----28----2 basic
SELECT Presider AS "text", TestmonyLawOffice AS "text" FROM lc_smattendinfo WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '中联重科' AND SecuCategory = 1) AND IfEffected = 1 AND (MeetingDate >= '2021-01-01' AND MeetingDate < '2022-01-01') AND
  AttendanceType = 1 AND MeetingType = 1;

-- turn: fresh3----28----3 complex
SELECT 100.0 * sum(AttendanceNumber) FILTER (WHERE AttendanceType = 3) / sum(AttendanceNumber) FILTER (WHERE AttendanceType = 1) AS
  "number:2" FROM lc_smattendinfo WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中联重科' AND SecuCategory = 1)
  AND IfEffected = 1 AND (MeetingDate >= '2021-01-01' AND MeetingDate < '2022-01-01') AND MeetingType = 1;

-- turn: fresh3----29----1 statistics
SELECT 100 - 100.0 * OperatingCost / OperatingRevenue AS "number:2" FROM lc_incomestatementall WHERE IfMerged = 1 AND IfAdjusted = 2 AND
  EndDate = '2021-12-31 12:00:00.000' AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '伊利股份' AND SecuCategory = 1);
-- or
SELECT 100 - 100.0 * OperatingCost / OperatingRevenue AS "number:2" FROM lc_incomestatementall WHERE IfMerged = 1 AND IfAdjusted = 1 AND
  EndDate = '2021-12-31 12:00:00.000' AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '伊利股份' AND SecuCategory = 1);

-- turn: fresh3----29----2 statistics
SELECT 100 - 100.0 * OperatingCost / OperatingRevenue AS "number:2" FROM lc_incomestatementall WHERE IfMerged = 1 AND IfAdjusted = 2 AND
  EndDate = '2021-12-31 12:00:00.000' AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '洋河股份' AND SecuCategory = 1);
-- or
SELECT 100 - 100.0 * OperatingCost / OperatingRevenue AS "number:2" FROM lc_incomestatementall WHERE IfMerged = 1 AND IfAdjusted = 1 AND
  EndDate = '2021-12-31 12:00:00.000' AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '洋河股份' AND SecuCategory = 1);

-- turn: fresh3----29----3 complex
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", 100.0 * OperatingExpense /
  OperatingRevenue AS "number" FROM lc_incomestatementall JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 2 AND
  EndDate = '2021-12-31 12:00:00.000' AND s.SecuAbbr IN ('伊利股份', '洋河股份') ORDER BY 2 DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", 100.0 * OperatingExpense /
  OperatingRevenue AS "number" FROM lc_incomestatementall JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 1 AND
  EndDate = '2021-12-31 12:00:00.000' AND s.SecuAbbr IN ('伊利股份', '洋河股份') ORDER BY 2 DESC LIMIT 1;

-- turn: fresh3----30----1 basic
SELECT OpenPrice AS "number", ClosePrice AS "number" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '紫金矿业' AND SecuCategory = 1) AND TradingDay = '2021-07-15 12:00:00.000';

-- turn: fresh3----30----2 statistics
SELECT count(*) AS "number" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '紫金矿业' AND
  SecuCategory = 1) AND (TradingDay >= '2021-07-01' AND TradingDay < '2021-08-01') AND ChangePCT > 0;

-- turn: fresh3----30----3 complex
SELECT CAST(substr(TradingDay, 6, 2) AS INT) || '月|' || substr(TradingDay, 1, 7) || '|' ||
  trim(substr('JanFebMarAprMayJunJulAugSepOctNovDec', substr(TradingDay, 6, 2) * 3 - 2, 3)) AS "text", ChangePCTTM AS "number" FROM
  qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '紫金矿业' AND SecuCategory = 1) AND TradingDay IN
  (SELECT max(TradingDay) FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '紫金矿业' AND
  SecuCategory = 1) AND (TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01') GROUP BY substr(TradingDay, 1, 7)) ORDER BY
  ChangePCTTM DESC LIMIT 1;

-- turn: fresh3----30----4 basic
SELECT OfficeAddr AS "text" FROM lc_stockarchives WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '紫金矿业' AND
  SecuCategory = 1);

-- turn: fresh3----31----1 statistics
SELECT sum(TotalCashDiviComRMB) / 1e8 AS "number:2" FROM lc_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr =
  '中国神华' AND SecuCategory = 1) AND IfDividend = 1 AND (EndDate >= '2019-01-01' AND EndDate < '2022-01-01');

-- turn: fresh3----31----2 complex
SELECT 100.0 * (SELECT sum(TotalCashDiviComRMB) FROM lc_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr =
  '中国神华' AND SecuCategory = 1) AND IfDividend = 1 AND (EndDate >= '2019-01-01' AND EndDate < '2022-01-01')) / sum(NPParentCompanyOwners)
  AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中国神华' AND SecuCategory
  = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND (EndDate >= '2019-01-01' AND EndDate < '2022-01-01') AND EndDate LIKE '%-12-31%';
-- or
SELECT 100.0 * (SELECT sum(TotalCashDiviComRMB) FROM lc_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr =
  '中国神华' AND SecuCategory = 1) AND IfDividend = 1 AND (EndDate >= '2019-01-01' AND EndDate < '2022-01-01')) / sum(NPParentCompanyOwners)
  AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中国神华' AND SecuCategory
  = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND (EndDate >= '2019-01-01' AND EndDate < '2022-01-01') AND EndDate LIKE '%-12-31%';

-- turn: fresh3----31----3 basic
SELECT ControllerName AS "text" FROM lc_actualcontroller WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中国神华'
  AND SecuCategory = 1) ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh3----32----1 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM qt_stockperformance JOIN secumain s
  USING (InnerCode) WHERE TradingDay = '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE
  Standard = 38 AND FirstIndustryName = '汽车' AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01'))
  ORDER BY TotalMV DESC LIMIT 3;

-- turn: fresh3----32----2 complex
SELECT 100.0 * (SELECT sum(TotalMV) FROM (SELECT TotalMV FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay =
  '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '汽车'
  AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01')) ORDER BY TotalMV DESC LIMIT 3)) / (SELECT
  sum(TotalMV) FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-12-31 12:00:00.000' AND CompanyCode
  IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '汽车' AND InfoPublDate < '2022-01-01' AND
  (CancelDate IS NULL OR CancelDate >= '2022-01-01'))) AS "number:2";
-- or
SELECT 100.0 * (SELECT sum(TotalMV) FROM (SELECT TotalMV FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay =
  '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '汽车'
  AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01')) ORDER BY TotalMV DESC LIMIT 3)) / (SELECT
  TotalMV FROM lc_industryvaluation WHERE IndustryName = '汽车' AND Classification = 1 AND TradingDay = '2021-12-31 12:00:00.000') AS
  "number:2";

-- turn: fresh3----32----3 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", (ChangePCTYTD) || '|' ||
  abs(ChangePCTYTD) AS "number" FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-12-31 12:00:00.000'
  AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '汽车' AND InfoPublDate <
  '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01')) ORDER BY ChangePCTYTD LIMIT 1;

-- turn: fresh3----33----1 basic
SELECT QuaAfterChange AS "number" FROM hk_employeechange WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '海底捞')
  AND EffectiveDate = '2020-12-31 12:00:00.000';

-- turn: fresh3----33----2 statistics
SELECT (v) || '|' || abs(v) AS "number" FROM (SELECT sum(iif(EffectiveDate = '2020-12-31 12:00:00.000', 1, -1) * QuaAfterChange) v FROM
  hk_employeechange WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '海底捞') AND (EffectiveDate =
  '2020-12-31 12:00:00.000' OR EffectiveDate = '2019-12-31 12:00:00.000'));

-- turn: fresh3----33----3 statistics
SELECT ClosePrice AS "number", TradingDay AS "date" FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode FROM hk_secumain
  WHERE SecuAbbr = '海底捞') AND (TradingDay >= '2020-01-01' AND TradingDay < '2021-01-01') ORDER BY ClosePrice DESC LIMIT 1;

-- turn: fresh3----34----1 statistics
SELECT sum(HoldAShareSum) AS "number" FROM lc_nationalstockholdst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '中国建筑' AND SecuCategory = 1) AND EndDate = '2021-06-30 12:00:00.000';

-- turn: fresh3----34----2 statistics
SELECT SHName AS "text" FROM lc_nationalstockholdst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中国建筑' AND
  SecuCategory = 1) AND EndDate = '2021-06-30 12:00:00.000' ORDER BY HoldAShareSum DESC LIMIT 1;

-- turn: fresh3----34----3 statistics
SELECT sum(HoldAShareSum) AS "number" FROM lc_nationalstockholdst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '中国建筑' AND SecuCategory = 1) AND EndDate = '2020-12-31 12:00:00.000';
