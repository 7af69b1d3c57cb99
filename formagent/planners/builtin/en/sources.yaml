# Earlier forms and attached files.
terms:
  source_ask: ((make|create|build|set up|do|give|(i|we) (need|want))( me)? )?((an?|another)( new)? (\w+ )?(form|one|survey) |another |one |it )?
  source_like: (just |exactly )?(like|(the )?same as|based on|similar to|modell?ed on)|(a )?copy of|copy|reuse|duplicate
  source_kind: form|one|survey|questionnaire|sign[\s-]?up
  source_name: <quoted>|(?!(last|previous|same|following|attached|whole|current)\b)[\w'-]+( (?!(with|and)\b)[\w'-]+){0,4}?
  source_latest: last time('s)?|(the|my) (last|previous|latest) (<source_kind>)
  source_current: this( one| form)|the current (one|form)
  source_file: (this|it|these|the attached|(the|this|my|our) (attached |word |pdf |paper |old |current )?(\w+ ){0,2}(file|document|doc|attachment|questionnaire|form|spreadsheet|pdf))
cues:
  earlier: like|same|based|similar|modell?ed|copy|reuse|duplicate
  source_requests: online|form|file|doc\w*|attach\w*|questionnaire|this|survey|pdf
earlier:
  form: |
    <source_ask>(<source_like>) (the (one|form) from )?last (week|month|year)('s)?( (<source_kind>)| {name=source_name}( (<source_kind>))?)?
    <source_ask>(<source_like>) {latest=source_latest}
    (?=.*\b(another|new)\b)<source_ask>(<source_like>) {current=source_current}
    <source_ask>(<source_like>) (the|my|our) {name=source_name} (<source_kind>)
past_periods:
  week: last week('s)?
  month: last month('s)?
  year: last year('s)?
with_means_add: |
  (but )?(with|plus) {more} => add {more}
# These only ask for the form itself.
source_requests:
  plain: |
    (turn|convert|make|put|digiti[sz]e|import|use|read|recreate|build|see) <source_file>( (into|to|as) an? (online )?(form|survey)| online)?
    (make|create|build)( me)? (an?|the) (new |online )?(\w+ )?(form|survey)( (from|out of|based on) <source_file>)?|an? new form|(here('s| is)|this is|attached is|(i've |i have )?attached) <source_file>|(see )?attached|(based on|from|using|start from) <source_file>
joins_draft: (add|append) (these|this|them|the questions)
say:
  like_form: like the “{name}” form
paper:
  office_part: (for )?(office|official|internal|hr|staff|admin\w*|employer)('s)? use( only)?|to be (completed|filled in) by (hr|the (office|interviewer|employer))
  instruction: (?!.*[_?☐])(please |once |when |complete |return |use |write ).*\b(block (capitals|letters)|(black|blue) (ink|pen)|print clearly|(return|send|post|hand) (it |this form |the (completed )?form )?(back |in )?to)\b.*
