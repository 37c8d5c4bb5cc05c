use crate::timeline::Halt;
use crate::timeline::testing::start;

fn sentences(text: &str) -> Vec<String> {
    let mut run = start(text);
    run.supply("12".into());
    let mut told = Vec::new();
    while run.advance() == Halt::Arrived {
        told.push(run.last_step().unwrap().sentence().to_string());
    }
    told
}

#[test]
fn a_test_shows_its_cells_then_their_values() {
    let told = sentences(
        "P ← [1, 3]\nS ← P\ni ← 2\nsi P[i] = S[i] ou P[i - 1] > 0 alors\n écrire \"bien\"\nfin si",
    );
    assert_eq!(
        told[3],
        "P[2] = S[2] ou P[i - 1] > 0 ? 3 = 3 ou P[i - 1] > 0 : vrai"
    );
    assert_eq!(told[4], "On affiche « bien »");
}

#[test]
fn a_call_is_told_from_its_arguments_to_its_assignment() {
    let told =
        sentences("fonction f(n)\n renvoyer n * n\nfin fonction\nlire a\nx ← a - 20 + f(a - 15)");
    let expected = [
        "On lit : a reçoit 12",
        "On appelle f avec n = -3",
        "f renvoie 9 (n * n, soit -3 * (-3))",
        "x reçoit 1 (a - 20 + f(a - 15), soit -8 + 9)",
    ];
    assert_eq!(told, expected);
}

#[test]
fn a_product_without_its_sign_gets_one() {
    let told = sentences("x ← -3\ny ← 2x + 1");
    assert_eq!(told[1], "y reçoit -5 (2x + 1, soit 2 × (-3) + 1)");
}

#[test]
fn loops_and_queues() {
    let told = sentences(
        "F ← []\npour i de 1 à 1\n enfiler(F, i + 1)\nfin pour\ntant que non est_vide(F)\n i += defiler(F)\nfin tant que",
    );
    let expected = [
        "F reçoit []",
        "On fait un tour avec i = 1",
        "On enfile 2 dans F",
        "Plus de tour à faire : la boucle s'arrête",
        "non est_vide(F) ? non faux : vrai, on fait un tour",
        "i passe de 1 à 3",
        "non est_vide(F) ? non vrai : faux, la boucle s'arrête",
    ];
    assert_eq!(told, expected);
}

#[test]
fn a_rounded_quotient_is_mentioned() {
    let told = sentences("m : entier\nm ← 7 / 2");
    assert_eq!(
        told,
        ["m reçoit 3 (7 / 2) ; le quotient 3.5 est arrondi comme par div, car il faut un entier"]
    );
}
