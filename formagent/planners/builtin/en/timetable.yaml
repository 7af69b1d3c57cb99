# Slots that are described by their times.
terms:
  clock_time: \d{1,2}([:.]\d\d)? ?[ap]\.?m\b|\d{1,2}:\d\d|<hour_count> o'clock|noon
  loose_time: <clock_time>|<hour_count>(?! ?(minutes?|mins?|hours?|<takers>))
  up_to: '[ ]?(-|~|—) ?| (to|until|till)[ ]'
  time_stretch: <clock_time>(<up_to><clock_time>)?
  time_marker: (\d{1,2}[.)]|[•*-]) +
  time_list: (<time_marker>)?<time_stretch>(([ ,;/\n]+|,? (and|or) )(<time_marker>)?<time_stretch>){1,50}
  slot_length: half[\s-](an[\s-])?hour|quarter[\s-](of an )?hour|(<whole_count>|an)[\s-]?(minutes?|mins?|hours?)|hour
  slots_are: (the )?(<slot>s|times) (are|should be|will be):?[ ]
  timetable_lead: (there (are|will be)|we have|(and )?(with|offer|add|make|create|use)|one of|a choice of|(they |parents )?(pick|choose|book)( one of| from)?) +

cues:
  timetable: <clock_time>|<slot>s
time_stretch: |
  {start=clock_time}(<up_to>{end=clock_time})?
  ^{start=hour_count}$
timetable:
  facts: |
    ({lead=slots_are}|at )?{times=time_list}
    (running )?(from |between ){start=loose_time}(<up_to>| and ){end=loose_time}
    {start=loose_time}<up_to>{end=clock_time}
    ((starting|beginning|(the )?first( one)?)( at| from)?|from) {start=loose_time}
    (<timetable_lead>)?({count=few} )?({noun=slot}s |one )?every {length=slot_length}
    (<timetable_lead>)?({count=few} )?{length=slot_length}([\s-]long)? {noun=slot}s
    (<timetable_lead>)?({count=few} )?{noun=slot}s of {length=slot_length}( each)?
    (each( one| <slot>)? (is |lasts |lasting )?){length=slot_length}( long)?
    {length=slot_length} (each|apart|per <slot>)
    (<timetable_lead>)?{count=few} {noun=slot}s( in (all|total))?
  question: <slot>s?|(?<!birth )(?<!start )(?<!end )times?
  punctuated: '[,/](?!\n)'
  adding: add
  amount: '{count=whole_count}(?=[\s-]?[mh])'
# In minutes, for each of the amount.
slot_lengths:
  30: half
  15: quarter
  60: \d*hours?
  1: \d*min(ute)?s?
say:
  slot_question: Time slot
