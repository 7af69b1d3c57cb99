# A number of pages for a draft, among words that add nothing to it.
terms:
  page_talk: |
    <we>|<modal>|(i|we)'d|like|want|need|have|has|make|split|spread|break|d[ie]vided?|put|turn|do|use|lay|paginate|organi[sz]e|arrange|chop|cut|show|go|be|is|broken|laid
    them|all|everything|the|whole|thing|questions|fields|up|out|into|over|across|on|onto|in|as|to|an?|of|long|total|instead|wizard|application|maybe|about|exactly|better|best|nicer|good|great|instead of one|rather than one|than one
cues:
  page_count: pages?|steps?|screens?|parts|pager
page_count:
  pages: ((<page_talk>) )*{count=figure}[ -]?((separate|different|short|shorter) )?(page[sr]?|steps?|screens?|parts)( (<page_talk>))*
