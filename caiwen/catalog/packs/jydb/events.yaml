# Corporate events. A row is one matter, rewritten as it proceeds.
version: 1
tables:
  lc_credit:
    zh: 借贷|借款|贷款|[重大](借贷|借款|贷款)(事件|信息|事项|公告|记录)|借钱|融资借款|银行(借款|贷款)|借贷(业务|交易|行为)|借过钱
    en: >-
      loan|borrowing|credit facility|(loan|borrowing) (event|information|announcement)|
      (major|significant|material|large) (loan|borrowing) [event|information|announcement|matter]|
      (lending|loan|borrowing|credit) (transaction|record|matter|activity|deal|agreement)|bank (loan|borrowing)|lending [event]|borrowing and lending|borrowed money|
      borrow money
    about: >-
      A loan or credit line, not a rating; the row is updated as the matter proceeds. Date it by InfoPublDate.
      LatestLoanSum is the amount, in CurrencyUnit. Parties may read 本公司. Rates and start and end dates are mostly NULL.
    shape: event
    of: {share: CompanyCode}
    time: InfoPublDate
    party: Lender
    amount: LatestLoanSum
    show: [InfoPublDate, Borrower, Lender, LatestLoanSum]
    verbs:
      - 借|借入|涉及|贷|借了|申请|获得|取得|(含|包括|包含|算上)子公司[在内]
      - borrow|borrowed|involve|involved|take out|took out|taken out|apply for|applied for|obtain|obtained|lend|lent|subsidiaries included|including [its] subsidiaries
    columns:
      <<: &matter
        InfoPublDate:
          zh: ~公告日期|~[信息](发布|披露|公告)(日期|时间|日)|~公布(日期|时间)
          en: >-
            ~announcement date|~(release|publication|disclosure) date|~information (release|publication|disclosure|announcement) date|
            ~date (of announcement|announced|disclosed|of disclosure)
          verbs: [~公告|~发布|~披露|~公布, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
        InitialInfoPublDate:
          zh: ~首次公告日期|~首次[信息](发布|披露|公告)(日期|时间|日)
          en: ~first announcement date|~(first|initial) (announcement|release|publication|disclosure) date|~(first|initial) information (release|publication|disclosure) date
          verbs: ["~首次[信息](公告|发布|披露)", ~(first|initially) (announced|disclosed|published)]
        InfoSource: {zh: ~信息来源|~公告(名称|标题), en: ~source|~announcement title}
        EventContent: {zh: "~事件内容|~[具体]内容|~详情|~事件(详情|经过|具体内容)|~事项内容", en: ~details|~event (content|details)|~content|~description|~event (description|information|summary)}
        ActionDesc: {zh: ~行为描述|~事件描述, en: ~action description|~(behavior|behaviour) description}
        NewestAdvance: {zh: "~最新进展|~最新进展状态[描述]|~最新(状态|情况)", en: ~latest development|~latest progress|~latest (status|update|progress status|progress description)}
        SubjectName: {zh: "~事件主体|~[事件]主体名称", en: ~acting party|~event subject|~(subject|entity) name|~event (entity|party)|~subject of event}
        EventSubject:
          zh: ~事件主体类型
          en: ~type of acting party
          codes:
            1: ["~上市公司本身|~公司本身|~[上市]公司(自己|自身)|~自己|~自身|~本身", ~company itself|~itself|~listed company itself]
            2: [~下属公司|~子公司, ~subsidiary]
            3: [~公司股东, ~company shareholder]
            4: [~债券发行人, ~bond issuer]
        ObjectName: &counterparty
          zh: ~交易对象|~交易(对象名称|对手|对手方|对方)|~对手方|~对方|~买方|~买家|~谁接的|~接盘方
          en: ~counterparty|~other party|~(transaction|trading) (counterparty|partner|object|party)|~buyer|~acquirer
          values: local
        CurrencyUnit:
          zh: ~币种|~货币单位
          en: ~currency
          codes:
            1000: [~美元计价, ~USD-denominated]
            1100: [~港元计价, ~HKD-denominated]
            1420: [~人民币计价, ~CNY-denominated]
            3000: [~欧元计价, ~EUR-denominated]
        EventProcedure:
          zh: ~事件进程|~进度|~进展|~状态|~进程|~事项进展|~阶段
          en: ~status|~progress|~event (progress|process|status|procedure)|~stage
          codes:
            1000: [~意向, ~intended]
            1001: [~预案, ~proposed]
            1004: [~决案|~已通过, ~resolved|~approved]
            1007: [~否决|~被否, ~rejected]
            1016: [~未实施终止|~终止|~取消, ~abandoned|~terminated|~cancelled]
            1019: [~实施中|~进行中|~正在(实施|履行), ~under way|~in progress|~ongoing]
            1022: ["~实施完成|~[已]完成|~成功", ~completed|~successfully|~successful]
            1025: [~已解除, ~discharged]
            1028: [~已到期, ~expired]
            1041: [~续签, ~renewed]
            2001: [~逾期, ~overdue]
            2003: [~已还款, ~repaid]
            2007: [~展期, ~extended]
            2501: [~诉前, ~before trial]
            2504: [~诉中|~审理中, ~at trial|~pending]
            2507: [~诉后|~已结案, ~after trial]
            3001: [~提前回收, ~recovered early]
            3004: [~到期回收, ~recovered at maturity]
      LatestLoanSum:
        zh: 借贷金额|[最新](借贷|借款|贷款)(金额|总额|总金额|额)|~金额|(借贷|借款|贷款)(规模|数额|额度)|~额度|借了多少钱
        en: >-
          loan amount|[latest] (loan|borrowing) amount|amount borrowed|~amount|[latest] (lending|credit|borrowed) amount|(loan|borrowing) (size|value|sum)|
          amount (lent|of loan|of borrowing)|~size
        <<: &money
          unit: yuan
          over: sum
          note: [金额照公告原币列示，外币未折算, "Amounts are as announced, with no currency conversion"]
      FirstLoanSum:
        <<: *money
        zh: 首次借贷金额|(首次|初始)(借贷|借款|贷款)金额|最初(借贷|借款|贷款)金额
        en: initial loan amount|(initial|original) (loan|borrowing) amount|first (loan|borrowing) amount|initial (loan|borrowing)|~initial amount
      LatestRepaymentSum: {<<: *money, zh: 最近还款金额, en: last repayment amount}
      AccumulatedRepaymentSum: {<<: *money, zh: 累计还款金额|已还款金额, en: amount repaid}
      Borrower: {zh: 借款方|借入方|借款人|借贷方|借款(单位|企业|主体), en: borrower|borrowing (party|entity|company)|~debtor|~who borrowed}
      Lender:
        zh: 出借方|借出方|贷款方|贷款人|贷款银行|~跟谁借|~向谁借|放款(方|人|银行|机构)|出借人|贷款(机构|行)|~债权人|~(哪家|哪个)银行|~哪家行
        en: lender|lending bank|~who lent|lending (party|institution|entity)|loan provider|~creditor|~from whom|~from which (bank|institution)|~(bank|institution)+(lent|lend)
        values: local
      Guarantor: {zh: ~担保方|~担保人, en: ~guarantor}
      MortgageAsset: {zh: ~抵押资产|~抵押物, en: ~collateral|~(mortgaged|mortgage|pledged) (asset|property)}
      YearRate:
        zh: 借款年利率|(借贷|借款|贷款)[年]利率|~[年]利率
        en: >-
          loan interest rate|(loan|borrowing) rate|~[annual] [interest] rate|~(annualized|annualised|yearly) interest rate|borrowing interest rate|
          loan annual [interest] rate
        unit: fraction
        over: none
      YearRateStat: {zh: 借贷年利率说明|~利率说明, en: ~interest rate description}
      LoanTerm:
        zh: 借贷期限|(借款|贷款)期限|~期限|~借(几个月|多久)|~借款时长
        en: loan term|(loan|borrowing) (term|period|tenor)|~term|~tenor|(loan|borrowing) (duration|maturity|length)|~duration
        unit: months
        over: none
      LoanGuaranteeTerm: {zh: 借贷担保期限, en: loan guarantee term, unit: months, over: none}
      LoanBeginDate: {zh: 借贷起始日|(借款|贷款)起始日|~(起始|开始)(日|日期)|~起始时间, en: loan start date|~start date}
      LoanEndDate:
        zh: 借贷截止日|(借款|贷款)(截止|到期)日|~(截止|到期)(日|日期)|~截止时间
        en: loan end date|~maturity date|~end date
        verbs: &mature [~到期, ~mature|~matured|~expire|~due]
      LoanCondition:
        zh: 借贷条件|(借款|贷款)条件|~(担保|增信)方式
        en: loan security|~type of security
        codes:
          1001: [抵押借款|抵押贷款, mortgage-secured loan]
          1003: [质押借款|质押贷款, pledge-secured loan]
          1005: [保证借款|保证贷款, surety-backed loan]
          1007: [信用借款|信用贷款, unsecured loan]
          1009: [担保借款|担保贷款, guaranteed loan]
      ActionWays:
        zh: 借贷方式|借贷类型|~行为方式|~类型
        en: loan type|~type
        codes:
          1001: [~借入资金, ~funds borrowed]
          1003: [~贷出|~借出, ~funds lent]
          1005: [银行授信|授信|综合授信|授信额度, credit line|bank credit line|(bank credit|line of credit|credit facility line|credit granted)]
          1007: [借入计划额度|借款计划额度|~计划额度, planned borrowing quota|~planned quota]
          1009: [~承兑汇票, ~acceptance bill]
          1011: [~票据贴现, ~bill discounting]
          1013: [~进出口押汇, ~trade finance]
          1099: [~其他借贷, ~other loan]
    conditions: &relation
      related_party: {zh: ~关联方|~关联交易, en: ~related party, sql: "ObjectAssociation NOT IN (1, 999)"}
      unrelated_party: {zh: ~非关联方, en: ~unrelated party, sql: ObjectAssociation = 999}

  lc_warrant:
    zh: 担保|担保(事件|信息|事项|项目|公告|记录)|担保(业务|交易|行为|合同)|重大担保[事项|事件]
    en: >-
      guarantee|guarantee (event|information|project|announcement)|guaranteed|guarantee (matter|record|transaction|deal|contract|agreement)|
      (major|significant|material) guarantee [event|matter]|guaranty|surety
    about: >-
      A guarantee, not a warrant; date it by InfoPublDate. LatestGuaranteeSum is the amount, in CurrencyUnit. ActionWays 1201 and 1205
      are given, 1203 and 1207 received. EventProcedure 1019 is in force, 1007 and 1016 never took effect. Association 10 is a subsidiary.
    shape: event
    of: {share: CompanyCode}
    time: InfoPublDate
    party: SecuredParty
    amount: LatestGuaranteeSum
    show: [InfoPublDate, GuarantorCompany, SecuredParty, LatestGuaranteeSum]
    verbs: ["涉及|(含|包括|包含|算上)子公司[在内]|担", "involve|involved|subsidiaries included|including [its] subsidiaries"]
    columns:
      <<: *matter
      EventSubject: {zh: ~事件主体类型, en: ~type of acting party}
      EventProcedure:
        zh: ~事件进程|~进度|~进展|~状态
        en: ~status|~progress
        codes:
          1001: [~预案, ~proposed]
          1004: [~决案|~已通过, ~resolved|~approved]
          1007: [~否决|~被否, ~rejected]
          1016: [~未实施终止|~终止|~取消, ~abandoned|~terminated|~cancelled]
          1019: [~实施中|~进行中|~在保, ~in force|~in progress|~ongoing]
          1025: [~已解除|~解除, ~discharged]
          1028: [~已到期, ~expired]
          1041: [~续签, ~renewed]
          1053: [~可能涉诉, ~may go to court]
      LatestGuaranteeSum:
        <<: *money
        zh: 担保金额|[最新]担保(金额|总额|总金额|额|额度)|~金额|担保(规模|数额)|~额度
        en: guarantee amount|[latest] (guarantee|guaranteed) amount|amount guaranteed|~amount|guarantee (value|size|sum|limit|quota)|amount of guarantee|~size
      FirstGuaranteeSum: {<<: *money, zh: 首次担保金额|初始担保金额|最初担保金额, en: initial guarantee amount|original guarantee amount|first guarantee amount|~initial amount}
      GuarantorCompany: {zh: 担保方|担保人|提供担保(企业|方)|担保(公司|单位|企业)|保证人, en: guarantor|(guaranteeing|guarantor) (party|company|entity)|guarantee provider, values: local}
      SecuredParty:
        zh: 被担保方|被担保(人|企业|公司)|担保对象|接受担保(企业|方)|被担保(单位|对象)|~(为|给|替)谁|~给谁担
        en: >-
          guaranteed party|(guaranteed|secured) (party|company)|~beneficiary|(guaranteed|secured) (entity|enterprise|person)|
          guarantee (recipient|beneficiary|object|target)|party guaranteed|~for whom
        values: local
      CounterGuarantor: {zh: 反担保方|提供反担保企业, en: counter-guarantor}
      GuaranteeAsset: {zh: 担保资产|担保物, en: guarantee collateral|~collateral}
      LendBank: {zh: ~借款银行|~(贷款|放款)银行|~债权人|~资金出借方, en: ~lending bank|~creditor, values: local}
      LendTerm: {zh: ~借款期限, en: ~loan term, unit: months, over: none}
      GuaranteeTerm:
        zh: 担保期限|担保期|~期限|担保(时长|时间长度)
        en: guarantee term|guarantee (period|duration)|~term|guarantee (length|tenor)|(term|duration|length|period) of guarantee|~duration|~tenor
        unit: months
        over: none
      GuaranteeBeginDate: {zh: 担保起始日|担保(起始|开始)日期|~(起始|开始)(日|日期)|~起始时间, en: guarantee start date|~start date}
      GuaranteeEndDate: {zh: 担保截止日|担保到期日|~(截止|到期)(日|日期)|~截止时间, en: guarantee end date|~expiry date|~end date|guarantee (expiry|expiration|maturity) date, verbs: *mature}
      DischargeGuaranteeDate: {zh: 担保解除日期, en: guarantee discharge date}
      GuaranteeReason:
        zh: 担保原因|担保事由|~原因
        en: guarantee reason|~reason|~purpose|reason for guarantee|guarantee purpose
        codes:
          1001: [~借贷融资, ~loan financing]
          1003: [~银行授信, ~credit line]
          1005: [~借贷计划额度, ~planned borrowing quota]
          1007: [~承兑汇票, ~acceptance bill]
          1009: [~票据贴现, ~bill discounting]
          1011: [~进出口押汇, ~trade finance]
          1013: [~续借, ~loan renewal]
          1015: [~续授信, ~credit line renewal]
          1099: [~其他原因, ~other reason]
      ActionWays:
        zh: 担保类型|~行为方式|~类型|担保方式
        en: guarantee type|~type|guarantee (method|mode)|type of guarantee
        codes:
          1201: [~直接提供担保, ~given directly]
          1203: [~直接接受担保, ~received directly]
          1204: [提供反担保|反担保, counter-guarantee]
          1205: [~提供担保协议, ~agreement to give]
          1207: [~接受担保协议, ~agreement to receive]
          1209: [互保协议|互保, mutual guarantee]
          1299: [~其他担保, ~other guarantee]
    conditions:
      <<: *relation
      given:
        zh: 提供担保|提供+担保|对外担保
        en: guarantee given|(provide|provided|give|gave|given)+guarantee|external guarantee|(providing|offer|offered|issue|issued|extend|extended)+guarantee
        sql: ActionWays IN (1201, 1205)
      received: {zh: 接受担保|(接受|获得)+担保, en: guarantee received|(receive|received)+guarantee, sql: "ActionWays IN (1203, 1207)"}
      for_subsidiary:
        zh: ~为子公司|~(为|对|给|向)[其][下属|控股]子公司|~(为|对|给|向)[其|旗下]全资子公司
        en: ~for subsidiaries|~(for|to) [its] subsidiary|~(for|to) [its|their] (controlled|holding) subsidiary
        sql: SecuredPartyAssociation = 10
        note: [子公司含参股公司, Subsidiaries include minority-held companies]
      company_itself: {zh: "~公司本身|~[上市]公司(自己|自身|本身)|~自己|~自身|~本身", en: ~company itself|~itself|~listed company itself, sql: EventSubject = 1}
      took_effect: {zh: ~成功|~生效, en: ~successfully|~took effect, sql: "EventProcedure IN (1019, 1025, 1028, 1041, 1053)"}
      irregular: {zh: 违规担保, en: irregular guarantee|illegal guarantee, sql: IfIllegality = 1}
      overdue: {zh: 逾期担保, en: overdue guarantee, sql: IfOverdue = 1}

  lc_entrustinv:
    zh: 委托理财及贷款|委托理财(和|或|与)委托贷款|重大事项委托理财
    en: entrusted investment or loan
    about: >-
      Money entrusted for investment (ActionWays 4001) or lending (4007); date it by InfoPublDate. EntrustFinanceSum is the amount,
      in CurrencyUnit, and ObjectName the bank or borrower. The term is months; PromisedIncome is text.
    shape: event
    of: {share: CompanyCode}
    time: InfoPublDate
    amount: EntrustFinanceSum
    show: [InfoPublDate, ObjectName, EntrustFinanceSum, EntrustFinanceTerm]
    verbs: [购买|买|委托|涉及|做, buy|bought|purchased|entrusted|involved|deal|transaction|announce|announced|make|made|placed]
    columns:
      <<: *matter
      ObjectName: {<<: *counterparty, zh: ~受托方|~受托(人|机构|银行)|~交易(对象|对手|对方)|~对方, en: ~trustee|~counterparty|~entrusted (party|institution)|~other party}
      EntrustFinanceSum:
        <<: *money
        zh: ~委托金额|~[涉及]金额|~规模|~总额|~(理财|委托理财|投资)(金额|总额|规模)|~本金
        en: ~amount entrusted|~amount [involved]|~(entrusted|investment|entrustment) amount|~principal|~size|~money
      EntrustFinanceTerm:
        zh: 委托期限|~期限|~(理财|投资)期限
        en: entrustment term|~term|~tenor|(entrusted|entrustment) (term|period|duration)|~duration|~investment (term|period)|~maturity
        unit: months
        over: none
      EntrustFinanceBeginDate: {zh: 委托起始日|~(起始|开始)(日|日期)|~起始时间, en: entrustment start date|~start date}
      EntrustFinanceEndDate: {zh: 委托截止日|~(截止|到期)(日|日期)|~截止时间, en: entrustment end date|~(end|maturity) date, verbs: *mature}
      PromisedIncome: {zh: "约定收益|约定收益说明|~[预期][年化]收益率|~预期收益|~[年]利率", en: "promised return|~expected (return|yield)|~yield|~[interest] rate"}
      ActualIncome: {<<: *money, zh: 回收时实现收益|~(实际|实现)收益, en: ~realised return|~(realized|actual) (return|income)}
      ActionWays:
        zh: ~行为方式|~类型
        en: ~type
        codes:
          4001:
            - 委托理财|理财|[购买]理财产品|委托理财(事项|事件|业务|产品|记录)
            - >-
              entrusted investment|[entrusted] wealth management [product]|entrusted financial management|
              entrusted (wealth management|financing|finance|financial management|investment) (event|matter|transaction|product|record)|entrusted (financing|finance)|
              financial management product|WMP|[entrusted] wealth management (deal|transaction|purchase|investment)
          4003: [接受委托理财, investment on behalf of others]
          4007: [委托贷款, entrusted loan]
    conditions: *relation

  lc_regroup:
    zh: 资产重组|[重大][资产]重组[事件|信息|事项|公告]|并购重组|资产重组(交易|记录|项目)
    en: >-
      asset restructuring|[major] [asset] (restructuring|reorganisation|reorganization) [event|information]|(restructure|restructured) [its] [assets]|
      [major|material|significant] [asset] (restructuring|reorganization|reorganisation) (matter|deal|transaction|announcement|record)|
      (material|significant) asset (restructuring|reorganization)|(reorganize|reorganized|reorganise|reorganised) [its] [assets]
    about: >-
      An asset sale (EventType 4), swap (5) or debt restructuring (6); date it by InfoPublDate. Each type has its own amount:
      SaleProceeds, RepalcementPriceAssetIn or Out, DebtRearrangementSum. Book and appraised values are mostly NULL. EventProcedure 1022 is done.
    shape: event
    of: {share: CompanyCode}
    time: InfoPublDate
    amount: deal_value
    show: [InfoPublDate, EventType, deal_value, EventProcedure]
    verbs: [涉及, involve|involved]
    columns:
      <<: *matter
      deal_value:
        <<: *money
        zh: 重组金额|资产重组金额|~(交易|涉及)金额|~金额
        en: restructuring amount|~(deal|transaction) (value|amount)|~amount
        sql: COALESCE(SaleProceeds, RepalcementPriceAssetOut, RepalcementPriceAssetIn, DebtRearrangementSum)
        note: [重组金额取出售金额、置换价格或债务重组金额, "The amount is the sale proceeds, swap price or debt restructured"]
      SaleProceeds: {<<: *money, zh: 资产出售金额|~出售(金额|价格)|~售价|~卖价|~出售收入, en: asset sale proceeds|~sale (proceeds|price|amount)|asset sale (amount|price)|~selling price|~proceeds|~proceeds (of|from) sale}
      TransferIncome: {<<: *money, zh: 资产转让收益|~转让收益, en: gain on asset transfer|~gain|~(transfer|disposal) (gain|income)}
      AssetBookValue: {<<: *money, zh: ~资产账面价值|~资产帐面价值|~(账面|帐面)(价值|值)|~账面, en: ~book value|~(asset book|carrying) value|~book value of assets}
      AppraisalValue: {<<: *money, zh: "资产评估价值|~收购资产评估价值|~评估(价值|值|价)", en: appraised value|~appraisal value|~(assessed|valuation|evaluated|evaluation) value|~asset appraisal value}
      appraisal_uplift:
        zh: 评估增值率|~增值率|评估(价值|值)(较|比|相对)(账面|帐面)(价值|值)增值率
        en: appraisal uplift|~(appreciation|uplift) rate
        sql: 100.0 * (AppraisalValue - AssetBookValue) / NULLIF(AssetBookValue, 0)
        unit: percent
        over: none
      BookValueOutAsset: {<<: *money, zh: 置出资产(账面|帐面)价值, en: book value of assets swapped out}
      AppraisalValueOutAsset: {<<: *money, zh: 置出资产评估(价值|值), en: appraised value of assets swapped out}
      RepalcementPriceAssetOut: {<<: *money, zh: 置出资产(置换价格|价格|作价), en: price of assets swapped out}
      BookValueAssetIn: {<<: *money, zh: 置入资产(账面|帐面)价值, en: book value of assets swapped in}
      AppraisalValueAssetIn: {<<: *money, zh: 置入资产评估(价值|值), en: appraised value of assets swapped in}
      RepalcementPriceAssetIn: {<<: *money, zh: 置入资产(置换价格|价格|作价), en: price of assets swapped in}
      DebtRearrangementSum: {<<: *money, zh: 债务重组金额, en: debt restructuring amount}
      EventType:
        zh: 重组类型|重组方式|~事件类型|~类型
        en: restructuring type|~type|(type|kind) of restructuring|~event type|restructuring method
        codes:
          4: [资产出售与转让|资产(出售|转让)|出售资产|卖资产|卖了+资产|变卖资产|~出售, asset sale|asset (transfer|disposal)|asset sale and transfer|(sale|disposal) of assets|(sold|sell|selling) assets|~sale|~disposal]
          5: [资产置换, asset swap|asset (replacement|exchange)]
          6: [债务重组, debt restructuring]
          81: [减资分立, capital reduction or split]
    conditions: *relation

  lc_majorcontract:
    zh: 重大合同|[重大][经营]合同[公告]|大额合同|重大订单|合同(事项|事件|项目)|订单|大单合同|~大单|~单子|公告+大单
    en: >-
      major contract|[major|material|significant] [business|operating] contract|(big|large|important|key) [business|operating] contract|
      major (business|operational) contract|contract (announcement|event|award)|major order
    about: >-
      A major business contract; date it by InfoPublDate, as AgreementDate and the term dates are mostly NULL. AmountInvolved is in
      CurrencyUnit, ObjectName is the counterparty and ContractObject the subject. ContractWay 1 tender, 2 agreement.
    shape: event
    of: {share: CompanyCode}
    time: InfoPublDate
    party: ObjectName
    amount: AmountInvolved
    show: [InfoPublDate, ContractObject, ObjectName, AmountInvolved]
    verbs: [涉及|获得|拿到|拿下|接到|承接|斩获|赢得|项目, involve|involved|won|win|secure|secured|land|landed|awarded|project]
    columns:
      <<: *matter
      ObjectName:
        <<: *counterparty
        zh: ~交易对手|合同(对方|相对方)|~交易(对象|对象名称|对手方|对方)|~对方|~客户|合同(对手方|对象|对手|甲方)|签约(方|对象|对方)|~(和|与|跟)谁
        en: >-
          ~counterparty|~customer|~client|contract (counterparty|partner|party)|contracting party|~(transaction|trading) (counterparty|partner|object|party)|
          ~other party|~with whom
      AmountInvolved:
        <<: *money
        zh: 合同金额|[重大]合同(金额|总金额|总额|额|价值)|~[涉及]金额|合同(规模|价款|总价|数额)|订单金额
        en: >-
          contract amount|[major] contract (amount|value|size)|~amount [involved|of money]|~value|contract (sum|price|worth)|(value|amount) of contract|~size|
          ~involved amount|~worth
      ContractObject:
        zh: 合同标的|~标的|~标的物|合同(内容|标的物|项目名称)
        en: contract subject|contract (object|subject matter)|~subject [matter]|contract (target|content|item)|subject [matter] of contract|~object|~target
      AgreementDate: {zh: "合同签订日期|合同(签署|签约)(日期|时间)|~[协议](签订|签署|签约)(日期|时间|日)", en: contract signing date|~(signing|agreement) date}
      signed:
        zh: ~签订或公告日期
        en: ~date signed or announced
        sql: COALESCE(AgreementDate, InfoPublDate)
        type: date
        verbs: [~签订|~签署|~签约|~签|~签下|~订立, ~sign|~signed|~signing|~entered into|~enter into|~inked|~concluded]
        note: [未披露签署日的合同按公告日计, A contract with no signing date is dated by its announcement]
      AcceptanceDate: {zh: 中标日期|~受理日期, en: bid award date}
      ContractBeginDate: {zh: 合同起始日|合同(起始|开始)日期|~(起始|开始)(日|日期)|~起始时间, en: contract start date|~start date}
      ContractEndDate: {zh: 合同截止日|合同到期日|~(截止|到期)(日|日期)|~截止时间, en: contract end date|~end date|~expiry date, verbs: *mature}
      ContractPeriod: {zh: 合同期限|~期限|~工期, en: contract term|contract (period|duration)|~term|contract length|~duration, unit: months, over: none}
      ContractEffect: {zh: "合同对公司的影响|~[对公司]影响", en: "contract impact|~impact [on company]"}
      ContractWay:
        zh: 合同获得方式|~(获得|取得)方式
        en: how the contract was won|contract acquisition (method|mode|way)|~(acquisition|award) method|~how+(obtained|won|acquired)
        codes:
          1: ["中标|中标(合同|项目)|招标|投标|招投标|~[通过]中标方式[获得|取得]", won by tender|winning bid|bid won|~(bid|bidding|tender|tendering)|bid winning]
          2: ["~协议方式|~协议|~[通过]协议方式(获得|取得)", ~by agreement|~negotiated]
          99: [~其他方式, ~other way]
      ActionWays:
        zh: 合同类型|~行为方式|~类型
        en: contract type|~type
        codes:
          5000: [~合资合作, ~joint venture]
          5010: [~工程承包|工程合同, ~construction|~engineering]
          5020: [~销售商品|销售合同, ~sale of goods|sales contract]
          5030: [~提供劳务|(劳务|服务)合同, ~services|service contract]
          5090: [~其他合同, ~other contract]
    conditions: *relation
