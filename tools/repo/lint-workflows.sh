#!/usr/bin/env bash
# Checks the GitHub Actions workflows, which are also the ones that `init` writes.
set -euo pipefail
cd "$(dirname "$0")/../.."

tools="$PWD/node_modules/.cache/actionlint"
PATH="$PATH:$tools/bin"
if ! command -v actionlint >/dev/null; then
  command -v micromamba >/dev/null || { echo "Install actionlint, or micromamba to fetch it." >&2; exit 1; }
  # actionlint hands each run step to shellcheck.
  micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge actionlint shellcheck
fi
actionlint .github/workflows/*.yml
