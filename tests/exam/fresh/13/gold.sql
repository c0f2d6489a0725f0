-- turn: fresh13----1----1 basic
SELECT ChiName AS "text", GeneralManager AS "text", SecuAffairsRepr AS "text", OfficeAddr AS "text"
FROM lc_stockarchives WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='太阳纸业');

-- turn: fresh13----1----2 basic
SELECT ListedDate AS "date:%Y-%m-%d" FROM secumain WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='太阳纸业');

-- turn: fresh13----1----3 statistics
SELECT count(*)-1 AS "number"
FROM lc_stockarchives WHERE State=(SELECT State
FROM lc_stockarchives WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='太阳纸业'));

-- turn: fresh13----2----1 statistics
SELECT count(*) AS "number"
FROM cs_stockpatterns p JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-08-18' AND '2020-08-18 23:59' AND IfHighestHPriceRY=1;
-- or
SELECT count(*) AS "number"
FROM cs_stockpatterns p JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-08-18' AND '2020-08-18 23:59' AND IfHighestCPriceRY=1;

-- turn: fresh13----2----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", TurnoverRate AS "number:2"
FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-08-18' AND '2020-08-18 23:59' AND InnerCode IN (SELECT InnerCode
FROM cs_stockpatterns p JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-08-18' AND '2020-08-18 23:59' AND IfHighestHPriceRY=1) ORDER BY TurnoverRate DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", TurnoverRate AS "number:2"
FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-08-18' AND '2020-08-18 23:59' AND InnerCode IN (SELECT InnerCode
FROM cs_stockpatterns p JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-08-18' AND '2020-08-18 23:59' AND IfHighestCPriceRY=1) ORDER BY TurnoverRate DESC LIMIT 1;

-- turn: fresh13----2----3 complex
SELECT OpenPrice AS "number", ClosePrice AS "number"
FROM qt_dailyquote WHERE TradingDay BETWEEN '2020-08-19' AND '2020-08-19 23:59' AND InnerCode=(SELECT InnerCode
FROM qt_stockperformance WHERE TradingDay BETWEEN '2020-08-18' AND '2020-08-18 23:59' AND InnerCode IN (SELECT InnerCode
FROM cs_stockpatterns p JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-08-18' AND '2020-08-18 23:59' AND IfHighestHPriceRY=1) ORDER BY TurnoverRate DESC LIMIT 1);
-- or
SELECT OpenPrice AS "number", ClosePrice AS "number"
FROM qt_dailyquote WHERE TradingDay BETWEEN '2020-08-19' AND '2020-08-19 23:59' AND InnerCode=(SELECT InnerCode
FROM qt_stockperformance WHERE TradingDay BETWEEN '2020-08-18' AND '2020-08-18 23:59' AND InnerCode IN (SELECT InnerCode
FROM cs_stockpatterns p JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-08-18' AND '2020-08-18 23:59' AND IfHighestCPriceRY=1) ORDER BY TurnoverRate DESC LIMIT 1);

-- turn: fresh13----3----1 basic
SELECT EmployeeSum AS "number"
FROM lc_staff WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='东山精密') AND MergeMark=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND TypeName='生产人员';

-- turn: fresh13----3----2 statistics
SELECT 100.0*sum(EmployeeSum*(TypeName='大专'))/sum(EmployeeSum*(ClassfiedMethod=9000)) AS "number:2"
FROM lc_staff WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='东山精密') AND MergeMark=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59';

-- turn: fresh13----3----3 statistics
SELECT (v) || '|' || abs(v) AS "number" FROM (SELECT sum(iif(EndDate>'2021-06-01',1,-1)*EmployeeSum) v
FROM lc_staff WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='东山精密') AND MergeMark=1 AND ClassfiedMethod=9000 AND date(EndDate) IN ('2020-12-31','2021-12-31'));

-- turn: fresh13----4----1 basic
SELECT ClassName AS "text", SubclassName AS "text"
FROM lc_conceptlist WHERE ConceptName='冷链物流';

-- turn: fresh13----4----2 statistics
SELECT count(DISTINCT InnerCode) AS "number"
FROM lc_coconcept c JOIN lc_conceptlist l USING (ConceptCode) JOIN secumain s USING (InnerCode) WHERE ConceptName='冷链物流' AND InDate<'2021-07-01' AND (OutDate IS NULL OR OutDate>='2021-07-01');

-- turn: fresh13----4----3 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", NegotiableMV AS "number"
FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2021-06-30' AND '2021-06-30 23:59' AND InnerCode IN (SELECT InnerCode
FROM lc_coconcept c JOIN lc_conceptlist l USING (ConceptCode) JOIN secumain s USING (InnerCode) WHERE ConceptName='冷链物流' AND InDate<'2021-07-01' AND (OutDate IS NULL OR OutDate>='2021-07-01')) ORDER BY NegotiableMV DESC LIMIT 1;

