# Attached questionnaires.
paper:
  office_part: (for )?(office|official|internal|hr|staff|admin\w*|employer)('s)? use( only)?|to be (completed|filled in) by (hr|the (office|interviewer|employer))
  instruction: (?!.*[_?☐])(please |once |when |complete |return |use |write ).*\b(block (capitals|letters)|(black|blue) (ink|pen)|print clearly|(return|send|post|hand) (it |this form |the (completed )?form )?(back |in )?to)\b.*
joins_draft: (add|append) (these|this|them|the questions)
# What a note in brackets after a question may say. The rules under `note_types` are named after types.
notes:
  required: required|mandatory|compulsory
  optional: optional
note_types:
  checkboxes: (tick|select|check|choose) all.*|check ?box(es)?|multi(ple)?[\s-]?select
  select: drop[\s-]?down|select|list
  radio: radio|(single|multiple) choice|(tick|select|choose|circle) one
  yes_no: yes ?/ ?no|y ?/ ?n
  textarea: long (text|answer)|paragraph|textarea
  text: text|short (text|answer)
  scale: (linear )?scale
  file: file( upload)?|upload
  url: url|link
section_number: (part|section) \w{1,4}[.:]?
preamble: ^(dear|thank you|thanks|note:|please (complete|fill|return|read|note|answer)|this (form|survey|questionnaire))
attach_request: (please )?(attach|upload|enclose)
