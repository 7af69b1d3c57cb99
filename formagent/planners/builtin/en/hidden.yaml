# Hidden fields, which the link fills in.
terms:
  link_word: (the |a |our )?(link|url|query string|web address)( (parameter|param))?
  from_link: ((that|which) )?((is|comes|gets) )?((filled|pre-?filled|populated|taken|read|captured|passed|set)( in)? )?(from|in|via|by|through) <link_word>
  unseen: (,? (but )?)?(without (showing|displaying) it|without (them|people) seeing( it)?|invisibly|silently|hidden|(don'?t|do not) show it)
  hidden_field: (hidden|invisible) (fields?|inputs?|values?|parameters?|params?)
  keep_track: (((i|we)('d| would)? (like|want|need) to|also) )?(capture|track|record|store|save|log|take|read|get|know|see)
  origin: (where|(which|what) (link|campaign|channel|site|ad)) (<people>|(each |the )?<entry>) (came|comes?|are coming|arrived?) (from|through|via)
  tracked: source|utm_\w+|referrer|ref|campaign|channel|(referral|traffic|lead|campaign|marketing) (source|code|id)
  item_end: (?= ?($|[,;.(]|and (an?|the|make|add) ))
statements:
  hidden: |
    <keep_track> (<origin>),? (with|in|using|as|through|via) (an? )?(hidden (?P<name><tracked>)( (field|parameter))?|<hidden_field>( (called|named) (?P<key>[\w-]+))?)( <from_link>)?
    <keep_track> (<origin>),? (from|via|through|using|with) <link_word>(<unseen>)?
    <keep_track> (?=(which|what) link)(<origin>)(<unseen>)?
    ((<add>) )?(an? )?<hidden_field>:? ((for|called|named) )?(?P<name>[^,;.]+?)(,? <from_link>)?<item_end>
    ((<add>) )?(an? )?hidden (?P<name>[^,;.\s]+( [^,;.\s]+)??)( (field|value|parameter|param))?( <from_link>|(?<=field)|(?<=parameter)|(?<=param))
    ((<add>) )?(an? )?hidden:? (?P<name><tracked>)<item_end>
    <keep_track> (?P<name>[^,;.]{1,40}?) (from|via|through) <link_word>( (as|in) a hidden field)?(<unseen>)?
    (<opening>)((<add>) )?(an? |the )?(?P<name><tracked>)( field)? <from_link>(<unseen>)?
    make (?P<name>[^,;.]{1,40}?) a hidden field
hidden_name:
  start: (the|an?|their)(?= )
  end: (?<=\s)(field|parameter|param|value)
source_name: ((referral|traffic|lead|marketing) )?source
shorthand:
  hidden_in_brackets:
    if: hidden:|(hidden|invisible)[^.]{0,40}(link|url)|\((hidden|from the (link|url))|- hidden
    then: |
      (?P<name><tracked>|[\w-]+ (id|code))( field)? (\((hidden( field)?([,;]? (- )?<from_link>)?|<from_link>(, hidden)?)\)|- hidden( field)?(,? <from_link>)?(?=$|[,;.])) => hidden field {name}
      ^hidden(:| field) (?P<name><tracked>)$ => Add a hidden field called {name}.
say:
  source: Source
