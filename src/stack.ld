/* Read after agb's gba.ld. `stack.rs` says why the stack comes first in fast RAM. */
SECTIONS {
    .stack (NOLOAD) : {
        __stack_bottom = .;
        . += 22K;
        __stack_top = .;
    } > iwram
} INSERT BEFORE .iwram;
