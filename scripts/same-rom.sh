#!/usr/bin/env bash
# Builds the ROM again from a copy of the sources in another folder, and compares the bytes.
set -euo pipefail
cd "$(dirname "$0")/.."
rom=${1:?usage: same-rom.sh ROM}

elsewhere=$(mktemp -d)
trap 'rm -rf "$elsewhere"' EXIT
tar -c --exclude=./target --exclude=./dist --exclude=./.git . | tar -x -C "$elsewhere"
env -u CARGO_TARGET_DIR make -C "$elsewhere" rom
cmp "$rom" "$elsewhere/$rom"
echo "Two builds in different folders gave the same $(wc -c <"$rom") bytes."
