contact:
  title: Contact form
  suggested: yes
  kinds: details request
  cues: contact (us|me|form|page)|get in touch|reach (us|me|out)|(send|leave) (us |me )?(a )?message|general [ei]nquir(y|ies)
  topics: '[ei]nquir(y|ies|e)'
  asks: |
    @contact
    Subject
    Message* = textarea
quote:
  title: Quote request
  kinds: request
  cues: quot(e|ation)|estimate|commission|(project|design|client) brief
  asks: |
    @reach
    Describe the work you need* = textarea
    Location
    Budget
    Preferred start date = date
    Photo or plan = file
lead:
  title: Sales enquiry
  kinds: request details booking
  cues: lead (gen\w*|capture|form)|(capture|collect) leads|demo|call[\s-]?back|franchise|wholesale
  topics: lead|prospect|client|agency|consult(ing|ancy)|coaching
  asks: |
    @contact
    Company
    How can we help?* = textarea
    Best time to talk = Morning / Afternoon / Evening
    @heard
newsletter:
  title: Newsletter sign-up
  kinds: signup
  cues: newsletter|(mailing|e-?mail) list|subscri(be|ber|ption)
  asks: |
    First name
    Email* = email
    I agree to receive emails, and can unsubscribe at any time* = consent
waitlist:
  title: Waiting list
  kinds: signup
  cues: wait(ing)?[\s-]?list|early access|beta|(register|capture|gauge) (their )?interest|pre-?launch|launching (an?|our|my) (\w+ )?(app|product|site|website|service)|coming soon
  asks: |
    @email
    What interests you most? = textarea
    @heard
account:
  title: Account registration
  kinds: signup
  cues: (user|account) (registration|sign[\s-]?up|creation)|(create|open) (an )?account
  asks: |
    @contact
    Password* = password
    Confirm password* = password_confirm
    I accept the terms* = consent
cake:
  title: Cake order
  kinds: order request
  topics: cake|cupcake|bakery|baking
  asks: |
    @reach
    Date needed* = date
    Cake size* = 6 inch / 8 inch / 10 inch / Tiered
    Flavour* = Vanilla / Chocolate / Lemon / Red velvet / Other
    Design and wording = textarea
    Allergies
    Pickup or delivery?* = Pickup / Delivery
    if Delivery: Delivery address* = address
merchandise:
  title: T-shirt order
  kinds: order
  topics: t-?shirt|shirt|hoodie|merch(andise)?|uniform|jersey|kit|swag
  asks: |
    @contact
    Size* = XS / S / M / L / XL / XXL
    Colour
    Quantity* = count
    Text to print
food:
  title: Food order
  kinds: order
  topics: lunch|food|meal|pizza|sandwich|takeaway|takeout|catering
  asks: |
    @name
    Phone = phone
    Date needed* = date
    Your order* = textarea
    Dietary needs = checkboxes: Vegetarian / Vegan / Gluten-free / Halal / Nut allergy
table:
  title: Table reservation
  kinds: booking
  cues: table (booking|reservation)|(book|reserve) a table
  topics: table|restaurant|bistro|caf[eé]|pub|diner
  asks: |
    @reach
    Date* = date
    Time* = time
    Number of guests* = count
    Allergies or special requests = textarea
venue:
  title: Room or hall hire
  kinds: booking request
  cues: (hall|room|venue|court|pitch|desk)s? (\w+ )?(hire[ds]?|book(ed|ing)|reservation|rent(al|ed))
  topics: hall|room|venue|court|facilit(y|ies)
  asks: |
    @reach
    Room or space*
    Date* = date
    Start time* = time
    End time* = time
    Purpose*
    Number of people* = count
    What do you need? = checkboxes: Tables and chairs / Kitchen / Projector / Sound system
stay:
  title: Accommodation booking
  kinds: booking request
  topics: hotel|b&b|bed and breakfast|guest ?house|cottage|cabin|campsite|hostel|accommodation|holiday let|airbnb
  asks: |
    @reach
    Check-in date* = date
    Check-out date* = date
    Number of guests* = count
    Special requests = textarea
