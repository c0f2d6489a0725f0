-- turn: fresh5----1----1 statistics
SELECT 100 * (1 - OperatingCost / OperatingRevenue) AS "number" FROM (SELECT OperatingRevenue, OperatingCost FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '五粮液') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh5----1----2 statistics
SELECT 100 * (1 - OperatingCost / OperatingRevenue) AS "number" FROM (SELECT OperatingRevenue, OperatingCost FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr IN ('泸州老窖',
  '洋河股份')) AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh5----1----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", ContractLiability AS "number" FROM (SELECT CompanyCode, ContractLiability FROM
  lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr IN ('五粮液', '泸州老窖',
  '洋河股份')) AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) JOIN secumain s USING (CompanyCode) ORDER
  BY ContractLiability DESC LIMIT 1;

-- turn: fresh5----2----1 basic
SELECT RangePCT AS "number" FROM (SELECT RangePCT FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '紫金矿业') AND TradingDay = '2021-02-22 12:00:00.000');

-- turn: fresh5----2----2 basic
SELECT RangePCT AS "number" FROM (SELECT TradingDay, RangePCT FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '紫金矿业') AND TradingDay >= '2021-02-01' AND TradingDay < '2021-02-22') ORDER BY
  TradingDay DESC LIMIT 1;

-- turn: fresh5----2----3 statistics
SELECT avg(TurnoverValue) / 1e8 AS "number:2" FROM (SELECT TurnoverValue FROM qt_dailyquote WHERE InnerCode IN (SELECT InnerCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '紫金矿业') AND TradingDay >= '2021-01-01' AND TradingDay < '2021-04-01' AND
  TurnoverVolume > 0);

-- turn: fresh5----3----1 basic
SELECT RDInputRatio AS "number:1" FROM (SELECT RDInputRatio FROM lc_intassetsdetail WHERE InnerCode IN (SELECT InnerCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '迈瑞医疗') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted =
  2);

-- turn: fresh5----3----2 statistics
SELECT 100 * IncomeTaxCost / TotalProfit AS "number:1" FROM (SELECT TotalProfit, IncomeTaxCost FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '迈瑞医疗') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh5----3----3 statistics
SELECT 100 * GoodWill / TotalAssets AS "number:1" FROM (SELECT GoodWill, TotalAssets FROM lc_balancesheetall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '迈瑞医疗') AND EndDate = '2021-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh5----3----4 statistics
SELECT 100 * GoodWill / TotalAssets AS "number:1" FROM (SELECT GoodWill, TotalAssets FROM lc_balancesheetall WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '爱尔眼科') AND EndDate = '2021-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh5----4----1 statistics
SELECT sum(HoldSum) AS "number" FROM (SELECT HoldSum FROM lc_mainshlistnew WHERE CompanyCode IN (SELECT CompanyCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '福耀玻璃') AND EndDate = '2020-12-31 12:00:00.000' AND InfoTypeCode = 2);

-- turn: fresh5----4----2 statistics
SELECT count(*) AS "number" FROM (SELECT SHKind FROM lc_mainshlistnew WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '福耀玻璃') AND EndDate = '2020-12-31 12:00:00.000' AND InfoTypeCode = 2) WHERE SHKind = '开放式投资基金';

-- turn: fresh5----4----3 complex
SELECT count(*) AS "number" FROM (SELECT SHList FROM lc_mainshlistnew WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '福耀玻璃') AND EndDate = '2020-12-31 12:00:00.000' AND InfoTypeCode = 2) WHERE SHList IN (SELECT
  SHList FROM (SELECT SHList FROM lc_mainshlistnew WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1
  AND SecuAbbr = '福耀玻璃') AND EndDate = '2021-12-31 12:00:00.000' AND InfoTypeCode = 2));

-- turn: fresh5----5----1 basic
SELECT QuaAfterChange AS "number" FROM (SELECT QuaAfterChange FROM hk_employeechange WHERE InnerCode IN (SELECT InnerCode FROM
  hk_secumain WHERE SecuAbbr = '海底捞') AND EffectiveDate = '2020-12-31 12:00:00.000');

-- turn: fresh5----5----2 statistics
SELECT (a.QuaAfterChange - b.QuaAfterChange) || '|' || abs(a.QuaAfterChange - b.QuaAfterChange) AS "number" FROM (SELECT
  QuaAfterChange FROM hk_employeechange WHERE InnerCode IN (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '海底捞') AND
  EffectiveDate = '2021-06-30 12:00:00.000') a, (SELECT QuaAfterChange FROM hk_employeechange WHERE InnerCode IN (SELECT InnerCode
  FROM hk_secumain WHERE SecuAbbr = '海底捞') AND EffectiveDate = '2020-12-31 12:00:00.000') b;

-- turn: fresh5----5----3 basic
SELECT Chairman AS "text", AuditInstitution AS "text" FROM (SELECT Chairman, AuditInstitution FROM hk_stockarchives WHERE
  CompanyCode IN (SELECT CompanyCode FROM hk_secumain WHERE SecuAbbr = '海底捞'));

-- turn: fresh5----6----1 basic
SELECT MarketCap AS "number" FROM (SELECT MarketCap FROM us_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM us_secumain WHERE
  SecuCode = 'BILI') AND TradingDay = '2021-03-31 12:00:00.000');

