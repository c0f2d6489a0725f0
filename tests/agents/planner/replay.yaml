# `sql` is saved for the last question of `taught`; then `asked` is put in a new conversation.
# With `like`, the answer must have the rows of that query. Without it, the correction must not be used.
# Keys: 星河酒业 is InnerCode 101 and CompanyCode 5101; 云帆科技 is 102 and 5102.

another company, by its key:
  taught: [星河酒业的护城河是多少]
  sql: SELECT MAX(ClosePrice) - MIN(ClosePrice) FROM qt_dailyquote WHERE InnerCode = 101
  asked: [云帆科技的护城河是多少？]
  like: SELECT MAX(ClosePrice) - MIN(ClosePrice) FROM qt_dailyquote WHERE InnerCode = 102
by name and by ticker, asked by ticker:
  taught: [星河酒业的护城河是多少]
  sql: SELECT ListedDate FROM secumain WHERE SecuAbbr = "星河酒业" AND SecuCode IN ('609001') AND SecuCategory = 1
  asked: [609002的护城河是多少]
  like: SELECT ListedDate FROM secumain WHERE InnerCode = 102
another company and year, with the year before and a label:
  taught: [星河酒业2020年的护城河是多少]
  sql: &growth >-
    SELECT ROUND(0.6 * a.NetProfit / b.NetProfit * 100, 2) AS `2020年护城河` FROM lc_incomestatementall a
    JOIN lc_incomestatementall b ON a.CompanyCode = b.CompanyCode
    WHERE a.CompanyCode = 5101 AND a.EndDate = '2020-12-31' AND b.EndDate LIKE '2019-12%'
    AND a.IfMerged = 1 AND b.IfMerged = 1 AND a.IfAdjusted = 2 AND b.IfAdjusted = 2 AND a.BulletinType = 20
  asked: [云帆科技2021年的护城河是多少]
  like: >-
    SELECT ROUND(0.6 * a.NetProfit / b.NetProfit * 100, 2) AS `2021年护城河` FROM lc_incomestatementall a
    JOIN lc_incomestatementall b ON a.CompanyCode = b.CompanyCode
    WHERE a.CompanyCode = 5102 AND a.EndDate = '2021-12-31' AND b.EndDate LIKE '2020-12%'
    AND a.IfMerged = 1 AND b.IfMerged = 1 AND a.IfAdjusted = 2 AND b.IfAdjusted = 2 AND a.BulletinType = 20
  columns: [2021年护城河]
in English, with YEAR():
  taught: [What was the moat of Starriver Liquor in 2020]
  sql: SELECT COUNT(*), AVG(ClosePrice) FROM qt_dailyquote WHERE 101 = InnerCode AND YEAR(TradingDay) = 2020
  asked: [what was the moat of Cloudsail Technology in 2019]
  like: SELECT COUNT(*), AVG(ClosePrice) FROM qt_dailyquote WHERE InnerCode = 102 AND YEAR(TradingDay) = 2019
another day:
  taught: [星河酒业2021年3月15日的护城河]
  sql: SELECT HighPrice FROM qt_dailyquote WHERE InnerCode = 101 AND TradingDay >= '2021-03-15' AND TradingDay < '2021-03-16'
  asked: [星河酒业2020年6月30日的护城河]
  like: SELECT HighPrice FROM qt_dailyquote WHERE InnerCode = 101 AND TradingDay = '2020-06-30'
a shorter month:
  taught: [星河酒业2021年3月的护城河]
  sql: SELECT SUM(TurnoverVolume) FROM qt_dailyquote WHERE InnerCode = 101 AND TradingDay BETWEEN '2021-03-01' AND '2021-03-31 23:59:59'
  asked: [星河酒业2021年2月的护城河]
  like: SELECT SUM(TurnoverVolume) FROM qt_dailyquote WHERE InnerCode = 101 AND TradingDay LIKE '2021-02%'
two companies that change places:
  taught: [星河酒业比云帆科技的护城河宽多少]
  sql: SELECT MAX(IF(InnerCode = 101, ClosePrice, 0)) - MAX(IF(InnerCode = 102, ClosePrice, 0)) FROM qt_dailyquote
  asked: [云帆科技比星河酒业的护城河宽多少]
  like: SELECT MAX(IF(InnerCode = 102, ClosePrice, 0)) - MAX(IF(InnerCode = 101, ClosePrice, 0)) FROM qt_dailyquote
a threshold that equals the key:
  taught: [星河酒业有几天的护城河超过101元]
  sql: &threshold SELECT COUNT(*) FROM qt_dailyquote WHERE InnerCode = 101 AND ClosePrice > 101
  asked: [微澜芯片有几天的护城河超过101元]
  like: SELECT COUNT(*) FROM qt_dailyquote WHERE InnerCode = 110 AND ClosePrice > 101
it overrules the rules:
  taught: [星河酒业2020年的净利润是多少]
  sql: SELECT NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode = 5101 AND EndDate = '2020-12-31' AND IfMerged = 1 AND IfAdjusted = 2
  asked: [星河酒业2021年3月15日的收盘价, 云帆科技2019年的净利润是多少]
  like: SELECT NPParentCompanyOwners FROM lc_incomestatementall WHERE CompanyCode = 5102 AND EndDate = '2019-12-31' AND IfMerged = 1 AND IfAdjusted = 2
