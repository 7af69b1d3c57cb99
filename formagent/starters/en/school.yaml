trip:
  title: School trip permission
  kinds: signup
  cues: permission (slip|form)|(field|school|class) trip|parent(al)? (consent|permission)|(parents|guardians|carers) (\w+ ){0,3}(give|sign|grant) (their )?(consent|permission)|excursion
  topics: permission|outing
  asks: |
    Student's name*
    Class*
    @parent
    @medical
    Lunch = Packed lunch from home / School packed lunch
    I give permission for my child to take part* = consent
    Parent's signature* = signature
camp:
  title: Children's camp registration
  kinds: signup booking application
  topics: camp|holiday club|after[\s-]school|kid|child(ren)?|youth|junior|scout|sunday school|vbs|little league|toddler|breakfast club
  asks: |
    @child
    @parent
    @medical
    Who may collect your child?
    May we take photos of your child?* = yes_no
    I give permission for my child to take part* = consent
enrolment:
  title: School enrolment
  kinds: signup application details
  cues: admission|(school|student|nursery|daycare|preschool) (enrol+ment|registration)|new (student|pupil)
  topics: nursery|day ?care|pre-?school|kindergarten|childcare|pupil
  asks: |
    @child
    Year or grade*
    Start date = date
    Previous school
    @parent
    Home address* = address
    @medical
course:
  title: Class sign-up
  kinds: signup booking
  topics: class|course|workshop|lesson|training|yoga|pilates|bootcamp|masterclass|pottery
  asks: |
    @contact
    Which class or session?*
    @level
    What do you hope to learn? = textarea
course_feedback:
  title: Course evaluation
  kinds: feedback survey
  topics: course|class|lesson|training|workshop|teach(er|ing)|lecture|module|term|semester|instructor|student|seminar
  asks: |
    Overall, how would you rate the course?* = rating
    How clear was the teaching? = rating
    How useful were the materials? = rating
    The pace was = Too slow / About right / Too fast
    @improve
parents_evening:
  title: Parent-teacher meeting
  kinds: booking signup
  cues: parent[\s/-]teacher|parents'? evening|meet the teacher
  asks: |
    Student's name*
    Class*
    @parent
    @slot
    Meeting* = In person / Video call / Phone call
    What would you like to discuss? = textarea
absence:
  title: Student absence note
  kinds: report request
  cues: (student|pupil|child|kid|school)\b.{0,30}\b(absen(ce|t)|off sick)|absence note|absen(ce|t)\b.{0,30}\b(student|pupil|child|school|parent)
  asks: |
    Student's name*
    Class*
    First day of absence* = date
    Expected return date = date
    Reason* = Illness / Medical appointment / Family matter / Other
    Parent or guardian's name*
    Parent's phone* = phone
homework:
  title: Assignment hand-in
  cues: homework|assignment|coursework|hand in
  asks: |
    Student's name*
    Class*
    Assignment title*
    Upload your work* = file
    A note for the teacher = textarea
scholarship:
  title: Scholarship application
  kinds: application request
  cues: scholarship|bursar(y|ies)|financial aid|fellowship|hardship fund
  asks: |
    @contact
    School or college*
    Course of study*
    Grades or GPA
    Why are you applying?* = textarea
    Transcript = file
    @declaration
tutoring:
  title: Tutoring enquiry
  kinds: request booking details
  topics: tutor|tuition|private lesson
  asks: |
    @parent
    Student's name*
    Year or grade*
    Subjects*
    Lessons = In person / Online / Either
    @days
    What would you like help with? = textarea
attendance:
  title: Attendance sheet
  cues: attendance|roll call|sign[\s-]in sheet|take the register
  asks: |
    @name
    Class or group
    Date* = date
    Attending* = In person / Online
quiz:
  title: Class quiz
  cues: (class|general knowledge|sample|example|trivia) quiz|quiz(?! night| team)
  asks: |
    Name*
    Which planet is closest to the Sun? = Venus / Mercury / Mars => Mercury
    Which of these are mammals? = checkboxes: Whale / Shark / Bat / Penguin => Whale / Bat
    Is the Nile in Asia? = yes_no => no
    What is 7 × 8? = number => 56
    What is the capital of Japan? => Tokyo
