-- turn: fresh10----1----1 basic
SELECT ChiName AS "text", GeneralManager AS "text", SecuAffairsRepr AS "text", LegalConsultant AS "text" FROM lc_stockarchives WHERE AStockCode = '002415';

-- turn: fresh10----1----2 basic
SELECT a.EstablishmentDate AS "date:%Y-%m-%d", s.ListedDate AS "date:%Y-%m-%d" FROM lc_stockarchives a JOIN secumain s USING (CompanyCode) WHERE a.AStockCode = '002415';

-- turn: fresh10----1----3 statistics
SELECT count(*) AS "number" FROM lc_stockarchives WHERE State = (SELECT State FROM lc_stockarchives WHERE AStockCode = '002415');
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM lc_stockarchives JOIN secumain s USING (CompanyCode) WHERE State = (SELECT State FROM lc_stockarchives WHERE AStockCode = '002415') ORDER BY s.ListedDate LIMIT 1;

-- turn: fresh10----2----1 statistics
SELECT count(*) AS "number" FROM cs_stockpatterns p JOIN qt_stockperformance q USING (InnerCode, TradingDay) JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-03-09 12:00:00.000' AND p.IfLowestLPRMThree = 1;

-- turn: fresh10----2----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", (q.ChangePCT) || '|' || abs(q.ChangePCT) AS "number:2" FROM cs_stockpatterns p JOIN qt_stockperformance q USING (InnerCode, TradingDay) JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-03-09 12:00:00.000' AND p.IfLowestLPRMThree = 1 ORDER BY q.ChangePCT LIMIT 1;

-- turn: fresh10----2----3 basic
SELECT p.FallingDownDays AS "number", p.IfLowestLPriceRY = 1 AS "yesno" FROM cs_stockpatterns p JOIN qt_stockperformance q USING (InnerCode, TradingDay) JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-03-09 12:00:00.000' AND p.IfLowestLPRMThree = 1 ORDER BY q.ChangePCT LIMIT 1;

-- turn: fresh10----3----1 basic
SELECT EmployeeSum AS "number" FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '福耀玻璃' AND SecuCategory = 1) AND MergeMark = 1 AND EndDate LIKE '2020-12-31%' AND TypeCode IN (3031, 3034);

-- turn: fresh10----3----2 statistics
SELECT 100.0 * sum(EmployeeSum) FILTER (WHERE TypeCode = 5020) / sum(EmployeeSum) FILTER (WHERE ClassfiedMethod = 9000) AS "number:2" FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '福耀玻璃' AND SecuCategory = 1) AND MergeMark = 1 AND EndDate LIKE '2020-12-31%';

-- turn: fresh10----3----3 statistics
SELECT b AS "number", (b - a) || '|' || abs(b - a) AS "number" FROM (SELECT sum(EmployeeSum) FILTER (WHERE EndDate LIKE '2020-12-31%') a, sum(EmployeeSum) FILTER (WHERE EndDate LIKE '2021-12-31%') b FROM lc_staff WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '福耀玻璃' AND SecuCategory = 1) AND MergeMark = 1 AND ClassfiedMethod = 9000);

-- turn: fresh10----4----1 basic
SELECT ClassName AS "text", SubclassName AS "text" FROM lc_conceptlist WHERE ConceptName = '碳纤维';

-- turn: fresh10----4----2 statistics
SELECT ConceptName AS "text", BeginDate AS "date:%Y-%m-%d" FROM lc_conceptlist WHERE SubclassName = '新型材料' ORDER BY BeginDate DESC LIMIT 1;

-- turn: fresh10----4----3 statistics
SELECT DISTINCT s.SecuAbbr AS "text" FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) JOIN secumain s USING (InnerCode) WHERE ConceptName = '碳纤维' AND InDate LIKE '2021%';

-- turn: fresh10----5----1 statistics
SELECT count(*) AS "number" FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '碧水源' AND SecuCategory = 1) AND InfoPublDate LIKE '2021%';

-- turn: fresh10----5----2 statistics
SELECT SecuredParty AS "text", LendBank AS "text", LatestGuaranteeSum AS "number" FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '碧水源' AND SecuCategory = 1) AND InfoPublDate LIKE '2021%' ORDER BY LatestGuaranteeSum DESC LIMIT 1;

