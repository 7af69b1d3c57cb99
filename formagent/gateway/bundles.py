"""Joins a share page's scripts, or its styles, into one small file.

`bundle.pages.respond.js` is pages.js and then respond.js, with what they import. One file compresses far better than
a dozen. This is no general bundler: a script may only import names from a neighbour, and export its declarations.
"""

import re
from collections.abc import Sequence
from graphlib import TopologicalSorter
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

_IMPORT = re.compile(r'^import \{[\w\s,]+\} from "\./([\w-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const) (\w+))", re.MULTILINE)


def joined(files: Sequence[Path]) -> str:
    if files[0].suffix == ".css":
        return cssmin("".join(map(_text, files)))
    libraries = [_library(file) for file in _imported_by(files)]
    # As with separate files, a script that fails does not stop those after it.
    entries = [f"try{{{_body(file)}}}catch(fault){{setTimeout(()=>{{throw fault}})}}" for file in files]
    return jsmin("".join(libraries + entries))


def _imported_by(files: Sequence[Path]) -> list[Path]:
    """Each comes after those that it imports."""
    imports: dict[Path, list[Path]] = {}
    waiting = list(files)
    while waiting:
        if (file := waiting.pop()) not in imports:
            imports[file] = [file.with_name(name) for name in _IMPORT.findall(_text(file))]
            waiting += imports[file]
    return [file for file in TopologicalSorter(imports).static_order() if file not in files]


def _library(file: Path) -> str:
    exported = ",".join(name for _declaration, name in _EXPORT.findall(_text(file)))
    return f"const{{{exported}}}=(()=>{{{_body(file)}return{{{exported}}}}})();"


def _body(file: Path) -> str:
    return _EXPORT.sub(r"\1", _IMPORT.sub("", _text(file)))


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8")
