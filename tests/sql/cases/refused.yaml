# Statement: a part of the message.
both:
  "": empty
  "-- nothing": empty
  DELETE FROM stocks: not DELETE
  PRAGMA user_version = 1: Only a query
  ATTACH 'other.db' AS other: Only a query
  WITH t AS (SELECT 1) DELETE FROM stocks: Only a query
  WITH t AS (DELETE FROM stocks RETURNING id) SELECT * FROM t: not supported
  SELECT 1; DROP TABLE stocks: one statement
  SELECT id INTO copy FROM stocks: INTO
  SELECT id FROM stocks WHERE: syntax error
  SELECT 'open: not closed
  "SELECT '\0'": not text
  SELECT * FROM stock: did you mean stocks?
  SELECT * FROM sqlite_master: Unknown table sqlite_master
  SELECT * FROM main.sqlite_schema: Unknown table
  SELECT * FROM information_schema.stocks: Unknown table
  SELECT * FROM pragma_table_info('stocks'): not available
  SELECT `prise` FROM quotes: did you mean price?
  SELECT "prise" FROM quotes: did you mean price?
  SELECT price FROM stocks: it is in quotes
  SELECT s.price FROM stocks s JOIN quotes q ON q.stock = s.id: did you mean q.price?
  SELECT stocks.id FROM stocks s: write s.id
  SELECT x.id FROM stocks s: Unknown table x
  SELECT id FROM stocks, notices: write stocks.id or notices.id
  SELECT code FROM (SELECT id FROM stocks) t: Unknown column code
  SELECT (SELECT (SELECT s.nope)) FROM stocks s: Unknown column nope
  SELECT id FROM stocks ORDER BY nope: Unknown column nope
  SELECT 1 FROM stocks JOIN quotes USING (id): both sides
  SELECT id, code FROM stocks UNION SELECT 1: 2 and 1 columns
  SELECT load_extension('x'): not available
  SELECT SLEEP(5): not available
  SELECT COALESE(1, 2): did you mean COALESCE?
  SELECT NVL(1, 2): write IFNULL
  SELECT id FROM stocks WHERE id = ?: write the value
translated:
  SELECT @n := 1: window function
  SELECT id FROM stocks FOR UPDATE: cannot lock
  SELECT stock, SUM(volume) FROM quotes GROUP BY stock WITH ROLLUP: UNION ALL
  SELECT name, COUNT(*) FROM stocks: add it to GROUP BY
  SELECT price, SUM(volume) FROM quotes GROUP BY stock: price has several values
  SELECT * FROM quotes GROUP BY stock: traded has several values
  SELECT traded, MIN(price), MAX(price) FROM quotes GROUP BY stock: traded has several values
  SELECT id FROM stocks WHERE id = 1 || id = 2: write OR
  SELECT id FROM stocks WHERE (id = 1) || (id = 2): write OR
  SELECT id FROM stocks WHERE name LIKE 'a%' || name LIKE 'z%': write OR
  SELECT id FROM stocks WHERE id IN (1) || id IN (2): write OR
  SELECT id FROM stocks WHERE sector IS NULL || id = 2: write OR
  SELECT 2 ^ 3: POWER
  SELECT traded - listed FROM quotes, stocks: DATEDIFF
  SELECT 1 FROM quotes WHERE traded = '2020': not a date
  SELECT 1 FROM quotes WHERE traded = '2020-02-30': not a date
  SELECT 1 FROM quotes WHERE traded BETWEEN '2020-01' AND '2020-12': not a date
  SELECT traded + INTERVAL '1:30' HOUR_MINUTE FROM quotes: write one of
  SELECT INTERVAL 1 DAY: added to a date
  SELECT STR_TO_DATE('2020', '%Y'): a year, a month and a day
  SELECT DATEDIFF(traded) FROM quotes: cannot take 1 argument
  SELECT YEAR(traded, 1) FROM quotes: cannot take 2 arguments
  SELECT GREATEST(price) FROM quotes: two arguments
  SELECT CAST(1 AS JSON): cast to SIGNED
  SELECT 'a' REGEXP '(a+)+$': simpler pattern
  SELECT 'a' REGEXP CONCAT('(', 'a'): not valid
  SELECT REPEAT('a', 1e12): too large
