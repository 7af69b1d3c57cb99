"""What is checked at each stop. The page is resized and recoloured where it stands."""

import re
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

AXE = Axe().axe_script
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")

NARROW = {"width": 320, "height": 640}
ZOOMED = {"width": 640, "height": 400}  # 1280 by 800 at 200%

RUN_AXE = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""
HEIGHT_OF_CONTENT = """() => {
  const main = document.querySelector("main");
  return document.documentElement.scrollHeight + main.scrollHeight - main.clientHeight;
}"""


def axe_faults(page, rules=TAGS):
    """Frames included."""
    # axe takes a control that is halfway under the sticky Save bar for a small one. At the end, nothing is under it.
    page.locator(".panel-slot").evaluate_all("slots => slots.forEach((slot) => slot.scrollTo(0, slot.scrollHeight))")
    for frame in page.frames:
        if not frame.evaluate("'axe' in window"):
            frame.evaluate(AXE)
    return [" ".join(fault.split()) for fault in page.evaluate(RUN_AXE, rules)]


def layout_faults(page):
    return [fault for frame in page.frames for fault in frame.evaluate(LAYOUT_FAULTS)]


def faults_of(page):
    own_size, found = page.viewport_size, {}
    for view, size, scheme, checks in [
        ("light", own_size, "light", [axe_faults, layout_faults]),
        ("dark", own_size, "dark", [lambda page: axe_faults(page, COLOUR_RULES)]),
        ("320 px, dark", NARROW, "dark", [axe_faults, layout_faults]),
        ("200% zoom", ZOOMED, "light", [layout_faults]),
    ]:
        show(page, size, scheme)
        for check in checks:
            for fault in check(page):
                found.setdefault(fault, view)
    show(page, own_size, "light")
    return [f"({view}) {fault}" for fault, view in found.items()]


def show(page, size, scheme):
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.evaluate("new Promise((drawn) => requestAnimationFrame(drawn))")


def save_screenshots(page, folder, name):
    own_size, stem = page.viewport_size, re.sub(r"\W+", "-", name)
    for view, size, scheme in [("wide", own_size, "light"), ("narrow", NARROW, "dark")]:
        show(page, size, scheme)
        # Signed-in pages scroll inside <main>, which a full-page screenshot would cut off.
        page.set_viewport_size({**size, "height": min(page.evaluate(HEIGHT_OF_CONTENT), 8000)})
        page.screenshot(path=Path(folder, view, f"{stem}.png"))
    show(page, own_size, "light")
