# Filters, aggregates, ranks, groups and comparisons, alone and nested.

a threshold in large units:
- zh: 2020年营业收入超过百亿的公司有哪些？
  en: Which companies had revenue above 10 billion in 2020?
  sql: SELECT name FROM income WHERE day = '2020-12-31' AND OperatingRevenue > 1e10
  says: "{0}"

a threshold in small units:
- zh: 2019年研发费用低于9000万的公司有哪些？
  en: Which companies had R&D expense below 90 million in 2019?
  sql: SELECT name FROM income WHERE day = '2019-12-31' AND RAndD < 9e7
  says: "{0}"

a bare threshold:
- zh: 2021年6月1日收盘价高于45的A股有哪些？
  en: Which A-shares closed above 45 on 2021-06-01?
  sql: SELECT name FROM quote WHERE day = '2021-06-01' AND ClosePrice > 45
  says: "{0}"

both of two filters:
- zh: 2021年净利率高于10%且资产负债率低于30%的公司有哪些？
  en: Which companies had a net margin above 10% and a debt ratio below 30% in 2021?
  sql: SELECT name FROM income JOIN balance USING (name, day)
    WHERE day = '2021-12-31' AND NetProfit / OperatingRevenue > 0.1 AND TotalLiability / TotalAssets < 0.3
  says: "{0}"

either of two filters:
- zh: 2020年净利润为负或者营业收入超过500亿的公司有哪些？
  en: Which companies had a negative net profit or revenue over 50 billion in 2020?
  sql: SELECT name FROM income WHERE day = '2020-12-31' AND (NetProfit < 0 OR OperatingRevenue > 5e10)
  says: "{0}"

a negated filter:
- zh: 不属于医药生物行业的A股公司有多少家？
  en: How many A-share companies are not in the 医药生物 industry?
  sql: SELECT COUNT(*) FROM industry WHERE FirstIndustryName != '医药生物'
  says: "{0}"

a range whose unit is said once:
- zh: 2020年营业收入在50到120亿之间的公司有哪些？
  en: Which companies had revenue between 5 and 12 billion in 2020?
  sql: SELECT name FROM income WHERE day = '2020-12-31' AND OperatingRevenue BETWEEN 5e9 AND 12e9
  says: "{0}"

at least includes the bound:
- zh: 借款金额不低于8亿元的借款有多少笔？
  en: How many loans had an amount of at least 800 million yuan?
  sql: SELECT COUNT(*) FROM lc_credit WHERE LatestLoanSum >= 8e8
  says: "{0}"

more than leaves out the bound:
- zh: 借款金额超过8亿元的借款有多少笔？
  en: How many loans had an amount of more than 800 million yuan?
  sql: SELECT COUNT(*) FROM lc_credit WHERE LatestLoanSum > 8e8
  says: "{0}"

having an event:
- zh: 2021年哪些公司有担保事件？
  en: Which companies had guarantees in 2021?
  sql: SELECT name FROM lc_warrant JOIN share USING (CompanyCode) WHERE InfoPublDate LIKE '2021%'
  says: "{0}"

lacking an event:
- zh: 哪些A股公司从来没有回购过股份？
  en: Which A-share companies have never had a buyback?
  sql: SELECT name FROM share WHERE CompanyCode NOT IN (SELECT CompanyCode FROM lc_buyback)
  says: "{0}"

a count of events:
- zh: 2021年一共有多少笔担保？
  en: How many guarantees were there in 2021?
  sql: SELECT COUNT(*) FROM lc_warrant WHERE InfoPublDate LIKE '2021%'
  says: "{0}"

a distinct count of the companies behind them:
- zh: 2021年有多少家公司有担保事件？
  en: How many companies had guarantees in 2021?
  sql: SELECT COUNT(DISTINCT CompanyCode) FROM lc_warrant WHERE InfoPublDate LIKE '2021%'
  says: "{0}"
  not_sql: SELECT COUNT(*) FROM lc_warrant WHERE InfoPublDate LIKE '2021%'

a count of days that compares two columns:
- zh: 墨石软件2021年有多少个交易日收盘价高于开盘价？
  en: On how many trading days in 2021 was Inkstone Software's closing price above its opening price?
  sql: SELECT COUNT(*) FROM quote WHERE name = '墨石软件' AND day LIKE '2021%' AND ClosePrice > OpenPrice
  says: "{0}"

