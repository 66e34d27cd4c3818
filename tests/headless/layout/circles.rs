//! Circles of imports among the children of one module.
//!
//! A child counts as a whole, with all that is under it. A parent and its children are one module
//! cut into files, so they may use each other. But a name that the parent only passes on from
//! another child is a use of that child.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::imports::Source;

/// For each module, the siblings that it uses, each with one of those uses as evidence.
type Graph = BTreeMap<String, BTreeMap<String, String>>;

/// The shortest circle through each module that is on one, told once.
pub fn among_siblings(source: &Source) -> Vec<String> {
    let graph = graph(source);
    let mut told = BTreeSet::new();
    let mut circles = Vec::new();
    for start in graph.keys() {
        let Some(circle) = shortest_circle(&graph, start) else { continue };
        if told.insert(BTreeSet::from_iter(circle.clone())) {
            let steps: Vec<&str> = circle.windows(2).map(|it| &*graph[it[0]][it[1]]).collect();
            circles.push(format!("a circle: {}", steps.join("; ")));
        }
    }
    circles
}

fn graph(source: &Source) -> Graph {
    let mut graph = Graph::new();
    for module in source.modules.keys() {
        for path in source.used_by(module) {
            if let Some((from, to)) = source.owner(&path).and_then(|it| siblings(module, it)) {
                graph.entry(from).or_default().insert(to, format!("{module} uses {path}"));
            }
        }
    }
    graph
}

/// The two children of one parent that hold these modules. `None` if one holds the other.
fn siblings(one: &str, other: &str) -> Option<(String, String)> {
    let one: Vec<&str> = one.split("::").collect();
    let other: Vec<&str> = other.split("::").collect();
    let depth = one.iter().zip(&other).position(|(mine, theirs)| mine != theirs)?;
    Some((one[..=depth].join("::"), other[..=depth].join("::")))
}

/// The modules from `start` round to `start` again.
fn shortest_circle<'a>(graph: &'a Graph, start: &'a str) -> Option<Vec<&'a str>> {
    let mut seen = BTreeSet::new();
    let mut ways = VecDeque::from([vec![start]]);
    while let Some(way) = ways.pop_front() {
        for next in graph.get(*way.last()?).into_iter().flat_map(BTreeMap::keys) {
            let longer = [&way[..], &[next]].concat();
            if next == start {
                return Some(longer);
            }
            if seen.insert(next) {
                ways.push_back(longer);
            }
        }
    }
    None
}
