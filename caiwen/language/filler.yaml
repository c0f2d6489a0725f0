# Words that are dropped, as [Chinese, English]. One belongs here only if no question's answer could depend on it:
# never a negation, a comparison, a time, or the name of anything that could be measured or filtered by.

filler.courtesy:
  - >-
    请|请问|请教|烦请|帮我|帮忙|麻烦[你]|劳驾|给我|给出|告诉我|告知|谢谢|你好|您好|我|我们|你|您|我想(知道|了解|问|看|查)|想(知道|了解|问|看)|想|
    知道|了解|能否|能不能|可否|能|可以|可|需要|要|即可|就行|就好|就够了|好的|好|顺便|另外|此外|接着|然后|再|那么|那|对了|要是|
    [非常|十分]感谢[你|您]|多谢|谢啦|谢了|辛苦[你|了]|拜托|劳烦|有劳|打扰[了|一下]|不好意思|嗨|嘿|哈喽|喂|嗯|唉|哎|呃|同学|大哥|老哥|兄弟|朋友|咱|咱们|俺|
    帮|帮帮|替我|为我|方便|能够|希望|好奇|想要|清楚|记得|听说|快速|赶紧|尽快|简单|简要|大致|直接|顺带|继续|接下来|首先|其次|最后再|还想|再问|就可以|便可|足够|行吗|好吗|好么|可以吗
  - >-
    please|kindly|(can|could|would|will) you|(tell|give|show|get) me|i (want|need|would like|'d like) [to] [know|see]|let me know|
    i|me|my|you|we|us|btw|by the way|also|so|then|ok|okay|thanks|thank you|hi|hello|quick|quickly|can|could|should|would|may|need|want|enough|sufficient|
    help|help me|assist [me]|hey|dear|pls|plz|thx|cheers|many thanks|thanks a lot|excuse me|alright|all right|well|great|got it|sure|anyway|incidentally|our|your|
    know|tell|wonder|wondering|curious|interested in|understand|learn|ask|inquire|enquire|remind me|would like|i'd like|i'm|i am|let's|let me|let us|able to|possible|
    might|must|shall|will|briefly|simply|directly|additionally|in addition|furthermore|moreover|meanwhile|finally|lastly|too|as well|again|will do|suffice

filler.request:
  - >-
    查询|查|查找|查看|查查|查下|看|看看|看下|瞧瞧|一下|下|问|问问|说|说说|说明|写出|写|报|计算|算|算算|算出|算得|测算|推算|估算|求|求出|得出|得到|统计|汇总|分析|
    筛选|筛|筛出|选出|挑出|找出|找|找到|回答|回复|答案|输出|返回|提供|显示|展示|表示|换成|换算[成|为]|折算[成|为]|只要|只看|只算|只需|仅考虑|只考虑|考虑|仅|
    使用|采用|利用|拿|取|据此|由此|据|为准|验证|确认|核实|核对|
    搜|搜索|检索|查阅|查一查|看一看|算一算|找一找|说一说|查出|查到|查明|查得|调取|提取|获取|读取|选取|挑选[出]|指出|标明|标注|注明|写明|列明|写上|附上|带上|报出|讲|讲讲|
    介绍|描述|整理|梳理|总结|归纳|盘点|判断|确定|观察|研究一下|深入分析|进一步|作答|解答|告诉|打印|呈现出|转换(成|为)|转(成|为)|折合|摊|平摊|分摊|表达|参考|参照|选用|选择|限于|仅限|只限|只统计|只计
  - >-
    answer|reply|respond|provide|give|show|find|find out|check|calculate|compute|work out|figure out|analyze|analyse|screen|filter|look up|look at|
    identify|determine|specify|state|name the|output|express|expressed|convert|just|only|consider|considering|use|using|used|take|taking|see|pull|pull up|say|
    display|query|search|search for|retrieve|fetch|extract|obtain|get me|look for|look into|select|pick|pick out|print|write|write down|present|describe|
    summarize|summarise|tally|derive|estimate|confirm|verify|examine|inspect|note|mention|point out|supply|share with me|bring up|walk me through|
    in depth|further|converted|calculated|computed|measured|presented|displayed|denominated|stated in|refer to|referring to|with reference to|purely|solely|merely

filler.particles:
  - >-
    了|在|于|是|为|有|所|被|把|将|给|对|对于|从|自|以|用|按|按照|根据|依据|依|基于|结合|针对|关于|由|向|到|至|上|内|之|之间|之内|期间|间|时|时候|时点|
    都|均|皆|也|还|还是|又|就|即|则|才|仍|仍然|依然|已|已经|正|正在|呀|啊|吧|嘛|哈|哦|啦|着|来|去|得|地|出|等|等等|者|方|面|下面|底下|通过|经|到底|究竟|大概|大约|
    后来|最终|当中的|本|自己|自身|本身|己方|截止|截至|截止(至|到)|截至到|作为|而言|来看|来说|的话|总的来说|正式|实际|实际上|过程中|相隔|间隔|时隔|经过|历时|恰好|正好|确切|准确|
    其实|确实|的确|真的|真正|总算|一般来说|具体来说|也就是|也就是说|就是|即为|便|乃|系|亦|皆为|均为|都是|都有|分别为|约|约为|大体|差不多|左右|来着|来讲|而已|罢了|呗|咯|喽|哟|噢|哇|嘞|
    当中所|其间|这期间|在此期间|从中|就此|对此|为此|因此|所以|于是|这样|这么|那样|如下|以下是|下列|下来|起来|出来|上来|一下子|方面的|情形下|情况下|为止|为准的|
    却|倒是|反正|这边|那边|这方面|这儿|一律|统一|整个|光看|单看|一块儿
  - >-
    a|in|on|at|for|to|by|as|from|into|during|within|under|about|per|based on|according to|regarding|in terms of|via|through|throughout|upon|out|up|off|
    be|been|being|there|here|already|still|yet|any|some|one|ones|itself|officially|exactly|actual|actually|company wide|approximately|roughly|respective|etc|anything|something|
    am|onto|inside|amid|around|concerning|with (respect|regard) to|in (respect|view|light) of|in relation to|pertaining to|related to|relating to|associated with|as for|as to|as per|
    on the basis of|in accordance with|by means of|in the course of|in the case of|at the time of|namely|that is|i.e.|such|thus|therefore|hence|thereof|therein|really|precisely|
    formally|eventually|ultimately|in fact|indeed|accordingly|correspondingly|particular|in particular|certain|various|own|themselves|himself|herself|whatever

filler.classifiers:
  - 个|只|家|支|条|项|名|位|笔|次|起|份|种|款|回|场|期|批|一(个|只|家|支|条|项|名|位|笔|次|起|份|回|场|款|批)|那(个|只|家|支|条|项|位|笔|次|起|回|场|份|期)|元|股|户|人民币|根|块|桩|件|宗|篇|轮|趟|席|块钱
  - yuan|rmb|cny|renminbi|Chinese yuan|item|items|piece|entry|entries

filler.light_verbs:
  - >-
    进行|发生|出现|存在|属于|属|所属|隶属[于]|归|归属[于]|所在|所处|位于|处于|处在|叫|叫做|叫作|称为|名为|达到|达|拥有|具有|具备|实现|取得|获得|获|拿到|录得|
    提到|提及|记载|记录|列示|披露|公布|发布|公告|涉及|对应|包括|包含|含有|含|满足|符合|成为|变成|变为|担任|出任|任|呈|呈现|构成|组成|做|作|办|办理|开展|完成了|
    举行|举办|开|开始|定|定为|设定|设为|花|花了|花费|花掉|用了|用掉|产生|形成|创造|相当于|相当|聘请|聘用|请的|负责|参加|参与|交给|给了|来了|来自|经历|有过|做过|剩|还剩|剩余|
    发生过|出现过|进行过|实施过|有着|存有|带有|设有|载有|载明|写着|写的|显示为|记为|计入|列为|列入的|定在|定于|设在|落在|排在|处|居|位居|居于|高达|多达|共达|可达|达成|做到|做了|搞|弄|
    给予|予以|加以|作出|做出|发出|发表|刊登|出炉|对外披露|上报|申报|报告了|报出了|收获|赢得|迎来|遇到|面临|涉及到|牵涉|关联到|称作|名叫|取名|命名为|就任|任职|担当|充当|履行|执行|从事于|
    砸|砸了|拉过|掏了|发了|来过|弄了|搞了|整了|给的|拿了|拿下|收了|抛了|抛出|吃过|吃了|挂着|到手|冲到|点到|分走|估一下|估估
  - >-
    will be|get|got|gotten|occur|occurred|occurring|happen|happened|take place|took place|conduct|conducted|carry out|carried out|made|make|done|
    experience|experienced|undergo|underwent|belong|belonged|belonging|located|situated|called|named|known|reach|reached|come|came|stand|stood|amount to|amounted to|
    involve|involved|involving|include|included|including|contain|consist|comprise|disclose|disclosed|report|reported|shown|mentioned|stated|recorded|booked|post|posted|
    announce|announced|release|released|publish|published|generate|generated|receive|received|achieve|achieved|earn|earned|spend|spent|become|became|meet|met|satisfy|
    serve|served|serves as|go|went|left|given|provided|reviewed|engaged|
    undertake|undertook|undertaken|perform|execute|executed|initiate|initiated|organize|organized|organise|organised|arrange|arranged|undergone|encounter|encountered|witnessed|saw|seen|
    exist|existed|existing|appear|appeared|arise|arose|emerge|emerged|possess|possessed|feature|featured|featuring|exhibit|exhibited|showed|attain|attained|obtained|incur|incurred|
    realize|realized|realise|realised|logged|notch|notched|deliver|delivered|produce|produced|bring in|brought in|end up|ended up|turn out|turned out|come to|came to|come in at|came in at|
    totaled|totalled|totaling|totalling|amounting to|valued at|sit|sat|sitting|lie|lay|standing|correspond|corresponds to|pertain|relate|concerned|associated|affiliated|
    cover|covered|covering|indicated|specified|described|noted|cited|documented|revealed|filed|found|identified|referred to as|known as|titled|entitled|designated|
    act as|acted as|acting as|serving as|work as|works as|appointed|responsible for|in charge of|qualify|qualified for|fulfil|fulfill|fulfilled|match|matched|matching|satisfied|satisfying|
    look like|looked like|participate in|participated in|took part in|taken|took|gave|doing|making|going|put out|brought out|rolled out|passed|elapsed

filler.empty_nouns:
  - >-
    具体|详细|姓名|名字|详情|情况|状况|数据|信息|资料|内容为|相关|有关|相应|钱|值|数值|数字|数额|名下|旗下|条件|要求|口径|报告|报表|财报|财务报告|(交易|财务|行情)数据|指标|
    水平|维度|方面|角度|层面|市场|事件|事项|整体|总体|结果|技术面|基本面|单位|形式|格式|标准|问题|主要|
    具体情况|基本(情况|信息)|详细(情况|信息)|信息表|数据表|数据库|表中|表里|统计(数据|结果|口径)|计算(结果|方法|方式|公式)|公式|字段|取值|读数|数值为|具体值|具体数|大小|高低|
    情形|状态下|现状|概况|表现为|范围内|范畴|领域内|层次|背景下|前提下|依据为|事宜|级别|事情|事|事儿|行为|定期报告|会计(年度|期间)内|资本市场|股市|所述|所示|所列|对应的
  - >-
    specific|specifically|exact|detail|detailed|data|information|info|figure|value|related|relevant|corresponding|situation|level|result|requirement|criteria|
    statement|financial statement|basis|market|event|matter|overall|entire|whole|annual|question|format|form|technicals|fundamentals|main|official|transaction data|
    particulars|numerical|numeric|numerical value|concrete|precise|accurate|applicable|pertinent|appropriate|dataset|data set|database|table|field|reading|statistic|statistical data|
    calculation|calculation (method|formula)|formula|computation|aspect|dimension|perspective|context|circumstance|criterion|condition|occurrence|instance|occasion|
    (financial|periodic) report|filing|document|publicly|stock market|capital market|financials|basic information|outcome|response|indicator|metric

# The chart is chosen from the rows, whichever is named.
filler.drawing:
  - 画|画出|画一下|画个图|画个|画一[个|张|幅]|画成|绘制|绘出|作图|画图|可视化|(折线|柱状|柱形|条形)图|图表
  - plot|draw|[line|bar] (chart|graph)|visualise|visualize
