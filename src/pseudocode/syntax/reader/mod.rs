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
mod assignment;
mod called;
mod closer;
mod collection;
mod conditional;
mod control;
mod counted;
mod cursor;
mod declaration;
mod description;
mod dispatch;
mod draw;
mod expression;
mod input;
mod interval;
mod lost_arrow;
mod number;
mod object_table;
mod operand;
mod output;
mod parameter;
mod phrase;
mod pointer;
mod product;
mod property;
mod routine;
mod section;
mod sentence;
mod slice;
mod sort;
mod statement;
mod surroundings;
mod survey;
mod three_part;
mod types;

use std::collections::HashSet;

pub use description::Described;
use operand::Commas;
use section::Section;
use sort::Sorts;
use survey::Habits;

use super::Known;
use super::clause::{Clause, ClauseKind};
use super::fault::{Fault, Faults, MAX_STATEMENTS};
use super::lexer::{Kind, Sign, Tokens};
use super::spelling::Keyword;
use super::tree::{Expr, Name, StatementKind, Type};
use crate::source::{Key, Source, Span};

type Read<T> = Result<T, Fault>;

#[derive(Debug)]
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
    /// The names that a square bracket follows somewhere.
    pub square_indexed: HashSet<Key>,
    pub assigned_fields: HashSet<Key>,
    /// The words of each `//` comment that follows an expression.
    pub slashes: Vec<Span>,
    pub inputs: Vec<Described>,
    /// The words under `Sortie`, in a text that prints nothing.
    pub outputs: Vec<(Span, Vec<Name>)>,
    /// `oui` or `non` is given to a variable, or returned.
    pub stores_answers: bool,
    pub first_pointer: Option<Span>,
    pub pointed_types: Vec<Type>,
    pub has_object_table: bool,
}

struct Reader<'a> {
    source: &'a Source,
    tokens: &'a Tokens,
    at: usize,
    /// The first token of the clause being read.
    clause_start: usize,
    indent: u32,
    /// No clause has been read on this line yet.
    starts_line: bool,
    depth: usize,
    /// The height of the last expression read.
    height: usize,
    commas: Commas,
    in_loop_header: bool,
    in_interval: bool,
    open_choices: usize,
    section: Option<Section>,
    /// The last heading, and the first clause under it if it is `Traitement` or the like.
    heading: Option<Keyword>,
    processing: Option<usize>,
    /// The clause of the last routine or `Algorithme`, while only declarations follow it.
    header: Option<usize>,
    /// The first word of the last `Algorithme` line, folded.
    program_name: Option<&'a str>,
    types: HashSet<Key>,
    declared: HashSet<Key>,
    /// The variables assigned so far.
    assigned: HashSet<Key>,
    sorts: Sorts,
    habits: Habits,
    told_of_lost_arrow: bool,
    clauses: Vec<Clause>,
    first_index: Option<i64>,
    keywords: Vec<Span>,
    usage: Usage,
    faults: Faults,
    blocks_in_doubt: bool,
}

pub fn program(source: &Source, tokens: &Tokens, known: &Known) -> Reading {
    let mut reader = Reader::new(source, tokens);
    reader.types.clone_from(&known.types);
    reader.habits.routines.clone_from(&known.routines);
    reader.habits.variables.clone_from(&known.variables);
    reader.habits.earlier_variables.clone_from(&known.variables);
    reader.survey();
    reader.lines();
    let Reader {
        clauses,
        first_index,
        keywords,
        usage,
        faults,
        blocks_in_doubt,
        ..
    } = reader;
    Reading {
        clauses,
        first_index,
        keywords,
        usage,
        faults,
        blocks_in_doubt,
    }
}

/// One expression, and nothing else.
pub fn expression(source: &Source, tokens: &Tokens) -> Result<(Expr, Usage), Fault> {
    let mut reader = Reader::new(source, tokens);
    reader.take_line();
    let expr = reader.expression()?;
    reader.take_sign(Sign::Semicolon);
    reader.take_line();
    match reader.kind() {
        Kind::End => Ok((expr, reader.usage)),
        _ => Err(reader.unexpected()),
    }
}

