# How each question may be put, for the held-out theme. Model-written.
company:
  zh: ["现在打开的是哪家公司的资料？", "这张截图对应的标的叫什么名字？", "麻烦确认一下这是哪家企业"]
  en: ["Which listed company does this screen cover?", "Identify the issuer by name.", "Who's the company here?"]
code:
  zh: ["麻烦报一下这只股票的代码", "该股的交易代码是多少？"]
  en: ["What symbol does this company trade under?", "I need the stock code for this one."]
last_close:
  zh: ["该股最近一次收盘报多少？", "截至图中最后一个交易日，股价收报多少元？", "麻烦报一下最新的收盘价格"]
  en: ["What price did the stock finish the latest session at?", "I need the latest close from this screen.", "Where did the shares last close?"]
last_field:
  zh: ["该股最近一个交易日{field}报多少？", "图里最后那个交易日的{field}是多少元？"]
  en: ["For the last session on screen, what was the {field}?", "I need the most recent day's {field}."]
last_change:
  zh: ["该股最新一日收涨还是收跌，百分比是多少？", "最近一个交易日较前收盘涨跌了百分之几？"]
  en: ["In percentage terms, how did the stock do in the last session?", "What's the % move from the previous close on the latest day?"]
last_day:
  zh: ["这份行情最晚到哪个交易日？", "K线画到哪一天为止？"]
  en: ["When is the last candle dated?", "Which trading day does the price data go through?"]
day_field:
  zh: ["{day}该股{field}报多少？", "麻烦核对一下{day}的{field}是多少"]
  en: ["For the {day} session, what was the {field}?", "I need the {field} from {day}."]
highest:
  zh: ["图示区间内该股盘中最高触及多少元？", "这一段里股价最高摸到什么价位？"]
  en: ["What's the intraday high across all the sessions shown?", "At its highest in this date range, what price did the stock touch?"]
lowest:
  zh: ["图示区间内该股盘中最低下探到多少元？", "这一段里股价最低去到什么价位？"]
  en: ["What's the intraday low across all the sessions shown?", "At its lowest in this date range, what price did the stock touch?"]
high_day:
  zh: ["图示区间的盘中高点是哪一天打出来的？", "该股在哪个交易日触及这一段的最高价？"]
  en: ["Across the sessions shown, when did the stock make its intraday high?", "Which trading day has the highest high in this range?"]
low_day:
  zh: ["图示区间的盘中低点是哪一天打出来的？", "该股在哪个交易日触及这一段的最低价？"]
  en: ["Across the sessions shown, when did the stock make its intraday low?", "Which trading day has the lowest low in this range?"]
volume_day:
  zh: ["图示区间内量能最大的是哪一天？", "按成交量看，这一段里哪天交投最活跃？"]
  en: ["By share volume, which was the busiest day shown?", "When did the biggest daily volume in this range occur?"]
range_change:
  zh: ["以收盘价计，该股在图示区间的收益率是多少？", "首日收盘买入、持有到最后一天收盘，股价涨跌幅是多少？"]
  en: ["What's the price return from the first session's close to the last one shown?", "On a closing basis, what percentage has the stock gained or lost across this date range?"]
range_gap:
  zh: ["图示区间内股价从最低点到最高点有多少元的空间？", "这一段的盘中最高价与盘中最低价，差额是几元？"]
  en: ["How many yuan separate the high and the low across the sessions shown?", "Take the highest high and the lowest low in this range: what's the price difference?"]
mean_close:
  zh: ["图示区间每日收盘价的算术平均是多少？", "把这一段各交易日的收盘价取平均，是多少元？"]
  en: ["What's the simple average of the daily closes shown?", "Averaging every session in this range, what closing price do you get?"]
line_value:
  zh: ["{line}最新报多少？", "截至最后一根K线，{line}在什么数值？"]
  en: ["What level is {line} at as of the last candle?", "I need the most recent {line} figure."]
top_average:
  zh: ["按最新数值排，几条均线里哪条居首？", "到最后一根K线时，处在最高位的是哪条均线？"]
  en: ["Ranked by latest value, which moving average comes first?", "As of the last candle, which is the uppermost moving average?"]
top_line:
  zh: ["按最新数值排，{study}的几条曲线哪条居首？", "到最后一根K线时，{study}中处在最高位的是哪条曲线？"]
  en: ["Ranked by latest value, which of the {study} curves comes first?", "As of the last candle, which is the uppermost curve in the {study} panel?"]
line_gap:
  zh: ["按最新数值，{line}在{other}上方多少？", "截至最后一根K线，{line}与{other}之间的差距有多大？"]
  en: ["As of the last candle, how wide is the spread of {line} over {other}?", "Take the latest {other} away from the latest {line}: what's left?"]
