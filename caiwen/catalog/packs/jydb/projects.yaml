# The projects that companies put raised money, or their own, into.
version: 1
tables:
  lc_capitalinvest:
    zh: 投资项目|资金投向|~项目|资金投向(项目|说明)|投向项目|在建项目|投资项目记录|投向+项目
    en: >-
      investment project|capital project|~project|(capital|fund) investment project|investment (direction|destination) of (funds|capital)|(investment|capital) project record|
      projects+(allocated|earmarked)|projects+(fund|finance) with
    about: >-
      An investment project, dated by InfoPublDate. RaisingMethod 1 IPO, 3 seasoned issue, 4 rights issue, 8 not raised money.
      PlannedSum is the planned outlay; ActualSum is yuan spent, despite its label, and is mostly NULL.
    shape: event
    of: {share: CompanyCode}
    time: InfoPublDate
    name: InvestProject
    amount: PlannedSum
    show: [InfoPublDate, InvestProject, RaisingMethod, PlannedSum]
    verbs: [投|投向|投入|投资|用于|安排|分配, invest|invested|funded|allocated|allocate|financed|earmarked|put into]
    conditions:
      raised:
        zh: 募投项目|募投|(募集资金|募资)(投资项目|投向|投向项目)|募集资金(项目|用途项目|投入项目)|募资项目|(募集资金|募资|募集的钱)+(项目|投向)
        en: >-
          project funded by raised money|(fundraising|fund raising|raised funds) [investment] project|use of proceeds project|
          (raised fund|raised capital|proceeds) (funded|investment) project|project funded (by|with) (raised funds|proceeds)|
          (raised funds|funds raised|proceeds|raised capital)+project
        sql: RaisingMethod <> 8
      switched: {zh: "~改投|变更募投[项目]|~变更用途", en: ~redirected|~repurposed, sql: "IfSwitched IN (2, 3)"}
      acquisition: {zh: ~收购|~并购|收购项目, en: ~acquisition|acquisition project, sql: PurchaseType IS NOT NULL}
    columns:
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露)(日期|时间)
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~发布|~公布|~披露|~公告, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      InitialInfoPunlDate: {zh: "~首次信息发布日期|~首次公告日[期]", en: ~first announcement date}
      InvestProject: {zh: ~项目名称|募资投向项目名称, en: ~project name, searchable: true}
      ProjectStatement: {zh: ~项目内容|~项目(简介|说明), en: ~project description|~project content, searchable: true}
      ProceedingStatement: {zh: "~进展和收益说明|~[项目]进展", en: ~project progress|~progress}
      ActualInvestEndDate: {zh: ~实际投入截至日期, en: ~date of the amount invested}
      RaisingMethod:
        zh: 募资方式|~资金来源|~(融资|筹资)方式
        en: ~funding source|~source of funds|(fundraising|fund raising) method|(financing|funding|raising|capital raising) (method|mode)
        codes:
          1: [~新股发行|~IPO|~首发|~(IPO|首发)(募集资金|募资), ~IPO|~IPO proceeds]
          3: ["~增发新股|~增发|~增发(募集|募集的|所募)资金|~增发募资|~定增[募资|资金]", "~seasoned offering|~additional issuance|~seasoned [share|equity] (issue|offering) [proceeds]|~(private placement|follow on offering) [proceeds]"]
          4: [~配股|~配股(募集资金|募资), ~rights issue|~rights (issue|offering) proceeds]
          5: [~发行可转换债券|~可转债|~可转债(募集资金|募资), ~convertible bond|~convertible bond proceeds]
          6: [~发行企业债券|~企业债, ~corporate bond]
          7: [~募资改投, ~redirected proceeds]
          8: [~非募集资金|~自有资金|~自筹资金, ~own funds|~non raised funds]
          32: [~优先股发行, ~preferred shares]
          99: [~其他方式, ~other source]
      ProjectSwitchedTo: {zh: 改投项目, en: ~replacement project}
      PurchaseType:
        zh: 收购兼并类型|~收购类型
        en: ~acquisition type
        codes:
          1: [~兼并, ~merger]
          2: [~收购无形资产, ~purchase of intangibles]
          3: [~收购实物资产, ~purchase of physical assets]
          4: [~收购股权|~股权收购, ~equity acquisition]
          5: [~其他收购, ~other acquisition]
      TargetName: {zh: "收购标的|收购标的名称|~标的[公司|名称]", en: "acquisition target|~target [company]"}
      Transferor: {zh: 项目出让方|~出让方|~卖方, en: ~seller|~transferor}
      EquityRatio: {zh: 收购权益比例|收购股权比例|~收购比例, en: stake acquired, unit: percent, over: none}
      PlannedSum:
        zh: 计划投入金额|(计划|拟)(投入|投资)(金额|额|总额|资金)|~(计划|拟)(投入|投资)|~(投资|投入)(金额|额|总额|规模)|~金额|计划投资|计划总投资|~预计(投入|投资)[金额|额]|~计划+投|计划投入总额|~预算
        en: >-
          planned investment|planned investment amount|~investment amount|~planned amount|~amount|planned (input|outlay|spending) [amount]|
          ~(plan|planned|intended) to invest|~(proposed|budgeted) investment [amount]|~investment|~planned|~planned total|total planned investment|~budget
        unit: yuan
        over: sum
      ActualSum:
        zh: 实际投入金额|(实际|已)(投入|投资)(金额|额|资金)|~(实际|已)投入|~已经投[入][了]|~(实际|累计)投[入]了
        en: >-
          actual investment|actual investment amount|~amount actually invested|actual (input|outlay|spending|invested) [amount]|~actually invested|
          ~invested (so far|to date)|~spent so far
        unit: yuan
        over: sum
      SumSwitched: {zh: 改投金额, en: amount redirected, unit: yuan, over: sum}
      PurchasePrice: {zh: 收购资产价格|收购(价格|价|金额|对价), en: acquisition price|~purchase price, unit: yuan, over: sum}
      BookValue: {zh: 收购资产账面价值|~账面价值, en: ~book value, unit: yuan, over: sum}
      AppraisalValue: {zh: 收购资产评估价值|~评估(价值|值), en: ~appraised value, unit: yuan, over: sum}
