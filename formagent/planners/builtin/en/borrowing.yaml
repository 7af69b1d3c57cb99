# A new form with the options of an earlier one, for borrowing.py.
terms:
  attended_noun: (workshop|session|talk|course|track|seminar|tutorial|lecture|tour)s?|class(es)?|activit(y|ies)
  borrowed_noun: <attended_noun>|(?!(questions|fields|options|choices|settings|as|reasons|things|lines|users|students|customers|guests|attendees)\b)[a-z]+s
  borrowed_for: (for|about|on|of|covering|using|(?P<leads>with)|(that|which) (uses|covers|lists)|(re-?)?use|keep|copy)
  borrowed_from: ( (list|options|choices|names))?( (as )?(before|above|earlier|last time)| (as( in| on)?|from|in|on) (the|my|our|this|that) (\w+ ){0,4}?(form|(registration|sign[\s-]?up)( form)?|one))?
borrowing:
  options: |
    (, ?(and )?)?((<borrowed_for>) )?(the |those |these )?(?P<same>same) {noun=borrowed_noun}<borrowed_from>
    (, ?(and )?)?((<borrowed_for>) )?(each of )?(those|these) {noun=attended_noun}(?! ?[:(])
    (, ?(and )?)?(<borrowed_for>) (the|our|my) {noun=attended_noun}(?= (list|from|above|in the .*form))<borrowed_from>
    (for|about|on) (our|my) {noun=attended_noun}(?<=s)(?=$|[,.?])
  new_form: survey|questionnaire|poll|(feedback|evaluation|rating|review|another|new|separate|second) form
  edit: ^(please )?(add|remove|delete|rename|change|move)\b(?! an?( new)?( \w+)? (survey|form))|(this|the current) (form|survey)
  feedback: feedback|evaluat\w+|satisf\w+|post-\w+|follow[\s-]?up|went|rat(e|ing)|review|thought
  attended: <attended_noun>
  plain_name: ((another|new|separate) )*((feedback|evaluation|satisfaction) )?(form|survey|questionnaire)( for feedback)?|untitled form|(\w+ )?feedback|course evaluation
  singular: |
    {stem}ies => {stem}y
    {stem}sses => {stem}ss
    (?P<stem>.+[^s])s => {stem}
say:
  feedback_request: a feedback survey
  then_asks: ' with'
  attended_label: Which {noun} did you attend?
  feedback_name: '{noun} feedback'
