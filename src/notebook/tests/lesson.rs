use super::*;

const MEX: &str = "fonction mex(L)\n n ← 0\n tant que n dans L\n n ← n + 1\n fin tant que\n renvoyer n\nfin fonction";
const WRONG_MEX: &str = "fonction mex(L)\n renvoyer 7\nfin fonction";

#[test]
fn no_move_passes_a_prediction() {
    for line in ["fin", "continuer", "aller 900", "suivant 900"] {
        let mut class = Class::at(4);
        class.types(&[line]);
        let stepping = class.stepping();
        assert_eq!(stepping.marks.next, Some(6), "{line}");
        assert!(stepping.question.is_some());
        class.send(Verb::Next);
        assert_has(&class.said(), "Pour avancer : répondre");
        assert_eq!(class.stepping().step, stepping.step);
    }
}

#[test]
fn auto_steps_at_each_tick_and_stops_at_a_prediction() {
    let mut class = Class::at(4);
    let mut effects = class.send(Event::Line {
        text: "auto 4".into(),
    });
    assert_eq!(class.stepping().step, 1);
    while !effects.is_empty() {
        assert_eq!(effects, [Effect::Wake { milliseconds: 250 }]);
        effects = class.send(Event::Tick);
    }
    assert!(class.stepping().question.is_some());
}

#[test]
fn a_tick_that_comes_after_another_event_moves_nothing() {
    let mut class = Class::at(4);
    class.types(&["auto", "voir m"]);
    class.send(Event::Tick);
    assert_eq!(class.stepping().step, 1);
    assert_has(&class.said(), r#""value":"4""#);
    class.types(&["auto", "zzz"]);
    class.send(Event::Tick);
    assert_eq!(class.stepping().step, 2);
}

#[test]
fn nothing_works_out_a_prediction_for_the_student() {
    let mut class = Class::at(4);
    assert_has(&class.types(&["voir triple(2)"]), "Pas d'appel");
    assert_has(&class.types(&["et si m ← 1"]), "« et si » attendra");
    assert_has(&class.types(&["fin", "voir r * 37"]), "Pas de calcul");
    assert_has(&class.types(&["voir r"]), r#""value":"33""#);
    assert!(
        !serde_json::to_string(&class.screen())
            .unwrap()
            .contains("1221")
    );
    assert_has(
        &class.types(&["cellule 3", "voir 33 * 37"]),
        "dans la cellule 4",
    );
}

#[test]
fn only_a_first_real_answer_counts() {
    let mut class = Class::at(4);
    assert_has(
        &class.types(&["fin", "pasesr"]),
        "Voulais-tu dire « passer »",
    );
    assert_has(&class.types(&["12"]), "Non. La réponse est : 1221");
    class.types(&["recommencer", "fin"]);
    assert!(class.stepping().is_over());
    let answers = &class.results().items[0].answers;
    assert_eq!(
        (answers.len(), answers[0].given.as_deref()),
        (1, Some("12"))
    );
}

#[test]
fn a_command_s_name_can_be_the_answer() {
    let mut class = Class::at(5);
    assert_has(&class.types(&[""]), "Pour avancer : répondre");
    assert_has(&class.types(&["fin"]), "Juste !");
    assert_has(&class.types(&["", "retour"]), "Tu avais répondu : fin");
}

#[test]
fn a_cell_that_would_give_a_prediction_away_warns_first() {
    let text = LESSON.replace("  - question:", "  - code: écrire s\n  - question:");
    let mut class = Class::open(&text, Some("Léa"), None);
    class.types(&["cellule 5"]);
    assert!(matches!(class.screen().stage, Stage::Spoiler { cell: 4 }));
    class.send(Verb::Skip);
    assert!(matches!(class.screen().stage, Stage::Code(it) if it.output.text == "1221\n"));
}

#[test]
fn a_run_that_is_left_is_found_as_it_was() {
    let mut class = Class::at(4);
    class.types(&["aller 3", "cellule 1", ""]);
    assert_eq!(class.cell(), Some(3), "the hidden cell is passed over");
    class.send(Verb::Next);
    assert_eq!(class.stepping().step, 3);
}

#[test]
fn hints_come_before_the_solution() {
    let mut class = Class::at(6);
    assert_has(&class.types(&["indice", "solution"]), "Il reste 1 indice");
    assert!(class.screen().sheet.is_none());
    class.types(&["indice", "solution"]);
    assert_eq!(class.screen().sheet.unwrap().title, "Une solution");
    let work = &class.results().items[2].work;
    assert_eq!((work.hints, work.solution_seen), (2, true));
}

#[test]
fn only_new_code_is_an_attempt() {
    let mut class = Class::at(6);
    assert_has(&class.types(&["tester"]), "Essai manqué");
    class.submit(WRONG_MEX);
    class.types(&["tester"]);
    assert_has(&class.submit(MEX), "Réussi");
    class.submit(WRONG_MEX);
    let work = &class.results().items[2].work;
    assert_eq!((work.attempts, work.solved), (2, true));
    assert_eq!(work.code.as_deref().map(str::trim), Some(MEX));
}

#[test]
fn a_failing_trial_opens_over_the_exercise_and_hands_commands_back() {
    let mut class = Class::at(6);
    class.submit(WRONG_MEX);
    class.send(Verb::Trial);
    assert_eq!(class.stepping().step, 0);
    assert_eq!(class.send(Verb::Hint), [Effect::Wake { milliseconds: 0 }]);
    assert_has(&class.said(), "Essai manqué : mex([0, 1, 3])");
    class.send(Event::Tick);
    assert_has(&class.said(), "Indice 1 sur 2");
}

#[test]
fn a_game_keeps_its_secret_until_it_is_over() {
    let mut class = Class::at(7);
    for line in ["voir Secret", "revoir", "pourquoi Secret"] {
        assert_has(&class.types(&[line]), "Pas pendant la partie");
    }
    assert!(matches!(class.screen().stage, Stage::Game(it) if it.pictures.is_empty()));
    assert_has(&class.types(&["3", "0"]), "La partie est terminée");
    class.types(&["revoir", "fin"]);
    assert_has(&class.stepping().state.output.text, "essais : 2");
}

#[test]
fn a_value_that_an_earlier_cell_reads_is_asked_before_marking() {
    let text = "titre: T\ncellules:\n  - code: lire n\n  - exercice: Doubler.\n    solution: écrire 2 * n\n    essais:\n      - entrees: []\n";
    let mut class = Class::open(text, Some("Léa"), Some(2));
    class.submit("écrire n + n");
    assert!(matches!(class.screen().stage, Stage::Needs { .. }));
    assert_has(&class.types(&["4"]), "Réussi");
}

#[test]
fn a_game_offers_its_input_to_a_pointer_until_it_is_over() {
    let text = "titre: T\ncellules:\n  - jeu: lire n\n    saisies:\n      - allumettes: 1 + 2\n";
    let mut class = Class::open(text, Some("Léa"), None);
    let awaited = |class: &mut Class| serde_json::json!(class.screen().stage)["awaited"].take();
    assert_eq!(awaited(&mut class)["control"]["most"], 3);
    class.types(&["2"]);
    assert!(awaited(&mut class).is_null());
}
