# How sentences come apart, and the words around a field that are not its name.
clause_break: |
  , so(?= (?!(i|we|they|it|you)\b)([\w'-]+ ){1,4}(as well|too)(,|$))
  ,(?= and (multiple|several|more than one) \w+ (is|are|can)\b) and
  ;
  (?<=\w )(lol|haha)(?= \w)|,(?= we('ve got| have) [\w ]+ now$)|,? and(?= while you're (at it|there))
  (?<=\w) so(?= <remove>|( take| hide))
  (,|,? and|,? but|,? then|,? also|,? plus)( (then|also|please))* (?=(just )?(<add>|<remove>|rename|relabel|change|make|call|replace|swap|move|set|mark|turn|publish|keep|let|give them|only|everything|all|don'?t|if) )
  ,? but(?= )|(?<=\w),? ?-?(?= (so that|because|so (i|we|they|the|it|you|people|there|no|don'?t|please|let's|just|can|could))\b)  
separator: |
  [,;]( (and|plus|&)\b)?
  and( then| also)?|as well as|along with|plus(?![\s-](one|1))|followed by|then(?= (the|an?|their) )|(?<=\s)[&+](?=\s)
  then(?= (?!(<add>|<remove>|make|ask|show|they|it|we|i)\b))(?<=\w then)(?<!and then)
inseparable: |
  terms (and|&) conditions|q ?(and|&) ?a|date (and|&) time|health (and|&) safety|t ?& ?c|(read|understood) and (agree|accept|understand|understood)\w*|pros and cons|r ?& ?d
  between (<limit_moment>) and
  between [^\s\x02]+ and \S+|make (and|&) model|bed (and|&) breakfast|rock (and|&) roll|fish (and|&) chips|black (and|&) white|arts (and|&) crafts|(dos|likes) (and|&) (don'ts|dislikes)
  \d,\d{3}
  , (?=(the )?\d+ ?(to|-) ?\d+\??$)
  (?<=\w), (?=(that being|namely|as|which is|which can|which should|to be uploaded|either|where <people> <pick>) )
  (first|given|start|arrival|check[\s-]?in|pick[\s-]?up|from) (and|&) (last|family|end|departure|check[\s-]?out|drop[\s-]?off|return|to) (names?|dates?|times?)
  (question|box|field|asking|saying|labell?ed|called), (?=")
  , (?=(except|apart from|other than|but not|bar)\b)
  yes and no
  (create|make|build) and publish
  , (?=(which|that) (must|has to|needs to|is|are|can|they|we|i(?= need so)|should)('\w+|n't)?\b)
  (?<=if )[^,]* then
  (was|were) (going|about) to [^.;]* but
  (^|(?<=, ))(an?|one) (<dropdown>|<checkbox>|text ?box|<yes_no>), (?=\w+( \w+)?:|")
  , \d+ (being|=|is) [\w ]{1,20}(,| and) \d+ (being|=|is)
conjunction: and|&
alternative: or|vs\.?|versus
last_option: and|or
answers: |
  \(.*|[*☐□○_].*|[-:<].*|<yes_no>|<slashed>|(options|choices)\b.*
  <short_item>(, <short_item>){1,20}(,? or <short_item>)?(\.|$)

filler:
  start: |
    (hi|hello|hey)( there| all| team)?|please|pls|plz|kindly|ok(ay)?|um+|uh+|er+m?|so|well|oh( yeah| yes)?|also|and|then|now
    just(?! keep \w+( \w+)?(,| and) )|maybe|perhaps|basically|finally|lastly|firstly|next(?=,)|actually|oops|sorry|great|thanks|perfect|cool|alright|right(?=,)|above that|below that
    plus(?![\s-](one|1))|but|obviously|of course|btw|by the way|one more thing:?|at the (end|bottom|top)(?= (they|there|we|i|an?|people) )|at the end|after that|additionally|ideally|yeah|yes(?=,| please| publish)|hmm+|wait
    hola|bonjour|ciao|hiya|howdy|y'?all|hey guys|guys|you know what|on (reflection|second thoughts?)|(come to think of|thinking about) it|while you're (there|at it)|in fact|to be honest|tbh|honestly|anyway|sure|fine(?=,)|no(?=, (make|add|remove|just))|(as )?per (our|my|your) \w+|as (discussed|agreed)|(one )?last thing:?|quick (one|change|fix):?|ah|ugh|argh|whoops
    no(?= actually)|i meant?( to say)?(?= (<add>|<remove>|rename|make) )
    secondly|thirdly|fourthly|last but not least|(hi|hello|hey) (everyone|folks|guys)|looking to(?= <collect>)|hoping to(?= <collect>)|(my|our|the) \w+ (says|said|thinks|reckons)( that)?(?= )
    g'day|uh+ let's see|let's see|(beyond|besides|apart from|other than) that|nearly(?= forgot)|almost(?= forgot)|hope (all's|you're|you are|all is) well
  end: |
    please|pls|plz|thanks|thank you|thx|too|as well|also|obviously|for me|for us|i guess|i think|for now|etc\.?|and so on
    or something( (like that|along those lines))?|if possible|of course|at the (end|bottom)|any ?more|after all|btw|lol|actually|either|cheers|that'?s (it|all)
    really|asap|though|tho|then(?<!and then)|ty|ta|i reckon|i suppose|if you (can|could|don't mind)|when you can|would be (good|great|nice|handy|useful|helpful|lovely)|altogether|entirely|completely
    (is|are) the (main|key|basic|important) (things?|ones?|bits?)
    from now on|going forward|in (the )?future|this time
request:
  start: |
    (can|could|would|will) (you|u|we|someone)( please| also| just| maybe)*(?= (<make>|<add>|<remove>|rename|change|publish|share|help|put|call|turn|move|swap|replace|ask|take|rebuild|let|collect|include|capture|set|mark|switch|split|separate|break|relabel|reword|update|convert|allow|require|offer|use|keep)\b(?<!like)(?<!love)(?<!want))
    (i|we)('d| would) like you to|(i|we) (want|need) you to|(i|we)('d like| would like| want| need) to(?= (<add>|<remove>|rename|change|publish|share|replace))
    let'?s|help me( to)?|go ahead and|is it possible to|(can|could|may) i( please| also)?(?= (have|get))|(you|we) (can|should)( also)?(?= (<add>|<remove>|rename|change|publish))
pleasantry: |
  (i'm |i am |i was )?(hop(e|ing)|wonder(ing)?)( that| if)? you (can|could) help( me| us)?( out)?|you're a (lifesaver|star|legend)|(so )?put (those|these|them|that) (on|in)
  thanks?( you)?( (so|very) much| a lot| in advance)?.{0,30}|cheers|hi|hello|hey|good (morning|afternoon|evening)|please|sorry.{0,40}
  (that('s| is| looks)|looks?|it('s| is| looks)|this (is|looks)) (all|it|everything|good|great|fine|perfect|right)( now| to me)?|perfect|great|nice|ok(ay)?|lovely|awesome
  nothing (else|fancy|more)|keep it (simple|short|brief).*|no more|that should do( it)?|done|separately|in (this|that) order
  morning|afternoon|evening|ta|lol|dear .*|yours \w+|(kind |best )?regards|(can|could) you (do|rebuild|build|make|help with) (that|this|it)( for \w+)?|(a )?few (changes|things|tweaks)|no|nah|nope|yes
  right|that's \w+ it|(the questions|they) are below|hi \w+|same (thing|as .*)|typo
  (starred|asterisked) (ones|<field>) are .*|sorry .*
  .*\bso (ignore|never mind|don'?t worry about) (that|it|this)|(those|these) (<number> )?only|(only|just) (those|these)( <number>)?
  ty|tysm|thx|tia|much appreciated|appreciate it|many thanks|brilliant|excellent|wonderful|super|good|yep|yup|love it|nice (one|work)|good job|(roughly |something |just )?like (that|this)|or so|(no|any) (rush|hurry)|never done this.*|(it's |fairly |quite )*urgent
  that'?s (it|all|everything)|anonymous|simple as that|nothing too \w+|(i )?don'?t (want|need) anything (fancy|complicated|special|else)
correction: |
  (no,? )?wait,? no|no,? wait|no,? sorry|no,? actually|actually,? no|(sorry,? )?i meant?|or rather|(scratch|scrap|strike) that|make that(?! (one )?(<mark>|an? ))
condition: |
  (if|when(ever)?|unless|only (if|when|for)|where (it|the answer)('s| is)|for (those|anyone|people|the ones) who|(those|anyone|anybody|<people>) (who|giving|under|over|with|choosing|picking|selecting)|(picking|choosing|selecting|ticking|answering)) (?!(they|you) (want|like|wish|feel like it)$|\().*?(( (then )?(<asked>)|:) {then=anything})?
  (?!(<we>|<people>)('d|'ll)? (also )?(should|must|need|get|will|ha))(<word> ){1,4}(should|must|will)? ?(also (be asked( for)?|needs?|gets?|ha(s|ve) to)|gets? asked|get an extra) {then=anything}
  (whoever|ticking|checking|non-\w+|everybody except|everyone except) .*?((reveals|shows|needs to be asked|should get|enter) {then=anything})?
  (if so|if not|if yes|if no|otherwise)(,? {then=anything})?
jump: (→|->|=>|-)? ?\(?(go|skip|jump) to .*

lead:
  # Words before a field's name, at the start of a piece.
  start: |
    ((<we>)('d|'ll| <modal>| would like to| want to| need to|'d like to)?( (also|just|only|still|really))* )?(<collect>)(?! (of|up|to be (filled|answered|completed)|about \w+ minutes)\b)(?<!request)(?<!record)(?<!cover)(?<!log)(?<!track)(?<!tracking)(?<!display)(?= |$)
    (i|we) should like <people> to|(things|stuff|fields|details) (like|such as)|(i|we)('d| would)( also| just| only)? (like|love)( to)?|i'm thinking|(i|we) (just )?want to ask <people>|(from|for)(?= (which|how) )|columns( in my \w+)? are|(i|we) (also )?(want|need) to|(<we>) (also )?requires?|(<we>) <modal>( also)?(?= (<add>|let|allow))
    (<people>)( <modal>)?( (also|just|then|only))* (<enter>)s?(?= (?!all|[(*-]))|(<people>)( <modal>)?( (also|just|then))*(?= (<picks>|rates?|scores?|uploads?|attach|rank|sign|describe|explain)\b)
    (<people>)( should| can| will)?(?= (agree|accept))
    (<add>)( in)?(?= )|(enter|provide|give|fill (in|out)|tell (us|me)|specify|indicate|leave|list|write|supply|state(?= (the|their|<wh>))|say(?= <wh>| if))(?= )(?! (type|dates?|reason|start|end|balance)\b)
    (let|allow|have|get|for) <people>( to)?|<people> to(?= (<enter>|<pick>|rate|upload))|(be able )?to(?= (<enter>|<pick>|<collect>|rate|upload))|with|w/|using
    there('s| is| are| <modal>( also)? be)( also)?|(the )?(fields|questions) (are|should be|will be|for)|(we're|we are|it's|it is) missing|i forgot( to (add|include))?
    (make|set|mark)(?= (?!(an?|and|&|of|up|me) ))|(turn|keep|leave)(?= .+ (<mark>|into))|(make sure|ensure)( that)?|(a )?(place|space|spot|way|room|somewhere) (for|to)( <people> to)?
    (get|ask|want|need|like) <people> to|(<people>) (<modal> )?(be asked( for| to)?|be able to)|all (we|i) (\w+ ){0,2}(need|want|ask|collect|write down) (is|are)|(i|we) (have|need) to(?= (<collect>))
    the (other|last|only|first) (thing|question|field)( on it)? is|(<number>) (<field>)(?=:)
    (by )?(enter|provid|giv|leav|submitt|supply|stat|specify|shar|typ)ing(?= (their|an?|the) )|by(?= (<doing>)ing )|(filling (in|out)|telling us)(?= )
    (send|show|point|link|let)( us| me)( to| know)?(?= (<article>|<wh>) )|(estimate|put( down)?|type( in)?|name|note( down)?|share|paste|confirm(?! (the|their) (new )?(password|e-?mail)))(?= (their|the) )
    (i|we)('d| would|'ll) ask( <people>)?( for)?|(i|we) (want|need|'d like) (the )?<people>( (on|in|at|from) (my|our|the)( \w+){1,3})? to|(get|gather|collect) from (each|every|the)( \w+){1,2}(?= (the|their|an?) )
    there('s| is) another( one)? for|(last|lastly|finally|second|third)(?= they )|(<number>|a few|a couple of|some) ((more|extra|new|other) )?(<field>)(?= (for|about|on) )
    where(?= (?!<people> )[\w ]{1,30} (is|are|should|must|can) (an?|be|one|either|from|between|<mark>)\b)
    (i |we )?forgot( about| to (add|include|ask( for)?))?(?= )
    (<people>)( <modal>)?( (also|just|then))*(?= optionally )|(<people>) (can|may)( also)? add(?= )
    (what|all|the (things|info|details)) (i|we|she|he|they|the \w+) ((really|just|actually) )?(needs?|wants?)( to (know|collect|ask))?( from (\w+ ){1,2}?)? ?(is|are)
    (need|want|like) to know about|know about|(what|how) about(?= )|(can|could) <people>( also)?(?= (<enter>|<pick>|upload|attach|rate) )|(an? )?(question|way|field|option) to (let|allow) <people>( to)?
    submit(?= (the|their|an?) )
    (<modal>)( also| then)? (<enter>)(?= <article> )|(<modal>)( also| then)?(?= (<pick>|upload|attach|rate) )|use(?= (an?|<checkbox>es|radio) )|(give|offer|show) (them|<people>)(?= (an?|<checkbox>es|radio) )|offers?(?= \w+s of )
    (an?|another|one more|this|the following|an? (new|extra)) (<field>):
    (us|me) to(?= )|you (missed|forgot|left (out|off))( to (add|include))?|(i|we) (only|just|really) care about
    (<people>)( <modal>)? name(?= (the|their|an?) )
  # The same after the form's name or some background.
  within: |
    (,? ?(that|which|to|and|it|should|will|must) )*(ask(s|ing)?( <people>)? (for|about|to)|ask(s|ing)?(?= (<wh>|if|<article>|"))|ask(s|ing)? <people>|collect(s|ing)?|includ(e|es|ing)|contain(s|ing)?|captur(e|es|ing)|gather(s|ing)?|consisting of|having)
    (that|which|it|should) (<modal> )?(has|have|takes?|needs?|gets?|asks?|records?|requires?)|(?<=form )(has|takes|needs|asks|asking)|(?<=registration )(takes|needs)
    with (the )?(columns|fields|headings)(?= [a-z])(?! (for|like|such|are|of)\b)
    with|w/|w(?= )|using|(needs|wants|asks)(?= \w)(?! to (order|buy|sell|run|hold|start|organi[sz]e|host|do|make|book)\b)(?! an? (\w+ ){0,4}(form|survey|questionnaire)\b)|(should|must) (give|provide|enter|supply)|(i|we)( (have|need) to)? (collect|know)|(i|we)('d)? (just |also |only )?(need|want|like)( to know)?(?! (an? .*)?<form>)
    (where|so( that)?|in which|that lets?|to let|for|letting) <people>( (<modal>|to))?(?= (<enter>|<picks>|<errand>|rate|rank|upload|sign)s?\b)
    ((<people>) )?(<modal> )?(enter|provide|give|fill in|type in|leave)(?= (their|an?|the) )
    (should|must|will|needs to) (capture|collect|record|ask( for)?|include|contain|cover|have)
    (?<=\w )(that|which) (lets?|allows?) <people>( to)?
    (that|which) (offers|requests|logs|tracks|stores|covers|lists|wants)
    to (record|log|track|capture|store|note)(?= (the |their |an? )?(\w+ )?(name|date|e-?mail|number|id|title)$)
    ((?<=\w form)(?<!the form)|(?<=\w signup)|(?<=\w sign[ -]up)|(?<=\w survey)|(?<=\w booking)|(?<=rsvp)) (?=(full |first )?name$)
    (?<=\w)(?<!full)(?<!first)(?<!last)(?<!their)(?<!your)(?<!and) (?=(full )?name( (e-?mail|phone|mobile|age|address|date|dob)){2})
adding: |
  (<add>)(?= )|(i|we) (also )?forgot|(we're|we are|it's) missing|(also )?ask( for)?|(what|how) about|(can|could) <people>( also)? (<enter>|upload|attach)|(i|we)('d)? (also )?(need|want|like) to (know|collect|capture|ask)|(i|we) (also )?need an?
  forgot(?= )
  you (missed|forgot|left (out|off))
  (also )?need(?= )
new_thing: an?|another|one(?= more)
list_introduction: |
  ((with|has|have|needs?|includes?|including|asks?( for)?|collects?|add|using|use|want|containing) )?((just|only|exactly) )?((the|these|those) )?(following )?(<number> )?(\S+ )??(fields|questions|details|info(rmation)?|columns|inputs|things|items)( (are|needed|should be|i need|we need|to include|please))?
  ((it|i|we)('d|'ll)? )?((should|will|must) )?(?<!they )(needs?|wants?|includes?|including|asks?( for)?|collects?|add|with|has|have|containing|capture)( (these|this|the following))?
  acceptance criteria|^(requirements|specs?|specification)|(with )?(the )?below (fields|details)|(w/|with) these|the following|as follows|in this order|like this
marked_list: |
  ((could|make) )?((the following|the|these|all) )?((are|may be|can be) )?{mark=mark}( (<field>|ones|stuff|info|extras))?( (are|be|should be))?
  ((the following|these) )?((may|can) be (omitted|skipped|left (blank|out))|if they (have time|want|like))
  (all|every)( (of )?(the|these))?( <field>)? (<be>) {mark=mark}
said_of_each: |
  (are|both|each|all) (<mark>|from|on a|out of|\d)|are all <mark>|(both|all) (must|need|have)

padding:
  start: |
    (?!your )<article>(?= )|another for|(first|second|third|fourth|last)(?= (their|the|they|<wh>) )|(an? )?(new|extra|separate|simple|short|single|valid|quick|little)(?= (<field>|text[\s-]?(area|box)|email|phone|url|<dropdown>|"))|one(?= (big|large|long|more))|more(?= <field>)
    (?!questions? for the (speakers?|panel|host|teacher|board|mayor|team|guest|presenter|author)\b)(<field>|one) (for|to (enter|capture|collect)|asking( for| about)?|called|named|labell?ed|about|on|that asks( for)?|where <people>( can)?( <enter>)?|saying|titled)(?= )|questions?(?= ")
    (each|every) \w+'s|(for|of)(?= (the|their|your|any) )|(just|only)(?= (an?|the|their) )|(called|named|labell?ed|titled)(?= )
    (roughly|approximately|about)(?= <wh> )|(an? )?multi[\s-]?line(?= address)
    about(?= <article> )|(one of )?(the )?(two|three|four|five)(?= <choice_noun>$)
    both(?= (?!of)\w+$)|(them|us|it) on(?= )|on(?= \w+$)
  end: |
    (?<=\s)(fields?|inputs?|question|section)|(to|on|in|into) (the|this|my|our) form|in there|on there|to it|either|separately|instead|goes on there|each|will do|before submitting|itself|(question|box|field) (asking|saying)
    (of|from) (my|our) \w+
    (?<=mail )to (join|get|receive|sign up|subscribe) .*
    on it|about themselves|(on|in) an? form( (for|to) .*)?|(?<=name )form|(?<=number )form|(?<=mail )form
link:
  end: |
    (,? ?(that|which|it|this|but|and) )?(<be>)( (also|all|both|just|only|now|always))?( (an?|the|marked( as)?|set (to|as)|made))?|(in)?to( an?)?|(with|using|via|by|as|on|in)( an?)?|(under|within) an?|an?|but|and|that|which|where|called|named|labell?ed|saying|asking|that says|<modal>|'s|(but |and )?(that|it)'?s

question: |
  <wh>(?=[\s'])|if (they|you|he|she|the|it|there|any\w*)('\w+)?|(do|does|did|are|is|was|were|have|has|will|would|can|could|should|may) (you|they|we|your|their|there|this)|does it(?= (have|contain|need|include) )
put_to_us: |
  (?<!what )(can|could|would|will) you (make|build|create|help|do|add|draft|set|put|split|tell me|rebuild)|what can you (do|help|make|build)|what do you (do|make|build)(?=\??$)|(the|this|a) form|how (do|can|would) i|should i|who are you|is that (ok|possible)|make sense|how are you|help me|this works?
  are you (real|there|human)|are you an? (.* )?(bot|robot|human|person|ai)|do we (really |even |still )?need|what are you
spoken_to_respondent: |
  please (?!(add|make|create|build|publish|include|remove))\w+|(describe|explain|tell us|rate)\b.* (you|your|us|our)|i (agree|accept|confirm|consent|understand|have|am|give|certify)\b|describe|(<wh>) (\w+ ){0,4}(do|did|are|is|would|will|have|was) (you|your)
sentence_like: |
  i|we|i'm|i'd|we're|we'd|we've|it's|that's|they're|there's|it|this|is|are|was|were|isn't|aren't|don't|doesn't|dont|won't|can't|should|must|will|would|could|shall|has|had|nobody|because|gets|goes|looks|me
  ^(they|you|he|she|so|but|which|not|no|only|just|for|from|in|on|at|by|to|if|as|all|nothing|none|remove|delete|rename|change|replace|(our|my) \w+ \w+ed|make(?! (and|&|of) )|get|please|been|let|send|keep|use|put|move|undo|redo|close|take|allow|limit|hide|show|translate|notify|redirect|charge)(?= )(?! (date|time|\w+ number))
  (currently|usually|always|often|normally|mostly|still|constantly) (come|go|get|send|ring|call|ask|use|have|do|arrive|forget|end|keep|take|run)s?|keep \w+ing
  (?<=\w )(runs|holds|hosts|sells|owns|organi[sz]es) (an?|the)|(go|range|run) from
  belongs|seems|sounds|feels|keeps|makes|takes|comes|says|means|puts|lets|tells|knows|thinks|asks|helps|happens|went|came|told|said|did|does|didn't|wasn't|weren't|haven't|hasn't|wouldn't|shouldn't|couldn't|i've|i'll|we'll|they'll|she|he
  thats|im|theyre|cant|wont|isnt|doesnt|\w+'s (fine|ok|okay|enough|good|better|best|plenty|overkill)
not_a_field: |
  (submit|send|reset|cancel|register|sign[\s-]?up|save|login|clear)( and \w+)? buttons?|buttons?( .*)?|submit|.*\bforms?|forms? (that|which|to) .*|<number>|them \w+|us|below|above|no|yes|some(thing)?|things?|stuff|info(rmation)?|data|help|more|else|that|this|ones?|fields?|questions?|people|few \w+|.*(questionnaire|survey|poll) (going|set up|together|started|done)
  (card |online )?payments?( by .*| via .*| online)?|(?!.*(e-?mail|address|id|account)$).*\b(captcha|logo|theme|notifications?|confirmation (e-?mail|message|page)|thank[\s-]you (page|message)|progress bar|page breaks?|stripe|paypal)\b.*|(\d+|two|three|four|five|six) (seats|places|spots|pages|steps|questions|fields|things)\b.*
  (<number>|a few|a couple( of)?|some|several)( (more|extra|new|other|simple|quick|short))?( <field>)?|not|next|back|done|need(s|ed)?
  (few|couple of|handful of|bit of|basic|following) (bits|things|details|info(rmation)?|facts|questions)( .*)?|(info(rmation)?|details|data|things|bits) from .*|(<number>) things|.*\bform\?
  record|log|list|(something|anything) (for|to) (our|my|the|people) .*|none|nothing|just|numbers (by|from) .*
may_ask: |
  <required>|optional|must|(at (least|most)|more than|less than|up to|under|over|between) \d+|(min|max)(imum)?|limit(ed)?|cap(ped)?|deadline|clos(e|es|ing)|opens|expires?
  (if|unless|when) (they|the answer|someone|yes|no|it)|only|hide|hidden|show(s|n|ing)?|skip|fields?|<checkbox>(es)?|<dropdown>|upload\w*|attach\w*|options?|ask(s|ed)?|validat\w+|characters|digits
  pay(ment)?s?|stripe|paypal|notif\w+|(e-?mail|send|text) (me|us|them)|redirect|captcha|logo|theme|colou?rs?|font|translat\w+|pages?|seats|spots|places|anonymous\w*|calculat\w+|total|confirmation|thank[\s-]you (page|message)
  should|ha(s|ve) to|needs? to|can(no|')t|https?://\S+|e-?mail|phone|address|signature|rating|whether|<pick>|default|unique|duplicates?|random\w*
  (goes|go|put) (at|to) the (top|end)|first, for
imperative: |  # an order about the form, whatever it goes on to ask
  (make|let|have|get|give|keep|set|turn|put|use|stop) (it|them|this|these|everything|the (whole )?(form|thing|survey))(?! (for|nice|easy|simple|short|quick|brief|please)\b) \w+
  (don'?t|do not|never) (let|allow|make)|(allow|enable|disable|prevent|ensure|connect|integrate|sync|link|export|print|save|store|play|display|animate|generate|convert|sort|shuffle|remind|encrypt|block) (it|them|this|people|everything|the|an?|all|each|every|some|to|with) \w+
may_edit: |
  <add>|<remove>|rename|change|make|move|swap|put|undo|redo|revert|replace|set|turn|reorder|order|instead|back|want|need|could|can|better|first|last|top|bottom|call|split|merge
  got|now|should|nobody|no more|missing|forgot|also|too|more|meant
rule_like: (should|must|ha(s|ve) to|needs? to|may|can(no|')t) (be|match|not|have)

section_marker: (section|part|page|step) (\d{1,2}|[a-h]|[ivx]{1,4}|one|two|three|four|five)( ?[:.-]|$)
preamble: |
  \^+ ?\w+
  (dear|welcome|thank|thanks|yours|regards|please (return|send|hand|complete this|take)|you may skip|this (survey|form|questionnaire)|it takes)\b(?!$)
  (note|instructions|directions|description): \w+ \w+ \w+ \w+ \w+

form_name: |
  .*?\b{name=form_words}( for .+?)?,? (called|named|titled|entitled) {title}
  (.*?\b(<make>|thinking of|looking for|for|here's|it's)( me| us)? )?(an?|the|our|my) {name=form_phrase}
  (<make>)( me| us)? {name=form_phrase}
  .*\b(<make>) {name=unnamed_form}
  {name=bare_form_phrase}
  (it's|it is|this is) for {name}
  (create|build|generate|design|set up|put together)( me)? (an?) {name}
name_padding:
  start: <article>(?= )|simple|quick|short|little|basic|new|small|nice|online|(need|want|make|create|build)
nameless: form|page|sheet|something|one|
rename_form: |
  form (for|about) (<article> )?{purpose} => {purpose}
  {kind} for (our|my) {purpose} => {kind} for {purpose}
  form to (collect|gather) {purpose} => {purpose}
new_form: |
  ((can|could) you |(i|we) (also )?(need|want|would like)( to)? |i'd like( to)? |let's )?((create|make|build|generate|design|draft|set ?up|start)( me)? )?(an?( new)?|another|new) ((?!(field|question|to|on|in|the|copy|duplicate)\b)<word> ){0,5}(form|survey|questionnaire|poll)(?! (field|question|title|name))
  ((forget|scrap|scratch|bin) (all )?(of )?(that|it|this|everything)( all)?[,.!]? (and )?)?(let'?s )?start (over|again|from scratch)

# What shows that a label or a remark carries a condition or a limit, which this planner cannot set.
beyond_us: |
  (?<=\S )(if|unless|when) (they|the answer|yes|no|so|it's|someone)(?! (want|like|wish|have one))|only (for|if|when|shows?|appears?)|(applies|just) (just |only )?(to|for) \w+ \w+|hidden|hide|pop up
  \d+\+? ?(characters?|chars|words|digits|mb)|(at (least|most)|(min|max)(imum)?( is| of)?|up to|no more than) \d+|\d+ (tops|max)
background: |
  (so|because|since|as|its for|sorry|to (help|keep|make sure)|for (our|my|the)|(i|we) (want|need|would like|'d like) to (run|hold|organi[sz]e|find out|start|host)|we('re| are|'ve| have| had| run| will|'ll)(?! (also )?(need|want|missing|like))|i('m| am| run| teach| have)|it('s| is)|they('re| are| get)|this is|last (year|time))\b
boilerplate: |
  \(?\* ?(=|marks|means|indicates|denotes|required).*|.*(marked|with) (with )?(an? )?(\*|asterisk).*
  your answer|submit|clear form|page \d+ of \d+|never submit passwords.*|(from|copied from) the \w+:
  (from|to|sent|cc): [^_]*(@|\d:\d\d).*|from: \w+( \w+)?|please (complete|write) in .*|(subject|re|fwd?): (re: )?\w+ \w+ \w+.*
  (question|step) \d+ of \d+|next|back|previous|done|finish|continue|(form|ref|version|rev)\.? [a-z]{0,4}[/-]?\d\S*( \(.*\))?|for office use only.*|[✂ -]+|\d+% complete|required|sign in to google.*|this (form|content) (was|is) (created|neither).*
  \(?(an? )?(asterisk|star)s? (=|marks?|means?|indicates?|denotes?) .*
relative_clause: |
  ((that|which|as) )?(it|they|you|we|he|she)('re|'d|'ve|'ll)? (?!\w+ (is|was|are|were) ).+|(?<=\s)(to be|for the) .+
  (?<=\s)(who's|that's|she's|he's|it's) .+
opens_question: <wh>(?=[\s'])|(do|does|did|are|is|have|would|will|can) (you|they)
addresses_respondent: you|your
invites_options: |
  ^which|^what (kind|type|size|day|level)|(method|type|size|level|category|preference|colou?r|flavou?r|session|status)$
  choice|(^| )(vote|pick|choose)
rates_several: rate|score|((an? )?(\S+ )?(star )?(ratings?|scores?|marks)|stars)\b.*?(?<! out) (for|of|on)
stop_word: the|and|for|you|your|they|their|are|what|which|how|this|that|with|have|was|not|any|can|will|would|has|from|form|one|all
columns:
  number: '#|no\.?'
  label: field( name)?|question|label|name|item|column
  required: required|mandatory|needed|compulsory|req
  other: (field |answer |input )?type|kind|format|options|choices|notes?|values|validation
affirmative: y|yes|true|x|\*|[✓✔]|<required>
statement: |
  ^(i|we|it|this|that|they|there|so|but|not|no|none|nothing|never|because|please|make(?! (and|&|of) )|let|keep|hide|move|undo|remove|delete|rename|change|if|only)('\w+)?(?= |$)
  (is|are|was|were) (an?|the|not|too|very|so|for|just|only|still)|should|must|isn't|aren't|doesn't|can't|says|means
unread_options: (?<!\bor )\w+ or (?!(not|something|comments?|notes?|concerns?|suggestions?|other|more|less)\b)\w+|\w+/\w+/\w+
may_name_field: \d+|for every(one|body)$|<quoted>|names?|date|time|number|photo|age|they|their|question|box|sign|which|what|how many
said_of_all: all|no (<field>)|nothing|none|everything|each of
counted_marks: (<number>) {mark=mark} (<field>)
options_lead:
  start: either|namely|like|such as|e\.g\.|i\.e\.
title: |
  (<word> ){1,6}(feedback|check-in|agreement|study|evaluation|card|consultation|details|information|slip)|reply slip
sequences: (_) => a b c d e f g h i j k l
said_of_pair: (?<=\w )(?<!is )(?<!be )(<mark>|<cannot> be <blank>|(must|have to|need to) be (filled|answered|completed)( in| out)?)
closing_question: and {question=if_question}
# What the form is for, which is no field: "where tenants report a repair".
errand: |
  (<errand>)s?( {object})??( ((by|with|using)(?= )|(?=(<doing>)ing ))\ ?{rest})?
  (rsvps|registrations|sign[\s-]?ups|orders|bookings|applications|responses|entries|nominations|requests|submissions|donations|testimonials|feedback) (for|from|about|on) {object}
# A question that holds its own two answers.
options_in_label: |
  .*\b(prefer|rather( have)?|(want|like)(?! to)|after|(pay|paying|come|coming|travel+ing) by|attend(ing)?|joining)( an?| the)? {one=side} or( an?| the| by)? {other=side}\??
  (are you|is (it|this)|whether it('s| is)) (an? {one=side}) or an? {other=side}\??
  {one=single} or {other=single} <choice_noun>\??
  {one=opposite} or {other=opposite} [a-z]+\??
  (?=<either>\??$){one=single} or {other=single}\??
# Signs that a label is a scrap of a sentence, or still holds an instruction.
odd_label: |
  ^(and|or|but|which (must|should|is|are|can)\w*|with|without|for|from (each|the)|in|at|by|to(?! (date|time))|as|both|neither|each|all|also|just|say|give|want|need|put|have|get|use|same|like|instead|following|too|very|maybe)(?= )
  (?<= )(an?|the|and|or|can|can't|be|is|are|too|not|instead|big|large|really)$
  <mark>|<dropdown>|<checkbox>(es)?|radio|text ?(box|area)|buttons?|fields?|forms?|please|(want|need)s? to be|you to|^\w+ us|[{}<>=]
  (we|i)('d|'ll|'re|'m|'ve)|shall|being|forgot|^(however|beyond|nearly|on)(?= )|^[^a-z]*$|\d+ ?(to|-|thru) ?\d+$
  <quoted> \w+ \w+
counted_fields: (<number>|a few|a couple of|some) ((more|extra|new|other|simple|quick|short|<yes_no>) )?(<field>)
dated: (<word> ){1,6}20\d\d
# A verb that makes the fields after it required.
demands: requires?(?= (<article>|<people>) )|(must|ha(s|ve) to|(is|are) required to) (<enter>|<pick>|upload|attach)
field_when_listed: question|logo
title_with_colon: |
  (<name_word> ){0,3}(<form>): {topic=title_words}
  (<word> ){3,7}<word>(?<!name)(?<!date): {topic=title_words}
# Where the first field of a list may start, in a piece that no lead explains.
name_opener: |
  (?<=\s)(are|is|about|from them|<people>'s)(?= (?!an? ))|(?<=\w) (?=their )
  (?<=\w) +(?=((full|first|company|team|contact) )?(name|username|e-?mail|phone( number)?)$)
purpose_given: (<form>) (for|where|so|that|to) \w+ \w+
# A sentence that gives the form's aim, and the start of one after it that lists the fields.
aim: (i|we)('d)? (just )?(need|want|like|have) to ((know|find out|see|work out|figure out|keep track of|track) (<wh>|if)|(gather|collect|get) [^,:]* from (my|our))\b[^,:]*
starts_the_list: (so |please )?(just |only )?(ask|collect|get|include|the (fields|questions) are)(?! .*\b(too|also|as well)\b)
# The heading of statements that share its scale.
rates_following: (indicate|rate|state) (your|how)( \w+){0,3} agree\w*|(following|these|each) statements?|rate (each of )?the following|rate (each|these|them)( one| item| area)?(?= (from|on|out of) .*:$)
open_question: what|why|who|any(thing)?|(other |further |additional )?comments
signed_by: \w+ed (by|to|on|at)
list_heading: requirements|details|information
labelled_note: '((field|answer|input|question|response) )?(type|format) ?: ?{note}'
# A sentence that comes back to a field with its options.
late_options: |
  (for|by|under|as for|with) {owner=owner_words},? (it'?s|it is|i mean|we mean|there'?s|we (have|offer|do)|(they|people) (can )?(<pick>|have)( from| between)?)( either)? {options=late_list}
  {owner=owner_words} ?= ?{options=items}
  (we )?(offer|have|there are) (<number> )?{owner=owner_words}( ?:| -|,) {options=late_list}
  {owner=owner_words}( (options|choices|available|on offer))? (is|are|(can|could|will|should) be)( either| one of)?:? {options=late_list}
in_addition: (as well|too)$
other_option: other( ?\(\x01*\))?[:_ ]*
# Before the first field, this sets the scene and no condition: "when someone calls we need their name".
occasion: when(ever)?
respondent_says: i (?!(want|need|would like|also|forgot|just|only|agree|accept|confirm|consent)\b)[a-z]+(?= )
odd_option: (tick|pick|choose|select) any|^any (combo|of)|^(as|with|and|then|which|those|their|they|(<wh>) (they|you))(?= )|(field|form)$|between \d+$|<mark>|<dropdown>
odd_help: ^(?!e\.?g|for (example|instance)|such as|like).*(\d|<wh>|both|tick)
