# How people point at a question, and the few cues that settle a detail of an act.
terms:
  a_name: (?!(a|an|the|my|our|them|people|he|she|it|let|this)\b)[\w.@+-]+( (?!(see|read|view|edit|access|needs?|can|and|has|asked|wants)\b)[\w.-]+)??
  control: (check|tick)[\s-]?boxes|drop[\s-]?down|radio|multi[\s-]?select
  place_number: \d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten
  ordinal: first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|\d{1,2}(st|nd|rd|th)
filler: the|an?|of|for|to|on|in|is|are|do|you|your|their|our|my|that|this|these|those|they|about|with|and|or|it|questions?|fields?|box(es)?|ones?|bits?|items?|options?|choices?|thing|part|section|row|column|please
# These tell little about which question is meant.
common: number|name|date|time|type|what|which|how|any|have|has|would|did|details
position:
  all: every\w*|all|each|whole (lot|form)|(the )?lot
  rest: rest|others|remaining|(every\w+ |all )?else|all (the )?others?
  other: other|another
  both: both|((the|those|these) )?two(?! \w)
  range: (q|questions? )?{count=place_number} ?(-|to|through) ?q?{end=place_number}
  second_last: (second|next)[\s-](to[\s-]|from )?last|penultimate|last but one
  last: (last|final|bottom)( {count=place_number})?
  first: (first|top) {count=place_number}|top
  number: |
    {count=ordinal}
    (q|#|no\.? ?|(number|question|option|item|field) )?{count=place_number}
  next: next|following|((right|just|directly) )?(below|under|underneath|after)
  previous: previous|((right|just|directly) )?(above|before)
  newest: new|just added
  dearest: most expensive|dearest|priciest|biggest|largest
  cheapest: cheapest|smallest
page: |
  page {count=place_number}
  {count=ordinal} page
type_words:
  matrix: grids?|tables?|matrix
  select: drop[\s-]?downs?
  textarea: (long|big|free)[\s-]?(text|answer|box)\w*|text ?areas?|paragraph
  checkboxes: (check|tick)[\s-]?box(es)?|multiple|several|multi[\s-]?select|more than one|all that apply
  radio: radio|single choice|(choose|pick|select) (just |only )?one
  text: (single|one)[\s-]line|short (text|answer)
  number: numeric|numbers only
  url: url|links?
  date: date picker|calendar
  rating: stars?|ratings?
  scale: scales?|scores?|ratings?
  file: uploads?|attachments?
  yes_no: yes ?(/|or) ?no
  heading: head(ing|er)s?
  paragraph: intro(duction)?|blurb
  page_break: page breaks?
  calculated: total
  consent: consent|agreement
plain_number: \d+(\.\d+)?|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty
own_label: label|wording|text
anonymous_form: (?<!not )(?<!non-)(?<!not an )anonymous( \w+)? (survey|poll|vote|questionnaire|form|ballot|feedback)
true_or_false: true ?(or|/) ?false
said_optional: optional
sameness:
  start: and|also|now|do|the same|same( thing| goes| again)?|that|ditto|likewise|for|with|to|on
  end: (?<=\s)(too|as well|also|please|the same)
control_before: '{control=control}( \w+)? for (the |their )?'
control_after: '[ ]?\({control=control}'
required_notes:
  required: '[ ]?(\*(?!\*)|\((required|mandatory)\))'
  optional: '[ ]?\(optional\)'
required_leads:
  required: (an?|and) (required|mandatory|compulsory)( \w+){0,2} $
person: |
  (with|for|from|let|give|colleague) {who=a_name}(?=$|[,.(]| (see|read|view|edit|access|needs?|can|and))
  (delete|remove|erase|revoke) {who=a_name}'s
  ^{who=a_name}(?= (asked|wants|has|doesn't|can|should))
title_end: '[ ](form|survey|sign[\s-]?up|application|request)'
title_edges:
  end: (?<=\s)(for|of|to)
starter_wishes:
  without: (without|, no)( an?| the)?
  also: (also add|also ask for|, make)( an?| the)?
earlier_name: ^((an?|make|create|new|form) )*like (the|my|our) (?P<name>"[^"]+"|(?!last )\w+( \w+){0,2}) (one|form)
factors:
  twice: double (it|that|them)|twice that
  half: halve|half (of )?that
sides:
  before: above|before
  after: below|after|under
no_label: any|some|the|their|your|all|a|an|and|or
places: (?<![-(] )(?<![-(])(?<!to )(?P<count>\d{1,6}) (places|seats|spots|spaces)
role_given: make {who=a_name} an? (editor|reader|viewer|reviewer)
status_verbs:
  refuse: refuse\w*|reject\w*|declin\w+|turn\w* \w* ?down|den(y|ied)
  approve: approv\w+|accept\w*|ok(ay)?
  arrive: arrived|(tick|check)\w* ([\w ]+ )?(off|in)|here|turned up
cues:
  telling: (?<!n't )(?<!not )(tell|e-?mail|notify) (them|him|her)|(?<!n't )(?<!not )let \w+ know
  group_of_people: who|whose|with|without|from|that|those|every\w*|any\w*|all|people|not|rest|ones
  percent: '%|per ?cent'
  hours: \d*(hours?|hrs?|h)
  half: half
  half_hour: half (an )?hour
  reviewing: approv\w+|review\w*|statuses|(tick|check) \w+ (off|in)
  starter: starter
  search: ^(search|look up)
  respondent: (one|an?) (applicant|response|respondent|submission)$
  pointing: this|that|it|same
  listing: '[:?"]|ask\w*|with|add\w*|without|includ\w+|questions?|fields?|box|only|just|contain\w*|has'
  per_option: each|per|every|respectively
  naming: title|form|survey|heading|call it|name it
  not_this: not( the)? $
  pronoun: (it|that|them) back
  adding: add\w*|ask\w*|also|too|another|as well|need\w*|includ\w+|get|collect
  anchor: (above|before|below|after|under|underneath|beneath|follows|precedes)( the)? $
  bare_place: ^(first|second|third|last)( one| two)?$
  question: questions?|fields?
  wish: should|make|ought|needs? to
  keep: keep|need|want
  as_it_was: (as|how|way) (it|they) (was|were)|never ?mind|forget (it|that)|scratch that
  mistake: i meant|wrong (one|question|field)|not that one
  options: options?|choices?|answers
  separately: separately|each of
  withdrawal: revok\w+|remov\w+|unshare|any ?more|no longer|take \w+ off
  any_demand: |
    \*|req\w*|mand\w+|compul\w+|obli\w+|must|shall|needed|needs to|necessary|essential|ha(s|ve) to|got to|gotta|can'?t|cannot|not|no|n't|without
    opt\w*|skip\w*|blank|empty|missing|insist\w*|forc\w+|block\w*|always|every\w*|all|only|star\w*|asterisk\w*|vital|key
  all_required: (all|every\w*|rest|else)( \w+){0,4} (required|mandatory|compulsory)|only [^.]{1,40} (optional|blank|skipped)
  exception: except\w*|but|apart|other than|optional|only|rest|else|not|\w+n'?t|skip\w*|blank|unless|bar
  wondering: (wheres?|where's|why|what happened)\b.*\?
  afterwards: redirect\w*|go(es)? to|after\w*|once|when|submi\w+|finish\w*|done|end|(send|take|bounce|forward)s? (them|people|everyone)|land\w*
  answer: answers?|key|correct|right|accept
  marks: (the |their )?(marks|scores|grades)
  who: who|who's|names?
  keeping: keep\w* (only|just)|(only|just) keep\w*
  plain_no: ^(no|not|don'?t)$
  regardless: regardless|either way|no matter
  always: always|every(one|body)|whatever
  heads: people|persons?|\w+(ees|ants|ents)|(\d+|of) \w+ers|places|seats|spots|spaces|responses|replies|entries|sign[\s-]?ups|\w+ings|\w+ions|orders|guests|kids|children|pupils|families|teams|tickets|capacity|total|form|room|fits?|holds?|take
  required: required|mandatory|compulsory
  judgement: very|extremely|\w*(satisf|agree|likely)\w*|poor|excellent|good|bad|easy|never
  until: to|through|until|till|-
  moving: mov\w+|chang\w+|push\w*|exten\w+|shift\w*
  length: char\w*|words?|letters?|long\w*
  form: forms?|survey|questionnaire|poll|sign[\s-]?up|rsvp|registration|quiz
  several: both|all|each|every
  negative: no|not|never|none|nope|\w+n'?t|cannot|without|unticked|declin\w+
  bare_answer: ^(yes|no|so|not|if|who|unless|when|do|don'?t|are|aren'?t|ticked|tick|did|have)$
  only: only|just|nothing but
  each: each|every|separately|both
  another: another|second|2nd|extra|additional|one more|again
  prefix: start\w*|begin\w*|end\w*|follow\w*|then|prefix
  the_end: ^(the )?(end|finish|submit)
  new_page: ^(an? )?((new|next|another|separate|second|its own) page|page break|page \w+)$
  which: which|what|any
  attended: (workshop|session|talk|course|track|seminar|tutorial|lecture|tour)s?|class(es)?|activit(y|ies)
  unnamed_form: (the |my |this |that )?((last|previous|same) )?(one|form|time)?
  goal: to [$£€]?$
  either: or|either
  also: also|too|as well|includ\w+|add|allow|plus
  replacing: replace\w*|swap\w*|instead|substitute
  specify: specify|write[\s-]in|(type|say|write) (their|what|which|it)|fill in|free text|(text )?box
  lowest: min\w*|least|lower|earliest
  highest: max\w*|most|upper|cap|latest
  descending: z ?(-|to) ?a|reverse\w*|descending
  editing: edit\w*|chang\w+|co-?own\w*|full access
  daily: daily|digest|summary|(a|each|every|per) (day|morning)
  embed: embed\w*|iframe
  usual: (usual|standard|typical|normal) (stuff|things|fields|questions|details|bits)|whatever else|the usual(?=,| plus| and)
  party: (how many|number of|no\. of) (people|seats|places|tickets|guests|attendees)|party size
  seats: seats?|places?|tickets?|spots?
  owed: owe\w*|pay\w*
  latest: last|latest|previous
  feedback: feedback|evaluat\w+|satisf\w+|review
  optional: optional|skip\w*|blank|not required
  identifier: id|(student|staff|employee|member\w*) (number|no)
  bare_form: (an? |the |my |new |simple |quick |online )*(form|survey|questionnaire|poll|sheet|one|something)
singular: |
  {stem}ies => {stem}y
  {stem}sses => {stem}ss
  (?P<stem>.+[^s])s => {stem}
say:
  truths: True, False
  approval: New, Approved, Refused
  choice: Your choice
  like_form: like the “{name}” form
  confirm: Confirm {label}
  page: Page {number}
  total: Total
  numbered: '{label} {number}'
  attended: Which {label} did you attend?
  yes: 'Yes'
  no: 'No'
