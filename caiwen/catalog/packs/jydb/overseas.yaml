# Profiles of Hong Kong and US companies.
version: 1
tables:
  hk_stockarchives:
    zh: 港股公司概况
    en: Hong Kong company profile
    about: >-
      A Hong Kong company, by CompanyCode; many have no row in hk_secumain, so match its own ChiName. The e-mail column is
      spelt Eail. RegCapital is in RegCapitalCurrency, and RegAbbr is a country code.
    shape: profile
    of: {hk: CompanyCode}
    verbs: [注册|注册成立|担任|位于, registered|domiciled|located|based]
    show: [Chairman, EstablishmentDate, GeneralOffice, Website]
    columns:
      EstablishmentDate: &founded
        zh: 成立日期|[公司](成立|设立|创立)(日期|时间)|成立日|(创建|创办|注册|建立)(日期|时间)
        en: >-
          founding date|(establishment|incorporation|foundation|founding) (date|time)|date of (establishment|incorporation|founding)|
          (founded|established|inception|registration) date|(date|time) (founded|established)|time of establishment
        verbs: [成立|设立|创立|创办|创建, founded|established|establish|incorporated|set up]
      RegAbbr:
        zh: 注册地|注册地点|注册国家|注册(地区|所在地)
        en: >-
          place of incorporation|place of registration|country of incorporation|domicile|where+(incorporated|registered)|
          (registered|registration) (place|location|country|region)|jurisdiction
        codes:
          110: [~中国香港|~香港, ~Hong Kong]
          142: [~中国|~内地|~中国内地|~境内, ~mainland China|~China]
          132: [~新加坡, ~Singapore]
          303: [~英国, ~United Kingdom|~UK]
          411: [开曼群岛|开曼, Cayman Islands|Cayman]
          446: [英属维尔京群岛, British Virgin Islands|BVI]
          502: [~美国, ~United States]
          504: [百慕大, Bermuda]
      Chairman:
        zh: 主席|董事会主席|董事局主席|董事长|董事主席|公司主席
        en: chairman|chair|chairperson|board chair|chairman of the board|chairwoman|board chairman|chairman of board of directors
        values: local
      CompanySecretary: {zh: 公司秘书|董秘|董事会秘书|秘书, en: company secretary|board secretary|secretary|corporate secretary|secretary (of|to) board}
      CertifiedAccountant: {zh: 合资格会计师, en: qualified accountant|certified accountant}
      AuditInstitution: {zh: 审计机构|核数师|审计师|会计师事务所|审计(公司|单位), en: auditor|audit firm|auditing firm|accounting firm|(audit|auditing) (institution|agency|company), values: local}
      RegisteredOffice: {zh: 注册办事处|注册地址, en: registered office|registered address, searchable: true}
      GeneralOffice:
        zh: 总办事处|总办事处及主要营业地点|主要营业地点|办公地[址|点]|总部[地址|所在地]|[公司]地址|办公室地址|总办事处地址|总部+(城市|哪个城市)|办公地+(城市|哪个城市)
        en: >-
          head office|headquarters|headquartered|principal place of business|[office|head office] address|(general|main|principal) office [address]|office location|
          main place of business|HQ|(headquartered|headquarters)+city
        searchable: true
      Registrars: {zh: "股份过户处|[股份]过户登记处", en: share registrar|registrar|share (transfer|registration) office|transfer (office|agent)|share registry}
      Tel: &phone
        zh: 电话|[公司|联系]电话[号码]|联系方式
        en: phone number|[contact] (phone|telephone|tel) [number]|contact number|office (phone|telephone) [number]|contact (details|information)
      Fax: &fax {zh: "传真|[公司]传真[号码|号]", en: "fax number|fax"}
      Eail: {zh: "邮箱|[公司|联系][电子]邮箱[地址]|电子邮件|email|邮件[地址]|电邮", en: "email|(email|e-mail) [address]|mailbox|contact email [address]"}
      Website: &website
        zh: 公司网址|[公司|官方](网址|网站|主页)|[公司]官网[地址|网址]|网站地址
        en: website|[official] (website|web site|homepage) [address]|URL|web address|official site|website (URL|link)
      Business:
        zh: 公司业务|主要业务|主营业务|经营范围|做什么|业务[范围]|核心业务|干什么
        en: principal business|main business|business (description|scope)|(core|primary|company) business|business|scope of business|business activities
        searchable: true
      BriefIntroduction: &introduction
        zh: 公司简介|公司介绍|简介
        en: company description|company (introduction|overview)|brief introduction|introduction|company (brief|background|summary)
      CompanyType:
        zh: 企业类别|公司类别|公司类型|企业类型
        en: company type|company category|enterprise (type|category)|(type|category) of (company|enterprise)
        codes:
          1: [境内注册内地国资控制, mainland-incorporated and state-controlled]
          2: [境内注册内地个人控制, mainland-incorporated and privately controlled]
          5: [境外注册内地国资控制, offshore-incorporated and state-controlled]
          6: [境外注册内地个人控制, offshore-incorporated and privately controlled]
          9: [~其他类别, ~other type]
      RegCapital:
        zh: 注册资本|注册资金|法定股本|注册股本
        en: registered capital|(authorised|authorized) capital|(registered|authorised|authorized) share capital
        over: none
        note: [注册资本以各公司的注册币种计，未折算, Registered capital is in each company's own currency]
      RegCapitalCurrency:
        zh: 注册资本币种|注册资本货币[单位]|~币种
        en: registered capital currency|currency of registered capital|~currency
        codes: {1000: [~美元, ~USD], 1100: [~港元, ~HKD], 1420: [~人民币, ~CNY], 3030: [~英镑, ~GBP]}
    conditions:
      state_controlled: {zh: "[内地]国资控制", en: mainland state-controlled, sql: "CompanyType IN (1, 5)"}

  hk_employeechange:
    zh: 港股员工数量变动
    en: Hong Kong headcount report
    about: >-
      A Hong Kong company's headcount as of EffectiveDate (published months later); InnerCode joins hk_secumain. QuaAfterChange is
      the level and QuaBeforeChange the one before. Use IfEffected = 1.
    shape: state
    of: {hk: InnerCode}
    time: EffectiveDate
    defaults:
      - {sql: IfEffected = 1}
    prefer: InfoPublDate DESC
    show: [EffectiveDate, QuaBeforeChange, QuaAfterChange]
    verbs: [雇佣|雇用|披露|生效|变更|变动, employ|employed|disclosed|reported|effective|took effect]
    columns:
      QuaAfterChange:
        zh: 员工人数|(员工|职工|雇员)[人数|数量|总数|数]|变更后[的]员工(人数|数量)|~变更后|员工规模|变动后员工(人数|数量)|~变动后
        en: >-
          employees|headcount|staff|workforce|employee (count|number)|employees+after the change|(workers|personnel)|staff (count|size|number)|employees after change|
          ~after change
        unit: people
        over: last
      QuaBeforeChange:
        zh: 变更前员工人数|变更前[的]员工(人数|数量)|~变更前|变动前员工(人数|数量)|~变动前
        en: previous headcount|(employees|headcount)+before the change|employees before change|~before change
        unit: people
        over: last
      headcount_change:
        zh: 员工变动人数|员工(人数|数量)(变动|增减)
        en: headcount change
        sql: QuaAfterChange - QuaBeforeChange
        unit: people
        over: sum
      EffectiveDate: {zh: ~生效日期|~截止日期, en: ~effective date}
      InfoPublDate: {zh: "~公告日期|~[信息](发布|披露)日期", en: ~announcement date|~publication date}

  us_companyinfo:
    zh: 美股公司概况
    en: US company profile
    about: >-
      A company, listed or not, by CompanyCode (joins us_secumain). PEO columns are its head office, PEOStatus the two-letter country
      (CN, US); RegCountry is where it is incorporated. ChiName is mostly NULL. EstablishmentDate may be exact only to the year.
    shape: profile
    of: {us: CompanyCode}
    verbs: [位于|来自|注册, located|based|registered]
    show: [EstablishmentDate, PEOCity, PEOStatus, LinkAddress]
    columns:
      EngNameAbbr: {zh: "英文简称|英文[名称]缩写", en: "English short name|English [name] abbreviation"}
      EstablishmentDate: *founded
      PEOAddress:
        zh: 公司地址|[办公|总部]地址|办公地点|总部[所在地]
        en: address|(office|head office|headquarters) [address]|headquartered|office location|(company|business) address|HQ|principal executive office
        searchable: true
      PEOCity: {zh: "[所在]城市|总部+城市|总部+哪个城市|办公地+(城市|哪个城市)", en: city|cities|(headquarters|headquartered)+city|(office|headquarters|HQ) city, values: local}
      PEOState: {zh: "所在州|[所在]省份|哪个州|州省", en: state or province|province|which state|~state}
      PEOZip: {zh: 邮编|邮政编码, en: postcode|postal code|post code|zip code|zip, type: text}
      PEOStatus:
        zh: "[所在|所属]国家|国别|总部+国家|总部所在国[家]"
        en: country|countries|home country|(headquarters|headquartered)+country|nation|(headquarters|HQ) country
        codes:
          CN: [~中国|CN|~中国内地|~中国大陆, ~China|CN|~Chinese|~mainland China]
          US: [~美国本土, ~United States]
          HK: [~中国香港, ~Hong Kong SAR]
          CA: [~加拿大, ~Canada]
          GB: [~英国, ~United Kingdom]
          JP: [~日本, ~Japan]
          SG: [~新加坡, ~Singapore]
          IL: [~以色列, ~Israel]
      RegCountry:
        zh: 注册地|注册[地]国家|注册(地点|地区|所在地)
        en: >-
          country of incorporation|place of (incorporation|registration)|registered country|domicile|where+(incorporated|registered)|
          (registered|registration) (place|location|country)|country of registration|jurisdiction
        joins: lc_areacode.AreaInnerCode
        # China and the United States are left to PEOStatus and the market's own name, so only their long forms filter here.
        codes_from: >-
          SELECT AreaInnerCode,
          CASE AreaChiName WHEN '中国' THEN '中国境内' WHEN '美国' THEN '美国境内' ELSE AreaChiName END,
          CASE AreaChiName WHEN '中国' THEN 'PRC' WHEN '美国' THEN 'United States of America' ELSE AreaEngName END
          FROM lc_areacode WHERE AreaInnerCode IN (SELECT RegCountry FROM us_companyinfo)
      CountryCode: {joins: lc_areacode.AreaInnerCode}
      PEOTel: *phone
      Fax: *fax
      LinkAddress: *website
      BusinessDcrp:
        zh: 业务简介|主要业务|主营业务|公司业务|做什么|业务(介绍|描述|范围)|经营范围|干什么
        en: business description|principal business|main business|business (introduction|overview|profile|summary|scope)|(core|primary) business
      BriefIntroText: *introduction
      BriefIntroTextEng: {zh: "英文[公司]简介", en: "English [company] (description|introduction)"}
      CompanyType:
        zh: 公司类型|公司类别|企业类型
        en: company type|entity type
        codes:
          5: [~控股公司, ~holding company]
          8: [~公众上市公司, ~public company]
          9: [~非上市公司, ~private company]
          10: [~子公司, ~subsidiary]
          11: [~已停业解散|~已解散|~停止经营, ~defunct|~dissolved]
    conditions:
      chinese:
        zh: 中概股|中国概念股|中概
        en: US-listed Chinese company|Chinese ADR|China concept stock|US listed Chinese stock
        sql: PEOStatus = 'CN'
        note: [中概股指总部在中国内地的美股公司, These are US-listed companies whose head office is in mainland China]
