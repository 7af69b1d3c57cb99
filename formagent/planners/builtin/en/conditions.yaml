# Conditions, and statements about the whole form. A rule whose name ends in _maybe counts only if its {test} names an
# answer to a question that is already there.
terms:
  opening: ^|(?<=[,;:)?] )|(?<=[,;])|(?<=\band )|(?<=\bbut )|(?<= - )|(?<=-> )|(?<=\bthen )|(?<=\balso )|(?<=\bso )
  closing: (?= ?($|[,;.]| - |\(|(and|but) (an?|the|their|ask|add|make|also|then|show|hide|if)\b))
  test: '(?!(other|yes|no|so|not) please)[^,;:?]{1,90}?((, [^,;:?\s]+( [^,;:?\s]+)?){0,4},? or [^,;:?]{1,30}?)??'
  short_test: (?!\w+ please|(yes|no|so|not) (<wh>|<reveal>|<supply>)\b|(they|you|we|i|it|the|he|she|there)\b)[^,;:?\s]+( [^,;:?\s]+){0,3}?
  plain_answer: (yes|no|so|not|other|y|n|ticked|checked|<quoted>)
  those: (those|anyone|anybody|everyone|people|the ones|ones|someone|folks|[a-z]+s) (who|that|with|without|whose)|whoever
  reveal: ask|show|reveal|display|collect|prompt|pop up|bring up|open up|hide|skip|don'?t (ask|show)|add|go to|jump to|please|let them|have them|get them|make them|follow(s| it)? up with
  supply: |
    (enter|give|provide|fill( in| out)?|upload|attach|pick|choose|select|describe|explain|list|specify|state|tell|say|type|add|supply|see|get|need|answer|write|sign|leave|name|require|request|capture|include|submit|share|put|tick|confirm|send)s?
  obliged: ((they|we|i|you|it|the form)('d| would)? )?((also|then|will|only) )*((should|must|will|can|needs? to|ha(s|ve) to|gotta|ought to|get to|are|is|(want|like) to) )((also|then) )*(be (asked|shown|prompted)|asked|shown|know|<supply>|<reveal>)
  consequence: <obliged>|((they|we|i|it) )?((also|then|additionally) )*(want|<reveal>|<supply>)
  vanish: disappears?|vanish(es)?|goes away|hides|(is|gets) (hidden|skipped)
  visible: makes? sense|matters?|shows?( up)?|shown|appears?|appearing|comes? up|pops? up|visible|displayed|displays?|asked|appl(y|ies)|applicable|needed|relevant|available|there
  linking: ((that|this) (bit|one|part|question|field|box) |(that|which|it|this|but) )?((should|must|will|is|are|to|needs? to|gets?) )?
  whom: (for|to|of|from)
  name_pair: <word> and (phone|mobile|e-?mail)( number| address)?
  enter_twice: (respond|submit|sign up|register|vote|apply|book) (twice|more than once)
  entry: responses?|submissions?|entry|entries|sign[\s-]?ups?|registrations?|votes?|bookings?|applications?|repl(y|ies)|answers?|orders?|rsvps?|forms?
  names: '[^,;.]+?(?= ?($|[,;.]|(and|but) (close|closing|make|add|send|show|publish|limit|it|then|also)\b))'
  page_word: pages?|steps?|screens?

conditions_before:
  otherwise: (<opening>)(otherwise|or else|else|(for )?every(one|body) else(?= (<consequence>))|the (rest|others)(?= (<consequence>)))[,:]?(?= \w)
  hide: |
    (<opening>)unless {test=test}(,|(?= (<reveal>)))
  show: |
    (<opening>)(only )?if {test=test}(,? then|,( then)?(?= (<consequence>|<wh>|an? ))|:| then| ?(->|→|=>)| -(?= )|(?<!they)(?<!you)(?<!n't)(?<!not)(?<! to)(?<!\bwe)(?<!also)(?<! do)(?<!\bif)(?<!who)(?<! and)(?<! or)(?<!one)(?= (<consequence>) ))
    (^|(?<=; )|(?<=^and )|(<opening>)only )if (?!(yes|no|so) (<wh>|<reveal>)\b){test=test},
    (<opening>)if {test=short_test},(?= \w)
    (?<!only )if {test=plain_answer}( ?[,:-]|(?= (?!(and|or|to|is|was|the answer|for|on|in)\b)[a-z"]))(?! ?$)
    (<opening>)(only )?(for )?((<those>)(?<!without)|\w+(?= without)|(those|anyone|anybody|people)(?= not )) {test=test}(,(?= (<consequence>))|:|(?<!who)(?<!n't)(?<!not)(?<! to)(?= (<obliged>|(also )?gets?|sees?|ask|show|add(?= an? )) ))
  show_maybe: |
    (<opening>)(only )?(when(ever)?|where|once|for|with|on(?= an? )|in (the )?(case|event)( of| that)?|should|as soon as|provided( that)?|assuming) {test=test}(,(?= (<consequence>|an? |<wh>|do |does |is |are |the |\w+ (<supply>) ))|:|(?<!they)(?<!you)(?<!\bwe)(?= (<obliged>|ask|show|(we )?also \w+|(we|i) (need|want)|(he|she) (<supply>)|which|what|how|display|require) )|,(?= (that's|nothing) ))
    (<opening>)(?!(if|when|unless|and|but|then|also|it|we|i|they|please|the form|each|all|everyone(?! except| but)|people (?!\w+ing))\b)(?!(an?|the|their) [^,;]{1,40} and \w+s |(<supply>|<reveal>) (an?|the|their|for|them)\b|(don'?t|do not) |\w+( \w+)? ?(=|->|→)){test=test}(?<!they)(?<! to)(?<! and)(?<!that)(?<!must)(?<!should)(?= (<obliged>|(also )?(gets?|needs?|sees?|enters?|gives?|provides?|uploads?|fills? in|picks?|chooses?)|(also|then) (<supply>)|reveals?|shows?|opens( up)?|brings? up|triggers?|unlocks?|((both|all) )?leads? to|go(es)? on to|requires?|asks|calls for) )
    (<opening>)in (?P<test>(that|this|which) case),?(?= \w)
    ^(?P<test>(<comparative>) <quantity>)\?$
    ^(?P<test>yes|no|[a-z]+(ers|ors|ents|ants)):(?= \w)
    (<opening>){test=short_test} ?(->|→|=>|=)(?= ?[a-z])(?! ?(yes|no) ?=)
conditions_after:
  hide: |
    (?<=\S )(<linking>)((be|stay|stays|is) )?(hidden|skipped|not (shown|needed|asked|relevant|applicable)|irrelevant|pointless|makes no sense|(doesn'?t|does not) (apply|make sense|matter)|isn'?t (needed|relevant)) (if|when|<whom>) {test=test}((,| so|, so)( just)? (hide|skip|don'?t|do not) .*)?(<closing>)
    (?<=\S )(<linking>)(<vanish>) (if|when|once|for) {test=test}(<closing>)
    (?<=\S )(<linking>)(be )?((<visible>) )?(unless|except (if|when)) {test=test}(<closing>)
  hide_maybe: |
    (?<=\S )(for (everyone|everybody|all) )?except( for)? {test=test}(<closing>)
    (?<=\S )(but|though) (obv\w* |of course )?not (for|if|when|on) {test=test}(<closing>)
  show: |
    (<linking>)((only|just) (be )?(<visible>)|(be )?(<visible>) (only|just)) (if|when|once|after|on|<whom>) {test=test}(<closing>)
    (?<=\S )(<linking>)((be|stays?|remains?|kept) )?(hidden|tucked away|out of sight|invisible|collapsed|off) (until|till|unless) {test=test}(<closing>)
    (?<=\S )(but )?only (if|when|once|(<whom>)(?= (<those>))) {test=test}(<closing>)
    (?<=\S )(<linking>)(be )?(shows?( up)?|shown|appears?|visible|displayed|pops? up) (if|when|once) {test=test}(<closing>)
    (?<=\S )(that|which) only {test=test} (gets?|sees?|fills? in|answers?)(<closing>)
    (?<=\S )(<linking>)(conditional on|dependent on|depends? on|triggered by) {test=test}(<closing>)
    (?<=\S )(<linking>)(be )?(<visible>) (<whom>) {test=test} only(<closing>)
  show_maybe: |
    (?<=[^,] )(?<!ask )(?<!asks )(?<!asking )(?<!and )(?<!say )(?<!know )(?<!them )(?<!check )(?<!state )(?<!us )(?<!out )(if|when|until) {test=test}(<closing>)
    (?<=\S )(in (the )?(case|event) of|in case of) {test=test}(<closing>)
    (?<=\S )(<whom>) (?P<test>(those|anyone|anybody|people) (aged|over|under|above|below) [^,;:]+?)(<closing>)
    (?<=\S )((is|are|that'?s|it'?s) )?(only|just) (<whom>) {test=test}(<closing>|(?= ?:))
    (?<=\S )(<whom>) (?P<test>(<those>|either of|the (small|big|larg)\w+) [^,;:]+?)(<closing>|(?= ?:))
    (?<=\S )(<whom>) {test=test} only(<closing>)
    (?<=\S )(for|from|to) (?P<test>(the ones|those|anyone|people) \w+ing [^,;:]+?)(<closing>)
  # Kept apart, since "for" would otherwise swallow a condition further on. It counts only after `hiding_start`.
  show_for_maybe: (?<=\S )(?P<after_hiding>for|from) (?!an? |.*\b(if|when|unless)\b){test=test}(<closing>)
not_a_test: |
  (at all )?(possible|needed|necessary|any|applicable|known|available|relevant|required|appropriate|poss)|(they|you) (want|like|wish|prefer|can|could)( to)?|(they|you)('ve| have)( got)? (one|it|any)
  .*\b(submit\w*|is full|are full|it's full|fills? up|sold out|finish\w*|are done|respon(ds|ses)|deadline|makes sense|that's ok|that helps|signs? up)\b.*|.*\b(required|optional|mandatory)|(i|we) .*|you (can|could|don'?t mind|have (any )?questions).*
scope_end:
  always: ;|, (?=\w+ nothing\b)|,? (and )?(then )?(finally|lastly|either way|in (any|either) case|everyone|everybody|for everyone|at the end)\b|,? (and |but )?(the (rest|others)|\w+er ones|nobody else)\b|, then\b|,? so (only )?(show|ask|hide) it\b|(,|,? and) (make|rename|remove|publish|close|call)(?= (?!them|it|and ))
  alone: (?<=\?) (?=[a-z]+ [a-z]+ )(?!yes)(?![^.]*[,/])
  in_list: ',(?! (and|or)\b)(?! [^,]{1,30} or )(?! [^,]{1,20}(, [^,]{1,20})*,? or )(?! (required|optional|max|min|at (least|most)|up to))'
rule_joint:
  start: (and|but|then|also|so|plus|with|oh|either way,?|in (any|either) case,?)(?= )
  end: (?<=\s)(and|but|then|also|with|plus|so|instead|too|obviously)|^(and|but|then|also|with|plus)
asking:
  start: |
    ((they|we|i|you|it|the( \w+)? form) )?((also|then|will|only|just) )*((should|must|will|can|needs? to|ha(s|ve) to|are|is|(want|'d like) to) )((also|then) )*(?=be (asked|shown|prompted)|asked|shown|ask|show|get|see|collect|pop)
    (i|we)('d| would)? (like|want|need) to know|(<people>)(?= (<picks>|enter|give|upload|provide|fill))|(an? )?(question|box) (asking|for)(?= )|go(es)? on to|there should be
    ((they|we|i|you|it) )?((also|then|only|just|additionally) )*(be )?(ask(ed|s)?|show(n|s)?|reveals?|displays?|collect|prompt(ed)?|pops? up|brings? up|opens?( up)?|triggers|unlocks|leads to|wants?(?! to)|gets?( asked)?|needs?(?! to)|sees?|add|request|capture|make(?! them))( them| people)?( (for|about|to))?(?= )
    (they |you )?((also|then) )*(should|will|can|must|gotta|ought to|ha(s|ve) to|needs? to|are required to)(?= )|(let|have|get|make) them( to)?|(they|also|then|only)(?= )|(an? )?(extra|additional|follow-up|little) (question|field|box)(?= ")|there's( also)?
    (an? )?(text )?(box|field) (asking|to)(?= )|(enter|give|provide|fill in|include|supply|submit|require)s?(?= )|follow(s| it)? up with|calls? for|((both|all) )?(leads? to|go to|trigger|unlock)(?= )|(he|she) (put|enter|give|write)s?(?= )
  end: (?<=\s)(instead|too|as well|also|should|is|only)|(gets?|is|are) (asked|shown)|(?<=\s)((should|will|must) )?(appears?|(shows?|pops?|comes?|opens?) up|becomes? visible)
showing_verb: (?<![a-z] )(only )?(show|ask|hide|display|reveal|don'?t (ask|show)|do not (ask|show)|no point \w+ing)(?= )|(?<=and )(only )?(show|ask|hide|display)(?= )
hiding_start: (and |but |then |also |please )*(hide|skip|(don'?t|do not|never|no need to) (ask|show|display))
hiding: (then )?(hide|skip|(don'?t|do not|never|no need to) (ask|show|display)( for)?|no point (showing|asking)|(they )?(don'?t|do not|shouldn'?t) (need|see|get)) {target}
remark_on_others: (the (rest|others)|every(one|body) else|\w+ ones|nobody else|no one else) (never|don'?t|shouldn'?t|needn'?t|do not|can skip|skip|won'?t|should not|sees?|needs?) .*(it|that|this)|no ?(=|->) ?nothing.*|(only )?(show|ask) it then|hide (it|the \w+) (for|from|otherwise).*|otherwise (hide|skip|not|don'?t).*|(the (rest|others)|\w+ ones) (no|not|don'?t)|((when|if) )?\w+,? nothing( (extra|else|more))?
nothing_follows: (that'?s )?(nothing( \w+)?|the end( of it)?|it|all|done|fine)|(they )?(never|don'?t|shouldn'?t) (see|need|get|be bothered with) (it|that|this|anything( else)?)|(carry on|continue|move on|skip it|hide it|don'?t|no need|leave it( \w+)?)
follow_up: |
  (please )?(specify|say|state|tell us)( (what|which))?( it is)? => "Please specify"
  why( not)?|(explain|say) why( not)? => "Please explain why"
  (please )?(describe|explain)( it| them)? => "Please describe it"
  (please )?(give )?details => Details
  (please )?(list|name) them|which ones => "Please list them"
  (?P<verb>describe|explain) (?P<rest>(what|why|how) [^,]+) => "Please {verb} {rest}"
  can they {rest} => Can you {rest}?
obligation: (they |you )?((also|then) )?(must|gotta|ha(s|ve) to|are required to)|requires?
adding_word: add|another|new|extra
known_thing: hide|hidden|skip|the \w+( \w+)? (question|field|box|upload)
same_field: ((can|could|should|make) )?(it|that|this)( one)?( (be|to be))?|show it
widens_condition: also (show|display)|as well (if|when)
other_answer: other
# A question whose label holds its two answers, once a condition names one of them.
two_answers: |
  (?P<label>([\w-]+ ){0,2}<choice_noun>) {one=side} or {other=side}\??
  ((if|whether|are|do|will) (you|they)( are)?( an?)? )?{one=side} or( an?)? {other=side}\??
# In brackets after a question, it asks for more questions: "allergies? (if yes, which ones)".
bracket: <bracketed>
bracketed_follow_up: if (yes|no|so|not)[,:]? (?!(please )?(go|skip|jump|proceed|end|stop|leave|only|continue|tick|see)\b)(?=.*(\+|<wh>|<supply>|ask))[^()]+
names_a_value: (is|are|equals?|=) (?!yes|no|ticked|true)[\w"]+$

# The words of a test.
empty_word: |
  an?|the|to|of|for|in|on|at|as|is|are|was|were|be|been|it|its|it's|that|this|that's|thats|theyre|they|their|them|they're|they've|you|your|you're|he|she|we|i|my|our|s|t|there|with|and|or|any|some|one|ones
  do|does|did|have|has|had|will|would|can|got|get|gets|don'?t|doesn'?t|didn'?t|haven'?t|hasn'?t|aren'?t|isn'?t|won'?t|can'?t|wouldn'?t|couldn'?t|wasn'?t|weren'?t|too|also|not|no|non|yes|y|n|so|true|false|if|whether|when|only|just|lot
  (answer|pick|select|tick|check|mark)(s|ed|ing)?|ticks|declin(e|es|ed|ing)|no's|nos|yes's|yeses|hits?|press(es)?|clicks?|clicked|puts?|checkbox|tickbox|case|were|choos(e|es|ing)|chose|chosen|says?|said|saying|repl(y|ies|ied)|answer's|box|question|option|field|people|folks|those|anyone|someone|who|whoever|everyone|everybody|except|what|which|how|previous|above|need(s|ed)?|wants?|like
same_meaning: |
  com(e|es|ing)|attend\w*|going|join\w* => attend
  driv\w+|cars? => car
  kids?|child|children => child
  bik\w+|cycl\w+|bicycles? => bike
  fly|flying|flights?|planes? => plane
  rat(e|es|ed|ing)|scor(e|es|ed|ing)|stars? => rating
  paid|pay\w* => pay
  aged?|old|older|younger|years => age
  allerg\w+ => allergy
  stay\w* => stay
  rent\w*|tenants? => rent
  own(s|ers?)? => own
  buy\w* => buy
  sell\w* => sell
negation: no's|nos|no|not|non|never|\w+n't|dont|doesnt|cannot|without|except|other than|anything but|everyone but|apart from|lacks?|lacking|un(ticked|checked)|false|n|none|decline\w*|!=|≠
test_padding:
  end: or not
answer_word: \w+n't|would|will|can|does|on|were|was|is|yes|no|so|not|do|don'?t|did|are|have|ticked|checked|selected|(tick|check)ing|y|n|no's|nos|yes's|yeses|case
bare_answers:
  'yes': yes|true|ticked|checked|on
  'no': no|false|off
test_and: and(?! (over|above|under|below|up)\b(?! \d))|&
test_or: or(?! (more|less|fewer|over|above|under|below|lower|higher|older|younger|not)\b)
is_pronoun_one: (have|has|got|need|want|the|that|which|no) one(?! (or|star))
options_by_place:
  last: ({count=spelt} )?(bigge|large|highe)(r|st)
  first: ({count=spelt} )?(smalle|lowe)(r|st)
moods:
  low: low(ly)?|bad(ly)?|poor(ly)?|unhappy|dissatisfied|unsatisfied|negative|not (happy|satisfied)
  high: high(ly)?|happy|satisfied|positive
measured_by: |
  .*(under|over) ?-?\d\ds.* => age
about_age: (under|over)[ -]?(1[2368]|21|6[05])s?$|\d+ years old|(younger|older)|aged?
age_label: age|old
left_blank: blank|empty|skip(s|ped)?
was_answered: giv(e|es|en)|gave|provid\w+|enter\w*|fill\w*|answer\w*|upload\w*|leaves?|left|has|have|typ(e|es|ed)|there is|there's
test_subject:
  start: (<those>)(?<!with)(?<!without)|they(?= )|you(?= )|(someone|anyone|the (user|person|applicant|respondent|guest|customer))(?= )|says? (that )?they|(those|people|anyone)(?= with)
question_of_test: |
  ((they|you)'re|are|is|aren'?t|isn'?t)( not)? {rest} => Are you {rest}?
  ((they|you)'ve|have|has|haven'?t|hasn'?t)( not| never)? {rest=participle} => Have you {rest}?
  (lacks?|without|no(?= \w+ \w)|with|(have|has) no|(don'?t|doesn'?t|do not|does not) have|has|have)( got)? {rest} => Do you have {rest}?
  (not )?(?P<rest>(allowed|eligible|able|entitled|authori[sz]ed|permitted) to .+) => Are you {rest}?
  (will|won'?t)( not)? {rest} => Will you {rest}?
  (can|can'?t|cannot) {rest} => Can you {rest}?
  ((don'?t|doesn'?t|do not|does not) )?(?P<verb>need|want|stay|own|live|work|drive|plan|require|bring|use|eat|smoke|take|travel|wish|prefer|come|attend|pay|hold|rent|volunteer)s?(?P<rest>( .+)?) => Do you {verb} {rest}?
  (not )?(?P<rest>\w+ing( .+)?) => Are you {rest}?
ticked_box: .*(tick|check)\w*( the( box)?)? {label=quoted}( box)?
numbered_question: (q|question |#|(?<=no to )|(?<=yes to ))(?P<name>\d{1,3})
option_jump: '[ ]?(→|->|=>|-|,)? ?\(?(please )?((go|skip|jump|proceed)( straight| directly)? to .*|end( of)?( the)? (survey|questionnaire|form)\)?|(?<=[(>→] )(q\d+|end)|(?<=\()continue\))'
jump_only: (please )?((go|skip|jump|proceed)( straight| directly| on| ahead)? to .*|(end|stop)( of)?( the)? (survey|questionnaire|form|here))
jump_section: (section|part|page) \w+
jump_question: (q|question |#)?(?P<name>[a-h]?\d{1,3})
jump_end: end|stop|submit
carries_on: continue|next question

rules:
  jump:
    aside: if {test=test}[,:]? (please )?((go|skip|jump|proceed)( \w+)? to .*|(end|stop) .*)
  hide:
    aside: (unless|(skip|hide|hidden|not|not shown|not needed|not applicable|n/a) (if|when|for)|except (if|when|for)) {test}(,? so .*)?
  show:
    aside: |
      ((ask|show|shown|asked|visible|appears?|answer|complete|required|needed) )?((only|just) )?((ask|show|shown|shows|appears?) )?(if|when) {test}
      ((only|just) (for|to)|for(?= (<those>))) {test}
      (stays? )?(hidden|not shown|invisible) (until|till|unless) {test=test}
      (?!.*\b(<file_kind>|numbers?|digits|letters|one|use|text|\d+|numeric|integers?|weekdays|initials|characters|year|name)s?\b)(for )?{test} only( obviously)?

statements:
  one_page: |
    ((put|make|keep|have) )?((it|everything|the form|them) )?(all )?(back )?(on|onto|into|to) (one|a single|1) page( again)?|make it (one|a single|1) page( again)?
    (<remove>|no) (all )?(the )?(page breaks?|pages|pagination)
  page_each: |
    ((put|show|make it|with) )?(one question (per|a|on each|at a) (page|screen|time)|(each|every) question on (its own|a separate|a new) (page|screen))
    ((put|make|give) )?((each|every) (?P<section>section) (on |as )?(its own|a separate|a new|a) page)
    ((put|make it|with) )?(one|a) page (per|for each) (?P<section>section)
  pages: |
    ((make|split|spread|break|divide|put|turn)( (it|this|the form|them|the questions))?( up)?( (into|over|across|on|in))?|(it )?should (be|have)|(split |spread )?(over|across)|(<opening>)(in|on)?) ?{count=figure} (<page_word>)( long)?(?= ?($|[,;.:]|and |with ))
    make it (an? )?(multi[\s-]?(page|step)|{count=figure}[\s-](page|step))( form)?|split (it|the form) into (<page_word>)
  new_page: |
    (<opening>)(put|move|start|have|show|place) {target=test} (on|onto|to) (a|the) (new|second|third|next|last|fresh) page( (called|titled) {title=names})?
    (<opening>)((put|move|have|show|place|give) )?{alone=test} ((goes|should be|should go) )?((on|onto|to) )?((its|their) own|a separate) page
    (<opening>)(?!put|move){target=test} (goes|go|should be|should go|starts?) on (a new page|page \w+)
    ((<add>|start) )?(an? )?(page break|new page)( (called|titled) {title=quoted})? ((before|at|from|for|with) {target=names}|after {after=names})
  page: (<opening>)(on )?(page (\d|one|two|three|four|five)|(the )?(first|second|third|fourth|next|last) page)( {title=quoted})?(:|( should)? (has|have|asks?( for)?|is for|for|with)(?= ))(?! ?$)(?= .*(,| and ))
  one_each: |
    ((allow|accept|limit( it)? to|only|just|max(imum)?|with|and) )*(one|1|a single) (<entry>)( only| allowed)? (per|for each|from each) {target=names}
    (<opening>)(each|every) {target=test} (can|may|should) (only )?(respond|submit|answer|sign up|register|vote|apply|enter|book|be used)( only)? once
    (<opening>){target=test} (together )(must|should|ha(s|ve) to) be unique
    (no|prevent|block|stop|don'?t allow) (duplicate|repeat|multiple) (<entry>)( (by|per|from|with|for)( the same)? {target=names})?
    (don'?t|do not) (let|allow) the same {target=test} (to )?<enter_twice>
    (<opening>)(only )?one per {target=name_pair}
    (<opening>)the same {target=test} (can'?t|cannot|must not|shouldn'?t) <enter_twice>
    (no|prevent|block|don'?t allow) duplicate (?!<entry>){target=names}
    (<opening>)(people|they) (can|should) only (respond|submit|answer|sign up|register|vote) once
  repeats: allow (duplicate|repeat|multiple|more than one) (<entry>)( per \w+)?|let people (respond|submit|answer) more than once
  matrix: |
    ((<add>) )?(an? )?(matrix|grid|likert \w+)( (question|table))?( (called )?{label=quoted})?[,:]?( with)?( the)? rows:? (?P<rows>[^;.]+?)[,;]?( and)?( the)? (columns|options|answers):? (?P<columns>[^;.]+)
    ((<add>) )?(an? )?(matrix|grid|likert \w+)( (question|table))?( (called )?{label=quoted})?(:| (to rate|rating|for|of|where (they|people) rate|with)) (?P<rows>[^;.]+?( and |, )[^;.]+?),? (as|on a scale of|on|from|against|by|with( the)?( (columns|options))?|using):? (?P<columns>\d ?(to|-) ?\d+|[^;.]+)
    rate (?P<rows>[^;.]+?) (as|from) (?P<columns>[^;.]+?),? (in|as) a (matrix|grid|table)
    ((<add>) )?(an? )?(matrix|grid)( question)? (to rate|rating) (?P<rows>[^;.]+( and |, )[^;.]+)
  rows: |
    add( an?| another)? rows?( for| called)? (?P<rows>[^;.]+?)( to the (grid|matrix))?$
    add (?P<rows>[^;.]+?) (as (a row|rows)( (to|in) the (grid|matrix))?|to the (grid|matrix))
    (<remove>) (the )?(?P<gone>[^;.]+?) (rows?( from the (grid|matrix))?$|from the (grid|matrix))

page_title: page (\d{1,2}|one|two|three|four|five)
any_person: <people>|person|head|individual|household|family|child|kid|voter
identifying_label: name|id|number

say:
  age_question: Age
  page: Page {number}
  matrix_label: How would you rate each of these?
  matrix_options: Poor, Fair, Good, Excellent
conditional_word: if|when|unless|only
# In the label of a question that got no condition, one of these shows that a condition was missed.
missed_condition: |
  unless|only (if|when|for)|depend(s|ing) on|in (the )?case of|(appears?|shows? up|pops? up|comes? up) (if|when|for|on)|nothing (extra|else)
  (answer|say|said|pick|tick|choose)s? (yes|no)|^(if|when) (yes|no|so|not)|(?<=\w )(gotta|requires|asks for)(?= )
