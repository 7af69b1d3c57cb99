# Slots that are described by their times.
terms:
  slot: (time ?)?(slot|session|shift|sitting|workshop|appointment|interview|tour)
  clock_time: \d{1,2}([:.]\d\d)? ?[ap]\.?m\b|\d{1,2}:\d\d|<hour_count> o'clock|noon
  loose_time: <clock_time>|<hour_count>(?! ?(minutes?|mins?|hours?))
  up_to: '[ ]?(-|~|—) ?| (to|until|till)[ ]'
  time_stretch: <clock_time>(<up_to><clock_time>)?
  slot_length: half[\s-](an[\s-])?hour|quarter[\s-](of an )?hour|(<whole_count>|an)[\s-]?(minutes?|mins?|hours?)|hour

time_stretch: |
  {start=clock_time}(<up_to>{end=clock_time})?
  ^{start=hour_count}$
timetable:
  facts: |
    (from |between ){start=loose_time}(<up_to>| and ){end=loose_time}
    {start=loose_time}<up_to>{end=loose_time}
    ((starting|beginning|first( one)?)( at| from)?|from) {start=loose_time}
    (until|till|(finishing|ending) at) {end=loose_time}
    ({count=few} )?{length=slot_length}(([\s-]long)? {noun=slot}s?)?
    {count=few} ({noun=slot}s|of them)
  timed: <clock_time>|<slot_length>
  question: <slot>s?|(?<!birth )(?<!start )(?<!end )times?
  amount: '{count=whole_count}(?=[\s-]?[mh])'
# In minutes, for each of the amount.
slot_lengths:
  30: half
  15: quarter
  60: \d*hours?
  1: \d*min(ute)?s?
say:
  slot_question: Time slot
