# How each question may be put. Model-written.
company:
  zh: ["图中是哪只股票？", "这张图是哪家公司的？", "这是哪家上市公司？"]
  en: ["Which company is this?", "What stock is shown in the picture?", "Which company is this picture about?"]
code:
  zh: ["图中股票的代码是多少？", "这家公司的证券代码是什么？"]
  en: ["What is the stock code in the picture?", "What's the ticker of this company?"]
last_close:
  zh: ["图中最新的收盘价是多少？", "最后一个交易日收盘多少？", "这只股票的最新价是多少？"]
  en: ["What is the latest closing price in the chart?", "What did the stock close at on the last day?", "What's the last price shown?"]
last_field:
  zh: ["最后一个交易日的{field}是多少？", "图中最新一天的{field}是多少？"]
  en: ["What was the {field} on the last day shown?", "What is the latest day's {field}?"]
last_change:
  zh: ["最新一天的涨跌幅是多少？", "图中显示的当日涨跌幅是多少？"]
  en: ["What is the percentage change on the latest day?", "By what percent did it move on the last trading day?"]
last_day:
  zh: ["图中最后一个交易日是哪天？", "这张K线图截止到哪一天？"]
  en: ["What is the last date on the chart?", "On which day does the chart end?"]
day_field:
  zh: ["{day}的{field}是多少？", "图中{day}这天{field}是多少？"]
  en: ["What was the {field} on {day}?", "On {day}, what was its {field}?"]
highest:
  zh: ["图中区间的最高价是多少？", "这段时间股价最高到过多少？"]
  en: ["What is the highest price in the period shown?", "How high did the price get over this period?"]
lowest:
  zh: ["图中区间的最低价是多少？", "这段时间股价最低跌到多少？"]
  en: ["What is the lowest price in the period shown?", "How low did the price go over this period?"]
high_day:
  zh: ["图中最高价出现在哪一天？", "股价在哪天见到区间最高点？"]
  en: ["On which day did the price reach its highest point?", "When was the highest price in the picture?"]
low_day:
  zh: ["图中最低价出现在哪一天？", "股价哪天跌到区间最低点？"]
  en: ["On which day did the price hit its lowest point?", "When was the lowest price in the picture?"]
volume_day:
  zh: ["图中哪一天成交量最大？", "成交量最高的是哪个交易日？"]
  en: ["Which day had the largest volume?", "When was trading volume highest in this period?"]
range_change:
  zh: ["图中区间的涨跌幅是多少？", "从第一天收盘到最后一天收盘，股价变动了百分之几？"]
  en: ["What is the percentage change over the period shown?", "From the first close to the last, by what percent did the price change?"]
range_gap:
  zh: ["区间最高价和最低价相差多少？", "图中最高价比最低价高多少元？"]
  en: ["What is the difference between the highest and lowest prices in the period?", "How far is the period's high above its low?"]
mean_close:
  zh: ["图中这段时间的平均收盘价是多少？", "区间内收盘价的均值是多少？"]
  en: ["What is the average closing price over the period shown?", "What was the mean close across these days?"]
line_value:
  zh: ["图中{line}的最新值是多少？", "{line}现在是多少？"]
  en: ["What is the latest value of {line}?", "What does {line} read in the picture?"]
top_average:
  zh: ["最后一天哪条均线最高？", "图中最右侧哪条均线在最上方？"]
  en: ["Which moving average is highest on the last day?", "At the right edge, which MA line is on top?"]
top_line:
  zh: ["{study}指标里，最后一天哪条线最高？", "最新一天{study}的哪条线在最上面？"]
  en: ["In the {study} pane, which line is highest on the last day?", "Which {study} line ends on top?"]
line_gap:
  zh: ["最新的{line}比{other}高多少？", "最后一天{line}减{other}等于多少？"]
  en: ["How much higher is {line} than {other} on the last day?", "What is the latest {line} minus {other}?"]
