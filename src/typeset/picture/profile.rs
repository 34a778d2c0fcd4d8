//! From a picture's own colours to sRGB.

use qcms::{DataType, Intent, Profile, Transform};

use super::pixels::{Channels, Pixels};
use super::unusable;
use crate::Result;
use crate::colour::separation::appearance;

/// The same picture in sRGB, or in sRGB's grays. One without a profile is taken to be in sRGB, or
/// in the inks of the press that our own colours assume.
pub fn to_srgb(mut pixels: Pixels, profile: Option<&[u8]>) -> Result<Pixels> {
    let (space, from, to) = match pixels.channels {
        Channels::Gray | Channels::GrayAlpha => (b"GRAY", DataType::Gray8, DataType::RGB8),
        Channels::Rgb => (b"RGB ", DataType::RGB8, DataType::RGB8),
        Channels::Rgba => (b"RGB ", DataType::RGBA8, DataType::RGBA8),
        Channels::Cmyk => (b"CMYK", DataType::CMYK, DataType::RGB8),
    };
    // Editors leave an RGB profile on a picture that they turn gray. Browsers ignore it too.
    let profile = profile.filter(|profile| profile.get(16..20) == Some(space));
    let transform = profile.and_then(|profile| {
        let mut srgb = Profile::new_sRGB();
        srgb.precache_output_transform();
        let own = Profile::new_from_slice(profile, false)?;
        Transform::new_to(&own, &srgb, from, to, Intent::Perceptual)
    });
    match (pixels.channels, transform) {
        (Channels::Cmyk, transform) => return Ok(inks_to_srgb(&pixels, transform)),
        (_, None) if profile.is_some() => return Err(unusable("its colour profile is unreadable")),
        (_, None) => {}
        (Channels::Rgb | Channels::Rgba, Some(transform)) => transform.apply(&mut pixels.bytes),
        (channels, Some(transform)) => {
            let mut looks = [0; 3 * 256];
            transform.convert(&Vec::from_iter(0..=u8::MAX), &mut looks);
            let grays = pixels.bytes.iter_mut().step_by(channels.count());
            grays.for_each(|gray| *gray = looks[3 * usize::from(*gray) + 1]);
        }
    }
    Ok(pixels)
}

fn inks_to_srgb(inks: &Pixels, transform: Option<Transform>) -> Pixels {
    let mut bytes = vec![0; 3 * inks.width * inks.height];
    if let Some(transform) = &transform {
        transform.convert(&inks.bytes, &mut bytes);
    }
    for (rgb, inks) in bytes.as_chunks_mut::<3>().0.iter_mut().zip(inks.bytes.as_chunks().0) {
        // A profile's table leaves bare paper a little off white, which would print as fine dots.
        if transform.is_none() || *inks == [0; 4] {
            let look = appearance(inks.map(|ink| f64::from(ink) / 255.0));
            *rgb = look.map(|part| (255.0 * part + 0.5) as u8);
        }
    }
    Pixels { channels: Channels::Rgb, bytes, ..*inks }
}
