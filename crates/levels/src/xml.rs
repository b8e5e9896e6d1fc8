//! A small XML tree of bounded size and depth, which remembers where each element stood.

use std::fmt::{self, Write};
use std::ops::Range;

use encoding_rs::Encoding;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::{Fault, Place, limits};

/// Real elements have a dozen attributes.
const MOST_ATTRIBUTES: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Element {
    pub name: Box<str>,
    pub attributes: Vec<(Box<str>, Box<str>)>,
    pub children: Vec<Element>,
    pub text: String,
    /// The bytes of the source from its `<` to its last `>`.
    pub span: Range<usize>,
    /// Counted from 1; 0 if it did not come from XML.
    pub line: usize,
}

impl Element {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.attributes
            .push((name.into(), value.to_string().into()));
        self
    }

    pub fn holding(mut self, children: impl IntoIterator<Item = Element>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(key, _)| &**key == name)
            .map(|(_, value)| &**value)
    }

    pub fn named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children
            .iter()
            .filter(move |child| &*child.name == name)
    }

    pub fn place(&self) -> Place {
        if self.line == 0 {
            Place::Whole
        } else {
            Place::Line(self.line)
        }
    }

    /// Reads a document's root. No entity or DTD is ever fetched or expanded.
    pub fn parse(source: &str, most_elements: usize) -> Result<Self, Fault> {
        let mut parser = Parser {
            open: vec![Self::default()],
            room: most_elements,
            most_elements,
        };
        let mut reader = Reader::from_str(source);
        let (mut start, mut line) = (0, 1);
        loop {
            let event = reader.read_event();
            let end = reader.buffer_position().clamp(start, source.len());
            let here = |fault: Fault| fault.at(Place::Line(line));
            match event.map_err(|error| here(malformed(error)))? {
                Event::Eof => return parser.finish().map_err(here),
                event => parser.take(event, start..end, line).map_err(here)?,
            }
            line += source.as_bytes()[start..end]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count();
            start = end;
        }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, depth: usize) -> fmt::Result {
        write!(f, "{:depth$}<{}", "", self.name)?;
        for (name, value) in &self.attributes {
            write!(f, " {name}=\"{}\"", escape(value))?;
        }
        if !self.children.is_empty() {
            f.write_str(">\n")?;
            self.children
                .iter()
                .try_for_each(|child| child.write(f, depth + 1))?;
            writeln!(f, "{:depth$}</{}>", "", self.name)
        } else if !self.text.is_empty() {
            writeln!(
                f,
                ">{}</{}>",
                quick_xml::escape::escape(&self.text),
                self.name
            )
        } else {
            f.write_str("/>\n")
        }
    }
}

/// Laid out as Tiled does it, so that saving there changes little.
impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")?;
        self.write(f, 0)
    }
}

fn escape(value: &str) -> String {
    let mut escaped = String::with_capacity(value.len());
    for letter in value.chars() {
        match letter {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\n' | '\r' | '\t' => drop(write!(escaped, "&#{};", u32::from(letter))),
            // XML has no way to write the other control codes.
            '\0'..' ' => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}

struct Parser {
    /// The document, then each element that is not yet closed.
    open: Vec<Element>,
    room: usize,
    most_elements: usize,
}

impl Parser {
    fn take(&mut self, event: Event, span: Range<usize>, line: usize) -> Result<(), Fault> {
        match event {
            Event::Start(tag) => self.open(&tag, span, line)?,
            Event::Empty(tag) => {
                self.open(&tag, span.clone(), line)?;
                self.close(span.end);
            }
            Event::End(_) => self.close(span.end),
            // The space between elements would otherwise take more memory than they do.
            Event::Text(text) if self.has_children() && text.trim_ascii().is_empty() => {}
            Event::Text(text) => self.add_text(&unescape(&text)),
            Event::CData(text) => self.add_text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: &BytesStart, span: Range<usize>, line: usize) -> Result<(), Fault> {
        if self.open.len() > limits::NESTING {
            return Err(Fault::over_limit("levels of nesting", limits::NESTING));
        }
        let name = String::from_utf8_lossy(tag.local_name().into_inner()).into();
        let mut element = Element {
            name,
            span,
            line,
            ..Element::default()
        };
        for attribute in tag.attributes() {
            if element.attributes.len() == MOST_ATTRIBUTES {
                return Err(Fault::over_limit(
                    "attributes on one element",
                    MOST_ATTRIBUTES,
                ));
            }
            let attribute = attribute.map_err(malformed)?;
            let key = String::from_utf8_lossy(attribute.key.into_inner());
            element
                .attributes
                .push((key.into(), unescape(&attribute.value).into()));
        }
        element.attributes.shrink_to_fit();
        // Attributes take memory too: two weigh as much as an element.
        let weight = 1 + element.attributes.len().div_ceil(2);
        let too_many = || Fault::over_limit("elements", self.most_elements);
        self.room = self.room.checked_sub(weight).ok_or_else(too_many)?;
        self.open.push(element);
        Ok(())
    }

    fn close(&mut self, end: usize) {
        if let [.., parent, element] = &mut self.open[..] {
            element.span.end = end;
            element.children.shrink_to_fit();
            parent.children.push(std::mem::take(element));
            self.open.pop();
        }
    }

    fn has_children(&self) -> bool {
        self.open.last().is_some_and(|it| !it.children.is_empty())
    }

    fn add_text(&mut self, text: &str) {
        if let Some(element) = self.open.last_mut() {
            element.text.push_str(text);
        }
    }

    fn finish(mut self) -> Result<Element, Fault> {
        match &mut self.open[..] {
            [document] if document.children.len() == 1 => Ok(document.children.remove(0)),
            [_, .., unclosed] => Err(malformed(format!(
                "the file ends inside <{}>",
                unclosed.name
            ))),
            _ => Err(malformed("there is not exactly one root element")),
        }
    }
}

/// The encoding that a document's declaration names.
pub(crate) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match Reader::from_reader(bytes.trim_ascii_start()).read_event() {
        // One that can be read as ASCII is not in UTF-16, whatever it says.
        Ok(Event::Decl(declaration)) => {
            Encoding::for_label(&declaration.encoding()?.ok()?).map(Encoding::output_encoding)
        }
        _ => None,
    }
}

/// A bare `&`, which files written by hand often have, stands for itself.
fn unescape(raw: &[u8]) -> String {
    let raw = String::from_utf8_lossy(raw).replace("\r\n", "\n");
    let mut text = String::with_capacity(raw.len());
    let mut rest = &*raw;
    while let Some(start) = rest.find('&') {
        text += &rest[..start];
        rest = &rest[start..];
        let end = rest[1..].find([';', '&']).map(|length| length + 2);
        let entity =
            end.and_then(|end| Some((quick_xml::escape::unescape(&rest[..end]).ok()?, end)));
        let (letter, length) = entity.unwrap_or(("&".into(), 1));
        text += &letter;
        rest = &rest[length..];
    }
    text + rest
}

fn malformed(error: impl fmt::Display) -> Fault {
    Fault::damaged(format!("this is not well-formed XML: {error}"))
}