appointment:
  title: Appointment request
  kinds: booking request
  topics: appointment|salon|barber|hair\w*|massage|spa|nail|clinic|dentist|physio\w*|doctor|therap(y|ist)|garage
  asks: |
    @reach
    Service or reason for your visit*
    @slot
    Is this your first visit? = yes_no
    @notes
creative:
  title: Studio consultation
  kinds: booking request
  topics: tattoo|photograph(y|er)|photo ?shoot|portrait|videograph(y|er)|dj|florist|make-?up artist
  asks: |
    @reach
    Preferred date* = date
    Describe your idea* = textarea
    Budget
    Reference picture = file
customer_feedback:
  title: Customer satisfaction survey
  kinds: feedback survey
  topics: customer|client|shop|store|restaurant|caf[eé]|hotel|guest|service|product|patient|diner|user|app|website
  asks: |
    Overall, how satisfied are you?* = rating
    How would you rate the quality? = rating
    How would you rate the value for money? = rating
    @recommend
    @improve
    @reply
nps:
  title: Net Promoter survey
  kinds: survey feedback
  cues: nps|net promoter|(would|likely to) recommend
  asks: |
    How likely are you to recommend us?* = scale
    What is the main reason for your score? = textarea
    @reply
testimonial:
  title: Testimonial
  kinds: feedback
  cues: testimonial|success stor(y|ies)|(collect|gather|leave) (\w+ )?reviews?
  asks: |
    @email
    Role or company
    @overall
    Your testimonial* = textarea
    May we publish it with your name?* = yes_no
complaint:
  title: Complaint form
  kinds: report
  cues: complain(t)?|grievance|unhappy|dispute
  asks: |
    @contact
    Order or reference number
    Date it happened = date
    Describe your complaint* = textarea
    What would put it right? = textarea
    Photo or document = file
returns:
  title: Return or refund request
  kinds: request
  cues: refund|rma|warranty|(product|item)s? returns?|returns? (form|request|and exchange)|(return|exchange|send back) (\w+ ){0,2}(item|product|order|purchase|good)
  topics: returns|exchange
  asks: |
    @email
    Order number*
    Item*
    Reason for return* = Wrong size / Damaged or faulty / Not as described / Changed my mind / Other
    What would you like?* = Refund / Exchange / Repair
    if Exchange: What should we send instead?*
    Photo = file
bug:
  title: Bug report
  kinds: report
  cues: bug|crash|glitch|defect
  topics: app|software|website|error
  asks: |
    Summary*
    Describe what happened* = textarea
    Steps to reproduce it = textarea
    Device, browser and version*
    Severity = Minor / Major / I cannot continue
    Screenshot = file
    Email = email
valuation:
  title: Valuation request
  kinds: request
  cues: valuation|trade[\s-]in|sell (us|me)|sell their|consignment|buy[\s-]?back
  asks: |
    @reach
    Item, make and model*
    Age or year
    Condition* = Like new / Good / Fair / Needs repair
    Asking price = amount
    Photo = file
files:
  title: File drop-off
  cues: (send|upload|submit|collect|share)( us| me)?( \w+){0,2} (file|document|photo|picture|artwork|paperwork)|file (upload|drop|request)
  asks: |
    @email
    Company or project
    Upload your file* = file
    A note about it = textarea
referral:
  title: Referral form
  cues: referral|refer (a|an|someone|friends|people)
  asks: |
    Your name*
    Your email* = email
    Name of the person you are referring*
    Their phone = phone
    Reason for the referral* = textarea
    They have agreed to be contacted* = consent
cancellation:
  title: Cancellation request
  kinds: request
  cues: cancellation|cancel (their|a)
  asks: |
    @email
    Booking or account number*
    Date it should end = date
    Reason = Too expensive / No longer needed / Not satisfied / Other
    What could we improve? = textarea
