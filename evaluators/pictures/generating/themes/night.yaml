# A dark trading terminal.
colours: {page: "#0d0f14", panel: "#1c2029", text: "#e6e6e6", faint: "#9aa1ad", grid: "#2b303b", accent: "#ffb020",
  up: "#ff4a4a", down: "#22d0c8", paper: "#ffffff", lines: ["#f5e050", "#e870f0", "#58b0ff", "#60d870"]}
header: {align: left, price: left, labels: beside}
hollow_candles: true
axis: right
averages: [[5, 10, 20], [5, 10, 20, 60], [5, 10, 30]]
wordings: everyday
zh:
  fonts: [Noto Sans CJK SC]
  title: "{name} {code}"
  day: "%Y/%m/%d"
  year: "{year}"
  legend: "{name}:{value}"
  average: "MA{days}"
  money: {亿元: 1.0e+8, 万元: 1.0e+4}
  volume: [万手, 1.0e+6]
  fields: {open: 今开, high: 最高, low: 最低, before: 昨收, close: 收盘, volume: 总量}
  menu: [系统, 报价, 分析, 资讯, 选股, 交易, 工具, 帮助]
  tabs: [分时, 日K, 周K, 月K, 5分, 30分, 60分, 更多]
  buttons: [下单, 诊股, 预警, 加自选]
  prose: ["公司{item}为{value}，同比{direction}{change}。", "{item}{value}，较上年{direction}{change}。"]
en:
  fonts: [DejaVu Sans]
  title: "{name} {code}"
  day: "%Y/%m/%d"
  year: "{year}"
  legend: "{name}:{value}"
  average: "MA{days}"
  money: {million yuan: 1.0e+6, billion yuan: 1.0e+9}
  volume: [M, 1.0e+6]
  fields: {open: Open, high: High, low: Low, before: Prev, close: Close, volume: Vol}
  menu: [File, Quotes, Analysis, News, Screener, Trade, Tools, Help]
  tabs: [Intraday, Daily, Weekly, Monthly, 5m, 30m, More]
  buttons: [Trade, Alerts, Share, Watch]
  prose: ["{item} came to {value}, {direction} {change} year on year.", "The Company reported {item} of {value}, {direction} {change}."]
