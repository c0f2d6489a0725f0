-- turn: fresh9----1----1 basic
SELECT ChiName || '|' || rtrim(EngName, '.') AS "text", SecuCode AS "text" FROM secumain WHERE ChiSpelling = 'THDB' AND SecuCategory =
  1;

-- turn: fresh9----1----2 basic
SELECT replace(Website, 'http://', '') AS "text", OfficeZipCode AS "text" FROM lc_stockarchives WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE ChiSpelling = 'THDB' AND SecuCategory = 1);

-- turn: fresh9----1----3 statistics
SELECT count(*) AS "number" FROM lc_stockarchives WHERE substr(EstablishmentDate, 1, 4) = (SELECT substr(EstablishmentDate, 1, 4) FROM
  lc_stockarchives WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE ChiSpelling = 'THDB' AND SecuCategory = 1));

-- turn: fresh9----2----1 basic
SELECT (ChangePCTTM) || '|' || abs(ChangePCTTM) AS "number:2", TurnoverRateTM AS "number:2" FROM qt_stockperformance WHERE InnerCode =
  (SELECT InnerCode FROM secumain WHERE SecuAbbr = '天齐锂业' AND SecuCategory = 1) AND TradingDay = '2021-08-20 12:00:00.000';

-- turn: fresh9----2----2 basic
SELECT TurnoverValuePerDayYTD / 1e4 AS "number:2" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '天齐锂业' AND SecuCategory = 1) AND TradingDay = '2021-08-20 12:00:00.000';

-- turn: fresh9----2----3 statistics
SELECT (100 - 100 * ClosePrice / HighPriceRY) || '|' || abs(100 - 100 * ClosePrice / HighPriceRY) AS "number:2" FROM qt_stockperformance
  WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '天齐锂业' AND SecuCategory = 1) AND TradingDay =
  '2021-08-20 12:00:00.000';

-- turn: fresh9----3----1 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", CashDiviRMB AS "number" FROM
  lc_dividend JOIN secumain s USING (InnerCode) WHERE IfDividend = 1 AND EndDate = '2019-12-31 12:00:00.000' ORDER BY CashDiviRMB DESC
  LIMIT 1;

-- turn: fresh9----3----2 basic
SELECT RightRegDate AS "date:%Y-%m-%d", ToAccountDate AS "date:%Y-%m-%d" FROM lc_dividend JOIN secumain s USING (InnerCode) WHERE
  IfDividend = 1 AND EndDate = '2019-12-31 12:00:00.000' ORDER BY CashDiviRMB DESC LIMIT 1;

-- turn: fresh9----3----3 complex
SELECT 100.0 * TotalCashDiviComRMB / NPParentCompanyOwners AS "number:2" FROM (SELECT s.CompanyCode, TotalCashDiviComRMB FROM
  lc_dividend JOIN secumain s USING (InnerCode) WHERE IfDividend = 1 AND EndDate = '2019-12-31 12:00:00.000' ORDER BY CashDiviRMB DESC
  LIMIT 1) JOIN lc_incomestatementall USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2019-12-31 12:00:00.000';
-- or
SELECT 100.0 * TotalCashDiviComRMB / NPParentCompanyOwners AS "number:2" FROM (SELECT s.CompanyCode, TotalCashDiviComRMB FROM
  lc_dividend JOIN secumain s USING (InnerCode) WHERE IfDividend = 1 AND EndDate = '2019-12-31 12:00:00.000' ORDER BY CashDiviRMB DESC
  LIMIT 1) JOIN lc_incomestatementall USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2019-12-31 12:00:00.000';

-- turn: fresh9----4----1 statistics
SELECT count(*) AS "number", avg(AmountInvolved) AS "number:2" FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND (InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01');
-- or
SELECT count(*) AS "number", avg(AmountInvolved) AS "number:2" FROM lc_majorcontract WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2020-01-01' AND InitialInfoPublDate <
  '2021-01-01');

