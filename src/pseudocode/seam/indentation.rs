//! The lines that open and close a block, for an editor to indent as one types.

use crate::engine::Indentation;
use crate::pseudocode::syntax::Keyword::{self, *};
use crate::source::fold;

pub fn indentation() -> Indentation {
    let openers = [If, ElseIf, Else, While, For, Repeat, Switch, Routine, Begin];
    let closers = [
        ElseIf, Else, Until, End, EndIf, EndFor, EndWhile, EndSwitch, EndRoutine,
    ];
    // `si x alors y` and `pour … fin pour` hold their whole body.
    let is_whole = format!(
        r".*\b(?:{}\s+[^\s/#]|{})",
        any_of(&[Then]),
        any_of(&[EndIf, EndFor, EndWhile])
    );
    // Any of these words may also be a name.
    let is_name = r"\s*(?:←|<-|:?=|\[)";
    Indentation {
        width: 2,
        opens: format!("^(?!{is_whole}){}(?!{is_name})", any_of(&openers)),
        closes: format!("^{}(?!{is_name})", any_of(&closers)),
    }
}

fn any_of(keywords: &[Keyword]) -> String {
    let spellings = keywords.iter().flat_map(|keyword| keyword.spellings());
    let patterns: Vec<_> = spellings
        .map(|spelling| fold(spelling).replace(' ', "[ _-]?"))
        .collect();
    format!(r"(?:{})\b", patterns.join("|"))
}
