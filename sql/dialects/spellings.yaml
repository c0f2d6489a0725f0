# How each server spells what SQLite, or one of caiwen's functions, would do.
#
# `is` gives the arguments' types and the result's. `number` is int or real, `any` is left as it is, and `same` is the
# first argument's. `all` serves each dialect that has no line of its own; with neither, the server lacks the function.
# {0} is an argument, {0:o} the same as an operand. NAME/2 is for two arguments. Lower-case entries are the writer's own.

# Conversions. In MySQL, CONCAT gives text that takes the collation of whatever it meets.
bool to int: {is: any -> int, mysql: "{0:o}", all: "CAST({0} AS INTEGER)"}
int to bool: {is: any -> bool, all: "{0:o} <> 0"}
real to int: {is: any -> int, mysql: "CAST(TRUNCATE({0}, 0) AS SIGNED)", postgresql: "CAST(TRUNC({0}) AS BIGINT)", trino: "CAST(TRUNCATE({0}) AS BIGINT)"}
int to text: {is: any -> text, mysql: "CONCAT({0})", all: "CAST({0} AS VARCHAR)"}
real to text:
  is: any -> text
  mysql: "CONCAT({0:o} * 1e0)"
  postgresql: "CAST(CAST(CAST({0} AS FLOAT8) AS NUMERIC) AS VARCHAR)"
  trino: "REGEXP_REPLACE(CAST(CAST({0} AS DECIMAL(38, 10)) AS VARCHAR), '[.]?0*$')"
day to text: {is: any -> text, mysql: "CONCAT({0})", all: "CAST({0} AS VARCHAR)"}
time to text: {is: any -> text, mysql: "CONCAT({0})", all: "CAST({0} AS VARCHAR)"}
text to real:
  is: any -> real
  mysql: "{0:o} + 0e0"
  postgresql: "COALESCE(CAST(SUBSTRING({0} FROM '^ *[-+]?[0-9]*[.]?[0-9]+(?:[eE][-+]?[0-9]+)?') AS FLOAT8), 0 * LENGTH({0}))"
  trino: "COALESCE(CAST(REGEXP_EXTRACT({0}, '^ *[-+]?[0-9]*[.]?[0-9]+(?:[eE][-+]?[0-9]+)?') AS DOUBLE), 0 * LENGTH({0}))"
text to time:
  is: any -> time
  mysql: "CAST({0} AS DATETIME)"
  postgresql: "CAST(SUBSTRING({0} FROM '^[0-9]{{4}}[-/.]?[0-9]{{1,2}}[-/.]?[0-9]{{1,2}}(?:[ T][0-9:.]+)?') AS TIMESTAMP)"
  trino: "TRY_CAST(REPLACE({0}, 'T', ' ') AS TIMESTAMP)"
day to time: {is: any -> time, mysql: "CAST({0} AS DATETIME)", all: "CAST({0} AS TIMESTAMP)"}
time to day: {is: any -> day, all: "CAST({0} AS DATE)"}
day literal: {is: any -> day, mysql: "{0}", all: "DATE {0:o}"}
time literal: {is: any -> time, mysql: "{0}", all: "TIMESTAMP {0:o}"}
null int: {is: -> int, mysql: "NULL", all: "CAST(NULL AS BIGINT)"}
null real: {is: -> real, mysql: "NULL", all: "CAST(NULL AS DOUBLE PRECISION)"}
null text: {is: -> text, mysql: "NULL", all: "CAST(NULL AS VARCHAR)"}
null day: {is: -> day, mysql: "NULL", all: "CAST(NULL AS DATE)"}
null time: {is: -> time, mysql: "NULL", all: "CAST(NULL AS TIMESTAMP)"}
null bool: {is: -> bool, mysql: "NULL", all: "CAST(NULL AS BOOLEAN)"}
double: {is: number -> real, mysql: "{0:o} * 1e0", all: "CAST({0} AS DOUBLE PRECISION)"}
wide: {is: int -> int, mysql: "{0:o}", all: "CAST({0} AS BIGINT)"}

# Stored types that are read as another
read single: {is: any -> real, mysql: "CAST({0} AS CHAR) + 0e0", all: "CAST(CAST({0} AS VARCHAR) AS DOUBLE PRECISION)"}
read other: {is: any -> text, mysql: "CAST({0} AS CHAR)", all: "CAST({0} AS VARCHAR)"}
read padded: {is: any -> text, mysql: "{0}", all: "RTRIM(CAST({0} AS VARCHAR))"}
read zoned: {is: any -> time, mysql: "{0}", all: "CAST({0} AS TIMESTAMP)"}
read bits: {is: any -> int, mysql: "{0:o} + 0"}

