//! Writing codes down and reading them back.

use flagstone_endless::{Code, CodeError, SHAPES};

#[test]
fn a_code_comes_back_from_its_text_its_digits_and_a_save() {
    for shape in SHAPES.iter().map(Some).chain([None]) {
        for seed in [0, 1, 0x1234_5678, 1 << 30, 1 << 31, u32::MAX] {
            let code = Code::new(shape, seed);
            assert_eq!(code.to_string().parse(), Ok(code));
            assert_eq!(Code::from_digits(code.digits()), Ok(code));
            assert_eq!(
                Code::from_parts(code.version(), code.shape_id(), seed),
                Ok(code)
            );
        }
    }
}

#[test]
fn a_code_starts_with_its_version_and_ends_with_its_seed() {
    assert_eq!(Code::new(None, 74).to_string(), "1000-00002A");
    assert_eq!(Code::new(None, u32::MAX).to_string(), "S000-ZZZZZZ");
}

#[test]
fn case_spaces_and_letters_that_look_like_digits_are_forgiven() {
    for text in [
        "100000002a",
        " 1000 00002A\n",
        "lOoO-00002A",
        "I0-00-00-00-2a",
    ] {
        assert_eq!(text.parse(), Ok(Code::new(None, 74)), "{text}");
    }
}

#[test]
fn a_wrong_code_is_told_what_is_wrong() {
    for (text, error, words) in [
        ("", CodeError::Length(0), "10 letters, and this has 0"),
        ("1000-00002", CodeError::Length(9), "this has 9"),
        ("1000-00002AA", CodeError::Length(11), "this has 11"),
        ("1000-00002U", CodeError::Letter('U'), "'U'"),
        ("1000-0000é2", CodeError::Letter('é'), "'é'"),
        ("2000-00002A", CodeError::Version(2), "version 2"),
        (
            "1001-00002A",
            CodeError::Shape(1),
            "a shape that this game does not have",
        ),
    ] {
        assert_eq!(text.parse::<Code>(), Err(error), "{text}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
