-- Invented rows. The same text loads into SQLite and MariaDB.
CREATE TABLE stocks (id INTEGER PRIMARY KEY, code VARCHAR(10), name VARCHAR(40), sector VARCHAR(20), listed DATE);
INSERT INTO stocks VALUES
  (1, '000001', '青岚银行', 'Bank', '2000-02-29'),
  (2, '600002', 'Abc', 'bank', '2019-12-31'),
  (3, '600003', 'a_c', 'Tech', '2021-01-03'),
  (4, 'ZED', 'Zed, Inc', NULL, NULL);

-- Stored at midnight.
CREATE TABLE quotes (stock INTEGER REFERENCES stocks (id), traded DATETIME, price DECIMAL(12, 3), volume INTEGER);
CREATE INDEX quotes_traded ON quotes (traded);
CREATE INDEX quotes_volume ON quotes (volume);
INSERT INTO quotes VALUES
  (1, '2020-01-31 00:00:00.000', 1.005, 7),
  (1, '2020-02-29 00:00:00.000', 1.5, 2),
  (1, '2020-03-31 00:00:00.000', 2.675, 5),
  (2, '2020-03-31 00:00:00.000', 1234.5, 5),
  (2, '2020-04-01 00:00:00.000', -2.5, NULL),
  (3, '2021-01-01 00:00:00.000', NULL, 10);

-- Stored with a time of day.
CREATE TABLE notices (id INTEGER, published DATETIME);
INSERT INTO notices VALUES
  (1, '2020-03-30 12:00:00.000'),
  (2, '2020-03-31 12:00:00.000'),
  (3, '2020-04-01 09:05:07.000'),
  (4, NULL);
