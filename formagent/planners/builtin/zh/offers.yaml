# Lists of options with prices or seats, for wishes/offers.py. A list follows a `lead`; one with no {label} is of tickets.
terms:
  priced_noun: 门?票(种类?|型|价|档)|门?票类[型别]|门票|注册类型|会务费|报名费
  seated_noun: 工作坊|分论坛|分会场|场次|课程|讲座
  offer_name: (?![ -])[^,;:()=¥$/"?。、]{1,20}?
  offer_price: <money>|免费|\d{1,6}(\.\d\d?)?
  offer_end: (?= ?($|[,;/|)。、和或]))
  per_ticket: (/|每|一)[人张位]
  seat_unit: <seat>|<heads>|席|座
offers:
  cue: \d+
  priced:
    lead: |
      (?P<label><priced_noun>)(分为?|有)?([两二三四五]种)?( ?[:\(]|(?<=种),|(?<=[为有分]))
      (?P<opening>。)(?=<han>{1,4}票(<per_ticket>)?<money>)
    item: |
      {name=offer_name} ?\({figure=offer_price}(<per_ticket>)?\)
      {name=offer_name}[ :=-]*(<per_ticket>)?{figure=offer_price}(<per_ticket>)?<offer_end>
  seated:
    lead: (?P<label><seated_noun>)(选择|[二三四五]选一)?( ?[:\(]|有|分为)
    item: |
      {name=offer_name} ?\((<no_more_than>)?{figure=whole_count}(<seat_unit>)\)
      {name=offer_name}[ :=-]*(<no_more_than>|有)?{figure=whole_count}(<seat_unit>)<offer_end>
    respectively: (?P<names>[^,。;]{3,80}),(名额)?分别(是|为|有|限)?(?P<figures>\d+(、\d+)+)(<seat_unit>|个)?
  joint: '[ ]?[,;/|、]|(?P<last>和|或)'
  not_a_name: 最[多少]|至少|数量|张数|每|各|总|^限|^\d+$
shorthand:
  bare_quantity:
    if: 几张
    then: |
      (可以|能)(自己)?(选择?|填写?)要?[买购]+几张票? => 购票数量
say:
  ticket_label: 票种
  priced: '{name} ({figure})'
  bare_price: '{name} (¤{figure})'
  seated: '{name}({figure}个名额)'
