# Cues that may stand anywhere in a loosely worded remark. The first rule that fits decides,
# so a complaint ("it only lets them pick one") comes before the wish that it resembles.
gist:
  required/complaint: |
    (<cannot>|never|no longer|not|isn't|aren't|(no|none|nothing)\b.*) (be )?(optional|skippable)|(keep|are|keeps) (skipping|leaving .*(blank|empty))
    (nobody|no one|don't let|stop)\b.* (without|skip\w*|leav\w+ .*(blank|empty))|<cannot> .*(without|skip\w*|blank|empty)
  optional: |
    <optional>|(not|n't|no longer|never|dont|doesnt)\b.* (<required>|vital|crucial|important|forc\w+|(have|need|has) to (be )?(fill|answer|give|provid|complet|enter)\w*)
    \w+n't .*(<required>|vital|crucial|forc\w+|(have|need) to (be )?(fill|answer|give|provid|complet|enter)\w*)|un-?require|loosen|relax|stop (forcing|requiring)
    (can|may|let \w+|free to|able to|fine to|ok to) (be )?(skip\w*|ignore|(leave|left)\b.* (blank|empty|out))|not everyone (has|will|wants)|(remove|take|drop) the (star|asterisk)
  required: |
    <required>|require|insist on|vital|crucial|(must|ha(s|ve) to|needs? to|got to|force \w+ to|make \w+) (be )?(fill|answer|giv|provid|complet|enter|tick)\w*|needs? (filling|answering)
    (always|definitely|absolutely) need
  several/complaint: only (lets?|letting|allows?|allowing)\b.* one|<cannot> (<pick>) (more than one|several|multiple|two|both)
  one: (only|just|exactly) (\w+ ){0,4}one(?! (word|line|of us))|(a )?single (choice|answer|option|selection)|one \w+ (each|only|per)
  several: more than one|(<picks>|allow\w*|have|take) (\w+ )?(several|multiple(?![\s-]choice)|many|two|both|a few|a couple)|all that apply|multi[\s-]?select
  select: <dropdown>s?
  radio: radios?( buttons?)?
  checkboxes: <checkbox>es
  textarea: |
    text[\s-]?areas?|(big(ger)?|larger?|long(er)?|multi[\s-]?line) (text )?(box(es)?|fields?|answers?)|more (room|space)|paragraphs?|roomy|roomier
    (box|field) is too (small|short|tiny)|(make|be) \w*\ ?(bigger|larger)
  text: (single|one)[\s-]line|(free|plain)[\s-]text|(just )?type (it|their own|(the )?\w+ (in|themselves))
  yes_no: <yes_no>
  date: date ?picker|calendar
  number: (numbers?|digits) only|only (accept|take|allow) numbers|(be|is) (an? )?(number|numeric)
  rating: stars
  remove: no point (in )?(asking|having|keeping)|(is|are|seems?|feels?) (\w+ )?(unnecessary|redundant|pointless)|get rid of
gist_range: |
  {low=number} ?(to|-|through) ?{high=number}
  (out of|(go|goes|going|run|runs) (up )?to) {high=number}
  {high=number}[\s-](stars?|points?)
# A remark with one of these says more than a cue can carry.
beyond_gist: if|unless|until|except|\d+ ?(characters?|chars|words)|^(why|is|are|does)\b.*\?
# References that may stand anywhere in the remark.
gist_place: (the )?(first|last) <number>|both( of (them|those))?|(all|each) of (them|those|these)|everything|(all|every) (the )?(<field>)
gist_pronoun: it|it's|that|that's|this|instead|those
# What comes before a name, if the name is one more option: "we have a third group now, advanced".
replacing_option: |
  (it's|it is|we have|we're doing|there's) {label}( (now|instead|this time))?
  ((do|use|put|offer) )?{label=short_item} instead
announces_option: <option>|(another|an extra|a new|third|fourth|fifth|one more) (?!<field>)\w+
# What comes before a name, if the name is a better label: "typo, should be Sponsor".
better_label: |
  {label=quoted} (is|would be|sounds|reads) (much )?(better|clearer|nicer)
  (say|(it |that )?should be|(i )?meant|it's|make it|try|use) {label}( instead)?
faults_label: typo|spel(l|t)\w*|misspel\w+|wording|label|understands?|confus\w+|unclear|sounds|jargon|<quoted>
# Words that would be misread as a phrase about the field, and so go by their gist first.
complaint: only (lets?|letting|allows?|allowing)\b.* one|<cannot> (<pick>) (more than one|several|multiple|two|both)|only (get|have) one
