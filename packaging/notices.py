"""Checks the licence of every crate that ships, and gathers their notices.

Usage: notices.py OUTPUT TARGET...
"""

import json
import re
import subprocess
import sys
from pathlib import Path

ALLOWED = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MPL-2.0",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
}
# The GPL is only ever one choice among others, and is not the one taken.
NOTICE = re.compile(r"(licen[cs]e|copying|copyright|notice)(?!-GPL)", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def allowed(expression: str) -> bool:
    """Whether an SPDX expression can be met with allowed licences alone."""
    while group := re.search(r"\(([^()]*)\)", expression):
        expression = expression.replace(group[0], "MIT" if allowed(group[1]) else "none")
    return any(
        all(licence.strip() in ALLOWED for licence in choice.split(" AND "))
        for choice in re.split(r" OR |/", expression)
    )


def shipped(targets: list[str]) -> set[tuple[str, str]]:
    """The name and version of each crate that is linked into the programs."""
    flags = [f"--target={target}" for target in targets]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *flags)
    return set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))


def parts_of(notice: str) -> list[str]:
    """The long Apache licence is printed once, apart from any copyright that a copy of it adds."""
    apache = Path("LICENSE-APACHE").read_text("utf-8")
    if notice.split()[:4] != apache.split()[:4] or len(notice) > 1.2 * len(apache):
        return [notice]
    return [apache, *re.findall(r"(?m)^\s*(Copyright [^\[{\n]*\d{4}.*\n)", notice)]


def main(output: Path, targets: list[str]) -> None:
    crates = shipped(targets)
    flags = [f"--filter-platform={target}" for target in targets]
    index: list[str] = []
    first_copy: dict[str, str] = {}
    users_of = {Path("assets/fonts/OFL.txt").read_text("utf-8"): ["the Inter font"]}
    for crate in json.loads(cargo("metadata", "--format-version=1", *flags))["packages"]:
        if (crate["name"], crate["version"]) not in crates or not crate["source"]:
            continue
        name, licence = f"{crate['name']} {crate['version']}", crate["license"] or "none"
        if not allowed(licence):
            sys.exit(f"{name} is under {licence}, which is not on the list in {__file__}")
        authors = ", ".join(re.sub(r"\s*<.*>", "", author) for author in crate["authors"])
        index.append("; ".join(filter(None, [name, licence, authors, crate["repository"]])))
        files = Path(crate["manifest_path"]).parent.iterdir()
        for file in sorted(file for file in files if file.is_file() and NOTICE.match(file.name)):
            text = file.read_text("utf-8", "replace")
            for part in parts_of(text):
                # Many copies of a licence differ only in where their lines break.
                part = first_copy.setdefault(" ".join(part.split()), part)
                users_of.setdefault(part, []).append(name)

    heading = (
        "X-O & Nim contains the Inter font, the Rust standard library (MIT OR Apache-2.0) and\n"
        "these crates, unchanged. The source of each is at the address given. A crate with no\n"
        "notice of its own below is under the standard text of the licence named.\n"
    )
    texts = [f"{'=' * 79}\n{', '.join(users)}\n\n{text}" for text, users in users_of.items()]
    output.write_text("\n".join([heading, *index, "", *texts]), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
