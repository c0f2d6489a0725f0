# A user's pack, the key that the error must give, and a pattern for the problem that it must name.

an unknown section:
  pack: {formulae: {}}
  key: formulae
  problem: no such key
an unknown key:
  pack: {tables: {lc_credit: {columns: {YearRate: {synonyms: 息率}}}}}
  key: tables.lc_credit.columns.YearRate.synonyms
  problem: no such key
an unknown unit:
  pack: {tables: {lc_credit: {columns: {YearRate: {unit: furlongs}}}}}
  key: tables.lc_credit.columns.YearRate.unit
  problem: percent
a value of the wrong type:
  pack: {tables: {lc_credit: {priority: high}}}
  key: tables.lc_credit.priority
  problem: integer
a missing key:
  pack: {kinds: {lender: {table: lc_credit, key: ID}}}
  key: kinds.lender.name
  problem: required
a table that the database lacks:
  pack: {tables: {lc_credits: {zh: 贷}}}
  key: tables.lc_credits
  problem: no table lc_credits
a column that the table lacks:
  pack: {tables: {lc_credit: {columns: {YearRat: {zh: 息率}}}}}
  key: tables.lc_credit.columns.YearRat
  problem: no column YearRat
a time column that the table lacks:
  pack: {tables: {lc_credit: {time: Signed}}}
  key: tables.lc_credit
  problem: no column Signed
a shape with no time:
  pack: {tables: {loans: {view: SELECT * FROM lc_credit, shape: event}}}
  key: tables.loans
  problem: needs a time
a view that does not run:
  pack: {tables: {loans: {view: SELECT Borrowed FROM lc_credit}}}
  key: tables.loans
  problem: Borrowed
a link to an unknown kind:
  pack: {tables: {lc_credit: {of: {bank: Lender}}}}
  key: tables.lc_credit.of.bank
  problem: no such kind
a default on a missing column:
  pack: {tables: {lc_credit: {defaults: [{sql: Repaid = 0}]}}}
  key: tables.lc_credit.defaults
  problem: no column Repaid
a term that is not SQL:
  pack: {tables: {lc_credit: {columns: {doubled: {zh: 倍息, sql: 2 * (YearRate}}}}}
  key: tables.lc_credit.columns.doubled
  problem: not valid SQL
a condition with no SQL:
  pack: {tables: {lc_credit: {conditions: {dear: {zh: 高息}}}}}
  key: tables.lc_credit.conditions.dear
  problem: needs sql
an unclosed bracket in a word:
  pack: {tables: {lc_credit: {columns: {YearRate: {zh: "息(率|钱"}}}}}
  key: tables.lc_credit.columns.YearRate
  problem: bracket|clos
a kind with no master table:
  pack: {kinds: {lender: {table: lenders, key: ID, name: Name}}}
  key: kinds.lender
  problem: no table lenders
a formula with no SQL:
  pack: {formulas: {interest: {zh: 年息}}}
  key: formulas.interest
  problem: needs sql
a formula over an unknown term:
  pack: {formulas: {interest: {sql: lc_credit.YearRate * lc_credit.Borrowed}}}
  key: formulas.interest
  problem: no term lc_credit.Borrowed
a formula over no term:
  pack: {formulas: {interest: {sql: 1 + 1}}}
  key: formulas.interest
  problem: table.key
words given as a list:
  pack: {tables: {lc_credit: {columns: {YearRate: {zh: [息率, 年息]}}}}}
  key: tables.lc_credit.columns.YearRate.zh
  problem: string
a reference to an unknown kind:
  pack: {tables: {lc_credit: {columns: {Lender: {refers: bank}}}}}
  key: tables.lc_credit.columns.Lender
  problem: kind
an amount that is no term:
  pack: {tables: {lc_credit: {amount: Borrowed}}}
  key: tables.lc_credit.amount
  problem: Borrowed
a formula with an unknown function:
  pack: {formulas: {interest: {sql: openin(lc_credit.YearRate)}}}
  key: formulas.interest
  problem: openin
words borrowed from no term:
  pack: {tables: {lc_credit: {columns: {YearRate: {like: lc_credit.Nothing}}}}}
  key: tables.lc_credit.columns.YearRate.like
  problem: no term
a choice that is no term:
  pack: {tables: {lc_credit: {choose: [Sort]}}}
  key: tables.lc_credit.choose
  problem: no term Sort
