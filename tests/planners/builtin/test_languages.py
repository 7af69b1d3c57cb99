def test_with_no_model_a_language_is_added_and_the_reply_leads_to_the_screen(marked_chat):
    chat = marked_chat.say("{Name|a text}")
    chat.say("[[translate I need it in {Spanish|value}, {阿拉伯文|value} and {Elvish|value} too]]")
    assert chat.definition["settings"]["translations"] == {"es": {}, "ar": {}}
    assert chat.reading.needs_model and chat.reading.help == "translations" and chat.reading.leftovers
    assert "Elvish" in chat.reading.assumptions[0] and "by hand" in chat.reading.assumptions[1]
    assert "Spanish, Arabic" in chat.say("[[translate:ask which languages is it in?]]").reading.reply
    assert chat.say("[[translate:off drop the {Español|value} version]]").changes == [
        "Removed the translation into Spanish"
    ]


def test_the_export_for_analysis_is_an_spss_file_only_if_that_is_named(marked_chat):
    chat = marked_chat.say("{Name|a text}")
    for words, format in [("export for SPSS with a codebook", "sav"), ("导出带编码的数据给R用", "analysis")]:
        (call,) = chat.say(f"[[export_analysis {words}]]").reading.calls
        assert (call.tool, call.arguments) == ("export_responses", {"format": format})


def test_saying_which_language_the_questions_are_in_leaves_nothing_undone(marked_chat):
    chat = marked_chat.say("{Nombre|a text}").say("[[language this form is in {Spanish|value}]]")
    assert chat.definition["settings"]["language"] == "es" and not chat.reading.leftovers
