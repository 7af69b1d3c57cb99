wedding_rsvp:
  title: Wedding RSVP
  kinds: signup
  cues: wedding (rsvp|guest|invit\w+|repl(y|ies))|(rsvp|coming)\b.*\bwedding
  topics: wedding|getting married|civil partnership
  asks: |
    @email
    Will you attend?* = yes_no
    if yes: Number of guests, including you* = count
    if yes: Meal choice = Meat / Fish / Vegetarian / Vegan
    if yes: Dietary requirements
    if yes: A song that gets you dancing
    A message for the couple = textarea
rsvp:
  title: Party RSVP
  kinds: signup
  cues: rsvp|r\.s\.v\.p|who('s| is| can| will)( be)? (coming|come|attend|make it)|head ?count|guest list
  topics: party|birthday|shower|anniversary|gala|barbecue|bbq|celebration|christening|housewarming|banquet|invit(e|ation)|get-together|leaving do|dinner
  asks: |
    @contact
    Will you attend?* = yes_no
    if yes: Number of guests, including you* = count
    if yes: Dietary requirements
    A message for the host = textarea
reunion:
  title: Reunion reply
  kinds: signup
  cues: (school |class |family )?reunion.*|homecoming
  topics: alumni|old classmates
  asks: |
    @contact
    Year or group
    Will you attend?* = yes_no
    if yes: Number of guests, including you = count
    if yes: Dietary requirements
    What have you been up to? = textarea
event:
  title: Event registration
  suggested: yes
  kinds: signup booking
  topics: event|conference|summit|seminar|symposium|meet-?up|convention|expo|open (day|house|evening)|festival|ticket|retreat|networking|forum
  asks: |
    @contact
    Organisation
    Number of tickets* = count
    Dietary requirements
    Access needs
    @heard
webinar:
  title: Webinar registration
  kinds: signup
  topics: webinar|online (talk|event|session)|live ?stream|info session
  asks: |
    @email
    Organisation
    Job title
    A question for the speaker = textarea
    Send me the recording afterwards = consent
potluck:
  title: Potluck sign-up
  kinds: signup
  cues: pot ?luck|bring[\s-](a[\s-](dish|plate)|and[\s-]share)|who('s| is) bringing|meal train|snack (rota|schedule)
  topics: picnic|bake sale|cook-?out
  asks: |
    @contact
    What kind of dish will you bring?* = Starter / Main / Side or salad / Dessert / Drinks
    Name of the dish*
    How many does it serve? = count
    It contains = checkboxes: Nuts / Gluten / Dairy / Egg / Meat
tournament:
  title: Competition entry
  kinds: signup application
  topics: tournament|competition|championship|league|hackathon|quiz night|pub quiz|trivia|talent show|five-a-side|cup
  asks: |
    @contact
    Age group* = Under 12 / 12 to 17 / Adult
    @level
    Are you entering as a team?* = yes_no
    if yes: Team name*
    if yes: Team members = textarea
    I accept the rules* = consent
race:
  title: Race entry
  kinds: signup
  topics: race|marathon|fun run|charity (run|walk|ride)|\d+ ?km?|triathlon|hike|sponsored walk|runner
  asks: |
    @reach
    Date of birth* = date
    T-shirt size = XS / S / M / L / XL / XXL
    @emergency
    @medical
    I am fit to take part* = consent
submission:
  title: Contest submission
  kinds: signup application
  cues: (photo\w*|art|writing|poetry|story|essay|design|video|film) (contest|competition|submission)|submit (\w+ ){0,2}(work|photo|poem|stor(y|ies)|article)|open call
  topics: contest|submission|anthology|magazine
  asks: |
    @email
    Title of your entry*
    Upload your entry* = file
    Describe it = textarea
    This is my own work* = consent
speaker:
  title: Talk proposal
  kinds: application
  cues: call for (paper|speaker|proposal|talk)|cfp|(talk|session|speaker) (proposal|submission)|abstract|(propose|submit|pitch) (a )?talk
  topics: speaker|presenter
  asks: |
    @email
    Talk title*
    Abstract* = textarea
    Format* = Lightning talk / Talk / Workshop / Poster
    Speaker bio = textarea
vendor:
  title: Stallholder application
  kinds: application signup booking
  topics: vendor|stall(holder)?|exhibitor|booth|trader|food truck|craft fair
  asks: |
    Business name*
    @reach
    What products do you sell?* = textarea
    Stall size* = Single / Double / Vehicle
    Do you need power? = yes_no
    Proof of insurance = file
availability:
  title: Availability poll
  kinds: survey
  cues: availab(ility|le)|(find|pick|agree( on)?|best) (a )?(date|time|day)|when (\w+ ){1,2}free|(day|date|time)s? (works?|suits?)|rota
  asks: |
    @name
    @days
    Dates that you cannot do = textarea
raffle:
  title: Prize draw entry
  kinds: signup
  cues: raffle|giveaway|prize draw|sweepstake|lottery
  asks: |
    @contact
    I am 18 or over and accept the rules* = consent
    Send me news and offers = consent
audition:
  title: Audition sign-up
  kinds: signup application
  cues: audition|casting|try-?out|open mic
  asks: |
    @contact
    Role, part or act*
    Previous experience = textarea
    @days
    Link to a recording = url
carpool:
  title: Lift share
  kinds: signup
  cues: car[\s-]?(pool|share)|(lift|ride)[\s-]?shar(e|ing)|needs? a (lift|ride)
  asks: |
    @reach
    Leaving from*
    Can you drive?* = I can drive / I need a lift
    if I can drive: Spare seats* = count
gift_exchange:
  title: Secret Santa
  kinds: signup
  cues: secret santa|gift (exchange|swap)
  asks: |
    @email
    Gifts you would like* = textarea
    Anything to avoid?
