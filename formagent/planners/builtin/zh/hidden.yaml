# Hidden fields, which the link fills in.
terms:
  by_link: (从|由|通过|用|根据)(链接|网址|连结|url)(参数)?[里中上]?(自动)?
  brought: 带入|获取|读取|传入|带来|带过来|记录|追踪|跟踪|统计|区分|填入|带|取
  unseen: ',(但是?)?(不要?|不用|别)(显示|让.{1,4}看[到见]|给.{1,4}看)(出来)?'
  tracked: (报名|推广|流量|渠道)?来源(渠道)?|(推广)?渠道|source|utm_\w+
statements:
  hidden: |
    (再?(<add>))?(一?个)?隐藏的?(字段|栏位|域|项|参数):?(叫|记录)?(?P<name>[^,;。、(]{1,20}?)(,?<by_link>(<brought>))?(?=$|[,;。、(])
    (再?(<add>))?(一?个)?(<by_link>(<brought>)的)?隐藏的?(?P<name>[^,;。、]{1,10}?)(字段|栏位|参数)(,?<by_link>(<brought>))?
    (再?(<add>))?(一?个)?(<by_link>(<brought>)的)?隐藏的?:?(?P<name><tracked>)(,?<by_link>(<brought>))?(?=$|[,;。、])
    (我们?[想要]+)?<by_link>(<brought>)的?(?P<name>[^,;。、]{1,10})(<unseen>)?
    (?P<name><tracked>)<by_link>(<brought>)(<unseen>)?
source_name: (报名|推广|流量|渠道)?来源(渠道)?|(推广)?渠道
shorthand:
  hidden_in_brackets:
    if: \((隐藏|从链接|通过链接)
    then: |
      (?P<name><tracked>)\((隐藏(字段)?([,、]<by_link>(<brought>))?|<by_link>(<brought>)([,、](隐藏|不显示))?)\) => 隐藏字段{name}
say:
  source: 来源
