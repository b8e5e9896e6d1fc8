//! Music and effects. The mixer has eight channels: four play the tune and two play effects, so
//! nothing is ever starved, and their levels leave room for all six at their loudest.

use alloc::borrow::Cow;
use core::ptr;

use agb::external::portable_atomic::{AtomicU8, Ordering};
use agb::fixnum::Num;
use agb::sound::mixer::{ChannelId, Frequency, Mixer, MixerController, SoundChannel, SoundData};
use flagstone_game::Sound;
use flagstone_save::MAX_VOLUME;
use flagstone_stage::Cue;

use crate::sounds;

const EFFECTS_AT_ONCE: usize = 2;
/// The length of the jingle for a solved level, which is in a key of its own.
const JINGLE_FRAMES: u8 = 90;
/// After the jingle, the music comes back by a volume setting in this many frames.
const SWELL_FRAMES: u8 = 6;
/// The mixer plays a channel at a whole number of these eighths, in a volume's raw 256ths.
const VOLUME_STEP: i16 = 32;

/// The tracker sets each channel's volume itself, and gives a [`Voice`] nothing to scale it by.
static MUSIC_VOLUME: AtomicU8 = AtomicU8::new(MAX_VOLUME);

type Tracker = agb_tracker::TrackerInner<'static, ChannelId>;

pub struct Audio<'gba> {
    band: Band<'gba>,
    music: Option<Tracker>,
    /// The effects that were started last, the latest first.
    effects: [Option<(Cue, ChannelId)>; EFFECTS_AT_ONCE],
    music_volume: u8,
    effects_volume: u8,
    /// In how many frames the music is back at its volume.
    hush: u8,
    /// The music waits where it is.
    is_paused: bool,
}

impl<'gba> Audio<'gba> {
    pub fn new(controller: &'gba mut MixerController) -> Self {
        Self {
            // The tracker is tuned for this rate.
            band: Band(controller.mixer(Frequency::Hz32768)),
            music: None,
            effects: [None; EFFECTS_AT_ONCE],
            music_volume: MAX_VOLUME,
            effects_volume: MAX_VOLUME,
            hush: 0,
            is_paused: false,
        }
    }

    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        (self.music_volume, self.effects_volume) = (music, effects);
    }

    pub fn play(&mut self, sound: Sound) {
        match sound {
            Sound::Effect(cue) => self.play_effect(cue),
            Sound::Music(tune) => {
                self.stop_notes();
                self.music = Some(Tracker::new(sounds::music(tune)));
            }
            Sound::PauseMusic => self.is_paused = true,
            Sound::ResumeMusic => self.is_paused = false,
        }
    }

    /// Plays an effect in place of its own last playing, or else of the oldest.
    fn play_effect(&mut self, cue: Cue) {
        let is_same = |effect: &Option<(Cue, _)>| effect.is_some_and(|(old, _)| old == cue);
        let is_over = |effect: &Option<(_, ChannelId)>| {
            effect.is_none_or(|(_, id)| self.band.0.channel(&id).is_none())
        };
        let same = self.effects.iter().position(is_same);
        let place = same.or(self.effects.iter().position(is_over));
        let place = place.unwrap_or(EFFECTS_AT_ONCE - 1);
        if let Some(old) = self.effects[place].and_then(|(_, id)| self.band.0.channel(&id)) {
            old.stop();
        }
        self.effects[..=place].rotate_right(1);
        self.effects[0] = None;
        if self.effects_volume > 0 {
            let mut channel = SoundChannel::new(sounds::effect(cue));
            channel.volume(scaled(1.into(), self.effects_volume));
            self.effects[0] = self.band.0.play_sound(channel).map(|id| (cue, id));
            if cue == Cue::Solved {
                self.hush = JINGLE_FRAMES + self.music_volume * SWELL_FRAMES;
            }
        }
    }

    pub fn frame(&mut self) {
        self.hush = self.hush.saturating_sub(1);
        let volume = self.music_volume.saturating_sub(self.hush / SWELL_FRAMES);
        MUSIC_VOLUME.store(volume, Ordering::Relaxed);
        if self.is_paused {
            self.stop_notes();
        } else if let Some(tracker) = &mut self.music {
            tracker.step(&mut self.band);
        }
        self.band.0.frame();
    }

    fn stop_notes(&mut self) {
        if let Some(tracker) = &mut self.music {
            tracker.stop(&mut self.band);
        }
    }
}

/// The mixer rounds down, which would silence the soft notes at low settings. So this rounds to
/// the nearest step, and never from a sound to none.
fn scaled(volume: Num<i16, 8>, setting: u8) -> Num<i16, 8> {
    let exact = volume.to_raw() * i16::from(setting) / i16::from(MAX_VOLUME);
    let steps = (exact + VOLUME_STEP / 2) / VOLUME_STEP;
    Num::from_raw(steps.max((exact > 0).into()) * VOLUME_STEP)
}

/// The mixer as the tracker sees it.
struct Band<'gba>(Mixer<'gba>);

/// A channel that plays at the music's volume.
#[repr(transparent)]
struct Voice(SoundChannel);

impl agb_tracker::Mixer for Band<'_> {
    type ChannelId = ChannelId;
    type SoundChannel = Voice;

    fn channel(&mut self, id: &ChannelId) -> Option<&mut Voice> {
        let channel = ptr::from_mut(self.0.channel(id)?);
        #[expect(
            unsafe_code,
            reason = "the trait lends out channels that the mixer owns"
        )]
        // SAFETY: a `Voice` is laid out as the channel in it.
        Some(unsafe { &mut *channel.cast::<Voice>() })
    }

    fn play_sound(&mut self, voice: Voice) -> Option<ChannelId> {
        self.0.play_sound(voice.0)
    }
}

/// Methods that go straight to the channel.
macro_rules! pass_on {
    ($($name:ident($($value:ident: $kind:ty)?);)*) => {$(
        fn $name(&mut self $(, $value: impl Into<$kind>)?) -> &mut Self {
            self.0.$name($($value)?);
            self
        }
    )*};
}

impl agb_tracker::SoundChannel for Voice {
    fn new(data: &Cow<'static, [u8]>) -> Self {
        let Cow::Borrowed(samples) = data else {
            unreachable!("every track is in the ROM");
        };
        #[expect(unsafe_code, reason = "agb cannot check the alignment")]
        // SAFETY: `include_xm!` aligns its samples.
        Self(SoundChannel::new(unsafe { SoundData::new(samples) }))
    }

    fn stop(&mut self) {
        self.0.stop();
    }

    fn volume(&mut self, volume: impl Into<Num<i16, 8>>) -> &mut Self {
        let setting = MUSIC_VOLUME.load(Ordering::Relaxed);
        self.0.volume(scaled(volume.into(), setting));
        self
    }

    pass_on! {
        pause();
        resume();
        should_loop();
        restart_point(point: Num<u32, 8>);
        playback(speed: Num<u32, 8>);
        panning(panning: Num<i16, 8>);
        set_pos(pos: Num<u32, 8>);
    }
}
