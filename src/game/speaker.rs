//! Synthesizes tones. A browser may lack audio or refuse it, and the game is then silent.

use std::cell::OnceCell;

use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;
use web_sys::js_sys::Date;

use crate::game::model::Tone;

const VOLUME: f32 = 0.12;
/// A tone that began at full volume would click.
const ATTACK_SECONDS: f64 = 0.01;
/// A tone that the browser has held back for longer than this is dropped.
const LATE_MS: f64 = 250.0;

/// The audio starts at the first tone, because a browser allows it only after the player has acted.
#[derive(Default)]
pub struct Speaker(OnceCell<Result<AudioContext, JsValue>>);

impl Speaker {
    pub fn play(&self, tones: Vec<Tone>) {
        let Ok(audio) = self.0.get_or_init(AudioContext::new).clone() else { return };
        // The audio is suspended until the browser allows it, and on a phone whenever the page is hidden.
        let (asked_at, Ok(resuming)) = (Date::now(), audio.resume()) else { return };
        spawn_local(async move {
            if resuming.await.is_ok() && Date::now() - asked_at < LATE_MS {
                _ = sound(&audio, &tones);
            }
        });
    }
}

fn sound(audio: &AudioContext, tones: &[Tone]) -> Result<(), JsValue> {
    for tone in tones {
        let start = audio.current_time() + tone.delay;
        let (wave, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
        wave.frequency().set_value(tone.hertz);
        envelope
            .gain()
            .set_value_at_time(0.0, start)?
            .linear_ramp_to_value_at_time(VOLUME, start + ATTACK_SECONDS)?
            .exponential_ramp_to_value_at_time(0.001, start + tone.length)?;
        wave.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
        wave.start_with_when(start)?;
        wave.stop_with_when(start + tone.length)?;
    }
    Ok(())
}