-- turn: fresh9----4----2 statistics
SELECT ObjectName AS "text", ContractPeriod AS "number", ContractEndDate AS "date:%Y-%m-%d" FROM lc_majorcontract WHERE CompanyCode =
  (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND (InfoPublDate >= '2020-01-01' AND InfoPublDate <
  '2021-01-01') ORDER BY AmountInvolved DESC LIMIT 1 OFFSET 1;
-- or
SELECT ObjectName AS "text", ContractPeriod AS "number", ContractEndDate AS "date:%Y-%m-%d" FROM lc_majorcontract WHERE CompanyCode =
  (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2020-01-01' AND
  InitialInfoPublDate < '2021-01-01') ORDER BY AmountInvolved DESC LIMIT 1 OFFSET 1;

-- turn: fresh9----4----3 complex
SELECT 100.0 * sum(AmountInvolved) / (SELECT OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2020-12-31 12:00:00.000') AS
  "number:2", 100.0 * max(AmountInvolved) / sum(AmountInvolved) AS "number:2" FROM lc_majorcontract WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND (InfoPublDate >= '2020-01-01' AND InfoPublDate <
  '2021-01-01');
-- or
SELECT 100.0 * sum(AmountInvolved) / (SELECT OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2020-12-31 12:00:00.000') AS
  "number:2", 100.0 * max(AmountInvolved) / sum(AmountInvolved) AS "number:2" FROM lc_majorcontract WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2020-01-01' AND
  InitialInfoPublDate < '2021-01-01');
-- or
SELECT 100.0 * sum(AmountInvolved) / (SELECT OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2020-12-31 12:00:00.000') AS
  "number:2", 100.0 * max(AmountInvolved) / sum(AmountInvolved) AS "number:2" FROM lc_majorcontract WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND (InfoPublDate >= '2020-01-01' AND InfoPublDate <
  '2021-01-01');
-- or
SELECT 100.0 * sum(AmountInvolved) / (SELECT OperatingRevenue FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2020-12-31 12:00:00.000') AS
  "number:2", 100.0 * max(AmountInvolved) / sum(AmountInvolved) AS "number:2" FROM lc_majorcontract WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '海格通信' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2020-01-01' AND
  InitialInfoPublDate < '2021-01-01');

-- turn: fresh9----5----1 basic
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') || '|Li Ning' AS "text", ListedDate AS
  "date:%Y-%m-%d" FROM hk_secumain s WHERE SecuCode = '02331';

-- turn: fresh9----5----2 basic
SELECT Registrars AS "text", Fax AS "text" FROM hk_stockarchives JOIN hk_secumain USING (CompanyCode) WHERE SecuCode = '02331';

-- turn: fresh9----5----3 statistics
SELECT sum(TurnoverVolume) AS "number", sum(ChangePCT < 0) AS "number" FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode
  FROM hk_secumain WHERE SecuAbbr = '李宁') AND (TradingDay >= '2019-01-01' AND TradingDay < '2020-01-01');

-- turn: fresh9----6----1 basic
SELECT MainOperIncome AS "number", MainOperCost AS "number" FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '中兴通讯' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND Classification = 30 AND EndDate =
  '2021-12-31 12:00:00.000' AND Project = '境外';
-- or
SELECT MainOperIncome AS "number", MainOperCost AS "number" FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '中兴通讯' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND Classification = 30 AND EndDate =
  '2021-12-31 12:00:00.000' AND Project = '境外';

-- turn: fresh9----6----2 statistics
SELECT 100.0 * sum(MainOperIncome) FILTER (WHERE Project = '境外') / sum(MainOperIncome) AS "number:2" FROM lc_mainoperincome WHERE
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中兴通讯' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND
  Classification = 30 AND EndDate = '2021-12-31 12:00:00.000' AND Level = 1;
-- or
SELECT 100.0 * sum(MainOperIncome) FILTER (WHERE Project = '境外') / sum(MainOperIncome) AS "number:2" FROM lc_mainoperincome WHERE
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中兴通讯' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND
  Classification = 30 AND EndDate = '2021-12-31 12:00:00.000' AND Level = 1;

-- turn: fresh9----6----3 complex
SELECT a AS "number:2", b AS "number:2", (a - b) || '|' || abs(a - b) AS "number:2" FROM (SELECT 100 * sum(GrossProfit) FILTER (WHERE
  Project = '境内') a, 100 * sum(GrossProfit) FILTER (WHERE Project = '境外') b FROM lc_mainoperincome WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '中兴通讯' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND Classification = 30
  AND EndDate = '2021-12-31 12:00:00.000');
-- or
SELECT a AS "number:2", b AS "number:2", (a - b) || '|' || abs(a - b) AS "number:2" FROM (SELECT 100 * sum(GrossProfit) FILTER (WHERE
  Project = '境内') a, 100 * sum(GrossProfit) FILTER (WHERE Project = '境外') b FROM lc_mainoperincome WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '中兴通讯' AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND Classification = 30
  AND EndDate = '2021-12-31 12:00:00.000');
-- or
SELECT a AS "number:2", b AS "number:2", (a - b) || '|' || abs(a - b) AS "number:2" FROM (SELECT 100 * sum(1.0 * MainOperProfit /
  MainOperIncome) FILTER (WHERE Project = '境内') a, 100 * sum(1.0 * MainOperProfit / MainOperIncome) FILTER (WHERE Project = '境外') b FROM
  lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中兴通讯' AND SecuCategory = 1) AND IfMerged = 1
  AND IfAdjusted = 2 AND Classification = 30 AND EndDate = '2021-12-31 12:00:00.000');
-- or
SELECT a AS "number:2", b AS "number:2", (a - b) || '|' || abs(a - b) AS "number:2" FROM (SELECT 100 * sum(1.0 * MainOperProfit /
  MainOperIncome) FILTER (WHERE Project = '境内') a, 100 * sum(1.0 * MainOperProfit / MainOperIncome) FILTER (WHERE Project = '境外') b FROM
  lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中兴通讯' AND SecuCategory = 1) AND IfMerged = 1
  AND IfAdjusted = 1 AND Classification = 30 AND EndDate = '2021-12-31 12:00:00.000');

-- turn: fresh9----7----1 complex
SELECT TradingDay AS "date:%Y-%m-%d", count(*) AS "number" FROM cs_stockpatterns WHERE TradingDay = (SELECT TradingDay FROM
  cs_stockpatterns WHERE (TradingDay >= '2020-01-01' AND TradingDay < '2020-07-01') AND IfLowestTValueRM = 1 GROUP BY 1 ORDER BY
  count(*) DESC LIMIT 1) AND IfLowestTValueRM = 1;

-- turn: fresh9----7----2 statistics
SELECT sum(TurnoverValue) / 1e8 AS "number:2" FROM qt_dailyquote WHERE TradingDay = (SELECT TradingDay FROM cs_stockpatterns WHERE
  (TradingDay >= '2020-01-01' AND TradingDay < '2020-07-01') AND IfLowestTValueRM = 1 GROUP BY 1 ORDER BY count(*) DESC LIMIT 1);

-- turn: fresh9----7----3 statistics
SELECT count(*) AS "number" FROM cs_stockpatterns WHERE TradingDay = (SELECT TradingDay FROM cs_stockpatterns WHERE (TradingDay >=
  '2020-01-01' AND TradingDay < '2020-07-01') AND IfLowestTValueRM = 1 GROUP BY 1 ORDER BY count(*) DESC LIMIT 1) AND
  VolumeFallingDownDays >= 3;

-- turn: fresh9----8----1 basic
SELECT IssuePrice AS "number", NewShareListDate AS "date:%Y-%m-%d" FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode
  FROM secumain WHERE SecuAbbr = '万华化学' AND SecuCategory = 1) AND EventProcedureCode = 30 ORDER BY NewShareListDate DESC LIMIT 1;

-- turn: fresh9----8----2 basic
SELECT SNINetProceeds AS "number", UWSponFee AS "number" FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT InnerCode FROM
  secumain WHERE SecuAbbr = '万华化学' AND SecuCategory = 1) AND EventProcedureCode = 30 ORDER BY NewShareListDate DESC LIMIT 1;

-- turn: fresh9----8----3 statistics
SELECT julianday(NewShareListDate) - julianday(AdvanceDate) AS "number" FROM lc_ashareseasonednewissue WHERE InnerCode = (SELECT
  InnerCode FROM secumain WHERE SecuAbbr = '万华化学' AND SecuCategory = 1) AND EventProcedureCode = 30 ORDER BY NewShareListDate DESC LIMIT
  1;

-- turn: fresh9----9----1 statistics
SELECT max(InfoPublDate) AS "date:%Y-%m-%d" FROM lc_exgindchange WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  'TCL科技' AND SecuCategory = 1);

