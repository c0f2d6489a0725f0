# How each question may be put, for the held-out theme. Model-written.
company:
  zh: ["截图里这家公司叫什么名字？", "帮我看下这是什么股票"]
  en: ["Name the company in this screenshot.", "Whose figures am I looking at?"]
code:
  zh: ["这只票的股票代码是什么？", "请读出截图上的证券代码"]
  en: ["Read me the security code.", "Under what code is this stock listed?"]
last_close:
  zh: ["截图里这只票最后收在多少钱？", "请给出最近一日的收盘价"]
  en: ["Where did it close in the most recent session?", "Give me the final closing price on this screen."]
last_field:
  zh: ["最近一日的{field}是多少钱？", "请读出最右边那根K线的{field}"]
  en: ["Give the {field} of the most recent session.", "What's the {field} of the rightmost candle?"]
last_change:
  zh: ["最近一个交易日涨跌了百分之多少？", "最后那天的涨跌幅帮我看一下"]
  en: ["What was the daily change, in percent, for the most recent session?", "Tell me the last day's percent change."]
last_day:
  zh: ["行情更新到几月几号？", "最右边那根K线是哪天的？"]
  en: ["What date is the most recent candle?", "Up to what date does this chart run?"]
day_field:
  zh: ["帮我查下{day}的{field}", "{day}当天的{field}为多少？"]
  en: ["Give me the {field} for {day}.", "What {field} did the stock have on {day}?"]
highest:
  zh: ["这段行情的最高价位是多少？", "截图范围内股价的高点是多少元？"]
  en: ["What's the top price reached in this window?", "Give me the period high."]
lowest:
  zh: ["这段行情的最低价位是多少？", "截图范围内股价的低点是多少元？"]
  en: ["What's the bottom price reached in this window?", "Give me the period low."]
high_day:
  zh: ["这段行情的最高价是几号创下的？", "股价见顶是在哪个交易日？"]
  en: ["On what date was the period high set?", "Which session saw the highest price?"]
low_day:
  zh: ["这段行情的最低价是几号创下的？", "股价见底是在哪个交易日？"]
  en: ["On what date was the period low set?", "Which session saw the lowest price?"]
volume_day:
  zh: ["这段时间哪天的成交量最多？", "最大成交量出现在几号？"]
  en: ["Which session had the heaviest volume?", "On what date did volume peak?"]
range_change:
  zh: ["按首尾两天的收盘价算，这段时间累计涨跌幅是多少？", "整段行情下来涨跌了百分之多少？"]
  en: ["What was the stock's return across the whole window, close to close?", "In percent, how much did it gain or lose over this stretch?"]
range_gap:
  zh: ["这段行情最高价减最低价是多少？", "区间高点与低点的价差有多大？"]
  en: ["Subtract the period low from the period high.", "What's the spread between the highest and lowest price here?"]
mean_close:
  zh: ["帮我算下这些交易日收盘价的平均数", "这段行情的收盘均价是多少？"]
  en: ["Work out the average close for this window.", "On average, where did it close during this stretch?"]
line_value:
  zh: ["截图上{line}的读数是多少？", "最近一日{line}为多少？"]
  en: ["Where does {line} stand in the most recent session?", "Read off the current {line}."]
top_average:
  zh: ["最近一日几条均线里数值最大的是哪条？", "目前哪根均线位置最高？"]
  en: ["Of the moving averages, which one finishes highest?", "Which moving average currently sits above the others?"]
top_line:
  zh: ["{study}的几条线中，目前数值最大的是哪条？", "最右端{study}哪根线位置最高？"]
  en: ["Of the {study} lines, which one finishes highest?", "Which line of the {study} currently sits on top?"]
line_gap:
  zh: ["目前{line}与{other}相差多少？", "最近一日{line}高出{other}多少？"]
  en: ["What's the current gap between {line} and {other}?", "By how much does {line} exceed {other} in the most recent session?"]
