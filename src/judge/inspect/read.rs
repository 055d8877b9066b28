//! Reads values out of a program's memory. The containers' layouts are those of the page's libc++.

use super::Call;
use super::dwarf::{Entry, Place, Unit};
use super::types::{Shape, Type};
use super::value::Value;
use std::cell::{Cell, RefCell};
use std::ops::Range;

/// Every local is filled with this byte when its function starts.
pub const UNSET: u8 = 0xa5;
/// The most elements that are read of a container within another, and of any other; and the most values of one variable.
const SHOWN: u32 = 64;
const SHOWN_OUTERMOST: u32 = 1000;
const MOST_VALUES: u32 = 6000;
/// A longer list loses the equal elements at its ends.
const SHOWN_WHOLE: u32 = 24;
const LONGEST_TEXT: u32 = 200;
/// How many pointers in a row are followed.
const POINTERS: u32 = 3;

pub trait Memory {
    /// `None` outside it.
    fn bytes(&self, at: u32, length: u32) -> Option<Vec<u8>>;
}

impl Memory for [u8; 8] {
    fn bytes(&self, at: u32, length: u32) -> Option<Vec<u8>> {
        Some(self.get(at as usize..)?.get(..length as usize)?.to_vec())
    }
}

/// Reads one variable.
pub struct Reader<'a> {
    memory: &'a dyn Memory,
    /// The one that the variable belongs to.
    call: &'a Call,
    /// How many containers and records are being read, one within another.
    nesting: Cell<u32>,
    values_left: Cell<u32>,
    /// The path to a part whose bytes are wanted, and those bytes once it has been read.
    wanted: Option<&'a [String]>,
    path: RefCell<Vec<String>>,
    pub found: RefCell<Vec<Range<u32>>>,
}

impl<'a> Reader<'a> {
    pub fn new(memory: &'a dyn Memory, call: &'a Call, wanted: Option<&'a [String]>) -> Self {
        Self {
            memory,
            call,
            nesting: Cell::new(0),
            values_left: Cell::new(MOST_VALUES),
            wanted,
            path: RefCell::default(),
            found: RefCell::default(),
        }
    }

    pub fn variable(&self, unit: &Unit, entry: &Entry) -> Option<Value> {
        let kind = Type::of(unit, entry)?;
        match (self.address(entry), entry.place, entry.number) {
            (Some(at), ..) => Some(self.nested(kind, at, POINTERS)),
            (_, Some(Place::Global(_)), _) => None,
            (.., Some(constant)) => Some(Value::Plain { text: constant.to_string() }),
            _ => Some(Value::Hidden { name: kind.name().into() }),
        }
    }

    /// Where an array or a vector has its elements.
    pub fn elements(&self, unit: &Unit, entry: &Entry) -> Option<Range<u32>> {
        let (kind, at) = (Type::of(unit, entry)?, self.address(entry)?);
        match kind.shape() {
            Shape::Array(..) => Some(at..at.checked_add(kind.size(&self.length_of())?)?),
            Shape::Library("vector", _) => Some(self.word(at)?..self.word(at.checked_add(4)?)?),
            _ => None,
        }
    }

    /// A pointer as the elements from it to the end of the array that it points into, if that is among `arrays`.
    pub fn as_array(
        &self,
        unit: &Unit,
        entry: &Entry,
        mut arrays: impl Iterator<Item = Range<u32>>,
    ) -> Option<Value> {
        let Shape::Pointer(item) = Type::of(unit, entry)?.shape() else { return None };
        let (at, size) = (self.word(self.address(entry)?)?, item.size(&self.length_of())?);
        let length = (arrays.find(|array| array.contains(&at))?.end - at).checked_div(size)?;
        let text = matches!(item.shape(), Shape::Char { .. }).then(|| self.c_string(at, length));
        text.flatten().or_else(|| self.array(item, at, length, POINTERS))
    }

    /// A number, a character or the like that is at the start of the memory.
    pub fn scalar(&self, kind: Type) -> Option<Value> {
        let is_scalar = matches!(
            kind.shape(),
            Shape::Bool
                | Shape::Char { .. }
                | Shape::Integer { .. }
                | Shape::Float
                | Shape::Enum(_)
        );
        self.read(kind, 0, 0).filter(|_| is_scalar)
    }

