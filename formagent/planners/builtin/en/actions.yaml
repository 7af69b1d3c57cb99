# Where the pieces of a line meet, for lifting.py.
joints:
  any: |
    [;!?]|,(?!\d{3}\b)|\.(?= |$)(?<![ap]\.m\.)|:(?= |$)|(?<=\s)[-—]+(?=\s)|—|^\s*([-*•]|\d{1,2}[.)])(?= )
    and|but|then|with|plus|so|(that|which)(?= \w)|(?<=\s)[&+](?=\s)
  after: (form|survey|poll|sign[\s-]?up|sheet|rsvp)(?= (limited|capped|closing|closes|open|opening)\b)|\)(?= (max(imum)? |up to )?\d+ (\w+ )?(each|per)\b)
  firm: '[;!?.:—]|-|[*•]|\d\)'
  leading: with
  list_begun: (with|asking for|asks for|:) [^.!?]*(,|\band\b)[^.!?]*$|\)$
  plain: ',|and|plus'
wish_padding:
  start: |
    hi|hello|hey|please|pls|kindly|ok(ay)?|um+|uh+|oh|also|and|then|now|just|maybe|finally|lastly|actually|oops|sorry|hmm+|wait|nah|nope|yes|btw|ugh|whoops
    no(?= (undo|go|put|revert|change))|(can|could|would|will) (you|u|we)|(i|we)('d| would) like( you)? to|(i|we) (want|need)( you)? to|let'?s|go ahead and
  end: (?<=\s)(please|pls|thanks|thank you|too|as well|for me|for us|instead|after all|if possible)

terms:
  this_form: (the|this|that|my|our)( whole| entire| current)? (form|survey|poll|questionnaire|quiz|draft)
  intake: (the )?(registrations?|sign[\s-]?ups?|applications|bookings?|responses|submissions|entries|voting|rsvps?|orders|enrol?lment|replies|answers)
  at_once: ( (now|right now|right away|straight away|immediately|for now|for good|early|completely|entirely|altogether|permanently))*
  last_change: that( one| change| edit)?|it|this|(the|that|my|your)( last| previous| latest)? (change|edit|step|one|thing)|last( change| edit| step)?|what (you|i) just did
  how_it_was: (to )?(how|the way|as|like|what) (it|they) (was|were)( before)?

cues:
  actions: keep|need|undo|redo|revert|back|reverse|cancel|close|shut|stop|end|re-?open|open|resume|accept\w*|taking|delete|discard|trash|bin|scrap|remove|erase|rid|away|duplicate|copy|clone|restore|show|see|what('s)?|list|which
# Each rule is named after the tool that it calls.
actions:
  undo_edit: |
    (undo|revert|roll back)( <last_change>)?
    (reverse|cancel|take back) (that|(the|that|my) (last|previous) (change|edit|step))|(i )?take (that|it) back
    (undo|revert|roll back|go back)( the)?( last| previous)? {count=number}( (changes|edits|steps|times))?
    (put|change|switch|set|turn|move) (it|that|them|everything) back( <how_it_was>)?|bring (it|that|them) back
    go back( a step| <how_it_was>| to (before|the previous (version|one)))?|(revert|restore)( it)?( to)? the (previous|last) version|revert( it)? <how_it_was>
    (put|bring|add) {lost} back( in)?
    (keep|(i|we) (still|do) need) {lost=short_item}
    (bring back|put back|add back|restore) {lost=short_item}
  redo_edit: |
    redo( <last_change>)?|undo (the|that|my) undo
    redo( the)?( last)? {count=number} (changes|edits|steps|times)
  close_form: |
    (close|shut)( down)? (<this_form>|<intake>|it)( down)?( to new <intake>)?<at_once>|close( now)?
    stop (taking|accepting|collecting)( any)?( new| more)? <intake><at_once>|(stop|end) (<intake>|the (survey|poll))<at_once>
  reopen_form: |
    re-?open( (<this_form>|<intake>|it))?( again| now)?|open (<this_form>|<intake>|it)( back up| up again| again)
    (resume( taking| accepting)?) <intake>|(start )?(accept(ing)?|taking) <intake> again
  delete_form_for_good: |
    (delete|remove|erase|get rid of) <this_form> (for good|for ?ever|permanently)|permanently (delete|remove|erase) <this_form>
  delete_form: |
    (delete|discard|trash|bin|scrap|remove|erase|get rid of|throw away) <this_form><at_once>
  duplicate_form: |
    (duplicate|clone|copy) <this_form>|(duplicate|clone) (it|this)|(make|create|save)( me)? a (copy|duplicate)( of (<this_form>|it|this))?
  restore_version: |
    (restore|(revert|go back|roll back|return)( it| <this_form>)? to|bring back) (published )?(version |v){version=number}
    (restore|(revert|go back|roll back|return)( it| <this_form>)? to|bring back) the {version=ordinal} (published )?version
  get_form: |
    (show( me)?|let me see|can i see) (<this_form>|(all )?(the|its) (current )?(questions|fields)|what (i|we) have)( again| so far)?|list (all )?(the|its) (questions|fields)
    what('s| is) (in|on) (<this_form>|it)( now| so far)?|what does (<this_form>|it) (ask|look like|have)( now)?|(what|which) (questions|fields) (are there|does (<this_form>|it) have|do (i|we) have)( now| so far)?
action_guards:
  # Words ahead of a request that make it an item of a list.
  listed: (options?|choices?|buttons?|dropdown|radio|checkboxes|called|labell?ed|saying|asking|whether)|:|\(|^\s*([-*•>]|\d{1,2}[.)])
  not_now: if|when|whenever|once|after|unless|until|before|as soon as|tomorrow|tonight|later|(mon|tues|wednes|thurs|fri|satur|sun)day|next (week|month)|at \d+|\d+ ?[ap]m|midnight|noon|said|says|wrote|told
  doubt: don'?t|do not|never|not|won't|shouldn't|can'?t|cannot|no need|without|or|should (i|we)|how|why|what|maybe|might|(on|by|in) (the )?(\w+ )?\d+\w*|ask|add
  taken_back: (no,? )?wait|never ?mind|not (yet|now|really)|just kidding|(actually|no),? (don'?t|do not|no|keep|leave)|don'?t (close|delete|do)|do not (close|delete|do)
  bare: close
  removal: <remove>|don'?t need|no need