-- turn: fresh9----9----2 statistics
SELECT ThirdIndustryName AS "text" FROM lc_exgindchange WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = 'TCL科技'
  AND SecuCategory = 1) ORDER BY InfoPublDate DESC LIMIT 2;

-- turn: fresh9----9----3 basic
SELECT PE_LYR AS "number:2" FROM lc_industryvaluation WHERE TradingDay = '2021-12-31 12:00:00.000' AND Classification = 1 AND
  IndustryName = (SELECT FirstIndustryName FROM lc_exgindchange WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  'TCL科技' AND SecuCategory = 1) ORDER BY InfoPublDate DESC LIMIT 1);

-- turn: fresh9----10----1 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", IncomeTaxCost AS "number" FROM
  lc_incomestatementall JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 2 AND EndDate =
  '2019-12-31 12:00:00.000' ORDER BY IncomeTaxCost DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", IncomeTaxCost AS "number" FROM
  lc_incomestatementall JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 1 AND EndDate =
  '2019-12-31 12:00:00.000' ORDER BY IncomeTaxCost DESC LIMIT 1;

-- turn: fresh9----10----2 statistics
SELECT count(*) AS "number" FROM lc_incomestatementall JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 2 AND
  EndDate = '2019-12-31 12:00:00.000' AND NetProfit < 0;
-- or
SELECT count(*) AS "number" FROM lc_incomestatementall JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 1 AND
  EndDate = '2019-12-31 12:00:00.000' AND NetProfit < 0;

-- turn: fresh9----10----3 complex
SELECT count(*) AS "number" FROM lc_incomestatementall WHERE IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2020-12-31 12:00:00.000' AND
  NetProfit > 0 AND CompanyCode IN (SELECT CompanyCode FROM lc_incomestatementall JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1
  AND IfAdjusted = 2 AND EndDate = '2019-12-31 12:00:00.000' AND NetProfit < 0);
-- or
SELECT count(*) AS "number" FROM lc_incomestatementall WHERE IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2020-12-31 12:00:00.000' AND
  NetProfit > 0 AND CompanyCode IN (SELECT CompanyCode FROM lc_incomestatementall JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1
  AND IfAdjusted = 1 AND EndDate = '2019-12-31 12:00:00.000' AND NetProfit < 0);

-- turn: fresh9----11----1 basic
SELECT SecuCode AS "text", EstablishmentDate AS "date:%Y-%m-%d" FROM mf_fundarchives WHERE InnerCode = (SELECT InnerCode FROM secumain
  WHERE SecuAbbr = '嘉实超短债债券A');

-- turn: fresh9----11----2 basic
SELECT LowestSumPurLL AS "number", DeliveryDays AS "number" FROM mf_fundarchives WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '嘉实超短债债券A');

-- turn: fresh9----11----3 statistics
SELECT DividendRatioBeforeTax AS "number", ExecuteDate AS "date:%Y-%m-%d" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM
  secumain WHERE SecuAbbr = '嘉实超短债债券A') AND IfDistributed = 1 ORDER BY DividendRatioBeforeTax DESC LIMIT 1;

-- turn: fresh9----12----1 statistics
SELECT count(DISTINCT r.ID) AS "number" FROM lc_investordetail d JOIN lc_investorra r ON r.ID = d.RID JOIN secumain s USING (InnerCode)
  WHERE d.Participant = '华泰证券' AND (ReceptionDate >= '2020-01-01' AND ReceptionDate < '2021-01-01');

-- turn: fresh9----12----2 statistics
SELECT count(DISTINCT r.InnerCode) AS "number" FROM lc_investordetail d JOIN lc_investorra r ON r.ID = d.RID JOIN secumain s USING
  (InnerCode) WHERE d.Participant = '华泰证券' AND (ReceptionDate >= '2020-01-01' AND ReceptionDate < '2021-01-01');

-- turn: fresh9----12----3 complex
SELECT count(DISTINCT r.InnerCode) AS "number" FROM lc_investordetail d JOIN lc_investorra r ON r.ID = d.RID JOIN secumain s USING
  (InnerCode) WHERE d.Participant = '华泰证券' AND (ReceptionDate >= '2020-01-01' AND ReceptionDate < '2021-01-01') AND s.SecuMarket = 90;
-- or
SELECT count(DISTINCT r.InnerCode) AS "number" FROM lc_investordetail d JOIN lc_investorra r ON r.ID = d.RID JOIN secumain s USING
  (InnerCode) WHERE d.Participant = '华泰证券' AND (ReceptionDate >= '2020-01-01' AND ReceptionDate < '2021-01-01') AND substr(s.SecuCode,
  1, 1) IN ('0', '3');

-- turn: fresh9----13----1 basic
SELECT SHList AS "text", HoldSum AS "number" FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr
  = '爱尔眼科' AND SecuCategory = 1) AND EndDate = '2021-03-31 12:00:00.000' AND InfoTypeCode = 2 AND SHNo = 1;

-- turn: fresh9----13----2 statistics
SELECT sum(HoldSumChange > 0) AS "number", sum(HoldSumChange < 0) AS "number" FROM lc_mainshlistnew WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '爱尔眼科' AND SecuCategory = 1) AND EndDate = '2021-03-31 12:00:00.000' AND InfoTypeCode = 2;

-- turn: fresh9----13----3 statistics
SELECT sum(PCTOfTotalShares) AS "number:2" FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '爱尔眼科' AND SecuCategory = 1) AND EndDate = '2021-03-31 12:00:00.000' AND InfoTypeCode = 2 AND SHNo <= 5;
-- or
SELECT 100.0 * sum(HoldSum) / (SELECT TotalShares FROM lc_sharestru WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr
  = '爱尔眼科' AND SecuCategory = 1) AND EndDate < '2021-04-01' ORDER BY EndDate DESC LIMIT 1) AS "number:2" FROM lc_mainshlistnew WHERE
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '爱尔眼科' AND SecuCategory = 1) AND EndDate = '2021-03-31 12:00:00.000'
  AND InfoTypeCode = 2 AND SHNo <= 5;

-- turn: fresh9----14----1 statistics
SELECT AccuFPShares AS "number", FPSHName AS "text" FROM lc_sharefpsta WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '中油工程' AND SecuCategory = 1) AND (EndDate >= '2021-01-01' AND EndDate < '2022-01-01') ORDER BY AccuFPShares DESC LIMIT 1;

