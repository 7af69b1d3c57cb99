# Roundabout ways to ask for a change to a draft, each with the plain request that it stands for.
# The first row whose plain request is wholly understood decides, so a row may be loose.
terms:
  decided: (.*\b(says?|said|thinks?|decided|agreed|reckons?|is)( that)? )?
  deciders: (i|we|they|he|she|the \w+)
  toss: chuck|throw|bung|slap|shove|whack|tack|stick|pop|squeeze|slip|slot|put|tag
  gone: closed( down)?|shut|gone|full|sold out|cancel+ed|discontinued|finished|retired|left|quit|dropped out|fully booked|booked (up|out)|off the menu
  comply: <enter>|upload|attach|tick|check|accept|agree to|sign|<pick>|complete
  to_submit: ( (to|before( they( can)?)?) (submit|send|continu|finish)\w*( it| the form)?)?
  wondering: |
    is there (a|any) way (to|(we|i) (can|could))|(it )?(would|'d|might|could) be (nice|good|great|useful|handy|helpful) to|it'd be \w+ to
    (can|could|should|shall) (i|we)( also)?|(i|we)('d| would)?( also)? (like|love|want|need|ought|have) to( also)?|any chance (we|you) (can|could)|we should( also| probably)?
  learn: get|know|find out|have|ask( them)?( for| about)?|collect|capture|grab|record
  mistyped_add: ad|addd|aad|dad
  mistyped_remove: remvoe|remov|rmove|remoev|reomve|romove|rm|del|delte|delet|deleet|dleete|nvm|nm
  label_verb: say|read|be called|be named|be labell?ed

idioms: |
  (<mistyped_add>) {label} => add {label}
  (<mistyped_remove>) {target} => remove {target}
  (renmae|rname|reanme|renam) {rest} => rename {rest}
  (chnage|chang|chagne|cahnge) {rest} => change {rest}
  (mkae|maek|mak) {rest} => make {rest}
  <decided>(we|i) (<cannot>|aren't allowed to|are not allowed to) (collect|ask( for)?|store|keep|hold) {one} n?or {other} => remove {one} and {other}
  (<remove>) (that|the|this) (whole|entire) (<field>) => remove it
  (we('re| are|'ve| have)? )?((stopped|quit|given up|no longer|not) (doing|offering|selling|serving|running|stocking|making)|((ran|run|sold|all) )?out of|discontinued) {options} => remove the option {options}
  {options}(('s|'ve| is| are| has| have)( been| now)?)? (<gone>)( now)? => remove the option {options}
  (there's|theres|there is|we have|we've got|we got) (an? new|another|one more) (?!<field>)\w+( now)?(,|:| called| named) {options} => add the option {options}
  {options} (<modal>|is)( also| now)?( be)? (an?|another|one of the) (<option>)( (for|in|under) {owner}) => add {options} to {owner}
  {options} (<modal>|is)( also| now)?( be)? ((an?|another|one of the) (<option>)|(on|in) the (list|<dropdown>)) => add the option {options}
  (we've got|we have|we('re| are)? (also |now )?(do|doing|offer|offering|sell|selling|serve|stock)|we('ve| have)? (opened|started doing)) (?!(an?|another|one) ){options=short_item} now => add the option {options}
  we( also| now)+ (do|offer|sell|serve|stock) {options} => add the option {options}
  (.* so )?give {owner} (an?|the) {options} (option|choice) => add {options} to {owner}
  {owner} (is|are) (all )?(wrong|out of date|off|incorrect)[,:]? ((it|they) )?should be:? {options} => set the options for {owner} to {options}
  (give|offer) (them|<people>) (some |set |fixed )?(options|choices)( to (<pick>) from)?( instead)?( ?[:,-])? {options} => the options are {options}
  {options}(?<!\d) for (that|this|it)( one| <field>)?(?<=.) => the options are {options}
  (only )?(let|allow) <people>( to)?( only)? (<pick>)( only| just)? (one|a single) {target=single} => make {target} single choice
  (.* so )?(don'?t|do not|no need to) (make|mark|set) {target} (as )?(<required>) => make {target} optional
  (don'?t|do not) (make|mark|leave) {target} (as )?optional => make {target} required
  neither( one)?( of (them|those|these))? (<be>) (<required>) => make both optional
  none( of (them|those|these))? (<be>) (<required>) => make those optional
  neither {one} nor {other} (<be>) (<required>) => make {one} and {other} optional
  (<people>) (must|ha(s|ve) to|needs? to|(is|are) required to) (<comply>) {target}(?<!twice)<to_submit> => change {target} to required
  (it )?is (necessary|needed|obligatory) to (fill|answer|complete)( it)?( in| out)? => make it required
  (put|add|stick) (an?|the)( little| small)?( red)? (star|asterisk)s? (on|next to|by|beside) {target}(,? i mean (<required>))? => change {target} to required
  (nothing|what) stops (them|<people>)( from)? (leaving (it|that) (blank|empty)|skipping (it|that)) => make it required
  (can|could|should) {target} (<label_verb>) {label}( instead)? => rename {target} to {label}
  (reword|rename|rewrite|rephrase|edit|fix) {target}('s)? (label|wording|text) (to( say| read)?|as) {label} => rename {target} to {label}
  by {target},? (i|we) (meant?|was thinking of) {label=short_item}(, .* (that way|like that|accordingly))? => rename {target} to {label}
  (change|update|set|switch|make) {target} (to |so (that )?it )?(go|run|range)e?s? (?P<span>from \d+ to \d+) => change {target} to {span}
  <decided><deciders>('d| would) (rather|prefer to|sooner) (have|get|collect|ask for|use) {label}s? than {target}s? => replace {target} with {label}
  (instead of|rather than) {target},? (let'?s |we'll |can we |just )(do|go (for|with)|get|take|try) {label} => replace {target} with {label}
  (have|use|make|do|(i|we) (want|need)|i'd like) (two )?separate (<field>) for (the )?first( name)? and (last name|surname) => split name into first name and last name
  {target} (up top|(at|to) the (very )?(top|start)|on top) => move {target} to the top
  {target=short_item} (to the|(at|to) the very) (bottom|end) => move {target} to the bottom
  {one=short_item} first,? (and )?then {rest} => reorder {one}, then {rest}
  {target=short_item} (?P<place>first|last) => move {target} {place}
  move {target} (up|down) so (that )?it('s| is| comes| sits| goes) {place} => move {target} {place}
  ((i|we) )?(also )?(need|want) {label} (?P<place>((right|just) )?(under|below|after|above|before) .+) => move {label} {place}
  ((i|we) )?(also )?(need|want) {label} (?P<place>((right|just) )?(under|below|after|above|before) .+) => add {label} {place}
  (<toss>) {label=short_item}(?<!back) (in|on|onto|at)( there| (at |to )?the (end|bottom)| the form)? => add {label}
  (<wondering>)( also)? (<learn>) (if|whether) {label},? (just )?(an? )?(simple |plain )?\(?<yes_no>\)? => add a yes/no question for whether {label}
  (<wondering>)( also)? (know|find out|ask|check|see) (if|whether) {label} => ask whether {label}
  (is there (a|any) way to|(it )?would be \w+ to|it'd be \w+ to) (<learn>) (?!(the |my |all )*(responses|results|answers|link|e-?mails? when|notif\w+)\b){label}( (on|in) (there|it|the form))? => add {label}
  (could|can) there( also)? be (an? (place|space|spot|box)|somewhere|room) (for <people> )?to (<enter>) {label} => add {label}
  <people> (should|must|can|needs? to)( also)? be able to (?P<label>(upload|attach) .+) => add {label}
  (\W+ )?(it )?((just|only|still|also) )*needs (?P<label>an? .+?)( now)? => add {label}
  (i|we) (want|need) also {label=short_item} => add {label}
  both( of them)? as (?P<type>number|date|dropdown)s => change both to {type}
  (can|could) (it|that) be an? ((big|bigger|large|long|longer|proper),? )+(multi[\s-]?line )?one => make it a paragraph field
  {target=short_item} (<modal>) be (?P<least>\d+) or (more|over|above|older) => {target} must be at least {least}
  (.*\b(for|in|on) {target=single}, |.*, )?(it )?(<modal>) be (?P<least>\d+) or (more|over|above|older) => {target} must be at least {least}
  (i|we) (don'?t|do not) (think|reckon|see why) (we|i|you) (really |even )?(need|want|should ask( for)?) {target} => remove {target}
  {target} (isn'?t|aren'?t|is not|are not)( really| actually)? (needed|necessary|relevant|useful|something we (use|need))(,? (is it|are they))? => remove {target}
  (\w+ ){1,3}wants? {target} (gone|removed|deleted|dropped|taken (out|off)|off the form) => remove {target}
  {options=short_item} (got|was|were|has been|have been) (cancel+ed|dropped|scrapped|called off|pulled) => remove the option {options}
  {owner} (is|are) now {options} => set the options for {owner} to {options}
  {owner} (also )?needs (an? )?{options=catch_all}( (<option>))? => add {options} to {owner}
  (forgot|need) to ask( them)? about {label} => add {label}
  (one more|another( one)?|one to add)( <field>)?: {label} => add {label}
  (no,? )?not {target=short_item},( but| i meant?)? {label=short_item} => replace {target} with {label}
  make {target} (come|go|appear) {place} => move {target} {place}
  (<add>) (<number>|a few|a couple|some) more( <field>)?: {label} => add {label}

# Remarks on a draft that ask for nothing, or only for what the words before them did.
idle_remark: |
  (otherwise|other than that|apart from that|the rest|everything else),?( (it's|it is|it|is|we're|all))*( looks?)? (good( to go)?|fine|great|perfect|ok(ay)?|ready)
  (yep |yes |yeah )?(that|this|it) (works|will do)|(one|a|just one) (small|little|tiny|quick|last|more) (thing|change|tweak|fix)|(it's |way |far )*too long
  (the rest|everything else|the others) (can|should) stay( as (it is|they are))?|leave the rest( alone| as (it )?is)?
  (fix|enforce|sort|change) (that|this|it)( over| out)?|(the )?order('s| is) (weird|wrong|off|odd)
