# For planners/usually_required.py.
demands: |
  \*|req(uir\w*|'?d)?|mand[ae]t\w+|compul\w+|oblig\w+|must|necessar\w+|essential|insist\w*|forc\w+|asterisks?|starred
  opt(ional\w*)?|voluntar\w+|skip\w*|blank|empty|anonym\w+|(ha(s|ve)|got) to|needn't|no need|(n't|not) need\w*|not needed
  (need|needs) to (fill|give|answer|enter|provide|be)|without (it|them|giving|filling)|leave (\w+ )?out
  if (\w+ ){1,2}(want|wish|like|prefer|choose|have|has|willing|happy)|if (any|applicable|known|possible)|up to them
opinions: feedback|evaluat\w+|satisf\w+|surveys?|polls?|opinions?|suggestions?|complaints?
enrolling: sign[- ]?ups?|registration|enrol+ment|application|booking|rsvp
own_full_name: |
  (what('s| is) )?(your )?((full|legal) )?name
  (student|pupil|child|participant|attendee|applicant|employee|staff|member|volunteer|customer|patient|visitor|candidate|player)('?s)? (full )?name
part_of_a_name: (your )?((first|last|given|family) name|surname|forename)
second_contact: emergency|alternat\w+|second\w*|backup|other|confirm\w*|manager|supervisor|referee|reference|doctor|fax|friend|guest
