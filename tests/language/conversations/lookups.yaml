# One value of one thing, the ways of naming that thing, and the formats that can be asked for.

a price on a day:
- zh: 星河酒业2021年3月15日的收盘价是多少？
  en: What was Starriver Liquor's closing price on 15 March 2021?
  sql: SELECT ClosePrice FROM quote WHERE name = '星河酒业' AND day = '2021-03-15'
  says: (收盘价|closing price) {0} (元|yuan)
  not_sql: SELECT ClosePrice FROM quote WHERE name = '星河酒业' AND day IN ('2021-03-12', '2021-03-16')

each of several columns stands beside its label:
- zh: 云帆科技2020年8月12日的最低价、开盘价、成交量和最高价分别是多少？
  en: What were the low, open, volume and high of Cloudsail Technology on 2020-08-12?
  sql: SELECT LowPrice, OpenPrice, TurnoverVolume, HighPrice FROM quote WHERE name = '云帆科技' AND day = '2020-08-12'
  says: ["(最低价|low) {0}", "(开盘价|open) {1}", "(成交量|volume) {2}", "(最高价|high) {3}"]

a profile:
- zh: 澄海医药的法人代表和注册地址是什么？
  en: What are Clearsea Pharma's legal representative and registered address?
  sql: SELECT LegalRepr, RegAddr FROM profile WHERE name = '澄海医药'
  says: ["(代表|representative) {0}", "(注册地址|registered address) {1}"]
  not_sql: SELECT OfficeAddr FROM profile WHERE name = '澄海医药'

a line of each statement:
- zh: 长风物流2020年的净利润、总资产和经营活动现金流量净额是多少？
  en: What were Longwind Logistics' net profit, total assets and net operating cash flow in 2020?
  sql: SELECT NetProfit, TotalAssets, NetOperateCashFlow FROM income JOIN balance USING (name, day)
    JOIN cash USING (name, day) WHERE name = '长风物流' AND day = '2020-12-31'
  says: ["(净利润|net profit) {0}", "(资产|assets) {1}", "(现金流|cash flow) {2}"]

a loss keeps its sign:
- zh: 北辰重工2020年的净利润是多少？
  en: What was Northstar Heavy Industry's net profit in 2020?
  sql: SELECT NetProfit FROM income WHERE name = '北辰重工' AND day = '2020-12-31' AND NetProfit < 0
  says: (净利润|net profit) {0}

the parent company's version:
- zh: 星河酒业2019年母公司报表的营业收入是多少？
  en: What was Starriver Liquor's revenue in the 2019 parent company statements?
  sql: SELECT OperatingRevenue FROM any_income WHERE name = '星河酒业' AND day = '2019-12-31' AND IfMerged = 2 AND IfAdjusted = 2
  says: (营业收入|revenue) {0}
  not_sql: SELECT OperatingRevenue FROM any_income WHERE name = '星河酒业' AND (IfMerged = 1 OR IfAdjusted = 1)

the restated version:
- zh: 星河酒业2019年调整后的营业收入是多少？
  en: What was Starriver Liquor's restated revenue for 2019?
  sql: SELECT OperatingRevenue FROM any_income WHERE name = '星河酒业' AND day = '2019-12-31' AND IfMerged = 1 AND IfAdjusted = 1
  says: (营业收入|revenue) {0}
  not_sql: SELECT OperatingRevenue FROM any_income WHERE name = '星河酒业' AND (IfMerged = 2 OR IfAdjusted = 2)

a dividend:
- zh: 稻香食品2020年度的现金分红总额是多少？
  en: What was Ricefield Foods' total cash dividend for 2020?
  sql: SELECT TotalCashDiviComRMB FROM lc_dividend JOIN share USING (InnerCode) WHERE name = '稻香食品' AND EndDate LIKE '2020-12-31%'
  says: (分红|派现|dividend) {0}

