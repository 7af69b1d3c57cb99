# Words that other patterns use as <name>. Each line is one more alternative.
terms:
  a: an?|the|one|some|another
  article: an?|the|their|your|his or her|his/her|our|my|any|some|people's|everyone's|each|its
  number: -?\d{1,9}|zero|one|two|three|four|five|six|seven|eight|nine|ten
  ordinal: first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|\d{1,2}(st|nd|rd|th)
  numbers: \d{1,3}((,| and|, and| &) \d{1,3})*
  word: '[\w''$£€&+./-]+'
  field: fields?|feilds?|questions?|box(es)?|inputs?|items?|entry|entries|bits?|section|line|column
  form: |
    forms?|surveys?|questionnaires?|polls?|quiz|sign[\s-]?ups?( sheet| page)?|rsvp|registration|application|checklist
    sheet|waiver|slip|intake|wait(ing )?list|tracker|ballot
    declaration|petition|pledge|nomination|assessment|order sheet
  weak_form: page|screen|request|report|feedback|order|booking|log|record|thing|setup|ticket|card|referral|entry|enquiry|inquiry|evaluation|review|vote
  make: |
    (create|make|build) and publish|create|make|build|generate|design|draft|set ?up|put together|start|whip up|knock up|prepare|do|write( up)?|draw up
    throw together|spin up|construct|give|get|need|want|have|like|love|produce|develop
  modal: shall|should|must|will|would|can|could|may|needs? to|ha(s|ve) to|ought to|(is|are) (going|supposed|asked) to|gotta
  be: is|are|be|wants? to be|<modal> (also |all |both |just |only )?be|to be|being|stays?|remains?|becomes?|as|gets?
  people: |
    they|people|everyone|everybody|folks|you|them|someone|anyone|each \w+|staff|children|kids
    ((the|my|our|new) )?(user|customer|student|parent|guest|attendee|applicant|visitor|member|participant|volunteer|respondent|employee|client|patient|shopper|candidate|player|teacher|tenant|resident|donor|runner|buyer|speaker|vendor|person|pupil|owner|driver|reader|subscriber)s?
    ((the|my|our|new) )?(artist|author|nominator|organi[sz]er|manager|worker|colleague|teammate|learner|trainee|tutor|coach|judge|camper|traveller|traveler|passenger|diner|caller|borrower|seller|supplier|contractor|freelancer|exhibitor|performer|entrant|contestant|delegate|neighbou?r|homeowner|landlord|fan|follower|viewer|listener|hire|intern|requester|reviewer|athlete|carer|guardian)s?|families|alumni|(team|staff|club) members
    (?!(this|is|as|us|its|yes|comments|notes|details|options|fields|questions|answers|names)\b)[a-z]{3,}s(?= (should|must|can|will|needs? to|have to) (<enter>|<pick>|upload|attach|rate|describe)\b)
  we: i|we|it|this|that|which|you|(the|this|my|our) form|form
  enter: |
    enter|provide|give( us| me)?|fill (in|out)|type( in)?|input|leave( us)?|submit|supply|put( in| down)?|tell (us|me)|let (us|me) know
    state|specify|indicate|say|list|write( down| in)?|share|include|add|note|record|answer|report|send( us)?|register with
  collect: |
    ask(s|ing)?( <people>)?( (for|about|to))?|collect(s|ing)?|includ(e|es|ing)|contain(s|ing)?|captur(e|es|ing)
    gather(s|ing)?|tak(e|es|ing)|grab(s|bing)?|get(s|ting)?|ha(s|ve|ving)|need(s|ing)?|wants?|requests?|records?|cover(s|ing)?
    know|find out|consist(s|ing)? of|track(s|ing)?|logs?|show|display
  add: add(ing)?|include|insert|append|put( in)?|throw in|stick( in| on)?|tack on|pop( in)?|chuck in
  remove: |
    remove|delete|drop|lose|scrap|ditch|cut( out)?|kill|axe|get rid of|get rid|take (out|off|away)|skip|forget( about)?|scratch
    leave (out|off)|omit|exclude|erase|bin|nix|strike|never ?mind
    chuck( out)?(?! in)|dump|junk|trash|zap|nuke|discard|eliminate|do away with|pull(?![\s-]?down)
  pick: pick|choose|select|tick|check|vote( for| on)?|mark
  picks: (pick|select|tick)(s|ing)?|choos(e|es|ing)|vot(e|es|ing) (for|on)
  required: |
    required|must[\s-]fills?|mandatory|compulsory|obligatory|req'?d|req|a must|essential|non-optional|not optional
    must[\s-]haves?
    requried|requierd|requred|reqired|requird|manditory|mandetory|compulsary|non-negotiable
  optional: |
    optional|opt(?![\s-]?(in|out))|not (required|mandatory|compulsory|needed|necessary|essential)|non-?(required|mandatory)|voluntary|skippable
    nice[\s-]to[\s-]haves?
    optinal|optonal|opitional|not (vital|obligatory|a must)
  mark: <required>|<optional>
  option: options?|choices?|answers?|values?
  dropdown: drop[\s-]?downs?( (list|menu|box|select(ion)?))?|select (box|list|menu)|pull[\s-]?down( menu)?|picklist|combo ?box
  checkbox: (check|tick)[\s-]?box
  item: <quoted>|(?!(and|or) )<word>( (?!(and|or|using|as (an?|the)|in it)\b|- )<word>){0,3}( <bracketed>)?
  short_item: <quoted>|(?!(and|or) )<word>( (?!(and|or)\b|- )<word>){0,3}
  items: (<with_articles>|<item>(, <item>){0,40}(,? (or|and) (?!(an?|the|their|then|also|add|make|ask|let)\b)<item>)?)(?= ?($|[,;.?(]|(and|but|so|with|using|via|-|as) |in it|- and ))
  alternatives: <short_item>((, | or )<short_item>){0,20},? or <short_item>(?= ?($|[,;.?(]|(and|but|so) ))
  slashed: '[\w$£€+-]+( ?/ ?[\w$£€+-]+)+'
  versus: <word>( vs\.? <word>)+
  sizes: (xs |s )(m|l|xl|xxl|s)( (m|l|xl|xxl))+|small medium (or |and )?large|low medium (or |and )?high
  wh: what|which|who|whom|whose|when|where|why|how|whether
  yes_no: yes ?(/|or|-) ?no|y ?/ ?n|yes no|true ?(/|or) ?false|boolean
  unit: characters?|chars?|words?|letters?|digits?|mb|kb|people|guests|years?( old)?|items?|files?|days?
  amount: '[$£€]?(\d[\d,.]*|<number>)( ?<unit>)?'
  bound: |
    at (least|most)|(no|not) (more|less|fewer|longer|shorter) than|up to|(a )?(min|max)(imum)?\.?( \w+)?( of| is|:)?
    (limit(ed)?|capp?(ed)?)( it)? (to|at|of)|under|over|exactly|nothing (over|under|above|below)|keep (it )?(to|under)|(more|less|fewer|longer|shorter) than
  asked: ask( them)?( for)?|show( them)?|(get|gets|are|be) asked( for)?|(must|should|ha(s|ve) to|needs? to)( then| also)?( (pop up|show|reveal|be asked( for)?))?|get|collect|require|display|reveal
  anything: .+
  name_word: (?!(i|we|you|is|are|to|an?|the|how|my|with)\b)<word>|<quoted>
  form_words: (<name_word> ){0,6}(<form>|<weak_form>)
  form_phrase: <form_words>( (for|about|on|to|of|at|that) .+)?
  bare_form_phrase: (<name_word> ){0,6}(<form>)(?<!car registration)(?<!vehicle registration)( (for|about|on|to|at) .+)?|(<name_word> ){1,5}(request|report|booking|order)
  either: (?!(comments?|questions?|notes?|feedback|e-?mail|phone|company|name|allergies|school|suggestions?)\b)[\w-]+ or (?!(something|not|less|more|comments?|notes?|concerns?|older|over)\b)[\w-]+
  pronoun: it|that( one)?|this( one)?
  first_half: first|given|start|arrival|check[\s-]?in|pick[\s-]?up|from
  second_half: last|family|end|departure|check[\s-]?out|drop[\s-]?off|return|to
  shared: name|date|time
  any_rest: ( .*)?
  auxiliary: can|will|would|could|were
  participle: (\w+ed|been|ever|done|taken|had)\b.*
  present: (have|need|want|own|like|prefer|plan|use|live|work|agree|require|eat|think|know|stay)\b.*
  wh_phrase: (what|which|who|when|where|why|how)( \w+){0,4}?
  unnamed_form: (<form>) for .+
  numbered_alternatives: \d+(, \d+)+,? or \d+
  quoted_items: <quoted>(,? (or |and )?<quoted>){2,30}
  piped: <short_item>( \| <short_item>){1,30}
  ranked: <short_item>(, <short_item>)+,? and <word>( (?!(in|by|from)\b)<word>){0,2}
  if_question: (if|when) (they|you)(?![^,]* (<asked>)\b)[^,:]+
  choice_noun: |
    (type|kind|size|level|category|status|method|format|plan|tier|package|session|slot|shift|colou?r|flavou?r|priority|severity|urgency)s?
    (preference|role|department|branch|campus|language|meal|diet|frequency|condition|grade|gender|distance|row|seat|room|class|group|day)s?
  comma_alternatives: <short_item>(, <short_item>){1,20},? or <short_item>(?= ?($|[,;.?(-]|(and|but|so) ))
  one_word_alternatives: <word>(, <word>){0,20},? or <word>(?= ?($|[,;.?(-]|(and|but|so) ))
  function_word: of|for|and|or|to|in|on|at|is|are|they|you|it|as|with|from|which|that|the|an?|their
  doing: enter|provid|giv|fill|typ|leav|submitt|supply|tell|stat|specify|list|writ|shar|choos|pick|select|upload|attach
  errand: |
    sign up|register|enrol+|apply|rsvp|join|subscribe|book|reserve|order|buy|request|report|donate|volunteer|nominate|claim|borrow|rent|hire
    check in|log|schedule|contact|complain|cancel|renew|return|(hand|turn) in|submit|(give|leave|send)( us)? feedback|get in touch|suggest|pledge
  blank: (left )?(blank|empty|skipped|unanswered|out)
  cannot: can(no|'| no)?t|must(n't| not)|should(n'?t| not)|may not
  side: (?!(not|more|less|other|something|any)\b)[\w'-]+( (?!or\b)[\w'-]+){0,2}
  opposite: top|bottom|left|right|front|back|indoor|outdoor|morning|afternoon|evening|upper|lower|single|double|new|used|hot|cold|adult|child|window|aisle
  times: \d\d?:\d\d( ?[ap]m)?(,? (or )?\d\d?:\d\d( ?[ap]m)?)+
  owner_words: <word>( <word>){0,3}?
  late_list: <short_item>((, | or )<short_item>){0,20},? (or|and) (?!(they|people|it|we|i|multiple)\b)<short_item>(?= ?($|[,;.]|(and|but|so) ))
  single: '[\w-]+'
  catch_all: other|none( of the above)?|n/a|not sure|don't know|prefer not to say|<quoted>
  amounts: '[$£€]?\d+(, [$£€]?\d+)+,? (and|or) [$£€]?\d+'
  single_words: <word>(, <word>)+,? (and|or) <word>(?= ?($|[,;.]|and ))
  title_words: <name_word>( (of|<name_word>)){1,4}
  no_list: '[^,;(]+'
  answers_named: <item>(, <item>){0,40},? (and|or) <item>(?= as (the |its |possible )*(<option>))
  with_articles: (<item>, ){0,20}an? <word>,? (or|and) an? <word>
