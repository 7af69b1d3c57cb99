patient:
  title: New patient intake
  kinds: details signup
  cues: (medical|health) (history|questionnaire|screening|declaration)|new patient
  topics: patient|clinic|dent(al|ist)|doctor|gp|physio\w*|chiropract\w+|medical|massage|acupuncture
  asks: |
    @reach
    Date of birth* = date
    Reason for your visit* = textarea
    Medical conditions = textarea
    Current medication = textarea
    Do you have any allergies?* = yes_no
    if yes: What are you allergic to?*
    @emergency
    @declaration
counselling:
  title: Counselling intake
  kinds: details
  topics: counsell?(ing|or)|therap(y|ist)|mental health|psycholog\w+
  asks: |
    @reach
    Date of birth* = date
    What would you like support with?* = textarea
    Have you had counselling before? = yes_no
    @days
    @emergency
fitness:
  title: Personal training intake
  kinds: details survey
  topics: personal train(er|ing)|fitness|nutrition\w*|par-?q
  asks: |
    @contact
    Date of birth = date
    Your goals* = checkboxes: Strength / Stamina / Weight loss / Mobility / General health
    @level
    @medical
    @days
pet:
  title: Pet care intake
  kinds: details signup booking
  cues: (dog|cat|pet)[\s-](walk|sitt|board|day ?car)\w*
  topics: dog|cat|pet|vet(erinary)?|groom|kennel|pupp(y|ies)|cattery
  asks: |
    Owner's name*
    Phone* = phone
    Email* = email
    Pet's name*
    Species and breed*
    Pet's age
    Are vaccinations up to date?* = yes_no
    Health or behaviour notes = textarea
waiver:
  title: Activity waiver
  cues: waiver|liability|disclaimer|(informed|participant) consent
  topics: consent
  asks: |
    @contact
    Date of birth* = date
    @emergency
    @medical
    I understand the risks and choose to take part* = consent
    Signature* = signature
photo_consent:
  title: Photo consent
  cues: (photo\w*|media|image|video|model) (release|consent|permission)|(consent|permission) (to|for) (\w+ ){0,2}photo
  asks: |
    Name of the person pictured*
    Email* = email
    May we use photos and video?* = yes_no
    if yes: Where?* = checkboxes: Website / Social media / Print
    Signature, or a parent's if under 18* = signature
dietary:
  title: Allergies and dietary needs
  kinds: details survey
  cues: allerg(y|ies|en)|dietary|food intolerance
  asks: |
    @contact
    Diet = checkboxes: Vegetarian / Vegan / Halal / Kosher / Gluten-free / Dairy-free
    Any allergies?* = yes_no
    if yes: To what, and how severe?* = textarea
    if yes: Medication carried
