//! Tokens turned into a flat list of clauses; `blocks` nests them afterwards.
//!
//! One grammar serves every dialect. A capitalised word is a keyword, whose spellings are in
//! `spelling`; `[x]` is optional and `{x}` repeats.
//!
//! ```text
//! line        = {clause [";"]}
//! clause      = statement | header | closer | declaration | section | routine | frame
//! statement   = targets ("←" | "=" | "+=" | Becomes) values
//!             | AssignTo target TheValue expr | (Assign | Put) expr (To | In) target
//!             | (Write | WriteInline) [values] | Read targets [On name]
//!             | Open expr [As name] | Close name | Swap target With target
//!             | Return [values] | [Call] name ["(" values ")"] | Resize name bounds
//!             | Break [If expr] | sentence                   (see `sentence`)
//! header      = (If | ElseIf) expr [Then] | Else | While expr [Do] | Repeat | Do | Until expr
//!             | For name From expr To expr [Step expr] [Do] | For Each name Among expr [Do]
//!             | Repeat expr Times | Loop | Switch [expr] | [Case] patterns ":" | Default
//! closer      = End | (EndIf | EndFor | EndWhile | …) [its header again] | name Next
//! declaration = names (":" | Typed | IsA) type ["←" expr] | type names | names
//! section     = (Variables | Constants | Parameters | Globals | …) [":"] {declaration}
//!             | Types name "=" (type | Record {declaration} End)
//! type        = Integer | Real | Text | Boolean | Array [bounds] [Of type] | name
//! routine     = (Routine | Module | Program) [type] name ["(" parameters ")"] [":" type]
//! frame       = Program [name] | Begin | Instructions | Heading ":" [clause | description]
//! expr        = {"-" | Not} operand {operator expr}          (see the table in `expression`)
//!             | If expr Then expr Else expr | expr If expr Else expr | expr "?" expr ":" expr
//! operand     = (literal | name ["(" values ")"] | "(" expr ")" | "[" values "]")
//!               {"[" values "]" | "[" [expr] (".." | ":") [expr] "]" | "." name | "²"}
//! ```

mod advice;
pub mod clause;
mod cursor;
mod declaration;
mod dispatch;
mod expression;
mod header;
mod statement;
mod surroundings;

use std::collections::HashSet;
use std::ops::{Deref, DerefMut};

pub use declaration::Described;

use super::algobox::Function;
use super::clean::{quoted::closing_quote, width};
use super::fault::*;
use super::lex::*;
use super::lexicon::*;

use super::survey::look::*;
use super::survey::{Conventions, Unannounced};
use super::tree::build::*;
use super::tree::*;
use crate::source::{Key, Source, Span};
use clause::*;
use declaration::{Strictness, array_of};

use expression::*;

type Read<T> = Result<T, Fault>;

fn refuse<T>(span: Span, title: impl Into<String>, hint: impl Into<String>) -> Read<T> {
    Err(Fault::error(span, title).hint(hint))
}

/// Ends a reading that was only being tried, unless it holds.
fn ensure(holds: bool) -> Read<()> {
    holds.then_some(()).ok_or_else(Fault::silent)
}

#[derive(Debug, Default)]
pub struct Reading {
    pub clauses: Vec<Clause>,
    pub first_index: Option<i64>,
    pub keywords: Vec<Span>,
    pub usage: Usage,
    pub faults: Faults,
    /// A line that could not be read may have opened or closed a block.
    pub blocks_in_doubt: bool,
}

/// What the tree does not keep of how the text was written.
#[derive(Debug, Default)]
pub struct Usage {
    /// The words of each `//` or `#` comment that follows an expression.
    pub slashes: Vec<Span>,
    pub inputs: Vec<Described>,
    /// The words under `Sortie`, in a text that prints nothing.
    pub outputs: Vec<(Span, Vec<Name>)>,
    /// Each pointer type, and what it points to.
    pub pointers: Vec<(Span, Type)>,
    /// The bound in the test of each `pour` that is written as in C.
    pub tested_bounds: Vec<Span>,
    pub has_object_table: bool,
}