-- turn: fresh5----6----2 statistics
SELECT (100 * (a.Close / b.Close - 1)) || '|' || abs(100 * (a.Close / b.Close - 1)) AS "number" FROM (SELECT Close FROM
  us_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'BILI') AND TradingDay =
  '2021-03-31 12:00:00.000') a, (SELECT Close FROM us_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM us_secumain WHERE
  SecuCode = 'BILI') AND TradingDay = '2020-12-31 12:00:00.000') b;

-- turn: fresh5----6----3 complex
SELECT s.SecuAbbr || '|' || s.SecuCode AS "text", (100 * (a.Close / b.Close - 1)) || '|' || abs(100 * (a.Close / b.Close - 1)) AS
  "number" FROM (SELECT InnerCode, Close FROM us_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM us_secumain WHERE SecuCode IN
  ('BABA', 'JD', 'BIDU')) AND TradingDay = '2021-03-31 12:00:00.000') a JOIN (SELECT InnerCode, Close FROM us_dailyquote WHERE
  InnerCode IN (SELECT InnerCode FROM us_secumain WHERE SecuCode IN ('BABA', 'JD', 'BIDU')) AND TradingDay =
  '2020-12-31 12:00:00.000') b USING (InnerCode) JOIN us_secumain s USING (InnerCode) ORDER BY a.Close / b.Close DESC LIMIT 1;

-- turn: fresh5----7----1 statistics
SELECT count(*) AS "number", sum(AmountInvolved) AS "number" FROM (SELECT AmountInvolved FROM lc_majorcontract WHERE CompanyCode IN
  (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '许继电气') AND InfoPublDate >= '2021-01-01' AND InfoPublDate
  < '2022-01-01');

-- turn: fresh5----7----2 statistics
SELECT ObjectName AS "text" FROM (SELECT ObjectName, AmountInvolved FROM lc_majorcontract WHERE CompanyCode IN (SELECT CompanyCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '许继电气') AND InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01')
  ORDER BY AmountInvolved DESC LIMIT 1;

-- turn: fresh5----7----3 complex
SELECT 100 * (SELECT max(AmountInvolved) FROM (SELECT AmountInvolved FROM lc_majorcontract WHERE CompanyCode IN (SELECT CompanyCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '许继电气') AND InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01')) /
  OperatingRevenue AS "number" FROM (SELECT OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '许继电气') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND
  IfAdjusted = 2);
-- or
SELECT 100 * (SELECT max(AmountInvolved) FROM (SELECT AmountInvolved FROM lc_majorcontract WHERE CompanyCode IN (SELECT CompanyCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '许继电气') AND InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01')) /
  OperatingRevenue AS "number" FROM (SELECT OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '许继电气') AND EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND
  IfAdjusted = 1);

-- turn: fresh5----8----1 statistics
SELECT count(*) AS "number" FROM (SELECT ID FROM mf_fundarchives WHERE InvestAdvisorCode IN (SELECT InvestAdvisorCode FROM
  mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '易方达基金') AND EstablishmentDate >= '2020-01-01' AND EstablishmentDate <
  '2021-01-01');

-- turn: fresh5----8----2 statistics
SELECT count(*) AS "number" FROM (SELECT ID FROM mf_fundarchives WHERE InvestAdvisorCode IN (SELECT InvestAdvisorCode FROM
  mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '博时基金') AND EstablishmentDate >= '2020-01-01' AND EstablishmentDate <
  '2021-01-01');

-- turn: fresh5----8----3 statistics
SELECT sum(FoundedSize) / 1e8 AS "number:2" FROM (SELECT FoundedSize FROM mf_fundarchives WHERE InvestAdvisorCode IN (SELECT
  InvestAdvisorCode FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '博时基金') AND EstablishmentDate >= '2020-01-01' AND
  EstablishmentDate < '2021-01-01');

-- turn: fresh5----9----1 basic
SELECT (NetFinanceCashFlow) || '|' || abs(NetFinanceCashFlow) AS "number" FROM (SELECT NetFinanceCashFlow FROM
  lc_cashflowstatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '京东方A') AND
  EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT (NetFinanceCashFlow) || '|' || abs(NetFinanceCashFlow) AS "number" FROM (SELECT NetFinanceCashFlow FROM
  lc_cashflowstatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '京东方A') AND
  EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1);

-- turn: fresh5----9----2 basic
SELECT CashFromBorrowing AS "number", BorrowingRepayment AS "number" FROM (SELECT CashFromBorrowing, BorrowingRepayment FROM
  lc_cashflowstatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '京东方A') AND
  EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT CashFromBorrowing AS "number", BorrowingRepayment AS "number" FROM (SELECT CashFromBorrowing, BorrowingRepayment FROM
  lc_cashflowstatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '京东方A') AND
  EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1);

-- turn: fresh5----9----3 basic
SELECT CashFromBorrowing AS "number", BorrowingRepayment AS "number" FROM (SELECT CashFromBorrowing, BorrowingRepayment FROM
  lc_cashflowstatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = 'TCL科技') AND
  EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT CashFromBorrowing AS "number", BorrowingRepayment AS "number" FROM (SELECT CashFromBorrowing, BorrowingRepayment FROM
  lc_cashflowstatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = 'TCL科技') AND
  EndDate = '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1);

-- turn: fresh5----10----1 statistics
SELECT count(*) AS "number" FROM (SELECT TransferPlanType FROM lc_transferplan WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '药明康德') AND InitialInfoPublDate >= '2019-01-01' AND InitialInfoPublDate <
  '2022-01-01') WHERE TransferPlanType IN (127, 128);

