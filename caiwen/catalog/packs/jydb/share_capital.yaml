# Share capital and its changes.
version: 1
tables:
  lc_sharestru:
    zh: 股本结构|股本(构成|情况)
    en: share structure|share capital structure|(capital|equity|capital stock) structure|share capital composition
    about: >-
      Share capital from EndDate on, in shares: take the last row on or before a date. FloatShare includes restricted shares;
      NonRestrictedShares does not. The *Holding columns divide only the restricted part. ChangeType is NULL on periodic reports.
    shape: state
    of: {share: CompanyCode}
    time: EndDate
    prefer: InfoPublDate DESC
    over: last
    amount: TotalShares
    show: [EndDate, TotalShares, NonRestrictedShares, RestrictedShares]
    columns:
      EndDate: {zh: ~截止日期, en: ~as-of date}
      InfoPublDate: &published
        zh: "~公告日期|~[信息](发布|披露|公告)(日期|时间|日)"
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~公告|~发布|~披露|~公布, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      TotalShares:
        zh: 总股本|股本总(数|额|量)|股份总(数|量)|总股数|总股份[数]|股本规模|股本[数量|总计|合计]|股票总(数|量)|发行在外股[份|数]|总股本数[量]
        en: >-
          total shares|total share capital|total number of shares|[total] (shares outstanding|outstanding shares)|share count|total capital stock|share capital|
          capital stock|total (equity shares|stock|issued shares|share count|number of outstanding shares)|(issued shares|shares in issue)|
          number of shares outstanding|how many shares+outstanding|shares out|~total capital
        unit: shares
      FloatShare:
        zh: 流通股本|流通股[数|数量|份]|流通盘|流通股份(数|数量)|流通股总(数|量)
        en: >-
          tradable shares|(circulating|tradable|floating|float) (shares|share capital)|(tradeable|negotiable|circulation) (shares|share capital)|
          shares in circulation|(circulating|tradable) (stock|capital|equity)|float|public float
        unit: shares
        note: [流通股本含有限售条件的流通股, Tradable shares include those under a sale restriction]
      Ashares: {zh: A股股本|A股(总股本|股数|股份数), en: A-share capital, unit: shares}
      AFloats: {zh: "流通A股|流通A股(股数|股本|数量)|A股流通(股|股本)", en: tradable A shares|(circulating|floating) A shares, unit: shares}
      AFloatListed: {zh: 已上市流通A股|已上市流通股, en: listed tradable A shares, unit: shares}
      NonRestrictedShares:
        zh: 无限售流通A股|无限售[条件][流通](A股|股|股份|股本)[数|数量]|非限售股|无限售
        en: >-
          unrestricted shares|(unrestricted|non-restricted) [tradable|circulating] [A] shares|
          shares (without|with no|not subject to|free of) [sale|selling|trading] (restriction|restricted conditions)|
          unlimited [sale] [tradable|circulating] [A] shares|unrestricted (stock|share capital)|freely tradable shares|~unrestricted
        unit: shares
      RestrictedShares:
        zh: 限售股|[有]限售[条件][流通](股|股份|股本)[数|数量]|受限股[份]|限售股总(数|量)|限售|有限售
        en: >-
          restricted shares|restricted (tradable|circulating) shares|locked-up shares|shares under lock-up|(limited|restricted) sale [tradable|circulating] shares|
          [circulating|tradable] shares (subject to|with) [sale|selling|trading] (restriction|restricted conditions|lock up)|(lock up|locked) shares|
          restricted (stock|share capital)|~restricted|~locked up
        unit: shares
      RestrictedAShares: {zh: "限售A股|[有]限售[条件][流通]A股[数量]", en: "restricted A shares|restricted (tradable|circulating) A shares", unit: shares}
      BsharesTotal: {zh: B股股本|B股(总股本|股数|股份数), en: B-share capital, unit: shares}
      Hshares: {zh: H股股本|H股(总股本|股数|股份数), en: H-share capital, unit: shares}
      OtherFloatShares: {zh: 海外上市股, en: overseas-listed shares, unit: shares}
      NonListedShares: {zh: 未流通A股|非流通股|未流通股, en: non-tradable shares, unit: shares}
      ManagementShares: {zh: "高管股|高管锁定股|高管持有的股份|高管持股数[量]", en: executive shares|management shares|(executive|management) held shares, unit: shares}
      StaffShares: {zh: 职工股|内部职工股, en: staff shares, unit: shares}
      PreferredShares: {zh: 优先股股数|优先股数量, en: number of preferred shares, unit: shares}
      StateHolding:
        zh: 国家持股|国家持股(数|数量)|国家股
        en: shares held by the state|state (held shares|shares|shareholding)
        unit: shares
        note: &restricted_only [按持有人分类的股数只含限售部分, Shares by type of holder cover only the restricted part]
      SLegalPersonHolding:
        zh: 国有法人持股|国有法人持股(数|数量)|国有法人股
        en: state-owned legal person shares|shares held by state-owned legal persons|state owned (legal person|legal entity|corporate) (holding|shareholding|shares)
        unit: shares
        note: *restricted_only
      OtherDCapitalHolding: {zh: "其他内资持股[数|数量]", en: other domestic shares, unit: shares, note: *restricted_only}
      DLegalPersonHolding:
        zh: 境内法人持股|境内法人持股(数|数量)|境内法人股
        en: domestic legal person shares|shares held by domestic legal persons|domestic (legal person|legal entity|corporate) (holding|shareholding|shares)
        unit: shares
        note: *restricted_only
      DNaturalPersonHolding:
        zh: 境内自然人持股|境内自然人持股(数|数量)
        en: domestic individual shares|shares held by domestic (individuals|natural persons)|domestic natural person (shares|holding)|domestic natural person shareholding
        unit: shares
        note: *restricted_only
      ForeignHolding: {zh: 外资限售股|限售外资持股, en: restricted shares held by foreigners, unit: shares}
      FLegalPersonHolding:
        zh: 境外法人持股|境外法人持股(数|数量)
        en: foreign legal person shares|shares held by (foreign|overseas) legal persons
        unit: shares
        note: *restricted_only
      FNaturalPersonHolding:
        zh: 境外自然人持股|境外自然人持股(数|数量)
        en: >-
          foreign individual shares|shares held by (foreign|overseas) (individuals|natural persons)|(foreign|overseas) natural person (shares|holding)|
          (foreign|overseas) natural person shareholding
        unit: shares
        note: *restricted_only
      PerValue: {zh: 每股面值|股票面值|面值, en: "par value per share|par value|(face|nominal) value [per share]", unit: yuan}
      restricted_ratio:
        zh: 限售股比例|[有]限售[条件][流通](股|股份)(比例|占比)|限售比例
        en: >-
          restricted share ratio|(percentage|proportion) of restricted [tradable|circulating] shares|
          (limited sale|restricted sale|restricted stock|lock up) [share] (ratio|proportion|percentage)|restricted share (proportion|percentage)|
          ratio of restricted [tradable|circulating] shares
        sql: 100.0 * COALESCE(RestrictedShares, 0) / TotalShares
        unit: percent
      unrestricted_ratio:
        zh: 无限售股比例|无限售[条件][流通](股|股份|A股)(比例|占比)
        en: unrestricted share ratio|(percentage|proportion) of unrestricted shares
        sql: 100.0 * NonRestrictedShares / TotalShares
        unit: percent
      state_legal_person_ratio:
        zh: 国有法人持股比例
        en: state-owned legal person (stake|shareholding ratio)|(shareholding|holding) (ratio|proportion|percentage) of state owned legal persons
        sql: 100.0 * SLegalPersonHolding / TotalShares
        unit: percent
        note: *restricted_only
      domestic_legal_person_ratio:
        zh: 境内法人持股比例
        en: domestic legal person (stake|shareholding ratio)|(shareholding|holding) (ratio|proportion|percentage) of domestic legal persons
        sql: 100.0 * DLegalPersonHolding / TotalShares
        unit: percent
        note: *restricted_only
      domestic_individual_ratio:
        zh: 境内自然人持股比例
        en: >-
          domestic (individual|natural person) (stake|shareholding ratio)|
          (shareholding|holding) (ratio|proportion|percentage) of domestic (natural persons|individuals)|
          domestic (natural persons|individuals)+(shareholding|holding) (ratio|proportion)
        sql: 100.0 * DNaturalPersonHolding / TotalShares
        unit: percent
        note: *restricted_only
      foreign_individual_ratio:
        zh: 境外自然人持股比例
        en: >-
          (foreign|overseas) (individual|natural person) (stake|shareholding ratio)|
          (shareholding|holding) (ratio|proportion|percentage) of (overseas|foreign) (natural persons|individuals)|
          (overseas|foreign) (natural persons|individuals)+(shareholding|holding) (ratio|proportion)
        sql: 100.0 * FNaturalPersonHolding / TotalShares
        unit: percent
        note: *restricted_only

  share_capital_changes:
    zh: 股本变动|股本结构(变动|变更)|股本变更|股本(变化|变动记录)
    en: share capital change|change in share (capital|structure)|share structure change|(capital|equity) structure change|change (of|to) share capital
    view: SELECT CompanyCode, EndDate, InfoPublDate, ChangeType, ChangeReason, TotalShares FROM lc_sharestru WHERE ChangeType IS NOT NULL
    shape: event
    of: {share: CompanyCode}
    time: EndDate
    show: [EndDate, ChangeReason, TotalShares]
    columns:
      EndDate: {zh: ~变动日期|~变动时间, en: ~date of change|~change date}
      InfoPublDate: *published
      ChangeReason: {zh: 股本变动原因|~变动原因|~原因, en: reason for share capital change|~reason|~cause}
      TotalShares: {zh: 变动后总股本, en: total shares after the change, unit: shares, over: last}
    conditions:
      lock_up_ended:
        zh: 限售股解禁|解禁|限售股[份]上市流通|股份解禁|解除限售
        en: lock-up expiry|lock-up expiration|share unlock|(lifting|release|unlocking) of (restricted shares|lock up)|restricted share (unlock|release)|~unlock|~unlocked
        sql: ChangeType IN (3, 4, 23, 24, 25, 75, 79, 80, 82, 83, 90, 104)
      bonus_issue: {zh: ~送转股|~送转, en: ~bonus issue, sql: ChangeType = 8}
      incentive: {zh: ~股权激励|~授予限制性股票, en: ~equity incentive|~restricted stock grant, sql: "ChangeType IN (84, 100)"}
      conversion: {zh: ~可转债转股|~债转股, en: ~bond conversion, sql: ChangeType = 48}