a follow-up in a conversation of the same shape:
  taught: [星河酒业的法人代表是谁, 该公司2020年的护城河是多少]
  sql: &follow SELECT MAX(ClosePrice) FROM qt_dailyquote WHERE InnerCode = 101 AND YEAR(TradingDay) = '2020'
  asked: [云帆科技的法人代表是谁, 该公司2021年的护城河是多少]
  like: SELECT MAX(ClosePrice) FROM qt_dailyquote WHERE InnerCode = 102 AND YEAR(TradingDay) = 2021
the very same question, however its SQL was found:
  taught: [星河酒业有几个邻居]
  sql: &industry SELECT COUNT(*) FROM lc_exgindustry WHERE FirstIndustryName = '食品饮料' AND CompanyCode <> 5101
  asked: [609001有几个邻居]
  like: *industry

an industry that was looked up:
  {taught: [星河酒业有几个邻居], sql: *industry, asked: [云帆科技有几个邻居]}
a place code that was looked up:
  taught: [星河酒业有几个邻居]
  sql: SELECT COUNT(*) FROM lc_stockarchives WHERE State = 144510000 AND CompanyCode <> 5101
  asked: [云帆科技有几个邻居]
a day that was looked up:
  taught: [星河酒业2021年的护城河]
  sql: SELECT ClosePrice FROM qt_dailyquote WHERE InnerCode = 101 AND YEAR(TradingDay) = 2021 AND TradingDay = '2021-03-15'
  asked: [云帆科技2021年的护城河]
a figure that was looked up:
  taught: [星河酒业的护城河]
  sql: SELECT MAX(ClosePrice) / 116.96 FROM qt_dailyquote WHERE InnerCode = 101
  asked: [云帆科技的护城河]
a key that was looked up:
  taught: [2020年的明星股叫什么]
  sql: SELECT MAX(ClosePrice) FROM qt_dailyquote WHERE InnerCode = 101 AND YEAR(TradingDay) = 2020
  asked: [2021年的明星股叫什么]
a statement that quotes the one before:
  taught: [星河酒业的护城河]
  sql:
    - SELECT SecuMarket FROM secumain WHERE InnerCode = 101
    - SELECT COUNT(*) FROM secumain WHERE SecuMarket = 83
  asked: [澄海医药的护城河]
a part of the name:
  taught: [星河酒业的护城河]
  sql: SELECT ListedDate FROM secumain WHERE ChiName LIKE '%星河%'
  asked: [云帆科技的护城河]
the name as a label:
  taught: [星河酒业的护城河]
  sql: SELECT '星河酒业', ListedDate FROM secumain WHERE InnerCode = 101
  asked: [云帆科技的护城河]
no company in the SQL:
  {taught: [星河酒业的护城河], sql: SELECT 42, asked: [云帆科技的护城河]}
no period in the SQL:
  taught: [星河酒业2021年的护城河]
  sql: SELECT ClosePrice FROM qt_dailyquote WHERE InnerCode = 101 ORDER BY TradingDay DESC LIMIT 1
  asked: [星河酒业2020年的护城河]
a month as a bare number:
  taught: [星河酒业2021年3月的护城河]
  sql: SELECT MAX(ClosePrice) FROM qt_dailyquote WHERE InnerCode = 101 AND YEAR(TradingDay) = 2021 AND MONTH(TradingDay) = 3
  asked: [星河酒业2021年4月的护城河]
another quarter:
  taught: [星河酒业2021年第一季度的护城河]
  sql: SELECT NetProfit FROM lc_incomestatementall WHERE CompanyCode = 5101 AND EndDate = '2021-03-31'
  asked: [星河酒业2021年第二季度的护城河]
another grain:
  {taught: [星河酒业2020年的护城河是多少], sql: *growth, asked: [星河酒业2020年3月的护城河是多少]}
another kind of thing:
  {taught: [星河酒业2020年的护城河是多少], sql: *growth, asked: [鲸歌控股2020年的护城河是多少]}
an ambiguous name:
  {taught: [星河酒业2020年的护城河是多少], sql: *growth, asked: [青岚2020年的护城河是多少]}
another threshold:
  {taught: [星河酒业有几天的护城河超过101元], sql: *threshold, asked: [星河酒业有几天的护城河超过90元]}
a year that the data lacks:
  taught: [星河酒业2020年的护城河]
  sql: SELECT COUNT(*) FROM qt_dailyquote WHERE InnerCode = 101 AND YEAR(TradingDay) = 2020
  asked: [星河酒业2009年的护城河]
the same follow-up to another question:
  {taught: [星河酒业2019年的最高收盘价, 那2020年呢], sql: *follow, asked: [星河酒业2019年的净利润, 那2020年呢]}
a period that the conversation supplies:
  taught: [星河酒业的护城河]
  sql: SELECT MAX(ClosePrice) FROM qt_dailyquote WHERE InnerCode = 101
  asked: [云帆科技2019年的净利润, 云帆科技的护城河]
