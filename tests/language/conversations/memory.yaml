# Follow-ups: what they keep from earlier turns, and what they drop.

the thing and the day:
- &close
  zh: 星河酒业2021年3月15日的收盘价是多少？
  en: What was Starriver Liquor's closing price on 2021-03-15?
  sql: SELECT ClosePrice FROM quote WHERE name = '星河酒业' AND day = '2021-03-15'
  says: (收盘价|closing price) {0}
- zh: 该公司当天的成交量是多少？
  en: What was the company's volume that day?
  sql: SELECT TurnoverVolume FROM quote WHERE name = '星河酒业' AND day = '2021-03-15'
  says: (成交量|volume) {0}
- zh: 下一个交易日呢？
  en: And the next trading day?
  sql: SELECT TurnoverVolume FROM quote WHERE name = '星河酒业' AND day = '2021-03-16'
  says: (成交量|volume) {0}
- zh: 该公司当年的净利润是多少？
  en: What was its net profit that year?
  sql: SELECT NetProfit FROM income WHERE name = '星河酒业' AND day = '2021-12-31'
  says: (净利润|net profit) {0}

one part changes at a time:
- &revenue
  zh: 星河酒业2020年的营业收入是多少？
  en: What was Starriver Liquor's revenue in 2020?
  sql: SELECT OperatingRevenue FROM income WHERE name = '星河酒业' AND day = '2020-12-31'
  says: (营业收入|revenue) {0}
- zh: 那2019年呢？
  en: And in 2019?
  sql: SELECT OperatingRevenue FROM income WHERE name = '星河酒业' AND day = '2019-12-31'
  says: (营业收入|revenue) {0}
  not_sql: SELECT OperatingRevenue FROM income WHERE name = '星河酒业' AND day = '2020-12-31'
- zh: 云帆科技呢？
  en: What about Cloudsail Technology?
  sql: SELECT OperatingRevenue FROM income WHERE name = '云帆科技' AND day = '2019-12-31'
  says: (营业收入|revenue) {0}
  never: 星河酒业
- zh: 净利润呢？
  en: And net profit?
  sql: SELECT NetProfit FROM income WHERE name = '云帆科技' AND day = '2019-12-31'
  says: (净利润|net profit) {0}
- zh: 上一年度呢？
  en: And the previous year?
  sql: SELECT NetProfit FROM income WHERE name = '云帆科技' AND day = '2018-12-31'
  says: (净利润|net profit) {0}

a day from an answer:
- zh: 云帆科技2021年哪天的收盘价最高？
  en: On which day of 2021 was Cloudsail Technology's closing price highest?
  sql: SELECT day FROM quote WHERE name = '云帆科技' AND day LIKE '2021%' ORDER BY ClosePrice DESC LIMIT 1
  says: "{0}"
- zh: 墨石软件那天的开盘价是多少？
  en: What was Inkstone Software's opening price on that day?
  sql: SELECT OpenPrice FROM quote WHERE name = '墨石软件'
    AND day = (SELECT day FROM quote WHERE name = '云帆科技' AND day LIKE '2021%' ORDER BY ClosePrice DESC LIMIT 1)
  says: (开盘价|open) {0}

the runner-up, who is then the subject:
- &best
  zh: 2020年净利润最高的公司是哪家？
  en: Which company had the highest net profit in 2020?
  sql: SELECT name, NetProfit FROM income WHERE day = '2020-12-31' ORDER BY 2 DESC LIMIT 1
  says: "{0}…{1}"
- zh: 第二名呢？
  en: And the second?
  sql: SELECT name, NetProfit FROM income WHERE day = '2020-12-31' ORDER BY 2 DESC LIMIT 1 OFFSET 1
  says: "{0}…{1}"
- zh: 它的总经理是谁？
  en: Who is its general manager?
  sql: SELECT name, GeneralManager FROM income JOIN profile USING (name) WHERE day = '2020-12-31' ORDER BY NetProfit DESC LIMIT 1 OFFSET 1
  says: "{0} {1}"

the other end of a ranking:
- *best
- zh: 最低的呢？
  en: And the lowest?
  sql: SELECT name, NetProfit FROM income WHERE day = '2020-12-31' ORDER BY 2 LIMIT 1
  says: "{0}…{1}"

an industry from an answer:
- zh: 松涛制药属于哪个一级行业？
  en: Which first-level industry is Pinewave Pharmaceutical in?
  sql: SELECT FirstIndustryName FROM industry WHERE name = '松涛制药'
  says: "{0}"
- zh: 该行业有多少家公司？
  en: How many companies are in that industry?
  sql: SELECT COUNT(*), group_concat(name) FROM industry WHERE FirstIndustryName = '医药生物'
  says: "{0}"