impl Reading {
    fn mark(&self) -> [usize; 8] {
        let Usage {
            slashes,
            inputs,
            outputs,
            pointers,
            tested_bounds,
            ..
        } = &self.usage;
        [
            self.clauses.len(),
            self.keywords.len(),
            self.faults.warning_count(),
            slashes.len(),
            inputs.len(),
            outputs.len(),
            pointers.len(),
            tested_bounds.len(),
        ]
    }

    fn rewind(&mut self, mark: [usize; 8]) {
        self.clauses.truncate(mark[0]);
        self.keywords.truncate(mark[1]);
        self.faults.keep_warnings(mark[2]);
        self.usage.slashes.truncate(mark[3]);
        self.usage.inputs.truncate(mark[4]);
        self.usage.outputs.truncate(mark[5]);
        self.usage.pointers.truncate(mark[6]);
        self.usage.tested_bounds.truncate(mark[7]);
    }
}

struct Reader<'a> {
    look: Look<'a>,
    at: usize,
    indent: u32,
    /// No clause has been read on this line yet.
    starts_line: bool,
    within: Within,
    /// The height of the last expression read.
    height: usize,
    frame: Frame<'a>,
    out: Reading,
}

/// Where in its clause the reading stands.
#[derive(Clone, Copy, Default)]
struct Within {
    /// The first token of the clause.
    clause: usize,
    depth: usize,
    commas: Commas,

    loop_header: bool,
    interval: bool,
}

/// What the titles and headings above have said.
#[derive(Clone, Copy, Default)]
struct Frame<'a> {
    /// The last heading, and the first clause under it if it is `Traitement` or the like.
    heading: Option<Keyword>,
    processing: Option<usize>,
    /// The first word of the last `Algorithme` line, folded.
    name: Option<&'a str>,
    has_assigned: bool,
    told_of_lost_arrow: bool,
}

impl<'a> Deref for Reader<'a> {
    type Target = Look<'a>;

    fn deref(&self) -> &Look<'a> {
        &self.look
    }
}

impl<'a> DerefMut for Reader<'a> {
    fn deref_mut(&mut self) -> &mut Look<'a> {
        &mut self.look
    }
}

pub fn program(source: &Source, tokens: &Tokens, conventions: &Conventions) -> Reading {
    let mut reader = Reader::new(Look::new(source, tokens, conventions));
    reader.lines();
    reader.out
}

/// One expression, and nothing else.
pub fn expression(source: &Source, tokens: &Tokens, conventions: &Conventions) -> Read<Expr> {
    let mut reader = Reader::new(Look::new(source, tokens, conventions));
    reader.take_line();
    let expr = reader.expression()?;
    reader.take_sign(Sign::Semicolon);
    reader.take_line();
    match reader.kind() {
        Kind::End => Ok(expr),
        _ => Err(reader.unexpected()),
    }
}

/// The expressions in the words of a comment, if these could be the end of a statement.
pub fn continuation(source: &Source, tokens: &Tokens) -> Option<Vec<Expr>> {
    use Keyword::{Do, Else, EndIf, Step, Then, To};
    let conventions = Conventions::default();
    let mut reader = Reader::new(Look::new(source, tokens, &conventions));
    reader.take_line();
    let mut exprs = vec![reader.expression().ok()?];
    while reader.take_sign(Sign::Comma) || reader.take(To) || reader.take(Step) {
        exprs.push(reader.expression().ok()?);
    }
    let ends_header = reader.starts_any(reader.at, &[Then, Do, Else, EndIf]);
    reader.take_sign(Sign::Colon);
    (ends_header || reader.ends_statement(reader.at)).then_some(exprs)
}

impl<'a> Reader<'a> {
    fn new(look: Look<'a>) -> Self {
        let (at, indent, height, within, frame, out) = Default::default();
        Self {
            look,
            at,
            indent,
            starts_line: true,
            within,
            height,
            frame,
            out,
        }
    }

