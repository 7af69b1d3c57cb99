A, B, C = (f"{digit * 24}-40x30-solid" for digit in "abc")
FILES = {A: "IMG_1.jpg", B: "pea_soup.png", C: "Site map.png"}


def test_pictures_go_where_they_are_asked_for(marked_chat):
    chat = marked_chat.say("{Name|a text}, {Menu|b select}: {Pea soup|option b}, {Fish|option b}, {Pie|option b}")

    def say(line, *images):
        chat.say(line, images=images, image_files=FILES)
        return [option.get("image") for option in chat["Menu"]["options"]]

    assert say("[[picture add photos to the {menu|it} options]]") == [None] * 3
    assert "paperclip" in chat.reading.assumptions[0]
    assert say("[[picture put these on the {menu|it} options]]", A, B) == [B, A, None]
    assert (chat["Menu"]["type"], chat.reading.question) == ("radio", None)
    assert say("[[picture use this for {pie|it}]]", C) == [B, A, C]
    assert say("[[picture:off no picture for {fish|it}]]") == [B, None, C]
    say("[[picture add this to {question 2|it}]]", C)
    assert chat.outline.startswith("Name; Site map:picture; Menu")
    assert say("[[picture:off remove all the pictures]]") == [None] * 3
    assert len(chat.elements) == 2
