from playwright.sync_api import expect

from tests.document_samples import camp_docx, pdf
from tests.forms_backend.themes.samples import picture


def pick(page, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Attach a questionnaire").click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


def test_from_paperclip_to_preview(owner_page):
    page = owner_page
    chip, questions = page.locator(".attachment-chip"), page.frame_locator("#preview").locator(".question")
    pick(page, "scan.pdf", pdf([]))
    expect(page.locator(".attachment-note")).to_contain_text("That is a scan")
    page.get_by_role("button", name="Remove the file").click()
    expect(chip).to_be_hidden()

    pick(page, "camp.docx", camp_docx())
    expect(chip).to_contain_text("camp.docx")
    page.press("#message", "Enter")
    expect(questions).to_have_count(11)  # two of them headings

    pick(page, "more.csv", b"Question,Type\nAllergies,Long text\n")
    page.fill("#message", "Add these questions")
    page.press("#message", "Enter")
    expect(questions).to_have_count(12)
    expect(chip).to_be_hidden()

    images = [
        {"name": f"{colour}.png", "mimeType": "image/png", "buffer": picture(colour=colour).read()}
        for colour in ("red", "blue")
    ]
    page.set_input_files("#attach-file", images)
    page.press("#message", "Enter")
    expect(page.locator(".run:last-child .attached")).to_have_text(["red.png", "blue.png"])
