# MySQL-style queries on market.sql. The rows are MariaDB's, and the slow tests ask it again.
parts of a date:
  - sql: SELECT COUNT(*) FROM quotes WHERE YEAR(traded) = '2020'
    rows: [[5]]
  - sql: SELECT COUNT(*) FROM quotes WHERE YEAR(traded) IN ('2019', 2021) OR MONTH(traded) = '03'
    rows: [[3]]
  - sql: SELECT COUNT(*) FROM quotes WHERE YEAR(traded) BETWEEN 2019 AND '2020' AND QUARTER(traded) = '1'
    rows: [[4]]
  - sql: SELECT SUM(YEAR(traded) > 2020), SUM(2020 >= YEAR(traded)), SUM(YEAR(traded) <> 2020), SUM(YEAR(traded) < 2020.5) FROM quotes
    rows: [[1, 5, 1, 5]]
  - sql: SELECT y, COUNT(*) FROM (SELECT YEAR(traded) AS y FROM quotes) AS t WHERE y = '2020' GROUP BY y
    rows: [[2020, 5]]
  - sql: SELECT DAY(listed), QUARTER(listed), DAYOFWEEK(listed), WEEKDAY(listed), DAYOFYEAR(listed), LAST_DAY(listed) FROM stocks ORDER BY id
    rows: [[29, 1, 3, 1, 60, "2000-02-29"], [31, 4, 3, 1, 365, "2019-12-31"], [3, 1, 1, 6, 3, "2021-01-31"], [null, null, null, null, null, null]]
  - sql: SELECT WEEK(listed), WEEK(listed, 1), WEEKOFYEAR(listed), YEARWEEK(listed), YEARWEEK(listed, 1) FROM stocks ORDER BY id
    rows: [[9, 9, 9, 200009, 200009], [52, 53, 1, 201952, 202001], [1, 0, 53, 202101, 202053], [null, null, null, null, null]]
  - sql: SELECT EXTRACT(YEAR FROM published), EXTRACT(QUARTER FROM published), EXTRACT(YEAR_MONTH FROM published), HOUR(published), MINUTE(published), SECOND(published) FROM notices WHERE id = 3
    rows: [[2020, 2, 202004, 9, 5, 7]]
  - sql: SELECT YEAR('2020-3-1'), DATE('2020-3-1'), DATE(20200301), DATE(CONCAT(2020, '-3-1')), MONTHNAME('2020-03-01'), DAYNAME('2020-03-01'), TO_DAYS('2020-03-01'), MAKEDATE(2020, 61), YEAR('soon')
    rows: [[2020, "2020-03-01", "2020-03-01", "2020-03-01", "March", "Sunday", 737850, "2020-03-01", null]]
  - sql: SELECT CAST(published AS DATE), CAST(DATE(published) AS DATETIME), TIME(published) FROM notices WHERE id = 3
    rows: [["2020-04-01", "2020-04-01 00:00:00", "09:05:07"]]
  - sql: SELECT YEAR(NOW()) > 2020, CURDATE() = DATE(NOW()), CURRENT_DATE = CURDATE(), RAND() BETWEEN 0 AND 1
    rows: [[1, 1, 1, 1]]
