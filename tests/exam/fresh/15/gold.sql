-- Batch 15. The questions and this gold are model-written and model-labelled.
-- Conversations 1-14 follow the competition's shapes, 15-23 its style in other shapes, 24-34 an analyst in a chat box.

-- turn: fresh15----1----1 basic
SELECT SecuAffairsRepr AS "text", OfficeAddr AS "text", OfficeZipCode AS "text"
FROM lc_stockarchives WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='卧龙电驱');

-- turn: fresh15----1----2 basic
SELECT AccountingFirm || '|' || replace(AccountingFirm,'（特殊普通合伙）','') AS "text"
FROM lc_stockarchives WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='卧龙电驱');

-- turn: fresh15----1----3 statistics
SELECT count(*) AS "number", sum(State=(SELECT AreaInnerCode
FROM lc_areacode WHERE AreaChiName='广东省')) AS "number"
FROM lc_stockarchives WHERE AccountingFirm=(SELECT AccountingFirm
FROM lc_stockarchives WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='卧龙电驱'));

-- turn: fresh15----2----1 basic
SELECT AvgPrice AS "number:2", RangePCT AS "number:2"
FROM qt_stockperformance WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='片仔癀') AND TradingDay BETWEEN '2020-08-13' AND '2020-08-13 23:59';

-- turn: fresh15----2----2 basic
SELECT (ChangePCTYTD) || '|' || abs(ChangePCTYTD) AS "number:2"
FROM qt_stockperformance WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='片仔癀') AND TradingDay BETWEEN '2020-08-13' AND '2020-08-13 23:59';

-- turn: fresh15----2----3 statistics
SELECT count(*) AS "number"
FROM qt_stockperformance WHERE TradingDay BETWEEN '2020-08-13' AND '2020-08-13 23:59' AND ChangePCTYTD>(SELECT ChangePCTYTD
FROM qt_stockperformance WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='片仔癀') AND TradingDay BETWEEN '2020-08-13' AND '2020-08-13 23:59');

-- turn: fresh15----3----1 basic
SELECT TConstruInProcess AS "number", LongtermLoan AS "number"
FROM lc_balancesheetall WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='太阳纸业') AND EndDate BETWEEN '2021-09-30' AND '2021-09-30 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh15----3----2 basic
SELECT RetainedProfit AS "number"
FROM lc_balancesheetall WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='太阳纸业') AND EndDate BETWEEN '2021-09-30' AND '2021-09-30 23:59' AND IfMerged=2 AND IfAdjusted=2;

-- turn: fresh15----3----3 basic
SELECT BorrowingRepayment AS "number"
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='太阳纸业') AND EndDate BETWEEN '2021-09-30' AND '2021-09-30 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh15----4----1 basic
SELECT IssuePrice AS "number", IssueVol AS "number"
FROM lc_ashareseasonednewissue WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='紫光国微');

-- turn: fresh15----4----2 basic
SELECT NewShareListDate AS "date:%Y-%m-%d", SNINetProceeds AS "number"
FROM lc_ashareseasonednewissue WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='紫光国微');

-- turn: fresh15----4----3 complex
SELECT (100*(q.ClosePrice/n.IssuePrice-1)) || '|' || abs(100*(q.ClosePrice/n.IssuePrice-1)) AS "number:2"
FROM lc_ashareseasonednewissue n JOIN qt_dailyquote q ON q.InnerCode=n.InnerCode AND date(q.TradingDay)=date(n.NewShareListDate) WHERE n.InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='紫光国微');

-- turn: fresh15----5----1 statistics
SELECT count(*) AS "number"
FROM lc_suitarbitration WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='协鑫集成') AND InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';

-- turn: fresh15----5----2 statistics
SELECT count(*) AS "number", sum(LatestSuitSum) AS "number"
FROM lc_suitarbitration WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='协鑫集成') AND InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND EventSubjectRole=20;

