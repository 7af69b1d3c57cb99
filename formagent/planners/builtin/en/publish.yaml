# Consent to publish. When in doubt, a pattern belongs under held_back: waiting costs one click.
publish:
  request: |
    ((ready|time|ok|okay|good) to |go ahead and |(i|we)('m|'re| am| are) ready to )?(re-?)?(publish|share|release|launch|ship)( (it|this|that|(the|this|my) (form|survey|poll|questionnaire|changes)))?( (now|again|right away|straight away|immediately|online|live|for me|as (it )?is|when (you're |it's )?(done|ready)|with (me|us|everyone|(the|my|our) \w+)))*
    (make|put|take|set|push) (it|this|(the|this) (form|survey)) (live|public|online)( now)?|go live( now)?|send it out( now)?
    ((give|send|get|show) (me|us)|(i|we)('d| would|'ll)? (need|want|like)|generate|get|have|create) (an?|the|its) (share(able)? |sharable |sharing |public )?(link|url|qr code)( (to|i can|we can|that i can|so i can) (share|send|post)\b.*| (to|for) (it|the form|sharing)| now)?(?<!need a link)(?<!need a url)(?<!want a link)
  with_creation: (create|make|build) and publish
  polite: (can|could|would|will) (you|u)|(can|could|may) i (please )?(have|get)
  noun_like: share|release|launch|ship
  bare: publish|share|release|launch
  held_back: |
    .{0,40}\b(don'?t|do not|not|never|no need to|without|won't|shouldn't|before( (you|we|i))?|hold off( on)?|wait to|stop) (\w+ ){0,4}(publish|share it|share the form|sharing it|go live|make it (live|public))(ing|ed)?\b.{0,40}
    ((i|we)('ll| will) )?(publish|share)( it| this| the form)? (later|tomorrow|myself|ourselves|next \w+|after .{1,40}|once .{1,40}|on \w+day)
    (keep|leave|save) (it|this)( as)? (a )?(draft|private|unpublished)( for now)?|not yet|unpublish( it)?
  not_now: (after|once|when|if|until) (i|we|my|our|she|he)|^(if|when|once|after|unless|should|how|what|why|tomorrow|later)\b|later|tomorrow|(on|next) (\w+day|week|month)|(said|says|wrote|told me)|(options?|buttons?|choices?) ?(:|are)
  paste: (pasted?|below|following|forwarded|copied|wrote|says?)\b.*:|:$
  cue: (re-?)?publish|share|release|launch|ship|live|public|online|link|url|qr|out
  last_step: (and|then) (publish|share)
