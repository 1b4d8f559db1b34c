"""Lints a SAM template offline. It calls cfn-lint's API, as conda-forge's launcher does not start."""

import sys
from pathlib import Path

from cfnlint.api import lint


def main(template: Path) -> int:
    findings = lint(template.read_text(encoding="utf-8"), regions=["us-east-1"])
    for finding in findings:
        print(f"{template}:{finding.linenumber}: {finding.rule.id} {finding.message}")
    print(f"cfn-lint: {len(findings)} findings in {template}")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
