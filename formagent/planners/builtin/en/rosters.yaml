# For planners/attached_rosters.py.
terms:
  a_roster: ((a|the|my|our|this) )?([\w-]+ ){0,2}(rosters?|(class|student|pupil|staff|member|name) lists?|list of (\w+ )?(students|pupils|staff|members|people|names))( (of|for) [\w -]{1,30})?
  the_file: (this|these|it|them|everyone|the attach\w+)( (in|on|from) (this|the))?( (file|sheet|spreadsheet|list|people|names|students|pupils))?
  politely: (and |also |please |can you |could you |now )*
attached_roster: |
  <politely>(here('s| is| are)|this is|attached is|i('ve| have)? attached|use|import|upload|load|add|set up) <a_roster>( from <the_file>)?( please)?
  <politely>(use|add|import|set|put|load) <the_file> (as|to|on|into|for) <a_roster>( please)?
  ((the|my|our) )?(class )?(roster|class list)( (is )?attached)?
