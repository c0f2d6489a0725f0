# How each question may be put, for the held-out theme. Model-written.
company:
  zh: ["这个页面看的是哪家公司？", "图上这只个股的名称是什么？"]
  en: ["What company is this page for?", "Can you tell me the name of the company shown here?"]
code:
  zh: ["这家公司股票代码多少？", "页面上这只个股的代码是什么？"]
  en: ["What ticker is this page showing?", "Can you get me this company's stock code?"]
last_close:
  zh: ["这只股票最新收盘价多少？", "图上最后一天收于多少元？"]
  en: ["What's the most recent close on this chart?", "At what price did the shares close on the final day?"]
last_field:
  zh: ["图上最后一天{field}多少？", "看一下最新交易日的{field}"]
  en: ["What's the {field} for the latest trading day?", "Can you tell me the {field} on the chart's final day?"]
last_change:
  zh: ["最新交易日的涨跌幅有多大？", "最后一天比前一天涨了还是跌了，幅度多少？"]
  en: ["How much was the stock up or down on the final day, in percent?", "What's the latest one-day % change?"]
last_day:
  zh: ["图上的行情数据截至什么日期？", "最新一根K线对应的日期是什么？"]
  en: ["What's the latest trading date shown here?", "As of what date is this chart?"]
day_field:
  zh: ["这只股票{day}{field}多少？", "看一下{day}那天的{field}"]
  en: ["What's the stock's {field} for {day}?", "Can you look up the {field} on {day}?"]
highest:
  zh: ["图上这段时间最高价到了多少？", "所示期间内股价最高是多少元？"]
  en: ["What's the highest the stock traded during this period?", "What was the peak price over the dates shown?"]
lowest:
  zh: ["图上这段时间最低价到了多少？", "所示期间内股价最低是多少元？"]
  en: ["What's the lowest the stock traded during this period?", "What was the minimum price over the dates shown?"]
high_day:
  zh: ["这段时间股价哪天最高？按盘中最高价看", "期间最高价对应的日期是哪天？"]
  en: ["What day did the stock hit its high for the period?", "What's the date of the highest price shown?"]
low_day:
  zh: ["这段时间股价哪天最低？按盘中最低价看", "期间最低价对应的日期是哪天？"]
  en: ["What day did the stock hit its low for the period?", "What's the date of the lowest price shown?"]
volume_day:
  zh: ["所示期间成交量最大的一天是哪天？", "图上哪个交易日成交量最高？"]
  en: ["On which date were the most shares traded?", "What was the highest-volume day in this period?"]
range_change:
  zh: ["按收盘价算，图上这段时间股价总共涨跌了百分之几？", "期末收盘价相对期初收盘价的涨跌幅是多少？"]
  en: ["What's the percent change in the closing price from the start of the period to the end?", "How much is the stock up or down over the dates shown, in percent?"]
range_gap:
  zh: ["这段时间的最高价和最低价差了多少钱？", "算一下期间最高价与最低价之差"]
  en: ["How wide is the high-low range for this period, in yuan?", "Calculate the highest price minus the lowest price over the dates shown."]
mean_close:
  zh: ["所示期间收盘价平均是多少？", "算一下图上这段时间的平均收盘价"]
  en: ["What did the closing price average over these dates?", "Calculate the mean closing price for the period."]
line_value:
  zh: ["最新交易日的{line}是多少？", "图上{line}当前的数值是多少？"]
  en: ["What's {line} at on the final day?", "Can you tell me the current {line} value?"]
top_average:
  zh: ["截至最后一天，哪条均线的数值最高？", "最新交易日排在最上面的均线是哪一条？"]
  en: ["Which MA has the highest value as of the latest day?", "Which of the moving averages is on top at the end of the chart?"]
top_line:
  zh: ["截至最后一天，{study}里哪条线数值最高？", "看{study}指标，最新交易日排在最上面的是哪条线？"]
  en: ["Which {study} line has the highest value as of the latest day?", "Looking at {study}, which line is on top at the end of the chart?"]
line_gap:
  zh: ["最新交易日{line}和{other}差多少？", "算一下最后一天{line}与{other}的差值"]
  en: ["How far above {other} is {line} on the final day?", "What's the difference between the latest {line} and {other} values?"]
