# Endings, earlier answers, rules between answers and dependent lists.
cues:
  dependent: depend\w*|cascad\w*|linked|chained|follows?|filter\w*|narrow\w*|based on|according to|drill.?down|only (show|list|offer)|(list|offer)s? (just|only)
  dependent_lists: (dependent|linked|chained|nested) (lists?|drop.?downs?|selects?|menus?|choices)|cascad(e|es|ing)|drill.?down
  request: depend(s|ing)? on|dependent|cascad(e|es|ing)|should|drop.?downs?
  by_age: younger|older|years? old|aged|under.?age|minors?|adults?
  an_age: age|how old
  no_name: ^(how|how many|how long|what|number|the number)$
  china: china|chinese
  three_levels: district|county|three|3
  today: ^(the |in the )?(today|now|past|future|current date)('s date| dates?| days?)?$
born: birth|birthday|birthdate|born|d\.?o\.?b
unborn: expected|due|estimated|party|celebration|event|booking
own_name: name|nickname|call you
none_option: |
  none|neither|nothing|n/?a|not applicable|no (preference|allerg\w+|symptoms|restrictions)
  (none|neither) of (the above|these|those|them|the (options|following|listed))( (apply|applies))?
  (i'?d |i )?(prefer|rather) not (to )?(say|answer)
specified_option: |
  (others?|something else)\W*(please )?(specify|state|describe|explain|say|list|write in|tell us|give details).*
  others?\W*_{2,}\W*
whole_days: days off|leave|holiday|vacation|absen\w+|inclusive
list_marks: '[,/]'
date_words: date|day|time|and|of|the|your|on|when|what|is|do|does|will|did|you|it|preferred|planned|expected
periods:
  plain: {start: 'start(s|ing)?|begin(s|ning)?|from|first', end: 'end(s|ing)?|finish(es|ing)?|until|till|to|last|completion|return'}
  stay: {start: 'check.?in|arriv(al|e|ing)|move.?in|drop.?off', end: 'check.?out|depart(ure|ing)?|leav(e|ing)|move.?out'}
  trip: {start: 'depart(ure|ing)?|outbound|leav(e|ing)|travel', end: 'return(ing)?|back'}
  loan: {start: 'pick.?up|collection|loan|borrow(ed|ing)?|issue', end: 'return|drop.?off|due|expiry'}
divisions:
  district: district|county
  city: city|prefecture
  province: province
say:
  screened: Thank you for your interest. This form does not apply to you.
  addressed: '{answer}: {label}'
  about: '{label} ({answer})'
  thanked: Thank you, {answer}!
  repeated: '{label}: {answer}'
  days: Days
  level: Level {number}
  province: Province
  city: City
  district: District
