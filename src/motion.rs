//! How tiles move. A tile is already where it belongs, and a motion only shows how it got there.
//!
//! These are not CSS animations, because the browser makes those anew for every move. Keeping a
//! few and pointing them at other tiles takes much less of the main thread.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Animation, Element, KeyframeEffect, MediaQueryList, js_sys};

use crate::browser::{self, Countdown};
use crate::pieces::{Motion, Pieces};
use crate::reactive::watch;
use crate::scene::Scenery;

/// By now every motion has come to rest.
const SETTLED_MS: u32 = 250;
/// The browser draws extra frames at the time that an animation is due to end, even one that was
/// cancelled. So the end is put far off, and a countdown finishes the animations once they rest.
const LENGTH_MS: u32 = 2000;
/// From one cell to the next, in percent of a tile, as in `style/tiles.css`.
const STEP: i32 = 112;

/// The shapes that a tile passes through, with the millisecond of each.
fn shapes(motion: Motion) -> Vec<(u32, String)> {
    let (unseen, whole) = (|| "scale(0)".into(), || "none".into());
    match motion {
        Motion::Slide { columns, rows } => {
            let (x, y) = (-STEP * i32::from(columns), -STEP * i32::from(rows));
            vec![(0, format!("translate({x}%,{y}%)")), (100, whole())]
        }
        Motion::Pop => vec![(0, unseen()), (70, unseen()), (140, "scale(1.14)".into()), (210, whole())],
        Motion::Grow => vec![(0, unseen()), (70, unseen()), (190, whole())],
    }
}

fn keyframes(motion: Motion) -> String {
    let keyframe = |(at, shape): (u32, String)| {
        // In millionths, because printing a float would add to the download.
        let offset = at * (1_000_000 / LENGTH_MS);
        format!(r#"{{"offset":{offset}e-6,"transform":"{shape}","easing":"ease-out"}},"#)
    };
    format!(r#"[{}{{"transform":"none"}}]"#, shapes(motion).into_iter().map(keyframe).collect::<String>())
}

/// One motion, ready to be played on any node.
struct Reel {
    motion: Motion,
    effect: KeyframeEffect,
    animation: Animation,
}

impl Reel {
    fn new(motion: Motion) -> Option<Self> {
        let keyframes = js_sys::JSON::parse(&keyframes(motion)).ok()?;
        let effect = KeyframeEffect::new_with_opt_element_and_keyframes_and_f64(
            None,
            Some(keyframes.unchecked_ref()),
            LENGTH_MS.into(),
        )
        .ok()?;
        Some(Self { motion, animation: Animation::new_with_effect(Some(&effect)).ok()?, effect })
    }
}

#[derive(Default)]
struct Animator {
    shown: Pieces,
    playing: Vec<Reel>,
    spare: Vec<Reel>,
    nodes: Vec<Element>,
    reduced: Option<MediaQueryList>,
}

impl Animator {
    /// Ends the last move's motions at once, and starts those that lead to `pieces`.
    fn show(&mut self, pieces: Pieces) {
        self.shown = pieces;
        self.playing.iter().for_each(|reel| reel.animation.cancel());
        self.spare.append(&mut self.playing);
        if self.nodes.is_empty() {
            let first = browser::find(".tiles").and_then(|tiles| tiles.first_element_child());
            self.nodes = successors(first, Element::next_element_sibling).collect();
            self.reduced = browser::media("(prefers-reduced-motion)");
        }
        if self.reduced.as_ref().is_some_and(MediaQueryList::matches) {
            return;
        }
        for (node, piece) in self.nodes.iter().zip(pieces.slots) {
            let Some(motion) = piece.and_then(|piece| piece.motion) else { continue };
            let kept = self.spare.iter().position(|reel| reel.motion == motion);
            if let Some(reel) = kept.map(|index| self.spare.swap_remove(index)).or_else(|| Reel::new(motion))
            {
                reel.effect.set_target_opt_element(Some(node));
                _ = reel.animation.play();
                self.playing.push(reel);
            }
        }
    }

    fn finish(&self) {
        self.playing.iter().for_each(|reel| _ = reel.animation.finish());
    }
}

/// Moves the nodes of the page's board as `scene` changes.
pub fn animate(scene: Scenery) {
    let animator = Rc::<RefCell<Animator>>::default();
    let resting = Rc::clone(&animator);
    let settle = Countdown::new(move || resting.borrow().finish());
    watch(move || {
        let (pieces, mut animator) = (scene.get().pieces, animator.borrow_mut());
        if pieces != animator.shown {
            animator.show(pieces);
            settle.restart(SETTLED_MS);
        }
    });
}
