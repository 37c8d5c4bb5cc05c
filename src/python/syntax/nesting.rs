//! Bounds the depth of a tree before it is built, since everything that walks one recurses.

use ruff_python_ast::token::TokenKind as Token;
use ruff_python_parser::{Mode, lexer};

use crate::source::{Diagnostic, Source, Span};

/// Blocks and brackets.
const MOST_LEVELS: usize = 100;
/// The same, with the operators of a chain such as `a + b + c`.
const MOST_DEPTH: usize = 300;

/// What stands between two commas, at one level of brackets.
#[derive(Clone, Copy, Default)]
struct Item {
    /// `if`, `for` and `lambda`, which hold all that follows.
    wrappers: usize,
    operators: usize,
    /// The depth of the deepest bracket among its operands.
    inner: usize,
    /// Of the items before it.
    deepest: usize,
    open_lambdas: usize,
}

impl Item {
    fn depth(&self) -> usize {
        self.deepest
            .max(self.wrappers + self.operators + self.inner)
    }
}

pub fn check(source: &Source) -> Result<(), Diagnostic> {
    let text = source.text();
    if !is_too_deep(text) {
        return Ok(());
    }
    // The lexer gives no positions: look for the shortest start of the text that is too deep.
    let (mut fine, mut deep) = (0, text.len());
    while deep - fine > 1 {
        let middle = fine.midpoint(deep);
        match is_too_deep(&text[..text.floor_char_boundary(middle)]) {
            true => deep = middle,
            false => fine = middle,
        }
    }
    let title = format!(
        "trop d'imbrications : au plus {MOST_LEVELS} blocs et parenthèses l'un dans l'autre, et {MOST_DEPTH} opérations à la suite"
    );
    Err(source
        .error(Span::new(fine, deep), title)
        .hint("découper le calcul avec des variables"))
}

fn is_too_deep(text: &str) -> bool {
    let mut tokens = lexer::lex(text, Mode::Module);
    let (mut outer, mut item, mut blocks) = (Vec::<Item>::new(), Item::default(), 0usize);
    // What the open brackets and their operators add above `item`.
    let mut above = 0;
    loop {
        match tokens.next_token() {
            Token::EndOfFile => return false,
            Token::Indent => blocks += 1,
            Token::Dedent => blocks = blocks.saturating_sub(1),
            Token::Lpar | Token::Lsqb | Token::Lbrace => {
                item.operators += 1;
                above += item.wrappers + item.operators;
                outer.push(std::mem::take(&mut item));
            }
            Token::Rpar | Token::Rsqb | Token::Rbrace => {
                let depth = item.depth();
                item = outer.pop().unwrap_or_default();
                above -= item.wrappers + item.operators;
                item.inner = item.inner.max(depth);
            }
            Token::Newline | Token::Semi => item = Item::default(),
            Token::Comma if item.open_lambdas == 0 => {
                item = Item {
                    deepest: item.depth(),
                    ..Item::default()
                }
            }
            Token::And | Token::Or | Token::FStringMiddle => {
                item = Item {
                    deepest: item.depth(),
                    operators: 0,
                    inner: 0,
                    ..item
                }
            }
            Token::Lambda => {
                (item.wrappers, item.open_lambdas) = (item.wrappers + 1, item.open_lambdas + 1)
            }
            Token::Colon => item.open_lambdas = item.open_lambdas.saturating_sub(1),
            Token::If | Token::For | Token::Yield | Token::Async => item.wrappers += 1,
            Token::Not | Token::Await | Token::Dot => item.operators += 1,
            token if token.is_operator() && token != Token::Comma => item.operators += 1,
            _ => {}
        }
        if blocks + outer.len() > MOST_LEVELS || blocks + above + item.depth() > MOST_DEPTH {
            return true;
        }
    }
}
