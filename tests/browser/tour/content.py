"""The tour's forms and answers. `words(english, chinese)` picks the language."""

CV = {"cv": ("2030.pdf", b"%PDF-1.4\n")}


def options(labels, **more):
    """Their values are o1, o2 and so on."""
    return [{"value": f"o{number}", "label": label, **more} for number, label in enumerate(labels.split("|"), 1)]


def short_form(words, name, **settings):
    person = {"key": "name", "type": "text", "label": words("Name", "姓名"), "required": True}
    meal = {"key": "meal", "type": "radio", "label": words("Meal", "餐食")}
    meal["options"] = options(words("Vegan|Fish", "素食|鱼"))
    return {"name": name, "elements": [person, meal], "settings": settings}


def paged_form(words):
    form = short_form(words, words("Job application", "求职申请"))
    page_break = {"type": "page_break", "label": words("Your interview day", "面试当天")}
    form["elements"].insert(1, page_break)
    return form


def every_field(words):
    def ask(key, kind, english, chinese, **more):
        return {"key": key, "type": kind, "label": words(english, chinese), **more}

    other = {"value": "other", "label": words("Other", "其他"), "other": True}
    rooms = options("|".join(words(f"Room {number}", f"{number} 号教室") for number in range(1, 17)))
    tickets = options(words("Standard|Student", "标准票|学生票"), price=40, capacity=30)
    agreement = options(words("Disagree|Neutral|Agree|Strongly agree", "不同意|一般|同意|非常同意"))
    topics = options(words("Glazing|Throwing|Firing", "上釉|拉坯|烧制"))
    ends = {"min": 0, "min_label": words("Not likely", "不会"), "max_label": words("Very likely", "一定会")}
    total = {"product": [{"field": "ticket"}, {"field": "people"}]}
    elements = [
        ask("about", "heading", "About you", "个人信息"),
        ask("intro", "paragraph", "We use this only to plan the day.", "这些信息仅用于安排活动。"),
        ask("name", "text", "Name", "姓名", required=True, help=words("As on your badge.", "将印在胸牌上。")),
        ask("email", "email", "Email", "邮箱", required=True),
        ask("phone", "phone", "Phone", "电话"),
        ask("site", "url", "Website", "个人网站"),
        ask("secret", "password", "Password", "密码"),
        ask("again", "password_confirm", "Password again", "确认密码"),
        ask("born", "date", "Date of birth", "出生日期"),
        ask("arrival", "time", "Arrival", "到达时间"),
        ask("pickup", "datetime", "Pick-up", "接送时间"),
        ask("home", "address", "Address", "地址"),
        ask("ticket", "radio", "Ticket", "票种", options=[*tickets, other]),
        ask("people", "number", "Number of tickets", "票数", min=1, max=9),
        ask("total", "calculated", "Total", "合计", formula=total, money=True),
        ask("level", "select", "Level", "水平", options=options(words("Beginner|Expert", "入门|熟练"))),
        ask("room", "select", "Room", "教室", options=rooms),
        ask("topics", "checkboxes", "Workshops", "工作坊", options=topics),
        ask("visited", "checkboxes", "Rooms you know", "去过的教室", options=rooms),
        ask("dinner", "yes_no", "Staying for dinner?", "是否参加晚宴？"),
        ask("diet", "textarea", "Diet", "饮食要求", show_if={"field": "dinner", "op": "equals", "value": True}),
        ask("stars", "rating", "Last year’s day", "去年的活动"),
        ask("recommend", "scale", "Would you recommend it?", "你会推荐吗？", **ends),
        ask("views", "matrix", "These were well taught", "这些课讲得好", rows=topics[:2], options=agreement),
        ask("order", "ranking", "Your favourites", "喜好排序", options=topics),
        ask("cv", "file", "Portfolio", "作品集", accept=["pdf"]),
        ask("signed", "signature", "Signature", "签名"),
        ask("agreed", "consent", "I accept the studio’s rules", "我同意遵守工作室规定", required=True),
        ask("source", "hidden", "Source", "来源"),
    ]
    settings = {"region": words("GB", "CN"), "allow_corrections": True, "closes_at": "2999-05-10", "max_responses": 90}
    about = words("A day at the wheel, with lunch.", "体验一天陶艺，含午餐。")
    return {
        "name": words("Pottery day", "陶艺体验日"),
        "description": about,
        "elements": elements,
        "settings": settings,
    }


def answers(words, number):
    """To `every_field`, as they are posted."""
    choice = f"o{number % 2 + 1}"
    return {
        "name": words(["Ada Okafor", "Tom Baker", "Mei Lin"], ["李小雨", "张伟", "陈静"])[number % 3],
        "email": f"{number}@example.org",
        "born": "2001-05-10",
        "home.line1": words("1 Kiln Lane", "窑前路 1 号"),
        "home.city": words("Leeds", "景德镇"),
        "people": number % 4 + 1,
        "dinner": "yes",
        "diet": words("No nuts, please.\n", "不吃坚果。\n") * (1 + 8 * (number == 1)),
        "stars": number % 3 + 3,
        "recommend": number % 11,
        "order": ["o2", "o1", "o3"],
        "signed.drawing": "M40 150L120 40L200 150L300 60L420 130",
        "agreed": "yes",
        **dict.fromkeys(["ticket", "level", "room", "topics", "views.o1", "views.o2"], choice),
    }
