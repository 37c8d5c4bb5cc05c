//! What a program needs to take the accents off a text.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::UnicodeGeneralCategory;

use crate::python::library::faults::value_error;
use crate::python::machine::Native;

/// In the order of the crate's enumeration.
const CATEGORIES: &str = "LuLlLtLmLoMnMcMeNdNlNoPcPdPsPePiPfPoSmScSkSoZsZlZpCcCfCsCoCn";

pub static NATIVES: &[Native] = natives! {
    "normalize" => |vm, args| {
        let [form, text] = args.take(2)?;
        let (form, text) = (vm.text(form, "normalize() argument 1 ")?, vm.text(text, "normalize() argument 2 ")?);
        vm.afford(text.len().saturating_mul(11))?;
        vm.new_str(&match &*form {
            "NFC" => text.nfc().collect::<String>(),
            "NFD" => text.nfd().collect(),
            "NFKC" => text.nfkc().collect(),
            "NFKD" => text.nfkd().collect(),
            _ => return Err(value_error("invalid normalization form", "les formes sont NFC, NFD, NFKC et NFKD")),
        })
    },
    "category" => |vm, args| {
        let [letter] = args.take(1)?;
        let Some(only) = vm.heap.text(letter).filter(|text| text.count() == 1).and_then(|text| text.char_at(0)) else {
            let message = format!("category() argument must be a unicode character, not {}", vm.kind_or_none(letter));
            return Err(vm.wrong_type(message, "un seul caractère", letter));
        };
        Ok(vm.heap.str(&CATEGORIES[only.general_category() as usize * 2..][..2]))
    },
};