-- turn: fresh13----5----1 basic
SELECT ExpensedRDInput AS "number:2", CapitalizedRDInput AS "number:2"
FROM lc_intassetsdetail WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='汇川技术') AND IfMerged=1 AND IfAdjusted=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59';

-- turn: fresh13----5----2 basic
SELECT RDStaffNumRatio AS "number"
FROM lc_intassetsdetail WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='汇川技术') AND IfMerged=1 AND IfAdjusted=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59';

-- turn: fresh13----5----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text"
FROM lc_intassetsdetail JOIN secumain s USING (CompanyCode) WHERE IfMerged=1 AND IfAdjusted=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' ORDER BY RDStaffNum DESC LIMIT 3;

-- turn: fresh13----6----1 basic
SELECT SecuAbbr || '|ANTA' AS "text", CompanySecretary AS "text", AuditInstitution AS "text"
FROM hk_stockarchives JOIN hk_secumain s USING (CompanyCode) WHERE SecuAbbr='安踏体育';

-- turn: fresh13----6----2 basic
SELECT (ChangePCTRMThree) || '|' || abs(ChangePCTRMThree) AS "number:2", TurnoverRateRMThree AS "number:2"
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuAbbr='安踏体育') AND TradingDay BETWEEN '2021-04-20' AND '2021-04-20 23:59';

-- turn: fresh13----6----3 statistics
SELECT count(*) AS "number"
FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-04-20' AND '2021-04-20 23:59' AND ChangePCTRMThree>(SELECT ChangePCTRMThree
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuAbbr='安踏体育') AND TradingDay BETWEEN '2021-04-20' AND '2021-04-20 23:59');

-- turn: fresh13----7----1 basic
SELECT SecuAbbr AS "text"
FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2021-03-09' AND '2021-03-09 23:59' ORDER BY TurnoverValue DESC LIMIT 1 OFFSET 1;

-- turn: fresh13----7----2 basic
SELECT SecuAbbr AS "text"
FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2021-03-09' AND '2021-03-09 23:59' ORDER BY RangePCT DESC LIMIT 1 OFFSET 1;

-- turn: fresh13----7----3 basic
SELECT SecuAbbr AS "text"
FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2021-03-09' AND '2021-03-09 23:59' ORDER BY TotalMV LIMIT 1;

-- turn: fresh13----8----1 basic
SELECT SalariesPayable AS "number"
FROM lc_balancesheetall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='福耀玻璃') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59' AND IfMerged=2 AND IfAdjusted=2;

-- turn: fresh13----8----2 basic
SELECT TotalProfit AS "number"
FROM lc_incomestatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='福耀玻璃') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59' AND IfMerged=2 AND IfAdjusted=2;

-- turn: fresh13----8----3 basic
SELECT SubtotalFinanceCashOutflow AS "number"
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='福耀玻璃') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59' AND IfMerged=2 AND IfAdjusted=2;

-- turn: fresh13----9----1 basic
SELECT c.EngName AS "text", PEOCity AS "text"
FROM us_companyinfo c JOIN us_secumain USING (CompanyCode) WHERE InnerCode=(SELECT InnerCode
FROM us_secumain WHERE SecuCode='NTES');

-- turn: fresh13----9----2 statistics
SELECT TradingDay AS "date:%Y-%m-%d", Close AS "number"
FROM us_dailyquote WHERE InnerCode=(SELECT InnerCode
FROM us_secumain WHERE SecuCode='NTES') AND TradingDay BETWEEN '2021-01-01' AND '2021-12-31 23:59' ORDER BY Volume DESC LIMIT 1;

-- turn: fresh13----9----3 complex
SELECT count(*) AS "number"
FROM us_dailyquote WHERE ChangePCT<0 AND TradingDay=(SELECT TradingDay
FROM us_dailyquote WHERE InnerCode=(SELECT InnerCode
FROM us_secumain WHERE SecuCode='NTES') AND TradingDay BETWEEN '2021-01-01' AND '2021-12-31 23:59' ORDER BY Volume DESC LIMIT 1);

-- turn: fresh13----10----1 statistics
SELECT count(*) AS "number", sum(FundType='混合型') AS "number"
FROM mf_fundarchives f JOIN mf_investadvisoroutline a USING (InvestAdvisorCode) JOIN secumain s USING (InnerCode) WHERE InvestAdvisorAbbrName='富国基金' AND f.EstablishmentDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';
-- or
SELECT count(DISTINCT MainCode) AS "number", count(DISTINCT iif(FundType='混合型',MainCode,NULL)) AS "number"
FROM mf_fundarchives f JOIN mf_investadvisoroutline a USING (InvestAdvisorCode) JOIN secumain s USING (InnerCode) WHERE InvestAdvisorAbbrName='富国基金' AND f.EstablishmentDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';

-- turn: fresh13----10----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", FoundedSize AS "number"
FROM mf_fundarchives f JOIN mf_investadvisoroutline a USING (InvestAdvisorCode) JOIN secumain s USING (InnerCode) WHERE InvestAdvisorAbbrName='富国基金' AND f.EstablishmentDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY FoundedSize LIMIT 1;

