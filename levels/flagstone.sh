#!/bin/sh
# Tiled's commands run this. It finds the level tool in a release, in a checkout or on the PATH.
root=$(dirname "$0")/..
for tool in flagstone target/release/flagstone dist/flagstone target/debug/flagstone; do
    [ -f "$root/$tool" ] && exec "$root/$tool" "$@"
done
command -v flagstone >/dev/null && exec flagstone "$@"
echo "The level tool is not built. Run 'make dist', or put flagstone on the PATH." >&2
exit 1
