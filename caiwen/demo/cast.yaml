# Everyone and everything in the demo market. All of it is invented, except the names of places and industries.
# After a change here or in the generator, raise VERSION in __init__.py.

# Share counts and revenue (of 2018) are in millions. Growth, margin (net), debt, restricted, payout and research
# (of revenue) are fractions. The price is that of early 2018, or of the listing if later.
shares:
  - {ticker: "609001", name: 星河酒业, english: Starriver Liquor, initials: XHJY, city: 成都市, listed: 2004-06-18,
     industry: 白酒Ⅲ, price: 88, shares: 1200, revenue: 24000, growth: 0.17, margin: 0.33, debt: 0.24,
     restricted: 0, payout: 0.5, research: 0.004, staff: 14000, products: [陈酿白酒, 清香白酒], controller: 示例国有资产管理局}
  - {ticker: "609002", name: 云帆科技, english: Cloudsail Technology, initials: YFKJ, city: 杭州市, prefix: 杭州,
     listed: 2011-03-22, industry: IT服务Ⅲ, price: 21, shares: 900, revenue: 6200, growth: 0.22, margin: 0.11,
     debt: 0.38, restricted: 0.12, payout: 0.25, research: 0.09, staff: 5200, products: [云服务, 智能终端],
     controller: 张示例, limit_ups: [2020-07-06, 2020-07-07, 2020-07-09]}
  - {ticker: "609003", name: 青岚银行, english: Bluemist Bank, initials: QLYH, city: 上海市, listed: 2007-09-25,
     industry: 股份制银行Ⅲ, layout: 13, price: 9.5, shares: 15000, h_shares: 3000, revenue: 68000, growth: 0.06,
     margin: 0.29, debt: 0.92, restricted: 0, payout: 0.3, staff: 31000, products: [公司金融, 零售金融],
     controller: 示例国有资产管理局}
  - {ticker: "609004", name: 青岚保险, english: Bluemist Insurance, initials: QLBX, city: 上海市, listed: 2009-12-15,
     industry: 保险Ⅲ, layout: 35, price: 31, shares: 4000, revenue: 91000, growth: 0.04, margin: 0.08, debt: 0.87,
     restricted: 0, payout: 0.35, staff: 42000, products: [人寿保险, 财产保险], controller: 示例国有资产管理局}
  - {ticker: "009005", name: 澄海医药, english: Clearsea Pharma, initials: CHYY, city: 广州市, prefix: 广州,
     listed: 2008-05-12, industry: 化学制剂, price: 26, shares: 1100, revenue: 8400, growth: 0.14, margin: 0.16,
     debt: 0.31, restricted: 0.08, payout: 0.3, research: 0.11, staff: 7600, products: [化学制剂, 原料药],
     controller: 李示例, limit_ups: [2020-02-04]}
  - {ticker: "009006", name: 北辰重工, english: Northstar Heavy Industry, initials: BCZG, city: 北京市, listed: 1999-11-08,
     industry: 工程机械整机, price: 7.2, shares: 3200, revenue: 31000, growth: -0.04, margin: 0.04, debt: 0.68,
     restricted: 0.05, payout: 0.2, research: 0.03, staff: 19000, products: [起重机械, 矿山机械],
     controller: 示例国有资产管理局, loss_year: 2020, suspended: [2020-03-09, 2020-03-16], limit_ups: [2020-03-16]}
  - {ticker: "309007", name: 萤火新能, english: Firefly New Energy, initials: YHXN, city: 深圳市, prefix: 深圳,
     listed: 2016-08-09, industry: 锂电池, price: 24, shares: 800, revenue: 4600, growth: 0.48, margin: 0.1,
     debt: 0.56, restricted: 0.25, payout: 0.1, research: 0.06, staff: 4300, products: [动力电池, 储能系统], controller: 王示例}
  - {ticker: "309008", name: 墨石软件, english: Inkstone Software, initials: MSRJ, city: 北京市, prefix: 北京,
     listed: 2015-01-23, industry: 垂直应用软件, price: 33, shares: 400, revenue: 1500, growth: 0.19, margin: 0.18,
     debt: 0.21, restricted: 0.2, payout: 0.3, research: 0.21, staff: 2600, products: [软件许可, 技术服务], controller: 赵示例}
  - {ticker: "009009", name: 稻香食品, english: Ricefield Foods, initials: DXSP, city: 苏州市, prefix: 苏州,
     listed: 2012-10-16, industry: 零食, price: 15, shares: 600, revenue: 5300, growth: 0.08, margin: 0.07, debt: 0.42,
     restricted: 0, payout: 0.45, research: 0.008, staff: 4800, products: [米制零食, 速冻点心], controller: 钱示例}
  - {ticker: "689010", name: 微澜芯片, english: Ripple Chips, initials: WLXP, city: 上海市, prefix: 上海,
     listed: 2020-07-22, industry: 数字芯片设计, price: 46, shares: 300, revenue: 620, growth: 0.41, margin: 0.2,
     debt: 0.14, restricted: 0.4, payout: 0, research: 0.24, staff: 410, products: [存储芯片, 接口芯片], controller: 孙示例}
  - {ticker: "609011", name: 长风物流, english: Longwind Logistics, initials: CFWL, city: 深圳市, listed: 2017-04-11,
     industry: 快递, price: 12, shares: 1800, revenue: 17000, growth: 0.12, margin: 0.05, debt: 0.52, restricted: 0.15,
     payout: 0.3, research: 0.01, staff: 23000, products: [快递, 仓储], controller: 周示例, limit_ups: [2021-11-11]}
  - {ticker: "009012", name: 松涛制药, english: Pinewave Pharmaceutical, initials: STZY, city: 杭州市, listed: 2010-02-05,
     industry: 中药Ⅲ, price: 14, shares: 700, revenue: 3100, growth: 0.03, margin: 0.12, debt: 0.27, restricted: 0,
     payout: 0.4, research: 0.04, staff: 3300, products: [中成药, 中药饮片], controller: 吴示例}