-- turn: fresh13----10----3 basic
SELECT Manager AS "text", PerformanceBenchMark AS "text"
FROM mf_fundarchives f JOIN mf_investadvisoroutline a USING (InvestAdvisorCode) JOIN secumain s USING (InnerCode) WHERE InvestAdvisorAbbrName='富国基金' AND f.EstablishmentDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY FoundedSize LIMIT 1;

-- turn: fresh13----11----1 statistics
SELECT count(*) AS "number"
FROM mf_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='招商裕民债券') AND IfDistributed=1 AND EndDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';
SELECT DividendRatioBeforeTax AS "number"
FROM mf_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='招商裕民债券') AND IfDistributed=1 AND EndDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';
-- or
SELECT count(*) AS "number"
FROM mf_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='招商裕民债券') AND IfDistributed=1 AND ExRightDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';
SELECT DividendRatioBeforeTax AS "number"
FROM mf_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='招商裕民债券') AND IfDistributed=1 AND ExRightDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';

-- turn: fresh13----11----2 basic
SELECT ReDate AS "date:%Y-%m-%d"
FROM mf_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='招商裕民债券') AND IfDistributed=1 AND EndDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY ReDate LIMIT 1;
-- or
SELECT ReDate AS "date:%Y-%m-%d"
FROM mf_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='招商裕民债券') AND IfDistributed=1 AND ExRightDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY ReDate LIMIT 1;

-- turn: fresh13----11----3 complex
SELECT sum(ActualRatioAfterTax)*5000 AS "number:2"
FROM mf_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='招商裕民债券') AND IfDistributed=1 AND EndDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';
-- or
SELECT sum(ActualRatioAfterTax)*5000 AS "number:2"
FROM mf_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='招商裕民债券') AND IfDistributed=1 AND ExRightDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';

-- turn: fresh13----12----1 statistics
SELECT TurnoverValue AS "number", TradingDay AS "date:%Y年%m月%d日"
FROM qt_dailyquote WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='通化东宝') AND TradingDay=(SELECT TradingDay
FROM qt_dailyquote WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='通化东宝') AND TradingDay BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY TurnoverValue DESC LIMIT 1);

-- turn: fresh13----12----2 basic
SELECT VolumeRatio AS "number:4", VR AS "number:4"
FROM cs_turnovervoltecindex WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='通化东宝') AND IndexCycle=0 AND TradingDay=(SELECT TradingDay
FROM qt_dailyquote WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='通化东宝') AND TradingDay BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY TurnoverValue DESC LIMIT 1);

-- turn: fresh13----12----3 basic
SELECT IfHighestCPriceRM=1 AS "yesno"
FROM cs_stockpatterns WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='通化东宝') AND TradingDay=(SELECT TradingDay
FROM qt_dailyquote WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='通化东宝') AND TradingDay BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY TurnoverValue DESC LIMIT 1);

-- turn: fresh13----13----1 basic
SELECT (SELECT SecondIndustryName
FROM lc_exgindustry WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='北方华创') AND Standard=38 AND IfPerformed=1) AS "text";

-- turn: fresh13----13----2 basic
SELECT PS_TTM AS "number", FreeFloatMV AS "number"
FROM lc_industryvaluation WHERE TradingDay BETWEEN '2021-11-30' AND '2021-11-30 23:59' AND Classification=2 AND IndustryName=(SELECT SecondIndustryName
FROM lc_exgindustry WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='北方华创') AND Standard=38 AND IfPerformed=1);

-- turn: fresh13----13----3 complex
SELECT 100*TotalMV/(SELECT TotalMV
FROM lc_industryvaluation WHERE TradingDay BETWEEN '2021-11-30' AND '2021-11-30 23:59' AND Classification=2 AND IndustryName=(SELECT SecondIndustryName
FROM lc_exgindustry WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='北方华创') AND Standard=38 AND IfPerformed=1)) AS "number:2"
FROM qt_stockperformance WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='北方华创') AND TradingDay BETWEEN '2021-11-30' AND '2021-11-30 23:59';

-- turn: fresh13----14----1 statistics
SELECT count(*) AS "number", sum(LatestGuaranteeSum) AS "number"
FROM lc_warrant WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='桐昆股份') AND InfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59';
-- or
SELECT count(*) AS "number", sum(LatestGuaranteeSum) AS "number"
FROM lc_warrant WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='桐昆股份') AND InitialInfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59';

-- turn: fresh13----14----2 statistics
SELECT SecuredParty AS "text", GuaranteeTerm AS "number"
FROM lc_warrant WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='桐昆股份') AND InfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' ORDER BY LatestGuaranteeSum DESC LIMIT 1;
-- or
SELECT SecuredParty AS "text", GuaranteeTerm AS "number"
FROM lc_warrant WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='桐昆股份') AND InitialInfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' ORDER BY LatestGuaranteeSum DESC LIMIT 1;

