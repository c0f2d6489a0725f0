-- turn: fresh14----1----1 basic
SELECT AStockCode AS "text", SecretaryBDTel AS "text", DisclosurePapers AS "text"
FROM lc_stockarchives WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='三棵树');

-- turn: fresh14----1----2 basic
SELECT EstablishmentDate AS "date:%Y年%m月%d日"
FROM lc_stockarchives WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='三棵树');

-- turn: fresh14----1----3 statistics
SELECT count(*) AS "number"
FROM lc_stockarchives WHERE substr(EstablishmentDate,1,4)=(SELECT substr(EstablishmentDate,1,4)
FROM lc_stockarchives WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='三棵树'));

-- turn: fresh14----2----1 statistics
SELECT count(*) AS "number"
FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-03-16' AND '2020-03-16 23:59' AND Ifsuspend=0 AND OpenPrice>PrevClosePrice AND ClosePrice<OpenPrice;

-- turn: fresh14----2----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text"
FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-03-16' AND '2020-03-16 23:59' AND Ifsuspend=0 AND OpenPrice>PrevClosePrice AND ClosePrice<OpenPrice ORDER BY TurnoverValue DESC LIMIT 1;

-- turn: fresh14----2----3 complex
SELECT (SmallNetBuyVolume) || '|' || abs(SmallNetBuyVolume) AS "number"
FROM cs_stockcapflowindex WHERE TimeRange=1 AND TradingDay BETWEEN '2020-03-16' AND '2020-03-16 23:59' AND InnerCode=(SELECT InnerCode
FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-03-16' AND '2020-03-16 23:59' AND Ifsuspend=0 AND OpenPrice>PrevClosePrice AND ClosePrice<OpenPrice ORDER BY TurnoverValue DESC LIMIT 1);

-- turn: fresh14----3----1 statistics
SELECT TradingDay AS "date:%Y-%m-%d"
FROM cs_stockpatterns WHERE TradingDay BETWEEN '2020-01-01' AND '2020-06-30 23:59' AND IfLowestCPriceRMSix=1 GROUP BY TradingDay ORDER BY count(*) DESC LIMIT 1;

-- turn: fresh14----3----2 statistics
SELECT count(*) AS "number"
FROM cs_stockpatterns WHERE TradingDay BETWEEN '2020-01-01' AND '2020-06-30 23:59' AND IfLowestCPriceRMSix=1 GROUP BY TradingDay ORDER BY count(*) DESC LIMIT 1;

-- turn: fresh14----3----3 complex
SELECT count(*) AS "number"
FROM cs_stockpatterns WHERE FallingDownDays>=3 AND TradingDay=(SELECT TradingDay
FROM cs_stockpatterns WHERE TradingDay BETWEEN '2020-01-01' AND '2020-06-30 23:59' AND IfLowestCPriceRMSix=1 GROUP BY TradingDay ORDER BY count(*) DESC LIMIT 1);

-- turn: fresh14----4----1 basic
SELECT High3Managers AS "number", TotalYearPay AS "number"
FROM lc_rewardstat WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海大集团') AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59';

-- turn: fresh14----4----2 statistics
SELECT TotalYearPay/NumPayManagers AS "number:2"
FROM lc_rewardstat WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海大集团') AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59';

-- turn: fresh14----4----3 complex
SELECT (100*(TotalYearPay/(SELECT avg(TotalYearPay)
FROM lc_rewardstat WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59')-1)) || '|' || abs(100*(TotalYearPay/(SELECT avg(TotalYearPay)
FROM lc_rewardstat WHERE EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59')-1)) AS "number:2"
FROM lc_rewardstat WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='海大集团') AND EndDate BETWEEN '2021-12-31' AND '2021-12-31 23:59';

-- turn: fresh14----5----1 basic
SELECT Inventories AS "number", AccountReceivable AS "number"
FROM lc_balancesheetall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='浪潮信息') AND EndDate BETWEEN '2020-06-30' AND '2020-06-30 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh14----5----2 basic
SELECT AllTaxesPaid AS "number"
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='浪潮信息') AND EndDate BETWEEN '2020-06-30' AND '2020-06-30 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh14----5----3 statistics
SELECT TotalCurrentAssets/TotalCurrentLiability AS "number:2", (TotalCurrentAssets-Inventories)/TotalCurrentLiability AS "number:2"
FROM lc_balancesheetall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='浪潮信息') AND EndDate BETWEEN '2020-06-30' AND '2020-06-30 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh14----6----1 basic
SELECT SecuCode AS "text", Chairman AS "text"
FROM hk_secumain JOIN hk_stockarchives USING (CompanyCode) WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuAbbr='海底捞');