date arithmetic:
  - sql: SELECT DATE_ADD(listed, INTERVAL 1 YEAR), DATE_SUB(listed, INTERVAL 1 MONTH), listed + INTERVAL 2 QUARTER, listed - INTERVAL 1 WEEK, ADDDATE(listed, 1), DATE_SUB(listed, INTERVAL -id DAY) FROM stocks ORDER BY id
    rows: [["2001-02-28", "2000-01-29", "2000-08-29", "2000-02-22", "2000-03-01", "2000-03-01"], ["2020-12-31", "2019-11-30", "2020-06-30", "2019-12-24", "2020-01-01", "2020-01-02"], ["2022-01-03", "2020-12-03", "2021-07-03", "2020-12-27", "2021-01-04", "2021-01-06"], [null, null, null, null, null, null]]
  - sql: SELECT b.price FROM quotes a JOIN quotes b ON b.traded = DATE_ADD(a.traded, INTERVAL 1 MONTH) WHERE a.volume = 7
    rows: [[1.5]]
  - sql: SELECT b.price FROM quotes a JOIN quotes b ON b.traded = DATE_ADD(a.traded, INTERVAL 1 DAY) AND a.stock = b.stock
    rows: [[-2.5]]
  - sql: SELECT COUNT(*) FROM quotes WHERE traded = DATE_SUB('2020-4-1', INTERVAL 1 DAY)
    rows: [[2]]
  - sql: SELECT id FROM notices WHERE published = DATE_ADD('2020-03-31', INTERVAL 12 HOUR)
    rows: [[2]]
  - sql: SELECT id FROM notices WHERE published <= DATE_SUB('2020-04-01 12:00:00', INTERVAL '1' DAY) ORDER BY id
    rows: [[1], [2]]
  - sql: SELECT DATEDIFF(published, '2020-3-1'), TIMESTAMPDIFF(DAY, '2020-03-01 12:00:00', published), TIMESTAMPDIFF(HOUR, published, '2020-03-01') FROM notices ORDER BY id
    rows: [[29, 29, -708], [30, 30, -732], [31, 30, -753], [null, null, null]]
  - sql: SELECT TIMESTAMPDIFF(MONTH, '2020-01-31', '2020-02-29'), TIMESTAMPDIFF(YEAR, '2020-03-01', '2000-03-02'), TIMESTAMPDIFF(QUARTER, '2020-01-01', '2020-07-01'), TIMESTAMPADD(MONTH, 1, '2020-01-31')
    rows: [[0, -19, 2, "2020-02-29"]]
comparing dates:
  - sql: SELECT SUM(traded = '2020-03-31'), SUM(traded <> '2020-03-31'), SUM(traded <= '2020-03-31'), SUM(traded > '2020-03-31'), SUM(traded < '2020-03-31'), SUM(traded >= '2020-03-31') FROM quotes
    rows: [[2, 4, 4, 2, 2, 4]]
  - sql: SELECT SUM(traded = '2020-3-31'), SUM(traded = '2020/03/31'), SUM(traded = 20200331), SUM('2020-03-31' >= traded), SUM(traded <=> '2020-03-31'), SUM(traded = DATE '2020-03-31') FROM quotes
    rows: [[2, 2, 2, 4, 2, 2]]
  - sql: SELECT SUM(traded BETWEEN '2020-02-29' AND '2020-03-31'), SUM(traded NOT BETWEEN '2020-2-29' AND '2020-3-31'), SUM(traded IN ('2020-01-31', '2020-4-1')), SUM(traded NOT IN ('2020-01-31', '2020-4-1')) FROM quotes
    rows: [[3, 3, 2, 4]]
  - sql: SELECT SUM(published = '2020-03-31 12:00:00'), SUM(published <= '2020-03-31 12:00:00'), SUM(published > '2020-03-31 12:00'), SUM(published = '2020-03-31 00:00:00') FROM notices
    rows: [[1, 2, 1, 0]]
  - sql: SELECT SUM(listed = '2019-12-31 00:00:00'), SUM(listed >= '2019-12-31 00:00:00'), SUM(listed <= '9999-12-31') FROM stocks
    rows: [[1, 2, 3]]
  - sql: SELECT SUM(DATE(published) = '2020-3-31'), SUM(DATE(published) <= '2020-03-31'), SUM(DATE(published) IN (SELECT traded FROM quotes)) FROM notices
    rows: [[1, 2, 2]]
  - sql: SELECT COUNT(*) FROM quotes WHERE traded = LAST_DAY(traded) AND traded <= CONCAT(YEAR(traded), '-03-31')
    rows: [[4]]
  - sql: SELECT COUNT(*) FROM quotes WHERE traded IN (SELECT DATE(published) FROM notices)
    rows: [[3]]
  - sql: SELECT COUNT(*) FROM quotes WHERE traded = (SELECT MAX(DATE(published)) FROM notices)
    rows: [[1]]
  - sql: SELECT stock FROM quotes GROUP BY stock HAVING MAX(traded) = '2020-03-31'
    rows: [[1]]
  - sql: SELECT price FROM quotes WHERE (stock, traded) IN ((1, '2020-03-31'), (2, '2020-04-01')) ORDER BY 1
    rows: [[-2.5], [2.675]]
  - sql: SELECT SUM(CASE traded WHEN '2020-03-31' THEN 1 ELSE 0 END), SUM(CASE YEAR(traded) WHEN '2021' THEN 1 END) FROM quotes
    rows: [[2, 1]]
  - sql: WITH t (d) AS (SELECT traded FROM quotes UNION ALL SELECT listed FROM stocks) SELECT COUNT(*) FROM t WHERE d IN ('2020-03-31', '2019-12-31')
    rows: [[3]]
