# Colours, places, money and files.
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
zone_padding:
  start: (use|in|on|(switch|change|set it) to)( the)?
  end: (?<=\s)(time ?zone|time|standard)
zone_names: |
  utc|gmt => UTC
  uk|british|bst => Europe/London
  beijing|china => Asia/Shanghai
  (us )?eastern|e[sd]?t => America/New_York
  (us )?central|c[sd]?t => America/Chicago
  (us )?mountain|m[sd]?t => America/Denver
  (us )?pacific|p[sd]?t|california => America/Los_Angeles
  central european|ces?t|french => Europe/Paris
  german(y)? => Europe/Berlin
  india(n)?|ist|delhi|mumbai => Asia/Kolkata
  japan|jst => Asia/Tokyo
  taiwan => Asia/Taipei
  hkt => Asia/Hong_Kong
  sgt => Asia/Singapore
  aest => Australia/Sydney
region_names: |
  uk|britain|great britain|england|scotland|wales => GB
  usa|america => US
  mainland china => CN
  hong kong => HK
  maca[ou] => MO
currency_names: |
  pounds?( sterling)?|sterling|£ => GBP
  € => EUR
  dollars?|\$ => USD
  yuan|rmb|renminbi => CNY
  yen => JPY
  rupees? => INR
language_names: |
  english|en => en
  (simplified )?chinese|mandarin|zh(-hans)? => zh-hans
  farsi => fa
  bengali => bn
currency_signs:
  cad: cad|ca?\$
  aud: aud|au?\$
  nzd: nzd|nz\$
  sgd: sgd|s\$
  hkd: hkd|hk\$
  chf: chf|francs
  inr: inr|₹|rupees
  jpy: jpy|yen
  cny: cny|rmb|yuan
  sek: sek
  nok: nok
  dkk: dkk
  pln: pln
  zar: zar
  gbp: £|gbp|quid|pounds
  eur: €|eur|euros?
  usd: usd|us\$|us dollars
  dollar: \$|dollars|bucks
operators:
  sum: plus|\+
  difference: minus|(?<= )-(?= )
  product: times|multiplied by|(?<= )x(?= )|[*×]
  quotient: divided by|÷|(?<= )/(?= )
money_label: price|cost|amount|fee|donation|rate|fare
quantity_label: quantity|qty|how many|number of|no\. of|tickets|copies|nights|places|seats|guests|hours
past_periods:
  week: last week('s)?
  month: last month('s)?
  year: last year('s)?
free: free|nothing|no charge
file_kinds: |
  photo\w*|pictures?|pics?|images? => image
  jpe?gs? => jpg
  pngs? => png
  pdfs? => pdf
  word|docx? => word
  excel|xlsx? => excel
  powerpoint|pptx? => powerpoint
  spreadsheets? => spreadsheet
  (?<!word )(?<!pdf )documents? => document
  videos? => video
  audio|recordings? => audio
  zips?|archives? => archive
  gifs? => gif
  csv => csv
  txt => txt
  mp3s? => mp3
  mp4s? => mp4
units:
  words: words?
  mb: mb?|megs?|megabytes?
  kb: kb
  files: files?|photos?|pictures?|images?
formats:
  uk_postcode: (uk|british) post\w*
  us_zip: zip
  iban: iban
  isbn: isbn
  postcode: post(al)? ?code
characters:
  '[A-Za-z0-9]': alphanumeric|letters (and|or) \w+
  '[0-9]': digits?|numbers?|numeric
  '[A-Za-z]': letters?
# An option with its price or its seats.
terms:
  sum_of_money: \d{1,3}(,\d{3})+(\.\d\d)?|\d{1,7}(\.\d\d?)?
  offered: (?<![\w'] )(?<![\w'-])(?!(and|or) )[a-z\d][\w'&-]*( [a-z][\w'&-]*){0,3}?|((?<= and )|(?<= or ))[a-z][\w'&-]*( [a-z][\w'&-]*){0,2}?
  offer_gap: '[ ]?[:=(-]? ?((for|at|is|costs) )?'
offer: |
  {name=offered}<offer_gap>[$£€]{price=sum_of_money}( each)?
  {name=offered}<offer_gap>{price=sum_of_money} ?(usd|gbp|eur|euros?|chf|dollars|pounds|[€£$])
  {name=offered} ?[:=(-] ?(?P<price>free)
  {name=offered}<offer_gap>(max )?{seats=sum_of_money} (seats?|places?|spots?|spaces?)
offer_joint: '\)?[ ,、;/\n]+((and|or|-) )?'
total_label: (order |grand |live )?total( (cost|price|due|amount|to pay))?|amount (due|owed|to pay)
conditional_note: \(only (if|when) (?P<answer>\w+)\)
total_asked: (a|the) (live|running) (?P<total>total)