    fn most_shown(&self) -> u32 {
        if self.nesting.get() == 0 { SHOWN_OUTERMOST } else { SHOWN }
    }

    fn address(&self, variable: &Entry) -> Option<u32> {
        match variable.place? {
            // The linker drops a global that is never used.
            Place::Global(at) => Some(at).filter(|&at| at != u32::MAX && at != 0),
            Place::Local(offset) => self.call.base.checked_add(offset),
            Place::Register(index) => {
                self.call.registers.get(index as usize).copied()?.filter(|&at| at != 0)
            }
            Place::Indirect(offset, more) => {
                self.word(self.call.base.checked_add(offset)?)?.checked_add(more)
            }
        }
    }

    /// Unlike [`Self::words`], it never counts among the bytes of the wanted part.
    fn word(&self, at: u32) -> Option<u32> {
        Some(u32::from_le_bytes(self.memory.bytes(at, 4)?.try_into().ok()?))
    }

    fn length_of(&self) -> impl Fn(&Entry) -> Option<u32> {
        |variable| self.word(self.address(variable)?)
    }

    fn nested(&self, kind: Type, at: u32, pointers: u32) -> Value {
        self.values_left.set(self.values_left.get().saturating_sub(1));
        self.read(kind, at, pointers).unwrap_or_else(|| Value::Hidden { name: kind.name().into() })
    }

    /// Reads a field or an element, keeping track of the path to it.
    fn part<T>(&self, key: impl ToString, read: impl FnOnce() -> T) -> T {
        self.path.borrow_mut().extend(self.wanted.map(|_| key.to_string()));
        self.nesting.update(|nesting| nesting + 1);
        let value = read();
        self.nesting.update(|nesting| nesting - 1);
        self.path.borrow_mut().pop();
        value
    }

    fn bytes(&self, at: u32, length: u32) -> Option<Vec<u8>> {
        if self.wanted.is_some_and(|wanted| self.path.borrow().starts_with(wanted)) {
            self.found.borrow_mut().push(at..at.checked_add(length)?);
        }
        self.memory.bytes(at, length)
    }

    fn words<const COUNT: usize>(&self, at: u32) -> Option<[u32; COUNT]> {
        let bytes = self.bytes(at, 4 * COUNT as u32)?;
        Some(std::array::from_fn(|place| u32::from_le_bytes(bytes.as_chunks().0[place])))
    }

