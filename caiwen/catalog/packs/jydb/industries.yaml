# Industries and concepts, and the companies in them.
version: 1
tables:
  industries:
    shape: profile
    view: >-
      SELECT Name, MIN(Level) AS Level FROM (
      SELECT FirstIndustryName AS Name, 1 AS Level FROM lc_exgindustry WHERE Standard = 38
      UNION SELECT SecondIndustryName, 2 FROM lc_exgindustry WHERE Standard = 38
      UNION SELECT ThirdIndustryName, 3 FROM lc_exgindustry WHERE Standard = 38) AS levels
      WHERE Name IS NOT NULL GROUP BY Name
    of: {industry: Name}
    conditions:
      first: {zh: "[申万]一级行业", en: "[Shenwan] (level 1|first level|level one|primary) industry", sql: Level = 1}
      second: {zh: "[申万]二级行业", en: "[Shenwan] (level 2|second level|level two|secondary) industry", sql: Level = 2}
      third: {zh: "[申万]三级行业", en: "[Shenwan] (level 3|third level|level three|tertiary) industry", sql: Level = 3}

  lc_exgindustry:
    about: >-
      A company's stay in an industry under one Standard (38 Shenwan 2021, 24 Shenwan 2014, 22 CSRC, 37 CITIC), from
      InfoPublDate to CancelDate. Current: IfPerformed = 1. Use the name columns; count distinct companies.
    shape: spell
    of:
      share: CompanyCode
      industry: FirstIndustryName|SecondIndustryName|ThirdIndustryName=Name
      csrc_industry: {key: FirstIndustryName|SecondIndustryName=Name, where: Standard = 22}
    time: InfoPublDate
    until: CancelDate
    defaults:
      - {sql: Standard = 38, say: [行业按申万2021版分类, Industries follow Shenwan 2021]}
    columns:
      FirstIndustryName:
        zh: 一级行业|[所属][申万]一级行业[名称]|[所属]行业
        en: level-1 industry|[Shenwan] (level 1|first level|level one|primary) industry|industry|sector
        refers: industry
      InfoPublDate: {zh: ~发布日期, en: ~publication date, verbs: [~发布|~公布|~纳入, ~published|~included]}
    conditions:
      csrc: {zh: "证监会[行业分类|分类|标准]", en: "CSRC [classification|standard]", sql: Standard = 22, version: true}
