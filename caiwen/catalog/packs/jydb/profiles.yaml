# Who and where an A-share company is, and the changes to its name and business.
version: 1
tables:
  lc_stockarchives:
    zh: 公司概况|公司档案
    en: company profile
    about: >-
      An A-share company's current profile, with no history. State is the province; it, CityCode and RegArea join
      lc_areacode.AreaInnerCode. RegAddr and OfficeAddr are separate free texts. Take industries from lc_exgindustry.
    shape: profile
    of: {share: CompanyCode}
    verbs: [注册|位于|地处|坐落|担任|聘请|聘用, registered|located|based|domiciled|serve|serves as|hire|hired]
    show: [LegalRepr, EstablishmentDate, RegAddr, Website]
    columns:
      State:
        zh: 省份|[所在|所属|注册]省份|所在省|(注册地|注册地址)+省份|哪个省|哪些省|省市|[所在|所属]地区|~省
        en: province|[home|registered] province|province+(registered location|registered address|registration)|~region
        joins: lc_areacode.AreaInnerCode
        # The stored English is spaced pinyin with its suffix ("Guang Dong Sheng"), which nobody types.
        codes_from: >-
          SELECT AreaInnerCode, AreaChiName, CASE SUBSTR(AreaChiName, 1, 2)
          WHEN '陕西' THEN 'Shaanxi' WHEN '内蒙' THEN 'Inner Mongolia' WHEN '西藏' THEN 'Tibet' WHEN '广西' THEN 'Guangxi'
          WHEN '宁夏' THEN 'Ningxia' WHEN '新疆' THEN 'Xinjiang' WHEN '香港' THEN 'Hong Kong SAR' WHEN '澳门' THEN 'Macao'
          ELSE SUBSTR(AreaEngName, 1, 1) || LOWER(REPLACE(REPLACE(REPLACE(SUBSTR(AreaEngName, 2), ' Sheng', ''), ' Shi', ''), ' ', '')) END
          FROM lc_areacode WHERE FirstLevelCode = 1000 AND IfEffected = 1
      CityCode:
        zh: 城市|[所在|所属|注册]城市|所在市|(注册地|注册地址)+城市|哪个市|地级市
        en: city|[home|registered] city|cities|city+(registered location|registered address|registration)
        joins: lc_areacode.AreaInnerCode
        codes_from: >-
          SELECT AreaInnerCode, AreaChiName,
          SUBSTR(AreaEngName, 1, 1) || LOWER(REPLACE(REPLACE(REPLACE(SUBSTR(AreaEngName, 2) || '.', ' Shi.', ''), '.', ''), ' ', ''))
          FROM lc_areacode WHERE (SecondLevelCode IN (2001, 2002, 2003, 2004, 2005) AND IfEffected = 1)
          OR AreaInnerCode IN (SELECT CityCode FROM lc_stockarchives)
      RegArea:
        zh: 所属区县|[所在|注册]区县|哪个区
        en: district|[registered] (district|county)
        joins: lc_areacode.AreaInnerCode
        codes_from: SELECT AreaInnerCode, AreaChiName FROM lc_areacode WHERE AreaInnerCode IN (SELECT RegArea FROM lc_stockarchives)
      RegAddr:
        zh: "[公司]注册地址|注册地[点]|注册所在地|公司住所|[公司]地址"
        en: registered address|(registered|registration) (address|location|office|place)|place of registration|where+registered|address
        searchable: true
      OfficeAddr:
        zh: "[公司]办公地址|办公地[点]|办公|总部[地址|所在地]"
        en: office address|office [location]|head office [address]|headquarters [address]|headquartered|HQ
        searchable: true
      ContactAddr: {zh: "[公司]联系地址|通讯地址|通信地址", en: contact address|mailing address|postal address, searchable: true}
      RegZipCode: {zh: "注册地址邮编|注册[地]邮编|注册地[址]邮政编码", en: "registered postcode|registered [address] (postcode|postal code|zip code)", type: text}
      OfficeZipCode:
        zh: 办公地址邮编|办公[地]邮编|办公地[址]邮政编码|邮编|邮政编码
        en: office postcode|[office] (postcode|postal code|post code|zip code|zip)|office address (postcode|postal code|zip code)
        type: text
      ConatactZipCode: {zh: 联系地址邮编|联系邮编, en: "contact [address] (postcode|postal code|zip code)", type: text}
      EstablishmentDate:
        zh: 成立日期|[公司](成立|设立|创立)(日期|时间)|成立日
        en: founding date|(establishment|incorporation|foundation|founding) (date|time)|date of (establishment|incorporation|founding)
        verbs: [成立|设立|创立|创办|创建, founded|established|establish|incorporated|set up]
      IRegPlace: {zh: "首次注册[登记]地点|首次注册地", en: place of first registration|first registration place}
      BusinessRegNumber: {zh: "营业执照注册号|[企业法人]营业执照(号|号码|注册号)|工商注册号", en: business (licence|license|registration) number, type: text}
      LegalRepr: {zh: 法人代表|法定代表人|法人, en: legal representative|legal rep|legal person, values: local}
      GeneralManager: {zh: 总经理|总裁, en: general manager|CEO|chief executive, values: local}
      SecretaryBD: {zh: 董事会秘书|董秘, en: "board secretary|secretary (of|to) the board [of directors]|company secretary", values: local}
      SecuAffairsRepr: {zh: 证券事务代表|证代|股证事务代表, en: securities affairs representative|securities representative}
      AuthReprSBD: {zh: 董秘授权代表|授权代表, en: (authorised|authorized) representative}
      LegalConsultant: {zh: 法律顾问|律师事务所|律所, en: legal counsel|legal (adviser|advisor|consultant)|law firm, values: global}
      AccountingFirm: {zh: 会计师事务所|会计事务所, en: accounting firm|accountancy firm|CPA firm|accountant, values: global}
      ContactTel: {zh: "联系电话|[公司|联系人]电话[号码]|联系方式", en: "phone number|[contact] (phone|telephone|tel) [number]|contact number"}
      ContactFax: {zh: "传真|[公司|联系|联系人]传真[号码|号]", en: "fax number|[contact] fax [number]"}
      Email: {zh: "邮箱|[公司|注册|官方][电子]邮箱[地址]|电子邮件|email", en: "email|[registered|official] (email|e-mail) [address]"}
      ContactEmail: {zh: "联系人邮箱|(联系人|联系)[电子]邮箱", en: "contact email [address]"}
      SecretaryBDTel: {zh: "董秘电话|(董秘|董事会秘书)[联系]电话[号码]", en: "board secretary (phone|telephone) [number]|(phone|telephone) [number] of the board secretary"}
      SecretaryBDFax: {zh: (董秘|董事会秘书)传真, en: "board secretary fax [number]"}
      SecretaryBDEmail: {zh: "董秘邮箱|(董秘|董事会秘书)(邮箱|电子邮箱|电子邮件)", en: "board secretary email [address]|email [address] of the board secretary"}
      SecuAffairsReprTel: {zh: "(证券事务代表|证代)[联系]电话", en: "securities [affairs] representative (phone|telephone) [number]"}
      SecuAffairsReprFax: {zh: (证券事务代表|证代)传真, en: "securities [affairs] representative fax [number]"}
      SecuAffairsReprEmail: {zh: (证券事务代表|证代)(邮箱|电子邮箱|电子邮件), en: "securities [affairs] representative email [address]"}
      Website: {zh: "公司网址|[公司|官方](网址|网站|主页)|[公司]官网[地址|网址]", en: "website|[official] (website|web site|homepage) [address]|URL"}
      DisclosureWebsites:
        zh: 信息披露网址|(信息披露|信披|披露)(网址|网站)|(信息披露|信披)网址+网站
        en: disclosure website|information disclosure (website|site|URL)
      DisclosurePapers: {zh: 信息披露报纸|(信息披露|信披|披露)(报纸|报刊|媒体), en: "disclosure newspapers|[information] disclosure (newspaper|paper|media)"}
      BusinessMajor: {zh: 经营范围|业务范围|主营范围|营业范围, en: business scope|scope of business, searchable: true}
      BusinessMinor: {zh: 兼营范围|兼营业务, en: secondary business|sideline business}
      BriefIntroText: {zh: "公司简介|公司介绍|简介", en: company description|company (introduction|overview)|brief introduction}
      BShareAbbr: {zh: "B股[证券]简称", en: B-share (short name|abbreviation)}
      BStockCode: {zh: "B股[证券|股票]代码", en: "B-share [stock] (code|ticker)", type: text}
      HShareAbbr: {zh: "H股[证券]简称", en: H-share (short name|abbreviation)}
      HStockCode: {zh: "H股[证券|股票]代码|港股代码", en: "H-share [stock] (code|ticker)", type: text}
    conditions:
      dual_listed: {zh: "AH股|AH两地上市|两地上市|同时发行H股|有H股", en: dual-listed|AH share|also listed in Hong Kong, sql: HStockCode IS NOT NULL}
      unprofitable_mark: {zh: "尚未盈利[标识]|未盈利标识", en: unprofitable (mark|flag), sql: UnprofitableMark IS NOT NULL}
      weighted_votes: {zh: "特殊表决权[标识]|同股不同权", en: weighted voting rights|special voting rights|dual-class, sql: SpecialVoteMark IS NOT NULL}
      vie: {zh: "协议控制[架构]|VIE[架构]", en: "VIE [structure]", sql: VIEMark IS NOT NULL}
      red_chip: {zh: 红筹企业|红筹架构, en: red-chip (enterprise|structure), sql: RedChipMark IS NOT NULL}

  lc_namechange:
    zh: 更名|改名|改过名|改名字|(名称|全称|名字|公司名称)+(变更|更改|改过|改变)|(名称|全称)(变更|更改)|变更[公司](名称|全称)|名称全称变更
    en: name change|rename|renamed|renaming|(change|changed)+(name|company name|full name|full company name)
    about: >-
      A record of a company's full name; ChiName is the name after the change, and the name before is not stored. Date
      it by ChangeDate, which is NULL where no change is recorded. IfPassed = 1 means REJECTED.
    shape: event
    of: {share: CompanyCode}
    time: ChangeDate
    show: [ChangeDate, ChiName]
    defaults:
      - {sql: IfPassed = 0}
      - {sql: ChangeDate IS NOT NULL, unless: [IfPassed], say: [只计有更名日期的记录, Only records with a date of change count]}
    columns:
      ChangeDate: {zh: 更名日期|(更名|改名)(日期|时间)|全称更改日期|~(变更|更改)(日期|时间), en: date of name change|name change date|~change date}
      ChiName: {zh: "更名后名称|(更名|改名)后[的](名称|全称|名字)|~变更后(名称|全称)|~新(名称|名字)|~(改成|改为|更名为)", en: new name|~name after the change|~changed to}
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
    zh: 经营范围变更|(经营|业务)范围+(变更|调整|修改|更改)|业务范围变更|业务变更|变更(经营|业务)范围
    en: business scope change|(change|changed|amend|amended)+(business scope|scope of business)|business (change|alteration)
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
        zh: 主要业务|从事+业务|做什么|干什么|做啥
        en: principal business|business description|engaged in+business
        searchable: true
      MainName: {zh: "主要产品|主要产品与业务[名称]", en: principal products|key products, searchable: true}