line_peak:
  zh: ["图示区间内{line}最高冲到多少？", "这一段里{line}的高点数值是多少？"]
  en: ["What level did {line} top out at across the sessions shown?", "I need the high for {line} over this date range."]
line_peak_day:
  zh: ["图示区间内{line}的高点落在哪个交易日？", "{line}是哪一天冲到这一段最高位的？"]
  en: ["Across the sessions shown, when did {line} make its high?", "Which trading day marks the top for {line} in this range?"]
which_study:
  zh: ["最底下一栏开的是什么指标？", "这张图在K线之外另开了一栏，是哪个技术指标？"]
  en: ["Which study is loaded in the sub-chart?", "What's the oscillator beneath the price panel?"]
best_stock:
  zh: ["按区间涨跌幅排名，图里哪只股票第一？", "这几个标的同期比下来，谁跑得最好？"]
  en: ["Which stock leads this comparison at the end of the range?", "Who's the top performer in this group over the full period?"]
worst_stock:
  zh: ["按区间涨跌幅排名，图里哪只股票垫底？", "这几个标的同期比下来，谁跑得最差？"]
  en: ["Which stock trails this comparison at the end of the range?", "Who's the weakest performer in this group over the full period?"]
stock_gain:
  zh: ["图示区间内{name}的收益率是多少？", "从起点到终点，{name}一共涨跌了百分之几？"]
  en: ["What percentage has {name} gained or lost over the full period charted?", "I need the start-to-end price return for {name} in this comparison."]
which_item:
  zh: ["这组柱状图对比的是历年的哪项数据？", "柱图展示的是报表里的哪个科目？"]
  en: ["Which figure from the financials is graphed year by year?", "What's being measured in the bar graph?"]
item_year:
  zh: ["该公司{year}财年的{item}录得多少？", "麻烦报一下{year}年{item}的数额"]
  en: ["What did {item} come in at for {year}?", "I need the FY{year} {item} number."]
stated_item:
  zh: ["管理层讨论里给出的{item}是多少？", "按这一页的说法，当年{item}有多少？"]
  en: ["What number does management give for {item} here?", "Per this filing, what did {item} come in at?"]
report_year:
  zh: ["这段管理层讨论属于哪个财年？", "这一页摘自哪一年的年报？"]
  en: ["Which year's results is management describing here?", "What's the fiscal year of this filing?"]
top_year:
  zh: ["所列各期里，{item}哪一年居首？", "历年对比，该公司{item}规模最大的是哪个财年？"]
  en: ["Of the fiscal years on screen, which ranks first for {item}?", "Comparing the years here, when did {item} come in highest?"]
bottom_year:
  zh: ["所列各期里，{item}哪一年垫底？", "历年对比，该公司{item}规模最小的是哪个财年？"]
  en: ["Of the fiscal years on screen, which ranks last for {item}?", "Comparing the years here, when did {item} come in lowest?"]
growth:
  zh: ["{year}财年{item}的同比增幅或降幅是多少？", "该公司{year}年的{item}较前一年增减了百分之几？"]
  en: ["What's the year-over-year % change in {item} for FY{year}?", "At what rate did {item} rise or fall in {year} against the preceding year?"]
difference:
  zh: ["{year}年{item}相对{before}年多了还是少了，差额是多少？", "按金额看，{year}年的{item}对比{before}年增减多少？"]
  en: ["What's the yuan increase or decrease in {item}, {year} versus {before}?", "In money rather than percent, how much did {item} rise or fall from FY{before} to FY{year}?"]
total:
  zh: ["所列各期的{item}加总后是多少？", "图里这几个财年，该公司的{item}总计多少？"]
  en: ["What does {item} add up to over the fiscal years on screen?", "I need aggregate {item} across every year displayed."]
margin:
  zh: ["{year}财年的净利率（净利润/营业收入）是多少？", "该公司{year}年销售净利率在什么水平？"]
  en: ["What does net margin work out to for FY{year}?", "How much was {year} net profit as a percent of operating revenue?"]
debt_ratio:
  zh: ["{year}财年末的资产负债率（总负债/总资产）是多少？", "该公司{year}年底资产负债率在什么水平？"]
  en: ["What do total liabilities over total assets work out to for FY{year}, as a percentage?", "At the end of {year}, what percent of assets was funded by liabilities?"]
absent_item:
  zh: ["这张截图列示的{item}为多少？", "麻烦把图上标注的{item}数字报一下"]
  en: ["What number is displayed for {item} on this screen?", "I need the {item} as it appears in this picture."]
absent_study:
  zh: ["这张截图上显示的{study}最新报多少？", "麻烦把图上画的{study}指标数值报一下"]
  en: ["What level is displayed for {study} on this screen?", "I need the {study} figure as it appears on this chart."]
