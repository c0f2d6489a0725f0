# One invented share on three days, in many layouts. Each must be stored as `bars`, unless the case says otherwise.
bars:
  - ["609001", "2021-03-12", 10.0, 10.6, 9.9, 10.5, 120000, 1230000]
  - ["609001", "2021-03-15", 10.5, 10.9, 10.4, 10.8, 250000, 2660000]
  - ["609001", "2021-03-16", 10.8, 10.8, 10.1, 10.2, 310000, 3240000]

read:
  lots and thousands, newest first:
    text: |
      ts_code,trade_date,open,high,low,close,vol,amount
      609001.SH,20210316,10.8,10.8,10.1,10.2,3100,3240
      609001.SH,20210315,10.5,10.9,10.4,10.8,2500,2660
      609001.SH,20210312,10,10.6,9.9,10.5,1200,1230
    says: volume in 手 (×100), amount in 千元 (×1,000); checked
  lots and yuan, close first, an index column, code in the name:
    file: sh609001_daily.csv
    text: |
      ,日期,开盘,收盘,最高,最低,成交量,成交额,振幅
      0,2021-03-12,10,10.5,10.6,9.9,1200,1230000,7
      1,2021-03-15,10.5,10.8,10.9,10.4,2500,2660000,4.8
      2,2021-03-16,10.8,10.2,10.8,10.1,3100,3240000,6.5
    says: "Columns not read: 振幅"
  units in the header:
    text: |
      证券代码,交易日期,开盘价(元),最高价(元),最低价(元),收盘价(元),成交量（万股）,成交金额/万元
      609001.XSHG,2021年3月12日,10,10.6,9.9,10.5,12,123
      609001.XSHG,2021年3月15日,10.5,10.9,10.4,10.8,25,266
      609001.XSHG,2021年3月16日,10.8,10.8,10.1,10.2,31,324
  units in a row of their own:
    file: "609001.csv"
    text: |
      日期,收盘,成交量
      -,元,万股
      2021-03-12,10.5,12
    bars: [["609001", "2021-03-12", null, null, null, 10.5, 120000, null]]
  lots and 万元, unmarked:
    file: "609001.csv"
    text: |
      Date|Open|High|Low|Close|Volume|Turnover Value
      12-Mar-21|10|10.6|9.9|10.5|1200|123
      15-Mar-21|10.5|10.9|10.4|10.8|2500|266
      16-Mar-21|10.8|10.8|10.1|10.2|3100|324
  a title, padding, month first and a footer:
    file: export.txt
    text: "609001 星河酒业 日线 不复权\n   日期\t 开盘\t 最高\t 最低\t 收盘\t 成交量\t 成交额\n
      03/12/2021\t10\t10.6\t9.9\t10.5\t120000\t1230000\n03/15/2021\t10.5\t10.9\t10.4\t10.8\t250000\t2660000\n
      03/16/2021\t10.8\t10.8\t10.1\t10.2\t310000\t3240000\n数据来源:某行情软件\n"
  a text file called xls, with weekdays:
    file: "609001.xls"
    text: "时间\t开盘\t最高\t最低\t收盘\t总手\t金额\n2021-03-12 周五\t10\t10.6\t9.9\t10.5\t1,200\t123万\n
      2021-03-15 周一\t10.5\t10.9\t10.4\t10.8\t2,500\t266万\n2021-03-16 周二\t10.8\t10.8\t10.1\t10.2\t3,100\t0.0324亿\n"
  a header in both languages over a row of units, then a total:
    text: |
      Stkcd,Trddt,Opnprc,Hiprc,Loprc,Clsprc,Dnshrtrd,Dnvaltrd
      证券代码,交易日期,日开盘价,日最高价,日最低价,日收盘价,日个股交易股数,日个股交易金额
      没有单位,没有单位,元/股,元/股,元/股,元/股,万股,万元
      累计：,,,,,,68,713
      609001,2021-03-12,10,10.6,9.9,10.5,12,123
      609001,2021-03-15,10.5,10.9,10.4,10.8,25,266
      609001,2021-03-16,10.8,10.8,10.1,10.2,31,324
  bracketed and numbered headings, an unknown one over the dates, and 总手 that counts shares:
    file: 星河酒业[609001.SH].csv
    text: |
      key,<OPEN>,<HIGH>,3. low,4. close,总手,成交金额_Trdsum
      "2021-03-12,五",10,10.6,9.9,10.5,120000,1230000
      "2021-03-15,一",10.5,10.9,10.4,10.8,250000,2660000
      "2021-03-16,二",10.8,10.8,10.1,10.2,310000,3240000
  no header but the option's:
    file: SH#609001.txt
    options: [--header, "date,open,high,low,close,volume,amount"]
    text: |
      2021/03/12 10 10.6 9.9 10.5 120000 1230000
      2021/03/15 10.5 10.9 10.4 10.8 250000 2660000
      2021/03/16 10.8 10.8 10.1 10.2 310000 3240000
  a European spreadsheet:
    text: |
      sep=;
      Ticker;Date;Open;High;Low;Close;Volume;Amount
      609001.SS;12.03.2021;10,00;10,60;9,90;10,50;120.000;1.230.000,00
      609001.SS;15.03.2021;10,50;10,90;10,40;10,80;250.000;2.660.000,00
      609001.SS;16.03.2021;10,80;10,80;10,10;10,20;310.000;3.240.000,00
  suspended days, a repeated header and a repeated row:
    text: |
      日期,股票代码,收盘价,最高价,最低价,开盘价,成交量,成交金额,涨跌幅
      2021-03-11,'609001,0.0,0.0,0.0,0.0,0,0.0,None
      2021-03-12,'609001,10.5,10.6,9.9,10,120000,1230000,5
      2021-03-15,'609001,10.8,10.9,10.4,10.5,250000,2660000,2.8571
      日期,股票代码,收盘价,最高价,最低价,开盘价,成交量,成交金额,涨跌幅
      2021-03-15,'609001,10.8,10.9,10.4,10.5,250000,2660000,2.8571
      2021-03-16,'609001,10.2,10.8,10.1,10.8,310000,3240000,-5.5556
      2021-03-17,'609001,10.2,10.2,10.2,10.2,0,0,0
      2021-03-18,'609001,null,null,null,null,null,null,null
    says: Left out 3 rows with no price or no trade
  midnight in Beijing written in UTC, and Unix time:
    text: |
      symbol,timestamp,open,high,low,close,volume,money
      SHSE.609001,2021-03-11T16:00:00Z,10,10.6,9.9,10.5,120000,1230000
      SHSE.609001,1615737600,10.5,10.9,10.4,10.8,250000,2660000
      SHSE.609001,1615824000000,10.8,10.8,10.1,10.2,310000,3240000
  a database vendor's names:
    text: |
      Stkcd,Trddt,Opnprc,Hiprc,Loprc,Clsprc,Dnshrtrd,Dnvaltrd
      609001,44267,10,10.6,9.9,10.5,120000,1230000
      609001,44270,10.5,10.9,10.4,10.8,250000,2660000
      609001,44271,10.8,10.8,10.1,10.2,310000,3240000
  options settle what the file does not:
    options: [--code, "609001", --volume-unit, lots, --date-order, dmy]
    text: |
      日期,开盘,最高,最低,收盘,成交量
      12/03/21,10,10.6,9.9,10.5,1200
    bars: [["609001", "2021-03-12", 10.0, 10.6, 9.9, 10.5, 120000, null]]
    says: taken as daily
  zeros that a spreadsheet dropped:
    text: |
      code,date,close
      9002,2021-03-12,5.5
      609001,2021-03-12,10.5
    bars: [["009002", "2021-03-12", null, null, null, 5.5, null, null], ["609001", "2021-03-12", null, null, null, 10.5, null, null]]