-- turn: fresh10----5----3 complex
SELECT 100.0 * (SELECT max(LatestGuaranteeSum) FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '碧水源' AND SecuCategory = 1) AND InfoPublDate LIKE '2021%') / SEWithoutMI AS "number:2" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '碧水源' AND SecuCategory = 1) AND EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
SELECT 100.0 * (SELECT max(LatestGuaranteeSum) FROM lc_warrant WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '碧水源' AND SecuCategory = 1) AND InfoPublDate LIKE '2021%') / SEWithoutMI AS "number:2" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '碧水源' AND SecuCategory = 1) AND EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END);

-- turn: fresh10----6----1 basic
SELECT RelatedPartyName AS "text", TradingValue AS "number" FROM lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '欣旺达' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' AND RelationType = 4 AND SerialNumber = 1;

-- turn: fresh10----6----2 basic
SELECT TradingValue AS "number", Ratio AS "number" FROM lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '欣旺达' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' AND RelationType = 6 AND SerialNumber = 999;

-- turn: fresh10----6----3 statistics
SELECT b AS "number:2", (b - a) || '|' || abs(b - a) AS "number:2" FROM (SELECT sum(Ratio) FILTER (WHERE EndDate LIKE '2020-12-31%') a, sum(Ratio) FILTER (WHERE EndDate LIKE '2021-12-31%') b FROM lc_suppcustdetail WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '欣旺达' AND SecuCategory = 1) AND RelationType = 4 AND SerialNumber = 999);

-- turn: fresh10----7----1 basic
SELECT PlaPrice AS "number", ActualPlaVol AS "number" FROM lc_ashareplacement WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '广联达');

-- turn: fresh10----7----2 basic
SELECT RightRegDate AS "date:%Y年%m月%d日", PlaListDate AS "date:%Y年%m月%d日" FROM lc_ashareplacement WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '广联达');

-- turn: fresh10----7----3 statistics
SELECT 100.0 * PlaCost / PlaProceeds AS "number:2" FROM lc_ashareplacement WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '广联达');

-- turn: fresh10----8----1 basic
SELECT ExpensedRDInput AS "number:2", CapitalizedRDInput AS "number:2" FROM lc_intassetsdetail WHERE IfMerged = 1 AND EndDate LIKE '2020-12-31%' AND IfAdjusted = 1 AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '汇川技术' AND SecuCategory = 1);

-- turn: fresh10----8----2 basic
SELECT RDStaffNum AS "number", RDStaffNumRatio AS "number" FROM lc_intassetsdetail WHERE IfMerged = 1 AND EndDate LIKE '2020-12-31%' AND IfAdjusted = 1 AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '汇川技术' AND SecuCategory = 1);

-- turn: fresh10----8----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiNameAbbr AS "text" FROM lc_intassetsdetail JOIN secumain s USING (CompanyCode) WHERE IfMerged = 1 AND EndDate LIKE '2020-12-31%' AND IfAdjusted = 1 ORDER BY RDStaffNum DESC LIMIT 3;

-- turn: fresh10----9----1 basic
SELECT SecuCode AS "text", EngName AS "text", ListedDate AS "date:%Y-%m-%d" FROM hk_secumain WHERE SecuAbbr = '安踏体育';

-- turn: fresh10----9----2 basic
SELECT CompanySecretary AS "text", AuditInstitution AS "text" FROM hk_stockarchives WHERE CompanyCode = (SELECT CompanyCode FROM hk_secumain WHERE SecuAbbr = '安踏体育');

-- turn: fresh10----9----3 statistics
SELECT replace(s.SecuAbbr, '-W', '') AS "text" FROM hk_stockarchives JOIN hk_secumain s USING (CompanyCode) WHERE AuditInstitution = (SELECT AuditInstitution FROM hk_stockarchives WHERE CompanyCode = (SELECT CompanyCode FROM hk_secumain WHERE SecuAbbr = '安踏体育')) AND s.SecuAbbr <> '安踏体育';

-- turn: fresh10----10----1 basic
SELECT AvgPriceRW AS "number:2" FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '海底捞') AND TradingDay = '2021-05-18 12:00:00.000';

