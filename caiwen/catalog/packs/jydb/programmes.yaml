# Buybacks, employee share plans and allotments in offerings.
version: 1
tables:
  lc_buyback:
    zh: 股份回购|[股票|股份]回购[计划|方案|事项]|回购(股份|股票)|回购(事件|记录|预案|项目|过)|回购[公司|自家]股份|~方案|~计划
    en: >-
      buyback|[share|stock] (buyback|buy back|repurchase) [plan|programme|program]|repurchased|bought back|
      [share|stock|equity] (buyback|buy back|repurchase) (scheme|event|proposal|transaction|announcement|record)|equity (buyback|repurchase)|
      (repurchase|repurchasing|buy back|buying back|bought back|repurchased) [its|their] [own] (shares|stock)|repurchasing|~plan|~programme|~program
    about: >-
      A buyback plan, cancellations of incentive shares included; date it by FirstPublDate, as StartDate and EndDate are mostly NULL.
      BuybackSum is shares bought, BuybackMoney yuan spent, Percentage a fraction; *Ceiling and *Floor are planned. EventProcedure 1022 is done.
    shape: event
    of: {share: CompanyCode}
    time: FirstPublDate
    amount: BuybackMoney
    show: [FirstPublDate, BuybackSum, BuybackMoney, EventProcedure]
    verbs: [买|买回|涉及|实际|掏|用掉, buy|bought|involve|involved|paid|pay|actual]
    columns:
      FirstPublDate: &announced
        zh: "~公告日期|~[首次][信息](发布|披露|公告)(日期|时间|日)"
        en: "~announcement date|~[first|initial] (announcement|release|publication|disclosure) date"
        verbs:
          - ~[首次][信息](公告|发布|披露|公布)|~推出
          - ~[first] (announce|announced|disclose|disclosed|publish|published|release|released)|~launched|~first information release
      AdvanceDate: {zh: 回购预案日期|~预案(发布|公告)(日|日期), en: ~proposal date}
      MeetPassDate: {zh: ~股东大会通过日期, en: ~shareholder approval date, verbs: [~股东大会通过, ~approved]}
      StartDate: {zh: 回购起始日|回购(起始|开始)(日期|时间)|~(起始|开始)(日|日期|时间), en: buyback start date|~start date, verbs: [~开始, ~start|~started|~began]}
      EndDate: {zh: 回购截止日|回购(截止|结束)(日期|时间)|~(截止|结束)(日|日期|时间), en: buyback end date|~end date, verbs: [~结束, ~ended|~end]}
      WriteOffPublDate: {zh: 回购注销公告日|~注销公告(日|日期), en: ~cancellation notice date}
      ChangeDate: {zh: ~股本变动日期, en: ~share change date}
      ChangeRegDate: {zh: ~工商变更登记日, en: ~registration change date}
      BuybackMoney:
        zh: 回购金额|回购(总金额|总额|资金|资金总额|规模)|~金额|~花[了]|~花(钱|费)|~耗资|回购(支付|使用|所用)(金额|资金)[总额]|回购(花费|数额|耗资)|~(支付|使用|动用)(金额|资金)|~斥资|~实际(花费|支付|使用)[金额|资金]
        en: >-
          buyback amount|(buyback|repurchase) (amount|value|spending|cost)|~amount|~[amount] spent|~spend|~cost|
          (buyback|repurchase) (funds|fund amount|size|scale|money|expenditure|total)|amount (repurchased|bought back)|~funds (used|spent|paid)|~money|
          ~amount actually (spent|paid)|~actual (spending|spend|amount)
        unit: yuan
        over: sum
      BuybackSum:
        zh: 回购股数|回购(数量|股份数|股份数量|股票数量)|~股数|回购(总股数|总数量|量|股份总数)|~股份数[量]
        en: >-
          shares bought back|[number of] shares (repurchased|bought back)|(buyback|repurchase) volume|~shares|~number of shares|
          (buyback|repurchase) (quantity|share count|shares)|repurchased shares|quantity (repurchased|of shares repurchased)|~quantity|
          ~shares+actually (repurchase|buy back)
        unit: shares
        over: sum
      Percentage: &of_total
        zh: 回购比例|~占总股本[比例]|~比例
        en: buyback ratio|~(percentage|percent|proportion|share) of total (shares|capital|share capital)|(repurchase|buyback) (ratio|proportion|percentage)
        unit: fraction
        over: sum
      BuybackPrice: {zh: 回购价格|回购(价|均价|单价)|~价格, en: "buyback price|repurchase price|~price|[average] (repurchase|buyback) price [per share]", unit: yuan, over: none}
      PriceCeiling:
        zh: 回购价格上限|回购价上限|~价格上限|最高回购价[格]
        en: >-
          buyback price cap|(buyback|repurchase) price (cap|ceiling)|~price (cap|ceiling|limit)|~upper limit of price|
          (upper limit|ceiling|cap) (of|on|for) (buyback|repurchase) price|(buyback|repurchase) price (upper limit|limit)|~price upper limit|~(maximum|max) price
        unit: yuan
        over: none
      price_range:
        {zh: "回购价格区间|~价格(区间|范围)", en: "buyback price range|~price range", type: text,
         sql: "COALESCE(PriceFloor, '') || ' ~ ' || PriceCeiling"}
      PriceFloor:
        zh: 回购价格下限|~价格下限
        en: >-
          buyback price floor|~price floor|~lower limit of price|(lower limit|floor) (of|on|for) (buyback|repurchase) price|(buyback|repurchase) price (lower limit|floor)|
          ~(minimum|min) price
        unit: yuan
        over: none
      ValueCeiling:
        zh: 回购资金总额上限|[拟]回购(资金|金额|资金总额)上限|(拟|计划)回购金额|~(资金|金额|资金总额)上限|~上限|~计划上限
        en: >-
          buyback amount cap|upper limit+(buyback|repurchase) [fund] amount|planned (buyback|repurchase) amount|~(amount|fund) (cap|ceiling)|
          (buyback|repurchase) (fund|funds|amount|fund amount) (cap|ceiling|upper limit)|
          (upper limit|ceiling|cap) (of|on|for) [total] (buyback|repurchase) (funds|amount|fund amount)|~upper limit (of|on|for) [total] (funds|amount)|
          [planned] (spend|spending) (ceiling|cap)|~[planned] ceiling [on funds|on spending]
        unit: yuan
        over: sum
      ValueFloor:
        zh: 回购资金总额下限|[拟]回购(资金|金额|资金总额)下限|~(资金|金额|资金总额)下限
        en: >-
          buyback amount floor|lower limit+(buyback|repurchase) [fund] amount|~(amount|fund) floor|
          (buyback|repurchase) (fund|funds|amount|fund amount) (floor|lower limit)|
          (lower limit|floor) (of|on|for) [total] (buyback|repurchase) (funds|amount|fund amount)|~lower limit (of|on|for) [total] (funds|amount)
        unit: yuan
        over: sum
      VolumeCeiling:
        zh: 回购数量上限|回购股数上限|~(数量|股数)上限
        en: >-
          buyback share cap|~share (cap|ceiling)|~upper limit of shares|(upper limit|ceiling|cap) (of|on|for) (buyback|repurchase) (quantity|volume|shares)|
          (buyback|repurchase) (quantity|volume) (cap|ceiling|upper limit)|~upper limit (of|on) number of shares
        unit: shares
        over: sum
      VolumeFloor:
        zh: 回购数量下限|回购股数下限|~(数量|股数)下限
        en: >-
          buyback share floor|~share floor|~lower limit of shares|(lower limit|floor) (of|on|for) (buyback|repurchase) (quantity|volume|shares)|
          (buyback|repurchase) (quantity|volume) (floor|lower limit)|~lower limit (of|on) number of shares
        unit: shares
        over: sum
      progress_reports:
        zh: ~进展公告次数|~(几|多少)(次|条|份)[回购]进展[公告]
        en: ~number of progress reports|~how many progress (reports|updates)
        sql: (SELECT COUNT(*) FROM lc_buybackattach AS a WHERE a.BuybackID = ID)
        unit: times
        over: sum
      highest_paid:
        zh: ~期间最高成交价|~最高成交价
        en: ~highest price paid
        sql: (SELECT MAX(a.HighPrice) FROM lc_buybackattach AS a WHERE a.BuybackID = ID)
        unit: yuan
        over: max
      lowest_paid:
        zh: ~期间最低成交价|~最低成交价
        en: ~lowest price paid
        sql: (SELECT MIN(a.LowPrice) FROM lc_buybackattach AS a WHERE a.BuybackID = ID)
        unit: yuan
        over: min
      span:
        zh: 回购时间跨度|回购(天数|用时|历时)|~时间跨度|~持续(时间|天数)|回购(周期|时长|持续时间)
        en: buyback duration|~duration|~time span|(repurchase|buyback) (cycle|duration|length|time span)
        sql: julianday(EndDate) - julianday(StartDate)
        unit: days
        over: none
        note: [只有写明起止日期的回购才有时间跨度, Only buybacks with a start and an end date have a duration]
      Seller: {zh: 股份被回购方|回购对象|被回购方, en: buyback counterparty|~seller}
      PricingStatement: {zh: 回购定价方式|回购定价方式说明|~定价方式, en: buyback pricing|~pricing}
      MaturityDesc: {zh: 回购期限|~期限, en: buyback period|repurchase period|~term}
      FundsSourceDesc:
        zh: 回购资金来源|~资金来源|~钱从哪[里]来|~资金来自[哪里|哪]
        en: >-
          buyback funding|~source of funds|~funding source|(repurchase|buyback) (funding|fund) source|source of (repurchase|buyback) funds|~fund source|
          ~(funds|money|funding) come from
      PurposeDesc:
        zh: 回购目的|回购(用途|原因|目的说明)|~[主要](目的|用途)|~原因|~为什么|~用来(做|干)什么|~用来
        en: buyback purpose|repurchase purpose|~[main] purpose|~reason|~why|~(objective|aim|intended use)
      BuybackPurpose:
        zh: 回购目的类别
        en: buyback purpose category
        codes:
          1: [~仅用于股权激励, ~incentives only]
          2: [~仅用于员工持股计划, ~employee share plan only]
          3: [~股权激励或员工持股计划, ~incentives or employee share plan]
          4: [~转换可转债|~可转债, ~convertible bond]
          5: [~未达激励条件|~限制性股票, ~unmet incentive conditions|~restricted stock]
          6: [~市值管理|~维护公司价值, ~market value management]
          7: [~用于资产重组, ~for a restructuring]
          8: [~吸收合并, ~merger]
          9: [~业绩补偿, ~performance compensation]
          10: [~大股东资金占用, ~funds owed by a major holder]
          11: [~对价购买, ~purchase consideration]
      BuybackModeCode:
        zh: 回购方式|股份回购方式|~方式
        en: buyback method|repurchase method|~method|(buyback|repurchase) (mode|way|approach)|~mode
        codes:
          10: ["~集中竞价|~集中竞价(交易|方式)|~二级市场", ~centralised bidding|~centralized bidding|~open market|~(centralized|centralised) (bidding trading|auction|competitive bidding)|~auction]
          20: [协议回购, buyback by agreement|negotiated (buyback|repurchase)]
          30: [~其他方式, ~other method]
          40: [要约回购, tender offer buyback]
      EventProcedure: &progress
        zh: ~事件进程|~进度|~进展|~状态|~实施(情况|进度)|~进程|~阶段
        en: ~status|~progress|~(event|implementation) (progress|status|process)|~stage
        codes:
          1000: [~意向, ~intended]
          1001: [~预案|~预案阶段, ~proposed]
          1004: [~决案|~已通过, ~resolved]
          1007: [~否决|~被否, ~rejected]
          1016: ["~未实施终止|~终止|~取消|~停止[实施]|~放弃", ~abandoned|~terminated|~cancelled|~canceled|~stopped|~called off|~scrapped]
          1019: [~实施中|~进行中|~正在实施, ~under way|~in progress|~ongoing]
          1022: ["~实施完成|~[已]完成|~做完|~实施完毕|~成功", ~completed|~finished|~implemented|~successfully|~complete|~finish|~done]
    conditions:
      for_incentives: {zh: "~股权激励|~[用于]股权激励[计划]", en: "~equity incentive [plan]|~stock incentive", sql: "BuybackPurpose IN (1, 3, 5)"}
      for_employees: {zh: "~用于员工持股[计划]", en: ~for employee (share|stock ownership) plan, sql: "BuybackPurpose IN (2, 3)"}

  lc_buybackattach:
    zh: 回购进展明细
    en: buyback progress detail
    about: >-
      A progress report on a buyback, with no company key: join BuybackID to lc_buyback.ID. Date it by EffectiveDate. BuybackSum and
      BuybackFunds are increments, Cumulative* running totals; ratios are fractions.
    shape: reference
    columns:
      BuybackID: {joins: lc_buyback.ID}

  buyback_progress:
    zh: 回购进展|回购进展(公告|报告)|回购实施记录|~进展(公告|报告)
    en: buyback progress report|(buyback|repurchase) (progress|update|tranche)|buyback+progress report|~progress (report|update)
    view: >-
      SELECT b.CompanyCode, a.InfoPublDate, a.EffectiveDate, a.BuybackSum, a.BuybackFunds, a.Percentage, a.CumulativeSum,
      a.CumulativeSumToTS, a.CumulativeValueSum, a.HighPrice, a.LowPrice FROM lc_buybackattach a JOIN lc_buyback b ON b.ID = a.BuybackID
    shape: event
    of: {share: CompanyCode}
    time: EffectiveDate
    amount: BuybackFunds
    show: [EffectiveDate, BuybackSum, BuybackFunds, CumulativeValueSum]
    verbs: [买|买回|用|花, buy|bought|paid|spend|spent]
    columns:
      EffectiveDate: {zh: ~生效日期|~截止日期, en: ~effective date}
      InfoPublDate: &published
        zh: "~公告日期|~[信息](发布|披露|公告)(日期|时间|日)"
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~公告|~发布|~披露|~公布, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      BuybackSum: {zh: ~本次回购股数|~回购(股数|数量)|~股数|~单次回购(股数|数量), en: ~shares bought back|~shares|~shares (bought|repurchased)|~shares (bought|repurchased) in (that|one|single) step, unit: shares, over: sum}
      BuybackFunds: {zh: ~本次回购资金|~回购(金额|资金)|~金额|~资金, en: "~amount spent|~amount|~funds [spent|used]|~money spent|~cost", unit: yuan, over: sum}
      Percentage: {<<: *of_total, zh: ~占总股本比例, en: ~share of total shares}
      CumulativeSum: {zh: ~累计回购数量|~累计回购股数, en: ~cumulative shares bought back, unit: shares, over: none}
      CumulativeSumToTS: {zh: 累计回购数量占总股本比例|~累计回购比例, en: ~cumulative buyback ratio, unit: fraction, over: none}
      CumulativeValueSum: {zh: ~累计回购资金总额|~累计回购(金额|资金), en: ~cumulative amount spent, unit: yuan, over: none}
      HighPrice: {zh: "回购最高价|回购最高成交价|~最高[成交]价", en: highest buyback price paid|~highest price|~highest price paid, unit: yuan, over: max}
      LowPrice: {zh: "回购最低价|回购最低成交价|~最低[成交]价", en: lowest buyback price paid|~lowest price|~lowest price paid, unit: yuan, over: min}

  lc_esop:
    zh: 员工持股计划|员工持股|持股计划|~计划|员工持股(方案|项目)|员工股票计划|ESOP
    en: >-
      employee share plan|employee (stock|share) ownership (plan|scheme)|employee (stock|shareholding) plan|employee share scheme|ESOP|~plan|
      (employee|staff) (shareholding|stockholding|stock holding|share holding|equity|ownership|share|stock) (plan|scheme|program|programme)|
      (employee|staff) (stock|share) ownership [program|programme]|(shareholding|stock ownership) plan
    about: >-
      One phase of an employee share plan; key InnerCode, as CompanyCode is NULL; date it by IniInfoPublDate. ShareCelling and FundCelling
      are shares and yuan despite their labels. *Ratio are fractions of the subscription, not of people. Process 1022 is done.
    shape: event
    of: {share: InnerCode}
    time: IniInfoPublDate
    amount: ShareCelling
    show: [IniInfoPublDate, ShareCelling, FundCelling, Process]
    verbs: [实施|实行|推出|设立|开展|购买|买|认购, implement|adopt|adopted|implementing|launch|launched|set up|introduce|introduced|establish|established|purchase|purchased|buy|bought|subscribe|subscribed|subscribe for]
    columns:
      <<: &plan
        IniInfoPublDate: *announced
        DMAnnounceDate: {zh: ~董事会公告日期, en: ~board announcement date}
        SMAnnounceDate: {zh: ~股东大会公告日期, en: ~shareholder meeting announcement date}
        Process: *progress
        SerialNumber: {zh: ~序号|~期数, en: ~serial number, unit: id, over: none}
        ShareCelling:
          zh: ~股票规模上限|~(股票|股份|股数)[数量]上限|~[股票]规模|~[计划]购买股票数量|~股数
          en: >-
            ~share cap|~(stock|share) (scale|size|ceiling)|~upper limit [for] (stock scale|shares)|~size|~number of shares|~shares|
            ~(upper limit|ceiling|cap) (of|on|for) (stock|share) (scale|size|quantity)|~(stock|share) (scale|size) (upper limit|cap|ceiling)|
            ~maximum number of shares|~scale|~shares [are] planned
          unit: shares
          over: sum
        ShareFloor: {zh: ~股票规模下限|~(股票|股份|股数)下限, en: ~share floor|~lower limit of shares, unit: shares, over: sum}
        FundCelling:
          zh: ~资金总额上限|~(资金|金额|资金规模)上限|~资金(总额|规模)|~金额|~(筹集|募集)资金[总额][上限]
          en: >-
            ~funding cap|~fund (cap|ceiling)|~[upper limit] [for] [total] fund amount|~amount|~(upper limit|ceiling|cap) (of|on|for) [total] (funds|funding|capital)|
            ~total (funds|funding) [upper limit|cap|ceiling]|~fund (size|scale)|~maximum (funds|funding|fund amount)
          unit: yuan
          over: sum
        FundFloor: {zh: ~资金总额下限|~(资金|金额)下限, en: ~funding floor|~lower limit of fund amount, unit: yuan, over: sum}
        PeriodSituation: {zh: ~分期情况, en: ~phasing}
        Statement: {zh: ~计划情况说明|~说明|~内容, en: ~description|~details}
      ShareSource:
        zh: ~股票来源|~(股票|股份)来源[方式]|~股票从哪[里]来
        en: ~source of shares|~(share|stock) source|~source of stock|~(origin|sources) of (shares|stock)|~shares+come from
        values: local
      FundSource:
        zh: ~资金来源|~钱从哪[里]来
        en: ~source of funds|~funding source|~(fund|capital) source|~source of (funding|capital|money)|~how+funded|~(funds|money|funding) come from
      Duration: {zh: ~存续期|~存续(期限|时间)|~期限|~存续多久|~有效期, en: ~duration|~term|~(duration|existence|validity) period|~(lifespan|life), unit: months, over: none}
      LockDuration:
        zh: ~锁定期|~锁定期(限|长度)|~锁定时间|~锁定(多久|时长)|~锁[几个月]|~限售期|~锁(多久|多长时间)
        en: ~lock-up period|~lock (period|duration)|~lock-up|~[length of] (lock up|lockup|lock in|locking) (period|duration|term|length)|~locked [up]
        unit: months
        over: none
      StockPrice:
        zh: ~购买价格|~(购买股票|认购|受让|购股)价[格]|~价格|~(买入|成交|持股|过户)(价|价格|均价)|~成本价
        en: ~purchase price|~subscription price|~price|~(stock|share) purchase price|~(buying|transfer) price|~(buy in|entry|buy) price
        unit: yuan
        over: none
      Participant: {zh: ~参与对象|~参与(人员|单位及人员), en: ~eligible staff}
      PartiAmount:
        zh: ~参与人数|~(参与|参加)[总]人数|~人(参与|参加)|~(参与|参加)(员工|对象)(人数|总数)|~总人数|~覆盖人数
        en: >-
          ~number of participants|~participants|~people (participated|participating|took part|taking part)|~participant (count|number)|~took part|~take part|
          ~participated|~enrolled
        unit: people
        over: sum
      ManagementPartiAmount:
        zh: ~高管参与人数|~(管理层|董监高)参与人数|~高管|~管理层|~董监高
        en: >-
          ~executives taking part|~[number of] (management|executive) participants|
          ~(management personnel|management|executives|senior executives|managers) (participating|participated|took part|taking part)|
          ~participating (executives|management personnel|managers)|~execs|~executives|~senior managers|~senior managers (took part|participated|participating)
        unit: people
        over: sum
      EmployeePartiAmount: {zh: "~员工参与人数|~普通员工[参与]人数", en: "~employees taking part|~[number of] employee participants", unit: people, over: sum}
      management_share_of_people:
        zh: ~高管参与人数占比|~(高管|管理层)[参与]人数(占比|比例)
        en: >-
          ~executives as a share of participants|~(percentage|proportion) of (management|executive) participants|
          ~(percentage|proportion|ratio) of (management personnel|management|executives|managers) (participating|participation)|
          ~management participation (ratio|rate|proportion)
        sql: 100.0 * ManagementPartiAmount / PartiAmount
        unit: percent
        over: none
      ManagementShares: {zh: 高管认购份额|管理层认购份额, en: units subscribed by executives|(executive|management) subscription (shares|units), unit: units, over: sum}
      ManagementRatio:
        zh: 高管认购比例|管理层认购比例|~(高管|管理层|董监高)+认购(比例|占比)
        en: >-
          (executive|management) subscription ratio|(senior management|senior executive|management|executive) subscription (ratio|proportion|percentage)|
          (proportion|percentage) subscribed by (management|executives)|~(executives|senior managers|management)+subscribe+(proportion|percentage)
        unit: fraction
        over: none
      EmployeeShares: {zh: 员工认购份额, en: units subscribed by employees|employee subscription (shares|units), unit: units, over: sum}
      EmployeeRatio:
        zh: 员工认购比例
        en: >-
          employee subscription ratio|(employee|staff) subscription (ratio|proportion|percentage)|(proportion|percentage) subscribed by employees|
          ~(employees|staff)+subscribe+(proportion|percentage)
        unit: fraction
        over: none
      Management:
        zh: ~管理模式|~管理方式|~(怎么|如何)管理
        en: ~management mode|~management (model|method)|~how+managed|~how is it managed
        codes:
          公司自行管理: [~公司自行管理|~自行管理, ~self-managed]
          委托管理: [~委托管理, ~externally managed]
      ManageInsitute: {zh: ~管理机构|~管理(人|方)|~(由谁|谁来)管理, en: ~managing institution|~management (institution|agency|organization|company)|~who manages|~administrator, values: local}
      PlanName: {zh: ~资产管理计划名称|~(资产管理|资管)计划全称, en: ~asset management plan name}
      InitialImpleDay: {zh: ~首次实施公告日, en: ~first implementation date}
      ImpleEndDate: {zh: "~持股完成日|~[购买]完成(日|日期|时间)", en: ~completion date}
      LockStartDate: {zh: ~锁定起始日|~锁定(起始|开始)日期, en: ~lock-up start date}
    conditions: &phasing
      phased: {zh: ~分期实施|~分期, en: "~phased|~[implemented] in (phases|stages|instalments|installments)", sql: IfPeriod = 1}
      single: {zh: ~不分期|~一次性实施, en: ~single-phase, sql: IfPeriod = 2}

  lc_esopsummary:
    zh: 员工持股计划概况|员工持股总体计划
    en: employee share plan summary|ESOP summary
    about: >-
      A whole employee share plan across its phases, which lc_esop lists; key InnerCode; date it by IniInfoPublDate.
      ShareCelling and FundCelling are shares and yuan despite their labels.
    shape: event
    of: {share: InnerCode}
    time: IniInfoPublDate
    priority: -1
    amount: ShareCelling
    show: [IniInfoPublDate, ShareCelling, FundCelling, Process]
    columns: *plan
    conditions: *phasing

  lc_legaldistribution:
    zh: 配售|法人配售|网下配售|获配|配售(记录|结果|明细)|法人配售与战略投资者|新股配售|(首发|IPO)配售|获配(记录|明细)
    en: >-
      allotment|(offline|institutional) (allotment|placement|allocation)|allotted|(legal person|corporate|IPO|share) (placement|allocation|allotment)|allocation|allocated|
      IPO placing|offline (placement|allotment|allocation) result
    about: >-
      One allottee in an offering; InnerCode is the issuer. AquiredSum is the allottee's quantity. DistributionSum repeats the
      offering's total on every row, so never sum it. DistributionReason 2 is the IPO and 4 a convertible bond.
    shape: event
    of: {share: InnerCode}
    time: InfoPublDate
    name: AquirerName
    amount: AquiredSum
    show: [InfoPublDate, AquirerName, AquiredSum, AquirerAmount]
    verbs: [张|拿到|分到, take|took|got|(receive|received|got) shares]
    columns:
      InfoPublDate: *published
      AquirerName:
        zh: 获配对象|(获配|配售)(对象|企业|机构|方)[名称]|获配(人|者|投资者|单位)|~机构|~对象
        en: allottee|placee|(allocated|allotted|allocation|placement|allotment) (object|party|investor|institution|recipient|target|entity)|~institution
        values: local
      InvestorName: {zh: ~投资者名称|~投资者, en: ~investor|~investor name, values: local}
      SecuCode: {joins: secumain.InnerCode}
      AquiredSum:
        zh: 获配数量|获配股数|配售(股数|数量)|~股数|~张股|获配(股份|量)|配售股份[数]
        en: >-
          shares allotted|allotted (shares|quantity)|~shares|[number of] shares (allocated|allotted|placed)|allocated (shares|quantity|volume)|
          (allocation|allotment|placement) (quantity|volume|shares)
        unit: shares
        over: sum
      AquirerAmount:
        zh: 获配金额|配售金额|~金额|~(缴款|认购)金额
        en: amount allotted|allotment (amount|value)|~amount|(allocated|allotted|allocation|placement) amount|amount allocated|~how much+(pay|paid)
        unit: yuan
        over: sum
      DistributionSum: {zh: ~该次配售总量, en: ~size of that offering, unit: shares, over: none}
      IssuePrice: {zh: "~配售价格|~[实际]发行价[格]|~获配价格", en: ~allotment price|~issue price|~issue price per share|~(offer|offering|IPO) price, unit: yuan, over: none}
      ValidApplyVol:
        zh: 有效申购股数|~申购(股数|数量)|~申购[了]
        en: valid subscription|~shares applied for|(valid|effective) (subscription|application) (shares|quantity|volume)|~(applied|subscribed) for
        unit: shares
        over: sum
      OwnedPeriod: {zh: "~锁定期|~持股时间|~限售期|~锁定[多久|时间]|~锁(多久|几个月)", en: ~lock-up period|~holding period|~lock up, unit: months, over: none}
      FloatDate: {zh: ~流通日期|~解禁日期, en: ~unlock date|~tradable date}
      RestrictedSum: {zh: 有锁定期配售股数, en: allotted shares under lock-up, unit: shares, over: sum}
      NonRestrictedSum: {zh: 无锁定期配售股数, en: allotted shares free of lock-up, unit: shares, over: sum}
      DistributionReason: &reason
        zh: ~配售原因
        en: ~offering type|~reason
        codes:
          1: [~配股, ~rights issue]
          2: [~发行新股|~新股|~上市时|~首发|~IPO, ~IPO|~initial public offering|~went public]
          3: [~增发新股, ~follow-on offering]
          4: [~可转换债券|~可转债, ~convertible bond]
          21: [~非公开增发|~定增, ~private placement]
          22: [~公开增发, ~public follow-on offering]
          23: [~配套融资, ~deal financing]
      DistributeNature:
        zh: 配售性质
        en: allotment type
        codes:
          1: [~一般法人, ~ordinary institution]
          2: [战略投资者, strategic investor]
          3: [基金配售, fund allotment]
          4: [原股东优先配售, priority allotment to holders]
          5: [高管及员工战略配售, staff strategic allotment]
          6: [保荐机构跟投, sponsor co-investment]
    conditions:
      strategic: {zh: 战略配售, en: strategic (allotment|placement), sql: "DistributeNature IN (2, 5, 6)"}

  allotted_offerings:
    zh: 配售发行
    en: allotted offering
    view: SELECT DISTINCT InnerCode, InfoPublDate, DistributionReason, DistributionSum FROM lc_legaldistribution
    shape: event
    of: {share: InnerCode}
    time: InfoPublDate
    priority: -1
    amount: DistributionSum
    show: [InfoPublDate, DistributionReason, DistributionSum]
    verbs: [张, placed]
    columns:
      InfoPublDate: *published
      DistributionReason: *reason
      DistributionSum: {zh: 配售总股数|配售总(量|数量), en: "total shares allotted|allotment size|total placement|total (placed|allotted)", unit: shares, over: sum}