-- turn: fresh14----6----2 basic
SELECT QuaBeforeChange AS "number", QuaAfterChange AS "number"
FROM hk_employeechange WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuAbbr='海底捞') AND EffectiveDate BETWEEN '2020-06-30' AND '2020-06-30 23:59';

-- turn: fresh14----6----3 statistics
SELECT SecuAbbr AS "text", QuaAfterChange AS "number"
FROM hk_employeechange JOIN hk_secumain s USING (InnerCode) WHERE EffectiveDate BETWEEN '2020-06-30' AND '2020-06-30 23:59' ORDER BY QuaAfterChange DESC LIMIT 1;

-- turn: fresh14----7----1 statistics
SELECT SecuAbbr AS "text"
FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2021-07-30' AND '2021-07-30 23:59' ORDER BY ChangePCTTM LIMIT 3;

-- turn: fresh14----7----2 complex
SELECT SecuAbbr AS "text", (ChangePCTTM) || '|' || abs(ChangePCTTM) AS "number:2"
FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2021-08-31' AND '2021-08-31 23:59' AND InnerCode IN (SELECT InnerCode
FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2021-07-30' AND '2021-07-30 23:59' ORDER BY ChangePCTTM LIMIT 3) ORDER BY ChangePCTTM DESC LIMIT 1;

-- turn: fresh14----7----3 statistics
SELECT max(HighPrice) AS "number"
FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-08-01' AND '2021-08-31 23:59' AND InnerCode=(SELECT InnerCode
FROM cs_hkstockperformance WHERE TradingDay BETWEEN '2021-08-31' AND '2021-08-31 23:59' AND InnerCode IN (SELECT InnerCode
FROM cs_hkstockperformance JOIN hk_secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2021-07-30' AND '2021-07-30 23:59' ORDER BY ChangePCTTM LIMIT 3) ORDER BY ChangePCTTM DESC LIMIT 1);

-- turn: fresh14----8----1 basic
SELECT SecuCode AS "text", PEOTel AS "text"
FROM us_companyinfo JOIN us_secumain USING (CompanyCode) WHERE InnerCode=(SELECT InnerCode
FROM us_secumain WHERE SecuCode='ATHM');

-- turn: fresh14----8----2 basic
SELECT Open AS "number", Low AS "number"
FROM us_dailyquote WHERE InnerCode=(SELECT InnerCode
FROM us_secumain WHERE SecuCode='ATHM') AND TradingDay BETWEEN '2020-11-05' AND '2020-11-05 23:59';

-- turn: fresh14----8----3 statistics
SELECT count(*) AS "number"
FROM us_dailyquote WHERE InnerCode=(SELECT InnerCode
FROM us_secumain WHERE SecuCode='ATHM') AND TradingDay BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND ChangePCT<-5;

-- turn: fresh14----9----1 basic
SELECT GeneralManager AS "text", RegCapital AS "number", ServiceLine AS "text"
FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName='汇添富基金';

-- turn: fresh14----9----2 statistics
SELECT InvestAdvisorAbbrName AS "text"
FROM mf_investadvisoroutline WHERE RegCapital>(SELECT RegCapital
FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName='汇添富基金');

-- turn: fresh14----9----3 statistics
SELECT FundType AS "text", count(*) AS "number"
FROM mf_fundarchives WHERE InvestAdvisorCode=(SELECT InvestAdvisorCode
FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName='汇添富基金') GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- or
SELECT FundType AS "text", count(DISTINCT MainCode) AS "number"
FROM mf_fundarchives WHERE InvestAdvisorCode=(SELECT InvestAdvisorCode
FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName='汇添富基金') GROUP BY 1 ORDER BY 2 DESC LIMIT 1;

-- turn: fresh14----10----1 statistics
SELECT count(*) AS "number"
FROM lc_credit WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='金地集团') AND InfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59';
-- or
SELECT count(*) AS "number"
FROM lc_credit WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='金地集团') AND InitialInfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59';

-- turn: fresh14----10----2 statistics
SELECT Lender AS "text", LatestLoanSum AS "number"
FROM lc_credit WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='金地集团') AND InfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' ORDER BY LatestLoanSum LIMIT 1;
-- or
SELECT Lender AS "text", LatestLoanSum AS "number"
FROM lc_credit WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='金地集团') AND InitialInfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' ORDER BY LatestLoanSum LIMIT 1;