a count of days at the limit:
- zh: 云帆科技2020年涨停了多少次？
  en: How many times did Cloudsail Technology hit limit up in 2020?
  sql: SELECT COUNT(*) FROM quote WHERE name = '云帆科技' AND day LIKE '2020%' AND ClosePrice >= PrevClosePrice * 1.098
  says: "{0}"

a sum over days:
- zh: 稻香食品2021年3月的总成交量是多少？
  en: What was Ricefield Foods' total trading volume in March 2021?
  sql: SELECT SUM(TurnoverVolume) FROM quote WHERE name = '稻香食品' AND day LIKE '2021-03%'
  says: (成交量|volume) {0}

a sum over things:
- zh: 医药生物行业2021年的净利润合计是多少？
  en: What was the total net profit of the 医药生物 industry in 2021?
  sql: SELECT SUM(NetProfit), group_concat(name) FROM income JOIN industry USING (name) WHERE day = '2021-12-31' AND FirstIndustryName = '医药生物'
  says: (合计|总|total) {0}

a sum over years adds only annual reports:
- zh: 松涛制药2019年至2021年的净利润合计是多少？
  en: What was Pinewave Pharmaceutical's total net profit from 2019 to 2021?
  sql: SELECT SUM(NetProfit) FROM income WHERE name = '松涛制药' AND day IN ('2019-12-31', '2020-12-31', '2021-12-31')
  says: (合计|总|total) {0}

a mean:
- zh: 长风物流2020年的平均收盘价是多少？
  en: What was Longwind Logistics' average closing price in 2020?
  sql: SELECT AVG(ClosePrice) FROM quote WHERE name = '长风物流' AND day LIKE '2020%'
  says: (平均|均值|average|mean) {0}

a median of an even number:
- zh: 2021年所有A股公司净利润的中位数是多少？
  en: What was the median net profit of all A-share companies in 2021?
  sql: SELECT AVG(NetProfit) FROM (SELECT NetProfit FROM income WHERE day = '2021-12-31' ORDER BY 1 LIMIT 2 OFFSET 5)
  says: (中位数|median) {0}

a spread:
- zh: 澄海医药2021年收盘价的最大值与最小值相差多少？
  en: What is the difference between Clearsea Pharma's highest and lowest closing price in 2021?
  sql: SELECT MAX(ClosePrice) - MIN(ClosePrice) FROM quote WHERE name = '澄海医药' AND day LIKE '2021%'
  says: "{0}"

a standard deviation:
- zh: 澄海医药2021年3月收盘价的标准差是多少？
  en: What was the standard deviation of Clearsea Pharma's closing price in March 2021?
  sql: SELECT sqrt((SUM(ClosePrice * ClosePrice) - SUM(ClosePrice) * AVG(ClosePrice)) / (COUNT(*) - 1))
    FROM quote WHERE name = '澄海医药' AND day LIKE '2021-03%'
  says: (标准差|deviation) {0}

the day of an extreme:
- zh: 萤火新能2020年收盘价最低是多少？是哪一天？
  en: What was Firefly New Energy's lowest closing price in 2020, and on which day?
  sql: SELECT MIN(ClosePrice), day FROM quote WHERE name = '萤火新能' AND day LIKE '2020%'
  says: ["(收盘价|closing price) {0}", "{1}"]

another value on the day of an extreme:
- zh: 云帆科技2021年成交量最大的那天，收盘价是多少？
  en: What was Cloudsail Technology's closing price on the day of its highest volume in 2021?
  sql: SELECT ClosePrice FROM quote WHERE name = '云帆科技' AND day LIKE '2021%' ORDER BY TurnoverVolume DESC LIMIT 1
  says: (收盘价|closing price) {0}

the row of an extreme:
- zh: 北辰重工金额最大的一笔借款，贷款方是谁？
  en: Who was the lender of Northstar Heavy Industry's largest loan?
  sql: SELECT Lender FROM lc_credit JOIN share USING (CompanyCode) WHERE name = '北辰重工' ORDER BY LatestLoanSum DESC LIMIT 1
  says: "{0}"

the top few in order:
- zh: 2021年净利润最高的3家公司是哪些？
  en: Which 3 companies had the highest net profit in 2021?
  sql: SELECT name, NetProfit FROM income WHERE day = '2021-12-31' ORDER BY NetProfit DESC LIMIT 3
  says: "{0} (净利润|net profit) {1}"

