//! Markdown as HTML. Whatever a lesson holds stays text.

use pulldown_cmark::{Event, Tag};

use crate::lesson::markdown::{ACTION, events};
use crate::source::printable;

/// Safe between tags and in a quoted attribute.
fn escaped(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;").replace('"', "&quot;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}

/// Escaped, and with French punctuation tied to its word.
fn prose(text: &str) -> String {
    let signs = [" :", " ;", " ?", " !", " »", "« "];
    let tie = |text: String, sign: &&str| text.replace(sign, &sign.replace(' ', "\u{a0}"));
    escaped(&signs.iter().fold(text.to_owned(), tie))
}

pub fn markdown(text: &str) -> String {
    let mut html = String::new();
    let mut closers = Vec::new();
    let (mut in_code, mut in_head) = (false, false);
    let mut events = events(text);
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Link {
                link_type: ACTION, ..
            }) => {
                let name = words_inside(&mut events);
                let (first, rest) = name.split_at(name.ceil_char_boundary(1));
                html += &format!("<kbd>{}</kbd>", escaped(&(first.to_uppercase() + rest)));
            }
            // The page has the lesson's images by their paths: it never makes a request.
            Event::Start(Tag::Image { dest_url, .. }) if !is_web_address(&dest_url) => {
                let (path, alt) = (escaped(&dest_url), escaped(&words_inside(&mut events)));
                html += &format!("<img data-image=\"{path}\" alt=\"{alt}\">");
            }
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

/// Reads up to the end of the tag just opened.
fn words_inside<'t>(events: &mut impl Iterator<Item = Event<'t>>) -> String {
    let (mut words, mut depth) = (String::new(), 0);
    for event in events {
        match event {
            Event::Text(text) | Event::Code(text) => words += &text,
            Event::SoftBreak => words += " ",
            Event::Start(_) => depth += 1,
            Event::End(_) if depth == 0 => break,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    words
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

#[cfg(test)]
mod tests {
    use super::markdown;

    #[test]
    fn markdown_stays_text() {
        let cases = [
            (
                "<script>x()</script>",
                "<p>&lt;script&gt;x()&lt;/script&gt;</p>",
            ),
            (
                "a <b onclick=\"x\">",
                "<p>a &lt;b onclick=&quot;x&quot;&gt;</p>",
            ),
            ("[a](javascript:x.y)", "<p>a (javascript:x.y)</p>"),
            ("[[et si]] 1*2*...*n", "<p><kbd>Et si</kbd> 1*2*...*n</p>"),
            (
                "![un *\"a\"*](b\"c.png).",
                "<p><img data-image=\"b&quot;c.png\" alt=\"un &quot;a&quot;\">.</p>",
            ),
            (
                "![a](https://b.invalid/c)",
                "<p>a (https://b.invalid/c)</p>",
            ),
            (
                "[a](https://b.invalid/\"c)",
                "<p><a href=\"https://b.invalid/&quot;c\" rel=\"noreferrer\">a</a></p>",
            ),
            (
                "2*3*4 *vaut* `a<b` ?",
                "<p>2*3*4 <em>vaut</em> <code>a&lt;b</code>\u{a0}?</p>",
            ),
            (
                "|a|\n|-|\n|b|",
                "<table><tr><th>a</th></tr><tr><td>b</td></tr></table>",
            ),
        ];
        for (text, html) in cases {
            assert_eq!(markdown(text), html);
        }
    }
}
