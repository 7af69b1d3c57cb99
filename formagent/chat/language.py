"""The language that a message is written in, which is the language of its reply."""

import re

HAN_CHARACTER = re.compile("[\u3400-\u9fff]")
LATIN_WORD = re.compile("[A-Za-z]{2,}")
# Links, addresses, colours and a bare "ok" belong to no language.
NEUTRAL = re.compile(r"[!-~]{0,64}(?:://|@|#)[!-~]+|\bok(?:ay)?\b", re.IGNORECASE)
QUOTED = re.compile('"[^"\n]{0,200}"|“[^”\n]{0,200}”|「[^」\n]{0,200}」')
CHINESE_SHARE = 2 / 3  # Chinese often borrows English words, so this many characters to a word are enough


def language_of(text: str) -> str | None:
    """None if the message has no words. What is quoted is a label, and counts only when there is nothing else."""
    text = NEUTRAL.sub(" ", text)
    for part in (QUOTED.sub(" ", text), text):
        characters, words = len(HAN_CHARACTER.findall(part)), len(LATIN_WORD.findall(part))
        if characters or words:
            return "zh-hans" if characters > words * CHINESE_SHARE else "en"
    return None
