"""One spelling for text that is to be compared, in English and in either Chinese script."""

import re
import unicodedata
from functools import cache, lru_cache

from opencc import OpenCC

HAN = "\u3400-\u9fff"

_SAME_MARK = str.maketrans("【】[]〔〕“”「」『』《》‘’–−〜\t\r\x01\x02", '()()()""""""""\'\'--~    ')


@cache
def _converter(direction: str) -> OpenCC:
    return OpenCC(direction)


@lru_cache(maxsize=20_000)
def _fold_character(character: str) -> str:
    if re.match(f"[{HAN}]", character):
        folded = _converter("t2s").convert(character)
    elif unicodedata.category(character) == "No":  # circled digits number a list
        folded = character
    else:
        folded = unicodedata.normalize("NFKC", character).lower()
    return folded if len(folded) == 1 else character


def fold(text: str) -> str:
    """Lower case, half width and Simplified, character for character, so that positions carry over."""
    return "".join(map(_fold_character, text)).translate(_SAME_MARK)


def in_script_of(sample: str, text: str) -> str:
    """Our own wording, in Traditional characters if the sample uses them."""
    traditional = any(_fold_character(character) != character for character in re.findall(f"[{HAN}]", sample))
    return _converter("s2tw").convert(text) if traditional else text
