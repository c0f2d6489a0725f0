# Holders' trades, plans to trade, pledges and freezes.
version: 1
tables:
  lc_sharetransfer:
    zh: 股权变动|股东股权变动|(股权|股份)转让|股权+转让|股份变动|[股东]增减持|权益变动|股权(变更|交易|过户)|持股变动|股东(交易|持股变动)
    en: >-
      equity transfer|(share|stake|stock) transfer|(equity|shareholding) change|shareholder (trade|dealing)|
      (equity|share|shareholding|stake) (transaction|transfer event|change event|dealing)|change in (equity|shareholding)|transfer of (equity|shares)
    about: >-
      A holder's completed trade; date it by TranDate. TransfererName sold and ReceiverName bought. TranMode 11 rows are exchange
      block-trade records naming brokers' seats, not holders. PCT* are fractions. Before and after holdings are mostly NULL.
    shape: event
    of: {share: CompanyCode}
    time: TranDate
    amount: InvolvedSum
    show: [TranDate, TransfererName, ReceiverName, InvolvedSum]
    verbs: [转让|变动|成交|交易|卖|卖出|卖掉|买|买入|出让|受让|抛售, transfer|transferred|trade|traded|sell|sold|buy|bought]
    columns:
      TranDate:
        zh: ~变动日期|股权[正式]变动日期|过户(日期|日)|~(变动|转让|交易|成交)(日期|时间)
        en: ~transfer date|~(transaction|trade|change) date
        verbs: [~过户|~正式变动, "~[officially] (executed|registered)|~(take|took) effect"]
      InfoPublDate: &published
        zh: "~公告日期|~[信息](发布|披露|公告)(日期|时间|日)"
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: &publish [~公告|~发布|~披露|~公布|~首次(公告|披露|发布|公布), ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released|~(first|initially) (announce|announced|disclose|disclosed|publish|published)]
      InitialInfoPublDate: &first_published
        zh: "~首次公告日期|~首次[信息](发布|披露|公告)(日期|时间|日)"
        en: ~first announcement date|~(first|initial) (announcement|release|publication|disclosure) date
        verbs: ["~首次[信息](公告|发布|披露)", ~(first|initially) (announced|disclosed|published)]
      ContractSignDate: {zh: 股权转让协议签署日|~协议签署(日|日期), en: ~agreement date|~signing date, verbs: [~签署|~签订, ~sign|~signed]}
      TransfererName:
        zh: 出让方|[股权](出让|转让)(方|人)[名称]|减持(方|人)|~卖方[营业部]|~卖出方|~卖家|~谁(卖|转让|出让)
        en: transferor|~seller|~selling party|transferer|(transferring|selling) (party|shareholder)|equity transferor|~who sold
        values: local
      ReceiverName:
        zh: 受让方|[股权]受让(方|人)[名称]|增持(方|人)|~接盘方|~买方[营业部]|~买入方|~转让给[了]谁|~买家|~接收方|~谁(买|受让|接盘)
        en: transferee|~buyer|~buying party|(receiving|acquiring) party|equity transferee|~(receiver|recipient|acquirer|purchaser)|~who bought
        values: local
      holder:
        zh: ~股东|~股东名称|~大股东
        en: ~shareholder|~holder|~major shareholder
        sql: CASE WHEN TranMode <> 11 THEN COALESCE(TransfererName, ReceiverName) END
        type: text
      InvolvedSum:
        zh: ~涉及股数|~涉及股[份]数量|~(变动|转让|交易|成交)(股数|数量)|~股数|~股份[数|数量]|~成交量
        en: >-
          ~shares involved|~number of shares [involved|transferred|traded]|~shares|~volume|~(shares|share quantity) (transferred|traded)|
          ~(transferred|traded|involved) shares|~(transaction|trading|transfer) (volume|quantity)|~quantity
        unit: shares
        over: sum
      PCTOfTotalShares: &of_total
        zh: ~占总股本比例|~占总股本|~比例
        en: ~share of total shares|~(percentage|percent|proportion|share) of total (shares|capital|share capital|equity)|~ratio|~percentage|~proportion
        unit: fraction
        over: sum
      PCTOfTansferer: {zh: "占出让方原持股数比例|~占[其]原持股比例", en: "~share of the seller's stake", unit: fraction, over: none}
      DealPrice:
        zh: ~交易价格|~(成交|转让|交易)(价|价格|均价)|~价格|~均价|~(每股|单)价[格]|~价|~价位
        en: ~deal price|~(transaction|transfer|trade) price|~price|~(trading|dealing|execution) price|~price per share
        unit: yuan
        over: none
      DealTurnover:
        zh: ~交易金额|~(成交|转让|套现)(金额|额)|~金额|~套现|~(交易|成交)(总额|总金额)|~对价|~交易额
        en: ~deal value|~(transaction|transfer|trade) (amount|value)|~amount|~value|~proceeds|~(deal|trading) (amount|size)|~consideration|~cashed out|~turnover
        unit: yuan
        over: sum
      SumBeforeTran:
        zh: 出让前持股数量|(出让|转让|减持)前持股[数|数量]
        en: shares held before the (sale|transfer)|(shareholding|holding|number of shares held) before (sale|transfer|reduction)|pre transfer (shareholding|holding|shares)
        unit: shares
        over: none
      SumAfterTran:
        zh: 出让后持股数量|(出让|转让|减持)后持股[数|数量]
        en: shares held after the (sale|transfer)|(shareholding|holding|number of shares held) after (sale|transfer|reduction)|post transfer (shareholding|holding|shares)
        unit: shares
        over: none
      PCTBeforeTran:
        zh: (出让|转让|减持)前持股比例
        en: stake before the (sale|transfer)|(shareholding|holding) (ratio|percentage|proportion) before (sale|transfer|reduction)|pre transfer (shareholding|holding) ratio
        unit: fraction
        over: none
      PCTAfterTran:
        zh: (出让|转让|减持)后持股比例
        en: stake after the (sale|transfer)|(shareholding|holding) (ratio|percentage|proportion) after (sale|transfer|reduction)|post transfer (shareholding|holding) ratio
        unit: fraction
        over: none
      SumBeforeRece: {zh: "受让前持股数量|(受让|增持)前持股[数|数量]", en: shares held before the purchase, unit: shares, over: none}
      SumAfterRece: {zh: "受让后持股数量|(受让|增持)后持股[数|数量]", en: shares held after the purchase, unit: shares, over: none}
      PCTBeforerRece: {zh: (受让|增持)前持股比例, en: (stake|shareholding ratio) before the purchase, unit: fraction, over: none}
      PCTAfterRece: {zh: (受让|增持)后持股比例, en: stake after the purchase, unit: fraction, over: none}
      TranStatement: {zh: ~事项描述|~进展说明|~详情|~内容, en: ~description|~details}
      TranMode:
        zh: 股权转让方式|~(转让|交易|变动)方式|~方式
        en: >-
          transfer method|~(transfer|trading) (mode|method)|~method|(equity|share) transfer (method|mode|type)|(method|mode) of transfer|
          ~(transaction|transfer) (method|type|mode)
        codes:
          1: [协议转让, transfer by agreement|negotiated transfer|agreement transfer|(agreed|contractual|agreement based|private agreement) transfer|~by agreement]
          2: [国有股划转|无偿划转|行政划转, state share reallocation]
          3: [~执行法院裁定|司法划转, ~court order]
          4: [~以资抵债, ~assets for debt]
          5: [~二级市场买卖|~二级市场, ~secondary market|~open market]
          9: [~要约收购, ~tender offer]
          11: [~席位大宗交易, ~block trade by seat]
          12: [~股东大宗交易, ~block trade by holder]
          15: [~集中竞价|~竞价交易, ~centralised bidding|~centralized bidding|~auction trading|~(centralized|centralised|call) auction|~competitive bidding]
          20: [询价转让, transfer by inquiry]
          21: [~赠与, ~gift]
          22: [~继承, ~inheritance]
          59: [~股权激励, ~equity incentive]
          80: [司法拍卖, judicial auction]
          99: [~其他方式, ~other method]
    conditions:
      sale:
        zh: 减持|股东减持|减持(股份|股票)|减持过|套现减持
        en: >-
          stake reduction|(share|shareholding|holding|shareholder) reduction|(reduce|reduced|cut|trimmed|sold down) [their|its] (holding|stake|shareholding)|
          (shareholder|insider) (sale|selling)|sell-down|
          (reduce|reduced|reducing|cut|trim|trimmed|decrease|decreased|lowered|sell down|offloaded) [their|its|his|her] (holding|stake|shareholding|position|shares)|
          reduction (of|in) (holdings|shares|shareholding|stake)|(equity|stock) reduction|divestment|~reduction
        sql: TransfererName IS NOT NULL AND TranMode IN (1, 5, 12, 15, 17, 18, 20, 56)
        note: [减持指股东已完成的卖出，不含减持计划, "Reductions are holders' completed sales, not plans"]
      purchase:
        zh: 增持|股东增持|增持(股份|股票)|增持过
        en: >-
          stake increase|(shareholding|holding) increase|(increased|raised|added to) [their|its] (holding|stake|shareholding)|(shareholder|insider) (purchase|buying)|
          (increase|increasing|raise|boosted|add to) [their|its|his|her] (holding|stake|shareholding|position)|increase (of|in) (holdings|shareholding|stake)|
          share increase
        sql: ReceiverName IS NOT NULL AND TranMode IN (1, 5, 12, 15, 17, 18, 56)
        note: [增持指股东已完成的买入，不含增持计划, "Increases are holders' completed purchases, not plans"]
      block: {zh: 大宗交易|大宗(成交|买卖), en: block trade|block (transaction|deal|trading)|bulk (trade|transaction|trading)|block sale, sql: "TranMode IN (11, 12)"}
      special_block: {zh: 专场大宗交易, en: special-session block trade|(special|exclusive) block trade, sql: IfSPBlockTradeCode = 1}
      ordinary_block: {zh: 非专场大宗交易, en: ordinary block trade|(non-special|non-exclusive) block trade, sql: IfSPBlockTradeCode = 0}
      controlling:
        zh: ~控股股东
        en: ~controlling shareholder
        sql: SNBeforeTran = 1 OR SNAfterRece = 1
        note: &largest [控股股东按持股最多的股东计, The controlling shareholder is taken to be the largest one]

  lc_transferplan:
    zh: 增减持计划|股东增减持计划|股东承诺|~计划|~方案
    en: shareholder trading plan|shareholder commitment|(increase or reduction|increase and reduction|increase or decrease) plan|shareholding change plan|~plan
    about: >-
      A holder's plan or promise, not a trade; date it by InitialInfoPublDate. TransferPlanType 127 and 128 sell, 201 buy,
      124 promise not to sell. Sizes are ceilings and floors, ratios percent. Keep IfEffected = 1.
    shape: event
    of: {share: CompanyCode}
    time: InitialInfoPublDate
    defaults:
      - {sql: IfEffected = 1}
    name: SHName
    amount: share_ceiling
    show: [InitialInfoPublDate, SHName, TransferPlanType, share_ceiling]
    verbs: [计划|承诺|涉及|打算|准备|拟|提出|发布|抛出|预计, plan|planned|involve|involved|planning|intend|intended|propose|proposed|issue|issued|put forward|submit|submitted|file|filed]
    columns:
      InitialInfoPublDate:
        zh: "~公告日期|~[首次][信息](发布|披露|公告)(日期|时间|日)"
        en: "~announcement date|~[first|initial] (announcement|release|publication|disclosure) date"
        verbs: *publish
      InfoPublDate: {zh: ~更新公告日期, en: ~update date}
      SHName: {zh: ~股东|~股东名称|~大股东|~承诺(方|人), en: ~shareholder|~holder|~shareholder name, values: local}
      TransferPlanType:
        zh: 增减持计划类别|~计划(类别|类型)|~类型
        en: ~plan type|~type
        codes:
          124: [不减持承诺|承诺不减持, promise not to sell|(commitment|pledge) not to (sell|reduce)]
          127: [主动减持计划|主动减持, voluntary reduction plan]
          128: [被动减持计划|被动减持, forced reduction plan|passive reduction plan]
          201:
            - 增持计划|(计划|拟)增持|股东增持计划|增持股份计划|增持(方案|预案)
            - >-
              increase plan|(stake|share|shareholding|holding) (increase|purchase) plan|
              (plan|planned|planning|intend|intended) to (increase|buy|raise) [their|its] (holding|stake|shares|shareholding)|(buying|accumulation) plan|
              (plan|planned|planning) to buy more [shares]|plan to (buy|add)|shareholder [share|stake] increase plan|shareholder (buying|purchase) plan
      share_ceiling:
        zh: ~股数上限|~[股份]数量上限|~股数|~规模|~上限
        en: ~share ceiling|~(upper limit|cap) (of|on) shares|~shares|~(max|maximum) [number of] shares|~ceiling [on shares|in shares]|~(ceiling|cap) (of|on|for) [number of] shares
        sql: COALESCE(ReduceShareCeiling, IncreaseShareCeiling)
        unit: shares
        over: sum
      share_floor:
        {zh: "~股数下限|~[股份]数量下限|~下限", en: "~share floor|~floor [on shares|in shares]|~lower limit (of|on) shares|~minimum [number of] shares",
         sql: "COALESCE(ReduceShareFloor, IncreaseShareFloor)", unit: shares, over: sum}
      ratio_ceiling:
        {zh: "~比例上限|~占总股本比例上限", en: "~ratio ceiling|~(percentage|ratio) (ceiling|cap)|~maximum (percentage|ratio)",
         sql: "COALESCE(ReduceRatioCeiling, IncreaseRatioCeiling)", unit: percent, over: sum}
      term:
        {zh: "~实施期限|~期限|~实施期[间]", en: "~implementation period|~implementation term|~term|~duration",
         sql: "COALESCE(ReduceTerm, IncreaseTerm, NotReducePromise)", unit: months, over: none}
      ReduceShareCeiling:
        zh: 减持股份数量上限|减持(股数|数量)上限|最大可减持(股份数量|股数)|(计划|拟)减持(股数|数量|股份数量)|最多[可]减持[股数|数量]|最大减持(股数|数量|股份数量)
        en: >-
          most shares to be sold|(maximum number|upper limit) of shares to be (reduced|sold)|reduction (ceiling|cap)|
          (maximum|max) (reduction|reducible) (shares|quantity|volume)|(upper limit|ceiling|cap) (of|on|for) [number of] shares (to be reduced|to be sold|reduced)|
          upper limit (of|on|for) reduction [quantity|shares]|reduction (quantity|volume) (ceiling|cap|upper limit)
        unit: shares
        over: sum
      ReduceShareFloor:
        zh: 减持股份数量下限|减持(股数|数量)下限|最小可减持(股份数量|股数)|最少减持[股数|数量]|最小减持(股数|数量|股份数量)
        en: >-
          fewest shares to be sold|(minimum number|lower limit) of shares to be (reduced|sold)|reduction floor|minimum (reduction|reducible) (shares|quantity|volume)|
          lower limit (of|on|for) reduction [quantity|shares]
        unit: shares
        over: sum
      ReduceRatioCeiling:
        zh: 减持比例上限|(计划|拟)减持比例|~最大减持比例|~减持比例|减持占总股本比例上限
        en: >-
          reduction ratio ceiling|planned reduction ratio|~[maximum] reduction (ratio|percentage)|
          (upper limit|ceiling|cap) (of|on|for) reduction (ratio|percentage|proportion)|reduction (ratio|percentage|proportion) (upper limit|cap)|
          ~[maximum] reduction proportion
        unit: percent
        over: sum
      ReduceRatioFloor: {zh: 减持比例下限|~最小减持比例, en: reduction ratio floor|~minimum reduction ratio, unit: percent, over: sum}
      ReduceTerm: {zh: 减持实施期限|减持期限, en: reduction period|reduction term, unit: months, over: none}
      ReduceTime: {zh: 减持时间描述|减持期间, en: reduction window}
      ReduceSize: {zh: 减持规模描述, en: reduction size description}
      ReducePriceStatement: {zh: 减持价格描述|~减持价格, en: ~reduction price}
      IncreaseShareCeiling:
        zh: 增持股份数量上限|增持(股数|数量)上限|(计划|拟)增持(股数|数量|股份数量)|最多[可]增持[股数|数量]
        en: >-
          most shares to be bought|(maximum number|upper limit) of shares to be (increased|bought)|
          (ceiling|cap) (of|on|for) [number of] shares to be (increased|bought|purchased)|increase (ceiling|cap)
        unit: shares
        over: sum
      IncreaseShareFloor:
        zh: 增持股份数量下限|增持(股数|数量)下限|(最少|至少)增持[股数|数量]
        en: >-
          fewest shares to be bought|(minimum number|lower limit) of shares to be (increased|bought)|
          floor (of|on|for) [number of] shares to be (increased|bought|purchased)|increase floor
        unit: shares
        over: sum
      IncreaseRatioCeiling:
        zh: 增持比例上限|(计划|拟)增持比例|~增持比例
        en: increase ratio ceiling|~increase ratio|(upper limit|ceiling|cap) (of|on|for) increase (ratio|percentage|proportion)
        unit: percent
        over: sum
      IncreaseRatioFloor: {zh: 增持比例下限, en: increase ratio floor, unit: percent, over: sum}
      IncreaseFundCeiling:
        zh: 增持资金上限|增持(投入资金|金额)上限|~最多投入[资金|金额]|~(资金|金额)上限
        en: most to be spent on the increase|(upper limit|ceiling|cap) (of|on|for) (increase|purchase) (amount|funds)|~maximum (amount|funds)|~maximum amount to be (invested|spent)
        unit: yuan
        over: sum
      IncreaseFundFloor:
        zh: 增持资金下限|增持(投入资金|金额)下限|~(最少|至少)投入[资金|金额]|~(资金|金额)下限
        en: least to be spent on the increase|(lower limit|floor) (of|on|for) (increase|purchase) (amount|funds)|~minimum (amount|funds)|~minimum amount to be (invested|spent)
        unit: yuan
        over: sum
      IncreaseTerm: {zh: 增持实施期限|增持期限, en: increase period|increase term, unit: months, over: none}
      IncreaseTime: {zh: 增持时间描述|增持期间, en: increase window}
      IncreaseSize: {zh: 增持规模描述, en: increase size description}
      NotReducePromise: {zh: 不减持承诺期限|不减持期限, en: no-sale period, unit: months, over: none}
      PromiseBeginDate: {zh: "承诺起始日期|~(起始|开始)(日期|日|时间)", en: ~start date|~commitment start date, verbs: [~开始, ~start|~started|~begin|~began]}
      PromiseEndDate: {zh: 承诺截止日期|~(截止|结束|到期)(日期|日|时间), en: ~end date|~expiry date|~commitment end date, verbs: [~到期|~结束, ~expire|~expired|~ended]}
      PromiseStatment: {zh: 承诺说明|承诺内容|~内容, en: ~description|~details}
      TradeTypeStatment: {zh: "~交易方式|~[减持|增持]方式|~(什么|哪种|何种)方式(减持|增持)", en: ~trading method|~method|~(trade|selling|sale|dealing) method, values: local}
      EventProcedure:
        zh: ~事件进程|~进度|~进展|~状态|~实施情况
        en: ~status|~progress
        codes:
          1: [~尚未实施, ~not yet started]
          2: [~实施完成|~完成|~已完成|~实施完毕, ~completed|~finished]
          3: [~未实施终止, ~dropped before starting]
          4: [~提前终止, ~ended early]
          5: [~到期未实施, ~lapsed]
          6: [~实施中|~进行中, ~under way|~in progress|~ongoing]
    conditions:
      reduction:
        zh: 减持计划|(计划|拟)减持|股东减持计划|减持股份计划|减持预披露|减持(方案|公告|预案)
        en: >-
          reduction plan|(stake|share|shareholding|holding) reduction plan|(selling|sell-down) plan|plan to (sell|reduce)|
          (divestment|disposal|sale|share sale|sell off|decrease) plan|
          (plan|planned|planning|intend|intended) to (sell|reduce|cut) [their|its] [holding|stake|shares|shareholding]|planned reduction|
          shareholder [share|stake] reduction plan
        sql: TransferPlanType IN (127, 128)
      controlling: &controlling {zh: ~控股股东, en: ~controlling shareholder, sql: SHSN = 1, note: *largest}

  lc_sharefp:
    zh: 股权质押冻结|[股权|股份](质押冻结|冻结质押|质押和冻结|冻结和质押|质押或冻结)
    en: >-
      share pledge or freeze|[share] pledges and freezes|
      (equity|stock|share) (freeze and pledge|pledge and freeze|freezes or pledges|pledges or freezes|freezing and pledging)
    about: >-
      One pledge (TypeSelect 3, 5) or freeze (2) of a holder's shares; date it by StartDate. The row is rewritten on release, so
      InfoPublDate and EndDate can be years later. InvolvedSum is shares and PCT* are fractions. No money amount is stored.
    shape: event
    of: {share: CompanyCode}
    time: StartDate
    amount: InvolvedSum
    show: [StartDate, FPSHName, ReceiverName, InvolvedSum]
    verbs: [押|涉及|冻, involve|involved]
    columns:
      StartDate: {zh: ~起始日期|~(起始|开始)(日|日期|时间), en: ~start date, verbs: [~开始, ~start|~started|~began]}
      EndDate:
        zh: ~解除日期|~(解押|解冻|截止|结束)(日|日期|时间)
        en: ~release date|~end date
        verbs: [~解除|~解押|~解冻|~解除质押|~解除冻结|~赎回, ~released|~lifted|~unpledged|~unfrozen|~discharged]
      EstimateReleaseDate: {zh: ~预计解押日期|~到期(日|日期), en: ~expected release date|~maturity date, verbs: [~到期, ~mature|~expire|~expired]}
      InitialInfoPublDate: *first_published
      InfoPublDate: {<<: *published, en: ~announcement date, verbs: [~公告|~发布|~披露|~公布, ~announce|~announced|~disclose|~disclosed|~published]}
      FPSHName: &pledger
        zh: ~股东|出质(人|方)|质押人|~股东名称|~大股东|质押(股东|方)|被冻结(股东|方)|~谁(押|质押|出质)
        en: ~shareholder|pledgor|pledger|~holder|pledging (shareholder|party|holder)|~who pledged
        values: local
      ReceiverName:
        zh: 质权人|质权方|接受[股权]质押方|~给[了]谁|质押权人|~(接受|接收)方|~质押给[了]谁|~质押(机构|对象)|~押给[了]谁|~押给
        en: pledgee|~to whom|pledge (recipient|receiver|holder)|party (accepting|receiving) pledge|~(recipient|receiver|creditor)|~pledged to
        values: local
      InvolvedSum:
        zh: ~涉及股数|~股数|~股份(数|数量)|~涉及股份|~数量|~股票数量
        en: ~shares involved|~number of shares|~shares|~(quantity|volume)|~involved shares|~share count
        unit: shares
        over: sum
      InitialPledgeSum: {zh: 初始质押股数, en: shares first pledged, unit: shares, over: sum}
      PCTOfTotalShares:
        <<: *of_total
        note: [比例为所涉股数占总股本之比，不扣除已解除的部分, "The ratio is of total shares, with no deduction for releases"]
      PCTOfPledger:
        zh: ~占其持股比例|~占[其|股东]所持股份比例|~占[该](股东|质押方|冻结质押方)持股[数][比例]|~占[其]持股[总]数比例|~占其所持比例
        en: >-
          ~share of the holder's stake|~(percentage|proportion) of (its|their|holder's) (holding|stake)|
          ~(percentage|proportion|share) of (shareholder|pledgor) (holding|stake|shares)
        unit: fraction
        over: none
      FPReason: {zh: ~原因|~用途|股权冻结质押原因, en: ~reason|~purpose, values: local}
      Statement: {zh: ~说明|~备注说明|~详情, en: ~description|~details}
      TypeSelect:
        zh: ~类别|~类型
        en: ~type|~category
        codes:
          2:
            - 股权冻结|[股份|股票|司法][被]冻结|股权被冻结|冻结(股权|股份|事件)|新冻结
            - share freeze|[equity|stock|judicial] freeze|frozen|(share|equity|stock) freezing|freezing|(freeze|freezing) of (shares|equity)|froze
          3: [普通质押, ordinary pledge]
          5: [股票质押式回购|质押式回购, pledged repo|stock pledge repo]
    conditions:
      pledge:
        zh: 股权质押|[股份|股票]质押|出质|质押(股权|股份|股票|事件|记录)|质押过|被质押
        en: share pledge|[equity|stock] pledge|pledged|pledging|(share|equity|stock) pledge (event|record|transaction)|(share|equity|stock) pledging|pledge of (shares|equity)
        sql: "TypeSelect IN (3, 5)"
      controlling: *controlling

  lc_sharefpsta:
    zh: 质押冻结统计|[股东][股权](质押|冻结质押|冻结和质押)统计|[股东][股权|股份](质押冻结|冻结质押)统计[记录]
    en: pledge statistics|pledge and freeze statistics|[share] (freeze and pledge|pledge and freeze|pledge) statistics [record]
    about: >-
      One holder's running total of pledged and frozen shares after an event at EndDate. Take each holder's last row, and never
      sum over dates. Ratios are fractions; *Calc columns are recomputed versions.
    shape: event
    of: {share: CompanyCode}
    time: EndDate
    over: none
    name: FPSHName
    amount: AccuFPShares
    show: [EndDate, FPSHName, AccuFPShares, AccuProportion]
    columns:
      FPCode: {joins: lc_sharefp.ID}
      EndDate: {zh: ~截止日期, en: ~as-of date}
      FPSHName: {<<: *pledger, zh: ~股东|~股东名称, en: ~shareholder|~holder}
      AccuFPShares:
        zh: 累计冻结质押股数|累计质押冻结股数|~累计质押(股数|股份|数量)|~累计(冻结质押|质押冻结)[了]|~累计数
        en: >-
          holder's cumulative pledged shares|cumulative (pledged and frozen|frozen and pledged) shares|~cumulative pledged shares|
          ~cumulative (figure|total)|~(frozen or pledged|pledged or frozen) cumulatively|~cumulatively (frozen or pledged|pledged or frozen)
        unit: shares
      AccuPCTOfPled:
        zh: 累计质押占其持股比例|累计占(冻结质押方|其|股东)持股[数]比例|~累计数占[该](股东|其)持股[数]比例
        en: cumulative share of the holder's stake pledged|~cumulative (figure|total)+(proportion|percentage|share) of (that shareholder|its|holder) (holding|stake)
        unit: fraction
      AccuProportion:
        zh: 累计质押占总股本比例|~[累计]占总股本比例|~累计质押比例
        en: holder's cumulative pledge ratio|~(percentage|proportion|share) of total (shares|capital|share capital)|~cumulative pledge ratio
        unit: fraction

  pledge_balances:
    zh: 质押余额情况
    en: pledge balance
    # Each holder's step from its own last total, accumulated over all of the company's holders.
    view: >-
      SELECT DISTINCT CompanyCode, EndDate,
      SUM(ShareStep) OVER (PARTITION BY CompanyCode ORDER BY EndDate) AS PledgedShares,
      ROUND(SUM(RatioStep) OVER (PARTITION BY CompanyCode ORDER BY EndDate), 8) AS PledgedRatio FROM (
      SELECT CompanyCode, EndDate,
      AccuFPShares - LAG(AccuFPShares, 1, 0) OVER (PARTITION BY CompanyCode, FPSHName ORDER BY EndDate, ID) AS ShareStep,
      AccuProportion - LAG(AccuProportion, 1, 0) OVER (PARTITION BY CompanyCode, FPSHName ORDER BY EndDate, ID) AS RatioStep
      FROM lc_sharefpsta WHERE AccuFPShares IS NOT NULL AND AccuProportion IS NOT NULL) AS steps
    shape: state
    of: {share: CompanyCode}
    time: EndDate
    over: last
    amount: PledgedShares
    show: [EndDate, PledgedShares, PledgedRatio]
    columns:
      EndDate: {zh: ~截止日期, en: ~as-of date}
      PledgedShares:
        zh: 累计质押股数|累计质押(股份|股份数|股份数量)|未解押(股数|股份)|质押余额|累计(冻结质押|质押冻结)股份[数]|质押总股数
        en: >-
          outstanding pledged shares|cumulative pledged shares|shares still pledged|(cumulative|accumulated) number of (pledged shares|shares pledged)|
          accumulated pledged shares
        unit: shares
        note: &balance [为各股东最近一次披露的累计质押及冻结数之和, "This adds each holder's last disclosed total, frozen shares included"]
      PledgedRatio:
        zh: 累计质押比例|[股权]质押率|(整体|总体)质押比例
        en: cumulative pledge ratio|(overall|outstanding) pledge ratio|(cumulative|accumulated|overall) (pledge|pledged) (proportion|percentage|rate)|accumulated pledge ratio
        unit: fraction
        note: *balance
