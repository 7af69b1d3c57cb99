# Named for the kinds. Each stands behind the more specific starters of its kind.
feedback:
  title: Feedback form
  suggested: yes
  asks: |
    @overall
    @recommend
    @improve
    @reply
application:
  title: Application form
  asks: |
    @contact
    Why are you applying?* = textarea
    Relevant experience = textarea
    Supporting document = file
    @declaration
order:
  title: Order form
  asks: |
    @reach
    Item*
    Quantity* = count
    Date needed = date
    Pickup or delivery?* = Pickup / Delivery
    if Delivery: Delivery address* = address
    @notes
booking:
  title: Booking form
  asks: |
    @reach
    What would you like to book?*
    @slot
    Number of people = count
    @notes
signup:
  title: Sign-up form
  asks: |
    @contact
    @heard
    @notes
survey:
  title: Short survey
  asks: |
    Age group = Under 18 / 18 to 34 / 35 to 54 / 55 or over
    Overall, how satisfied are you with things as they are?* = rating
    What matters most to you? = textarea
    What could we improve? = textarea
    @reply
report:
  title: Report form
  asks: |
    @email
    Date* = date
    Location
    Describe what happened* = textarea
    Photo or document = file
request:
  title: Request form
  asks: |
    @contact
    Describe what you need* = textarea
    Date needed = date
    @urgency
details:
  title: Contact details
  asks: |
    @contact
    Address = address
    @notes