-- turn: fresh14----10----3 statistics
SELECT avg(LoanTerm) AS "number:2", avg(LatestLoanSum) AS "number:2"
FROM lc_credit WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='金地集团') AND InfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59';
-- or
SELECT avg(LoanTerm) AS "number:2", avg(LatestLoanSum) AS "number:2"
FROM lc_credit WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='金地集团') AND InitialInfoPublDate BETWEEN '2021-01-01' AND '2021-12-31 23:59';

-- turn: fresh14----11----1 statistics
SELECT count(*) AS "number", sum(EventProcedure=1022) AS "number"
FROM lc_buyback WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='三七互娱') AND FirstPublDate BETWEEN '2019-01-01' AND '2021-12-31 23:59';

-- turn: fresh14----11----2 statistics
SELECT FirstPublDate AS "date:%Y-%m-%d", BuybackMoney/1e4 AS "number:2"
FROM lc_buyback WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='三七互娱') AND FirstPublDate BETWEEN '2019-01-01' AND '2021-12-31 23:59' ORDER BY BuybackSum DESC LIMIT 1;

-- turn: fresh14----11----3 statistics
SELECT BuybackMoney/BuybackSum AS "number:2"
FROM lc_buyback WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='三七互娱') AND FirstPublDate BETWEEN '2019-01-01' AND '2021-12-31 23:59' ORDER BY BuybackSum DESC LIMIT 1;

-- turn: fresh14----12----1 statistics
SELECT count(*) AS "number", sum(InvolvedSum) AS "number"
FROM lc_sharefp WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='恒逸石化') AND TypeSelect IN (3,5) AND StartDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';
-- or
SELECT count(*) AS "number", sum(InvolvedSum) AS "number"
FROM lc_sharefp WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='恒逸石化') AND TypeSelect IN (3,5) AND InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';

-- turn: fresh14----12----2 statistics
SELECT FPSHName AS "text", ReceiverName AS "text", 100*PCTOfPledger AS "number:2"
FROM lc_sharefp WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='恒逸石化') AND TypeSelect IN (3,5) AND StartDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY InvolvedSum DESC LIMIT 1;
-- or
SELECT FPSHName AS "text", ReceiverName AS "text", 100*PCTOfPledger AS "number:2"
FROM lc_sharefp WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='恒逸石化') AND TypeSelect IN (3,5) AND InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY InvolvedSum DESC LIMIT 1;

-- turn: fresh14----12----3 basic
SELECT LongtermLoan AS "number:2"
FROM lc_balancesheetall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='恒逸石化') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;
-- or
SELECT LongtermLoan AS "number:2"
FROM lc_balancesheetall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='恒逸石化') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1;

-- turn: fresh14----13----1 basic
SELECT ASHNum AS "number", AverageHoldSum AS "number"
FROM lc_shnumber WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='片仔癀') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59';
-- or
SELECT ASHNum AS "number", AAverageHoldSum AS "number"
FROM lc_shnumber WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='片仔癀') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59';

-- turn: fresh14----13----2 statistics
SELECT (100*(SHNum/(SELECT SHNum
FROM lc_shnumber WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='片仔癀') AND EndDate BETWEEN '2019-09-30' AND '2019-09-30 23:59')-1)) || '|' || abs(100*(SHNum/(SELECT SHNum
FROM lc_shnumber WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='片仔癀') AND EndDate BETWEEN '2019-09-30' AND '2019-09-30 23:59')-1)) AS "number:2"
FROM lc_shnumber WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='片仔癀') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59';

-- turn: fresh14----13----3 basic
SELECT FundsHoldPropA AS "number:2", Top10StockholdersProp AS "number:2"
FROM lc_stockholdingst WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='片仔癀') AND EndDate BETWEEN '2020-09-30' AND '2020-09-30 23:59' AND InfoSource<>'基金定报' ORDER BY StatDate DESC LIMIT 1;

-- turn: fresh14----14----1 statistics
SELECT count(*) AS "number", sum(MeetingType=3) AS "number"
FROM lc_smattendinfo WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='长安汽车') AND MeetingDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND AttendanceType=1 AND IfEffected=1;

-- turn: fresh14----14----2 basic
SELECT MeetingDate AS "date:%Y-%m-%d", TestmonyLawOffice AS "text", Presider AS "text"
FROM lc_smattendinfo WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='长安汽车') AND MeetingDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND AttendanceType=1 AND IfEffected=1 AND MeetingType=1;

-- turn: fresh14----14----3 complex
SELECT count(DISTINCT CompanyCode) AS "number"
FROM lc_smattendinfo WHERE MeetingDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND IfEffected=1 AND TestmonyLawOffice=(SELECT TestmonyLawOffice
FROM lc_smattendinfo WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='长安汽车') AND MeetingDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND AttendanceType=1 AND IfEffected=1 AND MeetingType=1);

