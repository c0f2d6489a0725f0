# What a time in a question selects. The demo's quotes end on 2021-12-31.

a two-digit year:
- zh: 稻香食品20年的营业收入是多少？
  en: What was Ricefield Foods' revenue in FY20?
  sql: SELECT OperatingRevenue FROM income WHERE name = '稻香食品' AND day = '2020-12-31'
  says: (营业收入|revenue) {0}
  not_sql: SELECT OperatingRevenue FROM income WHERE name = '稻香食品' AND day != '2020-12-31'

a balance at a quarter:
- zh: 稻香食品2021Q3的总资产是多少？
  en: What were Ricefield Foods' total assets in 2021Q3?
  sql: SELECT TotalAssets FROM balance WHERE name = '稻香食品' AND day = '2021-09-30'
  says: (资产|assets) {0}

the third-quarter report is year to date:
- zh: 稻香食品2021年三季报的净利润是多少？
  en: What was the net profit in Ricefield Foods' 2021 third-quarter report?
  sql: SELECT NetProfit FROM income WHERE name = '稻香食品' AND day = '2021-09-30'
  says: (净利润|net profit) {0}
  not_sql: SELECT NetProfit FROM any_income WHERE name = '稻香食品' AND IfAdjusted = 4

the first half:
- zh: 稻香食品2021年上半年的营业收入是多少？
  en: What was Ricefield Foods' revenue in H1 2021?
  sql: SELECT OperatingRevenue FROM income WHERE name = '稻香食品' AND day = '2021-06-30'
  says: (营业收入|revenue) {0}

the second half is the year less the first:
- zh: 稻香食品2021年下半年的营业收入是多少？
  en: What was Ricefield Foods' revenue in H2 2021?
  sql: SELECT b.OperatingRevenue - a.OperatingRevenue FROM income a JOIN income b USING (name)
    WHERE name = '稻香食品' AND a.day = '2021-06-30' AND b.day = '2021-12-31'
  says: (营业收入|revenue) {0}

a price at a month's end that is no trading day:
- zh: 稻香食品2021年10月末的收盘价是多少？
  en: What was Ricefield Foods' closing price at the end of October 2021?
  sql: SELECT ClosePrice FROM quote WHERE name = '稻香食品' AND day LIKE '2021-10%' ORDER BY day DESC LIMIT 1
  says: (收盘价|closing price) {0}

a day in few words:
- zh: 稻香食品20211224收盘价
  en: Ricefield Foods close Dec 24 2021
  sql: SELECT ClosePrice FROM quote WHERE name = '稻香食品' AND day = '2021-12-24'
  says: (收盘价|closing price) {0}

a span includes both its ends:
- zh: 稻香食品2021年3月1日至3月5日的成交量合计是多少？
  en: What was Ricefield Foods' total volume from March 1 to March 5, 2021?
  sql: SELECT SUM(TurnoverVolume) FROM quote WHERE name = '稻香食品' AND day BETWEEN '2021-03-01' AND '2021-03-05'
  says: (成交量|volume) {0}

a stated today holds for later turns:
- zh: 今天是2021年6月9日，星河酒业昨天的收盘价是多少？
  en: Today is June 9, 2021. What was Starriver Liquor's closing price yesterday?
  sql: SELECT ClosePrice FROM quote WHERE name = '星河酒业' AND day = '2021-06-08'
  says: (收盘价|closing price) {0}
- zh: 它上个月的平均收盘价是多少？
  en: What was its average closing price last month?
  sql: SELECT AVG(ClosePrice) FROM quote WHERE name = '星河酒业' AND day LIKE '2021-05%'
  says: "{0}"

last year counts from the data's last day:
- zh: 星河酒业去年的净利润是多少？
  en: What was Starriver Liquor's net profit last year?
  sql: SELECT NetProfit FROM income WHERE name = '星河酒业' AND day = '2020-12-31'
  says: (净利润|net profit) {0}
  assumes: "2021-12-31"

the last few years:
- zh: 星河酒业近三年的营业收入分别是多少？
  en: What was Starriver Liquor's revenue in each of the last three years?
  sql: SELECT substr(day, 1, 4), OperatingRevenue FROM income WHERE name = '星河酒业' AND day LIKE '%-12-31' AND day > '2019' ORDER BY 1
  says: "{0}(-12-31)? {1}"
  not_sql: SELECT OperatingRevenue FROM income WHERE name = '星河酒业' AND day < '2019'