-- turn: fresh13----14----3 complex
SELECT 100*(SELECT sum(LatestGuaranteeSum)
FROM lc_warrant WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='桐昆股份') AND InfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59')/TotalShareholderEquity AS "number:2"
FROM lc_balancesheetall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='桐昆股份') AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;
-- or
SELECT 100*(SELECT sum(LatestGuaranteeSum)
FROM lc_warrant WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='桐昆股份') AND InitialInfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59')/TotalShareholderEquity AS "number:2"
FROM lc_balancesheetall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='桐昆股份') AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh13----15----1 statistics
SELECT SHName AS "text"
FROM lc_nationalstockholdst WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='中国中铁') AND EndDate BETWEEN '2020-06-30' AND '2020-06-30 23:59';

-- turn: fresh13----15----2 statistics
SELECT sum(PCTOfTotalShares) AS "number:2"
FROM lc_nationalstockholdst WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='中国中铁') AND EndDate BETWEEN '2020-06-30' AND '2020-06-30 23:59';

-- turn: fresh13----15----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", sum(HoldAShareSum) AS "number"
FROM lc_nationalstockholdst JOIN secumain s USING (CompanyCode) WHERE EndDate BETWEEN '2020-06-30' AND '2020-06-30 23:59' GROUP BY CompanyCode ORDER BY sum(HoldAShareSum) DESC LIMIT 1;

-- turn: fresh13----16----1 basic
SELECT HugeBuyValue AS "number", HugeSellValue AS "number", (HugeNetBuyValue) || '|' || abs(HugeNetBuyValue) AS "number"
FROM cs_stockcapflowindex WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='赣锋锂业') AND TimeRange=1 AND TradingDay BETWEEN '2020-07-13' AND '2020-07-13 23:59';

-- turn: fresh13----16----2 statistics
SELECT (HugeBValueRatio-MediumBValueRatio) || '|' || abs(HugeBValueRatio-MediumBValueRatio) AS "number:2"
FROM cs_stockcapflowindex WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='赣锋锂业') AND TimeRange=1 AND TradingDay BETWEEN '2020-07-13' AND '2020-07-13 23:59';

-- turn: fresh13----16----3 complex
SELECT sum(MainNetBuyValue>0) AS "number", (sum(MainNetBuyValue)) || '|' || abs(sum(MainNetBuyValue)) AS "number:2"
FROM cs_stockcapflowindex WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='赣锋锂业') AND TimeRange=1 AND TradingDay BETWEEN '2020-07-01' AND '2020-07-31 23:59';

-- turn: fresh13----17----1 statistics
SELECT count(*) AS "number"
FROM lc_investorra r WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='广联达') AND ReceptionDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';

-- turn: fresh13----17----2 basic
SELECT ReceptionDate AS "date:%Y-%m-%d", Place AS "text"
FROM lc_investorra r WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='广联达') AND ReceptionDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY ReceptionDate LIMIT 1;

-- turn: fresh13----17----3 complex
SELECT count(DISTINCT Participant) AS "number"
FROM lc_investordetail WHERE RID IN (SELECT ID
FROM lc_investorra r WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='广联达') AND ReceptionDate BETWEEN '2020-01-01' AND '2020-12-31 23:59');

-- turn: fresh13----18----1 basic
SELECT RelatedPartyName AS "text", TradingValue AS "number"
FROM lc_suppcustdetail WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='欣旺达') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND RelationType=6 AND SerialNumber=1;

-- turn: fresh13----18----2 basic
SELECT Ratio AS "number:2"
FROM lc_suppcustdetail WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='欣旺达') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND RelationType=4 AND SerialNumber=999;
-- or
SELECT sum(Ratio) AS "number:2"
FROM lc_suppcustdetail WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='欣旺达') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND RelationType=4 AND SerialNumber<=5;

-- turn: fresh13----18----3 statistics
SELECT count(DISTINCT CompanyCode) AS "number"
FROM lc_suppcustdetail WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND RelationType=4 AND SerialNumber=999 AND Ratio>50;

-- turn: fresh13----19----1 basic
SELECT AccountingFirms AS "text", substr(CPA,1,instr(CPA,'、')-1) AS "text", substr(CPA,instr(CPA,'、')+1) AS "text"
FROM lc_auditopinion WHERE EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND AuditReportsType=1 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='索菲亚');

-- turn: fresh13----19----2 statistics
SELECT count(DISTINCT CompanyCode) AS "number"
FROM lc_auditopinion WHERE EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND AuditReportsType=1 AND AccountingFirms=(SELECT AccountingFirms
FROM lc_auditopinion WHERE EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND AuditReportsType=1 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='索菲亚'));