refused:
  no code:
    text: "date,close\n2021-03-12,10.5\n2021-03-15,10.8\n"
    says: --code
  a code that the option contradicts:
    options: [--code, "609002"]
    text: "code,date,close\n609001,2021-03-12,10.5\n"
    says: it is about 609001, but --code says 609002
  a short code:
    text: "code,date,close\n700,2021-03-12,10.5\n"
    says: --market hk or --market cn
  volume with nothing to check it by:
    text: "代码,日期,开盘,最高,最低,收盘,成交量\n609001,2021-03-12,10,10.6,9.9,10.5,1234\n"
    says: --volume-unit
  a unit that the figures contradict:
    text: "代码,日期,开盘,最高,最低,收盘,成交量(手),成交额(元)\n609001,2021-03-12,10,10.6,9.9,10.5,120000,1230000\n"
    says: holds only with volume in shares
  prices adjusted so far that lots look like shares:
    text: "代码,日期,开盘,最高,最低,收盘,成交量,成交额\n609001,2021-03-12,700,742,693,735,1200,1230000\n"
    says: --volume-unit and --amount-unit
  an index under a share's code:
    text: "code,date,close\n000001,2021-03-12,3453.08\n"
    says: --code 000001.SH
  irregular dates:
    text: "code,date,close\n609001,2021-01-05,10\n609001,2021-01-20,11\n609001,2021-04-14,12\n"
    says: --bar
  day or month first:
    text: "code,date,close\n609001,01/03/2021,10\n609001,02/03/2021,11\n"
    says: --date-order
  thousands or a fraction:
    text: "code;date;close\n609001;2021-03-12;1,234\n"
    says: --decimal
  a word for a price:
    text: "code,date,close\n609001,2021-03-12,10\n609001,2021-03-15,ten\n"
    says: "line 3: 'ten', under close, is not a number"
  an endless price:
    text: "code,date,close\n609001,2021-03-12,inf\n"
    says: "line 2: 'inf'"
  a day that does not exist:
    text: "code,date,close\n609001,2021-02-26,10\n609001,2021-02-30,11\n"
    says: "line 3: '2021-02-30' is not a date"
  a price with no day:
    text: "code,date,close\n609001,2021-02-26,10\n609001,,11\n"
    says: line 3
  swapped columns:
    text: "code,date,open,high,low,close\n609001,2021-03-12,10,9.9,10.6,10.5\n"
    says: mislabelled
  two prices for one day:
    text: "code,date,close\n609001,2021-03-12,10.5\n609001,2021-03-12,9.1\n"
    says: lines 2 and 3
  no header:
    text: "2021-03-12,10,10.6,9.9,10.5\n2021-03-15,10.5,10.9,10.4,10.8\n"
    says: --header
  a comma inside a number:
    text: "code,date,close\n609001,2021-03-12,990.5\n609001,2021-03-15,995.5\n609001,2021-03-16,1,010.5\n"
    says: line 4 has more cells than the header
  an open quotation mark:
    text: "code,name,date,close\n609001,\"星河,2021-03-12,10.5\n609001,星河,2021-03-15,10.8\n"
    says: quotation mark
  only a header:
    text: "code,date,close\n"
    says: no rows
  nothing:
    text: ""
    says: empty
