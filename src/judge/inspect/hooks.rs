//! Puts calls to one imported function into the user's own functions.

use std::collections::HashMap;
use std::ops::Range;
use wasm_encoder::{CodeSection, Encode, Instruction, Module, RawSection};
use wasmparser::{FunctionBody, Operator, Parser, Payload, TypeRef};

/// It takes an event and the frame base. The event is the number of a site, or one of these.
pub const HOOK: &str = "__stepjudge_step";
pub const ENTER: i32 = -1;
pub const LEAVE: i32 = -2;

/// Where one function gets its calls.
pub struct Hooks {
    pub code: Range<u32>,
    pub frame_local: Option<u32>,
    /// Each address with its site's number.
    pub sites: HashMap<u32, i32>,
}

pub fn custom_sections(binary: &[u8]) -> wasmparser::Result<HashMap<&str, &[u8]>> {
    let sections = Parser::new(0).parse_all(binary).filter_map(|payload| match payload {
        Ok(Payload::CustomSection(section)) => Some(Ok((section.name(), section.data()))),
        Ok(_) => None,
        Err(error) => Some(Err(error)),
    });
    sections.collect()
}

/// The program already imports the hook, so no function's index moves. Its debugging data is dropped.
pub fn hooked(binary: &[u8], functions: &[Hooks]) -> wasmparser::Result<Vec<u8>> {
    let (mut module, mut code) = (Module::new(), CodeSection::new());
    let (mut hook, mut code_start, mut bodies) = (0, 0, 0);
    for payload in Parser::new(0).parse_all(binary) {
        match payload? {
            Payload::CustomSection(_) => {}
            Payload::CodeSectionStart { count, range, .. } => {
                (bodies, code_start) = (count, range.start)
            }
            Payload::CodeSectionEntry(body) => {
                let address = (body.range().start - code_start) as u32;
                match functions.iter().find(|function| function.code.contains(&address)) {
                    Some(function) => code.raw(&with_calls(&body, function, code_start, hook)?),
                    None => code.raw(body.as_bytes()),
                };
                if code.len() == bodies {
                    module.section(&code);
                }
            }
            other => {
                if let Payload::ImportSection(imports) = &other {
                    let imports = imports.clone().into_iter().collect::<Result<Vec<_>, _>>()?;
                    let mut calls =
                        imports.iter().filter(|import| matches!(import.ty, TypeRef::Func(_)));
                    hook = calls.position(|import| import.name == HOOK).unwrap_or(0) as u32;
                }
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection { id, data: &binary[range] });
                }
            }
        }
    }
    Ok(module.finish())
}

fn with_calls(
    body: &FunctionBody,
    function: &Hooks,
    code_start: usize,
    hook: u32,
) -> wasmparser::Result<Vec<u8>> {
    let (start, bytes, mut operators) =
        (body.range().start, body.as_bytes(), body.get_operators_reader()?);
    let call = |event: i32, code: &mut Vec<u8>| {
        let base = function.frame_local.map_or(Instruction::I32Const(0), Instruction::LocalGet);
        [Instruction::I32Const(event), base, Instruction::Call(hook)]
            .iter()
            .for_each(|one| one.encode(code));
    };
    let mut code = bytes[..operators.original_position() - start].to_vec();
    call(ENTER, &mut code);
    let mut due = Vec::new();
    while !operators.eof() {
        let (operator, at) = operators.read_with_offset()?;
        due.extend(function.sites.get(&((at - code_start) as u32)));
        // A line that starts a loop must be reached in every round.
        if !matches!(operator, Operator::Loop { .. } | Operator::Block { .. }) {
            due.drain(..).for_each(|site| call(site, &mut code));
        }
        if matches!(operator, Operator::Return) || operators.eof() {
            call(LEAVE, &mut code);
        }
        code.extend(&bytes[at - start..operators.original_position() - start]);
    }
    Ok(code)
}
