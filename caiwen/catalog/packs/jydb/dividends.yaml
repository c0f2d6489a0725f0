# Company dividends.
version: 1
tables:
  lc_dividend:
    zh: 分红|分红(方案|记录|派息|送转|情况|预案)|利润分配[方案|预案]|权益分派|派息|派现|股利|股息|分过红|分红(派现|事件|计划)|红利|发红利|派发(红利|股利|股息)|股利分配|派过息|分了+红|分+次红
    en: >-
      dividend|dividend (plan|scheme|payment|distribution|payout|record|proposal)|profit distribution [plan]|~payout|~distribution|
      dividend (payout plan|distribution plan|distribution scheme|event|program|programme|declaration)|(profit|earnings) (allocation|sharing) [plan]|
      equity distribution|divi|div|(distribute|distributed|pay|paid|declare|declared) [out] [in] dividends
    about: >-
      A distribution decision, including not to pay: use IfDividend = 1 (implemented: EventProcedure = 3131). EndDate is the profit period;
      DividendImplementDate and ExDiviDate usually fall in the next year. CashDiviRMB and share ratios are per 10 shares;
      TotalCashDiviComRMB is the total.
    shape: event
    of: {share: InnerCode}
    time: EndDate
    defaults:
      - {sql: IfDividend = 1, unless: [UndistributeStatement]}
    amount: TotalCashDiviComRMB
    show: [EndDate, CashDiviRMB, TotalCashDiviComRMB, ExDiviDate]
    verbs:
      - 派|派发|分配|分了|方案|分|发|分派|派出|分给股东
      - pay|paid|paying|distribute|distributed|declare|declared|distributing|issue|issued|hand out|handed out|offer|offered|give out|gave out|plan|scheme
    conditions:
      cash: {zh: "现金分红|现金(股利|红利)|现金(派息|股息|分配)|派发现金[红利|股利]", en: cash dividend|cash (distribution|payout|bonus)|dividend in cash, sql: CashDiviRMB > 0}
      bonus: {zh: 送股|送红股|送过股|红股|股票股利, en: bonus issue|bonus shares|stock dividend|(share|scrip) dividend|bonus stock|free shares, sql: BonusShareRatio > 0}
      conversion:
        zh: 转增|转增股本|[资本]公积[金]转增[股本]|转股本|转增股[份]
        en: >-
          capitalisation issue|capitalization issue|(capital reserve|reserve) conversion|
          (conversion|transfer|capitalization|capitalisation) of capital reserve [into share capital|to share capital|into shares]|share (conversion|capitalization)
        sql: TranAddShareRaio > 0
      in_shares: {zh: 送转|送转股, en: share distribution, sql: (BonusShareRatio > 0 OR TranAddShareRaio > 0)}
      final: {zh: 年终分红|末期(分红|股息), en: final dividend|year end dividend|~final, sql: "substr(EndDate, 6, 2) = '12'"}
      interim: {zh: 中期分红|中期(股息|派息|利润分配)|半年度分红|中报分红, en: interim dividend|(mid year|semi annual|half year|mid term) dividend, sql: "substr(EndDate, 6, 2) <> '12'"}
      special: {zh: 特别分红|特殊分红|特别股息, en: special dividend, sql: IfDividend = 25}
      withheld: {zh: 不分配利润|~不分配, en: decision not to distribute, sql: IfDividend = 0}
    columns:
      EndDate: {zh: ~分红报告期|~报告期|分红年度|~截止日期, en: ~profit period|~(report|reporting) period|dividend year}
      AdvanceDate:
        zh: ~预案公告日|~预案(公告|发布|公布|披露)(日|日期|时间)|~公告日期|~预案(日|日期)
        en: >-
          ~proposal date|~(plan|proposal) announcement date|~announcement date|~declaration date|
          ~(plan|proposal|preliminary plan) (publication|release|disclosure) date|~plan date
        verbs: [~发布|~公布|~披露|~公告|~宣布|~提出|~预案(发布|公告), ~proposal|~announce|~announced|~disclose|~disclosed|~publish|~published|~propose|~proposed]
      SMDeciPublDate: {zh: "~股东大会决议公告日|~股东大会[决议]公告日期", en: ~shareholder approval date, verbs: [~股东大会通过, ~approved]}
      DividendImplementDate:
        zh: 分红实施公告日|[分红]实施公告(日|日期|时间)|~实施(日|日期|时间)
        en: implementation announcement date|~implementation [notice] date|dividend implementation [announcement|notice] date|~date of implementation [announcement]
        verbs: [~实施, ~implement|~implemented|~carried out]
      RightRegDate:
        zh: 股权登记日|股权登记(日期|时间)|~登记日
        en: >-
          record date|(equity|share|shareholder) registration date|(equity|share|shareholder|dividend|stock) record date|date of record|
          (rights|stock) registration date|~registration date
        verbs: [~登记, ~registered]
      ExDiviDate:
        zh: 除权除息日|(除权除息|除息)(日|日期|时间)|~除权(日|日期)
        en: ex-dividend date|ex (date|div date|rights date)|ex (right|rights) [and] ex dividend (date|day)|ex dividend (and ex rights date|day)|ex div|XD date
        verbs: [除息|除权除息|~除权, "(go|goes|went|gone) ex [dividend]|ex dividend"]
      ToAccountDate:
        zh: 红利到账日|(红利|分红|股息)(到账|发放)(日|日期|时间)|派息日[期]|~到账(日|日期|时间)|(现金红利|股利)(发放|到账)(日|日期)|~发放(日|日期|时间)|~支付(日|日期)
        en: dividend payment date|~(payment|pay|payable) date|~when+paid|(dividend|cash) (arrival|payout|distribution|pay|credit) date|~(arrival|payout|distribution) date|pay date
        verbs: [~到账|~发放, "~credited|~paid out|~(credited|paid) (to|into) [shareholder] account|~arrive [in account]|~arrived [in account]"]
      BonusShareListDate: {zh: 送转股上市日|送转股上市日期|红股上市日, en: bonus share listing date}
      BonusShareArrivalDate: {zh: 送转股到账日, en: bonus share credit date}
      DividendBaseDate: {zh: ~股本基准日|分红派息股本基准日, en: ~share base date}
      LatestInfoPublDate: {zh: ~最新信息发布日期, en: ~latest notice date}
      EventProcedure:
        zh: ~方案进度|~事件进程|~进度|~进程|~状态
        en: ~status|~progress
        codes:
          1000: [~意向, ~intended]
          1001: [~预案阶段|~董事会预案, ~at proposal stage]
          1004: [~决案, ~resolved]
          3120: [~董事会否决, ~rejected by the board]
          3125: [~股东大会否决, ~rejected by shareholders]
          3131: [~方案实施|~已实施|~实施(过|完成|完毕), ~completed|~already implemented]
          3305: [~放弃|~取消, ~abandoned|~cancelled]
      DiviObject:
        zh: 分红对象
        en: dividend recipients
        codes:
          1: [~全体股东, ~all shareholders]
          2: [~发行前股东, ~pre-issue shareholders]
          3: [~部分股东, ~some shareholders]
      UndistributeStatement: {zh: 不分红原因|利润不分配说明|不(分配|分红)(原因|理由|说明), en: "reason for no dividend|reason for not (paying|distributing) [dividend]", where: IfDividend = 0}
      CashDiviRMB:
        zh: >-
          每10股派现|每(10|十)股[税前](派|派现|派息|分红|派发现金|派发现金红利|现金分红|股利|红利)[金额]|10[股]派|十派|派现比例|税前派现|~每(10|十)股|每(10|十)股(派发|现金)(红利|股利|股息|现金股利)|每(10|十)股(股息|派送现金)|派现含税|含税派现|
          税前(分红|派息)|每(10|十)股+含税|~含税|~税前
        en: >-
          cash dividend per 10 shares|[pre tax] [cash] dividend per (10|ten) shares|~per (10|ten) shares|
          [pre tax] [cash] (dividend|payout|distribution) [amount] (per|for every|for each) (10|ten) shares|(pre tax|pretax|gross) [cash] dividend|
          cash per (10|ten) shares|dividend (including|before) tax|~for every (10|ten) shares|~before tax|~pre tax|~(including|inclusive of) tax|
          ~tax (included|inclusive)|distribution+per (10|ten) shares
        unit: yuan
        over: sum
      ActualCashDiviRMB:
        zh: 每10股税后派现|每(10|十)股(税后|实派)[派息|分红|金额]|实派[金额|人民币金额]|税后(派现|派息)[金额]|税后(分红|股利|红利|股息)|实派税后|~税后|~扣税后
        en: >-
          after-tax dividend per 10 shares|after tax [cash] dividend|actual [cash] dividend [amount]|(post tax|net) [cash] dividend [per 10 shares]|
          [cash] dividend after tax|after tax [cash] dividend per (10|ten) shares|actual (payout|distribution) [amount]|~after tax|~post tax
        unit: yuan
        over: sum
      per_share:
        zh: 每股分红|每股[税前][现金](股利|股息|派息|派现|红利|分红)[金额]|每股派|DPS|每股(分|派发|分配)[现金|红利|股利]
        en: dividend per share|cash dividend per share|DPS|~per share|per share [cash] dividend|(payout|distribution|cash) per share|dividend amount per share|~cash per share
        unit: yuan
        over: sum
        sql: CashDiviRMB / 10.0
      TotalCashDiviComRMB:
        zh: 派现总额|[公司]合计派现金额|(分红|现金分红|派现|派息)(总额|金额|总金额|额|规模)|~金额|(股利|股息|红利)(总额|金额)|合计派现[金额]|现金分红(合计|数额)|派发现金(总额|金额)|分了多少[钱]红|分了+现金|派了+现金|~现金总额
        en: >-
          total cash dividend|[cash] dividend (amount|total)|[total] cash (distribution|payout) amount|amount of [cash] dividends|~amount|
          [cash] dividend (payout|payment|distribution) amount|total [cash] (dividend|payout) (paid|payout|amount)|(payout|distribution) amount|
          cash (paid out|distributed)|dividend size|total cash paid [out]|~cash paid|~total cash|~total cash [dividend|payout]|~cash total|~total paid|~total payout
        unit: yuan
        over: sum
      CashDiviAShare: {zh: A股派现金额|A股分红金额, en: A-share cash dividend, unit: yuan, over: sum}
      ExDiviRefPrice: {zh: 除权除息参考价|除(权|息)参考价, en: ex-dividend reference price, unit: yuan, over: none}
      BonusShareRatio:
        zh: 每10股送股|每(10|十)股送[红股|股数]|10送|送股(比例|比重|占比)
        en: bonus shares per 10|bonus shares per (10|ten) shares|bonus share ratio|(bonus|stock dividend|share bonus|bonus issue) (ratio|rate)
        unit: shares
        over: sum
      TranAddShareRaio:
        zh: 每10股转增|每(10|十)股转[增][股数]|10转[增]|转增[股]比例
        en: >-
          converted shares per 10|(conversion|capitalisation|capitalization) (ratio|shares per 10 shares)|
          (share conversion|transfer|share transfer|reserve conversion|capitalization issue) (ratio|rate)|(converted|transferred) shares per (10|ten) shares
        unit: shares
        over: sum
      DiviBase: {zh: 分红股本基数|分红基数|~股本基数, en: dividend share base|dividend base|(share capital|equity|share) base for dividend|dividend share capital base, unit: shares, over: none}
      SharesAfterDivi: {zh: 送转后总股本, en: total shares after the bonus issue, unit: shares, over: none}

  yearly_dividends:
    about: Cash dividends out of each finished year's profit, interim and final together; 0 where none was declared.
    shape: period
    view: >-
      SELECT InnerCode, MAX(EndDate) AS EndDate,
      SUM(CASE WHEN IfDividend = 1 AND CashDiviRMB > 0 THEN TotalCashDiviComRMB ELSE 0 END) AS Cash,
      SUM(CASE WHEN IfDividend = 1 AND CashDiviRMB > 0 THEN CashDiviRMB / 10.0 ELSE 0 END) AS CashPerShare
      FROM lc_dividend WHERE COALESCE(EventProcedure, 0) NOT IN (3120, 3125, 3305)
      GROUP BY InnerCode, substr(EndDate, 1, 4) HAVING MAX(substr(EndDate, 6, 2)) = '12'
    of: {share: InnerCode}
    time: EndDate
    columns:
      Cash: {zh: ~整年现金分红, en: ~whole-year cash dividends, unit: yuan, over: none}
      CashPerShare: {zh: ~整年每股分红, en: ~whole-year dividends per share, unit: yuan, over: none}
