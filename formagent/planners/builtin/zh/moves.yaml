# Changes of order. moves.py has a function for each rule.
terms:
  shift: (应该|要|得|请|也|就|给我?|[往向][上下前后])*(挪动?|移动?|放|调整?|排|提|搬|换|改|拖|摆|(?<=应该)(?=在)|列(?=于|在)|置(?=于))(到|在|至|回|于)?
  top_place: 最(前|上|顶)(面|边|头|部)?|开头|顶部|首位|头一个|最开始|前面
  end_place: 最(后|下|底)(面|边|部|下)?(一[个题项位])?|末尾|结尾|底部|最末|后面
  upwards: (往|向)?[上前]
  downwards: (往|向)?[下后]
  exchange: (的?(位置|顺序))?(互相|相互)?(对调|互换|交换|调换|对换|颠倒|换个?(?=位置|顺序|一下)|调个个儿?)(一下|下)?(位置|顺序)?(一下)?
  pinned: 置顶
  listing: .+[、,>].+

cues:
  moves: 挪|移|放|调|排|提|搬|换|拖|摆|顺序|颠倒|置顶|应该在|[列置]于|列在|改到
moves:
  swap: |
    (把|将)?{target}(和|与|跟|同){other}<exchange>
    (把|将)?{target}??<exchange>
    (对调|互换|交换|调换)(一下)?{target}(和|与|跟){other}(的?(位置|顺序))?
    (对调|互换|交换|调换)(一下)?{target}(的?(位置|顺序))?
  order: |
    (把|将)?(问题|题目|字段)?的?顺序(<become>|是|为|应该是)?:?{target=listing}
    按照?{target=listing}的?顺序(排列?|排序|来)?
  reverse: (把|将)?(所有|全部)?(问题|题目)?的?顺序(倒|反|颠倒)过来
  sort_options: (把|将)?({owner}的?)??选项按字母(顺序)?(排序|排列?)
  place: |
    (把|将)?{target}??<shift>({top=top_place}|{end=end_place})去?来?
    (把|将)?{target}??<shift>第{position=few}(个|题|项|位|道题?|栏)(位置)?去?
    (把|将)?{target}??<shift>{after}的?(后面?|后[边头]|之后|下面|下方|下边)去?
    (把|将)?{target}??<shift>{before}的?(前面?|前[边头]|之前|上面|上方|上边)去?
    (把|将)?{target}??<shift>{after}(和|与|跟).+(中间|之间)
    (把|将)?{target}??({up=upwards}|{down=downwards})(挪|移|调|提)动?({count=few}(位|格|个|题|行)(位置)?|一点)?
    (把|将)?{target}{top=pinned}
order_separator: '[、,>]|然后|再是'
