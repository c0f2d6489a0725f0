# Model-labelled.
- question: "海翔药业2019年的营业收入是多少？"
  report: "002099"
  pages: [7, 14, 15, 75, 83, 164]
- question: "海翔药业2019年染料行业的毛利率有多高？"
  report: "002099"
  pages: [16]
- question: "海翔药业2019年销售费用为什么涨了这么多？"
  report: "002099"
  pages: [19, 165]
- question: "海翔药业2019年年报是哪家会计师事务所审计的，签字的是哪两位？"
  report: "002099"
  pages: [7, 36, 74, 77]
- question: "海翔药业2019年度打算怎么分红，每10股能拿多少钱？"
  report: "002099"
  pages: [2, 28, 29, 192]
- question: "2019年末海翔药业的大股东押出去了多少股票？"
  report: "002099"
  pages: [50]
- question: "海翔药业2019年做商誉减值测试用的折现率是多少？"
  report: "002099"
  pages: [148]
- question: "浙江海翔药业股份有限公司2019年年报提示了哪些经营风险？"
  report: "002099"
  pages: [26, 27]
- question: "海翔药业或其子公司2019年有没有因为环保问题被罚款？罚了多少？"
  report: "002099"
  pages: [47]
- question: "002099在2019年末应收账款余额最大的客户是哪一家？"
  report: "002099"
  pages: [127]
- question: "海翔药业的子公司川南药业2019年赚了多少钱？"
  report: "002099"
  pages: [25]
- question: "海翔药业2019年终止了哪个募投项目，剩下的钱拿去干什么了？"
  report: "002099"
  pages: [23, 24, 191]
- question: "海翔药业的办公地址在哪里？"
  report: "002099"
  pages: [6]
- question: "How many people did 海翔药业 employ at the end of 2019?"
  report: "002099"
  pages: [64]
- question: "How much did 002099 spend on research and development in 2019?"
  report: "002099"
  pages: [19, 84, 166]
- question: "四方科技2019年归母净利润是多少？"
  report: "603339"
  pages: [5, 11, 21, 64, 120, 129]
- question: "四方科技2019年经营性现金流为什么大幅好转？"
  report: "603339"
  pages: [14]
- question: "四方科技2019年的罐箱在全球占多大份额？"
  report: "603339"
  pages: [10]
- question: "四方科技2019年前五名供应商的采购额占比是多少？"
  report: "603339"
  pages: [13]
- question: "四方科技的董秘是谁？"
  report: "603339"
  pages: [4, 48, 49]
- question: "四方科技2019年付给会计师事务所的财报审计费和内控审计费各是多少？"
  report: "603339"
  pages: [29]
- question: "四方科技集团股份有限公司的长期发展战略是什么？"
  report: "603339"
  pages: [18]
- question: "2019年底四方科技账上客户提前打来的货款有多少？"
  report: "603339"
  pages: [15, 60, 112]
- question: "四方科技2019年向关联方采购了多少钱的东西，对方是谁？"
  report: "603339"
  pages: [139]
- question: "四方科技2019年的股权激励费用为什么是负数？"
  report: "603339"
  pages: [143, 153]
- question: "603339在2019年末为子公司提供的担保余额是多少？"
  report: "603339"
  pages: [33, 34, 111]
- question: "四方科技2019年生产中会产生哪些污染，排放达标吗？"
  report: "603339"
  pages: [36]
- question: "四方科技的机器设备按多少年折旧？"
  report: "603339"
  pages: [83]
- question: "What were the key audit matters in the 2019 audit of 四方科技?"
  report: "603339"
  pages: [56, 57]
- question: "How much of its 2019 revenue did 603339 earn outside China?"
  report: "603339"
  pages: [12]
