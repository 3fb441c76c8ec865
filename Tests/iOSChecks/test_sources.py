"""The views stay thin, what they link stays portable, and the check of them can fail."""

import json
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
VIEWS = ROOT / "iOS/Paperfolio"

ON_EVERY_PLATFORM = {"Dispatch", "Foundation", "Observation", "Synchronization"}

# A view, what it says, a mistake in its place, and what the compiler must say to that.
MISTAKES = [
    ("Markets/MarketsView.swift", "$model.kind", "$model.knd", "'knd'"),
    ("Home/HomeList.swift", "deleteFavorites(at:", "deleteFavorites(in:", "argument label"),
    ("Account/ActivityView.swift", "model.loadEarlier", "model.desk", "inaccessible"),
    ("App/WorkspaceView.swift", "case .search: SearchView", "// SearchView", "must be exhaustive"),
]


def test_mistakes_in_views_fail_the_check(tmp_path):
    views = shutil.copytree(VIEWS, tmp_path / "views")
    for name, right, wrong, _ in MISTAKES:
        source = (views / name).read_text()
        assert right in source
        (views / name).write_text(source.replace(right, wrong))

    check = subprocess.run(
        [ROOT / "scripts/check-ios-views", views], capture_output=True, text=True, check=False
    )
    assert check.returncode != 0
    for name, _, _, complaint in MISTAKES:
        assert re.search(rf"{name}:\d+:\d+: error: .*{complaint}", check.stderr), check.stderr


def test_no_view_formats_sorts_parses_or_fetches():
    forbidden = re.compile(
        r"\.formatted\(|[fF]ormatter\b|\bformat:|specifier:|\.sort(ed)?\s*[({]"
        r"|\b(Double|Int|Decimal)\(\$?\w*(text|Text)|URLSession|URLRequest|contentsOf:"
    )
    lines = [line for view in VIEWS.rglob("*.swift") for line in view.read_text().splitlines()]
    assert lines
    assert [line for line in lines if forbidden.search(line)] == []


def linked_modules():
    """The package's modules that the app's library takes in."""
    dump = subprocess.check_output(["swift", "package", "dump-package"], cwd=ROOT)
    package = json.loads(dump)
    targets = {target["name"]: target for target in package["targets"]}
    (library,) = (each for each in package["products"] if each["name"] == "PaperfolioKit")
    linked, waiting = {}, list(library["targets"])
    while waiting:
        name = waiting.pop()
        linked[name] = targets[name]
        waiting += [next(iter(each.values()))[0] for each in targets[name]["dependencies"]]
    return linked


def test_the_app_links_only_what_ios_has():
    modules = linked_modules()
    libraries = {
        name: each.get("pkgConfig") for name, each in modules.items() if each["type"] == "system"
    }
    assert libraries == {"CSQLite": None}

    for name in modules:
        for file in (ROOT / "Sources" / name).rglob("*.swift"):
            source = file.read_text()
            imported = set(re.findall(r"^\s*(?:[@\w]+ )?import (?:\w+ )?(\w+)", source, re.M))
            optional = set(re.findall(r"#if canImport\((\w+)\)", source))
            assert imported - optional <= ON_EVERY_PLATFORM | modules.keys(), file
