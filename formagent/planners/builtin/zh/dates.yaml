# Dates, times and counts.
terms:
  whole_count: \d{1,3}(,\d{3}){1,2}|\d{1,8}|[零一二两三四五六七八九十百千]{1,7}
  few: \d{1,3}|[一二两三四五六七八九十]{1,3}
  two_digits: \d{1,2}|[零一二两三四五六七八九十]{1,3}
  digit_pair: \d{1,2}
  year_digits: \d{4}
  day_name: '[一二三四五六日天末1-7]'
  time_unit: 分钟|个?小时|天|周|个?星期|个?礼拜|个月
  next_word: 下个?|明年
  after_next: 下下个?
  half_hour: 半
  zone_words: (北京|中国|香港|台北|台湾|澳门|新加坡|东京|日本|伦敦|英国|纽约|美东|美西|悉尼|巴黎)时间

# The parts of a moment. They are looked for in this order, and each takes its words away from the next.
moment:
  zone: '{zone=zone_words}'
  date: |
    ({year=year_digits} ?年|{next=next_word}|今年)? ?{month=two_digits} ?月 ?{day=two_digits} ?[日号]?
    {year=year_digits}[-/.]{month=digit_pair}[-/.]{day=digit_pair}[日号]?
    {month=digit_pair}[-/.]{day=digit_pair}[日号]?
  month_end: (本|这个?|{next=next_word}|{month=two_digits})?月[底末]
  day_of_month: ((本|这个?|{next=next_word})月)?(?<![周期拜]){day=two_digits}[日号]
  ahead: '{count=few}{unit=time_unit}[之以]?[后内]'
  weekday: (本|这个?|{after_next=after_next}|{next=next_word})?(周|星期|礼拜){weekday=day_name}
  near_day: 大?后天|[今明][天日晚早]
  clock: |
    {hour=two_digits} ?[点时](整|钟|{half=half_hour}|{minute=two_digits}分?)?
    {hour=digit_pair}:{minute=digit_pair}(:00)?
  period: 凌晨|早上|早晨|上午|中午|下午|傍晚|晚上?|夜里|午夜|半夜|下班
moment_padding: 今年|那天|整|在|于|到|至|的|[之以]?前|为止|止|起|准时|正式|当天|\([^()]{1,4}\)
months:
  1: 0?1|一
  2: 0?2|二
  3: 0?3|三
  4: 0?4|四
  5: 0?5|五
  6: 0?6|六
  7: 0?7|七
  8: 0?8|八
  9: 0?9|九
  10: 0?10|十
  11: 0?11|十一
  12: 0?12|十二
weekdays:
  1: 一|1
  2: 二|2
  3: 三|3
  4: 四|4
  5: 五|5
  6: 六|6
  7: 日|天|末|7
near_days:
  0: 今.
  1: 明.
  2: 后天
  3: 大后天
# The time at which a part of the day ends, or is usually taken to.
day_periods:
  '00:00': 凌晨
  '09:00': 早.|上午|.早
  '12:00': 中午
  '17:00': 下午|下班|傍晚
  '23:59': 晚上?|.晚|夜里|.夜
# In minutes. A month has no fixed length.
time_units:
  1: 分钟
  60: 个?小时
  1440: 天
  10080: 周|个?星期|个?礼拜

# "x" marks a word that multiplies the one before it.
count_words: |
  零 => 0
  一 => 1
  二 => 2
  三 => 3
  四 => 4
  五 => 5
  六 => 6
  七 => 7
  八 => 8
  九 => 9
  两 => 2
  十 => x10
  百 => x100
  千 => x1000
  万 => x10000
  俩 => 2
  仨 => 3
duration: '{count=few}?{unit=time_unit}'