hong_kong:
  - {ticker: "09901", name: 青岚银行, english: Bluemist Bank, initials: QLYH, city: 上海市, listed: 2010-11-18,
     price: 8.6, shares: 15000, restricted: 0.8, business: 商业银行服务}
  - {ticker: "09902", name: 鲸歌控股, english: Whalesong Holdings, initials: JGKG, city: 香港, listed: 2005-06-16,
     price: 142, shares: 2600, growth: 0.15, business: 网络游戏与音乐}
  - {ticker: "09903", name: 灯塔传媒, english: Lighthouse Media, initials: DTCM, city: 香港, listed: 2014-09-19,
     price: 6.4, shares: 1500, growth: -0.1, business: 出版与户外广告}

united_states:
  - {ticker: KITE, name: 纸鸢网络, english: Paperkite Inc., initials: ZYWL, city: Seattle, listed: 2013-05-09,
     price: 54, shares: 700, growth: 0.25, business: Online collaboration software}
  - {ticker: MOSS, name: 苔原能源, english: Mossland Energy, initials: TYNY, city: Houston, listed: 1998-10-14,
     price: 38, shares: 950, growth: -0.03, business: Natural gas and geothermal power}

# Administrative code, English name, and the province of a city. A municipality is its own province.
places:
  北京市: [110000, Beijing, null]
  上海市: [310000, Shanghai, null]
  江苏省: [320000, Jiangsu, null]
  苏州市: [320500, Suzhou, 江苏省]
  浙江省: [330000, Zhejiang, null]
  杭州市: [330100, Hangzhou, 浙江省]
  广东省: [440000, Guangdong, null]
  广州市: [440100, Guangzhou, 广东省]
  深圳市: [440300, Shenzhen, 广东省]
  四川省: [510000, Sichuan, null]
  成都市: [510100, Chengdu, 四川省]