-- turn: fresh15----5----3 statistics
SELECT Plaintiff AS "text", InquisitionInstitute AS "text"
FROM lc_suitarbitration WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='协鑫集成') AND InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND EventSubjectRole=20 ORDER BY LatestSuitSum DESC LIMIT 1;

-- turn: fresh15----6----1 basic
SELECT CompanySecretary AS "text", AuditInstitution AS "text"
FROM hk_stockarchives WHERE CompanyCode=(SELECT CompanyCode
FROM hk_secumain WHERE SecuCode='06862');

-- turn: fresh15----6----2 statistics
SELECT TradingDay AS "date:%Y-%m-%d", (ChangePCT) || '|' || abs(ChangePCT) AS "number:2"
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuCode='06862') AND TradingDay BETWEEN '2021-04-01' AND '2021-06-30 23:59' ORDER BY ChangePCT LIMIT 1;

-- turn: fresh15----6----3 statistics
SELECT count(*) AS "number"
FROM cs_hkstockperformance WHERE ChangePCT<0 AND TradingDay=(SELECT TradingDay
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuCode='06862') AND TradingDay BETWEEN '2021-04-01' AND '2021-06-30 23:59' ORDER BY ChangePCT LIMIT 1);

-- turn: fresh15----7----1 basic
SELECT s.SecuCode AS "text", c.PEOAddress AS "text"
FROM us_secumain s JOIN us_companyinfo c USING (CompanyCode) WHERE s.SecuCode='ATHM';

-- turn: fresh15----7----2 basic
SELECT Open AS "number", Low AS "number"
FROM us_dailyquote WHERE InnerCode=(SELECT InnerCode
FROM us_secumain WHERE SecuCode='ATHM') AND TradingDay BETWEEN '2021-03-09' AND '2021-03-09 23:59';

-- turn: fresh15----7----3 statistics
SELECT count(*) AS "number"
FROM us_dailyquote WHERE InnerCode=(SELECT InnerCode
FROM us_secumain WHERE SecuCode='ATHM') AND TradingDay BETWEEN '2021-03-01' AND '2021-03-31 23:59' AND Close>(SELECT Open
FROM us_dailyquote WHERE InnerCode=(SELECT InnerCode
FROM us_secumain WHERE SecuCode='ATHM') AND TradingDay BETWEEN '2021-03-09' AND '2021-03-09 23:59');

-- turn: fresh15----8----1 basic
SELECT PerformanceBenchMark AS "text", FoundedSize AS "number"
FROM mf_fundarchives WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuAbbr='招商裕民债券');

-- turn: fresh15----8----2 statistics
SELECT count(*) AS "number", sum(DividendRatioBeforeTax) AS "number:3"
FROM mf_dividend WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuAbbr='招商裕民债券') AND IfDistributed=1 AND ExRightDate BETWEEN '2021-01-01' AND '2021-12-31 23:59';

-- turn: fresh15----8----3 basic
SELECT GeneralManager AS "text", ServiceLine AS "text"
FROM mf_investadvisoroutline JOIN mf_fundarchives USING (InvestAdvisorCode) WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuAbbr='招商裕民债券');

-- turn: fresh15----9----1 basic
SELECT BeginDate AS "date:%Y-%m-%d", ClassName AS "text"
FROM lc_conceptlist WHERE ConceptName='盐湖提锂';

-- turn: fresh15----9----2 statistics
SELECT count(DISTINCT InnerCode) AS "number"
FROM (SELECT InnerCode
FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName='盐湖提锂' AND date(InDate)<='2021-11-30' AND (OutDate IS NULL OR date(OutDate)>'2021-11-30'));

-- turn: fresh15----9----3 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", 100*NegotiableMV/sum(NegotiableMV) OVER () AS "number:2"
FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2021-11-30' AND '2021-11-30 23:59' AND InnerCode IN (SELECT InnerCode
FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName='盐湖提锂' AND date(InDate)<='2021-11-30' AND (OutDate IS NULL OR date(OutDate)>'2021-11-30')) ORDER BY NegotiableMV DESC LIMIT 1;

