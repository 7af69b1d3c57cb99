import pytest

from forms_backend.errors import BackendError
from forms_backend.name_lists import people_in_text

ADA, ALAN = ("Ada Lovelace", "ada@example.org"), ("Alan Turing", "alan@example.org")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada Lovelace\r\n\r\n  Alan Turing \n", ["Ada Lovelace", "Alan Turing"]),
        ("Ada, Alan, Grace", ["Ada", "Alan", "Grace"]),
        ("Lovelace, Ada\nTuring, Alan", ["Lovelace, Ada", "Turing, Alan"]),
        ("Name\n1. Ada\n2) Alan\n- Grace\nTotal: 3", ["Ada", "Alan", "Grace"]),
        ("张三、李四，王五。", ["张三", "李四", "王五"]),
        ("张三 李四 欧阳娜娜\n王\u3000五", ["张三", "李四", "欧阳娜娜", "王五"]),
        ("1、张三\n2.李四\n03王五\n共3人", ["张三", "李四", "王五"]),
        ("王伟\n王伟", ["王伟", "王伟"]),
        (
            "三年二班名单\t\n序号\t姓 名\t家长姓名\t序号\t姓 名\n1\t张三\t张大\t3\t王五\n2\t李四\t李大\t\t",
            ["张三", "李四", "王五"],
        ),
        ("No.,Surname,First name\n1,Lovelace,Ada\n2,李,小明", ["Ada Lovelace", "李小明"]),
        ("20301\t张三\t男\n20302\t李四\t女", ["张三", "李四"]),
    ],
)
def test_names(text, names):
    assert [person.name for person in people_in_text(text)] == names


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace, ada@example.org\nAlan Turing alan@example.org",
        '"Ada Lovelace" <ada@example.org>; Alan Turing <alan@example.org>',
        "ada@example.org Ada Lovelace\nAlan Turing (alan@example.org)\nAda Lovelace: ADA@example.org",
        "E-mail;Class;Student name\nada@example.org;3B;Ada Lovelace\nalan@example.org;3B;Alan Turing",
        "Ada Lovelace\tada@example.org\nAlan Turing\talan＠example.org",
    ],
)
def test_names_with_addresses(text):
    assert people_in_text(text) == [ADA, ALAN]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ada, ada@example", "“ada@example”, beside Ada, is not an e-mail address."),
        ("Ada\tLovelace\nAlan\tTuring", "which column"),
        ("1\n2\n\x00", "no names"),
        ("Ada\n" * 5001, "at most 5000 people"),
        ("a" * 100_000 + " @", "at most"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(BackendError, match=cause):
        people_in_text(text)