# Third level: its code, the first and second levels, then the CSRC's code and two levels.
industries:
  白酒Ⅲ: [340501, 食品饮料, 白酒Ⅱ, C15, 制造业, 酒、饮料和精制茶制造业]
  零食: [340801, 食品饮料, 休闲食品, C14, 制造业, 食品制造业]
  IT服务Ⅲ: [710301, 计算机, IT服务Ⅱ, I65, 信息传输、软件和信息技术服务业, 软件和信息技术服务业]
  垂直应用软件: [710401, 计算机, 软件开发, I65, 信息传输、软件和信息技术服务业, 软件和信息技术服务业]
  股份制银行Ⅲ: [480301, 银行, 股份制银行Ⅱ, J66, 金融业, 货币金融服务]
  保险Ⅲ: [490201, 非银金融, 保险Ⅱ, J68, 金融业, 保险业]
  化学制剂: [370102, 医药生物, 化学制药, C27, 制造业, 医药制造业]
  中药Ⅲ: [370201, 医药生物, 中药Ⅱ, C27, 制造业, 医药制造业]
  工程机械整机: [640601, 机械设备, 工程机械, C35, 制造业, 专用设备制造业]
  锂电池: [630701, 电力设备, 电池, C38, 制造业, 电气机械和器材制造业]
  数字芯片设计: [270104, 电子, 半导体, C39, 制造业, 计算机、通信和其他电子设备制造业]
  品牌消费电子: [270503, 电子, 消费电子, C39, 制造业, 计算机、通信和其他电子设备制造业]
  快递: [420803, 交通运输, 物流, G60, 交通运输、仓储和邮政业, 邮政业]
reclassified: {云帆科技: [品牌消费电子, 2021-12-13]}
new_controllers: {松涛制药: [郑示例, 2021-05-18]}

surnames: 张李王赵钱孙周吴郑冯陈褚卫蒋沈韩杨朱秦许
auditors: [示例甲会计师事务所, 示例乙会计师事务所, 示例丙会计师事务所]
law_firms: [示例甲律师事务所, 示例乙律师事务所]

# Name: kind, and 1 for a person, 2 for a firm, 3 for a product.
investors:
  示例社保基金一零一组合: [社保基金、社保机构, 3]
  示例养老基金二零二组合: [社保基金、社保机构, 3]
  远山成长混合型证券投资基金: [开放式投资基金, 3]
  远山消费股票型证券投资基金: [开放式投资基金, 3]
  白鹭价值混合型证券投资基金: [开放式投资基金, 3]
  示例人寿分红账户: [保险投资组合, 3]
  示例证券股份有限公司: [金融机构—证券公司, 2]
  示例创业投资有限公司: [风险投资公司, 2]
  示例资产管理有限公司: [资产管理公司, 2]
  示例海外投资有限公司: [投资、咨询公司, 2]
  示例实业有限公司: [一般企业, 2]
  何示例: [自然人, 1]
  吕示例: [自然人, 1]
  施示例: [自然人, 1]

# Weekdays on which a market is closed, as first and last day. They are fewer than a real market's.
holidays:
  mainland: [[2019-01-01, 2019-01-01], [2019-02-04, 2019-02-08], [2019-05-01, 2019-05-03], [2019-10-01, 2019-10-07],
             [2020-01-01, 2020-01-01], [2020-01-24, 2020-01-31], [2020-05-01, 2020-05-05], [2020-10-01, 2020-10-08],
             [2021-01-01, 2021-01-01], [2021-02-11, 2021-02-17], [2021-05-03, 2021-05-05], [2021-10-01, 2021-10-07]]
  hong_kong: [[2019-01-01, 2019-01-01], [2019-02-05, 2019-02-07], [2019-12-25, 2019-12-26], [2020-01-01, 2020-01-01],
              [2020-01-27, 2020-01-28], [2020-12-25, 2020-12-25], [2021-01-01, 2021-01-01], [2021-02-12, 2021-02-15]]
  united_states: [[2019-01-01, 2019-01-01], [2019-07-04, 2019-07-04], [2019-12-25, 2019-12-25],
                  [2020-01-01, 2020-01-01], [2020-07-03, 2020-07-03], [2020-12-25, 2020-12-25],
                  [2021-01-01, 2021-01-01], [2021-07-05, 2021-07-05], [2021-12-24, 2021-12-24]]