-- turn: fresh5----10----2 statistics
SELECT SHName AS "text", ReduceShareCeiling AS "number" FROM (SELECT InitialInfoPublDate, SHName, TransferPlanType,
  ReduceShareCeiling FROM lc_transferplan WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '药明康德') AND InitialInfoPublDate >= '2019-01-01' AND InitialInfoPublDate < '2022-01-01') WHERE TransferPlanType IN
  (127, 128) ORDER BY InitialInfoPublDate DESC LIMIT 1;

-- turn: fresh5----10----3 complex
SELECT (ChangePCT) || '|' || abs(ChangePCT) AS "number" FROM (SELECT TradingDay, ChangePCT FROM qt_stockperformance WHERE InnerCode
  IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '药明康德')) WHERE TradingDay > (SELECT
  max(InitialInfoPublDate) FROM (SELECT InitialInfoPublDate, TransferPlanType FROM lc_transferplan WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '药明康德') AND InitialInfoPublDate >= '2019-01-01' AND
  InitialInfoPublDate < '2022-01-01') WHERE TransferPlanType IN (127, 128)) ORDER BY TradingDay LIMIT 1;

-- turn: fresh5----11----1 basic
SELECT SecondIndustryName AS "text" FROM (SELECT SecondIndustryName FROM lc_exgindustry WHERE CompanyCode IN (SELECT CompanyCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '汇川技术') AND Standard = 38 AND IfPerformed = 1);

-- turn: fresh5----11----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT CompanyCode, SecondIndustryName FROM lc_exgindustry WHERE Standard =
  38 AND IfPerformed = 1) JOIN secumain s USING (CompanyCode) WHERE SecondIndustryName = (SELECT SecondIndustryName FROM (SELECT
  CompanyCode, SecondIndustryName FROM lc_exgindustry WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1
  AND SecuAbbr = '汇川技术') AND Standard = 38 AND IfPerformed = 1)) AND s.SecuAbbr <> '汇川技术';

-- turn: fresh5----11----3 complex
WITH w AS (SELECT CompanyCode FROM (SELECT CompanyCode, SecondIndustryName FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed
  = 1) WHERE SecondIndustryName = (SELECT SecondIndustryName FROM (SELECT CompanyCode, SecondIndustryName FROM lc_exgindustry WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '汇川技术') AND Standard = 38 AND IfPerformed
  = 1))) SELECT 100 * (SELECT OperatingRevenue FROM (SELECT CompanyCode, OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '汇川技术') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2)) / sum(OperatingRevenue) AS "number" FROM (SELECT CompanyCode,
  OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM w) AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh5----12----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT InnerCode, ChangePCTYTD FROM qt_stockperformance WHERE TradingDay =
  '2020-12-31 12:00:00.000') JOIN secumain s USING (InnerCode) WHERE ListedDate < '2020-01-01' ORDER BY ChangePCTYTD DESC LIMIT 3;

-- turn: fresh5----12----2 complex
WITH w AS (SELECT InnerCode FROM (SELECT InnerCode, ChangePCTYTD FROM qt_stockperformance WHERE TradingDay =
  '2020-12-31 12:00:00.000') JOIN secumain s USING (InnerCode) WHERE ListedDate < '2020-01-01' ORDER BY ChangePCTYTD DESC LIMIT 3)
  SELECT (ChangePCTYTD) || '|' || abs(ChangePCTYTD) AS "number" FROM (SELECT InnerCode, ChangePCTYTD FROM qt_stockperformance WHERE
  InnerCode IN (SELECT InnerCode FROM w) AND TradingDay = '2021-12-31 12:00:00.000');

-- turn: fresh5----13----1 basic
SELECT EmployeeSum AS "number" FROM (SELECT TypeName, EmployeeSum FROM lc_staff WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '用友网络') AND EndDate = '2021-12-31 12:00:00.000' AND MergeMark = 1) WHERE TypeName
  = '销售人员';

-- turn: fresh5----13----2 statistics
SELECT 100.0 * sum(EmployeeSum * (TypeName = '销售人员')) / sum(EmployeeSum * (ClassfiedMethod = 9000)) AS "number" FROM (SELECT
  ClassfiedMethod, TypeName, EmployeeSum FROM lc_staff WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory =
  1 AND SecuAbbr = '用友网络') AND EndDate = '2021-12-31 12:00:00.000' AND MergeMark = 1);

-- turn: fresh5----13----3 complex
SELECT StaffBehalfPaid / EmployeeSum / 1e4 AS "number:2" FROM (SELECT StaffBehalfPaid FROM lc_cashflowstatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '用友网络') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2), (SELECT ClassfiedMethod, EmployeeSum FROM lc_staff WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '用友网络') AND EndDate =
  '2021-12-31 12:00:00.000' AND MergeMark = 1) WHERE ClassfiedMethod = 9000;

