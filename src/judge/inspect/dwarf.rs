//! The DWARF of the user's source, as plain data.

use gimli::{
    AttributeValue as Attribute, DwTag, EndianSlice, LittleEndian, Operation, constants::*,
};
use std::collections::HashMap;
use std::ops::Range;

type Reader<'a> = EndianSlice<'a, LittleEndian>;

/// A debugging information entry, with the few attributes that are used. Others are known by their offsets.
#[derive(Default)]
pub struct Entry {
    pub tag: Option<DwTag>,
    pub name: Option<String>,
    pub children: Vec<usize>,
    pub kind: Option<usize>,
    /// Where the rest of a definition's attributes are.
    pub declaration: Option<usize>,
    /// Where it is declared, if that is in the user's source.
    pub line: Option<u32>,
    pub is_artificial: bool,
    pub size: Option<u32>,
    pub encoding: Option<gimli::DwAte>,
    /// A member's offset, an enumerator's value, or an array's length.
    pub number: Option<i64>,
    /// The variable that holds an array's length.
    pub length_variable: Option<usize>,
    pub place: Option<Place>,
    /// The WebAssembly local that holds a function's frame base.
    pub frame_local: Option<u32>,
    /// Its code, counted from the start of the code section.
    pub ranges: Vec<Range<u32>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Global(u32),
    Local(u32),
    /// The frame holds an address there, and it is so many bytes further on.
    Indirect(u32, u32),
    /// This WebAssembly local holds its address, as for an array of variable size.
    Register(u32),
}

/// A place in the code where a line of the user's source starts or goes on.
#[derive(Clone, Copy)]
pub struct Site {
    pub address: u32,
    pub line: u32,
    pub ends_prologue: bool,
}

#[derive(Default)]
pub struct Unit {
    pub entries: HashMap<usize, Entry>,
    pub root: usize,
    /// In order of address.
    pub sites: Vec<Site>,
}

impl Unit {
    /// `None` if no unit is the user's source.
    pub fn read<'a>(section: impl Fn(&str) -> &'a [u8]) -> gimli::Result<Option<Self>> {
        let dwarf = gimli::Dwarf::load(|id| {
            gimli::Result::Ok(Reader::new(section(id.name()), LittleEndian))
        })?;
        let mut headers = dwarf.units();
        while let Some(header) = headers.next()? {
            let unit = dwarf.unit(header)?;
            if unit.name.is_some_and(is_source) {
                return Self::of(unit.unit_ref(&dwarf)).map(Some);
            }
        }
        Ok(None)
    }

    /// An entry's name, line, or the like, which may be on its declaration.
    pub fn inherited<'a, T>(
        &'a self,
        entry: &'a Entry,
        get: impl Fn(&'a Entry) -> Option<T>,
    ) -> Option<T> {
        let chain = std::iter::successors(Some(entry), |one| self.entries.get(&one.declaration?));
        chain.take(4).find_map(get)
    }

    pub fn children<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = &'a Entry> {
        entry.children.iter().filter_map(|child| self.entries.get(child))
    }

    fn of(unit: gimli::UnitRef<Reader>) -> gimli::Result<Self> {
        let (mut own, mut files) = (Self::default(), Vec::new());
        if let Some(program) = unit.line_program.clone() {
            for (index, file) in (1..).zip(program.header().file_names()) {
                files.extend(is_source(unit.attr_string(file.path_name())?).then_some(index));
            }
            let mut rows = program.rows();
            while let Some((_, row)) = rows.next_row()? {
                let is_start = (row.is_stmt() || row.prologue_end()) && !row.end_sequence();
                if let Some(line) =
                    row.line().filter(|_| is_start && files.contains(&row.file_index()))
                {
                    let (address, line) = (row.address() as u32, line.get() as u32);
                    own.sites.push(Site { address, line, ends_prologue: row.prologue_end() });
                }
            }
            own.sites.sort_by_key(|site| site.address);
        }
        let (mut cursor, mut parents, mut depth) = (unit.entries(), Vec::<usize>::new(), 0);
        while let Some((deeper, entry)) = cursor.next_dfs()? {
            depth += deeper;
            parents.truncate(depth as usize);
            match parents.last().and_then(|parent| own.entries.get_mut(parent)) {
                Some(parent) => parent.children.push(entry.offset().0),
                None => own.root = entry.offset().0,
            }
            parents.push(entry.offset().0);
            own.entries.insert(entry.offset().0, plain(unit, entry, &files)?);
        }
        Ok(own)
    }
}

