"""Checks the licences of the dependencies, and writes the notices that a binary must carry.

licences.py                     fails if Cargo.lock holds a package that we may not ship
licences.py PACKAGE FILE        also writes the notices for PACKAGE, built for this system
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

# These ask no more of a binary than that their notice goes with it.
ALLOWED = {
    "0BSD",
    "Apache-2.0",
    "Apache-2.0 WITH LLVM-exception",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "MIT",
    "Unicode-3.0",
    "Zlib",
}
NOTICE_NAMES = ("licen", "copying", "copyright", "notice")
HEADING = """\
fourward contains the Rust standard library (MIT OR Apache-2.0, copyright The Rust Project
Developers) and the packages below. The sources of each are in Rust's package registry.
"""

Package = dict[str, Any]


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def is_allowed(expression: str) -> bool:
    """Whether an SPDX expression offers a choice of allowed licences alone."""
    while inner := re.search(r"\(([^()]*)\)", expression):
        expression = expression.replace(inner[0], "MIT" if is_allowed(inner[1]) else "refused")
    choices = re.split(r" OR |/", expression)
    return any(all(name.strip() in ALLOWED for name in choice.split(" AND ")) for choice in choices)


def licence_texts(package: Package) -> list[str]:
    found = Path(package["manifest_path"]).parent.iterdir()
    named = [path for path in found if path.name.lower().startswith(NOTICE_NAMES)]
    files = [file for path in named for file in (path.iterdir() if path.is_dir() else [path])]
    texts = [file.read_text(encoding="utf-8", errors="replace").strip() for file in sorted(files)]
    return texts or ["Published without a licence file; the standard text of its licence applies."]


def notices(packages: list[Package], root: str) -> str:
    """Each distinct text once, under the packages that carry it."""
    tree = cargo("tree", f"--package={root}", "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    carriers: dict[str, list[str]] = {}
    for package in packages:
        if (package["name"], "v" + package["version"]) in linked:
            title = f"{package['name']} {package['version']} ({package['license']})"
            title += f" {package['repository'] or ''}"
            for text in licence_texts(package):
                carriers.setdefault(text, []).append(title.strip())
    parts = ["\n".join(["=" * 79, *titles, "", text, ""]) for text, titles in carriers.items()]
    return "\n".join([HEADING, *parts])


def main() -> None:
    everything = json.loads(cargo("metadata", "--format-version=1", "--all-features"))["packages"]
    packages = [package for package in everything if package["source"]]
    refused = [package for package in packages if not is_allowed(package["license"] or "")]
    if refused:
        sys.exit("\n".join(f"{p['name']}: {p['license']} is not allowed" for p in refused))
    print(f"{len(packages)} packages have allowed licences")
    if len(sys.argv) > 1:
        root, file = sys.argv[1:]
        Path(file).write_text(notices(packages, root), encoding="utf-8")


if __name__ == "__main__":
    main()