-- turn: fresh9----14----2 basic
SELECT AccuPCTOfPled * 100 AS "number:2", AccuProportion * 100 AS "number:2" FROM lc_sharefpsta WHERE CompanyCode = (SELECT CompanyCode
  FROM secumain WHERE SecuAbbr = '中油工程' AND SecuCategory = 1) AND (EndDate >= '2021-01-01' AND EndDate < '2022-01-01') ORDER BY
  AccuFPShares DESC LIMIT 1;

-- turn: fresh9----14----3 statistics
SELECT count(DISTINCT ReceiverName) AS "number" FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '中油工程' AND SecuCategory = 1) AND TypeSelect IN (3, 5) AND (StartDate >= '2019-01-01' AND StartDate < '2022-01-01');

-- turn: fresh9----15----1 statistics
SELECT ConceptName || coalesce('|' || ConceptEngName, '') AS "text" FROM lc_conceptlist WHERE SubclassName = '金属矿产';

-- turn: fresh9----15----2 statistics
SELECT count(DISTINCT InnerCode) AS "number" FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE SubclassName = '金属矿产' AND
  InDate < '2022-01-01' AND (OutDate IS NULL OR OutDate >= '2022-01-01');

-- turn: fresh9----15----3 complex
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM secumain s WHERE InnerCode IN
  (SELECT InnerCode FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE SubclassName = '金属矿产' AND InDate < '2022-01-01' AND
  (OutDate IS NULL OR OutDate >= '2022-01-01') GROUP BY 1 HAVING count(DISTINCT ConceptCode) > 1);

-- turn: fresh9----16----1 basic
SELECT TotalAssets AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '三安光电' AND
  SecuCategory = 1) AND IfMerged = 1 AND EndDate = '2019-12-31 12:00:00.000' AND IfAdjusted IN (1, 2);

-- turn: fresh9----16----2 statistics
SELECT printf('%.2f|%.2f', v, -v) AS "number:2" FROM (SELECT max(TotalAssets) - min(TotalAssets) v FROM lc_balancesheetall WHERE
  CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '三安光电' AND SecuCategory = 1) AND IfMerged = 1 AND EndDate =
  '2019-12-31 12:00:00.000' AND IfAdjusted IN (1, 2));

-- turn: fresh9----16----3 statistics
SELECT 100.0 * (TotalFixedAsset + TConstruInProcess) / TotalAssets AS "number:2" FROM lc_balancesheetall WHERE CompanyCode = (SELECT
  CompanyCode FROM secumain WHERE SecuAbbr = '三安光电' AND SecuCategory = 1) AND IfMerged = 1 AND EndDate = '2019-12-31 12:00:00.000' AND
  IfAdjusted = 1;

-- turn: fresh9----17----1 statistics
SELECT count(*) AS "number" FROM us_secumain s JOIN us_companyinfo c USING (CompanyCode) WHERE (s.DelistingDate >= '2020-01-01' AND
  s.DelistingDate < '2021-01-01');

-- turn: fresh9----17----2 statistics
SELECT count(*) AS "number" FROM us_secumain s JOIN us_companyinfo c USING (CompanyCode) WHERE (s.DelistingDate >= '2020-01-01' AND
  s.DelistingDate < '2021-01-01') AND (s.DelistingDate >= '2020-12-01' AND s.DelistingDate < '2021-01-01');

-- turn: fresh9----17----3 statistics
SELECT SecuCode AS "text", ListedDate AS "date:%Y-%m-%d" FROM us_secumain s JOIN us_companyinfo c USING (CompanyCode) WHERE
  (s.DelistingDate >= '2020-01-01' AND s.DelistingDate < '2021-01-01') AND (s.DelistingDate >= '2020-12-01' AND s.DelistingDate <
  '2021-01-01') ORDER BY ListedDate LIMIT 1;

-- turn: fresh9----18----1 basic
SELECT LargeBuyValue AS "number", LargeSellValue AS "number", LargeBuyNum AS "number" FROM cs_stockcapflowindex WHERE InnerCode =
  (SELECT InnerCode FROM secumain WHERE SecuAbbr = '亿纬锂能' AND SecuCategory = 1) AND TimeRange = 1 AND TradingDay =
  '2020-11-09 12:00:00.000';

-- turn: fresh9----18----2 statistics
SELECT (sum(SmallNetBuyValue)) || '|' || abs(sum(SmallNetBuyValue)) AS "number" FROM cs_stockcapflowindex WHERE InnerCode = (SELECT
  InnerCode FROM secumain WHERE SecuAbbr = '亿纬锂能' AND SecuCategory = 1) AND TimeRange = 1 AND (TradingDay >= '2020-11-09' AND TradingDay
  < '2020-11-14');

-- turn: fresh9----18----3 complex
SELECT count(*) AS "number" FROM cs_stockcapflowindex JOIN qt_stockperformance USING (InnerCode, TradingDay) WHERE InnerCode = (SELECT
  InnerCode FROM secumain WHERE SecuAbbr = '亿纬锂能' AND SecuCategory = 1) AND TimeRange = 1 AND (TradingDay >= '2020-11-01' AND TradingDay
  < '2020-12-01') AND MainNetBuyValue > 0 AND ChangePCT < 0;

-- turn: fresh9----19----1 statistics
SELECT count(DISTINCT SecuInnerCode) AS "number" FROM lc_indexcomponent WHERE IndexInnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '沪深300') AND InDate < '2021-01-01' AND (OutDate IS NULL OR OutDate >= '2021-01-01');

-- turn: fresh9----19----2 complex
SELECT (avg(ChangePCT)) || '|' || abs(avg(ChangePCT)) AS "number:4" FROM qt_stockperformance WHERE TradingDay =
  '2020-12-31 12:00:00.000' AND InnerCode IN (SELECT SecuInnerCode FROM lc_indexcomponent WHERE IndexInnerCode = (SELECT InnerCode FROM
  secumain WHERE SecuAbbr = '沪深300') AND InDate < '2021-01-01' AND (OutDate IS NULL OR OutDate >= '2021-01-01'));
-- or
SELECT (avg(ChangePCT)) || '|' || abs(avg(ChangePCT)) AS "number:4" FROM qt_stockperformance WHERE TradingDay =
  '2020-12-31 12:00:00.000' AND InnerCode IN (SELECT SecuInnerCode FROM lc_indexcomponent WHERE IndexInnerCode = (SELECT InnerCode FROM
  secumain WHERE SecuAbbr = '沪深300') AND InDate < '2021-01-01' AND (OutDate IS NULL OR OutDate >= '2021-01-01')) AND Ifsuspend = 0;

