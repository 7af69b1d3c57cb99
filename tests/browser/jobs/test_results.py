"""In Chinese, on phones: a sign-up whose list everyone sees, and a vote with live results."""

from playwright.sync_api import expect

from tests.browser.jobs.steps import ask, fill, publish, send
from tests.browser.jobs.test_teacher import PHONE


def test_a_sign_up_list_and_a_vote(server, become_owner, new_page):
    organiser, neighbour, onlooker = become_owner(new_page(**PHONE), server), new_page(**PHONE), new_page(**PHONE)
    ask(organiser, "周六爬山接龙：姓名、手机号、人数，名单大家都能看到")
    address = publish(organiser, "发布")
    for name, people in [("张伟", "2"), ("李娜", "3")]:
        neighbour.goto(address)
        expect(neighbour.locator(".publicity strong")).to_have_text("姓名 · 人数")
        fill(neighbour, {"姓名": name, "手机号": "13800138000", "人数": people})
        send(neighbour)
        neighbour.get_by_role("link", name="查看结果").tap()
        expect(neighbour.locator(".entries li").last).to_have_text(f"{name} · {people}")
    expect(neighbour.locator(".entries li")).to_have_count(2)
    assert "13800138000" not in neighbour.content()

    organiser.goto(server.url)
    ask(organiser, "团建投票：去哪里（爬山、海边、农家乐），实时显示结果")
    address = publish(organiser, "发布")
    onlooker.goto(f"{address}/results")
    counts = onlooker.locator(".bars strong")
    expect(counts).to_have_text(["0", "0", "0"])
    for place in ("海边", "爬山", "海边"):
        neighbour.goto(address)
        fill(neighbour, {place: True})
        send(neighbour)
        expect(neighbour.locator(".receipt")).to_be_visible()
    expect(counts).to_have_text(["1", "2", "0"])
