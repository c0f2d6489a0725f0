# On the demo market. `sql` is sound and must draw no objection. Each twin in `bad` replaces one piece of it, and must
# draw that check, with advice that holds `says`. `after` is the turn before, and its SQL. `edit` changes a
# copy of the database first.

- question: 星河酒业2020年的营业收入是多少？
  sql: &revenue >-
    SELECT OperatingRevenue FROM lc_incomestatementall i JOIN secumain s ON i.CompanyCode = s.CompanyCode
    WHERE s.SecuAbbr = '星河酒业' AND EndDate = '2020-12-31' AND IfMerged = 1 AND IfAdjusted = 2
  bad:
    - {check: mismatched_keys, put: s.InnerCode, for: s.CompanyCode, says: cannot be equated}
    - {check: missing_default, put: "", for: AND IfMerged = 1, says: Add IfMerged = 1}
    - {check: time_of_day, put: "2020-12-31 00:00:00", for: "2020-12-31", says: holds a time of day}
    - {check: label_for_code, put: IfMerged = '合并', for: IfMerged = 1, says: "1 = "}
    - {check: absent_value, put: 星河酒厂, for: 星河酒业, says: "'星河酒业'"}
    - {check: missing_thing, put: "", for: s.SecuAbbr = '星河酒业' AND, says: 星河酒业}
    - {check: unmentioned_thing, put: "IN ('星河酒业', '云帆科技')", for: = '星河酒业', says: 云帆科技}
    - {check: missing_period, put: "", for: AND EndDate = '2020-12-31', says: 2020年}
    - {check: missing_period, put: "2019", for: "2020", says: 2020年}
    - {check: uncovered_period, put: "2005", for: "2020", says: never 0}
    - {check: invented_output, put: "32758000000", for: OperatingRevenue, says: "32758000000"}
    - {check: invented_output, put: OperatingRevenue * 6.53, for: OperatingRevenue, says: "6.53"}
    - {check: impossible_filter, put: IfMerged = 1 AND IfMerged = 2, for: IfMerged = 1, says: cannot both hold}
    - {check: impossible_filter, put: IfMerged = 1 AND RAndD <> NULL, for: IfMerged = 1, says: IS NOT NULL}
    - {check: impossible_filter, put: IfMerged = 1 AND EndDate < '2020-06-30', for: IfMerged = 1, says: one range}
    - {check: unasked_filter, put: IfMerged = 1 AND NetProfit < -37, for: IfMerged = 1, says: NetProfit < -37}

- question: What was Starriver Liquor's revenue in 2020?
  sql: >-
    SELECT SUM(OperatingRevenue) / 1e8 FROM lc_incomestatementall
    WHERE CompanyCode = 5101 AND EndDate LIKE '2020-12%' AND IfMerged = 1 AND IfAdjusted = 2
  bad:
    - {check: summed_over_time, put: 2020%, for: 2020-12%, says: year-to-date}
    - {check: missing_thing, put: "5102", for: "5101", says: 星河酒业}
    - {check: absent_value, put: "101", for: "5101", says: "'101'"}

- question: 星河酒业2020年母公司报表的营业收入是多少？
  sql: >-
    SELECT OperatingRevenue FROM lc_incomestatementall
    WHERE CompanyCode = 5101 AND EndDate = '2020-12-31' AND IfMerged = 2 AND IfAdjusted = 2
  bad:
    - {check: other_version, put: IfMerged = 1, for: IfMerged = 2, says: IfMerged = 2}
    - {check: missing_default, put: "", for: AND IfMerged = 2, says: Add IfMerged = 2}

- question: 那2019年的净利润呢？
  after: [星河酒业2020年的营业收入是多少？, *revenue]
  sql: >-
    SELECT NetProfit FROM lc_incomestatementall
    WHERE CompanyCode = 5101 AND EndDate = '2019-12-31' AND IfMerged = 1 AND IfAdjusted = 2
  bad:
    - {check: forgotten_thing, put: "", for: CompanyCode = 5101 AND, says: 星河酒业}

- question: 2020年末所有公司的总资产合计是多少？
  sql: >-
    SELECT SUM(TotalAssets) FROM lc_balancesheetall b JOIN lc_stockarchives a ON a.CompanyCode = b.CompanyCode
    WHERE b.EndDate = '2020-12-31' AND IfMerged = 1 AND IfAdjusted = 2
  bad:
    - {check: multiplied_rows, put: lc_shnumber, for: lc_stockarchives, says: repeats rows}
    - {check: summed_over_time, put: LIKE '2020%', for: = '2020-12-31', says: a level at a date}

- question: 星河酒业2020年3月的成交量合计是多少？
  sql: >-
    SELECT SUM(TurnoverVolume) FROM qt_dailyquote
    WHERE InnerCode = 101 AND TradingDay >= '2020-03-01' AND TradingDay < '2020-04-01'
  bad:
    - {check: summed_over_time, put: ClosePrice, for: TurnoverVolume, says: a level at a date}

