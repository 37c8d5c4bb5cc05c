//! What the library's Python learns from the machine: files, time, depth and output.

use crate::python::library::faults::value_error;
use crate::python::machine::Native;
use crate::python::objects::Value;

pub static FILES: &[Native] = natives! {
    "_read_file" => |vm, args| {
        let [name] = args.take(1)?;
        let name = vm.text(name, "")?;
        vm.read_file(&name).and_then(|text| vm.new_str(&text))
    },
};

pub static CLOCK: &[Native] = natives! {
    "_steps" => |vm, _| Ok(Value::Int(vm.steps() as i64)),
};

pub static SYSTEM: &[Native] = natives! {
    "_show" => |vm, args| {
        let text = args.take(1).and_then(|[text]| vm.text(text, ""))?;
        vm.print(&text).map(|()| Value::None)
    },
    "set_int_max_str_digits" => |vm, args| {
        let [digits] = args.named(["maxdigits"], 1)?;
        vm.most_digits = match vm.small(digits)? {
            0 => usize::MAX,
            digits @ 640.. => digits.try_into().unwrap_or(usize::MAX),
            _ => return Err(value_error("maxdigits must be 0 or larger than 640", "la limite vaut 0, ou au moins 640")),
        };
        Ok(Value::None)
    },
    "getrecursionlimit" => |vm, args| args.take(0).map(|[]| vm.recursion_limit.into()),
    "setrecursionlimit" => |vm, args| {
        let [limit] = args.take(1)?;
        let limit = vm.small(limit)?.clamp(0, i32::MAX.into()) as usize;
        if limit == 0 {
            return Err(value_error("recursion limit must be greater or equal than 1", "la limite doit valoir au moins 1"));
        }
        vm.recursion_limit = limit;
        Ok(Value::None)
    },
};

pub static CAPTURE: &[Native] = natives! {
    // Keeps the output from now on, after the text given, or stops if given `None`.
    "_swap_capture" => |vm, args| {
        let [start] = args.take(1)?;
        let start = vm.heap.text(start).map(|text| text.to_string());
        std::mem::replace(&mut vm.capture, start).map_or(Ok(Value::None), |text| vm.new_str(&text))
    },
};
