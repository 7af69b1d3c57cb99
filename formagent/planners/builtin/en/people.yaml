# Colleagues and single respondents, for people.py. A rule named after a tool calls it; the others only go with one.
terms:
  no_name: |
    (<people>|me|us|i|we|he|she|him|her|his|it|its|this|that|these|those|the|an?|my|our|their|your|all|any|each|every|no|nobody|one|only|just|also|to|from|for|of|on|in|as|by|at|is|are|be|has|have|and|or|not|with|without)(?![\w.@-])
    (<modal>|<cannot>|<sees>|<edits>|<held>|<erase>|access|read-only|form|link|question|field|option|page|last|first|new|old|test|duplicate|multiple|other|spam|colleagues?|co-?workers?|team|public|please|let|allow|give|make|add|share|stop|needs?|wants?|asked|don'?t|do|never|who|how|what|why)(?![\w.@-])
  person: <quoted>|[\w.+'-]+@[\w.-]+\w|\+?\d[\d -]{5,18}\d|(?!<no_name>)[^\W\d][\w.-]*('(?!s\b)\w+)?( (?!<no_name>)[^\W\d][\w.-]*('(?!s\b)\w+)?){0,2}?
  workmate: ((an?|my|our|the|one of my) )?(\w+ )?(colleague|co-?worker|teammate|manager|boss|assistant)
  colleague: (<workmate>,? )?(?P<who><person>)( (from|in) (hr|(the|my|our) \w+( team)?))?|<workmate>|he|she|him|her
  candidate: ((the|an?|one|this|that) )?(applicant|candidate|respondent|attendee|person|participant|guest)
  respondent: (<candidate>,? (called |named )?)?(?P<who><person>)
  held: (personal )?(applications?|responses?|submissions?|entry|entries|answers|replies|reply|results|records?|data|details|information|info|registrations?|bookings?|sign[\s-]?ups?|rsvps?|cvs?|r[eé]sum[eé]s?|applicants|candidates|row)
  the_responses: ((all )?(the|our|my|these|this form's) )?<held>|<this_form>|this|it|them|everything|who (has )?(applied|responded|signed up)|what comes in
  sees: see|seeing|read|view|look (at|through|over)|review|check|browse|access|download|go through|have a look at
  edits: edit(ing)?|chang(e|es|ing)|modify(ing)?|manage|touch(ing)?|alter|work on|mess with|write
  rights: ((read|view)([\s-]only)?|reading|viewing|edit(ing|or)?|write|full|reader|viewer) (access|rights|permissions?)|access|permissions?|rights
  role: (an? |as (an? )?)?((read|view)[\s-]only( (user|member|colleague))?|viewer|reader|reviewer|editor|collaborator)
  how_far: ( (only|too|as well|<bracketed>|<role>|(in )?(read|view)[\s-]only( mode)?|(without|with no|not|no) (being able to |letting \w+ )?(<edits>)( \w+){0,2}))*
  erase: delete|remove|erase|wipe|purge|forget|scrub|get rid of|bin|trash|discard|take out|drop
  erased: deleted|removed|erased|wiped|forgotten|gone|taken (off|out|down)
  from_here: ( (from|off|out of) ((the|our|my|this) )?(<held>|system|database|list|table|sheet))?( (completely|entirely|for good|permanently|now))?( (at|on|per) (his|her|their) request| as requested)?
  no_more: ( (any ?more|any longer|now|again))?

cues:
  people: |
    <sees>|<edits>|<erase>|<erased>|(un)?shar\w+|access|rights|permissions?|<role>|revoke|invite|gdpr|privacy|left|leaving|quit|withdr[ae]wn?|pulled out|asked|request\w*|<candidate>|<workmate>|take|kick|only|no longer|e-?mailed|wrote
people:
  unshare_form: |
    (stop sharing|unshare|un-share|don'?t share|no longer share)( <the_responses>)? (with|from) <colleague><no_more>
    (remove|revoke|cancel|end|withdraw|take (away|back)|cut( off)?|turn off) <colleague>('s)? <rights>( to <the_responses>)?
    (remove|revoke|cancel|withdraw|take (away|back))( the)? <rights>( to <the_responses>)? (for|from|of) <colleague>
    take <colleague>('s)? <rights> (away|back)
    (remove|take|kick) <colleague> (as (an? )?<role>|(from|off) (the )?(collaborators|colleagues|readers|editors|sharing)|off <this_form>)
    kick <colleague> (out|off)
    <colleague> (<cannot>|should no longer|no longer needs?|(does not|doesn'?t) need)( to)?( be able to)? ((<sees>) <the_responses>|(have )?<rights>( to <the_responses>)?)<no_more>
    (don'?t let|stop) <colleague>( from)? (<sees>) <the_responses><no_more>
  share_form: |
    (let|allow|invite|enable|(i|we)('d like| would like| want| need)) <colleague>( to)?( be able to)?( only| just)? (<sees>|<edits>)(( (and|or) (<sees>|<edits>))? <the_responses>)?<how_far>
    (can |could |(?=.* (<modal>|wants? to|is allowed to) ))<colleague>( (<modal>|wants? to|will need to|is allowed to))?( only| just| also)?( be (able|allowed) to)?( only| just)? (<sees>|<edits>)( (and|or) (<sees>|<edits>))? <the_responses><how_far>
    share( <the_responses>)?( (read|view)[\s-]only)? with <colleague><how_far>( so (that )?(he|she|they) can (<sees>|<edits>)( <the_responses>)?)?
    (give|grant|get) <colleague> <rights>( to <the_responses>)?<how_far>
    ((give|grant|add|set up) )?<rights>( to <the_responses>)? (to|for) <colleague><how_far>
    <colleague> (needs|should (have|get)|gets|can have) <rights>( to <the_responses>)?<how_far>
    (add|make|invite|set|put) <colleague>( (to|on) <the_responses>)? (<role>|with <rights>)( (of|on|to|for) <the_responses>)?
  delete_response: |
    (<erase>) <respondent>'s? (job )?<held>( and (<held>|files))?<from_here>
    (<erase>) ((the|that|all( the)?|any) )?(<held>|everything|anything|one)( (that )?we (have|hold|keep)| sent( in)?| submitted)? (from|by|of|for|on|about|belonging to) <respondent><from_here>
    (<erase>) <candidate>,? (called |named )?{who=person}<from_here>
    (<erase>|take) {who=person}(?= (from|off|out of) ((the|our|my) )?(responses|applications|applicants|candidates|submissions|results|records|system|database))<from_here>
    (<erase>) (((all )?(his|her|their) (<held>))|him|her|(one|an?) (applicant|candidate|respondent|response|application|submission))<from_here>
    (<respondent>,? )?(has |have |is )?(ask(ed|s|ing)|request(ed|s)|wants?|would like)( us| me)?( (to|that we) (<erase>) (all )?(his|her|their) <held>| to be (<erased>)|( for| to have)? (all )?(his|her|their) <held> (to be )?(<erased>))<from_here>
    (<erase>) (?P<bare>{who=person})<from_here>
    <respondent>'s? <held> (<modal>) (be (<erased>)|go)<from_here>
  read_only: |
    ((he|she|they) )?(not|no|never|without|<cannot>|don'?t let (him|her|them))( to| be (able|allowed) to)? (make |making )?(any )?(<edits>)( (it|them|anything|<this_form>|the questions|rights|access))?( though)?
    (as |make it )?((read|view)(ing)?[\s-]only( access)?|(just|only) (reading|viewing|to (read|view|look)))
  reason: |
    <respondent> (has |have |is |just )*(left|leaving|quit|withdrew|withdrawn|pulled out|dropped out|e-?mailed|wrote|changed (teams?|jobs?))( (us|me|in|the (company|team|process)|(his|her|their) application))?
    <candidate>,? {who=person}
    (an? |we (got|had) an? )?(gdpr|privacy|erasure|data deletion)( request)?( from <respondent>)?|(he|she|they)('s| has| have)? (asked|requested)( (us|me))?( (it|to|for it))?
people_cues:
  editing: <edits>|editor|collaborator|full
  denial: without|no|not|only
  # Ahead of words that are to go on the form.
  dictation: (options?|choices?|checkbox(es)?|called|labell?ed|saying|whether|questions? ?:)(?=[^.;]*$)|\((?=[^)]*$)|^\s*([-*•>]|\d{1,2}[.)])
