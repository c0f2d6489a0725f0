# Who owns and controls a company.
version: 1
tables:
  lc_mainshlistnew:
    zh: 股东|前十大股东|十大股东|大股东|前十[名]股东|前10(大|名)股东|10大股东|主要股东|[前十大|十大]股东(名单|名册)|~前十大|~十大
    en: >-
      shareholder|top (ten|10) [largest] (shareholder|holder|stockholder)|(ten|10) (largest|biggest) shareholder|(major|main|principal) shareholder|
      stockholder|holder|shareholder (list|register)
    about: >-
      One holder in one top-ten list. Fix InfoTypeCode (1 all shares, 2 tradable) and a single EndDate; ad hoc notices add
      mid-period lists. SHNo is the rank, SHList the name, PCT* percent. Counting rows does not give the number of shareholders.
    shape: list
    of: {share: CompanyCode}
    time: EndDate
    defaults:
      - {sql: InfoTypeCode = 1, say: [股东取自前十大股东名单, Holders are those in the top-ten list]}
    name: SHList
    headcount: lc_shnumber.SHNum
    amount: HoldSum
    distinct: SHList
    show: [SHList, HoldSum, PCTOfTotalShares]
    verbs: [持有|持股|持仓|参股|入股|拥有, hold|held|holding|own|owned]
    columns:
      EndDate: &as_of {zh: ~截止日期|~报告期, en: ~as-of date|~(report|reporting) (date|period)}
      InfoPublDate: &published
        zh: "~公告日期|~[信息](发布|披露|公告)(日期|时间|日)"
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~公告|~发布|~披露|~公布, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      InfoSource: &source {zh: ~信息来源|~数据来源, en: "~source|~(information|data) source"}
      SHList: {zh: 股东名称|股东(名字|姓名), en: shareholder name|name of shareholder|holder name, values: global, timeless: true, joins: lc_shtypeclassifi.SHName}
      SHNo: {zh: 股东排名|股东(序号|名次|位次), en: shareholder rank|holder rank, unit: id, over: none}
      HoldSum:
        zh: 持股数量|持股(数|量|股数|总数|总量|总和)|持有(股数|股份数|股份数量|股票数量)|所持股份|~股数|~股份|~股份(数|数量)
        en: shares held|number of shares held|(shareholding|holding) (quantity|volume|size)|~shareholding|~shares|~number of shares
        unit: shares
        over: sum
      PCTOfTotalShares:
        zh: 持股比例|持股(占比|比率|百分比)|股权(比例|占比)|占股[比例]|~占总股本[比例]|~比例|~占几个点
        en: >-
          stake|(shareholding|ownership|holding) (ratio|percentage|proportion|stake)|(percentage|proportion) of shares held|equity stake|
          ~(percentage|percent|proportion|share) of total (shares|share capital)|~percentage|~percent|~%
        unit: percent
        over: sum
      PCTOfFloatShares: &of_float
        zh: ~占流通A股比例|~占流通(股|股本|盘)比例
        en: ~share of tradable A shares|~(percentage|percent|proportion|share) of (float|free float|tradable shares|circulating shares)
        unit: percent
        over: sum
      PCTOfNRShares: {zh: ~占无限售股份比例|~占无限售股比例, en: ~(percentage|proportion) of unrestricted shares, unit: percent, over: sum}
      HoldSumChange:
        zh: 持股数量增减|持股[数|数量](增减|变动数|变动量)|~增减(股数|数量)|~变动股数
        en: change in shares held|change in (holding|shareholding)
        unit: shares
        over: sum
      HoldSumChangeRate: {zh: "持股增减幅度|持股[数量](增减|变动)(幅度|比例)", en: holding change rate|shareholding change rate, unit: percent, over: none}
      RestrainedTShare: {zh: "~有限售股数|~[有]限售(股|股份|股数)", en: ~restricted shares, unit: shares, over: sum}
      UnstintedTShare: {zh: ~无限售股数|~无限售(股|股份), en: ~unrestricted shares, unit: shares, over: sum}
      HoldAShareSum: {zh: "~持有A股数量|~A股持股(数|数量)", en: ~A shares held, unit: shares, over: sum}
      HoldBShareSum: {zh: "~持有B股数量|~B股持股(数|数量)", en: ~B shares held, unit: shares, over: sum}
      HoldHShareSum: {zh: "~持有H股数量|~H股持股(数|数量)", en: ~H shares held, unit: shares, over: sum}
      PledgeInvolvedSum: {zh: ~股权质押涉及股数|~处于质押状态的股(数|份), en: ~shares under pledge, unit: shares, over: sum}
      FreezeInvolvedSum: {zh: ~股权冻结涉及股数|~处于冻结状态的股(数|份), en: ~shares under freeze, unit: shares, over: sum}
      VotingRightsRatio: {zh: ~表决权比例, en: ~voting rights ratio|~voting power, unit: percent, over: sum}
      SHKind: {zh: 股东性质|~性质, en: shareholder nature|(nature|kind) of shareholder|~nature, values: local}
      SHType:
        zh: 股东类别|股东(类型|种类)|~类型|~类别
        en: shareholder type|shareholder (category|class)|(type|category) of shareholder|~type|~category
        codes:
          国有股东: [国有股东|国资股东|~国有|~国资, state-owned shareholder|state-owned holder|state shareholder|~state-owned]
          外资股东: [外资股东|境外股东|~外资, foreign shareholder|foreign holder|~foreign]
          其他股东: [~其他股东, ~other shareholder]
      SHAttribute:
        zh: 股东属性
        en: shareholder attribute
        codes:
          1: [~自然人|自然人股东|个人股东|~个人, ~individual|(individual|natural person) (shareholder|holder)|~natural person]
          2: [企业股东|法人股东|~企业资本, corporate shareholder|corporate holder|~corporate capital]
          3: [~证券产品|~资管产品, ~investment product]
      ShareCharacterStatement: {zh: 股本性质|股份性质|股本性质描述, en: nature of shares|~share class}
      SecuCoBelongedName: {zh: ~归属机构|~归属机构名称|~所属机构, en: ~parent institution}
      ConnectionStatement: {zh: 股东关联关系说明|~关联关系说明, en: ties between shareholders}
      ActInConcertStatement: {zh: 一致行动人说明, en: concert party statement}
      SecuInnerCode: {joins: secumain.InnerCode}
    conditions:
      tradable:
        zh: "流通股东|[前十大|十大|前十|前十名|前10大]流通[股]股东|(前十大|十大|前十|前10大)流通股东|[前十大|十大]无限售[条件]股东|大流通股东"
        en: "tradable shareholder|[top ten|top 10] (tradable|circulating|float|floating|free float|unrestricted) [share] (shareholder|holder)"
        sql: InfoTypeCode = 2
      restricted: {zh: "有限售条件股东|[前十大|十大][有]限售[条件]股东", en: "[top ten|top 10] restricted (shareholder|holder)", sql: InfoTypeCode = 4}
      before_issue: {zh: 发行前股东|上市前股东, en: pre-IPO shareholder, sql: InfoTypeCode = 5, timeless: true}
      controlling:
        zh: 控股股东
        en: controlling shareholder
        sql: SHNo = 1
        note: [控股股东按持股最多的股东计, The controlling shareholder is taken to be the largest one]
      listing_notice: {zh: ~上市公告书, en: ~listing (announcement|prospectus|notice), sql: "InfoSource LIKE '%上市公告书%'", timeless: true}
      prospectus: {zh: ~招股说明书|~招股书, en: "~[IPO] prospectus", timeless: true, sql: "InfoSource LIKE '%招股%'"}
      institution: {zh: 机构股东|非自然人股东|~非自然人|~机构|~机构投资者, en: institutional (shareholder|holder)|~institution, sql: SHAttribute <> 1}
      fund: {zh: 基金股东|~基金|~公募基金, en: fund (shareholder|holder)|~fund|~mutual fund, sql: "SHKind LIKE '%式投资基金'"}
      fund_company: {zh: ~基金管理公司|~基金公司, en: ~fund management company|~fund company, sql: SHKind = '基金管理公司'}
      social_security: {zh: ~社保基金|~社保, en: "~social security [fund]", sql: "SHKind LIKE '%社保%'"}
      insurer: {zh: ~保险资金|~险资|~保险公司|~保险, en: ~insurer|~insurance (company|fund), sql: "SHKind LIKE '%保险%'"}
      broker: {zh: ~券商|~证券公司, en: ~broker|~brokerage|~securities (company|firm), sql: "SHKind LIKE '%证券公司'"}
      trust: {zh: ~信托计划|~信托, en: "~trust [plan]", sql: "SHKind LIKE '%信托%'"}
      venture: {zh: ~风险投资公司|~创投|~风投, en: "~venture capital [firm]", sql: "SHKind LIKE '%风险投资%'"}

  lc_shtypeclassifi:
    zh: 股东类型分类
    en: shareholder classification
    about: >-
      A holder's four-level investor type, with no company or date. Match SHName to lc_mainshlistnew.SHList, since SHID is
      mostly NULL. Names may repeat, so test with IN rather than joining.
    shape: reference
    columns:
      SHName: {zh: ~股东名称, en: ~shareholder name, joins: lc_mainshlistnew.SHList}
      SHID: {joins: lc_mainshlistnew.GDID}
      FirstLvCode: {zh: 股东类型一级分类|股东一级分类, en: level-1 shareholder class}
      SecondLvCode: {zh: 股东类型二级分类|股东二级分类, en: level-2 shareholder class}
      ThirdLvCode: {zh: 股东类型三级分类|股东三级分类, en: level-3 shareholder class}
      FourthLvCode: {zh: 股东类型四级分类|股东四级分类, en: level-4 shareholder class}

  lc_mshareholder:
    zh: 大股东介绍|(大股东|控股股东)(简介|介绍|概况|资料)
    en: major shareholder profile|(controlling|largest) shareholder profile|profile of (major|controlling) shareholder
    about: >-
      A profile of a major holder, direct or indirect, from a report or prospectus. Date it by InfoPublDate, as EndDate is
      mostly NULL. MSHPercentage is a fraction. Capital, business and representative are the holder's, not the listed company's.
    shape: state
    of: {share: CompanyCode}
    time: InfoPublDate
    prefer: MSHPercentage DESC
    name: MSHName
    show: [MSHName, MSHPercentage, MainBusiness]
    columns:
      InfoPublDate: *published
      MSHName: {zh: ~大股东名称|~股东名称, en: ~shareholder name}
      MSHPercentage: {zh: ~持股比例, en: ~stake|~shareholding ratio, unit: fraction, over: last}
      LegalRepr:
        zh: 大股东法人代表|(大股东|控股股东)(法人|法人代表|法定代表人)
        en: >-
          major shareholder's legal representative|(controlling|largest) shareholder's legal representative|
          legal representative of (major|controlling|largest) shareholder
      RegCapital:
        zh: 大股东注册资本|(大股东|控股股东)注册(资本|资金)
        en: (major|controlling|largest) shareholder's registered capital|registered capital of (major|controlling|largest) shareholder
        unit: yuan
        over: last
      MainBusiness:
        zh: 大股东主要业务|(大股东|控股股东)(主要|主营)业务
        en: (major|controlling|largest) shareholder's main business|main business of (major|controlling|largest) shareholder
        searchable: true
      BackgroundIntr:
        zh: 大股东背景|(大股东|控股股东)背景[介绍]|~背景介绍
        en: (major|controlling|largest) shareholder's background|background of (major|controlling|largest) shareholder

  lc_actualcontroller:
    zh: 实际控制人记录|(实际控制人|实控人)(信息|情况)
    en: controller record|actual controller information
    about: >-
      A company's actual controller from EndDate on; the latest EndDate is current. Many companies have no row, and a first
      row may be an opening record rather than a change. Compare ControllerName with the row before to find changes.
    shape: state
    of: {share: CompanyCode}
    time: EndDate
    name: ControllerName
    show: [ControllerName, EconomicNature, EndDate]
    verbs: [控制|实控|实际控制|名下|旗下|掌控, control|controlled|own|owned]
    columns:
      EndDate: {zh: ~生效日期, en: ~effective date}
      InfoPublDate: *published
      ControllerName:
        zh: 实际控制人|实控人|最终控制人|(实际控制人|实控人)(名称|姓名)|控制人
        en: actual controller|(ultimate|real|de facto) controller|controller|ultimate owner|actual controlling (person|party)
        values: global
      EconomicNature:
        zh: 企业性质|(实际控制人|实控人)经济性质|经济性质|所有制[性质|类型]|企业属性
        en: ownership type|economic nature|(type|nature) of ownership|ownership nature
        codes:
          1: [中央企业|央企|中央国企, central state-owned enterprise|central (SOE|enterprise)]
          2: [地方国有企业|地方国企, local state-owned enterprise|local SOE]
          3: [民营企业|民企|民营|私营企业, private enterprise|privately (owned|controlled)]
          4: [集体企业, collective enterprise]
          5: [高校控股|校办企业, university-controlled]
          6: [外资控股|外资企业|外企, foreign-controlled|foreign-owned]
          7: [工会控股, union-controlled]
          99: [~其他性质, ~other ownership]
      ControllerNature: &controller_nature
        zh: 实际控制人类型|(实际控制人|实控人)(性质|类型|所属性质)
        en: controller type|(type|nature) of [actual] controller
        codes:
          1: [~自然人|~个人, ~individual|~natural person]
          2: [~法人机构|~机构|~法人, ~organisation|~organization|~institution|~legal entity]
          3: [~证券产品, ~investment product]
          99: [~其他类型, ~other type]
      NationalityDesc:
        zh: 实际控制人国籍|实控人国籍|~国籍|~哪国人|~哪个国家的人
        en: controller's nationality|actual controller nationality|nationality of [actual] controller|~nationality|~citizenship
        values: local
    conditions:
      state_owned:
        zh: 国有企业|国企|国有控股|国资控股|央国企|国央企
        en: state-owned enterprise|SOE|state-controlled|state-owned
        sql: EconomicNature IN (1, 2)
      resident_abroad: &resident_abroad
        zh: 永久境外居留权|境外[永久]居留权|永久居留权
        en: >-
          permanent residency abroad|[permanent] (overseas|foreign) (residency|residence)|
          permanent (residency|residence) [overseas|abroad|outside China]
        sql: PermanentResidency IN ('是', '有')

  controller_changes:
    zh: 实际控制人变更|(实控人|实际控制人)+(变更|变化|改变|变动|更换|换人|换过)|控制权(变更|变动|转移)|易主
    en: change of controller|[actual] controller+(change|changed)|change (of|in) control
    # A first row that was announced on the day it bears only opens the record.
    view: >-
      SELECT c.CompanyCode, c.EndDate, c.InfoPublDate, c.ControllerName, c.ControllerNature, c.NationalityDesc, c.PermanentResidency,
      MIN(p.ControllerName) AS FormerController
      FROM lc_actualcontroller c LEFT JOIN lc_actualcontroller p ON p.CompanyCode = c.CompanyCode AND p.EndDate =
      (SELECT MAX(e.EndDate) FROM lc_actualcontroller e WHERE e.CompanyCode = c.CompanyCode AND e.EndDate < c.EndDate)
      WHERE p.CompanyCode IS NOT NULL OR c.InfoPublDate <> c.EndDate
      GROUP BY c.CompanyCode, c.EndDate, c.InfoPublDate, c.ControllerName, c.ControllerNature, c.NationalityDesc, c.PermanentResidency
      HAVING SUM(CASE WHEN p.ControllerName = c.ControllerName THEN 1 ELSE 0 END) = 0
    shape: event
    of: {share: CompanyCode}
    time: EndDate
    name: ControllerName
    distinct: EndDate
    show: [EndDate, FormerController, ControllerName]
    verbs: [变化|变更|改变|变动, change|changed]
    columns:
      EndDate: {zh: ~变更日期|~(变更|变动)时间, en: ~date of change|~change date}
      InfoPublDate: *published
      ControllerName:
        zh: 新实际控制人|新[任]实控人|变更后(实控人|实际控制人)|~(变成|换成|变为|变更为)[了]谁
        en: new controller|new actual controller|~to whom
      FormerController:
        zh: 原实际控制人|(原|前任|原来|之前|变更前)(实控人|实际控制人)
        en: former controller|(former|previous|old) [actual] controller
      ControllerNature: {<<: *controller_nature, zh: ~实际控制人类型, en: ~controller type}
      NationalityDesc: {zh: ~国籍|~哪国人, en: ~nationality|~citizenship}
    conditions:
      resident_abroad:
        <<: *resident_abroad
        zh: "~永久境外居留权|~境外[永久]居留权|~永久居留权"
        en: "~permanent residency abroad|~permanent (residency|residence) [overseas|abroad|outside China]"

  lc_shnumber:
    zh: 股东户数统计|股东户数(数据|表)
    en: shareholder count data
    about: >-
      Holder counts at EndDate, including mid-period dates; take the period-end row and never sum. SHNum covers all holders,
      prefix A A-shares and AF unrestricted A-shares. Growth rates and proportions are percent.
    shape: period
    of: {share: CompanyCode}
    time: EndDate
    prefer: InfoPublDate DESC
    over: last
    slots:
      class:
        A: [A股, A share]
        B: [B股, B share]
        H: [H股, H share]
    columns:
      EndDate: *as_of
      InfoPublDate: *published
      InfoSource: *source
      SHNum:
        zh: 股东户数|股东[总](户数|人数|数量|数)|户股东|总股东(户数|人数|数)
        en: number of shareholders|(shareholder|holder) (count|number|account)|number of (shareholder accounts|holders|stockholders)
        unit: accounts
      AverageHoldSum:
        zh: 户均持股数|[股东](户均|人均)持股[数|数量|量|股数]|(平均每户|每户平均)持股[数|数量]
        en: average shares per holder|[average] (shares|shares held|holding|shareholding) per (holder|shareholder|account|household)
        unit: shares
      HoldProportionPAccount: {zh: 户均持股比例, en: "average stake per holder|[average] (stake|shareholding ratio) per (shareholder|account)", unit: percent}
      ProportionChange: {zh: 户均持股比例较上期变化, en: change in stake per holder since the last report, unit: points, over: none}
      AvgHoldSumGRQuarter: {zh: 户均持股数季度增长率, en: quarterly growth of shares per holder, unit: percent, over: none}
      AvgHoldSumGRHalfAYear: {zh: 户均持股数半年增长率, en: half-year growth of shares per holder, unit: percent, over: none}
      ProportionGRQuarter: {zh: 户均持股比例季度增长率, en: quarterly growth of stake per holder, unit: percent, over: none}
      ProportionGRHalfAYear: {zh: 户均持股比例半年增长率, en: half-year growth of stake per holder, unit: percent, over: none}
      "{class}SHNum":
        zh: "{class}股东户数|{class}股东(人数|数量|数|总户数)|{class}户数"
        en: "number of {class} holders|number of {class} shareholders|{class} (holder|shareholder) (count|account)"
        unit: accounts
      "{class}AverageHoldSum":
        zh: "{class}户均持股数|{class}[股东]户均持股[数|数量|量]"
        en: "average shares per {class} holder|average (shares|holding|shareholding) per {class} (shareholder|account)"
        unit: shares
      "{class}HoldProportionPAccount": {zh: "{class}户均持股比例", en: "average stake per {class} holder", unit: percent}
      "{class}AvgHoldSumGRQuarter": {zh: "{class}户均持股数季度增长率", en: "quarterly growth of shares per {class} holder", unit: percent, over: none}
      "{class}AvgHoldSumGRHalfAYear": {zh: "{class}户均持股数半年增长率", en: "half-year growth of shares per {class} holder", unit: percent, over: none}
      AFAverageHoldSum:
        zh: 无限售A股户均持股数|无限售A股[股东]户均持股[数|数量]|户均流通股[数]|人均流通股
        en: average unrestricted shares per holder|[average] (tradable|unrestricted) shares per (holder|shareholder|account)
        unit: shares
      StaffSHNum: {zh: 职工股户数, en: number of staff share accounts, unit: accounts}