-- turn: fresh14----15----1 basic
SELECT (ChangePCTYTD) || '|' || abs(ChangePCTYTD) AS "number:2", TurnoverRateYTD AS "number:2"
FROM qt_stockperformance WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='斯达半导') AND TradingDay BETWEEN '2021-09-15' AND '2021-09-15 23:59';

-- turn: fresh14----15----2 basic
SELECT TurnoverValueTM/1e4 AS "number:2"
FROM qt_stockperformance WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='斯达半导') AND TradingDay BETWEEN '2021-09-15' AND '2021-09-15 23:59';

-- turn: fresh14----15----3 statistics
SELECT ClosePrice>AvgPriceRY AS "yesno", ClosePrice AS "number:2", AvgPriceRY AS "number:2"
FROM qt_stockperformance WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='斯达半导') AND TradingDay BETWEEN '2021-09-15' AND '2021-09-15 23:59';

-- turn: fresh14----16----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", ContractObject AS "text"
FROM lc_majorcontract JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY AmountInvolved DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", ContractObject AS "text"
FROM lc_majorcontract JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY AmountInvolved DESC LIMIT 1;

-- turn: fresh14----16----2 basic
SELECT ObjectName AS "text", AgreementDate AS "date:%Y-%m-%d", ContractPeriod AS "number"
FROM lc_majorcontract JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY AmountInvolved DESC LIMIT 1;
-- or
SELECT ObjectName AS "text", AgreementDate AS "date:%Y-%m-%d", ContractPeriod AS "number"
FROM lc_majorcontract JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY AmountInvolved DESC LIMIT 1;

-- turn: fresh14----16----3 complex
SELECT count(*) AS "number", sum(AmountInvolved) AS "number:2", 100*max(AmountInvolved)/sum(AmountInvolved) AS "number:2"
FROM lc_majorcontract JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND CompanyCode=(SELECT CompanyCode
FROM lc_majorcontract JOIN secumain s USING (CompanyCode) WHERE InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY AmountInvolved DESC LIMIT 1);
-- or
SELECT count(*) AS "number", sum(AmountInvolved) AS "number:2", 100*max(AmountInvolved)/sum(AmountInvolved) AS "number:2"
FROM lc_majorcontract JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND CompanyCode=(SELECT CompanyCode
FROM lc_majorcontract JOIN secumain s USING (CompanyCode) WHERE InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY AmountInvolved DESC LIMIT 1);

-- turn: fresh14----17----1 basic
SELECT TotalShares AS "number", RestrictedShares AS "number"
FROM lc_sharestru WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='卓胜微') AND EndDate<'2021-07-01' ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh14----17----2 statistics
SELECT 100.0*NonRestrictedShares/TotalShares AS "number:2"
FROM lc_sharestru WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='卓胜微') AND EndDate<'2021-07-01' ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh14----17----3 basic
SELECT ControllerName AS "text"
FROM lc_actualcontroller WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='卓胜微') ORDER BY EndDate DESC LIMIT 1;

-- turn: fresh14----18----1 statistics
SELECT count(*) AS "number"
FROM lc_ashareseasonednewissue JOIN secumain s USING (InnerCode) WHERE NewShareListDate BETWEEN '2021-01-01' AND '2021-12-31 23:59';

-- turn: fresh14----18----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", IssuePrice AS "number", IssueVol AS "number"
FROM lc_ashareseasonednewissue JOIN secumain s USING (InnerCode) WHERE NewShareListDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' ORDER BY SNINetProceeds DESC LIMIT 1;

-- turn: fresh14----18----3 statistics
SELECT 100*IssueCost/SNIProceeds AS "number:2"
FROM lc_ashareseasonednewissue JOIN secumain s USING (InnerCode) WHERE NewShareListDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' ORDER BY SNINetProceeds DESC LIMIT 1;

-- turn: fresh14----19----1 statistics
SELECT count(DISTINCT CompanyCode) AS "number"
FROM lc_transferplan JOIN secumain s USING (CompanyCode) WHERE TransferPlanType=201 AND InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';
-- or
SELECT count(DISTINCT CompanyCode) AS "number"
FROM lc_transferplan JOIN secumain s USING (CompanyCode) WHERE TransferPlanType=201 AND InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';

-- turn: fresh14----19----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", SHName AS "text", IncreaseShareCeiling AS "number"
FROM lc_transferplan JOIN secumain s USING (CompanyCode) WHERE TransferPlanType=201 AND InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY IncreaseShareCeiling DESC LIMIT 1;
-- or
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", SHName AS "text", IncreaseShareCeiling AS "number"
FROM lc_transferplan JOIN secumain s USING (CompanyCode) WHERE TransferPlanType=201 AND InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY IncreaseShareCeiling DESC LIMIT 1;