# Text is compared by its code points, or without case
exact: {is: text -> text, mysql: "CONVERT({0} USING utf8mb4) COLLATE utf8mb4_bin", all: "{0}"}
sorted: {is: text -> text, mysql: "CONVERT({0} USING utf8mb4) COLLATE utf8mb4_bin", postgresql: '{0:o} COLLATE "C"', trino: "{0}"}
caseless: {is: text -> text, mysql: "LOWER(CONVERT({0} USING utf8mb4)) COLLATE utf8mb4_bin", postgresql: 'LOWER({0:o} COLLATE "C")', trino: "LOWER({0})"}
same: {is: any any -> bool, mysql: "{0:o} <=> {1:o}", all: "{0:o} IS NOT DISTINCT FROM {1:o}"}
joined: {is: text text -> text, mysql: "CONCAT({0}, {1})", all: "{0:o} || {1:o}"}

# Arithmetic
whole quotient: {is: int int -> int, mysql: "{0:o} DIV NULLIF({1}, 0)", postgresql: "DIV({0}, NULLIF({1}, 0))", trino: "{0:o} / NULLIF({1}, 0)"}
remainder: {is: int int -> int, all: "MOD({0}, NULLIF({1}, 0))"}
decimal: {is: number -> same, mysql: "CAST({0} AS DECIMAL(50, 12))", postgresql: "CAST({0} AS NUMERIC)", trino: "CAST({0} AS DECIMAL(38, 12))"}
round: {is: any int -> real, mysql: "ROUND({0}, {1})", all: "ROUND({0}, CAST({1} AS INTEGER))"}
truncate: {is: any int -> real, mysql: "TRUNCATE({0}, {1})", postgresql: "TRUNC({0}, CAST({1} AS INTEGER))", trino: "TRUNCATE({0}, CAST({1} AS INTEGER))"}
fixed: {is: any int -> text, mysql: "REPLACE(FORMAT({0}, {1}), ',', '')", postgresql: "CAST(ROUND({0}, {1}) AS VARCHAR)", trino: "NULLIF(FORMAT('%.' || CAST({1} AS VARCHAR) || 'f', {0}), SUBSTR('null', 1, {1}))"}
MYSQL_FORMAT:
  is: number int -> text
  mysql: "FORMAT(CAST({0} AS DECIMAL(50, 12)), {1})"
  postgresql: "TO_CHAR(CAST({0} AS NUMERIC), 'FM999,999,999,999,999,990' || RTRIM('.' || REPEAT('0', {1}), '.'))"
MYSQL_MOD: &mod {is: number number -> real, mysql: "MOD(CAST({0} AS DECIMAL(50, 12)), NULLIF(CAST({1} AS DECIMAL(50, 12)), 0))", all: "MOD(CAST({0} AS DECIMAL(38, 12)), NULLIF(CAST({1} AS DECIMAL(38, 12)), 0))"}
MOD: *mod
MYSQL_DIV: {is: number number -> int, mysql: "{0:o} DIV NULLIF({1}, 0)", postgresql: "DIV(CAST({0} AS NUMERIC), NULLIF(CAST({1} AS NUMERIC), 0))", trino: "CAST(TRUNCATE(CAST({0} AS DOUBLE) / NULLIF({1}, 0)) AS BIGINT)"}
ABS: {is: number -> same, all: "ABS({0})"}
SIGN: {is: number -> int, all: "SIGN({0})"}
CEIL: &ceil {is: number -> same, all: "CEIL({0})"}
CEILING: *ceil
FLOOR: {is: number -> same, all: "FLOOR({0})"}
EXP: {is: double -> real, all: "EXP({0})"}
LN: {is: double -> real, all: "LN(CASE WHEN {0:o} > 0 THEN {0} END)"}
LOG10: &log10 {is: double -> real, all: "LOG10(CASE WHEN {0:o} > 0 THEN {0} END)"}
LOG/1: *log10
LOG/2: {is: double double -> real, all: "LN(CASE WHEN {1:o} > 0 THEN {1} END) / NULLIF(LN(CASE WHEN {0:o} > 0 THEN {0} END), 0)"}
LOG2: {is: double -> real, all: "LN(CASE WHEN {0:o} > 0 THEN {0} END) / LN(2e0)"}
SQRT: {is: double -> real, all: "SQRT(CASE WHEN {0:o} >= 0 THEN {0} END)"}
POWER: &power {is: double double -> real, all: "POWER(CASE WHEN {0:o} >= 0 OR {1:o} = FLOOR({1}) THEN {0} END, {1})"}
POW: *power
PI: {is: -> real, all: "PI()"}

