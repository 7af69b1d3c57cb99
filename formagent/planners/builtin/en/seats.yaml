# Seats, and options that are counted. A line with no {count} takes the limit away.
terms:
  seat: seats?|places?|spots?|spaces?
  heads: people|persons?|attendees|participants|guests|students|pupils|kids|children|volunteers|parents|families|players|teams|pax
  replies: responses|submissions|replies|entries|registrations|sign[\s-]?ups|bookings|applications|applicants|rsvps|orders
  takers: <seat>|<heads>|<replies>
  no_more_than: (a )?max(imum)?\.?( of)?|at most|up to|no more than|only|just|(limit(ed)?|capp?(ed)?|restrict(ed)?)( it)?( (to|at|of))?|(a )?(capacity|limit|cap)( (of|is))?:?|room for|space for
  holds: (only )?(has|have|gets?|holds?|takes?|fits?|seats|(can|should|will) (only )?(have|take|hold|fit|seat)|(is|are|should be) (limited to|capped at))
  slot: ((time|appointment|meeting|interview|morning|afternoon|evening) ?)?(slot|session|shift|sitting|workshop)
  slots: <slot>s?|options?
  occasion_word: room|hall|venue|bus|coach|class|event|course|trip|tour|party|dinner|camp|conference|meetup|training|webinar|retreat
  seat_taker: guest|ticket|person|attendee|child|passenger
  one_of: (an? )?(choice|pick) (of|between|from)|((pick|choose|select|book)(s|ing)? )?(one of|from)
  to_pick: to (choose|pick) from
  further: another|one more|an? (extra|additional|further)|an? <ordinal>
  slot_or_word: <slot>|(?!(option|choice|field|question)s?\b)[a-z]+
  short_name: <word>( <word>)??
  slot_label: <bracketed>|<quoted>|(?!(with|and|to|for the|field|question|option)\b)((?! (and|with) )[^,;.?!]|\.(?=\d))+
  option_name: ((?! (and|with|that) )[^,;.:!?])+?
  seat_limit: (seat |response |attendee |overall |total )?(limit|cap|capacity)( on (the number of )?<takers>)?|(max(imum)? |total )?(number of )?(seats|places|spots)|max(imum)?( number of)? (<replies>|<heads>)

cues:
  seats: <takers>|limit(ed|s)?|capp?(ed)?|capacity|max(imum)?|per|each|tickets|same
  slots: <clock_time>|another|more|extra|additional|further|<ordinal>
