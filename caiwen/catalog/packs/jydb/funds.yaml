# Mutual funds, the firms that manage them, and their distributions.
version: 1
tables:
  mf_fundarchives:
    zh: 基金概况|基金档案
    en: fund profile
    about: >-
      A fund share class (MainCode groups classes); names are in secumain. Manager is the person, InvestAdvisorCode the firm.
      Type is the operating form, FundTypeCode the asset class. FoundedSize is units at launch, not current size. 成立 is EstablishmentDate.
    shape: profile
    of: {fund: InnerCode, manager: InvestAdvisorCode}
    priority: 1
    amount: FoundedSize
    show: [FundTypeCode, EstablishmentDate, Manager, FoundedSize]
    verbs:
      - 管理|在管|旗下|名下|掌管|负责|采用|管|管着|运作|打理|执掌|掌舵|发售|份额类别分开[数|算|计]|份额分开(数|算|计)|AC[类|份额]分开(算|数|计)
      - >-
        manage|managed|managing|run|ran|running|offer|under management|oversee|oversaw|overseen|operate|operated|handle|handled|administer|administered|issue|issued|
        adopt|adopted|own|owned|(count|counting) (share classes|A and C classes|A and C share classes|classes) separately|[share] classes counted separately
    columns:
      InvestAdvisorCode:
        zh: 基金管理人|管理人|[所属|所在]基金[管理]公司|(所属|所在)公司|管理公司|基金管理(机构|方)|管理机构|发行公司
        en: >-
          fund company|[fund] management (company|firm)|fund house|asset manager|investment (adviser|advisor)|(managing|manager|issuing) (company|firm|institution)|
          [fund] management institution|fund administrator
        refers: manager
        joins: mf_investadvisoroutline.InvestAdvisorCode
      Manager:
        zh: 基金经理|[现任]基金经理|管理经理|~经理|谁在管|谁管|基金(经理人|管理者)|掌舵人|投资经理|操盘手
        en: fund manager|portfolio manager|PM|~manager|who (manages|runs)|(managing|investment) manager|fund manager name|who (manage|managed|is managing)
        values: global
        listed: true
      EstablishmentDate:
        zh: 成立日期|[基金](成立|设立)(日期|时间|日)|[基金]合同生效日[期]|~生效(日期|时间|日)
        en: >-
          inception date|(inception|launch|establishment|founding) (date|time)|date of (inception|establishment)|~effective date|
          (founded|established|setup|set up|creation|formation) date|date (established|founded|launched)|contract effective date|(time|date) of launch
        verbs:
          - 成立|设立|新成立|~生效|~发行|~新发|创立|建立|新设[立]|推出|发起设立
          - >-
            established|establish|launch|launched|set up|founded|incepted|newly established|~(become|became) effective|created|newly (launched|founded|set up|issued)|
            (take|took|come into|came into) effect|roll out|rolled out
      ListedDate:
        zh: 上市日期|上市(时间|日)
        en: listing date|date of listing
        verbs: [上市|挂牌, listed]
      StartDate: {zh: 存续期起始日|~起始日期, en: ~start date}
      ExpireDate:
        zh: 存续期截止日|~到期(日|日期|时间)
        en: ~expiry date|~maturity date|(expiration|termination|end) date of (duration|term)|~expiration date
        verbs: [~到期, ~expire|~expired|~mature|~matured]
      StClearingDate: {zh: 清算起始日|清盘日期, en: liquidation date, verbs: [清盘|~清算, liquidated|wound up]}
      LastOperationDate: {zh: 最后运作日, en: last operating day}
      FoundedSize:
        zh: 设立规模|[基金](设立|成立|募集|首募|发行|初始)(规模|份额)|基金规模|规模|(成立|设立)时[的](规模|份额)|募集总(规模|份额)|基金份额|份额规模|首发(规模|份额)|~盘子|~募集[了]|首募|首募(金额|份数)
        en: >-
          size at launch|(launch|initial|founding|inception|fundraising|establishment|fund) (size|scale)|units at launch|size|scale|~at launch|
          (initial|launch|inception|issuance|issue|offering|founding) (units|shares)|(issuance|issue|offering|raised|fund raising|established|setup) (size|scale)|
          (size|scale) at (inception|establishment|founding)|~at inception
        unit: units
        over: sum
        note: [规模指成立时的份额，不是当前规模, "Size is the units at launch, not the current size"]
      FundTypeCode:
        zh: 基金类别|基金(类型|种类|分类)|~类别|~类型
        en: fund type|fund (category|categories|class)|type of fund|asset class|~type|~category|fund (classification|kind)|(kind|category) of fund
        codes:
          1101: ["股票型|股票[型]基金|股基|股票类[基金]", "equity|(equity|stock) fund|stock type|(equity|stock) (type|oriented|based) [fund]"]
          1103: ["混合型|混合[型]基金|混基|混合类[基金]", "hybrid|(hybrid|mixed|balanced) fund|~mixed|(hybrid|mixed) (type|allocation|asset) [fund]|blended fund"]
          1105: ["债券型|债券[型]基金|债基|债券类[基金]|固收[类]基金", "bond|(bond|fixed income) fund|bond (type|oriented|based) [fund]|debt fund"]
          1107: ["保本型|保本[型]基金", capital-guaranteed|guaranteed fund]
          1109: ["货币型|货币[型|市场]基金|货基|货币类[基金]", "money market|money [market] fund|(monetary|currency) [type|market] fund|money type [fund]|MMF"]
          1199: [~其他型, ~other type]
          1200: ["基础设施基金|[公募]REITs", infrastructure REIT|REIT]
      Type:
        zh: "[基金]运作方式|运作(模式|类型|形式)|~怎么运作|~如何运作"
        en: >-
          operating form|(operation|operating|operational) (mode|method|type)|mode of operation|fund structure|
          (operation|operating|operational) (form|model|style|structure|way)|(method|way|form) of operation|how+operated
        codes:
          1: [契约型封闭式, contractual closed-end]
          2: [~开放式|普通开放式, ~open-ended|ordinary open ended]
          3: ["LOF|LOF基金|上市[型]开放式基金", LOF|listed open ended fund]
          4: ["ETF|ETF基金|交易型开放式[指数]基金", ETF|exchange traded fund]
          6: [创新型封闭式, innovative closed-end]
          7: ["开放式带固定封闭期|定期开放[式]|定开", periodically open|regular open]
          8: ["ETF联接基金|[ETF]联接[基金]", "ETF feeder|[ETF] (feeder|link|connection) fund"]
      InvestmentType:
        zh: "[基金]投资类型"
        en: investment type|type of investment|investment category
        codes:
          7:
            - 指数型|指数[型]基金|被动[指数]型|被动投资|被动[投资]策略|被动[型|指数]基金|被动式
            - >-
              index-tracking|index fund|index type|passive|passively managed|(index|indexed) (type|based|tracking) fund|
              passive (fund|investment|strategy|investment strategy|index fund)|tracker [fund]
          8: ["优化指数型|指数增强[型]|增强指数型", enhanced index|index enhanced]
          16: ["非指数型|主动[管理]型|主动基金", actively managed|non index|active fund]
      InvestStyle:
        zh: "[基金]投资风格|~风格"
        en: investment style|~style|investing style|style of investment|fund style
        codes:
          1: [普通股票型, ordinary equity]
          4: [~货币市场, ~money-market style]
          5: [积极债券型, aggressive bond]
          7: [普通债券型, ordinary bond]
          8: [短债型|短债, short-term bond|short bond]
          10: [积极配置型, aggressive allocation]
          11: [保守混合型, conservative allocation]
          39: [可转债型, ~convertible bond]
          40: [纯债型, pure bond]
          41: [纯债型封闭, closed pure bond]
          59: [灵活配置型|灵活配置, flexible allocation]
          84: [香港股票型基金, Hong Kong equity]
          113: [信用债, credit bond]
          116: [利率债, rate bond|interest rate bond]
          119: ["大盘成长[股票]", large-cap growth]
          120: ["大盘平衡[股票]", large-cap blend]
          121: ["大盘价值[股票]", large-cap value]
          122: ["中盘成长[股票]", mid-cap growth]
          123: ["中盘平衡[股票]", mid-cap blend]
          124: [积极配置-大盘成长, aggressive allocation large-cap growth]
          125: [积极配置-大盘平衡, aggressive allocation large-cap blend]
          126: [积极配置-中小盘, aggressive allocation small and mid-cap]
      FundNature:
        zh: 基金性质
        en: fund nature|nature of the fund
        codes: {1: [常规基金, conventional fund], 2: ["QDII[基金]", "QDII [fund]"], 3: [互认基金, mutual recognition fund]}
      FloatType:
        zh: 发售方式|发售渠道
        en: offering channel|(offering|sale) method|(issuance|distribution|sales) channel
        codes: {1: [~仅场内|~场内发售, ~on exchange only], 2: [~仅场外|~场外发售, ~off exchange only], 3: [~场内和场外, ~on and off exchange]}
      PerformanceBenchMark:
        zh: 业绩比较基准|业绩基准|比较基准|~基准|业绩(衡量|对比|参考)基准|跟踪基准
        en: benchmark|performance benchmark|performance (comparison|comparative) (benchmark|standard|basis)|(comparison|comparative) benchmark|benchmark index
        searchable: true
      InvestTarget: {zh: 投资目标|投资标的|投资目的, en: investment (objective|target|goal)|investment (aim|purpose)|~objective}
      InvestOrientation: {zh: "[基金]投资方向|投资策略|投向", en: investment (strategy|direction|orientation)|investment focus|~strategy}
      InvestField: {zh: 投资范围|投向领域|投资领域, en: investment (scope|universe|field)|investment (range|area)|scope of investment}
      RiskReturncharacter:
        zh: 风险收益特征|风险特征|风险(收益特点|等级|水平)
        en: risk-return profile|risk return (characteristic|feature)|risk profile|risk (and return|reward) (characteristic|profile|feature)|risk level
      ProfitDistributionRule:
        zh: 收益分配原则|分红(原则|政策|规则)
        en: distribution policy|(dividend|distribution) (policy|rule|principle)|(profit|income|earnings) distribution (policy|rule|principle)
      BriefIntro: {zh: 基金简介|基金介绍|~简介, en: "fund description|fund (introduction|overview)|fund (summary|brief)|~[brief] introduction"}
      MainCode: {zh: "[基金]主代码", en: main code|master code, type: text}
      ApplyingCodeFront: {zh: "[前端]申购代码", en: "[front end] (subscription|purchase) code", type: text}
      ApplyingCodeBack: {zh: 后端申购代码, en: back-end (subscription|purchase) code, type: text}
      ExApplyingCode: {zh: 场内申购赎回代码|场内代码, en: on-exchange code, type: text}
      ExApplyingAbbr: {zh: 场内申购赎回简称, en: on-exchange subscription name}
      LowestSumSubLL:
        zh: 最低认购金额[下限]|认购起点|最低认购[额]|认购(门槛|下限)
        en: minimum [initial] subscription [amount]|(lowest|lower limit of [minimum]) subscription amount|subscription (threshold|minimum)
        unit: yuan
        over: none
      LowestSumPurLL:
        zh: 最低申购金额[下限]|申购起点|起购金额|最低申购[额]|申购(门槛|下限)|起投金额|起购点
        en: minimum (purchase|investment) [amount]|(lowest|lower limit of [minimum]) purchase amount|purchase (threshold|minimum)
        unit: yuan
        over: none
      LowestSumRedemption: {zh: 最低赎回份额, en: "minimum redemption [units]|(minimum|lowest) redemption (shares|share amount|amount)", unit: units, over: none}
      LowestSumForHolding: {zh: 最低持有份额, en: "minimum holding [units]|(minimum|lowest) (holding shares|shares held|units held)", unit: units, over: none}
      # Not keyed by its column, to which the dictionary gives another column's codes.
      redemption_days:
        sql: DeliveryDays
        zh: 赎回款到账天数|赎回[款]到账[时间]|赎回(款|资金|款项)+到账
        en: >-
          redemption settlement days|redemption payment days|redemption (arrival|settlement|payment) (time|period|days)|days for redemption (proceeds|money|funds) to arrive|
          redemption (money|proceeds|cash)+(arrive|arrival|credited|paid out)
        unit: days
        over: none
      PRconfirmationdate: {zh: 申赎确认日|申赎确认天数, en: confirmation days, type: number, unit: days, over: none}
      LargeRedemptionRatio: {zh: "巨额赎回[认定]比例", en: large redemption (threshold|ratio), unit: fraction, over: none}
      OTCProfitDistri:
        zh: 场外收益分配方式|收益分配方式|分红方式
        en: distribution method|dividend (method|option)
        codes:
          1: [~仅现金分红, ~cash only]
          2: [~仅红利再投资, ~reinvestment only]
          3: [~现金分红或红利再投资, ~cash or reinvestment]
          4: [~不分配, ~no distribution]
      RegInstCode: {joins: lc_instiarchive.CompanyCode}
    conditions:
      open_ended: {zh: 开放式基金, en: open-ended fund|open end fund, sql: "Type IN (2, 3, 4, 7, 8)",
                   note: [开放式基金含LOF、ETF、联接基金和定期开放基金, "Open-ended funds include LOFs, ETFs, feeders and periodically open funds"]}
      closed_end: {zh: "封闭式[基金]", en: "closed-end [fund]", sql: "Type IN (1, 6)"}
      pure_bond: {zh: "纯债[基金]", en: pure bond fund, sql: "InvestStyle IN (40, 41)"}
      initiated:
        zh: 发起式[基金]
        en: sponsor-seeded [fund]|initiated fund|initiating fund|(sponsored|sponsor initiated|seed|seeded|initiator) [type] fund
        sql: IfInitiatingFund = 2
      fof: {zh: "FOF[基金]|基金中基金", en: FOF|fund of funds, sql: IfFOF = 1}
      pension: {zh: "养老目标[基金]", en: "pension target [fund]|retirement fund", sql: IfPensionTarget = 1}

  mf_investadvisoroutline:
    zh: 基金管理人概况
    en: fund company profile
    about: >-
      A fund management firm, by InvestAdvisorCode. Region is a six-digit administrative code of a city (lc_areacode.AreaCode), not an
      AreaInnerCode. Its funds are in mf_fundarchives.
    shape: profile
    of: {manager: InvestAdvisorCode}
    priority: 2
    verbs: [注册|位于|担任, registered|located|based]
    show: [LegalRepr, EstablishmentDate, RegCapital, WebSite]
    columns:
      InvestAdvisorName: {zh: "[公司]全称|中文(全称|名称)|(基金管理人|公司)名称", en: full name|(company|legal|Chinese) name|full (company|Chinese) name|Chinese full name}
      InvestAdvisorAbbrName: {zh: "[公司|基金管理人]简称", en: short name|abbreviation|abbreviated name|abbreviated|(company|Chinese) abbreviation}
      InvestAdvisorCode: {zh: 基金公司代码|公司代码|管理人代码, en: fund company code|company code, unit: id}
      LegalRepr: {zh: 法人代表|法定代表人|法人|法定代表, en: legal representative|legal rep|legal person|(legal person|corporate) representative}
      GeneralManager: {zh: 总经理|总裁|CEO, en: general manager|CEO|chief executive|president|chief executive officer|~GM}
      EstablishmentDate:
        zh: 成立日期|[公司](成立|设立|创立)(日期|时间)|成立日|(创建|创办|注册)(日期|时间)
        en: >-
          founding date|(establishment|incorporation|foundation|founding) (date|time)|date of (establishment|incorporation|founding)|
          (founded|established|inception) date|time of establishment
        verbs: [成立|设立|创立|创办, founded|established|establish|incorporated|set up]
      RegCapital: {zh: 注册资本|注册资金|注册资本金, en: registered capital|(registration|authorized|authorised) capital, unit: yuan, over: none}
      OrganizationForm:
        zh: 组织形式|企业(性质|类型)|组织(类型|结构形式)|公司(性质|类型)
        en: >-
          legal form|(organisation|organization|organizational) form|(organisation|organization|organizational) (type|structure)|
          (form|type) of (organisation|organization)|(company|enterprise) (type|nature)
        codes:
          100: [~内资企业|~内资, ~domestic enterprise]
          150: [~有限责任公司, ~limited liability company]
          159: [~其他有限责任公司, ~other limited liability company]
          160: [~股份有限公司, ~joint-stock company]
          210: [~港澳台合资, ~Greater China joint venture]
          310: [~中外合资, ~Sino-foreign joint venture]
          900: [~其他性质, ~other form]
      Region:
        zh: "[所属|所在]地区|[所在]城市|区域|所在地|注册城市"
        en: region|city|cities|location|~area
        joins: lc_areacode.AreaCode
        codes_from: >-
          SELECT DISTINCT m.Region, a.AreaChiName,
          SUBSTR(a.AreaEngName, 1, 1) || LOWER(REPLACE(REPLACE(REPLACE(SUBSTR(a.AreaEngName, 2) || '.', ' Shi.', ''), '.', ''), ' ', ''))
          FROM mf_investadvisoroutline AS m JOIN lc_areacode AS a ON a.AreaCode = m.Region WHERE a.IfEffected = 1
      RegAddr:
        zh: "[公司]注册地址|注册地|[公司]地址|注册地点"
        en: registered address|registered (office|location)|address|(registration|registered) (address|place)|place of registration|where+registered
        searchable: true
      OfficeAddr: {zh: "[公司]办公地址|办公地[点]|办公|总部[地址]", en: "office address|head office|headquarters|headquartered|office [location]|(business|headquarters) address", searchable: true}
      ContactAddr: {zh: 联系地址|通讯地址, en: contact address|mailing address}
      ZipCode: {zh: 邮编|邮政编码, en: postcode|postal code|zip code|zip, type: text}
      Email: {zh: "邮箱|[公司|客服][电子]邮箱[地址]|电子邮件", en: "email|(email|e-mail) [address]"}
      Tel: {zh: "电话|[公司|联系]电话[号码]|联系方式", en: "phone number|[contact] (phone|telephone) [number]"}
      ServiceLine:
        zh: 客服热线|客服电话|服务热线|热线|客户服务(电话|热线)|客服(号码|联系方式)|咨询电话
        en: >-
          service hotline|customer service (hotline|line|number|phone)|hotline|customer (hotline|service telephone|service phone number|service hotline number)|
          service (line|phone|number)|hotline number
        type: text
      Fax: {zh: "传真|传真(号码|号)", en: fax number|fax}
      WebSite: {zh: "公司网址|[公司|官方](网址|网站|主页)|[公司]官网[地址|网址]|网站地址", en: "website|[official] (website|web site|homepage) [address]|URL|web address|official site"}
      LinkMan: {zh: 联系人, en: contact person|contact|liaison}
      Background: {zh: "公司简介|公司(介绍|背景)|简介|背景[介绍]", en: "company description|company (background|introduction)|background [introduction]|[brief] introduction|company overview"}
      TACode: {zh: 注册登记代码|TA代码, en: TA code|transfer agent code, unit: id}

  mf_dividend:
    zh: 分红|基金分红|收益分配|派现|派息|分过红|分红(方案|记录)|红利|分红(事件|派息|情况)|现金分红|利润分配|分了+红|分+次红
    en: >-
      distribution|[fund|cash] dividend|dividend (distribution|payment)|payout|(pay|paid|distribute|distributed)+dividend|(profit|income) distribution|
      dividend (plan|record|event|payout)
    about: >-
      A fund's distribution; use IfDistributed = 1. EndDate is the profit base date; the notice, ex-date and payment follow. Both ratios
      are yuan per 10 units. YTD and Since columns are running totals, and total amounts are mostly NULL.
    shape: event
    of: {fund: InnerCode}
    time: EndDate
    amount: DividendRatioBeforeTax
    show: [EndDate, ExRightDate, DividendRatioBeforeTax]
    defaults:
      - {sql: IfDistributed = 1}
    verbs: [派|派发|分配|进行|实施|拿到|领到|获得|发|分, pay|paid|distribute|distributed|make|made|receive|received|paying|declare|declared]
    columns:
      DividendRatioBeforeTax:
        zh: 每10份税前分红|[分红]派现比例|税前(分红|派现)[比例|金额]|含税(分红|派现)|每(10|十)份(分红|派现|派)[金额]|分红比例|~税前|~10派|每(10|十)份[基金][份额](派息|红利|派发红利|派发现金|收益分配)|派息比例|税前(红利|派息)|~含税|~每(10|十)份
        en: >-
          pre-tax dividend per 10 units|(pre tax|pretax|gross) (dividend|distribution)|(dividend|distribution) (before tax|per 10 units)|
          [dividend|cash] (distribution|payout) ratio|dividend ratio|~pre tax|~before tax|~per 10 units|
          (pre tax|pretax|before tax) (dividend|distribution|payout) (ratio|rate|amount)|dividend (payout|distribution) rate|
          [cash] (dividend|distribution|payout) (per|for every) (10|ten) [fund] (units|shares)
        unit: yuan
        over: sum
      ActualRatioAfterTax:
        zh: 每10份税后分红|税后(分红|派现|实派)[比例|金额]|实派比例|~税后|税后(红利|派息|分红收益)
        en: >-
          after-tax dividend per 10 units|(after tax|post tax|net) (dividend|distribution)|(dividend|distribution) after tax|~after tax|~post tax|
          (after tax|post tax) (dividend|distribution|payout) (ratio|rate|amount|income)|actual (distribution|payout|dividend) ratio
        unit: yuan
        over: sum
      per_unit:
        zh: 每份分红|每份(派现|派息)|单位分红|每份基金分红
        en: dividend per unit|distribution per (unit|share)|~per unit
        sql: DividendRatioBeforeTax / 10.0
        unit: yuan
        over: sum
      Dividendsum:
        zh: 派现金额合计|(分红|派现)(总额|总金额|金额)|派息(总额|金额)|红利总额
        en: amount distributed|(dividend|distribution|payout) amount|total (cash distribution|payout)|cash distribution amount
        unit: yuan
        over: sum
      EndDate: {zh: 分红基准日|收益分配基准日|~基准日|~截止日期, en: distribution base date|~base date}
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露)(日期|时间)|分红公告日[期]
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~公告|~发布|~披露|~公布, ~announce|~announced|~disclose|~disclosed|~published]
      DividendImplementDate: {zh: "[分红]实施公告日[期]", en: implementation (notice|announcement) date}
      ReDate: {zh: "权益登记日[期]|~登记日|股权登记日", en: record date|~registration date|(equity|rights) registration date|date of record}
      ExRightDate:
        zh: 除息日|(除息|除权|除权除息)(日|日期)
        en: ex-dividend date|ex date|ex rights date
        verbs: [除息|除权, (go|went) ex dividend]
      ExecuteDate:
        zh: "[红利]发放日[期]|派息日|~到账日|(分红|现金红利)发放日[期]|红利到账日"
        en: payment date|pay date|~when+paid|(dividend|distribution) (payment|payout) date|payout date
        verbs: [~发放|~到账, ~paid out]
      ReinvestDay: {zh: "[红利]再投资日", en: reinvestment date|dividend reinvestment date}
      AccountDay: {zh: "[红利]再投资份额(到账|到帐)日", en: reinvested units credit date}
      RedemptionDay: {zh: "[红利]再投资份额可赎回日|~可赎回日", en: reinvested units redeemable date}
      UnitProfit: {zh: 单位基金收益, en: profit per unit, unit: yuan, over: last}
      UnitRetainedProfit: {zh: "单位[基金]未分配收益", en: undistributed profit per unit, unit: yuan, over: last}
      DistributableProfits: {zh: "[基准日][基金]可供分配利润|可分配(利润|收益)", en: distributable profit|profit available for distribution|distributable (income|earnings), unit: yuan, over: last}
      AllocationValue: {zh: "[基准日]应分配金额", en: required distribution, unit: yuan, over: sum}
      UnitProfitYTD: {zh: 本年单位累计分红|单位累计分红, en: year-to-date dividend per unit, unit: yuan, over: last}
      DividendSumYTD: {zh: 本年累计分红总额, en: year-to-date amount distributed, unit: yuan, over: last}
      DividendTimesYTD: {zh: 本年累计分红次数, en: year-to-date distribution count, unit: times, over: last}
      DiviSumSinceInception: {zh: 历史累计分红总额|成立以来累计分红总额, en: amount distributed since inception, unit: yuan, over: last}
      DiviTimesSinceIncepion:
        zh: 历史累计分红次数|成立以来累计分红次数
        en: distribution count since inception|(cumulative|historical) number of (dividends|distributions) since inception
        unit: times
        over: last
      DistributedRange: {zh: ~发放范围|分红对象, en: ~eligible holders}
      EventProcedureCode:
        zh: ~事件进程|~进度
        en: ~status|~progress
        codes: {1001: [~预案, ~proposed], 1004: [~决案, ~approved], 3131: [~方案实施|~已实施, ~implemented]}

  mf_fundprodname:
    zh: 基金产品名称表
    en: fund name table
    about: >-
      One name (DisclName) of a fund, by InfoType: 1 exchange, 4 regulator's, 6 disclosure, 8 full name, which share classes have in
      common. IfEffected = 1 is current. A fund has several rows, so de-duplicate.
    columns:
      InnerCode: {joins: secumain.InnerCode}

  fund_names:
    about: A fund's current names, side by side.
    shape: profile
    view: >-
      SELECT InnerCode, MAX(CASE WHEN InfoType = 1 THEN DisclName END) AS ExchangeName,
      MAX(CASE WHEN InfoType = 4 THEN DisclName END) AS RegulatorName, MAX(CASE WHEN InfoType = 6 THEN DisclName END) AS DisclosureName
      FROM mf_fundprodname WHERE IfEffected = 1 GROUP BY InnerCode
    of: {fund: InnerCode}
    columns:
      ExchangeName: {zh: "[证券]交易所简称|场内简称", en: exchange short name|exchange abbreviation}
      RegulatorName:
        zh: 证监会简称|证监会(名称|命名)|披露名称+证监会|证监会官网(命名|名称|简称)
        en: CSRC short name|CSRC (name|abbreviation)|China Securities Regulatory Commission (name|abbreviation|short name)
      DisclosureName: {zh: "[公告]披露简称|披露名称", en: disclosure name|disclosed name}