-- turn: fresh10----10----2 basic
SELECT (ChangePCTTM) || '|' || abs(ChangePCTTM) AS "number", RangePCTTM AS "number" FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '海底捞') AND TradingDay = '2021-05-18 12:00:00.000';

-- turn: fresh10----10----3 statistics
SELECT count(*) AS "number" FROM cs_hkstockperformance WHERE TradingDay = '2021-05-18 12:00:00.000' AND ChangePCTTM > (SELECT ChangePCTTM FROM cs_hkstockperformance WHERE InnerCode = (SELECT InnerCode FROM hk_secumain WHERE SecuAbbr = '海底捞') AND TradingDay = '2021-05-18 12:00:00.000');

-- turn: fresh10----11----1 statistics
SELECT count(*) AS "number", sum(EventSubjectRole = 20) AS "number" FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '协鑫集成' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%';

-- turn: fresh10----11----2 statistics
SELECT Plaintiff || iif(Plaintiff = '本公司', '|协鑫集成', '') AS "text", SubjectMatterStat AS "text", LatestSuitSum AS "number" FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '协鑫集成' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%' ORDER BY LatestSuitSum DESC LIMIT 1;

-- turn: fresh10----11----3 basic
SELECT InquisitionInstitute AS "text" FROM lc_suitarbitration WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '协鑫集成' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%' ORDER BY LatestSuitSum DESC LIMIT 1;

-- turn: fresh10----12----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM secumain s WHERE CompanyCode = (SELECT CompanyCode FROM lc_balancesheetall WHERE EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY Inventories DESC LIMIT 1);

-- turn: fresh10----12----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM secumain s WHERE CompanyCode = (SELECT CompanyCode FROM lc_balancesheetall WHERE EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY CashEquivalents DESC LIMIT 1);

-- turn: fresh10----12----3 complex
SELECT d || '|' || -d AS "number:2" FROM (SELECT max(TotalProfit) - min(TotalProfit) d FROM lc_incomestatementall WHERE CompanyCode IN ((SELECT CompanyCode FROM lc_balancesheetall WHERE EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY Inventories DESC LIMIT 1), (SELECT CompanyCode FROM lc_balancesheetall WHERE EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY CashEquivalents DESC LIMIT 1)) AND EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = 2);

-- turn: fresh10----13----1 basic
SELECT ControllerName AS "text" FROM lc_actualcontroller WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '三安光电' AND SecuCategory = 1);

-- turn: fresh10----13----2 basic
SELECT SHNum AS "number" FROM lc_shnumber WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '三安光电' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%';

-- turn: fresh10----13----3 statistics
SELECT count(*) AS "number" FROM lc_smattendinfo WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '三安光电' AND SecuCategory = 1) AND MeetingDate LIKE '2020%' AND MeetingType = 3 AND AttendanceType = 1 AND IfEffected = 1;

-- turn: fresh10----14----1 basic
SELECT ChiName AS "text", SecuCode AS "text" FROM secumain WHERE ChiSpelling = 'ZJKY' AND SecuCategory = 1;

-- turn: fresh10----14----2 basic
SELECT SalariesPayable AS "number" FROM lc_balancesheetall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '紫金矿业' AND SecuCategory = 1) AND EndDate LIKE '2021-09-30%' AND IfMerged = 2 AND IfAdjusted = 2;

-- turn: fresh10----14----3 basic
SELECT AdministrationExpense AS "number" FROM lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '紫金矿业' AND SecuCategory = 1) AND EndDate LIKE '2021-09-30%' AND IfMerged = 2 AND IfAdjusted = 2;

-- turn: fresh10----14----4 basic
SELECT BorrowingRepayment AS "number" FROM lc_cashflowstatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '紫金矿业' AND SecuCategory = 1) AND EndDate LIKE '2021-09-30%' AND IfMerged = 2 AND IfAdjusted = 2;

-- turn: fresh10----15----1 statistics
SELECT count(*) AS "number", sum(EntrustFinanceSum) AS "number" FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '国药股份' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%';

-- turn: fresh10----15----2 statistics
SELECT ObjectName AS "text", EntrustFinanceTerm AS "number" FROM lc_entrustinv WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '国药股份' AND SecuCategory = 1) AND InfoPublDate LIKE '2020%' ORDER BY EntrustFinanceSum DESC LIMIT 1;

