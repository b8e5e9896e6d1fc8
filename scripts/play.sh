#!/usr/bin/env bash
# Opens a ROM in mGBA, installing that if need be. With no display, says where the ROM is.
set -euo pipefail
rom=$(cd "$(dirname "${1:?usage: play.sh ROM}")" && pwd)/$(basename "$1")
echo "The ROM is $rom"

if [ "$(uname)" != Darwin ] && [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    echo "There is no display here. Open that file in any GBA emulator, or copy it to a flash cart."
    exit 0
fi

"$(dirname "$0")/setup.sh" play
PATH=$PATH:/usr/games
echo "mGBA's keys: arrows, X = A, Z = B, A = L, S = R, Enter = Start, Backspace = Select"
exec "$(command -v mgba-qt || command -v mgba)" -4 "$rom"
