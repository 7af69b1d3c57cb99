def test_old_responses_get_a_link_to_their_page(marked_chat):
    marked_chat.say("{Picnic|title} with {name|a text}")
    reading = marked_chat.say("[[import_responses load last year's answers from this sheet]]").reading
    assert (reading.help, reading.edits, reading.leftovers) == ("import_responses", [], [])