formatting dates:
  - sql: SELECT DATE_FORMAT(published, '%Y年%c月%e日 %y %H:%i:%s'), DATE_FORMAT(published, '%M %D %W %a %b %j %k %l %p %r %T %U %u %v %x %%') FROM notices WHERE id = 3
    rows: [["2020年4月1日 20 09:05:07", "April 1st Wednesday Wed Apr 092 9 9 AM 09:05:07 AM 09:05:07 13 14 14 2020 %"]]
  - sql: SELECT SUM(DATE_FORMAT(traded, '%Y') = 2020), SUM(DATE_FORMAT(traded, '%Y-%m') = '2020-03'), SUM(DATE_FORMAT(traded, '%Y%m') > 202003), SUM(DATE_FORMAT(traded, '%Y-%m-%d') = '2020-03-31') FROM quotes
    rows: [[5, 2, 2, 2]]
  - sql: SELECT STR_TO_DATE('2020年3月1日', '%Y年%m月%d日'), STR_TO_DATE('01/03/2020 9:05', '%d/%m/%Y %H:%i'), STR_TO_DATE('soon', '%Y-%m-%d'), STR_TO_DATE('2020-03-01 12:00:00.000', '%Y-%m-%d')
    rows: [["2020-03-01", "2020-03-01 09:05:00", null, "2020-03-01"]]
  - sql: SELECT COUNT(*) FROM quotes WHERE traded = STR_TO_DATE('20200331', '%Y%m%d')
    rows: [[2]]