-- turn: fresh10----15----3 complex
WITH g AS (SELECT CompanyCode, rank() OVER (ORDER BY sum(EntrustFinanceSum) DESC) r FROM lc_entrustinv WHERE InfoPublDate LIKE '2020%' GROUP BY CompanyCode) SELECT r AS "number" FROM g WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '国药股份' AND SecuCategory = 1);
WITH g AS (SELECT CompanyCode, rank() OVER (ORDER BY sum(EntrustFinanceSum) DESC) r FROM lc_entrustinv WHERE InfoPublDate LIKE '2020%' GROUP BY CompanyCode) SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM g JOIN secumain s USING (CompanyCode) WHERE r = 1;

-- turn: fresh10----16----1 statistics
SELECT count(*) AS "number" FROM mf_fundarchives f JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '富国基金') AND f.EstablishmentDate LIKE '2020%';
-- or
SELECT count(DISTINCT MainCode) AS "number" FROM mf_fundarchives f JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '富国基金') AND f.EstablishmentDate LIKE '2020%';

-- turn: fresh10----16----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", FoundedSize AS "number" FROM mf_fundarchives f JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '富国基金') AND f.EstablishmentDate LIKE '2020%' ORDER BY FoundedSize LIMIT 1;

-- turn: fresh10----16----3 basic
SELECT rtrim(PerformanceBenchMark, '。') AS "text" FROM mf_fundarchives f JOIN secumain s USING (InnerCode) WHERE InvestAdvisorCode = (SELECT InvestAdvisorCode FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '富国基金') AND f.EstablishmentDate LIKE '2020%' ORDER BY FoundedSize LIMIT 1;

-- turn: fresh10----17----1 basic
SELECT c.EngName AS "text", PEOCity || iif(PEOCity = 'Shanghai', '|上海', '') AS "text" FROM us_companyinfo c JOIN us_secumain s USING (CompanyCode) WHERE s.SecuCode = 'BILI';

-- turn: fresh10----17----2 statistics
SELECT TradingDay AS "date:%Y-%m-%d", Close AS "number" FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'BILI') AND TradingDay >= '2021-01-01' AND TradingDay < '2021-12-32' ORDER BY Volume DESC LIMIT 1;

-- turn: fresh10----17----3 statistics
SELECT count(*) AS "number" FROM us_dailyquote WHERE ChangePCT < 0 AND TradingDay = (SELECT TradingDay FROM us_dailyquote WHERE InnerCode = (SELECT InnerCode FROM us_secumain WHERE SecuCode = 'BILI') AND TradingDay >= '2021-01-01' AND TradingDay < '2021-12-32' ORDER BY Volume DESC LIMIT 1);

-- turn: fresh10----18----1 basic
SELECT replace(replace(AccountingFirms, '（特殊普通合伙）', ''), '(特殊普通合伙)', '') AS "text", substr(CPA, 1, instr(CPA, '、') - 1) AS "text", substr(CPA, instr(CPA, '、') + 1) AS "text" FROM lc_auditopinion WHERE AuditReportsType = 1 AND EndDate LIKE '2020-12-31%' AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '云南白药' AND SecuCategory = 1);

-- turn: fresh10----18----2 statistics
SELECT count(DISTINCT CompanyCode) AS "number" FROM lc_auditopinion WHERE AuditReportsType = 1 AND EndDate LIKE '2020-12-31%' AND AccountingFirms = (SELECT AccountingFirms FROM lc_auditopinion WHERE AuditReportsType = 1 AND EndDate LIKE '2020-12-31%' AND CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '云南白药' AND SecuCategory = 1));

-- turn: fresh10----18----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM lc_auditopinion JOIN secumain s USING (CompanyCode) WHERE AuditReportsType = 1 AND EndDate LIKE '2020-12-31%' AND OpinionType = 3;

-- turn: fresh10----19----1 statistics
SELECT TradingDay AS "date:%Y年%m月%d日", TurnoverValue AS "number" FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '恒生电子') AND TradingDay >= '2020-01-01' AND TradingDay < '2020-12-32' AND TurnoverVolume > 0 ORDER BY TurnoverValue DESC LIMIT 1;

