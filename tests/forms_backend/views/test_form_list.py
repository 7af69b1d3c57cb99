import re

from forms_backend.services.forms import bin, drafts


def test_every_form_can_be_found_though_no_page_lists_them_all(client, owner, django_user_model):
    oldest, binned, *_rest = [
        drafts.create_form(owner, {"name": name, "elements": []})
        for name in ("Café <b>春游</b>", "Cafe, binned", *(f"Class {number}" for number in range(43)))
    ]
    bin.move_to_bin(owner, binned.pk)
    drafts.create_form(django_user_model.objects.create_user("other"), {"name": "Cafe of another", "elements": []})
    client.force_login(owner)

    def found(**query):
        return re.findall(r'<p><a href="/forms/([^/]+)/">', client.get("/forms/", query).text)

    assert found(find="春游 CAFE") == found(find="cafe") == [str(oldest.pk)]
    assert found(find="%") == found(find="\0") == []
    assert len({pk for page in (1, 2, 3) for pk in found(page=page)}) == 44
    assert [len(found(find="class", page=page)) for page in ("x", 2, 99)] == [20, 20, 3]
    assert "<b>" not in client.get("/forms/", {"find": "<b>"}).text

    home, own = client.get("/").text, client.get(f"/forms/{oldest.pk}/share/").text
    assert (home.count('id="menu-'), 'href="/forms/"' in home, str(oldest.pk) in home) == (12, True, False)
    assert f'id="menu-{oldest.pk}"' in own
