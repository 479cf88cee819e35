//! Code that the page downloads on use, and that is always there natively.
//!
//! The splitter leaves in the first download whatever the first download names. So on the web such code is named only by
//! its `install` function, which the page calls from the later download.

/// Makes `fn $get() -> Option<&'static $kind>`, which on the web is `None` until `fn $install()` has been called.
#[macro_export]
macro_rules! on_use {
    ($(#[$doc:meta])* $visibility:vis fn $get:ident() -> $kind:ty = $value:expr; pub fn $install:ident();) => {
        static DOWNLOADED: $crate::OnceRef<'static, $kind> = $crate::OnceRef::new();
        static CODE: $kind = $value;

        $(#[$doc])*
        $visibility fn $get() -> Option<&'static $kind> {
            if cfg!(target_family = "wasm") { DOWNLOADED.get() } else { Some(&CODE) }
        }

        /// The page calls this once Main Event has been downloaded.
        pub fn $install() {
            DOWNLOADED.set(&CODE).ok();
        }
    };
}