-- turn: fresh10----19----2 basic
SELECT VolumeRatio AS "number:2", VOSC AS "number:2" FROM cs_turnovervoltecindex WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '恒生电子') AND IndexCycle = 0 AND TradingDay = (SELECT TradingDay FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '恒生电子') AND TradingDay >= '2020-01-01' AND TradingDay < '2020-12-32' AND TurnoverVolume > 0 ORDER BY TurnoverValue DESC LIMIT 1);

-- turn: fresh10----19----3 basic
SELECT IfHighestTValueRMSix = 1 AS "yesno" FROM cs_stockpatterns WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '恒生电子') AND TradingDay = (SELECT TradingDay FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '恒生电子') AND TradingDay >= '2020-01-01' AND TradingDay < '2020-12-32' AND TurnoverVolume > 0 ORDER BY TurnoverValue DESC LIMIT 1);

-- turn: fresh10----20----1 basic
SELECT (SELECT SecondIndustryName FROM lc_exgindustry WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '北方华创' AND SecuCategory = 1) AND Standard = 38 AND IfPerformed = 1) AS "text";

-- turn: fresh10----20----2 basic
SELECT PS_TTM AS "number:2", DividendRatio AS "number:2" FROM lc_industryvaluation WHERE TradingDay = '2021-11-30 12:00:00.000' AND Classification = 2 AND IndustryName = (SELECT SecondIndustryName FROM lc_exgindustry WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '北方华创' AND SecuCategory = 1) AND Standard = 38 AND IfPerformed = 1);

-- turn: fresh10----20----3 complex
SELECT 100.0 * TotalMV / (SELECT TotalMV FROM lc_industryvaluation WHERE TradingDay = '2021-11-30 12:00:00.000' AND Classification = 2 AND IndustryName = (SELECT SecondIndustryName FROM lc_exgindustry WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '北方华创' AND SecuCategory = 1) AND Standard = 38 AND IfPerformed = 1)) AS "number:2" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '北方华创') AND TradingDay = '2021-11-30 12:00:00.000';

-- turn: fresh10----21----1 statistics
SELECT Project AS "text", MainOperIncome AS "number" FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海天味业' AND SecuCategory = 1) AND EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1 AND Classification = 20 ORDER BY MainOperIncome DESC LIMIT 1;

-- turn: fresh10----21----2 basic
SELECT GrossProfit * 100 AS "number:2" FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海天味业' AND SecuCategory = 1) AND EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1 AND Classification = 20 ORDER BY MainOperIncome DESC LIMIT 1;

-- turn: fresh10----21----3 statistics
SELECT 100.0 * sum(MainOperIncome) FILTER (WHERE Project = '境外') / sum(MainOperIncome) AS "number:2" FROM lc_mainoperincome WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '海天味业' AND SecuCategory = 1) AND EndDate LIKE '2021-12-31%' AND IfMerged = 1 AND IfAdjusted = 2 AND Level = 1 AND Classification = 30;

-- turn: fresh10----22----1 statistics
SELECT count(DISTINCT AquirerName) AS "number", max(IssuePrice) AS "number" FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '寒武纪') AND DistributionReason = 2;

-- turn: fresh10----22----2 statistics
SELECT AquirerName AS "text", AquiredSum AS "number" FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '寒武纪') AND DistributionReason = 2 ORDER BY AquiredSum DESC LIMIT 1;

-- turn: fresh10----22----3 complex
SELECT (v) || '|' || abs(v) AS "number:2" FROM (SELECT (ClosePrice / (SELECT max(IssuePrice) FROM lc_legaldistribution WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '寒武纪') AND DistributionReason = 2) - 1) * 100 v FROM qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '寒武纪') ORDER BY TradingDay LIMIT 1);

-- turn: fresh10----23----1 statistics
SELECT count(*) AS "number" FROM lc_investorra WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '坚朗五金') AND ReceptionDate LIKE '2021%';

-- turn: fresh10----23----2 statistics
SELECT ReceptionDate AS "date:%Y-%m-%d", Place AS "text" FROM lc_investorra WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '坚朗五金') AND ReceptionDate LIKE '2021%' ORDER BY ReceptionDate LIMIT 1;

