#!/usr/bin/env bash
# Runs flake8 on all of the project's Python. The tools without an extension are found by their first line.
set -euo pipefail
cd "$(dirname "$0")/.."
{
  git ls-files --cached --others --exclude-standard '*.py'
  git grep --untracked --files-with-matches '^#!.*python'
} | sort -u | xargs /usr/bin/python3 -m flake8
