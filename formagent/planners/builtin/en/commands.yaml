# Whole clauses that change the form. commands.py has a function for each.
commands:
  name_form: |
    (re)?(name|call|title|retitle) (the|this|my) (form|survey|questionnaire|poll)( (to|as))?:? {label}
    (change|set|update|make) (the )?((form|survey)('s)? (name|title)|(name|title) of the (form|survey)) (to )?{label}
    (the )?(form|survey)('s)? (name|title)( should be| is|:) ?{label}
    (the (form|survey)) (should be|is) (called|named|titled) {label}
  name_new_form: |
    (call|name|title) it {label}
    (title|task|subject line) ?: ?{label}
    form ?: ?{label=no_list}
    (it('s| is| should be) )?(called|named|titled) {label}
  name_fresh_form: (call|name|title) it {label=quoted}
  retitle: |
    (change|set|update|rename) the (title|heading) to {label}
    (the )?title should (be|say|read) {label}
  all_except: |
    (make |mark |set )?(all|every|everything|they)\b.*?\b{mark=mark},? (except|apart from|other than|but not|but|bar|besides)( for)? {target}(,? which .*)?
    (make |mark |set )?(all|every|everything)\b.*? (except|apart from|other than|but|besides)( for)? {target} ((<be>) )?{mark=mark}
    (make )?only {only} ((<be>) )?{mark=mark}
    (except|apart from)( for)? {target}
  keep_only: |
    (keep (only|just)|(only|just) keep) {target}
    (i|we) (only|just) (need|want) {target}
    all (i|we) (need|want) (is|are) {target}
    (<remove>) (everything|all( the <field>)?) (except|but|apart from|other than)( for)? {target}
  keep_options: |
    (keep (only|just)|(only|just) (keep|offer|leave)) {options}( (in|for|under|on) {owner}( (list|<option>))?)?
    (cut|trim|narrow|reduce) {owner}( (list|<option>))?( down)? to( just| only)? {options}
    (<remove>) (everything|all( the)?( (<option>))?) (except|but|apart from|other than)( for)? {options}
  merge: |
    (merge|combine|join|collapse) (the two|both( the)?) {shared}( <field>)? (into|as|to)( (just )?(one|a single))?( <field> called)? {label}
    (merge|combine|join|collapse) {target} (into|as|to)( (just )?(one|a single))?( <field> called)? {label}
  keep: |
    (keep|don'?t (<remove>|touch|change)) {target}( as (it )?is)?
  add_options: |
    (there (should|needs to|must|ought to) be|(i|we|it) (also )?(needs?|want)|(we're|it's) missing|(i|we) forgot) (an? |the )?{options} (option|choice)( (to|for|in|under|on) {owner})?
    (<add>) {options} as (an?|the) (<ordinal>|last|extra|additional|further) ({owner} )?(<option>)
    (<add>) {options} (as|to the|to) (an? |another |a new |an extra |one more )?({owner} )?(<option>)
    (<add>) {options} (as an? (<option>) |to the (<option>) )(to|for|in|of|under) {owner}
    (<add>) (an? |another |the )?(new |extra )?(<option>)( for| called|:)? {options}( (to|for|in|under) {owner})?
    (<add>|with|plus) (an? )?{options} (as an? )?(option|choice)s?( (to|for|in|under) {owner})?
    (<add>) {options} as (new |extra |more )?{owner=single}(?<=s)(?<!boxes)(?<!dropdowns)
    (<add>) {options} (to|under|in) {owner}( (list|<dropdown>))?
    {owner} (should also (have|offer|include)|also needs) (an? )?{options}( option)?
    (<add>) {more}
    ((it|that|we|the list) )?(also )?(needs?|is missing|should have) (an? )?{options=catch_all}( (<option>))?
    \+ ?{options}
    (also )?offer {options}
    .*\b(added|adding) (an? )?{options} to {owner}
  set_options: |
    ((change|set|update|replace|make) )?(the |its )?(<option>) (for|of|in) {owner} (to|with|are|should be|:) ?{options}
    ((change|set|update|replace|make) )?(with )?(the |its )?({owner} )??(options|choices)( (to|with|are|should be|being)|:) ?{options}
    (give|offer) (them|people|<people>) {options} to (<pick>)( from| between)?
    (give|offer) (them|people|<people>) (an? (choice|list) of|the (<option>)) {options}
  list_options: |
    (the )?(available |possible )?{owner} (are|(can|could|should|will) be( either| one of)?|is (either|one of)|include|(should )?(have|offer)) {options}
  split: (split|separate|break|divide)( up)? {target}( up)? (into|in) (two( <field>)?[:,]? )?(separate )?{label}
  remove_options: |
    (<remove>) {target} (from|in|under|off) (the )?{owner}( (<option>|list|<dropdown>))?
    (<remove>) {target} (from the|as an?) (<option>|list)
    (<remove>) (the )?options? {target}
    - ?{target}
    no more {target}
    {target}('s| is| are) (sold out|full|off|cancel+ed|gone|unavailable|no longer (available|offered|on offer)|out of stock)
    (take|knock|cross) {target} (off|out of|from) (the (<option>|list|menu|<dropdown>)|{owner})
    (we|i) (no longer|don'?t|do not|can'?t|won't) (offer|do|have|stock|sell|serve|run) {target}
  rename_option: |
    (rename|change|replace) (the )?option {target} (to|with|as) {label}
    (rename|change|replace) {target} (to|with|as) {label} (in|under|for) {owner}
    (in|under|for) {owner},? (rename|change|replace) {target} (to|with|as) {label}
  rename: |
    (rename|relabel|reword|retitle) {target} (to( be| say| read)?|as|into|->) {label}
    (change|update|set) the (label|name|wording|text) ((of|for|on) )?{target} to {label}
    (change|update) {target}('s)? (label|wording) to {label}
    (change|update) {target} to (say|read) {label}
    (call|label|rename|relabel) {target} {label=quoted}( instead)?
    (call|label) {target=pronoun} {label}( instead)?
    {target} (should|to|could|can) (say|read|be (called|named|labell?ed|renamed( to)?)) {label}( instead)?
    {target} ?(->|→|=>)(?! ?(<mark>|<checkbox>(es)?|<dropdown>|radio( buttons)?|text ?area)$) ?{label}
    (say|put|write|use|try) {label=quoted}( instead)?
    (typo[,:]? )?((it|that) )?should (say|read) {label}
    (call|label|name) {target=pronoun} {label}( instead)?
    {target} (should be|needs to be) {label=quoted}( instead)?
    (write|spell) {target} out( in full)?(,|:| as)? {label=quoted}
  replace: |
    (replace|swap( out)?|switch|substitute) {target} (with|for|by) {label}
    (use |ask for |make it )?{label} (instead of|rather than|in place of) {target}
    instead of {target},? (use|ask for|have|put|add) {label}
    not {target},? but {label}
    (rather than|in place of|instead of) {target},? (let's |can we |we'll |just )?(use|ask( for)?|have|put|add|collect|go with) {label}
  remove: |
    (<remove>)( {target})?( (from|off) (the|this) form| (altogether|entirely|completely))?
    (take|leave|cut) {target} (out|off)( of (it|the form))?
    ((i|we|you) )?(really )?(don'?t|do not|no longer|won't) (really )?(need|want|ask( for)?|include|collect|require|add) {target}
    no need (for|to (ask( for)?|collect|include)) {target}
    (no more|no|without|not) {target}( (needed|necessary))?
    {target} (can go|should go|has to go|(can|should) be (removed|deleted|dropped)|(isn't|is not|is no longer|aren't|are not) needed)
    .*\b(no need for|can'?t ask( for)?|shouldn't ask( for)?|not allowed to ask( for)?) {target}
    (i )?(changed my mind|was wrong) (about|on) {target}
    {target} (is|are) (unnecessary|redundant|pointless|overkill|not necessary|no longer (needed|relevant))
    ((i|we) )?(can|could) (do|live|manage) without {target}
    (let's|better|rather) not|never ?mind
    ((<we>|(the|this) \w+) )?(<cannot>|don'?t|do not|doesn'?t|does not|needn't|never|won'?t)( (have|need|want) to)? (bother( (with|asking( for)?|about))?|worry about|care about|ask( <people>)?( (for|about))?|collect|include|have|need|store) {target}
    (i|we) (was|were) (going|about) to (ask( for)?|add|include) {target}(?<!too)( too)?,? but .*(not|n't|never ?mind).*
    {target}('s| is| are) (a bit |a little |too )?(overkill|too much|too personal|nosy|intrusive)
    .*\b(not allowed to|<cannot>) (store|keep|collect|hold|record) {target}
  change: |
    (change|switch|turn|convert|update|set) {target} (to( be)?|into) {label}
    (can|could|should) {target} be {label}( (instead of|rather than) .+)?
    {target} ?(->|→|=>) ?{label}
  same: ((do|and) )?(the )?(same|likewise|ditto)( (thing|goes|again))?( (for|with|on|to))? {target}
  meant: (i )?meant( to say)? {label}
  insert: |
    (<add>) {label},? (right |just )?(after|below|under(neath)?) {after}
    (<add>) {label},? (right |just )?(before|above) {before}
    (add|insert|include) {label} (at the (very )?(top|start|beginning)|as the first (<field>))
    (<add>) {label} between {after} and .+
    ((i|we) (want|need)|put) {label} (in )?between {after} and .+
  not_yet: |
    (move|reorder|swap|undo|redo|revert|split|merge|sort|translate|duplicate)\b(?![\s-](in|out|date)).*
    put .* (first|last|back|before|after|above|below|(at|to) the (top|end|bottom|start)).*
    .*\b(go|goes) (at|to) the (top|end|bottom|start)

references:
  recent: |
    it|that|this|(that|this|the new) (one|<field>)|which
    (that|this) option
  both: both( of (them|those|these))?( <field>)?|(those|these|the) two( <field>)?
  rest: (all )?(the )?(rest|others|remaining( <field>| ones)?|other (<field>|ones))|everything else|all (else|other <field>)|the rest of (them|it|the <field>)
  all: (all|each|every)( of)?( (the|these|those))?( <number>)?( (<field>|them|it|one|answers?))?|everything|them all|any (<field>)
  those: they|them|those|these|(those|these|the new) (<field>|ones)
  from_end: (the )?(second[\s-](to[\s-])?last|penultimate|next[\s-]to[\s-]last)( (one|<field>))?
  first: (the )?(first|top)( {count=number})?( (ones?|<field>))?
  last: (the |that )?(last|final|bottom)( {count=number})?( (ones?|<field>))?
  following: (everything|all( the)? (<field>)) (after|below|under) {anchor}
  preceding: (everything|all( the)? (<field>)) (before|above) {anchor}
  numbered: |
    (the )?{numbers=ordinal}( (one|<field>))?
    (questions?|fields?|q|numbers?|no\.?|#) ?{numbers=numbers}
plural_reference: both|all|fields|questions|ones
reference_padding:
  start: (<article>|both|all|that)(?= )|(<field>|one) (about|for|on|called|asking( about| for)?)
  end: (?<=\s)(<field>|ones?|<checkbox>(es)?|<dropdown>|upload|part|thing|stuff)
option_reference:
  start: |
    (the|option)(?= )
    <choice_noun>(?= )
  end: (?<=\s)(<option>|one)

numbers:
  0: zero
  1: one|first|1st
  2: two|second|2nd
  3: three|third|3rd
  4: four|fourth|4th
  5: five|fifth|5th
  6: six|sixth|6th
  7: seven|seventh|7th
  8: eight|eighth|8th
  9: nine|ninth|9th
  10: ten|tenth|10th
title_field: title|heading
two_renames: '{label}(,? and|,) {rest}'
second_rename: '{target} (to|as) {label}'
another_field: an? .+ (<field>)
the_other: the (other|remaining)( (one|<field>))?
an_option: .+ option
# "A big one" describes a field, and is no label for it.
kind_of_field: an? .+ one(,.*)?
label_runs_on: .+(, (and|but)|(?<=") and) (\S+ ){1,4}(<modal>|is|are|needs?|call|make)\b.*
