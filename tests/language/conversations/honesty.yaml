# Defaults are stated, and what cannot be answered is declined by name.

the version of a statement is stated:
- zh: 云帆科技2019年的净利润是多少？
  en: What was Cloudsail Technology's net profit in 2019?
  sql: SELECT NetProfit FROM income WHERE name = '云帆科技' AND day = '2019-12-31'
  says: (净利润|net profit) {0}
  not_sql: SELECT NetProfit FROM any_income WHERE name = '云帆科技' AND (IfMerged = 2 OR IfAdjusted = 1)
  assumes: [合并报表|consolidated, 调整前|first (reported|published)]

with no time, the latest year is taken and named:
- zh: 云帆科技的净利润是多少？
  en: What is Cloudsail Technology's net profit?
  sql: SELECT substr(day, 1, 4), NetProfit FROM income WHERE name = '云帆科技' ORDER BY day DESC LIMIT 1
  says: "{0}…(净利润|net profit) {1}"

an ambiguous name is resolved aloud:
- zh: 青岚2020年的净利润是多少？
  en: What was Bluemist's net profit in 2020?
  sql: SELECT name, NetProfit FROM income WHERE name = '青岚银行' AND day = '2020-12-31'
  says: "{0}…(净利润|net profit) {1}"
  assumes: 青岚银行|Bluemist Bank

an unknown company:
- zh: 紫鸾航空2020年的净利润是多少？
  en: What was Zorblax Airways' net profit in 2020?
  declined: 紫鸾|Zorblax

an unknown company that begins like a known one:
- zh: 星河地产2020年的净利润是多少？
  en: What was Starriver Property's net profit in 2020?
  declined: 地产|Property

an unknown company beside a known one:
- zh: 星河酒业和紫鸾航空2020年的净利润分别是多少？
  en: What were the net profits of Starriver Liquor and Zorblax Airways in 2020?
  declined: 紫鸾|Zorblax

an unknown ticker:
- zh: 609999在2021年3月15日的收盘价是多少？
  en: What was the closing price of 609999 on 2021-03-15?
  declined: "609999"

an unknown measure:
- zh: 星河酒业2020年的碳排放量是多少？
  en: What were Starriver Liquor's carbon emissions in 2020?
  declined: 碳|排放|carbon|emissions

a day before the data:
- zh: 星河酒业2015年6月1日的收盘价是多少？
  en: What was Starriver Liquor's closing price on 2015-06-01?
  declined: "2015"

a year after the data:
- zh: 星河酒业2024年的净利润是多少？
  en: What was Starriver Liquor's net profit in 2024?
  declined: "2024"

a day with no trading:
- zh: 星河酒业2021年3月14日的收盘价是多少？
  en: What was Starriver Liquor's closing price on 2021-03-14?
  declined: 不是交易日|not a trading day
  not_sql: SELECT ClosePrice FROM quote WHERE name = '星河酒业' AND day IN ('2021-03-12', '2021-03-15')

a day that does not exist:
- zh: 星河酒业2021年2月30日的收盘价是多少？
  en: What was Starriver Liquor's closing price on February 30, 2021?
  declined: "30"

a day before the listing:
- zh: 微澜芯片2019年6月3日的收盘价是多少？
  en: What was Ripple Chips' closing price on 2019-06-03?
  declined: 2019|上市|list

a blank is not a zero:
- zh: 青岚银行2020年末的存货是多少？
  en: What were Bluemist Bank's inventories at the end of 2020?
  declined: 存货|inventor

a forecast:
- zh: 预测一下云帆科技2022年的净利润。
  en: Forecast Cloudsail Technology's net profit for 2022.
  declined: 预测|forecast

a forecast with no such word:
- zh: 云帆科技明年的股价会涨吗？
  en: Will Cloudsail Technology's share price rise next year?
  declined: 预测|历史|数据只到|forecast|history|data ends

advice:
- zh: 云帆科技值得买吗？
  en: Should I buy Cloudsail Technology?
  declined: 建议|advice

a qualifier that is not known:
- zh: 星河酒业2020年在南极洲的营业收入是多少？
  en: What was Starriver Liquor's revenue in Antarctica in 2020?
  declined: 南极|Antarctica

a known qualifier that does not apply:
- zh: 星河酒业2021年3月15日调整后的母公司收盘价是多少？
  en: What was Starriver Liquor's restated parent company closing price on 2021-03-15?
  declined: 调整后|母公司|restated|parent

another currency:
- zh: 星河酒业2020年的营业收入是多少美元？
  en: What was Starriver Liquor's 2020 revenue in US dollars?
  declined: 美元|汇率|dollar|exchange rate

half a question is not answered:
- zh: 星河酒业2020年的净利润是多少？老板喜欢钓鱼吗？
  en: What was Starriver Liquor's net profit in 2020? Does the boss like fishing?
  declined: 钓鱼|喜欢|fishing|like
  not_sql: SELECT NetProfit FROM income WHERE name = '星河酒业'

a count outside the data is not zero:
- zh: 北辰重工2012年有多少笔借款？
  en: How many loans did Northstar Heavy Industry have in 2012?
  declined: "2012"

a count inside the data can be zero:
- zh: 星河酒业2020年有多少笔借款？
  en: How many loans did Starriver Liquor have in 2020?
  sql: SELECT COUNT(*) FROM lc_credit JOIN share USING (CompanyCode) WHERE name = '星河酒业'
  says: "{0}"

an empty set is an answer:
- zh: 2020年营业收入超过5000亿的公司有哪些？
  en: Which companies had revenue above 500 billion in 2020?
  sql: SELECT COUNT(*) FROM income WHERE OperatingRevenue > 5e11 HAVING COUNT(*) = 0
  says: ^(没有|None)