-- turn: fresh10----23----3 statistics
SELECT count(DISTINCT Participant) AS "number" FROM lc_investordetail WHERE RID IN (SELECT ID FROM lc_investorra WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '坚朗五金') AND ReceptionDate LIKE '2021%');

-- turn: fresh10----24----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", (MainNetBuyValue) || '|' || abs(MainNetBuyValue) AS "number" FROM cs_stockcapflowindex JOIN secumain s USING (InnerCode) WHERE TimeRange = 1 AND TradingDay = '2020-07-14 12:00:00.000' ORDER BY MainNetBuyValue LIMIT 1;

-- turn: fresh10----24----2 basic
SELECT HugeBuyValue AS "number", (SmallNetBuyValue) || '|' || abs(SmallNetBuyValue) AS "number" FROM cs_stockcapflowindex WHERE TimeRange = 1 AND TradingDay = '2020-07-14 12:00:00.000' AND InnerCode = (SELECT InnerCode FROM cs_stockcapflowindex WHERE TimeRange = 1 AND TradingDay = '2020-07-14 12:00:00.000' ORDER BY MainNetBuyValue LIMIT 1);

-- turn: fresh10----24----3 statistics
SELECT ClosePrice AS "number", (ChangePCT) || '|' || abs(ChangePCT) AS "number" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM cs_stockcapflowindex WHERE TimeRange = 1 AND TradingDay = '2020-07-14 12:00:00.000' ORDER BY MainNetBuyValue LIMIT 1) AND TradingDay = '2020-07-15 12:00:00.000';

-- turn: fresh10----25----1 statistics
SELECT count(*) AS "number", sum(InvolvedSum) AS "number" FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '泸州老窖' AND SecuCategory = 1) AND TypeSelect IN (3, 5) AND StartDate LIKE '2020%';
-- or
SELECT count(*) AS "number", sum(InvolvedSum) AS "number" FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '泸州老窖' AND SecuCategory = 1) AND TypeSelect IN (3, 5) AND InitialInfoPublDate LIKE '2020%';

-- turn: fresh10----25----2 statistics
SELECT FPSHName AS "text", ReceiverName AS "text", FPReason AS "text" FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '泸州老窖' AND SecuCategory = 1) AND TypeSelect IN (3, 5) AND StartDate LIKE '2020%' ORDER BY InvolvedSum DESC LIMIT 1;
-- or
SELECT FPSHName AS "text", ReceiverName AS "text", FPReason AS "text" FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '泸州老窖' AND SecuCategory = 1) AND TypeSelect IN (3, 5) AND InitialInfoPublDate LIKE '2020%' ORDER BY InvolvedSum DESC LIMIT 1;

-- turn: fresh10----25----3 complex
WITH p AS (SELECT StartDate, InvolvedSum FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '泸州老窖' AND SecuCategory = 1) AND TypeSelect IN (3, 5) AND StartDate LIKE '2020%' ORDER BY InvolvedSum DESC LIMIT 1) SELECT InvolvedSum * ClosePrice / 1e4 AS "number:2" FROM p JOIN qt_dailyquote ON TradingDay = StartDate WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '泸州老窖');
-- or
WITH p AS (SELECT StartDate, InvolvedSum FROM lc_sharefp WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '泸州老窖' AND SecuCategory = 1) AND TypeSelect IN (3, 5) AND InitialInfoPublDate LIKE '2020%' ORDER BY InvolvedSum DESC LIMIT 1) SELECT InvolvedSum * ClosePrice / 1e4 AS "number:2" FROM p JOIN qt_dailyquote ON TradingDay = StartDate WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '泸州老窖');

-- turn: fresh10----26----1 basic
SELECT IndNetProfit AS "number", GrossIncomeRatio AS "number" FROM lc_indfinindicators WHERE Classification = 1 AND DataMark = 1 AND EndDate LIKE '2020-12-31%' AND IndustryName = '食品饮料';

-- turn: fresh10----26----2 statistics
SELECT count(*) AS "number" FROM lc_indfinindicators WHERE Classification = 1 AND DataMark = 1 AND EndDate LIKE '2020-12-31%' AND IndNetProfit > (SELECT IndNetProfit FROM lc_indfinindicators WHERE Classification = 1 AND DataMark = 1 AND EndDate LIKE '2020-12-31%' AND IndustryName = '食品饮料');

