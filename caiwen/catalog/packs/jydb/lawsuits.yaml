# Lawsuits and arbitrations. A row is one case, rewritten as it proceeds.
version: 1
tables:
  lc_suitarbitration:
    zh: 诉讼仲裁|诉讼(和|或|及|与)仲裁|[重大]诉讼仲裁(事项|案件|事件)|案件|涉诉|[法律]纠纷|诉讼仲裁(记录|信息)|法律(案件|诉讼事项)|涉诉(案件|事项)|案子|~案
    en: >-
      legal case|(lawsuit|litigation) (and|or) arbitration|legal (dispute|proceeding)|dispute|~case|(lawsuit|litigation) (and|or) arbitration (case|event|matter)|
      legal (action|matter)
    about: >-
      A lawsuit (ActionWays 1401) or arbitration (1403); date it by InfoPublDate. LatestSuitSum is the amount, in CurrencyUnit.
      EventSubjectRole 10 plaintiff, 20 defendant. SubjectMatterStat names the cause more finely than SubjectMatter. Parties may read 本公司.
    shape: event
    of: {share: CompanyCode}
    time: InfoPublDate
    amount: LatestSuitSum
    show: [InfoPublDate, Plaintiff, Defendant, LatestSuitSum]
    verbs:
      - 涉及|卷入|打|提起|遭遇|牵涉|审理|受理|不管原被告|不分原被告|一方|方面|(含|包括|包含|算上)子公司[在内]|涉案|针对
      - >-
        involve|involved|face|faced|file|filed|bring|brought|party to|heard|(on|for) either side|either side|side|company side|subsidiaries included|
        including [its] subsidiaries|facing
    columns:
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
        zh: ~交易对象|~交易(对象名称|对手|对手方|对方)|~对手方|~对方
        en: ~counterparty|~other party|~(transaction|trading) (counterparty|partner|object|party)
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
          2501: [~诉前, ~before trial]
          2504: [~诉中|~审理中, ~at trial|~pending]
          2507: [~诉后|~已结案, ~after trial]
      LatestSuitSum:
        <<: &money
          unit: yuan
          over: sum
          note: [金额照公告原币列示，外币未折算, "Amounts are as announced, with no currency conversion"]
        zh: 涉案金额|[最新]诉讼仲裁[涉及]金额|涉诉金额|~[涉及]金额|~标的(额|金额)|诉讼(金额|标的额|标的金额|请求金额)|仲裁金额|案件金额|索赔金额|争议金额|~标的|~诉请|涉案(总金额|总额|标的|标的额)
        en: >-
          amount in dispute|(claim|disputed) amount|amount claimed|~amount [involved]|[latest] (litigation|lawsuit|suit|case|dispute|arbitration) amount|
          amount at stake|~(involved amount|claim size)|~claim|~claimed
      FirstSuitSum: {<<: *money, zh: 首次诉讼仲裁金额|首次(诉讼|涉案)金额, en: initial amount in dispute|initial claim amount|(initial|first|original) (litigation|lawsuit|suit|arbitration) amount}
      Plaintiff: {zh: 原告|原告方|诉讼仲裁原告|~申请人|起诉(方|人)|~谁(起诉|告), en: plaintiff|~who (was|is|were|are) plaintiff|claimant|suing party|~who sued|~applicant|~complainant, values: local}
      Defendant: {zh: 被告|被告方|诉讼仲裁被告|~被申请人|被诉方|被起诉(方|人), en: defendant|~who (was|is|were|are) defendant|respondent|sued party|~accused, values: local}
      JSRParty: {zh: 连带责任人|诉讼仲裁连带责任人, en: jointly liable party}
      SubjectMatterStat:
        zh: 案由|案由描述|~原因|~起因|诉讼(原因|事由)|纠纷(原因|类型)
        en: cause of action|~cause|~reason|(case|lawsuit|dispute|litigation) (cause|reason)|~subject matter|~grounds
        values: local
      SubjectMatter:
        zh: 案由类别|案由分类
        en: cause category
        codes:
          1: [~欠款类, ~unpaid debt]
          2: [~担保类, ~guarantee liability]
          3: [经济纠纷, commercial dispute|economic dispute]
          4: [~其他案由, ~other cause]
      InquisitionInstitute:
        zh: 审理机构|(审理|受理)法院|诉讼仲裁审理机构|~法院|~仲裁机构|审判(机构|法院)|受理机构|~(机构|法院|谁)+(审理|受理|审|判)
        en: >-
          court|~tribunal|(trial|hearing|adjudicating) (court|institution|body|authority)|~arbitration (institution|body|commission)|
          ~(body|court|institution|who)+(heard|hear|tried|handled|adjudicated)
        values: local
      EventSubjectRole:
        zh: 诉讼角色|诉讼地位|~角色
        en: role in the case|~role
        codes:
          10: ["作为原告|(当|是|为)原告|~起诉他人|(是|作)原告[方]", as plaintiff|(is|was|were) plaintiff|(is|was|were) (it|company|company side|they) plaintiff]
          20:
            - 作为被告|(当|是|为)被告|被起诉|被诉|被告上法庭|遭起诉|(是|作)被告[方]
            - as defendant|(was|were|been|being) sued|(is|was|were) defendant|(get|got) sued|(is|was|were) (it|company|company side|they) defendant
          25: [~承担连带责任, ~jointly liable]
          40: [~其他方, ~other role]
          45: [~第三人, ~third party]
      ActionWays:
        zh: 案件类型|~行为方式|~类型
        en: case type|~type
        codes:
          1401: ["诉讼|[重大]诉讼[案件|事项|事件]|官司|打官司|法律诉讼", lawsuit|litigation|suit|court case|(litigation|lawsuit) (case|event|matter)|(major|significant|material) (lawsuit|litigation)]
          1403: ["仲裁|仲裁(案件|事项)", arbitration|arbitration case]
      FirstInstanceStatus:
        zh: 一审状态|[诉讼]一审(结果|状态|情况)|一审判决
        en: first-instance result|first-instance (status|outcome)|first (trial|instance) (result|status|outcome|judgment|verdict|ruling)
        codes:
          1001: [~一审已起诉, ~filed]
          1003: [~一审后上诉, ~appealed]
          1005: [~一审应诉, ~answered]
          1007: [~管辖权异议, ~jurisdiction contested]
          1009: [~一审审理中, ~being heard]
          1011: [一审胜诉|~胜诉, won at first instance|~won]
          1013: [一审败诉|~败诉, lost at first instance|~lost]
          1015: [~原告撤诉|~撤诉, ~withdrawn]
          1017: [~自动撤诉, ~deemed withdrawn]
          1019: [~庭外和解, ~settled out of court]
          1099: [~一审其他结果, ~other outcome]
      SecondInstanceStatus:
        zh: 二审状态|[诉讼]二审(结果|状态|情况)|二审判决
        en: appeal result|second-instance (result|status|outcome)|second (trial|instance) (result|status|outcome|judgment|verdict|ruling)|appeal (status|outcome)
        codes:
          1003: [~二审已上诉, ~appeal filed]
          1009: [~二审审理中, ~appeal being heard]
          1011: [二审胜诉, won on appeal]
          1013: [二审败诉, lost on appeal]
          1021: [~申请再审, ~retrial sought]
          1023: [维持原判, upheld on appeal|~upheld]
          1025: [发回重审, sent back for retrial]
      CaseStatus:
        zh: 仲裁状态|仲裁(结果|进展)
        en: arbitration status
        codes:
          1001: [~已申请, ~applied for]
          1003: [~已受理, ~accepted]
          1005: [~不予受理, ~not accepted]
          1007: [~开庭审理, ~in hearing]
          1011: [~仲裁和解, ~settled in arbitration]
          1013: [~调解, ~mediated]
          1015: [~已裁决|~裁决, ~award made]
      PropertyEnforcement:
        zh: 财产执行情况
        en: property enforcement
        codes:
          1001: [诉前财产保全, pre-trial asset preservation]
          1003: [诉中财产保全, asset preservation during trial]
          1005: [资产查封冻结|资产查封, asset seizure]
          1007: [~资产拍卖, ~asset auction]
      PropertyEnforced: {zh: 被执行财产, en: property enforced against}
    conditions:
      contract_dispute: {zh: 合同纠纷, en: contract dispute|contractual dispute, sql: "SubjectMatterStat LIKE '%合同纠纷%'"}
      labour_dispute: {zh: 劳动争议|劳动纠纷, en: (labour|labor|employment) dispute, sql: "SubjectMatterStat LIKE '%劳动%'"}
      equity_dispute: {zh: 股权纠纷|股权转让纠纷, en: equity dispute|(equity|share) transfer dispute, sql: "SubjectMatterStat LIKE '%股权%'"}
      infringement: {zh: "侵权纠纷|侵权[案件]", en: "infringement [dispute|case]", sql: "SubjectMatterStat LIKE '%侵%'"}
