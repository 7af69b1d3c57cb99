# Roundabout ways to ask for a change, put plainly before the message is read. They work as in punctuation.yaml.
terms:
  one_more: (<add>|多|来)(一?[个道条项]|一题|一栏)
  answer_kind: ([单多]选|下拉|填空|问答|简答|评分|打分|日期|数字|多行文本|单行文本|是[或/]?否|是非|判断)(的?问题|题|框|菜单|字段|栏位)?
  plain_words: '[^,。;:?!、()"]{2,14}'
  clause_words: '[^,。;:?!]{2,24}'
  clause_start: (^|(?<=[,。;?!]))
  clause_end: (?=$|[,。;!])
  change_verb: 再?(<add>|<remove>|把|多一|改|换)

punctuation:
  asked_politely:  # 可以加个姓名吗？
    if: (可以|能).*[吗么嘛]
    then: |
      ^(可以|能)(帮我|帮忙)?(?=<change_verb>)(?!.*(颜色|背景|主题)){wish=clause_words}[吗嘛](\?|$) => {wish}，
  type_named:  # 加一道单选题：毕业去向
    if: <one_more>|类型
    then: |
      <one_more>(给|打)?星星?的?,+(就?叫做?|问){name=plain_words}<clause_end> => 加一个{name}（星级）
      <one_more>{kind=answer_kind}的?(:|,+(就?叫做?|问|(题目|标题|名称|名字|标签)[是为叫]|名为)|(?<=的),(?!<mark>|\d|满分|选项|放|让|给)){name=plain_words}<clause_end> => 加一个{name}（{kind}）
      (?<=<han>|"),(字段)?类型[为是选用]{kind=answer_kind}<clause_end> => （{kind}）
      <one_more>(问题|题目?)?:(?=[^,、:]{4,40}\?) => 加一个
      (?<=加个性别|一个性别),男女<clause_end> => （男、女）
      <one_more>(附件|文件|上传)(栏位?|字段|框|题)?,(用来|用于|让(<people>))上?传 => 加一个上传
      <clause_start>(另外|我们?|还)*想(知道|了解)[^,。;]{0,8}(哪|多少|几|怎么|什么|多大)[^,。;、]{0,6},(?=就?加一?个) =>
  also_upload:  # 截图也传一下
    if: 也[要得]?(让他们)?上?传
    then: ^(?!.*(可以|不|都)){name=plain_words}也[要得]?(让他们)?上?传(一下|一张|一份|上来)(<particle>)?<clause_end> => 加一个上传{name}
  afterthoughts:  # 口味忘写了；鞋码也顺带问下
    if: 忘|漏|也
    then: |
      ^(?!.*[我你刚哎还点都又]){name=bracketed_name}(忘了?[写加问放]了?|漏[写掉]了)(<particle>)?([,!:]|$) => 加一个{name}，
      ^{name=short_name}也(顺带|顺便|一起)(问|收集|统计|登记)(一?下|问)(<particle>)?<clause_end> => 加一个{name}
  arrows_to_edits:  # 留言→删
    if: →|->|=>
    then: |
      (?<=<han>) ?(→|->|=>) ?(<remove>|不要了?)<clause_end> => 删掉
      (?<=<han>) ?(→|->|=>) ?(?=(<mark>|\d+[到至~-]\d+)<clause_end>) => 改成
  limit_said_twice:  # 最多别超过五百
    if: 最[多少]
    then: |
      最多也?(别|不[能要得]?)超过 => 最多
      最少也?(别|不[能要得]?)[少低]于 => 最少
  options_afresh:  # 选项重来，就甲和乙俩
    if: 选项
    then: |
      选项(全部|都)?(重来|重写|重新[来写弄]|换一[批下])(<particle>)?,(就要?|只要|改成|换成)? => 选项改成
      (?<=选项改成){list=clause_words}(?<!这)这?[俩仨]<clause_end> => {list}
      (给|列|弄|做成|改成)(几个|点|些)?选项(<particle>)?[,:](?=<items>) => 选项是
