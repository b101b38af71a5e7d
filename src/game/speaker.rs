//! Synthesizes tones. A browser may lack audio or refuse it, and the game is then silent.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::game::model::Tone;

const VOLUME: f32 = 0.12;
/// A tone that began at full volume would click.
const ATTACK_SECONDS: f64 = 0.01;

/// The audio starts at the first tone, because a browser allows it only after the player has acted.
#[derive(Default)]
pub struct Speaker(OnceCell<Result<AudioContext, JsValue>>);

impl Speaker {
    pub fn play(&self, tones: &[Tone]) -> Result<(), JsValue> {
        let audio = self.0.get_or_init(AudioContext::new).as_ref()?;
        // A phone suspends the audio whenever the page is hidden.
        _ = audio.resume();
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
}