-- turn: fresh13----19----3 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text"
FROM lc_incomestatementall JOIN secumain s USING (CompanyCode) WHERE EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND CompanyCode IN (SELECT CompanyCode
FROM lc_auditopinion WHERE EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND AuditReportsType=1 AND AccountingFirms=(SELECT AccountingFirms
FROM lc_auditopinion WHERE EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND AuditReportsType=1 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='索菲亚'))) ORDER BY OperatingRevenue DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || '|' || s.ChiName AS "text"
FROM lc_incomestatementall JOIN secumain s USING (CompanyCode) WHERE EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1 AND CompanyCode IN (SELECT CompanyCode
FROM lc_auditopinion WHERE EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND AuditReportsType=1 AND AccountingFirms=(SELECT AccountingFirms
FROM lc_auditopinion WHERE EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND AuditReportsType=1 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='索菲亚'))) ORDER BY OperatingRevenue DESC LIMIT 1;

-- turn: fresh13----20----1 statistics
SELECT count(DISTINCT CompanyCode) AS "number"
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND ActionWays=4001;
-- or
SELECT count(DISTINCT CompanyCode) AS "number"
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';
-- or
SELECT count(DISTINCT CompanyCode) AS "number"
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND ActionWays=4001;
-- or
SELECT count(DISTINCT CompanyCode) AS "number"
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';

-- turn: fresh13----20----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", sum(EntrustFinanceSum) AS "number"
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND ActionWays=4001 GROUP BY CompanyCode ORDER BY sum(EntrustFinanceSum) DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", sum(EntrustFinanceSum) AS "number"
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' GROUP BY CompanyCode ORDER BY sum(EntrustFinanceSum) DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", sum(EntrustFinanceSum) AS "number"
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND ActionWays=4001 GROUP BY CompanyCode ORDER BY sum(EntrustFinanceSum) DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", sum(EntrustFinanceSum) AS "number"
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' GROUP BY CompanyCode ORDER BY sum(EntrustFinanceSum) DESC LIMIT 1;

-- turn: fresh13----20----3 statistics
SELECT ObjectName AS "text", EntrustFinanceTerm AS "number"
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND ActionWays=4001 AND CompanyCode=(SELECT CompanyCode
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND ActionWays=4001 GROUP BY CompanyCode ORDER BY sum(EntrustFinanceSum) DESC LIMIT 1) ORDER BY EntrustFinanceSum DESC LIMIT 1;
-- or
SELECT ObjectName AS "text", EntrustFinanceTerm AS "number"
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND CompanyCode=(SELECT CompanyCode
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' GROUP BY CompanyCode ORDER BY sum(EntrustFinanceSum) DESC LIMIT 1) ORDER BY EntrustFinanceSum DESC LIMIT 1;
-- or
SELECT ObjectName AS "text", EntrustFinanceTerm AS "number"
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND ActionWays=4001 AND CompanyCode=(SELECT CompanyCode
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND ActionWays=4001 GROUP BY CompanyCode ORDER BY sum(EntrustFinanceSum) DESC LIMIT 1) ORDER BY EntrustFinanceSum DESC LIMIT 1;
-- or
SELECT ObjectName AS "text", EntrustFinanceTerm AS "number"
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND CompanyCode=(SELECT CompanyCode
FROM lc_entrustinv JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' GROUP BY CompanyCode ORDER BY sum(EntrustFinanceSum) DESC LIMIT 1) ORDER BY EntrustFinanceSum DESC LIMIT 1;

-- turn: fresh13----21----1 basic
SELECT PlaPrice AS "number", ActualPlaRatio AS "number"
FROM lc_ashareplacement WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='牧原股份');

-- turn: fresh13----21----2 statistics
SELECT 100.0*ActualPlaVol/PlannedPlaVol AS "number:2"
FROM lc_ashareplacement WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='牧原股份');

-- turn: fresh13----21----3 complex
SELECT RightRegDate AS "date:%Y-%m-%d"
FROM lc_ashareplacement WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='牧原股份');
SELECT ClosePrice AS "number"
FROM qt_dailyquote WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='牧原股份') AND TradingDay=(SELECT RightRegDate
FROM lc_ashareplacement WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='牧原股份'));

-- turn: fresh13----22----1 statistics
SELECT Project AS "text", MainOperIncome AS "number"
FROM lc_mainoperincome WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海尔智家') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND Level=1 AND Classification=30 ORDER BY MainOperIncome DESC LIMIT 1;
-- or
SELECT Project AS "text", MainOperIncome AS "number"
FROM lc_mainoperincome WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海尔智家') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1 AND Level=1 AND Classification=30 ORDER BY MainOperIncome DESC LIMIT 1;

-- turn: fresh13----22----2 statistics
SELECT 100*max(MainOperIncome)/sum(MainOperIncome) AS "number:2"
FROM lc_mainoperincome WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海尔智家') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND Level=1 AND Classification=30;
-- or
SELECT 100*max(MainOperIncome)/sum(MainOperIncome) AS "number:2"
FROM lc_mainoperincome WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海尔智家') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1 AND Level=1 AND Classification=30;

