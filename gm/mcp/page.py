"""The browser's board as one page. A chat's frame may load nothing, and installing runs no bundler.

It knows only what our own modules use: named imports, and `export` before a declaration.
"""

import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

from gm.web.assets import STATIC

_CHAT = STATIC / "chat"
_SHEETS = "base", "controls", "overlays", "card", "blocks", "game"
_STAND_INS = {STATIC / "lib/assets.js": _CHAT / "assets.js"}
_IMPORT = re.compile(r'^import \{([^}]*)\} from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const)\*? (\w+))", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'@import (?:url\()?"([^"]+)"\)?;')
_FONT = re.compile(r"@font-face \{[^}]*\}")
_DRAWING = re.compile(r'url\("/([^"]+\.svg)"\)')


@cache
def board_page() -> str:
    sheets = [f"<style>{_style(STATIC / f'styles/{name}.css')}</style>" for name in _SHEETS]
    for path in sorted(STATIC.glob("games/*/board.css")):
        sheets.append(f'<style data-board="{path.parent.name}">{_style(path)}</style>')
    sheets.append(f"<style>{_style(_CHAT / 'chat.css')}</style>")
    modules: dict[Path, str] = {}
    _link(_CHAT / "main.js", modules)
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>gamemaster</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'{"".join(sheets)}<div id="screen"></div>'
        f'<script type="module">const modules = {{}};\n{"".join(modules.values())}</script></html>'
    )


def _link(path: Path, modules: dict[Path, str]) -> str:
    """Adds a module after those that it imports, and returns the expression for its exports."""

    def imported(line: re.Match[str]) -> str:
        other = (path.parent / line[2]).resolve()
        return f"const {{{line[1].replace(' as ', ': ')}}} = {_link(_STAND_INS.get(other, other), modules)};"

    name = f'modules["{path.relative_to(STATIC).as_posix()}"]'
    if path not in modules:
        source = _IMPORT.sub(imported, path.read_text("utf-8"))
        exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", source)
        modules[path] = f"{name} = (() => {{\n{body}\nreturn {{{exports}}};\n}})();\n"
    return name


def _style(path: Path) -> str:
    def drawing(link: re.Match[str]) -> str:
        return f'url("data:image/svg+xml,{quote((STATIC / link[1]).read_text("utf-8"))}")'

    sheet = _DRAWING.sub(drawing, _FONT.sub("", path.read_text("utf-8")))
    return _STYLE_IMPORT.sub(lambda line: _style(path.parent / line[1]), sheet)
