# The words that ask for a series, in the pack's word syntax. Those that only say "draw" are in language/filler.yaml too.
candles: "[日]K线[图|走势|走势图]|日K[图]|日线图|蜡烛图|[daily] (candlestick|candle|OHLC|K line) [chart|plot|graph]"
trend: (走势|趋势|变化趋势|变动趋势)[图|线图|如何|怎么样|怎样]|曲线[图]|trend [chart|line]|over time|history
daily: 每天|每日|逐日|每一天|每个交易日|各交易日|(each|every) [trading] day|day by day|daily
draw: 画|画出|画一下|画个|画一[个|张|幅]|画一张|绘制|绘出|作图|画图|可视化|(折线|柱状|柱形|条形)图|图表|图|plot|draw|[line|bar] (chart|graph)|visualise|visualize
add: 加上|加入|叠加|带上|带|标出|标注|add|overlay|mark|marked|marking
