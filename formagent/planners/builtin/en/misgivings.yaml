# Signs that a new form was misread, which `misgivings` looks for once the whole message has been read.
misgivings:
  content: '[a-z]{4,} [a-z]+|any [a-z]+'
  askable: |
    (?<=^any )[a-z]+|(?<=^also any )[a-z]+|[a-z]+(?= (as well|too)$)
    e-?mail|phone|mobile|address|age|birthday|signature|photo|price|size|allerg(y|ies)|quantity|how (many|much|long|old)|whether
    (?<=their )(?!own)[a-z]{3,}|(?<=know )(who|what|which|when|where|if)(?= they)
  field_in_name: |
    (?<=[a-z] )(names?|e-?mail|phone|address|date|their \w+|an? (question|comment|photo|message))$
  run_on: |
    ([a-z']+ ){7}[a-z']+
    (name|e-?mail|phone|age)([ /]| and )(e-?mail|phone|age|name|(?<!mail )address)|(?<=\w )(with|so|but|like|because)(?= \w)
    (questionnaire|spreadsheet|something|anything(?! else)|stuff|things|ignore|going$)
  lacks_answers: |
    \w+/\w+/\w+|(mon|tues?|wed|thu|sat)\w* (tue|wed|thu|fri|sun)\w*|\w+ / \w+
    ^(type|options?|answers?|choices?|format)$
