//! The texture: a column for each finish. It is grey, since the game tints it.

use anyhow::Result;

const COLUMN_PIXELS: usize = 16;
const HEIGHT: usize = 64;

#[derive(Clone, Copy)]
pub enum Paint {
    Bright,
    Plate,
    Hide,
    Dark,
    Banded,
    Ribbed,
}

impl Paint {
    const ALL: [Self; 6] = [Self::Bright, Self::Plate, Self::Hide, Self::Dark, Self::Banded, Self::Ribbed];

    /// The middle of its column.
    pub fn u(self) -> f32 {
        (self as usize as f32 + 0.5) / Self::ALL.len() as f32
    }

    /// Row 0 is the top of a shape. Lower rows are darker, as if in shade.
    fn grey(self, row: usize) -> u8 {
        let grey = match self {
            Self::Bright => return 255,
            Self::Banded if (39..43).contains(&row) => 70,
            Self::Ribbed if row % 10 < 3 => 75,
            Self::Plate | Self::Banded => 255,
            Self::Hide => 205,
            Self::Ribbed => 160,
            Self::Dark => 45,
        };
        (grey - grey * row / (4 * HEIGHT)) as u8
    }
}

pub fn texture() -> Result<Vec<u8>> {
    let row = |row| Paint::ALL.into_iter().flat_map(move |paint| [paint.grey(row); COLUMN_PIXELS]);
    let pixels: Vec<u8> = (0..HEIGHT).flat_map(row).collect();
    let mut bytes = Vec::new();
    let mut writer =
        png::Encoder::new(&mut bytes, (Paint::ALL.len() * COLUMN_PIXELS) as u32, HEIGHT as u32).write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}
