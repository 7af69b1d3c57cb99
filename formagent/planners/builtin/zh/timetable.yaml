# Slots that are described by their times.
terms:
  slot: (面谈|预约|参观|见面|面试|值班)?(时间?段|场次|班次)
  clock_time: (早上|上午|中午|下午|傍晚|晚上?)?(\d{1,2}:\d\d|(\d{1,2}|十[一二]?|[一二两三四五六七八九])点(半|整|钟|(\d\d|[二三四五]?十五?)(?![\d个人名位]|分钟)分?)?)
  up_to: '[ ]?(-+|~|—+|到|至) ?'
  time_stretch: <clock_time>(<up_to><clock_time>)?
  slot_length: 一?个?半个?(小时|钟头)|<few>个?(小时|钟头)|<few>分钟|一刻钟
  turn: 个?<slot>|个时间|场|批次?|轮|段

time_stretch: '{start=clock_time}(<up_to>{end=clock_time})?'
timetable:
  facts: |
    {start=clock_time}(开始)?<up_to>{end=clock_time}
    {start=clock_time}(开始|起)
    (从|第一<turn>[是在]?){start=clock_time}
    {length=slot_length}([为是]?一(<turn>|个))?
    (?<![加开第每])(?!一){count=few}(个{noun=slot}|场|批|轮|段)
  timed: <clock_time>|<slot_length>
  question: <slot>|(?<!出生|入学|毕业|提交|填表|截止)时间|几点[来到]?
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