-- turn: fresh9----19----3 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM qt_stockperformance JOIN secumain s
  USING (InnerCode) WHERE TradingDay = '2020-12-31 12:00:00.000' AND InnerCode IN (SELECT SecuInnerCode FROM lc_indexcomponent WHERE
  IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '沪深300') AND InDate < '2021-01-01' AND (OutDate IS NULL OR OutDate
  >= '2021-01-01')) ORDER BY NegotiableMV LIMIT 1;

-- turn: fresh9----20----1 statistics
SELECT count(*) AS "number" FROM lc_smattendinfo JOIN secumain s USING (CompanyCode) WHERE TestmonyLawOffice = '浙江天册律师事务所' AND
  MeetingType = 3 AND AttendanceType = 1 AND IfEffected = 1 AND (MeetingDate >= '2019-01-01' AND MeetingDate < '2020-01-01');

-- turn: fresh9----20----2 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", AttendanceNumber AS "number" FROM
  lc_smattendinfo JOIN secumain s USING (CompanyCode) WHERE TestmonyLawOffice = '浙江天册律师事务所' AND MeetingType = 3 AND AttendanceType = 1
  AND IfEffected = 1 AND (MeetingDate >= '2019-01-01' AND MeetingDate < '2020-01-01') ORDER BY AttendanceNumber DESC LIMIT 1;

-- turn: fresh9----20----3 complex
SELECT ClosePrice AS "number" FROM (SELECT s.InnerCode, MeetingDate FROM lc_smattendinfo JOIN secumain s USING (CompanyCode) WHERE
  TestmonyLawOffice = '浙江天册律师事务所' AND MeetingType = 3 AND AttendanceType = 1 AND IfEffected = 1 AND (MeetingDate >= '2019-01-01' AND
  MeetingDate < '2020-01-01') ORDER BY AttendanceNumber DESC LIMIT 1) JOIN qt_dailyquote USING (InnerCode) WHERE TradingDay <=
  MeetingDate ORDER BY TradingDay DESC LIMIT 1;

-- turn: fresh9----21----1 basic
SELECT max(DistributionSum) AS "number" FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr =
  '上海家化' AND SecuCategory = 1) AND DistributionReason = 4;
-- or
SELECT sum(AquiredSum) AS "number" FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '上海家化'
  AND SecuCategory = 1) AND DistributionReason = 4;

-- turn: fresh9----21----2 complex
SELECT InvestorName AS "text", sum(AquirerAmount) AS "number" FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode FROM
  secumain WHERE SecuAbbr = '上海家化' AND SecuCategory = 1) AND DistributionReason = 4 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;

-- turn: fresh9----21----3 complex
SELECT 100.0 * sum(AquiredSum) / sum(ValidApplyVol) AS "number:4" FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode FROM
  secumain WHERE SecuAbbr = '上海家化' AND SecuCategory = 1) AND DistributionReason = 4;

-- turn: fresh9----22----1 statistics
SELECT count(DISTINCT CompanyCode) AS "number" FROM lc_nationalstockholdst JOIN secumain s USING (CompanyCode) WHERE SHName =
  '中国证券金融股份有限公司' AND EndDate = '2020-09-30 12:00:00.000';

-- turn: fresh9----22----2 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text" FROM lc_nationalstockholdst JOIN
  secumain s USING (CompanyCode) WHERE SHName = '中国证券金融股份有限公司' AND EndDate = '2020-09-30 12:00:00.000' ORDER BY HoldAShareSum DESC LIMIT
  3;

-- turn: fresh9----22----3 complex
SELECT sum(HoldAShareSum * ClosePrice) / 1e8 AS "number:2" FROM (SELECT s.InnerCode, HoldAShareSum FROM lc_nationalstockholdst JOIN
  secumain s USING (CompanyCode) WHERE SHName = '中国证券金融股份有限公司' AND EndDate = '2020-09-30 12:00:00.000' ORDER BY HoldAShareSum DESC LIMIT
  3) JOIN qt_dailyquote USING (InnerCode) WHERE TradingDay = '2020-09-30 12:00:00.000';

-- turn: fresh9----23----1 basic
SELECT AreaCode AS "text", ParentName || '|浙江|Zhejiang' AS "text" FROM lc_areacode WHERE AreaChiName = '杭州市';

-- turn: fresh9----23----2 statistics
SELECT count(*) AS "number" FROM lc_stockarchives a JOIN secumain s USING (CompanyCode) JOIN lc_areacode r ON r.AreaInnerCode =
  a.CityCode WHERE AreaChiName = '杭州市';

-- turn: fresh9----23----3 complex
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", EmployeeSum AS "number" FROM lc_staff
  JOIN secumain s USING (CompanyCode) WHERE MergeMark = 1 AND ClassfiedMethod = 9000 AND EndDate = '2021-12-31 12:00:00.000' AND
  CompanyCode IN (SELECT CompanyCode FROM lc_stockarchives a JOIN secumain s USING (CompanyCode) JOIN lc_areacode r ON r.AreaInnerCode =
  a.CityCode WHERE AreaChiName = '杭州市') ORDER BY EmployeeSum DESC LIMIT 1;

-- turn: fresh9----24----1 statistics
SELECT count(*) AS "number" FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '天士力' AND
  SecuCategory = 1) AND (InfoPublDate >= '2019-01-01' AND InfoPublDate < '2022-01-01') GROUP BY substr(InfoPublDate, 1, 4);
-- or
SELECT count(*) AS "number" FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '天士力' AND
  SecuCategory = 1) AND (InitialInfoPublDate >= '2019-01-01' AND InitialInfoPublDate < '2022-01-01') GROUP BY
  substr(InitialInfoPublDate, 1, 4);

-- turn: fresh9----24----2 statistics
SELECT count(*) AS "number", sum(LatestGuaranteeSum) AS "number" FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '天士力' AND SecuCategory = 1) AND (InfoPublDate >= '2019-01-01' AND InfoPublDate < '2022-01-01') AND LatestGuaranteeSum
  > 1e8;
-- or
SELECT count(*) AS "number", sum(LatestGuaranteeSum) AS "number" FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain
  WHERE SecuAbbr = '天士力' AND SecuCategory = 1) AND (InitialInfoPublDate >= '2019-01-01' AND InitialInfoPublDate < '2022-01-01') AND
  LatestGuaranteeSum > 1e8;