-- turn: fresh14----19----3 basic
SELECT PromiseBeginDate AS "date:%Y-%m-%d", PromiseEndDate AS "date:%Y-%m-%d"
FROM lc_transferplan JOIN secumain s USING (CompanyCode) WHERE TransferPlanType=201 AND InitialInfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY IncreaseShareCeiling DESC LIMIT 1;
-- or
SELECT PromiseBeginDate AS "date:%Y-%m-%d", PromiseEndDate AS "date:%Y-%m-%d"
FROM lc_transferplan JOIN secumain s USING (CompanyCode) WHERE TransferPlanType=201 AND InfoPublDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY IncreaseShareCeiling DESC LIMIT 1;

-- turn: fresh14----20----1 statistics
SELECT count(*) AS "number"
FROM qt_tradingdaynew WHERE IfTradingDay=1 AND SecuMarket=83 AND TradingDate BETWEEN '2021-10-01' AND '2021-10-31 23:59';

-- turn: fresh14----20----2 basic
SELECT min(TradingDate) AS "date:%Y-%m-%d"
FROM qt_tradingdaynew WHERE IfTradingDay=1 AND SecuMarket=83 AND TradingDate BETWEEN '2021-10-01' AND '2021-10-31 23:59';

-- turn: fresh14----20----3 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", TurnoverDeals AS "number"
FROM qt_dailyquote JOIN secumain s USING (InnerCode) WHERE TradingDay=(SELECT min(TradingDate)
FROM qt_tradingdaynew WHERE IfTradingDay=1 AND SecuMarket=83 AND TradingDate BETWEEN '2021-10-01' AND '2021-10-31 23:59') ORDER BY TurnoverDeals DESC LIMIT 1;

-- turn: fresh14----21----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", ForeignHoldProp AS "number"
FROM cs_foreignholdingst JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-12-31' AND '2020-12-31 23:59' ORDER BY ForeignHoldProp DESC LIMIT 1;

-- turn: fresh14----21----2 statistics
SELECT max(ForeignHoldings) AS "number"
FROM cs_foreignholdingst WHERE InnerCode=(SELECT InnerCode
FROM cs_foreignholdingst JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-12-31' AND '2020-12-31 23:59' ORDER BY ForeignHoldProp DESC LIMIT 1) AND TradingDay BETWEEN '2021-01-01' AND '2021-12-31 23:59';

-- turn: fresh14----21----3 statistics
SELECT avg(ForeignHoldProp) AS "number:2"
FROM cs_foreignholdingst WHERE InnerCode=(SELECT InnerCode
FROM cs_foreignholdingst JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2020-12-31' AND '2020-12-31 23:59' ORDER BY ForeignHoldProp DESC LIMIT 1) AND TradingDay BETWEEN '2021-01-01' AND '2021-12-31 23:59';

-- turn: fresh14----22----1 statistics
SELECT count(*) AS "number"
FROM lc_violatiparty WHERE BeginDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND AmountInvolved>0 AND AmountInvolved>500000;

-- turn: fresh14----22----2 statistics
SELECT PartyName AS "text", AmountInvolved AS "number"
FROM lc_violatiparty WHERE BeginDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND AmountInvolved>0 AND AmountInvolved=(SELECT max(AmountInvolved)
FROM lc_violatiparty WHERE BeginDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND AmountInvolved>0);

-- turn: fresh14----22----3 statistics
SELECT sum(AmountInvolved)/1e4 AS "number:2"
FROM lc_violatiparty WHERE BeginDate BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND AmountInvolved>0;

-- turn: fresh14----23----1 statistics
SELECT count(*) AS "number"
FROM lc_stockarchives a JOIN lc_areacode r ON r.AreaInnerCode=a.CityCode JOIN secumain s USING (CompanyCode) WHERE r.AreaChiName='杭州市';

-- turn: fresh14----23----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text"
FROM lc_stockarchives a JOIN lc_areacode r ON r.AreaInnerCode=a.CityCode JOIN secumain s USING (CompanyCode) WHERE r.AreaChiName='杭州市' AND SecuMarket=90;

-- turn: fresh14----23----3 complex
SELECT sum(NPParentCompanyOwners) AS "number:2"
FROM lc_incomestatementall WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2 AND CompanyCode IN (SELECT CompanyCode
FROM lc_stockarchives a JOIN lc_areacode r ON r.AreaInnerCode=a.CityCode JOIN secumain s USING (CompanyCode) WHERE r.AreaChiName='杭州市' AND SecuMarket=90);

-- turn: fresh14----24----1 statistics
SELECT count(*) AS "number", count(DISTINCT InnerCode) AS "number"
FROM lc_suspendresumption JOIN secumain s USING (InnerCode) WHERE SuspendDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';

-- turn: fresh14----24----2 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", julianday(ResumptionDate)-julianday(SuspendDate) AS "number"
FROM lc_suspendresumption JOIN secumain s USING (InnerCode) WHERE SuspendDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY julianday(ResumptionDate)-julianday(SuspendDate) DESC LIMIT 1;

-- turn: fresh14----24----3 complex
SELECT (ChangePCT) || '|' || abs(ChangePCT) AS "number:2"
FROM qt_stockperformance WHERE (InnerCode,TradingDay)=(SELECT InnerCode, ResumptionDate
FROM lc_suspendresumption JOIN secumain s USING (InnerCode) WHERE SuspendDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY julianday(ResumptionDate)-julianday(SuspendDate) DESC LIMIT 1);

-- turn: fresh14----25----1 statistics
SELECT sum(InvolvedSum) AS "number"
FROM lc_sharetransfer WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='歌尔股份') AND TranDate BETWEEN '2020-01-01' AND '2020-12-31 23:59';

-- turn: fresh14----25----2 statistics
SELECT TransfererName AS "text", sum(InvolvedSum) AS "number"
FROM lc_sharetransfer WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='歌尔股份') AND TranDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' AND TransfererName IS NOT NULL GROUP BY 1 ORDER BY 2 DESC LIMIT 1;

