# Databases that no pack describes, asked with no pack. An answer must hold the pattern, and `declined:` gives the cause.

English tables with declared keys:
  sql: |
    CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, city TEXT, credit_limit REAL);
    CREATE TABLE products (product_id INTEGER PRIMARY KEY, product_name TEXT, category TEXT, unit_price REAL);
    CREATE TABLE orders (order_id INTEGER PRIMARY KEY, buyer REFERENCES customers (id), product_id INTEGER,
                         order_date TEXT, quantity INTEGER, amount REAL, status TEXT);
    CREATE TABLE notes (id INTEGER, body TEXT);
    INSERT INTO customers VALUES (1, 'Acme Tools', 'Leeds', 500), (2, 'Borel Foods', 'York', 900), (3, 'Corvid Labs', 'Leeds', 0);
    INSERT INTO products VALUES (1, 'Anvil', 'Hardware', 40), (2, 'Trowel', 'Garden', 7.5);
    INSERT INTO orders VALUES (1, 1, 1, '2020-12-31', 1, 40, 'shipped'), (2, 1, 1, '2021-03-01', 2, 80, 'shipped'),
      (3, 1, 2, '2021-03-01', 4, 30, 'shipped'), (4, 2, 1, '2021-07-09', 3, 95, 'cancelled'), (5, 3, 2, '2021-08-02', 2, 15, 'shipped');
  asked:
    How many orders were there in 2021?: order count 4\.
    How many customers are in Leeds?: count 2\.
    Which customer had the highest total amount in 2021?: ^Acme Tools.* 110\.
    What was the total amount of Garden products in 2021?: amount 45\.
    Total amount by status in 2021: 'cancelled: total amount 95\nshipped: total amount 125'
    Which status had the highest amount in 2021?: ^shipped.* 125\.
    How many orders had an amount above 80 (inclusive)?: count 2\.
    How many orders had an amount above 80 (exclusive)?: count 1\.
    Acme Tools 2021年有多少笔订单？: 为2。
    What is the unit price of Trowel?: 7\.5\.
    What was the weight of Anvil?: {declined: weight}

one table with Chinese headers, units and loose dates:
  sql: |
    CREATE TABLE 销售记录 (日期, 门店, 品类, "销售额（万元）", "成本(千元)", "库存(件)", 毛利率, 退货数量);
    INSERT INTO 销售记录 VALUES ('2021/3/5', '朝阳店', '饮料', 3, 12, 10, 0.2, 0), ('2021/3/5', '朝阳店', '零食', 5, 20, 7, 0.3, 0),
      ('2021/3/15', '海淀店', '饮料', 4, 9, 6, 0.1, 2), ('2021/10/1', '浦东店', '饮料', 1.5, 3, 5, 0.4, 1), ('2021/11/12', '朝阳店', '零食', 2, 1, 4, 0.5, 0);
  asked:
    朝阳店2021年3月的销售额合计是多少？: 为8万元
    朝阳店2021年3月的成本合计是多少？: 为32000元
    20211001浦东店的销售额是多少？: 为1\.5万元
    2021年哪个品类的销售额最高？: ^饮料.*8\.5万元
    2021年销售额最高的品类是什么？: ^饮料.*8\.5万元
    2021年销售额超过4万元（不含）的门店有多少？: 门店数量为1。
    2021年销售额超过4万元（含）的门店有多少？: 门店数量为2。
    2021年退货数量为零的门店有哪些？: ^朝阳店（
    What were the total sales of 海淀店 in 2021?: total sales 4 ten thousand yuan
    2021年毛利率超过25%的门店有哪些？: {declined: 25%} # nothing says that 0.3 is 30%

names that SQL and packs would stumble on:
  sql: |
    CREATE TABLE "order" ("group" TEXT, "select" INTEGER, "Net ""Sales"" (USD)" REAL, "it's [x]" TEXT, "Trade Date" INTEGER);
    CREATE TABLE "my.staff list" ("Staff ID" TEXT, "Full Name" TEXT, "from" TEXT, "Salary (thousand yuan)" TEXT,
                                  "Hire Date" TEXT, "a|b=c" TEXT, "É: #{x}" REAL, photo BLOB);
    CREATE TABLE industries (code TEXT, name TEXT, weight REAL);
    CREATE TABLE "empty one_" (a, b);
    INSERT INTO "order" VALUES ('Alpha', 1, 10, 'red', 20210104), ('Alpha', 2, 20, 'red', 20210105),
      ('Bravo', 3, 5, 'blue', 20210104), ('Bravo', 4, 40, 'blue', 20210105);
    INSERT INTO "my.staff list" VALUES ('E001', 'Ann Lee', 'Paris', '1,200', '20180301', 'xx', 1.5, x'00'),
      ('E002', 'Cy O''Neil', 'Rome', '95.5', '20190301', 'yy', 2.5, NULL), ('E003', 'Bo Chan', 'Rome', 'N/A', '', 'yy', 1, NULL);
    INSERT INTO industries VALUES ('I01', 'Mining', 1.5), ('I02', 'Fishing', 2.5);
  asked:
    What was the net sales of Alpha on 2021-01-05?: net sales 20\.
    Which group had the highest net sales in January 2021?: ^Bravo.* 45\.
    What is the salary of E001?: '^Ann Lee: salary 1200000 yuan'
    Which staff has the lowest salary?: ^Cy O'Neil.* 95500 yuan
    How many staff were hired before 2019?: count 1\.
    What is the weight of Mining?: weight 1\.5\.