line_peak:
  zh: ["图中区间内{line}的最大值是多少？", "这段时间{line}最高达到多少？"]
  en: ["What is the maximum of {line} over the period shown?", "What was the peak value of {line} in this chart?"]
line_peak_day:
  zh: ["图中{line}在哪一天达到最高？", "{line}的峰值出现在哪天？"]
  en: ["On which day did {line} peak?", "When was {line} at its highest in the chart?"]
which_study:
  zh: ["副图显示的是什么技术指标？", "K线下方是哪个指标？"]
  en: ["Which technical indicator is in the lower pane?", "What indicator is plotted under the price chart?"]
best_stock:
  zh: ["图中哪只股票区间涨幅最大？", "最后一天哪条线最高？"]
  en: ["Which stock performed best over the period?", "Which line is highest at the end?"]
worst_stock:
  zh: ["图中哪只股票表现最差？", "最后一天哪条线最低？"]
  en: ["Which stock performed worst over the period?", "Which line is lowest at the end?"]
stock_gain:
  zh: ["从图中第一天收盘到最后一天，{name}的涨跌幅是多少？"]
  en: ["From the first day's close to the last, what is the percentage change of {name}?"]
which_item:
  zh: ["柱状图展示的是哪项财务指标？", "图中的柱子代表什么指标？"]
  en: ["Which financial measure does the bar chart show?", "What do the bars represent?"]
item_year:
  zh: ["{year}年的{item}是多少？", "图中{year}年{item}为多少？"]
  en: ["What was {item} in {year}?", "According to the picture, how much was {year} {item}?"]
stated_item:
  zh: ["文中提到的{item}是多少？", "报告期的{item}是多少？"]
  en: ["What figure does the page give for {item}?", "How much was {item} in the reporting period?"]
report_year:
  zh: ["这是哪一年的年报？", "这份报告对应哪个年度？"]
  en: ["Which year's annual report is this?", "What fiscal year does this page cover?"]
top_year:
  zh: ["图中哪一年的{item}最高？", "{item}在哪年最多？"]
  en: ["In which year was {item} highest?", "Which of the years shown had the largest {item}?"]
bottom_year:
  zh: ["图中哪一年的{item}最低？", "{item}在哪年最少？"]
  en: ["In which year was {item} lowest?", "Which of the years shown had the smallest {item}?"]
growth:
  zh: ["{year}年{item}的同比增速是多少？", "{year}年{item}比上年增长了百分之几？"]
  en: ["What was the year-on-year growth of {item} in {year}?", "By what percent did {item} change in {year}?"]
difference:
  zh: ["{year}年的{item}比{before}年增加了多少元？", "{year}年{item}减去{before}年的是多少？"]
  en: ["By what amount did {item} change from {before} to {year}?", "What is {year} {item} minus that of {before}?"]
total:
  zh: ["图中各年的{item}合计是多少？", "这几年{item}加起来有多少？"]
  en: ["What is the sum of {item} over the years shown?", "Add up {item} for all the years in the picture."]
margin:
  zh: ["{year}年的净利率是多少？", "{year}年净利润占营业收入的比例是多少？"]
  en: ["What was the net profit margin in {year}?", "What percentage of operating revenue was net profit in {year}?"]
debt_ratio:
  zh: ["{year}年的资产负债率是多少？", "{year}年总负债占总资产的百分之几？"]
  en: ["What was the debt-to-asset ratio in {year}?", "What percentage of total assets were total liabilities in {year}?"]
absent_item:
  zh: ["图中显示的{item}是多少？", "这张图里的{item}是多少？"]
  en: ["What is the {item} shown in the picture?", "What {item} does this screenshot give?"]
absent_study:
  zh: ["图中{study}指标的数值是多少？", "图上的{study}现在是多少？"]
  en: ["What is the {study} value in the picture?", "What does the {study} indicator on this chart read?"]
