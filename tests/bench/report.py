"""report.py BIN [SECTION...]: prints each speed target as a Markdown table row."""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from processes import idle_cpu_seconds, measure, seconds_to_first_paint

BIN = Path(sys.argv[1]).resolve()
CLI = BIN / "tilewright-cli"


def row(work, ours, yardstick, unit, *, at_most=None, at_least=None):
    """`at_most` bounds ours over the yardstick; `at_least` bounds the yardstick over ours."""
    ratio = ours / yardstick if at_most else yardstick / ours
    met = ratio <= at_most if at_most else ratio >= at_least
    target = f"at most {at_most}x" if at_most else f"at least {at_least}x better"
    print(f"| {work} | {ours:.3g} {unit} | {yardstick:.4g} {unit} | {ratio:.2f}x | {target} "
          f"| {'met' if met else 'MISSED'} |", flush=True)


def benchmarks(pattern):
    output = subprocess.run(
        [BIN / "tilewright-bench", f"--benchmark_filter={pattern}", "--benchmark_format=json"],
        check=True, stdout=subprocess.PIPE).stdout
    runs = {run["name"].split("/iterations")[0]: run for run in json.loads(output)["benchmarks"]}
    for name, run in runs.items():
        if run.get("error_occurred"):
            sys.exit(f"{name}: {run['error_message']}")
    return runs


def islands(folder, side):
    path = folder / f"islands{side}.twmap"
    subprocess.run([BIN / "tilewright-bench", "write-map", str(side), path], check=True)
    return path


def dab(_):
    runs = benchmarks("^dab/(layers|landscape)")
    small = runs["dab/layers/64"]["median"]
    row("One dab on 16384², against 64²", runs["dab/layers/16384"]["median"], small, "ms",
        at_most=1.5)
    row("One dab among terrains that meet, against a layer for each",
        runs["dab/landscape/64"]["median"], small, "ms", at_most=1.5)


def rules(_):
    runs = benchmarks("^dab/rules|allRules")
    small, large = (runs[f"dab/rules/{side}"]["median"] for side in (64, 4096))
    row("One dab under 200 rules on 64², against 2 ms", small, 2, "ms", at_most=1)
    row("One dab under 200 rules on 4096², against 2 ms", large, 2, "ms", at_most=1)
    row("The same, against 64²", large, small, "ms", at_most=1.5)
    row("200 rules over all of 1024², against half a second", runs["allRules"]["median"], 500, "ms",
        at_most=1)


def resolve(_):
    runs = benchmarks("copyCells|resolveNoise")
    row("Resolving 4096² of noise, against a memcpy", runs["resolveNoise"]["median"],
        runs["copyCells"]["median"], "ms", at_most=4)


def atlas(_):
    row("Finding the terrains and stamps of a 2048² atlas, against 3 s",
        benchmarks("examineAtlas")["examineAtlas"]["median"], 3000, "ms", at_most=1)


def frames(_):
    runs = benchmarks("frames|fillUntilDrawn")
    blit = statistics.median(run["blit"] for run in runs.values())
    for motion in ("pan", "zoom", "paint"):
        for number, scenery in enumerate(("islands", "noise")):
            zooms = [run for name, run in runs.items()
                     if name.startswith(f"frames/{motion}/{number}/")]
            worst = max(zooms, key=lambda run: run["p99"])
            row(f"Frame, {motion}, {scenery}, worst zoom ({worst['zoom']:.1%}), against a blit",
                worst["p99"], blit, "ms", at_most=10)
    row("Fill of 1024² until drawn, against a blit", runs["fillUntilDrawn"]["median"], blit, "ms",
        at_most=30)


def grids(_):
    runs = benchmarks("gridFrames")
    for motion in ("pan", "zoom", "paint"):
        worst = [max(run["p99"] for name, run in runs.items()
                     if name.startswith(f"gridFrames/{motion}/{number}/")) for number in range(4)]
        for grid, time in zip(("isometric", "staggered", "hexagonal"), worst[1:]):
            row(f"Frame, {motion}, {grid}, worst zoom, against the square grid", time, worst[0],
                "ms", at_most=2)


def beside_tiled(work, ours, theirs, speed, memory):
    """Each side is a command and the file that it writes."""
    (our_time, our_memory), (their_time, their_memory) = measure(ours[0]), measure(theirs[0])
    row(f"{work}: time", our_time, their_time, "s", at_least=speed)
    row(f"{work}: memory", our_memory, their_memory, "MiB", at_least=memory)
    row(f"{work}: file", ours[1].stat().st_size / 2**20, theirs[1].stat().st_size / 2**20, "MiB",
        at_most=2)


