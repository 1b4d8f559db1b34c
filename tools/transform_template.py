"""Prints, as JSON, the CloudFormation that the SAM transform makes of a template. It runs offline."""

import json
import os
import sys
from pathlib import Path

from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator
from samtranslator.yaml_helper import yaml_parse


def main(path: Path) -> None:
    os.environ["AWS_DEFAULT_REGION"] = "us-east-1"
    template = yaml_parse(path.read_text(encoding="utf-8"))
    # "sam deploy" uploads the jar and puts its address here.
    template["Globals"]["Function"]["CodeUri"] = "s3://bucket/turnwise-lambda.jar"
    translator = Translator(managed_policy_map={}, sam_parser=Parser())
    json.dump(translator.translate(template, parameter_values={}), sys.stdout, indent=2)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
