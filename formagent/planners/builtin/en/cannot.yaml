# Wishes that no form of ours can meet. They are named in the reply, and never become fields.
terms:
  rest_of_piece: ((?! (and|but|then|plus) )[^,;.!?:]|[.:?](?=\S))*
  wish_opening: ((<we>|<people>)( also)? )?(<modal> |needs? to |wants? to )?(also )?(be able to |(let|allow|have|make|get) <people> (to )?)?(automatically )?
  provider: stripe|paypal|venmo|alipay|wechat pay|apple pay|google pay
  service: google (sheets?|calendar|drive|docs?)|(my|our|their) (calendar|crm|spreadsheet)|slack|teams|salesforce|hubspot|mailchimp|zapier|notion|airtable|outlook|zoom

cues:
  cannot: |
    pay\w*|charg\w+|checkout|money|fees?|deposits?|<provider>|sms|texts?|whatsapp|remind\w*|notif\w+|alert|e-?mails?|https?|www|link|<service>|(re)?captcha|translat\w+|bilingual|otp|verif\w+
    log ?in|sign in|print|certificates?|invoices?|clos(es|ing)|deadline
cannot:
  payment: |
    <wish_opening>(take|accept|collect|process|handle|add|support|enable)(s|ing)? (an? |the |their )?((credit |debit )?card |online |<provider> )?payments?(?! (method|type|option|reference|date|amount|details|status|proof|receipt|preference|confirmation|screenshot|field|question))<rest_of_piece>( with <provider>)?
    <wish_opening>(take|accept|collect|process)(s|ing)? (an? |the )?(\S+ )?(money|fees?|deposits?|(credit )?cards|donations) (online|by card|via|through|with <provider>|up ?front)<rest_of_piece>
    <wish_opening>pay(?![^,;.]* or )( \S+| the \w+)? (online|(by|with|via|through|using) ((a |their )?(credit |debit )?card|<provider>))<rest_of_piece>
    <wish_opening>charge (<people>|their card|(a )?[$£€]?\d)<rest_of_piece>
    (an? )?(online|card|credit card|<provider>) (payments?|checkout|integration)|payments? (by|via|through|with) ((credit )?card|<provider>)|(connect|integrate|hook)( it)?( up)? (to |with )?<provider>
  messages: |
    <wish_opening>send(s|ing)? (\S+ ){0,3}(sms|text( messages?)?s?|whatsapp|reminders?|notifications?|an? e-?mail|certificates?|invoices?)(?! (address|field|box))<rest_of_piece>
    <wish_opening>(text|sms|whatsapp|notify|alert|remind|e-?mail) (me|us|them|everyone|people|(the|each|every) (parent|attendee|applicant|guest|customer|organi[sz]er|manager|team)s?)\b<rest_of_piece>
    (an? )?(sms|text message) (reminders?|confirmations?|verification)
    <wish_opening>verify (\S+ ){1,3}(by|with|via) (an? )?(sms|text|otp|code)<rest_of_piece>
  link: |
    <wish_opening>(open|read|fetch|visit|import|look at|go to|see|scrape|copy|use|get|take|pull|recreate|rebuild|convert)\b[^,;]{0,60}?(https?://|www\.)\S+
    (open|read|fetch|visit|follow) (this|that|the) link
    (https?://|www\.)\S+
  other: |
    <wish_opening>(sync|connect|integrate|link|post|push|send|save|export|add)(s|ing)? (\S+ ){0,3}(to|with|into) (an? )?(<service>)<rest_of_piece>
    <wish_opening>((add|use|include) )?(an? )?(re)?captcha<rest_of_piece>
    <wish_opening>translate\b<rest_of_piece>|make (it|<this_form>) bilingual
    <wish_opening>(require|force) (<people> to )?(an? )?(log ?in|sign in)<rest_of_piece>
    (<whole_form> (<will> )?closes?|closes|closing) (on|at|the|an?|\w+ (days?|weeks?|hours?)|before|after)\b<rest_of_piece>
