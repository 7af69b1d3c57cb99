job:
  title: Job application
  kinds: application
  cues: (job|employment) appl\w+|(we're|we are|now) hiring|vacanc(y|ies)|job (opening|posting|ad)|careers? page
  topics: job|position|role|hiring|recruit\w*|barista|cook|chef|driver|developer|engineer|assistant|manager|staff|waiter|cv|resume|part[\s-]time
  asks: |
    @reach
    Position*
    Relevant experience* = textarea
    CV or résumé* = file
    Earliest start date = date
    Do you have the right to work here?* = yes_no
internship:
  title: Internship application
  kinds: application
  topics: intern(ship)?|apprentice(ship)?|placement|work experience|graduate scheme
  asks: |
    @contact
    School or university*
    Field of study*
    Earliest start date* = date
    Why would you like to join us?* = textarea
    CV or résumé* = file
leave:
  title: Time off request
  kinds: request application booking report
  cues: time[\s-]off|days? off|pto|(annual|sick|parental) leave|(leave|holiday|vacation) (request|form|application)|(request|book|for) (leave|holiday|vacation)
  topics: leave|vacation|absence|sickness
  asks: |
    @staff
    Type of leave* = Holiday / Sick leave / Parental leave / Unpaid leave / Other
    Start date* = date
    End date* = date
    Manager*
    Reason or handover notes = textarea
expenses:
  title: Expense claim
  kinds: request report
  cues: expense|reimburs\w+|mileage|petty cash|claim (\w+ )?back|out of pocket
  topics: receipt
  asks: |
    @email
    Expenses* = group
    - Date of expense* = date
    - Category* = select: Travel / Meals / Accommodation / Supplies / Other
    - Description*
    - Amount* = amount
    - Receipt* = file
    Total = sum: Amount
    @declaration
timesheet:
  title: Weekly timesheet
  kinds: report
  cues: time ?(sheet|card)|(log|record|track|submit|report) (\w+ ){0,2}hours|hours worked|overtime
  asks: |
    @name
    Week starting* = date
    Project or client
    Hours worked* = amount
    Overtime hours = amount
    Work done = textarea
    @declaration
travel:
  title: Travel request
  kinds: request application
  cues: business (trip|travel)|travel (request|approval|authori[sz]ation)
  topics: travel
  asks: |
    @staff
    Destination*
    Departure date* = date
    Return date* = date
    Purpose of the trip* = textarea
    Estimated cost = amount
    Do you need a hotel? = yes_no
    if yes: Number of nights = count
purchase:
  title: Purchase request
  kinds: request
  cues: purchas(e|ing) (request|order|approval)|requisition|procurement
  topics: supplies|stationery
  asks: |
    @staff
    Item*
    Quantity* = count
    Estimated cost* = amount
    Reason* = textarea
    Date needed = date
it_support:
  title: Support ticket
  kinds: request report
  cues: help ?desk|(it|tech|technical|customer) support|support (ticket|request|form)|it (ticket|request|issue|problem|help)
  topics: support|printer|computer|wi-?fi
  asks: |
    @email
    What is it about?* = Account or password / Device / Software / Network / Other
    Describe the problem* = textarea
    @urgency
    Screenshot = file
equipment:
  title: Equipment loan
  kinds: request booking
  cues: borrow|lend|(equipment|laptop|device|tool|book) (loan|check[\s-]?out|sign[\s-]?out)|(sign|check) out (\w+ )?(equipment|laptop|tool)
  topics: equipment|laptop|projector
  asks: |
    @email
    Item borrowed*
    Asset number
    Date taken* = date
    Return date* = date
    I will return it in good condition* = consent
incident:
  title: Incident report
  kinds: report
  cues: incident|accident|near[\s-]miss|injur(y|ies)|hazard|safeguarding|bullying|whistleblow\w*
  topics: safety
  asks: |
    Your name*
    Date and time* = datetime
    Location*
    Describe what happened* = textarea
    Was anyone hurt?* = yes_no
    if yes: Who was hurt, and what care was given?* = textarea
    Witnesses
    Action taken = textarea
    Photo = file
new_starter:
  title: New employee details
  kinds: details
  cues: new (hire|starter|employee|joiner|staff)|(employee|staff) (onboarding|details|information)
  asks: |
    @reach
    Date of birth* = date
    Home address* = address
    Job title*
    Start date* = date
    @emergency
emergency:
  title: Emergency contacts
  kinds: details
  cues: emergency contact|next of kin|in an emergency
  asks: |
    Your name*
    @emergency
    Relationship to you*
    Another phone number = phone
    @medical
engagement:
  title: Staff survey
  kinds: survey feedback
  cues: morale|pulse (survey|check)|(employee|staff) engagement
  topics: employee|staff|team|workplace|colleague
  asks: |
    Department
    Overall, how satisfied are you at work?* = rating
    How well does your manager support you? = rating
    Your workload is = Too light / About right / Too heavy
    How likely are you to recommend working here? = scale
    @improve
appraisal:
  title: Performance review
  kinds: feedback
  cues: performance (review|evaluation)|appraisal|self[\s-](assessment|evaluation|review)|360|peer (review|feedback)
  asks: |
    @staff
    Review period*
    Overall performance rating* = rating
    Main achievements* = textarea
    Areas to improve = textarea
    Goals for the next period = textarea
exit:
  title: Exit interview
  kinds: survey feedback
  cues: exit (interview|survey)|off-?boarding|leaver|resign\w*|why (\w+ ){1,2}(leav(e|ing)|quit)
  asks: |
    @staff
    Last working day = date
    Main reason for leaving* = New opportunity / Pay / Management / Workload / Personal / Other
    Overall, how would you rate your time here?* = rating
    @improve
nomination:
  title: Award nomination
  cues: nominat(e|ion|ing)|nominee|of the (month|year)(?= award| form|$)|kudos|shout-?out
  topics: award|recognition
  asks: |
    Nominee's name*
    Their team or role
    Why do they deserve it?* = textarea
    Your name*
    Your email = email
suggestion:
  title: Suggestion box
  cues: suggest(ion)?|idea box|(submit|share|collect|send|gather) (\w+ )?ideas|feature request|request (new )?features
  asks: |
    Your idea in one line*
    Describe your suggestion* = textarea
    Your name, if you wish
    @reply
visitor:
  title: Visitor sign-in
  kinds: signup report
  cues: visitors?'? (log|book|sign[\s-]?in|check[\s-]?in|registration)|(sign|check) in (at|when)
  topics: visitor|front desk
  asks: |
    @name
    Company
    Phone* = phone
    Who are you visiting?*
    Date and time of arrival* = datetime
    Car registration
access:
  title: Software or access request
  kinds: request
  topics: software|access|licen[cs]e|vpn|new (laptop|hardware)
  asks: |
    @staff
    Software or system*
    Reason* = textarea
    Date needed = date
    Approving manager*
shift:
  title: Shift swap request
  kinds: request
  cues: shift (swap|change|cover|trade)|(swap|trade) shift
  asks: |
    @staff
    Date of the shift* = date
    Start time* = time
    Who will cover it?*
    Reason
inspection:
  title: Inspection checklist
  kinds: report
  cues: inspection|audit|(safety|vehicle|daily|cleaning) check(list)?
  asks: |
    Inspector's name*
    Date* = date
    Location or item*
    Is everything in order?* = yes_no
    if no: Describe the problem* = textarea
    if no: Photo = file
    Signature = signature
security_quiz:
  title: Security awareness quiz
  cues: (security|cyber\s?security|phishing)( awareness| training)? (quiz|test)
  asks: |
    Name*
    An email asks you to confirm your password. What do you do? = Follow its link / Report it / Reply to ask why => Report it
    Which are signs of phishing? = checkboxes: Pressure to act at once / An unexpected attachment / Your team's usual weekly agenda => Pressure to act at once / An unexpected attachment
    Is it safe to use one strong password everywhere? = yes_no => no
    You find a USB stick in the car park. What do you do? = Hand it to IT / Plug it in to find its owner / Keep it => Hand it to IT
