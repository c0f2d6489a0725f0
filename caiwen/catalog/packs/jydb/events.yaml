# Corporate events.
version: 1
tables:
  lc_credit:
    zh: 借贷|借款|贷款|借贷(事件|信息|事项)
    en: loan|borrowing|credit facility|(loan|borrowing) (event|information)
    about: >-
      A loan or credit line, not a rating; the row is updated as the matter proceeds. Date it by InfoPublDate.
      LatestLoanSum is the amount. Parties may read 本公司.
    shape: event
    of: {share: CompanyCode}
    time: InfoPublDate
    amount: LatestLoanSum
    show: [InfoPublDate, Borrower, Lender, LatestLoanSum]
    verbs: [借|借入, borrow|borrowed]
    columns:
      InfoPublDate:
        zh: ~公告日期|~[信息](发布|披露)(日期|时间)
        en: ~announcement date|~(release|publication|disclosure) date
        verbs: [~公告|~发布|~披露|~公布, ~announce|~announced|~disclose|~disclosed|~published]
      LatestLoanSum:
        zh: 借贷金额|[最新](借贷|借款|贷款)(金额|总额|额)|~金额
        en: loan amount|[latest] (loan|borrowing) amount|amount borrowed|~amount
        unit: yuan
        over: sum
      Borrower: {zh: 借款方|借入方|借款人|借贷方, en: borrower}
      Lender: {zh: 出借方|借出方|贷款方|贷款人|~跟谁借|~向谁借, en: lender|~who lent, values: local}
      YearRate: {zh: "借款年利率|借贷年利率|~[年]利率", en: "loan interest rate|~[annual] [interest] rate", unit: fraction, over: none}
      EventProcedure:
        zh: ~事件进程|~进度|~状态
        en: ~status|~progress
        codes:
          1001: [~预案, ~proposed]
          1022: [~实施完成|~完成|~成功, ~completed|~successfully]