seats:
  each: |
    ((<no_more_than>) )?{count=whole_count} (<takers>)( max(imum)?| available)? ((in |for |on )?each( one)?|apiece|(per|in each|for each|on each|in every|for every) {owner=short_name})( max(imum)?)?
    (<no_more_than>) {count=whole_count} (per|in each|for each) {owner=short_name}
    (each|every)( of them| one| {owner=short_name})? (<holds>|with|having|limited to|capped at) ((<no_more_than>) )?{count=whole_count} (<takers>)( max(imum)?)?
    (limit|cap|restrict|give|set) (each|every|all( the)?) {owner=short_name} ((to|at) )?{count=whole_count} (<takers>)
    (each|every) {owner=slot} <holds> ((<no_more_than>) )?{count=whole_count}
    (limit|cap) (each|every) {owner=slot} (to|at) {count=whole_count}
    (set|change|raise|increase|lower|reduce|make) (the )?(<seat_limit>) (per|for each|of each|in each) {owner=short_name}( to)? {count=whole_count}
    (make (it|that)|change (it|that) to) {count=whole_count} (<takers>) (each|per {owner=short_name})
    <clear_verb> (seat )?(limits?|caps?|capacity) (on|from|for|per) (each|every|the|all( the)?) {owner=slots}
  total: |
    ((there (are|is)|there's|we( only)? have|we've( only)? got|make (it|that)|(<whole_form>|the (room|hall|venue|bus|class|event)) <holds>) )?((<no_more_than>|a total of) )?{count=whole_count} (<seat>)( (in (all|total)|total|overall|altogether|available|only|max(imum)?))*
    ((<whole_form>|we|this|that|<takers>|attendance|numbers|(the|this|our) <occasion_word>) (<holds> |is |are )?|(it|there|that)'s |we're |there is )?(<no_more_than>) (the first )?{count=whole_count} (<heads>|<replies>)( (in (all|total)|total|overall|altogether|can (sign up|register|come|attend|join)))?
    (<whole_form>|we|the (room|hall|venue|bus|class|event)) <holds> {count=whole_count} <replies>
    (we|the (room|hall|venue|bus|class|event)) (can (only )?(take|hold|fit|seat)|(only )?(holds|fits|seats)) {count=whole_count}( <heads>)?
    {count=whole_count} (<heads>|<replies>) (max(imum)?|at most|tops|only|limit)( in (all|total))?
    {count=whole_count} tickets (available|in (all|total))
    (limit|cap|restrict) (<whole_form>|<takers>|attendance|numbers)(?<!it)(?<!guests)(?<!children)(?<!kids) (to|at) {count=whole_count}( <takers>)?
    (close[sd]?|closing|stop|stops)( <whole_form>)? (after|at|once (we have|there are|it reaches)|when (we have|there are|it reaches)) {count=whole_count} (<takers>)
    (only )?(accept |take )?(the )?first {count=whole_count} (<heads>|<replies>)( only)?
    (set|change|raise|increase|lower|reduce|up|bump) (the )?(<seat_limit>) to {count=whole_count}( <takers>)?
    (an? |the )?(total )?(capacity|seats|places|seat limit|response limit)(:| is| of)? {count=whole_count}
    <clear_verb> ((seat|response|attendee) (limit|cap)|(limit|cap) on (the number of )?(<seat>|<replies>)|cap|capacity)|unlimited (<seat>|<replies>)
  one: |
    (limit|cap|restrict|give|set|raise|increase|reduce|lower) {option=option_name} ((to|at) )?{count=whole_count} (<seat>|<heads>)
    {option=option_name} <holds> ((<no_more_than>) )?{count=whole_count} (<seat>|<heads>)
    (set|change|raise|increase|lower|reduce) (the )?(<seat_limit>) (for|of|on|in) {option=option_name} to {count=whole_count}
    ((<no_more_than>) )?{count=whole_count} (<seat>) (for|in|on) {option=option_name}
    <clear_verb> (seat (limit|cap)|capacity) (on|for|from) {option=option_name}
  same: (the )?same (number of <takers>|<seat>|capacity|limit|size)( as (the (others|rest)|before))?
  counted_by: |
    (count|deduct|subtract) {target=option_name} (against|towards?|from|in) (the |that )?(<seat>|limit|capacity|total seats|cap)
    (each )?{target=option_name} (<will> )?counts? (against|towards?) (the |that )?(<seat>|(seat )?limit|capacity|cap)
    (each|every) {target=seat_taker} (<will> )?(takes?( up)?|uses?( up)?|counts? as|needs?) (a|one) (<seat>)
    (each|every) (response|submission|booking) (<will> )?(takes?|uses?|counts? as) (just |only )?(a|one) (<seat>)
seats_in_label: \(?((<no_more_than>) )?{count=whole_count} (<seat>)( available| only| max)?\)?
seat_guards:
  respondent: person|people|household|family|booking|response|order|customer|guest|team|car|group|table|room|user|parent|child|student|day|week
  counted: how many|number of|no\. of|guests|tickets|party|quantity|attendees|headcount|people|children|members|seats
  party: how many|number of|no\. of|tickets|party|group|team|size|quantity|headcount|members|passengers|adults|<heads>|<seat>
  after_count: (how many|number of|no\. of|guests|tickets|party|size|quantity|attendees|headcount|people|children|members|passengers)[^,;.(]{0,30}([,:(-]|with|and) ?
  whole: total|in all|overall|altogether|form
  in_all: total|in all|overall|altogether|<replies>|form
  bare: <whole_count> (<seat>)
  seat: capacity
  attached: '[(:—-] ?|with ?'
  bookable: slots?|sessions?|shifts?|sittings?|workshops?|times?|appointments?
joint:
  start: or|and

counted_slots: ({choice=one_of} )?(the |our )?{count=whole_count} (different |available )?{noun=slot}s( {chosen=to_pick})?
slot_noun: <slot>
slots:
  add: |
    (<add>|put|open|need|offer|(i|we) need) (an?|another|one more) {label=time_stretch}( {noun=slot})?( at the end)?
    (<add>|open|need|offer|(i|we) need) (<further>) {noun=slot_or_word}((,(?= \d)|:| -| at| for| from| called| on)? {label=slot_label})?
    (<add>|open|offer) {count=few} (more|extra) {noun=slot_or_word}s((:| -| at)? {label=anything})?
say:
  numbered_slot: '{noun} {number}'