# Text
LOWER: {is: text -> text, all: "LOWER({0})"}
UPPER: {is: text -> text, all: "UPPER({0})"}
LENGTH: {is: text -> int, mysql: "CHAR_LENGTH({0})", all: "LENGTH({0})"}
REPLACE: {is: text text text -> text, all: "REPLACE({0}, {1}, {2})"}
INSTR: {is: text text -> int, mysql: "INSTR(CONVERT({0} USING utf8mb4) COLLATE utf8mb4_bin, {1})", all: "STRPOS({0}, {1})"}
TRIM/1: {is: text -> text, all: "TRIM({0})"}
LTRIM/1: {is: text -> text, all: "LTRIM({0})"}
RTRIM/1: {is: text -> text, all: "RTRIM({0})"}
TRIM/2: {is: text text -> text, all: "LTRIM(RTRIM({0}, {1}), {1})", mysql: null}
LTRIM/2: {is: text text -> text, all: "LTRIM({0}, {1})", mysql: null}
RTRIM/2: {is: text text -> text, all: "RTRIM({0}, {1})", mysql: null}
strip: {is: text text -> text, mysql: "REGEXP_REPLACE(CONVERT({0} USING utf8mb4) COLLATE utf8mb4_bin, {1}, '')", postgresql: "REGEXP_REPLACE({0}, {1}, '', 'g')", trino: "REGEXP_REPLACE({0}, {1})"}
part/2: {is: text int -> text, all: "SUBSTR({0}, {1})"}
part/3: {is: text int int -> text, all: "SUBSTR({0}, {1}, {2})"}
narrow: {is: int -> int, postgresql: "CAST({0} AS INTEGER)", all: "{0}"}
MYSQL_LENGTH: {is: text -> int, trino: "LENGTH(TO_UTF8({0}))", mysql: "LENGTH(CONVERT({0} USING utf8mb4))", postgresql: "OCTET_LENGTH({0})"}
MYSQL_LEFT: {is: text int -> text, mysql: "LEFT({0}, {1})", all: "SUBSTR({0}, 1, CAST(GREATEST({1}, 0) AS INTEGER))"}
MYSQL_RIGHT: {is: text int -> text, mysql: "RIGHT({0}, {1})", all: "REVERSE(SUBSTR(REVERSE({0}), 1, CAST(GREATEST({1}, 0) AS INTEGER)))"}
MYSQL_INSTR: {is: text text -> int, all: "POSITION(LOWER({1}) IN LOWER({0}))"}
MYSQL_LOCATE/2: {is: text text -> int, all: "POSITION(LOWER({0}) IN LOWER({1}))"}
MYSQL_LOCATE/3: {is: text text int -> int, mysql: "LOCATE(LOWER({0}), LOWER({1}), {2})", postgresql: "COALESCE(NULLIF(STRPOS(LOWER(SUBSTR({1}, CAST({2} AS INTEGER))), LOWER({0})), 0) + {2:o} - 1, 0 * LENGTH({0:o} || {1:o}))"}
MYSQL_LPAD: {is: text int text -> text, mysql: "LPAD({0}, {1}, {2})", all: "LPAD({0}, CAST({1} AS INTEGER), {2})"}
MYSQL_RPAD: {is: text int text -> text, mysql: "RPAD({0}, {1}, {2})", all: "RPAD({0}, CAST({1} AS INTEGER), {2})"}
MYSQL_REPEAT: {is: text int -> text, mysql: "REPEAT({0}, {1})", postgresql: "REPEAT({0}, CAST({1} AS INTEGER))"}
MYSQL_REVERSE: {is: text -> text, all: "REVERSE({0})"}
MYSQL_FIND_IN_SET: {is: text text -> int, mysql: "FIND_IN_SET(LOWER({0}), LOWER({1}))", postgresql: "COALESCE(ARRAY_POSITION(STRING_TO_ARRAY(LOWER({1}), ','), LOWER({0})), 0 * LENGTH({0:o} || {1:o}))", trino: "ARRAY_POSITION(SPLIT(LOWER({1}), ','), LOWER({0}))"}
MYSQL_SUBSTRING_INDEX:
  is: text text int -> text
  mysql: "SUBSTRING_INDEX({0}, {1}, {2})"
  postgresql: "CASE WHEN {2:o} >= 0 THEN ARRAY_TO_STRING((STRING_TO_ARRAY({0}, {1}))[\
    :{2}], {1}) ELSE ARRAY_TO_STRING((STRING_TO_ARRAY({0}, {1}))[CARDINALITY(STRING_TO_ARRAY({0}, {1})) + {2:o} + 1:], {1}) END"
