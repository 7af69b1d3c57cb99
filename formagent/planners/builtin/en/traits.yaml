# What can be said about a field, at the start or the end of its phrase. The longest match is taken first.
traits:
  required:
    start: |
      (an? )?(<required>)(?! (by|date|skills|documents?|equipment)\b)|require|(nobody|no one) (should|can) .{0,20} without( giving)?|none of (these|them) can be (left )?(blank|empty|skipped)
      (<people> )?(must|ha(s|ve) to) (fill (in|out)|answer|complete|list|describe|give|provide|explain)(?= )
      ((no|none of the) (<field>)|nothing|none( of (them|these|it))?)( (<be>))? optional
    end: |
      (?<!date )(?<!time )(?<!skills )(?<!quantity )(<required>)( <field>)?
      ((which|that) )?(<people> )?(must|ha(s|ve) to|needs? to) (be )?(fill(ed)?( it)?( in| out)?|answer(ed)?|completed?|provided|given|ticked|checked)( it)?( (before|to) submit\w*)?
      (can(no|')t|must not|shouldn't) be (left )?(blank|empty|skipped)
      can'?t (submit|continue|go on) without( (it|this|that)( one)?)?
      (<required>) only
      (which|that) (i|we) (really |do )?need(,? so make (it|that) (<required>))|(that's |that is )?the (only |one )?(thing|one) (i|we) insist on
      (<cannot>|isn't|aren't|not|no longer)( be)? optional|^must|((which|that) )?(<people> )?<cannot> (skip( it| this| that)?|leave( it| this| that)? <blank>)|(<cannot>) be <blank>|needs? (filling in|answering|an answer)|^(needed|necessary)
      (must|ha(s|ve) to|needs? to) be (there|present|included|supplied|entered)
  optional:
    start: (an? )?(<optional>)|optionally( (<enter>))?|(don'?t|do not) (force|require|insist on)|(nothing|none( of (them|these|it))?)( (<be>))? (<required>)$
    end: |
      (<optional>)( <field>)?|(isn't|aren't|shouldn't be|(doesn't|don't|does not|do not) (need|have) to be|no longer|needn't be) (<required>|vital|crucial)
      ((but|and) )?(only )?if (they|you) (want|like|wish|have (one|it|any))( to)?|if (any|applicable|known|available)
      (fine|ok|okay) to skip( (it|that|this)( one)?)?|should they wish.*|(<people> )?(can|may) (be )?(skip(ped)?|(leave|left)( it| that)? (blank|empty))( it)?|leave( it)? (blank|empty)( (if|for) .*)?
      (<people> )?(don'?t|do not|doesn't) (have|need) to (fill|answer|give|provide)( it| that| this)?( in| out)?
      ((which|that) )?(<people>)('re| are)? (free|welcome|allowed) to (ignore|skip|leave( it)? blank)|no (obligation|pressure|need)( to (answer|fill( it)? in|say))?|(<modal>) be (omitted|left out)|up to (them|you)|(if|where) (relevant|appropriate)|where applicable|helps|would help|(is|would be) a bonus
      if (they|you)('ve| have)? (got|have) (one|any|it)|if there('s| is| are) (one|any)
      if (they|you) (feel like it|choose to|care to|fancy it)|(may|can) be (given|provided|added|supplied|included)
  twice:
    start: (confirm|repeat|re-?enter|re-?type)(?= (it|that)$)
    end: |
      ((<people> )?(<modal> )?(be )?(typed?|enter(ed)?|input|asked( for)?)( it)?( in)? )?(twice|two times)( (to confirm|for confirmation|to be sure))?
      (?<=password )(with|plus) (an? )?confirm(ation)?( <field>)?|(?<=password )(<be>) confirmed|^(with )?(a |its )?confirmation( <field>)?
      ^(an? )?(<field>|one|another) to (confirm|repeat|re-?enter|re-?type) (it|that)
      ^(an? )?confirmation (that|which) (must )?match(es)?( it)?
  checked:
    start: |
      (check|validate|verify)( that)?( the)?( formats? (of|for))?(?= (the )?(e-?mail|phone|format|mobile|url))
    end: |
      ((with|in( an?| the)?) )?((valid|correct|proper|right) )?(?<=\s)formats?( (check(s|ed|ing)?|validat\w+))(?<!^format)|(?<=mail )formats?|(?<=phone )formats?|(?<=number )formats?
      (with )?validation|(<be> )?(valid(ated)?|checked)( for format)?|(<be>) (an? )?valid (e-?mail( address)?|phone number)
      (<modal> )?(match|be (identical to|the same as))( (the )?(first|password|each other|other)( one)?)?
  several:
    start: |
      (an? )?multi(ple)?[\s-]?select(ion)?( <field>| list)?( (for|of))?|(an? )?(tick|check) ?list( (for|of))?
      (<picks>|checks?) (all|any|one or more|several|multiple|more than one|as many)( (of|from))?
      (<picks>|checks?) ((whichever|each|(two|three|\d) or more)( of)?)|(<picks>|checks?)(?= (everything|whatever|anything) )|(tick|ticks|check( off)?)(?= (which|what|the) (\w+ )?\w+s\b)
    end: |
      multi(ple)?[\s-]?(select(ions?)?|answers?)( allowed)?|multi|(allow(s|ing)? )?(multiple|several|more than one)( (?!choice$)(<option>|selections))?( (is |are )?(allowed|fine|ok|okay|possible))?
      (<people> )?((<modal>) )?(be able to |allowed to )?(<picks>|check|mark) (all( that apply)?|any( that apply)?|one or more|several|multiple|more than one|as many( as( they| you)? \w+)?)( (?!of)\w+)?
      (could be )?(any or all|one or more|any) of {options=listed}
      as many as (they|you|she|he) \w+|(<people> )?(might|may|can) \w+ (several|more than one)
      any comb(o|ination)|(<pick>) (loads|lots|many|a few|some|any number|everything that applies)|all that appl(y|ies)|multi[\s-]?code|one or more
      (<picks>) (however many|whichever|any number)( (they|you) \w+)?|(<pick>) all that \w+
  one:
    start: |
      (<picks>) (just |only |exactly )?one(?! or )( (of|from))?(?= |$)|(an? )?(single[\s-](choice|select)|multiple[\s-]choice)( <field>)?( (for|of))?
    end: |
      (<people> )?(<modal> )?(only )?(<picks>|check|mark|circle) (just |only |exactly )?one( (<option>|oval|box))?( only)?|single[\s-]?(choice|select(ion)?|answer)|(only |just )one( <option>)?|one (<option> )?only|multiple[\s-]choice( question)?
      (where )?(<people> )?(<modal> )?((<picks>) )?((just|only) )?one (of|from) {options=listed}
      single[\s-]code|(delete|circle|tick) as (appropriate|applicable)|please (<pick>|circle)
  choice:
    start: |
      (<picks>)( (between|from))?(?= |$)(?![\s-]?up)|(an? )?(\d-way )?(choice|selection) (of|between|for|on)
      {options=listed}(?= [a-z]+$)
    end: |
      ((where )?(<people> )?(<modal> )?(<picks>) )?((with |and )?(the )?(<option>)( (of|are|being|like))?:? |(out of|from|between|either|among|of|such as|like|with|for|that being|namely) )?{options=listed}( as (the |its |possible )*(<option>)| in it)?
      (?<=\s)(choices|options|selector|picker)
  range:
    end: |
      ((anything|somewhere|anywhere) )?((from|between|of|range) )?(?<!\d\.){low=number} ?(to|-|and|~|through|thru) ?{high=number}( people)?\??
      {low=number} (being|=|is) [a-z ]{1,20}(,| and) {high=number} (being|=|is) [a-z ]{1,20}
  remark:
    end: |
      (just )?(so( that)?|because|since|in case) (i|we|they|the|you|it|people)\b(?!.*(more than one|several|multiple)).*|(just )?for (our|my) records
  unmet:
    end: |
      ((with|of|and) )?(<bound>) <amount>( (long|each|or (less|more|fewer)))?|((of|between) )?(\d+ ?(to|-|and) ?)?\d+\+? (characters|chars|words|digits)( (long|max(imum)?|min(imum)?|or (less|fewer|more)|limit))?
      <amount> (or (older|over|more|less|fewer|above|under)|max(imum)?|min(imum)?|tops)|(pdf|jpe?g|png|images?|docx?)s? only
      (?<=\S )(?<!asking )((that|which) )?(should )?(only )?((shows?|shown|appears?|comes? up|visible|displayed) )?(only )?(if|when|unless) (they|the|you|yes|it|someone|<quoted>).*|((that|which) )?(should )?only .*(for|gets?) .*
  text:
    start: (an? )?(short |single[\s-]line |plain |free[\s-]?)?text[\s-]?(box(es)?|fields?|inputs?)( (for|called))?|(an? )?box (for|asking)
    end: (short |single[\s-]line |plain |free[\s-]?)?text[\s-]?(box(es)?|fields?|inputs?)|(short|free|plain)[\s-](text|answer)|(?<=\s)box|single[\s-]line|^typed
  textarea:
    start: |
      (an? )?(text[\s-]?area|(big|large|long|multi[\s-]?line)( text)?( (box|field|answer))|paragraph (box|field))( (for|to))?
      (an? )?(comments? )?box for(?= anything)
      (an? )?(open([\s-]ended)?|long[\s-]answer|essay) (<field>) (for|about|on|asking)
    end: |
      text[\s-]?area|(big|large|long(er)?|multi[\s-]?line|open)[\s-](text( box| field)?|box|field|answer|ended)|multi[\s-]?line|paragraph( (text|box|field))?|a few (sentences|lines)( (on|about) .*)?
      (an? )?(proper |nice |really )?(big(ger)?|larger?|long(er)?|multi[\s-]?line) text[\s-]?(area|box)(e?s)?|(?<=be )(roomy|big|long)|open[\s-]end|(give (them|people) |leave )?((them|people) )?(lots|plenty) of (room|space)( to write)?( for (that|this|it)( one)?)?
  number:
    start: (an? )?(numeric|number) (<field>) for|(an? )?numeric
    end: |
      numeric( <field>| only)?|(numbers|digits) only|(?<=as a )number|(?<=be a )number|(whole number|integer)
      (?<=is a )number|(?<=\s)(is|are) (an? )?numbers?
  date:
    start: (an? )?(date ?picker|calendar)( for)
    end: (?<=\s)(date ?picker|calendar picker)|(?<=as a )date|(?<=be a )date
  select:
    start: (an? |one )?(<dropdown>)( <field>)?( (for|of|with|to (<pick>)))?
    end: |
      (from an? )?(<dropdown>)( <field>)?
      as a list
  radio:
    start: (an? )?radio( (buttons?|group))( (for|of|with|to (<pick>)))?
    end: radios?( (buttons?|group))?
  checkboxes:
    start: (a set of )?<checkbox>es( (for|of|with))?
    end: (a set of )?<checkbox>(es| list| group)( with (<option>)( of)?)?
  consent:
    start: |
      (an? )?box (to|where they|so they can)(?= (agree|accept|confirm|consent|acknowledge))
      (an? )?(<checkbox>|tick)( (for|to say|to confirm|saying|confirming|that says|that|to|where|asking))?(?= )(?! (all|one|any))
    end: |
      <checkbox>
      (?<=\s)tick
  must_consent:
    start: |
      (<people> )?(must|ha(s|ve) to|needs? to)( (tick|check)( an? (box|<checkbox>))?( to)?(?= )|(?= (agree|accept)))
      (an? )?(box|<checkbox>) (that )?(<people>) (must|ha(s|ve) to) (tick|check)( to)?
  yes_no:
    start: (an? )?(<yes_no>)( (<field>|toggle|choice))?( (for|on|about|asking))?
    end: (<yes_no>)( (<field>|toggle|choice|answer))?|toggle
  file:
    start: |
      (an? )?(file )?(upload|attachment)( <field>| button)? (for|of)|(upload|attach)(?= (?!date))
      (an? )?(uploaded|attached|scanned)(?= )
    end: |
      (file )?upload(ed)?( <field>| button)?|as an? (attachment|file|pdf)
      to be (uploaded|attached)|(?<=\w )attached
  rate:
    start: (rate|score)s?(?= (?!(from|out of|per|of pay|\d)))
  rating:
    start: |
      (an? )?(({low=number} ?(to|-) ?)?{high=number}[\s-])?(stars? )?ratings? (for|of|on)
      stars( out of {high=number})? (for|on)
      (an? )?(star )?ratings? (from |of )?{low=number} ?(to|-) ?{high=number}( stars)? (for|of|on)
      (marks|scores)( out of {high=number})? for
    end: |
      (out of |({low=number} ?(to|-) ?))?{high=number}[\s-]stars?(?<=s)|(?<=\s)stars
      out of {high=number}
  scale:
    start: |
      (on )?(an? )?(scale (of|from) )?{low=number} ?(to|-) ?{high=number} scale( (for|of|on))?
      (an? )?(slider|(linear )?scale)( (from|of))? {low=number} ?(to|-) ?{high=number} (for|on|to rate)
    end: |
      (on )?(an? )?(linear )?scale( (of|from))? {low=number} ?(to|-) ?{high=number}
      (on )?(an? )?{low=number} ?(to|-) ?{high=number} scale
      (linear )?scale {low=number} ?(to|-) ?{high=number}
  ranking:
    start: rank(?= )|(an? )?ranking (of|for)
    end: (ranked )?(in order of|by) (preference|importance|priority)|ranked|drag to (rank|order)
  matrix:
    start: (an? )?(matrix|grid)( <field>)? (for|of|with|rating)
    end: (?<=\s)(matrix|grid)

scale_in_label: |
  (scale (of|from)|from|rate .*) {low=number} ?(to|-) ?{high=number}(?<!\d{3})
  {low=number} ?(to|-) ?{high=number}[\s-](scale|rating|stars?|score)
  {high=number}[\s-](star|point)
  , {low=number} ?(to|-) ?{high=number}\?

# A whole aside that names a type: "website - url".
type_names:
  text: text|string|short|typed?|free text|input|varchar
  textarea: long|long text|essay|memo
  email: e-?mail( address| field)?
  phone: (tele)?phone( number| field)?|tel
  url: url|link|web address
  number: number|num|int|decimal|float|currency|amount
  password: password|masked
  datetime: date ?(and |& |/)?time
  date: date|calendar|(dd|mm|yyyy)[/-](dd|mm)[/-](dd|yy|yyyy)
  time: time|hh:mm
  select: select|list
  file: file|attachment|image|photo|pdf
  rating: (star )?rating|stars
  scale: scale|slider|nps
  signature: signature|signed
# A type that is never an option, so that what stands beside it is none either.
plain_type: number|numeric|integer|int|decimal|whole number|textarea|string|(long|short) text
example: e\.?g\.?|for (example|instance)|such as|like|i\.e\.?|hint|ex\.
unit: (in )?(minutes|hours|days|years|kg|cm|km|miles|[$£€]|usd|gbp|eur)
implies_by_unit:
  number: .+
range_below_zero: (?=-\d){low=number} to {high=number}
scale_ends: '{low=number} ?(=|is|being|-) ?[a-z][^,;]*[,;] ?{high=number} ?(=|is|being|-) ?.+'

inline_options:
  certain: |
    (one|any|all|more) of:? {list=items}
    (<option>)( of| are| being| like| should be| to|:) ?{list=items}
    (the|with|these) (options|choices) (?!(of|are|being|like|should|to|for|in)\b){list=items}
    (?<=[^"], ){list=quoted_items}
    (?<![\w/])(?!<yes_no>|and/or|his/her|w/|https?:|n/a)(?<=[^)?]\s){list=slashed}(?= ?($|[,;.]|and ))
    {list=versus}
    rank {list=ranked}(?= (in order|by|from)|$|[.;])
    (?<=\s){list=sizes}
    (with|using) (?!.*\bwith\b){list=answers_named}
    one of {list=times}
  likely: |
    \? ?(?!<yes_no>,){list=items}
    (?<!\d): ?(?!numeric){list=items}
    (?<=\s)[-—] (?!(numeric|last one|first one|actually|so|no|but|it|we|i)\b){list=items}
    ((?<!stars )out of|(<picks>|choice|<dropdown>)( <word>){0,5} (from|between)|(<dropdown>|radio buttons|<checkbox>es)( <word>){1,4} with|(<picks>|choice|<dropdown>) (from|between|of|with)) (?!(an?|the) |\d+ (to|and) \d|(5|10|100|five|ten)(, \D|$)){list=items}
    (which is|which can be|either) (?!either ){list=alternatives}
    ((can|could|should) be|is|as|<picks>) (?!(an?|the|their|your|either|one|from|between|it|this|that|there) |[^,]*, yes or no){list=alternatives}
    (?<=[a-z] ){list=numbered_alternatives}
    (?<=method, ){list=alternatives}
    (type|kind|size|status|level|category) of (?!(an?|the) ){list=alternatives}
    = ?{list=piped}
    (?<=, )(?!<yes_no>){list=either}(?= ?($|[,;.]))
    <choice_noun> (?!(<function_word>|preference|type|size|level|choice)\b){list=comma_alternatives}
    (which|what|how often)( (?!(of|from)\b)<word>){1,8}, (?!<function_word>\b){list=one_word_alternatives}
    (^|; )(?![^;]*(<choice_noun>|\b(name|e-?mail|phone|date|address)\b))(?!(<number>|<wh>|<people>|<we>|<add>|<remove>)\b){list=comma_alternatives}(?= ?($|;))
    (<picks>)( <word>){4,7} from (?!(an?|the) |\d+ (to|and) \d){list=items}
    (<choice_noun>|amounts) from (?!(an?|the) |\d+ (to|and) \d){list=items}
    (?<=s )of {list=amounts}
    (<checkbox>es|radio buttons) for {list=single_words}
    (that being|namely|i\.e\.) {list=alternatives}
next_field: an?|their|your|<wh>|then|also|<add>|make|ask|all|<mark>|(<pick>) \w+|multi\w*|single|<dropdown>|radio
spaced_options: <sizes>|small medium|low medium|s m|\d+( \d+)+
option_padding:
  start: (and|or|either)(?= )|with (the )?(answers|options|choices|sizes|values)(?= )|\d{1,2} ?=(?= ?[a-z])
  end: etc\.?|\.|(?<= )(instead|too|as well)
not_an_option: (last|first) one's|any comb(o|ination)|<mark>|<dropdown>|<checkbox>(es)?|radio buttons?|multi\w*|single (choice|select)|(<pick>) (one|all|any|several)|<option>|text ?(area|box)|(min|max)(imum)?|characters|chars|\d+ tops|a number|at least|upload|stars|one of|more than one|numeric|.*:.*[a-z]
not_a_list: ^(<yes_no>)($|,)|\d+ or (over|older|above|under|more|less|fewer)$|\d+ (characters|words|digits)|(dd|mm|yyyy)/|^(so|because|just|we|if|only)\b|(pdf|jpe?g|png|docx?)\b.*\b(pdf|jpe?g|png|docx?|mb)
yes_and_no: yes/no|no/yes|y/n