the bottom few leave out those with no value:
- zh: 2021年存货最少的两家公司是哪些？
  en: Which two companies had the lowest inventories in 2021?
  sql: SELECT name, Inventories FROM balance WHERE day = '2021-12-31' AND Inventories IS NOT NULL ORDER BY 2 LIMIT 2
  says: "{0} (存货|inventor) {1}"

the N-th:
- zh: 2020年总资产第三大的公司是哪家？
  en: Which company had the third largest total assets in 2020?
  sql: SELECT name, TotalAssets FROM balance WHERE day = '2020-12-31' ORDER BY 2 DESC LIMIT 1 OFFSET 2
  says: "{0}…{1}"

a tie for first is shown:
- zh: 哪家公司的担保次数最多？
  en: Which company had the most guarantees?
  sql: SELECT name, n FROM (SELECT name, COUNT(*) AS n, RANK() OVER (ORDER BY COUNT(*) DESC) AS place
    FROM lc_warrant JOIN share USING (CompanyCode) GROUP BY name) WHERE place = 1
  says: "{0} {1}"

a tie at the cut is shown:
- zh: 借款次数最多的前3家公司是哪些？
  en: Which are the top 3 companies by number of loans?
  sql: SELECT name, n FROM (SELECT name, COUNT(*) AS n, RANK() OVER (ORDER BY COUNT(*) DESC) AS place
    FROM lc_credit JOIN share USING (CompanyCode) GROUP BY name) WHERE place <= 3
  says: "{0} {1}"

grouped by thing:
- zh: 2021年每家公司的担保金额合计是多少？
  en: What was the total guarantee amount of each company in 2021?
  sql: SELECT name, SUM(LatestGuaranteeSum) FROM lc_warrant JOIN share USING (CompanyCode) WHERE InfoPublDate LIKE '2021%' GROUP BY 1
  says: "{0} {1}"

grouped by a word:
- zh: 每个一级行业各有多少家公司？
  en: How many companies are there in each first-level industry?
  sql: SELECT FirstIndustryName, COUNT(*) FROM industry GROUP BY 1
  says: "{0} {1}"

grouped by a code:
- zh: 各上市板块分别有多少家A股公司？
  en: How many A-share companies are there on each listing board?
  sql: SELECT SUM(ListedSector = 1), SUM(SecuCode LIKE '30%'), SUM(SecuCode LIKE '68%') FROM share
  says: ["(主板|main) {0}", "(创业板|ChiNext) {1}", "(科创板|STAR) {2}"]

grouped by period:
- zh: 远山稳健债券每年分红多少次？
  en: How many dividends did Farhill Steady Bond Fund pay each year?
  sql: SELECT strftime('%Y', ExRightDate), COUNT(*) FROM mf_dividend JOIN fund USING (InnerCode) WHERE name = '远山稳健债券' GROUP BY 1 ORDER BY 1
  says: "{0} {1}"

the best period:
- zh: 星河酒业2021年哪个月的总成交量最大？
  en: In which month of 2021 was Starriver Liquor's total volume highest?
  sql: SELECT substr(day, 1, 7), SUM(TurnoverVolume) FROM quote WHERE name = '星河酒业' AND day LIKE '2021%' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
  says: "{0}…{1}"

the best group:
- zh: 2021年哪个一级行业的研发费用合计最高？
  en: Which first-level industry had the highest total R&D expense in 2021?
  sql: SELECT FirstIndustryName, SUM(RAndD) FROM income JOIN industry USING (name) WHERE day = '2021-12-31' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
  says: "{0}…{1}"

a difference between things:
- zh: 2020年星河酒业的营业收入比云帆科技高多少？
  en: How much higher was Starriver Liquor's revenue than Cloudsail Technology's in 2020?
  sql: SELECT a.OperatingRevenue - b.OperatingRevenue FROM income a JOIN income b USING (day)
    WHERE day = '2020-12-31' AND a.name = '星河酒业' AND b.name = '云帆科技'
  says: "{0}"
  never: 更低|lower

a difference that runs the other way is said so:
- zh: 2020年云帆科技的营业收入比星河酒业高多少？
  en: How much higher was Cloudsail Technology's revenue than Starriver Liquor's in 2020?
  sql: SELECT a.OperatingRevenue - b.OperatingRevenue FROM income a JOIN income b USING (day)
    WHERE day = '2020-12-31' AND a.name = '星河酒业' AND b.name = '云帆科技'
  says: (低 {0}|{0}…lower)

