# A wealth manager's app in deep blue, where a rise is green. Held out: not used while the reading of pictures was developed.
colours: {page: "#12294a", panel: "#1d3b66", text: "#f2f6fc", faint: "#a9bdd9", grid: "#2f4e7a", accent: "#6fd3ff",
  up: "#3ddc97", down: "#ff7f73", paper: "#f4f7fb", lines: ["#ffc46b", "#c9adff", "#7fe3f0", "#ff9fcf"]}
header: {align: left, price: right, labels: above}
hollow_candles: true
axis: left
averages: [[5, 10, 30], [5, 20, 30], [10, 30, 60]]
wordings: desk
zh:
  fonts: [Noto Sans Mono CJK SC]
  title: "{name} | {code}.{market}"
  day: "%Y年%m月%d日"
  year: "{year}年度"
  legend: "{name}：{value}"
  average: "MA{days}"
  money: {亿元: 1.0e+8, 万元: 1.0e+4}
  volume: [万股, 1.0e+4]
  fields: {close: 收盘价, before: 前收盘, open: 开盘价, low: 最低价, high: 最高价, volume: 成交量}
  menu: [总览, 市场, 持仓, 理财, 要闻, 日历, 消息, 我的]
  tabs: [实时, 日K线, 周K线, 月K线, 年K线, 指标]
  buttons: [交易, 提醒, 简况, 关注]
  prose: ["本期{item}为{value}，较上一年度{direction}{change}。", "按合并报表口径，{item}{value}，同比{direction}{change}。"]
en:
  fonts: [DejaVu Sans Mono]
  title: "{name} | {code}.{market}"
  day: "%b %d, %Y"
  year: "FY {year}"
  legend: "{name}: {value}"
  average: "MA{days}"
  money: {million RMB: 1.0e+6, billion RMB: 1.0e+9}
  volume: [M sh, 1.0e+6]
  fields: {close: Last, before: Prior close, open: Open, low: Day low, high: Day high, volume: Volume}
  menu: [Overview, Markets, Holdings, Insights, Calendar, Inbox, Account]
  tabs: [Live, Daily, Weekly, Monthly, Yearly, Studies]
  buttons: [Order, Remind, Profile, Follow]
  prose: ["{item} for the year totalled {value}, {direction} {change} against the prior year.", "On a consolidated basis, {item} was {value}, {direction} {change}."]