line_peak:
  zh: ["这段行情里{line}的峰值是多少？", "{line}在截图范围内最高是多少？"]
  en: ["How high did {line} get in this window?", "Give the highest reading of {line} here."]
line_peak_day:
  zh: ["{line}是几号见顶的？", "这段行情里{line}最大的是哪个交易日？"]
  en: ["On what date did {line} top out?", "Which session had the highest {line}?"]
which_study:
  zh: ["下面那个窗口用的是哪种指标？", "除了均线，图里还画了什么技术指标？"]
  en: ["Name the indicator in the bottom panel.", "Besides the moving averages, which indicator is drawn?"]
best_stock:
  zh: ["这几只票里谁的区间收益最高？", "期末排在最上面的是哪只股票？"]
  en: ["Which of these names had the highest return?", "Whose line finishes on top?"]
worst_stock:
  zh: ["这几只票里谁的区间收益最低？", "期末排在最下面的是哪只股票？"]
  en: ["Which of these names had the lowest return?", "Whose line finishes at the bottom?"]
stock_gain:
  zh: ["以首日收盘价为基准，{name}期末累计涨跌了百分之多少？"]
  en: ["Measured from the first close, what return does {name} end on?"]
which_item:
  zh: ["这些柱子画的是哪个科目？", "柱形图统计的是什么数据？"]
  en: ["Which line item is charted in the columns?", "What metric is the column chart plotting?"]
item_year:
  zh: ["帮我看下{year}年度的{item}", "这家公司{year}年{item}有多少？"]
  en: ["Give me {item} for {year}.", "How much {item} did it report for fiscal {year}?"]
stated_item:
  zh: ["这页报告披露的{item}为多少？", "请找出这段话里的{item}金额"]
  en: ["How much {item} does this excerpt report?", "Find the amount of {item} in the text."]
report_year:
  zh: ["这页内容出自哪年的年度报告？", "报告期是哪一年？"]
  en: ["This excerpt is from the report for which year?", "Which financial year is being discussed?"]
top_year:
  zh: ["这几年里{item}的峰值在哪一年？", "哪个年度{item}最大？"]
  en: ["Which year was the peak for {item}?", "When was {item} at its greatest among these years?"]
bottom_year:
  zh: ["这几年里{item}的低点在哪一年？", "哪个年度{item}最小？"]
  en: ["Which year was the low point for {item}?", "When was {item} at its least among these years?"]
growth:
  zh: ["{item}在{year}年的同比变动幅度是多少？", "帮我算下{year}年{item}的增长率"]
  en: ["Work out the YoY growth rate of {item} for {year}.", "In percent, how did {year} {item} compare with the year before?"]
difference:
  zh: ["{item}从{before}年到{year}年变动了多少金额？", "{year}年{item}较{before}年的增减额是多少？"]
  en: ["In money terms, what was the change in {item} between {before} and {year}?", "Subtract {before} {item} from {year} {item}."]
total:
  zh: ["把所列年份的{item}求和是多少？", "这些年度累计{item}有多少？"]
  en: ["What does {item} total across all these years?", "Give the cumulative {item} for the years listed."]
margin:
  zh: ["帮我算下{year}年的销售净利率", "{year}年净利润除以营业收入是百分之多少？"]
  en: ["Work out the {year} net margin.", "For {year}, express net profit as a percentage of operating revenue."]
debt_ratio:
  zh: ["帮我算下{year}年末的资产负债率", "{year}年总负债除以总资产是百分之多少？"]
  en: ["Work out the {year} ratio of liabilities to assets, in percent.", "For {year}, express total liabilities as a percentage of total assets."]
absent_item:
  zh: ["截图上写的{item}是多少？", "请读出图片里的{item}"]
  en: ["Read the {item} off this screenshot.", "According to this image, what's the {item}?"]
absent_study:
  zh: ["截图里{study}的读数是多少？", "请读出图片中的{study}值"]
  en: ["Read the {study} off this screenshot.", "Where does the {study} drawn in this image stand?"]
