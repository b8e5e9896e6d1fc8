//! Tiny ROMs in ARM machine code, whose behaviour is known to the cycle or near it.

const LOAD_R0: u32 = 0xE59F_0000;
const LOAD_R1: u32 = 0xE59F_1000;
const SKIP_A_WORD: u32 = 0xEA00_0000;
const STORE_BYTE: u32 = 0xE5C0_1000;
const STORE_HALF: u32 = 0xE1C0_10B0;
const STORE_WORD: u32 = 0xE580_1000;
const LOAD_HALF: u32 = 0xE1D0_10B0;
const COUNT_DOWN: u32 = 0xE251_1001;
const BRANCH: u32 = 0xEA00_0000;
const BRANCH_UNLESS_ZERO: u32 = 0x1A00_0000;
const BRANCH_IF_ZERO: u32 = 0x0A00_0000;
const TEST_A_BUTTON: u32 = 0xE311_0001;
const RETURN: u32 = 0xE12F_FF1E;
const HALT: u32 = 0xEF02_0000;
const HEADER_WORDS: usize = 48;

pub struct Program {
    words: Vec<u32>,
    loop_start: usize,
}

impl Program {
    /// A header, and an interrupt at each vertical blank.
    pub fn new() -> Self {
        let mut program = Self {
            words: vec![0; HEADER_WORDS],
            loop_start: 0,
        };
        program.words[0xB0 / 4] = 0x0096_0000;
        let handler = 0x0800_0000 + 4 * HEADER_WORDS as u32;
        program = program.half(0x0400_0202, 1);
        program.words.push(RETURN);
        program.words[0] = BRANCH | (program.words.len() as u32 - 2);
        program
            .store(STORE_WORD, 0x0300_7FFC, handler)
            .half(0x0400_0004, 8)
            .half(0x0400_0200, 1)
            .half(0x0400_0208, 1)
            .half(0x04FF_F780, 0xC0DE)
            .then_forever()
    }

    pub fn byte(self, address: u32, value: u8) -> Self {
        self.store(STORE_BYTE, address, value.into())
    }

    pub fn half(self, address: u32, value: u16) -> Self {
        self.store(STORE_HALF, address, value.into())
    }

    pub fn log(self, text: &str) -> Self {
        self.log_at_level(text, 3)
    }

    pub fn log_at_level(self, text: &str, level: u16) -> Self {
        let letters = text.bytes().zip(0x04FF_F600..);
        let program = letters.fold(self, |program, (letter, address)| {
            program.byte(address, letter)
        });
        program.half(0x04FF_F700, 0x100 | level)
    }

    /// Goes round a loop of two instructions, which takes 26 cycles from ROM.
    pub fn spin(mut self, times: u32) -> Self {
        self.words.extend([LOAD_R1, SKIP_A_WORD, times, COUNT_DOWN]);
        self.branch(BRANCH_UNLESS_ZERO, self.words.len() - 1);
        self
    }

    /// Halts until the vertical blank, then reads the buttons.
    pub fn next_frame(mut self) -> Self {
        self.words
            .extend([HALT, LOAD_R0, SKIP_A_WORD, 0x0400_0130, LOAD_HALF]);
        self
    }

    pub fn await_press_of_a(mut self) -> Self {
        for while_not_yet in [BRANCH_UNLESS_ZERO, BRANCH_IF_ZERO] {
            let start = self.words.len();
            self = self.next_frame();
            self.words.push(TEST_A_BUTTON);
            self.branch(while_not_yet, start);
        }
        self
    }

    /// What follows is repeated.
    pub fn then_forever(mut self) -> Self {
        self.loop_start = self.words.len();
        self
    }

    /// Ends the program with a loop that does nothing, but well.
    pub fn then_idle(self) -> Vec<u8> {
        self.then_forever().next_frame().rom()
    }

    pub fn rom(mut self) -> Vec<u8> {
        self.branch(BRANCH, self.loop_start);
        let mut rom: Vec<u8> = self.words.into_iter().flat_map(u32::to_le_bytes).collect();
        rom.resize(512 * 1024, 0);
        rom
    }

    fn store(mut self, instruction: u32, address: u32, value: u32) -> Self {
        self.words.extend([
            LOAD_R0,
            SKIP_A_WORD,
            address,
            LOAD_R1,
            SKIP_A_WORD,
            value,
            instruction,
        ]);
        self
    }

    fn branch(&mut self, instruction: u32, target: usize) {
        let offset = target.wrapping_sub(self.words.len() + 2) as u32;
        self.words.push(instruction | offset & 0x00FF_FFFF);
    }
}
