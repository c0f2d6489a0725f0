# The ten tables of the Bosera challenge: the output of `caiwen catalog`, edited for a few minutes.
version: 1

kinds:
  own_share:
    like: share
    table: own_share_list
    key: 股票代码
    name: 股票名称
    tickers: [own_share_list.股票代码]
    names: [基金股票持仓明细.股票名称]
    days: A股票日行情表
    priority: -1

  own_fund:
    like: fund
    zh: 基金|产品
    table: 基金基本信息
    key: 基金代码
    name: 基金简称
    full_name: 基金全称
    tickers: [基金基本信息.基金代码]
    names: [基金基本信息.基金简称, 基金基本信息.基金全称]
    days: 基金日行情表
    priority: -2

  own_hk:
    like: hk
    table: own_hk_list
    key: 股票代码
    name: 股票代码
    tickers: [own_hk_list.股票代码]
    days: 港股票日行情表
    priority: -3

tables:
  A股公司行业划分表:  # a row for each share, day and standard
    zh: 行业划分
    shape: event
    of: {own_share: 股票代码}
    time: 交易日期
    verbs: [属于|划分|分类, belong to]
    show: [行业划分标准, 一级行业名称, 二级行业名称]
    columns:
      交易日期: {zh: 交易日期, stored: YYYYMMDD}
      行业划分标准:
        zh: 行业划分标准|~标准
        codes:
          中信行业分类: ["中信行业分类|中信[行业]", CITIC]
          申万行业分类: ["申万行业分类|申万[行业]", Shenwan]
      一级行业名称: {zh: 一级行业|一级行业名称|~一级|~行业, en: level-1 industry|~industry, type: text, values: global}
      二级行业名称: {zh: 二级行业|二级行业名称|~二级, en: level-2 industry, type: text, values: global}

  A股票日行情表:  # one row for each 股票代码 and day
    zh: A股票日行情表
    shape: daily
    of: {own_share: 股票代码}
    time: 交易日
    columns:
      交易日: {zh: 交易日, stored: YYYYMMDD}
      昨收盘(元): {zh: 昨收盘, like: qt_dailyquote.PrevClosePrice, unit: yuan, over: first}
      今开盘(元): {zh: 今开盘, like: qt_dailyquote.OpenPrice, unit: yuan, over: first}
      最高价(元): {zh: 最高价, like: qt_dailyquote.HighPrice, unit: yuan, over: max}
      最低价(元): {zh: 最低价, like: qt_dailyquote.LowPrice, unit: yuan, over: min}
      收盘价(元): {zh: 收盘价, like: qt_dailyquote.ClosePrice, unit: yuan, over: last}
      成交量(股): {zh: 成交量, like: qt_dailyquote.TurnoverVolume, unit: shares, over: sum}
      成交金额(元): {zh: 成交金额, like: qt_dailyquote.TurnoverValue, unit: yuan, over: sum}
      change: {like: qt_dailyquote.change, sql: '100.0 * ("收盘价(元)" - "昨收盘(元)") / NULLIF("昨收盘(元)", 0)', unit: percent, over: return}
      fall: {like: qt_dailyquote.fall, sql: '-(100.0 * ("收盘价(元)" - "昨收盘(元)") / NULLIF("昨收盘(元)", 0))', unit: percent, over: return}
      day_change: {like: qt_dailyquote.day_change, sql: '100.0 * ("收盘价(元)" - "昨收盘(元)") / NULLIF("昨收盘(元)", 0)', unit: percent, over: none}
      day_fall: {like: qt_dailyquote.day_fall, sql: '100.0 * ("昨收盘(元)" - "收盘价(元)") / NULLIF("昨收盘(元)", 0)', unit: percent, over: none}
      amplitude: {zh: "振幅|[日]价格振幅", like: qt_dailyquote.amplitude, sql: '100.0 * ("最高价(元)" - "最低价(元)") / NULLIF("昨收盘(元)", 0)', unit: percent, over: none}
      spread: {zh: 收盘价波动|价格波动, en: daily range, sql: '"最高价(元)" - "最低价(元)"', unit: yuan}
    conditions:
      limit_up: {zh: 涨停, en: limit up, sql: '"收盘价(元)" / "昨收盘(元)" - 1 >= 0.098', note: [涨幅达到9.8%算涨停, A rise of 9.8% counts as limit up]}
      up: {like: qt_dailyquote.up, sql: '"收盘价(元)" > "昨收盘(元)"'}
      down: {like: qt_dailyquote.down, sql: '"收盘价(元)" < "昨收盘(元)"'}
      opened_up: {like: qt_dailyquote.opened_up, sql: '"今开盘(元)" > "昨收盘(元)"'}
      opened_down: {like: qt_dailyquote.opened_down, sql: '"今开盘(元)" > 0 AND "今开盘(元)" < "昨收盘(元)"'}

  基金份额持有人结构:  # one row for each 基金代码 and period
    zh: 基金份额持有人结构
    shape: period
    of: {own_fund: 基金代码}
    time: 截止日期
    over: last
    verbs: [持有, hold|held]
    columns:
      公告日期: {zh: 公告日期, verbs: [公告, '']}
      截止日期: {zh: 截止日期}
      机构投资者持有的基金份额: {zh: "机构投资者持有的基金份额|机构投资者[持有][份额]", unit: units}
      机构投资者持有的基金份额占总份额比例: {zh: "机构投资者持有份额占比|机构投资者持有[基金]份额(占总份额比例|占比|比例)", unit: percent}
      个人投资者持有的基金份额: {zh: "个人投资者持有的基金份额|个人投资者[持有][份额]", unit: units}
      个人投资者持有的基金份额占总份额比例: {zh: "个人投资者持有份额占比|个人投资者持有[基金]份额(占总份额比例|占比|比例)", unit: percent}
      定期报告所属年度: {zh: 定期报告所属年度, unit: id}
      报告类型: {zh: 报告类型, type: text, values: global}

  基金债券持仓明细:  # several rows for each 基金代码 and period; rows that differ in `choose` are never mixed
    zh: 债券持仓|债券|重仓股|重仓债券|基金债券持仓明细
    amount: 持债市值
    shape: list
    of: {own_fund: 基金代码}
    time: 持仓日期
    choose: [报告类型]
    verbs: [持有|投资|持仓|重仓, hold|held]
    name: 债券名称
    show: [债券名称, 持债数量, 持债市值, 持债市值占基金资产净值比]
    columns:
      持仓日期: {zh: 持仓日期, stored: YYYYMMDD}
      债券类型: {zh: 债券类型|类债券, type: text, values: global, groups: true}
      债券名称: {zh: 债券名称, type: text, values: global}
      持债数量: {zh: 持债数量, over: last}
      持债市值: {zh: 持债市值|~市值|~仓位, unit: yuan, over: last}
      持债市值占基金资产净值比: {zh: 持债市值占基金资产净值比|~持仓占比, unit: fraction, over: last}
      第N大重仓股: {zh: 第N大重仓股, unit: id}
      所在证券市场: {zh: 所在证券市场, type: text, values: global}
      所属国家(地区): {zh: 所属国家 地区, type: text, values: global}
      报告类型: {zh: 报告类型, type: text, values: global}

  基金可转债持仓明细:  # several rows for each 基金代码 and period; rows that differ in `choose` are never mixed
    zh: 可转债持仓|可转债|重仓可转债|基金可转债持仓明细
    amount: 市值
    priority: -1
    shape: list
    of: {own_fund: 基金代码, own_share: 对应股票代码=股票代码}
    time: 持仓日期
    choose: [报告类型]
    verbs: [持有|投资|持仓|重仓, hold|held]
    name: 债券名称
    show: [债券名称, 数量, 市值, 市值占基金资产净值比]
    columns:
      持仓日期: {zh: 持仓日期, stored: YYYYMMDD}
      对应股票代码: {zh: 对应股票代码, type: text}
      债券名称: {zh: 债券名称, type: text, values: global}
      数量: {zh: ~数量, en: quantity|qty, over: last}
      市值: {zh: 市值, en: market value, unit: yuan, over: last}
      市值占基金资产净值比: {zh: 市值占基金资产净值比|~持仓占比, unit: fraction, over: last}
      第N大重仓股: {zh: 第N大重仓股, unit: id}
      所在证券市场: {zh: 所在证券市场, type: text, values: global}
      所属国家(地区): {zh: 所属国家 地区, type: text, values: global}
      报告类型: {zh: 报告类型, type: text, values: global}

  基金基本信息:  # one row for each 基金代码
    zh: 基金基本信息
    shape: profile
    of: {own_fund: 基金代码}
    verbs: [管理|旗下|已发行, manage|managed]
    columns:
      基金代码: {zh: 基金代码|~代码, type: text}
      基金全称: {zh: 基金全称|~全称, type: text}
      基金简称: {zh: 基金简称|~简称, type: text}
      管理人: {zh: 管理人, like: mf_fundarchives.InvestAdvisorCode, type: text, values: global}
      托管人: {zh: 托管人, type: text, values: global}
      基金类型: {zh: 基金类型, like: mf_fundarchives.FundTypeCode, type: text, values: global}
      成立日期: {zh: 成立日期, like: mf_fundarchives.EstablishmentDate, stored: YYYYMMDD}
      到期日期: {zh: 到期日期, stored: YYYYMMDD, verbs: [到期, '']}
      管理费率: {zh: 管理费率, en: management fee rate|management fee, sql: 'CAST(REPLACE(NULLIF(管理费率, ''''), ''%'', '''') AS REAL)', type: number, unit: percent}
      托管费率: {zh: 托管费率|基金托管费率, en: custody fee rate|custody fee, sql: 'CAST(REPLACE(NULLIF(托管费率, ''''), ''%'', '''') AS REAL)', type: number, unit: percent}

  基金日行情表:  # one row for each 基金代码 and day
    zh: 基金日行情表
    shape: daily
    of: {own_fund: 基金代码}
    time: 交易日期
    columns:
      交易日期: {zh: 交易日期, stored: YYYYMMDD}
      单位净值: {zh: 单位净值, unit: yuan, over: last, en: NAV|unit NAV|net asset value per unit}
      复权单位净值: {zh: 复权单位净值, unit: yuan, over: last}
      累计单位净值: {zh: 累计单位净值|累计净值, unit: yuan, over: last, en: cumulative NAV|accumulated NAV}
      资产净值: {zh: 资产净值, unit: yuan, over: last, en: net asset value}

  基金股票持仓明细:  # several rows for each 基金代码 and period; rows that differ in `choose` are never mixed
    zh: 重仓股|重仓股票|投资的股票|重股|股票持仓|持仓股票|基金股票持仓明细
    amount: 市值
    priority: 1
    shape: list
    of: {own_fund: 基金代码, own_share: 股票代码}
    time: 持仓日期
    choose: [报告类型]
    verbs: [持有|投资|持仓|重仓, hold|held]
    name: 股票名称
    show: [股票名称, 数量, 市值, 市值占基金资产净值比]
    columns:
      持仓日期: {zh: 持仓日期, stored: YYYYMMDD}
      股票代码: {zh: ~股票代码|~代码, type: text}
      股票名称: {zh: ~股票名称, type: text}
      数量: {zh: ~数量, en: quantity|qty, over: last}
      市值: {zh: 市值, en: market value, unit: yuan, over: last}
      市值占基金资产净值比: {zh: 市值占基金资产净值比|~持仓占比, unit: fraction, over: last}
      第N大重仓股: {zh: 第N大重仓股, unit: id}
      所在证券市场: {zh: 所在证券市场, type: text, values: global}
      所属国家(地区): {zh: 所属国家 地区, type: text, values: global}
      报告类型: {zh: 报告类型, type: text, values: global}

  基金规模变动表:  # one row for each 基金代码 and period; each row is one quarter alone
    zh: 基金规模变动|基金规模变动表
    shape: event
    of: {own_fund: 基金代码}
    time: 截止日期
    show: [报告类型, 报告期期初基金总份额, 报告期基金总申购份额, 报告期基金总赎回份额]
    columns:
      公告日期: {zh: 公告日期, verbs: [公告, '']}
      截止日期: {zh: 截止日期}
      报告期期初基金总份额: {zh: "[报告期]期初[基金]总份额", unit: units}
      报告期基金总申购份额: {zh: "[报告期][基金][总]申购份额", unit: units, over: sum}
      报告期基金总赎回份额: {zh: "[报告期][基金][总]赎回份额", unit: units, over: sum}
      报告期期末基金总份额: {zh: "[报告期]期末[基金]总份额", unit: units}
      net_bought: {zh: 净申购份额, sql: 报告期期末基金总份额 - 报告期期初基金总份额, unit: units, over: sum}
      net_sold: {zh: 净赎回份额|赎回+多少份额, sql: 报告期期初基金总份额 - 报告期期末基金总份额, unit: units, over: sum}
      定期报告所属年度: {zh: 定期报告所属年度, unit: id}
      报告类型: {zh: 报告类型, type: text, values: global}
    conditions:
      grew: {zh: "净申购|[基金]总份额(增加|上升)", sql: 报告期期末基金总份额 > 报告期期初基金总份额}
      shrank: {zh: "净赎回|[基金]总份额(降低|减少|下降)", sql: 报告期期末基金总份额 < 报告期期初基金总份额}

  港股票日行情表:  # one row for each 股票代码 and day
    zh: 港股票日行情表
    shape: daily
    of: {own_hk: 股票代码}
    time: 交易日
    columns:
      交易日: {zh: 交易日, stored: YYYYMMDD}
      昨收盘(元): {zh: 昨收盘, like: qt_dailyquote.PrevClosePrice, unit: yuan, over: first}
      今开盘(元): {zh: 今开盘, like: qt_dailyquote.OpenPrice, unit: yuan, over: first}
      最高价(元): {zh: 最高价, like: qt_dailyquote.HighPrice, unit: yuan, over: max}
      最低价(元): {zh: 最低价, like: qt_dailyquote.LowPrice, unit: yuan, over: min}
      收盘价(元): {zh: 收盘价, like: qt_dailyquote.ClosePrice, unit: yuan, over: last}
      成交量(股): {zh: 成交量, like: qt_dailyquote.TurnoverVolume, unit: shares, over: sum}
      成交金额(元): {zh: 成交金额, like: qt_dailyquote.TurnoverValue, unit: yuan, over: sum}
      change: {like: qt_dailyquote.change, sql: '100.0 * ("收盘价(元)" - "昨收盘(元)") / NULLIF("昨收盘(元)", 0)', unit: percent, over: return}
      fall: {like: qt_dailyquote.fall, sql: '-(100.0 * ("收盘价(元)" - "昨收盘(元)") / NULLIF("昨收盘(元)", 0))', unit: percent, over: return}
      day_change: {like: qt_dailyquote.day_change, sql: '100.0 * ("收盘价(元)" - "昨收盘(元)") / NULLIF("昨收盘(元)", 0)', unit: percent, over: none}
      day_fall: {like: qt_dailyquote.day_fall, sql: '100.0 * ("昨收盘(元)" - "收盘价(元)") / NULLIF("昨收盘(元)", 0)', unit: percent, over: none}
      amplitude: {zh: "振幅|[日]价格振幅", like: qt_dailyquote.amplitude, sql: '100.0 * ("最高价(元)" - "最低价(元)") / NULLIF("昨收盘(元)", 0)', unit: percent, over: none}
    conditions:
      up: {like: qt_dailyquote.up, sql: '"收盘价(元)" > "昨收盘(元)"'}
      down: {like: qt_dailyquote.down, sql: '"收盘价(元)" < "昨收盘(元)"'}
      opened_up: {like: qt_dailyquote.opened_up, sql: '"今开盘(元)" > "昨收盘(元)"'}
      opened_down: {like: qt_dailyquote.opened_down, sql: '"今开盘(元)" > 0 AND "今开盘(元)" < "昨收盘(元)"'}

  own_share_list:  # no table lists every 股票代码, so this gathers them
    shape: profile
    view: >-
      SELECT k AS 股票代码, COALESCE(MAX(n), CAST(k AS TEXT)) AS 股票名称 FROM (SELECT DISTINCT 股票代码 AS k, 股票名称 AS n FROM "基金股票持仓明细"
      UNION SELECT DISTINCT 对应股票代码 AS k, NULL AS n FROM "基金可转债持仓明细"
      UNION SELECT DISTINCT 股票代码 AS k, NULL AS n FROM "A股公司行业划分表"
      UNION SELECT DISTINCT 股票代码 AS k, NULL AS n FROM "A股票日行情表") AS seen WHERE k IS NOT NULL GROUP BY k
    of: {own_share: 股票代码}
    columns:
      股票代码: {zh: 股票代码, type: text, like: secumain.SecuCode}
      股票名称: {zh: 股票名称, type: text, like: secumain.SecuAbbr}

  own_hk_list:  # no table lists every 股票代码, so this gathers them
    shape: profile
    view: SELECT k AS 股票代码 FROM (SELECT DISTINCT 股票代码 AS k FROM "港股票日行情表") AS seen WHERE k IS NOT NULL GROUP BY k
    of: {own_hk: 股票代码}
    columns:
      股票代码: {zh: 股票代码, type: text, like: secumain.SecuCode}
