def tidy(lines: list[str]) -> str:
    return "\n".join(lines)
