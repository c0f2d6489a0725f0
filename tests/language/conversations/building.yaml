# Questions that build on a figure, a report or a whole turn.

a follow-up asks every part again:
- zh: 星河酒业2020年的营业收入是多少？净利润是多少？
  en: What was Starriver Liquor's revenue in 2020? What was its net profit?
  sql: SELECT OperatingRevenue, NetProfit FROM income WHERE name = '星河酒业' AND day = '2020-12-31'
  says: &both ['(营业收入|revenue) {0}', '(净利润|net profit) {1}']
- zh: 云帆科技呢？
  en: And Cloudsail Technology?
  sql: SELECT OperatingRevenue, NetProfit FROM income WHERE name = '云帆科技' AND day = '2020-12-31'
  says: *both

the last figure as a share of another:
- zh: 星河酒业2020年末的存货是多少？
  en: What were Starriver Liquor's inventories at the end of 2020?
  sql: SELECT Inventories FROM balance WHERE name = '星河酒业' AND day = '2020-12-31'
  says: '{0}'
- zh: 相当于总资产的百分之几？
  en: What percentage of total assets is that?
  sql: SELECT 100 * Inventories / TotalAssets FROM balance WHERE name = '星河酒业' AND day = '2020-12-31'
  says: '{0}%'
- zh: 2021年末呢？
  en: And at the end of 2021?
  sql: SELECT 100 * Inventories / TotalAssets FROM balance WHERE name = '星河酒业' AND day = '2021-12-31'
  says: '{0}%'

the whole is named first:
- en: What percentage of Starriver Liquor's total assets went on inventories at the end of 2020?
  sql: SELECT 100 * Inventories / TotalAssets FROM balance WHERE name = '星河酒业' AND day = '2020-12-31'
  says: '{0}%'

the best year, which is then that year:
- zh: 稻香食品2019到2021年哪一年的净利率最低？
  en: In which year from 2019 to 2021 was Ricefield Foods' net margin lowest?
  sql: >-
    SELECT substr(day, 1, 4), 100 * NetProfit / OperatingRevenue FROM income
    WHERE name = '稻香食品' AND day LIKE '%12-31' AND day > '2019' ORDER BY 2 LIMIT 1
  says: '{0}…(净利率|net margin) {1}%'
- zh: 那年的营业收入是多少？
  en: What was its revenue that year?
  sql: >-
    SELECT OperatingRevenue FROM income WHERE name = '稻香食品' AND day LIKE '%12-31' AND day > '2019'
    ORDER BY NetProfit / OperatingRevenue LIMIT 1
  says: '{0}'

a version that stands:
- zh: 接下来都看母公司报表。星河酒业2020年的净利润是多少？
  en: Use parent company statements from now on. What was Starriver Liquor's net profit in 2020?
  sql: SELECT NetProfit FROM any_income WHERE name = '星河酒业' AND day = '2020-12-31' AND IfMerged = 2 AND IfAdjusted = 2
  says: '{0}'
- zh: 长风物流2021年的营业收入是多少？
  en: What was Longwind Logistics' revenue in 2021?
  sql: SELECT OperatingRevenue FROM any_income WHERE name = '长风物流' AND day = '2021-12-31' AND IfMerged = 2 AND IfAdjusted = 2
  says: (母公司|parent)…{0}
  not_sql: SELECT OperatingRevenue FROM income WHERE name = '长风物流' AND day = '2021-12-31'

two versions set against each other:
- zh: 星河酒业2020年合并报表和母公司报表的净利润相差多少？
  en: What is the difference between Starriver Liquor's consolidated and parent company net profit in 2020?
  sql: >-
    SELECT SUM(NetProfit * (3 - 2 * IfMerged)) FROM any_income WHERE name = '星河酒业' AND day = '2020-12-31' AND IfAdjusted = 2
  says: '{0}'

two measures that move apart:
- zh: 2021年营业收入增长但净利润下降的公司有哪些？
  en: Which companies had revenue up but net profit down in 2021?
  sql: >-
    SELECT name FROM income a JOIN income b USING (name) WHERE a.day = '2021-12-31' AND b.day = '2020-12-31'
    AND a.OperatingRevenue > b.OperatingRevenue AND a.NetProfit < b.NetProfit
  says: '{0}'

a move from the day of the peak:
- zh: 云帆科技2020年的最高收盘价是哪天？
  en: On which day in 2020 was Cloudsail Technology's closing price highest?
  sql: SELECT day FROM quote WHERE name = '云帆科技' AND day LIKE '2020%' ORDER BY ClosePrice DESC LIMIT 1
  says: '{0}'
- zh: 从那天到年底的涨跌幅是多少？
  en: What was the return from that day to the year end?
  sql: >-
    SELECT ROUND(100 * (SELECT ClosePrice FROM quote WHERE name = '云帆科技' AND day = '2020-12-31') / MAX(ClosePrice) - 100, 2)
    FROM quote WHERE name = '云帆科技' AND day LIKE '2020%'
  says: '{0}%'