-- turn: fresh15----10----1 basic
SELECT SHList AS "text", HoldSum AS "number"
FROM lc_mainshlistnew WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='通化东宝') AND InfoTypeCode=2 AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59' AND SHNo=2;

-- turn: fresh15----10----2 statistics
SELECT sum(HoldSum) AS "number", sum(HoldSumChange<0) AS "number"
FROM lc_mainshlistnew WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='通化东宝') AND InfoTypeCode=2 AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59';

-- turn: fresh15----10----3 basic
SELECT SHNum AS "number"
FROM lc_shnumber WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='通化东宝') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59';

-- turn: fresh15----11----1 statistics
SELECT count(*) AS "number", sum(InvolvedSum) AS "number"
FROM lc_sharefp WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='赣锋锂业') AND TypeSelect IN (3,5) AND StartDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';

-- turn: fresh15----11----2 statistics
SELECT StartDate AS "date:%Y-%m-%d", ReceiverName AS "text"
FROM lc_sharefp WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='赣锋锂业') AND TypeSelect IN (3,5) AND StartDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY StartDate LIMIT 1;

-- turn: fresh15----11----3 basic
SELECT 100*PCTOfPledger AS "number:2"
FROM lc_sharefp WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='赣锋锂业') AND TypeSelect IN (3,5) AND StartDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY StartDate LIMIT 1;

-- turn: fresh15----12----1 statistics
SELECT count(*) AS "number"
FROM lc_investorra WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='坚朗五金') AND ReceptionDate BETWEEN '2021-01-01' AND '2021-12-31 23:59';

-- turn: fresh15----12----2 statistics
SELECT ReceptionDate AS "date:%Y-%m-%d", Place AS "text"
FROM lc_investorra WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='坚朗五金') AND ReceptionDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' ORDER BY ReceptionDate LIMIT 1;

-- turn: fresh15----12----3 complex
SELECT count(*) AS "number", sum(n>1) AS "number"
FROM (SELECT count(DISTINCT RID) n
FROM lc_investordetail WHERE RID IN (SELECT ID
FROM lc_investorra WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='坚朗五金') AND ReceptionDate BETWEEN '2021-01-01' AND '2021-12-31 23:59') GROUP BY Participant);

-- turn: fresh15----13----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", (HugeNetBuyValue) || '|' || abs(HugeNetBuyValue) AS "number"
FROM cs_stockcapflowindex JOIN secumain s USING (InnerCode) WHERE TimeRange=1 AND TradingDay BETWEEN '2021-05-18' AND '2021-05-18 23:59' ORDER BY HugeNetBuyValue LIMIT 1;

-- turn: fresh15----13----2 basic
SELECT VolumeRatio AS "number:2"
FROM cs_turnovervoltecindex WHERE IndexCycle=0 AND TradingDay BETWEEN '2021-05-18' AND '2021-05-18 23:59' AND InnerCode=(SELECT InnerCode
FROM cs_stockcapflowindex JOIN secumain s USING (InnerCode) WHERE TimeRange=1 AND TradingDay BETWEEN '2021-05-18' AND '2021-05-18 23:59' ORDER BY HugeNetBuyValue LIMIT 1);

-- turn: fresh15----13----3 basic
SELECT IfLowestClosePriceRW=1 AS "yesno"
FROM cs_stockpatterns WHERE TradingDay BETWEEN '2021-05-18' AND '2021-05-18 23:59' AND InnerCode=(SELECT InnerCode
FROM cs_stockcapflowindex JOIN secumain s USING (InnerCode) WHERE TimeRange=1 AND TradingDay BETWEEN '2021-05-18' AND '2021-05-18 23:59' ORDER BY HugeNetBuyValue LIMIT 1);

-- turn: fresh15----14----1 basic
SELECT FirstIndustryName AS "text"
FROM lc_exgindustry WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='淮北矿业') AND Standard=38 AND IfPerformed=1;