-- turn: fresh14----25----3 statistics
SELECT DealPrice AS "number", TranDate AS "date:%Y-%m-%d"
FROM lc_sharetransfer WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='歌尔股份') AND TranDate BETWEEN '2020-01-01' AND '2020-12-31 23:59' ORDER BY DealPrice DESC LIMIT 1;

-- turn: fresh14----26----1 basic
SELECT Deposit AS "number", LoanAndAdvance AS "number"
FROM lc_balancesheetall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='宁波银行') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh14----26----2 statistics
SELECT 100*LoanAndAdvance/Deposit AS "number:2"
FROM lc_balancesheetall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='宁波银行') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh14----26----3 statistics
SELECT 100*NetInterestIncome/OperatingRevenue AS "number:2"
FROM lc_incomestatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='宁波银行') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;

-- turn: fresh14----27----1 statistics
SELECT count(DISTINCT InnerCode) AS "number"
FROM lc_dividend JOIN secumain s USING (InnerCode) WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfDividend=1 AND CashDiviRMB>5;

-- turn: fresh14----27----2 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", TotalCashDiviComRMB AS "number"
FROM lc_dividend JOIN secumain s USING (InnerCode) WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfDividend=1 AND CashDiviRMB>5 ORDER BY TotalCashDiviComRMB DESC LIMIT 1;

-- turn: fresh14----27----3 statistics
SELECT julianday(ExDiviDate)-julianday(AdvanceDate) AS "number"
FROM lc_dividend JOIN secumain s USING (InnerCode) WHERE EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfDividend=1 AND CashDiviRMB>5 ORDER BY TotalCashDiviComRMB DESC LIMIT 1;

-- turn: fresh14----28----1 basic
SELECT SecuCode AS "text" FROM secumain WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='中国平安');
SELECT SecuCode AS "text"
FROM hk_secumain WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuAbbr='中国平安');

-- turn: fresh14----28----2 basic
SELECT ClosePrice AS "number"
FROM qt_dailyquote WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='中国平安') AND TradingDay BETWEEN '2021-05-18' AND '2021-05-18 23:59';
SELECT ClosePrice AS "number"
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuAbbr='中国平安') AND TradingDay BETWEEN '2021-05-18' AND '2021-05-18 23:59';

-- turn: fresh14----28----3 complex
SELECT (100*(ClosePrice/0.83/(SELECT ClosePrice
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuAbbr='中国平安') AND TradingDay BETWEEN '2021-05-18' AND '2021-05-18 23:59')-1)) || '|' || abs(100*(ClosePrice/0.83/(SELECT ClosePrice
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuAbbr='中国平安') AND TradingDay BETWEEN '2021-05-18' AND '2021-05-18 23:59')-1)) AS "number:2"
FROM qt_dailyquote WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='中国平安') AND TradingDay BETWEEN '2021-05-18' AND '2021-05-18 23:59';

