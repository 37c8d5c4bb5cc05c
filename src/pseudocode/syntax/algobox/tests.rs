use super::*;
use crate::fuzz;
use crate::pseudocode::syntax::tree::{Block, StatementKind};

const XML: &str = include_str!("../../../../tests/algobox/diviseurs.alg");
const TEXT: &str = include_str!("../../../../tests/algobox/export.algo");

fn program(body: &str) -> Source {
    let text =
        format!("VARIABLES\n  x EST_DU_TYPE NOMBRE\nDEBUT_ALGORITHME\n{body}\nFIN_ALGORITHME\n");
    Source::new("a.algo", text)
}

/// The nesting of a program: `.` is a simple statement.
fn outline(block: &Block) -> String {
    let one = |kind: &StatementKind| match kind {
        StatementKind::If {
            branches,
            otherwise,
        } => {
            format!("si({}|{})", outline(&branches[0].body), outline(otherwise))
        }
        StatementKind::For { body, .. } => format!("pour({})", outline(body)),
        StatementKind::While { body, .. } => format!("tq({})", outline(body)),
        StatementKind::Declare { .. } => String::new(),
        _ => ".".to_owned(),
    };
    block.iter().map(|statement| one(&statement.kind)).collect()
}

/// The outline, or the first error with its line in the body, whose lines are separated by `;`.
fn reading(body: &str) -> String {
    let parsed = parse(&program(&body.replace(';', "\n")));
    match parsed.diagnostics.iter().find(|found| found.is_error()) {
        Some(error) => format!("{}: {}", error.excerpts[0].line - 3, error.title),
        None => outline(&parsed.tree.body),
    }
}

fn xml_text(items: &str) -> Result<String, Diagnostic> {
    let xml = format!("<Algo><item code='101#debutalgo'>{items}</item></Algo>");
    readable(Source::new("a.alg", xml)).map(|source| source.text().to_owned())
}

#[test]
fn blocks_end_at_their_markers_or_by_indentation() {
    for (body, expected) in [
        (
            "SI x;DEBUT_SI;LIRE x;FIN_SI;SINON;DEBUT_SINON;LIRE x;FIN_SINON;LIRE x",
            "si(.|.).",
        ),
        ("si x alors;lire x;sinon;lire x;fin si;lire x", "si(.|.)."),
        (
            "SI x;SI x;LIRE x;FIN_SI;SINON;LIRE x;FIN_SI",
            "si(si(.|)|.)",
        ),
        (
            "SI x;SI x;LIRE x;FIN_SI;SINON;LIRE x;FIN_SINON;FIN_SI",
            "si(si(.|.)|)",
        ),
        ("SI x;  LIRE x;  SINON;    LIRE x;LIRE x", "si(.|.)."),
        ("SI x;  LIRE x;SINON;  LIRE x;LIRE x", "si(.|.)."),
        (
            "SI x;  SI x;    LIRE x;  SINON;    LIRE x;SINON;  LIRE x",
            "si(si(.|.)|.)",
        ),
        (
            "SI x;  SI x;    LIRE x;    SINON;      LIRE x;  SINON;    LIRE x",
            "si(si(.|.)|.)",
        ),
        (
            "POUR x ALLANT_DE 1 A 2;  TANT_QUE x;    LIRE x;  LIRE x;LIRE x",
            "pour(tq(.).).",
        ),
        ("POUR x allant de 1 à 2;DEBUT_POUR;FIN_POUR", "pour()"),
        ("TANT QUE x FAIRE;  TRACER_POINT_Bleu (x,x);PAUSE", "tq()"),
    ] {
        assert_eq!(reading(body), expected, "{body}");
    }
}

#[test]
fn faults_name_their_line_and_cause() {
    for (body, expected) in [
        (
            "SI x;  SI x;    LIRE x;  SINON;    LIRE x",
            "4: ce SINON peut appartenir à deux SI",
        ),
        (
            "SI x;DEBUT_SI;SI x;DEBUT_SI;FIN_SI",
            "1: il manque le FIN_SI de ce SI",
        ),
        ("SI x;LIRE x", "1: ce SI ne contient aucune instruction"),
        ("LIRE x;FIN_POUR", "2: ce FIN_POUR ne ferme aucun POUR"),
        ("SINON", "1: ce SINON ne suit aucun SI"),
        ("x PREND_LA_VALEUR 1,5", "1: la ligne devrait s'arrêter ici"),
        ("x PREND_LA_VALEUR 1:2", "1: la ligne devrait s'arrêter ici"),
        ("x PREND_LA_VALEUR (1+", "1: il manque une valeur"),
        (
            "x PREND_LA_VALEUR random(6)",
            "1: « random » ne prend pas de valeur, et en reçoit 1",
        ),
        (
            "AFFICHER \"a",
            "1: il manque le guillemet qui ferme ce texte",
        ),
        ("AFFICHER x*1,5", "1: la ligne devrait s'arrêter ici"),
        (
            "y EST_DU_TYPE ENTIER",
            "1: il faudrait NOMBRE, CHAINE ou LISTE ici",
        ),
        (
            "x = 3",
            "1: cette ligne n'est pas une instruction d'AlgoBox",
        ),
        (
            "FIN_ALGORITHME;AFFICHER x",
            "2: cette ligne vient après FIN_ALGORITHME",
        ),
    ] {
        assert_eq!(reading(body), expected, "{body}");
    }
}

