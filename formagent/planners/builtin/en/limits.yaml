# Limits and other properties of one question. Under `rules`, `end` is said after a field's name, `start` before it,
# `aside` alone in brackets, and `whole` is a clause about a {target}.
terms:
  spelt: one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|eighteen|twenty|thirty|forty|fifty|sixty|zero
  figure: (?<![\w.])-?\d{1,9}(,\d{3}){0,3}(\.\d{1,4})?(k\b)?|(?<=\d-)\d{1,9}|(<spelt>)\b( (hundred|thousand))?|hundred|thousand
  length_unit: characters?|chars?|letters?|words?|digits?|numbers(?= long)
  file_unit: mb|m\b|megs?|megabytes?|kb|gb|files?|photos?|pictures?|images?|attachments?|documents?
  amount_unit: <length_unit>|<file_unit>
  counted: (?!(or|and|to|max|min|maximum|minimum|tops|at|but|for|of|in|on|if|is|are|so|each|per|stars?|required|optional|only|should|seats? each)\b)[a-z%°]+
  quantity: '[$£€]?(<figure>)([ -]?(<length_unit>|<file_unit>|years?( old| of age)?|<counted>)\b)?%?'
  lengthy: (<figure>)[ -]?(<length_unit>|mb|kb|gb|megabytes?)
  negator: under no circumstances|no|not|never|nothing|none|nobody|no one|can'?t|cannot|(must|should|may|can) not|mustn'?t|shouldn'?t|don'?t|do not|neither|nor
  comparative: (?!(?<!no )(?<!not )more than one\b(?! (character|word|digit)))(more|less|fewer|longer|shorter|greater|higher|lower|bigger|larger|smaller|older|younger) than|over|under|above|below|exceed(s|ing)?|beyond|past
  limiter: |
    at (the )?(least|most)|up ?to|(an? )?(min|max)(imum)?\.?( (length|value|size|age|of|is|[a-z]+ (of|is)))*:?|exactly|precisely|always(?= <lengthy>)|within|[<>]=?|[≤≥]
    (an? )?(character |word |size |length |upper |lower )?(limit(ed)?|cap(ped)?|restricted)( (to|at|of|is))?:?|((<negator>) (be |go )?)?(<comparative>)
  trailer: |
    or (less|fewer|more|older|over|above|under|below|younger|longer|shorter|higher|lower|smaller)|and (over|up|above|under|below)
    max(imum)?|min(imum)?|tops|at (the )?(most|least)|limit|exactly|but no (further|more|longer)
  span: (anything |anywhere )?(between |from )?<quantity> ?(to|-|and|through|thru|~) ?<quantity>
  one_limit: (<limiter>) ?(<span>|<quantity>)( (<trailer>))?|<quantity>( (per|a) \w+| each)? (<trailer>)|(<figure>) (thru|through) (<figure>)|somewhere <span>|(<figure>)\+( ?(<length_unit>|years))?|(between |from )?(<figure>) ?(to|-|and) ?<lengthy>|<lengthy>
  limit_words: (<one_limit>)( (long|each|per \w+|in (size|length|total)|allowed|only))*
  choosing: (<people> )?(<modal> )?(only )?(pick|choose|select|tick|check)(ing)?
  file_kind: pdf|jpe?g|png|gif|heic|webp|docx?|xlsx?|pptx?|csv|txt|zip|mp[34]|word|excel|powerpoint|image|photo|picture|video|audio|spreadsheet
  file_kinds: \.?(<file_kind>)s?( (doc(ument)?|file)s?)?((,? or |,? and |, ?| ?/ ?)\.?(<file_kind>)s?( (doc(ument)?|file)s?)?){0,6}
  extension: pdf|jpe?g|png|docx|xlsx|csv|mp[34]
  month_name: (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*
  limit_moment: \d{4}-\d\d-\d\d|\d{1,2}(st|nd|rd|th)?( of)? (<month_name>)( \d{4})?|(<month_name>) \d{1,2}(st|nd|rd|th)?(,? \d{4})?|\d{1,2}(:\d\d)? ?[ap]m|\d{1,2}:\d\d
  help_name: help(er)?( text)?|hint|note|tip|tooltip|explanation|instructions?
  limit_name: ((character|word|length|size|age|upper|lower|file size) )?(limits?|cap|range|restrictions?|(max|min)(imum)?( (length|size|value|age))?)
  setting_verb: set|change|make|raise|lower|increase|decrease|reduce|bump|up|put|extend|update|drop|bring
  saying: saying|that says|which says|reading|that reads|of|to say|to|should (be|say|read)|is

amount: '{value=figure}([ -]?{unit=amount_unit}|s)?'
numerals: |
  zero => 0
  one => 1
  two => 2
  three => 3
  four => 4
  five => 5
  six => 6
  seven => 7
  eight => 8
  nine => 9
  ten => 10
  eleven => 11
  twelve => 12
  fifteen => 15
  eighteen => 18
  twenty => 20
  thirty => 30
  forty => 40
  fifty => 50
  sixty => 60
  hundred => x100
  thousand => x1000
  k => x1000
units:
  characters: char\w*|letters?
  words: words?
  digits: digits?|numbers
  mb: mb?|meg\w*
  kb: kb
  gb: gb
  files: <file_unit>
range_joint: (\w+ )?(to|through|thru|-|~|and) ?[$£€]?
sides_before:
  least: at (the )?least|min(imum)?|lower limit|>=|≥|starting
  most: at (the )?most|up ?to|max(imum)?|upper limit|within|<=|≤|run to
  above: (more|longer|greater|higher|bigger|larger|older) than|over|above|exceed\w*|beyond|past|>
  below: (less|fewer|shorter|lower|smaller|younger) than|under|below|<
  exactly: exactly|precisely|always
  most/cap: cap(ped)?
sides_after:
  least: \+|(\w+ ){0,2}((or|and) (more|older|over|above|longer|higher|up|better|greater)|min(imum)?|at (the )?least)
  most: (\w+ ){0,3}((or|and) (less|fewer|under|below|younger|shorter|lower|smaller|worse)|max(imum)?|tops|at (the )?most|but no \w+)
  exactly: exactly
sides_named:
  min: min(imum)?|lower|lowest
  max: max(imum)?|highest|upper|cap|size
denial: <negator>|reject|refuse|block
refusal: fails?|(rejected|refused|invalid|blocked)|(not|isn't|aren't) (allowed|accepted|valid|ok)|too (short|long)
says_digits: digits?
about_ticks: (pick|choose|select|tick|check)\w*|choices|options|boxes

# Without one of these, a clause states no rule.
rule_sign: |
  \d+\w*|<spelt>|<limit_name>|default\w*|pre-?\w+|<help_name>|placeholder|unique|duplicates?|repeats?|whole|integers?|decimals?|negative|positive|(<file_kind>)s?
  always|for all|either way|everyone|everybody|condition\w*|logic|regardless|valid|format|only|spaces|alphanumeric|pattern|regex|any|unlimited|labels?
rule_verb: <modal>|<negator>|is|are|needs?|limit|cap|restrict|keep|set|make
no_subject: <people>|each|answers?|anything|everything|nothing|one|the (answer|value|number|entry|files?|uploads?)|files?|uploads?|only|just
rule_subject:
  start: (make|set|keep|limit|cap|restrict|require|let|allow|accept|force|ensure|make sure|neither|change|for|on|of)(?= )|(the )?(length|size|value) of
  end: (?<=\s)(<modal>|be|is|are|to|at|of|have|has|contain|run|go|only|needs?|length|range|size|not|with|should|accepts?|takes?|allows?|btw)|^(<modal>|be|needs?|only)

rules:
  no_limits:
    whole: |
      (<remove>|clear|lift|no|(we )?don'?t need)( (the|any|an?))? {side=limit_name}( (on|from|for|of|off) {target})?
      (<remove>|clear|lift) {target}('s)? {side=limit_name}
      {target} (can be (any (length|size|number)|as long as .*)|(should have|has|needs) no {side=limit_name}|(is|should be) unlimited)
  no_default:
    whole: (<remove>|clear|no)( the)? (default|pre-?selection)( (value|answer))?( (on|from|for|of) {target})?
  no_help:
    whole: (<remove>|clear)( the)? (help( text)?|hint|tooltip|note(?= (under|on|from)))( (on|from|for|of|under) {target})?
  no_placeholder:
    whole: (<remove>|clear|no)( the)? placeholder( text)?( (on|from|for|of|in) {target})?
  not_unique:
    whole: |
      {target} (doesn'?t|does not|no longer|needn'?t) (ha(ve|s) to |needs? to )?be unique
      allow (duplicate|repeated) (?!responses|entries|submissions){target}
  any_file:
    whole: (allow|accept) any (kind of file|type of file|file( types?)?)( (for|on|in) {target})?
  decimals:
    whole: allow (decimals|fractions)( (for|on|in) {target})?
  always:
    start: (everyone|everybody) (gets|sees|is asked( for)?)
    end: (?<=\s)((is |are )?for (everyone|everybody|all)|regardless|either way)
    whole: |
      always (show|ask( for)?|display) {target}
      (show|ask( for)?|display) {target} ((to|for|of) (everyone|everybody|all)|always|all the time|regardless.*|no matter .*)( again)?
      (make )?{target} ((should |must )?always (be )?(shown?|visible|asked|appears?|displayed)|(should be |is )?(shown|visible) (to|for) (everyone|everybody|all)|unconditional)
      (<remove>|clear) the (condition(al logic)?|logic|rule)s?( (on|from|for) {target})?
      (everyone|everybody) should (see|get|be asked( for)?) {target}
  help:
    end: (with )?(an? |the )?(<help_name>)( (<saying>))?:? ?{value=quoted}
    aside: (help( text)?|hint|tooltip):? {value}
    whole: |
      (<add>|set|change|give|show)( an?| the| some)? (<help_name>) (to|on|for|under|below|of|beside) {target}( (<saying>):?|:|(?= ")) {value}
      (<add>|set|show)( an?| the| some)? (<help_name>)( (<saying>))?:? {value=quoted} (to|on|for|under|below) {target}
      (under|below) {target},? (say|add|write|put|explain|note)( an? (<help_name>))?( (<saying>|that))?:? {value}
  placeholder:
    end: (with )?(an? |the )?placeholder( text)?( (<saying>))?:? ?{value}
    whole: |
      (<add>|set|change|give|use)( an?| the)? placeholder( text)? (to|on|for|in|of) {target}( (<saying>):?|:|(?= ")) {value}
      (<add>|set|use)( an?| the)? placeholder( text)?( (<saying>))?:? {value=quoted} (to|on|for|in) {target}
      (use|put|show) {value=quoted} as( an?| the)? placeholder( (on|for|in) {target})?
  default:
    end: |
      (with )?(an? |the )?(default(s|ing|ed)?( (value|answer))?|pre-?(fill|select|set)(ed)?)( (to|is|of|as|with|should be))?(:| =)? (?!(to|is|of|as|with)$){value}
    aside: '{value} (by default|is the default|pre-?selected)'
    whole: |
      (set|change|make)( the)? default( (value|answer|option))?( (for|of|on))?( {target})? (to|as) {value}
      (default|pre-?(fill|set)) (?!(to|is|value|of)\b){target} (to|with|as|is|should be) {value}
      (make|set|use|have) {value}( as)? (the default|pre-?selected|selected by default)( (option|choice|answer|value))?( (for|on|in|of) {target})?
      pre-?(select|tick) {value}( (for|on|in) {target})?
      {value} (should be|is) (the default|pre-?selected|(selected|ticked|chosen) by default)( (for|on|in) {target})?
  unique:
    start: unique(?= (?!selling))
    end: unique|no (duplicates|repeats)( allowed)?|(can'?t|cannot|must not) (be (repeated|duplicated|used twice)|repeat)|(can )?only be used once
  integer:
    end: (an? )?(whole numbers?|integers?)( only)?|no (decimals|fractions)
  not_negative:
    end: (<negator>) (be |go )?negatives?( (numbers|values))?|non-?negative
  accept:
    start: (<extension>)( or (<file_kind>))?(?= (?!only|or|and|files?|format)\w)
    end: |
      (only|just|accept(s|ing)?( only)?|(must|should|ha(s|ve) to) be( an?)?|as an?|in(?= (<extension>))) (?=.*(<extension>|word|excel|images|photos)){value=file_kinds}( (only|format))*
      {value=file_kinds}( format)? only
    aside: (?=.*(<extension>|word)){value=file_kinds}
    whole: |
      (only )?(accept|allow|take)( only)? {value=file_kinds}( only)?( (for|on|in|as) {target})?
      (?P<more>also )?(accept|allow) {value=file_kinds}( (for|on|in|as) {target})?
      (limit|restrict) {target} to {value=file_kinds}
      {value=file_kinds} only( (for|on) {target})?
  format:
    end: (an? )?(valid |in )(uk |us |canadian |chinese )?(post ?code|postal code|zip( code)?|iban|isbn)( format)?(?<!^valid postcode)|(uk|us|canadian) format
  pattern:
    end: |
      (only )?(letters (and|or) (numbers|digits)|alphanumeric)( only)?|letters only|only letters|(no|without) spaces
      (match(es|ing)? )?(the )?(pattern|regex):? {value}
  end_labels:
    end: |
      (where |with )?{low=figure} ?(=|is|being|means?|meaning|for|as) ?{first}(,| and|;|, and) {high=figure} ?(=|is|being|means?|meaning|for|as) ?{last}
      (labell?ed |from )+{first=quoted} (to|and) {last=quoted}
    whole: |
      label the ends( of {target})?( as)? {first=quoted} (and|to) {last=quoted}
  price:
    end: |
      (at |costs? |costing |is |are |for )?{value=money} (each|apiece|(per|a) \w+|extra)
      (costs?|costing|adds?) {value=money}
    aside: \+ ?{value=money}
  dates:
    end: |
      (between|from) (<limit_moment>) ?(and|to|-|until) ?(<limit_moment>)
      ((<negator>) (be )?)?((on or )?(before|after)|(earlier|later) than|earliest|latest) (<limit_moment>)
  limit:
    start: (<lengthy>)(?= (?!or|and|max|min|long|limit|tops|at|only|each)[a-z])|(<choosing>) (up to|at (least|most)|exactly) (<figure>)( of)?(?= \w)
    end: |
      (?<!\bi am )(?<!\bi'm )(?<!you )(?<!they are )(?<!they're )((with|of|and|but) )?((<choosing>) |keep (it )?(to )?)?<limit_words>( (and |but )?<limit_words>)?
      (<choosing>) (<span>|(?!one|1)(<figure>))( (options|boxes|choices))?|(their |your )?top (<figure>)
      (between|from) [$£€](<figure>) ?(and|to|-) ?<quantity>|[$£€](<figure>) ?(to|-) ?<quantity>|(between|from) (<figure>) (and|to) (<figure>) <counted>( old)?
    whole: |
      (<setting_verb>)( the| an?)? {side=limit_name}( (on|for|of) {target})?( up| down)?( from <quantity>)? (to|at|of) (?P<value><limit_words>|<span>|<quantity>)
      (<setting_verb>) {target}('s)? {side=limit_name}( up| down)?( from <quantity>)?( (to|at|of))? (?P<value><limit_words>|<span>|<quantity>)
      (the )?{side=limit_name}( (on|for|of) {target})?('s| is| should be| has| goes)( (going|gone|now))?( (up|down))?( to)? (?P<value><span>|<quantity>)( now)?
      (?P<side>cap|limit|restrict) {target} (to|at) (?P<value><limit_words>|<span>|<quantity>)
      (bump|raise|increase|lower|reduce|extend) {target}( up| down)? to (?P<value><quantity>)
      (?P<value><limit_words>) (on|for) {target}
      (neither )?{target} (<modal>) (be|run to|go up to|range|have) (?P<value><span>)
      anything (<comparative>) <quantity> (should|must|is|will|gets) .*(fail|reject|refus|invalid|not ).*
      neither {target} (<modal>) be (<comparative>) <quantity>
      (it |we )?(?P<side>only) (seats|holds|takes|fits|have room for) (?P<value><quantity>)
      (no,? )?(wait,? )?make that (?!one \w)(?P<value><quantity>)
      (?P<value>(don'?t|do not|never) (allow|accept) (<comparative>) <quantity>)( (on|for|in|as) {target})?
      (<setting_verb>) (the|an?) (?P<side>(min|max)(imum)?) {target} (to|at|of) (?P<value><quantity>)
      (the )?(?P<side>highest|lowest|(min|max)(imum)?) {target}( allowed)? (is|should be) (?P<value><quantity>)
      (only )?(accept|allow) (?!(up|at|only|more|less)\b){target=single}( of)? (?P<value><limit_words>)
      {target} (is|are) (?P<value><span>) only

file_kind: (<file_kind>)s?
file_kinds: |
  (photo|picture|image)s? => image
  jpegs? => jpg
  {kind}s => {kind}
formats:
  uk_postcode: uk|british
  us_zip: us|zip
  ca_postcode: canadian
  iban: iban
  isbn: isbn
  postcode: post(al)? ?code
character_sets:
  alphanumeric: alphanumeric|letters (and|or) \w+
  letters: letters only|only letters
  unspaced: (no|without) spaces

limit_day: |
  (?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)
  (?P<day>\d{1,2})(st|nd|rd|th)?( of)? {month=month_name}( (?P<year>\d{4}))?
  {month=month_name} (?P<day>\d{1,2})(st|nd|rd|th)?(,? (?P<year>\d{4}))?
limit_time: (?P<hour>\d{1,2})(:(?P<minute>\d\d))? ?(am|(?P<afternoon>pm))?
limit_months: {1: jan\w*, 2: feb\w*, 3: mar\w*, 4: apr\w*, 5: may, 6: jun\w*, 7: jul\w*, 8: aug\w*, 9: sep\w*, 10: oct\w*, 11: nov\w*, 12: dec\w*}
moment_sides:
  after: after|later|earliest|from
  before: before|earlier|latest|until
band: (<comparative>|up to) <quantity>|<quantity> (or|and) \w+|(<figure>)\+( \w+)?|[<>] ?<quantity>|<span>|(?!.*only)(<file_kinds>)|<money>.*
nor: nor
every_number: ((all|both)( of)? )?(the )?(two )?(numbers|number fields|amounts|quantities)
plain_rule: (?=.*\d)(?=.*(<length_unit>|mb|kb|files))(?=.*(max|min|at |up to|than))<limit_words>|(hidden|only|shown) (if|when) .*
# A question's limit if one has any, unless the form has a limit of responses.
unnamed_limit: (raise|increase|lower|reduce|up|bump|change) (the )?(limit|cap) to (<figure>)