-- turn: fresh14----29----1 basic
SELECT OperatingRevenue AS "number"
FROM lc_incomestatementall WHERE IfMerged=1 AND IfAdjusted=2 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='万华化学') AND EndDate BETWEEN '2021-09-30' AND '2021-09-30 23:59';
-- or
SELECT OperatingRevenue AS "number"
FROM lc_incomestatementall WHERE IfMerged=1 AND IfAdjusted=1 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='万华化学') AND EndDate BETWEEN '2021-09-30' AND '2021-09-30 23:59';

-- turn: fresh14----29----2 statistics
SELECT sum(iif(EndDate>'2021-09-01',1,-1)*OperatingRevenue) AS "number"
FROM lc_incomestatementall WHERE IfMerged=1 AND IfAdjusted=2 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='万华化学') AND date(EndDate) IN ('2021-06-30','2021-09-30');
-- or
SELECT sum(iif(EndDate>'2021-09-01',1,-1)*OperatingRevenue) AS "number"
FROM lc_incomestatementall WHERE IfMerged=1 AND IfAdjusted=1 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='万华化学') AND date(EndDate) IN ('2021-06-30','2021-09-30');

-- turn: fresh14----29----3 complex
WITH r AS (SELECT sum(OperatingRevenue*(EndDate BETWEEN '2021-03-31' AND '2021-03-31 23:59')) a, sum(OperatingRevenue*(EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59')) b, sum(OperatingRevenue*(EndDate BETWEEN '2021-09-30' AND '2021-09-30 23:59')) c
FROM lc_incomestatementall WHERE IfMerged=1 AND IfAdjusted=2 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='万华化学')) SELECT (100*((c-b)/(b-a)-1)) || '|' || abs(100*((c-b)/(b-a)-1)) AS "number:2" FROM r;
-- or
WITH r AS (SELECT sum(OperatingRevenue*(EndDate BETWEEN '2021-03-31' AND '2021-03-31 23:59')) a, sum(OperatingRevenue*(EndDate BETWEEN '2021-06-30' AND '2021-06-30 23:59')) b, sum(OperatingRevenue*(EndDate BETWEEN '2021-09-30' AND '2021-09-30 23:59')) c
FROM lc_incomestatementall WHERE IfMerged=1 AND IfAdjusted=1 AND CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='万华化学')) SELECT (100*((c-b)/(b-a)-1)) || '|' || abs(100*((c-b)/(b-a)-1)) AS "number:2" FROM r;

-- turn: fresh14----30----1 basic
SELECT TotalMV/1e8 AS "number:2"
FROM qt_stockperformance WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='阳光电源') AND TradingDay BETWEEN '2021-08-31' AND '2021-08-31 23:59';

-- turn: fresh14----30----2 complex
SELECT count(*)+1 AS "number"
FROM qt_stockperformance JOIN secumain s USING (InnerCode) WHERE TradingDay BETWEEN '2021-08-31' AND '2021-08-31 23:59' AND CompanyCode IN (SELECT CompanyCode
FROM lc_exgindustry WHERE Standard=38 AND IfPerformed=1 AND FirstIndustryName='电力设备') AND TotalMV>(SELECT TotalMV
FROM qt_stockperformance WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='阳光电源') AND TradingDay BETWEEN '2021-08-31' AND '2021-08-31 23:59');

-- turn: fresh14----30----3 complex
SELECT (round(1000*(ClosePrice-(SELECT ClosePrice
FROM qt_stockperformance WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='阳光电源') AND TradingDay BETWEEN '2021-08-31' AND '2021-08-31 23:59')),2)) || '|' || abs(round(1000*(ClosePrice-(SELECT ClosePrice
FROM qt_stockperformance WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='阳光电源') AND TradingDay BETWEEN '2021-08-31' AND '2021-08-31 23:59')),2)) AS "number"
FROM qt_stockperformance WHERE InnerCode=(SELECT InnerCode FROM secumain WHERE SecuAbbr='阳光电源') AND TradingDay BETWEEN '2021-12-31' AND '2021-12-31 23:59';

-- turn: fresh14----31----1 basic
SELECT TurnoverValue AS "number", TurnoverRate AS "number"
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuAbbr='李宁') AND TradingDay BETWEEN '2021-01-01' AND '2021-12-31 23:59' AND TradingDay BETWEEN '2021-06-01' AND '2021-06-01 23:59';

-- turn: fresh14----31----2 statistics
SELECT TradingDay AS "date", ClosePrice AS "number"
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuAbbr='李宁') AND TradingDay BETWEEN '2021-01-01' AND '2021-12-31 23:59' ORDER BY ClosePrice DESC LIMIT 1;