-- turn: fresh13----22----3 statistics
SELECT Project AS "text", 100*GrossProfit AS "number:2"
FROM lc_mainoperincome WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海尔智家') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND Level=1 AND Classification=20 ORDER BY GrossProfit LIMIT 1;
-- or
SELECT Project AS "text", 100*GrossProfit AS "number:2"
FROM lc_mainoperincome WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海尔智家') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1 AND Level=1 AND Classification=20 ORDER BY GrossProfit LIMIT 1;

-- turn: fresh13----23----1 basic
SELECT IndTotalAssets AS "number", IndNetProfit AS "number"
FROM lc_indfinindicators WHERE Classification=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND DataMark=1 AND IndustryName='食品饮料';
-- or
SELECT IndTotalAssets AS "number", IndNetProfit AS "number"
FROM lc_indfinindicators WHERE Classification=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND DataMark=2 AND IndustryName='食品饮料';

-- turn: fresh13----23----2 basic
SELECT GrossIncomeRatio AS "number:2", DebtAssetsRatio AS "number:2"
FROM lc_indfinindicators WHERE Classification=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND DataMark=1 AND IndustryName='食品饮料';
-- or
SELECT GrossIncomeRatio AS "number:2", DebtAssetsRatio AS "number:2"
FROM lc_indfinindicators WHERE Classification=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND DataMark=2 AND IndustryName='食品饮料';

-- turn: fresh13----23----3 statistics
SELECT IndustryName AS "text"
FROM lc_indfinindicators WHERE Classification=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND DataMark=1 ORDER BY NetProfitRatio DESC LIMIT 3;
-- or
SELECT IndustryName AS "text"
FROM lc_indfinindicators WHERE Classification=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND DataMark=2 ORDER BY NetProfitRatio DESC LIMIT 3;

-- turn: fresh13----24----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", LatestSuitSum AS "number"
FROM lc_suitarbitration JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY LatestSuitSum DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", LatestSuitSum AS "number"
FROM lc_suitarbitration JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY LatestSuitSum DESC LIMIT 1;

-- turn: fresh13----24----2 basic
SELECT Plaintiff AS "text", Defendant AS "text", InquisitionInstitute AS "text"
FROM lc_suitarbitration JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY LatestSuitSum DESC LIMIT 1;
-- or
SELECT Plaintiff AS "text", Defendant AS "text", InquisitionInstitute AS "text"
FROM lc_suitarbitration JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY LatestSuitSum DESC LIMIT 1;

-- turn: fresh13----24----3 statistics
SELECT count(*) AS "number"
FROM lc_suitarbitration JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND SubjectMatterStat=(SELECT SubjectMatterStat
FROM lc_suitarbitration JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY LatestSuitSum DESC LIMIT 1);
-- or
SELECT count(*) AS "number"
FROM lc_suitarbitration JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND SubjectMatterStat=(SELECT SubjectMatterStat
FROM lc_suitarbitration JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY LatestSuitSum DESC LIMIT 1);

-- turn: fresh13----25----1 statistics
SELECT count(*) AS "number", count(DISTINCT CompanyCode) AS "number"
FROM lc_capitalinvest JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND RaisingMethod=3;

-- turn: fresh13----25----2 statistics
SELECT InvestProject AS "text", s.SecuAbbr || '|' || s.ChiName AS "text"
FROM lc_capitalinvest JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND RaisingMethod=3 ORDER BY PlannedSum DESC LIMIT 1;

-- turn: fresh13----25----3 basic
SELECT LegalRepr AS "text", Website AS "text"
FROM lc_stockarchives WHERE CompanyCode=(SELECT CompanyCode
FROM lc_capitalinvest JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND RaisingMethod=3 ORDER BY PlannedSum DESC LIMIT 1);

-- turn: fresh13----26----1 statistics
SELECT count(*) AS "number", max(IssuePrice) AS "number"
FROM lc_legaldistribution WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='东鹏饮料') AND DistributionReason=2;
-- or
SELECT count(DISTINCT AquirerName) AS "number", max(IssuePrice) AS "number"
FROM lc_legaldistribution WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='东鹏饮料') AND DistributionReason=2;

-- turn: fresh13----26----2 statistics
SELECT AquirerName AS "text", AquirerAmount AS "number"
FROM lc_legaldistribution WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='东鹏饮料') AND DistributionReason=2 ORDER BY AquiredSum DESC LIMIT 1;

-- turn: fresh13----26----3 complex
SELECT (100*(ClosePrice/(SELECT max(IssuePrice)
FROM lc_legaldistribution WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='东鹏饮料') AND DistributionReason=2)-1)) || '|' || abs(100*(ClosePrice/(SELECT max(IssuePrice)
FROM lc_legaldistribution WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='东鹏饮料') AND DistributionReason=2)-1)) AS "number:2"
FROM qt_dailyquote WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='东鹏饮料') ORDER BY TradingDay LIMIT 1;

-- turn: fresh13----27----1 basic
SELECT PubOrgName AS "text", PubDate AS "date:%Y-%m-%d", BasePoint AS "number"
FROM lc_indexbasicinfo WHERE IndexCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='申万汽车');

