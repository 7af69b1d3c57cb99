# More groups for punctuation.yaml: loose ways of describing a fork, reworded as conditions.yaml expects them.
terms:
  branch: ((?![或和跟与的了是有选])<han>){1,6}
  branches: <branch>(、<branch>){1,8}
  fork_noun: <choice_noun>|形式|情况|用途|票种|性质|身分别?|主体|环境|服务|结果
  yes_or_no: 是否|有没有|有无|要不要|能不能|是不是|需不需要|会不会
  in_clause: '[^,;。:?()]{1,16}'
  few_words: '[^,;。:?()、 ]{1,10}?'
  score: \d{1,3}
  equation: <han>{1,8}( ?= ?<han>{1,8})?
punctuation:
  fork_in_two:  # 形式分个人和团队
    if: 分.{1,7}[和跟与]|[有选].{1,6}[和或]|用途
    then: |
      (?<![部评打积学得满加])分为?{one=branch}[和跟与]{other=branch}两[种类](?P<noun>(<fork_noun>){1,2})(?=[,;。]) => ，{noun}（{one}、{other}）
      {noun=fork_noun}(分为?|有){one=branch}[和跟与]{other=few_words}(两[种类])?(?=$|[,;。]) => {noun}（{one}、{other}）
      {noun=fork_noun}(?![选可分为在从填写]){one=branch}或者?{other=branch}(?=[,;。].*((?P=one)|(?P=other))) => {noun}（{one}、{other}）
  fork_named_later:  # 出行方式步行、骑车，骑车的…
    if: <fork_noun><branches>[,;。]
    then: '{noun=fork_noun}(?![选可分为在从填写包就下单多说描]){list=branches}(?=[,;。](除了?|只要|如果|选)) => {noun}（{list}）'
  counted_options:  # 难度三个选项，易、中、难
    if: 个选项,
    then: (?<=<han>{2})(?<![加添删掉这那改有])[两三四五]个选项,{list=branches}(?=$|[,;。]) => （{list}）
  several_before_options:
    if: 可以?多选<branches>
    then: (?<=<han>{2})可以?多选{list=branches}(?=$|[,;。]) => （{list}）（可多选）
  purpose_then_question:  # 聚餐问下能不能吃辣
    if: ^<han>{2,8}(先问|问一?下|第一题)
    then: ^(?![^,]{0,6}[再还要想先我请帮加后也就便]问一?下)(?![^,]*[再还我请帮]先){purpose=short_name}(?<!先)(先问|问一?下|第一题问?)(?=<yes_or_no>) => {purpose}，问
  opening_question:  # 申请人应选择是否…；…的，须…
    if: ^(<people>|..人).{0,3}是否.{2,12}[;?].*(的,|→)
    then: ^(<people>|..人)[应须需]?(选择|勾选)?(?=是否) => 收集：
  arrows:  # 愿意→金额；不愿意→原因
    if: (<yes_or_no>|=)[\s\S]*(→|->)
    then: |
      ^(逻辑|规则|条件): ?(?=.*(→|->)) =>
      (^(?=[^→]*=)|(?<=[,;?。])){test=equation} ?(→|->) ?(?!请?[跳转]|结束|[^,;。]*→)(?=<han>) => 如果选{test}，
      如果选{name=branch} ?= ?(?=<han>) => 如果{name}选
  respectively:
    if: 分别(显示|填)
    then: '(?<=[选是有为:]){one=branch}或{other=branch},(根据|按)照?(选择|所选|选项)的?(不同)?分别(显示|填写?){first=few_words}[或和]{second=few_words}(?=$|[,;。]) => {one}或{other}。如果选{one}，显示{first}；如果选{other}，显示{second}'
  hidden_unless:
    if: ',除非'
    then: ([这那]一?[栏题项个])?(默认|平时|先)?(隐藏|藏着|不显示),除非{test=in_clause} => 只在{test}时显示
  condition_in_brackets:
    if: 才(填|显示|问),|\((如果?)?(有|是|要|需要)(的话|则)
    then: |
      (?<=才填|显示|才问),(而且|并且?|且)?(?=必填\)) => ）（
      \((如果?)?(?P<test>有|是|要|需要)(的话|则),?再?(问|填写?){asked=in_clause}(,{note=in_clause})\)、? => ，如果{test}，问{asked}（{note}）；
      \((如果?)?(?P<test>有|是|要|需要)(的话|则),?再?(问|填写?)(?=[^)]{2}){asked=in_clause}\)、? => ，如果{test}，问{asked}；
  goes_without_saying:  # 凡报名者须填写…; 不需要的直接到下一题
    if: ^凡|下一题
    then: |
      ^凡[^,;。]{2,14}者,?均?[须应需](?=填写?|提供) => 需要
      (?<=[, ])[不没][^,;。 ]{1,6}直接[到看做]下一题[, ]? => ；
  open_bounds:
    if: 以[上下]\(不
    then: |
      {n=score}(?P<unit>.?)以上\(不包?[含括][^)]{0,4}\) => 如果高于{n}{unit}，
      {n=score}(?P<unit>.?)以下\(不包?[含括][^)]{0,4}\) => 如果低于{n}{unit}，
  spoken_conditions:
    if: 谁|一旦|被[勾选]|结束|不管|无论|但|[再就则]选|打分\d
    then: |
      谁(?P<test>[点选勾答][^,;。]{1,8})谁 => 如果{test}，
      (?<=,){name=few_words}一旦 => 如果{name}
      (?<=,){name=few_words}被(勾上|勾选|选中|选上)了?(的话|时)? => 如果选了{name}，
      (?<=[的就])(直接)?结束(?=[,;]) => 结束问卷
      (?<=,)[答选](?P<test>是|否|有|没有)(直接)?结束, => 如果{test}，结束问卷；
      (?<=[,;。])(不管|无论)[^,;。]{1,6}?都(要|得)?(留个|填写?)(?=..) => 所有人填写
      (?<=[^,;。]{2})(不管|无论)[^,;。]{1,6}?都[要得]填?(?=$|[,;。]) => 必填
      (?<=,)但是?(?=选|如果) =>
      (?<=,)[再就则]选{one=branch}或者?{other=branch}(?=$|[,;。]) => 再问“{one}或{other}”（{one}、{other}）
      (?<=<han>{2})打分{low=digit}[到至-]{high=score}(?=[,;。]) => 评分{low}到{high}分
  in_a_list:
    if: 、[^,;。、]{2,12}才(填|显示|问)
    then: |
      、(?P<test>(参加|出席|留下|需要)[^,;。、]{1,8}?)(的人?)?才(填写?|显示|问)(?P<name>[^,;。、]{1,12})(、|(?=$|[;。])) => ；如果{test}，问{name}；