- zh: 其中2021年营业收入最高的是哪家？
  en: Which of them had the highest revenue in 2021?
  sql: SELECT name, OperatingRevenue FROM income JOIN industry USING (name)
    WHERE FirstIndustryName = '医药生物' AND day = '2021-12-31' ORDER BY 2 DESC LIMIT 1
  says: "{0}…{1}"

a set narrows turn by turn:
- &large
  zh: 2020年营业收入超过200亿的公司有哪些？
  en: Which companies had revenue above 20 billion in 2020?
  sql: SELECT name FROM income WHERE day = '2020-12-31' AND OperatingRevenue > 2e10
  says: "{0}"
- zh: 其中资产负债率低于80%的有哪些？
  en: Which of these had a debt ratio below 80%?
  sql: SELECT name FROM income JOIN balance USING (name, day)
    WHERE day = '2020-12-31' AND OperatingRevenue > 2e10 AND TotalLiability < 0.8 * TotalAssets
  says: "{0}"
- zh: 这些公司当年的净利润合计是多少？
  en: What was the total net profit of these companies that year?
  sql: SELECT SUM(NetProfit), group_concat(name) FROM income JOIN balance USING (name, day)
    WHERE day = '2020-12-31' AND OperatingRevenue > 2e10 AND TotalLiability < 0.8 * TotalAssets
  says: (合计|总|total) {0}

a set keeps its members when the year changes:
- zh: 2019年净利润最低的3家公司是哪些？
  en: Which 3 companies had the lowest net profit in 2019?
  sql: SELECT name FROM income WHERE day = '2019-12-31' ORDER BY NetProfit LIMIT 3
  says: "{0}"
- zh: 这些公司2020年的净利润分别是多少？
  en: What was the net profit of each of these companies in 2020?
  sql: SELECT name, NetProfit FROM income WHERE day = '2020-12-31'
    AND name IN (SELECT name FROM income WHERE day = '2019-12-31' ORDER BY NetProfit LIMIT 3)
  says: "{0} {1}"

a count is then listed:
- zh: 注册在上海的A股公司有多少家？
  en: How many A-share companies are registered in Shanghai?
  sql: SELECT COUNT(*), group_concat(name) FROM profile WHERE RegAddr LIKE '上海%'
  says: "{0}"
- zh: 分别是哪些？
  en: Which ones?
  sql: SELECT name FROM profile WHERE RegAddr LIKE '上海%'
  says: "{0}"

peers:
- zh: 松涛制药2021年的净利润是多少？
  en: What was Pinewave Pharmaceutical's net profit in 2021?
  sql: SELECT NetProfit FROM income WHERE name = '松涛制药' AND day = '2021-12-31'
  says: (净利润|net profit) {0}
- zh: 它的同行中谁的净利润最高？
  en: Which of its peers had the highest net profit?
  sql: SELECT name, NetProfit FROM income JOIN industry USING (name)
    WHERE FirstIndustryName = '医药生物' AND day = '2021-12-31' ORDER BY 2 DESC LIMIT 1
  says: "{0}…{1}"

two things from two turns:
- *revenue
- zh: 云帆科技呢？
  en: What about Cloudsail Technology?
  sql: SELECT OperatingRevenue FROM income WHERE name = '云帆科技' AND day = '2020-12-31'
  says: (营业收入|revenue) {0}
- zh: 两者相差多少？
  en: What is the difference between the two?
  sql: SELECT MAX(OperatingRevenue) - MIN(OperatingRevenue) FROM income WHERE name IN ('星河酒业', '云帆科技') AND day = '2020-12-31'
  says: -?{0}

a standing instruction about names:
- zh: 2020年净利润最高的公司是哪家？以下都回答全称。
  en: Which company had the highest net profit in 2020? From now on, answer with full names.
  sql: SELECT ChiName FROM income JOIN share USING (name) WHERE day = '2020-12-31' ORDER BY NetProfit DESC LIMIT 1
  says: "{0}"
- zh: 2021年总资产最小的公司是哪家？
  en: Which company had the smallest total assets in 2021?
  sql: SELECT ChiName FROM balance JOIN share USING (name) WHERE day = '2021-12-31' ORDER BY TotalAssets LIMIT 1
  says: "{0}"
- zh: 2021年总资产最大的公司是哪家？以下都回答简称。
  en: Which company had the largest total assets in 2021? From now on, answer with short names.
  sql: SELECT name FROM balance WHERE day = '2021-12-31' ORDER BY TotalAssets DESC LIMIT 1
  says: "{0}"
  never: 股份有限公司

