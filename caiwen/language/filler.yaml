# Words that are dropped, as [Chinese, English]. One belongs here only if no question's answer could depend on it:
# never a negation, a comparison, a time, or the name of anything that could be measured or filtered by.

filler.courtesy:
  - >-
    请|请问|请教|烦请|帮我|帮忙|麻烦[你]|劳驾|给我|给出|告诉我|告知|谢谢|你好|您好|我|我们|你|您|我想(知道|了解|问|看|查)|想(知道|了解|问|看)|想|
    知道|了解|能否|能不能|可否|能|可以|可|需要|要|即可|就行|就好|就够了|好的|好|顺便|另外|此外|接着|然后|再|那么|那|对了|要是
  - >-
    please|kindly|(can|could|would|will) you|(tell|give|show|get) me|i (want|need|would like|'d like) [to] [know|see]|let me know|
    i|me|my|you|we|us|btw|by the way|also|so|then|ok|okay|thanks|thank you|hi|hello|quick|quickly|can|could|should|would|may|need|want|enough|sufficient

filler.request:
  - >-
    查询|查|查找|查看|查查|查下|看|看看|看下|瞧瞧|一下|下|问|问问|说|说说|说明|写出|写|报|计算|算|算算|算出|算得|测算|推算|估算|求|求出|得出|得到|统计|汇总|分析|
    筛选|筛|筛出|选出|挑出|找出|找|找到|回答|回复|答案|输出|返回|提供|显示|展示|表示|换成|换算[成|为]|折算[成|为]|只要|只看|只算|只需|仅考虑|只考虑|考虑|仅|
    使用|采用|利用|拿|取|据此|由此|据|为准|验证|确认|核实|核对
  - >-
    answer|reply|respond|provide|give|show|find|find out|check|calculate|compute|work out|figure out|analyze|analyse|screen|filter|look up|look at|
    identify|determine|specify|state|name the|output|express|expressed|convert|just|only|consider|considering|use|using|used|take|taking|see|pull|pull up|say

filler.particles:
  - >-
    了|在|于|是|为|有|所|被|把|将|给|对|对于|从|自|以|用|按|按照|根据|依据|依|基于|结合|针对|关于|由|向|到|至|上|内|之|之间|之内|期间|间|时|时候|时点|
    都|均|皆|也|还|还是|又|就|即|则|才|仍|仍然|依然|已|已经|正|正在|呀|啊|吧|嘛|哈|哦|啦|着|来|去|得|地|出|等|等等|者|方|面|下面|底下|通过|经|到底|究竟|大概|大约|
    后来|最终|当中的|本|自己|自身|本身|己方|截止|截至|截止(至|到)|截至到|作为|而言|来看|来说|的话|总的来说|正式|实际上|恰好|正好|确切|准确
  - >-
    a|in|on|at|for|to|by|as|from|into|during|within|under|about|per|based on|according to|regarding|in terms of|via|through|throughout|upon|out|up|off|
    be|been|being|there|here|already|still|yet|any|some|one|ones|itself|officially|exactly|actually|approximately|roughly|respective|etc|anything|something

filler.classifiers:
  - 个|只|家|支|条|项|名|位|笔|次|起|份|种|款|回|场|期|批|一(个|只|家|支|条|项|名|位|笔|次|起|份|回|场|款|批)|那(个|只|家|支|条|项|位|笔|次|起|回|场|份|期)|元|股|户|人民币
  - yuan|rmb|cny|item|items

filler.light_verbs:
  - >-
    进行|发生|出现|存在|属于|属|所属|隶属[于]|归|归属[于]|所在|所处|位于|处于|处在|叫|叫做|叫作|称为|名为|达到|达|拥有|具有|具备|实现|取得|获得|获|拿到|录得|
    提到|提及|记载|记录|列示|披露|公布|发布|公告|涉及|对应|包括|包含|含有|含|满足|符合|成为|变成|变为|担任|出任|任|呈|呈现|构成|组成|做|作|办|办理|开展|完成了|
    举行|举办|开|开始|定|定为|设定|设为|花|花了|花费|花掉|用了|用掉|产生|形成|创造|相当于|相当|聘请|聘用|请的|负责|参加|参与|交给|给了|来了|来自|经历|有过|做过|剩|还剩|剩余
  - >-
    will be|get|got|gotten|occur|occurred|occurring|happen|happened|take place|took place|conduct|conducted|carry out|carried out|made|make|done|
    experience|experienced|undergo|underwent|belong|belonged|belonging|located|situated|called|named|known|reach|reached|come|came|stand|stood|amount to|amounted to|
    involve|involved|involving|include|included|including|contain|consist|comprise|disclose|disclosed|report|reported|shown|mentioned|stated|recorded|booked|post|posted|
    announce|announced|release|released|publish|published|generate|generated|receive|received|achieve|achieved|earn|earned|spend|spent|become|became|meet|met|satisfy|
    serve|served|serves as|go|went|left|given|provided|reviewed|engaged

filler.empty_nouns:
  - >-
    具体|详细|详情|情况|状况|数据|信息|资料|内容为|相关|有关|相应|钱|值|数值|数字|数额|名下|旗下|条件|要求|口径|报告|报表|财报|财务报告|(交易|财务|行情)数据|指标|
    水平|维度|方面|角度|层面|市场|事件|事项|整体|总体|结果|技术面|基本面|单位|形式|格式|标准|问题|主要
  - >-
    specific|specifically|exact|detail|detailed|data|information|info|figure|value|related|relevant|corresponding|situation|level|result|requirement|criteria|
    statement|financial statement|basis|market|event|matter|overall|entire|whole|annual|question|format|form|technicals|fundamentals|main|official|transaction data
