    .set INTERRUPT_VECTOR, 0x03007ffc
    .set SYSTEM_MODE, 0x1f
    .set INTERRUPTS_OFF, 0x80
    .set MARK, 0x6b617473
    @ mGBA sends all of a store of eight words to the memory that its first is in, which could miss
    @ a mark at the very bottom.
    .set MARK_OFFSET, 32

    .arm
    .section .text.enter_guarded_stack, "ax", %progbits
    .align 2
    .global enter_guarded_stack
    .type enter_guarded_stack, %function
enter_guarded_stack:
    ldr r2, =__stack_bottom + MARK_OFFSET
    ldr r3, =MARK
    str r3, [r2]
    str r3, [r2, #4]
    ldr sp, =__stack_top
    @ By the same mark at its top, flagstone-headless measures the stack.
    mov r2, r3
    push {{r2, r3}}
    ldr r2, =INTERRUPT_VECTOR
    ldr r3, =check_stack
    str r3, [r2]
    @ After a soft reset, the BIOS of Mednafen and VisualBoyAdvance leaves interrupts off.
    msr cpsr_c, #SYSTEM_MODE
    bx r1
    .pool

    @ The BIOS calls this in interrupt mode, and has saved r0 to r3.
    .section .iwram.check_stack, "ax", %progbits
    .align 2
check_stack:
    @ Reads the program's stack pointer, by way of the interrupt's own stack.
    stmdb sp, {{sp}}^
    nop
    ldr r0, [sp, #-4]
    ldr r1, =__stack_bottom + MARK_OFFSET
    ldr r3, =MARK
    cmp r0, r1
    blo 1f
    ldmia r1, {{r0, r1}}
    cmp r0, r3
    cmpeq r1, r3
    beq InterruptHandler
1:
    msr cpsr_c, #(SYSTEM_MODE | INTERRUPTS_OFF)
    ldr sp, =__stack_top
    ldr r0, ={overflowed}
    bx r0
    .pool
