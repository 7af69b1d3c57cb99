"""pytest tests/browser/test_tour.py [--chapters chat,forms] [--tour-language zh] [--screenshots DIR]"""

import pytest

from tests.browser.tour import stops
from tests.browser.tour.inspection import faults_of, save_screenshots
from tests.browser.tour.site import running_site


@pytest.mark.sqlite
def test_every_page_is_accessible_in_light_and_dark_at_every_size(tmp_path, new_page, pytestconfig):
    option, faults = pytestconfig.getoption, []
    with running_site(tmp_path, new_page, option("--tour-language")) as site:
        for name, page in stops(site, option("--chapters")):
            if option("--screenshots"):
                save_screenshots(page, option("--screenshots"), name)
            faults += [f"{name} {fault}" for fault in faults_of(page)]
        if not option("--chapters"):
            faults += [f"No stop shows {template}" for template in site.templates_not_rendered()]
    assert not faults, "\n".join(faults)
