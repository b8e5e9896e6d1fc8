use flagstone_headless::{Boot, CYCLES_PER_FRAME, Console, Error, Keys, Load, Region, Sram};

use crate::assembler::Program;

const SRAM: u32 = Region::Sram as u32;

fn boot(rom: &[u8]) -> Console {
    Console::boot(rom, &Boot::default()).unwrap()
}

fn frames_of_spinning(times: u32) -> Vec<flagstone_headless::Frame> {
    let mut console = boot(&Program::new().next_frame().spin(times).rom());
    console.wait(22).unwrap();
    console.frames()[2..].to_vec()
}

#[test]
fn busy_cycles_are_exact() {
    let busy = |times| frames_of_spinning(times)[5].busy_cycles;
    assert_eq!(busy(2000) - busy(1000), 26_000);
    assert!(busy(1) < 1000, "{}", busy(1));
}

#[test]
fn a_frame_is_dropped_only_when_its_work_does_not_fit() {
    let full = CYCLES_PER_FRAME / 26;
    let nearly = Load::of(&frames_of_spinning(full - 100));
    assert!(nearly.dropped == 0 && nearly.median > 99.0, "{nearly}");
    assert_eq!(Load::of(&frames_of_spinning(full + 100)).dropped, 10);
}

#[test]
fn log_lines_carry_their_frame_and_match_by_whole_words() {
    let rom = Program::new()
        .log("flagstone: step 12 u")
        .await_press_of_a()
        .log("flagstone: step 1 d");
    let mut console = boot(&rom.then_idle());
    console.wait(10).unwrap();
    console.tap(Keys::A).unwrap();
    let line = console.expect("step 1").unwrap();
    assert_eq!((line.frame, line.body()), (13, "step 1 d"));
    assert!(matches!(console.expect("step"), Err(Error::Missed { .. })));
}

#[test]
fn a_panic_line_or_a_fatal_line_stops_the_run() {
    for program in [
        Program::new().log("flagstone: panic at x"),
        Program::new().log_at_level("x", 0),
    ] {
        let outcome = boot(&program.then_idle()).wait(5);
        assert!(
            matches!(outcome, Err(Error::Panic { frame: 1, .. })),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_rom_that_stops_reading_the_buttons_has_hung() {
    let rom = Program::new()
        .next_frame()
        .next_frame()
        .then_forever()
        .rom();
    assert!(matches!(
        boot(&rom).wait(400),
        Err(Error::Hang { since: 3 })
    ));
    boot(&Program::new().then_idle()).wait(400).unwrap();
}

#[test]
fn save_memory_goes_in_and_comes_out_unless_it_is_absent() {
    let rom = Program::new().byte(SRAM + 1, 7).then_idle();
    for (sram, after) in [
        (Sram::Blank, [255, 7]),
        (Sram::Holding(vec![3; 32768]), [3, 7]),
        (Sram::Absent, [255, 255]),
    ] {
        let mut console = Console::boot(&rom, &Boot { sram, junk: None }).unwrap();
        assert_eq!(console.run_frame().unwrap().sram_writes, 1);
        assert_eq!(console.sram()[..2], after);
    }
}

#[test]
fn power_can_be_cut_between_any_two_writes() {
    let rom = (0..8)
        .fold(Program::new().next_frame(), |program, at| {
            program.byte(SRAM + at, 0)
        })
        .then_idle();
    let written = |cycles| {
        let mut console = boot(&rom);
        console.wait(1).unwrap();
        console
            .cut_power(cycles)
            .iter()
            .take_while(|&&byte| byte == 0)
            .count()
    };
    let mut counts: Vec<usize> = (0..1500).step_by(30).map(written).collect();
    counts.dedup();
    assert_eq!(counts, [0, 1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn junk_in_ram_shows_how_deep_the_stack_went() {
    let rom = Program::new()
        .half(0x0300_0FFE, 0)
        .half(0x0300_7000, 0)
        .half(0x0200_FFFE, 0)
        .then_idle();
    let mut console = Console::boot(
        &rom,
        &Boot {
            junk: Some(1),
            ..Boot::default()
        },
    )
    .unwrap();
    console.wait(2).unwrap();
    let used = console.memory_use().unwrap();
    assert_eq!(
        (used.stack, used.fast_ram_spare, used.slow_ram_spare),
        (0xF00, 0x6000, 0x3_0000)
    );
}

#[test]
fn an_invalid_access_draws_a_complaint() {
    let mut console = boot(&Program::new().next_frame().half(0x0100_0000, 1).then_idle());
    console.wait(3).unwrap();
    let [complaint] = console.complaints() else {
        panic!("{:?}", console.complaints())
    };
    assert!(
        complaint.frame == 2 && complaint.text.contains("0x01000000"),
        "{complaint:?}"
    );
}

#[test]
fn a_picture_after_undrawn_frames_is_up_to_date() {
    let red = Program::new()
        .half(0x0400_0000, 0)
        .half(0x0500_0000, 0x001F);
    let mut console = boot(&red.await_press_of_a().half(0x0500_0000, 0x7C00).then_idle());
    console.wait(3).unwrap();
    assert_eq!(console.picture().pixel(239, 159), [255, 0, 0]);
    console.set_drawing(false);
    console.tap(Keys::A).unwrap();
    assert!(
        console
            .next_picture()
            .unwrap()
            .pixels()
            .iter()
            .all(|&pixel| pixel == [0, 0, 255])
    );
}

#[test]
fn samples_fall_where_the_time_goes_and_change_nothing() {
    let rom = Program::new().next_frame().spin(1000).spin(3000).rom();
    let [mut plain, mut sampled] = [(); 2].map(|()| Console::boot(&rom, &Boot::default()).unwrap());
    sampled.start_sampling();
    plain.wait(20).unwrap();
    sampled.wait(20).unwrap();
    assert_eq!(plain.frames(), sampled.frames());

    let mut addresses = sampled.samples().concat();
    addresses.sort_unstable();
    let last_loop = addresses[addresses.len() / 2] - 4;
    let in_it = addresses.iter().filter(|&&address| address >= last_loop);
    assert!((72..78).contains(&(100 * in_it.count() / addresses.len())));
}
