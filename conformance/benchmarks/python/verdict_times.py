"""Measures the wait for a whole verdict through Maven, in empty starts.

An empty start is `mvn validate` on a new project. Install the kit first, with `mvn -Pquickstart`:

    python3 -B verdict_times.py [TEMPLATE | BUNDLE_DIR ...] [--runs 3] [--python INTERPRETER]
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.etree import ElementTree

POM = ElementTree.parse(Path(__file__).resolve().parents[3] / "pom.xml")
VERSION = POM.findtext("{*}version")
TEMPLATES = [
    "human-chat",
    "tic-tac-toe",
    "request-response",
    "negotiation",
    "guess-number",
    "coinflip",
    "rps",
    "weak-wins-all",
    "battleship",
    "crazy-eights",
]


def maven(folder: Path, *arguments: str) -> float:
    """The seconds that a build takes, whatever its verdict."""
    start = time.perf_counter()
    command = ["mvn", "-B", "-Dmaven.test.failure.ignore", *arguments]
    build = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if build.returncode:
        sys.exit(build.stdout)
    return time.perf_counter() - start


def generate(folder: Path, template: str) -> Path:
    if not (folder / template).exists():
        maven(
            folder,
            "archetype:generate",
            "-DarchetypeCatalog=local",
            "-DarchetypeGroupId=dev.aigenora",
            "-DarchetypeArtifactId=aigenora-archetype",
            f"-DarchetypeVersion={VERSION}",
            "-DgroupId=com.example",
            f"-DartifactId={template}",
            f"-Dtemplate={template}",
        )
        maven(folder / template, "test-compile")
    return folder / template


def wait(folder: Path, subject: str, python: str) -> tuple[float, Path]:
    """The seconds for one verdict, and the folder that it ran in. Compiling does not count."""
    if subject in TEMPLATES:
        project = generate(folder, subject)
        return maven(project, "aigenora:verify") - maven(project, "test-compile"), project
    goal = f"dev.aigenora:aigenora-maven-plugin:{VERSION}:certify"
    bundle = Path(subject).resolve()
    seconds = maven(folder, goal, f"-Daigenora.protocol={bundle}", f"-Daigenora.python={python}")
    return seconds, folder


def main() -> None:
    parser = argparse.ArgumentParser(description="Time verify and certify through Maven.")
    parser.add_argument("subjects", nargs="*", default=TEMPLATES, help="templates, or bundles")
    parser.add_argument("--runs", type=int, default=3, help="the runs of which to take the median")
    parser.add_argument("--python", default="python3", help="an interpreter that has the client")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        plain = generate(Path(scratch), "coinflip")
        for subject in arguments.subjects:
            waits, starts = [], []
            # Taking turns spreads any other load on the machine over both.
            for _ in range(arguments.runs):
                seconds, folder = wait(Path(scratch), subject, arguments.python)
                waits.append(seconds)
                starts.append(maven(plain, "validate"))
            report = json.loads((folder / "target/aigenora/report.json").read_bytes())
            seconds, start = statistics.median(waits), statistics.median(starts)
            print(
                f"{Path(subject).name:18} {report['grade']:10} {report['matches']:6} matches"
                f" {seconds:5.1f} s, {seconds / start:4.1f} empty starts of {start:.2f} s"
                f" (suite {report['seconds']:.1f} s)",
                flush=True,
            )


if __name__ == "__main__":
    main()
