an extreme that meets a threshold is each company's own:
- zh: 2020年7月有多少家公司的最高收盘价超过30元？
  en: How many companies had a highest closing price above 30 yuan in July 2020?
  sql: SELECT COUNT(DISTINCT name) FROM quote WHERE day LIKE '2020-07%' AND ClosePrice > 30
  says: (数量|count) {0}
- zh: 2021年最低收盘价低于15元的股票有哪些？
  en: Which stocks had a lowest close under 15 yuan in 2021?
  sql: SELECT name, MIN(ClosePrice) FROM quote WHERE day LIKE '2021%' GROUP BY name HAVING MIN(ClosePrice) < 15
  says: '{0} {1}'

to close at the high is a condition:
- zh: 星河酒业2021年有多少个交易日收在最高价？
  en: On how many days in 2021 did Starriver Liquor close at its high?
  sql: SELECT COUNT(*) FROM quote WHERE name = '星河酒业' AND day LIKE '2021%' AND ClosePrice = HighPrice
  says: (天数|number.of.days) {0}

figures that run into a count are not dropped:
- zh: 星河酒业2021年有多少个交易日收盘价最高价？
  declined: 收盘价

a rise with a size is a threshold:
- zh: 云帆科技2021年有多少天下跌超过2%？
  sql: SELECT COUNT(*) FROM performance WHERE name = '云帆科技' AND day LIKE '2021%' AND ChangePCT < -2
  says: 天数 {0}

a screen is narrowed, and then grouped:
- zh: 2021年6月1日收盘价高于5元的股票有哪些？
  en: Which stocks closed above 5 yuan on 2021-06-01?
  sql: SELECT name FROM quote WHERE day = '2021-06-01' AND ClosePrice > 5
  says: '{0}'
- zh: 再加个条件，不要创业板
  en: 'Add a condition: no ChiNext'
  sql: SELECT name FROM quote JOIN share USING (name) WHERE day = '2021-06-01' AND ClosePrice > 5 AND ListedSector <> 6
  says: '{0}'
- zh: 哪个行业最多？
  en: Which industry has the most?
  sql: >-
    WITH n AS (SELECT FirstIndustryName AS industry, COUNT(*) AS n FROM quote JOIN share USING (name) JOIN industry USING (name)
    WHERE day = '2021-06-01' AND ClosePrice > 5 AND ListedSector <> 6 GROUP BY 1) SELECT * FROM n WHERE n = (SELECT MAX(n) FROM n)
  says: '{0}…{1}'

a figure is set beside its industry:
- zh: 云帆科技2020年的营业收入在同行里算高吗？
  en: Is Cloudsail Technology's 2020 revenue high for its industry?
  sql: &rank >-
    WITH peers AS (SELECT name, OperatingRevenue AS revenue FROM income JOIN industry USING (name) WHERE day = '2020-12-31'
    AND FirstIndustryName = (SELECT FirstIndustryName FROM industry WHERE name = '云帆科技'))
    SELECT 1 + SUM(revenue > (SELECT revenue FROM peers WHERE name = '云帆科技')), COUNT(*) FROM peers
  says: ['(排名|rank) {0} {1}', 中位数|median]

the last figure is set beside its industry:
- zh: 云帆科技2020年的营业收入是多少？
  en: What was Cloudsail Technology's revenue in 2020?
  sql: SELECT OperatingRevenue FROM income WHERE name = '云帆科技' AND day = '2020-12-31'
  says: '{0}'
- zh: 跟同行比高不高？
  en: How does that stack up against its industry?
  sql: *rank
  says: (排名|rank) {0} {1}

compare lists the figures:
- zh: 比较一下星河酒业和云帆科技2020年的营业收入和净利润
  en: Compare Starriver Liquor and Cloudsail Technology's revenue and net profit in 2020
  sql: SELECT name, OperatingRevenue, NetProfit FROM income WHERE name IN ('星河酒业', '云帆科技') AND day = '2020-12-31'
  says: '{0} {1}…{2}'

the months to a date are a window:
- en: What was Starriver Liquor's average closing price in the two months to 31 May 2021?
  sql: SELECT AVG(ClosePrice) FROM quote WHERE name = '星河酒业' AND day BETWEEN '2021-04-01' AND '2021-05-31'
  says: average {0}

most often counts days:
- en: Which stock closed at its low most often in 2021?
  sql: >-
    WITH n AS (SELECT name, COUNT(*) AS n FROM quote WHERE day LIKE '2021%' AND ClosePrice = LowPrice GROUP BY 1)
    SELECT * FROM n WHERE n = (SELECT MAX(n) FROM n)
  says: '{0}…{1}'

a period's high and low each have a day:
- zh: 星河酒业2021年的最高价和最低价分别是哪天？
  sql: >-
    WITH own AS (SELECT * FROM quote WHERE name = '星河酒业' AND day LIKE '2021%') SELECT day FROM own
    WHERE HighPrice = (SELECT MAX(HighPrice) FROM own) OR LowPrice = (SELECT MIN(LowPrice) FROM own)
  says: '{0}'
  never: 共\d\d\d个

two industries are not a company and its peers:
- zh: 2021年6月30日食品饮料行业的总市值比银行大吗？
  declined: 总市值