-- turn: fresh5----14----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT CompanyCode, OpinionType FROM lc_auditopinion WHERE EndDate =
  '2021-12-31 12:00:00.000' AND AuditReportsType = 1) JOIN secumain s USING (CompanyCode) WHERE OpinionType = 3;

-- turn: fresh5----14----2 statistics
WITH w AS (SELECT CompanyCode FROM (SELECT CompanyCode, OpinionType FROM lc_auditopinion WHERE EndDate = '2021-12-31 12:00:00.000'
  AND AuditReportsType = 1) JOIN (SELECT CompanyCode, TotalAssets FROM lc_balancesheetall WHERE EndDate = '2021-12-31 12:00:00.000'
  AND IfMerged = 1 AND IfAdjusted = 2) USING (CompanyCode) WHERE OpinionType = 3 ORDER BY TotalAssets DESC LIMIT 1) SELECT
  s.SecuAbbr || '|' || s.ChiName AS "text" FROM w JOIN secumain s USING (CompanyCode) WHERE 1;

-- turn: fresh5----14----3 basic
WITH w AS (SELECT CompanyCode FROM (SELECT CompanyCode, CPA, OpinionType FROM lc_auditopinion WHERE EndDate =
  '2021-12-31 12:00:00.000' AND AuditReportsType = 1) JOIN (SELECT CompanyCode, TotalAssets FROM lc_balancesheetall WHERE EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) USING (CompanyCode) WHERE OpinionType = 3 ORDER BY TotalAssets
  DESC LIMIT 1) SELECT substr(CPA, 1, instr(CPA, '、') - 1) AS "text", substr(CPA, instr(CPA, '、') + 1) AS "text" FROM (SELECT
  CompanyCode, CPA, OpinionType FROM lc_auditopinion WHERE CompanyCode IN (SELECT CompanyCode FROM w) AND EndDate =
  '2021-12-31 12:00:00.000' AND AuditReportsType = 1);

-- turn: fresh5----15----1 basic
SELECT ActualPlaRatio AS "number", PlaPrice AS "number" FROM (SELECT PlaRatioPlanned, ActualPlaRatio, PlaPrice FROM
  lc_ashareplacement WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '牧原股份') AND
  InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate < '2021-01-01');
-- or
SELECT PlaRatioPlanned AS "number", PlaPrice AS "number" FROM (SELECT PlaRatioPlanned, ActualPlaRatio, PlaPrice FROM
  lc_ashareplacement WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '牧原股份') AND
  InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate < '2021-01-01');

-- turn: fresh5----15----2 basic
SELECT PlaNetProceeds AS "number" FROM (SELECT PlaNetProceeds FROM lc_ashareplacement WHERE InnerCode IN (SELECT InnerCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '牧原股份') AND InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate <
  '2021-01-01');

-- turn: fresh5----15----3 statistics
SELECT 100.0 * ActualPlaVol / PlannedPlaVol AS "number" FROM (SELECT PlannedPlaVol, ActualPlaVol FROM lc_ashareplacement WHERE
  InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '牧原股份') AND InitialInfoPublDate >=
  '2020-01-01' AND InitialInfoPublDate < '2021-01-01');

-- turn: fresh5----16----1 basic
SELECT GrossIncomeRatio AS "number", DebtAssetsRatio AS "number" FROM (SELECT GrossIncomeRatio, DebtAssetsRatio FROM
  lc_indfinindicators WHERE Classification = 1 AND IndustryName = '煤炭' AND EndDate = '2021-12-31 12:00:00.000' AND DataMark = 1);

-- turn: fresh5----16----2 basic
SELECT GrossIncomeRatio AS "number", DebtAssetsRatio AS "number" FROM (SELECT GrossIncomeRatio, DebtAssetsRatio FROM
  lc_indfinindicators WHERE Classification = 1 AND IndustryName = '钢铁' AND EndDate = '2021-12-31 12:00:00.000' AND DataMark = 1);

-- turn: fresh5----16----3 complex
SELECT (100 * (a.TotalMV / b.TotalMV - 1)) || '|' || abs(100 * (a.TotalMV / b.TotalMV - 1)) AS "number" FROM (SELECT TotalMV,
  IndustryName FROM lc_industryvaluation WHERE Classification = 1 AND IndustryName IN ('煤炭', '钢铁') AND TradingDay =
  '2021-12-31 12:00:00.000') a JOIN (SELECT TotalMV, IndustryName FROM lc_industryvaluation WHERE Classification = 1 AND
  IndustryName IN ('煤炭', '钢铁') AND TradingDay = '2020-12-31 12:00:00.000') b USING (IndustryName);

-- turn: fresh5----17----1 basic
SELECT InstitutionsHoldPropT AS "number" FROM (SELECT InstitutionsHoldPropT, StatDate FROM lc_stockholdingst WHERE InnerCode IN
  (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '智飞生物') AND EndDate = '2021-06-30 12:00:00.000' AND
  InfoSource <> '基金定报') ORDER BY StatDate DESC LIMIT 1;

-- turn: fresh5----17----2 basic
SELECT FundsHoldPropT AS "number" FROM (SELECT FundsHoldPropT, StatDate FROM lc_stockholdingst WHERE InnerCode IN (SELECT InnerCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '智飞生物') AND EndDate = '2021-06-30 12:00:00.000' AND InfoSource <> '基金定报')
  ORDER BY StatDate DESC LIMIT 1;

