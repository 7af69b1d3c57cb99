# Common fields and their other names. A name here is the same in every language.
concepts:
  name: (full |your )?names?
  first_name: (first|given) ?name|forename
  last_name: (last|family) ?name|surname
  username: user ?name
  email: e-?mail( address(es)?)?s?|emial
  phone: |
    ((tele|cell ?|mobile )?phone|mobile|cell|tel)( (numbers?|no\.?|#))?|contact number
    telephone number|cell number
  password: password|pwd?
  address: (home |postal |mailing |street )?address
  postcode: post(al)? ?code|zip( ?code)?
  birth: date of birth|dob|birth ?(date|day)
  age: age
  gender: gender|sex
  company: (company|organi[sz]ation)( name)?|employer
  job: job title|occupation
  message: message|msg
  subject: subject
  comments: comments?|notes|remarks
  website: web ?site|url
  resume: cv|r[eé]sum[eé]
  quantity: quantity|qty
  signature: signature
  pupil: child|pupil|student|kid
  city: city
  country: country

# The type that a label implies. The first rule that fits decides; "text/…" is one more rule for text.
implies:
  password_confirm: (confirm|repeat|re-?enter|re-?type|verify)\w*( (the|your|new))* password|password (confirm\w*|again|repeat)
  consent: ^(i |they )?(agree|accept|consent|acknowledge|certify|confirm|understand)\w*|^i (have read|give|am over|authori[sz]e)|terms|privacy policy|consent|agreement$|^permission (to|for)|^(happy|ok|okay) (to|for) (be|us)|opt[\s-]?in|waiver$|^(subscribe|sign up) (to|for)|remember me
  scale/question: how (likely|satisfied|happy|easy|useful|helpful)|nps|net promoter|likelihood
  rating/question: ^how (would|do) you rate
  yes_no: or not$|^(whether|if(?! (yes|no|so|not)\b))|^(do|does|did|are|is|was|were|have|has|will|would|can|could|should|may) (?!.*\b(comments|suggestions|feedback|anything (else|we|you)|describe|tell us)\b)\w+
  number/question: ^how (many|old)|^how much (?!did you (enjoy|like))|number of|no\. of
  textarea/question: ^(main )?reasons? (for|why)|^(why|describe|explain|tell us|anything)|^(what|how) (\w+ ){0,3}(could|can|should|went|did you (like|enjoy|think))|^please (describe|explain|tell|list)
  password: password|passcode|passphrase
  email: e-?mails?(?! (subject|preferences?|updates|body|frequency))
  phone: ((tele|cell)?phone|mobile|cell|tel|whatsapp|landline|fax)(?! (model|brand|type|make|app|case))|(contact|emergency|callback|daytime|best) (numbers?|no)|number (to|we can) (ring|call|text|reach)|phones|^number$
  url: url|web ?site(?! (feedback|name))|links?$|link|linkedin|homepage|github( profile)?$|portfolio$
  text/about: ^(title|name|caption) (of|for)
  signature: signature|sign here|^(they |you )?sign( (it|off|the form|at the (end|bottom)))?$|^signed$
  file: upload|attachments?|(photo|foto|pic|picture|image|screenshot|headshot|logo|scan|file|document|receipt|recording)s?$|cv|r[eé]sum[eé]|^(photo|foto|pic|picture|copy|scan|proof) of
  datetime: date (and|&) time|date ?/? ?time
  date: dates?(?! range)|dob|birthday|deadline|expiry|(first|last)( working)? day|^check[\s-]?(in|out)$|^when$|^available (from|until)$|^(needed|due|required) by$|^day (it('s)?|you|of)|anniversary
  time: (?<!full-)(?<!part-)(?<!first )(?<!next )(?<!last )time(?! (zone|slot|spent|off|in (minutes|mins|hours|seconds|days)))
  rating: rating|stars?|^rate(?! (per|of))|satisfaction|(overall|quality|service|taste) score
  text/identifier: (ip|mac|wallet) address|names?$|id$|code$|title$|(order|ticket|account|room|serial|reference|id|student|employee|passport|policy|invoice|membership|licen[cs]e|registration|flight|card) (number|no)
  address: address
  number: |
    age(?! (group|range))|quantity|qty|amount|price|cost|budget|salary|income|total|count|headcount|weight|height|miles|mileage|copies|seats|servings|distance|gpa|temperature|(hourly|day) rate|rate per|how long|duration|donation$|hours|minutes|years|(party|group|household|team|family) size|^(guests|attendees|adults|children|tickets|nights|people)$|year$
    ^score|scores?$|points|goals scored|lit(re|er)s|gallons|odometer|reading$|kilomet(re|er)s|km|kg|lbs|in (feet|inches|met(re|er)s|cm|pounds|dollars|euros|days|weeks|months)|how (high|tall|far|heavy|wide|deep)|in [$£€]|fee|percentage|capacity|units|^pages|^(bags|rooms|bedrooms|beds|kids|players|places|portions|plates|laps|steps walked)$
    (milli|centi|kilo)?(met(re|er)|gram)s|mins|runtime|passengers|attendance|(monthly|weekly|daily|annual) (visitors|users|views|revenue|sales)|followers|subscribers|(most|much) .*(spend|pay)|serves
  textarea: |
    comments?|message|msg|description|notes?|feedback|suggestions?|remarks|details|bio(graphy)?|summary|abstract|reasons?|justification|explanation|cover letter|experience|^question$|questions|concerns?|requests|requirements|instructions|steps|testimonial|review|advice|thoughts|brief|story|statement|essay|improve\w*|motivation|information|enquiry|inquiry|complaint
    strengths|weaknesses|goals|objectives|symptoms|observations|findings|recommendations|reflection|proposal|ideas?$|history|highlights|challenges|blockers|achievements|action taken|what happened|agenda
implies_choice:
  checkboxes: all that apply|which (shifts|evenings|slots|dates|times|classes|languages|items|areas|subjects|days|ones|sessions|topics|activities|features|services)|interests|toppings|skills
  ranking: ^rank|in order of

# Labels speak to the respondent.
relabel: |
  (whether|if)( or not)? (they|you)('re| are) {rest} => Are you {rest}?
  (whether|if)( or not)? (they|you)'ve {rest} => Have you {rest}?
  (whether|if)( or not)? (they|you)'d {rest} => Would you {rest}?
  (whether|if)( or not)? (they|you)'ll {rest} => Will you {rest}?
  (whether|if)( or not)? (they|you) {verb=auxiliary} {rest} => {verb} you {rest}?
  (whether|if)( or not)? (they|you) have {rest=participle} => Have you {rest}?
  (whether|if)( or not)? (they|you) {rest=present} => Do you {rest}?
  {what=wh_phrase} (they|you)('re| are) {rest} => {what} are you {rest}?
  {what=wh_phrase} (they|you)'d {rest} => {what} would you {rest}?
  {what=wh_phrase} (they|you) {verb=auxiliary} {rest} => {what} {verb} you {rest}?
  {what=wh_phrase} (?<!do )(?<!did )(?<!would )(they|you) {rest=present} => {what} do you {rest}?
  {what=wh_phrase} (they|you) liked {rest} => {what} did you like {rest}?
  how (they|you) heard {rest} => How did you hear {rest}?
relabel_consent: |
  (they|you) {rest} => I {rest}
  (agree(ing)?|agreement) {rest} => I agree {rest}
  accept(ing)? {rest} => I accept {rest}
second_person: |
  their => your
  they're => you're
  they've => you've
  they => you
  them => you
usual_options: gender => Female, Male, Other, Prefer not to say
terms:
  auxiliary: can|will|would|could|were
  participle: (\w+ed|been|ever|done|taken|had)\b.*
  present: (have|need|want|own|like|prefer|plan|use|live|work|agree|require|eat|think|know|stay|get|take|drive|speak|play|feel|pay|mind|wish)\b.*
  wh_phrase: (what|which|who|when|where|why|how)( \w+){0,4}?
yes_and_no: yes/no|no/yes|y/n
other_option: other|something else
