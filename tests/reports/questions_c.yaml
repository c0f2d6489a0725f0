# Model-labelled: written and checked by a model against the pypdf text; no human review.
# pages: PDF pages, counted from 1.
- question: "海翔药业的CDMO业务都跟哪些跨国药企合作？"
  report: "002099"
  pages: [12, 14]
- question: "海翔药业手里一共有多少项发明专利？"
  report: "002099"
  pages: [13]
- question: "Did any of 海翔药业's plants pass a US FDA inspection in 2019?"
  report: "002099"
  pages: [13, 14]
- question: "海翔药业2019年销售费用为什么涨了这么多？"
  report: "002099"
  pages: [19, 165]
- question: "海翔药业哪个募投项目不做了，剩下的钱用到哪里去了？"
  report: "002099"
  pages: [23, 24, 191]
- question: "医保控费和集采这些政策会给海翔药业带来什么风险？"
  report: "002099"
  pages: [11, 26]
- question: "海翔药业的子公司2019年有没有因为环保问题被罚款？罚了多少？"
  report: "002099"
  pages: [47]
- question: "How many shares did 海翔药业 repurchase under its buyback programme, and what did it pay in total?"
  report: "002099"
  pages: [43, 49]
- question: "海翔药业大股东质押了多少股票？"
  report: "002099"
  pages: [50]
- question: "海翔药业员工的学历结构怎么样，本科以上有多少人？"
  report: "002099"
  pages: [64]
- question: "海翔药业独立董事2019年出席董事会的情况如何？"
  report: "002099"
  pages: [68]
- question: "What key audit matters did the auditor identify in 海翔药业's 2019 accounts?"
  report: "002099"
  pages: [74, 75]
- question: "海翔药业商誉减值测试用的折现率是多少？"
  report: "002099"
  pages: [148]
- question: "海翔药业的子公司盐城瓯华为什么停产？"
  report: "002099"
  pages: [194]
- question: "How much did 海翔药业 buy from its related party 江西华邦药业 in 2019?"
  report: "002099"
  pages: [39, 187]
- question: "四方科技是接了订单才生产，还是先备货再卖？"
  report: "603339"
  pages: [8]
- question: "What is 四方科技's share of the global tank container market?"
  report: "603339"
  pages: [10]
- question: "四方科技2019年主营业务毛利率下滑的原因是什么？"
  report: "603339"
  pages: [11]
- question: "四方科技2019年罐箱卖了多少台，年底还剩多少库存？"
  report: "603339"
  pages: [12]
- question: "四方科技2020年打算推出哪些新产品？"
  report: "603339"
  pages: [19]
- question: "How does 四方科技 expect COVID-19 to affect its business?"
  report: "603339"
  pages: [19, 20]
- question: "四方科技2019年度的分红方案是什么，有没有送转股？"
  report: "603339"
  pages: [2, 21]
- question: "四方科技给子公司提供了多少担保？"
  report: "603339"
  pages: [33, 34, 111]
- question: "四方科技前十大股东里有没有谁是亲戚？"
  report: "603339"
  pages: [44]
- question: "Has any senior executive of 四方科技 resigned recently, and why?"
  report: "603339"
  pages: [51]
- question: "四方科技一共有多少员工，其中生产人员多少？"
  report: "603339"
  pages: [52]
- question: "四方科技2019年开了几次董事会？"
  report: "603339"
  pages: [53, 54]
- question: "四方科技一年付给会计师事务所多少审计费？"
  report: "603339"
  pages: [29]
- question: "When does 四方科技 recognise revenue on equipment that needs installation?"
  report: "603339"
  pages: [56, 87]
- question: "四方科技2019年的股权激励费用为什么是负数？"
  report: "603339"
  pages: [143, 153]
