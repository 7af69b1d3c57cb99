"""A researcher's study in English and Spanish, from its link to pandas."""

import re
from zipfile import ZipFile

import pandas
from playwright.sync_api import expect

from tests.browser.jobs.steps import download, fill, send

AGREEMENT = {"Disagree": "En desacuerdo", "Neither": "Indiferente", "Agree": "De acuerdo"}
WAYS = {
    "Bus": "Autobús",
    "Train": "Tren",
    "Bicycle": "Bicicleta",
    "Car": "Coche",
    "On foot": "A pie",
    "Tram": "Tranvía",
}
TIMES = {"Mornings": "Por la mañana", "Evenings": "Por la tarde", "Weekends": "Los fines de semana"}
ASPECTS = {"Price": "Precio", "Comfort": "Comodidad"}
STATEMENTS = {f"Statement {number}.": f"Afirmación {number}." for number in range(1, 25)}
SPANISH = {
    "Travel study": "Estudio de movilidad",
    "Your age": "Tu edad",
    "Sorry, adults only.": "Lo sentimos, solo mayores de edad.",
    "Your town": "Tu ciudad",
    "How do you travel?": "¿Cómo te desplazas?",
    "When?": "¿Cuándo?",
    "Your views": "Tu opinión",
    "Rate “{{way}}” in {{town}}": "Valora «{{way}}» en {{town}}",
    "Anything else?": "¿Algo más?",
    **AGREEMENT | WAYS | TIMES | ASPECTS | STATEMENTS,
}
STUDY = [
    {"key": "age", "type": "number", "label": "Your age", "required": True},
    {"type": "ending", "label": "Sorry, adults only.", "show_if": {"field": "age", "op": "lt", "value": 18}},
    {"key": "town", "type": "text", "label": "Your town", "required": True},
    {"key": "way", "type": "radio", "label": "How do you travel?", "options": list(WAYS), "shuffle": True},
    {"key": "when", "type": "checkboxes", "label": "When?", "options": list(TIMES)},
    {"type": "page_break", "label": "Your views"},
    {
        "key": "rate",
        "type": "matrix",
        "label": "Rate “{{way}}” in {{town}}",
        "rows": [*ASPECTS],
        "options": [*AGREEMENT],
    },
    *(
        {"key": f"s{n}", "type": "select", "label": text, "options": [*AGREEMENT]}
        for n, text in enumerate(STATEMENTS, 1)
    ),
    {"key": "more", "type": "textarea", "label": "Anything else?"},
]


def order_of_ways(page):
    return page.locator("[name=way]").evaluate_all("inputs => inputs.map((input) => input.value)")


def switch(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def test_a_study_in_two_languages_is_finished_on_a_second_device_and_read_by_pandas(
    owner_page, owner_api, shared_server, new_page
):
    settings = {"translations": {"es": SPANISH}, "continue_later": True}
    made = owner_api.post("/api/v1/forms", json={"name": "Travel study", "elements": STUDY, "settings": settings})
    path = f"/forms/{made.json()['form_id']}"
    assert owner_api.post(f"/api/v1{path}/validate").json()["problems"] == []
    link = owner_api.post(f"/api/v1{path}/publish").json()["share_url"]

    # Her phone is in English. She switches on the second page, and nothing that she did is lost.
    phone = new_page(viewport={"width": 375, "height": 700})
    phone.goto(link)
    fill(phone, {"Your age": "34", "Your town": "Sevilla", "Bicycle": True, "Mornings": True, "Weekends": True})
    order = order_of_ways(phone)
    phone.get_by_role("button", name="Next").click()
    phone.get_by_label("Statement 1.").select_option(label="Agree")
    switch(phone, "Español")
    expect(phone.get_by_text("Valora «Bicicleta» en Sevilla")).to_be_visible()
    phone.get_by_label("Afirmación 2.").select_option(label="En desacuerdo")
    phone.reload()
    expect(phone.get_by_text("Página 2 de 2")).to_be_visible()
    phone.get_by_role("button", name="Guardar y continuar más tarde").click()
    way_back = phone.locator(".private-link a").inner_text()

    laptop = new_page()
    laptop.goto(way_back)
    assert order_of_ways(laptop) == order
    laptop.get_by_role("radiogroup", name="Comodidad").get_by_label("De acuerdo", exact=True).check()
    for text in list(STATEMENTS.values())[2:]:
        laptop.get_by_label(text).select_option(label="Indiferente")
    fill(laptop, {"¿Algo más?": "Más carriles, por favor"})
    send(laptop)
    expect(laptop.get_by_role("heading", name="¡Gracias!")).to_be_visible()

    # A Spanish browser gets Spanish, and its errors too. This visitor is screened out.
    minor = new_page(locale="es-MX")
    minor.goto(link)
    fill(minor, {"Tu edad": "quince"})
    minor.get_by_role("button", name="Siguiente").click()
    expect(minor.locator("[data-about=age]")).to_contain_text("Escribe un número")
    fill(minor, {"Tu edad": "15"})
    send(minor)
    expect(minor.locator(".outcome")).to_contain_text("solo mayores de edad")

    # Without JavaScript the switch works too, and Enter still sends.
    plain = new_page(locale="es-ES", java_script_enabled=False)
    plain.goto(link)
    fill(plain, {"Tu edad": "60", "Tren": True})
    switch(plain, "English")
    fill(plain, {"Your town": "Leeds"})
    plain.get_by_label("Your town").press("Enter")
    plain.wait_for_url(re.compile("/thanks$"))

    owner_page.goto(f"{shared_server.url}{path}/responses/")
    owner_page.get_by_role("button", name="Export").click()
    archive = ZipFile(download(owner_page, owner_page.get_by_role("link", name="For analysis")))
    data, codebook = (pandas.read_csv(archive.open(name)) for name in ("data.csv", "codebook.csv"))
    assert codebook.key.nunique() == 30
    names = [
        "age",
        "way",
        "when_1",
        "when_2",
        "when_3",
        "rate_1",
        "rate_2",
        "s1",
        "s2",
        "s24",
        "screened_out",
        "language",
    ]
    assert data[names].fillna(-1).values.tolist() == [
        [34, 3, 1, 0, 1, -1, 3, 3, 1, 2, 0, "es"],
        [15, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, "es"],
        [60, 2, 0, 0, 0, -1, -1, -1, -1, -1, 0, "en"],
    ]
    assert codebook.query("variable == 'way'").set_index("code").meaning.to_dict() == dict(enumerate(WAYS, 1))
