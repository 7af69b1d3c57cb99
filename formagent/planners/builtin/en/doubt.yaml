# Cues for the signs of a misreading. They are broad on purpose: a sign needs a cue and a form that does not answer it.
doubt:
  condition: |
    (?<!and )(?<!ask )(?<!asks )(?<!know )if(?! any| (they|you) (have (one|any)|like|want|wish))|unless|otherwise|only (for|when|shows?|appears?)|in (the|that) case|depending|depends|whoever|(those|people|anyone|ones|everyone) (who|that|else)
    when (they|someone|it|the|people)|shows? up|pops? up|appears?|reveals?|hide|skips?(?! any)|then (we|ask|they)|follow-?up|the rest(?! (are |is )?optional)|others|(a|said|says?|picks?|for) (yes|no)(?!/| or)
  required: required|mandatory|compulsory|(must|ha(ve|s) to)(?! be)|must be (filled|given|answered|provided)|blank|obligatory|essential|optional
  several: several|multi(ple)?(-?select)?|more than one|all that apply|as many|tick ?boxes|check ?boxes|any of
  limit: at (least|most)|max(imum)?|min(imum)?|no (more|less|fewer|longer)|up to|between|limit(ed)?|cap(ped)?|under|over|highest|lowest
  scale: rate|rating|stars?|scale|out of \d+|score
  choice: options?|choices?|drop-?down|(pick|choose)(?! at | up to)|either|or(?! (more|less|fewer|over|under|above|below))
  retraction: no|not|don'?t|without|never|wait|actually|instead|scratch|forget|sorry|rather|except|drop|remove
  second_thoughts: wait|actually|instead|scratch|forget|drop|remove|don'?t need|no need|i mean
  removal: remove|delete|drop|rid|lose|cut|ditch|scrap|take|bin|kill|without|don'?t need|no need|replace|swap|instead|only|just|split|merge|out|off
  addition: add|also|include|ask|need|put|another|plus|insert|replace|swap|instead|split
  instruction: |
    field|box|question|option(s|al)?|required|mandatory|drop-?down|form|upload|tick|pick|choose|ask|add|make|put|need|want|must|should|max|min|text|only|both|each|all
  talk: they|their|them|we|us|our|it|it's|that|those|these|so|but|because|like|just|also|then|too|plus|with|is|are|can|people|everyone|something|stuff|etc
  joint: and|or|[,;:/|+=]
  quantity: how (many|much|long|old)|number of|amount|count|quantity|hours|minutes|days|years|weight|cost|price|budget|total|kg|km|miles
  common_field: |  # one to a line, with its other names
    names?
    e-?mail
    phone|mobile
    address(es)?
    age
    birthday|birth
    date
    signature
    photo|file
    comments?
    notes
    rating|scale|matrix
    reason|why
    company
    how many
  counter: (page|section|part|question|step|q) ?\d+|1\) 
