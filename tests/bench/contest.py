"""Runs contenders in turn and gathers their figures.

A contender is a program. For each line on its standard input it does its work once and prints its
figures as one line of JSON. When the input ends it prints its answer, if the work has one. One that
cannot run prints "skip" and the reason.
"""

import json
import shutil
import statistics
import subprocess
from contextlib import ExitStack
from dataclasses import dataclass

Figures = dict[str, float]


class Skipped(Exception):
    """A row cannot be measured on this machine."""


class Failed(Exception):
    """A contender crashed, or two of them disagree."""


@dataclass
class Result:
    figures: Figures  # the median of each
    answer: bytes

    @property
    def ms(self) -> float:
        return self.figures["ms"]


def need(program: str) -> str:
    path = shutil.which(program)
    if not path:
        raise Skipped(f"{program} is not installed")
    return path


def medians(samples: list[Figures]) -> Figures:
    return {name: statistics.median(sample[name] for sample in samples) for name in samples[0]}


def check_not_skipped(output: bytes) -> bytes:
    if output.startswith(b"skip "):
        raise Skipped(output[5:].decode().strip())
    return output


class Contender:
    def __init__(self, command: list[str], stack: ExitStack) -> None:
        self.name = " ".join(command)
        self.samples: list[Figures] = []
        self.process = stack.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0))

    def sample(self) -> None:
        assert self.process.stdin and self.process.stdout
        try:
            self.process.stdin.write(b"\n")
        except BrokenPipeError:
            pass  # its output says why
        line = check_not_skipped(self.process.stdout.readline())
        if not line:
            raise Failed(f"{self.name} stopped")
        self.samples.append(json.loads(line))

    def finish(self, warm_ups: int) -> Result:
        answer, _ = self.process.communicate()
        if self.process.returncode != 0:
            raise Failed(f"{self.name} failed")
        return Result(medians(self.samples[warm_ups:]), answer)


def contest(*commands: list[str], rounds: int, warm_ups: int = 1) -> list[Result]:
    """Each round takes one sample from every contender, so all meet the same noise."""
    with ExitStack() as stack:
        contenders = [Contender(command, stack) for command in commands]
        for _ in range(warm_ups + rounds):
            for contender in contenders:
                contender.sample()
        results = [contender.finish(warm_ups) for contender in contenders]
    return results


def check_same(ours: Result, theirs: Result, share: float = 1) -> float:
    """At least `share` of the answers' bytes must be equal. Returns how many are."""
    if not ours.answer or len(ours.answer) != len(theirs.answer):
        raise Failed(f"the answers differ: {ours.answer[:60]!r} and {theirs.answer[:60]!r}")
    equal = sum(a == b for a, b in zip(ours.answer, theirs.answer)) / len(ours.answer)
    if equal < share:
        raise Failed(f"only {equal:.3%} of the answers' bytes agree")
    return equal