arithmetic:
  - sql: SELECT ROUND(price * 100), ROUND(price, 2), ROUND(price, -2), ROUND(price), TRUNCATE(price, 2), TRUNCATE(price, -1) FROM quotes ORDER BY price
    rows: [[null, null, null, null, null, null], [-250, -2.5, 0, -3, -2.5, 0], [101, 1.01, 0, 1, 1, 0], [150, 1.5, 0, 2, 1.5, 0], [268, 2.68, 0, 3, 2.67, 0], [123450, 1234.5, 1200, 1235, 1234.5, 1230]]
  - sql: SELECT CONCAT(ROUND(price, 2), '%'), FORMAT(price, 2), FORMAT(price, 0), CAST(ROUND(price, 1) AS CHAR), CONCAT(ROUND(price), '元') FROM quotes ORDER BY price
    rows: [[null, null, null, null, null], ["-2.50%", "-2.50", "-3", "-2.5", "-3元"], ["1.01%", "1.01", "1", "1.0", "1元"], ["1.50%", "1.50", "2", "1.5", "2元"], ["2.68%", "2.68", "3", "2.7", "3元"], ["1234.50%", "1,234.50", "1,235", "1234.5", "1235元"]]
  - sql: SELECT CONCAT(r, '%') FROM (SELECT ROUND(price, 2) AS r FROM quotes WHERE volume = 2) AS t
    rows: [["1.50%"]]
  - sql: SELECT price % 2, MOD(volume, 2), volume DIV 2, price DIV 1, volume / 2, 21 / (volume - 5) FROM quotes ORDER BY price
    rows: [[null, 0, 5, null, 5, 4.2], [-0.5, null, null, -2, null, null], [1.005, 1, 3, 1, 3.5, 10.5], [1.5, 0, 1, 1, 1, -7], [0.675, 1, 2, 2, 2.5, null], [0.5, 1, 2, 1234, 2.5, null]]
  - sql: SELECT CAST(price AS DECIMAL(10, 2)), CAST(price AS SIGNED), CAST(price AS DECIMAL), CONVERT(price, DECIMAL(10, 1)) FROM quotes ORDER BY price
    rows: [[null, null, null, null], [-2.5, -3, -3, -2.5], [1.01, 1, 1, 1], [1.5, 2, 2, 1.5], [2.68, 3, 3, 2.7], [1234.5, 1235, 1235, 1234.5]]
  - sql: SELECT CAST('2.7x' AS SIGNED), 0.3 % 0.1, 5 % 0, 2 * 3 / 4 * 2, -7 / 2, 1 - -1, 8 / 2 / 2, 1 + 1 / 2
    rows: [[2, 0, null, 3, -3.5, 2, 2, 1.5]]
  - sql: SELECT LOG(EXP(2)), LOG(2, 8), LOG10(1000), POWER(2, 3), SQRT(-1), CEIL(1.2), FLOOR(-1.2), SIGN(-3), ABS(-1.5)
    rows: [[2.0, 3.0, 3.0, 8.0, null, 2, -2, -1, 1.5]]
  - sql: SELECT IF(volume > 5, 'high', 'low'), IFNULL(volume, 0), ISNULL(volume), GREATEST(price, volume), LEAST(price, volume), volume > 2 XOR price > 2, (!volume) + 1 FROM quotes ORDER BY price
    rows: [["high", 10, 0, null, null, null, 1], ["low", 0, 1, null, null, null, null], ["high", 7, 0, 7, 1.005, 1, 1], ["low", 2, 0, 2, 1.5, 0, 1], ["low", 5, 0, 5, 2.675, 0, 1], ["low", 5, 0, 1234.5, 5, 0, 1]]
text:
  - sql: SELECT SUM(sector = 'BANK'), SUM(sector <> 'BANK'), SUM(sector IN ('bANK', 'tech')), SUM('tech' = sector), SUM(sector > 'c'), SUM(BINARY sector = 'bank'), SUM(sector = "bank") FROM stocks
    rows: [[2, 1, 3, 1, 1, 1, 2]]
  - sql: SELECT COUNT(DISTINCT sector), MAX(code), MIN(name) FROM stocks WHERE id <> 2
    rows: [[2, "ZED", "a_c"]]
  - sql: SELECT COUNT(DISTINCT sector), (SELECT COUNT(*) FROM (SELECT DISTINCT sector FROM stocks) AS t), (SELECT COUNT(*) FROM (SELECT sector FROM stocks UNION SELECT 'TECH') AS t) FROM stocks
    rows: [[2, 3, 3]]
  - sql: SELECT UPPER(sector), COUNT(*) FROM stocks GROUP BY sector ORDER BY sector
    rows: [[null, 1], ["BANK", 2], ["TECH", 1]]
  - sql: SELECT code FROM stocks WHERE id > 1 ORDER BY sector DESC, id
    rows: [["600003"], ["600002"], ["ZED"]]
  - sql: SELECT name FROM stocks WHERE id > 2 ORDER BY 1
    rows: [["a_c"], ["Zed, Inc"]]
  - sql: SELECT COUNT(*) OVER (PARTITION BY sector) FROM stocks ORDER BY id
    rows: [[2], [2], [1], [1]]
  - sql: SELECT COUNT(*) FROM stocks a JOIN stocks b ON a.sector = b.sector
    rows: [[5]]
  - sql: SELECT SUM(code = 1), SUM(code IN (600002, 600003)), SUM(id = '2'), SUM(LEFT(code, 1) = 6), SUM(id + 0 IN (SELECT code FROM stocks)) FROM stocks
    rows: [[1, 2, 1, 2, 1]]
  - sql: SELECT LENGTH(name), CHAR_LENGTH(name), LEFT(name, 2), RIGHT(name, 2), RIGHT(name, 0), SUBSTRING(name, 2), MID(name, 2, 1), SUBSTRING(name FROM -2 FOR 1) FROM stocks WHERE id = 1
    rows: [[12, 4, "青岚", "银行", "", "岚银行", "岚", "银"]]
  - sql: SELECT SUM(name LIKE 'a\_c'), SUM(name LIKE 'a_c'), SUM(name NOT LIKE 'a\_c'), SUM(name LIKE 'a!_c' ESCAPE '!'), SUM(name LIKE CONCAT('%', '银行')) FROM stocks
    rows: [[1, 2, 3, 1, 1]]
  - sql: SELECT SUBSTRING_INDEX('a.b.c', '.', 2), SUBSTRING_INDEX('a.b.c', '.', -1), SUBSTRING_INDEX('a.b.c', '.', 0), LPAD(7, 3, '0'), RPAD('abc', 2, 'x'), REVERSE('青岚'), REPEAT('ab', 2), REPLACE('aA', 'a', 'b')
    rows: [["a.b", "c", "", "007", "ab", "岚青", "abab", "bA"]]
  - sql: SELECT INSTR('aBc', 'b'), LOCATE('b', 'abab', 3), POSITION('c' IN 'abc'), FIELD('B', 'a', 'b'), FIND_IN_SET('b', 'a,b'), TRIM(' a '), TRIM(BOTH 'ab' FROM 'abbaab'), TRIM(LEADING '0' FROM '0010')
    rows: [[2, 4, 3, 2, 2, "a", "ba", "10"]]
  - sql: SELECT CONCAT('a', NULL), CONCAT_WS('-', 'a', NULL, 1), 'it\'s', "say ""so""", 'a;b -- c', CONCAT(4 / 2 DIV 1, '')
    rows: [[null, "a-1", "it's", "say \"so\"", "a;b -- c", "2"]]
  - sql: SELECT SUM(code REGEXP '^6[0-9]+$'), SUM(name RLIKE '^A'), SUM(code NOT REGEXP '^[[:digit:]]{6}$'), SUM(name REGEXP '银行|证券') FROM stocks
    rows: [[2, 2, 1, 1]]