-- turn: fresh15----14----2 basic
SELECT PB_LF AS "number:2", DividendRatio AS "number:2"
FROM lc_industryvaluation WHERE Standard=41 AND Classification=1 AND TradingDay BETWEEN '2021-10-15' AND '2021-10-15 23:59' AND IndustryName='煤炭';

-- turn: fresh15----14----3 statistics
SELECT count(*) AS "number"
FROM lc_industryvaluation WHERE Standard=41 AND Classification=1 AND TradingDay BETWEEN '2021-10-15' AND '2021-10-15 23:59' AND PB_LF<(SELECT PB_LF
FROM lc_industryvaluation WHERE Standard=41 AND Classification=1 AND TradingDay BETWEEN '2021-10-15' AND '2021-10-15 23:59' AND IndustryName='煤炭');

-- turn: fresh15----15----1 basic
SELECT RelatedPartyName AS "text", TradingValue AS "number"
FROM lc_suppcustdetail WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='欣旺达') AND InfoSourceCode=110101 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND RelationType=4 AND SerialNumber=1;

-- turn: fresh15----15----2 basic
SELECT Ratio AS "number"
FROM lc_suppcustdetail WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='欣旺达') AND InfoSourceCode=110101 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND RelationType=6 AND SerialNumber=999;

-- turn: fresh15----15----3 statistics
SELECT count(DISTINCT CompanyCode) AS "number"
FROM lc_suppcustdetail WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND InfoSourceCode=110101 AND RelationType=4 AND SerialNumber=999 AND Ratio>50;

-- turn: fresh15----16----1 statistics
SELECT count(*) AS "number"
FROM lc_smattendinfo WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='金地集团') AND IfEffected=1 AND MeetingDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND AttendanceType=1 AND MeetingType=3;

-- turn: fresh15----16----2 basic
SELECT MeetingDate AS "date:%Y-%m-%d", Presider AS "text"
FROM lc_smattendinfo WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='金地集团') AND IfEffected=1 AND MeetingDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND AttendanceType=1 AND MeetingType=1;

-- turn: fresh15----16----3 statistics
SELECT sum(iif(AttendanceType=3,AttendanceNumber,-AttendanceNumber)) AS "number"
FROM lc_smattendinfo WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='金地集团') AND IfEffected=1 AND MeetingDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND MeetingType=1 AND AttendanceType IN (2,3);

-- turn: fresh15----17----1 statistics
SELECT count(*) AS "number"
FROM (SELECT CompanyCode, NPParentCompanyOwners p, OperatingRevenue r
FROM lc_incomestatementall WHERE EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2) a JOIN (SELECT CompanyCode, NPParentCompanyOwners p, OperatingRevenue r
FROM lc_incomestatementall WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2) b USING (CompanyCode) JOIN (SELECT CompanyCode, NPParentCompanyOwners p, OperatingRevenue r
FROM lc_incomestatementall WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2) c USING (CompanyCode) JOIN secumain s USING (CompanyCode) WHERE s.SecuCategory=1 AND b.r>1.2*a.r AND c.r>1.2*b.r;

-- turn: fresh15----17----2 statistics
SELECT count(*) AS "number"
FROM (SELECT CompanyCode, NPParentCompanyOwners p, OperatingRevenue r
FROM lc_incomestatementall WHERE EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2) a JOIN (SELECT CompanyCode, NPParentCompanyOwners p, OperatingRevenue r
FROM lc_incomestatementall WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2) b USING (CompanyCode) JOIN (SELECT CompanyCode, NPParentCompanyOwners p, OperatingRevenue r
FROM lc_incomestatementall WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2) c USING (CompanyCode) JOIN secumain s USING (CompanyCode) WHERE s.SecuCategory=1 AND b.r>1.2*a.r AND c.r>1.2*b.r AND s.SecuMarket=90;

