# The daily price limits of A-shares: the one definition, which the terms of quotes.yaml use. In these, m is the share's
# row of secumain, and bare columns are those of its day.
version: 1
rules:
  band:  # percent either side of the previous close
    day: TradingDay
    rows:
      ordinary: {since: 1996-12-16, value: 10}
      special_treatment: {when: [st], since: 1998-04-22, value: 5}
      chinext: {when: [chinext], since: 2020-08-24, value: 20}
      star: {when: [star], value: 20}
      beijing: {when: [beijing], value: 30}
  free_days:  # trading days with no daily limit, by the date of listing
    day: m.ListedDate
    rows:
      ordinary: {value: 1}
      registration: {since: 2023-04-10, value: 5}
      chinext: {when: [chinext], since: 2020-08-24, value: 5}
      star: {when: [star], value: 5}
      beijing: {when: [beijing], value: 1}

parts:
  star:
    - {needs: &boards SELECT ListedSector FROM secumain, sql: "m.ListedSector = 7 OR m.SecuCode LIKE '68%'"}
    - {sql: "m.SecuCode LIKE '68%'"}
  chinext:
    - {needs: *boards, sql: "m.ListedSector = 6 OR m.SecuCode LIKE '30%'"}
    - {sql: "m.SecuCode LIKE '30%'"}
  beijing:
    - {needs: *boards, sql: "m.ListedSector = 8 OR SUBSTR(m.SecuCode, 1, 2) IN ('43', '83', '87', '88', '92')"}
    - {sql: "SUBSTR(m.SecuCode, 1, 2) IN ('43', '83', '87', '88', '92')"}
  sme:
    - {needs: *boards, sql: "ListedSector = 2 OR SecuCode LIKE '002%' OR SecuCode LIKE '003%'"}
    - {sql: "SecuCode LIKE '002%' OR SecuCode LIKE '003%'"}
  st:
    - needs: SELECT InnerCode, SpecialTradeTime FROM lc_specialtrade WHERE SecurityAbbr LIKE '%ST%'
      sql: >-
        (SELECT s.SecurityAbbr FROM lc_specialtrade AS s WHERE s.InnerCode = m.InnerCode
        AND s.SpecialTradeTime < DATE(TradingDay, '+1 day') ORDER BY s.SpecialTradeTime DESC LIMIT 1) LIKE '%ST%'
      note: [ST按当日的简称判断, ST status is read from the short name on that day]
    - needs: SELECT CompanyCode, ChangeDate FROM lc_namechange WHERE ChiNameAbbr LIKE '%ST%' AND IfPassed = 0
      sql: >-
        COALESCE((SELECT s.ChiNameAbbr FROM lc_namechange AS s WHERE s.CompanyCode = m.CompanyCode AND s.IfPassed = 0
        AND s.ChangeDate < DATE(TradingDay, '+1 day') ORDER BY s.ChangeDate DESC LIMIT 1),
        CASE WHEN {narrow_day} AND NOT EXISTS (SELECT 1 FROM lc_namechange AS s WHERE s.CompanyCode = m.CompanyCode
        AND s.IfPassed = 0 AND s.ChiNameAbbr LIKE '%ST%') THEN m.SecuAbbr END) LIKE '%ST%'
      note: [ST按更名记录中当日的简称判断，没有记录的按当前简称, "ST status is read from that day's name in the record of name changes, else from the current name"]
    - needs: SELECT 1 FROM secumain WHERE SecuCategory = 1 AND (SecuAbbr LIKE 'ST%' OR SecuAbbr LIKE '*ST%')
      sql: (m.SecuAbbr LIKE 'ST%' OR m.SecuAbbr LIKE '*ST%') AND {narrow_day}
      note:
        - 没有简称的历史，现名带ST的股票在波动未超出5%的日子都按ST计，其余不按ST计
        - With no history of names, a share now named ST counts as ST on each day that it stayed within 5%, and no other does
    - sql: 1 = 0
      note: [数据中没有ST简称，都不按ST计, "No name in the data is marked ST, so no share counts as ST"]
  narrow_day:
    - sql: >-
        COALESCE(HighPrice, ClosePrice) < 1.05 * PrevClosePrice + 0.0051
        AND COALESCE(NULLIF(LowPrice, 0), ClosePrice) > 0.95 * PrevClosePrice - 0.0051
  # 1 or 0. Days are counted only where the prices reach back to the listing.
  newly_listed:
    - needs: SELECT 1 FROM secumain WHERE ListedDate IS NOT NULL
      sql: >-
        SELECT COUNT(*) FROM secumain AS m WHERE m.InnerCode = InnerCode AND TradingDay < DATE(m.ListedDate, '+30 day')
        AND (SELECT CASE WHEN MIN(d.TradingDay) < DATE(m.ListedDate, '+1 day') THEN COUNT(*) END FROM {table} AS d
        WHERE d.InnerCode = m.InnerCode AND d.TradingDay >= DATE(m.ListedDate) AND d.TradingDay <= TradingDay) <= {free_days}
      note: [上市首日（注册制新股为前5日）不计, "The first day of listing, or five under registration, has no limit"]
    - sql: "0"
      note: [没有上市日期，未排除新股不设限的日子, "With no listing dates, a new share's days without a limit are not told apart"]
  days_band:
    - sql: SELECT {band} FROM secumain AS m WHERE m.InnerCode = InnerCode
      note: [涨跌停价按前收盘价和所在板块当日的涨跌幅限制算出，四舍五入到分, "Limit prices are the previous close moved by the board's band on that day, rounded half up to the cent"]

  # In whole cents, so that no binary fraction decides a half.
  ceiling: [{sql: "FLOOR((({days_band} + 100) * ROUND(100 * PrevClosePrice) + 50) / 100)"}]
  floor: [{sql: "FLOOR(((100 - {days_band}) * ROUND(100 * PrevClosePrice) + 50) / 100)"}]
  adjusted:
    - needs: >-
        SELECT 1 FROM caiwen_series WHERE Bar = '1d' GROUP BY Bar HAVING MIN(COALESCE(Basis, '') = 'adjusted') = 1
        AND NOT EXISTS (SELECT 1 FROM secumain WHERE InnerCode NOT IN (SELECT InnerCode FROM caiwen_series) AND InnerCode IN (SELECT InnerCode FROM qt_dailyquote))
      sql: 1 = 1
      note: &roughly
        - 复权价显示不出准确的涨跌停价，对导入的复权行情只按涨跌幅近似判断
        - Adjusted prices cannot show a limit exactly, so for shares imported with them it is judged roughly, by the day's change
    - needs: &adjusted SELECT InnerCode FROM caiwen_series JOIN secumain USING (InnerCode) WHERE Bar = '1d' AND Basis = 'adjusted'
      sql: InnerCode IN ({found})
      note: *roughly
    - sql: 1 = 0
  slack:  # cents
    - {needs: *adjusted, sql: "CASE WHEN {adjusted} THEN 1 + PrevClosePrice / 4 ELSE {half_cent} END"}
    - sql: "{half_cent}"
  half_cent:
    - needs: SELECT 1 FROM caiwen_series WHERE Bar = '1d' AND Chained = 1
      sql: "0.5"
      note: [导入的文件没有前收盘价时取上一行的收盘价，除权日的涨跌停会漏掉, "Where a file had no previous close, the row before gives it, so a limit on an ex-rights day is missed"]
    - sql: "0.5"

  # The first test only spares most days the lookup: even a 5% limit on a penny share is a move of over 3%.
  touched_up:
    - sql: >-
        COALESCE(HighPrice, ClosePrice) > 1.03 * PrevClosePrice
        AND ABS({ceiling} - 100 * COALESCE(HighPrice, ClosePrice)) < {slack} AND {newly_listed} = 0
  touched_down:
    - sql: >-
        COALESCE(NULLIF(LowPrice, 0), ClosePrice) < 0.97 * PrevClosePrice
        AND ABS({floor} - 100 * COALESCE(LowPrice, ClosePrice)) < {slack} AND {newly_listed} = 0
  closed_up: [{sql: "{touched_up} AND ClosePrice >= COALESCE(HighPrice, ClosePrice)"}]
  closed_down: [{sql: "{touched_down} AND ClosePrice <= COALESCE(LowPrice, ClosePrice)"}]
  # The traded days since the last one that did not close limit-up.
  up_streak:
    - sql: >-
        SELECT COUNT(*) FROM {table} AS p WHERE COALESCE((SELECT q.TradingDay FROM {table} AS q
        WHERE NOT COALESCE({closed_up@q}, FALSE) AND q.InnerCode = InnerCode AND q.TradingDay <= TradingDay
        AND COALESCE(q.TurnoverVolume, 1) > 0 ORDER BY q.TradingDay DESC LIMIT 1), '1900-01-01') < p.TradingDay
        AND p.InnerCode = InnerCode AND p.TradingDay <= TradingDay AND COALESCE(p.TurnoverVolume, 1) > 0

  days_news:
    - needs: SELECT InnerCode, EventName, EventDate, InsertTime FROM ps_newssecurity
      sql: >-
        SELECT GROUP_CONCAT(n.EventName, '、') FROM ps_newssecurity AS n WHERE n.InnerCode = InnerCode
        AND COALESCE(n.EventDate, n.InsertTime) >= DATE(TradingDay) AND COALESCE(n.EventDate, n.InsertTime) < DATE(TradingDay, '+1 day')
      note: [当日新闻只是同一天的记录，不一定是原因, "The day's news is only what was recorded that day, and need not be the cause"]
    - sql: NULLIF('', '')
      note: [数据库里没有新闻，不推测原因, "The database holds no news, and no cause is inferred"]
  limit_remark:
    - needs: SELECT c.Remark FROM lc_coconcept AS c JOIN lc_conceptlist AS l ON l.ConceptCode = c.ConceptCode WHERE l.ConceptName LIKE '%涨停%'
      sql: >-
        SELECT MIN(c.Remark) FROM lc_coconcept AS c WHERE c.InnerCode = InnerCode AND c.InDate >= DATE(TradingDay)
        AND c.InDate < DATE(TradingDay, '+1 day') AND c.ConceptCode IN (SELECT l.ConceptCode FROM lc_conceptlist AS l WHERE l.ConceptName LIKE '%涨停%')
      note: [记录的原因照录自当日调入涨停板块的备注, The recorded reason is quoted from that day's entry in the limit-up concept]
    - sql: NULLIF('', '')
