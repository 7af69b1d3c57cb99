# Dates, times and counts.
terms:
  count_word: |
    one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(thir|four|fif|six|seven|eigh|nine)teen
    (twen|thir|for|fif|six|seven|eigh|nine)ty|dozen|hundred|thousand
  whole_count: \d{1,3}(,\d{3}){1,2}|\d{1,8}|(a )?<count_word>([\s-](and )?<count_word>){0,4}
  few: \d{1,3}|an?|another|couple of|<count_word>
  month_name_words: jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?
  day_name: mon(day)?|tue(s|sday)?|wed(s|nesday)?|thu(r|rs|rsday)?|fri(day)?|sat(urday)?|sun(day)?|week(end)?
  two_digits: \d{1,2}
  year_digits: \d{4}
  short_year: \d{4}|\d\d
  nth: (st|nd|rd|th)
  hour_count: \d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
  time_unit: minutes?|mins?|hours?|days?|weeks?|fortnights?|months?
  next_word: next
  after_next: after next
  morning_mark: a\.?m\.?
  evening_mark: p\.?m\.?
  zone_words: (?!(at|on|by|pm|am|noon|midnight|night|\w+day)\b)[a-z]+( [a-z]+)? time|[a-z]+/[a-z_]+|utc|gmt|bst|cest|[ecmp][sd]?t|aest|ist|jst|hkt|sgt

# The parts of a moment. They are looked for in this order, and each takes its words away from the next.
moment:
  zone: '{zone=zone_words}'
  date: |
    {year=year_digits}[-/.]{month=two_digits}[-/.]{day=two_digits}
    (the )?{day=two_digits}<nth>?( of)? ?{month=month_name_words}\.?(,? {year=year_digits}| {next=next_word} year)?
    {month=month_name_words}\.? (the )?{day=two_digits}<nth>?(?![:.]\d| ?[ap]\.?m)(,? {year=year_digits}| {next=next_word} year)?
    {first=two_digits}/{second=two_digits}(/{year=short_year})?
    {first=two_digits}[.-]{second=two_digits}[.-]{year=year_digits}
  month_end: (the )?(end|last day) of ((the |this )?month|{next=next_word} month|{month=month_name_words})
  day_of_month: (the )?{day=two_digits}<nth>( of (this|{next=next_word}) month)?
  ahead: |
    (in|after|for|within) {count=few} {unit=time_unit}('?s?'? time)?
    {count=few} {unit=time_unit} from (now|today)
  weekday: |
    ((the )?end of )?(the |this coming |this |coming |{next=next_word} )?{weekday=day_name}( {after_next=after_next}| this week)?
    {weekday=day_name}( of)? {next=next_word} week
  near_day: (the )?day after tomorrow|today|tonight|tomorrow
  clock: |
    {hour=hour_count}([:.]{minute=two_digits})? ?({am=morning_mark}|{pm=evening_mark})
    {hour=two_digits}[:.h]{minute=two_digits}(:00)?
    {hour=hour_count} o'clock
    (?<=at ){hour=hour_count}
  period: (12 )?(noon|midday|midnight)|lunchtime|(in the |this )?(morning|afternoon|evening)|night|(the )?end of (the )?day|eod|close of business|cob
afterwards:
  start: after
moment_padding: to|this year|end of|on|at|by|of|the|from|until|till|sharp|exactly|latest|is
months:
  1: jan\w*
  2: feb\w*
  3: mar\w*
  4: apr\w*
  5: may\w*
  6: jun\w*
  7: jul\w*
  8: aug\w*
  9: sep\w*
  10: oct\w*
  11: nov\w*
  12: dec\w*
weekdays:
  1: mon\w*
  2: tue\w*
  3: wed\w*
  4: thu\w*
  5: fri\w*|week
  6: sat\w*
  7: sun\w*|weekend
near_days:
  0: today|tonight
  1: tomorrow
  2: .*after tomorrow
# The time at which a part of the day ends, or is usually taken to.
day_periods:
  '09:00': .*morning
  '12:00': .*(noon|midday)(?<!afternoon)|lunchtime
  '17:00': .*afternoon|close of business|cob
  '23:59': .*(evening|night|day)(?<!today)|eod
# In minutes. A month has no fixed length.
time_units:
  1: min\w*
  60: hours?
  1440: days?
  10080: weeks?
  20160: fortnights?

# "x" marks a word that multiplies the one before it.
count_words: |
  one => 1
  two => 2
  three => 3
  four => 4
  five => 5
  six => 6
  seven => 7
  eight => 8
  nine => 9
  ten => 10
  eleven => 11
  twelve => 12
  thirteen => 13
  fourteen => 14
  fifteen => 15
  sixteen => 16
  seventeen => 17
  eighteen => 18
  nineteen => 19
  twenty => 20
  thirty => 30
  forty => 40
  fifty => 50
  sixty => 60
  seventy => 70
  eighty => 80
  ninety => 90
  dozen => x12
  hundred => x100
  thousand => x1000
  zero => 0
  couple => 2
  once => 1
  twice => 2
  single => 1
  first => 1
  second => 2
  third => 3
  fourth => 4
  fifth => 5
  sixth => 6
  seventh => 7
  eighth => 8
  ninth => 9
  tenth => 10
duration: ({count=few} )?(more |extra )?{unit=time_unit}
