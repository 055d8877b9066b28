//! A compiled program's functions, lines and variables.

use super::dwarf::{Entry, Place, Site, Unit};
use super::hooks::{self, Hooks};
use super::read::{Memory, Reader};
use super::types::Type;
use super::value::Value;
use gimli::constants::{
    DW_TAG_formal_parameter, DW_TAG_lexical_block, DW_TAG_namespace, DW_TAG_subprogram,
    DW_TAG_variable,
};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// An array that is passed on is looked for in so many of the outermost calls.
const SEARCHED_CALLS: usize = 8;

pub struct DebugInfo {
    unit: Unit,
    /// Each with the entry of its function. A site's number is its place here.
    sites: Vec<(Site, usize)>,
}

/// A call in progress, as the hook last saw it.
#[derive(Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Call {
    pub site: usize,
    pub base: u32,
    /// By their index, those that hold a variable's address.
    pub registers: Vec<Option<u32>>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    pub name: String,
    pub is_parameter: bool,
    /// Of the call that owns it, from 1; 0 for a global.
    pub depth: usize,
    pub value: Value,
}

/// Which variables to read, and how.
#[derive(Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Wanted {
    /// Their names, unless all are wanted.
    only: Option<Vec<String>>,
    are_locals: bool,
    /// The names that the source has before a `[`. A pointer with such a name stands for an array.
    indexed: Vec<String>,
}

impl Wanted {
    fn is_indexed(&self, name: &str) -> bool {
        self.indexed.iter().any(|own| own == name)
    }
}

impl DebugInfo {
    /// Also gives the program with its hooks. `None` if it has no debugging data that can be read.
    pub fn read(binary: &[u8]) -> Option<(Self, Vec<u8>)> {
        let sections = hooks::custom_sections(binary).ok()?;
        let unit = Unit::read(|name| sections.get(name).copied().unwrap_or_default()).ok()??;
        let is_own = |entry: &Entry| {
            let is_made_up = unit.inherited(entry, |one| one.is_artificial.then_some(())).is_some();
            entry.tag == Some(DW_TAG_subprogram)
                && unit.inherited(entry, |one| one.line).is_some()
                && !is_made_up
        };
        let mut functions: Vec<_> =
            unit.entries.iter().filter(|(_, entry)| is_own(entry)).collect();
        functions.sort_by_key(|&(&offset, _)| offset);
        let (mut sites, mut all_hooks) = (Vec::new(), Vec::new());
        for (&offset, function) in functions {
            let Some(code) = function.ranges.first().cloned() else { continue };
            let own = unit.sites.iter().filter(|site| code.contains(&site.address));
            let numbered = own.skip_while(|site| !site.ends_prologue).map(|&site| {
                sites.push((site, offset));
                (site.address, sites.len() as i32 - 1)
            });
            all_hooks.push(Hooks {
                sites: numbered.collect(),
                code,
                registers: Self::registers(&unit, function),
                frame_local: function.frame_local,
            });
        }
        let hooked = hooks::hooked(binary, &all_hooks).ok()?;
        Some((Self { unit, sites }, hooked))
    }

    /// Of each site. Within a function, the sites are in the order of the code.
    pub fn lines(&self) -> Vec<u32> {
        self.sites.iter().map(|(site, _)| site.line).collect()
    }

    pub fn function_name(&self, site: usize) -> Option<&str> {
        self.unit.inherited(self.function(site)?, |entry| entry.name.as_deref())
    }

    /// The bytes of the frame that hold a function's locals, other than its parameters.
    pub fn locals(&self, site: usize) -> Vec<Range<u32>> {
        let all =
            self.function(site).map(|function| self.declared(function, None)).unwrap_or_default();
        let bytes = |variable: &Entry| {
            let Some(Place::Local(offset)) = variable.place else { return None };
            Some(offset..offset.checked_add(Type::of(&self.unit, variable)?.fixed_size()?)?)
        };
        all.into_iter()
            .filter(|entry| entry.tag == Some(DW_TAG_variable))
            .filter_map(bytes)
            .collect()
    }

    /// Those in scope in the last of the calls: its own, and then the globals.
    pub fn variables(&self, memory: &dyn Memory, calls: &[Call], wanted: &Wanted) -> Vec<Variable> {
        let read = |(name, depth, entry): (&str, usize, &Entry)| {
            let is_named =
                wanted.only.as_ref().is_none_or(|only| only.iter().any(|own| own == name));
            (is_named && (depth > 0 || !wanted.are_locals)).then_some(())?;
            let value = self.value(
                &Reader::new(memory, calls.last()?, None),
                memory,
                calls,
                entry,
                wanted.is_indexed(name),
            )?;
            let is_parameter = entry.tag == Some(DW_TAG_formal_parameter);
            Some(Variable { name: name.into(), is_parameter, depth, value })
        };
        self.in_scope(calls).into_iter().filter_map(read).collect()
    }