aggregates:
  - sql: SELECT ROUND(STDDEV(volume), 3), ROUND(VARIANCE(volume), 3), ROUND(STDDEV_SAMP(volume), 3), ROUND(VAR_SAMP(volume), 3), ROUND(STD(price), 3) FROM quotes
    rows: [[2.638, 6.96, 2.95, 8.7, 493.535]]
  - sql: SELECT STDDEV(volume), STDDEV_SAMP(volume), VAR_POP(price) FROM quotes WHERE stock = 3
    rows: [[0.0, null, null]]
  - sql: SELECT STDDEV(volume), GROUP_CONCAT(volume ORDER BY volume) FROM quotes WHERE stock = 9
    rows: [[null, null]]
  - sql: SELECT STDDEV(volume) OVER (ORDER BY traded ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) FROM quotes WHERE stock = 1 ORDER BY traded
    rows: [[null], [0.0], [2.5]]
  - sql: SELECT GROUP_CONCAT(volume ORDER BY volume DESC), GROUP_CONCAT(DISTINCT volume ORDER BY volume SEPARATOR '、'), GROUP_CONCAT(stock, ':', volume ORDER BY traded DESC, stock SEPARATOR ' ') FROM quotes
    rows: [["10,7,5,5,2", "2、5、7、10", "3:10 1:5 2:5 1:2 1:7"]]
  - sql: SELECT GROUP_CONCAT(DISTINCT stock SEPARATOR ';'), GROUP_CONCAT(volume SEPARATOR ';') FROM quotes WHERE volume = 7
    rows: [["1", "7"]]
  - sql: SELECT COUNT(DISTINCT traded, volume), COUNT(DISTINCT stock, volume) FROM quotes
    rows: [[4, 5]]
  - sql: SELECT stock, SUM(volume) AS volume FROM quotes GROUP BY stock HAVING volume > 9 ORDER BY volume
    rows: [[3, 10], [1, 14]]
  - sql: SELECT volume * 2 AS twice FROM quotes HAVING twice > 10 ORDER BY twice
    rows: [[14], [20]]
  - sql: SELECT YEAR(traded) AS y, COUNT(*) FROM quotes GROUP BY y HAVING y = '2020'
    rows: [[2020, 5]]
  - sql: SELECT MONTH(traded), COUNT(*) FROM quotes GROUP BY 1 ORDER BY COUNT(*) DESC, 1 LIMIT 1, 2
    rows: [[3, 2], [2, 1]]
  - sql: SELECT * FROM (SELECT stock, RANK() OVER (ORDER BY SUM(volume) DESC), SUM(SUM(volume)) OVER () FROM quotes GROUP BY stock) AS t ORDER BY stock
    rows: [[1, 1, 29], [2, 3, 29], [3, 2, 29]]
