use super::*;

const ENDLESS: &str = "titre: T\ncellules:\n  - algo: |\n      n ← 0\n      tant que n >= 0\n        n ← n + 1\n      fin tant que\n";

fn begin(class: &mut Class, event: impl Into<Event>) {
    class.notebook.handle(event.into());
    class.notebook.handle(Event::Tick);
    assert!(class.notebook.busy().is_some() && class.notebook.screen().is_none());
}

#[test]
fn a_move_that_is_stopped_keeps_its_place_and_can_go_on() {
    let mut class = Class::open(ENDLESS, Some("Léa"), None);
    begin(&mut class, Verb::End);
    class.send(Event::Stop);
    let stopped_at = class.stepping().step;
    assert!((1..10_000_000).contains(&stopped_at));
    assert_has(&class.said(), "Interrompu au pas");
    class.types(&["suivant 500000"]);
    assert_eq!(class.stepping().step, stopped_at + 500_000);
}

#[test]
fn an_event_during_long_work_waits_for_its_turn() {
    let mut class = Class::open(ENDLESS, Some("Léa"), None);
    let text = "aller 2000001".into();
    begin(&mut class, Event::Line { text });
    assert_has(&class.types(&["voir n"]), r#""value":"1000000""#);
}

#[test]
fn marking_that_is_stopped_is_no_attempt_and_loses_no_code() {
    let mut class = Class::at(6);
    let code = "fonction mex(L)\n tant que vrai\n fin tant que\nfin fonction\n";
    class.notebook.handle(Event::Submit { code: code.into() });
    assert!(class.notebook.busy().is_some());
    class.send(Event::Stop);
    assert_has(&class.said(), "Essais interrompus");
    let work = &class.results().items[2].work;
    assert_eq!((work.attempts, work.draft.is_some()), (0, true));
    assert!(matches!(class.screen().stage, Stage::Exercise(it) if it.code.source().text() == code));
}
