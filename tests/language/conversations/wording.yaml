# Everyday turns of phrase, each with the reading that it could be mistaken for.

one figure over another is a ratio:
- en: Northstar Heavy Industry's total liabilities over total assets in 2020?
  sql: SELECT round(TotalLiability / TotalAssets, 4) FROM balance WHERE name = '北辰重工' AND day = '2020-12-31'
  says: ratio {0}

a ratio is tested against a percentage:
- en: Which companies had total liabilities over total assets below 35% in 2020?
  sql: SELECT name FROM balance WHERE day = '2020-12-31' AND TotalLiability / TotalAssets < 0.35
  says: "{0}"

an amount beside a ratio stays an amount:
- en: What were Ricefield Foods' net profit and current ratio in 2020?
  sql: SELECT NetProfit FROM income WHERE name = '稻香食品' AND day = '2020-12-31'
  says: net profit {0}
  never: margin

a measure after a longer one that ends like it:
- zh: 稻香食品2020年的归母净利润和净利润是多少？
  sql: SELECT NPParentCompanyOwners, NetProfit FROM income WHERE name = '稻香食品' AND day = '2020-12-31'
  says: 归母净利润 {0}…，净利润 {1}

two companies side by side:
- en: Starriver Liquor vs Ricefield Foods revenue 2020
  sql: SELECT name, OperatingRevenue FROM income WHERE name IN ('星河酒业', '稻香食品') AND day = '2020-12-31'
  says: "{0} {1}"

a name is known by its translation or its ticker:
- en: What was the 2020 revenue of Galaxy River Spirits (609001)?
  sql: SELECT OperatingRevenue FROM income WHERE name = '星河酒业' AND day = '2020-12-31'
  says: revenue {0}

a part of a name takes no classifier:
- zh: 长风期2020年的净利润是多少？
  declined: 长风期

a question with its own conditions leaves the top few:
- zh: 2020年营业收入最高的3家公司是哪些？
  en: Top 3 companies by revenue in 2020
  sql: SELECT name FROM income WHERE day = '2020-12-31' ORDER BY OperatingRevenue DESC LIMIT 3
  says: "{0}"
- zh: 哪些公司在深交所上市？
  en: Which companies are listed in Shenzhen?
  sql: SELECT name FROM share WHERE SecuMarket = 90
  says: "{0}"

a question that stands alone is answered after a declined one:
- zh: 紫鸾航空的老板喜欢钓鱼吗？
  en: Does the boss of Zorblax like fishing?
  declined: 紫鸾|钓鱼|Zorblax|fishing|boss
- zh: 净利润最高的公司是哪家？
  en: Which company has the highest net profit?
  sql: SELECT name, NetProfit FROM income WHERE day = '2021-12-31' ORDER BY NetProfit DESC LIMIT 1
  says: "{0}…{1}"

a day with no trading can be corrected:
- zh: 星河酒业2021年3月14日的收盘价是多少？
  en: What was Starriver Liquor's close on 14 March 2021?
  declined: "2021-03-14"
- zh: 那3月15日呢？
  en: And on 15 March?
  sql: SELECT ClosePrice FROM quote WHERE name = '星河酒业' AND day = '2021-03-15'
  says: (收盘价|closing price) {0}

the company is never every company:
- en: How many loans did the company announce in 2020?
  declined: company

these few days:
- zh: 云帆科技2021年3月成交额最大的3天是哪几天？
  sql: SELECT day FROM quote WHERE name = '云帆科技' AND day LIKE '2021-03%' ORDER BY TurnoverValue DESC LIMIT 3
  says: "{0}"
- zh: 这3天的平均收盘价是多少？
  sql: >-
    SELECT round(avg(ClosePrice), 2) FROM (SELECT ClosePrice FROM quote WHERE name = '云帆科技' AND day LIKE '2021-03%'
    ORDER BY TurnoverValue DESC LIMIT 3)
  says: 平均收盘价 {0}

against the day before:
- zh: 云帆科技2021年3月15日的收盘价比前一天低多少？
  sql: SELECT day, ClosePrice FROM quote WHERE name = '云帆科技' AND day IN ('2021-03-12', '2021-03-15')
  says: "{0}收盘价 {1}"
- zh: 3月17日呢？
  sql: SELECT day, ClosePrice FROM quote WHERE name = '云帆科技' AND day IN ('2021-03-16', '2021-03-17')
  says: "{0}收盘价 {1}"

days that beat the day before:
- zh: 云帆科技2021年3月有几天成交量比前一天高？
  en: On how many days in March 2021 was Cloudsail Technology's volume higher than the previous day?
  sql: >-
    SELECT count(*) FROM (SELECT day, TurnoverVolume - lag(TurnoverVolume) OVER (ORDER BY day) AS step FROM quote
    WHERE name = '云帆科技') WHERE day LIKE '2021-03%' AND step > 0
  says: (天数|number of days) {0}

