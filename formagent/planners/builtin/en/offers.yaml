# Lists of options with prices or seats, for wishes/offers.py. A list follows a `lead`; one with no {label} is of tickets.
terms:
  priced_noun: (tickets?|pass(es)?|admission|registration|membership)( (types?|options?|tiers?|categor(y|ies)|prices?|fees?|rates?|choice))?|(types?|kinds?) of (ticket|pass)
  seated_noun: (workshop|session|track|seminar|tutorial|masterclass|breakout|lab|course|tour|talk)s?|classes|activit(y|ies)
  offer_lead: '[ ]?([:\(—=]|-(?= ))'
  offer_name: (?![ -])[^,;:()=$£€¥₹/"?]{1,50}?
  offer_price: <money>|free|\d{1,6}(,\d{3})?(\.\d\d)?
  offer_end: (?= ?($|[,;/|)]|\.(?!\d)|(and|or|-) ))
  seat_cap: (with |has |for )?(a )?(max(imum)?\.?( of)?|up to|limit(ed)?( (to|of))?|cap(ped)?( (at|of))?|capacity( of)?|room for|seats|holds|takes):?
  seat_unit: (<seat>|<heads>)( (available|max(imum)?|only))?
  name_list: '[^.;:()]{3,200}?'
offers:
  cue: \d+\w*|[a-z]{3}\d+
  priced:
    lead: |
      (an? choice of )?(?<!number of )(?<!many )(?P<label><priced_noun>)( (with|and) (their )?prices)?<offer_lead>
      (the )?(?P<label>ticket (types|options|tiers)) are(?= )
      (?<!of )(?<!many )(?P<label>tickets|ticket (types|options|prices))(?= (?!(are|cost|will|go|at|for|with|and|is|to)\b))
      ((the|our) )?(tickets|passes|ticket prices|prices) (are|cost|will be|go for)( priced at)?(?= <money>| \w+( \w+)? (at |for )?<money>)
      (there are|we have|we sell|we offer) \w+ (tickets|ticket types|(kinds|types) of tickets?)[:,]
      (?P<opening>\. )(?=(an? |the )?\w+( \w+)? (tickets?|pass(es)?) (costs?|is|are) <money>)
    item: |
      {name=offer_name} ?\({figure=offer_price}( each| (per|a) \w+)?\)
      {figure=money}( each)? (for )?{name=offer_name}<offer_end>
      {name=offer_name}( (at|for|is|are|costs?) | ?[-:@=—] ?| ){figure=offer_price}( each| (per|a) \w+)?<offer_end>
    respectively: '{names=name_list},? (at|for|costing|priced at) (?P<figures>(<money>)(,? (and )?(<money>))+) respectively'
  seated:
    lead: |
      (?P<label><seated_noun>)( (choices?|options?|selection))?( (with|and) (limited |their )?(<seat>|capacit(y|ies)))?(<offer_lead>| (are|on)(?= )|(?<=s)(?= (?!(with|and|at|for|to|have|in)\b)))
    item: |
      {name=offer_name} ?\(((<seat_cap>) ?)?{figure=whole_count}( <seat_unit>| max)?\)
      {name=offer_name}( ?[-:=—] ?| )(<seat_cap>) ?{figure=whole_count}( <seat_unit>)?<offer_end>
      {name=offer_name}( (with|has|for) | ?[-:=—,] ?| ){figure=whole_count} <seat_unit><offer_end>
      {name=offer_name} ?[:=] ?{figure=whole_count}<offer_end>
    respectively: '{names=name_list},? (with|limited to|for|capped at) (?P<figures>\d+(,? (and )?\d+)+) <seat_unit>,? respectively'
  joint: '[ ]?[,;/|]|,? (?P<last>and|or)(?= )'
  bare_figure: '[\d,.]+'
  padding:
    start: (an?|the)(?= )
    end: (?<=\s)(tickets?)
  not_a_name: (max|min)(imum)?( of)?$|up to|at (least|most)|under|over|than|between|quantity|qty|number of|how many|total|each|^\d+$|^(and|or)

# Loose ways of listing such options, or of asking for a quantity, in words that the later stages read.
shorthand:
  listed_workshops:
    if: <seated_noun>
    then: |
      (offer|run|we('re| are) (offering|running)|(?<=\. )add) (\w+ )?(?P<label><seated_noun>)(?<=s) on(?= [^.]*(,| and )) => {label}:
      (?P<who><people>) (can |may |will )?(join|attend|book|take) (one|an?) (?P<label><seated_noun>)(?=:) => {who} pick one {label}
      ^(?P<add>add) (?P<label><seated_noun>)(?<=s) on(?= [^.]*(,| and )) => {add} {label}:
      ^add (?P<label><seated_noun>)(?<=s) (?!(on|with|to|for|as|and|field|question|at|in|that)\b)(?P<names>[^.:()]+ and [^.:()]+)$ => add a {label} question with the options {names}
      (?P<label><seated_noun>) (question|choice) with (?!(the )?(options|choices))(?P<names>[^.:()]+, [^.:()]+ and [^.:(),]+?)(?=$|\.) => {label} question ({names})
  unit_left_out:
    if: \d+ (<seat>|<heads>)
    then: |
      (?P<first>(?P<verb>limit|cap) [^,.;]{1,40} (to|at) \d+ (<seat>|<heads>))(,| and|, and)(?= (?!limit|cap|and )[^,.;]{1,40} (to|at) \d+ (<seat>|<heads>)) => {first}; {verb}
      (?P<first>\d+ (?P<unit><seat>)(,| and|, and) \w+( \w+){0,3} (has|gets) \d+)(?=$|[,.;]| and ) => {first} {unit}
  bare_quantity:
    if: how many
    then: |
      ^let (<people>) (choose|pick|say) how many$ => add a quantity field
  some_of_them:
    if: some
    then: |
      some( of them| people| attendees| guests)? (will|may|might) (?P<deed>(stay|come|attend|bring|need) [^,.;]{2,40}),? (and|so) ((i|we) )?only (want to |need to )?ask (those|them) (about|for) (their )?(?P<asked>[^,.;]{2,40})(?=$|[.;]) => ask about {asked} only for those who {deed}
say:
  ticket_label: Ticket type
  priced: '{name} ({figure})'
  bare_price: '{name} (¤{figure})'
  seated: '{name} ({figure} seats)'
