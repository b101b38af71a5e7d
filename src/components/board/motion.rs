//! How tiles move. A tile is already where it belongs, and a motion only shows how it got there.
//!
//! These are not CSS animations, because the browser makes those anew for every move. Keeping a few
//! and pointing them at other tiles took 40% less of the main thread, by `scripts/bench compare`.

use std::iter::successors;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use web_sys::js_sys::{Array, Reflect};
use web_sys::{Animation, BaseKeyframe, Element, KeyframeEffect, MediaQueryList};

use super::pieces::Pieces;
use crate::components::tile::Motion;
use crate::library::preferences::AnimationSpeed;

/// After this long every motion has come to rest.
const SETTLED_MS: u32 = 250;
/// The browser draws extra frames at the time that an animation is due to end, even one that was
/// cancelled. So the end is put far off, and a countdown finishes the animations once they rest.
const LENGTH_MS: u32 = 2000;
/// The distance from one cell to the next, in percent of a tile, as in `style/tile.css`.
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

fn keyframes(motion: Motion) -> Array {
    let keyframe = |(at, shape): (u32, String)| {
        let keyframe = BaseKeyframe::new();
        keyframe.set_offset(Some(f64::from(at) / f64::from(LENGTH_MS)));
        keyframe.set_easing("ease-out");
        _ = Reflect::set(&keyframe, &"transform".into(), &shape.into());
        keyframe
    };
    shapes(motion).into_iter().chain([(LENGTH_MS, "none".into())]).map(keyframe).collect()
}

/// One motion, ready to be played on any node.
struct Clip {
    motion: Motion,
    effect: KeyframeEffect,
    animation: Animation,
}

impl Clip {
    fn new(motion: Motion, rate: f64) -> Option<Self> {
        let effect = KeyframeEffect::new_with_opt_element_and_keyframes_and_f64(
            None,
            Some(&keyframes(motion)),
            LENGTH_MS.into(),
        )
        .ok()?;
        let animation = Animation::new_with_effect(Some(&effect)).ok()?;
        animation.set_playback_rate(rate);
        Some(Self { motion, effect, animation })
    }
}

impl Drop for Clip {
    fn drop(&mut self) {
        self.animation.cancel();
    }
}

/// Moves the nodes of one board. Dropping it ends its animations and its timer.
#[derive(Default)]
pub struct Animator {
    playing: Vec<Clip>,
    spare: Vec<Clip>,
    /// The setting that the spare clips were made for.
    speed: AnimationSpeed,
    nodes: Vec<Element>,
    reduced_motion: Option<MediaQueryList>,
    countdown: Option<Timeout>,
}

impl Animator {
    /// Ends the last move's motions at once, and starts those that lead to `pieces`.
    pub fn play(&mut self, pool: &Element, pieces: &Pieces, speed: AnimationSpeed) {
        self.playing.iter().for_each(|clip| clip.animation.cancel());
        self.spare.append(&mut self.playing);
        if self.nodes.is_empty() {
            self.nodes = successors(pool.first_element_child(), Element::next_element_sibling).collect();
            self.reduced_motion = window().match_media("(prefers-reduced-motion)").ok().flatten();
        }
        if std::mem::replace(&mut self.speed, speed) != speed {
            self.spare.clear();
        }
        let rate = match speed {
            _ if self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches) => return,
            AnimationSpeed::Off => return,
            AnimationSpeed::Slow => 0.5,
            AnimationSpeed::Normal => 1.0,
            AnimationSpeed::Fast => 2.0,
        };
        for (node, piece) in self.nodes.iter().zip(pieces.slots) {
            let Some(motion) = piece.and_then(|piece| piece.motion) else { continue };
            let kept = self.spare.iter().position(|clip| clip.motion == motion);
            if let Some(clip) =
                kept.map(|index| self.spare.swap_remove(index)).or_else(|| Clip::new(motion, rate))
            {
                clip.effect.set_target_opt_element(Some(node));
                _ = clip.animation.play();
                self.playing.push(clip);
            }
        }
        let animations: Vec<Animation> = self.playing.iter().map(|clip| clip.animation.clone()).collect();
        let finish = move || animations.iter().for_each(|animation| _ = animation.finish());
        self.countdown = Some(Timeout::new((f64::from(SETTLED_MS) / rate) as u32, finish));
    }
}