subqueries:
  - sql: SELECT volume > ALL (SELECT volume FROM quotes WHERE stock = 1), volume > ALL (SELECT volume FROM quotes WHERE stock = 2), volume > ALL (SELECT volume FROM quotes WHERE stock = 9) FROM quotes ORDER BY price
    rows: [[1, null, 1], [null, null, 1], [0, null, 1], [0, 0, 1], [0, 0, 1], [0, 0, 1]]
  - sql: SELECT volume < ANY (SELECT volume FROM quotes WHERE stock = 2), volume = ANY (SELECT id FROM stocks), volume <> ALL (SELECT id FROM stocks), volume >= SOME (SELECT id FROM stocks WHERE id > 9) FROM quotes ORDER BY price
    rows: [[null, 0, 1, 0], [null, null, null, 0], [null, 0, 1, 0], [1, 1, 0, 0], [null, 0, 1, 0], [null, 0, 1, 0]]
  - sql: SELECT volume = ALL (SELECT volume FROM quotes WHERE volume = 5), volume <> ANY (SELECT volume FROM quotes WHERE volume = 5) FROM quotes ORDER BY price
    rows: [[0, 1], [null, null], [0, 1], [0, 1], [1, 0], [1, 0]]
  - sql: SELECT stock FROM quotes GROUP BY stock HAVING COUNT(*) >= ALL (SELECT COUNT(*) FROM quotes GROUP BY stock)
    rows: [[1]]
  - sql: SELECT price FROM quotes q WHERE price >= ALL (SELECT price FROM quotes WHERE stock = q.stock) ORDER BY 1
    rows: [[2.675], [1234.5]]
  - sql: (SELECT price FROM quotes ORDER BY price DESC LIMIT 1) UNION ALL (SELECT id FROM stocks ORDER BY id LIMIT 1) ORDER BY price
    rows: [[1], [1234.5]]
  - sql: WITH RECURSIVE d (day) AS (SELECT DATE('2020-03-30') UNION ALL SELECT day + INTERVAL 1 DAY FROM d WHERE day < '2020-04-01') SELECT day, COUNT(stock) FROM d LEFT JOIN quotes ON traded = day GROUP BY day ORDER BY day
    rows: [["2020-03-30", 0], ["2020-03-31", 2], ["2020-04-01", 1]]
  - sql: SELECT id FROM stocks EXCEPT SELECT 1 INTERSECT SELECT 2 ORDER BY id
    rows: [[1], [2], [3], [4]]
names:
  - sql: |-
      SELECT market.stocks.`code`, id AS 2020年, name AS 'the name', 1 AS commit FROM market.stocks WHERE id = 1 # a comment
    rows: [["000001", 1, "青岚银行", 1]]
  - sql: SELECT s.id FROM stocks s JOIN notices n ON n.id = s.id ORDER BY id DESC LIMIT 1
    rows: [[4]]
  - sql: SELECT id, published IS NULL FROM (stocks JOIN notices USING (id)) WHERE id > 2 ORDER BY id
    rows: [[3, 0], [4, 1]]
  - sql: SELECT 1 FROM DUAL
    rows: [[1]]
  - sql: SELECT COUNT(*) FROM quotes FORCE INDEX (quotes_volume) WHERE volume = 5 && stock = 1
    rows: [[1]]
