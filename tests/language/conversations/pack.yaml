# The relations and formulas that the built-in pack defines.

an industry at three levels:
- zh: 澄海医药的一级行业、二级行业和三级行业分别是什么？
  en: What are Clearsea Pharma's first-level industry, second-level industry and third-level industry?
  sql: SELECT FirstIndustryName, SecondIndustryName, ThirdIndustryName FROM industry WHERE name = '澄海医药'
  says: ["(一级|level.1) {0}", "(二级|level.2) {1}", "(三级|level.3) {2}"]
  assumes: (申万|Shenwan) 2021

the members of an industry:
- zh: 医药生物行业有哪些公司？
  en: Which companies are in the 医药生物 industry?
  sql: SELECT name FROM industry WHERE FirstIndustryName = '医药生物'
  says: "{0}"

the members of a concept leave out those that left:
- zh: 云计算概念有哪些股票？
  en: Which stocks are in the Cloud Computing concept?
  sql: SELECT name FROM concept WHERE ConceptName = '云计算' AND OutDate IS NULL
  says: "{0}"

the concepts of a share:
- zh: 墨石软件属于哪些概念板块？
  sql: SELECT ConceptName FROM concept WHERE name = '墨石软件' AND OutDate IS NULL
  says: "{0}"
  never: 储能|创新药

the members of an index:
- zh: 示例10指数现在有哪些成分股？
  en: What are the current constituents of the Sample 10 Index?
  sql: SELECT name FROM lc_indexcomponent JOIN share ON InnerCode = SecuInnerCode WHERE IndexInnerCode = 300001 AND OutDate IS NULL
  says: "{0}"

the companies of a province:
- zh: 注册在广东省的上市公司有哪些？
  en: Which listed companies are registered in Guangdong?
  sql: SELECT name FROM profile WHERE RegAddr LIKE '广东省%'
  says: "{0}"

the largest holder:
- zh: 萤火新能2020年末的第一大股东是谁？持股比例是多少？
  en: Who was Firefly New Energy's largest shareholder at the end of 2020? What percentage did it hold?
  sql: SELECT SHList, PCTOfTotalShares FROM holder WHERE name = '萤火新能' AND day = '2020-12-31' AND SHNo = 1
  says: ["{0}", "{1}%"]
  not_sql: SELECT SHList FROM holder WHERE name = '萤火新能' AND day = '2020-12-31' AND SHNo > 1

what a holder holds:
- zh: 2021年末，哪些公司的前十大股东中有示例社保基金一零一组合？
  en: Which companies had 示例社保基金一零一组合 among their top ten shareholders at the end of 2021?
  sql: SELECT name FROM holder WHERE SHList = '示例社保基金一零一组合' AND day = '2021-12-31'
  says: "{0}"

what a controller controls:
- zh: 实际控制人是示例国有资产管理局的公司有哪些？
  en: Which companies have 示例国有资产管理局 as their actual controller?
  sql: SELECT name FROM lc_actualcontroller JOIN share USING (CompanyCode) WHERE ControllerName = '示例国有资产管理局'
  says: "{0}"

the funds of a manager:
- zh: 孔示例管理哪些基金？
  en: Which funds does 孔示例 manage?
  sql: SELECT name FROM fund WHERE Manager = '孔示例'
  says: "{0}"

the funds of a firm:
- zh: 白鹭基金旗下有多少只基金？
  en: How many funds does 白鹭基金 manage?
  sql: SELECT COUNT(*) FROM fund JOIN mf_investadvisoroutline USING (InvestAdvisorCode) WHERE InvestAdvisorAbbrName = '白鹭基金'
  says: "{0}"

margins:
- zh: 稻香食品2021年的毛利率和净利率是多少？
  en: What were Ricefield Foods' gross margin and net margin in 2021?
  sql: SELECT 100 - 100 * OperatingCost / OperatingRevenue, 100 * NetProfit / OperatingRevenue FROM income
    WHERE name = '稻香食品' AND day = '2021-12-31'
  says: ["(毛利率|gross) {0}%", "(净利率|net) {1}%"]

