# A light broker's app.
colours: {page: "#ffffff", panel: "#f1f3f6", text: "#20242b", faint: "#6b7380", grid: "#e1e4ea", accent: "#e2402e",
  up: "#e2402e", down: "#17a05a", paper: "#fdfdfb", lines: ["#d98200", "#2a72d8", "#b03cc0", "#3a8f8f"]}
header: {align: centre, price: left, labels: above}
hollow_candles: false
axis: left
averages: [[5, 10, 20], [5, 20, 60], [10, 20, 30]]
wordings: everyday
zh:
  fonts: [Noto Sans CJK SC]
  title: "{name}（{code}.{market}）"
  day: "%Y-%m-%d"
  year: "{year}年"
  legend: "{name} {value}"
  average: "MA{days}"
  money: {亿元: 1.0e+8, 万元: 1.0e+4}
  volume: [万股, 1.0e+4]
  fields: {high: 最高, open: 开盘, volume: 成交量, low: 最低, close: 收盘, before: 昨收}
  menu: [首页, 行情中心, 自选, 数据, 研报, 基金, 社区, 登录]
  tabs: [分时, 日线, 周线, 月线, 季线, 不复权]
  buttons: [买入, 卖出, 讨论, 更多]
  prose: ["本年度{item}{value}，同比{direction}{change}。", "{item}达到{value}，比上年{direction}{change}。"]
en:
  fonts: [Noto Sans CJK SC]
  title: "{name} ({code}.{market})"
  day: "%Y-%m-%d"
  year: "FY{year}"
  legend: "{name} {value}"
  average: "MA({days})"
  money: {million CNY: 1.0e+6, billion CNY: 1.0e+9}
  volume: [M, 1.0e+6]
  fields: {high: High, open: Open, volume: Volume, low: Low, close: Close, before: Prev close}
  menu: [Home, Markets, Watchlist, Data, Research, Funds, Community, Sign in]
  tabs: [Time, Day, Week, Month, Quarter, Unadjusted]
  buttons: [Buy, Sell, Comments, More]
  prose: ["{item} reached {value}, {direction} {change} from the previous year.", "{item} stood at {value} ({direction} {change})."]
