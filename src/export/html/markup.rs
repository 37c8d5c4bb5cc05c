//! Texts, Markdown and pseudocode as HTML. Whatever a lesson holds stays text.

use pulldown_cmark::{Event, Tag};

use crate::lesson::markdown::events;
use crate::pseudocode::syntax::{Class, highlight};
use crate::source::{Source, Span, printable};

/// Safe between tags and in a quoted attribute.
pub fn escaped(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;").replace('"', "&quot;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}

/// Escaped, and with French punctuation tied to its word.
pub fn prose(text: &str) -> String {
    let signs = [" :", " ;", " ?", " !", " »", "« "];
    let tie = |text: String, sign: &&str| text.replace(sign, &sign.replace(' ', "\u{a0}"));
    escaped(&signs.iter().fold(text.to_owned(), tie))
}

pub fn markdown(text: &str) -> String {
    let mut html = String::new();
    let mut closers = Vec::new();
    let (mut in_code, mut in_head) = (false, false);
    for event in events(text) {
        match event {
            Event::Start(tag) => {
                in_code = matches!(tag, Tag::CodeBlock(_));
                in_head =
                    matches!(tag, Tag::TableHead) || (in_head && !matches!(tag, Tag::TableRow));
                let (opener, closer) = element(&tag, in_head);
                html += &opener;
                closers.push(closer);
            }
            Event::End(_) => {
                in_code = false;
                html.extend(closers.pop());
            }
            Event::Text(code) if in_code => html += &escaped(&code),
            Event::Text(words) => html += &prose(&words),
            Event::Code(code) => html += &format!("<code>{}</code>", escaped(&code)),
            Event::SoftBreak => html += "\n",
            Event::HardBreak => html += "<br>",
            Event::Rule => html += "<hr>",
            _ => {}
        }
    }
    html
}

fn element(tag: &Tag, in_head: bool) -> (String, String) {
    let plain = |name: &str| (format!("<{name}>"), format!("</{name}>"));
    match tag {
        Tag::Heading { level, .. } => plain(&format!("h{}", (*level as usize).max(2))),
        Tag::BlockQuote(_) => plain("blockquote"),
        Tag::CodeBlock(_) => plain("pre"),
        Tag::List(None) => plain("ul"),
        Tag::List(Some(first)) => (format!("<ol start=\"{first}\">"), "</ol>".to_owned()),
        Tag::Item => plain("li"),
        Tag::Table(_) => plain("table"),
        Tag::TableHead | Tag::TableRow => plain("tr"),
        Tag::TableCell => plain(if in_head { "th" } else { "td" }),
        Tag::Emphasis => plain("em"),
        Tag::Strong => plain("strong"),
        Tag::Link { dest_url, .. } if is_web_address(dest_url) => (
            format!("<a href=\"{}\" rel=\"noreferrer\">", escaped(dest_url)),
            "</a>".to_owned(),
        ),
        // An image would be a request, and any other link might run something.
        Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
            (String::new(), format!(" ({})", escaped(dest_url)))
        }
        _ => plain("p"),
    }
}

fn is_web_address(address: &str) -> bool {
    address.starts_with("https://") || address.starts_with("http://")
}

/// A numbered list with an item for each line.
pub fn listing(source: &Source) -> String {
    let classes = highlight(source);
    let mut html =
        "<ol class=\"listing\" tabindex=\"0\" aria-label=\"Pseudo-code\" translate=\"no\">"
            .to_owned();
    for number in 1..=source.line_count() {
        let Span { start: mut at, end } = source.line_span(number);
        let first = classes.partition_point(|(span, _)| span.end <= at);
        let piece = |start, end| escaped(source.slice(Span { start, end }));
        html += "<li>";
        for (span, class) in classes[first..]
            .iter()
            .take_while(|(span, _)| span.start < end)
        {
            let (from, to) = (span.start.max(at), span.end.min(end));
            html += &format!(
                "{}<span class=\"{}\">{}</span>",
                piece(at, from),
                class_name(*class),
                piece(from, to)
            );
            at = to;
        }
        html += &(piece(at, end) + "</li>");
    }
    html + "</ol>"
}

fn class_name(class: Class) -> &'static str {
    match class {
        Class::Keyword => "keyword",
        Class::Number => "number",
        Class::Text => "text",
        Class::Comment => "comment",
        Class::Builtin => "builtin",
    }
}
