# A cross-border broker's app in slate grey, where a rise is red. Held out: not used while the reading of pictures was developed.
colours: {page: "#323a42", panel: "#434d57", text: "#eceae4", faint: "#b7c0c7", grid: "#515c67", accent: "#c5e063",
  up: "#ff7a85", down: "#62c98d", paper: "#f6f5f1", lines: ["#f4f4f4", "#ffab5e", "#8fb8ff", "#e3a6f2"]}
header: {align: centre, price: right, labels: beside}
hollow_candles: false
axis: right
averages: [[5, 10, 60], [10, 20, 50], [5, 10, 20, 30]]
wordings: review
zh:
  fonts: [Noto Sans CJK HK]
  title: "{code} {name} {market}"
  day: "%Y%m%d"
  year: "{year}财年"
  legend: "{name}  {value}"
  average: "MA({days})"
  money: {亿: 1.0e+8, 万: 1.0e+4}
  volume: [万, 1.0e+4]
  fields: {open: 开市, before: 昨收价, high: 最高, close: 收市, low: 最低, volume: 成交量}
  menu: [自选股, 沪深, 港股通, 新股, 条件单, 快讯, 资产, 客服]
  tabs: [1分, 1日, 1周, 1月, 1季, 盘口, 资金]
  buttons: [快捷买卖, 模拟, 到价提醒, 财报]
  prose: ["年内{item}共计{value}，按年{direction}{change}。", "经审计，{item}为{value}，与上一财年相比{direction}{change}。"]
en:
  fonts: [Liberation Sans]
  title: "{name} - {code} {market}"
  day: "%m/%d/%Y"
  year: "Dec {year}"
  legend: "{name}  {value}"
  average: "MA {days}"
  money: {mn CNY: 1.0e+6, bn CNY: 1.0e+9}
  volume: [K, 1.0e+3]
  fields: {open: OPEN, before: P.CLOSE, high: HIGH, close: CLOSE, low: LOW, volume: VOL}
  menu: [Lists, A-Shares, Stock Connect, IPOs, Orders, Newsfeed, Assets, Support]
  tabs: [1m, D, W, M, Q, Depth, Flows]
  buttons: [Quick Trade, Paper, Price Alert, Earnings]
  prose: ["Audited {item} came in at {value}, {direction} {change} compared with the last financial year.", "The year closed with {item} at {value}, {direction} {change} YoY."]
