# Signs, anywhere in a remark about a field, of what is wanted. The first rule that is found decides.
gist:
  keep: (别|不要|不用|不能|不许|先不)(删|去掉|拿掉|动)|还是(要|得)(的|留)|留着
  optional: |
    <optional>
    别卡|放宽|松一?点|不是(每个人|人人|谁)都(有|愿意)|可要可不要
    (不|别|没必要|取消|去掉).{0,4}(强迫|强制|逼|必填|必答|硬性|勉强|星号)|不(填|写|传|留|选)?也?(能|可以)提?交|(不想|不愿意?|没有|不方便).{0,6}(可以|就)(不|空|跳)
  required: <required>|(则是|是)?一定要$|不[能许准让](让(<people>|人))?(漏|空|跳过|不)|(加|打|标)个?星号|强制|少不了|非[填写]不可|(肯定|总|都|还是)[得要](填|写|留|有)
  remove: |
    (<remove>)(?!.{0,3}(限制|条件|[上下]限))|(不要|不用|不问|不需要|不收|不放|别问|别要|别放|别收|免|省|撤|去|划掉)了
    没人(用|填|写)|(咱|我们|就)不(收|问|要|用)|别(收|问|要)了?$|^算了$|没必要|没(啥|什么|有)?意义|用不[上着到]|多余|没啥用|没什么用|(就|先|也|都)(别|不)(问|放|收|要)
  several/unlimited: (别|不要?|不用)(限制?|规定)只能?选一
  sold_out: (不开|不做|不卖|不办|不去|没货?|满|满员|满额|停|卖完|卖光|断货|下架|约满|报满|订完)了|售罄|缺货
  one: 只(能|准|许|可以?|让|允许)?[选报挑投勾]一|单选|不[能许准让要]多选
  several: (可以|能)(都|全)选|又.{1,2}又|多选|复选|[选报挑投勾](好?几|多)[个项样种门]|不止[选报]?一|[选报勾](两|2)[个项]以上
  text: 不[用要]下拉|自己(打|填|写|输)|手[填输]
  select: 下拉
  textarea: 多行|大(一?点的?)?(文本|输入)?框|(框|地方).{0,4}(太小|大一?点|不够)|写不下|长文本|[写填]一?大?段
  rating: 打星|星级|用星星
  date: 日历|日期(选择|控件)|选日期
  signature: 手写
  number: (填|是|输入?|成|为|用)(纯?数字|整数)
  file: (改成|换成|要能|可以|让.{0,3})上?传

# Words that point at the field last spoken of.
gist_pronoun: 它|^框|刚才?(加|添|说)的|新加的|[这那]一?[题项栏格]|^(还是|改成|让大家)
gist_name: <closing_noun>
gist_place: (最后面?|前面?|后面?|头|第|倒数第)<number>(个|题|项|道|栏)

# A first clause that says what the form is for, when a list follows.
purpose: '(?!.*(填写?|留下?|输入|要|问|收集)(姓名|名字|电话|手机|学号|工号|邮箱)|.*(选择|勾选)(?!表))[^、,()"\x02]{2,24}'
vague_name: (信息|资料|情况|报名|登记|意愿|数据|东西)(一下)?
closing_name: <closing_noun>|<mark>
# What marks the clause after it as such a list.
list_ahead: |
  [^、]{1,14}、.+
  (就|只)?(就是|要填|要有|包括|包含|只需要?|只要)(?!.*(信息|情况|资料)$).+
  .*<closing_noun>(和|跟|与|及).+|.+(和|跟|与|及).{0,4}<closing_noun>.*|.+和.+(分别|各).*分

# Where to find the question for options that came without one.
implied_question: |
  .*(投票|调查|问卷|表单?)(来|用来)?(选出?|定|决定|问问?|看看){question}
  .*(选(?![课科修型])出?|决定|问问|看看)(?=...){question=anything}
  {question}的?(投票|调查|统计|问卷|征集)(表单?|问卷)?
  .*(收集|了解|调查|统计)(一下)?((<people>)们?的)?(?=...){question=anything}
ranking_word: (按.{1,6}?)?排个?[序名]

# A new field's name, followed by words about it that nothing else understood.
name_with_remark: '(?!用途是|目的是|.*吗$){name}(是|让|要|得|必须|一定|最好|尽量|可以|就|请|给|不|写|填|随便|别|能|选|也|都|按|记得|务必|须|需).+'
gist_range: |
  ({low=number}分?(到|至|-|~)|满分|最高){high=number}[分星]
  太[细多高]了,?{high=number}[分星]
