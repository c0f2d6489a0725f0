# Shareholder meetings and investors' visits.
version: 1
tables:
  lc_smattendinfo:
    zh: 股东大会|股东会|股东大会会议|~会议|股东会议|股东大会(记录|信息)|~会|~大会
    en: >-
      shareholder meeting|general meeting [of shareholders]|shareholder general meeting|~meeting|
      (general shareholder|stockholder|shareholder general) (meeting|assembly)|meeting of shareholders|shareholder (assembly|conference)|general assembly
    about: >-
      A shareholder meeting, once for each AttendanceType (1 all, 2 in person, 3 online), so fix it before counting. Date it by
      MeetingDate. MeetingType 1 annual, 3 extraordinary. IfEffected = 1 leaves out cancelled ones. Ratios are percent.
    shape: event
    of: {share: CompanyCode}
    time: MeetingDate
    defaults:
      - {sql: "COALESCE(AttendanceType, 1) = 1"}
      - {sql: IfEffected = 1, unless: [CancelDate], say: [不含已取消的会议, Cancelled meetings are left out]}
    amount: AttendanceNumber
    show: [MeetingDate, MeetingType, AttendanceNumber, RatioInTotalShare]
    verbs:
      - 召开|举行|举办|开|见证|出席|审议|召集|组织|审议通过|讨论|表决|参加|参会|列席|主持|投票
      - >-
        hold|held|convene|convened|witness|witnessed|attend|attended|holding|call|called|host|hosted|discuss|discussed|review|reviewed|deliberate|deliberated|
        attending|participate|participated|participating|present|took part|take part|voted|vote
    columns:
      MeetingDate:
        zh: 股东大会召开日|股东大会[召开](日期|时间)|~(召开|会议|开会)(日|日期|时间)
        en: ~meeting date|shareholder meeting date|~(convening|holding) date|~date (held|convened|of meeting)
        verbs: [~召开|~举行, ~held|~convened]
      InitialInfoPublDate:
        zh: "~通知日期|~首次[信息](发布|公告)日期"
        en: ~notice date|~first announcement date
        verbs: &publish [~公告|~发布|~披露|~公布, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      AnounceDate: {zh: ~决议公告日期|~股东大会公告日期|~公告日期, en: ~resolution announcement date|~announcement date}
      SMRegDate: {zh: "股东大会登记日|股东大会股权登记日|~[股权]登记日", en: ~record date|~(equity|share|shareholder|meeting) registration date|~registration date}
      CancelDate: {zh: ~取消日期, en: ~cancellation date}
      NetVotingStartDate: {zh: 网络投票起始日|网络投票开始(日期|时间), en: online voting start date}
      NetVotingEndDate: {zh: 网络投票截止日|网络投票(截止|结束)(日期|时间), en: online voting end date}
      NetVotingCode: {zh: 网络投票代码|投票代码, en: online voting code|voting code|(network|internet) voting code}
      VotingAbbr: {zh: 投票简称, en: voting short name}
      Address: {zh: "~会议地点|~[召开|开会]地点|~会议地址|~在哪[里|儿]|~地址|~(召开|举办)(地|地址)", en: ~venue|~location|~place|~where|~meeting (venue|location|place|address)|~address, searchable: true}
      Series: {zh: ~届次, en: ~session number, unit: id, over: none}
      Presider:
        zh: 大会主持人|[会议]主持人|~谁主持|~主持者|~由谁主持
        en: >-
          meeting chair|~presider|~host|~who (chaired|presided)|meeting (host|chairman|chairperson|presider|moderator)|presiding (officer|person)|
          ~(chair|chairman|chairperson|moderator)|~who (hosted|presided over)|~(chaired|presided) [over] by
        values: local
      TestmonyLawOffice: {zh: 见证律师事务所|见证律所|~律师事务所|~律所|见证(机构|律师所)|(律所|律师事务所)+见证, en: witnessing law firm|~law firm|(witness|attesting|attestation) law (firm|office)|law firm+(witness|witnessed), values: global}
      Lawyer: {zh: 经办律师|见证律师|~律师|签字律师, en: witnessing lawyer|~lawyer|(witness|handling|attesting) (lawyer|attorney)|~attorney, values: local, listed: true}
      ProposalContent: {zh: "议案内容|议案|审议事项|~议题|提案[内容]|审议(内容|议案)", en: meeting agenda|~proposal|~agenda|~motion|(proposal|motion) content|~agenda item|~resolution, searchable: true}
      AttendanceNumber:
        zh: 出席股东人数|出席[股东及代表]人数|(出席|参会|与会)股东(数|数量|人数)|~参会人数|~(股东|人)(出席|参加|参会)|(出席|参会|与会|到会)(总人数|股东总数|股东及代表人数|股东户数)|~出席(人数|股东)|~(参加|到会|与会)人数|股东(及|和|与)[股东](代表|代理人)[出席|参加]
        en: >-
          shareholders attending|number of shareholders (attending|present)|~[number of] attendees|~attendance|~shareholders attended|
          [number of] (attending|participating) shareholders [and representatives|and proxies]|shareholders (and representatives|and proxies) (attending|present)|
          ~[number of] (participants|people attending|people attended)|~shareholders (present|participated|took part)|~attendance (number|count)|
          shareholders and (proxies|representatives) [attended|attending|present]
        unit: people
        over: sum
      online_attendees:
        zh: 网络投票出席人数|[通过]网络投票(出席|参会|参加)[股东][人数]|网络投票[股东]人数|网络投票股东
        en: shareholders attending online|(attended|attending|took part|taking part) (by|via|through) online voting|(attended|voted) online|online (voters|attendees)
        sql: >-
          (SELECT MAX(o.AttendanceNumber) FROM lc_smattendinfo AS o WHERE o.CompanyCode = CompanyCode AND o.MeetingDate = MeetingDate
          AND o.MeetingType = MeetingType AND o.AttendanceType = 3)
        unit: people
        over: sum
      ShareReprensented:
        zh: 代表股份|[出席股东]代表股份(数|数量)|(出席|参会)股份[数]|出席[股东]所持股份[数]|代表股数|代表[了]多少股份
        en: shares represented|number of shares represented|represented shares|shares held by (attending|participating) shareholders
        unit: shares
        over: none
      RatioInTotalShare:
        zh: 出席股份比例|(出席|参会)(率|比例|股份占比)|~[代表股份]占总(股份|股本)比例|~(出席|参会)股东所持表决权+占[公司]总股本比例|出席股东(持股|所持股份)(比例|占比)|代表股份(比例|占比)
        en: >-
          share of capital represented|(attendance|turnout) (rate|ratio)|~turnout|~(percentage|proportion) of (total shares|shares represented)|
          ~(percentage|proportion|share|ratio) of [company] total share capital|~voting rights held by (attending|participating) shareholders+total share capital|
          participation (rate|ratio)|~(percentage|proportion|share) of (capital|shares) (represented|present)|
          ~(%|percent|percentage|proportion|share) of shares (attending|present|represented|voting)|~shares attending
        unit: percent
        over: none
      MSharesNumber:
        zh: 出席中小股东人数|中小股东出席人数|出席中小股东及代表人数
        en: >-
          minority holders attending|[number of] (minority|small and medium|small and medium sized) shareholders (attending|present)|
          attending (minority|small and medium) shareholders
        unit: people
        over: sum
      MSharesRatio: {zh: 出席中小股东股份比例, en: share of capital represented by minority holders, unit: percent, over: none}
      MeetingType:
        zh: 股东大会类别|股东大会类型|~会议(类型|类别)|~类型
        en: ~meeting type|~type|(type|category) of (meeting|shareholder meeting)|shareholder meeting (type|category)
        codes:
          1:
            - 年度股东大会|年度股东会|股东年会|~年度会议
            - annual general meeting|AGM|annual shareholder [general] meeting|annual [general] meeting [of shareholders]|annual general shareholder meeting|~ordinary
          3:
            - 临时股东大会|临时股东会|~临时
            - >-
              extraordinary general meeting|EGM|(extraordinary|interim|special) shareholder [general] meeting|
              (extraordinary|temporary|special|interim) [general] meeting [of shareholders]|temporary shareholder meeting|extraordinary general shareholder meeting|
              ~extraordinary|~interim|~temporary
          5: [出资人组会议, contributors' meeting]
      AttendanceType:
        zh: ~出席类别
        en: ~attendance type
        codes:
          1: [~总体出席, ~overall attendance]
          2: [~现场出席|~现场|~现场投票, ~in person|~on-site]
          3: ["~网络投票|~网络|~线上", ~online|~online voting|~(by|via|through) (online|internet|network) voting|~(internet|network) voting]
      VotingMeans:
        zh: 投票表决方式|(投票|表决)方式
        en: voting method|(vote|voting) (mode|form|means|type)|method of voting
        codes:
          1: [~仅网络投票, ~online only]
          2: [~仅现场投票, ~in person only]
          3: [~网络和通讯, ~online and by post]
          5: [~现场和网络投票, ~in person and online]
          9: [~通讯表决, ~by post]
          15: [~现场投票和通讯表决, ~in person and by post]
          16: [~现场、通讯和网络投票, "~in person, by post and online"]
    conditions:
      cancelled: {zh: ~取消|~被取消, en: ~cancelled|~canceled, sql: CancelDate IS NOT NULL}

  lc_investorra:
    zh: 调研|机构调研|调研活动|投资者(关系活动|调研|交流|交流活动)|被调研|投资者(调研活动|接待|接待活动|关系活动记录|来访)|机构(来访|调研活动)|调研(记录|会议|接待)|接待活动|路演
    en: >-
      investor visit|(research|institutional|investor research|institutional research) visit|investor (meeting|relations activity|relations event)|~research|~visit|
      (investor|institutional|institution) (research|survey|visit|reception|communication) [activity|event|session|meeting]|
      (research|survey) (activity|event|session|meeting|trip)|IR (activity|event|meeting)|investor relations (meeting|session|record|visit)|
      (site|company|analyst) visit|roadshow|survey|surveyed|~researched|~investigation|(host|hosted|hosting)+visit
    about: >-
      An investor meeting or visit; key InnerCode; date it by ReceptionDate. Participant is free text, so count institutions in
      lc_investordetail (RID = ID). ArticleFile is binary: never select it.
    shape: event
    of: {share: InnerCode}
    time: ReceptionDate
    amount: institutions
    show: [ReceptionDate, Place, institutions]
    verbs:
      - 接待|接受|参与|参加|举行|举办|开展|组织|迎来|来访|到访|来
      - >-
        receive|received|host|hosted|conduct|conducted|held|visited|hold|organize|organized|attend|attended|accept|accepted|participate|participated|participating|welcomed|
        hosting|hosts
    columns:
      ReceptionDate: &received {zh: ~调研日期|~(接待|调研|活动)(日期|时间), en: ~visit date|~(reception|meeting|research) date|~(survey|activity|event) date}
      ReceptionDateE: {zh: ~接待截止日|~结束日期, en: ~end date}
      ReceptionDaTime: {zh: ~接待时段|~时段, en: ~time of day}
      InfoPublDate: {zh: "~公告日期|~[信息](发布|披露)(日期|时间)", en: ~announcement date|~(release|publication|disclosure) date, verbs: *publish}
      Place:
        zh: 调研地点|接待地点|~地点|~在哪[里|儿]|活动地点|调研(地址|场所)
        en: visit location|~location|~place|~venue|~where|(research|survey|reception|activity|meeting) (location|place|venue)
        searchable: true
      Participant: {zh: ~参与单位及人员|~参与(人员|单位|方|者), en: ~participants|~attendees}
      ListingCreper:
        zh: 接待人员|[上市]公司接待人员|接待人|~谁接待|接待(方|者)|~由谁接待
        en: >-
          reception staff|~who hosted|(reception|receiving) (personnel|staff)|receptionist|~(company|listed company) (representatives|receptionists)|
          ~who received|~who hosted for company
      TmainContent:
        zh: 调研内容|调研主要内容|~[主要]内容|~(交流|活动)内容|~(聊|问|谈)了什么
        en: visit content|~[main] content|~topics|(research|survey|activity) [main] content|~discussed
        searchable: true
      InfoTitle: {zh: ~标题|~信息标题, en: ~title}
      LinkAddress: {zh: ~链接|~链接地址, en: ~link|~URL}
      institutions:
        zh: 参与机构数|(参与|参加|参会|来访)[调研]机构(数|数量|家数)|~机构(数|数量|家数)|~家机构(参与|参加)|~家机构(来|到访|出席)
        en: >-
          institutions attending|number of (participating|attending) institutions|~number of institutions|~institutions (attended|participated|took part)|
          (participating|attending|visiting) institution count|number of institutions (participating|attending|involved)|
          ~institutions (participating|involved|present|came)
        # Grouping first reads the attendees once, not once for every visit.
        sql: >-
          COALESCE((SELECT g.n FROM (SELECT d.RID, COUNT(DISTINCT d.Participant) AS n FROM lc_investordetail d GROUP BY d.RID) g
          WHERE g.RID = ID), 0)
        unit: accounts
        over: none
      attendees:
        zh: 调研人数|~(参与|参加|参会)人数
        en: people attending|~number of (attendees|participants)
        sql: COALESCE((SELECT g.n FROM (SELECT d.RID, COUNT(*) AS n FROM lc_investordetail d GROUP BY d.RID) g WHERE g.RID = ID), 0)
        unit: people
        over: sum
    conditions:
      remote:
        zh: ~线上|~电话会议|~远程
        en: ~online|~remote|~conference call
        sql: Place LIKE '%电话%' OR Place LIKE '%线上%' OR Place LIKE '%网络%' OR Place LIKE '%视频%'

  lc_investordetail:
    zh: 调研明细
    en: investor visit detail
    about: >-
      One attendee of an investor meeting, with no company or date: join RID to lc_investorra.ID. Participant is the institution
      and repeats for colleagues, so count it distinctly.
    shape: reference
    columns:
      RID: {joins: lc_investorra.ID}

  visiting_institutions:
    zh: 调研机构|(参与|参加)调研机构|来访机构|家机构+调研|参与机构|到访机构|参会机构|(来过|来了|到访|来访|接待)+机构|机构+(来过|参加|参与)|去重机构[数]|不同[的]机构|机构+去重
    en: >-
      visiting institution|(research|participating) institution|institution+(visited|researched)|(surveying|attending|researching|survey) institution|
      institution+surveyed|institutions+(came|come|attended|took part)|(distinct|different|unique) institutions|institutions+(host|hosted)
    view: >-
      SELECT r.InnerCode, r.ReceptionDate, d.Participant, d.PersonalName, d.PostName
      FROM lc_investordetail d JOIN lc_investorra r ON r.ID = d.RID
    shape: event
    of: {share: InnerCode}
    time: ReceptionDate
    part_of: lc_investorra
    name: Participant
    distinct: Participant
    show: [ReceptionDate, Participant, PersonalName]
    verbs: [调研|参与|参加|接待, visit|visited|researched|attended|host|hosted|receive|received]
    columns:
      ReceptionDate: *received
      Participant: {zh: 调研机构名称|~机构名称|~机构, en: ~institution|~institution name, values: local}
      PersonalName: {zh: 调研人员|调研人, en: visiting analyst|~analyst|~researcher|(research|survey) (personnel|participant)}
      PostName: {zh: ~职位|~职位名称, en: ~job title}
    conditions:
      fund_company: {zh: ~基金公司|~公募, en: ~fund company, sql: "Participant LIKE '%基金%'"}
      broker: {zh: ~券商|~证券公司, en: ~broker|~securities (company|firm), sql: "Participant LIKE '%证券%'"}