-- turn: fresh5----17----3 statistics
SELECT (a.v - b.v) || '|' || abs(a.v - b.v) AS "number" FROM (SELECT FundsHoldPropT AS v FROM (SELECT FundsHoldPropT, StatDate FROM
  lc_stockholdingst WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '智飞生物') AND EndDate =
  '2021-12-31 12:00:00.000' AND InfoSource <> '基金定报') ORDER BY StatDate DESC LIMIT 1) a, (SELECT FundsHoldPropT AS v FROM (SELECT
  FundsHoldPropT, StatDate FROM lc_stockholdingst WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '智飞生物') AND EndDate = '2021-06-30 12:00:00.000' AND InfoSource <> '基金定报') ORDER BY StatDate DESC LIMIT 1) b;

-- turn: fresh5----18----1 statistics
SELECT count(*) AS "number" FROM (SELECT ActionWays FROM lc_entrustinv WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '国药股份') AND InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01') WHERE ActionWays = 4001;

-- turn: fresh5----18----2 statistics
SELECT sum(EntrustFinanceSum) / 1e4 AS "number:2" FROM (SELECT ActionWays, EntrustFinanceSum FROM lc_entrustinv WHERE CompanyCode
  IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '国药股份') AND InfoPublDate >= '2020-01-01' AND
  InfoPublDate < '2021-01-01') WHERE ActionWays = 4001;

-- turn: fresh5----18----3 statistics
SELECT sum(EntrustFinanceSum) / 1e4 AS "number:2" FROM (SELECT ActionWays, EntrustFinanceSum FROM lc_entrustinv WHERE CompanyCode
  IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '国药股份') AND InfoPublDate >= '2021-01-01' AND
  InfoPublDate < '2022-01-01') WHERE ActionWays = 4001;
-- or
SELECT count(*) AS "number", sum(EntrustFinanceSum) / 1e4 AS "number:2" FROM (SELECT ActionWays, EntrustFinanceSum FROM
  lc_entrustinv WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '国药股份') AND
  InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01') WHERE ActionWays = 4001;

-- turn: fresh5----19----1 basic
SELECT LongtermEquityInvest AS "number" FROM (SELECT LongtermEquityInvest FROM lc_balancesheetall WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '上汽集团') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 2
  AND IfAdjusted = 2);

-- turn: fresh5----19----2 basic
SELECT (InvestIncome) || '|' || abs(InvestIncome) AS "number" FROM (SELECT InvestIncome FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '上汽集团') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 2 AND IfAdjusted = 2);

-- turn: fresh5----19----3 basic
SELECT RetainedProfit AS "number" FROM (SELECT RetainedProfit FROM lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '长城汽车') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 2 AND IfAdjusted =
  2);

-- turn: fresh5----19----4 basic
SELECT RetainedProfit AS "number" FROM (SELECT RetainedProfit FROM lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '长城汽车') AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted =
  2);

-- turn: fresh5----20----1 statistics
SELECT sum(EmotionDirection = 'FCC0000002Q9') AS "number", sum(EmotionDirection = 'FCC0000002QA') AS "number" FROM (SELECT
  EmotionDirection FROM ps_newssecurity WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr =
  '中远海控') AND EventDate >= '2021-01-01' AND EventDate < '2022-01-01');

-- turn: fresh5----20----2 statistics
SELECT EventDate AS "date", EventName AS "text" FROM (SELECT EventName, EventDate, EmotionDirection FROM ps_newssecurity WHERE
  InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中远海控') AND EventDate >= '2021-01-01' AND
  EventDate < '2022-01-01') WHERE EmotionDirection = 'FCC0000002QA' ORDER BY EventDate DESC LIMIT 1;

-- turn: fresh5----20----3 complex
SELECT m || '月|' || printf('-%02d', m) || '|' ||
  trim(substr('January  February March    April    May      June     July     August   SeptemberOctober  November December ', m * 9
  - 8, 9)) AS "text", ChangePCTTM AS "number" FROM (SELECT CAST(substr(TradingDay, 6, 2) AS INTEGER) AS m, max(TradingDay),
  ChangePCTTM FROM (SELECT TradingDay, ChangePCTTM FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '中远海控') AND TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01') GROUP BY m) ORDER BY
  ChangePCTTM DESC LIMIT 1;

-- turn: fresh5----21----1 statistics
SELECT count(*) AS "number" FROM (SELECT State FROM lc_stockarchives) JOIN lc_areacode ON AreaInnerCode = State WHERE AreaChiName =
  '福建省';

-- turn: fresh5----21----2 statistics
SELECT count(*) AS "number" FROM (SELECT State FROM lc_stockarchives) JOIN lc_areacode ON AreaInnerCode = State WHERE AreaChiName =
  '山东省';

-- turn: fresh5----21----3 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", NPParentCompanyOwners AS "number" FROM (SELECT CompanyCode, State, ChiName FROM
  lc_stockarchives) JOIN lc_areacode ON AreaInnerCode = State JOIN (SELECT CompanyCode, NPParentCompanyOwners FROM
  lc_incomestatementall WHERE EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) USING (CompanyCode) JOIN
  secumain s USING (CompanyCode) WHERE AreaChiName = '山东省' ORDER BY NPParentCompanyOwners DESC LIMIT 1;

