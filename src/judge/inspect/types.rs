//! The types of a C or C++ program, as far as their values can be shown.

use super::dwarf::{Entry, Unit};
use gimli::constants::*;

/// An entry of a unit, seen as a type.
#[derive(Clone, Copy)]
pub struct Type<'a> {
    unit: &'a Unit,
    entry: &'a Entry,
    /// Of an array: how many of its dimensions have been indexed.
    pub indexed: usize,
}

pub enum Shape<'a> {
    Bool,
    Char {
        is_signed: bool,
    },
    Integer {
        is_signed: bool,
    },
    Float,
    Enum(Vec<(i64, &'a str)>),
    Pointer(Type<'a>),
    Reference(Type<'a>),
    /// Its length is in the entry for its dimension.
    Array(Type<'a>, &'a Entry),
    Record(Vec<(&'a str, u32, Type<'a>)>),
    /// A class of the standard library, with its template's name and its first two arguments.
    Library(&'a str, Vec<Type<'a>>),
    Unknown,
}

impl<'a> Type<'a> {
    /// The type of a variable, a member or the like, without its typedefs and qualifiers.
    pub fn of(unit: &'a Unit, typed: &'a Entry) -> Option<Self> {
        let is_alias = |entry: &Entry| {
            [DW_TAG_typedef, DW_TAG_const_type, DW_TAG_volatile_type, DW_TAG_restrict_type]
                .map(Some)
                .contains(&entry.tag)
        };
        let next = |entry: &'a Entry| unit.entries.get(&unit.inherited(entry, |one| one.kind)?);
        let entry = std::iter::successors(next(typed), |&entry| next(entry))
            .find(|entry| !is_alias(entry))?;
        Some(Self { unit, entry, indexed: 0 })
    }

    pub fn name(self) -> &'a str {
        let name = self.entry.name.as_deref().unwrap_or("?");
        name.split('<').next().unwrap_or(name).trim_start_matches("basic_")
    }

    /// `None` for an array of variable size.
    pub fn fixed_size(self) -> Option<u32> {
        self.size(&|_| None)
    }

    /// `length_of` gives what a variable holds that is an array's length.
    pub fn size(self, length_of: &impl Fn(&Entry) -> Option<u32>) -> Option<u32> {
        match self.shape() {
            Shape::Array(item, dimension) => {
                self.length(dimension, length_of)?.checked_mul(item.size(length_of)?)
            }
            Shape::Pointer(_) | Shape::Reference(_) => Some(4),
            _ => self.entry.size.or((self.entry.tag == Some(DW_TAG_pointer_type)).then_some(4)),
        }
    }

    pub fn length(
        self,
        dimension: &Entry,
        length_of: &impl Fn(&Entry) -> Option<u32>,
    ) -> Option<u32> {
        let variable = || length_of(self.unit.entries.get(&dimension.length_variable?)?);
        dimension.number.map(|length| length as u32).or_else(variable)
    }

    pub fn alignment(self) -> u32 {
        match self.shape() {
            Shape::Array(item, _) => item.alignment(),
            Shape::Record(fields) => {
                fields.iter().map(|(.., field)| field.alignment()).max().unwrap_or(1)
            }
            Shape::Library("array" | "tuple" | "optional", items) => {
                items.iter().map(|item| item.alignment()).max().unwrap_or(1)
            }
            Shape::Library(..) => 4,
            _ => self.fixed_size().unwrap_or(1).max(1),
        }
    }

    #[expect(non_upper_case_globals, reason = "DWARF's own names")]
    pub fn shape(self) -> Shape<'a> {
        let Self { unit, entry, indexed } = self;
        let parts = |tag| unit.children(entry).filter(move |child| child.tag == Some(tag));
        let inner = Self::of(unit, entry);
        let shape = match entry.tag {
            Some(DW_TAG_base_type) => match entry.encoding {
                Some(DW_ATE_boolean) => Some(Shape::Bool),
                Some(DW_ATE_signed_char) => Some(Shape::Char { is_signed: true }),
                Some(DW_ATE_unsigned_char) => Some(Shape::Char { is_signed: false }),
                Some(DW_ATE_signed) => Some(Shape::Integer { is_signed: true }),
                Some(DW_ATE_unsigned) => Some(Shape::Integer { is_signed: false }),
                Some(DW_ATE_float) => Some(Shape::Float),
                _ => None,
            },
            Some(DW_TAG_enumeration_type) => {
                let named = parts(DW_TAG_enumerator)
                    .filter_map(|one| Some((one.number?, one.name.as_deref()?)));
                Some(Shape::Enum(named.collect()))
            }
            Some(DW_TAG_pointer_type) => inner.map(Shape::Pointer),
            Some(DW_TAG_reference_type | DW_TAG_rvalue_reference_type) => {
                inner.map(Shape::Reference)
            }
            Some(DW_TAG_array_type) => {
                let is_last = parts(DW_TAG_subrange_type).count() == indexed + 1;
                let item =
                    if is_last { inner } else { Some(Self { indexed: indexed + 1, ..self }) };
                item.zip(parts(DW_TAG_subrange_type).nth(indexed))
                    .map(|(item, dimension)| Shape::Array(item, dimension))
            }
            Some(DW_TAG_structure_type | DW_TAG_class_type)
                if entry.line.is_some() || self.name() == "pair" =>
            {
                // A bit field has no offset in bytes, and a static member no place in the object.
                // A base class goes by the name of its type, and is shown only if it is the user's own.
                let members = parts(DW_TAG_inheritance).chain(parts(DW_TAG_member));
                let fields = members.filter(|member| !member.is_artificial).filter_map(|member| {
                    let kind = Self::of(unit, member)?;
                    let name = member.name.as_deref().or(kind.entry.line.map(|_| kind.name()))?;
                    Some((name, member.number? as u32, kind))
                });
                Some(Shape::Record(fields.collect()))
            }
            Some(DW_TAG_structure_type | DW_TAG_class_type) => {
                let arguments =
                    parts(DW_TAG_template_type_parameter).filter_map(|one| Self::of(unit, one));
                Some(Shape::Library(self.name(), arguments.take(2).collect()))
            }
            _ => None,
        };
        shape.unwrap_or(Shape::Unknown)
    }
}