returns:
- zh: 云帆科技2020年的ROE和ROA是多少？
  en: What were Cloudsail Technology's ROE and ROA in 2020?
  sql: SELECT 100 * NPParentCompanyOwners / SEWithoutMI, 100 * NetProfit / TotalAssets
    FROM income JOIN balance USING (name, day) WHERE name = '云帆科技' AND day = '2020-12-31'
  says: ["(净资产收益率|ROE|return on equity) {0}%", "(总资产收益率|ROA|return on assets) {1}%"]

leverage and liquidity:
- zh: 萤火新能2021年末的资产负债率、流动比率和速动比率是多少？
  en: What were Firefly New Energy's debt ratio, current ratio and quick ratio at the end of 2021?
  sql: SELECT 100 * TotalLiability / TotalAssets, TotalCurrentAssets / TotalCurrentLiability,
    (TotalCurrentAssets - Inventories) / TotalCurrentLiability FROM balance WHERE name = '萤火新能' AND day = '2021-12-31'
  says: ["(资产负债率|debt) {0}%", "(流动比率|current ratio) {1}", "(速动比率|quick ratio) {2}"]

turnover is over the mean of the opening and closing balances:
- zh: 松涛制药2021年的存货周转率是多少？
  en: What was Pinewave Pharmaceutical's inventory turnover in 2021?
  sql: SELECT OperatingCost / (SELECT AVG(Inventories) FROM balance WHERE name = i.name AND day IN ('2020-12-31', '2021-12-31'))
    FROM income i WHERE name = '松涛制药' AND day = '2021-12-31'
  says: (周转率|turnover) {0}

figures per share:
- zh: 星河酒业2020年的每股收益和每股净资产是多少？
  en: What were Starriver Liquor's EPS and book value per share in 2020?
  sql: SELECT BasicEPS, SEWithoutMI / PaidInCapital FROM income JOIN balance USING (name, day) WHERE name = '星河酒业' AND day = '2020-12-31'
  says: ["(每股收益|EPS|earnings per share) {0}", "(每股净资产|book value per share|net assets per share) {1}"]

growth on the year:
- zh: 萤火新能2021年营业收入同比增长了多少？用百分比表示。
  en: What was Firefly New Energy's year-on-year revenue growth in 2021?
  sql: SELECT 100 * (b.OperatingRevenue / a.OperatingRevenue - 1) FROM income a JOIN income b USING (name)
    WHERE name = '萤火新能' AND a.day = '2020-12-31' AND b.day = '2021-12-31'
  says: "{0}%"
  never: 减少|下降|decreas|fell

growth on the quarter compares single quarters:
- zh: 萤火新能2021年第三季度单季营业收入的环比增长率是多少？
  en: What was the quarter-on-quarter growth of Firefly New Energy's single-quarter revenue in 2021Q3?
  sql: SELECT 100 * ((c.OperatingRevenue - b.OperatingRevenue) / (b.OperatingRevenue - a.OperatingRevenue) - 1)
    FROM income a JOIN income b USING (name) JOIN income c USING (name)
    WHERE name = '萤火新能' AND a.day = '2021-03-31' AND b.day = '2021-06-30' AND c.day = '2021-09-30'
  says: "{0}%"

a single quarter from the year to date:
- zh: 云帆科技2020年第四季度单季度的净利润是多少？
  en: What was Cloudsail Technology's net profit in the fourth quarter of 2020 alone?
  sql: SELECT b.NetProfit - a.NetProfit FROM income a JOIN income b USING (name)
    WHERE name = '云帆科技' AND a.day = '2020-09-30' AND b.day = '2020-12-31'
  says: (净利润|net profit) {0}
  not_sql: SELECT NetProfit FROM income WHERE name = '云帆科技'

the trailing twelve months:
- zh: 截至2021年6月30日，云帆科技的营业收入TTM是多少？
  en: What was Cloudsail Technology's trailing twelve months revenue as of June 30, 2021?
  sql: SELECT SUM(IIF(day = '2020-06-30', -OperatingRevenue, OperatingRevenue)) FROM income
    WHERE name = '云帆科技' AND day IN ('2020-06-30', '2020-12-31', '2021-06-30')
  says: "{0}"