- question: 2020年有多少家公司的收盘价超过50元？
  sql: SELECT COUNT(DISTINCT InnerCode) FROM qt_dailyquote WHERE YEAR(TradingDay) = 2020 AND ClosePrice > 50
  bad:
    - {check: rows_for_things, put: "*", for: DISTINCT InnerCode, says: COUNT(DISTINCT}
    - {check: missing_threshold, put: "", for: AND ClosePrice > 50, says: "50"}

- question: 2020年营业收入超过100亿元的公司有哪些？
  sql: >-
    SELECT CompanyCode FROM lc_incomestatementall
    WHERE EndDate = '2020-12-31' AND OperatingRevenue > 10000000000 AND IfMerged = 1 AND IfAdjusted = 2
  bad:
    - {check: threshold_unit, put: "100", for: "10000000000", says: "10000000000"}
    - {check: unasked_limit, put: IfAdjusted = 2 LIMIT 2, for: IfAdjusted = 2, says: LIMIT 2 drops rows}

# An empty set within covered data is an answer.
- question: 2020年营业收入超过9000亿元的公司有哪些？
  sql: >-
    SELECT CompanyCode FROM lc_incomestatementall
    WHERE EndDate = '2020-12-31' AND OperatingRevenue > 9e11 AND IfMerged = 1 AND IfAdjusted = 2

- question: 在深圳证券交易所上市的公司有哪些？
  sql: SELECT SecuAbbr FROM secumain WHERE SecuCategory = 1 AND SecuMarket = 90
  bad:
    - {check: missing_value, put: "", for: AND SecuMarket = 90, says: "90"}

- question: 2020年末H股股本最少的公司是哪家？
  sql: SELECT CompanyCode FROM lc_sharestru WHERE EndDate = '2020-12-31' AND Hshares IS NOT NULL ORDER BY Hshares LIMIT 1
  bad:
    - {check: nulls_first, put: "", for: AND Hshares IS NOT NULL, says: IS NOT NULL}

- question: 2020年3月2日收盘价最高的3只股票是哪些？
  sql: SELECT InnerCode FROM qt_dailyquote WHERE TradingDay = '2020-03-02' ORDER BY ClosePrice DESC LIMIT 3
  bad:
    - {check: reversed_ranking, put: ASC, for: DESC, says: the other end}
    - {check: unasked_limit, put: LIMIT 1, for: LIMIT 3, says: LIMIT 1 drops rows}

- question: 星河酒业2020年2月底的收盘价是多少？
  sql: SELECT ClosePrice FROM qt_dailyquote WHERE InnerCode = 101 AND TradingDay = '2020-02-28'
  bad:
    - {check: closed_day, put: "02-29", for: "02-28", says: "2020-02-28"}

- question: 星河酒业的股票简称是什么？
  sql: SELECT AShareAbbr FROM lc_stockarchives WHERE CompanyCode = 5101
  bad:
    - {check: no_values, put: HShareAbbr, for: AShareAbbr, says: "NULL"}
    - {check: invented_output, put: "'云帆科技'", for: AShareAbbr, says: 云帆科技}

- question: 2020年一共有多少条日行情记录？
  sql: SELECT COUNT(*) FROM qt_dailyquote WHERE YEAR(TradingDay) = 2020
  bad:
    - {check: cut_result, put: ID, for: COUNT(*), says: cut at 1000 rows}

- question: 它的净利润呢？
  after: [星河酒业2020年的营业收入是多少？, *revenue]
  sql: >-
    SELECT NetProfit FROM lc_incomestatementall
    WHERE CompanyCode = 5101 AND EndDate = '2020-12-31' AND IfMerged = 1 AND IfAdjusted = 2
  bad:
    - {check: unmentioned_period, put: "2018", for: "2020", says: "2018"}

- question: 它那年的最高收盘价呢？
  after: [星河酒业2020年的营业收入是多少？, *revenue]
  sql: SELECT ClosePrice FROM qt_dailyquote WHERE InnerCode = 101 AND YEAR(TradingDay) = 2020 ORDER BY 1 DESC LIMIT 1
  bad:
    - {check: missing_period, put: "", for: AND YEAR(TradingDay) = 2020, says: 那年}

- question: 北辰重工在2020至2021年间有几笔借款？
  sql: >-
    SELECT COUNT(*) FROM lc_credit c
    WHERE c.CompanyCode = 5106 AND c.InfoPublDate >= '2020-01-01' AND c.InfoPublDate < '2022-01-01'
  bad:
    - {check: missing_period, put: "2021-01-01", for: "2022-01-01", says: "2020"}
    - {check: multiplied_rows, put: lc_credit c JOIN lc_shnumber USING (CompanyCode), for: lc_credit c, says: repeats}

- question: 星河酒业2020年末前十大股东的持股比例合计是多少？
  sql: >-
    SELECT SUM(PCTOfTotalShares) FROM lc_mainshlistnew
    WHERE CompanyCode = 5101 AND EndDate = '2020-12-31' AND InfoTypeCode = 1
  bad:
    - {check: summed_ratio, put: "", for: CompanyCode = 5101 AND, says: different things}

- question: 星河酒业的简称和英文名是什么？
  edit: UPDATE secumain SET EngNameAbbr = NULL
  sql: SELECT SecuAbbr, EngName FROM secumain WHERE InnerCode = 101
  bad:
    - {check: empty_column, put: EngNameAbbr, for: EngName, says: NULL in every row}

- question: Who is the general manager of the company?
  after: ["What was Starriver Liquor's revenue in 2020?", *revenue]
  sql: SELECT GeneralManager FROM lc_stockarchives WHERE CompanyCode = 5101
  bad:
    - {check: forgotten_thing, put: "", for: WHERE CompanyCode = 5101, says: 星河酒业}

# Years may be listed in the question and read as a range, or named only to be left out.
- question: 星河酒业2019年、2020年和2021年末的股东户数分别是多少？
  sql: >-
    SELECT EndDate, SHNum FROM lc_shnumber
    WHERE CompanyCode = 5101 AND EndDate BETWEEN '2019-12-31' AND '2021-12-31' AND MONTH(EndDate) = 12
  bad:
    - {check: missing_period, put: "2020-12-31", for: "2019-12-31", says: "2019"}

- question: 列出所有A股，2021年上市的不算
  sql: SELECT SecuAbbr FROM secumain WHERE SecuCategory = 1 AND ListedDate < '2021-01-01'
