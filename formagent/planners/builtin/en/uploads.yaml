# What an upload on a draft takes, for wishes/uploads.py.
terms:
  too_big: (bigger|larger|more|greater) than|over|above|exceed(s|ing)?
cues:
  uploads: <bracketed>|(<file_kind>)s?|\d+ ?(mb|megs?|megabytes?|kb)
uploads:
  limits: .+
# Each rule is one document, with its other names.
documents:
  cv: cvs?|r[eé]sum[eé]s?|curriculum vitae
  cover_letter: cover(ing)? letters?
  portfolio: portfolios?
  certificate: certificates?
  transcript: transcripts?
  receipt: receipts?
  invoice: invoices?
  essay: essays?
  abstract: abstracts?
document_labels: |
  cvs? => CV
  {name}s => {name}
upload_words:
  size: (<figure>) ?(mb|megs?|megabytes?|kb)
  demand: (must|needs? to|ha(s|ve) to|should) (upload|attach|send|submit|provide|include)|required|mandatory|compulsory|require
  condition: (if|when|unless|whoever|who)\b[^.;]*$
  filler: |
    (don'?t|do not|never) (allow|accept|take)(?=.*(<too_big>))|(reject|refuse|block)(?=.*(<too_big>))|(<negator>)( be| go)? (<too_big>)|(?<=  )(<too_big>)(?=.*anything)|anything (that isn'?t|that is not|that's not|but|other than|except)
    <people>|<we>|<modal>|(i|we)'d|like|want|need|also|please|let|have|get|ask|add|include|make|set|sure|require[ds]?|mandatory|compulsory|give|put|keep|collect
    upload(s|ed|ing)?|attach(ed|ments?|ing)?|send|submit|provide|accept(s|ed)?|allow(s|ed)?|take|limit(ed)?|restrict(ed)?|cap(ped)?|files?|format|documents?|docs?|field|question|box|place|somewhere|size|type
    an?|the|their|there|your|its|it|them|be|is|are|as|in|of|to|for|at|on|and|or|with|but|only|just|each|up|under|below|less|smaller|than|within|most|max(imum)?|tops
