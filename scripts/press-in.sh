#!/usr/bin/env bash
# Plays FOLDER/game.gba in another emulator, on a screen of its own, for `make bench ONLY=emulators`.
# The save is FOLDER/game.sav, and the player's own settings for the emulator are left alone.
#
#   press-in.sh mednafen|ares FOLDER STEP...
#
# A step is buttons joined by `+`, or seconds to wait. ares needs a BIOS: GBA_BIOS names the file.
set -euo pipefail
PATH=$PATH:/usr/games

if [ -z "${HAS_OWN_SCREEN:-}" ]; then
    HAS_OWN_SCREEN=yes exec xvfb-run --auto-servernum "$0" "$@"
fi
emulator=$1
folder=$(realpath "$2")
shift 2

# The buttons are on the letters from A, in this order.
buttons=(up down left right select start a b l r)
letters=(a b c d e f g h i j)
declare -A key_for
for index in "${!buttons[@]}"; do key_for[${buttons[index]}]=${letters[index]}; done

start_mednafen() {
    local options=(-sound 0 -video.driver softfb -filesys.path_sav "$folder" -filesys.fname_sav '%f.%x')
    for index in "${!buttons[@]}"; do
        local name=${buttons[index]}
        case $name in l | r) name=shoulder_$name ;; esac
        options+=("-gba.input.builtin.gamepad.$name" "keyboard 0x0 $((4 + index))")
    done
    MEDNAFEN_HOME=$folder mednafen "${options[@]}" "$folder/game.gba" >"$folder/log" 2>&1 &
}

start_ares() {
    local names=(Up Down Left Right Select Start B A L1 R1)
    {
        printf 'Video\n  Driver: XShm\nAudio\n  Driver: SDL\n  Blocking: true\n'
        printf 'Input\n  Driver: Xlib\n  Defocus: Allow\n'
        printf 'GameBoyAdvance\n  Firmware\n    BIOS.World: %s\n' "$GBA_BIOS"
        printf 'Hotkey\n  QuitEmulator: 0x1/0/0;;\nVirtualPad1\n'
        for index in "${!names[@]}"; do printf '  %s: 0x1/0/%d;;\n' "${names[index]}" $((35 + index)); done
    } >"$folder/settings.bml"
    # It ignores HOME, but prefers settings that lie beside the program.
    cp "$(command -v ares)" "$folder/ares"
    ln -sf game.sav "$folder/game.ram"
    SDL_AUDIODRIVER=dummy "$folder/ares" "$folder/game.gba" >"$folder/log" 2>&1 &
}

press() {
    xdotool keydown "$@" sleep 0.1 keyup "$@" sleep 1
}

"start_$emulator"
process=$!
trap 'kill "$process" 2>/dev/null || true' EXIT
# With no window manager, keys go to the window under the pointer.
window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$process" | tail -1)
xdotool mousemove --window "$window" 100 100

for step in "$@"; do
    if [[ $step == [0-9]* ]]; then
        sleep "$step"
    else
        keys=()
        for button in ${step//+/ }; do keys+=("${key_for[$button]}"); done
        press "${keys[@]}"
    fi
done
# Both write the save as they quit.
press Escape
timeout 30 tail --pid "$process" -f /dev/null
