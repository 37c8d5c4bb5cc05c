//! A lesson's Markdown, read as its author means it.
//!
//! A mark counts only where it stands around whole words, so a formula stays as it is written.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd, TextMergeStream};

/// The link that `[[continuer]]` becomes. Its text is the name of a command or of a button.
pub const ACTION: LinkType = LinkType::WikiLink { has_pothole: false };

/// HTML comes out as plain text, and so does a formula that looks like markup.
pub fn events(text: &str) -> impl Iterator<Item = Event<'_>> {
    let mut in_code = false;
    TextMergeStream::new(without_false_marks(text)).flat_map(move |event| match event {
        Event::Text(words) if !in_code && words.contains("[[") => with_actions(&words),
        _ => {
            in_code = matches!(event, Event::Start(Tag::CodeBlock(_)));
            vec![event]
        }
    })
}

/// The paths of the images that a text shows.
pub fn images(text: &str) -> impl Iterator<Item = String> {
    events(text).filter_map(|event| match event {
        Event::Start(Tag::Image { dest_url, .. }) => Some(dest_url.into_string()),
        _ => None,
    })
}

fn without_false_marks(text: &str) -> impl Iterator<Item = Event<'_>> {
    // For each open tag that is no markup, the signs that close it.
    let mut closers = Vec::new();
    let parser = Parser::new_ext(text, Options::ENABLE_TABLES);
    let written = |signs: &str| Event::Text(signs.replace('\n', " ").into());
    (parser.into_offset_iter()).map(move |(event, range)| match event {
        Event::Html(words) | Event::InlineHtml(words) => Event::Text(words),
        Event::Start(tag) => {
            let signs = false_marks(&tag, text, range);
            closers.push(signs.map(|(_, closer)| closer));
            signs.map_or(Event::Start(tag), |(opener, _)| written(opener))
        }
        Event::End(_) => closers.pop().flatten().map_or(event, written),
        _ => event,
    })
}

/// The signs that open and close a span, if they belong to a formula or a name.
fn false_marks<'t>(tag: &Tag, text: &'t str, range: Range<usize>) -> Option<(&'t str, &'t str)> {
    let (before, span, after) = (
        &text[..range.start],
        &text[range.clone()],
        &text[range.end..],
    );
    let (opener, closer, is_markup) = match tag {
        Tag::Emphasis | Tag::Strong => {
            let width = if *tag == Tag::Strong { 2 } else { 1 };
            let is_markup = stresses(span, after);
            (width, span.len().checked_sub(width)?, is_markup)
        }
        Tag::Link {
            link_type: LinkType::Autolink | LinkType::Email,
            ..
        } => return None,
        Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
            let closer = span.rfind("](").or(span.rfind("][")).or(span.rfind(']'))?;
            (span.find('[')? + 1, closer, is_address(dest_url))
        }
        _ => return None,
    };
    let opens = |sign: char| sign.is_whitespace() || "([{«“\"'’—–-/|*_>:;,=".contains(sign);
    let starts_word = before.chars().next_back().is_none_or(opens);
    (!(starts_word && is_markup)).then_some((span.get(..opener)?, span.get(closer..)?))
}

/// Not so in `u'*v + u*v'`, `x **2 + y**2` or `__init__`.
fn stresses(span: &str, after: &str) -> bool {
    let inside = |mark| span.strip_prefix(mark)?.strip_suffix(mark);
    let is_name = |name: &str| {
        name.chars()
            .all(|it| it.is_ascii_alphanumeric() || it == '_')
    };
    if inside("__").is_some_and(is_name) {
        return false;
    }
    // The first letters of a word may be in bold: `**g**auche`.
    let are_initials = inside("**").is_some_and(|it| it.chars().all(char::is_alphabetic));
    let is_negative = after
        .strip_prefix(['-', '−'])
        .is_some_and(|it| it.starts_with(char::is_numeric));
    are_initials
        || !(is_negative || after.starts_with(|it: char| it.is_alphanumeric() || it == '('))
}

/// A web address or a file's name, unlike the second factor of `[a + b](x)`.
fn is_address(destination: &str) -> bool {
    let mut endings = destination.split('.').skip(1);
    destination.contains("://") || endings.any(|it| it.starts_with(char::is_alphabetic))
}

