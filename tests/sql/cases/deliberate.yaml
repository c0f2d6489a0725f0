# Where caiwen gives these rows although MySQL gives others, or refuses the query.
a bare date is the whole day:
  - sql: SELECT id FROM notices WHERE published = '2020-03-31'
    rows: [[2]]
  - sql: SELECT id FROM notices WHERE published IN ('2020-3-31', '2020-04-01') ORDER BY id
    rows: [[2], [3]]
  - sql: SELECT id FROM notices WHERE published <> '2020-03-31' ORDER BY id
    rows: [[1], [3]]
  - sql: SELECT SUM(published <= '2020-03-31'), SUM(published > '2020-03-31') FROM notices
    rows: [[2, 1]]
  - sql: SELECT id FROM notices WHERE published BETWEEN '2020-03-30' AND '2020-03-31' ORDER BY id
    rows: [[1], [2]]
  - sql: SELECT id FROM notices WHERE '2020-03-31' BETWEEN published AND IFNULL(published, '9999-12-31')
    rows: [[2]]
  - sql: SELECT id FROM notices WHERE published = LAST_DAY('2020-03-05')
    rows: [[2]]
a bare column that has one value in each group:
  - sql: SELECT s.name, SUM(q.volume) FROM stocks s JOIN quotes q ON q.stock = s.id GROUP BY s.id ORDER BY s.code
    rows: [[青岚银行, 14], [Abc, 5], [a_c, 10]]
  - sql: SELECT s.*, COUNT(*) FROM stocks s JOIN quotes q ON q.stock = s.id GROUP BY q.stock HAVING COUNT(*) = 2
    rows: [[2, "600002", Abc, bank, "2019-12-31", 2]]
  - sql: SELECT name, COUNT(*) FROM stocks JOIN quotes ON stock = id WHERE code = '000001'
    rows: [[青岚银行, 3]]
  - sql: SELECT YEAR(traded), COUNT(*) FROM quotes GROUP BY stock ORDER BY stock
    rows: [[2020, 3], [2020, 2], [2021, 1]]
  - sql: SELECT volume, MAX(price) FROM quotes WHERE stock = 1
    rows: [[5, 2.675]]
  - sql: SELECT ANY_VALUE(price) > 1, COUNT(*) FROM quotes WHERE stock = 1
    rows: [[1, 3]]
more than MySQL has:
  - sql: SELECT MEDIAN(volume), MEDIAN(price), MEDIAN(NULL), MEDIAN(DISTINCT volume) FROM quotes
    rows: [[5, 1.5, null, 6]]
  - sql: SELECT DISTINCT MEDIAN(volume) OVER (PARTITION BY stock) FROM quotes ORDER BY 1
    rows: [[5], [10]]
  - sql: SELECT 1 / 3
    rows: [[0.333333333333]]
  - sql: SELECT CODE FROM Other.STOCKS WHERE Stocks.ID = 1
    rows: [["000001"]]