-- turn: fresh15----17----3 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", 100*(sqrt(c.r/a.r)-1) AS "number:2"
FROM (SELECT CompanyCode, NPParentCompanyOwners p, OperatingRevenue r
FROM lc_incomestatementall WHERE EndDate BETWEEN '2019-12-31' AND '2019-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2) a JOIN (SELECT CompanyCode, NPParentCompanyOwners p, OperatingRevenue r
FROM lc_incomestatementall WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2) b USING (CompanyCode) JOIN (SELECT CompanyCode, NPParentCompanyOwners p, OperatingRevenue r
FROM lc_incomestatementall WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2) c USING (CompanyCode) JOIN secumain s USING (CompanyCode) WHERE s.SecuCategory=1 AND b.r>1.2*a.r AND c.r>1.2*b.r AND s.SecuMarket=90 ORDER BY c.r/a.r DESC LIMIT 1;

-- turn: fresh15----18----1 basic
SELECT SuspendReason AS "text", ResumptionDate AS "date:%Y-%m-%d"
FROM lc_suspendresumption WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='德邦股份') AND SuspendDate BETWEEN '2020-03-01' AND '2020-03-31 23:59';

-- turn: fresh15----18----2 statistics
SELECT count(*) AS "number"
FROM qt_tradingdaynew WHERE SecuMarket=83 AND IfTradingDay=1 AND date(TradingDate)>=(SELECT date(SuspendDate)
FROM lc_suspendresumption WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='德邦股份') AND SuspendDate BETWEEN '2020-03-01' AND '2020-03-31 23:59') AND date(TradingDate)<(SELECT date(ResumptionDate)
FROM lc_suspendresumption WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='德邦股份') AND SuspendDate BETWEEN '2020-03-01' AND '2020-03-31 23:59');

-- turn: fresh15----18----3 complex
SELECT sum(TurnoverValue) AS "number:2"
FROM (SELECT TurnoverValue
FROM qt_dailyquote WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='德邦股份') AND date(TradingDay)>=(SELECT date(ResumptionDate)
FROM lc_suspendresumption WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='德邦股份') AND SuspendDate BETWEEN '2020-03-01' AND '2020-03-31 23:59') ORDER BY TradingDay LIMIT 3);

-- turn: fresh15----19----1 statistics
SELECT sum(EntrustFinanceSum) AS "number"
FROM lc_entrustinv WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='国药股份') AND ActionWays=4001 AND InfoPublDate BETWEEN '2019-01-01' AND '2021-12-31 23:59' GROUP BY substr(InfoPublDate,1,4);

-- turn: fresh15----19----2 statistics
SELECT count(*) AS "number"
FROM lc_entrustinv WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='国药股份') AND ActionWays=4001 AND EntrustFinanceTerm>=6;

-- turn: fresh15----19----3 statistics
SELECT ObjectName AS "text", EntrustFinanceSum AS "number"
FROM lc_entrustinv WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='国药股份') AND ActionWays=4001 ORDER BY EntrustFinanceSum DESC LIMIT 1 OFFSET 1;

-- turn: fresh15----20----1 basic
SELECT DISTINCT IssuePrice AS "number"
FROM lc_legaldistribution WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='贝泰妮') AND DistributionReason=2;

-- turn: fresh15----20----2 statistics
SELECT AquirerName AS "text", AquiredSum AS "number"
FROM lc_legaldistribution WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='贝泰妮') AND DistributionReason=2 ORDER BY AquiredSum DESC LIMIT 1;

-- turn: fresh15----20----3 statistics
SELECT avg(AquiredSum) AS "number"
FROM (SELECT AquiredSum, row_number() OVER (ORDER BY AquiredSum) r, count(*) OVER () n
FROM lc_legaldistribution WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='贝泰妮') AND DistributionReason=2) WHERE r IN ((n+1)/2,(n+2)/2);

-- turn: fresh15----21----1 basic
SELECT BaseDate AS "date:%Y-%m-%d", BasePoint AS "number"
FROM lc_indexbasicinfo WHERE IndexCode=(SELECT InnerCode
FROM secumain WHERE SecuAbbr='中证500');