-- turn: fresh9----24----3 statistics
SELECT avg(GuaranteeTerm) AS "number:1" FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '天士力' AND
  SecuCategory = 1) AND (InfoPublDate >= '2019-01-01' AND InfoPublDate < '2022-01-01') AND LatestGuaranteeSum > 1e8;
-- or
SELECT avg(GuaranteeTerm) AS "number:1" FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '天士力' AND
  SecuCategory = 1) AND (InitialInfoPublDate >= '2019-01-01' AND InitialInfoPublDate < '2022-01-01') AND LatestGuaranteeSum > 1e8;

-- turn: fresh9----25----1 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", Ratio AS "number" FROM
  lc_suppcustdetail JOIN secumain s USING (CompanyCode) WHERE InfoSourceCode = 110101 AND EndDate = '2021-12-31 12:00:00.000' AND
  RelationType = 4 AND SerialNumber = 999 ORDER BY Ratio DESC LIMIT 1;

-- turn: fresh9----25----2 statistics
SELECT count(*) AS "number" FROM lc_suppcustdetail JOIN secumain s USING (CompanyCode) WHERE InfoSourceCode = 110101 AND EndDate =
  '2021-12-31 12:00:00.000' AND RelationType = 4 AND SerialNumber = 999 AND Ratio > 50;

-- turn: fresh9----25----3 complex
SELECT TradingValue AS "number" FROM lc_suppcustdetail WHERE InfoSourceCode = 110101 AND EndDate = '2021-12-31 12:00:00.000' AND
  RelationType = 6 AND SerialNumber = 1 AND CompanyCode = (SELECT CompanyCode FROM lc_suppcustdetail JOIN secumain s USING (CompanyCode)
  WHERE InfoSourceCode = 110101 AND EndDate = '2021-12-31 12:00:00.000' AND RelationType = 4 AND SerialNumber = 999 ORDER BY Ratio DESC
  LIMIT 1);

-- turn: fresh9----26----1 basic
SELECT max(TradingDate) FILTER (WHERE TradingDate < '2021-02-10') AS "date:%Y-%m-%d", min(TradingDate) FILTER (WHERE TradingDate >=
  '2021-02-11') AS "date:%Y-%m-%d" FROM qt_tradingdaynew WHERE SecuMarket = 83 AND IfTradingDay = 1;

-- turn: fresh9----26----2 basic
SELECT OpenPrice AS "number", TurnoverDeals AS "number" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '山西汾酒' AND SecuCategory = 1) AND TradingDay = '2021-02-18 12:00:00.000';

-- turn: fresh9----26----3 statistics
SELECT 1.0 * TurnoverValue / TurnoverDeals AS "number:2" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE
  SecuAbbr = '山西汾酒' AND SecuCategory = 1) AND TradingDay = '2021-02-18 12:00:00.000';

-- turn: fresh9----26----4 basic
SELECT IfLowestLPriceRM = 1 AS "yesno" FROM cs_stockpatterns WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '山西汾酒'
  AND SecuCategory = 1) AND TradingDay = '2021-02-18 12:00:00.000';
-- or
SELECT IfLowestClosePriceRM = 1 AS "yesno" FROM cs_stockpatterns WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr =
  '山西汾酒' AND SecuCategory = 1) AND TradingDay = '2021-02-18 12:00:00.000';

-- turn: fresh9----27----1 basic
SELECT IndOperatingCost AS "number", IndNetAssets AS "number" FROM lc_indfinindicators WHERE Standard = 41 AND Classification = 1 AND
  DataMark = 1 AND IndustryName = '计算机' AND EndDate = '2021-06-30 12:00:00.000';
-- or
SELECT IndOperatingCost AS "number", IndNetAssets AS "number" FROM lc_indfinindicators WHERE Standard = 41 AND Classification = 1 AND
  DataMark = 2 AND IndustryName = '计算机' AND EndDate = '2021-06-30 12:00:00.000';

-- turn: fresh9----27----2 statistics
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100.0 * sum(IndOperatingRevenue) FILTER (WHERE EndDate =
  '2021-06-30 12:00:00.000') / sum(IndOperatingRevenue) FILTER (WHERE EndDate = '2020-06-30 12:00:00.000') - 100 v FROM
  lc_indfinindicators WHERE Standard = 41 AND Classification = 1 AND DataMark = 1 AND IndustryName = '计算机');
-- or
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100.0 * sum(IndOperatingRevenue) FILTER (WHERE EndDate =
  '2021-06-30 12:00:00.000') / sum(IndOperatingRevenue) FILTER (WHERE EndDate = '2020-06-30 12:00:00.000') - 100 v FROM
  lc_indfinindicators WHERE Standard = 41 AND Classification = 1 AND DataMark = 2 AND IndustryName = '计算机');

-- turn: fresh9----27----3 complex
SELECT 100.0 * TotalLiability / TotalAssets AS "number:2", (SELECT DebtAssetsRatio FROM lc_indfinindicators WHERE Standard = 41 AND
  Classification = 1 AND DataMark = 1 AND IndustryName = '计算机' AND EndDate = '2021-06-30 12:00:00.000') AS "number:2" FROM
  lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '恒生电子' AND SecuCategory = 1) AND EndDate =
  '2021-06-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted IN ((2));
-- or
SELECT 100.0 * TotalLiability / TotalAssets AS "number:2", (SELECT DebtAssetsRatio FROM lc_indfinindicators WHERE Standard = 41 AND
  Classification = 1 AND DataMark = 1 AND IndustryName = '计算机' AND EndDate = '2021-06-30 12:00:00.000') AS "number:2" FROM
  lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '恒生电子' AND SecuCategory = 1) AND EndDate =
  '2021-06-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted IN ((1));
-- or
SELECT 100.0 * TotalLiability / TotalAssets AS "number:2", (SELECT DebtAssetsRatio FROM lc_indfinindicators WHERE Standard = 41 AND
  Classification = 1 AND DataMark = 2 AND IndustryName = '计算机' AND EndDate = '2021-06-30 12:00:00.000') AS "number:2" FROM
  lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '恒生电子' AND SecuCategory = 1) AND EndDate =
  '2021-06-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted IN ((2));