one company's largest holders in total:
- zh: 星河酒业2021年末前三大股东的持股数量加起来是多少？
  en: How many shares did Starriver Liquor's top three shareholders hold in total at the end of 2021?
  sql: SELECT SUM(HoldSum) FROM holder WHERE name = '星河酒业' AND day = '2021-12-31' AND SHNo <= 3
  says: '{0}'

a thing's share of its group:
- zh: 2021年澄海医药的营业收入占医药生物行业的比例是多少？
  en: What share of the 医药生物 industry's revenue did Clearsea Pharma have in 2021?
  sql: >-
    SELECT 100 * SUM(OperatingRevenue * (name = '澄海医药')) / SUM(OperatingRevenue) FROM income JOIN industry USING (name)
    WHERE day = '2021-12-31' AND FirstIndustryName = '医药生物'
  says: '{0}%'

the year of a listing:
- zh: 2016年上市的A股公司有哪些？
  en: Which A-share companies were listed in 2016?
  sql: SELECT name FROM share WHERE ListedDate LIKE '2016%'
  says: '{0}'

a multiple of something else is not a threshold:
- zh: 云帆科技2021年有几天的成交量超过日均值的2倍？
  en: On how many days in 2021 did Cloudsail Technology's volume exceed twice the average?
  declined: 2倍|twice

an unknown ticker:
- zh: 609999在2021年3月15日的收盘价是多少？
  en: What was the closing price of 609999 on 2021-03-15?
  declined: '609999'

a change over two years is not called year on year:
- zh: 云帆科技的营业收入从2019年到2021年变化了多少？
  en: How did Cloudsail Technology's revenue change from 2019 to 2021?
  sql: >-
    SELECT 100 * a.OperatingRevenue / b.OperatingRevenue - 100 FROM income a JOIN income b USING (name)
    WHERE name = '云帆科技' AND a.day = '2021-12-31' AND b.day = '2019-12-31'
  says: '{0}%'
  never: 同比|year.on.year

a single quarter stays single in a comparison:
- en: What was Clearsea Pharma's revenue for 9M21?
  sql: SELECT OperatingRevenue FROM income WHERE name = '澄海医药' AND day = '2021-09-30'
  says: '{0}'
- en: Q3 alone?
  says: single-quarter
- en: '% change vs Q2'
  sql: >-
    SELECT 100 * (c.OperatingRevenue - b.OperatingRevenue) / (b.OperatingRevenue - a.OperatingRevenue) - 100
    FROM income a JOIN income b USING (name) JOIN income c USING (name)
    WHERE name = '澄海医药' AND a.day = '2021-03-31' AND b.day = '2021-06-30' AND c.day = '2021-09-30'
  says: '{0}%'

a mean after one row was picked is over the list:
- en: Who were Clearsea Pharma's top ten shareholders at the end of 2021?
  says: 10 in all
- en: Which of them held the fewest shares?
  says: lowest
- en: What was their average number of shares held?
  sql: SELECT AVG(HoldSum) FROM holder WHERE name = '澄海医药' AND day = '2021-12-31'
  says: '{0}'

the place in a named group is the company's:
- zh: 云帆科技2021年9月30日的总市值是多少？
  says: 总市值
- zh: 那天在申万计算机里排第几？
  says: 云帆科技…排名 1，

a figure per head is not the headcount:
- en: What was Clearsea Pharma's revenue in 2020?
  says: revenue
- en: per head on year-end headcount?
  sql: >-
    SELECT round(OperatingRevenue / EmployeeSum, 2) FROM income i JOIN lc_staff s ON s.CompanyCode = i.CompanyCode
    AND s.EndDate = i.EndDate AND ClassfiedMethod = 9000 AND MergeMark = 1 WHERE name = '澄海医药' AND day = '2020-12-31'
  says: divided by employees {0}

a mean after the top few is over those few:
- zh: 澄海医药2021年10月成交量最大的4天是哪几天？
  en: Which 4 days had the highest volume for Clearsea Pharma in October 2021?
  says: 共4个|4 in all
- zh: 平均收盘价是多少？
  en: What was the average close?
  sql: >-
    SELECT AVG(ClosePrice) FROM (SELECT ClosePrice FROM quote WHERE name = '澄海医药' AND day LIKE '2021-10%'
    ORDER BY TurnoverVolume DESC LIMIT 4)
  says: '{0}'

the two before a superlative says how many:
- en: List the two lowest volume days for Clearsea Pharma in July 2021.
  sql: SELECT day FROM quote WHERE name = '澄海医药' AND day LIKE '2021-07%' ORDER BY TurnoverVolume LIMIT 2
  says: '{0}'