-- turn: fresh5----22----1 basic
SELECT TotalShares AS "number", RestrictedShares AS "number" FROM (SELECT TotalShares, RestrictedShares FROM lc_sharestru WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '兆易创新') AND EndDate =
  '2021-12-31 12:00:00.000');

-- turn: fresh5----22----2 basic
SELECT NegotiableMV AS "number" FROM (SELECT NegotiableMV FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '兆易创新') AND TradingDay = '2021-12-31 12:00:00.000');

-- turn: fresh5----22----3 statistics
SELECT TotalMV / OperatingRevenue AS "number" FROM (SELECT TotalMV FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '兆易创新') AND TradingDay = '2021-12-31 12:00:00.000'), (SELECT OperatingRevenue
  FROM lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '兆易创新')
  AND EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh5----23----1 complex
SELECT 180 * (a.AccountReceivable + b.AccountReceivable) / OperatingRevenue AS "number" FROM (SELECT AccountReceivable FROM
  lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东方雨虹') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT AccountReceivable FROM lc_balancesheetall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东方雨虹') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) b, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东方雨虹') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT 180 * (a.AccountReceivable + b.AccountReceivable) / OperatingRevenue AS "number" FROM (SELECT AccountReceivable FROM
  lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东方雨虹') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT AccountReceivable FROM lc_balancesheetall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东方雨虹') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) b, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东方雨虹') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh5----23----2 complex
SELECT 182.5 * (a.AccountReceivable + b.AccountReceivable) / OperatingRevenue AS "number" FROM (SELECT AccountReceivable FROM
  lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东方雨虹') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT AccountReceivable FROM lc_balancesheetall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东方雨虹') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) b, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东方雨虹') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT 182.5 * (a.AccountReceivable + b.AccountReceivable) / OperatingRevenue AS "number" FROM (SELECT AccountReceivable FROM
  lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东方雨虹') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT AccountReceivable FROM lc_balancesheetall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东方雨虹') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) b, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '东方雨虹') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh5----23----3 complex
SELECT 182.5 * (a.AccountReceivable + b.AccountReceivable) / OperatingRevenue AS "number" FROM (SELECT AccountReceivable FROM
  lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '坚朗五金') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT AccountReceivable FROM lc_balancesheetall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '坚朗五金') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) b, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '坚朗五金') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);
-- or
SELECT 182.5 * (a.AccountReceivable + b.AccountReceivable) / OperatingRevenue AS "number" FROM (SELECT AccountReceivable FROM
  lc_balancesheetall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '坚朗五金') AND
  EndDate = '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2) a, (SELECT AccountReceivable FROM lc_balancesheetall
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '坚朗五金') AND EndDate =
  '2020-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 1) b, (SELECT OperatingRevenue FROM lc_incomestatementall WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '坚朗五金') AND EndDate =
  '2021-12-31 12:00:00.000' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh5----24----1 basic
SELECT ClosePrice AS "number" FROM (SELECT ClosePrice FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '中国平安') AND TradingDay = '2021-06-30 12:00:00.000');
SELECT ClosePrice AS "number" FROM (SELECT ClosePrice FROM cs_hkstockperformance WHERE InnerCode IN (SELECT InnerCode FROM
  hk_secumain WHERE SecuAbbr = '中国平安') AND TradingDay = '2021-06-30 12:00:00.000');

-- turn: fresh5----24----2 complex
SELECT (100 * (a.ClosePrice / (h.ClosePrice * 0.83) - 1)) || '|' || abs(100 * (a.ClosePrice / (h.ClosePrice * 0.83) - 1)) AS
  "number" FROM (SELECT ClosePrice FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory =
  1 AND SecuAbbr = '中国平安') AND TradingDay = '2021-06-30 12:00:00.000') a, (SELECT ClosePrice FROM cs_hkstockperformance WHERE
  InnerCode IN (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '中国平安') AND TradingDay = '2021-06-30 12:00:00.000') h;

-- turn: fresh5----24----3 complex
SELECT (100 * (a.ClosePrice / (h.ClosePrice * 0.83) - 1)) || '|' || abs(100 * (a.ClosePrice / (h.ClosePrice * 0.83) - 1)) AS
  "number" FROM (SELECT ClosePrice FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory =
  1 AND SecuAbbr = '中国人寿') AND TradingDay = '2021-06-30 12:00:00.000') a, (SELECT ClosePrice FROM cs_hkstockperformance WHERE
  InnerCode IN (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '中国人寿') AND TradingDay = '2021-06-30 12:00:00.000') h;

-- turn: fresh5----25----1 statistics
SELECT count(*) AS "number" FROM (SELECT ActionWays FROM lc_credit WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '永泰能源') AND InfoPublDate >= '2019-01-01' AND InfoPublDate < '2022-01-01') WHERE ActionWays = 1005;

-- turn: fresh5----25----2 statistics
SELECT Lender AS "text", LatestLoanSum AS "number" FROM (SELECT ActionWays, Lender, LatestLoanSum FROM lc_credit WHERE CompanyCode
  IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '永泰能源') AND InfoPublDate >= '2019-01-01' AND
  InfoPublDate < '2022-01-01') WHERE ActionWays = 1005 ORDER BY LatestLoanSum DESC LIMIT 1;