a headcount is not the sum of its breakdowns:
- zh: 墨石软件2020年末有多少员工？
  en: How many employees did Inkstone Software have at the end of 2020?
  sql: SELECT EmployeeSum FROM lc_staff JOIN share USING (CompanyCode)
    WHERE name = '墨石软件' AND EndDate LIKE '2020-12-31%' AND MergeMark = 1 AND ClassfiedMethod = 9000
  says: "{0}"

a code is shown as its word:
- zh: 微澜芯片在哪个板块上市？
  en: Which board is Ripple Chips listed on?
  says: 科创板|STAR

a place is shown by name:
- zh: 稻香食品注册在哪个省份？
  en: Which province is Ricefield Foods registered in?
  says: 江苏|Jiangsu
  not_sql: SELECT State FROM profile WHERE name = '稻香食品'

by ticker:
- zh: 609002的董事会秘书是谁？
  en: Who is the board secretary of 609002?
  sql: SELECT SecretaryBD, name FROM profile WHERE AStockCode = '609002'
  says: (秘书|secretary) {0}

by ticker with its exchange and leading zeros:
- zh: 009005.SZ的总经理是谁？
  en: Who is the general manager of 009005.SZ?
  sql: SELECT GeneralManager, name FROM profile WHERE AStockCode = '009005'
  says: (总经理|manager) {0}

by full name:
- zh: 深圳萤火新能股份有限公司的股票代码是什么？
  en: What is the ticker of Firefly New Energy Co., Ltd.?
  sql: SELECT SecuCode FROM share WHERE name = '萤火新能'
  says: (代码|code|ticker) {0}

by former name:
- zh: 云帆电子2021年的营业收入是多少？
  sql: SELECT name, OperatingRevenue FROM income WHERE name = '云帆科技' AND day = '2021-12-31'
  says: "{0}…(营业收入|revenue) {1}"

by pinyin initials:
- zh: MSRJ是哪天上市的？
  en: When was MSRJ listed?
  sql: SELECT name, date(ListedDate) FROM share WHERE ChiSpelling = 'MSRJ'
  says: "{0} {1}"

by a name in the other language:
- zh: Pinewave Pharmaceutical的官网是什么？
  en: What is the website of 松涛制药?
  sql: SELECT Website FROM profile WHERE name = '松涛制药'
  says: "{0}"

a Hong Kong share is priced in its own currency:
- zh: 鲸歌控股2021年6月1日的收盘价是多少？
  en: What did Whalesong Holdings close at on June 1, 2021?
  sql: SELECT ClosePrice FROM hk_quote WHERE name = '鲸歌控股' AND day = '2021-06-01'
  says: "{0} (港元|港币|HKD|Hong Kong dollar|HK dollar)"

a US share by ticker:
- zh: 美股KITE在2020年11月3日的开盘价是多少？
  en: What was the opening price of KITE on Nov 3 2020?
  sql: SELECT Open FROM us_quote WHERE name = '纸鸢网络' AND day = '2020-11-03'
  says: (开盘价|open) {0} (美元|USD|dollar)

the Hong Kong listing of a company listed twice:
- zh: 青岚银行港股2021年6月1日的收盘价是多少？
  en: What was the closing price of Bluemist Bank's Hong Kong shares on 2021-06-01?
  sql: SELECT ClosePrice FROM hk_quote WHERE name = '青岚银行' AND day = '2021-06-01'
  says: (收盘价|clos) {0}
  not_sql: SELECT ClosePrice FROM quote WHERE name = '青岚银行' AND day = '2021-06-01'

a fund:
- zh: 白鹭价值混合的基金经理是谁？是哪天成立的？
  en: Who is the fund manager of Egret Value Fund? When was it established?
  sql: SELECT Manager, date(EstablishmentDate) FROM fund WHERE name = '白鹭价值混合'
  says: ["(经理|manager) {0}", "{1}"]