rows with no key, and a series of no thing:
  sql: |
    CREATE TABLE flats (district, rooms, rent);
    CREATE TABLE macro (month TEXT, cpi REAL);
    INSERT INTO flats VALUES ('Soho', 1, 2500), ('Soho', 1, 2500), ('Soho', 2, 1000), ('Camden', 3, 2200);
    INSERT INTO macro VALUES ('2021-01', 100.5), ('2021-02', 101.5), ('2022-01', 104);
  asked:
    How many flats have a rent above 2000?: count 3\.
    Which district has the highest average rent?: ^Camden.* 2200\.
    What was the average CPI in 2021?: cpi 101\.

quarters that stand alone, and quarters that run through the year:
  sql: |
    CREATE TABLE ends AS SELECT y || '-' || column1 AS day, column2 AS n
      FROM (VALUES ('03-31', 1), ('06-30', 2), ('09-30', 3), ('12-31', 4)), (SELECT 2020 AS y UNION SELECT 2021);
    CREATE TABLE branch_results AS SELECT 'Northgate' AS branch_name, day AS period_end, 100 + n AS revenue FROM ends;
    CREATE TABLE 工厂季报 AS SELECT '甲木工厂' AS 工厂名称, day AS 报告期, 100 * n AS "产量(吨)" FROM ends;
    DROP TABLE ends;
  asked:
    What was the total revenue of Northgate in 2021?: revenue 410\.
    甲木工厂2021年的产量是多少？: 产量为400。
    甲木工厂2021年第三季度单季的产量是多少？: 为100。

holdings that two sorts of report repeat:
  sql: |
    CREATE TABLE 基金 (基金代码 TEXT, 基金简称 TEXT, 管理人 TEXT, 成立日期 TEXT, 管理费率 TEXT);
    CREATE TABLE 持仓明细 (基金代码 TEXT, 持仓日期 TEXT, 股票代码 TEXT, 股票名称 TEXT, "市值(元)" REAL, 报告类型 TEXT);
    CREATE TABLE 行情 (股票代码 TEXT, 交易日 TEXT, "昨收盘(元)" REAL, "收盘价(元)" REAL, "成交量(万股)" REAL);
    CREATE TABLE 行业 (股票代码 TEXT, 交易日期 TEXT, 一级行业名称 TEXT);
    INSERT INTO 基金 VALUES ('009001', '远帆成长', '远帆资管', '20200301', '1.2%'), ('009002', '远帆稳健', '远帆资管', '20200901', '0.6%'),
      ('009003', '青石优选', '青石资管', '20190101', '1.5%');
    INSERT INTO 持仓明细 VALUES ('009001', '20211231', '609001', '甲木科技', 70, '季报'), ('009001', '20211231', '609002', '乙火能源', 20, '季报'),
      ('009001', '20211231', '609001', '甲木科技', 70, '年报(含半年报)'), ('009001', '20211231', '609002', '乙火能源', 20, '年报(含半年报)'),
      ('009001', '20211231', '609003', '丙土建设', 5, '年报(含半年报)'), ('009002', '20211231', '609002', '乙火能源', 9, '季报');
    INSERT INTO 行情 VALUES ('609001', '20211230', 10, 11, 2), ('609001', '20211231', 11, 12.1, 3),
      ('609002', '20211230', 20, 19, 1), ('609002', '20211231', 19, 0, 0), ('609003', '20211231', 8, 8.4, 1);
    INSERT INTO 行业 VALUES ('609001', '20211231', '电子'), ('609002', '20211231', '煤炭'), ('609003', '20211231', '电子');
  asked:
    股票代码为609001的股票在20211231日期的收盘价是多少？: 收盘价为12\.1元
    What was the closing price of 609001 on 2021-12-30?: closing price 11 yuan
    甲木科技2021年12月的涨跌幅是多少？取整。: 为21%
    甲木科技2021年12月的成交量是多少？: 为5万股
    乙火能源20211231的收盘价是多少？: {declined: 没有} # 0 is no price
    20211231哪个一级行业的公司数量最多？: ^电子.*为2。
    远帆资管2020年成立的基金，其管理费率的平均值是多少？: 为0\.9%
    请列出远帆资管管理的所有基金的管理费率的平均数。: 为0\.9%
    在2019年，青石资管成立了多少只基金？: 为1。
    远帆成长在20211231的季报里持仓的市值合计是多少？: 为90元
    远帆成长在2021年12月年报(含半年报)中持仓的市值合计是多少？: 为95元
    远帆成长在2021年报中，该基金持仓的市值合计是多少？: 为95元
    远帆成长在20211231的季报里市值最大的持仓是哪个？该持仓2021年12月的涨跌幅是多少？: 甲木科技[^\n]*涨跌幅为21%。$
    远帆成长20211231持仓的市值合计是多少？: {declined: 报告类型}
    20211231的季报里，持有乙火能源且是前2大持仓的基金有几个？: {declined: 前几名}
    管理费率超过1%的基金有多少，他们总共管理了多少？: {declined: 不知道要查什么}