    fn lines(&mut self) {
        while self.kind() != Kind::End {
            if self.out.faults.is_full() {
                self.out.blocks_in_doubt = true;
                return;
            }
            if self.take_line() {
                self.starts_line = true;
            } else if !self.take_sign(Sign::Semicolon) && !self.skip_surroundings() {
                let start = self.at;
                self.within.clause = start;
                let mut reached = (self.above, self.frame);
                let read = self.attempt(|reader| {
                    let read = reader.clause();
                    reached = (reader.above, reader.frame);
                    // A reading that took nothing would be made again for ever.
                    read.and_then(|()| ensure(reader.at > start))
                });
                // The lines below a faulty heading or `selon` are still under it.
                (self.look.above, self.frame) = reached;
                if let Err(fault) = read
                    && !self.skip_prose_line()
                {
                    self.recover(start, fault);
                }
                if let Some(clause) = self.out.clauses.get(MAX_STATEMENTS) {
                    self.out
                        .faults
                        .push(Fault::too_many_statements(clause.span));
                    self.out.blocks_in_doubt = true;
                    return;
                }
            }
        }
    }

    /// Adds the clause read since the token at `start`.
    fn emit(&mut self, start: usize, kind: ClauseKind) {
        self.emit_at(self.since(start), kind);
    }

    fn emit_at(&mut self, span: Span, kind: ClauseKind) {
        self.learn(&kind);
        match kind {
            ClauseKind::Declare(..) | ClauseKind::Type(_) => {}
            ClauseKind::Routine(_) | ClauseKind::Program(_) => {
                (self.above.header, self.above.section) = (Some(self.out.clauses.len()), None);
                self.above.choices = 0;
            }
            _ => self.above.header = None,
        }
        let (indent, starts_line) = (self.indent, std::mem::take(&mut self.starts_line));
        self.out.clauses.push(Clause {
            kind,
            span,
            indent,
            starts_line,
        });
    }

    fn emit_declaration(&mut self, span: Span, role: Role, declaration: Declaration) {
        self.emit_at(span, ClauseKind::Declare(role, Box::new(declaration)));
    }

    fn warn(&mut self, span: Span, title: impl Into<String>, hint: impl Into<String>) {
        self.out.faults.warn(span, title, hint);
    }

    fn emit_statement(&mut self, start: usize, kind: StatementKind) {
        self.emit(start, ClauseKind::Simple(Box::new(kind)));
    }

    /// Notes what a clause shows of its variables.
    fn learn(&mut self, clause: &ClauseKind) {
        let statement = match clause {
            ClauseKind::Simple(statement)
            | ClauseKind::Counted {
                header: statement, ..
            } => statement,
            ClauseKind::Declare(_, declaration) => {
                let name = &declaration.name;
                match declaration.declared {
                    Type::Integer | Type::Real | Type::Text => self.note(name, Fact::Simple),
                    Type::Array(..) => self.note(name, Fact::Array),
                    _ => {}
                }
                return self.note(name, Fact::Declared);
            }
            _ => return,
        };
        match &**statement {
            StatementKind::Assign { targets, values } => {
                self.frame.has_assigned = true;
                (targets.iter().filter_map(Expr::root))
                    .for_each(|name| self.note(name, Fact::Assigned));
                for (target, value) in targets
                    .iter()
                    .zip(values)
                    .filter(|_| targets.len() == values.len())
                {
                    if let (Some(name), Some(sort)) = (target.variable(), self.sort_of(value)) {
                        self.note(name, sort);
                    }
                }
            }
            StatementKind::Read { targets, .. } => (targets.iter().filter_map(Expr::variable))
                .for_each(|name| self.note(name, Fact::Simple)),
            StatementKind::For { counter, .. } => self.note(counter, Fact::Simple),
            _ => {}
        }
    }
}
