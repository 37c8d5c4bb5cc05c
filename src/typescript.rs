//! The TypeScript declarations of all that passes between the notebook and the page.
//!
//! `web/make types` runs this test with `TYPESCRIPT` naming the file to write.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::notebook::page::{Reply, Request};

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only named types have a path.
        if T::output_path().is_none() {
            return;
        }
        let (name, docs) = (T::ident(&self.config), T::docs().unwrap_or_default());
        let text = format!("{docs}export {}\n", T::decl(&self.config));
        match self.by_name.insert(name.clone(), text.clone()) {
            Some(other) => assert_eq!(other, text, "give one {name} a ts(rename)"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn each_type_has_a_name_of_its_own() {
    let mut declarations = Declarations {
        config: Config::new().with_large_int("number"),
        by_name: BTreeMap::new(),
    };
    declarations.visit::<Request>();
    declarations.visit::<Reply>();
    if let Some(path) = std::env::var_os("TYPESCRIPT") {
        std::fs::write(path, declarations.by_name.into_values().collect::<String>()).unwrap();
    }
}
