# Changes of order. moves.py has a function for each rule.
terms:
  shift: move|put|place|shift|bring|drag|bump|push|stick|send|have|show|ask( for)?|(i|we) want
  belongs: (should|must|needs? to|has to|can|ought to) (go|come|be( moved| asked)?|sit|appear)|go(es)?|comes?|belongs?
  top_place: first( of all)?|((up |back )?(to|at|on) )(the )?(very )?(top|start|beginning|front)( of (the form|the list|it))?|up top|before everything( else)?|(as )?the first (<field>|one|thing|option)
  end_place: last( of all)?|((down |back )?(to|at) )(the )?(very )?(end|bottom|back)( of (the form|the list|it))?|after everything( else)?|(as )?the last (<field>|one|thing|option)
  listing: .+(,| then|>) .+
  upwards: up|higher|earlier
  downwards: down|lower|later
  right_by: ((up|down|to|so (that )?it('s| is| comes)) )?(right |just |directly |immediately |straight )?

cues:
  moves: <shift>|swap|switch|flip|exchange|interchange|(re-?)?order|(re)?arrange|reverse|sort|alphabeti\w+|first|last|before|after|above|below|under|top|end|bottom|start|round|around|<ordinal>
moves:
  swap: |
    (swap|switch|flip|exchange|interchange|reverse)( the (order|positions?|places) of)? {target} (and|with|&) {other}( (a?round|over))?
    (swap|switch|flip|reverse)( the (order|positions?) of)? {target}( (a?round|over))?
    {target} (should |need to )?((swap|switch|change|trade) places|(be|are) (swapped|the (other|wrong) way a?round))
    (.* (with|have)|put|have) {target} the other way a?round
  order: |
    (re-?order|(re)?arrange|order|sort|put)( (them|it|the (fields|questions|form)))?( (to|as|like this|in (this|the) order|so it goes))?:? {target=listing}
    ((change|make|set) )?(the )?(new )?order( (should be|is|to))?:? {target=listing}
  reverse: (reverse|flip) the order( of (the|all( the)?) (fields|questions))?
  sort_options: |
    (sort|order|put|list|arrange) (the )?({owner} )?(options|choices|list) (alphabetically|in alphabetical order|a ?(-|to) ?z)
    (sort|order) {owner} (alphabetically|a ?(-|to) ?z)
    alphabeti[sz]e (the )?({owner} )?(options|choices|list)
  place: |
    (<shift>|make) {target} ({top=top_place}|{end=end_place})
    ((can|could) )?{target} (<belongs>) ({top=top_place}|{end=end_place})
    (<shift>) {target} <right_by>((after|below|under(neath)?|beneath|behind|next to) {after}|(before|above|ahead of|in front of) {before})
    ((can|could) )?{target} (<belongs>) <right_by>((after|below|under(neath)?) {after}|(before|above) {before})
    (<shift>) {target} (in )?between {after} and .+
    (move|shift|bump|push|bring) {target} ({up=upwards}|{down=downwards})(( by)? {count=few}( (places?|spots?|positions?|steps?|rows?))?| a bit)?
    (move|put|place|make) {target} ((to|in|into|at|as) )?(the )?{position=ordinal}( (place|position|spot|<field>))?
    (move|put|place|make) {target} ((to|in|into|at|as) )?(position|number|question|place) {position=few}
    {target} (<belongs>) (the )?{position=ordinal}( (<field>))?
order_separator: ',( then| and)?|(and )?then|and|>|->'
