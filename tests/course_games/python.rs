//! The Python lessons' own functions, against figures from programs that work another way.

use crate::{numbers, probe};

/// From counting the colours that two codes share.
#[test]
fn mastermind_scores_as_counting_does() {
    let code = "c = [1, 2, 3]
codes = [[i, j, k, l] for i in c for j in c for k in c for l in c]
for f in (noter, evaluer):
    print(*map(sum, zip(*[f(s, p) for s in codes for p in codes[::4]])))";
    let sums = numbers(&probe("mastermind-python", code));
    assert_eq!(sums, [2268, 1712, 2268, 1712]);
}

#[test]
fn the_dictionary_of_neighbours_is_the_graph_of_the_file() {
    let mut edges: Vec<_> = (include_str!("../../data/BIGCROIS.GRF").lines())
        .flat_map(|line| {
            let pair = numbers(line);
            [[pair[0], pair[1]], [pair[1], pair[0]]]
        })
        .collect();
    edges.sort();
    let code = "print([(ord(x) - 64, ord(y) - 64) for x in voisins for y in voisins[x]])";
    assert_eq!(numbers(&probe("parcours-python", code)), edges.concat());
}

/// The zeros of the hand-outs' Grundy function.
#[test]
fn the_recursive_game_loses_on_the_zeros() {
    let code = "print(*[s for s in sorted(succ) if not gagnante(succ, s)])";
    assert_eq!(probe("niveaux-python", code), "B C G L N\n");
}

/// From `math.dist` and `Counter`.
#[test]
fn three_neighbours_divide_the_plane() {
    let code = "points = [(x, y) for x in range(60, 120, 10) for y in range(21, 80, 13)]
print(''.join(predire(table, p, 3)[0] for p in points))";
    let initials = probe("plus-proches-voisins", code);
    assert_eq!(initials, "hhhttshhhtshhhtsshhtsshhtsshht\n");
}

/// From a regular expression that looks ahead: how many places, and their sum.
#[test]
fn horspool_misses_no_occurrence() {
    let code = "t = ''.join('AB'[bin(i).count('1') % 2] for i in range(200))
for mot in ('ABA', 'ABBA', 'BAABABB', 'AAA'):
    print(len(occurrences(t, mot)), sum(occurrences(t, mot)))";
    let found = numbers(&probe("recherche-textuelle", code));
    assert_eq!(found, [33, 3283, 33, 3168, 16, 1552, 0, 0]);
}

/// From a breadth-first search over the sums, and from a sum of binomial coefficients.
#[test]
fn change_and_stairs_are_counted_right() {
    let code = "r = [optimal([25, 10, 7], s) for s in range(101)]
print(r.count(None), sum(k for k in r if k), facons(80))";
    let counts = probe("programmation-dynamique", code);
    assert_eq!(counts, "22 373 37889062373143906\n");
}

#[test]
fn sorted_insertions_make_a_thread_and_halving_a_low_tree() {
    let code = "print(hauteur(planter(range(1, 101))), hauteur(equilibre(1, 100)))";
    assert_eq!(probe("arbres", code), "100 7\n");
}