a format asked for once does not stand:
- zh: 星河酒业2020年的净利润是多少亿元？保留一位小数。
  en: What was Starriver Liquor's net profit in 2020, in billions to one decimal place?
  sql: SELECT printf('%.1f', NetProfit / 1e8), printf('%.1f', NetProfit / 1e9) FROM income WHERE name = '星河酒业' AND day = '2020-12-31'
  says: "{0}亿元|{1} billion"
- *close

a corrected version holds for the next turn:
- *revenue
- zh: 不对，我说的是母公司
  en: No, I meant the parent company
  sql: SELECT OperatingRevenue FROM any_income WHERE name = '星河酒业' AND day = '2020-12-31' AND IfMerged = 2 AND IfAdjusted = 2
  says: (营业收入|revenue) {0}
  not_sql: SELECT OperatingRevenue FROM income WHERE name = '星河酒业'
- zh: 净利润呢？
  en: And net profit?
  sql: SELECT NetProfit FROM any_income WHERE name = '星河酒业' AND day = '2020-12-31' AND IfMerged = 2 AND IfAdjusted = 2
  says: (净利润|net profit) {0}

a corrected year:
- *revenue
- zh: 不对，我问的是2021年
  en: Sorry, I meant 2021
  sql: SELECT OperatingRevenue FROM income WHERE name = '星河酒业' AND day = '2021-12-31'
  says: (营业收入|revenue) {0}

a new topic drops the version:
- zh: 星河酒业2020年母公司的净利润是多少？
  en: What was Starriver Liquor's parent company net profit in 2020?
  sql: SELECT NetProfit FROM any_income WHERE name = '星河酒业' AND day = '2020-12-31' AND IfMerged = 2 AND IfAdjusted = 2
  says: (净利润|net profit) {0}
- zh: 长风物流2021年的营业收入是多少？
  en: What was Longwind Logistics' revenue in 2021?
  sql: SELECT OperatingRevenue FROM income WHERE name = '长风物流' AND day = '2021-12-31'
  says: (营业收入|revenue) {0}

a new topic drops the set:
- *large
- zh: 2021年净利润最低的公司是哪家？
  en: Which company had the lowest net profit in 2021?
  sql: SELECT name, NetProfit FROM income WHERE day = '2021-12-31' ORDER BY 2 LIMIT 1
  says: "{0}…{1}"

a fund is remembered past a turn about a company:
- *revenue
- zh: 远山成长混合的基金经理是谁？
  en: Who is the fund manager of Farhill Growth Fund?
  sql: SELECT Manager FROM fund WHERE name = '远山成长混合'
  says: "{0}"
- zh: 星河酒业的法人代表是谁？
  en: Who is Starriver Liquor's legal representative?
  sql: SELECT LegalRepr FROM profile WHERE name = '星河酒业'
  says: "{0}"
- zh: 该基金是哪天成立的？
  en: When was that fund established?
  sql: SELECT date(EstablishmentDate) FROM fund WHERE name = '远山成长混合'
  says: "{0}"

after an unknown company, the earlier one does not stand in:
- *revenue
- zh: 紫鸾航空2020年的营业收入是多少？
  en: What was Zorblax Airways' revenue in 2020?
  declined: 紫鸾|Zorblax
- zh: 它的净利润呢？
  en: And its net profit?
  declined: 上一|上文|它|previous|earlier|its
  not_sql: SELECT NetProfit FROM income
- zh: 那2019年呢？
  en: And in 2019?
  declined: 上一|上文|哪个公司|previous|earlier|which company
  not_sql: SELECT OperatingRevenue, NetProfit FROM income
- *close

after a declined set, the earlier one does not stand in:
- *large
- zh: 哪些公司的老板喜欢钓鱼？
  en: Which companies have a boss who likes fishing?
  declined: 钓鱼|喜欢|fishing|likes
- zh: 其中净利润最高的是哪家？
  en: Which of them had the highest net profit?
  declined: 上一|上文|其中|previous|earlier|them

after a year outside the data, the earlier year does not stand in:
- *revenue
- zh: 那2010年呢？
  en: And in 2010?
  declined: "2010"
- zh: 净利润呢？
  en: And net profit?
  declined: 2010|上一|上文|previous|earlier
  not_sql: SELECT NetProfit FROM income

a reference with nothing before it:
- zh: 该公司2020年的净利润是多少？
  en: What was that company's net profit in 2020?
  declined: 该 公司|that company

every company, with a time of its own, is not the set before:
- zh: 2020年净利润最高的3家公司是哪些？
  en: Which 3 companies had the highest net profit in 2020?
  sql: SELECT name FROM income WHERE day = '2020-12-31' ORDER BY NetProfit DESC LIMIT 3
  says: "{0}"
- zh: 2020年每家公司的营业收入是多少？
  en: Show the revenue of every company in 2020
  sql: SELECT name, OperatingRevenue FROM income WHERE day = '2020-12-31'
  says: "{0} {1}"
