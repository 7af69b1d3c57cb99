# Worked examples, shown to the model as earlier turns. Those with a form are shown only when there is one to edit.
en:
  - message: "Boat trip booking: name (required), email, deck (upper or lower), seats from 1 to 6, and whether they swim"
    reply:
      intent: create
      name: Boat trip booking
      edits:
        - {words: name (required), op: add, label: Name, type: text, required: true}
        - {words: email, op: add, label: Email, type: email}
        - {words: deck (upper or lower), op: add, label: Deck, type: radio, options: [Upper, Lower]}
        - {words: seats from 1 to 6, op: add, label: Seats, type: number, min: 1, max: 6}
        - {words: whether they swim, op: add, label: "Do you swim?", type: yes_no}
  - form:
      name: Choir audition
      elements:
        - {key: singer, label: Singer, type: text}
        - {key: age, label: Age, type: number}
        - {key: song, label: Song, type: text}
    message: Drop age, rename Song to Piece, add a birthday and charge a fee by card
    reply:
      intent: edit
      edits:
        - {words: Drop age, op: remove, field: Age}
        - {words: rename Song to Piece, op: update, field: Song, label: Piece}
        - {words: add a birthday, op: add, label: Birthday, type: date}
      leftovers: [charge a fee by card]
zh-hans:
  - message: 游船预订：姓名（必填）、邮箱、舱位（上层或下层）、人数1到6、是否会游泳
    reply:
      intent: create
      name: 游船预订
      edits:
        - {words: 姓名（必填）, op: add, label: 姓名, type: text, required: true}
        - {words: 邮箱, op: add, label: 邮箱, type: email}
        - {words: 舱位（上层或下层）, op: add, label: 舱位, type: radio, options: [上层, 下层]}
        - {words: 人数1到6, op: add, label: 人数, type: number, min: 1, max: 6}
        - {words: 是否会游泳, op: add, label: 是否会游泳, type: yes_no}
  - form:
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
      leftovers: [刷卡收费]
