//! The parts of the page that load on use.
//!
//! The splitter leaves in the first download whatever the first download names. So a part's code stands behind a trait,
//! in a [`Slot`] that is empty until the part has been downloaded and has registered it. Natively every slot is full.
#![cfg_attr(target_family = "wasm", no_std)]
#![forbid(unsafe_code)]

mod arrivals;

#[cfg(not(target_family = "wasm"))]
pub use arrivals::start_as_a_page;
use once_cell::race::OnceRef;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The computer, the arcade, training and replays.
    Solo,
    MainEvent,
    /// Main Event's computer, arcade, lessons, coach and training. Its player select needs none of them.
    MainEventSolo,
    /// The reader of fighters that do not come with the game.
    FighterFiles,
    Online,
    Characters,
    Clips,
    /// Export and import.
    Data,
    /// Quick match, the daily run and the boards.
    Community,
    /// Main Event's bodies, stages, effects and voices.
    Look,
    /// The Fighter Maker and the gallery.
    Maker,
    /// Ghosts, the daily fight, survival and the player's record.
    Ghosts,
}

impl Part {
    pub const ALL: [Self; 12] = {
        use Part::*;
        [Solo, MainEvent, MainEventSolo, FighterFiles, Online, Characters, Clips, Data, Community, Look, Maker, Ghosts]
    };
}

/// This part has still to be downloaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absent(pub Part);

/// Holds one object of a part. Make it with [`slot!`].
pub struct Slot<T: ?Sized + 'static> {
    part: Part,
    registered: OnceRef<'static, &'static T>,
    /// `None` in the page.
    built_in: Option<&'static T>,
}

impl<T: ?Sized> Slot<T> {
    #[doc(hidden)]
    pub const fn new(part: Part, built_in: Option<&'static T>) -> Self {
        Self { part, registered: OnceRef::new(), built_in }
    }

    #[doc(hidden)]
    pub fn register(&self, object: &'static &'static T) {
        self.registered.set(object).ok();
    }

    /// # Panics
    /// If the part has arrived, and has not registered this object.
    #[track_caller]
    pub fn get(&self) -> Result<&'static T, Absent> {
        match self.built_in.filter(|_| !arrivals::is_a_page()) {
            Some(object) => Ok(object),
            None if self.part.has_arrived() => Ok(self.registered.get().expect("its part has not registered this")),
            None => Err(Absent(self.part)),
        }
    }

    /// For code that the shell runs only once the part is there.
    #[track_caller]
    pub fn required(&self) -> &'static T {
        let Ok(object) = self.get() else { panic!("the shell has not waited for this part") };
        object
    }
}

/// Makes a [`Slot`], and the function that its part must call when it has been downloaded.
#[macro_export]
macro_rules! slot {
    ($(#[$doc:meta])* $visibility:vis static $name:ident: $kind:ty = $object:expr, in $part:ident; pub fn $register:ident();) => {
        $(#[$doc])*
        $visibility static $name: $crate::Slot<$kind> =
            $crate::Slot::new($crate::Part::$part, if cfg!(target_family = "wasm") { None } else { Some(&$object) });

        pub fn $register() {
            static OBJECT: &$kind = &$object;
            $name.register(&OBJECT);
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_is_full_natively_and_in_a_page_only_once_its_part_has_arrived() {
        slot! { static SLOT: u8 = 7, in Clips; pub fn register(); }
        assert_eq!(SLOT.get(), Ok(&7));
        start_as_a_page();
        register();
        Part::Solo.mark_arrived();
        assert_eq!(SLOT.get(), Err(Absent(Part::Clips)));
        Part::Clips.mark_arrived();
        assert_eq!(SLOT.get(), Ok(&7));
    }

    #[test]
    #[should_panic = "has not registered"]
    fn a_part_that_arrives_without_registering_is_a_crash() {
        start_as_a_page();
        Part::Clips.mark_arrived();
        Slot::new(Part::Clips, Some(&7)).required();
    }
}