    fn read(&self, kind: Type, at: u32, pointers: u32) -> Option<Value> {
        let (shape, size) = (kind.shape(), kind.size(&self.length_of())?);
        let plain = |text: String| Some(Value::Plain { text });
        let is_whole =
            !matches!(shape, Shape::Array(..) | Shape::Record(_) | Shape::Library("array", _));
        let bytes = if is_whole { self.bytes(at, size.min(16))? } else { Vec::new() };
        if is_whole && size > 0 && bytes.iter().all(|&byte| byte == UNSET) {
            return Some(Value::Unset);
        }
        let unsigned = bytes.iter().rev().fold(0_u128, |sum, &byte| sum << 8 | u128::from(byte));
        let unused_bits = 128 - 8 * bytes.len().max(1) as u32;
        let signed = (unsigned << unused_bits) as i128 >> unused_bits;
        match shape {
            Shape::Bool => plain((unsigned != 0).to_string()),
            // A `char` often holds a small number.
            Shape::Char { .. } if (32..127).contains(&unsigned) => {
                plain(format!("'{}' {unsigned}", bytes[0] as char))
            }
            Shape::Char { is_signed } | Shape::Integer { is_signed } => {
                plain(if is_signed { signed.to_string() } else { unsigned.to_string() })
            }
            Shape::Float if size == 4 => plain(format!("{:?}", f32::from_bits(unsigned as u32))),
            Shape::Float if size == 8 => plain(format!("{:?}", f64::from_bits(unsigned as u64))),
            Shape::Enum(names) => {
                let name = names.iter().find(|&&(value, _)| i128::from(value) == signed);
                plain(name.map_or(signed.to_string(), |(_, name)| format!("{name} {signed}")))
            }
            Shape::Pointer(_) if unsigned == 0 => plain("null".into()),
            Shape::Pointer(target) if matches!(target.shape(), Shape::Char { .. }) => {
                let text = self.memory.bytes(unsigned as u32, LONGEST_TEXT + 1)?;
                self.text(
                    unsigned as u32,
                    text.iter().take_while(|&&byte| byte != 0).count() as u32,
                )
            }
            Shape::Pointer(target) => {
                let target = self.read(target, unsigned as u32, pointers.checked_sub(1)?)?;
                Some(Value::Pointer { target: Box::new(target) })
            }
            Shape::Reference(target) => {
                self.read(target, unsigned as u32, pointers.checked_sub(1)?)
            }
            Shape::Array(item, dimension) => {
                let length = kind.length(dimension, &self.length_of())?;
                let may_be_text = kind.indexed == 0 && matches!(item.shape(), Shape::Char { .. });
                let text = may_be_text.then(|| self.c_string(at, length)).flatten();
                text.or_else(|| self.array(item, at, length, pointers))
            }
            Shape::Record(fields) if !fields.is_empty() => {
                let field = |&(name, offset, kind): &(&str, u32, Type)| {
                    (
                        name.to_owned(),
                        self.part(name, || self.nested(kind, at.wrapping_add(offset), pointers)),
                    )
                };
                Some(Value::Record { fields: fields.iter().map(field).collect() })
            }
            Shape::Library(name, arguments) => {
                self.container(name, &arguments, at..at.checked_add(size)?, pointers)
            }
            _ => None,
        }
    }

    fn container(
        &self,
        name: &str,
        arguments: &[Type],
        bytes: Range<u32>,
        pointers: u32,
    ) -> Option<Value> {
        let (item, at) = (*arguments.first()?, bytes.start);
        let size = item.fixed_size().filter(|&size| size > 0)?;
        match name {
            "array" => self.array(item, at, bytes.len() as u32 / size, pointers),
            "vector" if matches!(item.shape(), Shape::Bool) => {
                let [bits, length] = self.words(at)?;
                let bit = |place: u32| {
                    let byte = self.bytes(bits.wrapping_add(place / 8), 1)?[0];
                    Some(Value::Plain { text: (byte >> (place % 8) & 1 == 1).to_string() })
                };
                self.list(length, 0..length, None, bit)
            }
            "vector" => {
                let [begin, end] = self.words(at)?;
                self.array(item, begin, end.checked_sub(begin)? / size, pointers)
            }
            "string" if size == 1 => {
                let [data, length, capacity] = self.words(at)?;
                if capacity >> 31 == 1 {
                    self.text(data, length)
                } else {
                    self.text(at, capacity >> 24)
                }
            }
            "deque" => {
                let [_, blocks, _, _, start, length] = self.words(at)?;
                let per_block = if size < 256 { 4096 / size } else { 16 };
                self.list(length, 0..length, None, |place| {
                    let place = start.checked_add(place)?;
                    let [block] = self.words(blocks.wrapping_add(place / per_block * 4))?;
                    Some(self.nested(item, block.wrapping_add(place % per_block * size), pointers))
                })
            }
            "queue" | "stack" | "priority_queue" => self.read(*arguments.get(1)?, at, pointers),
            "set" | "multiset" => {
                let (length, nodes) = self.tree(at, item.alignment())?;
                self.list(length, 0..length, None, |place| {
                    Some(self.nested(item, *nodes.get(place as usize)?, pointers))
                })
            }
            "map" | "multimap" => {
                let mapped = *arguments.get(1)?;
                let (length, nodes) = self.tree(at, item.alignment().max(mapped.alignment()))?;
                let offset = size.next_multiple_of(mapped.alignment());
                let entry = |(place, &node): (usize, &u32)| {
                    let value = self
                        .part(place, || self.nested(mapped, node.wrapping_add(offset), pointers));
                    (self.nested(item, node, pointers), value)
                };
                Some(Value::Map { length, entries: nodes.iter().enumerate().map(entry).collect() })
            }
            _ => None,
        }
    }

