//! The built-in functions that need the machine's insides: classes, attributes and modules.

use std::rc::Rc;

use super::{Args, Native, Result, Trap, Vm, error, refusal};
use crate::python::compile::{MAIN, Purpose};
use crate::python::library;
use crate::python::objects::{Class, Id, Internal, Value};
use crate::python::syntax::Tree;
use crate::source::{Source, counted};

macro_rules! natives {
    ($($name:literal => $run:expr,)*) => { &[$(Native { name: $name, run: $run },)*] };
}

pub(super) static TYPE: Native = Native {
    name: "type",
    run: type_of,
};
pub(super) static SUPER: Native = Native {
    name: "super",
    run: above,
};

pub(super) static FUNCTIONS: &[Native] = natives! {
    "isinstance" => |vm, args| {
        let [value, classes] = exactly(args)?;
        is_among(vm, args, vm.heap.class_of(value), classes)
    },
    "issubclass" => |vm, args| match exactly(args)? {
        [Value::Class(class), classes] => is_among(vm, args, class, classes),
        _ => Err(error("TypeError", "issubclass() arg 1 must be a class", "issubclass attend d'abord une classe")),
    },
    "callable" => |vm, args| exactly(args).map(|[value]| vm.is_callable(value).into()),
    "id" => |_, args| exactly(args).map(|[value]| Value::Int(identity(value))),
    "getattr" => |vm, args| match *args.positional {
        [owner, name, default] => Ok(look_for(vm, owner, name)?.unwrap_or(default)),
        _ => exactly(args).and_then(|[owner, name]| vm.attribute(owner, &text(vm, name)?)),
    },
    "hasattr" => |vm, args| exactly(args).and_then(|[owner, name]| Ok(look_for(vm, owner, name)?.is_some().into())),
    "setattr" => |vm, args| exactly(args).and_then(|[owner, name, value]| set(vm, owner, name, value)),
    "delattr" => |vm, args| exactly(args).and_then(|[owner, name]| set(vm, owner, name, Value::Unset)),
    "vars" => |vm, args| match *args.positional {
        [] => Err(refusal("vars() sans argument")),
        _ => exactly(args).and_then(|[owner]| vm.attribute(owner, "__dict__")),
    },

    "_class" => Vm::define_class,
    "_blank" => |vm, args| match exactly(args)? {
        [Value::Class(class)] => Ok(Value::Instance(vm.heap.blank(class))),
        _ => Err(refusal(args.name)),
    },
    "_bind" => |vm, args| exactly(args).map(|[function, receiver]| vm.bound((function, receiver))),
    "_has_special" => |vm, args| exactly(args).and_then(|[value, name]| Ok(vm.special(value, &text(vm, name)?).is_some().into())),
    "_fields" => |vm, args| exactly(args).and_then(|[owner]| vm.attribute(owner, "__dict__")),
    "_default_repr" => |vm, args| exactly(args).map(|[value]| vm.heap.str(&vm.default_repr(value))),
    "_constant_set" => |vm, args| {
        exactly(args).and_then(|[keys, copied]| library::constant_set(vm, keys, copied == Value::True))
    },
    "_fail" => |vm, args| {
        let texts: Vec<_> = args.positional.iter().filter_map(|one| vm.heap.text(*one)).map(|one| one.to_string()).collect();
        let [class, message, french, hints @ ..] = &texts[..] else {
            return Err(refusal(args.name));
        };
        Err(hints.iter().fold(error(class.clone(), message, french), Trap::hint))
    },
    "_refuse" => |vm, args| exactly(args).and_then(|[what]| Err(refusal(text(vm, what)?))),
    "_load" => |vm, args| {
        let loaded = exactly(args).and_then(|[name]| vm.load(&text(vm, name)?))?;
        Ok(vm.heap.tuple(&loaded))
    },
    "_forget" => |vm, args| {
        let name = exactly(args).and_then(|[name]| text(vm, name))?;
        Ok(Rc::make_mut(&mut vm.imported).shift_remove(&name).unwrap_or(Value::None))
    },
    "_import_from" => |vm, args| exactly(args).and_then(|[from, name]| vm.import_from(module(vm, from)?, &text(vm, name)?)),
    "_import_all" => |vm, args| exactly(args).and_then(|[from]| vm.import_all(module(vm, from)?)).map(|()| Value::None),
    "_main" => |vm, _| Ok(vm.heap.internal(Internal::Module(MAIN))),
    "_namespace" => copy_module,
    "_example" => example,
    "_where" => origin,
};

fn exactly<const COUNT: usize>(args: Args) -> Result<[Value; COUNT]> {
    let (name, given) = (args.name, args.positional.len());
    if !args.keywords.is_empty() {
        return Err(error(
            "TypeError",
            format!("{name}() takes no keyword arguments"),
            format!("{name} ne prend pas d'argument nommé"),
        ));
    }
    args.positional.try_into().map_err(|_| {
        let message = match COUNT {
            1 => format!("{name}() takes exactly one argument ({given} given)"),
            _ => format!("{name} expected {COUNT} arguments, got {given}"),
        };
        error(
            "TypeError",
            message,
            format!(
                "{name} attend {}, et en reçoit {given}",
                counted(COUNT, "argument")
            ),
        )
    })
}