-- turn: fresh13----27----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM secumain s WHERE InnerCode IN (SELECT SecuInnerCode
FROM lc_indexcomponent WHERE IndexInnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='申万汽车') AND InDate<'2022-01-01' AND (OutDate IS NULL OR OutDate>='2022-01-01'));

-- turn: fresh13----27----3 complex
SELECT sum(TotalMV)/1e8 AS "number:2"
FROM qt_stockperformance WHERE TradingDay BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND InnerCode IN (SELECT SecuInnerCode
FROM lc_indexcomponent WHERE IndexInnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='申万汽车') AND InDate<'2022-01-01' AND (OutDate IS NULL OR OutDate>='2022-01-01'));

-- turn: fresh13----28----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", SaleProceeds AS "number"
FROM lc_regroup JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND SaleProceeds IS NOT NULL ORDER BY SaleProceeds DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", SaleProceeds AS "number"
FROM lc_regroup JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND SaleProceeds IS NOT NULL ORDER BY SaleProceeds DESC LIMIT 1;

-- turn: fresh13----28----2 basic
SELECT ObjectName AS "text", AssetBookValue AS "number"
FROM lc_regroup JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND SaleProceeds IS NOT NULL ORDER BY SaleProceeds DESC LIMIT 1;
-- or
SELECT ObjectName AS "text", AssetBookValue AS "number"
FROM lc_regroup JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND SaleProceeds IS NOT NULL ORDER BY SaleProceeds DESC LIMIT 1;

-- turn: fresh13----28----3 statistics
SELECT (100*(SaleProceeds/AssetBookValue-1)) || '|' || abs(100*(SaleProceeds/AssetBookValue-1)) AS "number:2"
FROM lc_regroup JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND SaleProceeds IS NOT NULL ORDER BY SaleProceeds DESC LIMIT 1;
-- or
SELECT (100*(SaleProceeds/AssetBookValue-1)) || '|' || abs(100*(SaleProceeds/AssetBookValue-1)) AS "number:2"
FROM lc_regroup JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND SaleProceeds IS NOT NULL ORDER BY SaleProceeds DESC LIMIT 1;

-- turn: fresh13----29----1 basic
SELECT OperatingExpense AS "number", AdministrationExpense AS "number"
FROM lc_incomestatementall WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='伊利股份');
-- or
SELECT OperatingExpense AS "number", AdministrationExpense AS "number"
FROM lc_incomestatementall WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='伊利股份');

-- turn: fresh13----29----2 statistics
SELECT 100*OperatingExpense/OperatingRevenue AS "number:2"
FROM lc_incomestatementall WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='伊利股份');
-- or
SELECT 100*OperatingExpense/OperatingRevenue AS "number:2"
FROM lc_incomestatementall WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='伊利股份');

-- turn: fresh13----29----3 complex
SELECT count(*) AS "number"
FROM lc_incomestatementall WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND CompanyCode IN (SELECT CompanyCode
FROM lc_exgindustry WHERE Standard=38 AND IfPerformed=1 AND FirstIndustryName='食品饮料') AND OperatingExpense/OperatingRevenue>(SELECT OperatingExpense/OperatingRevenue
FROM lc_incomestatementall WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='伊利股份'));
-- or
SELECT count(*) AS "number"
FROM lc_incomestatementall WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1 AND CompanyCode IN (SELECT CompanyCode
FROM lc_exgindustry WHERE Standard=38 AND IfPerformed=1 AND FirstIndustryName='食品饮料') AND OperatingExpense/OperatingRevenue>(SELECT OperatingExpense/OperatingRevenue
FROM lc_incomestatementall WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='伊利股份'));

-- turn: fresh13----30----1 basic
SELECT OpenPrice AS "number", ClosePrice AS "number"
FROM qt_dailyquote WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='紫金矿业') AND TradingDay BETWEEN '2020-11-16' AND '2020-11-16 23:59';

-- turn: fresh13----30----2 statistics
SELECT count(*) AS "number"
FROM qt_dailyquote WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='紫金矿业') AND TradingDay BETWEEN '2020-11-01' AND '2020-11-30 23:59' AND ClosePrice>OpenPrice AND TurnoverVolume>0;

-- turn: fresh13----30----3 complex
WITH m AS (SELECT substr(TradingDay,1,7) ym, max(TradingDay), ClosePrice c
FROM qt_dailyquote WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='紫金矿业') AND TradingDay BETWEEN '2019-12-01' AND '2020-12-31 23:59' GROUP BY 1), r AS (SELECT cast(substr(ym,6) AS int) k, ym, 100*(c/lag(c) OVER (ORDER BY ym)-1) v FROM m) SELECT k || '月|' || ym || '|' || substr('JanFebMarAprMayJunJulAugSepOctNovDec',k*3-2,3) AS "text", v AS "number:2" FROM r ORDER BY v DESC LIMIT 1;

