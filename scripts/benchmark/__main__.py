import asyncio
import sys
import tempfile
from pathlib import Path

from companion.host.server import allow_many_sockets
from scripts.benchmark import rules, serving, worst_cases
from scripts.benchmark.phone import in_the_browser

PARTS = ("rules", "tap", "load", "room", "peak", "long", "open", "memory", "worst", "browser")


def row(measure, result, target="", met=True):
    print(f"| {measure} | {result} | {target}{'' if met else ': **missed**'} |", flush=True)


def ratio(measure, ours, other, most):
    result = f"{ours:.2f} ms against {other:.2f} ms: {ours / other:.2f}x"
    row(measure, result, f"{most}x", ours <= most * other)


def main(scratch, parts):
    def run(measure, *more):
        return asyncio.run(measure(Path(tempfile.mkdtemp(dir=scratch)), *more))

    allow_many_sockets()
    print("| Measure | Result | Target |\n|---|---|---|")
    size, largest = run(serving.board_sizes)
    row(
        "One board update",
        f"{size:,} bytes on average, {largest:,} at most",
        "12 KB",
        largest <= 12_000,
    )
    if "rules" in parts:
        row("The rules alone", f"{rules.moves_a_second():,.0f} moves a second")
    if "tap" in parts:
        ratio(
            "A tap reaches five other phones, against the baseline",
            *run(serving.one_table, size),
            2,
        )
    if "load" in parts:
        (p99, errors, most), (bare, _, _) = run(serving.many_tables, size, serving.under_load)
        ratio("200 tables of 5 phones: p99, against the baseline", p99, bare, 3)
        row(
            "200 tables of 5 phones: errors, memory",
            f"{errors}, {most:.0f} MB",
            "0, 150 MB",
            not errors and most <= 150,
        )
    if "room" in parts:
        p99, errors, asking = run(serving.many_tables, None, serving.with_the_room_open)
        row("The same with the room open: p99, errors", f"{p99:.2f} ms, {errors}")
        row("The same: one update of the room", f"{asking:.0f} ms")
    if "peak" in parts:
        ours, bare = run(serving.many_tables, size, serving.flat_out)
        result = f"{ours:.0f} against {bare:.0f}: {ours / bare:.2f}x"
        row("200 tables of 5 phones: most entries a second", result, "0.5x", ours >= bare / 2)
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
        for case, (own, others) in worst_cases.measure(scratch / "worst").items():
            row(case, f"Others wait {others:.0f} ms, of {own:.0f} ms", "100 ms", others <= 100)
    if "browser" in parts:
        times = in_the_browser(scratch / "browser")
        ours, load = times["ours"], max(times["ours"].loaded)
        row("First load of a play screen", f"{load:,} bytes", "39 KB", load <= 39_000)
        ratio(
            "Tap to painted board, against a bare page", ours["shown"], times["bare"]["shown"], 1.3
        )
        row("Touch to lit key", f"{ours['felt']:.0f} ms")
        row("Scan to usable", f"{ours['usable']:.0f} ms")
        if other := times.get("other"):
            ratio("Scan to usable, against COMPARE_WITH", ours["usable"], other["usable"], 0.67)
            row(
                "COMPARE_WITH",
                f"{other['shown']:.0f} ms from tap to painted board",
            )


with tempfile.TemporaryDirectory() as folder:
    main(Path(folder), sys.argv[1:] or PARTS)
