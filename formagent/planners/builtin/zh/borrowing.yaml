# A new form with the options of an earlier one, for borrowing.py.
terms:
  attended_noun: 工作坊|课程|场次|时段|讲座|分论坛|分会场
  borrowed_for: 针对|给|为|对|就|用|沿用|关于
  earlier_one: 刚才|之前|上面|前面|原来|上次|报名表|注册表|[这那上]一?[个份张]表单?
borrowing:
  options: |
    (<borrowed_for>)?(还是)?(?P<same>同样|相同|同一批|一样)的?([这那]?几个|[这那]些)?{noun=attended_noun}的?
    ,?{noun=attended_noun}(的?选项|列表)?(?P<same>(和|跟|与)(<earlier_one>)[里中]?的?(一样|相同|一致)|不变|照旧|同上|沿用(<earlier_one>)[里中]?的)
    (<borrowed_for>)?([这那](些|几个)|(<earlier_one>)[里中]?的?([这那](些|几个))?){noun=attended_noun}(?![:(])的?
  new_form: 问卷|调查|调研|(反馈|评价|评分|满意度)表
  edit: ^(请|再)?(加|添加|删|去掉|把|改)
  feedback: 反馈|评价|满意|评分|打分
  attended: <attended_noun>
  plain_name: (反馈|评价|满意度)?(问卷|调查|调查问卷|表单?)
say:
  feedback_request: 做一个反馈问卷
  then_asks: ，
  attended_label: 您参加了哪个{noun}？
  feedback_name: '{noun}反馈'
