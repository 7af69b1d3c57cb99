"""`formagent`, which also notes the name of each template that it renders in the file RENDERED_LIST."""

import os
from pathlib import Path

from django.template import Template

from formagent.cli import main

render = Template._render


def note_and_render(template, context):
    with Path(os.environ["RENDERED_LIST"]).open("a", encoding="utf-8") as names:
        print(template.name, file=names)
    return render(template, context)


if __name__ == "__main__":
    Template._render = note_and_render
    main()
