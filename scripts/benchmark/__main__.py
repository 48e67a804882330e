import asyncio
import sys
import tempfile
from pathlib import Path
from statistics import mean

from companion.server.serving import allow_many_sockets
from scripts.benchmark import rules, seating, serving, worst_cases
from scripts.benchmark.phone import in_the_browser
from scripts.benchmark.pocket import on_one_phone

PARTS = ("rules", "tap", "load", "room", "peak", "long", "open", "memory", "worst", "browser")
PARTS += ("pocket", "seating")


def row(measure, result, target="", met=True):
    print(f"| {measure} | {result} | {target}{'' if met else ': **missed**'} |", flush=True)


def against(ours, other):
    return f"{ours:.2f} ms against {other:.2f} ms: {ours / other:.2f}x"


def ratio(measure, ours, other, most):
    row(measure, against(ours, other), f"{most}x", ours <= most * other)


def spread(sizes):
    return f"{mean(sizes):,.0f} bytes on average, {max(sizes):,} at most"


def main(scratch, parts):
    def run(measure, *more):
        return asyncio.run(measure(Path(tempfile.mkdtemp(dir=scratch)), *more))

    allow_many_sockets()
    print("| Measure | Result | Target |\n|---|---|---|")
    sizes = run(serving.board_sizes)
    size = round(mean(sizes["text"]))
    row("One board, as text", f"{size:,} bytes on average")
    stream, reply = sizes["stream"], sizes["reply"]
    row("One update on the stream", spread(stream), "2.5 KB", max(stream) < 2500)
    row("The reply to a tap", spread(reply))
    if "rules" in parts:
        row("The rules alone", f"{rules.moves_a_second():,.0f} moves a second")
    if "tap" in parts:
        ours, bare = run(serving.one_table, size)
        row("A tap reaches five other phones, against the baseline", against(ours, bare))
    if "load" in parts:
        (p99, errors, most), (bare, _, _) = run(serving.many_tables, size, serving.under_load)
        ratio("200 tables of 5 phones: p99, against the baseline", p99, bare, 3)
        row(
            "200 tables of 5 phones: errors, memory",
            f"{errors}, {most:.0f} MB",
            "0, 250 MB",
            not errors and most <= 250,
        )
    if "room" in parts:
        p99, errors, asking = run(serving.many_tables, None, serving.with_the_room_open)
        row("The same with the room open: p99, errors", f"{p99:.2f} ms, {errors}")
        row("The same: one update of the room", f"{asking:.0f} ms")
    if "peak" in parts:
        ours, bare = run(serving.many_tables, size, serving.flat_out)
        result = f"{ours:.0f} against {bare:.0f}: {ours / bare:.2f}x"
        row("200 tables of 5 phones: most entries a second", result)
    if "long" in parts:
        ratio("Entry 2,000 against entry 20", *run(serving.long_game), 1.3)
    if "open" in parts:
        ratio("Opening a table, with 10,000 stored games against 10", *run(serving.opening), 1.3)
    if "memory" in parts:
        few, many = run(serving.memory)
        row(
            "Memory after 1,000 finished games against 100",
            f"{many:.1f} MB against {few:.1f} MB",
            "Flat (5%)",
            many <= few * 1.05,
        )
    if "worst" in parts:
        cases = worst_cases.measure(scratch / "worst")
        for case, (own, others) in cases.items():
            most = 2000 if case.startswith("Importing") else 100
            result = f"Others wait {others:.0f} ms, of {own:.0f} ms"
            row(case, result, f"{most:,} ms", others <= most)
        export, csv = (cases[f"{name} of those"][0] for name in ("history.txt", "results.csv"))
        ratio("A history's export, against its CSV", export, csv, 12)
        first = cases[f"Importing {worst_cases.STORED_GAMES:,} games at a table"][0]
        for again in ("Importing those again", "Importing their own export"):
            ratio(f"{again}, against the first import", cases[again][0], first, 0.1)
    if "browser" in parts:
        browser_rows(*in_the_browser(scratch / "browser"))
    if "pocket" in parts:
        pocket_rows(*on_one_phone(scratch / "pocket"))
    if "seating" in parts:
        seating_rows()


def seating_rows():
    def night(people, rounds, seats):
        return f"Seating {people} for {rounds} rounds at tables of {seats}"

    for each, most in seating.NIGHTS.items():
        worst = seating.worst_repeats(*each)
        result = f"{worst} repeats at most, in {len(seating.SEEDS)} seeds"
        row(night(*each), result, most, worst <= most)
    own, stretch = seating.timed(*seating.LARGE_NIGHT)
    result = f"{own:,.0f} ms, in steps of {stretch:.0f} ms at most"
    row(night(*seating.LARGE_NIGHT), result, "2,000 ms", own <= 2000)


def pocket_rows(size, times):
    row("The pocket edition, compressed", f"{size / 1e6:.2f} MB", "10 MB", size <= 10e6)
    board, later = times["board"], times["later"]
    row("Offline start to the last board", f"{board:.0f} ms", "1,000 ms", board <= 1000)
    ratio("To the first tap saved, against bare Pyodide", times["first"], times["bare"], 2)
    result = f"{later:.0f} ms, and {times['slowest']:.0f} ms at most"
    row("A later tap, saved and painted", result, "100 ms", later <= 100)
    slowed = times["slowed"]
    result = f"{slowed['board']:.0f} ms, {slowed['first']:.0f} ms and {slowed['later']:.0f} ms"
    row("Slowed 4x: the last board, the first tap saved, and a later tap", result)


def browser_rows(times, loads):
    ours, bare = times["ours"], times["bare"]["saved"]
    for language, load in loads.items():
        row(f"First load of a play screen, {language}", f"{load:,} bytes", "45 KB", load <= 45_000)
    row("Touch to lit key", f"{ours['lit']:.0f} ms")
    row("Tap to painted sentence", f"{ours['said']:.0f} ms", "100 ms", ours["said"] <= 100)
    ratio("The same, against a bare page", ours["said"], bare, 0.5)
    ratio("Tap to saved board, against a bare page", ours["saved"], bare, 1.3)
    row("Scan to usable", f"{ours['usable']:.0f} ms")
    if other := times.get("other"):
        ratio("Scan to usable, against COMPARE_WITH", ours["usable"], other["usable"], 1)
        row("Tap to saved board of COMPARE_WITH", f"{other['saved']:.0f} ms")


with tempfile.TemporaryDirectory() as folder:
    main(Path(folder), sys.argv[1:] or PARTS)
