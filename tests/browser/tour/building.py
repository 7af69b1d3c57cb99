"""Making a form in the chat."""

import threading

from playwright.sync_api import expect

from tests.browser.test_walk import questions, say
from tests.browser.tour.content import short_form
from tests.browser.tour.site import PHONE
from tests.model_server import ModelServer, Says
from tests.sign_up import SIGN_UP_EN, SIGN_UP_ZH


def chat(site):
    words = site.words
    page = site.open("/starters/")
    yield "gallery", page
    page.fill("main [name=find]", words("wedding", "婚礼"))
    expect(page.locator("#found nav")).to_have_count(0)
    page.locator("#found [hx-get]").first.click()
    expect(page.frame_locator(".starter-preview").locator("#answers")).to_be_visible()
    yield "a starter's preview", page
    with page.expect_navigation():
        site.press("Start from this one")
    expect(page.locator(".run .reply")).to_be_visible()
    page = site.open("/")
    page.press("#message", "Enter")
    yield "empty message", page
    page.set_input_files("#attach-file", {"name": "2030.csv", "mimeType": "", "buffer": b"Question\nName\n"})
    expect(page.locator("[name=attachment]")).to_be_attached()
    yield "attachment", page
    paper = words(
        "Club\nYour town\n1. Do you drive? Yes / No\n2. If yes, which car?\n3. Which day?\nMonday\nFriday\nThank you",
        "社团\n请如实填写。\n1. 是否开车？ 是/否\n2. 如果是，什么车？\n3. 哪天来？\n周一\n周五\n谢谢",
    )
    page.set_input_files("#attach-file", {"name": "club.txt", "mimeType": "", "buffer": paper.encode()})
    expect(page.locator(".attachment-name")).to_have_text("club.txt")
    expect(page.locator("[name=attachment]")).to_be_attached()
    page.press("#message", "Enter")
    page.click("a[href$='/source/']")
    expect(page.locator(".left-out")).to_be_visible()
    yield "source", page

    say(site.open("/"), words("hello", "你好"))
    yield "no form yet", page
    say(page, words(SIGN_UP_EN, SIGN_UP_ZH))
    expect(questions(page)).to_have_count(5)
    yield "draft", page
    page.locator(".run:last-child .trace > summary").click()
    page.locator(".run:last-child .trace details summary").first.click()
    yield "trace", page
    say(page, words("Add a birthday. Make it sing like a whale.", "加一个生日。删掉护照。"))
    expect(questions(page)).to_have_count(6)
    yield "unmet", page
    say(page, words("publish", "发布"))
    yield "share card", page

    blank = site.draft({"name": words("Untitled", "未命名"), "elements": []})
    yield "no questions", site.open(f"{blank.path}/")
    site.edit(
        blank, {"op": "add", "element": {"type": "text", "label": words("Code", "编号"), "validation_regex": "("}}
    )
    say(page, words("publish", "发布"))
    expect(page.locator(".run.failed").first).to_be_visible()
    yield "failed", page

    definition = short_form(words, words("Team lunch", "团队午餐"))
    definition["elements"] += [
        {"type": "phone", "label": label} for label in words("Home phone|Work phone", "家庭电话|工作电话").split("|")
    ]
    form = site.publish(definition)
    site.answer(form, {"name": words("Mei Lin", "李小雨"), "meal": "o1"})
    yield "empty", site.open(f"{form.path}/")
    say(page, words("remove the phone", "删掉电话"))
    expect(page.locator(".run:last-child .offers [name=text]").first).to_be_visible()
    yield "question", page
    say(page, words("who chose vegan?", "谁选了素食？"))
    expect(page.locator(".found-rows")).to_be_visible()
    yield "query result", page
    say(page, words("export those as CSV", "导出为 CSV"))
    yield "download", page
    say(page, words("delete Mei Lin's response", "删除李小雨的回复"))
    expect(page.locator(".match")).to_be_visible()
    yield "confirm a deletion", page
    say(page, words("Give me the embed code", "给我嵌入代码"))
    say(page, words("Let Sam read the responses", "让小张查看回复"))
    yield "embed code and an unknown colleague", page
    phone = site.open(f"{form.path}/", site.owner_on(viewport=PHONE))
    phone.click("[data-choose=pane][value=preview]")
    yield "preview on a phone", phone


def model(site):
    page = site.open("/settings/model/")
    yield "none set", page
    with ModelServer("OK") as provider:
        page.select_option("[name=provider]", "other")
        site.submit(page, base_url=provider.url, model="m1")
        provider.model_names = ["m1", "m2"]
        site.press("List models")
        expect(page.locator("#listed")).to_be_visible()
        yield "listed", page
        site.press("Test connection")
        expect(page.locator("#verdict p")).to_be_visible()
        yield "tested", page

        form = site.publish({"name": "Canteen", "elements": [{"key": "said", "type": "textarea", "label": "Remarks"}]})
        site.api("POST", f"{form.path}/responses", {"answers": {"said": "The soup was cold again"}})
        asking = {"intent": "edit", "calls": [{"tool": "find_themes", "arguments": {"question": "Complaints?"}}]}
        provider.script(asking, {"themes": [{"name": "Cold food", "answers": [1], "quotations": ["soup was cold"]}]})
        say(site.open(f"{form.path}/"), site.words("What are people complaining about?", "大家在抱怨什么？"))
        site.press("Let the model read the written answers")
        expect(page.locator(".theme-list")).to_be_visible()
        yield "themes", page

        provider.script(Says("", after=threading.Event()))
        site.open("/")
        for state in ("Working on it…", "Waiting for its turn…"):
            page.fill("#message", site.words("A form with a shoe size", "做一个收集鞋码的表单"))
            page.press("#message", "Enter")
            expect(page.locator(".run:last-child")).to_contain_text(site.text(state))
        yield "running and waiting", page
        for number in (1, 0):
            site.press("Stop", page.locator(".run").nth(number))
            expect(page.locator(".run").nth(number).locator(".reply")).to_be_visible()
        yield "stopped", page
    with site.open("/settings/model/").expect_navigation():
        page.click("[name=forget]")