# The size is millions of units at launch. The form is 2 open-ended, 3 LOF, 4 ETF.
funds:
  - {ticker: "909001", name: 远山成长混合, english: Farhill Growth Fund, initials: YSCZHH, firm: 远山基金, assets: 混合型,
     manager: 孔示例, founded: 2015-04-21, size: 3200, pays: [2019-01-15, 2020-01-14, 2021-01-12]}
  - {ticker: "909002", name: 远山消费股票, english: Farhill Consumer Fund, initials: YSXFGP, firm: 远山基金, assets: 股票型,
     manager: 孔示例, founded: 2019-03-12, size: 1450, pays: [2021-06-15]}
  - {ticker: "909003", name: 远山稳健债券, english: Farhill Steady Bond Fund, initials: YSWJZQ, firm: 远山基金, assets: 债券型,
     manager: 曹示例, founded: 2017-08-15, size: 5100, pays: [2019-06-18, 2020-06-16, 2020-12-15, 2021-06-15, 2021-12-14]}
  - {ticker: "909004", name: 远山现金货币, english: Farhill Cash Fund, initials: YSXJHB, firm: 远山基金, assets: 货币型,
     manager: 曹示例, founded: 2014-11-04, size: 8800}
  - {ticker: "909005", name: 远山示例10ETF, english: Farhill Sample 10 ETF, initials: YSSL10ETF, firm: 远山基金,
     assets: 股票型, form: 4, manager: 严示例, founded: 2020-05-19, size: 960}
  - {ticker: "909006", name: 白鹭价值混合, english: Egret Value Fund, initials: BLJZHH, firm: 白鹭基金, assets: 混合型,
     form: 3, manager: 华示例, founded: 2016-02-23, size: 2100, pays: [2020-11-17, 2021-11-16]}
  - {ticker: "909007", name: 白鹭医药股票, english: Egret Healthcare Fund, initials: BLYYGP, firm: 白鹭基金, assets: 股票型,
     manager: 金示例, founded: 2020-08-11, size: 4300}
  - {ticker: "909008", name: 白鹭纯债债券, english: Egret Pure Bond Fund, initials: BLCZZQ, firm: 白鹭基金, assets: 债券型,
     manager: 魏示例, founded: 2021-03-09, size: 1800, pays: [2021-09-14]}

indexes:
  - {ticker: "999010", name: 示例10指数, english: Sample 10 Index, initials: SL10ZS}
  - {ticker: "999020", name: 示例科技指数, english: Sample Technology Index, initials: SLKJZS}

