# Prices and totals.
terms:
  total_remark: (自动|实时|即时)+(计算|算出?|显示|汇总|更新)?
  money_word: 总价|总额|总金额|合计(金额)?|总计|总费用|应[付缴](金额|总额|费用)|(一共|总共|共)(要付|要|需要?)?多少钱
statements:
  total: |
    (<clause_opening>)(再?(<add>)一?个?)?(?P<label><money_word>|总分|金额|小计)(=|等于|是|为)(?P<formula>[^,;。]+[乘加减除×*+][^,;。]+)
    (再?(<add>)一?个?)?(并|要|能)?((自动|实时|即时)+(计算|算出?|显示|汇总|更新)?|计算|算出|算一下|显示)的?(<money_word>)
    (<money_word>)(要|能)?(自动|实时|即时)+(计算|算出?来?|显示|更新)
priced_option: |
  {name}[ :(-]*{price=money}((/|每|一).)?\)?
  {name}[ :(-]*(?P<price>免费)\)?
price_band: 以[上下内]|[低高少多]于|超过|不到|\d+元?[到至~-]?$|^[零一二两三四五六七八九十百千万]+$
option_price: |
  把?{target}(改[成为到]|调[成为到]|涨到|降到|设为|定为|是|为|卖|收)?(?P<price><money>|免费)(一.|/.)?
  把?(?P<target>.+(价格?|票))(改[成为到]|调[成为到]|涨到|降到|设为|定为|是|为)?{price=figure}
priced_name:
  start: 价格:?|其中
  end: 的?(价格|价钱|售价|单价|定价)
total_label: <money_word>
money_label: 价|金额|费
quantity_label: 数量|[张份人件盒箱杯套票天晚]数|几[张份个件盒箱杯套位]|多少
divisible_label: 小时|斤|千克|米|升|吨
plain_amount: <money>|<figure>
operators:
  sum: 加上?|\+
  difference: 减去?
  product: 乘以?|[*×]
  quotient: 除以|÷
currency_signs:
  twd: 新?台币
  hkd: 港[币元]
  usd: 美[元金]
  cny: 人民币|¥
shorthand:
  remark_on_total:
    if: <total_remark>
    then: |
      (?P<total><money_word>)\((<total_remark>)\) => {total}
say:
  total: 合计
