//! The boundary between Rust and the site's JavaScript. Its types are generated from Rust, so `tsc` checks both sides.
//!
//! Plain data derives `Tsify`. What JavaScript may call is a `#[wasm_bindgen]` export. What Rust may call is an [`object!`].

pub mod language;

mod choices;

pub use choices::Choices;

/// Declares a JavaScript object that Rust reads and calls, and its interface for the type checker.
///
/// Members have their JavaScript names, so one search finds both sides. Types keep their Rust names, which
/// [`rust_types!`] explains to the checker.
#[macro_export]
macro_rules! object {
    ($(#[$doc:meta])* $name:ident {
        $(let $field:ident: $kind:ty;)*
        $(fn $method:ident($($argument:ident: $argument_kind:ty),*) $(-> $result:ty)?;)*
    }) => {
        #[wasm_bindgen]
        #[allow(non_snake_case)]
        extern "C" {
            $(#[$doc])*
            #[derive(Clone, PartialEq)]
            pub type $name;
            $(#[wasm_bindgen(method, getter)] pub fn $field(this: &$name) -> $kind;)*
            $(#[wasm_bindgen(method)] pub fn $method(this: &$name $(, $argument: $argument_kind)*) $(-> $result)?;)*
        }

        const _: () = {
            #[wasm_bindgen(typescript_custom_section)]
            const INTERFACE: &str = concat!(
                "export interface ", stringify!($name), " {\n",
                $(stringify!($field), ": ", stringify!($kind), ";\n",)*
                $(
                    stringify!($method), ": (", $(stringify!($argument: $argument_kind), ", ",)* ") => ",
                    $crate::result_type!($($result)?), ";\n",
                )*
                "}",
            );
        };
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! result_type {
    () => {
        "void"
    };
    ($kind:ty) => {
        stringify!($kind)
    };
}

/// Makes the Rust types in an [`object!`] valid TypeScript. There, the `&` of a reference is allowed and means nothing.
#[macro_export]
macro_rules! rust_types {
    () => {
        #[wasm_bindgen(typescript_custom_section)]
        const RUST_TYPES: &str = "
            type bool = boolean; type u8 = number; type u32 = number; type f32 = number; type f64 = number;
            type str = string; type String = string;
            type Option<T> = T | undefined; type Vec<T> = T[]; type Ts<T> = T; type JsValue = unknown;";
    };
}