-- turn: fresh15----21----2 statistics
SELECT sum(SecuMarket=83) AS "number", sum(SecuMarket=90) AS "number"
FROM secumain WHERE InnerCode IN (SELECT SecuInnerCode
FROM lc_indexcomponent WHERE IndexInnerCode=(SELECT InnerCode
FROM secumain WHERE SecuAbbr='中证500') AND date(InDate)<='2020-09-30' AND (OutDate IS NULL OR date(OutDate)>'2020-09-30'));

-- turn: fresh15----21----3 complex
SELECT s.SecuAbbr AS "text"
FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-09-30' AND '2020-09-30 23:59' AND InnerCode IN (SELECT SecuInnerCode
FROM lc_indexcomponent WHERE IndexInnerCode=(SELECT InnerCode
FROM secumain WHERE SecuAbbr='中证500') AND date(InDate)<='2020-09-30' AND (OutDate IS NULL OR date(OutDate)>'2020-09-30')) ORDER BY TurnoverRate DESC LIMIT 3;

-- turn: fresh15----22----1 basic
SELECT substr(CPA,1,instr(CPA,'、')-1) AS "text", substr(CPA,instr(CPA,'、')+1) AS "text"
FROM lc_auditopinion WHERE AuditReportsType=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='四川长虹');

-- turn: fresh15----22----2 basic
SELECT OpinionType=1 AS "yesno"
FROM lc_auditopinion WHERE AuditReportsType=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='四川长虹');

-- turn: fresh15----22----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text"
FROM secumain s WHERE SecuCategory=1 AND SecuAbbr<>'四川长虹' AND CompanyCode IN (SELECT CompanyCode
FROM lc_auditopinion WHERE AuditReportsType=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND OpinionType=(SELECT OpinionType
FROM lc_auditopinion WHERE AuditReportsType=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='四川长虹')));

-- turn: fresh15----23----1 statistics
-- Both block-trade modes, or the exchange's block-trade records alone.
SELECT count(*) AS "number", sum(DealTurnover) AS "number:2"
FROM lc_sharetransfer WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='郑煤机') AND TranDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND TranMode IN (11,12);
-- or
SELECT count(*) AS "number", sum(DealTurnover) AS "number:2"
FROM lc_sharetransfer WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='郑煤机') AND TranDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND TranMode =11;

-- turn: fresh15----23----2 statistics
-- Both block-trade modes, or the exchange's block-trade records alone.
SELECT sum(DealPrice*InvolvedSum)/sum(InvolvedSum) AS "number:2"
FROM lc_sharetransfer WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='郑煤机') AND TranDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND TranMode IN (11,12);
-- or
SELECT sum(DealPrice*InvolvedSum)/sum(InvolvedSum) AS "number:2"
FROM lc_sharetransfer WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='郑煤机') AND TranDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND TranMode =11;

-- turn: fresh15----23----3 complex
-- Both block-trade modes, or the exchange's block-trade records alone.
SELECT count(*) AS "number"
FROM lc_sharetransfer WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='郑煤机') AND TranDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND TranMode IN (11,12) AND DealPrice<(SELECT ClosePrice
FROM qt_dailyquote q WHERE q.InnerCode=lc_sharetransfer.InnerCode AND date(q.TradingDay)=date(TranDate));
-- or
SELECT count(*) AS "number"
FROM lc_sharetransfer WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='郑煤机') AND TranDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND TranMode =11 AND DealPrice<(SELECT ClosePrice
FROM qt_dailyquote q WHERE q.InnerCode=lc_sharetransfer.InnerCode AND date(q.TradingDay)=date(TranDate));

-- turn: fresh15----24----1 basic
SELECT OperatingExpense AS "number", RAndD AS "number"
FROM lc_incomestatementall WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='汇川技术') AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh15----24----2 statistics
SELECT 100*(1-OperatingCost/OperatingRevenue) AS "number"
FROM lc_incomestatementall WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='汇川技术') AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh15----24----3 statistics
SELECT 100*(1-OperatingCost/OperatingRevenue) AS "number"
FROM lc_incomestatementall WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='国电南瑞') AND EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh15----25----1 basic
SELECT MainOperIncome AS "number"
FROM lc_mainoperincome WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='福耀玻璃') AND IfMerged=1 AND IfAdjusted=2 AND Level=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND Classification=30 AND Project='境外';

