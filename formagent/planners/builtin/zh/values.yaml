# Colours, places, money and files.
colour_shades:
  dark: '[深暗]'
  light: '[浅淡]'
colour_names: |
  酒红 => #800020
  玫红 => #be185d
  粉 => #db2777
  橘|橙 => #f97316
  红 => #dc2626
  紫 => #7e22ce
  藏[青蓝] => #1e3a8a
  天蓝|湖蓝 => #38bdf8
  蓝 => #2563eb
  青 => #0f766e
  墨绿 => #14532d
  草绿 => #65a30d
  薄荷绿 => #6ee7b7
  绿 => #15803d
  金 => #d4a017
  黄 => #facc15
  棕|褐|咖啡 => #7c4a21
  米 => #d9c7a3
  银 => #b8bcc4
  灰 => #6b7280
  黑 => #000000
  白 => #ffffff
scheme_names: |
  深色|暗色|暗黑|黑暗|夜间|黑色 => dark
  浅色|亮色|明亮|白天|日间|白色 => light
zone_padding:
  end: (?<=.)(时间|时区)
zone_names: |
  北京|中国|上海|东八区 => Asia/Shanghai
  香港 => Asia/Hong_Kong
  澳门 => Asia/Macau
  台北|台湾 => Asia/Taipei
  新加坡 => Asia/Singapore
  东京|日本 => Asia/Tokyo
  伦敦|英国 => Europe/London
  巴黎|法国 => Europe/Paris
  纽约|美东 => America/New_York
  洛杉矶|美西 => America/Los_Angeles
  悉尼 => Australia/Sydney
region_names: |
  (中国)?(大陆|内地) => CN
  (中国)?香港 => HK
  (中国)?澳门 => MO
  (中国)?台湾 => TW
currency_names: |
  港币 => HKD
  台币 => TWD
  美金 => USD
  新币 => SGD
language_names: |
  英[文语] => en
  (简体)?中文|汉语 => zh-hans
  繁体字? => zh-Hant
  西语 => es
  阿语 => ar
  印尼[文语] => id
currency_signs:
  twd: 新?台币
  hkd: 港[币元]
  usd: 美[元金]
  cny: 人民币|¥
operators:
  sum: 加上?|\+
  difference: 减去?
  product: 乘以?|[*×]
  quotient: 除以|÷
money_label: 价|金额|费
quantity_label: 数量|[张份人件盒箱杯套票天晚]数|几[张份个件盒箱杯套位]|多少
past_periods:
  week: 上周
  month: 上个?月
  year: 去年
free: 免费|不要钱
file_kinds: |
  图片|照片|相片 => image
  视频 => video
  音频|录音 => audio
  压缩包 => archive
  表格 => spreadsheet
  (?<![a-z])文档 => document
units:
  mb: 兆
  files: '[张份]|个(文件|附件)'
formats:
  cn_resident_id: 身份证
  cn_credit_code: 信用代码
  cn_postcode: 邮编|邮政编码
characters:
  '[A-Za-z0-9]': 字母.?数字|数字.?字母
  '[A-Za-z]': 字母
  '[0-9]': 数字?|位
terms:
  sum_of_money: \d{1,7}(\.\d\d?)?
  offered: (?<![\w])\w{1,8}?
offer: |
  {name=offered}[ :(]?¥?(?<!\d){price=sum_of_money}[元块](/人)?
  {name=offered}[ :(]?限?(?<!\d){seats=sum_of_money}(席|个名额|(?<=限\d)人|(?<=限\d\d)人)
offer_joint: '\)?[ ,、;/\n]+(- )?'
total_label: 合计(金额)?|总(价|计|金额|费用)|应付(金额)?
