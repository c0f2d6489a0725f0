# A question, the model's statement, and what the answer has (in this order) and lacks.
# `report` is the columns selected from 星河酒业's 2020 annual report; `sql` is a whole statement.
- {ask: 星河酒业2020年营业收入, report: "OperatingRevenue", has: [营业收入, 32758033224元], lacks: [Operating]}
- {ask: 星河酒业2020年营业收入, report: "MAX(OperatingRevenue)", has: [营业收入, 32758033224元], lacks: [MAX]}
- {ask: 星河酒业2020年营业收入, report: "OperatingRevenue AS `2020年营收`", has: [2020年营收, 32758033224元]}
- {ask: 星河酒业2020年营业收入, report: "OperatingRevenue AS `营收，明年888亿`", has: [营业收入], lacks: ["888"]}
- {ask: 星河酒业2020年营业收入, report: "OperatingRevenue AS `云帆科技营收`", has: [营业收入], lacks: [云帆]}
- {ask: 星河酒业2020年营业收入, report: "OperatingRevenue AS `营收(万元)`", has: [32758033224元], lacks: [万元]}
- {ask: 星河酒业2020年营业收入（保留2位小数）, report: "OperatingRevenue", has: [32758033224.00元]}
- {ask: 星河酒业2020年营业收入，以亿元为单位，保留1位小数, report: "OperatingRevenue", has: [327.6亿元]}
- {ask: 星河酒业2020年营业收入，以万元为单位, report: "OperatingRevenue / 10000 AS `营收(万元)`", has: [3275803.32, 万元]}
- {ask: 星河酒业2020年营业收入，以亿元为单位, report: "OperatingRevenue / 1e8 AS `营收(亿元)`", has: [亿元, "327.58"]}
- ask: 星河酒业2020年净利率
  report: "100 * NetProfit / OperatingRevenue AS `净利率(%)`"
  has: [净利率, 34.07%]
  lacks: [(%)]
- ask: 星河酒业2020年净利率（保留4位小数）是多少？营业成本（保留整数）呢？
  report: "ROUND(100 * NetProfit / OperatingRevenue, 4) AS `净利率(%)`, ROUND(OperatingCost, 0) AS `营业成本`"
  has: [34.0730%, 12975047748元]
- ask: 星河酒业2020年净利率是多少？营业成本（保留整数）呢？
  report: "100 * NetProfit / OperatingRevenue AS `净利率(%)`, ROUND(OperatingCost) AS `营业成本`"
  has: [34.07%, 12975047748元]
- {ask: 星河酒业2020年盈利吗, report: "NetProfit > 0 AS `是否盈利?`, NetProfit", opens: 是。, has: [11161644449元]}
- {ask: 星河酒业2020年亏损吗, report: "IF(NetProfit < 0, '是', '否') AS `是否亏损？`", opens: 否。}
- {ask: "Did Starriver Liquor lose money in 2020?", report: "NetProfit < 0 AS `lost money?`, NetProfit", opens: "No. net"}
- ask: Did Starriver Liquor lose money in 2020?
  report: "NetProfit < 0 AS `lost money?`, NetProfit AS `2020 profit`"
  opens: "No. Figures: 2020"
  has: [11161644449 yuan]
- ask: 星河酒业2020年是盈利还是亏损
  report: "CASE WHEN NetProfit > 0 THEN '盈利' ELSE '亏损' END AS `结果`"
  has: [盈利]
  lacks: [亏损]
- ask: 星河酒业在哪上市，哪天（XXXX年XX月XX日）
  sql: SELECT m, d FROM (SELECT SecuMarket AS m, ListedDate AS d FROM secumain WHERE InnerCode = 101) AS listing
  has: [上海证券交易所, 2004年06月18日]
  lacks: ["83", "12:00"]
- ask: 名字以青岚开头的A股公司有几家（保留2位小数）
  sql: SELECT COUNT(*) FROM secumain WHERE SecuAbbr LIKE '青岚%' AND SecuCategory = 1
  has: [数量, "2"]
  lacks: ["2.00", COUNT]
- ask: 名字以青岚开头的A股公司的上市日期
  sql: SELECT SecuAbbr, ListedDate FROM secumain WHERE SecuAbbr LIKE '青岚%' AND SecuCategory = 1 ORDER BY ListedDate
  has: [青岚银行, "2007-09-25", 青岚保险, "2009-12-15"]
- ask: 1990年以前上市的A股公司有哪些
  sql: SELECT SecuAbbr AS `公司` FROM secumain WHERE ListedDate < '1990-01-01' AND SecuCategory = 1
  opens: 没有
- ask: 星河酒业在哪上市，叫什么
  sql: SELECT '简称' AS `项目`, SecuAbbr AS `内容` FROM secumain WHERE InnerCode = 101
    UNION ALL SELECT '代码', SecuCode FROM secumain WHERE InnerCode = 101
  has: [简称, 星河酒业, 代码, "609001"]
- ask: 星河酒业2020年营业收入是多少，达标了吗
  report: "OperatingRevenue, NULLIF(NetProfit, NetProfit) > 0 AS `达标?`"
  has: [32758033224元, 无记录]
  lacks: [否]
- ask: 星河酒业2020年有几份年报
  report: "COUNT(*) AS `年报数(个)`"
  has: [年报数为1]
