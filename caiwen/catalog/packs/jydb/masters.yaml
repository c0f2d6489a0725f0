# The lists of securities, the trading calendar and the code tables.
version: 1
tables:
  secumain:
    zh: 证券主表
    en: securities master
    about: >-
      A mainland security: InnerCode is the security, CompanyCode its issuer, SecuCode the ticker (text). Tickers clash
      across categories, so fix SecuCategory (1 A-share, 4 index, 8 or 13 fund). SecuAbbr is the everyday name.
    shape: profile
    of: {share: InnerCode, fund: InnerCode, index: InnerCode}
    verbs: [交易|挂牌交易, trade|traded]
    columns:
      SecuCode:
        zh: 证券代码|[A股](股票|证券|交易)代码|A股代码|基金代码|指数代码|股票编号|代码|证券编码|股票编码|上市代码|基金(编码|编号)|股票号码
        en: >-
          ticker|ticker symbol|[A share] (stock|security|securities|trading) (code|symbol|ticker)|A share (code|ticker)|(fund|index) code|symbol|code|
          stock (number|ID)|share code|ticker code|listing code|fund ticker
        type: text
      # These three come from an imported stock list.
      Industry:
        {zh: "[所属|所在|所处]行业|行业(类别|分类)", en: industry|sector, values: global, note: [行业按导入的股票列表, Industries are those of the imported stock list]}
      Area: {zh: "[所在|所属]地区|[所在|所属]省份|地域|哪个省", en: area|province|region, values: global}
      DelistingDate: {zh: 退市日期|退市(时间|日)|摘牌(日期|时间), en: delisting date|date of delisting, verbs: [退市|摘牌, delisted]}
      SecuAbbr:
        zh: 证券简称|[A股](股票|证券)(简称|名称)|A股简称|(公司|基金|指数|中文)简称|简称|股票名字|证券名字|缩写
        en: >-
          short name|[A share|stock|security|securities|Chinese|fund] (abbreviation|short name|abbreviated name)|stock name|
          (abbreviated|short) [Chinese] [company|stock|security|fund] name|company (abbreviation|short name)|abbreviated [in Chinese]|(security|securities) name|
          Chinese (stock|security|securities) abbreviation|short form
      ChiName: &full_name
        zh: 中文全称|[公司|基金|指数][中文]全称|[公司]中文(名称|名字|名)|公司名称|全名|完整名称|[公司]正式名称|法定名称|工商名称|企业(全称|名称)
        en: >-
          full name|(full|legal|official|registered) [Chinese] [company] name|Chinese [full] name|company name|name in Chinese|complete [Chinese] [company] name|
          [full] corporate name|full name in Chinese|(company|fund|index) full name|full (fund|index) name
      ChiNameAbbr: {zh: 中文名称缩写|中文缩写|名称缩写, en: Chinese name abbreviation|abbreviated Chinese name}
      EngName: &english_name
        zh: 英文名称|[公司]英文(名称|全称|名字|名)|英文公司(名|名称)|英语(名称|名字|名)|外文名[称]
        en: English name|[full] English [full|company] name|name in English|English (corporate|legal|official) name|full name in English
      EngNameAbbr: &english_short
        zh: 英文简称|英文[名称]缩写|英文名称简称
        en: English short name|English [name] abbreviation|(abbreviated|short) English name|English abbreviated name|(abbreviation|short name) in English
      ChiSpelling: &pinyin
        zh: 拼音简称|拼音证券简称|拼音[缩写|首字母]|拼音(代码|首字母缩写)|简称拼音
        en: pinyin initials|pinyin [abbreviation|short name]|pinyin (security|securities|stock) (abbreviation|short name)|pinyin (code|name)|Chinese (pinyin|spelling)
      ExtendedAbbr: {zh: "扩位[证券]简称", en: "extended (short name|abbreviation)|(expanded|extended) [security|securities] (abbreviation|short name|name)"}
      InnerCode: &inner_code
        zh: "[证券]内部(编码|代码)|[证券]内码|内部证券(编码|代码)|内部编号"
        en: >-
          inner code|(internal|inner) [security|securities] (code|ID)|(security|securities) internal code|
          (security|securities|stock) (inner|internal) (code|ID|number)|internal (number|coding|identifier|stock code)
        unit: id
      CompanyCode: &company_code {zh: 公司代码|公司编码|公司内码|公司编号|企业(代码|编码|编号), en: company code|company ID|issuer code|(enterprise|corporate) code|internal company number, unit: id}
      ISIN: &isin {zh: "ISIN[代码|编码|码]|国际证券识别(码|编码)", en: ISIN|ISIN (code|number)|international securities identification (number|code)}
      ListedDate: &listed
        zh: 上市日期|上市(时间|日)|挂牌(日期|时间)|IPO(日期|时间)|首发上市(日期|时间)|首次上市(日期|时间)|上市首日日期
        en: listing date|(listing|listed|IPO) (date|time|day)|date of listing|date listed|(list|flotation|debut) date|(time|day) of listing|initial listing date|date of IPO
        verbs:
          - 上市|挂牌|挂牌上市|上市交易|登陆[A股|资本市场]|首发上市
          - >-
            listed|went public|go public|gone public|IPOed|debut|debuted|floated|going public|goes public|(start|started|begin|began) trading|(get|got) listed|
            newly listed|IPO'd|does it list|~listing
      ipo_price:
        zh: 首发价格|首发价|IPO[发行]价[格]|~发行价[格]
        en: IPO price|IPO (issue|offer) price|~(issue|offer) price
        sql: (SELECT MAX(d.IssuePrice) FROM lc_legaldistribution AS d WHERE d.InnerCode = InnerCode AND d.DistributionReason = 2)
        unit: yuan
        over: none
      SecuMarket:
        zh: 上市交易所|[证券]交易所|证券市场|交易市场|上市(地点|地|市场)|上市场所|交易场所|挂牌(交易所|市场)
        en: >-
          exchange|stock exchange|listing (exchange|venue|place)|securities market|securities exchange|(listing|trading) (market|location|venue)|
          listed (exchange|market)|bourse|place of listing
        codes:
          83:
            - 上海证券交易所|上交所|沪市|上海交易所|沪股|上海证交所|上海(市场|股市)|沪A|在上海上市
            - Shanghai Stock Exchange|SSE|Shanghai (exchange|market)|Shanghai listed|Shanghai ones|Shanghai (securities exchange|stock market|bourse)|listed in Shanghai|SHSE
          90:
            - 深圳证券交易所|深交所|深市|深圳交易所|深股|深圳证交所|深圳(市场|股市)|深A|在深圳上市
            - Shenzhen Stock Exchange|SZSE|Shenzhen (exchange|market)|Shenzhen listed|Shenzhen ones|Shenzhen (securities exchange|stock market|bourse)|listed in Shenzhen
          18: [北京证券交易所|北交所, Beijing Stock Exchange|BSE]
          81: [三板市场|新三板, NEEQ|New Third Board]
      ListedSector:
        zh: 上市板块|上市板|交易板块|~板块|挂牌板块
        en: listing board|listed (board|sector)|market segment|~board|listing (sector|segment|plate|section)|listed (segment|plate)|market board|trading board
        codes:
          1: [主板, Main Board|mainboard|main board market]
          2: [~中小企业板, ~SME Board]
          3: [~三板, ~Third Board]
          4: [~其他板块, ~other board]
          6: [创业板, ChiNext|ChiNext (board|market)|Growth Enterprise (Market|Board)|GEM|second board|growth (enterprise|enterprises) sector|GEM board]
          7: [科创板, "STAR Market|STAR Board|STAR|Sci-Tech [Innovation] Board|(science and technology|sci tech|science technology) innovation board|SSE STAR Market"]
          8: [~北交所板块, ~BSE board]
      ListedState:
        zh: 上市状态
        en: listing status|listed (status|state)|listing state
        codes:
          1: [正常上市|仍在上市|仍然上市|在市|上市中|未退市|正常上市状态, currently listed|still listed|normally listed|remain listed|actively listed]
          3: [暂停上市, listing suspended]
          5: [~上市终止, ~listing ended]
          9: [~其他状态, ~other status]
      SecuCategory:
        zh: 证券类别|证券类型
        en: security type|(security|securities) (category|type)
        codes:
          1: [~A股, ~A-share]
          2: [~B股, ~B-share]
          4: [~大盘指数, ~market index]
          8: [~开放式基金, ~open-ended fund]
          13: [~投资基金, ~investment fund]
    conditions:
      delisted: &delisted {zh: "[已]退市|终止上市|摘牌|退了市|被摘牌", en: delisted|no longer listed|terminated listing|listing terminated, sql: ListedState = 5}
      sme_board:
        zh: 中小板|中小企业板|深市中小板
        en: SME Board|SME|small and medium [sized] enterprise board
        sql: "{sme}"
        note: [中小板已于2021-04-06并入主板，这里指002和003开头的股票, "The SME Board merged into the main board on 2021-04-06, and is read as the 002 and 003 codes"]
      special_treatment:
        zh: ST股|ST|风险警示股
        en: ST stock|ST|special treatment
        sql: (SecuAbbr LIKE 'ST%' OR SecuAbbr LIKE '*ST%')
        note: [ST按当前简称判断, ST status is read from the current short name]

  hk_secumain:
    zh: 港股证券主表
    en: Hong Kong securities master
    about: >-
      A Hong Kong security, with a five-digit ticker. SecuCategory 3, 51 and 53 are all shares. Use SecuAbbr, as
      ChiNameAbbr is empty. A name can equal an A-share's, but the InnerCode differs.
    shape: profile
    of: {hk: InnerCode}
    verbs: [交易|挂牌交易, trade|traded]
    columns:
      SecuCode:
        zh: 证券代码|[港股|H股](股票|证券|交易)代码|(港股|H股)代码|代码|证券编码|股票编码|股份代号|股票代号
        en: >-
          ticker|ticker symbol|[H share|Hong Kong|HK] (stock|security|securities) (code|symbol|ticker)|(H share|Hong Kong|HK) (code|ticker)|symbol|code|stock number|
          share code|trading code
        type: text
      SecuAbbr: &short_name
        zh: 证券简称|股票(简称|名称)|证券名称|(公司|中文)简称|简称|缩写
        en: >-
          short name|[stock|security|securities|Chinese] (abbreviation|short name|abbreviated name)|stock name|
          (abbreviated|short) [Chinese] [company|stock|security] name|company (abbreviation|short name)|abbreviated [in Chinese]|(security|securities) name
      ChiName: *full_name
      EngName: *english_name
      EngNameAbbr: *english_short
      ChiSpelling: *pinyin
      FormerName:
        zh: 曾用名|原名|旧名|以前的(名字|名称)|前称|曾用名称
        en: former name|previous name|old name|(prior|original|past|earlier) name|formerly (called|known as|named)|previously (called|known as|named)
      InnerCode: *inner_code
      CompanyCode: {<<: *company_code, joins: hk_stockarchives.CompanyCode}
      ISIN: *isin
      ListedDate: *listed
      DelistingDate: &delisting
        zh: 退市日期|退市(时间|日)|摘牌(日期|时间)|终止上市(日期|时间)
        en: delisting date|date of delisting|delisting time|(delisted|delist) date|delisting day
        verbs: [退市|摘牌, delisted|delist]
      TradingUnit:
        zh: 每手股数|[每手]交易单位|买卖单位|一手股数|(每手|一手)(多少股|几股)|最小交易单位|每手数量
        en: >-
          board lot|lot size|board lot size|trading unit|shares per lot|(trading|round) lot [size]|shares in (one|a) [board] lot|minimum trading unit|~[board] lot|
          shares+(in|per) [one] [board] lot
        unit: shares
        over: none
      TraCurrUnit:
        zh: 交易货币|交易货币单位|交易币种|计价货币|~货币|~币种
        en: trading currency|quote currency|trading currency (unit|type)|~currency
        codes: {1000: [~美元, ~USD], 1100: [~港元|~港币, ~HKD|~(Hong Kong|HK) dollars], 1420: [~人民币, ~CNY]}
      SecuMarket:
        zh: 上市交易所|[证券]交易所|证券市场|上市地点|交易市场|上市(地|市场)
        en: exchange|stock exchange|securities market|listing (exchange|venue|market|place)|trading market
        codes: {72: [香港联交所|港交所|联交所|香港交易所, Hong Kong Stock Exchange|HKEX|SEHK]}
      ListedSector:
        zh: 上市板块|上市板|~板块
        en: listing board|listed (board|sector)|~board|listing (sector|segment)
        codes: {1: [主板, Main Board], 4: [~其他板块, ~other board], 6: [创业板, GEM|Growth Enterprise Market]}
      ListedState:
        zh: 上市状态
        en: listing status|listed (status|state)
        codes: {1: [正常上市|仍在上市, currently listed|still listed], 5: [~上市终止, ~listing ended], 9: [~其他状态, ~other status]}
      SecuCategory:
        zh: 证券类别|证券类型
        en: security type|(security|securities) (category|type)
        codes: {3: [H股类别|国企股, H-share class], 51: [普通港股, ordinary Hong Kong share], 53: [红筹股|红筹, red chip]}
    conditions:
      delisted: *delisted

  us_secumain:
    zh: 美股证券主表
    en: US securities master
    about: >-
      A US security; a company can have several (SecuCategory 74 common, 75 ADR, also ETFs and warrants). ListedState 1
      listed, 5 ended. ChiName and both dates are often NULL. Few securities have quotes.
    shape: profile
    of: {us: InnerCode}
    verbs: [交易|挂牌交易, trade|traded]
    columns:
      SecuCode:
        zh: 证券代码|[美股](股票|证券|交易)代码|美股代码|代码|证券编码|股票编码
        en: ticker|ticker symbol|(stock|security|securities|trading) (code|symbol|ticker)|US ticker|symbol|code|US stock (code|ticker|symbol)|share code
        type: text
      SecuAbbr: *short_name
      ChiName: {zh: "中文名称|[公司]中文(名称|全称|名字|名)", en: "Chinese name|[full] Chinese [full] name|name in Chinese"}
      EngName:
        zh: 英文名称|[公司]英文(名称|全称|名字|名)|[公司]全称|公司名称
        en: English name|[full] English [full|company] name|name in English|(full|legal|company) name
      ChiSpelling: *pinyin
      InnerCode: *inner_code
      CompanyCode: {<<: *company_code, joins: us_companyinfo.CompanyCode}
      ISIN: *isin
      ListedDate: *listed
      DelistingDate: *delisting
      SecuMarket:
        zh: 上市交易所|[证券]交易所|证券市场|交易市场|上市(地点|地)|上市市场
        en: exchange|stock exchange|listing (exchange|venue)|securities market|listing (market|place|location)|trading market|securities exchange
        codes:
          76: [美国证券交易所|美交所, NYSE American|AMEX|American Stock Exchange]
          77: ["纳斯达克证券交易所|[美国]纳斯达克[证券交易所|交易所|市场]", "Nasdaq|Nasdaq (exchange|stock market)"]
          78: [纽约证券交易所|纽交所, New York Stock Exchange|NYSE]
          360: [纽交所Arca, NYSE Arca]
          460: [美国场外市场|OTC市场, OTC market|OTC|over the counter]
      ListedSector:
        zh: 上市板块|上市板|~板块
        en: market tier|listing (board|tier)|listed (board|sector)|listing (sector|segment)|~board
        codes:
          101: ["[纳斯达克]全球精选市场", "[Nasdaq] Global Select Market"]
          102: [纳斯达克全球市场, Nasdaq Global Market]
          103: [纳斯达克资本市场, Nasdaq Capital Market]
      ListedState:
        zh: 上市状态
        en: listing status|listed (status|state)
        codes:
          1: [正常上市|仍在上市|仍然上市, currently listed|still listed]
          2: [预上市|待上市, pending listing]
          4: [上市失败, listing failed]
          5: [~上市终止, ~listing ended]
          9: [~其他状态, ~other status]
      SecuCategory:
        zh: 证券类别|证券类型
        en: security type|(security|securities) (category|type)
        codes:
          55: [~优先股, ~preferred stock]
          62: [~ETF, ~ETF]
          74: [~普通股, ~common stock|~ordinary share]
          75: ["[美国]存托凭证|ADR", "ADR|[American] depositary (receipt|share)"]
          206: [~单位证券, ~unit security]
          207: [~权证, ~warrant]
    conditions:
      delisted: *delisted

  qt_tradingdaynew:
    zh: 交易日|开市日|交易日历|开盘日|开市
    en: trading day|trading session|trading calendar|(business|market) day|trading date calendar
    about: >-
      A calendar day of one SecuMarket (83 Shanghai, 90 Shenzhen, 72 Hong Kong, 77 and 78 US). Fix the market and
      IfTradingDay = 1. The If...End flags mark a period's last trading day; IfWeekEnd is not the weekend.
    shape: event
    time: TradingDate
    show: [TradingDate]
    defaults:
      - {sql: SecuMarket = 83, say: [按上海证券交易所的交易日历, The calendar is the Shanghai exchange's]}
      - {sql: IfTradingDay = 1}
    columns:
      TradingDate: {zh: ~日期|~交易日期, en: ~date|~trading date}
    conditions:
      shanghai: {zh: ~上交所|~沪市|~A股|~上海证券交易所, en: ~Shanghai Stock Exchange|~Shanghai|~SSE|~A share, sql: SecuMarket = 83}
      shenzhen: {zh: ~深交所|~深市|~深圳证券交易所, en: ~Shenzhen Stock Exchange|~Shenzhen|~SZSE, sql: SecuMarket = 90}
      hong_kong: {zh: "~港股|~港交所|~香港[市场|联交所]", en: "~Hong Kong [market|stock market]|~HK|~HKEX|~Hong Kong (exchange|stock exchange)", sql: SecuMarket = 72}
      new_york: {zh: "~美股|~纽交所|~美国[市场]", en: "~US [market|stock market]|~NYSE|~New York", sql: SecuMarket = 78}
      nasdaq: {zh: ~纳斯达克, en: ~Nasdaq, sql: SecuMarket = 77}
      closed: {zh: "休市[日]|非交易日|不开市|不开盘|闭市", en: non-trading day|market closed|market holiday|market (was|is) closed, sql: IfTradingDay = 2}
      week_end: {zh: 每周最后一个交易日, en: week-end trading day|last trading day of each week, sql: IfWeekEnd = 1}
      month_end: {zh: 月末交易日|每月最后一个交易日, en: month-end trading day|last trading day of each month, sql: IfMonthEnd = 1}
      quarter_end: {zh: "季末交易日|每季[度]最后一个交易日", en: quarter-end trading day|last trading day of each quarter, sql: IfQuarterEnd = 1}

  lc_areacode:
    zh: 国家和地区代码表
    en: area code table
    about: >-
      A country or Chinese region. Other tables hold AreaInnerCode; AreaCode is the six-digit administrative code.
      FirstLevelCode 1000 province, 2000 city, 3000 county. Names keep their suffix (省, 市). Use IfEffected = 1.
    columns:
      ParentNode: {joins: lc_areacode.AreaInnerCode}

  areas:
    zh: 行政区划
    en: administrative division
    view: >-
      SELECT AreaChiName, AreaCode, ParentName, RTRIM(AreaChiName, '省市') AS ShortName,
      REPLACE(REPLACE(REPLACE(REPLACE(AreaEngName || '.', ' Sheng.', ''), ' Shi.', ''), '.', ''), ' ', '') AS Pinyin, CancelDate
      FROM lc_areacode WHERE IfEffected = 1
    # Rules list rows that belong to no thing only as events, which need a time; this one is NULL for an area in use.
    shape: event
    time: CancelDate
    name: AreaChiName
    show: [AreaChiName, AreaCode, ParentName]
    columns:
      AreaChiName: {zh: ~地区名称, en: ~area name, values: local}
      ShortName: {zh: ~地区简称, en: ~area short name, values: local}
      Pinyin: {zh: ~地区英文名, en: ~area English name, values: local}
      AreaCode: {zh: 行政区划代码|(行政区|区划|行政区域)(代码|编码)|行政区划编码, en: administrative division code|(administrative|division|administrative area) code, type: text}
      ParentName: {zh: 上级地区|上级(行政区|行政区划|区域), en: parent region|parent (area|division)}

  ct_systemconst:
    zh: 系统常量表
    en: system constants table
    about: >-
      The meaning (MS) of one code (DM) in one code list (LB). Always fix LB. It may hold only a few lists, so prefer
      the codes given with a column.

  lc_instiarchive:
    zh: 机构基本资料
    en: institution profile
    about: >-
      An institution, mostly fund managers and registrars, by CompanyCode. It holds few rows, so joins from party codes
      find little: use the other table's name column instead.
    shape: profile
    of: {manager: CompanyCode=InvestAdvisorCode}
    priority: -1
    columns:
      CompanyCode: {joins: mf_investadvisoroutline.InvestAdvisorCode}
      EngName: *english_name
      AbbrEngName: *english_short
      CreditCode: {zh: "[统一]社会信用代码|信用代码", en: "[unified] social credit code"}
      BusinessMajor: {zh: 经营范围|业务范围, en: business scope|scope of business}
      RegOrg: {zh: 登记机关|~登记机构, en: registration authority}
      RegArea: {joins: lc_areacode.AreaInnerCode}
