# Holdings of institutions, state-backed funds and foreign investors.
version: 1
tables:
  lc_stockholdingst:
    zh: 股东持股统计|机构持股(统计|情况|数据)
    en: shareholding statistics|institutional holding (statistics|data)
    about: >-
      Institutional totals at EndDate, restated at several StatDates. Leave out InfoSource 基金定报 (fund reports only), then take
      the latest StatDate. No suffix means unrestricted A-shares, A all A-shares, T all shares. *Prop* is percent.
    shape: period
    of: {share: CompanyCode}
    time: EndDate
    over: last
    defaults:
      - {sql: InfoSource <> '基金定报', say: [取最后一次统计，不含仅依据基金定期报告的统计, "The latest count is used, other than those from fund reports alone"]}
    prefer: StatDate DESC
    # Each family of columns spells the institution types in its own way.
    slots:
      shares:
        InstitutionsHoldings: &all [机构|机构投资者|全部机构|所有机构, institutional|institution|institutional investor|institutional (holder|shareholder)]
        FundsHoldings: &funds [基金|公募基金|公募, fund|mutual fund|public fund]
        SecuritiesCorpsHoldings: &brokers [券商|证券公司, broker|brokerage|securities firm|securities company]
        FinanceProductsHoldings: &products [券商理财产品|券商理财|券商资管, broker wealth product|broker asset management product]
        QFIIHoldings: &qfii [QFII|合格境外机构投资者, QFII|qualified foreign institutional investor|QFIIs]
        InsuranceCorpsHoldings: &insurers [保险公司|保险|险资|保险资金|保险机构, insurer|insurance company|insurance|insurance (fund|capital|institution)]
        SocialSecurityFundHold: &social [社保基金|社保|全国社保基金, social security fund|social security|national social security fund|NSSF]
        EnterpriseAnnuitiesHold: &annuities [企业年金|年金, enterprise annuity|corporate annuity]
        TrustCompaniesHoldings: &trusts [信托公司|信托, trust company|trust]
        FinanceCompHoldings: &finance [财务公司, finance company]
        OtherInstiHoldings: &others [其他机构|其它机构, other institution]
        PrivFundHoldings: &private [私募基金|私募, private fund|private (equity|placement|offering) fund]
        BankHoldings: &banks [银行, bank]
        ForeignInstHoldings: &foreign [外资机构|境外机构, foreign institution|foreign institutional]
      stake: {InstitutionsHoldProp: *all, FundsHoldProp: *funds, SecuritiesCorpsHoldProp: *brokers, FinanceProductsHoldProp: *products,
              QFIIHoldProp: *qfii, InsuranceCorpsHoldProp: *insurers, SocialSecuFundHoldProp: *social, CorpAnnuitiesHoldProp: *annuities,
              TrustCompaniesHoldProp: *trusts, FinanceCompHoldProp: *finance, OtherInstiHoldProp: *others, PrivFundHoldProp: *private,
              BankHoldProp: *banks, ForeignInstHoldProp: *foreign}
      free_shares: {InstitutionsHoldings: *all, FundsHoldings: *funds, SecuritiesCorpsHoldings: *brokers, FinancingProductsHoldings: *products,
                    QFIIHoldings: *qfii, InsuranceCorpsHoldings: *insurers, SocialSecurityFundHold: *social, EnterpriseAnnuitiesHold: *annuities,
                    TrustCompaniesHoldings: *trusts, FinanceCompaniesHoldings: *finance, OtherInstitutionHoldings: *others,
                    PrivFundHoldings: *private, BankHoldings: *banks, ForeignInstHoldings: *foreign}
      free_stake: {InstitutionsHoldProp: *all, FundsHoldProp: *funds, SecuritiesCorpsHoldProp: *brokers, FinancingProductsHoldProp: *products,
                   QFIIHoldProp: *qfii, InsuranceCorpsHoldProp: *insurers, SocialSecuFundHoldProp: *social, CorpAnnuitiesHoldProp: *annuities,
                   TrustCompaniesHoldProp: *trusts, FinanceCompaniesHoldProp: *finance, OtherInstitutionHoldProp: *others,
                   PrivFundHoldProp: *private, BankHoldProp: *banks, ForeignInstHoldProp: *foreign}
      holders: {InstiHoldTNum: *all, FundsHoldingsTNum: *funds, SecuCorpsHoldTNum: *brokers, FinProductsHoldTNum: *products,
                QFIIHoldTNumber: *qfii, InsurCorpsHoldTNum: *insurers, SocialSecuFundHoldTN: *social, EntAnnuitiesHoldTNum: *annuities,
                TrustCoHoldTNum: *trusts, FinanceCoHoldTNum: *finance, OtherInstiHoldTNum: *others, PrivFundHoldTNum: *private,
                BankHoldTNum: *banks, ForeignInstHoldTNum: *foreign}
    columns:
      EndDate: &as_of {zh: ~截止日期|~报告期, en: ~as-of date|~(report|reporting) (date|period)}
      StatDate: {zh: ~统计日期|~统计时间, en: ~statistics date|~count date}
      InfoSource: {zh: ~信息来源|~数据来源, en: ~source|~(information|data) source}
      "{shares}T":
        zh: "{shares}持股数量|{shares}(持股|持仓)(数|量|数量|股数|总数|总量)[合计]|{shares}持有(股数|股份数|股份数量)|{shares}(持有|持)(数量|股份|股票数量)|{shares}合计持股[数|数量]|{shares}持股|{shares}持仓|{shares}持有"
        en: >-
          {shares} holdings|{shares} shareholding|[number of] shares held by {shares}|{shares} (holding|shareholding) (quantity|volume|amount)|
          [number of] shares owned by {shares}|{shares} (position|held shares)|shares+held by {shares}
        unit: shares
      "{stake}T":
        zh: "{stake}持股比例|{stake}(持股|持仓)(比例|占比)[合计]|{stake}占股[比例]|{stake}持有(比例|占比)|{stake}合计持股比例|{stake}持股占总股本比例|{stake}持股占总股本|{stake}持股+占总股本[比例]"
        en: >-
          {stake} ownership|{stake} (shareholding|holding|ownership) (ratio|percentage|proportion)|{stake} stake|
          (percentage|proportion|percent) [of shares] (held|owned) by {stake}|{stake} (shareholding|holding|ownership) (rate|share|percent)|
          (shareholding|holding|ownership) (ratio|percentage|proportion) (of|by) {stake}|ratio of shares held by {stake}|
          (percentage|proportion|ratio) of {stake} (holding|shareholding|ownership)|{stake} (holdings|ownership)+(of|as percentage of|as % of) total shares
        unit: percent
      "{shares}A":
        zh: "{shares}持有A股数量|{shares}(持有|持)A股(数量|股数)[合计]"
        en: >-
          A shares held by {shares}|number of A shares held by {shares}|{shares} A share (holding|shareholding)|{shares} holdings of A shares|
          how many A shares (did|do) {shares} (hold|own)
        unit: shares
      "{stake}A":
        zh: "{stake}持有A股比例|{stake}持有A股(比例|占比)[合计]|{stake}(持|持股)A股比例|{stake}A股持股比例"
        en: >-
          percentage of A shares held by {stake}|(proportion|ratio) of A shares held by {stake}|{stake} A share (holding|shareholding) (ratio|percentage|proportion)|
          {stake} (holding|shareholding) (ratio|percentage|proportion) (of|in) A shares|
          {stake} A share (percentage|ratio|proportion|stake)|(percentage|proportion) of A shares (did|do) {stake} (hold|own)
        unit: percent
      "{free_shares}":
        zh: "{free_shares}持有无限售流通A股数量|{free_shares}持有(无限售流通|无限售|流通)(A股|股)(数量|股数|数)[合计]|{free_shares}持(无限售流通|无限售|流通)(A股|股)(数量|股数|数)[合计]"
        en: >-
          unrestricted A shares held by {free_shares}|
          [number of] (unrestricted|unrestricted tradable|unrestricted circulating|tradable) [A] shares held by+{free_shares}|
          {free_shares} holdings of (unrestricted|unrestricted tradable|unrestricted circulating|tradable|circulating) [A] shares|
          [number of] circulating [A] shares held by+{free_shares}
        unit: shares
      "{free_stake}":
        zh: "{free_stake}持有无限售流通A股比例|{free_stake}持有(无限售流通|无限售|流通)(A股|股)(比例|占比)[合计]|{free_stake}持股占流通(股|A股|盘)比例|{free_stake}持(无限售流通|无限售|流通)(A股|股)(比例|占比)[合计]"
        en: >-
          percentage of unrestricted A shares held by {free_stake}|
          (percentage|proportion|ratio) of (unrestricted|unrestricted tradable|unrestricted circulating|tradable) [A] shares held by+{free_stake}|
          {free_stake} (holding|shareholding) (ratio|percentage|proportion) (of|in) (unrestricted|unrestricted tradable|unrestricted circulating|tradable|circulating) [A] shares|
          (percentage|proportion|ratio) of circulating [A] shares held by+{free_stake}
        unit: percent
      "{holders}":
        zh: "{holders}持股户数|{holders}(持股|持仓)(家数|户数)|(持股|持仓){holders}(数|数量|家数)|{holders}(股东户数|持有户数|持股机构数)|(多少家|几家){holders}(持有|持股|持仓)"
        en: >-
          number of {holders} holders|{holders} holder count|number of {holders} holding|number of {holders} (shareholders|accounts|holding shares)|
          {holders} (shareholder|account) count|how many {holders} (hold|held|own|owned)|how many {holders} holders
        unit: accounts
      "{shares}_value":
        zh: "{shares}持股市值|{shares}(持仓|持有)市值"
        en: "value of {shares} holdings|market value of {shares} (holdings|shareholding)|{shares} (holding|position) [market] value"
        sql: >-
          {shares}A * (SELECT d.ClosePrice FROM qt_dailyquote AS d WHERE d.InnerCode = InnerCode AND d.TradingDay <= EndDate
          ORDER BY d.TradingDay DESC LIMIT 1)
        unit: yuan
        note: [持有的A股按期末收盘价计, A shares held are valued at the period's last close]
      InstiHoldANum: {zh: 机构持有流通A股户数, en: number of institutions with tradable A shares, unit: accounts}
      InstiHoldNum: {zh: 机构持有无限售A股户数|机构持有无限售流通A股户数, en: number of institutions with unrestricted A shares, unit: accounts}
      Top10StockholdersAmount:
        zh: 前十大股东合计持股数量|[前]十大股东持股数量合计
        en: combined shares of the top ten holders
        unit: shares
      Top10StockholdersProp:
        zh: 前十大股东合计持股比例|[前]十大股东持股比例合计|股权集中度|持股集中度|筹码集中度
        en: top-ten ownership concentration|(ownership|shareholding) concentration|concentration of (ownership|shareholding|equity)|equity concentration|CR10
        unit: percent
      Top10NRStockholdersAmount: {zh: 前十大无限售股东持股数量合计, en: combined shares of the top ten unrestricted holders, unit: shares}
      Top10NRHoldersAmountToNRS: {zh: 前十大无限售股东持股数占无限售股本比例|流通股集中度, en: float concentration, unit: percent}
      Top10NRHoldersAmountToTS: {zh: 前十大无限售股东持股数占总股本比例, en: combined stake of the top ten unrestricted holders, unit: percent}
    conditions:
      fund_reports: {zh: ~基金定报|~基金定期报告, en: ~fund periodic report, sql: InfoSource = '基金定报'}
      company_reports: {zh: ~非基金定报, en: ~non-fund report, sql: InfoSource <> '基金定报'}

  lc_nationalstockholdst:
    zh: 国家队股东|国家队[持股|持仓][股东|机构]|国家队(资金|基金|成员)
    en: >-
      national team holder|national team [shareholder|holding|investor|fund]|state-backed (holder|investor|fund)|
      national team (member|institution|entity|stockholder)|state team
    about: >-
      One state-backed (国家队) holder's position in a company at EndDate. Add over holders within one date, never over dates.
      PCT* and the change rate are percent.
    shape: list
    of: {share: CompanyCode}
    time: EndDate
    over: sum
    name: SHName
    amount: HoldAShareSum
    distinct: SHName
    show: [SHName, HoldAShareSum, PCTOfTotalShares]
    verbs: [持有|持股|持仓, hold|held|holding|own|owned]
    columns:
      EndDate: *as_of
      SHName: {zh: ~股东名称|~股东, en: ~holder|~shareholder|~(holder|shareholder) name, values: local}
      HoldAShareSum:
        zh: ~持有A股总数|~持有A股(数量|股数)|~持股(数|数量|量|总数|股数)|~股数|~股份|~持仓(数量|股数|量)|~持有(股数|数量|股份)
        en: ~A shares held|~[number of] shares held|~shares|~number of shares|~holdings|~shareholding|~position|~A shares|~total [number of] [A] shares [held]
        unit: shares
      PCTOfTotalShares:
        zh: ~持股比例|~占总股本[比例]|~持股占比|~比例
        en: ~stake|~(shareholding|ownership|holding) (ratio|percentage|proportion)|~(percentage|share) of total (shares|capital|share capital)|~percentage
        unit: percent
      PCTOfFloatShares: {zh: ~占流通A股比例|~占流通(股|盘)比例, en: ~share of tradable A shares|~(percentage|share) of float, unit: percent}
      HoldASumChange: {zh: "~持股数量增减|~持有A股数量增减|~持股(增减|变动)|~增减股数", en: ~change in shares held|~change in holding, unit: shares}
      HoldASumChangeRate: {zh: ~持股增减幅度|~持有A股数量增减幅度|~增减幅度, en: ~holding change rate, unit: percent, over: none}
      RestrainedAShare: {zh: ~有限售A股数|~限售股数, en: ~restricted shares, unit: shares}
      UnstintedAShare: {zh: ~无限售A股数|~无限售股数, en: ~unrestricted shares, unit: shares}
      holding_value:
        zh: ~持股市值|~(持仓|持有)市值|国家队(持股|持仓)市值
        en: ~value of the holding|~market value of (holding|stake|shares held)|~(holding|position) [market] value|[market] value of national team (holding|stake)
        sql: >-
          HoldAShareSum * (SELECT d.ClosePrice FROM qt_dailyquote AS d WHERE d.InnerCode = InnerCode AND d.TradingDay <= EndDate
          ORDER BY d.TradingDay DESC LIMIT 1)
        unit: yuan
        note: [持股按期末收盘价计, The holding is valued at the period's last close]
      total_shares:
        zh: 国家队持股数量|国家队持股(数|量|总数|股数)
        en: >-
          shares held by the national team|national team (shareholding|holding) (quantity|volume)|[number of] [A] shares (held|owned) by national team|
          national team total shares
        sql: HoldAShareSum
        where: HoldAShareSum > 0
        unit: shares
      total_stake:
        zh: 国家队持股比例|国家队持股占比
        en: >-
          national team stake|national team (ownership|shareholding ratio)|national team (holding|shareholding|ownership) (ratio|percentage|proportion)|
          (percentage|proportion) [of shares] (held|owned) by national team
        sql: PCTOfTotalShares
        where: HoldAShareSum > 0
        unit: percent
    conditions:
      added:
        zh: 国家队(增持|加仓)|~增持|~加仓
        en: national team (added|bought|increased)|national team (increase|increased|raised|add|added to) [its|their] (holding|stake|position)|~added to|~topped up
        sql: HoldASumChange > 0
      cut:
        zh: 国家队(减持|减仓)|~减持|~减仓
        en: national team (cut|sold|reduced)|national team (reduce|reduced|trimmed|decreased|cut) [its|their] (holding|stake|position)|~trimmed|~reduced|~sold
        sql: HoldASumChange < 0
      huijin: {zh: 汇金|中央汇金|汇金公司, en: Huijin|Central Huijin|Central Huijin Investment, sql: "SHName LIKE '%汇金%'"}
      huijin_asset: {zh: "汇金资管|[中央]汇金资产管理[公司]", en: "Huijin Asset Management|Central Huijin Asset [Management]", sql: "SHName LIKE '%汇金资产%'"}
      securities_finance: {zh: "证金公司|证金|中国证券金融[股份有限公司|公司]", en: China Securities Finance|China Securities Finance (Corp|Corporation|Co)|CSF|CSFC, sql: "SHName LIKE '中国证券金融%'"}

  cs_foreignholdingst:
    zh: 外资持股统计|外资持股(情况|数据)
    en: foreign holding statistics
    about: Foreign ownership of a share on a TradingDay, for few companies. ForeignHoldings is in 10,000 shares and ForeignHoldProp percent.
    shape: daily
    of: {share: InnerCode}
    time: TradingDay
    verbs: [持有|持股|拿, hold|held|own|owned]
    over: last
    columns:
      TradingDay: {zh: ~交易日期, en: ~trading date}
      ForeignHoldings:
        zh: 外资持股总数|外资(持股|持仓)[数|量|数量|股数]|外资持有(股数|股份)|外资持(有数量|股总量|有量)|境外投资者持股[数|数量|总数]|外资+(股数|持有|持股数|拿的股数)
        en: >-
          foreign holdings|foreign shareholding|[number of] shares held by (foreigners|foreign investors|foreign capital)|
          foreign (capital|investor) (holding|shareholding)|foreign (held|owned) shares|foreign (holding|shareholding) (quantity|volume)|
          [number of] shares (held|owned) by (foreigners|overseas investors|foreign investors|foreign capital|foreign funds)|
          (foreigners|foreign investors|overseas investors|foreign capital)+(hold|held|own|owned)|shares+(foreigners|foreign investors|overseas investors)|
          foreign (investors|capital|funds) (hold|held|own|owned)
        unit: wan_shares
      holding_value:
        zh: 外资持股市值|外资(持仓|持有)市值|外资持(有|股)+市值
        en: value of foreign holdings|market value of foreign (holdings|shareholding)|foreign (holding|shareholding) [market] value|foreign (holding|shareholding)+worth
        sql: >-
          ForeignHoldings * 10000 * (SELECT d.ClosePrice FROM qt_dailyquote AS d WHERE d.InnerCode = InnerCode AND d.TradingDay <= TradingDay
          ORDER BY d.TradingDay DESC LIMIT 1)
        unit: yuan
        note: [持股按当日收盘价计, The holding is valued at the day's close]
      ForeignHoldProp:
        zh: 外资持股比例|外资(持股|持仓)(比例|占比)|外资占股[比例]|外资(占比|比例)|外资持有(比例|占比)|境外投资者持股(比例|占比)|外资+(持股比例|占比)|~持股(比例|占比)
        en: >-
          foreign ownership|foreign (shareholding|holding|ownership) (ratio|percentage|proportion)|foreign stake|
          (percentage|proportion|percent) [of shares]+(held|owned) by (foreigners|foreign investors|foreign capital)|
          foreign (capital|investor) (shareholding|holding|ownership) (ratio|percentage|proportion)|
          (percentage|proportion|ratio) of foreign (shareholding|holding|ownership|capital)|
          (shareholding|holding) (ratio|percentage|proportion) of foreign (capital|investors)|foreign (capital|investor) (stake|ownership)|foreign owned percentage|
          (foreigners|foreign investors|overseas investors|foreign capital)+(stake|shareholding ratio|holding ratio)|
          ~stake|~(shareholding|holding|ownership) (ratio|percentage)
        unit: percent
