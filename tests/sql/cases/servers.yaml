# For tests/servers: statements that give the same rows on a server as on SQLite, besides those of the other files.
same:
  - SELECT 'a\\', 'b\\'' OR 1 = 1 -- ', '100%', '%s %(name)s', ':x', '$1', '😀' AS `😀`, 1 AS `a"b``c`
  - SELECT COUNT(*) AS 这是一个超过了六十三个字节因此会被截断的很长的列名甲, 2 AS 这是一个超过了六十三个字节因此会被截断的很长的列名乙 FROM stocks
  - SELECT * FROM stocks a JOIN stocks b ON b.id = a.id + 1 WHERE 1
  - SELECT volume FROM quotes ORDER BY volume
  - SELECT volume FROM quotes ORDER BY volume DESC LIMIT 9 OFFSET 3
  - SELECT name FROM stocks ORDER BY BINARY name
  - SELECT DISTINCT stock FROM quotes ORDER BY stock DESC
  - SELECT DISTINCT sector = 'bank' FROM stocks ORDER BY 1
  - SELECT MEDIAN(volume), MEDIAN(price), AVG(volume), SUM(volume > 2) / COUNT(*) FROM quotes
  - SELECT MEDIAN(volume) FROM quotes WHERE stock = 9
  - SELECT id FROM stocks WHERE id IN (SELECT stock FROM quotes ORDER BY price DESC LIMIT 2)
  - SELECT LAG(volume, 1, 0) OVER (ORDER BY traded, stock) FROM quotes ORDER BY traded, stock
  - SELECT NULL AS n UNION ALL SELECT NULL UNION ALL SELECT id FROM stocks
  - SELECT date(traded, '+1 month'), date(traded, 'start of year', '-1 day'), SUBSTR(traded, 0, 5) FROM quotes
  - SELECT DATE_FORMAT(published, '%Y年%c月%e日 %H:%i'), WEEKOFYEAR(published) FROM notices
  - SELECT (SELECT name FROM stocks WHERE id = stock), COUNT(*) FROM quotes GROUP BY stock
  - SELECT (SELECT sector FROM stocks WHERE id = stock) AS s, COUNT(*) FROM quotes WHERE stock > 1 GROUP BY s
  - SELECT id, (SELECT MAX(d.total) FROM (SELECT SUM(q.volume) OVER (ORDER BY q.traded) AS total FROM quotes q WHERE q.stock = s.id) d) FROM stocks s
  - SELECT id, (SELECT COUNT(*) FROM (SELECT q.volume > 2 AS big FROM quotes q WHERE q.stock = s.id GROUP BY 1) d) FROM stocks s WHERE s.id IN (1, 4)
  - SELECT id, (SELECT q.price FROM quotes q WHERE q.stock = s.id AND q.traded > s.listed ORDER BY q.traded DESC LIMIT 1) FROM stocks s
  - SELECT *, ROW_NUMBER() OVER () AS n FROM stocks
# A statement that holds one of these is refused.
refused:
  all: [RAND(), MEDIAN(DISTINCT, MEDIAN(volume) OVER, julianday(traded) + 1, printf(, VALUES (, json_each, GLOB]
  mysql: ["volume, MAX(price)", "traded, min(price)", WHERE stock = q.stock]
  postgresql: [YEARWEEK(, "%r"]
