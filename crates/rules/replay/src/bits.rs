//! Whole numbers in codes of varying length: the smaller the number, the fewer the bits.

use alloc::vec::Vec;

use crate::Error;

#[derive(Default)]
pub(crate) struct Writer {
    pub bytes: Vec<u8>,
    bits: usize,
}

impl Writer {
    /// An exponential-Golomb code: `number + 2^order` in binary, after a zero for each digit beyond `order + 1`.
    pub fn number(&mut self, number: u32, order: u32) {
        let code = u64::from(number) + (1 << order);
        self.digits(code, 2 * code.ilog2() + 1 - order);
    }

    /// A Rice code, which suits numbers that are all small: `rank / 4` zeros, a one, and `rank % 4` in two digits.
    pub fn rank(&mut self, rank: u32) {
        self.digits((4 + rank % 4).into(), 3 + rank / 4);
    }

    pub fn byte(&mut self, byte: u8) {
        self.digits(byte.into(), 8);
    }

    #[inline(never)]
    fn digits(&mut self, code: u64, count: u32) {
        for place in (0..count).rev() {
            if self.bits.is_multiple_of(8) {
                self.bytes.push(0);
            }
            self.bytes[self.bits / 8] |= (code.unbounded_shr(place) as u8 & 1) << (7 - self.bits % 8);
            self.bits += 1;
        }
    }
}

pub(crate) struct Reader<'a> {
    bytes: &'a [u8],
    bits: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bits: 0 }
    }

    #[inline(never)]
    pub fn number(&mut self, order: u32) -> Result<u32, Error> {
        let count = order + self.zeros(u32::BITS - order)?;
        u32::try_from((1 << count | self.digits(count)?) - (1 << order)).map_err(|_| Error::Altered)
    }

    /// A number under 64.
    pub fn rank(&mut self) -> Result<usize, Error> {
        Ok(4 * self.zeros(15)? as usize + self.digits(2)? as usize)
    }

    pub fn byte(&mut self) -> Result<u8, Error> {
        Ok(self.digits(8)? as u8)
    }

    /// Reads up to and including a one, and counts the zeros before it.
    fn zeros(&mut self, most: u32) -> Result<u32, Error> {
        for zeros in 0..most + 1 {
            if self.digits(1)? == 1 {
                return Ok(zeros);
            }
        }
        Err(Error::Altered)
    }

    #[inline(never)]
    fn digits(&mut self, count: u32) -> Result<u64, Error> {
        let mut code = 0;
        for _ in 0..count {
            let byte = self.bytes.get(self.bits / 8).ok_or(Error::Altered)?;
            code = code << 1 | u64::from(byte >> (7 - self.bits % 8) & 1);
            self.bits += 1;
        }
        Ok(code)
    }
}