the last few trading days:
- zh: 星河酒业最近10个交易日的平均收盘价是多少？
  en: What was Starriver Liquor's average closing price over the last 10 trading days?
  sql: SELECT AVG(ClosePrice) FROM (SELECT ClosePrice FROM quote WHERE name = '星河酒业' ORDER BY day DESC LIMIT 10)
  says: "{0}"

a stored window:
- zh: 2021年6月9日，星河酒业近一周的最高价是多少？
  en: What was Starriver Liquor's highest price over the past week as of 2021-06-09?
  sql: SELECT HighPriceRW FROM performance WHERE name = '星河酒业' AND day = '2021-06-09'
  says: "{0}"

the first trading day of a year:
- zh: 星河酒业2021年第一个交易日的开盘价是多少？
  en: What was Starriver Liquor's opening price on the first trading day of 2021?
  sql: SELECT OpenPrice FROM quote WHERE name = '星河酒业' AND day > '2021' ORDER BY day LIMIT 1
  says: (开盘价|open) {0}

the next trading day skips a holiday:
- zh: 星河酒业2021年9月30日的下一个交易日的收盘价是多少？
  en: What was Starriver Liquor's closing price on the next trading day after 2021-09-30?
  sql: SELECT day, ClosePrice FROM quote WHERE name = '星河酒业' AND day > '2021-09-30' ORDER BY day LIMIT 1
  says: "{0}…(收盘价|closing price) {1}"

the previous trading day skips a weekend:
- zh: 星河酒业2021年3月15日的前一个交易日的成交量是多少？
  en: What was Starriver Liquor's volume on the trading day before 2021-03-15?
  sql: SELECT day, TurnoverVolume FROM quote WHERE name = '星河酒业' AND day < '2021-03-15' ORDER BY day DESC LIMIT 1
  says: "{0}…(成交量|volume) {1}"

a count of trading days:
- zh: 2021年2月有多少个交易日？
  en: How many trading days were there in February 2021?
  sql: SELECT COUNT(DISTINCT day) FROM quote WHERE day LIKE '2021-02%'
  says: "{0}"

the latest price:
- zh: 墨石软件最新的收盘价是多少？
  en: What is Inkstone Software's latest closing price?
  sql: SELECT day, ClosePrice FROM quote WHERE name = '墨石软件' ORDER BY day DESC LIMIT 1
  says: "{0}…(收盘价|closing price) {1}"

the latest event:
- zh: 云帆科技最近一次回购的回购金额是多少？
  en: What was the amount of Cloudsail Technology's most recent buyback?
  sql: SELECT BuybackMoney FROM lc_buyback JOIN share USING (CompanyCode) WHERE name = '云帆科技' ORDER BY FirstPublDate DESC LIMIT 1
  says: "{0}"
  not_sql: SELECT BuybackMoney FROM lc_buyback WHERE FirstPublDate < '2021'

a state as of a day, and now:
- zh: 截至2020年12月31日，松涛制药的实际控制人是谁？
  en: Who was Pinewave Pharmaceutical's actual controller as of 2020-12-31?
  sql: SELECT ControllerName FROM lc_actualcontroller JOIN share USING (CompanyCode) WHERE name = '松涛制药' AND EndDate < '2021'
  says: "{0}"
  not_sql: SELECT ControllerName FROM lc_actualcontroller WHERE EndDate > '2021'
- zh: 现在呢？
  en: And now?
  sql: SELECT ControllerName FROM lc_actualcontroller JOIN share USING (CompanyCode) WHERE name = '松涛制药' AND EndDate > '2021'
  says: "{0}"
  not_sql: SELECT ControllerName FROM lc_actualcontroller WHERE EndDate < '2021'

members as of a day:
- zh: 2020年1月2日，云计算概念有哪些股票？
  en: Which stocks were in the Cloud Computing concept on 2020-01-02?
  sql: SELECT name FROM concept WHERE ConceptName = '云计算' AND InDate < '2020-01-03' AND ifnull(OutDate, '9') > '2020-01-03'
  says: "{0}"

