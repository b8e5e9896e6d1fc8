#!/usr/bin/env bash
# Fills dist/ with the ROM, the two tools and the release archive. `make dist` runs it.
set -euo pipefail
cd "$(dirname "$0")/.."
rom=${1:?usage: dist.sh ROM TOOLS_FOLDER}
tools=${2:?usage: dist.sh ROM TOOLS_FOLDER}

version=$("$tools/flagstone" --version | cut -d' ' -f2)
name=flagstone-$version-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
stage=dist/$name

# Prints "name version licence" for each library in the ROM or a tool.
libraries() {
    local tree=(cargo tree --locked --edges 'normal,no-proc-macro' --prefix none --format '{p} {l}')
    {
        "${tree[@]}" -p flagstone-gba --target thumbv4t-none-eabi
        "${tree[@]}" -p flagstone -p flagstone-headless
    } | sed -e '/^flagstone/d' -e '/^$/d' -e 's/ (\*)$//' | sort -u
}

copy_licences() {
    local library release
    cp -R licences "$stage/"
    libraries >"$stage/licences/libraries.txt"
    while read -r library release _; do
        for text in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$library-${release#v}"/{LICEN[CS]E,COPYING,NOTICE}*; do
            [ -f "$text" ] || continue
            mkdir -p "$stage/licences/$library"
            cp "$text" "$stage/licences/$library/"
        done
    done <"$stage/licences/libraries.txt"
}

mkdir -p dist
rm -rf "$stage"
mkdir "$stage"
cp "$rom" dist/flagstone.gba
cp "$tools/flagstone" "$tools/flagstone-headless" dist/
cp -R dist/flagstone.gba dist/flagstone dist/flagstone-headless README.md LICENSE-* docs levels "$stage/"
copy_licences
tar -czf "$stage.tar.gz" -C dist "$name"
rm -rf "$stage"
echo "Made $stage.tar.gz"
