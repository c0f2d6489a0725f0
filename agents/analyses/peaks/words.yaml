# The words of a question about the month or quarter in which something peaks, as [Chinese, English].
version: 1
words:
  max:
    - 见顶|(达到|出现|迎来)[了](峰值|高峰|顶峰|最高点|最高峰|高点)|高峰期
    - peaked|peaking|(hit|reach|reached) [its|their] (peak|high)
  min:
    - 见底|触底|(达到|出现|跌到|跌至)[了](低谷|谷底|最低点|低点)
    - bottomed [out]|bottom out|troughed|(hit|reach|reached) [its|their] (low|trough)
  within:  # the comparison is with the rest of the year
    - "(一年|全年|当年|年内|一整年)[之中|当中|中|里|内]|(各|所有|12个|十二个)月[份](中|里)"
    - "[in|for|during] [any month of] year|(yearly|annual) basis|of (all|any) months"
  hypothesis:
    - "[这个|这一|该|此|上述|这种](假设|假说|猜想|推测|规律|说法|结论)|(多少|几)[家|只]符合|理论上|按理[说]|照理[说]|我(猜|认为|觉得)"
    - "[this|that|my] (hypothesis|assumption|conjecture|claim|pattern|theory)|(fit|fits|follow) (this|that)|in theory|theoretically|i (guess|think|suspect)"
  idle:
    - "每年|会|应该|应当|通常|往往|一般|检验|成立|如此|是这样|此时|这时|届时|自身|各自"
    - "(every|each) year|fit|fits|hold|holds|held|true|test|follow|followed|bear out|usually|tend to|ought to|at that time"

# A clause that opens so gives a reason, and one with these words narrows the question.
reason: "是?因为|由于|毕竟|鉴于|考虑到|众所周知|(?:because|due to|thanks to|since|as|given)\\b"
supposing: "^(?:有人说|都说|据说|听说|人们常说|people say|they say|it is said)|会不会"  # the idea that is then tested
narrowing: "只|仅|限|除|\\b(?:only|just|except|limit|restrict)"