line_peak:
  zh: ["所示期间{line}最高到过多少？", "图上{line}的最高值是多少？"]
  en: ["What's the highest value {line} reached during this period?", "What's the max {line} over the dates shown?"]
line_peak_day:
  zh: ["这段时间{line}哪天最高？", "{line}的最高点对应哪个日期？"]
  en: ["What day did {line} reach its high for the period?", "What's the date of the highest {line} value on this chart?"]
which_study:
  zh: ["这张图的副图指标是什么？", "主图下面显示的技术指标叫什么？"]
  en: ["What indicator is shown below the candles?", "Which technical indicator does the bottom chart use?"]
best_stock:
  zh: ["对比的几只股票中，这段时间哪只表现最好？", "到期末哪家公司的累计涨跌幅最高？"]
  en: ["Which of the stocks compared here did best?", "Which company has the best cumulative return at the end of the period?"]
worst_stock:
  zh: ["对比的几只股票中，这段时间哪只表现最弱？", "到期末哪家公司的累计涨跌幅最低？"]
  en: ["Which of the stocks compared here did worst?", "Which company has the worst cumulative return at the end of the period?"]
stock_gain:
  zh: ["{name}在图上这段时间的累计涨跌幅是多少？", "按图中走势，{name}到最后一天的累计收益率是多少？"]
  en: ["What's the cumulative return for {name} at the end of this chart?", "How much is {name} up or down since the first day shown, in percent?"]
which_item:
  zh: ["这张柱状图反映的是什么财务数据？", "图上的柱形对应哪个财务项目？"]
  en: ["What financial item is this bar chart about?", "Which metric is shown in the bars?"]
item_year:
  zh: ["公司{year}年{item}多少？", "看一下{year}年的{item}金额"]
  en: ["What's the company's {item} for {year}?", "Can you pull the {year} figure for {item}?"]
stated_item:
  zh: ["根据这页年报，公司的{item}是多少？", "这段文字里{item}写的是多少？"]
  en: ["What amount does the report state for {item}?", "Based on this page, what did the company report for {item}?"]
report_year:
  zh: ["这页是公司哪一年度的报告？", "这份年报说的是哪年的情况？"]
  en: ["What year is this report for?", "Which reporting year does this page come from?"]
top_year:
  zh: ["图上几年中，{item}最高的是哪一年？", "公司哪年的{item}金额最大？"]
  en: ["What year did the company post its highest {item}, of those shown?", "Which year here has the biggest {item} figure?"]
bottom_year:
  zh: ["图上几年中，{item}最低的是哪一年？", "公司哪年的{item}金额最小？"]
  en: ["What year did the company post its lowest {item}, of those shown?", "Which year here has the smallest {item} figure?"]
growth:
  zh: ["公司{year}年{item}同比增长率是多少？", "和上一年相比，{year}年{item}变化了百分之多少？"]
  en: ["What's the percentage change in {item} for {year} versus the prior year?", "How much did {item} grow or shrink in {year}, in percent?"]
difference:
  zh: ["和{before}年相比，{year}年{item}增加或减少了多少钱？", "算一下{year}年{item}比{before}年变动的金额"]
  en: ["How much did {item} go up or down in {year} compared with {before}, in yuan?", "What's the change in {item} from {before} to {year}, as an amount?"]
total:
  zh: ["图上这几年的{item}一共是多少？", "算一下各年度{item}的总和"]
  en: ["What's the combined {item} for all the years shown?", "How much {item} is there in total over these years?"]
margin:
  zh: ["公司{year}年净利润率是多少？", "按图上的净利润和营业收入，{year}年净利率有多高？"]
  en: ["What's the company's net margin for {year}?", "Using net profit and operating revenue, calculate the {year} net profit margin."]
debt_ratio:
  zh: ["公司{year}年资产负债率有多高？", "按图上的总负债和总资产，算一下{year}年的资产负债率"]
  en: ["What's the company's liabilities-to-assets ratio for {year}?", "Using total liabilities and total assets, calculate the {year} debt ratio as a percentage."]
absent_item:
  zh: ["这个页面上的{item}是多少？", "从图上看，公司的{item}有多少？"]
  en: ["What does this page show for {item}?", "Can you find the {item} in this image?"]
absent_study:
  zh: ["这张图上{study}指标最新是多少？", "从图上看，{study}当前的数值是多少？"]
  en: ["What's the latest {study} reading shown on this chart?", "What value does this image show for {study}?"]