MYSQL_REGEXP_LIKE: {is: text text -> bool, mysql: "CONVERT({0} USING utf8mb4) COLLATE utf8mb4_general_ci REGEXP {1:o}", postgresql: "{0:o} ~* {1:o}", trino: "REGEXP_LIKE({0}, '(?i)' || {1:o})"}

# Dates
now: {is: -> time, mysql: "NOW()", all: "LOCALTIMESTAMP(0)"}
JULIANDAY:
  is: time -> real
  mysql: "TIMESTAMPDIFF(SECOND, '2000-01-01', {0}) / 86400e0 + 2451544.5"
  postgresql: "CAST(EXTRACT(EPOCH FROM {0}) AS FLOAT8) / 86400 + 2440587.5"
  trino: "DATE_DIFF('second', TIMESTAMP '2000-01-01', {0}) / 86400e0 + 2451544.5"
add seconds: {is: time int -> time, mysql: "DATE_ADD({0}, INTERVAL {1:o} SECOND)", postgresql: "{0:o} + {1:o} * INTERVAL '1 second'", trino: "DATE_ADD('second', {1}, {0})"}
add days: {is: time int -> time, mysql: "DATE_ADD({0}, INTERVAL {1:o} DAY)", postgresql: "{0:o} + {1:o} * INTERVAL '1 day'", trino: "DATE_ADD('day', {1}, {0})"}
add months: {is: time int -> time, mysql: "DATE_ADD({0}, INTERVAL {1:o} MONTH)", postgresql: "{0:o} + {1:o} * INTERVAL '1 month'", trino: "DATE_ADD('month', {1}, {0})"}
start of day: {is: day -> day, all: "{0}"}
start of month: {is: time -> day, mysql: "CAST(DATE_FORMAT({0}, '%Y-%m-01') AS DATE)", all: "CAST(DATE_TRUNC('month', {0}) AS DATE)"}
start of year: {is: time -> day, mysql: "MAKEDATE(YEAR({0}), 1)", all: "CAST(DATE_TRUNC('year', {0}) AS DATE)"}
seconds between: {is: time time -> int, mysql: "TIMESTAMPDIFF(SECOND, {0}, {1})", postgresql: "CAST(TRUNC(EXTRACT(EPOCH FROM {1:o} - {0:o})) AS BIGINT)", trino: "DATE_DIFF('second', {0}, {1})"}
months between: {is: time time -> int, mysql: "TIMESTAMPDIFF(MONTH, {0}, {1})", postgresql: "CAST(12 * EXTRACT(YEAR FROM AGE({1}, {0})) + EXTRACT(MONTH FROM AGE({1}, {0})) AS BIGINT)"}
format date: {is: time text -> text, postgresql: "TO_CHAR({0}, {1})", all: "DATE_FORMAT({0}, {1})"}
parse date: {is: text text -> time, mysql: "CAST(STR_TO_DATE({0}, {1}) AS DATETIME)", postgresql: "CAST(TO_TIMESTAMP({0}, {1}) AS TIMESTAMP)", trino: "DATE_PARSE({0}, {1})"}
MYSQL_TIMESTAMP: {is: time -> time, all: "{0}"}
MYSQL_YEAR: {is: time -> int, all: "EXTRACT(YEAR FROM {0})"}
MYSQL_QUARTER: {is: time -> int, all: "EXTRACT(QUARTER FROM {0})"}
MYSQL_MONTH: {is: time -> int, all: "EXTRACT(MONTH FROM {0})"}
MYSQL_DAY: {is: time -> int, all: "EXTRACT(DAY FROM {0})"}
MYSQL_HOUR: {is: time -> int, all: "EXTRACT(HOUR FROM {0})"}
MYSQL_MINUTE: {is: time -> int, all: "EXTRACT(MINUTE FROM {0})"}
MYSQL_SECOND: {is: time -> int, all: "FLOOR(EXTRACT(SECOND FROM {0}))"}
MYSQL_YEAR_MONTH: {is: time -> int, all: "100 * EXTRACT(YEAR FROM {0}) + EXTRACT(MONTH FROM {0})"}
MYSQL_DAYOFYEAR: {is: time -> int, mysql: "DAYOFYEAR({0})", all: "EXTRACT(DOY FROM {0})"}
MYSQL_DAYOFWEEK: {is: time -> int, mysql: "DAYOFWEEK({0})", all: "MOD(EXTRACT(DOW FROM {0}), 7) + 1"}
MYSQL_WEEKDAY: {is: time -> int, mysql: "WEEKDAY({0})", all: "MOD(EXTRACT(DOW FROM {0}) + 6, 7)"}
MYSQL_WEEKOFYEAR: {is: time -> int, mysql: "WEEKOFYEAR({0})", all: "EXTRACT(WEEK FROM {0})"}
MYSQL_WEEK/1: {is: time -> int, mysql: "WEEK({0}, 0)"}
MYSQL_WEEK/2: {is: time int -> int, mysql: "WEEK({0}, {1})"}
MYSQL_YEARWEEK/1: {is: time -> int, mysql: "YEARWEEK({0}, 0)"}
MYSQL_YEARWEEK/2: {is: time int -> int, mysql: "YEARWEEK({0}, {1})"}
MYSQL_DAYNAME: {is: time -> text, postgresql: "TO_CHAR({0}, 'FMDay')", all: "DATE_FORMAT({0}, '%W')"}
MYSQL_MONTHNAME: {is: time -> text, postgresql: "TO_CHAR({0}, 'FMMonth')", all: "DATE_FORMAT({0}, '%M')"}
MYSQL_LAST_DAY: {is: time -> day, mysql: "LAST_DAY({0})", postgresql: "CAST(DATE_TRUNC('month', {0}) + INTERVAL '1 month -1 day' AS DATE)", trino: "LAST_DAY_OF_MONTH({0})"}
MYSQL_DATEDIFF: {is: day day -> int, mysql: "DATEDIFF({0}, {1})", postgresql: "{0:o} - {1:o}", trino: "DATE_DIFF('day', {1}, {0})"}
MYSQL_TO_DAYS: {is: day -> int, mysql: "TO_DAYS({0})", postgresql: "{0:o} - DATE '2000-01-01' + 730485", trino: "DATE_DIFF('day', DATE '2000-01-01', {0}) + 730485"}
MYSQL_MAKEDATE: {is: int int -> day, mysql: "MAKEDATE({0}, {1})", postgresql: "MAKE_DATE(CAST({0} AS INTEGER), 1, 1) + CAST({1} AS INTEGER) - 1"}