    /// The size of a red-black tree, and where its first values are.
    fn tree(&self, at: u32, alignment: u32) -> Option<(u32, Vec<u32>)> {
        /// A node has its left and right children, its parent and its colour before its value.
        const HEAD: u32 = 13;
        let [_, mut node, length] = self.words(at)?;
        let (mut above, mut values) = (Vec::new(), Vec::new());
        while values.len() < length.min(self.most_shown()) as usize {
            while node != 0 && above.len() < 64 {
                above.push(node);
                [node] = self.words(node)?;
            }
            let next = above.pop()?;
            values.push(next.wrapping_add(HEAD.next_multiple_of(alignment)));
            [_, node] = self.words(next)?;
        }
        Some((length, values))
    }

    /// Elements in a row. A long run of equal ones at the end is taken to be unused.
    fn array(&self, item: Type, at: u32, length: u32, pointers: u32) -> Option<Value> {
        let size = item.size(&self.length_of()).filter(|&size| size > 0)?;
        let bytes = self.memory.bytes(at, length.checked_mul(size)?)?;
        let element = |place: u32| &bytes[(place * size) as usize..][..size as usize];
        let read = |place: u32| Some(self.nested(item, at + place * size, pointers));
        if length <= SHOWN_WHOLE || element(length - 2) != element(length - 1) {
            return self.list(length, 0..length, None, read);
        }
        let is_used = |&place: &u32| element(place) != element(length - 1);
        let end = last_change(&bytes, size as usize).map_or(0, |at| at as u32 / size + 1);
        let start = if end > SHOWN { (0..end).find(is_used).unwrap_or(0) } else { 0 };
        if let Some(place) = self.wanted_index().filter(|&place| place < length) {
            self.part(place, || read(place));
        }
        self.list(length, start..end, read(length - 1), read)
    }

    /// The index that comes next in the wanted path, which may be that of an unused element.
    fn wanted_index(&self) -> Option<u32> {
        self.wanted?.strip_prefix(&self.path.borrow()[..])?.first()?.parse().ok()
    }

    fn list(
        &self,
        length: u32,
        used: Range<u32>,
        rest: Option<Value>,
        read: impl Fn(u32) -> Option<Value>,
    ) -> Option<Value> {
        let (mut items, Range { start, end }) = (Vec::new(), used.clone());
        for place in
            used.take(self.most_shown() as usize).take_while(|_| self.values_left.get() > 0)
        {
            items.push(self.part(place, || read(place))?);
        }
        Some(Value::List { length, start, end, items, rest: rest.map(Box::new) })
    }

    /// Characters that can be printed, then a zero, and nothing after that.
    fn c_string(&self, at: u32, room: u32) -> Option<Value> {
        // Most large arrays of characters are boards, which need not be copied to tell.
        self.memory.bytes(at, 1).filter(|first| first[0] != 0)?;
        let bytes = self.memory.bytes(at, room)?;
        let length = bytes.iter().position(|&byte| byte == 0).filter(|&length| length > 1)?;
        let is_text = bytes[..length].iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n'))
            && bytes[length..].iter().all(|byte| [0, UNSET].contains(byte));
        is_text.then(|| self.text(at, length as u32))?
    }

    fn text(&self, at: u32, length: u32) -> Option<Value> {
        let text = String::from_utf8_lossy(&self.bytes(at, length.min(LONGEST_TEXT))?).into_owned();
        Some(Value::Plain {
            text: format!("{text:?}{}", if length > LONGEST_TEXT { "…" } else { "" }),
        })
    }
}

/// The last byte that differs from the one `size` further on. An array may have millions, so blocks are
/// compared first.
fn last_change(bytes: &[u8], size: usize) -> Option<usize> {
    let (own, next) = (&bytes[..bytes.len() - size], &bytes[size..]);
    let blocks = |bytes| <[u8]>::as_rchunks(bytes).1.iter().rev().map(|&b| u128::from_le_bytes(b));
    let same = blocks(own).zip(blocks(next)).take_while(|(a, b)| a == b).count();
    (0..own.len() - same * size_of::<u128>()).rfind(|&at| own[at] != next[at])
}
