# Questions that have a likely wrong reading beside the right one.

growth in each of two years:
- zh: 2020年和2021年营收都增长超过10%的公司有多少家？
  en: How many companies grew revenue by more than 10% in both 2020 and 2021?
  sql: >-
    SELECT COUNT(*) FROM income a JOIN income b USING (name) JOIN income c USING (name)
    WHERE a.day = '2019-12-31' AND b.day = '2020-12-31' AND c.day = '2021-12-31'
    AND b.OperatingRevenue > 1.1 * a.OperatingRevenue AND c.OperatingRevenue > 1.1 * b.OperatingRevenue
  says: 2020…2021…(数量|count) {0}

a total for each year, and then for those years:
- en: What was Starriver Liquor's total volume in each of 2020 and 2021?
  sql: SELECT SUM(TurnoverVolume) FROM performance WHERE name = '星河酒业' AND day >= '2020' GROUP BY SUBSTR(day, 1, 4)
  says: volume {0}
- en: What was its total net profit over those two years?
  sql: SELECT SUM(NetProfit) FROM income WHERE name = '星河酒业' AND day IN ('2020-12-31', '2021-12-31')
  says: net profit {0}

the total of a figure over years:
- en: What was the total of operating revenue of Cloudsail Technology from 2019 to 2020?
  sql: SELECT SUM(OperatingRevenue) FROM income WHERE name = '云帆科技' AND day IN ('2019-12-31', '2020-12-31')
  says: revenue {0}

a count for each exchange, and then all the members:
- en: Of the constituents of 示例10指数 on 2021-06-30, how many were listed in Shanghai and how many in Shenzhen?
  zh: 2021年6月30日示例10指数的成份股中，沪市和深市各有多少只？
  says: [(上海|Shanghai) 6, (深圳|Shenzhen) 4]
- en: Among all those constituents, what was the average turnover rate that day?
  zh: 上述全部成份股当天的平均换手率是多少？
  sql: >-
    SELECT AVG(TurnoverRate) FROM performance JOIN lc_indexcomponent c ON SecuInnerCode = performance.InnerCode
    JOIN secumain i ON i.InnerCode = IndexInnerCode
    WHERE i.SecuAbbr = '示例10指数' AND day = '2021-06-30' AND date(InDate) <= day AND COALESCE(date(OutDate), '9') > day
  says: (换手率|turnover rate) {0}

an exchange said again is no province:
- en: How many companies are listed in Shanghai?
  sql: SELECT COUNT(*) FROM share WHERE SecuMarket = 83
  says: count {0}
- en: Among those Shanghai companies, which had the lowest revenue in 2020?
  sql: >-
    SELECT name, OperatingRevenue FROM income JOIN share USING (name)
    WHERE SecuMarket = 83 AND day = '2020-12-31' ORDER BY 2 LIMIT 1
  says: "{0}…revenue {1}"
  never: province

a listing in Hong Kong is no place of incorporation:
- en: What was the closing price of Hong Kong-listed 青岚银行 on 2021-03-15?
  sql: SELECT ClosePrice FROM hk_quote WHERE name = '青岚银行' AND day = '2021-03-15'
  says: closing price {0} HKD

above or below by a percentage:
- zh: 星河酒业2021年3月15日最高价比最低价高或低百分之多少？
  en: By what percentage was Starriver Liquor's high price above or below its low price on 2021-03-15?
  sql: SELECT 100 * (HighPrice / LowPrice - 1) FROM performance WHERE name = '星河酒业' AND day = '2021-03-15'
  says: "{0}%"

what moved and peaked is the last figure:
- en: What was Cloudsail Technology's turnover rate on 2021-06-30?
  sql: SELECT TurnoverRate FROM performance WHERE name = '云帆科技' AND day = '2021-06-30'
  says: turnover rate {0}
- en: How many points did that move from 2021-03-31?
  sql: >-
    SELECT ABS(a.TurnoverRate - b.TurnoverRate) FROM performance a JOIN performance b USING (name)
    WHERE name = '云帆科技' AND a.day = '2021-06-30' AND b.day = '2021-03-31'
  says: turnover rate (in|de)creased by {0}
- en: What did it peak at in 2021?
  sql: SELECT MAX(TurnoverRate) FROM performance WHERE name = '云帆科技' AND day LIKE '2021%'
  says: turnover rate {0}

