use super::*;

#[test]
fn the_name_is_asked_at_the_first_answer_and_the_reply_waits_for_it() {
    let mut class = Class::open(LESSON, None, Some(5));
    assert_eq!(class.types(&["fin"]), "");
    assert!(matches!(class.screen().stage, Stage::Name { .. }));
    assert_has(&class.types(&["  Léa   Roy "]), "Juste !");
    assert_eq!(class.results().student, "Léa Roy");
    assert_eq!(class.results().progress(), (1, 3));
}

#[test]
fn without_a_name_nothing_is_saved_until_one_is_given() {
    let mut class = Class::open(LESSON, None, Some(5));
    class.types(&["fin", "", "", "indice"]);
    assert!(class.shelf.saved.borrow().is_none());
    class.types(&["élève Zoé"]);
    assert_eq!(class.results().items[2].work.hints, 1);
}

#[test]
fn reading_alone_saves_nothing() {
    let mut class = Class::at(1);
    class.types(&["", "", "suivant 2", "cellule 7"]);
    assert!(class.shelf.saved.borrow().is_none());
}

#[test]
fn a_save_is_done_only_when_the_front_end_says_so() {
    let mut class = Class::at(5);
    class.types(&["fin"]);
    let fault = Some(Diagnostic::error("disque plein"));
    class.send(Event::NotSaved { fault });
    assert_has(&class.said(), "Juste !");
    assert_has(&class.said(), "disque plein");
    assert_eq!(class.screen().lesson.unwrap().saved, None);
    let (key, place) = ("Léa".into(), "là".into());
    class.send(Event::Saved { key, place });
    assert_eq!(class.screen().lesson.unwrap().saved.as_deref(), Some("là"));
}

#[test]
fn work_resumes_where_it_was_left_once_the_name_is_known() {
    let mut first = Class::at(5);
    first.types(&["fin", ""]);
    let mut class = Class::on(first.shelf, None, None);
    assert_has(
        &class.types(&["Léa"]),
        "Reprise du travail de Léa : 1 sur 3",
    );
    assert_eq!(class.cell(), Some(6));
}