/// A name in a structured binding is at an offset from the whole.
fn place(operations: &[Operation<Reader>]) -> Option<Place> {
    let (start, more) = match operations {
        [start @ .., Operation::PlusConstant { value }] => (start, *value as u32),
        _ => (operations, 0),
    };
    match *start {
        [Operation::Address { address }] if more == 0 => Some(Place::Global(address as u32)),
        [Operation::FrameOffset { offset }] => Some(Place::Local(offset as u32 + more)),
        [Operation::FrameOffset { offset }, Operation::Deref { .. }] => {
            Some(Place::Indirect(offset as u32, more))
        }
        [Operation::WasmLocal { index }] if more == 0 => Some(Place::Register(index)),
        _ => None,
    }
}

fn is_source(path: Reader) -> bool {
    path.rsplit(|&byte| byte == b'/').next().is_some_and(|name| name.starts_with(b"program."))
}

fn plain<'a>(
    unit: gimli::UnitRef<Reader<'a>>,
    entry: &gimli::DebuggingInformationEntry<Reader<'a>>,
    source_files: &[u64],
) -> gimli::Result<Entry> {
    let (mut own, mut is_in_source) = (Entry { tag: Some(entry.tag()), ..Entry::default() }, false);
    let operations = |expression: gimli::Expression<Reader<'a>>| {
        let mut all = expression.operations(unit.encoding());
        std::iter::from_fn(|| all.next().transpose()).collect::<Result<Vec<_>, _>>()
    };
    let mut attributes = entry.attrs();
    while let Some(attribute) = attributes.next()? {
        let number = attribute.udata_value().map(|value| value as i64).or(attribute.sdata_value());
        #[expect(non_upper_case_globals, reason = "DWARF's own names")]
        match (attribute.name(), attribute.value()) {
            (DW_AT_name, value) => {
                own.name = Some(unit.attr_string(value)?.to_string_lossy().into())
            }
            (DW_AT_type, Attribute::UnitRef(at)) => own.kind = Some(at.0),
            (DW_AT_specification | DW_AT_abstract_origin, Attribute::UnitRef(at)) => {
                own.declaration = Some(at.0)
            }
            (DW_AT_decl_file, Attribute::FileIndex(file)) => {
                is_in_source = source_files.contains(&file)
            }
            (DW_AT_decl_line, _) => own.line = number.map(|line| line as u32),
            (DW_AT_artificial, _) => own.is_artificial = true,
            (DW_AT_byte_size, _) => own.size = number.map(|size| size as u32),
            (DW_AT_encoding, Attribute::Encoding(encoding)) => own.encoding = Some(encoding),
            (DW_AT_count, Attribute::UnitRef(at)) => own.length_variable = Some(at.0),
            (DW_AT_count | DW_AT_const_value | DW_AT_data_member_location, _) => {
                own.number = number
            }
            (DW_AT_frame_base, Attribute::Exprloc(expression)) => {
                if let [Operation::WasmLocal { index }, ..] = operations(expression)?[..] {
                    own.frame_local = Some(index);
                }
            }
            (DW_AT_location, Attribute::Exprloc(expression)) => {
                own.place = place(&operations(expression)?)
            }
            // Of a variable that has a place for only a part of its function.
            (DW_AT_location, list) => {
                if let Some(mut list) = unit.attr_locations(list)?
                    && let (Some(only), None) = (list.next()?, list.next()?)
                {
                    own.place = place(&operations(only.data)?);
                }
            }
            _ => {}
        }
    }
    own.line.take_if(|_| !is_in_source);
    let mut ranges = unit.die_ranges(entry)?;
    while let Ok(Some(range)) = ranges.next() {
        own.ranges.push(range.begin as u32..range.end as u32);
    }
    Ok(own)
}