-- turn: fresh13----31----1 basic
SELECT SHList AS "text", HoldSum AS "number"
FROM lc_mainshlistnew WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='立讯精密') AND InfoTypeCode=2 AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59' AND SHNo=3;

-- turn: fresh13----31----2 statistics
SELECT sum(HoldSum) AS "number"
FROM lc_mainshlistnew WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='立讯精密') AND InfoTypeCode=2 AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59';

-- turn: fresh13----31----3 complex
SELECT SHList AS "text"
FROM lc_mainshlistnew WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='立讯精密') AND InfoTypeCode=2 AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59' AND SHList NOT IN (SELECT SHList
FROM lc_mainshlistnew WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='立讯精密') AND InfoTypeCode=2 AND EndDate BETWEEN '2021-03-31' AND '2021-03-31 23:59');

-- turn: fresh13----31----4 basic
SELECT SHNum AS "number"
FROM lc_shnumber WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='立讯精密') AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59';

-- turn: fresh13----32----1 basic
SELECT Close AS "number"
FROM us_dailyquote WHERE InnerCode=(SELECT InnerCode
FROM us_secumain WHERE SecuCode='PDD') AND TradingDay BETWEEN '2021-02-17' AND '2021-02-17 23:59';

-- turn: fresh13----32----2 basic
SELECT Close AS "number"
FROM us_dailyquote WHERE InnerCode=(SELECT InnerCode
FROM us_secumain WHERE SecuCode='BILI') AND TradingDay BETWEEN '2021-02-17' AND '2021-02-17 23:59';

-- turn: fresh13----32----3 complex
SELECT (100*(b.Close/a.Close-1)) || '|' || abs(100*(b.Close/a.Close-1)) AS "number:2"
FROM us_dailyquote a JOIN us_dailyquote b USING (InnerCode) JOIN us_secumain s USING (InnerCode) WHERE SecuCode IN ('PDD','BILI') AND a.TradingDay BETWEEN '2021-02-17' AND '2021-02-17 23:59' AND b.TradingDay BETWEEN '2021-12-31' AND '2021-12-31 23:59';

-- turn: fresh13----33----1 complex
SELECT count(*) AS "number"
FROM lc_balancesheetall JOIN secumain s USING (CompanyCode) WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND TotalLiability<0.3*TotalAssets AND CashEquivalents>5e9;
-- or
SELECT count(*) AS "number"
FROM lc_balancesheetall JOIN secumain s USING (CompanyCode) WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1 AND TotalLiability<0.3*TotalAssets AND CashEquivalents>5e9;

-- turn: fresh13----33----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", CashEquivalents/1e8 AS "number:2"
FROM lc_balancesheetall JOIN secumain s USING (CompanyCode) WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND TotalLiability<0.3*TotalAssets AND CashEquivalents>5e9 ORDER BY CashEquivalents DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", CashEquivalents/1e8 AS "number:2"
FROM lc_balancesheetall JOIN secumain s USING (CompanyCode) WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1 AND TotalLiability<0.3*TotalAssets AND CashEquivalents>5e9 ORDER BY CashEquivalents DESC LIMIT 1;

-- turn: fresh13----33----3 basic
SELECT ListedDate AS "date"
FROM lc_balancesheetall JOIN secumain s USING (CompanyCode) WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND TotalLiability<0.3*TotalAssets AND CashEquivalents>5e9 ORDER BY CashEquivalents DESC LIMIT 1;
-- or
SELECT ListedDate AS "date"
FROM lc_balancesheetall JOIN secumain s USING (CompanyCode) WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1 AND TotalLiability<0.3*TotalAssets AND CashEquivalents>5e9 ORDER BY CashEquivalents DESC LIMIT 1;

-- turn: fresh13----34----1 basic
SELECT CashDiviRMB AS "number", RightRegDate AS "date"
FROM lc_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='中国神华') AND IfDividend=1 AND EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59';

-- turn: fresh13----34----2 complex
SELECT 100*(SELECT TotalCashDiviComRMB
FROM lc_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='中国神华') AND IfDividend=1 AND EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59')/NPParentCompanyOwners AS "number:2"
FROM lc_incomestatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='中国神华') AND EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;
-- or
SELECT 100*(SELECT TotalCashDiviComRMB
FROM lc_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='中国神华') AND IfDividend=1 AND EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59')/NPParentCompanyOwners AS "number:2"
FROM lc_incomestatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='中国神华') AND EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1;

-- turn: fresh13----34----3 complex
SELECT 100*(SELECT TotalCashDiviComRMB
FROM lc_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='中国神华') AND IfDividend=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59')/NPParentCompanyOwners AS "number:2"
FROM lc_incomestatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='中国神华') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;
-- or
SELECT 100*(SELECT TotalCashDiviComRMB
FROM lc_dividend WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='中国神华') AND IfDividend=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59')/NPParentCompanyOwners AS "number:2"
FROM lc_incomestatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='中国神华') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1;