-- turn: fresh14----31----3 complex
SELECT count(*) AS "number" FROM (SELECT ChangePCT, sum(ChangePCT<=0) OVER (ORDER BY TradingDay) grp
FROM cs_hkstockperformance WHERE InnerCode=(SELECT InnerCode
FROM hk_secumain WHERE SecuAbbr='李宁') AND TradingDay BETWEEN '2021-01-01' AND '2021-12-31 23:59') WHERE ChangePCT>0 GROUP BY grp ORDER BY 1 DESC LIMIT 1;

-- turn: fresh14----32----1 basic
SELECT DividendRatio AS "number", PE_LYR AS "number"
FROM lc_industryvaluation WHERE Classification=1 AND IndustryName='煤炭' AND TradingDay BETWEEN '2021-09-30' AND '2021-09-30 23:59';

-- turn: fresh14----32----2 statistics
SELECT count(*) AS "number"
FROM lc_industryvaluation WHERE Classification=1 AND TradingDay BETWEEN '2021-09-30' AND '2021-09-30 23:59' AND PB_LF<2;

-- turn: fresh14----32----3 statistics
SELECT avg(PE_TTM) AS "number:2"
FROM lc_industryvaluation WHERE Classification=1 AND IndustryName='煤炭' AND TradingDay BETWEEN '2021-09-01' AND '2021-09-30 23:59';

-- turn: fresh14----33----1 basic
SELECT StaffBehalfPaid AS "number"
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='顺丰控股') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;
-- or
SELECT StaffBehalfPaid AS "number"
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='顺丰控股') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1;

-- turn: fresh14----33----2 complex
SELECT StaffBehalfPaid/1e4/(SELECT EmployeeSum
FROM lc_staff WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='顺丰控股') AND MergeMark=1 AND ClassfiedMethod=9000 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59') AS "number:2"
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='顺丰控股') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;
-- or
SELECT StaffBehalfPaid/1e4/(SELECT EmployeeSum
FROM lc_staff WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='顺丰控股') AND MergeMark=1 AND ClassfiedMethod=9000 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59') AS "number:2"
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='顺丰控股') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1;

-- turn: fresh14----33----3 complex
SELECT StaffBehalfPaid/1e4/(SELECT EmployeeSum
FROM lc_staff WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='韵达股份') AND MergeMark=1 AND ClassfiedMethod=9000 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59') AS "number:2"
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='韵达股份') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=2;
-- or
SELECT StaffBehalfPaid/1e4/(SELECT EmployeeSum
FROM lc_staff WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='韵达股份') AND MergeMark=1 AND ClassfiedMethod=9000 AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59') AS "number:2"
FROM lc_cashflowstatementall WHERE CompanyCode=(SELECT CompanyCode FROM secumain WHERE SecuCategory=1 AND SecuAbbr='韵达股份') AND EndDate BETWEEN '2020-12-31' AND '2020-12-31 23:59' AND IfMerged=1 AND IfAdjusted=1;

-- turn: fresh14----34----1 statistics
SELECT s.SecuAbbr || '|' || s.ChiName AS "text" FROM secumain s WHERE InnerCode IN (SELECT InnerCode
FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName='创新药' AND InDate<'2022-01-01' AND (OutDate IS NULL OR OutDate>='2022-01-01'));

-- turn: fresh14----34----2 complex
SELECT s.SecuAbbr || '|' || s.ChiName AS "text", (sum(MainNetBuyValue)) || '|' || abs(sum(MainNetBuyValue)) AS "number"
FROM cs_stockcapflowindex JOIN secumain s USING (InnerCode) WHERE TimeRange=1 AND TradingDay BETWEEN '2021-12-01' AND '2021-12-31 23:59' AND InnerCode IN (SELECT InnerCode
FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName='创新药' AND InDate<'2022-01-01' AND (OutDate IS NULL OR OutDate>='2022-01-01')) GROUP BY InnerCode ORDER BY sum(MainNetBuyValue) LIMIT 1;

-- turn: fresh14----34----3 basic
SELECT GeneralManager AS "text"
FROM lc_stockarchives WHERE CompanyCode=(SELECT CompanyCode
FROM cs_stockcapflowindex JOIN secumain s USING (InnerCode) WHERE TimeRange=1 AND TradingDay BETWEEN '2021-12-01' AND '2021-12-31 23:59' AND InnerCode IN (SELECT InnerCode
FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) WHERE ConceptName='创新药' AND InDate<'2022-01-01' AND (OutDate IS NULL OR OutDate>='2022-01-01')) GROUP BY InnerCode ORDER BY sum(MainNetBuyValue) LIMIT 1);