-- turn: fresh5----25----3 statistics
SELECT ShortTermLoan + LongtermLoan AS "number" FROM (SELECT ShortTermLoan, LongtermLoan FROM lc_balancesheetall WHERE CompanyCode
  IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '永泰能源') AND EndDate = '2021-12-31 12:00:00.000' AND
  IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh5----26----1 basic
SELECT High3Managers AS "number" FROM (SELECT High3Managers FROM lc_rewardstat WHERE CompanyCode IN (SELECT CompanyCode FROM
  secumain WHERE SecuCategory = 1 AND SecuAbbr = '中信证券') AND EndDate = '2020-12-31 12:00:00.000');

-- turn: fresh5----26----2 statistics
SELECT TotalYearPay / NumPayManagers / 1e4 AS "number:2" FROM (SELECT TotalYearPay, NumPayManagers FROM lc_rewardstat WHERE
  CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '中信证券') AND EndDate =
  '2020-12-31 12:00:00.000');

-- turn: fresh5----26----3 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT CompanyCode, TotalYearPay, NumPayManagers FROM lc_rewardstat WHERE
  CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND IfPerformed = 1 AND FirstIndustryName = '非银金融')
  AND EndDate = '2020-12-31 12:00:00.000') JOIN secumain s USING (CompanyCode) ORDER BY TotalYearPay / NumPayManagers DESC LIMIT 1;

-- turn: fresh5----27----1 statistics
SELECT ConceptName AS "text" FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE IndiState = 1 AND InnerCode IN (SELECT
  InnerCode FROM (SELECT InnerCode FROM secumain WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND
  SecuAbbr = '三七互娱') AND SecuCategory = 1));

-- turn: fresh5----27----2 basic
SELECT max(ChangeDate) AS "date" FROM lc_namechange WHERE IfPassed = 0 AND CompanyCode IN (SELECT CompanyCode FROM (SELECT
  CompanyCode FROM secumain WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '三七互娱') AND
  SecuCategory = 1));

-- turn: fresh5----28----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", (MainNetBuyValue) || '|' || abs(MainNetBuyValue) AS "number" FROM (SELECT
  InnerCode, MainNetBuyValue FROM cs_stockcapflowindex WHERE TradingDay = '2021-05-10 12:00:00.000' AND TimeRange = 1) JOIN
  secumain s USING (InnerCode) ORDER BY MainNetBuyValue LIMIT 1;

-- turn: fresh5----28----2 basic
WITH w AS (SELECT InnerCode FROM (SELECT InnerCode, MainNetBuyValue FROM cs_stockcapflowindex WHERE TradingDay =
  '2021-05-10 12:00:00.000' AND TimeRange = 1) ORDER BY MainNetBuyValue LIMIT 1) SELECT (ChangePCT) || '|' || abs(ChangePCT) AS
  "number" FROM (SELECT InnerCode, ChangePCT FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM w) AND TradingDay =
  '2021-05-10 12:00:00.000');

-- turn: fresh5----28----3 complex
WITH w AS (SELECT InnerCode FROM (SELECT InnerCode, TradingDay, MainNetBuyValue FROM cs_stockcapflowindex WHERE TradingDay =
  '2021-05-10 12:00:00.000' AND TimeRange = 1) ORDER BY MainNetBuyValue LIMIT 1) SELECT (100 * (b.ClosePrice / a.ClosePrice - 1))
  || '|' || abs(100 * (b.ClosePrice / a.ClosePrice - 1)) AS "number" FROM (SELECT InnerCode, TradingDay, ClosePrice FROM
  qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM w) AND TradingDay = '2021-05-10 12:00:00.000') a, (SELECT
  ClosePrice FROM (SELECT InnerCode, TradingDay, ClosePrice FROM qt_stockperformance WHERE InnerCode IN (SELECT InnerCode FROM w)
  AND TradingDay >= '2021-05-11' AND TradingDay < '2021-07-01') ORDER BY TradingDay LIMIT 1 OFFSET 4) b;

-- turn: fresh5----29----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT InnerCode, TotalCashDiviComRMB FROM lc_dividend WHERE EndDate =
  '2020-12-31 12:00:00.000' AND IfDividend = 1) JOIN secumain s USING (InnerCode) ORDER BY TotalCashDiviComRMB DESC LIMIT 3;

-- turn: fresh5----29----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM (SELECT InnerCode, CashDiviRMB FROM lc_dividend WHERE EndDate =
  '2020-12-31 12:00:00.000' AND IfDividend = 1) JOIN secumain s USING (InnerCode) ORDER BY CashDiviRMB DESC LIMIT 3;

-- turn: fresh5----29----3 statistics
SELECT ToAccountDate AS "date" FROM (SELECT CashDiviRMB, ToAccountDate FROM lc_dividend WHERE EndDate = '2020-12-31 12:00:00.000'
  AND IfDividend = 1) ORDER BY CashDiviRMB DESC LIMIT 1;

-- turn: fresh5----30----1 statistics
SELECT count(*) AS "number" FROM lc_violatiparty WHERE PartyName = (SELECT ChiName FROM secumain WHERE SecuAbbr = '常熟银行');

