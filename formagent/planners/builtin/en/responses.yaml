# Questions about responses, for the `responses` package.
terms:
  ask_rows: responses?|replies|submissions?|entries|results|answers|respondents?|rsvps|sign[\s-]?ups|registrations|applications|applicants|bookings|orders|votes|attendees|participants|records|rows|data
  ask_sent: responded|replied|submitted|signed up|registered|rsvp'?e?d|applied|booked|voted|filled (it |this |the form )?(in|out)
  ask_amount: \d{1,9}(\.\d{1,4})?|one|two|three|four|five|six|seven|eight|nine|ten
  ask_days: \d{1,3}|two|three|four|five|six|seven|ten|thirty
  ask_since: since
  ask_seats: seats?|places?|spots?|spaces?|slots?|tickets?|room
  ask_files: (cvs|r[eé]sum[eé]s|attachments|uploads|files|pdfs|documents|(?<='s )(cv|r[eé]sum[eé])|(?<=every )(cv|r[eé]sum[eé]|file|attachment))\b
  ask_show: (show|list|give|get|display|view|see|pull up)( me| us)?

# How a sentence starts. A `topic` has no question word, so it counts only if all of it is understood.
asking_kinds:
  export: |
    ((bulk|batch) )?(export|download)\b|(zip|bundle|pack)\b.*\b<ask_files>
    (<ask_show>|send me|save|grab|fetch|(i|we)( need| want|'d like| would like)|where (do|can) (i|we) (get|find|download))\b.*\b(all|every\w*('s)?|the)( the| of the| their)?( uploaded| submitted)? <ask_files>
    (<ask_show>|send me|save|i (need|want))\b.*\b(as|in|to|into) (an? )?(csv|excel|xlsx|json|zip|spreadsheet|file)\b
    (<ask_show>|send me|i (need|want)) (an?|the) (csv|excel|xlsx|json|zip|spreadsheet|sheet)\b
  seats_left: |
    (how many|how much|any|are there|is there|do we( still)? have|what|which)\b.*\b<ask_seats>\b.*\b(left|remain\w*|available|free|open)\b
    (<ask_seats> (left|remaining)|remaining <ask_seats>|how many (are )?left|(is|are) (\w+ ){1,3}(full|sold out|fully booked)( yet)?)$
  count: |
    (how many|how much|count|tally|what (percent(age)?|proportion|share)|(are|is) there any)\b|what('s| is| was) the (number|count|headcount|total|sum|average|mean|highest|lowest|max\w*|min\w*|breakdown|split)\b
    (has|have|did|is|are) (there )?(any ?one|any ?body|any <ask_rows>)\b|(do|did) (we|i) (have|get) any\b|any( new)? <ask_rows>
    (which|what)\b.*\b(most|least|fewest) (popular|common|chosen|votes|people|<ask_rows>)\b|(summari[sz]e|(<ask_show> )?a summary of) (the )?<ask_rows>
  list: |
    who('s|'ve)?\b|which (people|ones|<ask_rows>|students|parents|guests|of them)\b
    <ask_show>\b.*\b(<ask_rows>|everyone|everybody|people|those|them|who)\b(?!.*\b(by|per|each)\b)
    list\b|what did (people|they|everyone) (say|write|put|answer)
  search: |
    (has|did) (?!every|all )(\S+ ){1,3}(<ask_sent>|respond|reply|sign up|register|apply)( yet)?$|(search( for)?|look up)\b
  topic: |
    (<ask_show> )?(the |an? )?(totals?|counts|sum|average|avg|mean|highest|lowest|headcount|number of|break ?down|break (it |them )?down|group (them |(the )?<ask_rows> )?by)\b
    (<ask_show> )?(the )?<ask_rows> (by|per|each|so far|today|yesterday|this|from|for)\b|(show|give) me (all )?the\b|(\S+ ){1,2}(count|breakdown)$

asking:
  filler:
    start: hi|hey|hello|please|pls|ok(ay)?|so|and|also|now|then|just|quick question:?|(can|could|would|will) (you|u|i|we)|i('d| would) like to|i (want|need) to|let me|(tell me|do you know|know|check|find out|see|show me)(?= (how|who|what|which))
    end: (?<=\s)(please|pls|thanks|thank you|for me|in one (go|file|download)|at once)
  about_responses: <ask_rows>|<ask_sent>|chose|picked|selected|uploaded|so far|(has|have)n'?t|are left
  absent: (not|\w+n'?t|yet to)( yet)? (<ask_sent>|respond|reply|answered|sign up|register)( yet)?\??$
  sought: |
    (has|did) {words} (<ask_sent>|respond|reply|sign up|register|apply)( yet)?
    (search( for)?|look up) {words}
  attending: (guests? ?)?(com(e|es|ing)|came|attend(s|ing|ed|ance)?|going|joining)?
  of_age: years? old|(those|people|are|is|anyone|many) (over|under) \d\d
  waiting: wait(ing)?[\s-]?list\w*|waiting
  what_about: (and|what about|how about) .{1,40}\?
  relative: those (who|that|with|without|from|in|over|under|coming|attending)
  chose: chose|picked|selected|said|answered|size|option|group|class|grade|team|for
  is: is|was|equals|=|contains|includes|:|"
  code: \w*\d\w*
  day: days?|dates?
  yes: yes|attending$|coming$|going$|i('ll| will) (be there|attend|come)
  # These name everybody, unless the form has such an option.
  everybody: (student|pupil|parent|staff|employee|customer|member|kid|child|children|guest|volunteer|families)s?
  padding: |
    <ask_rows>|<ask_sent>|respond|reply|register|apply|sign up|people|persons?|every(one|body|thing)|any(one|body)?|ones|folks
    how (many|much)|counts?|tally|headcount|numbers?|export|download|save|send|show|list|give|get|got|gotten|display|view|see|pull up|search|look up|need|wants?|wanted|break ?down|split|break|down
    who('s|'ve|se)?|what('s)?|which|that|there|here|the|an?|all|of|in|into|on|at|to|for|from|as|and|but|percent(age)?|proportion|share|summary|summari[sz]e|both|about|is|are|was|were|be|been|do|does|did|will|would|has|have|had|we('ve)?|i|me|us|our|my|you|your|their|it|its|this|form|survey
    bulk|batch|bundle|pack|grab|fetch|where|find|can|every(one|body)'s|single|(i|we)'d|every(?= (cv|r[eé]sum|file|attach))|together|candidates?'?s?
    so far|yet|now|still|already|currently|altogether|overall|new|received?|came in|come in|sent|cho(se|sen|ose)|pick(ed)?|select(ed)?|tick(ed)?|check(ed)?|answer(ed)?|said|say|write|wrote|put|gave|given|ordered|bought|sold|requested|prefers?|opted|asked|like|eat(ing)?|bring(ing)?|provided?|entered|stars?|points?|years? old|contains|includes|equals|please

# Words that name the same thing, in a message or in a label.
asking_alike:
  attend: (com(e|es|ing)|came)(?! in\b)|attend(s|ing|ed|ance)?|going|joining
  resume: cvs?|r[eé]sum[eé]s?
  department: departments?|depts?
  age: ages?|aged|older(?= than)|younger(?= than)
  vegetarian: vegetarians?|veggies?
  allergy: allerg(y|ies|ic)
  class: class(es)?
  photo: photos?|pictures?|images?
  phone: phones?( numbers?)?|mobile( numbers?)?

# An earlier mark wins where two overlap.
asking_marks:
  last_days: (the )?(last|past) {days=ask_days} days
  today: today('s)?
  yesterday: ({since=ask_since} )?yesterday('s)?
  this_week: this week('s)?
  last_week: ({since=ask_since} )?last week('s)?
  this_month: this month('s)?
  per_day: (per|by|each|every|a) (day|date)|daily|over time|day by day
  each: (grouped |group (them |(the )?<ask_rows> )?)?by|per|each|every|(most|least|fewest)( (popular|common|chosen|votes))?(?! \d)
  gte: |
    (at least|no (less|fewer) than|>=) ?{amount=ask_amount}
    {amount=ask_amount}( stars?)?( (or|and) (more|above|over|higher|up|older|better)|\+)
  lte: |
    (at most|up to|no more than|<=) ?{amount=ask_amount}
    {amount=ask_amount}( stars?)? (or|and) (less|fewer|below|under|lower|younger|worse)
  gt: (over|above|(more|greater|higher) than|(?<=older )than|>) ?{amount=ask_amount}
  lt: (under|below|(less|fewer|lower) than|(?<=younger )than|<) ?{amount=ask_amount}
  equals: (exactly )?{amount=ask_amount}(?! ?[a-z]\b)
  agreed: yes
  declined: (?<=said )no|(?<=answered )no|(?<=voted )no|(?<=chose )no|no$|declined
  negation: not|no|non|never|without|\w+n't|(has|have|did|is|are|do|does)nt|cannot|missing|except|excluding|other than|yet to|skipped|blank|empty
  average: average|avg|mean
  max: highest|max(imum)?|largest|biggest
  min: lowest|min(imum)?|smallest
  sum: totals?|sum(?!é)
  csv: csv( file)?
  json: json( file)?
  zip: zip( file| up)?
  xlsx: (excel|xlsx?|spreadsheet|sheet|workbook|table)( file| sheet| spreadsheet)?|(?<=as a )file
  upload: upload(s|ed)?|attach(ed|ments?)|files?|pdfs|documents
  score: rated( it| us)?
  mentioning: mention(s|ed|ing)?|containing|named|called
  having: with|(?<=who )(has|have|gave|left|wrote|answered|provided)|(?<=many )(have|gave|left|wrote|answered|provided)|(?<=people )(have|gave|left|wrote|answered|provided)|who(?= uploaded)
  only: only|just
  either: n?or
  those: those|them|these|they