-- or
SELECT 100.0 * TotalLiability / TotalAssets AS "number:2", (SELECT DebtAssetsRatio FROM lc_indfinindicators WHERE Standard = 41 AND
  Classification = 1 AND DataMark = 2 AND IndustryName = '计算机' AND EndDate = '2021-06-30 12:00:00.000') AS "number:2" FROM
  lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '恒生电子' AND SecuCategory = 1) AND EndDate =
  '2021-06-30 12:00:00.000' AND IfMerged = 1 AND IfAdjusted IN ((1));

-- turn: fresh9----28----1 basic
SELECT EmployeeSum AS "number" FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中国国航' AND
  SecuCategory = 1) AND EndDate = '2021-12-31 12:00:00.000' AND MergeMark = 1 AND TypeName IN ('财务人员', '行政人员');

-- turn: fresh9----28----2 statistics
SELECT TypeName || '|' || CASE TypeCode WHEN 3031 THEN 'production' WHEN 3034 THEN 'sales' WHEN 3035 THEN 'technical' ELSE TypeName END
  AS "text", 100.0 * EmployeeSum / (SELECT EmployeeSum FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE
  SecuAbbr = '中国国航' AND SecuCategory = 1) AND EndDate = '2021-12-31 12:00:00.000' AND MergeMark = 1 AND ClassfiedMethod = 9000) AS
  "number:2" FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中国国航' AND SecuCategory = 1) AND
  EndDate = '2021-12-31 12:00:00.000' AND MergeMark = 1 AND ClassfiedMethod = 3000 ORDER BY EmployeeSum DESC LIMIT 1;

-- turn: fresh9----28----3 complex
SELECT 1.0 * StaffBehalfPaid / (SELECT EmployeeSum FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '中国国航' AND SecuCategory = 1) AND EndDate = '2021-12-31 12:00:00.000' AND MergeMark = 1 AND ClassfiedMethod = 9000) AS "number:2" FROM
  lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中国国航' AND SecuCategory = 1) AND
  IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2021-12-31 12:00:00.000';
-- or
SELECT 1.0 * StaffBehalfPaid / (SELECT EmployeeSum FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr =
  '中国国航' AND SecuCategory = 1) AND EndDate = '2021-12-31 12:00:00.000' AND MergeMark = 1 AND ClassfiedMethod = 9000) AS "number:2" FROM
  lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中国国航' AND SecuCategory = 1) AND
  IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2021-12-31 12:00:00.000';

-- turn: fresh9----29----1 basic
SELECT BasicEPS AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德' AND
  SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2020-12-31 12:00:00.000';
-- or
SELECT BasicEPS AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德' AND
  SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2020-12-31 12:00:00.000';
-- or
SELECT DilutedEPS AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德'
  AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2020-12-31 12:00:00.000';
-- or
SELECT DilutedEPS AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德'
  AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2020-12-31 12:00:00.000';

-- turn: fresh9----29----2 basic
SELECT BasicEPS AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德' AND
  SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2019-12-31 12:00:00.000';
-- or
SELECT BasicEPS AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德' AND
  SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2019-12-31 12:00:00.000';
-- or
SELECT DilutedEPS AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德'
  AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2019-12-31 12:00:00.000';
-- or
SELECT DilutedEPS AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德'
  AND SecuCategory = 1) AND IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2019-12-31 12:00:00.000';

-- turn: fresh9----29----3 complex
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100 * sqrt(1.0 * sum(OperatingRevenue) FILTER (WHERE EndDate =
  '2021-12-31 12:00:00.000') / sum(OperatingRevenue) FILTER (WHERE EndDate = '2019-12-31 12:00:00.000')) - 100 v FROM
  lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德' AND SecuCategory = 1) AND IfMerged
  = 1 AND IfAdjusted = 2);
-- or
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT 100 * sqrt(1.0 * sum(OperatingRevenue) FILTER (WHERE EndDate =
  '2021-12-31 12:00:00.000') / sum(OperatingRevenue) FILTER (WHERE EndDate = '2019-12-31 12:00:00.000')) - 100 v FROM
  lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '药明康德' AND SecuCategory = 1) AND IfMerged
  = 1 AND IfAdjusted = 1);

-- turn: fresh9----30----1 statistics
SELECT avg(TurnoverValue) / 1e8 AS "number:2" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr =
  '京东方A' AND SecuCategory = 1) AND (TradingDay >= '2021-01-01' AND TradingDay < '2021-04-01') AND TurnoverVolume > 0;
-- or
SELECT avg(TurnoverValue) / 1e8 AS "number:2" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr =
  '京东方A' AND SecuCategory = 1) AND (TradingDay >= '2021-01-01' AND TradingDay < '2021-04-01');

-- turn: fresh9----30----2 statistics
SELECT avg(TurnoverValue) / 1e8 AS "number:2" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr =
  '京东方A' AND SecuCategory = 1) AND (TradingDay >= '2021-04-01' AND TradingDay < '2021-07-01') AND TurnoverVolume > 0;
-- or
SELECT avg(TurnoverValue) / 1e8 AS "number:2" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr =
  '京东方A' AND SecuCategory = 1) AND (TradingDay >= '2021-04-01' AND TradingDay < '2021-07-01');

-- turn: fresh9----30----3 complex
SELECT (v) || '|' || abs(v) AS "number" FROM (SELECT round(10000 * ((SELECT ClosePrice FROM qt_dailyquote WHERE InnerCode = (SELECT
  InnerCode FROM secumain WHERE SecuAbbr = '京东方A' AND SecuCategory = 1) AND TradingDay = '2021-06-30 12:00:00.000') - (SELECT OpenPrice
  FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '京东方A' AND SecuCategory = 1) AND TradingDay =
  '2021-01-04 12:00:00.000')), 2) v);

-- turn: fresh9----31----1 basic
SELECT ClosePrice AS "number" FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '吉利汽车')
  AND TradingDay = '2020-11-20 12:00:00.000';

-- turn: fresh9----31----2 basic
SELECT HighPriceRY AS "number", LowPriceRY AS "number" FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode FROM hk_secumain
  WHERE SecuAbbr = '吉利汽车') AND TradingDay = '2020-11-20 12:00:00.000';
-- or
SELECT HighestClosePRY AS "number", LowestClosePRY AS "number" FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode FROM
  hk_secumain WHERE SecuAbbr = '吉利汽车') AND TradingDay = '2020-11-20 12:00:00.000';

-- turn: fresh9----31----3 basic
SELECT Chairman AS "text" FROM hk_stockarchives JOIN hk_secumain USING (CompanyCode) WHERE InnerCode = (SELECT InnerCode FROM
  hk_secumain WHERE SecuAbbr = '吉利汽车');

