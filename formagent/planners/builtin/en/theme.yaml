# The form's look. A rule under `theme` fills the slots `colour` and `scheme`, or names the place of an image.
terms:
  hue: |
    red|crimson|scarlet|maroon|burgundy|pink|rose|magenta|fuchsia|purple|violet|lavender|lilac|indigo|(navy|royal|sky)( blue)?|blue|cyan|turquoise|teal
    (forest|emerald|lime|olive|mint)( green)?|green|yellow|gold(en)?|amber|orange|coral|brown|beige|gr[ae]y|silver|black|white
  shaded_hue: (dark(er)?|deep|light(er)?|pale|pastel|soft|bright)[ -]<hue>
  colour_code: '#([0-9a-f]{6}|[0-9a-f]{3})|rgb ?<bracketed>'
  any_colour: (<hue> )?<colour_code>|<shaded_hue>|<hue>( \(\x01{4,7}\))?|(?=[a-f]*\d)[0-9a-f]{6}
  light_or_dark: dark|light|night
  by_device: auto(matic)?|system|device
  look_noun: (colou?r )?(theme|scheme)|look|style|styling|branding|palette|design|appearance
  accent_noun: (accent|theme|brand(ing)?|primary|main|highlight|button|form('s)?|school|company|club|team|house|corporate) colou?rs?|accents?|(the )?((submit|send) )?buttons?
  themed_thing: <this_form>|it( all)?|this|everything|the whole thing|(the )?(page|form)
  look_verb: (set|change|make|turn|switch|use|try|apply|give (it|<this_form>)|go( with| for)?|put (it|<this_form>) in|enable|turn on|have|prefer|(i|we) (want|prefer|need)|(i|we)('d| would) like|(it|<this_form>) (<will> )?(use|have|be in|be)s?)
  becomes: ( (<will> )?(is|are|be|to( be)?|into|in|of)|:| ?=)?
  plain_form: ((rsvp|contact|feedback|registration|sign[ -]?up|booking|application|enquiry|inquiry|event|wedding|party|job|customer|volunteer|workshop) ){0,3}(form|survey|poll|questionnaire|rsvp)
  logo_noun: ((school|company|club|team|brand|form)('s)? )?logo( image)?
  cover_noun: (cover|banner|header|hero)( (image|photo|picture|pic))?
  the_image: (this|that|it)( one)?|(this|that|the|my|the attached|attached) (image|picture|photo|pic|file|attachment)
  put_image: use|set|make|add|put|show|upload|insert|include|change|replace|update|swap
  on_the_form: ( (on|to|for|of|in) (it|<this_form>)| (at|on) (the )?top( of <this_form>)?)?
  black_or_white: black|white
  named_logo: (as )?((the|a) )?<logo_noun>
  named_cover: (as )?((the|a) )?<cover_noun>
  shade_before_form: '(<shaded_hue>|<colour_code>)\s'
  colour_before_form: '(<any_colour>|dark)\s'
  themed_before_form: '((<any_colour>)[ -](themed|colou?red)|<light_or_dark>[ -](themed?|mode))\s'
  colour_after_form: ',? (all )?in (<any_colour>|<light_or_dark> mode)'

cues:
  theme: <hue>|<light_or_dark>|<colour_code>|colou?rs?|theme|accents?|logo|cover|banner|header|hero|device|system
theme:
  look: |
    (<look_verb> )?((the|its|our|my|an?) )?(<accent_noun>|<look_noun>)( (of|for) <this_form>)?<becomes> {colour=any_colour}
    <look_verb> ((the|its|our|my) )?colou?rs?( of <this_form>)?<becomes> {colour=any_colour}
    (our colou?rs? (is|are)|the colou?r <will> be) {colour=any_colour}
    (can|could) (<themed_thing>|the (<accent_noun>|<look_noun>|colou?r)) be {colour=any_colour}
    (use|(make|put|(i|we) (want|need)) <themed_thing> in) our (<accent_noun>|colou?rs?)[,:]? {colour=any_colour}
    (<look_verb> )?(to )?((an?|the|our) )?{colour=any_colour}(( colou?red)? (<look_noun>|<accent_noun>)| (as|for) (the|our|its) (<accent_noun>|<look_noun>)|[ -]themed)
    (make|turn|colou?r|paint|change|switch|set|do|style) <themed_thing>( (to|in|into|be|look))? (an? )?({scheme=light_or_dark}( (mode|theme))?( (and|with) {colour=any_colour}( accents?)?)?)
    (make|turn|colou?r|paint|change|switch|set|do|style) <themed_thing>( (to|in|into|be|look))? (an? )?{colour=any_colour}( colou?r)?( and {scheme=light_or_dark})?
    (<themed_thing>( (<will> be|to be|be))?|(i|we) (want|need|('d|would) like) <themed_thing>( to be)?)( in)? {colour=any_colour}
    (use|try|go with|(switch|change) to) (our |the )?(colou?r )?{colour=any_colour}
    (in )?{colour=colour_code}
    (<look_verb> )?(<themed_thing> )?((back )?to |in )?((an?|the) )?(always )?{scheme=light_or_dark}[ -](mode|themed?|<look_noun>|background|version)( only| always| on)?
    (<look_verb> )?(the |its )?(<look_noun>|mode|background)<becomes> (always )?{scheme=light_or_dark}
    (always|go|(switch|change|go) (back )?to) {scheme=light_or_dark}
    <look_verb> (the background( to)?|an?(?= \w+ background)) {scheme=black_or_white}( background)?
    (<look_verb> )?(to )?(the |an? )?({scheme=by_device} (theme|dark mode|light (and|or) dark))
    <look_verb> (the )?(<look_noun>|dark mode)<becomes> {scheme=by_device}
    ((let|make|have) (<themed_thing>|the theme) )?(follow|match) (the|their|each|people's)( \w+'s?)? {scheme=by_device}('s)?( (theme|settings?))?
  no_dark: (turn off|disable|remove|no|no more|switch off) (the )?dark (mode|theme)|turn dark mode off
  default_colour: |
    (<clear_verb>|restore) ((custom|default) )?(accent|theme|brand) colou?rs?|reset (the )?colou?rs?
    (use|(go |switch |change )?back to|restore) the (default|original|standard) colou?rs?
  default_look: (reset|remove|clear) the (theme|styling|branding)|(use|(go |switch )?back to|restore) the (default|original|standard) (theme|look)
  no_images: (<remove>|clear) (both )?((the|our) )?(<logo_noun> and (the )?<cover_noun>|<cover_noun> and (the )?<logo_noun>)
  no_logo: (<remove>|hide|clear|no more|(i|we) don'?t (need|want)) ((the|our|my|that|its) )?<logo_noun>( from <this_form>)?|take (the|our) <logo_noun> (off|out|away|down)|no <logo_noun>
  no_cover: (<remove>|hide|clear|no more|(i|we) don'?t (need|want)) ((the|our|my|that|its) )?<cover_noun>( from <this_form>)?|take (the|our) <cover_noun> (off|out|away|down)|no <cover_noun>
  logo: |
    ((<put_image>|using) )?{image=the_image} (as|for|is|<will> be) ((the|a|our|my|its) )?(new )?<logo_noun><on_the_form>
    make {image=the_image} (the|our|my) <logo_noun>
    (<put_image>) ((the|a|our|my|this) )?(new |attached )?<logo_noun><on_the_form>( (to|with|for) {image=the_image})?
    (here('s| is) )?(our|my|this|the attached) (new )?<logo_noun><on_the_form>
    {bare=named_logo}
  cover: |
    ((<put_image>|using) )?{image=the_image} (as|for|is|<will> be) ((the|a|our|my|its) )?(new )?<cover_noun><on_the_form>
    make {image=the_image} (the|our|my) <cover_noun>
    (<put_image>) ((the|a|our|my|this) )?(new |attached )?(banner|<cover_noun>(?<!cover)(?<!header)|cover(?!.))<on_the_form>( (to|with|for) {image=the_image})?
    (here('s| is) )?(our|my|this|the attached) (new )?<cover_noun><on_the_form>
    {bare=named_cover}

# Said of a new form in passing. The words of `cut` leave the message. "A green energy survey" is about energy.
theme_in_passing: |
  (?<=a ){cut=shade_before_form}(?=(\w+ ){0,3}(form|survey|poll|questionnaire|rsvp))
  (^|(?<=a )|(?<=an )){cut=colour_before_form}(?=<plain_form>)
  (^|(?<=a )|(?<=an )){cut=themed_before_form}(?=(\w+ ){0,3}(form|survey|poll|questionnaire|rsvp))
  (form|survey|poll|questionnaire|rsvp){cut=colour_after_form}(?=[,.;:!]| with| asking| that| for|$)

theme_guards:
  # Words that leave no doubt that the form's look is meant.
  certain: accent|(theme|brand|primary|button) colou?r|<this_form>|<colour_code>
  ordered: <look_verb>|can|could|reset|remove|turn off|disable
  colour: colou?rs?
  question: options?|choices?|question|field|default|dropdown|colou?rs?
  # What comes just before and just after one of a question's options.
  among_options: ([?:(]|options?|choices?|between|prefer|choose|pick)[^.!;]*|^\s*([-*•]|\w[.)]) ?
  more_options: ([,/]|,? (or|and))\s?(<any_colour>|<light_or_dark>|<by_device>)( (mode|theme))?(?=[,./)]| or| and|$)| ?\?

colour_shades:
  dark: (dark(er)?|deep)(?=[ -]\w)
  light: (light(er)?|pale|pastel|soft)(?=[ -]\w)
colour_names: |
  crimson => #be123c
  maroon|burgundy => #800020
  red|scarlet => #dc2626
  pink|rose => #db2777
  magenta|fuchsia => #c026d3
  lavender|lilac => #b4a0f0
  purple|violet => #7e22ce
  indigo => #4338ca
  navy => #1e3a8a
  sky => #38bdf8
  blue|royal => #2563eb
  cyan|turquoise => #06b6d4
  teal => #0f766e
  forest => #166534
  emerald => #047857
  lime => #84cc16
  olive => #6b7a1e
  mint => #6ee7b7
  green => #15803d
  yellow => #facc15
  gold(en)? => #d4a017
  amber => #f59e0b
  orange => #f97316
  coral => #fb7f6c
  brown => #7c4a21
  beige => #d9c7a3
  silver => #b8bcc4
  gr[ae]y => #6b7280
  black => #000000
  white => #ffffff
scheme_names: |
  dark|night|black => dark
  light|white => light
  <by_device> => auto
