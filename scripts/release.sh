#!/usr/bin/env bash
# Remakes the release in output/ from the six reference corpora: scripts/release.sh DATA
set -euo pipefail
corpora=$(cd "${1:?Name the folder of the reference data.}/corpora" && pwd)
cd "$(dirname "$0")/.."
version=2.0.0
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

node bin/run.js extract "$corpora"/*.txt.gz --out "$work/lexicon"
# The date of the release, fixed so that the same models give the same bytes.
SOURCE_DATE_EPOCH=1798848000 node bin/run.js release "$work/lexicon" --version $version \
  --metadata output/release.yaml --out "$work/six-corpora-$version"
mv "$work/six-corpora-$version.tar.gz" output/