#[test]
fn unpadded_line_numbers_are_no_part_of_the_indent() {
    let text =
        "7 VARIABLES\n8 DEBUT_ALGORITHME\n9  SI 1==1\n10   LIRE x\n11  LIRE x\n12 FIN_ALGORITHME";
    assert_eq!(
        outline(&parse(&Source::new("a", text)).tree.body),
        "si(.|)."
    );
}

#[test]
fn drawing_is_skipped_with_one_warning() {
    let parsed = parse(&program(
        "TRACER_POINT (1,2)\nEFFACER_GRAPHIQUE\nTRACER_SEGMENT (0,0)->(1,1)",
    ));
    let titles: Vec<_> = parsed
        .diagnostics
        .iter()
        .map(|found| &found.title)
        .collect();
    assert_eq!(titles, ["les instructions de dessin sont ignorées"]);
}

#[test]
fn depth_is_bounded() {
    on_large_stack(check_depths);
}

/// An unoptimised build needs more than a test thread's stack for 200 levels.
fn on_large_stack(test: fn()) {
    let thread = std::thread::Builder::new().stack_size(8 << 20);
    thread.spawn(test).unwrap().join().unwrap();
}

fn check_depths() {
    let blocks = |depth| "SI x;".repeat(depth) + &"FIN_SI;".repeat(depth);
    assert!(reading(&blocks(200)).starts_with("si("));
    assert!(reading(&blocks(201)).contains("200 niveaux"));
    for (piece, limit) in [
        ("(", "200"),
        ("-", "200"),
        ("f(", "200"),
        ("x[", "200"),
        ("2**", "200"),
        ("1+", "1000"),
    ] {
        let error = reading(&format!("AFFICHER {}1", piece.repeat(100_000)));
        assert!(error.contains(limit), "{piece}: {error}");
    }
    let error = xml_text(&"<item code='6#x'>".repeat(100_000)).unwrap_err();
    assert!(error.title.contains("200 niveaux"));
}

#[test]
fn pseudocode_is_not_taken_for_algobox() {
    assert!(is_text(TEXT));
    assert!(is_text("x est_du_type nombre"));
    assert!(is_text("DEBUT_ALGORITHME\nAFFICHER \"a\"\nFIN_ALGORITHME"));
    assert!(!is_text("DEBUT_ALGORITHME\nx ← 1\nFIN_ALGORITHME"));
    assert!(!is_text(
        "Variables\nx : entier\nDébut algorithme\nx prend la valeur 1\nFin"
    ));
    assert!(!is_text(
        "// x EST_DU_TYPE NOMBRE\nécrire \"DEBUT_ALGORITHME\""
    ));
}

#[test]
fn xml_gets_its_markers_from_its_nesting() {
    let items = "<item code='6#x&lt;1'><item code='4#n° #1 \"a\"#1'/>
        <item code='9#sinon'><item code='5#L#1:2#k+1'/></item></item>";
    let expected = r#"DEBUT_ALGORITHME
  SI (x<1) ALORS
    DEBUT_SI
    AFFICHER* "n° #1 \"a\""
    FIN_SI
    SINON
      DEBUT_SINON
      L[k+1] PREND_LA_VALEUR 1:2
      FIN_SINON
FIN_ALGORITHME
"#;
    assert_eq!(xml_text(items).unwrap(), expected);
}

#[test]
fn a_comment_in_xml_stays_on_its_line() {
    let text = xml_text("<item code='19#a&#10;LIRE x'/>").unwrap();
    assert_eq!(outline(&parse(&Source::new("a", text)).tree.body), "");
}

#[test]
fn damaged_xml_is_refused() {
    let title = |xml: &str| {
        readable(Source::new("a.alg", xml))
            .unwrap_err()
            .title
            .clone()
    };
    assert!(title(&XML[..XML.rfind("</Algo>").unwrap()]).contains("s'arrête avant la fin"));
    assert!(title("<?xml version='1.0'?><svg/>").contains("<Algo>"));
    assert!(title("<Algo/>").contains("pas d'algorithme"));
    assert!(title("<Algo><item code='77#x'/></Algo>").contains("« 77#x »"));
    assert!(title("<Algo><item code='5#x'/></Algo>").contains("incomplète"));
}

#[test]
fn survives_mutations() {
    on_large_stack(read_mutations);
}

fn read_mutations() {
    fuzz::mutations(&[XML.as_bytes(), TEXT.as_bytes()], |bytes| {
        let source = Source::new("a.alg", String::from_utf8_lossy(bytes));
        let _ = parse_expression(&source);
        if let Ok(source) = readable(source) {
            is_text(source.text());
            for diagnostic in parse(&source).diagnostics {
                assert!(diagnostic.to_string().contains("a.alg"));
            }
        }
    });
}