-- turn: fresh9----31----4 statistics
SELECT count(*) + 1 AS "number" FROM cs_hkstockperformance WHERE TradingDay = '2020-11-20 12:00:00.000' AND TotalMV > (SELECT TotalMV
  FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '吉利汽车') AND TradingDay =
  '2020-11-20 12:00:00.000');

-- turn: fresh9----32----1 statistics
SELECT count(*) AS "number" FROM mf_fundarchives JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode
  FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '广发基金') AND FundType = '股票型';

-- turn: fresh9----32----2 statistics
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", EstablishmentDate AS "date" FROM
  mf_fundarchives JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode FROM mf_investadvisoroutline
  WHERE InvestAdvisorAbbrName = '广发基金') AND FundType = '股票型' AND EstablishmentDate = (SELECT min(EstablishmentDate) FROM mf_fundarchives
  JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode FROM mf_investadvisoroutline WHERE
  InvestAdvisorAbbrName = '广发基金') AND FundType = '股票型') ORDER BY s.SecuCode ASC LIMIT 1;
-- or
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", EstablishmentDate AS "date" FROM
  mf_fundarchives JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode FROM mf_investadvisoroutline
  WHERE InvestAdvisorAbbrName = '广发基金') AND FundType = '股票型' AND EstablishmentDate = (SELECT min(EstablishmentDate) FROM mf_fundarchives
  JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode FROM mf_investadvisoroutline WHERE
  InvestAdvisorAbbrName = '广发基金') AND FundType = '股票型') ORDER BY s.SecuCode DESC LIMIT 1;

-- turn: fresh9----32----3 statistics
SELECT count(*) AS "number" FROM (SELECT 1 FROM mf_fundarchives WHERE FundType = '股票型' GROUP BY InvestAdvisorCode HAVING count(*) >
  (SELECT count(*) FROM mf_fundarchives JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode FROM
  mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '广发基金') AND FundType = '股票型'));

-- turn: fresh9----33----1 complex
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", 100.0 * NetProfit / TotalAssets AS
  "number:2" FROM lc_incomestatementall i JOIN lc_balancesheetall b USING (CompanyCode, EndDate, IfMerged, IfAdjusted) JOIN secumain s
  USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 2 AND EndDate = '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT
  CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '银行' AND InfoPublDate < '2022-01-01' AND (CancelDate IS
  NULL OR CancelDate >= '2022-01-01')) ORDER BY 2 DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || coalesce('|' || s.ChiName, '') || coalesce('|' || s.EngName, '') AS "text", 100.0 * NetProfit / TotalAssets AS
  "number:2" FROM lc_incomestatementall i JOIN lc_balancesheetall b USING (CompanyCode, EndDate, IfMerged, IfAdjusted) JOIN secumain s
  USING (CompanyCode) WHERE IfMerged = 1 AND IfAdjusted = 1 AND EndDate = '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT
  CompanyCode FROM lc_exgindustry WHERE Standard = 38 AND FirstIndustryName = '银行' AND InfoPublDate < '2022-01-01' AND (CancelDate IS
  NULL OR CancelDate >= '2022-01-01')) ORDER BY 2 DESC LIMIT 1;

-- turn: fresh9----33----2 complex
SELECT r AS "number" FROM (SELECT s.SecuAbbr, rank() OVER (ORDER BY 1.0 * NetProfit / TotalAssets DESC) r FROM lc_incomestatementall i
  JOIN lc_balancesheetall b USING (CompanyCode, EndDate, IfMerged, IfAdjusted) JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1
  AND IfAdjusted = 2 AND EndDate = '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard =
  38 AND FirstIndustryName = '银行' AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01'))) WHERE
  SecuAbbr = '招商银行';
-- or
SELECT r AS "number" FROM (SELECT s.SecuAbbr, rank() OVER (ORDER BY 1.0 * NetProfit / TotalAssets DESC) r FROM lc_incomestatementall i
  JOIN lc_balancesheetall b USING (CompanyCode, EndDate, IfMerged, IfAdjusted) JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1
  AND IfAdjusted = 1 AND EndDate = '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard =
  38 AND FirstIndustryName = '银行' AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01'))) WHERE
  SecuAbbr = '招商银行';

-- turn: fresh9----33----3 complex
SELECT (SELECT TotalMV FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商银行' AND
  SecuCategory = 1) AND TradingDay = '2021-12-31 12:00:00.000') / SEWithoutMI AS "number:2" FROM lc_incomestatementall i JOIN
  lc_balancesheetall b USING (CompanyCode, EndDate, IfMerged, IfAdjusted) JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND
  IfAdjusted = 2 AND EndDate = '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38
  AND FirstIndustryName = '银行' AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01')) AND s.SecuAbbr =
  '招商银行';
-- or
SELECT (SELECT TotalMV FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '招商银行' AND
  SecuCategory = 1) AND TradingDay = '2021-12-31 12:00:00.000') / SEWithoutMI AS "number:2" FROM lc_incomestatementall i JOIN
  lc_balancesheetall b USING (CompanyCode, EndDate, IfMerged, IfAdjusted) JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND
  IfAdjusted = 1 AND EndDate = '2021-12-31 12:00:00.000' AND CompanyCode IN (SELECT CompanyCode FROM lc_exgindustry WHERE Standard = 38
  AND FirstIndustryName = '银行' AND InfoPublDate < '2022-01-01' AND (CancelDate IS NULL OR CancelDate >= '2022-01-01')) AND s.SecuAbbr =
  '招商银行';

-- turn: fresh9----34----1 statistics
SELECT count(*) AS "number" FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '中南传媒' AND
  SecuCategory = 1) AND (InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01');

-- turn: fresh9----34----2 statistics
SELECT LatestSuitSum AS "number", SubjectMatterStat AS "text" FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '中南传媒' AND SecuCategory = 1) AND (InfoPublDate >= '2020-01-01' AND InfoPublDate < '2021-01-01') ORDER BY
  LatestSuitSum DESC LIMIT 1;

-- turn: fresh9----34----3 statistics
SELECT count(*) AS "number", sum(LatestSuitSum) AS "number" FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode FROM
  secumain WHERE SecuAbbr = '中南传媒' AND SecuCategory = 1) AND (InfoPublDate >= '2021-01-01' AND InfoPublDate < '2022-01-01');
