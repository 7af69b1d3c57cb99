import re
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
SET_BY_THE_IMAGE = {"FORMAGENT_DATA_DIR", "FORMAGENT_HOST", "FORMAGENT_PORT"}


def test_every_setting_is_passed_on_to_the_container():
    source = (ROOT / "formagent/settings.py").read_text(encoding="utf-8")
    read = set(re.findall(r'(?:env\.\w+|_whole_number|_is_on)\(\s*"([A-Z0-9_]+)"', source))
    service = yaml.safe_load((ROOT / "compose.yaml").read_text(encoding="utf-8"))["services"]["formagent"]
    assert read - service["environment"].keys() == SET_BY_THE_IMAGE
