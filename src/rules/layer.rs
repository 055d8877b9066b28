//! Bulk data for views. A layer is a list of rows of one type. It crosses to JavaScript as one
//! array of numbers with the names of its fields, and its TypeScript type is generated from here.

use crate::grid::Cell;
use crate::raster::{Palette, Raster, Window};

/// What a view draws of a run. [`layers!`] implements it.
pub trait Drawable {
    /// `None` for an unknown name.
    fn layer(&self, name: &str, query: &Query) -> Option<Table>;

    /// Draws the step's many small pieces.
    fn paint(&self, query: &Query, palette: Palette, raster: &mut Raster);
}

/// The part of a run that a view wants to see.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Query {
    pub step: u64,
    /// Which of the step's phases is under way, from 1. 0 means that the step is over.
    pub phase: u8,
    /// How much of the phase's motion is done, from 0 to 1.
    pub part: f64,
    /// Pieces outside it may be left out.
    pub window: Window,
    /// The piece that the layer is about, from 1, where it is about one.
    pub piece: usize,
    /// Whether to leave out all that comes after the step.
    pub conceal: bool,
}

impl Query {
    pub fn at(step: u64) -> Self {
        Self { step, phase: 0, part: 1.0, window: Window::EVERYTHING, piece: 0, conceal: false }
    }
}

pub trait Row {
    const FIELDS: &[&str];

    /// In the order of the fields.
    fn numbers(self) -> impl IntoIterator<Item = f64>;
}

/// A layer, flattened.
pub struct Table {
    pub fields: &'static [&'static str],
    /// One row after another.
    pub numbers: Vec<f64>,
}

impl Table {
    pub fn of<R: Row>(rows: &mut dyn Iterator<Item = R>) -> Self {
        let mut numbers = Vec::new();
        for row in rows {
            numbers.extend(row.numbers());
        }
        Self { fields: R::FIELDS, numbers }
    }
}

impl Row for Cell {
    const FIELDS: &[&str] = &["row", "col"];

    fn numbers(self) -> impl IntoIterator<Item = f64> {
        [self.row.into(), self.col.into()]
    }
}

/// Declares types of [`Row`]. Every field is a number.
macro_rules! rows {
    ($($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $field:ident: $kind:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub struct $name { $($(#[$note])* pub $field: $kind),* }

        impl $crate::rules::layer::Row for $name {
            const FIELDS: &[&str] = &[$(stringify!($field)),*];

            fn numbers(self) -> impl IntoIterator<Item = f64> {
                [$(self.$field.into()),*]
            }
        }
    )*};
}
pub(crate) use rows;

/// Declares a run's layers, each with its type of row. The function of the same name gives the
/// rows, and the function `paint` paints. The struct is never built: it is the list for TypeScript.
macro_rules! layers {
    ($name:ident of $run:ty { $($layer:ident: $row:ty,)* }) => {
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub struct $name { $(pub $layer: $row),* }

        impl $name {
            pub const NAMES: &[&str] = &[$(stringify!($layer)),*];
        }

        impl $crate::rules::Drawable for $run {
            fn layer(&self, name: &str, query: &Query) -> Option<$crate::rules::Table> {
                match name {
                    $(stringify!($layer) => {
                        Some($crate::rules::Table::of::<$row>(&mut $layer(self, query).into_iter()))
                    })*
                    _ => None,
                }
            }

            fn paint(&self, query: &Query, palette: Palette, raster: &mut Raster) {
                paint(self, query, palette, raster);
            }
        }
    };
}
pub(crate) use layers;
