# Slots that are described by their times.
terms:
  clock_time: (早上|上午|中午|下午|傍晚|晚上?)?(\d{1,2}:\d\d|(\d{1,2}|十[一二]?|[一二两三四五六七八九])点(半|整|钟|(\d\d|[二三四五]?十五?)(?![\d个人名位]|分钟)分?)?)
  up_to: '[ ]?(-+|~|—+|到|至) ?'
  time_stretch: <clock_time>(<up_to><clock_time>)?
  time_marker: (\d{1,2}[.、](?= ?\d{1,2}[:点]| ?<han>)|[①-⑩•·-]|第<few><turn>:?|<slot><few>:) ?
  time_list: (<time_marker>)?<time_stretch>(([ ,、;/\n]+|和|或者?|(?<=[点半])(?=<clock_time>))(<time_marker>)?<time_stretch>){1,50}
  slot_length: 一?个?半个?(小时|钟头)|<few>个?(小时|钟头)|<few>分钟|一刻钟
  turn: 个?<slot>|个时间|场|批次?|轮|段
  timetable_lead: (把|将)?(<slot>|时间)(<become>|安排(是|为|如下)?|分别是):?

cues:
  timetable: <clock_time>
time_stretch: '{start=clock_time}(<up_to>{end=clock_time})?'
timetable:
  facts: |
    ({lead=timetable_lead}|分别(是|为|在):?)?{times=time_list}
    (<timetable_lead>)?从?{start=clock_time}(开始)?<up_to>{end=clock_time}(之间|结束|为止)?
    (<timetable_lead>)?(第一<turn>)?从?{start=clock_time}(开始|起)
    第一<turn>(是|在)?{start=clock_time}
    (<timetable_lead>)?(每隔?|间隔){length=slot_length}((为|是|安排|开|排)?一个?<turn>|一个)?
    [每一]个?<turn>(时长|是|为|约|各)*{length=slot_length}
    {length=slot_length}(为|是)?(一<turn>|一个)
    (一?共|总共|分)(有|分|为|成|安排|设|排|开|以下|如下)*{count=few}(个?{noun=slot}|场|批|轮|段)(进行|举行)?
    (?<![加开第每])(有|安排|设|排|加上)?(?!一){count=few}(个{noun=slot}(?=分别|[是为从每]|,从?<clock_time>(开始|起))|场(?!次))[是为]?
    (?<=段|次){count=few}选一
    (?<=时间|时段|间段|场次)(一?共)?有{count=few}个
  question: <slot>|(?<!出生|入学|毕业|提交|填表|截止)时间|几点[来到]?
  punctuated: '[,、/](?!\n)(?<!\n\d、)(?<!^\d、)'
  adding: <add>
  amount: '{count=few}(?!个半|刻)'
# In minutes, for each of the amount.
slot_lengths:
  90: 一个半
  30: 半
  15: 一刻
  60: 小时|钟头
  1: 分钟
say:
  slot_question: 时间段