a ratio between things:
- zh: 2021年青岚银行的净利润是星河酒业的多少倍？
  en: What is the ratio of Bluemist Bank's net profit to Starriver Liquor's in 2021?
  sql: SELECT a.NetProfit / b.NetProfit FROM income a JOIN income b USING (day)
    WHERE day = '2021-12-31' AND a.name = '青岚银行' AND b.name = '星河酒业'
  says: "{0}"

one value as a share of another:
- zh: 星河酒业2020年末存货占总资产的比例是多少？
  en: What percentage of Starriver Liquor's total assets was inventories at the end of 2020?
  sql: SELECT 100 * Inventories / TotalAssets FROM balance WHERE name = '星河酒业' AND day = '2020-12-31'
  says: "{0}%"

a thing's share of its group:
- zh: 2021年澄海医药的营业收入占医药生物行业的比例是多少？
  sql: SELECT 100 * SUM(OperatingRevenue * (name = '澄海医药')) / SUM(OperatingRevenue) FROM income JOIN industry USING (name)
    WHERE day = '2021-12-31' AND FirstIndustryName = '医药生物'
  says: "{0}%"

one set as a share of another:
- zh: 2021年营业收入超过100亿的公司占全部A股公司的比例是多少？
  en: What percentage of A-share companies had revenue above 10 billion in 2021?
  sql: SELECT 100 * AVG(OperatingRevenue > 1e10) FROM income WHERE day = '2021-12-31'
  says: "{0}%"

a rise is called a rise:
- zh: 星河酒业2020年的净利润比2019年变化了多少？
  en: How much did Starriver Liquor's net profit change from 2019 to 2020?
  sql: SELECT b.NetProfit - a.NetProfit FROM income a JOIN income b USING (name)
    WHERE name = '星河酒业' AND a.day = '2019-12-31' AND b.day = '2020-12-31'
  says: (增加|increased) {0}
  never: 减少|decreas

a fall is called a fall, though the question expects a rise:
- zh: 北辰重工2020年的净利润比2019年增加了多少？
  en: By how much did Northstar Heavy Industry's net profit increase from 2019 to 2020?
  sql: SELECT a.NetProfit - b.NetProfit FROM income a JOIN income b USING (name)
    WHERE name = '北辰重工' AND a.day = '2019-12-31' AND b.day = '2020-12-31'
  says: (减少|decreased) {0}
  never: 增加|increased

a rise is called a rise, though the question expects a fall:
- zh: 星河酒业2020年的净利润比2019年减少了多少？
  en: By how much did Starriver Liquor's net profit fall from 2019 to 2020?
  sql: SELECT b.NetProfit - a.NetProfit FROM income a JOIN income b USING (name)
    WHERE name = '星河酒业' AND a.day = '2019-12-31' AND b.day = '2020-12-31'
  says: (增加|increased) {0}
  never: 减少|decreased

recovery from a loss is growth:
- zh: 北辰重工2021年净利润的同比增长率是多少？
  en: What was the year-on-year growth rate of Northstar Heavy Industry's net profit in 2021?
  sql: SELECT 100 * (b.NetProfit - a.NetProfit) / abs(a.NetProfit) FROM income a JOIN income b USING (name)
    WHERE name = '北辰重工' AND a.day = '2020-12-31' AND b.day = '2021-12-31'
  says: "{0}%"
  never: 减少|decreas

a price's return over a year:
- zh: 星河酒业2020年全年的涨跌幅是多少？保留一位小数。
  en: What was Starriver Liquor's stock return in 2020, to one decimal place?
  sql: SELECT printf('%.1f', 100 * (b.ClosePrice / a.ClosePrice - 1)) FROM quote a JOIN quote b USING (name)
    WHERE name = '星河酒业' AND a.day = '2019-12-31' AND b.day = '2020-12-31'
  says: "{0}%"

against the mean of its peers:
- zh: 澄海医药2021年的净利率是否高于所在一级行业的平均水平？
  en: Was Clearsea Pharma's net margin in 2021 above its industry average?
  sql: SELECT IIF(MAX(margin * (name = '澄海医药')) > AVG(margin), '是', '否'), IIF(MAX(margin * (name = '澄海医药')) > AVG(margin), 'Yes', 'No')
    FROM (SELECT name, NetProfit / OperatingRevenue AS margin FROM income JOIN industry USING (name)
    WHERE day = '2021-12-31' AND FirstIndustryName = '医药生物')
  says: ^({0}。|{1}\.)

