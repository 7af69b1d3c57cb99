# The form's settings. A rule is named after its setting, and a line with no slot clears it.
terms:
  whole_form: <this_form>|<intake>|it|form|survey
  will: (should|must|will|shall|needs? to|has to|is to|to)
  set_verb: (set|change|make|update|move|switch|put|use|add|have|give it|with)
  clear_verb: (<remove>|clear|reset|cancel|turn off|disable|no|without|no more|(i|we) don'?t (need|want))( (the|an?|any|its))?
  reads: ( (<will> )?(is|be|to( say| read| be)?|says?|reads?|saying|reading|that (says|reads)|of|as)\b:?|:| ?=| -)
  # Wording for the form. Unquoted, it ends with its sentence or at the next request.
  own_words: <quoted>|(?!")((?!(,| and| then|!) (and |then |also )?(<add>|<remove>|rename|change|make|set|publish|redirect|clos(e|es|ing)|limit|the button|\d+ seats)\b)[^.;"]|\.(?=\w))+
  web_address: <quoted>|https?://[^\s,]+|([a-z0-9-]+\.)+[a-z]{2,}(/[^\s,]*)?
  after_sending: (after|on|upon|once|when) ((they|people|someone|it's|it is) )?(submit(s|ting|ted)?|submission|send(ing)?|sent|finish(ed|ing)?|(are |they're )?done)( it| the form)?|afterwards?
  deadline: (the |an? )?((registration|sign[\s-]?up|application|submission|response|entry|rsvp|booking|form's) )?(deadline|clos(ing|e) (date|time)|cut[\s-]?off( date| time)?)( for <intake>)?
  for_a_while: for .+
  named_zone: .+ time( ?zone)?|utc|gmt
  correct_verb: edit|change|correct|update|amend|switch|swap|modify|fix
  own_answer: (their|the|a) (own )?(answers?|responses?|submissions?|bookings?|entry|entries|registrations?|choices?|details|<slot>s?)
  edit_link: (an?|the|their)( own)? ((private|personal|secret|edit|editing|correction) )*link(?<!the link)
  may_correct: |
    (let|allow) <people>( to)? (edit|change|correct|update|amend|cancel|withdraw|fix)( (or|and) \w+)? (their|the|a|his or her) (own )?(answers?|responses?|submissions?|bookings?|entry|entries|registrations?|choices?|mind|rsvp|order)( (later|afterwards?|after \w+))?
    <people> (can|may|(should|must) be (able|allowed) to) (edit|change|correct|update|amend|cancel|withdraw|fix)( (or|and) \w+)? (their|the|a) (own )?(answers?|responses?|submissions?|bookings?|entry|entries|registrations?|choices?|mind|rsvp|order)( (later|afterwards?|after \w+))?
    ((let|allow) <people>( to)?|make it possible( for <people>)? to|((i|we) (want|need) )?<people> (can|may|((should|must|needs? to|ha(s|ve) to|to) be (able|allowed) to))) (<correct_verb>) (<own_answer>|(\w+ ){0,2}\w+(?= (later|after|through|via|with|using|from)))(( (later|afterwards?|after \w+( up)?))|( (through|via|with|using|from) <edit_link>))*
    ((give|send|show|offer)( <people>)?|turn on|enable|add|include|<people> (should )?gets?) (<edit_link>(?<!a link)|<edit_link> (to|so (that )?they can) (<correct_verb>) <own_answer>)( (later|afterwards?))?
    (allow|enable|permit|turn on) (corrections|edits|editing|changes|cancell?ations)( (later|afterwards?|after \w+|to <intake>))?|(corrections|edits|changes) (are )?allowed|(make )?<intake> (are |should be )?editable

cues:
  settings: |
    clos\w+|open\w*|deadline|cut[\s-]?off|until|till|by|due|ends?|ending|expir\w+|stop|start\w*|live|runs?|extend|message|thank\w*|say|show|display|tell|button|description|intro\w*|subtitle|blurb
    redirect\w*|https?|www|\.(com|org|net)|language|english|chinese|mandarin|time|zone|timezone|region|currency|prices?|amounts?|numbers|edit\w*|chang\w+|correct\w*|update|amend|cancel\w*|withdraw|fix|submit|switch|swap|modify|link
settings:
  closes_at: |
    (<set_verb> )?(<whole_form> )?(<will> )?(automatically |auto[\s-]?)?(close[sd]?|closing|expires?|shuts?)( <whole_form>)?( automatically)?:? {when}
    <whole_form> (<will> )?(ends?|stops?) {when}
    (<set_verb> |extend |push( back)? |bring forward )?<deadline>(<reads>| until)? {when}
    ((keep|leave) )?(<whole_form> )?(<will> )?((is|be|stays?|remains?) )?(open|runs?|available) (until|till|til|through|up to) {when}
    ((keep|leave) )?(<whole_form> )?(<will> )?((is|be|stays?|remains?) )?open {when=for_a_while}
    stop (taking|accepting|collecting) <intake>( after)? {when}
    (accept|take|taking|accepting) <intake> (until|till|through) {when}
    (<intake> (are |is )?(due|must be in|needed)|(<people> )?(<will> )?(rsvp|reply|respond|register|sign up|apply)) (by|before) {when}
    no <intake> after {when}
    extend( <whole_form>)? (to|until|till) {when}
    (extend|push back|postpone|delay|push|move) (<deadline>|<whole_form>)( back)? (by|for) {count=few}( more)? {unit=time_unit}
    <clear_verb> <deadline>|(keep|leave) <whole_form> open( indefinitely| for good)?|(<whole_form> )?(<will> )?never closes?
  opens_at: |
    (<whole_form> )?(<will> )?((is|be) )?(opens?|opening|runs?|available)( <whole_form>)? (from|between) {when} (to|until|till|through|and|-) {until}
    (<set_verb> )?(<whole_form> )?(<will> )?(opens?|opening|go(es)? live)( <whole_form>)?:? {when}
    (<whole_form> (<will> )?(starts?|begins?)|start (taking|accepting) <intake>) {when}
    (<set_verb> )?(the |an? )?opening (date|time)<reads> {when}
    <clear_verb> opening (date|time)|open <whole_form> (now|immediately|right away)
  closed_message: |
    (<set_verb> )?(the |an? )?(closed|closing|form[\s-]closed) (message|text|notice)(<reads>)? {words=own_words}
    (when|once|after|if) ((it's|it|<whole_form>)( is| has)? )?(closed|closes|the deadline( passes| has passed)?),? (<whole_form> <will> )?(say|show|display|tell <people>)( the message)?:? {words=own_words}
    (say|show|display) {words=quoted} (when|once|after) ((it's|it|<whole_form>)( is| has)? )?(closed|closes|the deadline)
    <clear_verb> (closed|closing) (message|text|notice)
  full_message: |
    (<set_verb> )?(the |an? )?(full|sold[\s-]out|fully[\s-]booked) (message|notice)(<reads>| (?=")) ?{words=own_words}
    (when|once|if) ((it's|we're|(it|we|<whole_form>) (is|are)) )?(full|sold out|fully booked),? (<whole_form> <will> )?(say|show|display|tell <people>)( the message)?:? {words=own_words}
    (say|show|display) {words=quoted} (when|once|if) ((it's|we're|(it|we|<whole_form>) (is|are)) )?(full|sold out|fully booked)
    <clear_verb> (full|sold[\s-]out) (message|notice)
  thank_you_message: |
    (<set_verb> |show )?(the |an? )?(custom )?(thank[\s-]?you|thanks|confirmation|success) (message|text|note|page|screen)(<reads>| (?=")) ?{words=own_words}
    (<after_sending>),? ((<whole_form> )?<will> )?(say|show( them)?|display|tell <people>|thank <people> with)( (the|a) message( saying)?)?:? {words=own_words}
    (say|show|display|tell <people>) {words=quoted} (<after_sending>|at the end)
    thank <people> with:? {words=quoted}
    <clear_verb> (custom )?(thank[\s-]?you|confirmation) (message|text|note)
  redirect_url: |
    ((<after_sending>),? )?((<whole_form> )?<will> )?(redirect(s|ing)?( <people>)?|(send|take|forward) <people>( on)?|go(es)?) to {address=web_address}( (<after_sending>))?
    (<set_verb> )?(the |a )?redirect( (url|link|address|page))?(<reads>)? {address=web_address}
    <clear_verb> redirect(ion)?( (url|link))?|(don'?t|do not|stop) redirect(ing)?( <people>)?( any ?more)?
  submit_label: |
    (<set_verb> |rename |label |call |relabel )?(the |an? )?((submit|send) )?button('s)?( (label|text))?(<reads>| (<will> be )?(labell?ed|called|named)| (?=")) ?{words=own_words}
    (change|rename) "?submit"? to {words=own_words}
    <clear_verb> ((submit|send) )?button (label|text)
  description: |
    (set|change|update|make) (the |its )?(form('s)? )?(description|intro(duction)?( text)?|subtitle|blurb)( of the form)? (to( say| read)?|say|read|as):? {words=quoted}
    (set|change|update) (the form('s)? description|(the |its )?(intro(duction)?( text)?|subtitle|blurb)|(the )?description of the form) (to( say| read)?|as):? {words=own_words}
    (<set_verb> )?(the |an? )?(short )?(form('s)? description|intro( text)?|subtitle|blurb|description (at the top|under the title))(<reads>) {words=own_words}
    (<set_verb> )?(the |an? )?(short )?(description|introduction|intro|subtitle)( (<will> )?(says?|reads?|saying|that says)|:) {words=quoted}
    (say|put|write|show) {words=quoted} (at the top|under the title)
    <clear_verb> (form('s)? description|intro( text)?|subtitle|blurb)
  allow_corrections: |
    {on=may_correct}
    (don'?t|do not|no longer|never) <may_correct>|(disable|disallow|turn off|stop allowing|no) (corrections|edits|editing)( allowed| after \w+)?|no changes (allowed|after \w+)
    <people> (can'?t|cannot|(should|must|may) not|shouldn'?t)( be (able|allowed) to)? (edit|change|correct|update) their (answers?|responses?|submissions?|bookings?)( (later|afterwards?|after \w+))?
  language: |
    (<set_verb> )?(the )?(form('s)?|interface) language(<reads>)? {name}
    (set|change|switch) (the )?language to {name}
    (make|put|switch|set|show) (<this_form>|the buttons) (in|to|into) {name}
    <this_form> (<will> be|is) in {name}
  time_zone: |
    (<set_verb> )?(the |its )?(form('s)? )?time ?zone(<reads>)? {name}
    (use|(all )?times (are )?in|we('re| are) (in|on)) (the )?{name=named_zone}
    <clear_verb> form('s)? time ?zone
  region: |
    (<set_verb> )?(the |its )?(form('s)? )?region(<reads>) (the )?{name}
    (phone )?numbers are (from|in) (the )?{name}
    <clear_verb> form('s)? region
  currency: |
    (<set_verb> )?(the |its )?(form('s)? )?currency(<reads>)? {name}
    (show |all )?(the )?(prices?|amounts?) (are |is |<will> be )?in {name}
    use {name} (as|for) (the )?(currency|prices)
    <clear_verb> form('s)? currency
setting_guards:
  # "…for a cafe that opens on Monday" is not about the form.
  other_subject: (?<!form )(?<!survey )(?<!poll )(?<!sign-up )(?<!signup )(?<!sheet )(?<!registration )(?<!rsvp )(?<!, )(that|which) ?

zone_padding:
  end: (?<=\s)(time ?zone|time|standard)
zone_names: |
  utc|gmt => UTC
  uk|british|bst => Europe/London
  beijing|china => Asia/Shanghai
  (us )?eastern|e[sd]?t => America/New_York
  (us )?central|c[sd]?t => America/Chicago
  (us )?mountain|m[sd]?t => America/Denver
  (us )?pacific|p[sd]?t|california => America/Los_Angeles
  central european|ces?t|french => Europe/Paris
  german(y)? => Europe/Berlin
  india(n)?|ist|delhi|mumbai => Asia/Kolkata
  japan|jst => Asia/Tokyo
  taiwan => Asia/Taipei
  hkt => Asia/Hong_Kong
  sgt => Asia/Singapore
  aest => Australia/Sydney
region_names: |
  uk|britain|great britain|england|scotland|wales => GB
  usa|america => US
  mainland china => CN
  hong kong => HK
  maca[ou] => MO
currency_names: |
  pounds?( sterling)?|sterling|£ => GBP
  € => EUR
  dollars?|\$ => USD
  yuan|rmb|renminbi => CNY
  yen => JPY
  rupees? => INR
language_names: |
  english|en => en
  (simplified )?chinese|mandarin|zh(-hans)? => zh-hans
