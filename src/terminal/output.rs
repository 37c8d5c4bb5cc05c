//! What a program has printed, in the rows that it is given.

use super::chrome::wrapped;
use super::text::{Line, Style};
use crate::notebook::screen::Output;

const GUTTER: usize = 9;

/// The last `height` rows beside the gutter, and whether there are others before.
fn tail(output: &Output, width: usize, height: usize) -> (Vec<Line>, bool) {
    let width = width.saturating_sub(GUTTER).max(1);
    let (lines, is_cut) = output.last((height + 1).saturating_mul(4 * width));
    let mut rows = wrapped(&lines.iter().map(Line::from).collect::<Vec<_>>(), width);
    let hidden = rows.len().saturating_sub(height);
    (rows.split_off(hidden), is_cut || hidden > 0)
}

/// Line for line, what was printed after the first `bytes`.
pub fn after(output: &Output, bytes: usize) -> Vec<Line> {
    output.after(bytes).iter().map(Line::from).collect()
}

/// The rows that [`band`] could fill, up to `most`.
pub fn height(output: &Output, width: usize, most: usize) -> usize {
    tail(output, width, most).0.len()
}

/// The last rows, with a label on their left; `↑` says that there are more.
pub fn band(output: &Output, width: usize, height: usize) -> Vec<Line> {
    let (rows, has_more) = tail(output, width, height);
    let mut label = if has_more {
        "sortie↑│ "
    } else {
        "sortie │ "
    };
    let labelled =
        |row: &Line| Line::styled(Style::Dim, std::mem::replace(&mut label, "       │ ")).then(row);
    rows.iter().map(labelled).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_the_end_and_says_that_there_is_more() {
        let plain = |text: &str| {
            band(&Output::of(text), 20, 2)
                .iter()
                .map(Line::to_string)
                .collect::<Vec<_>>()
        };
        assert_eq!(plain("un\n"), ["sortie │ un"]);
        assert_eq!(
            plain(&("é\n".repeat(9999) + "fin")),
            ["sortie↑│ é", "       │ fin"]
        );
        assert_eq!(plain(&"é".repeat(9999)).len(), 2);
    }
}