-- turn: fresh10----26----3 statistics
SELECT IndustryName AS "text", IndTotalAssets AS "number" FROM lc_indfinindicators WHERE Classification = 1 AND DataMark = 1 AND EndDate LIKE '2020-12-31%' ORDER BY IndTotalAssets DESC LIMIT 1;

-- turn: fresh10----27----1 statistics
SELECT count(*) AS "number" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '天弘嘉禾债券') AND EndDate LIKE '2020%';
SELECT ReDate AS "date:%Y-%m-%d" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '天弘嘉禾债券') AND EndDate LIKE '2020%';
-- or
SELECT count(*) AS "number" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '天弘嘉禾债券') AND ExRightDate LIKE '2020%';
SELECT ReDate AS "date:%Y-%m-%d" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '天弘嘉禾债券') AND ExRightDate LIKE '2020%';

-- turn: fresh10----27----2 statistics
SELECT sum(DividendRatioBeforeTax) * 5000 AS "number:2" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '天弘嘉禾债券') AND EndDate LIKE '2020%';
-- or
SELECT sum(DividendRatioBeforeTax) * 5000 AS "number:2" FROM mf_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '天弘嘉禾债券') AND ExRightDate LIKE '2020%';

-- turn: fresh10----27----3 basic
SELECT GeneralManager AS "text", ServiceLine AS "text" FROM mf_investadvisoroutline JOIN mf_fundarchives USING (InvestAdvisorCode) WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '天弘嘉禾债券');

-- turn: fresh10----28----1 basic
SELECT SHList AS "text", HoldSum AS "number" FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '宝钢股份' AND SecuCategory = 1) AND InfoTypeCode = 2 AND EndDate LIKE '2021-06-30%' AND SHNo = 3;

-- turn: fresh10----28----2 statistics
SELECT sum(SHKind = '自然人') AS "number", sum(HoldSum) AS "number" FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '宝钢股份' AND SecuCategory = 1) AND InfoTypeCode = 2 AND EndDate LIKE '2021-06-30%';

-- turn: fresh10----28----3 complex
SELECT SHList AS "text" FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '宝钢股份' AND SecuCategory = 1) AND InfoTypeCode = 2 AND EndDate LIKE '2021-06-30%' AND SHList NOT IN (SELECT SHList FROM lc_mainshlistnew WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '宝钢股份' AND SecuCategory = 1) AND InfoTypeCode = 2 AND EndDate LIKE '2019-12-31%');

-- turn: fresh10----29----1 basic
SELECT ForeignHoldings AS "number", ForeignHoldProp AS "number" FROM cs_foreignholdingst WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '索菲亚') AND TradingDay = '2021-04-15 12:00:00.000';

-- turn: fresh10----29----2 statistics
SELECT max(ForeignHoldProp) AS "number", min(ForeignHoldProp) AS "number" FROM cs_foreignholdingst WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '索菲亚') AND TradingDay >= '2021-01-01' AND TradingDay < '2021-12-32';

-- turn: fresh10----29----3 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", ForeignHoldProp AS "number" FROM cs_foreignholdingst JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-12-31 12:00:00.000' ORDER BY ForeignHoldProp DESC LIMIT 1;

-- turn: fresh10----30----1 basic
SELECT SuspendDate AS "date:%Y-%m-%d", ResumptionDate AS "date:%Y-%m-%d", SuspendReason AS "text" FROM lc_suspendresumption WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '圆通速递') AND SuspendDate LIKE '2020%';

-- turn: fresh10----30----2 basic
SELECT OpenPrice AS "number:2", TurnoverRate AS "number:2" FROM qt_stockperformance WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '圆通速递') AND TradingDay = (SELECT ResumptionDate FROM lc_suspendresumption WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '圆通速递') AND SuspendDate LIKE '2020%');

-- turn: fresh10----30----3 statistics
SELECT count(DISTINCT InnerCode) AS "number" FROM lc_suspendresumption WHERE SuspendDate LIKE '2020%' AND SuspendReason = (SELECT SuspendReason FROM lc_suspendresumption WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '圆通速递') AND SuspendDate LIKE '2020%');

