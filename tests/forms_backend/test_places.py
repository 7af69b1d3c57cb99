import pytest
from django.utils import translation

from forms_backend.places import region_names


@pytest.mark.parametrize(
    ("language", "order"), [("zh-hans", ["AU", "DE", "US", "JP", "GB", "CN"]), ("en", ["AF", "AX", "AL", "CN", "DE"])]
)
def test_regions_are_in_the_order_of_the_alphabet_or_of_pinyin(language, order):
    with translation.override(language):
        assert [code for code, _name in region_names() if code in order] == order