-- turn: fresh5----30----2 statistics
SELECT max(BeginDate) AS "date" FROM lc_violatiparty WHERE PartyName = (SELECT ChiName FROM secumain WHERE SecuAbbr = '常熟银行');

-- turn: fresh5----30----3 basic
SELECT SecretaryBDTel AS "text", SecretaryBDEmail AS "text" FROM (SELECT SecretaryBDTel, SecretaryBDEmail FROM lc_stockarchives
  WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '常熟银行'));

-- turn: fresh5----31----1 basic
SELECT OperatingProfit AS "number" FROM (SELECT IfAdjusted, OperatingProfit FROM lc_incomestatementall WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '宝钢股份') AND EndDate = '2019-12-31 12:00:00.000' AND IfMerged = 1)
  WHERE IfAdjusted = 2;

-- turn: fresh5----31----2 basic
SELECT OperatingProfit AS "number" FROM (SELECT IfAdjusted, OperatingProfit FROM lc_incomestatementall WHERE CompanyCode IN (SELECT
  CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '宝钢股份') AND EndDate = '2019-12-31 12:00:00.000' AND IfMerged = 1)
  WHERE IfAdjusted = 1;

-- turn: fresh5----31----3 statistics
SELECT (sum(CASE IfAdjusted WHEN 1 THEN OperatingProfit WHEN 2 THEN -OperatingProfit END)) || '|' || abs(sum(CASE IfAdjusted WHEN 1
  THEN OperatingProfit WHEN 2 THEN -OperatingProfit END)) AS "number" FROM (SELECT IfAdjusted, OperatingProfit FROM
  lc_incomestatementall WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '宝钢股份') AND
  EndDate = '2019-12-31 12:00:00.000' AND IfMerged = 1);

-- turn: fresh5----32----1 complex
SELECT 100 * sum(cost) AS "number" FROM (SELECT min(TradingDay), ClosePrice AS cost FROM (SELECT TradingDay, ClosePrice FROM
  qt_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '平安银行') AND TradingDay >=
  '2021-01-01' AND TradingDay < '2022-01-01' AND TurnoverVolume > 0) GROUP BY substr(TradingDay, 1, 7));

-- turn: fresh5----32----2 complex
SELECT (100 * sum(ClosePrice - cost)) || '|' || abs(100 * sum(ClosePrice - cost)) AS "number" FROM (SELECT min(TradingDay),
  ClosePrice AS cost FROM (SELECT TradingDay, ClosePrice FROM qt_dailyquote WHERE InnerCode IN (SELECT InnerCode FROM secumain
  WHERE SecuCategory = 1 AND SecuAbbr = '平安银行') AND TradingDay >= '2021-01-01' AND TradingDay < '2022-01-01' AND TurnoverVolume >
  0) GROUP BY substr(TradingDay, 1, 7)), (SELECT TradingDay, ClosePrice FROM qt_stockperformance WHERE InnerCode IN (SELECT
  InnerCode FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '平安银行') AND TradingDay = '2021-12-31 12:00:00.000');

-- turn: fresh5----33----1 basic
SELECT SHNum AS "number" FROM (SELECT SHNum FROM lc_shnumber WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE
  SecuCategory = 1 AND SecuAbbr = '三安光电') AND EndDate = '2021-03-31 12:00:00.000');

-- turn: fresh5----33----2 statistics
SELECT date(EndDate) || '|' || CAST(substr(EndDate, 6, 2) AS INTEGER) || '月' || substr(EndDate, 9, 2) || '日' AS "text", SHNum AS
  "number" FROM (SELECT EndDate, SHNum FROM lc_shnumber WHERE CompanyCode IN (SELECT CompanyCode FROM secumain WHERE SecuCategory =
  1 AND SecuAbbr = '三安光电') AND EndDate >= '2021-01-01' AND EndDate < '2022-01-01') WHERE substr(EndDate, 6, 5) IN ('03-31',
  '06-30', '09-30', '12-31') ORDER BY SHNum LIMIT 1;
-- or
SELECT EndDate AS "date", SHNum AS "number" FROM (SELECT EndDate, SHNum FROM lc_shnumber WHERE CompanyCode IN (SELECT CompanyCode
  FROM secumain WHERE SecuCategory = 1 AND SecuAbbr = '三安光电') AND EndDate >= '2021-01-01' AND EndDate < '2022-01-01') WHERE
  substr(EndDate, 6, 5) IN ('03-31', '06-30', '09-30', '12-31') ORDER BY SHNum LIMIT 1;

-- turn: fresh5----34----1 statistics
SELECT min(TradingDate) AS "date" FROM qt_tradingdaynew WHERE SecuMarket = 83 AND IfTradingDay = 1 AND TradingDate > '2021-10-01';

-- turn: fresh5----34----2 statistics
SELECT count(*) AS "number" FROM (SELECT MAverageArrangements FROM cs_stockpatterns WHERE TradingDay = '2021-10-08 12:00:00.000')
  WHERE MAverageArrangements = 1;

-- turn: fresh5----34----3 statistics
SELECT count(*) AS "number" FROM (SELECT InnerCode, MAverageArrangements FROM cs_stockpatterns WHERE TradingDay =
  '2021-10-08 12:00:00.000') JOIN secumain s USING (InnerCode) WHERE MAverageArrangements = 1 AND ListedSector = 6;
