# Consent to publish. When in doubt, a pattern belongs under held_back: waiting costs one click.
publish:
  request: |
    ((ready|time|ok|okay|good) to |go ahead and |(i|we)('m|'re| am| are) ready to )?(re-?)?(publish|share|release|launch|ship)( (it|this|that|(the|this|my) (form|survey|poll|questionnaire|changes)))?( (now|again|right away|straight away|immediately|online|live|for me|as (it )?is|when (you're |it's )?(done|ready)|with (me|us|everyone|(the|my|our) \w+)))*
    (make|put|take|set|push) (it|this|(the|this) (form|survey)) (live|public|online)( now)?|go live( now)?|send it out( now)?
    ((give|send|get|show) (me|us)|(i|we)('d| would|'ll)? (need|want|like)|generate|get|have|create) (an?|the|its) (share(able)? |sharable |sharing |public )?(link|url|qr code)( (to|i can|we can|that i can|so i can) (share|send|post)\b.*| (to|for) (it|the form|sharing)| now)?(?<!need a link)(?<!need a url)(?<!want a link)
  with_creation: (create|make|build) and publish
  polite: (can|could|would|will) (you|u)|(can|could|may) i (please )?(have|get)
  bare: publish|share|release|launch
  held_back: |
    .{0,40}\b(don'?t|do not|not|never|no need to|without|won't|shouldn't|before( (you|we|i))?|hold off( on)?|wait to|stop) (\w+ ){0,4}(publish|share it|share the form|sharing it|go live|make it (live|public))(ing|ed)?\b.{0,40}
    ((i|we)('ll| will) )?(publish|share)( it| this| the form)? (later|tomorrow|myself|ourselves|next \w+|after .{1,40}|once .{1,40}|on \w+day)
    (keep|leave|save) (it|this)( as)? (a )?(draft|private|unpublished)( for now)?|not yet|unpublish( it)?
  not_now: (after|once|when|if|until) (i|we|my|our|she|he)|^(if|when|once|after|unless|should|how|what|why|tomorrow|later)\b|later|tomorrow|(on|next) (\w+day|week|month)|(said|says|wrote|told me)|(options?|buttons?|choices?) ?(:|are)
  paste: (pasted?|below|following|forwarded|copied|wrote|says?)\b.*:|:$
  last_step: (and|then) (publish|share)

# Closing and deleting.
terms:
  this_form: (the|this|that|my|our)( whole| entire| current)? (form|survey|poll|questionnaire|quiz|draft)
  intake: (the )?(registrations?|sign[\s-]?ups?|applications|bookings?|responses|submissions|entries|voting|rsvps?|orders|enrol?lment|replies|answers)
  at_once: ( (now|right now|right away|straight away|immediately|for now|for good|early|completely|entirely|altogether|permanently))*
clause_break: '[;,]| [-—]+ |and|but|then|so'
padding:
  start: |
    hi|hello|hey|please|pls|kindly|ok(ay)?|yes|yeah|yep|great|perfect|good|looks good|um+|oh|also|and|then|now|just|finally|actually|right|thanks
    (can|could|would|will) (you|u|we|i)|(i|we)('d| would) like( you)? to|(i|we) (want|need)( you)? to|let'?s|go ahead( and)?
  end: (?<=\s)(please|pls|thanks|thank you|too|as well|for me|for us)
orders:
  close_form: |
    (close|shut)( down)? (<this_form>|<intake>|it)( down)?( to new <intake>)?<at_once>|close( now)?
    stop (taking|accepting|collecting)( any)?( new| more)? <intake><at_once>|(stop|end) (<intake>|the (survey|poll))<at_once>
  delete_form: |
    (delete|discard|trash|bin|scrap|remove|erase|get rid of|throw away) <this_form><at_once>
for_good: for good|for ?ever|permanently
order_guards:
  # Words ahead of a request that make it an item of a list.
  listed: (options?|choices?|buttons?|dropdown|radio|checkboxes|called|labell?ed|saying|asking|whether)|:|\(|^\s*([-*•>]|\d{1,2}[.)])
  not_now: if|when|whenever|once|after|unless|until|before|as soon as|tomorrow|tonight|later|(mon|tues|wednes|thurs|fri|satur|sun)day|next (week|month)|at \d+|\d+ ?[ap]m|midnight|noon|said|says|wrote|told
  doubt: don'?t|do not|never|not|won't|shouldn't|can'?t|cannot|no need|without|or|should (i|we)|how|why|what|maybe|might|(on|by|in) (the )?(\w+ )?\d+\w*|ask|add
  taken_back: (no,? )?wait|never ?mind|not (yet|now|really)|just kidding|(actually|no),? (don'?t|do not|no|keep|leave)|don'?t (close|delete|do)|do not (close|delete|do)
  bare: close