# Tables written out in full, headings first. A column of keys holds short names, which become the keys.
tables:
  about_this_data:
    - [Language, Notice]
    - [zh, 这是演示数据：所有公司、人物、基金、价格和报表都是虚构的，不能作为任何投资的依据。]
    - [en, "This is demo data: every company, person, fund, price and statement is invented. Base no investment on it."]
  lc_namechange:
    - [CompanyCode, InfoPublDate, IfPassed, ChangeDate, ChiName, ChiNameAbbr, EngName]
    - [云帆科技, 2012-05-08, 0, 2012-06-01, 杭州云帆电子股份有限公司, 云帆电子, "Cloudsail Electronics Co., Ltd."]
    - [云帆科技, 2020-05-26, 0, 2020-06-18, 杭州云帆科技股份有限公司, 云帆科技, "Cloudsail Technology Co., Ltd."]
    - [稻香食品, 2021-03-16, 1, null, 苏州稻香生态股份有限公司, 稻香生态, "Ricefield Ecology Co., Ltd."]
  lc_conceptlist:
    - [ConceptCode, ConceptName, ConceptEngName, ClassCode, ClassName, SubclassCode, SubclassName, BeginDate, ConceptState]
    - [11010001, 云计算, Cloud Computing, 11, 科技, 1101, 信息技术, 2015-06-09, 1]
    - [11010002, 人工智能, Artificial Intelligence, 11, 科技, 1101, 信息技术, 2016-03-15, 1]
    - [11020001, 储能, Energy Storage, 11, 科技, 1102, 新能源, 2017-10-12, 1]
    - [12010001, 创新药, Innovative Drugs, 12, 民生, 1201, 医疗健康, 2018-04-10, 1]
  lc_coconcept:
    - [InnerCode, ConceptCode, InDate, OutDate, IndiState]
    - [云帆科技, 11010001, 2018-03-06, null, 1]
    - [墨石软件, 11010001, 2017-05-16, null, 1]
    - [长风物流, 11010001, 2019-04-09, 2020-09-15, 0]
    - [云帆科技, 11010002, 2019-02-19, 2019-11-12, 0]
    - [云帆科技, 11010002, 2020-07-06, null, 1]
    - [墨石软件, 11010002, 2021-03-02, null, 1]
    - [微澜芯片, 11010002, 2020-07-22, null, 1]
    - [萤火新能, 11020001, 2018-01-16, null, 1]
    - [北辰重工, 11020001, 2021-08-17, null, 1]
    - [澄海医药, 12010001, 2018-04-10, null, 1]
    - [松涛制药, 12010001, 2020-10-20, null, 1]
  lc_credit:
    - [CompanyCode, InitialInfoPublDate, InfoPublDate, ActionWays, EventProcedure, CurrencyUnit, Borrower, Lender,
       FirstLoanSum, LatestLoanSum, YearRate, LoanTerm]
    - [北辰重工, 2019-03-12, 2019-03-26, 1001, 1022, 1420, 本公司, 青岚银行股份有限公司, 800000000.0, 800000000.0, 0.0475, 36]
    - [北辰重工, 2020-04-14, 2020-04-21, 1001, 1019, 1420, 本公司, 示例商业银行, 1200000000.0, 1200000000.0, 0.0435, 60]
    - [北辰重工, 2020-09-08, 2020-09-15, 1005, 1019, 1420, 本公司, 青岚银行股份有限公司, 500000000.0, 500000000.0, null, 12]
    - [萤火新能, 2020-12-22, 2021-01-12, 1001, 1019, 1420, 本公司, 青岚银行股份有限公司, 600000000.0, 750000000.0, 0.041, 48]
    - [萤火新能, 2021-07-13, 2021-07-20, 1001, 1019, 1420, 萤火储能有限公司, 示例商业银行, 300000000.0, 300000000.0, 0.0395, 24]
    - [长风物流, 2019-08-20, 2019-08-27, 1001, 1022, 1420, 本公司, 示例商业银行, 250000000.0, 250000000.0, 0.046, 12]
    - [稻香食品, 2021-05-11, 2021-05-18, 1005, 1019, 1420, 本公司, 青岚银行股份有限公司, 90000000.0, 90000000.0, null, 12]
  lc_warrant:
    - [CompanyCode, InitialInfoPublDate, InfoPublDate, ActionWays, EventProcedure, CurrencyUnit, GuarantorCompany,
       SecuredParty, FirstGuaranteeSum, LatestGuaranteeSum, GuaranteeTerm]
    - [北辰重工, 2019-06-11, 2019-06-18, 1201, 1019, 1420, 本公司, 北辰矿机有限公司, 400000000.0, 400000000.0, 36]
    - [北辰重工, 2020-04-14, 2020-04-21, 1203, 1019, 1420, 北辰控股集团有限公司, 本公司, 1200000000.0, 1200000000.0, 60]
    - [萤火新能, 2021-03-09, 2021-03-16, 1201, 1019, 1420, 本公司, 萤火材料有限公司, 120000000.0, 150000000.0, 12]
    - [萤火新能, 2021-07-13, 2021-07-20, 1201, 1019, 1420, 本公司, 萤火储能有限公司, 300000000.0, 300000000.0, 24]
    - [长风物流, 2020-10-13, 2020-10-20, 1201, 1019, 1420, 本公司, 长风仓储有限公司, 80000000.0, 80000000.0, 24]
    - [澄海医药, 2021-09-07, 2021-09-14, 1201, 1001, 1420, 本公司, 澄海原料药有限公司, 60000000.0, 60000000.0, 12]
  mf_investadvisoroutline:
    - [InvestAdvisorCode, InvestAdvisorName, InvestAdvisorAbbrName, LegalRepr, GeneralManager, EstablishmentDate,
       RegCapital, RegAddr, OfficeAddr, Region, WebSite, Email]
    - [远山基金, 远山基金管理有限公司, 远山基金, 陶示例, 姜示例, 2003-04-15, 300000000.0, 上海市示例路201号, 上海市样本街201号, 310000,
       "https://farhill.example.com", service@farhill.example.com]
    - [白鹭基金, 白鹭基金管理有限公司, 白鹭基金, 戚示例, 谢示例, 2011-09-20, 150000000.0, 深圳市示例路202号, 深圳市样本街202号, 440300,
       "https://egret.example.com", service@egret.example.com]
  lc_indexbasicinfo:
    - [IndexCode, IndexType, ComponentType, PubOrgName, PubDate, BaseDate, BasePoint, WAMethod, ComponentSum, ComponentAdPeriod]
    - [示例10指数, 47, 1001, 示例指数有限公司, 2017-07-03, 2016-12-30, 1000.0, 42, 10, 183]
    - [示例科技指数, 44, 1001, 示例指数有限公司, 2019-01-02, 2018-12-28, 1000.0, 43, 4, 183]
  lc_indexcomponent:
    - [IndexInnerCode, SecuInnerCode, InDate, OutDate, Flag]
    - [示例10指数, 星河酒业, 2017-07-03, null, 1]
    - [示例10指数, 云帆科技, 2017-07-03, null, 1]
    - [示例10指数, 青岚银行, 2017-07-03, null, 1]
    - [示例10指数, 青岚保险, 2017-07-03, null, 1]
    - [示例10指数, 澄海医药, 2017-07-03, null, 1]
    - [示例10指数, 北辰重工, 2017-07-03, null, 1]
    - [示例10指数, 墨石软件, 2017-07-03, null, 1]
    - [示例10指数, 长风物流, 2017-07-03, null, 1]
    - [示例10指数, 松涛制药, 2017-07-03, 2020-06-15, 0]
    - [示例10指数, 萤火新能, 2020-06-15, null, 1]
    - [示例10指数, 稻香食品, 2017-07-03, 2021-06-15, 0]
    - [示例10指数, 微澜芯片, 2021-06-15, null, 1]
    - [示例科技指数, 云帆科技, 2019-01-02, null, 1]
    - [示例科技指数, 萤火新能, 2019-01-02, null, 1]
    - [示例科技指数, 墨石软件, 2019-01-02, null, 1]
    - [示例科技指数, 微澜芯片, 2020-12-14, null, 1]

# Company, first notice, millions of shares planned, and the day of completion (none if abandoned).
buybacks:
  - [云帆科技, 2019-05-14, 9, 2019-11-12]
  - [云帆科技, 2021-02-23, 6, 2021-08-24]
  - [澄海医药, 2020-03-17, 12, 2020-09-15]
  - [长风物流, 2021-04-13, 20, 2021-10-19]
  - [北辰重工, 2020-06-09, 30, null]
