"""Small models get stuck on one phrase, and would hold the person up until the deadline."""

LOOP_PROBE, SHORTEST_LOOP, LOOP_WINDOW = 120, 240, 3_000  # characters


def is_looping(text: str) -> bool:
    recent = text[-LOOP_WINDOW:]
    earlier = recent.rfind(recent[-LOOP_PROBE:], 0, -1)
    if earlier < 0 or len(recent) <= LOOP_PROBE:
        return False
    phrase = recent[earlier + LOOP_PROBE :]
    return recent.endswith(phrase * max(3, SHORTEST_LOOP // len(phrase)))
