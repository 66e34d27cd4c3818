//! Words for the path: its steps, and what each has taught.

use super::{Words, say};
use crate::learn::duel::Challenge;
use crate::learn::path::{PathStep, Road};
use crate::learn::proof::{Finding, Proof, ProofTask};
use crate::learn::puzzles::Chapter;

impl Words {
    pub fn road(&self, road: Road) -> String {
        match road {
            Road::Xo => say!(self, "tab-xo"),
            Road::Nim => say!(self, "tab-nim"),
        }
    }

    pub fn path_step(&self, step: PathStep) -> String {
        match step {
            PathStep::Chapter(chapter) => self.chapter(chapter),
            PathStep::Trick => say!(self, "learn-trick"),
            PathStep::Proof => say!(self, "path-proof"),
            PathStep::Challenge(challenge) => {
                let opponent = self.opponent(challenge.level());
                match challenge {
                    Challenge::Chick | Challenge::Rabbit => {
                        say!(self, "path-beat", opponent = opponent)
                    }
                    Challenge::OwlAtXo => say!(self, "path-hold", opponent = opponent),
                    Challenge::OwlAtTokens => say!(self, "path-beat-tokens", opponent = opponent),
                    Challenge::OwlAtClassic => say!(self, "path-beat-classic", opponent = opponent),
                }
            }
        }
    }

    /// What a child can do who has passed this step. It gives no method away.
    pub fn ability(&self, step: PathStep) -> String {
        match step {
            PathStep::Chapter(Chapter::XoWin) => say!(self, "can-xo-win"),
            PathStep::Chapter(Chapter::XoBlock) => say!(self, "can-xo-block"),
            PathStep::Chapter(Chapter::XoFork) => say!(self, "can-xo-fork"),
            PathStep::Chapter(Chapter::XoDefend) => say!(self, "can-xo-defend"),
            PathStep::Chapter(Chapter::XoBig) => say!(self, "can-xo-big"),
            PathStep::Chapter(Chapter::NimOneHeap) => say!(self, "can-nim-one-heap"),
            PathStep::Chapter(Chapter::NimTwoHeaps) => say!(self, "can-nim-two-heaps"),
            PathStep::Chapter(Chapter::NimPairs) => say!(self, "can-nim-pairs"),
            PathStep::Chapter(Chapter::NimEnding) => say!(self, "can-nim-ending"),
            PathStep::Challenge(Challenge::Chick) => say!(self, "can-beat-chick"),
            PathStep::Challenge(Challenge::Rabbit) => say!(self, "can-beat-rabbit"),
            PathStep::Challenge(Challenge::OwlAtXo) => say!(self, "can-hold-owl"),
            PathStep::Challenge(Challenge::OwlAtTokens) => say!(self, "can-beat-tokens"),
            PathStep::Challenge(Challenge::OwlAtClassic) => say!(self, "can-beat-classic"),
            PathStep::Trick => say!(self, "can-trick"),
            PathStep::Proof => say!(self, "can-proof"),
        }
    }

    pub fn proof_task(&self, proof: &Proof) -> String {
        let (size, heap) = proof.method().map_or((0, 0), |it| (it.size, it.take.heap()));
        match proof.task() {
            ProofTask::FindSize => say!(self, "proof-find-size"),
            ProofTask::FindHeap => say!(self, "proof-find-heap", size = size),
            ProofTask::Rebuild => {
                say!(self, "proof-rebuild", heap = heap, groups = self.groups(wanted(proof)))
            }
            ProofTask::KeepPairs => say!(self, "proof-keep"),
            ProofTask::BreakPairs => say!(self, "proof-break"),
        }
    }

    pub fn proof_finding(&self, proof: &Proof) -> Option<String> {
        let heaps = proof.history().start();
        Some(match proof.finding()? {
            Finding::WrongSize(size) => {
                match heaps.heaps().iter().filter(|&&stones| stones & size != 0).count() {
                    count if count % 2 == 0 => {
                        say!(self, "proof-size-even", count = count, size = size)
                    }
                    _ => say!(self, "proof-size-small", size = size),
                }
            }
            Finding::WrongHeap(heap) => {
                say!(self, "proof-wrong-heap", heap = heap, size = proof.method()?.size)
            }
            Finding::Odd(sizes) => say!(self, "proof-odd", groups = self.sizes_of_groups(sizes)),
            Finding::Paired => say!(self, "proof-paired"),
            Finding::Mended(method) => {
                say!(self, "proof-mended", size = method.size, heap = method.take.heap())
            }
            Finding::Impossible if proof.task() == ProofTask::KeepPairs => {
                say!(self, "proof-cannot-keep")
            }
            Finding::Impossible => say!(self, "proof-cannot-break"),
        })
    }
}

/// The stones that the rebuilt heap is to keep.
fn wanted(proof: &Proof) -> u8 {
    let start = proof.history().start();
    proof.method().map_or(0, |it| start.heaps()[usize::from(it.take.heap()) - 1] - it.take.count())
}
