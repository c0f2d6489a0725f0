# News sentiment and regulators' penalties.
version: 1
tables:
  ps_newssecurity:
    zh: 证券舆情表
    en: security news table
    about: >-
      A news item tied to a security, with an event name and sentiment but no headline. EventDate is often NULL; InsertTime is the
      load time, so say if it stands in. EmotionDirection FCC0000002Q9 positive, FCC0000002QF neutral, FCC0000002QA negative.
    shape: reference
    columns:
      EventType: {joins: ps_eventstru.EventCode}

  ps_eventstru:
    zh: 舆情事件体系表
    en: news event taxonomy table
    about: >-
      A type of news event. EventCode joins ps_newssecurity.EventType and FEventCode is the parent type. IfEffected is text,
      FCC000000005 meaning in use.
    shape: reference
    columns:
      EventCode: {joins: ps_newssecurity.EventType}
      FEventCode: {zh: 父级事件代码, en: parent event code, joins: ps_eventstru.EventCode}

  event_types:
    zh: 二级事件|二级(舆情|新闻)事件[类型]|二级事件类型
    en: second-level event|(second level|level 2) [news] event [type]
    view: >-
      SELECT e.EventName, e.EventCode, p.EventName AS Category, NULL AS Undated
      FROM ps_eventstru e JOIN ps_eventstru p ON p.EventCode = e.FEventCode
    shape: event
    time: Undated
    name: EventName
    show: [EventName]
    verbs: ["[舆情|新闻]事件体系|下面|下设", "[news] event taxonomy|fall under"]
    columns:
      EventName: {zh: ~事件名称, en: ~event name, values: local}
      EventCode: {zh: ~事件代码, en: ~event code}
      Category: {zh: "一级事件|~父级事件|~上级事件", en: first-level event|~parent event, values: local}

  news_items:
    zh: 舆情|新闻|舆情(事件|信息|新闻)|新闻(报道|事件|舆情)|资讯|消息|消息面|~报道|~事件|舆论[事件]|舆情(记录|消息|报道)|新闻(消息|资讯)|媒体报道|~记录
    en: >-
      news item|news|news (event|story|report|article)|(public opinion|sentiment) event|public opinion|~item|~event|
      (major|significant|important) (public opinion|news|sentiment) [event]|public opinion (news|item|information|record|report|incident)|public sentiment [event]|
      media (report|coverage|story)|news (record|piece|coverage|mention)|piece of news|headline|~story|~article|news sentiment [record|item|event]|~record
    view: >-
      SELECT n.InnerCode, COALESCE(n.EventDate, n.InsertTime) AS NewsDate, n.EventName, n.EmotionDirection, n.EmotionImportance,
      (SELECT MIN(p.EventName) FROM ps_eventstru e JOIN ps_eventstru p ON p.EventCode = e.FEventCode WHERE e.EventCode = n.EventType) AS Category
      FROM ps_newssecurity n
    shape: event
    of: {share: InnerCode}
    time: NewsDate
    name: EventName
    show: [NewsDate, EventName, EmotionDirection]
    columns:
      NewsDate:
        zh: ~事件时间|~[事件]发生(时间|日期)|~事件日期|新闻(日期|时间)
        en: ~event date|news date|~event time
        type: date
        verbs: [~发布|~报道, ~published|~reported]
        note: [没有事件时间的舆情按入库时间计, News with no event date is dated by when it was loaded]
      EventName:
        zh: ~事件名称|(舆情|新闻)(类型|类别|主题)|~事件(类型|类别)|~类型|~事件主题
        en: ~event name|news (type|topic)|~event type|~type|~(name|type) of event|(public opinion|news event) (type|name)
        values: local
      Category: {zh: 舆情大类|~事件大类|~父级事件, en: news category|~event category|~category, values: local}
      EmotionDirection:
        zh: 情感方向|情感(倾向|态度)|~情感|~情绪|~正负面|情绪(方向|倾向)|舆情(方向|倾向)
        en: sentiment|(sentiment|emotion|emotional) direction|~tone|(sentiment|emotional|emotion) (orientation|tendency|polarity)|~emotion
        codes:
          FCC0000002Q9: [~正面|利好|利好消息|~积极|~正向, ~positive|good news|~favorable|~favourable|~bullish]
          FCC0000002QF: [~中性, ~neutral]
          FCC0000002QA: [~负面|利空|利空消息|负面消息|~消极|~负向, ~negative|bad news|~unfavorable|~unfavourable|~adverse|~bearish]
      EmotionImportance:
        zh: 情感重要度|~重要(度|性|程度)|~星级
        en: sentiment importance|~importance|(emotional|emotion) importance|~importance (level|rating)|~star rating|~significance
        codes:
          FCC0000002QB: [~零星|~0星, ~zero-star]
          FCC0000002QC: [~一星|~1星, ~one-star]
          FCC0000002QD: [~二星|~两星|~2星, ~two-star]
          FCC0000002QE: [~三星|~3星, ~three-star]
    conditions:
      rating:
        zh: 信用评级事件|[信用]评级(事件|新闻|消息)|~[信用]评级|信用(事件|评级相关事件)
        en: credit rating (event|news)|~[credit] rating|credit [rating related|rating] (event|incident)
        sql: "EventName LIKE '%评级%'"
      profit_alert: {zh: 业绩预增, en: "positive profit alert|(earnings|performance|profit) pre increase", sql: "EventName LIKE '%业绩预增%'"}
      profit_warning: {zh: 业绩预减, en: "profit warning|(earnings|performance|profit) pre (decrease|reduction)", sql: "EventName LIKE '%业绩预减%'"}
      inquiry: {zh: "~监管问询[类]", en: regulatory (inquiry|enquiry), sql: "EventName LIKE '%监管问询%'"}
      penalised: {zh: "~行政处罚[类]", en: ~administrative penalty, sql: "EventName LIKE '%行政处罚%'"}
      executive_change: {zh: "~高管变动[类]", en: ~(executive|management) change, sql: "EventName LIKE '%高管变动%'"}
      accident: {zh: "~安全事故[类]", en: safety (accident|incident), sql: "EventName LIKE '%安全事故%'"}
      subsidy: {zh: "~政府补助[类]", en: ~government (subsidy|grant), sql: "EventName LIKE '%政府补助%'"}
      upgrade: {zh: 信用评级上调, en: "credit rating upgrade|[credit] rating (upgrade|upgraded|raised)", sql: "EventName LIKE '%评级%上调%'"}
      downgrade: {zh: 信用评级下调, en: "credit rating downgrade|[credit] rating (downgrade|downgraded|cut)", sql: "EventName LIKE '%评级%下调%'"}

  lc_violatiparty:
    zh: 处罚|违规处罚|监管处罚|违规|违规(记录|事件|行为)|处罚(记录|事件)|被罚|受罚|罚单|被处罚|违法违规|违法|处分|惩罚|受处罚|违规(案件|事项)|处罚(事项|案件)|违规处罚记录
    en: >-
      penalty|regulatory (penalty|action|sanction)|violation|sanction|penalised|penalized|punished|punishment|sanctioned|
      (violation|penalty|punishment) (record|event|case|incident)|regulatory (violation|punishment)|disciplinary action|enforcement action|infraction|misconduct|
      disciplined|penalize|penalise|punish|violation penalty [record]
    about: >-
      One penalty on one party; count distinct EventCode for cases. Date it by BeginDate. Parties include people and unlisted firms,
      so match PartyName; RelataCompany is the related listed company's InnerCode. AmountInvolved is mostly NULL.
    shape: event
    of: {share: RelataCompany=InnerCode}
    time: BeginDate
    name: PartyName
    amount: AmountInvolved
    show: [BeginDate, PartyName, PenalStatement]
    verbs: [受到|受过|遭到|收到|遭受|给予|处以|挨|被监管|监管部门|违反|触犯, receive|received|impose|imposed|subject to|subjected to|face|faced|commit|committed|hit with|by regulators|regulator|violate|violated|breach|breached|break|broke]
    columns:
      BeginDate: {zh: 处罚日期|处罚时间|~起始日期, en: penalty date|~start date, verbs: [~开始|~起始, ~start|~starting|~started|~began|~beginning]}
      EndDate: {zh: 处罚截止日|~(截止|结束)日期, en: ~end date}
      PartyName:
        zh: 当事人|违规当事人|处罚对象|被处罚(方|人|对象)|受罚(方|人)|涉事(方|主体|人)|违规(主体|方|人)|处罚当事人
        en: penalised party|penalized party|~party|~offender|(violating|offending|punished|sanctioned) (party|entity)|violator|party (involved|concerned|name)
        values: global
      PartyCode: {joins: secumain.CompanyCode}
      PartyType:
        zh: 当事人性质|当事人类型
        en: ~party type
        codes:
          1: [~自然人|~个人, ~individual|~natural person]
          2: [~机构|~法人, ~organisation|~organization|~institution]
      AmountInvolved:
        zh: 处罚金额|罚款(金额|总额|额)|罚金|~涉及金额|~金额|~罚了|罚款数额|被罚金额|罚没金额
        en: penalty amount|fine amount|amount (of fine|fined)|~amount|(punishment|sanction) amount|amount of (penalty|fines)|~amount involved|~involved amount|~fines
        unit: yuan
        over: sum
      PenalStatement:
        zh: 处罚说明|处罚(内容|结果|措施|决定)|处罚(方式|类型|详情|情况说明)|~(什么|何种)处罚
        en: penalty description|penalty details|~details|(penalty|punishment) (measure|content|result|statement|type|decision|explanation)
      ViolationStatement:
        zh: 违规说明|(违规|处罚)(原因|事由)|违规(内容|事实)|~原因|违规(详情|描述)|~为什么|~为何|~事由|~因[为]什么|~因何
        en: >-
          violation description|reason for penalty|~reason|violation (details|reason|facts|statement|content|explanation)|(penalty|punishment) reason|
          reason for (violation|punishment)|~why|~cause|~what for|~grounds
      ViolationClause: {zh: 违规条款|违反(条款|法规)|~条款|~法规|~规定|~法律|~法条, en: rule breached|violated (clause|rule)|(clause|provision|regulation|rule) violated|violation clause|violated (provision|regulation)|~rule|~clause|~provision|~regulation|~law}
    conditions:
      company_itself:
        zh: ~公司本身|~[上市]公司(自己|自身|本身)|~自己|~自身|~本身
        en: ~company itself|~itself|~its own|~company's own|~listed company itself
        sql: PartyCode IN (SELECT m.CompanyCode FROM secumain AS m WHERE m.InnerCode = RelataCompany)
      warned: {zh: "警示函|警告|[被]出具警示函", en: warning letter|~warning|~warned, sql: "(PenalStatement LIKE '%警示%' OR PenalStatement LIKE '%警告%')"}
      censured: {zh: 公开谴责, en: public (censure|condemnation)|publicly (censured|condemned), sql: "PenalStatement LIKE '%公开谴责%'"}
      criticised: {zh: 通报批评, en: circulated criticism|(notice|circular) of criticism, sql: "PenalStatement LIKE '%通报批评%'"}
      banned: {zh: 市场禁入, en: market ban|banned from the market, sql: "PenalStatement LIKE '%禁入%'"}
      fined: {zh: 罚款|被罚款, en: fined|~fine, sql: "PenalStatement LIKE '%罚款%'"}
      broker: {zh: ~证券公司|~券商, en: ~securities (company|firm)|~broker|~brokerage, sql: "PartyName LIKE '%证券%'"}
      auditor: {zh: ~会计师事务所, en: ~accounting firm, sql: "PartyName LIKE '%会计师事务所%'"}
