"""Printing what a `check` command found."""

from gm.cli import output
from gm.errors import BadInput
from gm.writers.findings import Findings


def report(findings: Findings) -> None:
    output.warn(findings.warnings)
    output.show(findings.sound)
    if findings.problems:
        raise BadInput("\n".join(dict.fromkeys(findings.problems)))
