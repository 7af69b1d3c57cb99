# Whole clauses that change the form. commands.py has a function for each.
commands:
  name_form: |
    (把|将)?(这个)?(表单|问卷|表格|表)的?(名称|名字|标题|名)(<become>|改叫|就?叫做?|是|为|:){label}
    (把|将)?(这个)?(表单|问卷)(改名|重命名|命名|更名)(为|成|叫)?{label}
  name_new_form: |
    (名字|名称|标题)就?(叫做?|是|为|写|用|:){label}
    (就叫|叫做|命名为|取名){label}
  retitle: (把|将)?(标题|名称)(<become>|改叫){label}
  all_except: |
    除了?{target}(可.{1,4})?(<bracketed>)?(以外|之外|外)?,?(其[他余它]|别的|剩下|余者)?的?(字段|问题|题目|项|<number>[个项])?(全部|全都|都|全|均)?(<become>|是|为|要)?{mark=mark}项?的?了?
    (全部|全都|所有|都|全).{0,5}?{mark=mark},?除了?{target}(以外|之外|外)?
    (只有|仅|只){only}(是|为|要)?{mark=mark}项?的?
  keep_only: 只(保留|留){target}
  keep: |
    {target}(别|不要|不用)(删|动|改)掉?了?
    保留{target}
    {target}(保留|留着|不变)
  add_options: |
    (在|给|往)?{owner}的?选项(里面?|中)?再?多?(<add>)(<a>)?:?{options}
    (在|给|往)?{owner}(里面?|中)?再?多?(<add>)(<a>)?选项:?{options}
    (选项(里面?|中)?)再?(<add>)(<a>)?:?{options}
    (<add>)(<a>)?选项:?{options}
    (<add>)(?![进到入])(<a>)?{options}的?选项
    (在|给|往)?{owner}(里面?|中)?再?多?(<add>)(<a>)?{options}(的?选项)?
    {owner}(里面?)?(漏了|少了|再多|再来|还[差缺有]|也?可以选)(<a>)?{options}的?
    (.{0,8}(也做|也有|新增了?|多了|也可以|也能))?{options}了?,?也?(加|放|添)(进|到|入)选项(里面?|中)?去?
    再?(<add>)(<a>)?{options=size_list}
    再?(<add>)(?!<a>|[进到入]){more}
  set_options: |
    (把|将)?({owner}的?)??选项(整个|全部|都)?(<become>|换掉|分别是|有|是|为|包括|:):?{options}
    给?<number>个选项:?{options}
    (把|将)?{owner}(<become>|给|分)<number>(个选项|[档种类]):{options}
    (给|列|放){options=items}这?<number>个选项
  remove_options: |
    (把|将|从)?{owner}的?(选项)?(里面?|中)的?{target}(选项)?(<remove>|不要)了?
    (从|把)?{owner}的?(选项)?(里面?|中)?(<remove>){target}
    (<remove>){owner}(选项)?(里面?|中)?的{target}
  rename_option: |
    (把|将)?{owner}的?(选项)?(里面?|中)的?{target}(<become>|改叫){label}
    (把|将)?选项{target}(<become>|改叫){label}
  rename: |
    (把|将)?{target}的?(名字|名称|标题|标签|文字)(<become>|改叫){label}
    (把|将)?{target}((改名|重命名|更名|改个名字?)(为|成|叫)?|改叫){label}
    {target} ?(->|→|=>) ?(?![填选写]){label}
    {target}应该叫{label}
    (应该叫|改叫|就?叫做?){label}
  replace: |
    (把|将)?{target}(<remove>|不要)了?,?(换成|改成|改为){label}
    (把|将)?{target}(替换|换)(成|为)(?!下拉|[单多]选|<mark>|多行){label}
    用{label}(代替|替换|取代){target}
    (不是|不要){target},?(而是|是|要){label}
    (改问|换成问){label}
  remove: |
    (<remove>)掉?{target}了?
    (把|将)?(.{1,6}了)??{target}(也|都|就|给|可以|直接|先|还是)*(<remove>|不要|不用|不需要|用不上|用不着|不问|不收集?|不用(填|问|收集?|要|加)|多余|没必要(问|填)?|别(放|问|加))了?
    (<remove>)了?
    (不要|不用|不需要|无需|别|不必|不(?=收集|问))(再)?(问|收集?|填写?|加|留|放)?{target}了?
  change: |
    (把|将)?({target})??(也|都)?(<become>){label}
  insert: |
    在?{after}(的?后面?|之后|下面|下方)再?(<add>){label}
    在?{before}(的?前面?|之前|上面|上方)再?(<add>){label}
    在?(最?前面|最前|开头|最上面)再?(<add>){label}
    在?{after}(和|与|跟).+(中间|之间)再?(<add>|插){label}
  not_yet: |
    .*(挪|移|放|调|排)(到|在|至).*(前|后|开头|末尾|上面|下面|第.).*|.*(对调|互换|交换|换个?位置|调换).*|撤销.*|撤回.*|恢复.{0,6}|.*改回.*
    .*放第.*|.*加回来.*

references:
  recent: 它|[这那]一?(个|题|项|栏|道题?)(字段|问题)?|(刚才?|刚刚|新|上面)(加|添|添加|增)的([那这]一?[个题项栏])?
  both: 这?(两|俩)(个|项|题|者|道题?)?(字段|问题)?都?
  rest: (其[他余它]|剩下|剩余|别|余者|余下)的?(<field>|几[个项])?(全部|全都|都|全|均)?
  all: (以上|这些|这<number>[个项]?)?(全部|所有|全都|都|全|均|每一?[个项题道])的?(<field>|信息|内容)?(全部|都|均)?|以上各?(<field>|信息|内容)?[都均]?|仨都?|(条条|个个|项项|题题|样样)都?|每一?[条栏格]都?|这?<number>[个项栏]都?(?<!两个)(?<!一个)
  those: 它们|这些|这几(个|项|题)
  from_end: 倒数第{count=number}(个|题|项|道题?|栏)(字段|问题)?
  first: 前面?{count=number}(个|题|项|道题?|栏)(字段|问题)?都?
  last: (最后|后面?|末尾)({count=number})(个|题|项|道题?|栏)(字段|问题|框)?都?
  numbered: (以上|上面)?(第|(?=\d.*题)|(?=.、.题)){numbers=numbers}(个|题|项|道题?|栏)(字段|问题)?都?
plural_reference: 都|两个|所有|全部
reference_padding:
  start: 把|将|[这那]个|原来的|之前的|两个|所有的?
  end: (?<=.)([这那]一?(个|题|项|栏|道题?)|字段|栏位|一栏|一项|的问题|框|都|也|栏|的|[这那]<number>个字|[这那]一?[格条])
option_reference:
  start: 选项|把
  end: (?<=.)([这那]个)?选项|[这那](个|项)

numbers:
  0: 零
  1: 第?一
  2: 第?[二两俩]
  3: 第?[三仨]
  4: 第?四
  5: 第?五
  6: 第?六
  7: 第?七
  8: 第?八
  9: 第?九
  10: 第?十
title_field: 标题|名称
