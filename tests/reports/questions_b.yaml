# Model-labelled.
- question: "海翔药业2019年经营活动产生的现金流量净额是多少？"
  report: "002099"
  pages: [7, 20, 89, 172]
- question: "海翔药业2019年第四季度单季的归母净利润有多少？"
  report: "002099"
  pages: [8]
- question: "海翔药业2019年对前五大客户的依赖程度如何，销售额占比多少？"
  report: "002099"
  pages: [18]
- question: "海翔药业的董事长2019年拿了多少年薪？"
  report: "002099"
  pages: [62]
- question: "海翔药业截至2019年累计回购了多少股份，一共花了多少钱？"
  report: "002099"
  pages: [43, 49]
- question: "海翔药业2019年年报认为公司的核心竞争力有哪些？"
  report: "002099"
  pages: [13]
- question: "海翔药业在盐城的工厂2019年为什么停产？"
  report: "002099"
  pages: [194]
- question: "海翔药业2019年哪些子公司因高新技术企业资格享受所得税优惠？"
  report: "002099"
  pages: [122, 123]
- question: "浙江海翔药业股份有限公司2019年末的短期借款余额是多少？"
  report: "002099"
  pages: [21, 79, 150, 184]
- question: "海翔药业2019年卖了多少吨染料？"
  report: "002099"
  pages: [17]
- question: "002099对2020年的工作有什么安排？"
  report: "002099"
  pages: [26]
- question: "海翔药业2019年卷入了哪些官司，结果怎么样？"
  report: "002099"
  pages: [36, 37]
- question: "海翔药业原本计划在内蒙古合资建的化工公司后来怎么样了？"
  report: "002099"
  pages: [191]
- question: "Who ultimately controls 海翔药业, according to its 2019 annual report?"
  report: "002099"
  pages: [51, 52, 53, 186]
- question: "What was the net foreign exchange gain or loss of 002099 in 2019?"
  report: "002099"
  pages: [166]
- question: "四方科技2019年末的总资产是多少？"
  report: "603339"
  pages: [5, 60, 61, 146]
- question: "四方科技2019年主营业务毛利率下滑的原因是什么？"
  report: "603339"
  pages: [11]
- question: "四方科技2019年生产和卖出了多少台冷冻设备？"
  report: "603339"
  pages: [12]
- question: "四方科技2019年有多少人搞研发，占员工总数的几成？"
  report: "603339"
  pages: [14]
- question: "四方科技2019年度的利润分配和转增股本预案是什么？"
  report: "603339"
  pages: [2, 21]
- question: "四方科技的股票以前叫什么名字？"
  report: "603339"
  pages: [5]
- question: "2019年末四方科技的老板黄杰持股比例是多少？"
  report: "603339"
  pages: [43, 139]
- question: "四方科技2019年年报认为新冠疫情会给订单带来什么影响？"
  report: "603339"
  pages: [20]
- question: "四方科技2020年准备推出哪些新产品？"
  report: "603339"
  pages: [19]
- question: "603339在2019年实际核销了多少收不回来的应收账款？"
  report: "603339"
  pages: [94, 95, 148, 149]
- question: "四方科技集团股份有限公司2019年计入当期损益的政府补助有多少？"
  report: "603339"
  pages: [7, 123, 126, 132, 154]
- question: "四方科技2019年纳入合并报表的子公司有哪几家？"
  report: "603339"
  pages: [16, 17, 51, 75, 134]
- question: "四方科技2019年末还有哪处厂房没拿到房产证，账面价值多少？"
  report: "603339"
  pages: [105]
- question: "Which foreign companies did 四方科技 partner with in its freezing equipment business in 2019?"
  report: "603339"
  pages: [10]
- question: "What corporate income tax rate did 603339 itself pay in 2019, and why?"
  report: "603339"
  pages: [90]