fn text(vm: &Vm, name: Value) -> Result<Rc<str>> {
    vm.heap.text(name).map(|name| name.shared()).ok_or_else(|| {
        let message = format!(
            "attribute name must be string, not '{}'",
            vm.heap.type_name(name)
        );
        error("TypeError", message, "le nom d'un attribut est un texte")
    })
}

fn module(vm: &Vm, value: Value) -> Result<u32> {
    vm.module_number(value)
        .ok_or_else(|| error("TypeError", "a module is required", "il faut ici un module"))
}

fn type_of(vm: &mut Vm, args: Args) -> Result<Value> {
    match *args.positional {
        [value] if args.keywords.is_empty() => Ok(Value::Class(vm.heap.class_of(value))),
        [_, _, _] => Err(refusal("créer une classe avec type")),
        _ => Err(error(
            "TypeError",
            "type() takes 1 or 3 arguments",
            "type attend un seul argument",
        )),
    }
}

fn above(vm: &mut Vm, args: Args) -> Result<Value> {
    let [Value::Class(after), receiver] = *args.positional else {
        return Err(refusal("super ailleurs que directement dans une méthode"));
    };
    let is_subclass =
        matches!(receiver, Value::Class(class) if vm.heap[class].order.contains(&after));
    if !is_subclass && !vm.heap.is_instance(receiver, after) {
        let message = "super(type, obj): obj must be an instance or subtype of type";
        return Err(error(
            "TypeError",
            message,
            format!("super attend un objet de la classe {}", vm.heap[after].name),
        ));
    }
    Ok(vm.heap.internal(Internal::Super { after, receiver }))
}

fn is_among(vm: &Vm, args: Args, class: Id<Class>, classes: Value) -> Result<Value> {
    vm.inherits(class, classes).map(Value::from).ok_or_else(|| {
        let kinds = if args.name == "isinstance" {
            "a type, a tuple of types"
        } else {
            "a class, a tuple of classes"
        };
        let french = format!(
            "le second argument de {} est une classe, comme int, ou un tuple de classes",
            args.name
        );
        error(
            "TypeError",
            format!("{}() arg 2 must be {kinds}, or a union", args.name),
            french,
        )
    })
}

/// An object's rank of birth. Values that are not objects get numbers that no object has.
fn identity(value: Value) -> i64 {
    const FIRST: i64 = 1 << 40;
    match value {
        Value::Int(number) => number.wrapping_add(2 * FIRST),
        Value::Float(number) => (number.get().to_bits() >> 1) as i64 | FIRST << 2,
        Value::Native(native) => {
            native
                .name
                .bytes()
                .fold(0, |hash, byte| (hash * 131 + i64::from(byte)) % FIRST)
                - FIRST
        }
        Value::False => FIRST + 1,
        Value::True => FIRST + 2,
        Value::Ellipsis => FIRST + 3,
        Value::NotImplemented => FIRST + 4,
        _ => value.serial().map_or(FIRST, |serial| serial as i64),
    }
}

fn look_for(vm: &mut Vm, owner: Value, name: Value) -> Result<Option<Value>> {
    match vm.attribute(owner, &text(vm, name)?) {
        Err(trap) if vm.catches(&trap, "AttributeError") => Ok(None),
        found => found.map(Some),
    }
}

fn set(vm: &mut Vm, owner: Value, name: Value, value: Value) -> Result<Value> {
    vm.set_attribute(owner, &text(vm, name)?, value)
        .map(|()| Value::None)
}

fn copy_module(vm: &mut Vm, args: Args) -> Result<Value> {
    let from = exactly(args).and_then(|[from]| module(vm, from))?;
    let globals: Vec<_> = vm
        .globals_of(from)
        .map(|(name, _, value)| (name.clone(), value))
        .collect();
    vm.reserve(globals.len() * 64)?;
    let (number, copy) = vm.new_module(&vm.image.module(from).name.clone(), false);
    globals
        .iter()
        .for_each(|(name, value)| vm.set_global(number, name, *value));
    Ok(copy)
}

/// A function that runs an example of a docstring.
fn example(vm: &mut Vm, args: Args) -> Result<Value> {
    let [code, namespace] = exactly(args)?;
    let tree = Tree::parse(&Rc::new(Source::new("<doctest>", &*text(vm, code)?)));
    let tree = tree.map_err(|fault| error("SyntaxError", "invalid syntax", fault.title.clone()))?;
    vm.body(&tree, Purpose::Example, module(vm, namespace)?)
}

/// The file of a function, a class or a module, and the line of its docstring.
fn origin(vm: &mut Vm, args: Args) -> Result<Value> {
    let [owner] = exactly(args)?;
    let number = vm.module_number(owner);
    let code = match owner {
        Value::Function(id) => Some(vm.image.code(vm.heap[id].code)),
        _ => vm
            .image
            .codes
            .iter()
            .rfind(|code| Some(code.module) == number && code.qualified.is_empty()),
    };
    let (file, line) = match (owner, code) {
        (Value::Class(class), _) => vm.heap[class].origin.clone(),
        (_, Some(code)) => {
            let line = code
                .doc
                .as_ref()
                .map_or(1, |(_, span)| code.source.line_of(*span));
            (code.source.name().into(), code.source.origin().0 + line - 1)
        }
        _ => return Ok(Value::None),
    };
    let file = vm.heap.str(&file);
    Ok(vm.heap.tuple(&[file, line.into()]))
}