def files(folder):
    source = islands(folder, 2048)
    for work, suffix, encoding, speed, memory in (("TMX as CSV", "tmx", "csv", 4, 2),
                                                  ("TMX with zlib", "tmx", "zlib", 2.5, 2),
                                                  ("TMJ", "tmj", "csv", 8, 4)):
        given, ours, theirs = (folder / f"{name}.{suffix}" for name in ("in", "ours", "theirs"))
        subprocess.run([CLI, "export", source, given, "--encoding", encoding], check=True)
        tiled_format = "tmx" if suffix == "tmx" else "json"
        beside_tiled(f"Load and save {work}", ([CLI, "export", given, ours], ours),
                     (["tiled", "--export-map", tiled_format, given, theirs], theirs),
                     speed, memory)


def picture(folder):
    given, ours, theirs = folder / "small.tmx", folder / "ours.png", folder / "theirs.png"
    subprocess.run([CLI, "export", islands(folder, 256), given], check=True)
    beside_tiled("PNG of 256²", ([CLI, "export", given, ours], ours),
                 (["tmxrasterizer", given, theirs], theirs), 4, 4)


def start(folder):
    row("Start to first painted window", seconds_to_first_paint([BIN / "tilewright"]),
        seconds_to_first_paint(["tiled"]), "s", at_most=1)
    still = folder / "still.twmap"
    subprocess.run([CLI, "new", still, "--size", "4096x4096"], check=True)
    row("CPU time of 10 idle seconds, against one clock tick",
        idle_cpu_seconds([BIN / "tilewright", still], 10), 0.01, "s", at_most=1)


def scale(folder):
    huge = folder / "huge.twmap"
    sheet = Path(__file__).parents[2] / "resources/art/grass.png"
    subprocess.run([CLI, "new", huge, "--size", "16384x16384"], check=True)
    subprocess.run([CLI, "import", huge, sheet], check=True, stdout=subprocess.DEVNULL)
    _, memory = measure([CLI, "paint", huge, "--terrain", "0", "--rect", "0,0,16384,16384"], 1)
    row("Filling and saving 16384², against 200 MiB", memory, 200, "MiB", at_most=1)

    runs = benchmarks("generateAndPaint|saveOrLoad")
    works = {f"Generating {kind}": f"generateAndPaint/{{}}/{number}" for number, kind
             in enumerate(("noise", "islands", "caves", "a maze", "a dungeon"))}
    works |= {"Saving": "saveOrLoad/save/{}", "Loading": "saveOrLoad/load/{}"}
    for work, name in works.items():
        row(f"{work}, 4096² against 1024²", runs[name.format(4096)]["median"],
            runs[name.format(1024)]["median"], "ms", at_most=20)


def waits(_):
    run = benchmarks("longestWait")["longestWait/4096"]
    steps = ("open", "fill", "edit.undo", "select.all", "edit.flipHorizontally", "edit.cut",
             "edit.pasteInPlace", "save", "export")
    worst = max(steps, key=run.get)
    row(f"Longest wait of an event on 4096² ({worst}), against a tenth of a second", run[worst],
        100, "ms", at_most=1)


def project(_):
    runs = benchmarks("openProject|exportProjectAgain")
    row("Opening a project of 1,000 maps, against a second", runs["openProject"]["median"], 1000,
        "ms", at_most=1)
    again = runs["exportProjectAgain"]
    row("Exporting it again after one edit, against the first time", again["median"],
        again["whole"], "ms", at_least=20)
    pans = benchmarks("panWorld").values()
    row("Panning its world, worst zoom, against 60 frames a second",
        max(run["p99"] for run in pans), 1000 / 60, "ms", at_most=1)
    row("Memory meanwhile, against 500 MiB", max(run["memory"] for run in pans), 500, "MiB",
        at_most=1)


def caps(_):
    run = benchmarks("manyStrokes")["manyStrokes"]
    for what in ("history", "pages"):
        row(f"Most {what} kept over 100,000 strokes, against the cap", run[what],
            run[f"{what}Cap"], "MiB", at_most=1)


SECTIONS = {section.__name__: section
            for section in (dab, rules, resolve, atlas, frames, grids, waits, files, picture, start, scale,
                            project, caps)}

if unknown := set(sys.argv[2:]) - set(SECTIONS):
    sys.exit(f"There is no section {unknown.pop()}. Choose from: {' '.join(SECTIONS)}")
print("| Work | Ours | Yardstick | Ratio | Target | |\n|---|---|---|---|---|---|", flush=True)
with tempfile.TemporaryDirectory() as scratch:
    for chosen in sys.argv[2:] or SECTIONS:
        SECTIONS[chosen](Path(scratch))
