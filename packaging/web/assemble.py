"""Puts the page, its script and the module together, as a site and as one file.

Usage: assemble.py BUILT DIST, where BUILT has app.js, app.wasm, unpacker.wasm and THIRD-PARTY.txt.
"""

import base64
import hashlib
import html
import re
import shutil
import sys
import zlib
from pathlib import Path

HERE = Path(__file__).parent
PAGE = Path("src/platform/web/page")
ICONS = Path("assets/icon")
# Each comes after those that it imports.
SCRIPTS = (
    "module game storage files speaker fields mirror magnify pointer keyboard clipboard back start"
)
SITE_LINKS = """<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-192.png">"""


def fill(template: str, values: dict[str, str]) -> str:
    return re.sub(r"@([A-Z_]+)@", lambda blank: values.get(blank[1], ""), template)


def script(built: Path) -> str:
    """One module, since a file that is double-clicked can import no other."""
    own = "".join((PAGE / f"{name}.js").read_text("utf-8") for name in SCRIPTS.split())
    whole = (built / "app.js").read_text("utf-8") + own
    imports_and_comments = r"(?m)^import .*\n|^ *//.*\n|^ */\*\*(?:[^*]|\*(?!/))*\*/\n"
    return re.sub(imports_and_comments, "", whole)


def in_base64(contents: bytes) -> str:
    return base64.b64encode(contents).decode()


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:16]


def main(built: Path, dist: Path) -> None:
    module = (built / "app.wasm").read_bytes()
    page = (PAGE / "index.html").read_text("utf-8")
    worker = (HERE / "service-worker.js").read_text("utf-8")
    shared = {
        "ICON": "data:image/png;base64," + in_base64((ICONS / "48.png").read_bytes()),
        "STYLE": (PAGE / "style.css").read_text("utf-8"),
        "STATE_SCRIPT": (PAGE / "state.js").read_text("utf-8"),
        "SCRIPT": script(built),
        "MODULE_BYTES": str(len(module)),
    }
    shared["VERSION"] = digest(module + f"{page}{worker}{shared}".encode())

    site = dist / "web"
    shutil.rmtree(site, ignore_errors=True)
    site.mkdir(parents=True)
    address = f"xo-nim-{digest(module)}.wasm"
    of_site = shared | {"SITE_LINKS": SITE_LINKS, "MODULE_ADDRESS": address}
    (site / address).write_bytes(module)
    (site / "index.html").write_text(fill(page, of_site), "utf-8")
    (site / "service-worker.js").write_text(fill(worker, of_site), "utf-8")
    shutil.copy(HERE / "manifest.webmanifest", site)
    shutil.copy(built / "THIRD-PARTY.txt", site)
    for size in (192, 512):
        shutil.copy(ICONS / f"{size}.png", site / f"icon-{size}.png")

    of_file = shared | {
        "PACKED_MODULE": in_base64(zlib.compress(module, level=9)),
        "UNPACKER": in_base64((built / "unpacker.wasm").read_bytes()),
    }
    notices = html.escape((built / "THIRD-PARTY.txt").read_text("utf-8"), quote=False)
    single = fill(page, of_file).replace("</body>", f"<pre hidden>{notices}</pre>\n</body>")
    (dist / "xo-nim.html").write_text(single, "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