-- turn: fresh15----25----2 statistics
SELECT 100*sum(iif(Project='境外',MainOperIncome,0))/sum(MainOperIncome) AS "number"
FROM lc_mainoperincome WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='福耀玻璃') AND IfMerged=1 AND IfAdjusted=2 AND Level=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND Classification=30;

-- turn: fresh15----25----3 statistics
SELECT Project AS "text", 100*GrossProfit AS "number"
FROM lc_mainoperincome WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='福耀玻璃') AND IfMerged=1 AND IfAdjusted=2 AND Level=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND Classification=20 ORDER BY GrossProfit DESC LIMIT 1;

-- turn: fresh15----26----1 basic
SELECT CashDiviRMB AS "number"
FROM lc_dividend WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海螺水泥') AND IfDividend=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59';

-- turn: fresh15----26----2 basic
SELECT RightRegDate AS "date", ExDiviDate AS "date"
FROM lc_dividend WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海螺水泥') AND IfDividend=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59';

-- turn: fresh15----26----3 complex
SELECT 100*TotalCashDiviComRMB/(SELECT NPParentCompanyOwners
FROM lc_incomestatementall WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海螺水泥') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2) AS "number"
FROM lc_dividend WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海螺水泥') AND IfDividend=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59';

-- turn: fresh15----27----1 basic
SELECT ForeignHoldProp AS "number"
FROM cs_foreignholdingst WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='山西汾酒') AND TradingDay BETWEEN '2021-06-30' AND '2021-06-30 23:59';

-- turn: fresh15----27----2 statistics
SELECT (a-b) || '|' || abs(a-b) AS "number"
FROM (SELECT (SELECT ForeignHoldProp
FROM cs_foreignholdingst WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='山西汾酒') AND TradingDay BETWEEN '2021-06-30' AND '2021-06-30 23:59') a, (SELECT ForeignHoldProp
FROM cs_foreignholdingst WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='山西汾酒') AND TradingDay BETWEEN '2020-12-31' AND '2020-12-31 23:59') b);

-- turn: fresh15----27----3 statistics
SELECT max(ForeignHoldProp) AS "number"
FROM cs_foreignholdingst WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='山西汾酒') AND TradingDay BETWEEN '2021-01-01' AND '2021-12-31 23:59';

-- turn: fresh15----28----1 basic
SELECT (SELECT EmployeeSum
FROM lc_staff WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='用友网络') AND MergeMark=1 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND TypeCode=3034) AS "number";

-- turn: fresh15----28----2 basic
SELECT (SELECT EmployeeSum
FROM lc_staff WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='用友网络') AND MergeMark=1 AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND TypeCode=3034) AS "number";

-- turn: fresh15----28----3 complex
SELECT OperatingRevenue/1e4/(SELECT EmployeeSum
FROM lc_staff WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='用友网络') AND MergeMark=1 AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND ClassfiedMethod=9000) AS "number:2"
FROM lc_incomestatementall WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='用友网络') AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh15----29----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text"
FROM lc_balancesheetall JOIN secumain s USING (CompanyCode) WHERE s.SecuCategory=1 AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND CompanyCode IN (SELECT CompanyCode
FROM lc_exgindustry WHERE Standard=38 AND IfPerformed=1 AND FirstIndustryName='银行') ORDER BY Deposit DESC LIMIT 3;

-- turn: fresh15----29----2 basic
SELECT Deposit AS "number"
FROM lc_balancesheetall JOIN secumain s USING (CompanyCode) WHERE s.SecuCategory=1 AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND CompanyCode IN (SELECT CompanyCode
FROM lc_exgindustry WHERE Standard=38 AND IfPerformed=1 AND FirstIndustryName='银行') ORDER BY Deposit DESC LIMIT 1 OFFSET 1;

