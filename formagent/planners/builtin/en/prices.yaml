# Prices and totals.
terms:
  total_remark: (auto[\s-]?|automatically )?(calculated|computed|worked out|updated|updates)( (<as_they_go>))?|live|auto(matic)?
  currency_code: usd|gbp|eur|chf|cad|aud|nzd|sgd|hkd|inr|jpy|cny|rmb|sek|nok|dkk|pln|zar
  # ¤ stands for whichever currency the form has.
  money: |
    (us|ca?|au?|nz|hk|s)?[$£€¥₹¤] ?(<figure>)( (<currency_code>))?|(<currency_code>) ?\d{1,9}(,\d{3})*(\.\d\d?)?
    (<figure>) ?(dollars?|bucks|pounds?|euros?|quid|francs|rupees|yen|yuan|<currency_code>|[$£€])
  reckon: calculate|work out|add up|compute|show|display|tot up|total up|sum up|see
  as_they_go: live|automatically|in real[\s-]?time|as (they|you|people) \w+( it in| in the form)?|at the (end|bottom)
  priced_item: '[^,;:()]{1,30}? (<money>|free)'
  total_word: (grand |order )?total( (price|cost|amount|due|to pay|fee))?|sub-?total|(amount|balance|sum) (due|to pay|payable|owed)
statements:
  priced_choice: (<opening>)(?P<label>([a-z]+ ){0,2}(types?|tickets?|options|packages?|plans?|tiers?|sizes?|menu|meals?))(:| are| -) (?P<options><priced_item>((,? and |,? or |, )<priced_item>)+)
  total: |
    (<opening>)((<add>|show|calculate|with) )?(an? |the )?(calculated )?(?P<label><total_word>)( field)?( that| which)?( ?=| is| equals| as|:| of| should be) (?P<formula>[^,;]+( (times|plus|minus|multiplied by|divided by|x|/|-) | ?[*×+÷] ?)[^,;]+)
    ((<add>|show|display|with) )?(them )?(an? |the )?(live|running|automatic|auto[\s-]?calculated|calculated|computed) (<total_word>|price|cost)( field)?( at the (end|bottom))?
    ((<people>) (<modal>) (be able to )?|let <people> )?(automatically )?(<reckon>)( them)? (an? |the |their )(<total_word>)( (<as_they_go>))*(?! (number|hours|of))
    (automatically )?((<reckon>)( them)?|tell them) (what|how much) (<people>) (owes?|(will |must |have to |need to )?pays?)( in total)?( (<as_they_go>))*
    (automatically )?(calculate|work out|add up|compute|tot up|total up|sum up) (the |their )?(prices?|costs?|bill|total)( (<as_they_go>))*(?= ?($|[,;.]|and ))
    (an? |the )?(<total_word>) (that |which )?(is |should be )?(updates?|calculated|worked out|adds up)( (live|automatically|itself|as they \w+))*
    ^add (an?|the) (<total_word>)$(?<!amount)
priced_option: |
  {name}( ?[-:(@] ?| (at|for|is|costs?) | )\+?{price=money}( each| (per|a) \w+)?\)?
  {name}( ?[-:(] ?| (is )?)(?<!gluten.)(?<!dairy.)(?<!nut.)(?<!sugar.)(?P<price>free)\)?
  {price=money} (for )?(?P<name>[a-z].+)
price_band: under|over|above|below|than|up to|or (more|less)|and (up|above|over)|to|[\d,]+k? plus|\d+$|^per|^a (month|year|week)
option_price: |
  {target} (costs?|is|are|at|should (be|cost)|(is|are) now|now costs?|goes up to) (?P<price><money>|free)( each| now)?
  {target} (costs?|should cost) {price=figure}
  (set|change|make|raise|lower|put|price) {target}( up| down)?( (to|at|cost))? (?P<price><money>|free)
  (set|change|raise|lower) (?P<target>.*price.*) to {price=figure}
  {target}:? {price=money}
  (?P<none><remove>) (?P<target>the price .+)
priced_name:
  start: (the )?prices? (of|for|on|from)|prices?( are)?:?|the(?= )
  end: (?<=\s)(price|tickets?|option|ones?)
total_label: <total_word>
money_label: price|cost|amount|fee|donation|rate|fare
quantity_label: quantity|qty|how many|number of|no\. of|tickets|copies|nights|places|seats|guests|hours
divisible_label: hours|kg|kilos?|lbs?|pounds|metres|meters|litres|liters|miles|km
plain_amount: <money>|<figure>
operators:
  sum: plus|\+
  difference: minus|(?<= )-(?= )
  product: times|multiplied by|(?<= )x(?= )|[*×]
  quotient: divided by|÷|(?<= )/(?= )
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
shorthand:
  remark_on_total:
    if: <total_remark>
    then: |
      (?P<total><total_word>) ?(\((<total_remark>)\)|- (<total_remark>)(?=$|[,;.])) => {total}
say:
  total: Total
