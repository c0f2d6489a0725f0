# The kinds of thing that questions are about.
version: 1
kinds:
  share:
    zh: 公司|上市公司|企业|上市企业|股票|个股|票|证券|A股[上市](公司|股票|企业|市场)|A股|沪深(两市|A股)|两市|A股个股|沪深股票|股份公司|标的股票|内地上市公司
    en: >-
      company|listed company|stock|firm|enterprise|security|name|A share [listed] (company|stock|market)|A share|corporation|issuer|
      listed (firm|enterprise|stock|entity|corporation)|(public|publicly listed|publicly traded) company|individual stock|
      A share [listed] (firm|enterprise|security|name)|mainland [listed] (company|stock)|~equities
    table: secumain
    where: SecuCategory = 1
    key: InnerCode
    name: SecuAbbr
    full_name: ChiName
    days: qt_dailyquote
    peers: lc_exgindustry.FirstIndustryName
    staff: lc_staff.total
    priority: 9
    tickers: [secumain.SecuCode]
    markets: [SH, SS, SZ, BJ]
    names: [secumain.SecuAbbr, secumain.ChiName, secumain.ChiNameAbbr, secumain.EngName, secumain.EngNameAbbr,
            secumain.ExtendedAbbr, lc_stockarchives.ChiName, lc_stockarchives.AShareAbbr]
    former_names: [lc_namechange.ChiName, lc_namechange.ChiNameAbbr, lc_namechange.EngName, secumain.OtherNames]
    initials: [secumain.ChiSpelling]
    suffixes: &company_suffixes >-
      [集团][股份]有限公司|控股有限公司|有限责任公司|集团|控股|股份|A|W|SW|S|
      [group|holding] (co ltd|company limited|co limited|corporation|corp|inc|ltd|limited|plc)|group|holding
  hk:
    staff: hk_employeechange.QuaAfterChange
    zh: 港股|H股|港股(公司|股票|上市公司|市场)|香港[上市](公司|股票|市场)|~公司|~上市公司|~企业|~股票|~个股|~票|~证券|港股(个股|企业|证券)|在港上市(公司|企业|股票)|香港上市企业|香港股市
    en: >-
      Hong Kong stock|(Hong Kong|HK) [listed] (stock market|stock|share|company|market)|H share|~company|~listed company|~stock|~firm|~security|~name|
      (Hong Kong|HK) listed|(Hong Kong|HK) [listed] (firm|enterprise|security|equity|name)|(Hong Kong|HK) stock (company|security)|H share (company|stock|market)|~enterprise
    table: hk_secumain
    key: InnerCode
    name: SecuAbbr
    full_name: ChiName
    days: cs_hkstockperformance
    currency: [港元, HKD]
    priority: 8
    tickers: [hk_secumain.SecuCode]
    markets: [HK]
    names: [hk_secumain.SecuAbbr, hk_secumain.ChiName, hk_secumain.EngName, hk_secumain.EngNameAbbr,
            hk_stockarchives.ChiName]
    former_names: [hk_secumain.FormerName, hk_secumain.OtherNames]
    initials: [hk_secumain.ChiSpelling]
    suffixes: *company_suffixes
  us:
    zh: 美股|美股(公司|股票|上市公司|市场)|美国上市(公司|股票)|~公司|~上市公司|~企业|~股票|~个股|~票|~证券|美股(个股|企业|证券)|在美上市(公司|企业|股票)|美国(股票|股市|上市企业)
    en: >-
      US stock|(US|U.S.|American) [listed] (stock market|stock|share|company|market)|~company|~listed company|~stock|~firm|~security|~name|
      (US|U.S.|American) [listed] (firm|enterprise|security|equity|name)|(US|U.S.) stock (company|security)|~enterprise
    table: us_secumain
    key: InnerCode
    name: SecuAbbr
    full_name: EngName
    days: us_dailyquote
    currency: [美元, USD]
    priority: 7
    tickers: [us_secumain.SecuCode]
    markets: [US, "O", "N"]
    names: [us_secumain.SecuAbbr, us_secumain.ChiName, us_secumain.EngName, us_companyinfo.EngName,
            us_companyinfo.ChiName, us_companyinfo.EngNameAbbr]
    former_names: [us_secumain.OtherNames]
    initials: [us_secumain.ChiSpelling]
    suffixes: *company_suffixes
  fund:
    zh: 基金|基金产品|公募基金|证券投资基金|公募产品
    en: fund|mutual fund|fund product|(public|publicly offered|investment|securities investment) fund
    table: secumain
    where: SecuCategory IN (8, 13)
    key: InnerCode
    name: SecuAbbr
    full_name: ChiName
    peers: mf_fundarchives.FundTypeCode
    priority: 6
    tickers: [secumain.SecuCode]
    markets: [OF, SH, SZ]
    names: [secumain.SecuAbbr, secumain.ChiName, secumain.ChiNameAbbr, secumain.EngName, mf_fundprodname.DisclName]
    initials: [secumain.ChiSpelling]
  manager:
    zh: 基金公司|基金管理公司|公募(基金公司|机构)|~公司|基金管理(机构|企业)|资管公司|~机构
    en: >-
      fund company|fund management (company|firm)|fund house|~house|asset manager|~company|~firm|fund (firm|family|management institution)|mutual fund (company|house|firm)|
      asset management (company|firm)|AMC
    table: mf_investadvisoroutline
    key: InvestAdvisorCode
    name: InvestAdvisorAbbrName
    full_name: InvestAdvisorName
    priority: 5
    names: [mf_investadvisoroutline.InvestAdvisorAbbrName, mf_investadvisoroutline.InvestAdvisorName,
            lc_instiarchive.EngName, lc_instiarchive.AbbrEngName]
    suffixes: "[基金]管理[股份]有限公司|管理[股份]有限公司|管理有限责任公司|[股份]有限公司|[management] (co ltd|company limited)"
  index:
    zh: 指数|股票指数|股指
    en: index|indices|indexes|(stock|market|equity) (index|indices|indexes)
    table: secumain
    where: SecuCategory = 4
    key: InnerCode
    name: SecuAbbr
    full_name: ChiName
    priority: 4
    tickers: [secumain.SecuCode]
    markets: [SH, SZ, CSI]
    names: [secumain.SecuAbbr, secumain.ChiName, secumain.EngName, secumain.EngNameAbbr]
    suffixes: 指数|index
    aliases:
      上证指数: 上证综指|上证综合指数|沪指|沪综指|(Shanghai|SSE) Composite
      深证成指: 深成指|深证成份指数|(Shenzhen|SZSE) Component
      创业板指: 创业板指数|ChiNext (index|price index)
      科创50: STAR 50
      上证50: (SSE|Shanghai) 50|SSE50
      上证180: SSE 180
      沪深300: CSI 300|CSI300|HS300
      中证100: CSI 100
      中证500: CSI 500|CSI500|ZZ500
      中证800: CSI 800
      中证1000: CSI 1000|CSI1000
      中证红利: CSI Dividend
  industry:
    zh: 行业|申万行业|行业板块|~板块|子行业|行业分类板块|~产业
    en: industry|(Shenwan|SW) industry|sector|sub industry|industry (sector|category|group)|subsector
    table: industries
    key: Name
    name: Name
    days: lc_industryvaluation
    priority: 3
    names: [industries.Name]
    suffixes: Ⅱ|Ⅲ
    aliases:
      农林牧渔: 申万农林牧渔|农林牧渔业|agriculture|agriculture forestry (animal husbandry|husbandry) and fishery|农业|agriculture forestry [animal] husbandry [and] (fishery|fishing)|farming
      基础化工: 申万基础化工|化工|[basic] chemical[s]|chemical industry|basic chemical industry
      钢铁: 申万钢铁|钢铁业|steel|iron and steel|steel and iron
      有色金属: 申万有色金属|有色|(nonferrous|non ferrous) [metal|metals]
      电子: 申万电子|electronics
      家用电器: 申万家用电器|家电|(home|household) appliance[s]|appliance[s]|(home|household) electrical appliances|electrical appliances
      食品饮料: 申万食品饮料|食饮|food [and] beverage[s]|F&B|food [and] drink[s]|beverage[s] and food
      纺织服饰: 申万纺织服饰|纺服|纺织服装|textile[s] [and] (apparel|clothing)|textile[s]
      轻工制造: 申万轻工制造|轻工|light (manufacturing|industry)|light industry manufacturing|light industrial manufacturing
      医药生物: >-
        申万医药生物|医药|生物医药|pharma|pharmaceutical[s]|(pharma|pharmaceutical[s]) [and] (biotech|biotechnology|biology)|healthcare|
        (medical|medicine|medicines|pharmaceutical) [and] (biology|biological|biotech|biotechnology|bio)|biomedicine|biopharma|biopharmaceutical[s]|medicine
      公用事业: 申万公用事业|[public] utilities
      交通运输: 申万交通运输|交运|transportation|transport|transportation and logistics|traffic and transportation
      房地产: 申万房地产|地产|房企|real estate|property|realty
      商贸零售: 申万商贸零售|商贸|商业贸易|(commerce|trade) [and] retail|retailing|(commercial|business) (retail|trade)|retail trade
      社会服务: 申万社会服务|社服|(social|consumer) services
      综合: 申万综合|conglomerates
      建筑材料: 申万建筑材料|建材|(building|construction) material[s]
      建筑装饰: 申万建筑装饰|建筑|construction [and] decoration|(building|architectural) decoration|construction
      电力设备: 申万电力设备|电气设备|电新|(power|electrical|electric power) equipment|electric equipment
      国防军工: 申万国防军工|军工|[national] (defence|defense)|military|[national] (defence|defense) [and] military|military industry|aerospace and (defence|defense)
      计算机: 申万计算机|computer[s]
      传媒: 申万传媒|media
      通信: 申万通信|telecom[s]|telecommunication[s]|communication[s]
      银行: 申万银行|银行业|bank[s]|banking
      非银金融: 申万非银金融|非银|非银行金融|(non bank|nonbank) (financials|finance)|(non bank|nonbank|non banking) (financial|finance|financial services)
      汽车: 申万汽车|auto[s]|automobile[s]|automotive|car[s]|automaker[s]
      机械设备: 申万机械设备|机械|machinery [and equipment]|mechanical equipment|machinery equipment|industrial machinery
      煤炭: 申万煤炭|coal
      石油石化: 申万石油石化|石化|oil [and] (petrochemicals|gas)|petroleum [and] petrochemicals|petrochemical[s]
      环保: 申万环保|environmental protection|environmental|environment protection
      美容护理: 申万美容护理|美护|beauty [and personal] care|beauty
      白酒Ⅱ: baijiu|liquor|Chinese (liquor|spirits)|white (liquor|spirits)|酒企
      证券Ⅱ: 券商|证券公司|broker[s]|brokerage[s]|securities (firm|firms|company|companies)|securities industry|brokerage firms
      保险Ⅱ: 保险公司|险企|insurance|insurer[s]
      国有大型银行Ⅱ: 国有大行|国有银行|[large] state owned banks
      股份制银行Ⅱ: 股份行|joint stock banks|joint stock commercial banks|股份制商业银行
      城商行Ⅱ: 城市商业银行|city commercial bank[s]|city bank[s]|urban commercial bank[s]
      农商行Ⅱ: 农村商业银行|rural commercial bank[s]
      多元金融: diversified financials
      房地产开发: (property|real estate) (development|developers)
      半导体: semiconductor[s]
      半导体设备: semiconductor equipment
      消费电子: consumer electronics
      光学光电子: optoelectronics
      印制电路板: PCB|printed circuit boards
      软件开发: 软件|software [development]
      IT服务Ⅱ: IT services
      计算机设备: computer (equipment|hardware)
      通信设备: (telecom|communication) equipment
      游戏Ⅱ: gaming|games
      出版: publishing
      电池: battery|batteries
      光伏设备: (photovoltaic|solar|PV) equipment|photovoltaics
      风电设备: wind power equipment
      风电零部件: wind (power|turbine) (components|parts)
      电网设备: "[power] grid equipment"
      电力: electric power|power generation
      火力发电: 火电|thermal power
      水力发电: 水电|hydropower
      核力发电: 核电|nuclear power
      中药Ⅱ: 中成药|traditional Chinese medicine|TCM
      化学制药: 化药|chemical (pharmaceuticals|drugs)
      生物制品: biologics|biological products
      医疗器械: medical device[s]|medical (instruments|apparatus)
      医疗服务: (medical|healthcare) services
      医疗研发外包: CXO|CRO
      白色家电: 白电|white goods
      黑色家电: 黑电|brown goods
      饮料乳品: beverages [and] dairy
      乳品: 乳业|乳制品|dairy
      调味发酵品Ⅱ: 调味品|condiments
      食品加工: food processing
      养殖业: 养殖|livestock farming|animal farming
      生猪养殖: 养猪|(hog|pig) farming
      饲料: animal feed
      乘用车: passenger (cars|vehicles)
      商用车: commercial vehicles
      汽车零部件: 汽零|汽配|auto (parts|components)
      工程机械: construction machinery
      自动化设备: automation [equipment]
      专用设备: (special|specialised|specialized) equipment
      轨交设备Ⅱ: 轨道交通设备|rail [transit] equipment
      航空装备Ⅱ: aviation equipment
      军工电子Ⅱ: (defence|defense|military) electronics
      工业金属: industrial metals
      能源金属: energy metals
      煤炭开采: coal mining
      化学制品: chemical products
      化学纤维: 化纤|chemical (fibres|fibers)
      农化制品: 农化|agrochemicals
      水泥: cement
      造纸: papermaking
      基础建设: 基建|infrastructure construction
      物流: logistics
      快递: express delivery
      航空机场: (airlines|aviation) [and] airports
      航空运输: 航空公司|航司|airline[s]
      航运港口: shipping [and] ports
      港口: ports
      铁路公路: (railways|rail) [and] (highways|roads)
      酒店餐饮: hotels [and] (restaurants|catering)
      化妆品: cosmetics
      专业工程: (specialised|specialized|professional) engineering
      地面兵装Ⅱ: ground (weapons|armaments|military equipment)
      炼化及贸易: refining [and chemicals] and (trade|trading)
      普钢: (ordinary|common|carbon) steel
      一般零售: general retail
      化学原料: chemical raw materials
      种植业: crop (farming|planting)|planting
      广告营销: advertising [and] marketing|advertising
      元件: electronic components
      装修建材: (decoration|decorative|renovation) [and] [building] materials
      家居用品: (household|home) (products|goods|furnishings)
      环境治理: environmental (governance|treatment|management|remediation)
      电子化学品Ⅱ: electronic chemicals
      通信服务: (telecom|communication) services
      数字媒体: digital media
      医疗美容: medical (aesthetics|beauty)
      农产品加工: agricultural (product|products) processing
      小金属: minor metals
      房屋建设Ⅱ: (housing|building) construction
      油服工程: oilfield [services and] engineering
      服装家纺: (apparel|clothing) [and] home textiles
      电机Ⅱ: electric motors
      医药商业: (pharmaceutical|drug) (commerce|distribution)
      航天装备Ⅱ: (aerospace|space) equipment
      旅游零售Ⅱ: (travel|tourism) retail
      汽车服务: (auto|automotive|automobile) services
      非金属材料Ⅱ: (non metallic|nonmetallic) materials
      住宅开发: residential development
      商业地产: commercial (property|real estate)
      电池化学品: battery chemicals
      面板: display panels
      空调: air (conditioners|conditioning)
      原料药: active pharmaceutical ingredients
      化学制剂: chemical (preparations|formulations)
      风力发电: wind power generation
      风电整机: wind turbine[s]
      激光设备: laser equipment
      数字芯片设计: digital chip design
      模拟芯片设计: analog chip design
      光伏电池组件: (photovoltaic|solar|PV) [cells and] modules
      硅料硅片: silicon (materials and wafers|wafers)
      逆变器: inverter[s]
      锂电池: lithium battery
      安防设备: (security|surveillance) equipment
      工控设备: industrial control equipment
      医疗设备: medical equipment
      医疗耗材: medical consumables
      疫苗: vaccine[s]
      稀土: rare earth[s]
      动力煤: (thermal|steam) coal
      焦煤: coking coal
      电信运营商: 运营商|telecom (operators|carriers)
      铁路运输: (rail|railway) (transport|transportation)
      航运: shipping
      机场: airports
      软饮料: soft drinks
  concept:
    zh: 概念|概念板块|题材|~板块|概念题材|题材板块|主题板块|子类概念|子概念|细分概念
    en: >-
      concept|concept (sector|board|plate|block)|theme|~sector|(conceptual|thematic|theme) (sector|board|plate)|concept (segment|section|theme)|
      (sub|subcategory|subclass|child) concept|~plate
    table: lc_conceptlist
    key: ConceptCode
    name: ConceptName
    priority: 2
    names: [lc_conceptlist.ConceptName, lc_conceptlist.ConceptEngName]
    suffixes: 概念|concept
    aliases:
      芯片概念: chip[s]
      人工智能: AI
      新能源汽车: 新能源车|电动车|电动汽车|NEV|EV|electric vehicle[s]|new energy vehicle
      锂电池概念: 锂电|lithium batteries
      光伏概念: 太阳能|photovoltaic|solar|PV
      风电概念: wind energy
      氢能源: 氢能|hydrogen
      储能概念: battery storage
      碳中和: 双碳|carbon neutral
      机器人概念: robot[s]
      无人驾驶: 自动驾驶|self driving|driverless
      虚拟现实: VR概念|VR concept
      数字货币: 数字人民币|digital yuan
      互联网金融: 互金|online finance
      电子商务: 电商|ecommerce
      网络游戏: 网游|online gaming
      网络安全: cyber security|network security
      云计算: cloud
      稀土永磁: rare earth magnets
      医美概念: aesthetic medicine
      生物疫苗: 疫苗概念
      养老产业: 养老概念
      白酒概念: liquor
      猪肉概念: hog
      一带一路: Belt and Road Initiative|One Belt One Road|BRI
      粤港澳大湾区: 大湾区|粤港澳
      雄安新区: 雄安|Xiongan
      长三角一体化: 长三角概念
      海南自贸港: 海南自贸区|Hainan FTP
      国企改革: SOE reform
      融资融券: 两融|两融标的
  csrc_industry:
    zh: 证监会行业
    en: CSRC industry
    table: csrc_industries
    key: Name
    name: Name
    priority: 1
    names: [csrc_industries.Name]
