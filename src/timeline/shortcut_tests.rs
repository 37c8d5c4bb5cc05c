//! A run made at full speed ends like one recorded step by step, which takes no shortcut.

use super::Wait;
use super::testing::{finished, start};
use super::{Halt, Run};

/// The first steps of a run take no shortcut either.
const WARM_UP: &str = "pour chauffe de 1 à 20\n  tiède ← chauffe\nfin pour\n";

fn ending(run: &Run) -> (u64, String, Option<String>) {
    let error = run.error().map(ToString::to_string);
    (run.position(), run.output().to_owned(), error)
}

fn assert_same_ending(text: &str) {
    let text = format!("{WARM_UP}{text}");
    let (mut recorded, mut fast) = (start(&text), start(&text));
    while recorded.advance() == Halt::Arrived {}
    fast.finish().wait();
    assert_eq!(ending(&fast), ending(&recorded), "{text}");
}

#[test]
fn every_operation_agrees_on_every_pair_of_values() {
    let values = [
        "0",
        "1",
        "-3",
        "2.0",
        "-0.5",
        "infini",
        "9223372036854775807",
        "(-9223372036854775807 - 1)",
        "9007199254740993",
        "vrai",
        "\"a\"",
        "\"\"",
        "\"ab\"",
        "O[9]",
        "[1, 2]",
    ];
    let uses = [
        "écrire x + y, x - y, x * y",
        "écrire x + y",
        "écrire x / y",
        "écrire x div y, x mod y",
        "écrire x = y, x ≠ y",
        "écrire x < y, x ≥ y",
        "écrire min(x, y), max(x, y)",
        "si x = y alors écrire 1",
        "si x ≤ y alors écrire 1",
        "L ← [x]\nsi L[1] ≠ y alors écrire 1",
        "L ← [x]\nsi y < L[1] alors écrire 1",
        "L ← [x, y]\néchanger(L[1], L[2])\nécrire L",
        "L ← [5, 6]\néchanger(L[x], L[y])\nécrire L",
        "D : tableau[1..2] de réels\nD[1] ← x\nD[2] ← y\néchanger(D[2], D[1])\nécrire D",
        "B ← tableau(5000, vrai)\nB[x] ← y\nécrire B[1], B[2], longueur(B)",
        "écrire x[y]",
        "x[y] ← y + 1\nécrire x",
    ];
    let single_uses = [
        "écrire x + 1, x - 1",
        "écrire x + 0",
        "écrire x ^ 2",
        "écrire abs(x)",
        "écrire racine(x)",
        "écrire partie_entiere(x), arrondi(x)",
        "écrire longueur(x)",
        "écrire defiler(x), x",
        "si x = 1 alors écrire 1",
        "si x ≠ 0 alors écrire 1",
        "si x < 1 alors écrire 1",
        "si 1 < x alors écrire 1",
        "si x ≥ -3 alors écrire 1",
        "si 0 ≥ x alors écrire 1",
        "si x > 9223372036854775807 alors écrire 1",
        "si x alors écrire 1",
        "e : entier\ne ← x\nécrire e",
        "e : entier\ne ← x * 1\nécrire e",
        "e : entier\ne ← x + 1\nécrire e",
        "z : réel\nz ← x - 1\nécrire z",
        "z : réel\nL ← [x]\nz ← L[1]\nécrire z",
        "D : tableau[1..2] d'entiers\nD[1] ← 0\nD[1] ← x\nécrire D",
        "L ← [5, 6]\nL[x + 1] += 1\nécrire L",
        "L ← [5, 6, 7]\néchanger(L[x + 1], L[3])\nécrire L",
        "pour chaque v dans x\n  écrire v\nfin pour",
        "pour i de 3 à 1 pas x\n  écrire i\nfin pour",
    ];
    for x in values {
        for usage in single_uses {
            assert_same_ending(&format!("O[1] ← 1\nx ← {x}\n{usage}"));
        }
        for (y, usage) in values.iter().flat_map(|y| uses.map(|usage| (y, usage))) {
            assert_same_ending(&format!("O[1] ← 1\nx ← {x}\ny ← {y}\n{usage}"));
        }
    }
}

#[test]
fn a_recursion_may_park_its_frames_past_the_near_registers() {
    let text = "\
fonction cumul(n, var total)
  si n = 0 alors
    renvoyer 0
  fin si
  part ← n
  dessous ← cumul(n - 1, part)
  total ← total + 1
  renvoyer dessous + part
fin fonction
t ← 0
écrire cumul(3000, t), cumul(3000, t), t";
    // 1 + 2 + … + 3000, and one more for each call but the deepest.
    assert_eq!(finished(text).output(), "4504499 4504499 2\n");
}

#[test]
fn a_program_may_have_more_variables_than_near_registers() {
    let many: String = (0..4200).map(|n| format!("v{n} ← 1\n")).collect();
    let text = format!(
        "{many}fonction double(n)\n  renvoyer n + n\nfin fonction\n\
         pour i de 1 à 100\n  v0 ← v0 + double(i)\n  v4199 ← v4199 + v1\nfin pour\nécrire v0, v4199"
    );
    assert_eq!(finished(&text).output(), "10101 101\n");
}
