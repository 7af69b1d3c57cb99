# Habits of hurried or pasted English, evened out by `punctuation` before a message is read.
terms:
  sentence_opener: fields|questions|it|they|we|i|add|ask|include|collect|make|the|please|also|all|need
  in_brackets: '[^()\n]{1,200}'
  few_words: '[^.,;:()]{2,60}?'
  contact: name|e-?mail|phone|address|mobile|age|dob|postcode
  in_quotes: '[^"]{20,600}'
  date_or_time: date|time
  short_list: \w+(, \w+){1,10},? (and|or) \w+
  letters: '[a-z]+'
punctuation:
  shorthand:
    if: wanna|smth|sth|pwd?|theyre|whats|n|plz|lemme|gimme|q(?= only)
    then: |
      wanna => want to
      gimme => give me
      (?<= )(smth|sth)(?= ) => something
      (?<= )pwd?(?=[ ,.]|$) => password
      (?<=[a-z] )q(?= only) => question
      theyre => they're
      (?<=name )n(?= [a-z]{3})|(?<=mail )n(?= [a-z]{3})|(?<= )n(?= (e-?mail|phone|their|a|time) ?) => and
  supposing:
    if: \? (then|if so,?) (ask|add|show)
    then: |
      (^|(?<=[.!] ))(?=(no|not) ){case=few_words}\? (then|if so,?)(?= (ask|add|show) ) => if {case},
  cramped:
    if: '[a-z]{3}\.(<sentence_opener>) '
    then: (?<=[a-z]{3})\.{word=sentence_opener}(?= [a-z]) => . {word}
  labelled_ends:
    if: \d ?\([a-z ]+\) ?(to|-|and) ?\d+ ?\(
    then: |
      {low=number} ?\({one=few_words}\) ?(to|-|and) ?{high=number} ?\({other=few_words}\) => {low} to {high} ({low} = {one}, {high} = {other})
  code:
    if: (fields|columns|questions) ?[=:] ?\(
    then: |
      (fields|columns|questions) ?[=:] ?\({names=in_brackets}\)(?=[,.;]|$) => fields: {names}
      {one=letters}_{other=letters} => {one} {other}
  ticket:
    if: ^[a-z]{2,8}-\d+
    then: ^[a-z]{2,8}-\d+( ?:| -) (?=[^:]*<form>)((add|build|create|implement) (?!an? ))? =>
  counted_aloud:
    if: (two|second), .*\. (three|third),
    then: (?<=[.:] )(one|two|three|four|five|six|seven|first|second|third|fourth|fifth), (?=[a-z]) =>
  interjection:
    if: '- (actually|no wait|wait|oh wait|hang on|scratch)'
    then: (?<=\w) -(?= (actually (<remove>|no|don'?t)|oh wait|hang on|scratch|and )) => ;
  besides:
    if: (besides|apart from|aside from|in addition to|on top of|as well as) .* (need|want|like)
    then: |
      (besides|apart from|aside from|in addition to|on top of|as well as) (the usual )?(?=(their )?(name|e-?mail|phone)){usual=few_words},? (i|we)('d)? (also )?(need|want|like)( to know)?(?= ) => we need {usual},
  barred:
    if: submit\w* (\w+ ){0,2}without \w+ (\w+ ){0,3}or
    then: |
      (don'?t let <people>|<people> (<cannot>)( be able to)?) submit( it| the form)? without {one=few_words} or {other=few_words}(?=[.,;]|$) => {one} is required; {other} is required
  slashed_fields:
    if: (<contact>) ?/ ?(<contact>) ?/
    then: '{one=contact} ?/ ?{two=contact} ?/ ?{three=contact} => {one}, {two}, {three}'
  dotted_range:
    if: \d+\.\.\d+
    then: '{low=number}\.\.{high=number} => {low}-{high}'
  equated:
    if: form ?=
    then: |
      (?<=[.!] )form ?= ?(?=[a-z]{2}) =>
  quoted_request:
    if: (sent|said|says|wrote|asked)( me| us)?( this| for)?:? "
    then: |
      ^[^".]{0,60}(sent|said|says|wrote|asked)( me| us)?( this| for)?:? "(?=(we|i) ){wish=in_quotes}"[^"]{0,50}$ => {wish}
  when_with_type:
    if: when [^,.()]* \((date|time)\)
    then: |
      when {event=few_words} \({kind=date_or_time}\) => {kind} {event} ({kind})
  options_last:
    if: with [^.]* and \w+ (options|choices)
    then: |
      with (?=\w+, \w+){listed=short_list} (options|choices)(?=[.,;]|$) => with the options {listed}
  early_only:
    if: only (if (so|yes)|ask|show)
    then: |
      ,? (and |but )?only if (so|yes),?(?= (ask|show) ) => . If so,
      (^|(?<=\. ))only (?P<asking>ask (about|for) [^,.;:]{2,40}?) if(?= they('re|'ve)? ) => {asking} only if
  asking_if:
    if: ', if (they|you)'
    then: |
      (?<=\w, )if(?= they (can|will|need|want|have|are)\b(?! to,| one,| any,| it,|,)(?![^,]* (<asked>)\b)[^,.:]{3,40}, and (any|their|an?|the) ) => whether
