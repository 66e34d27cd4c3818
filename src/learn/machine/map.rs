//! A game's positions, numbered once, so that training only follows numbers.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use crate::rules::nim::Nim;
use crate::rules::xo::Board;
use crate::rules::{Game, Outcome, Seat};
use crate::strategy::xo::Symmetry;

/// A game with few enough positions to give each a box.
pub trait Boxed: Game + Hash {
    /// The one position that stands for all those that are the same but for a symmetry.
    fn standard_form(&self) -> Self;

    /// One of each set of legal moves that a symmetry of the position makes the same.
    fn distinct_moves(&self) -> Vec<Self::Move>;

    /// Whether a position in which the machine is to move has a box. In one that has none, it has
    /// a single legal move, or the game is over.
    fn has_a_box(&self) -> bool;

    /// The positions that get a box before any other, even if no game leads to them.
    fn first_boxes(start: &Self, seat: Seat) -> Vec<Self>;
}

impl Boxed for Board {
    fn standard_form(&self) -> Self {
        Symmetry::standard_form(self)
    }

    fn distinct_moves(&self) -> Vec<Self::Move> {
        let own: Vec<_> = Symmetry::all().filter(|it| it.board(self) == *self).collect();
        let mut cells = self.moves();
        cells.retain(|&cell| own.iter().all(|it| it.cell(self.size(), cell) >= cell));
        cells
    }

    fn has_a_box(&self) -> bool {
        self.moves().len() > 1
    }

    fn first_boxes(_: &Self, _: Seat) -> Vec<Self> {
        Vec::new()
    }
}

/// For a table of one heap.
impl Boxed for Nim {
    fn standard_form(&self) -> Self {
        *self
    }

    fn distinct_moves(&self) -> Vec<Self::Move> {
        self.moves()
    }

    /// Where the last stone loses, cup 1 has no bead, since the game is over by then.
    fn has_a_box(&self) -> bool {
        self.heaps()[0] > 0
    }

    /// As in the classroom, there is a cup for every number, from the lowest: box 0 is cup 1.
    fn first_boxes(start: &Self, seat: Seat) -> Vec<Self> {
        let heaps = (1..=start.heaps()[0]).filter_map(|it| Self::new(&[it], start.variant()).ok());
        heaps.map(|nim| nim.with_turn(seat)).collect()
    }
}

/// A position in its standard form.
pub struct Node<G> {
    pub position: G,
    pub outcome: Option<Outcome>,
    pub is_the_machines_turn: bool,
    /// The node that each legal move leads to.
    pub next: Vec<usize>,
    pub its_box: Option<usize>,
}

pub struct BoxPlan {
    pub node: usize,
    /// The box's places in [`Map::slots`].
    pub slots: Range<usize>,
}

/// One kind of bead in one box.
pub struct Slot<G: Game> {
    pub played: G::Move,
    pub next: usize,
}

pub struct Map<G: Game> {
    pub start: G,
    pub start_node: usize,
    pub seat: Seat,
    pub nodes: Vec<Node<G>>,
    /// X-O's boxes are in order of turn, and Nim's in order of number.
    pub boxes: Vec<BoxPlan>,
    pub slots: Vec<Slot<G>>,
    numbers: HashMap<G, usize>,
}

impl<G: Boxed> Map<G> {
    /// The positions that a machine at `seat` can meet from `start`.
    pub fn new(start: G, seat: Seat) -> Self {
        let (nodes, boxes, slots, numbers) = Default::default();
        let mut map = Self { start, start_node: 0, seat, nodes, boxes, slots, numbers };
        for position in G::first_boxes(&start, seat) {
            map.add(position);
        }
        map.start_node = map.add(start);
        let mut at = 0;
        while at < map.nodes.len() {
            map.explore(at);
            at += 1;
        }
        map
    }

    pub fn node_of(&self, position: &G) -> Option<usize> {
        self.numbers.get(&position.standard_form()).copied()
    }

    /// The moves that lead from `position`, in whichever form it is, to the node `next`.
    pub fn moves_to(&self, position: &G, next: usize) -> Vec<G::Move> {
        let mut moves = position.moves();
        moves.retain(|&it| position.play(it).is_ok_and(|to| self.node_of(&to) == Some(next)));
        moves
    }

    /// Gives the position's node, which is made if it is new.
    fn add(&mut self, position: G) -> usize {
        let position = position.standard_form();
        *self.numbers.entry(position).or_insert_with(|| {
            self.nodes.push(Node {
                position,
                outcome: position.outcome(),
                is_the_machines_turn: position.turn() == self.seat,
                next: Vec::new(),
                its_box: None,
            });
            self.nodes.len() - 1
        })
    }

    /// Adds the nodes that one leads to, and its box.
    fn explore(&mut self, node: usize) {
        let Node { position, is_the_machines_turn, .. } = self.nodes[node];
        let children = position.moves().into_iter().filter_map(|it| position.play(it).ok());
        self.nodes[node].next = children.map(|child| self.add(child)).collect();
        if !is_the_machines_turn || !position.has_a_box() {
            return;
        }
        let first = self.slots.len();
        for played in position.distinct_moves() {
            if let Ok(child) = position.play(played) {
                let next = self.add(child);
                self.slots.push(Slot { played, next });
            }
        }
        self.nodes[node].its_box = Some(self.boxes.len());
        self.boxes.push(BoxPlan { node, slots: first..self.slots.len() });
    }
}
