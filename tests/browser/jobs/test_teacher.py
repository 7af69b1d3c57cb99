"""A teacher books parents' evening, in Chinese, on a phone, inside WeChat."""

from datetime import datetime
from io import BytesIO

import pytest
import zxingcpp
from openpyxl import load_workbook
from PIL import Image
from playwright.sync_api import expect

from tests.browser.jobs.steps import ask, download, fill, send
from tests.servers import OWNER, PASSWORD

PHONE = {
    "viewport": {"width": 375, "height": 720},
    "is_mobile": True,
    "has_touch": True,
    "locale": "zh-CN",
    "timezone_id": "Asia/Shanghai",
}
WECHAT = PHONE | {"user_agent": "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Mobile MicroMessenger/8.0.50"}
SLOTS = ["14:00-14:30", "14:30-15:00", "15:00-15:30", "15:30-16:00", "16:00-16:30"]
BOOKINGS = [(f"学生{n}", f"三年级{n % 5 // 2 + 1}班", f"138001380{n:02}", SLOTS[n // 10]) for n in range(12)]

# The deadline is next Friday, because this Friday could come while the test runs.
TYPED = {
    "describe": [
        f"家长会报名表：学生姓名、班级、家长手机号、时间段（{'、'.join(SLOTS[:4])}，每个时段10个名额），"
        "每个学生加手机号只能报一次，下周五18:00截止"
    ],
    "publish": "发布",
    "add": "加第五个时段",
    "count": "每个班来了多少人",
    "export": "导出表格",
}
DICTATED = {
    "describe": [
        "帮我做一个家长会报名表要填学生姓名班级家长手机号还有时间段从两点开始每半小时一场共四场每场十个人",
        "同一个孩子同一个手机号别重复报",
        "下周五下午六点以后就不能填了",
    ],
    "publish": "给我二维码我发到家长群",
    "add": "人太多了再加一场四点的",
    "count": "统计下各班的报名情况",
    "export": "把名单整理成表格下载下来我要打印",
}


def address_in(picture):
    return zxingcpp.read_barcode(Image.open(BytesIO(picture))).text


def book(parent, address, pupil, group, phone, slot):
    parent.goto(address)
    fill(parent, {"学生姓名": pupil, "班级": group, "家长手机号": phone, slot: True})


def take_bookings(parent, latecomer, address):
    book(latecomer, address, "迟到", "三年级1班", "13900139000", SLOTS[0])
    for booking in BOOKINGS:
        book(parent, address, *booking)
        send(parent)
        expect(parent.locator(".receipt")).to_be_visible()
    send(latecomer)
    expect(latecomer.locator(".summary[role=alert]")).to_contain_text("满")
    expect(latecomer.get_by_label("学生姓名")).to_have_value("迟到")
    book(parent, address, *BOOKINGS[0][:3], SLOTS[2])
    send(parent)
    expect(parent.locator(".summary[role=alert]")).to_contain_text("已")


def deadline_of(server, form_id):
    with server.client(headers={"Authorization": f"Bearer {server.token()}"}) as api:
        settings = api.get(f"/api/v1/forms/{form_id}").json()["definition"]["settings"]
    return f"{datetime.fromisoformat(settings['closes_at']):%w %H:%M} {settings['time_zone']}"


def download_outside_wechat(page, url):
    page.goto(url)
    page.fill("[name=username]", OWNER)
    page.fill("[name=password]", PASSWORD)
    page.get_by_role("button", name="登录").tap()
    return download(page, page.get_by_role("link", name="下载", exact=True)).read_bytes()


@pytest.mark.parametrize("words", [TYPED, DICTATED], ids=["typed", "dictated"])
def test_parents_evening(start_server, become_owner, new_page, words):
    server = start_server(FORMAGENT_PUBLIC_URL="http://school.test:{port}")
    site = server.env["FORMAGENT_PUBLIC_URL"]
    teacher, parent = become_owner(new_page(**WECHAT), server, site), new_page(**WECHAT)
    ask(teacher, *words["describe"])
    with teacher.expect_response("**/qr.png") as picture:
        ask(teacher, words["publish"])
    address, form_id = address_in(picture.value.body()), picture.value.url.split("/")[-2]
    assert address.startswith(f"{site}/f/")
    assert deadline_of(server, form_id) == "5 18:00 Asia/Shanghai"

    take_bookings(parent, new_page(**WECHAT), address)

    run = ask(teacher, words["add"])
    run.get_by_role("button", name="发布").tap()
    expect(teacher.get_by_role("dialog")).to_contain_text(SLOTS[4])
    teacher.get_by_role("dialog").get_by_role("button", name="发布", exact=True).tap()
    teacher.wait_for_url("**/share/")
    teacher.get_by_role("link", name="编辑", exact=True).tap()
    parent.goto(address)
    expect(parent.locator(".choice [data-seats]")).to_contain_text(["满", "8", "10", "10", "10"])

    counted = ask(teacher, words["count"]).locator(".found-rows td")
    expect(counted).to_have_text(["三年级1班", "6", "三年级2班", "4", "三年级3班", "2"])

    run = ask(teacher, words["export"])
    run.get_by_role("link", name="下载").tap()
    expect(teacher.get_by_role("heading", name="浏览器")).to_be_visible()
    sheet = download_outside_wechat(new_page(**PHONE), teacher.url)
    headings, *rows = load_workbook(BytesIO(sheet)).active.values
    assert headings == ("提交时间 (Asia/Shanghai)", "学生姓名", "班级", "家长手机号", "时间段", "回复编号")
    assert [row[1:-1] for row in rows] == BOOKINGS