-- turn: fresh10----31----1 statistics
SELECT count(*) AS "number", sum(BuybackMoney) / 1e4 AS "number:2" FROM lc_buyback WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '大族激光' AND SecuCategory = 1) AND FirstPublDate LIKE '2020%';

-- turn: fresh10----31----2 statistics
SELECT BuybackModeDesc AS "text", BuybackSum AS "number" FROM lc_buyback WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '大族激光' AND SecuCategory = 1) AND FirstPublDate LIKE '2020%' ORDER BY BuybackMoney DESC LIMIT 1;

-- turn: fresh10----31----3 complex
SELECT p AS "number:2", ((p / ClosePrice - 1) * 100) || '|' || abs((p / ClosePrice - 1) * 100) AS "number:2" FROM (SELECT 1.0 * BuybackMoney / BuybackSum p FROM lc_buyback WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '大族激光' AND SecuCategory = 1) AND FirstPublDate LIKE '2020%' ORDER BY BuybackMoney DESC LIMIT 1), qt_dailyquote WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '大族激光') AND TradingDay = '2020-12-31 12:00:00.000';

-- turn: fresh10----32----1 basic
SELECT PubOrgName AS "text", PubDate AS "date:%Y-%m-%d", BasePoint AS "number" FROM lc_indexbasicinfo WHERE IndexCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中证500');

-- turn: fresh10----32----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM secumain s WHERE InnerCode IN (SELECT SecuInnerCode FROM lc_indexcomponent WHERE IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中证500') AND OutDate LIKE '2020%');

-- turn: fresh10----32----3 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", (ChangePCTYTD) || '|' || abs(ChangePCTYTD) AS "number:2" FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay = '2021-12-31 12:00:00.000' AND InnerCode IN (SELECT SecuInnerCode FROM lc_indexcomponent WHERE IndexInnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '中证500') AND OutDate LIKE '2020%') ORDER BY ChangePCTYTD DESC LIMIT 1;

-- turn: fresh10----33----1 basic
SELECT CashDiviRMB AS "number", ToAccountDate AS "date:%Y-%m-%d" FROM lc_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '伊利股份') AND IfDividend = 1 AND EndDate LIKE '2020-12-31%';

-- turn: fresh10----33----2 complex
WITH d AS (SELECT TotalCashDiviComRMB t FROM lc_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '伊利股份') AND IfDividend = 1 AND EndDate LIKE '2020-12-31%') SELECT t AS "number", 100.0 * t / NPParentCompanyOwners AS "number:2" FROM d, lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '伊利股份' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = 2;
-- or
WITH d AS (SELECT TotalCashDiviComRMB t FROM lc_dividend WHERE InnerCode = (SELECT InnerCode FROM secumain WHERE SecuAbbr = '伊利股份') AND IfDividend = 1 AND EndDate LIKE '2020-12-31%') SELECT t AS "number", 100.0 * t / NPParentCompanyOwners AS "number:2" FROM d, lc_incomestatementall WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '伊利股份' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' AND IfMerged = 1 AND IfAdjusted = (CASE WHEN EndDate < '2021-01-01' THEN 1 ELSE 2 END);

-- turn: fresh10----33----3 statistics
SELECT sum(HoldAShareSum) AS "number" FROM lc_nationalstockholdst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '伊利股份' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%';
SELECT SHName AS "text" FROM lc_nationalstockholdst WHERE CompanyCode = (SELECT CompanyCode FROM secumain WHERE SecuAbbr = '伊利股份' AND SecuCategory = 1) AND EndDate LIKE '2020-12-31%' ORDER BY HoldAShareSum DESC LIMIT 1;

-- turn: fresh10----34----1 statistics
SELECT PartyName AS "text", AmountInvolved AS "number" FROM lc_violatiparty WHERE BeginDate LIKE '2021%' ORDER BY AmountInvolved DESC LIMIT 1;

-- turn: fresh10----34----2 basic
SELECT BeginDate AS "date:%Y-%m-%d" FROM lc_violatiparty WHERE BeginDate LIKE '2021%' ORDER BY AmountInvolved DESC LIMIT 1;

-- turn: fresh10----34----3 statistics
SELECT count(*) AS "number", sum(AmountInvolved) / 1e4 AS "number:2" FROM lc_violatiparty WHERE BeginDate LIKE '2021%';
