# Who and where an A-share company is, and the changes to its name and business.
version: 1
tables:
  lc_stockarchives:
    zh: 公司概况|公司档案|公司基本(资料|信息|情况)
    en: company profile|company (archive|basic information)
    about: >-
      An A-share company's current profile, with no history. State is the province; it, CityCode and RegArea join
      lc_areacode.AreaInnerCode. RegAddr and OfficeAddr are separate free texts. Take industries from lc_exgindustry.
    shape: profile
    of: {share: CompanyCode}
    verbs: [注册|位于|地处|坐落|担任|聘请|聘用|登记|注册于|设在|委托|雇佣, registered|located|based|domiciled|serve|serves as|hire|hired|register|locate|employ|employed|retain|retained|appoint|appointed]
    show: [LegalRepr, EstablishmentDate, RegAddr, Website]
    columns:
      State:
        zh: 省份|[所在|所属|注册]省份|所在省|(注册地|注册地址)+省份|哪个省|哪些省|省市|[所在|所属]地区|~省|省级行政区|哪一个省|[所在|所属]省区|注册省
        en: >-
          province|[home|registered] province|province+(registered location|registered address|registration)|~region|(registration|provincial) (province|region)|
          province of registration
        joins: lc_areacode.AreaInnerCode
        # The stored English is spaced pinyin with its suffix ("Guang Dong Sheng"), which nobody types.
        codes_from: >-
          SELECT AreaInnerCode, AreaChiName, CASE SUBSTR(AreaChiName, 1, 2)
          WHEN '陕西' THEN 'Shaanxi' WHEN '内蒙' THEN 'Inner Mongolia' WHEN '西藏' THEN 'Tibet' WHEN '广西' THEN 'Guangxi'
          WHEN '宁夏' THEN 'Ningxia' WHEN '新疆' THEN 'Xinjiang' WHEN '香港' THEN 'Hong Kong SAR' WHEN '澳门' THEN 'Macao'
          ELSE SUBSTR(AreaEngName, 1, 1) || LOWER(REPLACE(REPLACE(REPLACE(SUBSTR(AreaEngName, 2), ' Sheng', ''), ' Shi', ''), ' ', '')) END
          FROM lc_areacode WHERE FirstLevelCode = 1000 AND IfEffected = 1
      CityCode:
        zh: 城市|[所在|所属|注册]城市|所在市|(注册地|注册地址)+城市|哪个市|地级市|哪座城市|哪个城市|注册市
        en: city|[home|registered] city|cities|city+(registered location|registered address|registration)|registration city|city of registration|prefecture [level] city
        joins: lc_areacode.AreaInnerCode
        codes_from: >-
          SELECT AreaInnerCode, AreaChiName,
          SUBSTR(AreaEngName, 1, 1) || LOWER(REPLACE(REPLACE(REPLACE(SUBSTR(AreaEngName, 2) || '.', ' Shi.', ''), '.', ''), ' ', ''))
          FROM lc_areacode WHERE (SecondLevelCode IN (2001, 2002, 2003, 2004, 2005) AND IfEffected = 1)
          OR AreaInnerCode IN (SELECT CityCode FROM lc_stockarchives)
      RegArea:
        zh: 所属区县|[所在|注册]区县|哪个区|所在区|行政区
        en: district|[registered] (district|county)|district (or|and) county|registration district
        joins: lc_areacode.AreaInnerCode
        codes_from: SELECT AreaInnerCode, AreaChiName FROM lc_areacode WHERE AreaInnerCode IN (SELECT RegArea FROM lc_stockarchives)
      RegAddr:
        zh: "[公司]注册地址|注册地[点]|注册所在地|公司住所|[公司]地址|注册位置|住所|工商注册地[址]|登记地址|注册在+(哪里|哪儿)"
        en: >-
          registered address|(registered|registration) (address|location|office|place)|place of registration|where+registered|address|domicile|legal address|
          (registered|registration) (site|domicile)|address of registration|registered office address
        searchable: true
      OfficeAddr:
        zh: "[公司]办公地址|办公地[点]|办公|总部[地址|所在地]|办公(场所|位置|所在地)|总部(位置|地点)|经营地址|总部+(城市|哪个城市)|办公地+(城市|哪个城市)"
        en: >-
          office address|office [location]|head office [address]|headquarters [address]|headquartered|HQ|(business|working|work) address|office (place|site|premises)|
          place of business|(headquarters|head office|HQ) location|main office|(headquartered|headquarters)+city
        searchable: true
      ContactAddr: {zh: "[公司]联系地址|通讯地址|通信地址|邮寄地址|联络地址", en: contact address|mailing address|postal address|(correspondence|communication) address, searchable: true}
      RegZipCode:
        zh: 注册地址邮编|注册[地]邮编|注册地[址]邮政编码|注册地址+(邮编|邮政编码)
        en: >-
          registered postcode|registered [address] (postcode|postal code|zip code)|(postcode|postal code|zip code) (of|for) registered (address|office)|
          registration [address] (postcode|postal code|zip code)|(postcode|postal code|zip code) (of|for) (its|their|company) registered (address|office)
        type: text
      OfficeZipCode:
        zh: 办公地址邮编|办公[地]邮编|办公地[址]邮政编码|邮编|邮政编码|邮政编号|邮递区号
        en: >-
          office postcode|[office] (postcode|postal code|post code|zip code|zip)|office address (postcode|postal code|zip code)|
          (postcode|postal code|zip code) (of|for) office [address]|(postcode|postal code|zip code) (of|for) (its|their|company) office [address]
        type: text
      ConatactZipCode: {zh: 联系地址邮编|联系邮编|联系地址邮政编码, en: "contact [address] (postcode|postal code|zip code)|(postcode|postal code|zip code) (of|for) contact address|(postcode|postal code|zip code) (of|for) its contact address", type: text}
      EstablishmentDate:
        zh: 成立日期|[公司](成立|设立|创立)(日期|时间)|成立日|(创建|创办|注册|建立|组建)(日期|时间)
        en: >-
          founding date|(establishment|incorporation|foundation|founding) (date|time)|date of (establishment|incorporation|founding)|
          (founded|established|inception|creation|registration|formation) date|(date|time) (founded|established)|(date|time) of (foundation|inception|registration)|
          time of establishment
        verbs: [成立|设立|创立|创办|创建|建立|组建|注册成立, founded|established|establish|incorporated|set up|formed|created|~founding|~establishment|~incorporation]
      IRegPlace:
        zh: 首次注册[登记]地点|首次注册地|最初注册地[点]|首次登记地[点]
        en: place of first registration|first registration place|(initial|original|first) (registration|registered) (place|location|address)|place of initial registration
      BusinessRegNumber:
        zh: 营业执照注册号|[企业法人]营业执照(号|号码|注册号)|工商注册号|营业执照[编号]|工商登记号|注册号
        en: business (licence|license|registration) number|business (licence|license) [registration] [number|code]|registration number
        type: text
      LegalRepr:
        zh: 法人代表|法定代表人|法人|法定代表|企业法人|法定负责人|法人代表人
        en: legal representative|legal rep|legal person|(legal person|corporate|statutory) representative|legal representative name
        values: local
      GeneralManager: {zh: 总经理|总裁|CEO|首席执行官, en: general manager|CEO|chief executive|president|chief executive officer|managing director, values: local}
      SecretaryBD:
        zh: 董事会秘书|(董事会秘书|董秘)姓名|董秘|董事秘书|公司秘书
        en: board secretary|secretary (of|to) the board [of directors]|company secretary|(board of directors|corporate|director) secretary|secretary
        values: local
      SecuAffairsRepr:
        zh: 证券事务代表|证代|股证事务代表|证券代表|证券事务负责人
        en: >-
          securities affairs representative|securities representative|(security|stock|share) affairs representative|representative (of|for) securities affairs|
          securities affairs rep
      AuthReprSBD: {zh: 董秘授权代表|授权代表, en: (authorised|authorized) representative}
      LegalConsultant:
        zh: 法律顾问|律师事务所|律所|法律顾问(机构|单位)|常年法律顾问|法务顾问
        en: legal counsel|legal (adviser|advisor|consultant)|law firm|legal (advisory|consulting) (firm|institution|agency)|law office|legal firm|counsel
        values: global
      AccountingFirm:
        zh: 会计师事务所|会计事务所|会计所|会计机构
        en: accounting firm|accountancy firm|CPA firm|accountant|accounting (office|agency|institution)|(accountants|certified public accountants) firm|public accounting firm
        values: global
      ContactTel:
        zh: 联系电话|[公司|联系人]电话[号码]|联系方式|办公电话|座机|联系号码|咨询电话
        en: phone number|[contact] (phone|telephone|tel) [number]|contact number|office (phone|telephone) [number]|contact (details|information|info)|landline
      ContactFax: {zh: "传真|[公司|联系|联系人]传真[号码|号]", en: "fax number|[contact] fax [number]|facsimile [number]"}
      Email:
        zh: 邮箱|[公司|注册|官方][电子]邮箱[地址]|电子邮件|email|邮件[地址]|电邮|电子信箱|电子邮件地址
        en: email|[registered|official] (email|e-mail) [address]|[electronic] mailbox|(corporate|company) email [address]|electronic mail [address]
      ContactEmail: {zh: "联系人邮箱|(联系人|联系)[电子]邮箱", en: "contact email [address]"}
      SecretaryBDTel:
        zh: 董秘电话|(董秘|董事会秘书)[联系]电话[号码]|(董秘|董事会秘书)联系方式
        en: >-
          board secretary (phone|telephone) [number]|(phone|telephone) [number] of the board secretary|
          (board secretary|secretary of board|secretary to board) [contact] (phone|telephone|number) [number]|
          contact (number|phone|phone number) (of|for) board secretary|[contact] (phone|telephone) [number] of (its|their|company) board secretary|
          secretary [contact] (phone|telephone) [number]|[contact] (phone|telephone) [number] of secretary
      SecretaryBDFax: {zh: (董秘|董事会秘书)传真|(董秘|董事会秘书)传真(号|号码), en: "board secretary fax [number]|fax [number] of board secretary|secretary fax [number]"}
      SecretaryBDEmail:
        zh: 董秘邮箱|(董秘|董事会秘书)(邮箱|电子邮箱|电子邮件)|(董秘|董事会秘书)(联系邮箱|邮箱地址|邮件)
        en: >-
          board secretary email [address]|email [address] of the board secretary|(secretary of board|secretary to board) email [address]|
          email [address] of (its|their|company) board secretary|secretary email [address]|email [address] of secretary
      SecuAffairsReprTel:
        zh: (证券事务代表|证代)[联系]电话|(证券事务代表|证代)(电话号码|联系方式)
        en: securities [affairs] representative (phone|telephone) [number]|[contact] (phone|telephone) [number] of securities [affairs] representative
      SecuAffairsReprFax: {zh: (证券事务代表|证代)传真, en: "securities [affairs] representative fax [number]"}
      SecuAffairsReprEmail: {zh: (证券事务代表|证代)(邮箱|电子邮箱|电子邮件), en: "securities [affairs] representative email [address]|email [address] of securities [affairs] representative"}
      Website:
        zh: 公司网址|[公司|官方](网址|网站|主页)|[公司]官网[地址|网址]|官方网站(地址|网址)|网站地址|网页|互联网网址
        en: website|[official] (website|web site|homepage) [address]|URL|(web|internet) address|(corporate|company) (website|site)|official site|website (URL|link)|webpage
      DisclosureWebsites:
        zh: 信息披露网址|(信息披露|信披|披露)(网址|网站)|(信息披露|信披)网址+网站
        en: >-
          disclosure website|information disclosure (website|site|URL)|[information] disclosure (web address|website address|URL|web site)|
          website for [information] disclosure
      DisclosurePapers:
        zh: 信息披露报纸|(信息披露|信披|披露)(报纸|报刊|媒体)|指定(披露|信息披露)(报纸|报刊|媒体)
        en: >-
          disclosure newspapers|[information] disclosure (newspaper|paper|media)|[designated] (newspaper|media) for [information] disclosure|
          designated [disclosure] newspaper
      BusinessMajor:
        zh: 经营范围|业务范围|主营范围|营业范围|经营范围主营|主营经营范围
        en: business scope|scope of business|(operating|operation|operational) scope|scope of (operation|business operation)|business range|main business scope
        searchable: true
      BusinessMinor: {zh: 兼营范围|兼营业务|经营范围兼营|兼营, en: "secondary business|sideline business|(concurrent|side|ancillary) business [scope]"}
      BriefIntroText:
        zh: 公司简介|公司介绍|简介|企业(简介|介绍)|公司(背景|沿革|历史沿革)
        en: company description|company (introduction|overview)|brief introduction|introduction|company (brief|background|summary|intro)|brief (description|profile)
      BShareAbbr: {zh: "B股[证券]简称", en: B-share (short name|abbreviation)}
      BStockCode: {zh: "B股[证券|股票]代码", en: "B-share [stock] (code|ticker)", type: text}
      HShareAbbr: {zh: "H股[证券]简称", en: H-share (short name|abbreviation)}
      HStockCode: {zh: "H股[证券|股票]代码|港股代码", en: "H-share [stock] (code|ticker)|Hong Kong [stock] (code|ticker)", type: text}
    conditions:
      dual_listed:
        zh: AH股|AH两地上市|两地上市|同时发行H股|有H股|A+H股|AH上市|A股和H股同时上市|发行了H股
        en: dual-listed|AH share|also listed in Hong Kong|dually listed|A and H (listed|shares)|cross listed
        sql: HStockCode IS NOT NULL
      unprofitable_mark: {zh: "尚未盈利[标识]|未盈利标识", en: unprofitable (mark|flag), sql: UnprofitableMark IS NOT NULL}
      weighted_votes: {zh: "特殊表决权[标识]|同股不同权", en: weighted voting rights|special voting rights|dual-class, sql: SpecialVoteMark IS NOT NULL}
      vie: {zh: "协议控制[架构]|VIE[架构]", en: "VIE [structure]", sql: VIEMark IS NOT NULL}
      red_chip: {zh: 红筹企业|红筹架构, en: red-chip (enterprise|structure), sql: RedChipMark IS NOT NULL}

  lc_namechange:
    zh: 更名|改名|改过名|改名字|(名称|全称|名字|公司名称)+(变更|更改|改过|改变)|(名称|全称)(变更|更改)|变更[公司](名称|全称)|名称全称变更|更过名|变更过(名称|全称|名字)|(更名|改名)(记录|事件)|改+(公司全称|全称|公司名称|名字)|完成(全称变更|名称变更|更名)|~改|~改过
    en: >-
      name change|rename|renamed|renaming|(change|changed)+(name|company name|full name|full company name)|name (alteration|modification)|
      (alter|altered|changing|modify|modified)+(name|company name|full name|full company name)|(change|changed)+(Chinese name|full Chinese name|corporate name)|
      (change|changed) (its|their) [full|company|Chinese] name|change of [full|company] name
    about: >-
      A record of a company's full name; ChiName is the name after the change, and the name before is not stored. Date
      it by ChangeDate, which is NULL where no change is recorded. IfPassed = 1 means REJECTED.
    shape: event
    of: {share: CompanyCode}
    time: ChangeDate
    show: [ChangeDate, ChiName]
    verbs: [完成, complete|completed]
    defaults:
      - {sql: IfPassed = 0}
      - {sql: ChangeDate IS NOT NULL, unless: [IfPassed], say: [只计有更名日期的记录, Only records with a date of change count]}
    columns:
      ChangeDate: {zh: 更名日期|(更名|改名)(日期|时间)|全称更改日期|~(变更|更改)(日期|时间), en: date of name change|name change date|~change date|(rename|renaming) date|date of renaming}
      ChiName:
        zh: 更名后名称|(更名|改名)后[的](名称|全称|名字)|~变更后(名称|全称)|~新(名称|名字)|~(改成|改为|更名为)
        en: new name|~name after the change|~changed to|name after (renaming|change|name change)|~renamed (to|as)|~changed name|~to what
      ChiNameAbbr: {zh: 更名后简称|~变更后简称|~新简称, en: new short name}
      EngName: {zh: 更名后英文名称|~变更后英文名称, en: new English name}
      InfoPublDate: &published
        zh: ~公告日期|~[信息](发布|披露)(日期|时间)|~公告时间
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~公告|~发布|~披露|~公布, ~announce|~announced|~disclose|~disclosed|~publish|~published|~released]
      SMDeciPublDate: &resolved {zh: "~股东大会决议[公告]日期", en: ~shareholder resolution date}
    conditions:
      rejected: &rejected {zh: "~[被]否决|~未通过", en: ~rejected|~voted down, sql: IfPassed = 1}

  lc_business:
    zh: 经营范围变更|(经营|业务)范围+(变更|调整|修改|更改)|业务范围变更|业务变更|变更(经营|业务)范围|(经营|业务)范围+(变动|变化|改变|改过)|变更过(经营|业务)范围|(发布|披露|公告)[过|了]经营范围[信息]|经营范围(信息|公告|记录)
    en: >-
      business scope change|(change|changed|amend|amended)+(business scope|scope of business)|business (change|alteration)|
      (alter|altered|modify|modified|adjust|adjusted|revise|revised|changing)+(business scope|scope of business)|
      business scope (alteration|adjustment|amendment|modification|revision)|(change|alteration) in business scope|
      business scope (information|announcement|record|filing)
    about: >-
      An announced version of a company's business scope, dated by InfoPublDate; the latest is current. IfPassed = 1 means
      REJECTED. A company has several rows, so count distinct companies.
    shape: event
    of: {share: CompanyCode}
    time: InfoPublDate
    show: [InfoPublDate, InfoSource]
    defaults:
      - {sql: IfPassed = 0, say: [每次公告且未被否决的经营范围计为一次变更, Each announced scope that was not rejected counts as a change]}
    columns:
      InfoPublDate: {<<: *published, zh: "~公告日期|~[信息](发布|披露|变更)(日期|时间)"}
      SMDeciPublDate: *resolved
      InfoSource: {zh: ~信息来源|~公告名称, en: ~source|~information source}
      BusinessMajor: {zh: 变更后经营范围|~变更内容, en: new business scope}
    conditions:
      rejected: *rejected

  main_business:
    about: The main business and products that a company last announced.
    shape: state
    view: SELECT CompanyCode, InfoPublDate, MainBusiness, MainName FROM lc_business WHERE IfPassed = 0 AND MainBusiness IS NOT NULL
    of: {share: CompanyCode}
    time: InfoPublDate
    columns:
      MainBusiness:
        zh: 主要业务|从事+业务|做什么|干什么|做啥|核心业务|主业|经营什么|主营什么|做什么(业务|生意)|干啥
        en: principal business|business description|engaged in+business|(core|primary|major) business|what+(business is it in|does it do)|~main business|business activities
        searchable: true
      MainName: {zh: "主要产品|主要产品与业务[名称]|核心产品|主打产品", en: principal products|key products|(core|primary|major) products, searchable: true}
