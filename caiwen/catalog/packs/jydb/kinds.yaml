# The kinds of thing that questions are about.
version: 1
kinds:
  share:
    zh: 公司|上市公司|企业|上市企业|股票|个股|票|证券|A股[上市](公司|股票|企业|市场)|A股|沪深(两市|A股)|两市
    en: company|listed company|stock|firm|enterprise|security|name|A share [listed] (company|stock|market)|A share
    table: secumain
    where: SecuCategory = 1
    key: InnerCode
    name: SecuAbbr
    full_name: ChiName
    days: qt_dailyquote
    priority: 9
    tickers: [secumain.SecuCode]
    markets: [SH, SS, SZ, BJ]
    names: [secumain.SecuAbbr, secumain.ChiName, secumain.ChiNameAbbr, secumain.EngName, secumain.EngNameAbbr,
            secumain.ExtendedAbbr, lc_stockarchives.ChiName, lc_stockarchives.AShareAbbr]
    former_names: [lc_namechange.ChiName, lc_namechange.ChiNameAbbr, lc_namechange.EngName]
    initials: [secumain.ChiSpelling]
    suffixes: &company_suffixes >-
      [集团][股份]有限公司|控股有限公司|有限责任公司|集团|控股|股份|A|W|SW|S|
      [group|holding] (co ltd|company limited|co limited|corporation|corp|inc|ltd|limited|plc)|group|holding
  hk:
    zh: 港股|H股|港股(公司|股票|上市公司|市场)|香港[上市](公司|股票|市场)|~公司|~上市公司|~企业|~股票|~个股|~票|~证券
    en: >-
      Hong Kong stock|(Hong Kong|HK) [listed] (stock market|stock|share|company|market)|H share|
      ~company|~listed company|~stock|~firm|~security|~name
    table: hk_secumain
    key: InnerCode
    name: SecuAbbr
    full_name: ChiName
    days: cs_hkstockperformance
    currency: [港元, HKD]
    priority: 8
    tickers: [hk_secumain.SecuCode]
    markets: [HK]
    names: [hk_secumain.SecuAbbr, hk_secumain.ChiName, hk_secumain.EngName, hk_secumain.EngNameAbbr,
            hk_stockarchives.ChiName]
    former_names: [hk_secumain.FormerName]
    initials: [hk_secumain.ChiSpelling]
    suffixes: *company_suffixes
  us:
    zh: 美股|美股(公司|股票|上市公司|市场)|美国上市(公司|股票)|~公司|~上市公司|~企业|~股票|~个股|~票|~证券
    en: >-
      US stock|(US|U.S.|American) [listed] (stock market|stock|share|company|market)|
      ~company|~listed company|~stock|~firm|~security|~name
    table: us_secumain
    key: InnerCode
    name: SecuAbbr
    full_name: EngName
    days: us_dailyquote
    currency: [美元, USD]
    priority: 7
    tickers: [us_secumain.SecuCode]
    markets: [US, "O", "N"]
    names: [us_secumain.SecuAbbr, us_secumain.ChiName, us_secumain.EngName, us_companyinfo.EngName,
            us_companyinfo.ChiName, us_companyinfo.EngNameAbbr]
    initials: [us_secumain.ChiSpelling]
    suffixes: *company_suffixes
  fund:
    zh: 基金|基金产品|公募基金
    en: fund|mutual fund|fund product
    table: secumain
    where: SecuCategory IN (8, 13)
    key: InnerCode
    name: SecuAbbr
    full_name: ChiName
    priority: 6
    tickers: [secumain.SecuCode]
    markets: [OF, SH, SZ]
    names: [secumain.SecuAbbr, secumain.ChiName, secumain.ChiNameAbbr, secumain.EngName, mf_fundprodname.DisclName]
    initials: [secumain.ChiSpelling]
  manager:
    zh: 基金公司|基金管理公司|公募(基金公司|机构)|~公司
    en: fund company|fund management (company|firm)|fund house|asset manager|~company|~firm
    table: mf_investadvisoroutline
    key: InvestAdvisorCode
    name: InvestAdvisorAbbrName
    full_name: InvestAdvisorName
    priority: 5
    names: [mf_investadvisoroutline.InvestAdvisorAbbrName, mf_investadvisoroutline.InvestAdvisorName,
            lc_instiarchive.EngName, lc_instiarchive.AbbrEngName]
    suffixes: "[基金]管理[股份]有限公司|管理[股份]有限公司|管理有限责任公司|[股份]有限公司|[management] (co ltd|company limited)"
  index:
    zh: 指数
    en: index|indices|indexes
    table: secumain
    where: SecuCategory = 4
    key: InnerCode
    name: SecuAbbr
    full_name: ChiName
    priority: 4
    tickers: [secumain.SecuCode]
    markets: [SH, SZ, CSI]
    names: [secumain.SecuAbbr, secumain.ChiName, secumain.EngName, secumain.EngNameAbbr]
    suffixes: 指数|index
  industry:
    zh: 行业|申万行业|行业板块|~板块
    en: industry|(Shenwan|SW) industry|sector|sub industry
    table: industries
    key: Name
    name: Name
    days: lc_industryvaluation
    priority: 3
    names: [industries.Name]
    suffixes: Ⅱ|Ⅲ
  concept:
    zh: 概念|概念板块|题材|~板块
    en: concept|concept (sector|board|plate|block)|theme|~sector
    table: lc_conceptlist
    key: ConceptCode
    name: ConceptName
    priority: 2
    names: [lc_conceptlist.ConceptName, lc_conceptlist.ConceptEngName]
    suffixes: 概念|concept
  csrc_industry:
    zh: 证监会行业
    en: CSRC industry
    table: csrc_industries
    key: Name
    name: Name
    priority: 1
    names: [csrc_industries.Name]
