#!/usr/bin/env bash
# Makes a release of all the reference corpora, in place of the one in output/: scripts/release.sh DATA [FOLDER]
set -euo pipefail
data=$(cd "${1:?Name the folder of the reference data.}" && pwd)
root=$(cd "$(dirname "$0")/.." && pwd)
out=${2:-$root/output}
version=2.0.0
name=ten-corpora-$version
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
vpclex() { node "$root/bin/run.js" "$@"; }

vpclex extract "$data"/corpora/*.txt.gz "$data"/modern/*.gz --out "$work/lexicon"
# The date of the release, fixed so that the same models give the same bytes.
SOURCE_DATE_EPOCH=1798848000 vpclex release "$work/lexicon" --version $version \
  --metadata "$root/output/release.yaml" --out "$work/$name"
vpclex validate "$work/$name.tar.gz"
mkdir -p "$out"
rm -f "$out"/*-corpora-*.tar.gz
mv "$work/$name.tar.gz" "$out/"