a fund company:
- zh: 远山基金管理有限公司的注册资本是多少？
  en: What is the registered capital of 远山基金管理有限公司?
  sql: SELECT RegCapital FROM mf_investadvisoroutline WHERE InvestAdvisorAbbrName = '远山基金'
  says: (注册资本|registered capital) {0}

an index:
- zh: 示例科技指数的基日是哪天？
  en: What is the base date of the Sample Technology Index?
  sql: SELECT date(BaseDate) FROM lc_indexbasicinfo JOIN secumain ON InnerCode = IndexCode WHERE SecuAbbr = '示例科技指数'
  says: (基日|base date) {0}

decimals are padded as well as rounded:
- zh: 星河酒业2021年3月15日的收盘价是多少？保留三位小数。
  en: What was Starriver Liquor's close on 2021-03-15, to three decimal places?
  sql: SELECT printf('%.3f', ClosePrice) FROM quote WHERE name = '星河酒业' AND day = '2021-03-15'
  says: (收盘价|clos) {0}

a whole number:
- zh: 星河酒业2021年3月15日的收盘价是多少？四舍五入取整。
  en: What was Starriver Liquor's close on 2021-03-15? Round to the nearest integer.
  sql: SELECT printf('%.0f', ClosePrice) FROM quote WHERE name = '星河酒业' AND day = '2021-03-15'
  says: (收盘价|clos) {0}

in tens of thousands:
- zh: 墨石软件2020年的净利润是多少万元？保留两位小数。
  sql: SELECT printf('%.2f', NetProfit / 1e4) FROM income WHERE name = '墨石软件' AND day = '2020-12-31'
  says: 净利润 {0}万元

in millions:
- en: What was Inkstone Software's 2020 net profit in millions, to one decimal place?
  sql: SELECT printf('%.1f', NetProfit / 1e6) FROM income WHERE name = '墨石软件' AND day = '2020-12-31'
  says: net profit {0} million

a percentage:
- zh: 北辰重工2021年末的资产负债率是多少？用百分比表示，保留一位小数。
  en: What was Northstar Heavy Industry's debt ratio at the end of 2021, as a percentage with one decimal place?
  sql: SELECT printf('%.1f', 100 * TotalLiability / TotalAssets) FROM balance WHERE name = '北辰重工' AND day = '2021-12-31'
  says: "{0}%"

a date in Chinese form:
- zh: 松涛制药是哪天上市的？日期格式为XXXX年XX月XX日。
  sql: SELECT strftime('%Y年%m月%d日', ListedDate) FROM share WHERE name = '松涛制药'
  says: "{0}"

a date in digits:
- zh: 松涛制药是哪天上市的？格式为YYYYMMDD。
  en: When was Pinewave Pharmaceutical listed? Use the format YYYYMMDD.
  sql: SELECT strftime('%Y%m%d', ListedDate) FROM share WHERE name = '松涛制药'
  says: "{0}"

a full name:
- zh: 2020年研发费用最高的公司是哪家？请回答公司全称。
  en: Which company had the highest R&D expense in 2020? Answer with the full name.
  sql: SELECT ChiName FROM income JOIN share USING (name) WHERE day = '2020-12-31' ORDER BY RAndD DESC LIMIT 1
  says: "{0}"

a short name:
- zh: 2020年研发费用最高的公司是哪家？请回答简称。
  en: Which company had the highest R&D expense in 2020? Answer with the short name.
  sql: SELECT name FROM income WHERE day = '2020-12-31' ORDER BY RAndD DESC LIMIT 1
  says: "{0}"
  never: 股份有限公司

a price beside the close does not borrow its beginning:
- zh: 星河酒业2021年3月15日的收盘价和最高价是多少？
  sql: SELECT ClosePrice, HighPrice FROM quote WHERE name = '星河酒业' AND day = '2021-03-15'
  says: "收盘价 {0} 最高价 {1}"