days above their own average:
- zh: 云帆科技2021年3月的平均收盘价是多少？
  en: What was Cloudsail Technology's average closing price in March 2021?
  sql: SELECT round(avg(ClosePrice), 2) FROM quote WHERE name = '云帆科技' AND day LIKE '2021-03%'
  says: "{0}"
- zh: 有几天高于这个均值？
  en: On how many days was it above that average?
  sql: >-
    WITH days AS (SELECT ClosePrice FROM quote WHERE name = '云帆科技' AND day LIKE '2021-03%')
    SELECT count(*) FROM days WHERE ClosePrice > (SELECT avg(ClosePrice) FROM days)
  says: (天数|number of days) {0}

the days between two dates:
- zh: 墨石软件从成立到上市经过了多少天？
  en: How many days passed between Inkstone Software's founding and its listing?
  sql: >-
    SELECT CAST(julianday(date(ListedDate)) - julianday(date(EstablishmentDate)) AS INTEGER)
    FROM share JOIN lc_stockarchives USING (CompanyCode) WHERE name = '墨石软件'
  says: "{0} (天|days)"

the same year as another:
- zh: 与云帆科技同一年成立的公司有哪些？
  en: Which companies were founded in the same year as Cloudsail Technology?
  sql: SELECT name FROM profile WHERE EstablishmentDate LIKE '2003%' AND name <> '云帆科技'
  says: "{0}"

the last to list:
- zh: 最晚上市的公司是哪家？
  en: Which company was the last to list?
  sql: SELECT name FROM share ORDER BY ListedDate DESC LIMIT 1
  says: "{0}"

a record over a window, and the price at its top:
- en: How many stocks hit a new one-month high on 2021-03-15?
  sql: SELECT count(*) FROM cs_stockpatterns WHERE date(TradingDay) = '2021-03-15' AND IfHighestHPriceRM = 1
  says: count {0}
- en: What was Longwind Logistics' 52-week high on 2021-06-30?
  sql: SELECT max(HighPrice) FROM quote WHERE name = '长风物流' AND day BETWEEN '2020-07-01' AND '2021-06-30'
  says: high {0}

how much it rose is a return:
- en: How much has Longwind Logistics risen in March 2021?
  sql: >-
    SELECT round(100 * (ClosePrice / (SELECT PrevClosePrice FROM quote WHERE name = '长风物流' AND day = '2021-03-01') - 1), 2)
    FROM quote WHERE name = '长风物流' AND day = '2021-03-31'
  says: return {0}
  never: in all

a group's name stands for its members:
- en: Rank the pharmaceuticals by net profit in 2020
  sql: >-
    SELECT name, NetProfit FROM income JOIN industry USING (name)
    WHERE FirstIndustryName = '医药生物' AND day = '2020-12-31' ORDER BY NetProfit DESC
  says: "{0} {1}"

per head:
- zh: 北辰重工2020年的销售费用是多少？
  en: What were Northstar Heavy Industry's selling expenses in 2020?
  sql: SELECT OperatingExpense FROM income WHERE name = '北辰重工' AND day = '2020-12-31'
  says: "{0}"
- zh: 人均多少？保留两位小数
  en: And per head? 2 decimals
  sql: >-
    SELECT round(OperatingExpense / EmployeeSum, 2) FROM income i JOIN lc_staff s ON s.CompanyCode = i.CompanyCode
    AND s.EndDate = i.EndDate AND ClassfiedMethod = 9000 AND MergeMark = 1 WHERE name = '北辰重工' AND day = '2020-12-31'
  says: "{0}"

a quarter alone, and its share of the year:
- zh: 星河酒业2020年第四季度单季营收是多少？占全年的比例是多少？
  en: What was Starriver Liquor's revenue in Q4 2020 alone, and what share of the full year was it?
  sql: >-
    SELECT round(100 - 100 * min(OperatingRevenue) / max(OperatingRevenue), 2) FROM income
    WHERE name = '星河酒业' AND day IN ('2020-09-30', '2020-12-31')
  says: "{0}%"

what the top few account for:
- zh: 星河酒业2020年末的二股东是谁？
  en: Who was Starriver Liquor's second-largest shareholder at the end of 2020?
  sql: SELECT SHList FROM holder WHERE name = '星河酒业' AND day = '2020-12-31' AND SHNo = 2
  says: "{0}"
- zh: 前五名股东合计占百分之几？保留两位小数
  en: What share did the top five shareholders account for? 2 decimals
  sql: SELECT round(sum(PCTOfTotalShares), 2) FROM holder WHERE name = '星河酒业' AND day = '2020-12-31' AND SHNo <= 5
  says: "{0}%"

