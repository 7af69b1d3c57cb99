volunteer:
  title: Volunteer sign-up
  kinds: signup application
  topics: volunteer|helper|help out|mentor|steward|marshal|clean-?up
  asks: |
    @reach
    @days
    How would you like to help? = textarea
    Skills or experience = textarea
    Are you 18 or over?* = yes_no
    if no: Parent or guardian's phone* = phone
membership:
  title: Membership application
  kinds: signup application
  topics: member(ship)?|club|society|gym|association|choir|library card
  asks: |
    @contact
    Date of birth = date
    Address = address
    Membership type* = Adult / Junior / Family / Concession
    I agree to follow the rules* = consent
donation:
  title: Donation pledge
  cues: donat(e|ion|ing)|pledge|donor
  topics: fundrais(er|ing)
  asks: |
    @contact
    Amount* = amount
    How often?* = Once / Monthly / Yearly
    May we thank you by name? = yes_no
    Message = textarea
sponsor:
  title: Sponsorship enquiry
  kinds: request application
  cues: sponsor(ship)?(?!ed)|partnership|advertis(e|er)
  asks: |
    Company name*
    @contact
    What could you offer?* = checkboxes: Money / Goods or prizes / Services / Not sure yet
    Budget
    Message = textarea
grant:
  title: Grant application
  kinds: application request
  cues: (bid|apply) for (funding|money)
  topics: grant|funding
  asks: |
    Organisation*
    @contact
    Project title*
    Describe the project and whom it helps* = textarea
    Amount requested* = amount
    Budget = file
    @declaration
prayer:
  title: Prayer request
  kinds: request
  cues: prayer|pray for
  asks: |
    Your name, if you wish
    Your prayer request* = textarea
    Who may see it?* = The prayer team only / The whole congregation
    @reply
adoption:
  title: Pet adoption application
  kinds: application
  cues: adopt(ion)?|foster|rehom(e|ing)
  asks: |
    @reach
    Which animal are you interested in?*
    Do you own or rent your home?* = Own / Rent
    if Rent: Does your landlord allow pets?* = yes_no
    Who lives with you, including other pets?* = textarea
    Your experience with animals = textarea
tenancy:
  title: Rental application
  kinds: application
  cues: (rental|tenancy) application
  topics: tenan(t|cy)|flat|apartment|lease|lodger|landlord|(room|flat|house)mate
  asks: |
    @reach
    Current address* = address
    Move-in date* = date
    Number of occupants* = count
    Employer
    Monthly income = amount
    Do you have pets? = yes_no
    if yes: What kind, and how many?
    Previous landlord or other reference
maintenance:
  title: Repair request
  kinds: request report
  cues: maintenance|repair|leak|broken|work order|pothole|fly-?tipping|street ?light|graffiti|needs? fixing
  topics: fault|tenant|resident
  asks: |
    @reach
    Address, flat or room*
    Type of problem* = Plumbing / Electrical / Heating / Appliance / Other
    Describe the problem* = textarea
    @urgency
    Photo = file
    May we come in while you are out? = yes_no
lost:
  title: Lost and found
  kinds: report
  cues: lost (and|&) found|(lost|missing) (property|item|pet|thing)|(things|items|belongings) (\w+ ){0,2}(left|lost)
  asks: |
    @reach
    Did you lose it or find it?* = Lost / Found
    Describe the item* = textarea
    Location
    Date = date
    Photo = file
petition:
  title: Petition
  cues: petition|open letter|(collect|gather) signatures
  asks: |
    @email
    Town or postcode
    Why does this matter to you? = textarea
    Add my name in support* = consent
vote:
  title: Vote
  cues: vot(e|ing)|ballot|election
  asks: |
    @name
    Your vote* = For / Against / Abstain
    Comments = textarea
