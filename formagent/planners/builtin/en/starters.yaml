# When a request gets a starter, and what else it may say. The starters themselves are in starters/.
starter:
  chosen: start from the {title=quoted} starter\.?
  wants_form: |
    forms?|sheet|survey|questionnaire|link|page|something|smth|a way|online|collect|gather|keep track|organi[sz]ing|(i|we) (need|want)|make|create|build|set up|title
  other_task: |
    ^(how (do|can) i|how (to|does)|where (do|can) i|why|what (is|does)|is (it|this)|does (it|this)|do i)\b(?!(?s:.*)(\n|\b(make|create|build|set up|collect|get|let|take|ask|you|your)\b))
    ^((can|could) you |please )?(write|translate|summari[sz]e|explain|proofread|recommend|tell me|book me|order me|cancel|delete|export|download|show me)\b(?!.*\b(form|survey|questionnaire|questions)\b)
    ^((hi|hello|please|can|could|you|u|i|we|i'd|need|want|like|to|help|me|with|make|create|build|do|an?|new|quick|simple|survey|questionnaire|poll)\b\W*)+$
    ^(are|r) (you|u) (an? )?(real|actual|human|bot|ai|robot|there|chatgpt)|^(weather|tell me a joke)|^(hang|hold) on|^one (sec|moment)|^never ?mind|forgot my password
    (quiz|test|exam) (about|on) [\w ]+[.?]?$
  vague: |
    ((an?|the|my|our|some|this|that|new|good|nice|cool|quick|simple|basic|web|google|online|another|blank|empty|test|help|with|for|me|us|work|need|i|something|stuff|thing|one|form|forms|please)\b\W*)*
  only_these: |
    (just|only)(?! (need|want) an? )|nothing else|that's (it|all)|(one|single|two|three) (fields?|questions?|box)|fields?:|questions:
  more_than_usual: |
    (usual|standard|normal|typical|obvious) (stuff|things|fields|questions|ones|details)|the usual(?= ?($|[,.]))|whatever('s| is) (normal|usual|standard|typical)|whatever else|anything else you|the rest is up to you
    a way for \w+ to (book|report|order|apply|register|sign up|request)\b[^,.:;]*[.?]?$
    (form|survey|rsvp|sheet|request|application|registration|sign-?up)\b[^,.:;"]*[,.;]? (and |but )?(also (add|ask|include)|add|plus an?|make sure)
    ^((?! with | asks? )[^,.:;])*( without|, no) [^,.:;]+([,.;] [^,.:;]*(optional|required))*\.?$
  gives_fields: |
    \S \* \S|columns|drop-?down|check ?box(es)?|tick ?box(es)?|radio buttons?|text ?box(es)?|yes ?(/|or) ?no|\d ?(to|-) ?(5|10)(?! \w)|options (are|of)|(pick|choose|select)s? (one|from|between)|\w+ ?/ ?\w+ ?/ ?\w+|"[^"]+\?"|in (that|this) order
    (need|want|know|collect|asks?( for)?)( their| the| an?)? ((full|first) name|name|address|e-?mail( address)?|phone( number)?|\w+ id)(?=,| and|$)
  numbered: (?s:1[.)] .*2[.)] )
  form_for: (form|sheet) (for|where|so|that lets|to let) (\w+ ){2}\w+
  not_a_field: for (my|our)|emergency contact (details|info\w*)|form|survey|through|via|online|on (my|our)|subject|title|description
  not_a_title: ^(\w+ ){1,2}to \w+|^people who|:|→|^client form$
  title_end: forms?|survey|sheet|rsvps?|requests?|registration|sign-?ups?|applications?|orders?|bookings?|feedback|[ei]nquir(y|ies)|claims?|reports?
  with_field: (with|plus) {what}
  field_noun: seats|places|spots|spaces|choice|question|field|box|options?|preferences?|requirements|size|number|upload|plus[\s-]ones?|deadline|limit|cap
  break: |
    [.!?;\n](?= |$)|\n|,(?= )| [-—]+ |(?<= )(but|and)(?= (<add>|<remove>|also|make|publish|close|limit|cap|no|without|don't|ask|(e-?mail|notify|send|tell) (me|us|them)|an? (deadline|limit|cap)|take)\b)
  joint: |
    (?<= )no(?= (phone|e-?mail|address|name))|without|with(?= (?!us|me))|and(?= publish)|including|that (also )?(asks|includes|has|closes)|clos(es|ing)|limited to|capped at|max(imum)?(?= \d)|for(?= (up to )?\d+ (people|seats|places|spots|guests))
  wish: |
    ^(please |also |just |and |but )*(<add>|<remove>|without|no(?! (idea|record|one|clue|rush|way))|don't (ask|include|need)|skip|leave out|include|including|ask|plus|rename|call it|that (also )?(asks|includes|has)|if (they|yes|no|someone)|(name|title) it)\b
    required|optional|mandatory|compulsory|(repl(y|ies)|responses?|answers?|entries|rsvps?|due|open) (by|until)|deadline|clos(e|es|ing)|limit(ed)?|cap(ped)?|max(imum)?|\d+ (seats|places|spots|spaces|responses)|^for (up to )?\d+ (people|guests)|(?<!be )must|anonymous(ly)?|(take|accept|collect) (\w+ )?(payment|deposit)s?|stripe|paypal|notif\w+|(e-?mail|text|send) (me|us|them) (each|every|when|a copy|a confirm)\w*|redirect|logo|one (response|entry) (per|each)|in (spanish|french|german|chinese)
  wish_in_purpose: \d+ (seats|places|spots|spaces)|in (spanish|french|german|chinese)|(two|three|multi)[\s-]page|bilingual
  as_edit: |
    (but |and )?(without|no need for|no|don't (ask( for)?|include|need)|skip|leave out) (asking for )?(an? |any |the )?{what} => remove {what}
    ((with|for|limited to|capped at|max(imum)?|limit( it)?( to)?) )?(up to |only )?{count=digits} (seats|places|spots|spaces|people|guests) => close the form after {count} responses
    (with )?(an? )?{what=deadline_words} => {what}
    (with|including|include|that (also )?(asks( for| about)?|includes|has)|plus|(also )?ask (for|about)) {what} => add {what}
    that {what} => it {what}
terms:
  digits: \d+
  deadline_words: (deadline|closing date|limit|cap) .+|.+ (required|optional)
