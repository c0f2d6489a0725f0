# A research portal on cream paper, where a rise is green. Held out: not used while the reading of pictures was developed.
colours: {page: "#fbf3e4", panel: "#ecdfc8", text: "#33291c", faint: "#6f604a", grid: "#dccfb6", accent: "#0d6a73",
  up: "#1f7a4d", down: "#b3263a", paper: "#fffaf0", lines: ["#1c4f9c", "#a8500f", "#6b3fa0", "#55642a"]}
header: {align: right, price: right, labels: beside}
hollow_candles: false
axis: right
averages: [[5, 15, 30], [10, 20, 60], [5, 10, 20]]
wordings: brisk
zh:
  fonts: [Noto Serif CJK SC]
  title: "{market}{code} · {name}"
  day: "%Y.%m.%d"
  year: "{year}年报"
  legend: "{name}={value}"
  average: "MA{days}"
  money: {亿元: 1.0e+8, 百万元: 1.0e+6}
  volume: [万手, 1.0e+6]
  fields: {before: 前收, open: 开, close: 收, high: 高, low: 低, volume: 量}
  menu: [工作台, 沪深京, 港美, 板块, 公告, 组合, 宏观, 设置]
  tabs: [五日, 日, 周, 月, 年, 画线, 叠加]
  buttons: [笔记, 对比, 公告, 分享]
  prose: ["报告期{item}录得{value}，与上年同期相比{direction}{change}。", "全年{item}计{value}（同比{direction}{change}）。"]
en:
  fonts: [DejaVu Serif]
  title: "{market}:{code} · {name}"
  day: "%d %b %Y"
  year: "{year}A"
  legend: "{name}={value}"
  average: "SMA{days}"
  money: {mn RMB: 1.0e+6, bn RMB: 1.0e+9}
  volume: [m, 1.0e+6]
  fields: {before: Prev., open: O, close: C, high: H, low: L, volume: Vol.}
  menu: [Desk, Equities, Sectors, Filings, Portfolio, Macro, Settings]
  tabs: [1H, 1D, 1W, 1M, Draw, Compare]
  buttons: [Notes, Compare, Filings, Send]
  prose: ["{item} amounted to {value}, {direction} {change} on a year earlier.", "The Group recorded {item} of {value}, which was {direction} {change}."]
