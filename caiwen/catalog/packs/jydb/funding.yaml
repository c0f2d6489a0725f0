# Seasoned issues and rights issues.
version: 1
tables:
  lc_ashareseasonednewissue:
    zh: 增发|(股票|A股)增发|增发(股票|新股|方案|计划|事件|记录)|增发(融资|事项|项目|股份)|再融资增发|增发过
    en: >-
      seasoned offering|(seasoned|follow on|secondary|additional) [share|stock|equity] (offering|issue|issuance)|(issue|issued) additional shares|
      (share|stock) issuance|additional (share issue|shares|offering plan|issuance plan|placement)|(new share|equity) (issuance|placement)|SEO|seasoned new issue|
      (issuing|issuance of) additional shares|share placement|follow on|placement|[share] placing|~issue|~offering
    about: >-
      A seasoned issue plan, dated by InitialInfoPublDate or AdvanceDate; NewShareListDate dates the result. IssueType 21 private, 22 public,
      23 deal financing. EventProcedureCode 30 is done. Planned: IssueVolCeiling, PlannedProceeds. Actual, NULL until done: IssueVol, IssuePrice, SNIProceeds.
    shape: event
    of: {share: InnerCode}
    time: InitialInfoPublDate
    amount: SNIProceeds
    show: [InitialInfoPublDate, IssueType, IssueVol, SNIProceeds]
    verbs: [发行|开展|做, issue|issued|issuance|conduct|conducted|sold|sell|placed]
    columns:
      InitialInfoPublDate:
        zh: ~首次公告日期|~[首次][信息](发布|披露|公告)(日期|时间|日)
        en: ~first announcement date|~[initial|first] (announcement|release|publication|disclosure) date
        verbs: [~发布|~公布|~披露|~公告|~发, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released|~first (announced|disclosed)]
      AdvanceDate:
        zh: ~预案公告日|~预案(公告|发布|公布|披露)(日|日期|时间)
        en: ~proposal date|~(plan|proposal) announcement date
        verbs: [~预案|~提出|~(发|出|发布|公布|披露)预案, ~propose|~proposed|~first proposed]
      SMDeciPublDate: {zh: "~股东大会决议公告日|~股东大会[决议]公告日期", en: ~shareholder approval date}
      CSRCApprovalPublDate: {zh: ~证监会批准公告日|~证监会(批准|核准)(日|日期|时间), en: ~CSRC approval date, verbs: [~获批|~核准|~批准, ~approved]}
      AdvanceValidStartDate: {zh: ~预案有效期起始日, en: ~plan validity start date}
      AdvanceValidEndDate: {zh: ~预案有效期截止日, en: ~plan expiry date}
      PricingBaseDate: {zh: 定价基准日, en: pricing base date|pricing (reference|benchmark) date}
      IssueStartDate: {zh: "~发行起始日|~发行(日|日期|时间)|增发(日期|时间)|~[发行]起始(日|日期|时间)", en: ~issue date|~(issue|offering) start date|~start date, verbs: [~实施, ~implemented|~carried out]}
      IssueEndDate: {zh: "~发行截止日|~发行结束日[期]|~截止(日|日期|时间)", en: ~issue end date|~end date}
      RightRegDate: {zh: ~股权登记日, en: ~record date}
      DateToAccount: {zh: "~募集资金到账日|~[募集]资金到(账|帐)(日|日期|时间)", en: ~date the funds arrived, verbs: [~到账, ~credited]}
      NewShareListDate:
        zh: 增发股份上市日期|(增发|新增)(股份|新股)上市(日|日期|时间)|(新股|新增股份)+上市|增发股份+上市|~上市(日|日期)
        en: >-
          new share listing date|~listing date|listing date of new shares|listing date of (additional|newly issued) shares|(additional|newly issued) shares listing date|
          new shares+(list|listed|start trading|listing)
        verbs: [~上市, ~list|~listed]
      ListAnnounceDate: {zh: ~上市公告日|增发新股上市公告日期, en: ~listing announcement date}
      IssueType:
        zh: 增发类别|增发(类型|方式)|~发行(类型|类别|方式)
        en: ~offering type|~(issue|issuance) type|~type|~(issue|issuance|offering) (method|category|mode)
        note: [配套融资单列，不计入非公开增发, Deal financing is counted apart from private placements]
        codes:
          21:
            - 非公开增发|定增|定向增发|非公开发行[股票]|定向发行|非公开发行(A股|股份)|定向增发股票|定增(方案|项目|计划)|非公开
            - >-
              private placement|non public [share] (offering|issue|issuance)|private (offering|share placement)|directed issue|
              (targeted|directed|directional|private|non public) [additional] [share|stock] (issuance|placement|issue|offering)
          22: [公开增发|~公开发行, public follow-on offering|public (seasoned|additional) (offering|issue|issuance)|~public (offering|issue)]
          23: [非公开增发配套融资|配套融资|募集配套资金, deal financing placement|(supporting|matching) financing]
      EventProcedureCode:
        zh: ~方案进度|~事件进程|~进度|~进程|~状态
        en: ~status|~progress
        codes: &progress
          1: [~意向, ~intended]
          10: [~董事会预案, ~board proposal]
          20: [~股东大会通过, ~approved by shareholders]
          21: [~国资委通过, ~approved by SASAC]
          22: [~发审委通过, ~passed the issuance committee]
          23: [~证监会通过, ~approved by the CSRC]
          24: [~上市委通过, ~passed the listing committee]
          25: [~银保监会通过, ~approved by the banking regulator]
          26: [~证监会受理, ~accepted by the CSRC]
          29: [~实施中, ~under way]
          30: ["~实施完成|~[已]完成|~已实施|~成功[实施]", ~completed|~complete|~successful|~successfully]
          40: [~国资委否决, ~rejected by SASAC]
          41: [~股东大会否决, ~rejected by shareholders]
          42: [~证监会否决, ~rejected by the CSRC]
          43: [~发审委否决, ~rejected by the issuance committee]
          44: [~上市委否决, ~rejected by the listing committee]
          45: [~董事会否决, ~rejected by the board]
          50: [~延期实施, ~postponed]
          60: [~停止实施|~终止|~停止|~取消, ~stopped|~terminated|~cancelled|~abandoned]
          61: [~发行前终止, ~ended before issue]
          62: [~发行后终止, ~ended after issue]
          70: [~暂缓发行, ~put on hold]
          80: [~注册中, ~in registration]
          90: [~实施失败, ~failed]
      IssueObject:
        zh: 增发对象|~发行对象|~认购(对象|方)|~对象|~(发给|发行给)[了]谁|~认购(人|者)|~谁(认购|参与认购)
        en: >-
          ~subscribers|~target investors|~(issue|offering|placement) targets|~placees|~(issue|issuance|offering) (object|target|recipient)|~investors|
          ~who (subscribed|bought|took part)
      IssuePurpose:
        zh: 增发目的|~(发行|募资|融资)目的|~[募集资金|募资|资金]用途|~目的|~(钱|资金)用(来做|于|在)什么
        en: ~purpose|~use of (proceeds|funds)|~(issuance|issue|offering|fundraising) purpose|~use of raised funds|~(funds|proceeds|money) [be] used for
        searchable: true
      PriceIntervalStatement: {zh: ~定价说明|~定价(方式|原则), en: ~pricing terms|~pricing method}
      ChangeStatement: {zh: ~方案变动说明|~终止原因, en: ~plan change note}
      SubscribeMethod:
        zh: ~认购方式
        en: ~subscription method
        codes:
          1: [~现金认购, ~subscribed in cash]
          2: [~固定资产认购, ~subscribed with fixed assets]
          3: [~债权认购, ~subscribed with debt claims]
          7: [~股权认购, ~subscribed with equity]
          8: [~现金及股权认购, ~subscribed with cash and equity]
      IssuePrice:
        zh: 增发价格|增发价|~[实际]发行(价|价格)|~价格|定增(价|价格)|增发发行价[格]|~每股发行价[格]|~价
        en: >-
          ~issue price|~(offer|offering|placement|issuance) price|~price|~(issue|issuance|offering) price per share|~(subscription|actual issue) price|
          actual (issue|offer|offering) price
        unit: yuan
        over: none
      IssuePriceFloor:
        zh: ~发行价下限|~[发行]底价|~最低发行价
        en: ~price floor|~floor price|~(lower limit|floor) of (issue|issuance) price|~(issue|issuance) price (floor|lower limit)|~minimum (issue|issuance) price
        unit: yuan
        over: none
      IssuePriceCeiling:
        zh: ~发行价上限|~最高发行价
        en: ~price ceiling|~(upper limit|ceiling) of (issue|issuance) price|~(issue|issuance) price (ceiling|cap|upper limit)
        unit: yuan
        over: none
      IssueCostPerShare: {zh: ~每股发行费用, en: ~issue cost per share, unit: yuan, over: none}
      IssueVol:
        zh: 增发股数|增发(数量|量|股份数|股份数量)|~[实际]发行(量|数量|股数)|~股数|~数量|定增(股数|数量)|~发行(股份数|股份数量|规模)
        en: >-
          ~shares issued|~(issue|issuance) (volume|quantity)|~number of shares|~quantity|~shares|~(issue|issuance|offering) size|
          ~[actual] (number|quantity) of shares issued|~issued shares|~volume|~new shares
        unit: shares
        over: sum
      IssueVolCeiling:
        zh: ~发行量上限|~(计划|拟|预计)(发行|增发)(数量|股数|量)|~最大发行量
        en: >-
          ~planned shares|~(issue|issuance) volume (ceiling|cap)|~maximum (issue|issuance) volume|~(upper limit|ceiling) of (issue|issuance) (volume|quantity)|
          ~planned (issue|issuance) (volume|quantity|size)|~(issue|issuance) (volume|quantity) upper limit|~shares planned
        unit: shares
        over: sum
      IssueVolFloor: {zh: ~发行量下限|~最小发行量, en: ~minimum issue volume|~minimum issuance volume, unit: shares, over: sum}
      LargeSHSubsSum: {zh: ~控股股东认购数量|~(控股股东|大股东)认购(股数|数量), en: ~shares taken by the controlling shareholder, unit: shares, over: sum}
      TailoredPlaVolLP: {zh: ~法人定向配售股数, en: ~shares placed with institutions, unit: shares, over: sum}
      PublicOfferVolOnline: {zh: ~上网公开发行股数|~网上发行(股数|数量), en: ~shares offered online, unit: shares, over: sum}
      LargeSHSubsRatio: {zh: ~控股股东认购比例|~大股东认购比例, en: ~controlling shareholder subscription ratio, unit: percent, over: none}
      DiscountRatePerShare: {zh: "~发行价折扣率|~[每股发行价|发行](折扣率|折价率)", en: "~issue discount|~discount [rate]", unit: percent, over: none}
      SNIProceeds:
        zh: 增发募集资金总额|增发[新股](募集资金|募资|融资)[总额|金额|额]|~[实际](募集资金|募资|融资)[总额|金额|额|规模]|~募集[总]金额|~募[集]了|~金额|定增(募资|募集资金|融资)[总额|金额|额]|~筹集资金[总额]|~筹资[额|金额|总额]|~融[到]了|~募到
        en: >-
          ~gross proceeds|~proceeds|~[actual] (funds|amount|money|capital) raised|~raise|~raised|~fundraising amount|~amount|~raised (funds|capital|amount|money)|
          ~(fundraising|financing|funding) [amount|size|scale|total]|~total raised
        unit: yuan
        over: sum
      SNINetProceeds:
        zh: ~募集资金净额|增发[新股]募集资金净额|~募资净额|~净募资额|~(扣完|扣除|扣掉)[发行]费用[后]|~净额|~净募[集]了
        en: >-
          ~net proceeds|~net (funds|amount) raised|~net (raised funds|fundraising|fundraising amount|capital raised)|~net amount of (funds raised|raised funds)|
          ~[net] proceeds (after|net of) (fees|costs|expenses)|~actual net proceeds|~(raise|raised) net
        unit: yuan
        over: sum
      PlannedProceeds:
        zh: ~预计募集资金总额|~(预计|计划|拟)(募集资金|募资|募集|融资)[总额|金额|额]
        en: >-
          ~planned proceeds|~(expected|estimated) proceeds|~(planned|expected|estimated) [total] (funds raised|fundraising|fundraising amount)|
          ~(planned|expected|estimated|projected|proposed|target) [total] (raised funds|amount raised|capital raised|amount of funds raised|financing amount|funds to be raised)|
          ~(plan|planned|expected|intended) to raise
        unit: yuan
        over: sum
      MoneyToAccount: {zh: "~募集资金到账金额|~[募集资金]到(账|帐)金额", en: ~funds received, unit: yuan, over: sum}
      TotalIssueMV: {zh: ~发行总市值, en: ~market value issued, unit: yuan, over: sum}
      IssueCost:
        zh: ~发行费用总额|~发行(费用|成本)|~费用
        en: ~issue costs|~(issue|issuance|offering) (cost|fee|expense)|~fees|~(flotation|floatation|issuing) (cost|fee|expense)|~(cost|expense) of (issue|issuance)|~expenses
        unit: yuan
        over: sum
      UWSponFee: {zh: "~承销保荐费用|~(承销保荐|保荐承销|承销及保荐)费[用][合计]", en: ~underwriting and (sponsor|sponsorship) fees, unit: yuan, over: sum}
      UnderwritingFee: {zh: ~承销费用|~承销费, en: ~underwriting fees|~underwriting (cost|expense|commission), unit: yuan, over: sum}
      CPAAppraisalFee: {zh: "~审计验资及评估费用|~审计[验资]费[用]", en: ~audit and appraisal fees|~audit fees, unit: yuan, over: sum}
      AttorneyFee: {zh: ~律师费用|~律师费, en: ~legal fees|~(lawyer|attorney) fees, unit: yuan, over: sum}
      ScripFee: {zh: "~股票登记费用|~登记费[用]", en: ~registration fees, unit: yuan, over: sum}

  lc_ashareplacement:
    zh: 配股|(A股|股票)配股|配股(方案|计划|事件|记录)|配过股|配股(融资|事项)
    en: rights issue|rights (offering|issuance)|share allotment|(rights|allotment) (placement|plan)|rights issue plan|allotment of shares|stock allotment|(issue|issued) rights
    about: >-
      A rights issue plan, dated by InitialInfoPublDate. EventProcedureCode 30 is done and 60 stopped; actual figures (PlaPrice, ActualPlaVol,
      PlaProceeds, PlaCost) are NULL unless done. Ratios are per 10 shares.
    shape: event
    of: {share: InnerCode}
    time: InitialInfoPublDate
    amount: PlaProceeds
    show: [InitialInfoPublDate, PlaPrice, ActualPlaVol, PlaProceeds]
    verbs: [发行|开展|做, issue|issued|conduct|conducted]
    columns:
      InitialInfoPublDate:
        zh: ~首次公告日期|~[首次][信息](发布|披露|公告)(日期|时间|日)
        en: ~first announcement date|~[initial|first] (announcement|release|publication|disclosure) date
        verbs: [~发布|~公布|~披露|~公告, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      PlaYear: {zh: 配股年度|配股年份, en: rights issue year, sql: "substr(PlaYear, 1, 4)", type: text}
      AdvanceDate: {zh: ~预案公告日|~预案(公告|发布|公布|披露)(日|日期|时间), en: ~proposal date|~(plan|proposal) announcement date, verbs: [~预案|~提出, ~propose|~proposed]}
      SMDeciPublDate: {zh: "~股东大会决议公告日|~股东大会[决议]公告日期", en: ~shareholder approval date}
      CSRCApprovalPublDate: {zh: ~证监会批准公告日|~证监会(批准|核准)(日|日期|时间), en: ~CSRC approval date, verbs: [~获批|~核准|~批准, ~approved]}
      PlaProspectusPublDate: {zh: 配股说明书刊登日期, en: ~prospectus date}
      RightRegDate: {zh: ~股权登记日|~登记日, en: ~record date}
      ExRightDate: {zh: ~除权日|~除权日期, en: ~ex-rights date|~ex date, verbs: [~除权|~实施, ~went ex rights|~implemented|~carried out]}
      PayStartDate: {zh: "~缴款起始日|~(缴款|缴费)(起始|开始)[日|日期]|~起始(日|日期|时间)", en: ~payment start date|~start date}
      PayEndDate: {zh: "~缴款截止日|~(缴款|缴费)截止[日|日期]|缴款(截止|结束)(日|日期|时间)|~截止(日|日期|时间)", en: ~payment deadline|~payment end date|~end date}
      DateToAccount: {zh: "~募集资金到账日|~[募集]资金到(账|帐)(日|日期|时间)", en: ~date the funds arrived, verbs: [~到账, ~credited]}
      ResultPulbDate: {zh: 配股结果公告日, en: ~result announcement date}
      PlaListDate: {zh: 配股上市日|配股上市(日期|时间)|配股股份+上市|~上市(日|日期), en: rights share listing date|~listing date|rights shares+(list|listed|start trading)}
      EventProcedureCode: {zh: ~方案进度|~事件进程|~进度|~进程|~状态, en: ~status|~progress, codes: *progress}
      PlaAbbrName: {zh: 配股简称, en: rights short name}
      PlaCode: {zh: 配股代码, en: rights code, unit: id}
      PlaObject: {zh: 配股对象|~对象, en: ~eligible holders}
      PlaProspectus: {zh: 配股说明, en: ~plan description}
      PricingDescription: {zh: ~定价说明|~定价(方式|原则), en: ~pricing terms|~pricing method}
      ChangeStatement: {zh: ~方案变动说明|~终止原因, en: ~plan change note}
      UnderwritingMode:
        zh: ~承销方式
        en: ~underwriting method|~underwriting (mode|type|approach)
        codes:
          1: [~全额包销, ~firm commitment]
          2: [~余额包销, ~standby underwriting]
          3: [~代销, ~best efforts]
          4: [~自销, ~self-distributed]
      PlaPrice:
        zh: 配股价格|[每股]配股价[格]|~发行(价|价格)|~价格
        en: >-
          rights issue price|rights price|~(subscription|issue|offer|allotment) price|~price|rights (offering|issue) price per share|
          (share allotment|rights offering|placement) price|~price per share|~rights subscription price
        unit: yuan
        over: none
      ActualPlaRatio:
        zh: 实际配股比例|配股比例|每10股配[股]|10配|每10股实际配[售|股]
        en: >-
          rights per 10 shares|rights [issue] ratio|~[actual] (allotment|subscription) ratio|actual rights [issue] ratio|rights offering ratio|~(placement|allocation) ratio|
          ~shares [were] actually (placed|allotted|allocated|offered) (per|for every) (10|ten) [shares] [held]|~(per|for every) (10|ten) [shares] held|~offer ratio
        unit: shares
        over: none
      PlaRatioPlanned: {zh: 计划配股比例|(拟|预计)配股比例, en: "planned rights per 10 shares|planned rights [issue] ratio|~planned ratio", unit: shares, over: none}
      take_up:
        zh: 配股认购率|~认购率|~认配(率|比例)|~认购比例
        en: rights take-up|~take-up [rate]|~subscription rate|~take up ratio
        sql: 100.0 * ActualPlaVol / PlannedPlaVol
        unit: percent
        over: none
        note: [实际配股数量 ÷ 计划配股数量, Shares allotted over shares planned]
      BaseShares: {zh: 配股股本基数|~股本基数, en: ~share base, unit: shares, over: none}
      ActualPlaVol:
        zh: 实际配股数量|[实际]配股(数量|股数)|~发行(量|数量|股数)|~股数|~数量|配股(量|股份数)|~实配[股数|数量]|~实际配[了]|~配了
        en: >-
          ~shares issued|~shares allotted|~number of shares|~quantity|~shares|~actual (number|quantity) of (shares|rights shares|shares allotted)|
          rights issue (quantity|volume|size)|~shares (placed|allocated)|~actual shares|~shares actually (allotted|issued)|
          ~actually (placed|allotted)|~shares actually placed|~rights shares
        unit: shares
        over: sum
      PlannedPlaVol: {zh: "计划配股数量|(计划|拟|预计)配股(数量|股数)|~计划[数量|股数]", en: "~planned shares|~planned|~those planned|~planned (quantity|volume|number of shares)|planned [number of] rights shares", unit: shares, over: sum}
      PlaProceeds:
        zh: 配股募集资金|配股(募集资金|募资|融资)[总额|金额|额]|~[实际](募集资金|募资|融资)[总额|金额|额|规模]|~募集[总]金额|~募[集]了|~金额|~筹集资金[总额]|~筹资[额|金额|总额]|~募到
        en: >-
          ~gross proceeds|~proceeds|~[actual] (funds|amount|money|capital) raised|~raise|~raised|~fundraising amount|~amount|~raised (funds|capital|amount|money)|
          ~(fundraising|financing|funding) [amount|size|scale|total]
        unit: yuan
        over: sum
      PlaNetProceeds:
        zh: ~募集资金净额|~募资净额|~净募资额|~(扣完|扣除|扣掉)[发行]费用[后]|~净额|~净募[集]了
        en: >-
          ~net proceeds|~net (funds|amount) raised|~net (raised funds|fundraising|fundraising amount)|~net amount of (funds raised|raised funds)|
          ~[net] proceeds (after|net of) (fees|costs|expenses)|~(raise|raised) net
        unit: yuan
        over: sum
      PlannedPlaProceeds:
        zh: ~预计募集资金总额|~(预计|计划|拟)(募集资金|募资|募集|融资)[总额|金额|额]
        en: ~planned proceeds|~(expected|estimated) proceeds|~(planned|expected|estimated) [total] (funds raised|fundraising|fundraising amount)
        unit: yuan
        over: sum
      MoneyToAccount: {zh: "~募集资金到账金额|~[募集资金]到(账|帐)金额", en: ~funds received, unit: yuan, over: sum}
      PlaCost: {zh: ~发行费用总额|~发行(费用|成本)|~费用, en: ~issue costs|~(issue|issuance|offering) (cost|fee|expense)|~fees, unit: yuan, over: sum}
      UWSponFee: {zh: "~承销保荐费用|~(承销保荐|保荐承销|承销及保荐)费[用][合计]", en: ~underwriting and (sponsor|sponsorship) fees, unit: yuan, over: sum}
      UnderwritingFee: {zh: ~承销费用|~承销费, en: ~underwriting fees, unit: yuan, over: sum}
      CPAAppraisalFee: {zh: "~审计验资及评估费用|~审计[验资]费[用]", en: ~audit and appraisal fees|~audit fees, unit: yuan, over: sum}
      AttorneyFee: {zh: ~律师费用|~律师费, en: ~legal fees|~(lawyer|attorney) fees, unit: yuan, over: sum}
      ScripFee: {zh: "~股票登记费用|~登记费[用]", en: ~registration fees, unit: yuan, over: sum}
