# Headcount and management pay.
version: 1
tables:
  lc_staff:
    zh: 员工构成|(员工|职工|人员|人才)(构成|结构|情况)|员工(分类|分布|组成)
    en: >-
      staff breakdown|(staff|employee|workforce|personnel) (breakdown|structure|composition|mix)|talent (structure|composition|mix)|
      (staff|employee|workforce|personnel) (makeup|make up|distribution|classification)
    about: >-
      A headcount per EndDate and category. Use MergeMark = 1 (2 parent), year-end rows and one ClassfiedMethod: 9000 total, 3000 role,
      5000 education, 7000 age, 9300 retirees. TypeCode gives the category. Roles and education are not crossed. Divide to get shares.
    shape: list
    of: {share: CompanyCode}
    time: EndDate
    over: last
    defaults:
      - {sql: MergeMark = 1, say: [员工数取合并口径, Headcount is for the group]}
    name: TypeName
    amount: total
    show: [TypeName, EmployeeSum]
    verbs: [雇|雇佣|雇用|学历|学位|在职|在岗|用工|招|工作, employ|employed|degree|employing|work|worked|working|hold|holding|held|education|qualification]
    conditions:
      consolidated:
        zh: 合并报表|合并|合并(口径|财务报表|财报|报表口径)
        en: consolidated|consolidated [financial] (statement|report|account|basis)|group (basis|level)
        sql: MergeMark = 1
        version: true
      parent:
        zh: 母公司报表|母公司|母公司(口径|单体|本部|财务报表|报表口径)|单体(报表|口径)|非合并[报表]
        en: >-
          parent company|parent (company|only|company only) [statement|financial statement|basis|level]|
          (standalone|stand alone|unconsolidated) [statement|basis]|~parent
        sql: MergeMark = 2
        version: true
      by_role:
        zh: 专业构成|(岗位|职能)(构成|结构|分布)|~按(岗位|专业|职能)[分|划分]|专业(结构|分布)|按岗位|岗位(类别|类型)
        en: ~by role|~by (function|profession|job)|(professional|job|functional|occupational) (composition|structure|breakdown|distribution)|~by job (category|type|function)
        sql: ClassfiedMethod = 3000
      by_education:
        zh: 学历构成|学历(结构|分布)|[受]教育程度[构成]|~按学历[分|划分]
        en: ~by education|(education|educational) (level|breakdown|background|structure)|(education|educational|academic) (composition|distribution|attainment|mix)
        sql: ClassfiedMethod = 5000
      by_age: {zh: "年龄结构|年龄(构成|分布)|~按年龄[分|划分]", en: ~by age|age (structure|breakdown|distribution)|age (composition|mix|profile), sql: ClassfiedMethod = 7000}
    columns:
      TypeName: {zh: "~人员类别|~类别[名称]", en: ~staff category|~category}
      EmployeeSum: {zh: ~该类人数|~各类人数, en: ~people in the category, unit: people}
      EndDate: {zh: ~报告期|~截止日期, en: ~report period|~reporting period}
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露)(日期|时间)
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~发布|~公布|~披露|~公告, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      total:
        zh: 员工总数|[在职](员工|职工|雇员)[总数|人数|数量|数|总人数|规模]|人员(总数|规模)|~总人数|员工(总量|合计)|职员[总数|人数|数量|数]|在岗(员工|职工)[人数|总数]|从业(人员|人数)|用工(人数|总数|规模)|人员(数量|人数)|人手|全员|全体员工|年末人数
        en: >-
          employees|[total] (employees|staff|headcount|workforce)|(employee|staff) (count|headcount|size|numbers)|head count|
          [total] (workers|personnel|staff members)|(active|in service|on job|serving) (employees|staff)|(workforce|personnel|team) (size|count)|
          (employee|staff) (total|strength|base)|manpower|people (employed|work|worked)|all (staff|employees)|whole workforce
        sql: EmployeeSum
        unit: people
        where: ClassfiedMethod = 9000
      retirees:
        zh: 离退休人数|(离退休|退休|离退)(人员|员工|职工)[人数|数量|数]|(退休|离退)人数|退休(职工|员工)总数
        en: retirees|retired (staff|employees|personnel|workers)|retired (people|persons|staff members)|pensioners
        sql: EmployeeSum
        unit: people
        where: ClassfiedMethod = 9300
      # By role
      technical:
        zh: 技术人员|技术(人员|员工)[人数|数量|数]|技术+(人员|人员人数|人员数量)|技术(岗|岗位|类)[人员|员工|人数]|工程技术人员|技术员
        en: >-
          technical staff|(technical|tech)+(staff|personnel|employees|workers|headcount)|(technical|tech) (staff|personnel|employees|workers|headcount)|technicians|
          (technical|technology) (staff members|people|professionals|roles|positions)|technology (staff|personnel)|engineers
        sql: EmployeeSum
        unit: people
        where: TypeCode = 3035
      production:
        zh: 生产人员|生产(人员|员工)[人数|数量|数]|生产+(人员|人员人数|人员数量)|生产工人|生产(岗|岗位|类)[人员|员工|人数]|一线(员工|工人)|工人
        en: >-
          production staff|(production|manufacturing)+(staff|personnel|employees|workers|headcount)|
          (production|manufacturing) (staff|personnel|employees|workers|headcount)|production (staff members|people|roles|positions)|factory (workers|staff)
        sql: EmployeeSum
        unit: people
        where: TypeCode = 3031
      sales:
        zh: 销售人员|销售(人员|员工)[人数|数量|数]|销售+(人员|人员人数|人员数量)|营销人员|销售(岗|岗位|类)[人员|员工|人数]|销售员|销售团队[人数|规模]
        en: >-
          sales staff|how many [are|were|work] in sales|sales+(staff|personnel|employees|workers|headcount)|sales (staff|personnel|employees|workers|headcount)|salespeople|sales force|
          sales (staff members|people|team|representatives|reps|roles|positions)|salesperson|salesmen
        sql: EmployeeSum
        unit: people
        where: TypeCode = 3034
      finance:
        zh: 财务人员|财务(人员|员工)[人数|数量|数]|财务+(人员|人员人数|人员数量)|财务(岗|岗位|类)[人员|员工|人数]|会计人员
        en: >-
          finance staff|(finance|financial|accounting)+(staff|personnel|employees|workers|headcount)|
          (finance|financial|accounting) (staff|personnel|employees|workers|headcount)|(finance|financial) (staff members|people|team|roles)
        sql: EmployeeSum
        unit: people
        where: TypeCode = 3050
      administrative:
        zh: 行政人员|行政(人员|员工)[人数|数量|数]|行政+(人员|人员人数|人员数量)|行政管理人员[人数|数量]|行政(岗|岗位|类)[人员|员工|人数]
        en: >-
          administrative staff|(administrative|admin)+(staff|personnel|employees|workers|headcount)|
          (administrative|admin) (staff|personnel|employees|workers|headcount)|administration (staff|personnel)|administrative (staff members|people|roles)
        sql: EmployeeSum
        unit: people
        where: TypeCode IN (3010, 3015)
      managerial: {zh: ~管理人员|~管理人员(人数|数量), en: ~managerial staff, sql: EmployeeSum, unit: people, where: TypeCode = 3013}
      business: {zh: 业务人员|业务人员(人数|数量|数), en: business staff|business personnel, sql: EmployeeSum, unit: people, where: TypeCode = 3030}
      purchasing: {zh: 采购人员|采购人员(人数|数量|数), en: purchasing staff|procurement (staff|personnel), sql: EmployeeSum, unit: people, where: TypeCode = 3032}
      marketing: {zh: 市场人员|市场人员(人数|数量|数), en: marketing staff|marketing personnel, sql: EmployeeSum, unit: people, where: TypeCode = 3033}
      service: {zh: 客服人员|客服人员(人数|数量|数), en: customer service staff, sql: EmployeeSum, unit: people, where: TypeCode = 3060}
      research: {zh: ~研发人员|~研发人员(人数|数量|数), en: ~R&D staff|~R&D (personnel|employees), sql: EmployeeSum, unit: people, where: TypeCode = 3037}
      # By education
      doctors:
        zh: 博士人数|博士[研究生|及以上|以上][学历][员工|人员][人数|数量]|博士(学位|生)[员工|人员|人数]
        en: >-
          PhDs|PhD (holders|staff|employees)|doctorate [holders]|doctoral degree [holders]|PhD [degree]|Ph.D. [degree] [holders]|
          (doctoral|doctorate|doctor) (degree|staff|employees|personnel)|doctors
        sql: EmployeeSum
        unit: people
        where: TypeCode IN (5005, 5010)
      masters:
        zh: 硕士人数|硕士[研究生][学历][员工|人员][人数|数量]|硕士(学位|生)[员工|人员|人数]
        en: master's degree holders|masters [degree]|master degree (holders|staff|employees|personnel)
        sql: EmployeeSum
        unit: people
        where: TypeCode = 5015
        note: [未单列博士的公司，硕士人数可能含博士, "Where a company does not list PhDs apart, they may be among the masters"]
      postgraduates:
        zh: >-
          硕士及以上人数|(硕士|研究生|硕士研究生)[学历](及以上|以上|或以上)[学历][员工|人员|人数]|研究生[学历][员工|人员|人数]|硕士或研究生[学历][及以上]|
          硕博[人数]
        en: >-
          postgraduates|postgraduate (staff|employees|degree)|(masters|postgraduate|graduate) [degree] (or|and) (above|higher)|
          (masters|postgraduate|graduate) [degree] (or|and) (above|higher) [degree|education]|at least (masters|postgraduate) [degree]|graduate degree [holders]|
          postgraduate (education|qualification)|advanced degree [holders]
        sql: EmployeeSum
        unit: people
        where: TypeCode IN (5005, 5010, 5015)
      bachelors:
        zh: 本科人数|[大学]本科[生][学历][员工|人员][人数|数量]|学士[学位][员工|人员|人数]|本科学位
        en: >-
          bachelor's degree holders|bachelors [degree]|undergraduates|undergraduate degree [holders]|
          (bachelor|undergraduate) [degree] (staff|employees|personnel|education|qualification)
        sql: EmployeeSum
        unit: people
        where: TypeCode = 5020
      graduates:
        zh: 本科及以上人数|本科[学历](及以上|以上|或以上)[学历][员工|人员|人数]
        en: staff with a bachelor's degree or above|(bachelors|undergraduate) [degree] (or|and) (above|higher)|at least (bachelors|undergraduate) [degree]
        sql: EmployeeSum
        unit: people
        where: TypeCode IN (5005, 5010, 5015, 5020)
      college:
        zh: 大专人数|(大专|专科)[学历][员工|人员][人数|数量]
        en: >-
          junior college graduates|(junior college|associate degree|college diploma) [holders|staff]|(college|associate) (degree|diploma|education) [holders]|
          junior college (degree|diploma|education)
        sql: EmployeeSum
        unit: people
        where: TypeCode = 5025
      college_and_above:
        zh: 大专及以上人数|(大专|专科)[学历](及以上|以上)[学历][员工|人员|人数]
        en: staff with junior college or above|junior college (or|and) (above|higher)
        sql: EmployeeSum
        unit: people
        where: TypeCode IN (5005, 5010, 5015, 5020, 5025)
      secondary:
        zh: 高中及中专人数|(高中及中专|高中中专|高中|中专)[学历][员工|人员|人数]
        en: high school graduates|(high|secondary) school [staff|education]
        sql: EmployeeSum
        unit: people
        where: TypeCode = 5030
      other_education: {zh: "其他学历人数|其他学历[员工|人员]", en: staff with other education, sql: EmployeeSum, unit: people, where: TypeCode = 5099}
      # By age
      up_to_30:
        zh: 30岁及以下员工|30岁[及]以下[员工|人员][人数]
        en: staff aged 30 or under|(staff|employees) (under|aged under) 30
        sql: EmployeeSum
        unit: people
        where: ClassfiedMethod = 7000 AND OldestAge <= 30
      from_30_to_50:
        zh: 30至50岁员工|(30|31)(至|到|-)50岁[员工|人员][人数]
        en: staff aged 30 to 50|employees aged 30 to 50
        sql: EmployeeSum
        unit: people
        where: ClassfiedMethod = 7000 AND YoungestAge >= 30 AND OldestAge <= 50
      over_50:
        zh: 50岁以上员工|50岁[及]以上[员工|人员][人数]
        en: staff aged over 50|(staff|employees) over 50
        sql: EmployeeSum
        unit: people
        where: ClassfiedMethod = 7000 AND YoungestAge >= 50

  lc_rewardstat:
    zh: 管理层报酬统计|薪酬情况
    en: management pay summary
    about: >-
      Pay of directors, supervisors and executives for a period (EndDate); use year-end rows, as some are interim or from prospectuses.
      High3Directors and High3Managers each cover three people together.
    shape: period
    of: {share: CompanyCode}
    time: EndDate
    prefer: InfoPublDate DESC
    show: [TotalYearPay, NumPayManagers, High3Directors, High3Managers]
    verbs: [领取|领|拿|支付|发放|获得|给|发, paid|receive|received|earn|earned|pay|paying|get|got]
    columns:
      EndDate: {zh: ~报告期|~截止日期, en: ~report period|~reporting period}
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露)(日期|时间)
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~发布|~公布|~披露|~公告, ~announce|~announced|~disclose|~disclosed|~publish|~published|~release|~released]
      NumPayManagers:
        zh: 领取报酬的管理层人数|(领取报酬|领取薪酬|领薪)[管理层|高管|管理人员]人数|~(管理层|高管)人数|(领取报酬|领取薪酬|领薪|拿薪酬)(管理者|董监高|人员)[人数|数量]|(管理层|高管)领(薪|取报酬)人数
        en: >-
          managers paid|paid (managers|executives)|(managers|executives|management personnel|management) [who] (received|receiving) (pay|compensation|remuneration)|
          (managers|executives|management personnel|management members|management staff|management) [who|that] (receive|received|receiving|drew|drawing) (pay|compensation|remuneration|salary|salaries)|
          (compensated|remunerated|salaried|paid) (managers|executives|management personnel|management members)|paid members of management
        unit: people
        over: last
      TotalYearPay:
        zh: >-
          管理层报酬总额|[年度](报酬|薪酬)总额|(管理层|高管|董监高)[年度|总](薪酬|报酬|薪资|年薪|工资)[总额]|(管理层|高管|董监高)+(薪酬|报酬|薪资|年薪|薪酬总额|报酬总额)|~[总](薪酬|报酬)|
          (高级管理人员|管理人员|管理团队|高管团队|董事监事和高管)[年度|总](薪酬|报酬|薪资|年薪|工资)[总额]|年度(薪酬|报酬)|~[总](年薪|薪资|工资)[总额]
        en: >-
          total management pay|(management|executive) (pay|compensation|remuneration|salary|salaries)|(management|executives)+(pay|compensation|remuneration)|
          total [annual] (compensation|remuneration)|~compensation|~remuneration|~pay|
          (senior management|senior executive|management team|managerial|exec|leadership) [annual] (pay|compensation|remuneration|salary|salaries|comp)|
          (management|executive) (annual (pay|compensation|remuneration|salary)|comp|wages)|(management|executives)+(salary|salaries)|
          annual (compensation|remuneration)|~salary
        unit: yuan
        over: ytd
      High3Directors:
        zh: 前三名董事报酬|前(三|3)[名|位|大]董事(报酬|薪酬|薪资|年薪|工资)[总额]|前(三|3)[名|位|大]董事+(报酬|薪酬|薪资|年薪)|(报酬|薪酬|金额)最高的前(三|3)[名|位]董事[报酬|薪酬][总额]|前(三|3)[名|位|大]董事
        en: >-
          pay of the top three directors|(top three|top 3|three highest paid) directors+(pay|compensation|remuneration|salary|salaries)|
          (top three|top 3) (highest paid|paid) directors+(pay|compensation|remuneration|salary|salaries)|(three|3) (best|highest) paid directors|
          (top three|top 3) directors
        unit: yuan
        over: ytd
      High3Managers:
        zh: 前三名高管报酬|前(三|3)[名|位|大](高管|高级管理人员)(报酬|薪酬|薪资|年薪|工资)[总额]|前(三|3)[名|位|大]高管+(报酬|薪酬|薪资|年薪)|(报酬|薪酬|金额)最高的前(三|3)[名|位](高管|高级管理人员)[报酬|薪酬][总额]|前(三|3)[名|位|大](高管|高级管理人员)
        en: >-
          pay of the top three executives|(top three|top 3|three highest paid) (executives|managers|senior managers)+(pay|compensation|remuneration|salary|salaries)|
          (top three|top 3|three highest paid) (senior executives|senior management|management personnel|highest paid executives|execs)+(pay|compensation|remuneration|salary|salaries|comp)|
          (three|3) (best|highest) paid (executives|managers)|(top three|top 3) (executives|senior managers|senior executives|execs)|
          [combined] (pay|compensation|remuneration) of (three|3) (best|highest) paid (execs|executives|managers)|(three|3) (best|highest) paid execs|
          (three|3) (best|highest) paid (senior managers|senior executives)|top (three|3) highest paid (executives|senior managers|senior executives)
        unit: yuan
        over: ytd
      TotalIndeSupeYearPay:
        zh: 独立董事津贴|独董津贴|独立董事(薪酬|报酬|年薪)|独董(薪酬|报酬)
        en: >-
          allowance per independent director|independent director (allowance|fee)|independent director (subsidy|stipend|pay|compensation|remuneration)|
          (allowance|subsidy) (for|of) independent directors
        unit: yuan
        over: ytd
      TotalIndeSubsidy: {zh: 独立董事津贴总额|独董津贴总额, en: total independent director allowances, unit: yuan, over: ytd}
      pay_per_manager:
        zh: 管理层人均薪酬|(管理层|高管|董监高)人均(薪酬|报酬|年薪)|~人均(薪酬|报酬|年薪)|领取报酬的管理层人均(报酬|薪酬)|管理层领薪的人均|~领薪的人均|~人均
        en: >-
          pay per manager|(pay|compensation|remuneration) per (manager|executive)|per capita (management|executive) (pay|compensation|remuneration)|
          ~per capita (pay|compensation|remuneration|salary)|
          [average] (pay|compensation|remuneration|salary) per [paid] (member of management|manager|executive|management member)
        unit: yuan
        over: none
        sql: 1.0 * TotalYearPay / NumPayManagers