an industry before a reclassification:
- zh: 云帆科技在2021年9月1日属于哪个一级行业？
  en: Which first-level industry was Cloudsail Technology in on 2021-09-01?
  sql: SELECT FirstIndustryName FROM lc_exgindustry JOIN share USING (CompanyCode) WHERE name = '云帆科技' AND Standard = 38 AND CancelDate > '2021-09-01'
  says: "{0}"
  not_sql: SELECT FirstIndustryName FROM industry WHERE name = '云帆科技'

the day of an event:
- zh: 微澜芯片上市当天的收盘价是多少？
  en: What was Ripple Chips' closing price on its listing day?
  sql: SELECT ClosePrice FROM quote JOIN share USING (name) WHERE name = '微澜芯片' AND day = date(ListedDate)
  says: (收盘价|closing price) {0}

a window after an event:
- zh: 澄海医药首次公告回购是哪一天？
  en: On what date did Clearsea Pharma first announce a buyback?
  sql: SELECT date(FirstPublDate) FROM lc_buyback JOIN share USING (CompanyCode) WHERE name = '澄海医药'
  says: "{0}"
- zh: 之后5个交易日的平均收盘价是多少？
  en: What was its average closing price over the 5 trading days after that?
  sql: SELECT AVG(ClosePrice) FROM (SELECT ClosePrice FROM quote JOIN share USING (name) JOIN lc_buyback USING (CompanyCode)
    WHERE name = '澄海医药' AND day > date(FirstPublDate) ORDER BY day LIMIT 5)
  says: "{0}"

a window before an event:
- zh: 北辰重工停牌前3个交易日的成交量合计是多少？
  en: What was Northstar Heavy Industry's total volume in the 3 trading days before its suspension?
  sql: SELECT SUM(TurnoverVolume) FROM (SELECT TurnoverVolume FROM quote JOIN lc_suspendresumption USING (InnerCode)
    WHERE name = '北辰重工' AND day < date(SuspendDate) ORDER BY day DESC LIMIT 3)
  says: "{0}"

the publication date of a report:
- zh: 星河酒业2020年年报是哪天发布的？
  en: When was Starriver Liquor's 2020 annual report published?
  sql: SELECT date(InfoPublDate) FROM income WHERE name = '星河酒业' AND day = '2020-12-31'
  says: "{0}"
  not_sql: SELECT date(InfoPublDate) FROM any_income WHERE name = '星河酒业' AND day = '2020-12-31' AND IfAdjusted = 1

a report picked by its publication date:
- zh: 星河酒业在2021年发布的年报中，净利润是多少？
  en: What was the net profit in the annual report that Starriver Liquor published in 2021?
  sql: SELECT NetProfit FROM income WHERE name = '星河酒业' AND day LIKE '%-12-31' AND InfoPublDate LIKE '2021%'
  says: (净利润|net profit) {0}
  not_sql: SELECT NetProfit FROM income WHERE name = '星河酒业' AND day = '2021-12-31'

a verb points the time at its column:
- en: Which A-share companies were listed after 2015?
  sql: SELECT name FROM share WHERE ListedDate > '2016'
  says: "{0}"

a verb points a year at its column:
- en: Which A-share companies were listed in 2016?
  sql: SELECT name FROM share WHERE ListedDate LIKE '2016%'
  says: "{0}"

a report's announcement date is not its period:
- zh: 星河酒业2020年年报利润表的公告日期是哪天？
  en: What is the announcement date of Starriver Liquor's 2020 income statement?
  sql: SELECT date(InfoPublDate) FROM income WHERE name = '星河酒业' AND day = '2020-12-31'
  says: "{0}"

the year before is reckoned from the year that the sentence names:
- zh: 星河酒业2021年的净利润是多少？
  en: What was Starriver Liquor's net profit in 2021?
  sql: SELECT NetProfit FROM income WHERE name = '星河酒业' AND day = '2021-12-31'
  says: "{0}"
- zh: 和上一年相比，2019年净利润变化了多少？
  en: Compared with the previous year, how much did net profit change in 2019?
  sql: SELECT NetProfit FROM income WHERE name = '星河酒业' AND day = '2018-12-31'
  says: "{0}"
  not_sql: SELECT NetProfit FROM income WHERE name = '星河酒业' AND day = '2020-12-31'
