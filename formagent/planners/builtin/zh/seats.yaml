# Seats, and options that are counted. A line with no {count} takes the limit away.
terms:
  seat: 个?(名额|座位|位子|位置|席位)
  heads: 个?人|[名位](学生|家长|同学|学员|志愿者)?|个(学生|家长|家庭)|组家庭
  takers: <seat>|<heads>|份
  no_more_than: (最多|至多|只|仅)(能|可以?|允许)?(有|收|招|报|约|预约|容纳|接待|接受|限)?|限(额|定|制|报|招|约)?|上限(是|为)?|不能?超过
  slot: (面谈|预约|参观|见面|面试|值班)?(时间?段|场次|班次|工作坊)
  short_name_words: '[^,;。、:\d]{1,8}?'
  option_name: '[^,;。、]{1,20}?'
  one_of: (选择?|从|在)
  to_pick: '[中里]?(任?选择?(一个?|其一)|任选|可选|供(<people>)?选择)'
  slot_label: <bracketed>|<quoted>|(?!的|选项|字段)[^,;。]+
  until_full: ',?(先到先得|[报额约]满[为即]止|满了就不能再?[选约报]了?)'
  likewise: (也是?|同样是?|还是|一样是?|照样)
  slot_or_turn: <slot>|场|批|轮
  crowded: (<bracketed>)?<han>{0,10}((人数?|家长)(太|较|比较|有点|很)多了?|不够[了用选约]*|满了)[, ]?(所以|麻烦你?|请|帮我)*
  open_more: (<crowded>)?(现在?|再|在?(最后|后面)面?)*(<add>|添|[加多增]开|开|安排|多?排|还需?要|来)
  whole_event: <whole_form>|活动|[本这此]次(活动)?|本期|这期|课程|讲座|场地|总共|一共|总计|共|总

cues:
  seats: 名额|人数|一[场批轮段个]|[也样还]是|座位|位[子置]|席位|限|最多|至多|只|仅|超过|每|各|满|前
  slots: 加|添|增|开|排|要|来
seats:
  each: |
    每一?个?{owner=short_name_words}?都?各?(的?(名额|人数|上限)+)?(<no_more_than>|<become>|有|给|是|为)* ?{count=whole_count} ?(<takers>)(<until_full>)?
    一{owner=turn}(<no_more_than>|有)*{count=whole_count}(<takers>)(<until_full>)?
    [每一]{owner=turn}(<no_more_than>){count=whole_count}个
    (把|将)?每一?个?{owner=short_name_words}的?(名额|人数上限)(<become>|增加到|加到|减到|是|为)?{count=whole_count}个?
    各(<no_more_than>|有)?{count=whole_count}(<takers>)
    <clear_verb>[每各]个?{owner=short_name_words}的?(名额|人数)(限制|上限)
  total: |
    (名额|人数)?<likewise>(<no_more_than>)?{count=whole_count}(<takers>|个)
    (<whole_event>)*(的?人数)?(<no_more_than>) ?{count=whole_count} ?(<takers>)(报名|参加|回复)?(<until_full>)?
    (<whole_event>)*(有|只有|设)? ?{count=whole_count} ?<seat>(<until_full>)?
    (把|将)?(<whole_event>)*的?(名额|座位数?|人数上限|名额上限)(<set_to>|<no_more_than>|(增加|加|减少|减|提高|改|调|放宽)[到至]|有|共)? ?{count=whole_count} ?(<takers>|个)?(<until_full>)?
    (报|收|招)?满{count=whole_count}(<takers>)就?(自动)?(截止|为止|即止|关闭|停止)
    (只要|只收|仅限|限)前{count=whole_count}(<takers>)
    <clear_verb>(名额|报名人数|总人数)(限制|上限)了?|(把|将)?(名额|总人数)(限制|上限)<cleared>|不限(名额|人数)了?|名额不限
  one: |
    (把|将|给)?{option=option_name}的?(名额|人数上限)(<set_to>|(增加|加|减少|减|改|调)[到至]|有|只有)? ?{count=whole_count}(<takers>|个)?
    (把|将|给)?{option=option_name}(<no_more_than>) ?{count=whole_count}(<seat>|<heads>)
    (把|将|给)?{option=option_name}(有|<become>)?{count=whole_count}<seat>
    <clear_verb>{option=option_name}的名额(限制|上限)?
  same: (名额|人数|座位)数?(限制)?((和|跟|与|同)(前面|之前|其他|别的|原来|上面)的?(几[个场]|<slot>)?)?(一样|相同|不变|照旧|同上)
  counted_by: |
    (把|将)?{target=option_name}也?要?(计入|算入|算进|占用?|算在)总?名额(里|内)?
    (名额)?(按照?|根据){target=option_name}来?((扣减?|计算|占用?|算)名额|扣减?|扣除)
    名额(按照?|根据){target=option_name}来?(计算|算)
    每(份|次|条)(回复|报名|提交)?只?(占|算)一个名额
seats_in_label: |
  \(?(<no_more_than>){count=whole_count}(<seat>|<heads>)\)?
  \(?{count=whole_count}<seat>\)?
seat_guards:
  respondent: 人|位|家|户|家庭|单|次|队|组|桌|间|车|天|位?(家长|学生|同学|用户)
  counted: 人数|几[个位]?人|多少人|数量|张数|票数|同行|随行|家属
  party: 人数|几[个位]?人|几位|多少人|数量|张数|票数|同行|随行|家属|成员|队员|规模
  after_count: (人数|几[个位]?人|多少人|数量|张数|票数|同行|随行|家属|成员|队员)[^,;。(、]{0,10}[,:(] ?
  whole: 总|共|活动|表单
  in_all: 总|共|名额|报名|活动|表单
  bare: <whole_count><seat>(?<!名额)
  attached: '[(:—-] ?'
  bookable: 时间?段|场次|班次|工作坊|时间
joint:
  start: 、|或

counted_slots: ({choice=one_of}|分为?|一?共有?|有|设置?|提供)?{count=whole_count}个{noun=slot}{chosen=to_pick}?
slot_noun: <slot_or_turn>
slots:
  add: |
    <open_more>(第<few>个?|一个?|个)新?的?{noun=slot_or_turn}([,: ]|时间|是|在)*{label=time_stretch}(开始)?的?
    <open_more>(一个|个)? ?{label=time_stretch}(开始)?(的|[这那]一?个?)? ?{noun=slot_or_turn}?
    (把|将)?{label=time_stretch}(的|[这那]一?个?)?(<slot_or_turn>)?也?(加|添加?)(上|进去|[到进入]{noun=slot}[里中]?面?去?)
    <open_more>{noun=slot}[: ]?{label=time_stretch}
    {label=time_stretch}也?<open_more>(一个?|个){noun=slot_or_turn}
    <open_more>(第<few>|一){noun=slot_or_turn}
    <open_more>(?!一){count=few}{noun=slot_or_turn}([,:]{label=time_list})?
    <open_more>(第<few>个|一个|个)新?的?{noun=slot}([,:](?=[\d"上下晚周])|:| |是|叫)?{label=slot_label}?
    <open_more>{count=few}个{noun=slot}(:{label=anything})?
say:
  numbered_slot: '{noun}{number}'