another measure repeats the comparison:
- zh: 星河酒业2020年的营业收入比稻香食品高多少？
  sql: SELECT name, OperatingRevenue FROM income WHERE name IN ('星河酒业', '稻香食品') AND day = '2020-12-31'
  says: "{0}…{1}"
- zh: 净利润呢？
  sql: SELECT name, NetProfit FROM income WHERE name IN ('星河酒业', '稻香食品') AND day = '2020-12-31'
  says: "{0}…{1}"

those with more than the one in hand:
- en: What was Ricefield Foods' revenue in 2020?
  sql: SELECT OperatingRevenue FROM income WHERE name = '稻香食品' AND day = '2020-12-31'
  says: "{0}"
- en: Which companies had more?
  sql: >-
    SELECT name FROM income WHERE day = '2020-12-31'
    AND OperatingRevenue > (SELECT OperatingRevenue FROM income WHERE name = '稻香食品' AND day = '2020-12-31')
  says: "{0}"

two markets need an exchange rate:
- zh: 青岚银行2021年3月15日A股相对H股的溢价率是多少？
  en: What was the premium of Bluemist Bank's A-share over its H-share on 2021-03-15?
  declined: 汇率|exchange rate
- zh: 按1港元=0.85元，青岚银行2021年3月15日A股相对H股的溢价率是多少？
  en: At HKD 1 = CNY 0.85, what was Bluemist Bank's A/H premium on 2021-03-15?
  sql: >-
    SELECT round(100 * (a.ClosePrice / (0.85 * h.ClosePrice) - 1), 2) FROM quote a JOIN hk_quote h USING (name, day)
    WHERE name = '青岚银行' AND day = '2021-03-15'
  says: "{0}%"

the first one is the earliest of those in hand:
- en: How many buybacks did Cloudsail Technology announce?
  sql: SELECT count(*) FROM lc_buyback JOIN share USING (CompanyCode) WHERE name = '云帆科技'
  says: count {0}
- en: When was the first one?
  sql: SELECT date(min(FirstPublDate)) FROM lc_buyback JOIN share USING (CompanyCode) WHERE name = '云帆科技'
  says: "{0}"
  not_sql: SELECT date(max(FirstPublDate)) FROM lc_buyback JOIN share USING (CompanyCode) WHERE name = '云帆科技'

the concept that it joined last:
- zh: 云帆科技最晚被调入的是哪个概念？
  sql: SELECT ConceptName FROM concept WHERE name = '云帆科技' ORDER BY InDate DESC LIMIT 1
  says: "{0}"
  never: 共

leaving out dividends does not leave out the company:
- zh: 星河酒业2020年的涨跌幅是多少？不算分红
  declined: 分红

it grew in every year:
- zh: 哪些公司2019到2021年营业收入逐年增长？
  en: Which companies' revenue increased every year from 2019 to 2021?
  sql: >-
    SELECT name FROM (SELECT name, OperatingRevenue - lag(OperatingRevenue) OVER (PARTITION BY name ORDER BY day) AS step
    FROM income WHERE day LIKE '%-12-31' AND day > '2019') GROUP BY name HAVING min(step) > 0 AND count(step) = 2
  says: "{0}"

a base that is relative moves with the time:
- zh: 长风物流2020年的净利润比上一年多还是少？
  en: What was Longwind Logistics' 2020 net profit compared with the previous year?
  sql: SELECT NetProfit FROM income WHERE name = '长风物流' AND day IN ('2019-12-31', '2020-12-31')
  says: "{0}"
- zh: 2021年呢？
  en: And 2021?
  sql: SELECT NetProfit FROM income WHERE name = '长风物流' AND day IN ('2020-12-31', '2021-12-31')
  says: "{0}"
  not_sql: SELECT NetProfit FROM income WHERE name = '长风物流' AND day = '2019-12-31'

the cost of debt is not two measures:
- en: What was Longwind Logistics' cost of debt in 2020?
  never: operating cost
  declined: debt

a fiscal year is a year:
- zh: 长风物流2019到2021年哪个财年的净利润最高？
  en: In which fiscal year from 2019 to 2021 was Longwind Logistics' net profit highest?
  sql: >-
    SELECT substr(day, 1, 4), NetProfit FROM income WHERE name = '长风物流' AND day LIKE '%-12-31'
    AND day BETWEEN '2019' AND '2022' ORDER BY NetProfit DESC LIMIT 1
  says: "{0}…{1}"

a number of days after a moving average is not its period:
- en: What was Longwind Logistics' MA 10 days ago?
  declined: MA

a price that was touched is a high and not a close:
- zh: 星河酒业2020年股价最高摸到多少？
  en: What was the highest price Starriver Liquor touched in 2020?
  sql: SELECT max(HighPrice) FROM quote WHERE name = '星河酒业' AND day LIKE '2020-%'
  says: "{0}"