/// `[[1, 2], [3, 4]]` and `M[[i]]` name no action.
fn with_actions<'t>(mut rest: &str) -> Vec<Event<'t>> {
    let text = |words: &str| Event::Text(words.to_owned().into());
    let is_of_name = |letter: char| letter.is_alphabetic() || " '’-".contains(letter);
    let (mut events, mut from) = (Vec::new(), 0);
    while let Some(start) = rest[from..].find("[[").map(|it| from + it) {
        let (before, inside) = (&rest[..start], &rest[start + 2..]);
        let (name, after) = inside.split_at(inside.find(|it| !is_of_name(it)).unwrap_or(0));
        let is_word = name.chars().take(2).filter(|it| it.is_alphabetic()).count() == 2;
        let is_index = before.ends_with(|it: char| it.is_alphanumeric() || "[]".contains(it));
        from = start + 1;
        if let Some(after) = after.strip_prefix("]]").filter(|_| is_word && !is_index) {
            let link = Tag::Link {
                link_type: ACTION,
                dest_url: "".into(),
                title: "".into(),
                id: "".into(),
            };
            let end = Event::End(TagEnd::Link);
            events.extend([text(before), Event::Start(link), text(name), end]);
            (rest, from) = (after, 0);
        }
    }
    events.push(text(rest));
    events
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each span that is markup stands between angle brackets.
    fn read(text: &str) -> String {
        let piece = |event| match event {
            Event::Text(words) | Event::Code(words) => words.into_string(),
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => String::new(),
            Event::Start(Tag::Link { link_type, .. }) if link_type == ACTION => "‹action ".into(),
            Event::Start(_) => "‹".into(),
            _ => "›".into(),
        };
        events(text).map(piece).collect()
    }

    #[test]
    fn a_formula_stays_as_it_is_written() {
        let formulas = "1*2*...*n ; 1*2*3*…*n ; 2*3*-1 ; 2*3*4 ; n*(n-1)*...*(2)*1 ; x**2 + y**2 ; \
            2**-1 + 2**-2 ; n!*(n+1)*(n+2) ; u'*v + u*v' ; a*b* c ; 2 *3*4 ; 2 *x*-1 ; x **2 + y**2 ; \
            x²*y²*z ; 3*|x|*2 ; 5%*x*2 ; 2*.5*.5 ; a * b * c ; T[i]*T[j]*T[k] ; T[i](x) ; \
            M[i][j](x, y) ; f(x)[0](y) ; [a+b](c+d) ; [f, g][0](2.5) ; n![1](2) ; T[i](p.x) ; \
            __init__ ; __init__(self) ; p.__str__() ; __name__ == \"__main__\" ; a_b_c ; \
            f(*args, **kwargs) ; [[0] * 3] * 3 ; [[1, 2], [3, 4]] ; [[x]] ; M[[ligne]] ; \
            [[ab], [cd]] ; a<b et c>d";
        for formula in formulas.split(" ; ") {
            assert_eq!(read(formula), formula);
            let sentence = format!("Que vaut {formula} ?");
            assert_eq!(read(&sentence), sentence);
        }
    }

    #[test]
    fn marks_around_words_still_count() {
        for (text, expected) in [
            (
                "un *mot*, l'**idée** (_vite_)",
                "un ‹mot›, l'‹idée› (‹vite›)",
            ),
            ("**2*3*4** et ***ça***…", "‹2*3*4› et ‹‹ça››…"),
            ("**g**auche, __deux mots__", "‹g›auche, ‹deux mots›"),
            ("2*3 est *petit*", "2*3 est ‹petit›"),
            ("[ici](https://a.fr) ![dessin](a.png)", "‹ici› ‹dessin›"),
            (
                "[[fin]], puis [[et si]].",
                "‹action fin›, puis ‹action et si›.",
            ),
            ("`[[fin]]`\n```\n[[fin]]\n```", "[[fin]]‹[[fin]]\n›"),
        ] {
            assert_eq!(read(text), expected);
        }
    }
}