-- turn: fresh15----29----3 basic
SELECT NetInterestIncome AS "number"
FROM lc_incomestatementall WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND CompanyCode=(SELECT CompanyCode
FROM lc_balancesheetall JOIN secumain s USING (CompanyCode) WHERE s.SecuCategory=1 AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND CompanyCode IN (SELECT CompanyCode
FROM lc_exgindustry WHERE Standard=38 AND IfPerformed=1 AND FirstIndustryName='银行') ORDER BY Deposit DESC LIMIT 1 OFFSET 1);

-- turn: fresh15----30----1 basic
SELECT ClosePrice AS "number"
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuCode='02020') AND TradingDay BETWEEN '2021-07-16' AND '2021-07-16 23:59';
SELECT ClosePrice AS "number"
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuCode='02331') AND TradingDay BETWEEN '2021-07-16' AND '2021-07-16 23:59';

-- turn: fresh15----30----2 statistics
SELECT (a-b) || '|' || abs(a-b) AS "number"
FROM (SELECT (SELECT TotalMV
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuCode='02020') AND TradingDay BETWEEN '2021-07-16' AND '2021-07-16 23:59') a, (SELECT TotalMV
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuCode='02331') AND TradingDay BETWEEN '2021-07-16' AND '2021-07-16 23:59') b);

-- turn: fresh15----30----3 statistics
SELECT avg(TurnoverValue) AS "number"
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuCode='02331') AND TradingDay BETWEEN '2021-07-01' AND '2021-07-31 23:59';

-- turn: fresh15----31----1 statistics
SELECT count(*) AS "number"
FROM ps_newssecurity WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='牧原股份') AND EmotionDirection='FCC0000002QA' AND EventDate BETWEEN '2021-01-01' AND '2021-12-31 23:59';

-- turn: fresh15----31----2 statistics
SELECT EventDate AS "date", EventName AS "text"
FROM ps_newssecurity WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='牧原股份') AND EmotionDirection='FCC0000002QA' AND EventDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' ORDER BY EventDate DESC LIMIT 1;

-- turn: fresh15----31----3 statistics
SELECT count(*) AS "number"
FROM ps_newssecurity WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='牧原股份') AND EmotionDirection='FCC0000002QA' AND EventDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';

-- turn: fresh15----32----1 basic
SELECT StockPrice AS "number", LockDuration AS "number"
FROM lc_esop WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='三一重工');

-- turn: fresh15----32----2 basic
SELECT ManagementPartiAmount AS "number"
FROM lc_esop WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='三一重工');

-- turn: fresh15----32----3 basic
SELECT High3Managers AS "number"
FROM lc_rewardstat WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='三一重工') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59';

-- turn: fresh15----33----1 basic
SELECT NetOperateCashFlow AS "number"
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='万华化学') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh15----33----2 statistics
SELECT ((NetOperateCashFlow-FixIntanOtherAssetAcquiCash)/1e8) || '|' || abs((NetOperateCashFlow-FixIntanOtherAssetAcquiCash)/1e8) AS "number:2"
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='万华化学') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh15----33----3 complex
SELECT (a-b) || '|' || abs(a-b) AS "number"
FROM (SELECT (SELECT NetOperateCashFlow
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='万华化学') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2) a, (SELECT NetOperateCashFlow
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='万华化学') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59' AND IfMerged=1 AND IfAdjusted=2) b);

-- turn: fresh15----34----1 basic
SELECT PlaPrice AS "number", PlaProceeds AS "number"
FROM lc_ashareplacement WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='广联达');

-- turn: fresh15----34----2 statistics
SELECT 100*ActualPlaVol/PlannedPlaVol AS "number"
FROM lc_ashareplacement WHERE InnerCode=(SELECT InnerCode
FROM secumain WHERE SecuCategory=1 AND SecuAbbr='广联达');

-- turn: fresh15----34----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text"
FROM lc_ashareplacement JOIN secumain s USING (InnerCode) WHERE EventProcedureCode=60 AND InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';