# Aggregates. Only Trino can raise an error on purpose; the others are given a value that they refuse, and quote.
only value:
  is: any any -> same
  postgresql: "CASE WHEN {0:o} <> {1:o} THEN CASE WHEN CAST('several values in a group of ' || COUNT(*) AS INTEGER) = 0 THEN {0} END ELSE {0} END"
  mysql: "CASE WHEN {0:o} <> {1:o} THEN CASE WHEN EXP(1000 * COUNT(*) + LENGTH('several values in a group')) = 0 THEN {0} END ELSE {0} END"
  trino: "CASE WHEN {0:o} <> {1:o} THEN FAIL('a column has several values within one group') ELSE {0} END"
first in order: {is: any any -> same, all: "(ARRAY_AGG({0} ORDER BY {1}))[1]", mysql: null}
list: {is: any any any -> text, mysql: "GROUP_CONCAT({0}{2} SEPARATOR {1})", postgresql: "STRING_AGG({0}, {1}{2})", trino: "NULLIF(ARRAY_JOIN(ARRAY_AGG({0}{2}), {1}), '')"}
median:
  is: double -> real
  postgresql: "PERCENTILE_CONT(0.5) WITHIN GROUP (ORDER BY {0})"
  trino: "(ELEMENT_AT(ARRAY_SORT(ARRAY_AGG({0})), NULLIF((COUNT({0}) + 1) / 2, 0)) + ELEMENT_AT(ARRAY_SORT(ARRAY_AGG({0})), COUNT({0}) / 2 + 1)) / 2"
  # The server may cut a long GROUP_CONCAT. Each number ends in a mark, so the middle is then missed and not misread.
  mysql: "CASE WHEN CHAR_LENGTH(GROUP_CONCAT({0}, ';' ORDER BY {0} SEPARATOR '')) - CHAR_LENGTH(REPLACE(GROUP_CONCAT({0}, ';' ORDER BY {0} SEPARATOR ''), ';', '')) <= COUNT({0}) DIV 2
    THEN EXP(1000 * COUNT(*) + LENGTH('too many values for group_concat_max_len'))
    ELSE (SUBSTRING_INDEX(SUBSTRING_INDEX(GROUP_CONCAT({0} ORDER BY {0} SEPARATOR ';'), ';', (COUNT({0}) + 1) DIV 2), ';', -1)
    + SUBSTRING_INDEX(SUBSTRING_INDEX(GROUP_CONCAT({0} ORDER BY {0} SEPARATOR ';'), ';', COUNT({0}) DIV 2 + 1), ';', -1)) / 2 END"