those above the mean:
- zh: 2021年哪些公司的净利润高于全部A股公司的平均值？
  en: Which companies had a net profit above the average of all A-share companies in 2021?
  sql: SELECT name FROM income WHERE day = '2021-12-31' AND NetProfit > (SELECT AVG(NetProfit) FROM income WHERE day = '2021-12-31')
  says: "{0}"

a rank in the market:
- zh: 长风物流2021年的营业收入在所有A股公司中排第几？
  en: Where did Longwind Logistics rank by revenue among all A-share companies in 2021?
  sql: SELECT COUNT(*) FROM income a JOIN income b USING (day)
    WHERE day = '2021-12-31' AND a.name = '长风物流' AND b.OperatingRevenue >= a.OperatingRevenue
  says: (排名|名次|第|rank) {0}

a rank within a set:
- zh: 松涛制药2021年的净利润在医药生物行业中排第几？
  en: What was Pinewave Pharmaceutical's rank by net profit in the 医药生物 industry in 2021?
  sql: SELECT COUNT(*) FROM income a JOIN income b USING (day) JOIN industry i ON i.name = b.name
    WHERE day = '2021-12-31' AND a.name = '松涛制药' AND FirstIndustryName = '医药生物' AND b.NetProfit >= a.NetProfit
  says: (排名|名次|第|rank) {0}

a yes:
- zh: 星河酒业2020年的净利润是否超过100亿元？
  en: Did Starriver Liquor's net profit exceed 10 billion yuan in 2020?
  sql: SELECT NetProfit FROM income WHERE name = '星河酒业' AND day = '2020-12-31' AND NetProfit > 1e10
  says: ^(是。|Yes\.)

a no:
- zh: 星河酒业2019年的净利润是否超过100亿元？
  en: Did Starriver Liquor's net profit exceed 10 billion yuan in 2019?
  sql: SELECT NetProfit FROM income WHERE name = '星河酒业' AND day = '2019-12-31' AND NetProfit < 1e10
  says: ^(否。|No\.)

whether an event happened:
- zh: 北辰重工2020年是否停牌过？
  en: Was Northstar Heavy Industry suspended in 2020?
  sql: SELECT name FROM lc_suspendresumption JOIN share USING (InnerCode) WHERE name = '北辰重工' AND SuspendDate LIKE '2020%'
  says: ^(是。|Yes\.)

which of two:
- zh: 云帆科技和墨石软件2021年谁的净利率更高？
  en: Which had the higher net margin in 2021, Cloudsail Technology or Inkstone Software?
  sql: SELECT name, 100 * NetProfit / OperatingRevenue FROM income WHERE day = '2021-12-31' AND name IN ('云帆科技', '墨石软件') ORDER BY 2 DESC LIMIT 1
  says: ^ {0}…{1}%

several questions in one turn:
- zh: 长风物流是哪天上市的？2021年的净利润是多少？2021年6月1日的收盘价是多少？
  en: When was Longwind Logistics listed? What was its net profit in 2021? What was its closing price on 2021-06-01?
  sql: SELECT date(ListedDate), NetProfit, ClosePrice FROM share JOIN income i USING (name) JOIN quote q USING (name)
    WHERE name = '长风物流' AND i.day = '2021-12-31' AND q.day = '2021-06-01'
  says: ["(上市|list) {0}", "(净利润|net profit) {1}", "(收盘价|closing price) {2}"]

several things at once:
- zh: 松涛制药、星河酒业和云帆科技2020年的营业收入和净利润分别是多少？
  en: What were the revenue and net profit of Pinewave Pharmaceutical, Starriver Liquor and Cloudsail Technology in 2020?
  sql: SELECT name, OperatingRevenue, NetProfit FROM income WHERE day = '2020-12-31' AND name IN ('松涛制药', '星河酒业', '云帆科技')
  says: ["{0} (营业收入|revenue) {1}", "{0}…(净利润|net profit) {2}"]

several periods at once:
- zh: 墨石软件2019年和2021年的净利润分别是多少？
  en: What was Inkstone Software's net profit in 2019 and 2021?
  sql: SELECT substr(day, 1, 4), NetProfit FROM income WHERE name = '墨石软件' AND day IN ('2019-12-31', '2021-12-31')
  says: "{0}(-12-31)? {1}"
  not_sql: SELECT NetProfit FROM income WHERE name = '墨石软件' AND day = '2020-12-31'

