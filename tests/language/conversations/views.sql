-- Shorthand for the cases' SQL. `name` is a short name, and `day` a plain date.
CREATE TEMP VIEW share AS
  SELECT SecuAbbr AS name, * FROM secumain WHERE SecuCategory = 1;
CREATE TEMP VIEW profile AS
  SELECT name, a.* FROM lc_stockarchives a JOIN share USING (CompanyCode);
CREATE TEMP VIEW fund AS
  SELECT SecuAbbr AS name, f.* FROM mf_fundarchives f JOIN secumain USING (InnerCode);
CREATE TEMP VIEW quote AS
  SELECT name, date(TradingDay) AS day, q.* FROM qt_dailyquote q JOIN share USING (InnerCode);
CREATE TEMP VIEW performance AS
  SELECT name, date(TradingDay) AS day, q.* FROM qt_stockperformance q JOIN share USING (InnerCode);
CREATE TEMP VIEW hk_quote AS
  SELECT SecuAbbr AS name, date(TradingDay) AS day, q.* FROM cs_hkstockperformance q JOIN hk_secumain USING (InnerCode);
CREATE TEMP VIEW us_quote AS
  SELECT SecuAbbr AS name, date(TradingDay) AS day, q.* FROM us_dailyquote q JOIN us_secumain USING (InnerCode);
CREATE TEMP VIEW industry AS
  SELECT name, i.* FROM lc_exgindustry i JOIN share USING (CompanyCode) WHERE Standard = 38 AND CancelDate IS NULL;
CREATE TEMP VIEW concept AS
  SELECT name, ConceptName, InDate, OutDate
  FROM lc_coconcept JOIN lc_conceptlist USING (ConceptCode) JOIN share USING (InnerCode);
CREATE TEMP VIEW holder AS
  SELECT name, date(EndDate) AS day, h.* FROM lc_mainshlistnew h JOIN share USING (CompanyCode) WHERE InfoTypeCode = 1;

-- Every version of the income statement; then the three statements, consolidated and as first published.
CREATE TEMP VIEW any_income AS
  SELECT name, date(EndDate) AS day, s.* FROM lc_incomestatementall s JOIN share USING (CompanyCode);
CREATE TEMP VIEW income AS
  SELECT * FROM any_income WHERE IfMerged = 1 AND IfAdjusted = 2;
CREATE TEMP VIEW balance AS
  SELECT name, date(EndDate) AS day, s.* FROM lc_balancesheetall s JOIN share USING (CompanyCode)
  WHERE IfMerged = 1 AND IfAdjusted = 2;
CREATE TEMP VIEW cash AS
  SELECT name, date(EndDate) AS day, s.* FROM lc_cashflowstatementall s JOIN share USING (CompanyCode)
  WHERE IfMerged = 1 AND IfAdjusted = 2;
