# Who owns and controls a company.
version: 1
tables:
  lc_mainshlistnew:
    zh: 股东|前十大股东|十大股东|大股东|前十[名]股东|前10(大|名)股东|10大股东|主要股东|[前十大|十大]股东(名单|名册)|~前十大|~十大|前十位股东|前10位股东|持股(人|方|股东)|股东(列表|名录|构成)
    en: >-
      shareholder|top (ten|10) [largest] (shareholder|holder|stockholder)|(ten|10) (largest|biggest) shareholder|(major|main|principal) shareholder|stockholder|
      holder|shareholder (list|register)|(top|first) (ten|10) (major|biggest|main) (shareholder|holder)|(ten|10) (major|top|main) shareholder|
      (big|large|key|substantial) shareholder|shareholder (roster|structure)|~owner|~investor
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
    verbs:
      - 持有|持股|持仓|参股|入股|拥有|持|占有|持有着|重仓|投资|进入|跻身|位列|在榜[上]|上榜|参与|现身|榜上|榜单[上]
      - hold|held|holding|own|owned|owning|possess|possessed|invested in|invest in|control|controlled|appear|appeared|on list|participate|participating|present
    columns:
      EndDate: &as_of {zh: ~截止日期|~报告期, en: ~as-of date|~(report|reporting) (date|period)}
      InfoPublDate: &published
        zh: "~公告日期|~[信息](发布|披露|公告)(日期|时间|日)"
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~公告|~发布|~披露|~公布, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      InfoSource: &source {zh: ~信息来源|~数据来源, en: "~source|~(information|data) source"}
      SHList:
        zh: 股东名称|股东(名字|姓名)
        en: shareholder name|name of shareholder|holder name|shareholder full name|stockholder name
        values: global
        timeless: true
        joins: lc_shtypeclassifi.SHName
      SHNo: {zh: 股东排名|股东(序号|名次|位次), en: shareholder rank|holder rank, unit: id, over: none}
      HoldSum:
        zh: 持股数量|持股(数|量|股数|总数|总量|总和)|持有(股数|股份数|股份数量|股票数量)|所持股份|~股数|~股份|~股份(数|数量)|持仓(数量|股数|量)|持有(数量|量|的股份)|持股(份额|规模)|所持股数|持股+股数|持股总(股数|额)
        en: >-
          shares held|number of shares held|(shareholding|holding) (quantity|volume|size)|~shareholding|~shares|~number of shares|
          (shareholding|holding) (amount|number|count)|(quantity|amount|volume) of shares held|shares owned|number of shares owned|~holdings|~position|~share count|
          ~stock held|total (shares held|number of shares held|shares owned)
        unit: shares
        over: sum
      PCTOfTotalShares:
        zh: 持股比例|持股(占比|比率|百分比)|股权(比例|占比)|占股[比例]|~占总股本[比例]|~比例|~占几个点|持有比例|股份(比例|占比)|持股率|持仓(比例|占比)|所占股(比|份比例)|股比|持股+比例|~占公司总股本[比例]
        en: >-
          stake|(shareholding|ownership|holding) (ratio|percentage|proportion|stake)|(percentage|proportion) of shares held|equity stake|
          ~(percentage|percent|proportion|share) of total (shares|share capital)|~percentage|~percent|~%|
          (shareholding|ownership|holding|stockholding) (rate|percent|share|interest)|(equity|share|stock) (ratio|holding ratio|ownership ratio|ownership percentage)|
          (percentage|proportion|ratio|percent) of (shareholding|ownership|holdings|shares owned|equity held)|stake (size|percentage|ratio)|~ownership|
          ~equity interest|~(percentage|percent|proportion|share) of total capital
        unit: percent
        over: sum
      PCTOfFloatShares: &of_float
        zh: ~占流通A股比例|~占流通(股|股本|盘)比例
        en: >-
          ~share of tradable A shares|~(percentage|percent|proportion|share) of (float|free float|tradable shares|circulating shares)|
          ~(percentage|percent|proportion|share|ratio) of (tradable|circulating|floating) A shares
        unit: percent
        over: sum
      PCTOfNRShares: {zh: ~占无限售股份比例|~占无限售股比例, en: ~(percentage|proportion) of unrestricted shares, unit: percent, over: sum}
      holding_value:
        zh: 持股市值|~(持仓|持有)市值
        en: value of the holding|~market value of (holding|stake|shares held)|~(holding|position|stake) [market] value
        sql: >-
          HoldSum * (SELECT d.ClosePrice FROM qt_dailyquote AS d WHERE d.TradingDay <= EndDate AND d.InnerCode =
          (SELECT m.InnerCode FROM secumain AS m WHERE m.CompanyCode = CompanyCode AND m.SecuCategory = 1) ORDER BY d.TradingDay DESC LIMIT 1)
        unit: yuan
        over: sum
        note: [持股按期末A股收盘价计, The holding is valued at the period's last A-share close]
      HoldSumChange:
        zh: 持股数量增减|持股[数|数量](增减|变动数|变动量)|~增减(股数|数量)|~变动股数|持股(变化|变动)(量|数量|股数)
        en: change in shares held|change in (holding|shareholding)|(shareholding|holding) quantity change|change in number of shares held
        unit: shares
        over: sum
      HoldSumChangeRate: {zh: "持股增减幅度|持股[数量](增减|变动)(幅度|比例)", en: holding change rate|shareholding change rate, unit: percent, over: none}
      RestrainedTShare: {zh: "~有限售股数|~[有]限售(股|股份|股数)", en: ~restricted shares, unit: shares, over: sum}
      UnstintedTShare: {zh: ~无限售股数|~无限售(股|股份), en: ~unrestricted shares, unit: shares, over: sum}
      HoldAShareSum: {zh: "~持有A股数量|~A股持股(数|数量)", en: ~A shares held, unit: shares, over: sum}
      HoldBShareSum: {zh: "~持有B股数量|~B股持股(数|数量)", en: ~B shares held, unit: shares, over: sum}
      HoldHShareSum: {zh: "~持有H股数量|~H股持股(数|数量)", en: ~H shares held, unit: shares, over: sum}
      PledgeInvolvedSum: {zh: ~股权质押涉及股数|~处于质押状态的股(数|份), en: ~shares under pledge|~pledged shares|~shares pledged, unit: shares, over: sum}
      FreezeInvolvedSum: {zh: ~股权冻结涉及股数|~处于冻结状态的股(数|份), en: ~shares under freeze|~frozen shares|~shares frozen, unit: shares, over: sum}
      VotingRightsRatio: {zh: ~表决权比例, en: ~voting rights ratio|~voting power, unit: percent, over: sum}
      SHKind: {zh: 股东性质|~性质, en: shareholder nature|(nature|kind) of shareholder|~nature|~kind, values: local}
      SHType:
        zh: 股东类别|股东(类型|种类)|~类型|~类别
        en: shareholder type|shareholder (category|class)|(type|category) of shareholder|~type|~category
        codes:
          国有股东:
            - 国有股东|国资股东|~国有|~国资|国有法人股东|国有性质股东
            - >-
              state-owned shareholder|state-owned holder|state shareholder|~state-owned|state owned (stockholder|legal person shareholder)|
              (government|SOE|state capital) (shareholder|holder)
          外资股东: [外资股东|境外股东|~外资, foreign shareholder|foreign holder|~foreign|(overseas|offshore|foreign capital|foreign funded) (shareholder|holder)]
          其他股东: [~其他股东, ~other shareholder]
      SHAttribute:
        zh: 股东属性
        en: shareholder attribute
        codes:
          1:
            - ~自然人|自然人股东|个人股东|~个人|个人投资者|自然人持股人
            - ~individual|(individual|natural person) (shareholder|holder)|~natural person|(personal|private individual) (shareholder|holder)|~individual investor|~person
          2: [企业股东|法人股东|~企业资本, corporate shareholder|corporate holder|~corporate capital|(enterprise|legal person|legal entity|company) shareholder|~legal (person|entity)]
          3: [~证券产品|~资管产品, ~investment product]
      ShareCharacterStatement: {zh: 股本性质|股份性质|股本性质描述, en: nature of shares|~share class}
      SecuCoBelongedName: {zh: ~归属机构|~归属机构名称|~所属机构, en: ~parent institution}
      ConnectionStatement: {zh: 股东关联关系说明|~关联关系说明, en: ties between shareholders}
      ActInConcertStatement: {zh: 一致行动人说明, en: concert party statement}
      SecuInnerCode: {joins: secumain.InnerCode}
    conditions:
      tradable:
        zh: 流通股东|[前十大|十大|前十|前十名|前10大]流通[股]股东|(前十大|十大|前十|前10大)流通股东|[前十大|十大]无限售[条件]股东|大流通股东|流通股[前十大|十大]股东|[前十大|十大]无限售流通股[股]东
        en: >-
          tradable shareholder|[top ten|top 10] (tradable|circulating|float|floating|free float|unrestricted) [share] (shareholder|holder)|
          [top ten|top 10] (tradeable|negotiable|outstanding|public float|circulation) [share|stock] (shareholder|holder)|
          [top ten|top 10] (shareholder|holder) of (tradable|circulating|unrestricted|floating) shares|(ten|10) largest (tradable|circulating|float) (shareholder|holder)
        sql: InfoTypeCode = 2
      restricted: {zh: "有限售条件股东|[前十大|十大][有]限售[条件]股东", en: "[top ten|top 10] restricted (shareholder|holder)", sql: InfoTypeCode = 4}
      before_issue: {zh: 发行前股东|上市前股东, en: pre-IPO shareholder, sql: InfoTypeCode = 5, timeless: true}
      controlling:
        zh: 控股股东
        en: controlling shareholder|controlling (holder|stockholder)|majority (shareholder|holder|owner)
        sql: SHNo = 1
        note: [控股股东按持股最多的股东计, The controlling shareholder is taken to be the largest one]
      listing_notice: {zh: ~上市公告书, en: ~listing (announcement|prospectus|notice), sql: "InfoSource LIKE '%上市公告书%'", timeless: true}
      prospectus: {zh: ~招股说明书|~招股书, en: "~[IPO] prospectus", timeless: true, sql: "InfoSource LIKE '%招股%'"}
      institution: {zh: 机构股东|非自然人股东|~非自然人|~机构|~机构投资者, en: institutional (shareholder|holder)|~institution, sql: SHAttribute <> 1}
      fund: {zh: "基金股东|~基金|~公募基金|~[证券]投资基金|~开放式[投资]基金", en: fund (shareholder|holder)|~fund|~mutual fund|~(open ended|open end|investment|public) fund, sql: "SHKind LIKE '%式投资基金'"}
      fund_company: {zh: ~基金管理公司|~基金公司, en: ~fund management company|~fund company, sql: SHKind = '基金管理公司'}
      social_security: {zh: ~社保基金|~社保, en: "~social security [fund]", sql: "SHKind LIKE '%社保%'"}
      insurer: {zh: ~保险资金|~险资|~保险公司|~保险, en: ~insurer|~insurance (company|fund), sql: "SHKind LIKE '%保险%'"}
      broker: {zh: ~券商|~证券公司, en: ~broker|~brokerage|~securities (company|firm)|~securities house|~brokerage firm, sql: "SHKind LIKE '%证券公司'"}
      qfii: {zh: ~QFII|~合格境外机构投资者, en: ~QFII|~qualified foreign institutional investor, sql: "(SHKind LIKE '%QFII%' OR SHKind LIKE '%合格境外%')"}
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
    zh: 大股东介绍|(大股东|控股股东)(简介|介绍|概况|资料)|(介绍|披露)的大股东
    en: >-
      major shareholder profile|(controlling|largest) shareholder profile|profile of (major|controlling) shareholder|
      (major|controlling) shareholder+(profiled|introduced|described)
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
      MSHName: {zh: ~大股东名称|~股东名称|~大股东|~控股股东, en: ~shareholder name|~(major|controlling) shareholder}
      MSHPercentage: {zh: ~持股比例|~比例|~持有比例, en: ~stake|~shareholding ratio|~(holding|ownership|shareholding) (ratio|percentage|proportion), unit: fraction, over: last}
      LegalRepr:
        zh: 大股东法人代表|(大股东|控股股东)(法人|法人代表|法定代表人)|~法人代表|~法定代表人|~法人
        en: >-
          major shareholder's legal representative|(controlling|largest) shareholder's legal representative|
          legal representative of (major|controlling|largest) shareholder|~legal (representative|rep)
      RegCapital:
        zh: 大股东注册资本|(大股东|控股股东)注册(资本|资金)|~注册(资本|资金)|股东+注册(资本|资金)
        en: >-
          (major|controlling|largest) shareholder's registered capital|registered capital of (major|controlling|largest) shareholder|~registered capital|
          shareholder+registered capital
        unit: yuan
        over: last
      MainBusiness:
        zh: 大股东主要业务|(大股东|控股股东)(主要|主营)业务|~(主要|主营)业务|~做什么
        en: (major|controlling|largest) shareholder's main business|main business of (major|controlling|largest) shareholder|~(main|principal|core) business
        searchable: true
      BackgroundIntr:
        zh: 大股东背景|(大股东|控股股东)背景[介绍]|~背景介绍|~背景
        en: (major|controlling|largest) shareholder's background|background of (major|controlling|largest) shareholder|~background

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
    verbs: [控制|实控|实际控制|名下|旗下|掌控|控股|拥有|持有, control|controlled|own|owned|controlling|owning]
    columns:
      EndDate: {zh: ~生效日期, en: ~effective date}
      InfoPublDate: *published
      ControllerName:
        zh: 实际控制人|实控人|最终控制人|(实际控制人|实控人)(名称|姓名)|控制人|实际控股人|实际控制(方|者)|实控方|最终控制方|幕后老板|实际掌控人
        en: >-
          actual controller|(ultimate|real|de facto) controller|controller|ultimate owner|actual controlling (person|party)|
          (ultimate|real|de facto|effective) controlling (person|party|owner|shareholder|entity)|actual controlling (shareholder|entity|owner)|
          (actual|real|beneficial|ultimate beneficial) owner|effective controller|controlling (person|party)|person in [actual] control|
          who [actually|ultimately] controls
        values: global
      EconomicNature:
        zh: 企业性质|(实际控制人|实控人)经济性质|经济性质|所有制[性质|类型]|企业属性|公司性质|产权性质|股权性质
        en: >-
          ownership type|economic nature|(type|nature) of ownership|ownership nature|(enterprise|company|corporate) nature|nature of (enterprise|company)|
          ownership (category|form)|economic (type|attribute)
        codes:
          1:
            - 中央企业|央企|中央国企|中央国有企业|央企控股
            - >-
              central state-owned enterprise|central (SOE|enterprise)|centrally (owned|administered|controlled) [enterprise|SOE]|
              central government (owned|enterprise)|central state owned
          2: ["地方国有企业|地方国企|地方国资[控股]", local state-owned enterprise|local SOE|local (state owned|government owned)]
          3: [民营企业|民企|民营|私营企业|私企|民营(控股|公司|上市公司)|私营, "private enterprise|privately (owned|controlled)|private (sector|owned) [enterprise|company]|privately (held|run)|~private"]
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
        zh: 实际控制人国籍|实控人国籍|~国籍|~哪国人|~哪个国家的人|~哪国国籍|~哪个国籍
        en: controller's nationality|actual controller nationality|nationality of [actual] controller|~nationality|~citizenship|~citizen of
        values: local
    conditions:
      state_owned:
        zh: 国有企业|国企|国有控股|国资控股|央国企|国央企|国有(公司|上市公司|性质)|国资(企业|背景)
        en: state-owned enterprise|SOE|state-controlled|state-owned|state (enterprise|run|backed)|government (owned|controlled)
        sql: EconomicNature IN (1, 2)
      resident_abroad: &resident_abroad
        zh: 永久境外居留权|境外[永久]居留权|永久居留权|永久(其他国家或地区|海外|国外)居留权|(海外|国外)[永久]居留权|绿卡
        en: >-
          permanent residency abroad|[permanent] (overseas|foreign) (residency|residence)|permanent (residency|residence) [overseas|abroad|outside China]|
          permanent (residency|residence) (rights|right) [overseas|abroad|outside China]|permanent (overseas|foreign) (residency|residence) (right|permit)|
          right of (abode|permanent residence) [abroad|overseas]|green card
        sql: PermanentResidency IN ('是', '有')

  controller_changes:
    zh: 实际控制人变更|(实控人|实际控制人)+(变更|变化|改变|变动|更换|换人|换过)|控制权(变更|变动|转移)|易主|(实控人|实际控制人)+(换了|变了|变过|易主|更迭|更改)|更换(实控人|实际控制人)
    en: >-
      change of controller|[actual] controller+(change|changed)|change (of|in) control|[actual] controller+(replaced|switch|switched|alteration)|
      change (of|in) actual (controller|control)|actual controller change|(control|ownership) change|changed hands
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
        en: new controller|new actual controller|~to whom|(incoming|succeeding) [actual] controller|[actual] controller after change
      FormerController:
        zh: 原实际控制人|(原|前任|原来|之前|变更前)(实控人|实际控制人)|(上一任|前一任|以前|原先|此前)(实控人|实际控制人)
        en: former controller|(former|previous|old) [actual] controller|(prior|original|preceding|outgoing) [actual] controller|[actual] controller before change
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
        zh: 股东户数|股东[总](户数|人数|数量|数)|户股东|总股东(户数|人数|数)|股东(账户数|总量|个数)|持股户数|持有人户数|股民(人数|数量|户数)|股东+户数
        en: >-
          number of shareholders|(shareholder|holder) (count|number|account)|number of (shareholder accounts|holders|stockholders)|
          total shareholder (count|number|accounts)|shareholder (households|headcount|base|total)|number of shareholder households|stockholder (count|number|account)
        unit: accounts
      AverageHoldSum:
        zh: 户均持股数|[股东](户均|人均)持股[数|数量|量|股数]|(平均每户|每户平均)持股[数|数量]|每户持股[数|数量|量]|户均[持有]股(数|份)|平均持股(数|数量|量)
        en: >-
          average shares per holder|[average] (shares|shares held|holding|shareholding) per (holder|shareholder|account|household)|
          average (number of shares|number of shares held|shares held|shares|holding|shareholding) (per|by each|for each|of each) (holder|shareholder|account|household)|
          per (household|account|capita|shareholder) [average] (shareholding|holding|shares|shares held)|average (household|account) (shareholding|holding)|
          number of shares [held] per (holder|shareholder|account|household)|~average (holding|shareholding) [in shares]
        unit: shares
      HoldProportionPAccount:
        zh: 户均持股比例|户均持股占比|每户平均持股比例
        en: >-
          average stake per holder|[average] (stake|shareholding ratio) per (shareholder|account)|
          [average] (shareholding|holding) (ratio|proportion|percentage) per (household|account|holder|shareholder)|
          per (household|account|capita) [average] (shareholding|holding) (ratio|proportion)
        unit: percent
      ProportionChange: {zh: 户均持股比例较上期变化, en: change in stake per holder since the last report, unit: points, over: none}
      AvgHoldSumGRQuarter:
        zh: 户均持股数季度增长率|户均持股[数|数量]季度(增速|增长率)
        en: quarterly growth of shares per holder|quarterly growth rate of [average] (shares|shares held|shareholding|holding) per (holder|shareholder|account|household)
        unit: percent
        over: none
      AvgHoldSumGRHalfAYear:
        zh: 户均持股数半年增长率|户均持股[数|数量]半年[度](增速|增长率)
        en: >-
          half-year growth of shares per holder|
          (half year|semi annual|half yearly) growth rate of [average] (shares|shares held|shareholding|holding) per (holder|shareholder|account|household)
        unit: percent
        over: none
      ProportionGRQuarter:
        zh: 户均持股比例季度增长率
        en: quarterly growth of stake per holder|quarterly growth rate of [average] (shareholding|holding) ratio per (holder|shareholder|account|household)
        unit: percent
        over: none
      ProportionGRHalfAYear:
        zh: 户均持股比例半年增长率
        en: half-year growth of stake per holder|(half year|semi annual) growth rate of [average] (shareholding|holding) ratio per (holder|shareholder|account|household)
        unit: percent
        over: none
      "{class}SHNum":
        zh: "{class}股东户数|{class}股东(人数|数量|数|总户数)|{class}户数"
        en: >-
          number of {class} holders|how many {class} (holders|shareholders)|number of {class} shareholders|{class} (holder|shareholder) (count|account)|
          number of {class} (shareholder accounts|accounts|shareholder households)|{class} shareholder number
        unit: accounts
      "{class}AverageHoldSum":
        zh: "{class}户均持股数|{class}[股东]户均持股[数|数量|量]"
        en: >-
          average shares per {class} holder|average (shares|holding|shareholding) per {class} (shareholder|account)|
          average (number of shares|number of shares held|shares held) (per|by each) {class} (holder|shareholder|account|household)|
          {class} [shareholder] average (holding|shareholding|shares) per (account|household|holder)
        unit: shares
      "{class}HoldProportionPAccount": {zh: "{class}户均持股比例", en: "average stake per {class} holder", unit: percent}
      "{class}AvgHoldSumGRQuarter": {zh: "{class}户均持股数季度增长率", en: "quarterly growth of shares per {class} holder", unit: percent, over: none}
      "{class}AvgHoldSumGRHalfAYear": {zh: "{class}户均持股数半年增长率", en: "half-year growth of shares per {class} holder", unit: percent, over: none}
      AFAverageHoldSum:
        zh: 无限售A股户均持股数|无限售A股[股东]户均持股[数|数量]|户均流通股[数]|人均流通股
        en: average unrestricted shares per holder|[average] (tradable|unrestricted) shares per (holder|shareholder|account)
        unit: shares
      "{class}ProportionGRQuarter": {zh: "{class}户均持股比例季度增长率", en: "quarterly growth of stake per {class} holder", unit: percent, over: none}
      "{class}ProportionGRHalfAYear": {zh: "{class}户均持股比例半年增长率", en: "half-year growth of stake per {class} holder", unit: percent, over: none}
      AFHoldProportionPAccount: {zh: 无限售A股户均持股比例, en: average stake per unrestricted A-share holder, unit: percent}
      StaffSHNum: {zh: 职工股户数, en: number of staff share accounts, unit: accounts}