    /// The bytes that hold the part of a variable that `path` leads to.
    pub fn bytes_of(
        &self,
        memory: &dyn Memory,
        calls: &[Call],
        name: &str,
        path: &[String],
        wanted: &Wanted,
    ) -> Option<Vec<Range<u32>>> {
        let (.., entry) = self.in_scope(calls).into_iter().find(|(own, ..)| *own == name)?;
        let reader = Reader::new(memory, calls.last()?, Some(path));
        self.value(&reader, memory, calls, entry, wanted.is_indexed(name))?;
        Some(reader.found.take())
    }

    /// What a site's function has returned, from the bits of its WebAssembly result. `None` unless that is a scalar.
    pub fn result(&self, site: usize, bits: u64) -> Option<Value> {
        Reader::new(&bits.to_le_bytes(), &Call::default(), None)
            .scalar(Type::of(&self.unit, self.function(site)?)?)
    }

    /// A parameter `int a[]` is only a pointer. Its length is that of a caller's array, or of a global one.
    fn value(
        &self,
        reader: &Reader,
        memory: &dyn Memory,
        calls: &[Call],
        entry: &Entry,
        is_indexed: bool,
    ) -> Option<Value> {
        let arrays_at = |depth: usize| {
            let owner = Reader::new(memory, &calls[depth], None);
            let in_scope = self.in_scope(&calls[..=depth]).into_iter();
            in_scope.filter_map(move |(.., entry)| owner.elements(&self.unit, entry))
        };
        let arrays = (0..calls.len().min(SEARCHED_CALLS)).flat_map(arrays_at);
        let as_array = is_indexed.then(|| reader.as_array(&self.unit, entry, arrays));
        as_array.flatten().or_else(|| reader.variable(&self.unit, entry))
    }

    fn registers(unit: &Unit, scope: &Entry) -> Vec<u32> {
        let within = |child: &Entry| match child.place {
            Some(Place::Register(index)) => vec![index],
            _ if child.tag == Some(DW_TAG_lexical_block) => Self::registers(unit, child),
            _ => Vec::new(),
        };
        unit.children(scope).flat_map(within).collect()
    }

    fn function(&self, site: usize) -> Option<&Entry> {
        self.unit.entries.get(&self.sites.get(site)?.1)
    }

    /// The variables and parameters in a scope and in those within it: all, or those around an address.
    fn declared<'a>(&'a self, scope: &'a Entry, address: Option<u32>) -> Vec<&'a Entry> {
        let (mut own, mut inner) = (Vec::new(), Vec::new());
        for child in self.unit.children(scope) {
            let is_around = address
                .is_none_or(|address| child.ranges.iter().any(|range| range.contains(&address)));
            match child.tag {
                Some(tag) if tag == DW_TAG_variable || tag == DW_TAG_formal_parameter => {
                    own.push(child)
                }
                Some(tag)
                    if tag == DW_TAG_namespace || (tag == DW_TAG_lexical_block && is_around) =>
                {
                    inner.extend(self.declared(child, address));
                }
                _ => {}
            }
        }
        [own, inner].concat()
    }

    fn in_scope(&self, calls: &[Call]) -> Vec<(&str, usize, &Entry)> {
        let Some(&(site, function)) = calls.last().and_then(|call| self.sites.get(call.site))
        else {
            return vec![];
        };
        // On the line of its declaration, a variable exists from the second time that the line is reached.
        let is_again = self.sites.iter().any(|(other, own)| {
            *own == function && other.line == site.line && other.address < site.address
        });
        let is_declared = |entry: &&Entry| {
            entry.tag == Some(DW_TAG_formal_parameter)
                || entry
                    .line
                    .is_some_and(|line| line < site.line || (line == site.line && is_again))
        };
        let locals = self.declared(&self.unit.entries[&function], Some(site.address));
        let locals = locals.into_iter().filter(is_declared).map(|entry| (calls.len(), entry));
        let globals = self.declared(&self.unit.entries[&self.unit.root], Some(u32::MAX));
        let globals = globals
            .into_iter()
            .filter(|entry| self.unit.inherited(entry, |one| one.line).is_some());
        let mut all = Vec::<(&str, usize, &Entry)>::new();
        for (depth, entry) in globals.map(|entry| (0, entry)).chain(locals) {
            let Some(name) = self.unit.inherited(entry, |one| one.name.as_deref()) else {
                continue;
            };
            if !name.starts_with("__") && !name.starts_with("stepjudge_") {
                all.retain(|(shadowed, ..)| *shadowed != name);
                all.push((name, depth, entry));
            }
        }
        all.sort_by_key(|&(_, depth, _)| depth == 0);
        all
    }
}