a company that was lost is not the whole market:
- zh: 高管里有几个人喜欢钓鱼？
  declined: 钓鱼|喜欢
- zh: 公司2020年一共有多少营业收入？
  declined: 公司

which line of business:
- zh: 星河酒业2020年分产品看，哪块毛利率最高？
  sql: >-
    SELECT Project FROM lc_mainoperincome JOIN share USING (CompanyCode)
    WHERE name = '星河酒业' AND date(EndDate) = '2020-12-31' AND Classification = 20 ORDER BY GrossProfit DESC LIMIT 1
  says: ^{0}…按产品

a return needs a start:
- zh: 截至2021年6月30日，星河酒业累计涨了多少？
  declined: 从哪天开始

one figure to another:
- en: What was Starriver Liquor's inventory to total assets in 2020?
  sql: SELECT 100 * Inventories / TotalAssets FROM balance WHERE name = '星河酒业' AND day = '2020-12-31'
  says: "{0}%"

two operations are not one:
- zh: 星河酒业2020年净利润除以总资产除以总资产是多少？
  en: What was Starriver Liquor's 2020 revenue minus net profit minus total assets?
  declined: 除以|minus

last year is the one before the year named:
- zh: 跟去年比，云帆科技2019年的净利润增长了多少？
  en: What was Cloudsail Technology's net profit in 2019 compared with last year?
  sql: SELECT NetProfit FROM income WHERE name = '云帆科技' AND day IN ('2018-12-31', '2019-12-31')
  says: (净利润|net profit) {0}
  assumes: (去年|last year)…2018

a table of data is named once:
- en: What was Starriver Liquor's turnover rate on 2005-06-06?
  declined: covers
  never: data data

how far apart:
- en: How far apart were the closing prices of Starriver Liquor and Cloudsail Technology on 2021-03-15?
  sql: >-
    SELECT a.ClosePrice - b.ClosePrice FROM quote a JOIN quote b USING (day)
    WHERE a.name = '星河酒业' AND b.name = '云帆科技' AND day = '2021-03-15'
  says: minus…{0}

the first days of a month:
- zh: 云帆科技2021年3月头三个交易日的成交量合计是多少？
  sql: SELECT SUM(TurnoverVolume) FROM performance WHERE name = '云帆科技' AND day BETWEEN '2021-03-01' AND '2021-03-03'
  says: 成交量 {0}

no shorter than:
- zh: 北辰重工借款期限不短于24个月的借款有几笔？
  sql: SELECT COUNT(*) FROM lc_credit JOIN share USING (CompanyCode) WHERE name = '北辰重工' AND LoanTerm >= 24
  says: 次数 {0}

on a basis:
- zh: 云帆科技2020年合并口径下净利润是多少？
  sql: SELECT NetProfit FROM income WHERE name = '云帆科技' AND day = '2020-12-31'
  says: 净利润 {0}

which others, after one company:
- zh: 北辰重工2020年有几笔借款？
  sql: SELECT COUNT(*) FROM lc_credit JOIN share USING (CompanyCode) WHERE name = '北辰重工' AND InitialInfoPublDate LIKE '2020%'
  says: 次数 {0}
- zh: 同一年停牌过的有哪几家？
  sql: SELECT DISTINCT name FROM lc_suspendresumption JOIN share USING (InnerCode) WHERE SuspendDate LIKE '2020%'
  says: "{0}"

industries are not counted by one company's figure:
- zh: 星河酒业属于哪个一级行业？
  says: 食品饮料
- zh: 该行业2021年3月15日的市净率是多少？
  says: 市净率为
- zh: 当天市净率比它低的一级行业有几个？
  declined: 行业

the change in a share is not the change in its whole:
- zh: 云帆科技2021年的营业利润占营业收入的比例比2019年高了几个百分点？
  en: How did Cloudsail Technology's operating profit as a percentage of revenue change from 2019 to 2021?
  declined: 占|as a percentage of

the change in a ratio is not a ratio of changes:
- zh: 云帆科技2021年的营业利润与营业收入之比同比变化多少？
  en: How did Cloudsail Technology's ratio of operating profit to revenue change from 2019 to 2021?
  declined: 之比|ratio

a ratio of two growth rates keeps both or is declined:
- zh: 云帆科技2021年营业利润同比增长率与总资产同比增长率之比是多少？
  declined: 之比
