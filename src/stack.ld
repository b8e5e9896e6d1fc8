/* Read after agb's gba.ld. `stack.rs` says why the stack comes first in fast RAM. */
SECTIONS {
    .stack (NOLOAD) : {
        __stack_bottom = .;
        . += 22K;
        __stack_top = .;
    } > iwram
} INSERT BEFORE .iwram;

/* The mixer takes its buffers from what is left, and does not know that the BIOS has the last 256 bytes. */
ASSERT(__iwram_end + 6656 <= 0x03007f00, "fast RAM has no room for the mixer: shrink the stack")
