//! Lines of mGBA's debug log.

const PREFIX: &str = "flagstone: ";

/// One line, and when it came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    /// The frame, counted from 1.
    pub frame: u32,
    /// The whole line.
    pub text: String,
}

impl LogLine {
    /// The line without `flagstone: `.
    pub fn body(&self) -> &str {
        self.text.strip_prefix(PREFIX).unwrap_or(&self.text)
    }

    /// Whether the line starts with these whole words, so that `step 1` is not `step 12`.
    /// `flagstone: ` may be left out.
    pub fn matches(&self, words: &str) -> bool {
        let words = words.strip_prefix(PREFIX).unwrap_or(words).trim();
        let rest = self.body().strip_prefix(words);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    }

    pub(crate) fn is_panic(&self) -> bool {
        self.text.starts_with("flagstone: panic")
    }
}
