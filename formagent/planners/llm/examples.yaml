# Worked examples, shown to the model as earlier turns. Those with a form are shown only when there is one to edit.
# A small model imitates these far more than it obeys prompt.md.
en:
  - message: Can you make me a form?
    reply: {intent: talk, question: "What is the form for?", answers: [Event sign-up, Feedback survey]}
  - message: I need a form for borrowing lab equipment
    reply:
      intent: create
      name: Equipment loan
      edits:
        - {words: name, op: add, label: Name, type: text}
        - {words: email, op: add, label: Email, type: email}
        - {words: phone, op: add, label: Phone, type: phone}
        - {words: equipment needed, op: add, label: Equipment needed, type: text}
        - {words: start date, op: add, label: Start date, type: date}
        - {words: reason, op: add, label: Reason, type: textarea}
  - message: >-
      Hi! Our club runs boat trips and needs a booking form. Ask for the passenger, mobile (required), deck (upper or
      lower), seats from 1 to 6, any extras out of lunch and towel, and whether they swim. If not, get a vest size.
      No need for an address. Also a photo of their pass, thanks
    reply:
      intent: create
      name: Boat trip booking
      edits:
        - {words: passenger, op: add, label: Passenger, type: text}
        - {words: mobile (required), op: add, label: Mobile, type: phone, required: true}
        - {words: deck (upper or lower), op: add, label: Deck, type: radio, options: [Upper, Lower]}
        - {words: seats from 1 to 6, op: add, label: Seats, type: number, min: 1, max: 6}
        - {words: any extras out of lunch and towel, op: add, label: Extras, type: checkboxes, options: [Lunch, Towel]}
        - {words: whether they swim, op: add, label: "Do you swim?", type: yes_no}
        - words: If not, get a vest size
          op: add
          label: Vest size
          type: text
          show_if: {field: "Do you swim?", op: equals, value: false}
        - {words: a photo of their pass, op: add, label: Photo of pass, type: file}
  - form:
      name: Choir audition
      elements:
        - {key: singer, label: Singer, type: text}
        - {key: age, label: Age, type: number}
        - {key: song, label: Song, type: text}
        - {key: voice, label: Voice, type: radio, options: [{label: Alto}, {label: Bass}]}
    message: Drop age, rename Song to Piece, make singer required, offer Tenor too, add a birthday and charge a fee
    reply:
      intent: edit
      edits:
        - {words: Drop age, op: remove, field: Age}
        - {words: rename Song to Piece, op: update, field: Song, label: Piece}
        - {words: make singer required, op: update, field: Singer, required: true}
        - {words: offer Tenor too, op: update, field: Voice, options: [Alto, Bass, Tenor]}
        - {words: add a birthday, op: add, label: Birthday, type: date}
      reply: A form takes no payments, but its thank-you message could say how to pay.
      leftovers: [charge a fee]
  - form: &book_swap
      name: Book swap
      elements:
        - {key: title, label: Title, type: text}
        - {key: author, label: Author, type: text}
    message: Please put author first
    reply:
      intent: edit
      edits:
        - {words: put author first, op: move, field: Author, before: Title}
  - form: *book_swap
    message: Is anything missing?
    reply: {intent: talk, reply: "Two things would help:\n1. Who is offering the book\n2. Its condition"}
  - form: *book_swap
    message: Good, publish it
    reply: {intent: edit, calls: [{words: publish it, tool: publish_form}]}
zh-hans:
  - message: 能帮我做个表单吗？
    reply: {intent: talk, question: 这个表单用来做什么？, answers: [活动报名, 意见反馈]}
  - message: 游船预订：姓名、手机（必填）、舱位（上层或下层）、人数1到6、是否会游泳。手机要填对。
    reply:
      intent: create
      name: 游船预订
      edits:
        - {words: 姓名, op: add, label: 姓名, type: text}
        - {words: 手机（必填）, op: add, label: 手机, type: phone, required: true}
        - {words: 舱位（上层或下层）, op: add, label: 舱位, type: radio, options: [上层, 下层]}
        - {words: 人数1到6, op: add, label: 人数, type: number, min: 1, max: 6}
        - {words: 是否会游泳, op: add, label: 是否会游泳, type: yes_no}
  - form: &choir
      name: 合唱团面试
      elements:
        - {key: q1, label: 歌手, type: text}
        - {key: q2, label: 年龄, type: number}
        - {key: q3, label: 歌曲, type: text}
    message: 删掉年龄，歌曲改成曲目，加上生日，再刷卡收费
    reply:
      intent: edit
      edits:
        - {words: 删掉年龄, op: remove, field: 年龄}
        - {words: 歌曲改成曲目, op: update, field: 歌曲, label: 曲目}
        - {words: 加上生日, op: add, label: 生日, type: date}
      reply: 表单不能收款，不过可以在感谢语里说明付款方式。
      leftovers: [刷卡收费]
  - form: *choir
    message: 好，发布吧
    reply: {intent: edit, calls: [{words: 发布吧, tool: publish_form}]}
