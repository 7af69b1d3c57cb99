# What the starters in this folder have in common. README.md describes the notation.
kinds:
  feedback: feedback|satisf\w+|evaluat\w+|review|rate|rating|(what|how) (\w+ ){1,3}(thought|think|felt|feel|found|liked|went)|opinion|how (happy|we did|we're doing)|csat|debrief
  survey: survey|questionnaire|poll|research|study|find out|canvass|consultation
  application: appl(y|ies|ication|icant)|recruit\w*|hiring|candidate|audition|try-?out|expressions? of interest
  order: (pre-?)?order|purchase|buy|sell|sale
  booking: book|reserv(e|ation)|appointment|schedul(e|ing)|slot|hire[ds]?|rent(al)?|consultation
  signup: sign(ing)?[\s-]?up|sign (\w+ ){1,2}up|regist(er|ration)|enrol+(ment)?|join|entry|entries|enter|rsvp|attend|take part|put their names? down
  report: report|log|record|flag|declar(e|ation)
  request: request|requisition|ask for|claim|approval|[ei]nquir(y|ies|e)
  details: intake|onboard|details|information|info|new (client|patient|customer)|profile|contact
questions:
  name: Full name*
  contact: |
    Full name*
    Email* = email
    Phone = phone
  reach: |
    Full name*
    Phone* = phone
    Email* = email
  email: |
    Full name*
    Email* = email
  staff: |
    Employee name*
    Department
  child: |
    Child's name*
    Date of birth* = date
  parent: |
    Parent or guardian's name*
    Parent's phone* = phone
    Parent's email* = email
  emergency: |
    Emergency contact name*
    Emergency contact phone* = phone
  medical: |
    Any allergies or medical needs?* = yes_no
    if yes: What should we know?* = textarea
  overall: Overall, how would you rate it?* = rating
  recommend: How likely are you to recommend us? = scale
  improve: |
    What did you like most? = textarea
    What could we improve? = textarea
  reply: |
    Would you like a reply? = yes_no
    if yes: Email* = email
  notes: Anything else we should know? = textarea
  days: "Days available* = checkboxes: Weekday mornings / Weekday afternoons / Weekday evenings / Weekends"
  level: Experience level = Beginner / Intermediate / Advanced
  slot: |
    Preferred date* = date
    Preferred time = Morning / Afternoon / Evening
  urgency: How urgent is it?* = It can wait / Within a few days / Today
  heard: How did you hear about us? = A friend / Social media / Web search / Other
  declaration: I confirm that these details are correct* = consent