a rank by growth within a filtered set:
- zh: 2021年营业收入超过100亿的公司中，营业收入同比增速最高的是哪家？
  en: Among companies with revenue above 10 billion in 2021, which had the highest year-on-year revenue growth?
  sql: SELECT name, 100 * (b.OperatingRevenue / a.OperatingRevenue - 1) FROM income a JOIN income b USING (name)
    WHERE a.day = '2020-12-31' AND b.day = '2021-12-31' AND b.OperatingRevenue > 1e10 ORDER BY 2 DESC LIMIT 1
  says: "{0}…{1}%"

a filter by growth:
- zh: 2021年营业收入同比增长超过20%的公司有哪些？
  en: Which companies grew revenue by more than 20% year on year in 2021?
  sql: SELECT name FROM income a JOIN income b USING (name)
    WHERE a.day = '2020-12-31' AND b.day = '2021-12-31' AND b.OperatingRevenue > 1.2 * a.OperatingRevenue
  says: "{0}"

a value of the thing that a rank picks from a related set:
- zh: 人工智能概念股中2021年净利润最高的公司，法人代表是谁？
  en: Who is the legal representative of the company with the highest 2021 net profit in the Artificial Intelligence concept?
  sql: SELECT LegalRepr, name FROM profile JOIN income USING (name) JOIN concept USING (name)
    WHERE day = '2021-12-31' AND ConceptName = '人工智能' AND OutDate IS NULL ORDER BY NetProfit DESC LIMIT 1
  says: (代表|representative) {0}

a rank by a mean over days:
- zh: 2021年日均成交量最高的两只A股是哪些？
  en: Which two A-shares had the highest average daily volume in 2021?
  sql: SELECT name, AVG(TurnoverVolume) FROM quote WHERE day LIKE '2021%' GROUP BY 1 ORDER BY 2 DESC LIMIT 2
  says: "{0} {1}"

a mean over a ranked set:
- zh: 2020年营业收入前三的公司，平均净利润是多少？
  en: What was the average net profit of the top 3 companies by revenue in 2020?
  sql: SELECT AVG(NetProfit), group_concat(name) FROM (SELECT * FROM income WHERE day = '2020-12-31' ORDER BY OperatingRevenue DESC LIMIT 3)
  says: (平均|均值|average|mean) {0}

a sum over the companies of an industry:
- zh: 医药生物行业的公司2021年净利润合计是多少？
  en: What was the total net profit of the companies in the 医药生物 industry in 2021?
  sql: SELECT SUM(NetProfit), group_concat(name) FROM income JOIN industry USING (name) WHERE day = '2021-12-31' AND FirstIndustryName = '医药生物'
  says: (合计|总|total) {0}

the spread of two extremes:
- zh: 澄海医药2021年的最高收盘价和最低收盘价分别是多少？两者相差多少？
  en: What were Clearsea Pharma's highest closing price and lowest closing price in 2021? What is the difference?
  sql: SELECT MAX(ClosePrice), MIN(ClosePrice), MAX(ClosePrice) - MIN(ClosePrice) FROM quote WHERE name = '澄海医药' AND day LIKE '2021%'
  says: ["(最高|最大|highest|max) {0}", "(最低|最小|lowest|min) {1}", "{2}"]

those above their industry's mean:
- zh: 计算机行业中，2021年净利率高于行业平均的公司有哪些？
  en: Which companies in the 计算机 industry had a net margin above the industry average in 2021?
  sql: WITH peer AS (SELECT name, NetProfit / OperatingRevenue AS margin FROM income JOIN industry USING (name)
    WHERE day = '2021-12-31' AND FirstIndustryName = '计算机') SELECT name FROM peer WHERE margin > (SELECT AVG(margin) FROM peer)
  says: "{0}"

a negative whole number as a threshold:
- zh: 2021年6月1日涨跌额高于-1的A股有哪些？
  en: Which A-shares had a change in price above -1 on 2021-06-01?
  sql: SELECT name FROM quote WHERE day = '2021-06-01' AND ClosePrice - PrevClosePrice > -1
  says: "{0}"

a difference asked for by its unit:
- zh: 星河酒业2021年3月15日的最高价比最低价高多少元？
  sql: SELECT ROUND(HighPrice - LowPrice, 2) FROM quote WHERE name = '星河酒业' AND day = '2021-03-15'
  says: "{0}"
  never: 成交金额
