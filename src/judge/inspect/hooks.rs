//! Puts calls to one imported function into the user's own functions.

use std::collections::HashMap;
use std::ops::Range;
use wasm_encoder::{CodeSection, Encode, Instruction, Module, RawSection};
use wasmparser::{FunctionBody, Operator, Parser, Payload, TypeRef, ValType};

/// It takes an event and the frame base. The event is the number of a site, or one of these.
pub const HOOK: &str = "__stepjudge_step";
pub const ENTER: i32 = -1;
pub const LEAVE: i32 = -2;
/// These come with another number in place of the frame base. Before a function is left, it is a half of the result.
const RESULT_LOW: i32 = -3;
const RESULT_HIGH: i32 = -4;
/// Before a site, it is what a register holds. The event is this, less the register's index.
const REGISTER: i32 = -5;

/// Where one function gets its calls.
pub struct Hooks {
    pub code: Range<u32>,
    pub frame_local: Option<u32>,
    /// The WebAssembly locals that hold the addresses of variables.
    pub registers: Vec<u32>,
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
    let (mut types, mut signatures) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(binary) {
        let payload = payload?;
        match &payload {
            Payload::TypeSection(all) => {
                types = all.clone().into_iter_err_on_gc_types().collect::<Result<_, _>>()?
            }
            Payload::FunctionSection(all) => {
                signatures = all.clone().into_iter().collect::<Result<_, _>>()?
            }
            _ => {}
        }
        match payload {
            Payload::CustomSection(_) => {}
            Payload::CodeSectionStart { count, range, .. } => {
                (bodies, code_start) = (count, range.start)
            }
            Payload::CodeSectionEntry(body) => {
                let address = (body.range().start - code_start) as u32;
                match functions.iter().find(|function| function.code.contains(&address)) {
                    Some(function) => {
                        let signature = &types[signatures[code.len() as usize] as usize];
                        code.raw(&with_calls(&body, signature, function, code_start, hook)?)
                    }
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
    signature: &wasmparser::FuncType,
    function: &Hooks,
    code_start: usize,
    hook: u32,
) -> wasmparser::Result<Vec<u8>> {
    let (start, bytes, mut operators) =
        (body.range().start, body.as_bytes(), body.get_operators_reader()?);
    let tell = |event: i32, number: &[Instruction], code: &mut Vec<u8>| {
        Instruction::I32Const(event).encode(code);
        number.iter().chain([&Instruction::Call(hook)]).for_each(|one| one.encode(code));
    };
    let base = [function.frame_local.map_or(Instruction::I32Const(0), Instruction::LocalGet)];
    // One more local, to hold the result while the hook is told of it.
    let mut locals = body.get_locals_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
    let spare =
        signature.params().len() as u32 + locals.iter().map(|(count, _)| count).sum::<u32>();
    let result = signature.results().first().copied();
    locals.extend(result.map(|kind| (1, kind)));
    let locals = locals.into_iter().map(|(count, kind)| (count, encoded(kind)));
    let mut code = wasm_encoder::Function::new(locals).into_raw_body();
    tell(ENTER, &base, &mut code);
    let mut due = Vec::new();
    while !operators.eof() {
        let (operator, at) = operators.read_with_offset()?;
        due.extend(function.sites.get(&((at - code_start) as u32)));
        // A line that starts a loop must be reached in every round.
        if !matches!(operator, Operator::Loop { .. } | Operator::Block { .. }) {
            for site in due.drain(..) {
                for &index in &function.registers {
                    tell(REGISTER - index as i32, &[Instruction::LocalGet(index)], &mut code);
                }
                tell(site, &base, &mut code);
            }
        }
        if matches!(operator, Operator::Return) || operators.eof() {
            if let Some(bits) = result.and_then(as_bits) {
                Instruction::LocalTee(spare).encode(&mut code);
                for (event, shift) in [(RESULT_LOW, 0), (RESULT_HIGH, 32)] {
                    let half = [
                        Instruction::I64Const(shift),
                        Instruction::I64ShrU,
                        Instruction::I32WrapI64,
                    ];
                    tell(
                        event,
                        &[&[Instruction::LocalGet(spare)], bits, &half].concat(),
                        &mut code,
                    );
                }
            }
            tell(LEAVE, &base, &mut code);
        }
        code.extend(&bytes[at - start..operators.original_position() - start]);
    }
    Ok(code)
}

/// The instructions that turn a value of this type into its bits, as 64 of them.
fn as_bits(kind: ValType) -> Option<&'static [Instruction<'static>]> {
    Some(match kind {
        ValType::I32 => &[Instruction::I64ExtendI32U],
        ValType::I64 => &[],
        ValType::F32 => &[Instruction::I32ReinterpretF32, Instruction::I64ExtendI32U],
        ValType::F64 => &[Instruction::I64ReinterpretF64],
        _ => return None,
    })
}

/// Clang gives no local of a C or C++ function a reference type.
fn encoded(kind: ValType) -> wasm_encoder::ValType {
    match kind {
        ValType::I64 => wasm_encoder::ValType::I64,
        ValType::F32 => wasm_encoder::ValType::F32,
        ValType::F64 => wasm_encoder::ValType::F64,
        ValType::V128 => wasm_encoder::ValType::V128,
        _ => wasm_encoder::ValType::I32,
    }
}