/// The expressions in the words of a comment, if these could be the end of a statement.
pub fn continuation(source: &Source, tokens: &Tokens) -> Option<Vec<Expr>> {
    use Keyword::{Do, Else, EndIf, Step, Then, To};
    let mut reader = Reader::new(source, tokens);
    reader.take_line();
    let mut exprs = vec![reader.expression().ok()?];
    while reader.take_sign(Sign::Comma) || reader.take(To) || reader.take(Step) {
        exprs.push(reader.expression().ok()?);
    }
    let ends_header = reader
        .longest(reader.at, &[Then, Do, Else, EndIf])
        .is_some();
    reader.take_sign(Sign::Colon);
    (ends_header || reader.ends_statement(reader.at)).then_some(exprs)
}

impl<'a> Reader<'a> {
    fn new(source: &'a Source, tokens: &'a Tokens) -> Self {
        Self {
            source,
            tokens,
            at: 0,
            clause_start: 0,
            indent: 0,
            starts_line: true,
            depth: 0,
            height: 0,
            commas: Commas::Decimal,
            in_loop_header: false,
            in_interval: false,
            open_choices: 0,
            section: None,
            heading: None,
            processing: None,
            header: None,
            program_name: None,
            types: HashSet::new(),
            declared: HashSet::new(),
            assigned: HashSet::new(),
            sorts: Sorts::default(),
            habits: Habits::default(),
            told_of_lost_arrow: false,
            clauses: Vec::new(),
            first_index: None,
            keywords: Vec::new(),
            usage: Usage::default(),
            faults: Faults::default(),
            blocks_in_doubt: false,
        }
    }

    fn lines(&mut self) {
        while self.kind() != Kind::End {
            if self.faults.is_full() {
                self.blocks_in_doubt = true;
                return;
            }
            if self.take_line() {
                self.starts_line = true;
            } else if !self.take_sign(Sign::Semicolon) && !self.skip_surroundings() {
                let start = self.at;
                self.clause_start = start;
                // A reading that took nothing would be made again for ever.
                let read = self.attempt(|reader| {
                    reader.clause()?;
                    (reader.at > start).then_some(()).ok_or_else(Fault::silent)
                });
                if let Err(fault) = read
                    && !self.skip_prose_line()
                {
                    self.recover(start, fault);
                }
                if let Some(clause) = self.clauses.get(MAX_STATEMENTS) {
                    self.faults.push(Fault::too_many_statements(clause.span));
                    self.blocks_in_doubt = true;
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
        self.sorts.learn(&kind);
        match kind {
            ClauseKind::Declare(_, ref declaration) => {
                self.declared.insert(declaration.name.key.clone());
            }
            ClauseKind::Type(_) => {}
            ClauseKind::Routine(_) | ClauseKind::Program(_) => {
                (self.header, self.section) = (Some(self.clauses.len()), None);
                self.open_choices = 0;
            }
            _ => self.header = None,
        }
        let (indent, starts_line) = (self.indent, std::mem::take(&mut self.starts_line));
        self.clauses.push(Clause {
            kind,
            span,
            indent,
            starts_line,
        });
    }

    fn emit_statement(&mut self, start: usize, kind: StatementKind) {
        if let StatementKind::Assign { targets, .. } = &kind {
            let roots = targets.iter().filter_map(Expr::root);
            self.assigned.extend(roots.map(|name| name.key.clone()));
        }
        self.emit(start, ClauseKind::Simple(Box::new(kind)));
    }

    fn is_routine(&self, index: usize) -> bool {
        !self.habits.routines.is_empty()
            && (self.name_at(index)).is_some_and(|name| self.habits.routines.contains(&name.key))
    }
}
